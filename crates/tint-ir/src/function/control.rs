//! How blocks nest: the blocks, parameters and results of `If`, `Switch` and `Loop`.

use super::{Block, BlockId, Function, InstId, List};
use crate::{EntityRef, Op, Span, TypeId, Value};

crate::id! {
    /// The blocks and results of one control instruction.
    pub ControlId
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Control {
    inst: InstId,
    first_block: u32,
    block_count: u32,
    results: List,
}

/// The blocks of a control instruction, in order.
#[derive(Clone, Debug)]
pub struct Blocks(std::ops::Range<usize>);

impl Blocks {
    /// The block at `index`.
    #[inline]
    pub fn get(&self, index: usize) -> BlockId {
        debug_assert!(index < self.0.len());
        BlockId::new(self.0.start + index)
    }
}

impl Iterator for Blocks {
    type Item = BlockId;

    #[inline]
    fn next(&mut self) -> Option<BlockId> {
        self.0.next().map(BlockId::new)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl DoubleEndedIterator for Blocks {
    #[inline]
    fn next_back(&mut self) -> Option<BlockId> {
        self.0.next_back().map(BlockId::new)
    }
}

impl ExactSizeIterator for Blocks {}

/// The three blocks of a `Loop`.
#[derive(Clone, Copy, Debug)]
pub struct LoopBlocks {
    /// Runs once, and ends in `NextIteration`.
    pub initializer: BlockId,
    /// Runs on every trip.
    pub body: BlockId,
    /// Runs between trips, and ends in `NextIteration` or `BreakIf`.
    pub continuing: BlockId,
}

impl Function {
    /// Makes a control instruction with `block_count` empty blocks. It stands in no block yet.
    pub fn create_control(
        &mut self,
        op: fn(ControlId) -> Op,
        operands: &[Value],
        block_count: usize,
        span: Span,
    ) -> ControlId {
        let inst = self.create(op(self.controls.next_key()), TypeId::VOID, operands, span);
        let first_block = self.blocks.len() as u32;
        for _ in 0..block_count {
            self.blocks.push(Block { owner: Some(inst), ..Block::default() });
        }
        let block_count = block_count as u32;
        self.controls.push(Control { inst, first_block, block_count, results: List::default() })
    }

    /// Makes a block that nothing owns, for statements that can never run.
    pub fn detached_block(&mut self) -> BlockId {
        self.blocks.push(Block::default())
    }

    /// How many blocks were ever made: the size of a table indexed by [`BlockId`].
    #[inline]
    pub fn block_count(&self) -> usize {
        self.blocks.len()
    }

    /// Every control instruction ever made, in or out of a block, in the order of making.
    pub fn all_controls(&self) -> impl Iterator<Item = ControlId> + use<> {
        self.controls.keys()
    }

    /// The `If`, `Switch` or `Loop` itself.
    #[inline]
    pub fn control_inst(&self, control: ControlId) -> InstId {
        self.controls[control].inst
    }

    /// The blocks of `control`.
    #[inline]
    pub fn blocks(&self, control: ControlId) -> Blocks {
        let Control { first_block, block_count, .. } = self.controls[control];
        Blocks(first_block as usize..(first_block + block_count) as usize)
    }

    /// The blocks of an `If`: for true, then for false.
    #[inline]
    pub fn if_blocks(&self, control: ControlId) -> [BlockId; 2] {
        let blocks = self.blocks(control);
        [blocks.get(0), blocks.get(1)]
    }

    /// The blocks of a `Loop`.
    #[inline]
    pub fn loop_blocks(&self, control: ControlId) -> LoopBlocks {
        let blocks = self.blocks(control);
        LoopBlocks { initializer: blocks.get(0), body: blocks.get(1), continuing: blocks.get(2) }
    }

    /// The control instruction that owns `block`.
    #[inline]
    pub fn owner(&self, block: BlockId) -> Option<InstId> {
        self.blocks[block].owner
    }

    /// The control instructions around `inst`, from the innermost out.
    #[inline]
    pub fn ancestors(&self, inst: InstId) -> impl Iterator<Item = InstId> + '_ {
        let parent = |&inst: &InstId| self.owner(self.block_of(inst)?);
        std::iter::successors(parent(&inst), parent)
    }

    /// Whether a `Return` could stand beside `inst`. Of a loop's blocks, only the body may return.
    pub fn may_return_at(&self, inst: InstId) -> bool {
        let parts = std::iter::once(inst).chain(self.ancestors(inst));
        parts.zip(self.ancestors(inst)).all(|(part, owner)| match self.op(owner) {
            Op::Loop(control) => self.block_of(part) == Some(self.loop_blocks(control).body),
            _ => true,
        })
    }

    /// The control instruction that a terminator leaves or goes round.
    #[inline]
    pub fn target(&self, terminator: InstId) -> Option<ControlId> {
        let leaving = self.op(terminator);
        self.ancestors(terminator).find_map(|owner| match (leaving, self.op(owner)) {
            (Op::ExitIf, Op::If(control))
            | (Op::ExitSwitch, Op::Switch(control))
            | (Op::ExitLoop | Op::Continue | Op::NextIteration | Op::BreakIf, Op::Loop(control)) => {
                Some(control)
            }
            _ => None,
        })
    }

    /// The function's parameters.
    #[inline]
    pub fn params(&self) -> &[Value] {
        self.block_params(self.body())
    }

    /// The parameters of the function's body, or of a loop's body or continuing block.
    #[inline]
    pub fn block_params(&self, block: BlockId) -> &[Value] {
        &self.pool[self.blocks[block].params.range()]
    }

    /// The values that `control` yields.
    #[inline]
    pub fn results(&self, control: ControlId) -> &[Value] {
        &self.pool[self.controls[control].results.range()]
    }

    /// Makes a parameter or result for [`set_block_params`](Self::set_block_params) or
    /// [`set_results`](Self::set_results).
    pub fn create_param(&mut self, ty: TypeId, span: Span) -> InstId {
        self.create(Op::Param, ty, &[], span)
    }

    /// Gives `block` one more parameter.
    pub fn add_block_param(&mut self, block: BlockId, ty: TypeId, span: Span) -> InstId {
        let param = self.create_param(ty, span);
        self.blocks[block].params = self.extended(self.blocks[block].params, param.into());
        param
    }

    /// Gives `control` one more result.
    pub fn add_result(&mut self, control: ControlId, ty: TypeId) -> InstId {
        let result = self.create_param(ty, self.span_of(self.control_inst(control)));
        let results = self.extended(self.controls[control].results, result.into());
        self.controls[control].results = results;
        result
    }

    /// Gives `block` other parameters.
    pub fn set_block_params(&mut self, block: BlockId, params: &[Value]) {
        self.blocks[block].params = self.list(params);
    }

    /// Gives `control` other results.
    pub fn set_results(&mut self, control: ControlId, results: &[Value]) {
        self.controls[control].results = self.list(results);
    }

    /// The constants that select a block of a `Switch`.
    #[inline]
    pub fn selectors(&self, case: BlockId) -> &[Value] {
        &self.pool[self.blocks[case].selectors.range()]
    }

    /// Whether a block of a `Switch` also runs when no constant matches.
    #[inline]
    pub fn is_default(&self, case: BlockId) -> bool {
        self.blocks[case].is_default
    }

    /// Says when a block of a `Switch` runs.
    pub fn set_case(&mut self, case: BlockId, selectors: &[Value], is_default: bool) {
        self.blocks[case].selectors = self.list(selectors);
        self.blocks[case].is_default = is_default;
    }
}
