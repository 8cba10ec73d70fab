//! The order of instructions: a doubly linked list for each block.

use super::{BlockId, Function, InstId};
use crate::{EntityRef, Op, Span, TypeId, Value};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Links {
    block: Option<BlockId>,
    previous: Option<InstId>,
    next: Option<InstId>,
}

/// A place for an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    /// After everything in the block.
    End(BlockId),
    /// Just ahead of the instruction.
    Before(InstId),
}

struct Walk<'a> {
    function: &'a Function,
    next: Option<InstId>,
    last: Option<InstId>,
}

impl Iterator for Walk<'_> {
    type Item = InstId;

    #[inline(always)]
    fn next(&mut self) -> Option<InstId> {
        let inst = self.next?;
        self.next = if self.next == self.last { None } else { self.function.next_in_walk(inst) };
        Some(inst)
    }
}

impl Function {
    /// The outermost block.
    #[inline]
    pub fn body(&self) -> BlockId {
        BlockId::new(0)
    }

    /// The block that `inst` stands in.
    #[inline]
    pub fn block_of(&self, inst: InstId) -> Option<BlockId> {
        self.insts[inst].links.block
    }

    /// Whether `inst` stands within the function's body, and so can run.
    pub fn is_in_body(&self, inst: InstId) -> bool {
        self.block_of(self.ancestors(inst).last().unwrap_or(inst)) == Some(self.body())
    }

    /// The first instruction of `block`.
    #[inline]
    pub fn first(&self, block: BlockId) -> Option<InstId> {
        self.blocks[block].first
    }

    /// The last instruction of `block`: its terminator, once it is complete.
    #[inline]
    pub fn last(&self, block: BlockId) -> Option<InstId> {
        self.blocks[block].last
    }

    /// The terminator of a complete block.
    #[inline]
    pub fn terminator(&self, block: BlockId) -> InstId {
        self.last(block).expect("a complete block ends in a terminator")
    }

    /// The instruction after `inst` in its block.
    #[inline]
    pub fn next(&self, inst: InstId) -> Option<InstId> {
        self.insts[inst].links.next
    }

    /// The instruction before `inst` in its block.
    #[inline]
    pub fn previous(&self, inst: InstId) -> Option<InstId> {
        self.insts[inst].links.previous
    }

    /// The place ahead of everything in `block`.
    pub fn start_of(&self, block: BlockId) -> Position {
        self.first(block).map_or(Position::End(block), Position::Before)
    }

    /// The place just after `inst`, which stands in a block.
    pub fn after(&self, inst: InstId) -> Position {
        let end = || Position::End(self.block_of(inst).expect("the instruction is placed"));
        self.next(inst).map_or_else(end, Position::Before)
    }

    /// The instructions of `block` itself, in order.
    #[inline]
    pub fn insts(&self, block: BlockId) -> impl Iterator<Item = InstId> + '_ {
        std::iter::successors(self.first(block), |&inst| self.next(inst))
    }

    /// Every instruction of the function in reading order: a control instruction, then its blocks.
    #[inline]
    pub fn walk(&self) -> impl Iterator<Item = InstId> + '_ {
        self.walk_block(self.body())
    }

    /// Every instruction within `block`, at any depth, in reading order.
    #[inline]
    pub fn walk_block(&self, block: BlockId) -> impl Iterator<Item = InstId> + '_ {
        Walk { function: self, next: self.first(block), last: self.last(block) }
    }

    /// The instruction after `inst` in reading order, among complete blocks. A pass that changes
    /// the function as it goes steps with this.
    #[inline(always)]
    pub fn next_in_walk(&self, inst: InstId) -> Option<InstId> {
        if let Some(control) = self.op(inst).control() {
            return self.first(self.blocks(control).get(0));
        }
        self.next(inst).or_else(|| self.after_block(self.block_of(inst)?))
    }

    #[inline(never)]
    fn after_block(&self, block: BlockId) -> Option<InstId> {
        let owner = self.owner(block)?;
        let sibling = BlockId::new(block.index() + 1);
        match self.blocks.get(sibling) {
            Some(data) if data.owner == Some(owner) => data.first,
            _ => self.next(owner),
        }
    }

    /// Puts `inst`, which stands in no block, at `position`.
    #[inline(always)]
    pub fn insert(&mut self, inst: InstId, position: Position) {
        self.insts[inst].links = self.link(inst, position);
    }

    /// Makes an instruction at `position`.
    #[inline(always)]
    pub fn create_at(
        &mut self,
        position: Position,
        op: Op,
        ty: TypeId,
        operands: &[Value],
        span: Span,
    ) -> InstId {
        let links = self.link(self.insts.next_key(), position);
        self.create_linked(op, ty, operands, span, links)
    }

    /// Points the neighbours of `position` to `inst`, and gives its links to them.
    #[inline(always)]
    fn link(&mut self, inst: InstId, position: Position) -> Links {
        let (block, next) = match position {
            Position::End(block) => (block, None),
            Position::Before(next) => {
                (self.block_of(next).expect("a position is in a block"), Some(next))
            }
        };
        let previous = match next {
            Some(next) => self.insts[next].links.previous.replace(inst),
            None => self.blocks[block].last.replace(inst),
        };
        match previous {
            Some(previous) => self.insts[previous].links.next = Some(inst),
            None => self.blocks[block].first = Some(inst),
        }
        Links { block: Some(block), previous, next }
    }

    /// Takes `inst` out of its block, if it is in one, so that it can be inserted elsewhere.
    #[inline]
    pub fn detach(&mut self, inst: InstId) {
        let Links { block: Some(block), previous, next } =
            std::mem::take(&mut self.insts[inst].links)
        else {
            return;
        };
        match previous {
            Some(previous) => self.insts[previous].links.next = next,
            None => self.blocks[block].first = next,
        }
        match next {
            Some(next) => self.insts[next].links.previous = previous,
            None => self.blocks[block].last = previous,
        }
    }

    /// Moves `inst`, with any blocks that it owns, to `position`.
    pub fn move_to(&mut self, inst: InstId, position: Position) {
        self.detach(inst);
        self.insert(inst, position);
    }

    /// Deletes `inst` and everything in its blocks. Nothing may still use their values.
    pub fn remove(&mut self, inst: InstId) {
        if let Some(control) = self.op(inst).control() {
            for block in self.blocks(control) {
                self.clear(block);
            }
        }
        self.detach(inst);
        self.insts[inst].op = Op::Removed;
    }

    /// Deletes every instruction of `block`.
    pub fn clear(&mut self, block: BlockId) {
        while let Some(inst) = self.last(block) {
            self.remove(inst);
        }
    }

    /// Removes what a reader left outside the body, where it never runs. The globals and overrides
    /// that it names stay [mentioned](Self::mentioned).
    pub fn remove_detached_code(&mut self) {
        for block in self.blocks.keys() {
            if block != self.body() && self.owner(block).is_none() {
                self.clear(block);
            }
        }
        for index in 0..self.calls.len() {
            let call = self.calls[index];
            if matches!(self.op(call), Op::Call(_)) && self.block_of(call).is_none() {
                self.remove(call);
            }
        }
    }
}
