//! The contents of a function's variables along the path being walked.
//!
//! Copying every variable at each branch would be quadratic. Instead a trail lists the changes,
//! and a path that arrives at a [`Join`] hands over only what changed since the last one did.

use rustc_hash::FxHashMap;
use tint_ir::{EntityRef, InstId};

use super::graph::{Graph, Node};

/// A place where paths meet: after a control statement, at a `continuing`, or at the return.
#[derive(Clone, Copy)]
pub(super) struct Join(usize);

/// A point in the trail.
#[derive(Clone, Copy)]
pub(super) struct Mark(usize);

#[derive(Clone, Copy)]
struct Change {
    variable: InstId,
    old: Node,
}

struct OpenJoin {
    id: u32,
    /// Where the trail stood when the paths parted.
    start: usize,
    /// How much of the trail earlier arrivals have handed over.
    seen: usize,
    is_reached: bool,
}

/// A variable is a `Var`, or a parameter that is a `function` pointer.
#[derive(Default)]
pub(super) struct Variables {
    contents: Vec<Node>,
    trail: Vec<Change>,
    joins: Vec<OpenJoin>,
    /// The contents of each changed variable after each open join.
    merged: FxHashMap<(u32, InstId), Node>,
    /// The last sweep that met each variable, so that a sweep handles it once.
    swept: Vec<u32>,
    clock: u32,
}

impl Variables {
    pub fn reset(&mut self, insts: usize) {
        self.contents.clear();
        self.contents.resize(insts, Node::UNIFORM);
        self.swept.resize(self.swept.len().max(insts), 0);
        self.trail.clear();
    }

    #[inline]
    pub fn get(&self, variable: InstId) -> Node {
        self.contents[variable.index()]
    }

    /// Sets a variable that no other path has.
    #[inline]
    pub fn declare(&mut self, variable: InstId, node: Node) {
        self.contents[variable.index()] = node;
    }

    #[inline]
    pub fn set(&mut self, variable: InstId, node: Node) {
        let old = std::mem::replace(&mut self.contents[variable.index()], node);
        self.trail.push(Change { variable, old });
    }

    pub fn mark(&self) -> Mark {
        Mark(self.trail.len())
    }

    /// Goes back to the contents at `mark`, to walk another path from there.
    pub fn rewind(&mut self, mark: Mark) {
        for index in (mark.0..self.trail.len()).rev() {
            let Change { variable, old } = self.trail[index];
            self.set(variable, old);
        }
    }

    /// Begins a sweep, in which [`is_first_visit`](Self::is_first_visit) holds once a variable.
    pub fn begin_sweep(&mut self) -> u32 {
        self.clock += 1;
        self.clock
    }

    pub fn is_first_visit(&mut self, variable: InstId) -> bool {
        std::mem::replace(&mut self.swept[variable.index()], self.clock) != self.clock
    }

    /// Starts a join for paths that part here. Joins close in the reverse order.
    pub fn open(&mut self) -> Join {
        let (id, start) = (self.begin_sweep(), self.trail.len());
        self.joins.push(OpenJoin { id, start, seen: start, is_reached: false });
        Join(self.joins.len() - 1)
    }

    /// Ends the current path at `join`.
    pub fn arrive(&mut self, graph: &mut Graph, join: Join) {
        let OpenJoin { id, seen, is_reached, .. } = self.joins[join.0];
        self.merged.reserve((self.trail.len() - seen).min(256));
        self.begin_sweep();
        for index in seen..self.trail.len() {
            let Change { variable, old } = self.trail[index];
            if self.is_first_visit(variable) {
                // Earlier arrivals that did not hand the variable over had its old contents.
                let earlier = if is_reached { old } else { Node::UNIFORM };
                let merged = self.merged.entry((id, variable)).or_insert(earlier);
                *merged = graph.both(*merged, self.contents[variable.index()]);
            }
        }
        let join = &mut self.joins[join.0];
        (join.seen, join.is_reached) = (self.trail.len(), true);
    }

    /// Carries on from the innermost join, and leaves one change for each variable since it opened.
    pub fn close(&mut self) {
        let Some(OpenJoin { id, start, .. }) = self.joins.pop() else { return };
        self.begin_sweep();
        let mut kept = start;
        for index in start..self.trail.len() {
            let change @ Change { variable, old } = self.trail[index];
            if self.is_first_visit(variable) {
                self.contents[variable.index()] =
                    self.merged.remove(&(id, variable)).unwrap_or(old);
                self.trail[kept] = change;
                kept += 1;
            }
        }
        self.trail.truncate(kept);
        self.joins.iter_mut().for_each(|outer| outer.seen = outer.seen.min(start));
    }
}
