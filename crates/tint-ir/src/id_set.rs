//! Sets of arena indices.

use std::marker::PhantomData;

use smallvec::SmallVec;

use crate::EntityRef;

/// A set of ids, one bit each. The ids of a small shader fit without an allocation.
#[derive(Clone, Debug)]
pub struct IdSet<K> {
    words: SmallVec<[u64; 2]>,
    ids: PhantomData<K>,
}

impl<K: EntityRef> IdSet<K> {
    /// An empty set.
    #[inline]
    pub fn new() -> Self {
        IdSet { words: SmallVec::from_buf([0; 2]), ids: PhantomData }
    }

    /// Whether `id` is a member.
    #[inline]
    pub fn contains(&self, id: K) -> bool {
        let (word, bit) = place(id);
        self.words.get(word).is_some_and(|word| word & bit != 0)
    }

    /// Adds every member of `other`.
    pub fn union_with(&mut self, other: &IdSet<K>) {
        self.words.resize(self.words.len().max(other.words.len()), 0);
        self.words.iter_mut().zip(&other.words).for_each(|(own, other)| *own |= other);
    }

    /// Adds `id`, and says whether it is new.
    #[inline]
    pub fn insert(&mut self, id: K) -> bool {
        let (word, bit) = place(id);
        if word >= self.words.len() {
            self.grow_to(word);
        }
        let word = &mut self.words[word];
        std::mem::replace(word, *word | bit) & bit == 0
    }

    #[inline(never)]
    fn grow_to(&mut self, word: usize) {
        self.words.resize((word + 1).next_power_of_two(), 0);
    }
}

#[inline]
fn place(id: impl EntityRef) -> (usize, u64) {
    (id.index() / 64, 1 << (id.index() % 64))
}

impl<K: EntityRef> Default for IdSet<K> {
    fn default() -> Self {
        IdSet::new()
    }
}

impl<K: EntityRef> Extend<K> for IdSet<K> {
    fn extend<I: IntoIterator<Item = K>>(&mut self, ids: I) {
        ids.into_iter().for_each(|id| _ = self.insert(id));
    }
}

impl<K: EntityRef> FromIterator<K> for IdSet<K> {
    fn from_iter<I: IntoIterator<Item = K>>(ids: I) -> Self {
        let mut set = IdSet::new();
        set.extend(ids);
        set
    }
}

#[cfg(test)]
mod tests {
    use crate::{EntityRef, IdSet, InstId};

    #[test]
    fn holds_exactly_what_was_inserted() {
        let members = [1000, 0, 63, 64, 129];
        let mut set: IdSet<InstId> = members.into_iter().map(InstId::new).collect();
        for index in 0..2000 {
            assert_eq!(set.contains(InstId::new(index)), members.contains(&index));
        }
        assert!(!set.insert(InstId::new(64)) && set.insert(InstId::new(65)));
    }
}
