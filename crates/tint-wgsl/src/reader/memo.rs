//! A small cache of recent answers, for questions that a shader asks again and again.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

/// Each key has one slot, which it takes from whatever was there. Nothing is allocated, and a
/// miss costs a single comparison.
pub(crate) struct Memo<K, V, const SLOTS: usize>([Option<(K, V)>; SLOTS]);

impl<K: Copy + Eq + Hash, V: Copy, const SLOTS: usize> Memo<K, V, SLOTS> {
    #[inline]
    pub fn new() -> Self {
        Memo([None; SLOTS])
    }

    #[inline(always)]
    pub fn get(&self, key: K) -> Option<V> {
        match &self.0[Self::slot(key)] {
            Some((known, value)) if *known == key => Some(*value),
            _ => None,
        }
    }

    #[inline]
    pub fn set(&mut self, key: K, value: V) {
        self.0[Self::slot(key)] = Some((key, value));
    }

    #[inline(always)]
    fn slot(key: K) -> usize {
        // Fx hashing leaves its best bits just below bit 26.
        (FxBuildHasher.hash_one(key) >> (26 - SLOTS.ilog2())) as usize % SLOTS
    }
}
