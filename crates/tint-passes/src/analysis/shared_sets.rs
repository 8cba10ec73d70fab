//! Sets of numbers that share their parts, so that a union costs only as much as its operands differ.

use rustc_hash::FxHashMap;
use tint_ir::PrimaryMap;

tint_ir::id! {
    /// A [`Node`].
    pub(super) NodeId
}

/// A set among some [`SharedSets`]. The default is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Set {
    /// A bit for each member below 64. Most shaders need no more.
    low: u64,
    others: Trie,
}

type Trie = Option<NodeId>;

/// A node of a binary trie, which looks at the lowest bit of a word's index first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Node {
    /// A bit for each of the members from `64 * index` on.
    Word { index: u32, bits: u64 },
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

impl SharedSets {
    pub fn singleton(&mut self, member: u32) -> Set {
        match (member / u64::BITS, 1 << (member % u64::BITS)) {
            (0, low) => Set { low, others: None },
            (index, bits) => Set { low: 0, others: self.intern(Node::Word { index, bits }) },
        }
    }

    #[inline]
    pub fn union(&mut self, left: Set, right: Set) -> Set {
        Set { low: left.low | right.low, others: self.union_from_bit(left.others, right.others, 0) }
    }

    /// The members of `set`, in no order.
    pub fn members(&self, set: Set) -> impl Iterator<Item = u32> {
        let mut pending = Vec::from_iter(set.others);
        let others = std::iter::from_fn(move || {
            loop {
                match self.nodes[pending.pop()?] {
                    Node::Word { index, bits } => return Some((index, bits)),
                    Node::Split(halves) => pending.extend(halves.into_iter().flatten()),
                }
            }
        });
        std::iter::once((0, set.low)).chain(others).flat_map(|(index, bits)| {
            let places = bits.trailing_zeros()..u64::BITS - bits.leading_zeros();
            places
                .filter(move |place| bits >> place & 1 != 0)
                .map(move |place| index * u64::BITS + place)
        })
    }

    fn union_from_bit(&mut self, left: Trie, right: Trie, bit: u32) -> Trie {
        let (Some(left), Some(right)) = (left, right) else { return left.or(right) };
        match (self.nodes[left], self.nodes[right]) {
            _ if left == right => Some(left),
            (Node::Word { index, bits }, Node::Word { index: other, bits: more })
                if index == other =>
            {
                self.intern(Node::Word { index, bits: bits | more })
            }
            (Node::Split(_), Node::Split(_)) => {
                if let Some(&known) = self.unions.get(&(left, right, bit)) {
                    return known;
                }
                let union = self.union_of_halves(left, right, bit);
                self.unions.insert((left, right, bit), union);
                union
            }
            // A word takes one path, which is not worth remembering.
            _ => self.union_of_halves(left, right, bit),
        }
    }

    fn union_of_halves(&mut self, left: NodeId, right: NodeId, bit: u32) -> Trie {
        let (left, right) = (self.halves(left, bit), self.halves(right, bit));
        let halves = [0, 1].map(|i| self.union_from_bit(left[i], right[i], bit + 1));
        self.intern(Node::Split(halves))
    }

    fn halves(&self, node: NodeId, bit: u32) -> [Trie; 2] {
        match self.nodes[node] {
            Node::Word { index, .. } if index >> bit & 1 == 0 => [Some(node), None],
            Node::Word { .. } => [None, Some(node)],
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
            singletons.map(|it| (sets.singleton(it), BTreeSet::from([it]))).into();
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
