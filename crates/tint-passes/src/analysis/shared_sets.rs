//! Sets of numbers that share their parts, so that a union costs only as much as its operands differ.

use std::cmp::Ordering;

use rustc_hash::FxHashMap;
use tint_ir::PrimaryMap;

tint_ir::id! {
    /// A [`Node`].
    pub(super) NodeId
}

/// A set among some [`SharedSets`]. The default is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Set {
    /// Its highest word. Most sets have no other, and most new members belong here.
    top: Word,
    others: Trie,
}

/// A bit for each of the 64 numbers from `64 * index` on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Word {
    index: u32,
    bits: u64,
}

type Trie = Option<NodeId>;

/// A node of a binary trie, which looks at the lowest bit of a word's index first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Node {
    One(Word),
    /// The words in which the next bit is clear, and those in which it is set.
    Split([Trie; 2]),
}

/// Sets that never change. Equal ones are the same [`Set`].
#[derive(Default)]
pub(super) struct SharedSets {
    nodes: PrimaryMap<NodeId, Node>,
    ids: FxHashMap<Node, NodeId>,
    unions: FxHashMap<(NodeId, NodeId, u32), Trie>,
}

impl Set {
    pub fn singleton(member: u32) -> Set {
        let top = Word { index: member / u64::BITS, bits: 1 << (member % u64::BITS) };
        Set { top, others: None }
    }
}

impl Word {
    /// The two have one index.
    fn union(self, other: Word) -> Word {
        Word { bits: self.bits | other.bits, ..self }
    }

    fn members(self) -> impl Iterator<Item = u32> {
        let places = self.bits.trailing_zeros()..u64::BITS - self.bits.leading_zeros();
        let places = places.filter(move |place| self.bits >> place & 1 != 0);
        places.map(move |place| self.index * u64::BITS + place)
    }
}

impl SharedSets {
    #[inline]
    pub fn union(&mut self, left: Set, right: Set) -> Set {
        let others = self.union_from_bit(left.others, right.others, 0);
        let (lower, top) = match left.top.index.cmp(&right.top.index) {
            Ordering::Equal => return Set { top: left.top.union(right.top), others },
            Ordering::Less => (left.top, right.top),
            Ordering::Greater => (right.top, left.top),
        };
        let lower = if lower.bits == 0 { None } else { self.intern(Node::One(lower)) };
        Set { top, others: self.union_from_bit(others, lower, 0) }
    }

    /// The members of `set`, in no order.
    pub fn members(&self, set: Set) -> impl Iterator<Item = u32> {
        let mut pending = Vec::from_iter(set.others);
        let others = std::iter::from_fn(move || {
            loop {
                match self.nodes[pending.pop()?] {
                    Node::One(word) => return Some(word),
                    Node::Split(halves) => pending.extend(halves.into_iter().flatten()),
                }
            }
        });
        std::iter::once(set.top).chain(others).flat_map(Word::members)
    }

    fn union_from_bit(&mut self, left: Trie, right: Trie, bit: u32) -> Trie {
        let (Some(left), Some(right)) = (left, right) else { return left.or(right) };
        if left == right {
            return Some(left);
        }
        if let (Node::One(left), Node::One(right)) = (self.nodes[left], self.nodes[right])
            && left.index == right.index
        {
            return self.intern(Node::One(left.union(right)));
        }
        if let Some(&known) = self.unions.get(&(left, right, bit)) {
            return known;
        }
        let (left_halves, right_halves) = (self.halves(left, bit), self.halves(right, bit));
        let halves = [0, 1].map(|i| self.union_from_bit(left_halves[i], right_halves[i], bit + 1));
        let union = self.intern(Node::Split(halves));
        self.unions.insert((left, right, bit), union);
        union
    }

    fn halves(&self, node: NodeId, bit: u32) -> [Trie; 2] {
        match self.nodes[node] {
            Node::One(word) if word.index >> bit & 1 == 0 => [Some(node), None],
            Node::One(_) => [None, Some(node)],
            Node::Split(halves) => halves,
        }
    }

    fn intern(&mut self, node: Node) -> Trie {
        Some(*self.ids.entry(node).or_insert_with(|| self.nodes.push(node)))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn unions_have_the_right_members_and_one_id() {
        let mut sets = SharedSets::default();
        let singletons = [0, 1, 7, 63, 64, 65, 68, 128, 191, 192, 320, 1 << 31, u32::MAX];
        let mut all: Vec<_> =
            singletons.map(|it| (Set::singleton(it), BTreeSet::from([it]))).into();
        for step in 0..300 {
            let (left, right) = (&all[step * 7 % all.len()], &all[step * step % all.len()]);
            let (set, expected) = (sets.union(left.0, right.0), &left.1 | &right.1);
            let mut members: Vec<_> = sets.members(set).collect();
            members.sort_unstable();
            assert_eq!(members, Vec::from_iter(expected.iter().copied()));
            assert!(all.iter().all(|other| (other.0 == set) == (other.1 == expected)));
            all.push((set, expected));
        }
    }
}
