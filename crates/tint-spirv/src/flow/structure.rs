//! Turns a graph into a tree, in one walk that places each block once.
//!
//! A block with one predecessor simply follows it. Any other is a *join*: edges to it become
//! jumps, and once the last is seen it is placed in the innermost sequence that holds them all.
//! Merge instructions only hold their blocks back until the construct is complete, so modules that
//! bend SPIR-V's rules on structure are read all the same.

use std::collections::BinaryHeap;

use tint_ir::SecondaryMap;

use super::graph::Branch;
use super::{
    Case, Condition, Edge, End, Graph, Kind, Loop, Node, Run, Sequence, Statement, Tree,
    check_nesting,
};
use crate::error::{Error, Result};

pub(crate) fn recover(graph: &Graph) -> Result<Tree> {
    let mut walk = Walk {
        graph,
        tree: Tree::default(),
        states: SecondaryMap::with_capacity(graph.blocks.len()),
        pending: Vec::new(),
        ready: BinaryHeap::new(),
        clock: Time(0),
        depth: 0,
        placed: 0,
    };
    walk.tree.body = walk.sequence(Next::Enter(graph.entry()))?;
    if walk.placed != graph.reachable {
        return Err(walk.unstructured(graph.entry()));
    }
    Ok(walk.tree)
}

/// A moment of the walk: how many jumps were seen before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Time(u32);

#[derive(Clone, Copy, Default)]
struct State {
    /// How many of the edges to the block were walked, and when the first was.
    arrivals: u32,
    first_jump: Time,
    /// Whether a construct that is being walked holds the block back.
    is_claimed: bool,
    /// The switch being walked whose edge to the block is still to come.
    case_of: Option<Node>,
    /// For a switch, the target that its latest case falls through to.
    falls_to: Option<Node>,
}

/// The start of a sequence that is being walked.
#[derive(Clone, Copy)]
struct Start {
    pending: usize,
    time: Time,
}

/// The next thing to do in a sequence.
#[derive(Clone, Copy)]
enum Next {
    Follow(Edge),
    Enter(Node),
    /// Places a loop's header within its loop.
    Header(Node),
    End(End),
}

struct Walk<'a> {
    graph: &'a Graph,
    tree: Tree,
    states: SecondaryMap<Node, State>,
    /// The statements of the unfinished sequences, with the time at which each starts.
    pending: Vec<(Statement, Time)>,
    /// Joins whose jumps were all seen, the one with the latest first jump on top.
    ready: BinaryHeap<(Time, Node)>,
    clock: Time,
    depth: usize,
    placed: usize,
}

