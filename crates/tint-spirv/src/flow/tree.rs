//! Nested statements whose only jumps go outwards: to the end of a statement around them, or to the
//! continuing part of a loop around them.

use super::graph::Successor;
use super::{Edge, Node, Run};

#[derive(Default)]
pub(crate) struct Tree {
    pub body: Sequence,
    pub statements: Vec<Statement>,
    pub cases: Vec<Case>,
    /// The targets of each [`Case`], in the order in which they fall through.
    pub members: Vec<Successor>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sequence {
    pub statements: Run,
    pub end: End,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Statement {
    pub kind: Kind,
    /// The block that comes next. Jumps to it leave this statement, and its phis are the results.
    pub join: Option<Node>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Kind {
    /// The instructions of a block, but for its phis and its terminator.
    Code(Node),
    /// Takes the only forward edge to a block.
    Step(Edge),
    If(Condition, [Sequence; 2]),
    /// The `OpSwitch` that ends a block, with a run of [`Tree::cases`].
    Switch(Node, Run),
    Loop(Loop),
    /// Runs once, and exists so that jumps can leave it.
    Once(Sequence),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Condition {
    /// That of the `OpBranchConditional` that ends a block.
    Branch(Node),
    /// Whether the innermost [`Case`] was entered at its member with this index, or earlier.
    Entered(u32),
}

/// The targets of an `OpSwitch` that fall through into one another, or just one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Case {
    pub members: Run,
    pub body: Sequence,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Loop {
    pub header: Node,
    pub body: Sequence,
    /// The block that starts `continuing`, unless that has no blocks.
    pub continue_target: Option<Node>,
    pub continuing: Sequence,
}

/// How a [`Sequence`] ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum End {
    Jump(Edge),
    /// With the terminator of a block that branches back to a loop's header.
    Latch(Node),
    /// With the terminator of a block that has no successors.
    Leave(Node),
    /// By going on after the `If` or the loop part that the sequence belongs to.
    #[default]
    Fall,
    /// Never: every path jumps out of the last statement.
    Closed,
}
