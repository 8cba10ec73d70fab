//! What depends on what within one function.

use std::collections::VecDeque;

use tint_ir::InstId;

/// The invocations among which something is uniform.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Scope {
    /// A workgroup, or a draw call.
    Workgroup,
    Subgroup,
}

/// What the uniformity of a node comes down to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Source {
    /// Something that may differ within the scope.
    Varies(Scope),
    /// The control flow in which the function is called.
    Caller,
    /// The value of a parameter; for a pointer, the address.
    Param(usize),
    /// What a parameter that is a `function` pointer points to on entry.
    Contents(usize),
}

impl Source {
    const fn bit(self) -> usize {
        match self {
            Source::Varies(scope) => scope as usize,
            Source::Caller => 2,
            Source::Param(index) => 3 + 2 * index,
            Source::Contents(index) => 4 + 2 * index,
        }
    }

    fn from_bit(bit: usize) -> Source {
        match bit {
            0 => Source::Varies(Scope::Workgroup),
            1 => Source::Varies(Scope::Subgroup),
            2 => Source::Caller,
            _ if bit % 2 == 1 => Source::Param((bit - 3) / 2),
            _ => Source::Contents((bit - 4) / 2),
        }
    }

    /// The members of a set that [`Graph::sources`] gave.
    pub fn members(set: impl Iterator<Item = u64>) -> impl Iterator<Item = Source> {
        set.enumerate().flat_map(|(index, word)| {
            let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            let rests = rests.take_while(|&rest| rest != 0);
            rests.map(move |rest| Source::from_bit(index * 64 + rest.trailing_zeros() as usize))
        })
    }
}

/// A value, the contents of a variable, or the control flow at some point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Node(u32);

impl Node {
    /// Whatever depends on nothing.
    pub const UNIFORM: Node = Node(0);

    /// Marks a node that is already known to differ between invocations. Nothing else that it
    /// depends on matters, which keeps most of a typical shader out of the graph.
    const VARYING: u32 = 1 << 31;

    /// The node that is `source` itself.
    #[inline]
    pub const fn of(source: Source) -> Node {
        let mark =
            if matches!(source, Source::Varies(Scope::Subgroup)) { Node::VARYING } else { 0 };
        Node((1 + source.bit() as u32) | mark)
    }

    #[inline]
    fn is_varying(self) -> bool {
        self.0 & Node::VARYING != 0
    }

    #[inline]
    fn index(self) -> usize {
        (self.0 & !Node::VARYING) as usize
    }
}

#[derive(Clone, Copy)]
struct NodeData {
    /// The instruction to point at when explaining a failure.
    cause: Option<InstId>,
    /// The head of its list of dependents in `edges`.
    first_edge: u32,
}

#[derive(Clone, Copy)]
struct Edge {
    dependent: Node,
    next: u32,
}

const NO_EDGE: u32 = u32::MAX;

#[derive(Default)]
pub(super) struct Graph {
    nodes: Vec<NodeData>,
    edges: Vec<Edge>,
    source_count: usize,
    /// Once solved, each node's sources as a bit set of `width()` words.
    sets: Vec<u64>,
}

impl Graph {
    /// Starts over for a function with `params` parameters and `insts` instructions.
    pub fn reset(&mut self, params: usize, insts: usize) {
        self.source_count = Source::Param(params).bit();
        self.nodes.clear();
        self.nodes.reserve(1 + self.source_count + insts / 2);
        self.nodes.resize(1 + self.source_count, NodeData { cause: None, first_edge: NO_EDGE });
        self.edges.clear();
        self.edges.reserve(insts);
    }

    /// A new node that depends on `dependencies`.
    #[inline]
    pub fn add(&mut self, cause: Option<InstId>, dependencies: &[Node]) -> Node {
        let node = Node(self.nodes.len() as u32);
        self.nodes.push(NodeData { cause, first_edge: NO_EDGE });
        for &dependency in dependencies {
            self.depend(node, dependency);
            if dependency.is_varying() {
                return Node(node.0 | Node::VARYING);
            }
        }
        node
    }