impl Walk<'_> {
    fn sequence(&mut self, first: Next) -> Result<Sequence> {
        let start = self.start();
        let end = self.run(start, first)?;
        Ok(self.finish(start.pending, end))
    }

    fn start(&self) -> Start {
        Start { pending: self.pending.len(), time: self.clock }
    }

    /// Places blocks for as long as one belongs to the sequence.
    fn run(&mut self, start: Start, mut next: Next) -> Result<End> {
        self.depth += 1;
        loop {
            next = match (next, self.ready.peek()) {
                (Next::Follow(edge), _) => self.follow(edge),
                (Next::Enter(node), _) => self.enter(node)?,
                (Next::Header(node), _) => self.block(node, None)?,
                (Next::End(end), Some(&(first_jump, join))) if first_jump >= start.time => {
                    self.ready.pop();
                    self.join(start, end, join);
                    Next::Enter(join)
                }
                (Next::End(end), _) => {
                    self.depth -= 1;
                    return Ok(end);
                }
            };
        }
    }

    fn finish(&mut self, first: usize, end: End) -> Sequence {
        let start = self.tree.statements.len();
        self.tree.statements.extend(self.pending.drain(first..).map(|(statement, _)| statement));
        Sequence { statements: Run::since(start, &self.tree.statements), end }
    }

    fn push(&mut self, kind: Kind, time: Time) {
        self.pending.push((Statement { kind, join: None }, time));
    }

    /// Makes the jumps to `join` lead to the end of the sequence so far.
    fn join(&mut self, start: Start, end: End, join: Node) {
        let first_jump = self.states[join].first_jump;
        let statements = &self.pending[start.pending..];
        let first = statements.iter().rposition(|&(_, time)| time <= first_jump).unwrap_or(0);
        let is_direct = end == End::Closed
            && matches!(statements[first..], [(last, _)] if self.can_leave(last.kind, join));
        if !is_direct {
            let time = statements.get(first).map_or(start.time, |&(_, time)| time);
            let body = self.finish(start.pending + first, end);
            self.push(Kind::Once(body), time);
        }
        if let Some((last, _)) = self.pending.last_mut() {
            last.join = Some(join);
        }
    }

    /// Whether the statement that holds all jumps to `join` can be left by them.
    fn can_leave(&self, kind: Kind, join: Node) -> bool {
        let Kind::If(_, arms) = kind else { return true };
        let exits = arms.iter().filter(|arm| matches!(arm.end, End::Jump(edge) if edge.to == join));
        exits.count() as u32 == self.graph.blocks[join].predecessors
    }

    fn enter(&mut self, node: Node) -> Result<Next> {
        let block = &self.graph.blocks[node];
        match block.continue_target {
            Some(continue_target) => self.loop_(node, continue_target),
            None => self.block(node, block.merge),
        }
    }

    fn block(&mut self, node: Node, merge: Option<Node>) -> Result<Next> {
        let block = &self.graph.blocks[node];
        check_nesting(self.depth - 1).map_err(|error| error.at(block.start))?;
        self.placed += 1;
        self.push(Kind::Code(node), self.clock);
        let edge = |index: usize| Edge { from: node, to: self.graph.successors(node)[index].node };
        match block.branch {
            _ if block.back_edge.is_some() => Ok(self.latch(node)),
            Branch::None => Ok(Next::End(End::Leave(node))),
            Branch::Always => Ok(Next::Follow(edge(0))),
            Branch::Conditional => self.conditional([edge(0), edge(1)], merge),
            Branch::Switch => self.switch(node, merge),
        }
    }

    fn latch(&mut self, from: Node) -> Next {
        for successor in self.graph.successors(from) {
            if Some(successor.node) != self.graph.blocks[from].back_edge {
                self.jump(Edge { from, to: successor.node });
            }
        }
        Next::End(End::Latch(from))
    }

    fn is_inline(&self, node: Node) -> bool {
        self.graph.blocks[node].predecessors == 1 && !self.states[node].is_claimed
    }

    fn follow(&mut self, edge: Edge) -> Next {
        if !self.is_inline(edge.to) {
            return Next::End(self.jump(edge));
        }
        self.states[edge.to].arrivals = 1;
        if !self.graph.phis(edge.to).is_empty() {
            self.push(Kind::Step(edge), self.clock);
        }
        Next::Enter(edge.to)
    }

    /// How many edges to `node` are still to be walked.
    fn awaited(&self, node: Node) -> u32 {
        self.graph.blocks[node].predecessors - self.states[node].arrivals
    }

    fn jump(&mut self, edge: Edge) -> End {
        let state = &mut self.states[edge.to];
        if state.arrivals == 0 {
            state.first_jump = self.clock;
        }
        state.arrivals += 1;
        self.clock.0 += 1;
        self.offer(edge.to);
        End::Jump(edge)
    }

    /// Notes whether `node` can now be placed.
    fn offer(&mut self, node: Node) {
        match (self.states[node], self.awaited(node)) {
            (State { is_claimed: true, .. } | State { arrivals: 0, .. }, _) => {}
            (State { first_jump, .. }, 0) => self.ready.push((first_jump, node)),
            (State { case_of: Some(switch), .. }, 1) => self.states[switch].falls_to = Some(node),
            _ => {}
        }
    }

    /// Holds `node` back, unless it is out of reach, placed, or held by an outer construct.
    fn claim(&mut self, node: Option<Node>) -> Option<Node> {
        let node = node.filter(|&node| self.awaited(node) > 0 && !self.states[node].is_claimed)?;
        self.states[node].is_claimed = true;
        Some(node)
    }

    fn release(&mut self, claim: Option<Node>) {
        if let Some(node) = claim {
            self.states[node].is_claimed = false;
            self.offer(node);
        }
    }

    fn conditional(&mut self, edges: [Edge; 2], merge: Option<Node>) -> Result<Next> {
        let (time, claim) = (self.clock, self.claim(merge));
        // After `if (c) break;` and its like, the other way goes on unnested.
        let goes_on = match edges.map(|edge| self.is_inline(edge.to)) {
            _ if merge.is_some() => None,
            [true, true] => None,
            [true, false] => Some(edges[0]),
            [false, true] => Some(edges[1]),
            [false, false] => edges.into_iter().min_by_key(|edge| edge.to),
        };
        let mut arms = [Sequence::default(); 2];
        for (arm, edge) in arms.iter_mut().zip(edges) {
            if Some(edge) != goes_on {
                *arm = self.sequence(Next::Follow(edge))?;
            }
        }
        self.push(Kind::If(Condition::Branch(edges[0].from), arms), time);
        self.release(claim);
        Ok(goes_on.map_or(Next::End(End::Closed), Next::Follow))
    }

    fn switch(&mut self, header: Node, merge: Option<Node>) -> Result<Next> {
        let (time, claim) = (self.clock, self.claim(merge));
        let targets = self.graph.successors(header);
        let mut cases = Vec::with_capacity(targets.len());
        let mut is_taken = vec![false; targets.len()];
        targets.iter().for_each(|target| self.states[target.node].case_of = Some(header));
        for (index, target) in targets.iter().enumerate() {
            if self.is_inline(target.node) {
                cases.push(self.case(header, index, &mut is_taken)?);
            }
        }
        for (index, target) in targets.iter().enumerate().filter(|&(index, _)| !is_taken[index]) {
            self.states[target.node].case_of = None;
            let end = self.jump(Edge { from: header, to: target.node });
            let members = self.add_members(header, &[index]);
            cases.push(Case { members, body: Sequence { end, ..Sequence::default() } });
        }
        let first = self.tree.cases.len();
        self.tree.cases.append(&mut cases);
        self.push(Kind::Switch(header, Run::since(first, &self.tree.cases)), time);
        self.release(claim);
        Ok(Next::End(End::Closed))
    }

    /// The case that starts at a target of the switch. Targets that it falls through to share the
    /// case, and each but the last is skipped if the selector chose a later one.
    fn case(&mut self, header: Node, first: usize, is_taken: &mut [bool]) -> Result<Case> {
        let (whole, targets) = (self.start(), self.graph.successors(header));
        let mut members = smallvec::SmallVec::<[usize; 2]>::from_slice(&[first]);
        let mut next = Next::Follow(Edge { from: header, to: targets[first].node });
        let end = loop {
            let member = self.start();
            let end = self.run(member, next)?;
            let Some(to) = self.fall_through(header, member.time) else { break end };
            self.guard(member, end, Edge { from: header, to }, members.len() as u32 - 1);
            members.push(targets.partition_point(|target| target.node < to));
            next = Next::Enter(to);
        };
        members.iter().for_each(|&index| is_taken[index] = true);
        Ok(Case {
            members: self.add_members(header, &members),
            body: self.finish(whole.pending, end),
        })
    }

    /// The target of the switch that only its header and what was walked since `time` lead to.
    fn fall_through(&mut self, header: Node, time: Time) -> Option<Node> {
        let node = self.states[header].falls_to.take()?;
        let state = self.states[node];
        (state.first_jump >= time && !state.is_claimed && self.awaited(node) == 1).then_some(node)
    }

    /// Puts a member of a case under an `If`, whose other arm takes the `skip` edge to the next.
    fn guard(&mut self, member: Start, end: End, skip: Edge, index: u32) {
        let skipped = Sequence { end: End::Jump(skip), ..Sequence::default() };
        let arms = [self.finish(member.pending, end), skipped];
        self.push(Kind::If(Condition::Entered(index), arms), member.time);
        self.states[skip.to].arrivals += 1;
        self.join(member, End::Closed, skip.to);
    }

    fn add_members(&mut self, header: Node, indices: &[usize]) -> Run {
        let (first, targets) = (self.tree.members.len(), self.graph.successors(header));
        self.tree.members.extend(indices.iter().map(|&index| targets[index]));
        Run::since(first, &self.tree.members)
    }

    fn loop_(&mut self, header: Node, continue_target: Node) -> Result<Next> {
        let (time, block) = (self.clock, &self.graph.blocks[header]);
        let continue_target = self.claim(block.repeats.then_some(continue_target));
        let claim = self.claim(block.merge);
        let body = self.sequence(Next::Header(header))?;
        let mut continuing = Sequence::default();
        if let Some(node) = continue_target {
            if self.awaited(node) > 0 || self.states[node].first_jump < time {
                return Err(self.unstructured(node));
            }
            continuing = self.sequence(Next::Enter(node))?;
        }
        self.push(Kind::Loop(Loop { header, body, continue_target, continuing }), time);
        self.release(claim);
        Ok(Next::End(End::Closed))
    }

    #[cold]
    fn unstructured(&self, node: Node) -> Error {
        let block = self.graph.blocks[node];
        let message = "leads to control flow that is not structured";
        Error::malformed(message).about(block.label).at(block.start)
    }
}
