//! Hands out the slots of one kind in ascending order, around those that the host chose.

use std::cmp::Reverse;

use smallvec::SmallVec;

/// Slots in a row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Run {
    pub start: u32,
    pub count: u32,
}

pub(super) type Runs = SmallVec<[Run; 16]>;

pub(super) struct FreeSlots {
    next: u64,
    /// Those that are not yet passed, the lowest last.
    taken: Runs,
}

impl FreeSlots {
    pub fn new(mut taken: Runs) -> FreeSlots {
        tint_ir::sort_by_key(&mut taken, |&run| Reverse(run));
        FreeSlots { next: 0, taken }
    }

    /// The first of the next `count` free slots in a row.
    pub fn take(&mut self, count: u32) -> u32 {
        let start = self.find(count.into());
        self.next += u64::from(count);
        start.try_into().unwrap_or(u32::MAX)
    }

    /// Takes a run for each step of the running `totals`, in a time that only grows with the
    /// number of taken runs that it passes.
    pub fn skip(&mut self, mut totals: &[u64]) {
        while let [base, first_end, ..] = *totals {
            let start = self.find(first_end - base);
            let room = self.taken.last().map_or(u64::MAX, |run| u64::from(run.start) - start);
            totals = &totals[totals.partition_point(|&total| total - base <= room) - 1..];
            self.next += totals[0] - base;
        }
    }

    /// Moves on to where `count` slots in a row are free.
    fn find(&mut self, count: u64) -> u64 {
        while let Some(&run) = self.taken.last()
            && u64::from(run.start) < self.next + count
        {
            self.next = self.next.max(u64::from(run.start) + u64::from(run.count));
            self.taken.pop();
        }
        self.next
    }
}

#[cfg(test)]
mod tests {
    use super::{FreeSlots, Run, Runs};

    #[test]
    fn skipping_is_taking_one_by_one() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..1000 {
            let taken = (0..random.u32(..6))
                .map(|_| Run { start: random.u32(..40), count: random.u32(1..4) });
            let taken: Runs = taken.collect();
            let (mut one_by_one, mut totals) = (FreeSlots::new(taken.clone()), vec![7]);
            for _ in 0..random.u32(..12) {
                let count = random.u32(1..5);
                one_by_one.take(count);
                totals.push(totals[totals.len() - 1] + u64::from(count));
            }
            let mut at_once = FreeSlots::new(taken);
            at_once.skip(&totals);
            assert_eq!(at_once.take(1), one_by_one.take(1));
        }
    }
}
