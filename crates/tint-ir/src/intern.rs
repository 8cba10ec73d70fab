//! Interning in two layers, so that every pipeline shares what its module holds.

use std::hash::{BuildHasher, Hash};
use std::sync::Arc;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

/// Gives equal items equal indices. After [`Interner::freeze`], a clone copies nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Interner<S> {
    frozen: Option<Arc<Layer<S>>>,
    frozen_len: usize,
    own: Layer<S>,
}

/// Flat storage for the items of an [`Interner`].
pub(crate) trait Store: Default {
    type Item: ?Sized + Hash + Eq;

    fn len(&self) -> usize;
    fn get(&self, index: usize) -> &Self::Item;
    fn push(&mut self, item: &Self::Item);
    fn with_capacity(items: usize) -> Self;
}

#[derive(Clone, Debug, Default)]
struct Layer<S> {
    store: S,
    table: HashTable<Entry>,
}

/// Keeping the hash spares a growing table from reading the items again.
#[derive(Clone, Copy, Debug)]
struct Entry {
    index: u32,
    hash: u32,
}

/// The table reads both ends of a 64-bit hash.
#[inline]
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl<S: Store> Layer<S> {
    #[inline]
    fn find(&self, hash: u32, item: &S::Item) -> Option<usize> {
        let same =
            |entry: &Entry| entry.hash == hash && self.store.get(entry.index as usize) == item;
        self.table.find(widen(hash), same).map(|entry| entry.index as usize)
    }

    #[inline(never)]
    fn insert(&mut self, hash: u32, item: &S::Item) -> usize {
        let index = self.store.len();
        if index == 0 {
            self.make_room(14);
        }
        self.store.push(item);
        let entry = Entry { index: index as u32, hash };
        self.table.insert_unique(widen(hash), entry, |entry| widen(entry.hash));
        index
    }

    /// Makes room for `items`, unless some has been made.
    fn make_room(&mut self, items: usize) {
        if self.table.capacity() == 0 {
            *self =
                Layer { store: S::with_capacity(items), table: HashTable::with_capacity(items) };
        }
    }
}

impl<S: Store> Interner<S> {
    #[inline]
    pub(crate) fn intern(&mut self, item: &S::Item) -> usize {
        let hash = FxBuildHasher.hash_one(item) as u32;
        self.find_hashed(hash, item)
            .unwrap_or_else(|| self.frozen_len + self.own.insert(hash, item))
    }

    #[inline]
    pub(crate) fn find(&self, item: &S::Item) -> Option<usize> {
        self.find_hashed(FxBuildHasher.hash_one(item) as u32, item)
    }

    #[inline]
    fn find_hashed(&self, hash: u32, item: &S::Item) -> Option<usize> {
        let frozen = self.frozen.as_ref().and_then(|layer| layer.find(hash, item));
        frozen.or_else(|| Some(self.frozen_len + self.own.find(hash, item)?))
    }

    #[inline]
    pub(crate) fn get(&self, index: usize) -> &S::Item {
        match &self.frozen {
            Some(layer) if index < self.frozen_len => layer.store.get(index),
            _ => self.own.store.get(index - self.frozen_len),
        }
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.frozen_len + self.own.store.len()
    }

    /// The items that were added since the freeze, or all if there was none.
    pub(crate) fn unfrozen(&self) -> &S {
        &self.own.store
    }

    pub(crate) fn make_room(&mut self, items: usize) {
        self.own.make_room(items);
    }

    /// Shares the items so far with all clones. Only the first call that finds items does so.
    pub(crate) fn freeze(&mut self) {
        if self.frozen.is_none() && self.len() > 0 {
            self.frozen_len = self.len();
            self.frozen = Some(Arc::new(std::mem::take(&mut self.own)));
        }
    }
}

impl<T: Clone + Hash + Eq> Store for Vec<T> {
    type Item = T;

    #[inline]
    fn len(&self) -> usize {
        Vec::len(self)
    }

    #[inline]
    fn get(&self, index: usize) -> &T {
        &self[index]
    }

    fn push(&mut self, item: &T) {
        Vec::push(self, item.clone());
    }

    fn with_capacity(items: usize) -> Self {
        Vec::with_capacity(items)
    }
}

/// Items of varying length, laid end to end in one buffer.
#[derive(Clone, Debug, Default)]
pub(crate) struct Packed<B> {
    buffer: B,
    bounds: Vec<(u32, u32)>,
}

impl<B> Packed<B> {
    #[inline]
    fn range(&self, index: usize) -> std::ops::Range<usize> {
        let (start, end) = self.bounds[index];
        start as usize..end as usize
    }

    fn mark(&mut self, start: usize, len: usize) {
        self.bounds.push((start as u32, (start + len) as u32));
    }
}

impl Store for Packed<String> {
    type Item = str;

    #[inline]
    fn len(&self) -> usize {
        self.bounds.len()
    }

    #[inline]
    fn get(&self, index: usize) -> &str {
        &self.buffer[self.range(index)]
    }

    fn push(&mut self, item: &str) {
        self.mark(self.buffer.len(), item.len());
        self.buffer.push_str(item);
    }

    fn with_capacity(items: usize) -> Self {
        Packed { buffer: String::with_capacity(items * 12), bounds: Vec::with_capacity(items) }
    }
}

impl<T: Copy + Hash + Eq> Store for Packed<Vec<T>> {
    type Item = [T];

    #[inline]
    fn len(&self) -> usize {
        self.bounds.len()
    }

    #[inline]
    fn get(&self, index: usize) -> &[T] {
        &self.buffer[self.range(index)]
    }

    fn push(&mut self, item: &[T]) {
        self.mark(self.buffer.len(), item.len());
        self.buffer.extend_from_slice(item);
    }

    fn with_capacity(items: usize) -> Self {
        Packed { buffer: Vec::with_capacity(items * 4), bounds: Vec::with_capacity(items) }
    }
}
