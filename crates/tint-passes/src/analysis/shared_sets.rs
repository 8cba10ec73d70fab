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

/// A node of a binary trie, which looks at the lowest bit first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Node {
    One(u32),
    /// The members in which the next bit is clear, and those in which it is set.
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
        match 1_u64.checked_shl(member) {
            Some(low) => Set { low, others: None },
            None => Set { low: 0, others: self.intern(Node::One(member)) },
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
                    Node::One(member) => return Some(member),
                    Node::Split(halves) => pending.extend(halves.into_iter().flatten()),
                }
            }
        });
        let end = u64::BITS - set.low.leading_zeros();
        (0..end).filter(move |member| set.low >> member & 1 != 0).chain(others)
    }

    fn union_from_bit(&mut self, left: Trie, right: Trie, bit: u32) -> Trie {
        let (Some(left), Some(right)) = (left, right) else { return left.or(right) };
        if left == right {
            return Some(left);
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
            Node::One(member) if member >> bit & 1 == 0 => [Some(node), None],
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
        let singletons = [0, 1, 7, 63, 64, 65, 68, 128, 1 << 31, u32::MAX];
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