    /// A node that depends on both, which is one of them if that will do.
    #[inline]
    pub fn both(&mut self, a: Node, b: Node) -> Node {
        match (a, b) {
            (Node::UNIFORM, only) | (only, Node::UNIFORM) => only,
            _ if a == b || a.is_varying() => a,
            _ if b.is_varying() => b,
            _ => self.add(None, &[a, b]),
        }
    }

    #[inline]
    pub fn depend(&mut self, dependent: Node, dependency: Node) {
        if dependency != Node::UNIFORM {
            let first_edge = &mut self.nodes[dependency.index()].first_edge;
            let next = std::mem::replace(first_edge, self.edges.len() as u32);
            self.edges.push(Edge { dependent, next });
        }
    }

    fn width(&self) -> usize {
        self.source_count.div_ceil(64)
    }

    /// Finds the sources of every node. Most edges lead to later nodes, so one sweep does nearly
    /// all, and only a node that gains a source after its turn is visited again.
    pub fn solve(&mut self) {
        let width = self.width();
        self.sets.clear();
        self.sets.resize(self.nodes.len() * width, 0);
        for bit in 0..self.source_count {
            self.sets[(1 + bit) * width + bit / 64] = 1 << (bit % 64);
        }
        // What differs within a subgroup differs within its workgroup.
        self.sets[Node::of(Source::Varies(Scope::Subgroup)).index() * width] |= 1;

        let mut stale = Vec::new();
        for turn in 0..self.nodes.len() {
            self.spread(turn, turn, &mut stale);
        }
        while let Some(node) = stale.pop() {
            self.spread(node, self.nodes.len(), &mut stale);
        }
    }

    /// Passes the sources of `node` on, and notes those up to `swept` that gain any.
    #[inline]
    fn spread(&mut self, node: usize, swept: usize, stale: &mut Vec<usize>) {
        let (width, mut edge) = (self.width(), self.nodes[node].first_edge);
        while let Some(&Edge { dependent, next }) = self.edges.get(edge as usize) {
            let ranges = [node, dependent.index()].map(|index| index * width..(index + 1) * width);
            let mut gained = 0;
            // A node that depends on itself gains nothing by that.
            if let Ok([sources, known]) = self.sets.get_disjoint_mut(ranges) {
                for (sources, known) in sources.iter().zip(known) {
                    gained |= sources & !*known;
                    *known |= sources;
                }
            }
            if gained != 0 && dependent.index() <= swept {
                stale.push(dependent.index());
            }
            edge = next;
        }
    }

    pub fn sources(&self, node: Node) -> &[u64] {
        &self.sets[node.index() * self.width()..][..self.width()]
    }

    pub fn depends_on(&self, node: Node, source: Source) -> bool {
        self.sources(node)[source.bit() / 64] >> (source.bit() % 64) & 1 != 0
    }

    /// The causes along a shortest path from `node` to something that varies within `scope`.
    pub fn explain(&self, node: Node, scope: Scope) -> Vec<InstId> {
        let mut towards_source = vec![None; self.nodes.len()];
        let origins = [Scope::Subgroup, scope].map(|scope| Node::of(Source::Varies(scope)));
        let mut queue = VecDeque::from(origins);
        while let Some(reached) = queue.pop_front() {
            let mut edge = self.nodes[reached.index()].first_edge;
            while let Some(&Edge { dependent, next }) = self.edges.get(edge as usize) {
                if towards_source[dependent.index()].is_none() {
                    towards_source[dependent.index()] = Some(reached);
                    queue.push_back(dependent);
                }
                edge = next;
            }
        }
        let path = std::iter::successors(Some(node), |node| towards_source[node.index()]);
        path.filter_map(|node| self.nodes[node.index()].cause).collect()
    }
}
