//! Functions: instruction data here, their order in [`order`], their nesting in [`control`].

mod attributes;
mod contents;
mod control;
mod declarations;
mod order;

pub use contents::Contents;
pub use control::{Blocks, ControlId, LoopBlocks};
pub use declarations::Declaration;
pub use order::Position;

use std::ops::Range;

use smallvec::SmallVec;

use crate::{EntityRef, FuncId, Op, PrimaryMap, Span, Symbol, TextureOp, TypeId, Value};
use attributes::Attributes;
use control::Control;
use declarations::Declarations;
use order::Links;

crate::id! {
    /// An instruction of a function, and the value that it defines.
    pub InstId
}

crate::id! {
    /// A block of a function.
    pub BlockId
}

/// A function. Its arenas only grow, so an id stays good for as long as the function does.
///
/// What a reader [mentions](Function::mention) or leaves in a [detached](Function::detached_block)
/// block never runs, yet counts as statically used when a pipeline is made.
#[derive(Clone, Debug, Default)]
pub struct Function {
    /// Its name.
    pub name: Option<Symbol>,
    /// The type of its result, or `VOID`.
    pub result: TypeId,
    /// Whether its result may be computed in 16 bits.
    pub has_relaxed_result: bool,
    /// What its author asked of the inliner.
    pub inlining: Inlining,
    /// Where it is declared.
    pub span: Span,
    insts: PrimaryMap<InstId, Inst>,
    blocks: PrimaryMap<BlockId, Block>,
    controls: PrimaryMap<ControlId, Control>,
    /// Every list of operands, parameters, results and selectors, end to end.
    pool: Vec<Value>,
    /// Every instruction that is or was a `Call`.
    calls: SmallVec<[InstId; 4]>,
    contents: Contents,
    has_stale_operands: bool,
    declarations: Option<Box<Declarations>>,
}

/// What a function's author asked of the inliner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Inlining {
    /// Nothing.
    #[default]
    Auto,
    /// Inline it.
    Always,
    /// Keep it.
    Never,
}

#[derive(Clone, Copy, Debug)]
struct Inst {
    op: Op,
    ty: TypeId,
    operands: List,
    links: Links,
    span: Span,
    name: Option<Symbol>,
    attributes: Attributes,
}

const _: () = assert!(size_of::<Inst>() == 48);

#[derive(Clone, Copy, Debug, Default)]
struct Block {
    first: Option<InstId>,
    last: Option<InstId>,
    owner: Option<InstId>,
    params: List,
    selectors: List,
    is_default: bool,
}

/// A range of the pool.
#[derive(Clone, Copy, Debug, Default)]
struct List {
    start: u32,
    len: u32,
}

impl List {
    #[inline]
    fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len as usize
    }
}

impl Function {
    /// A function with an empty body and room for about `insts` instructions.
    pub fn new(name: Option<Symbol>, result: TypeId, span: Span, insts: usize) -> Function {
        let mut blocks = PrimaryMap::with_capacity(1 + insts / 8);
        blocks.push(Block::default());
        Function {
            name,
            result,
            span,
            insts: PrimaryMap::with_capacity(insts),
            blocks,
            pool: Vec::with_capacity(insts * 2),
            ..Function::default()
        }
    }

    /// Makes room for about `insts` more instructions.
    pub fn reserve(&mut self, insts: usize) {
        self.insts.reserve(insts);
        self.pool.reserve(insts * 2);
    }

    /// What the function may contain.
    #[inline]
    pub fn contents(&self) -> Contents {
        self.contents
    }

    /// How many instructions were ever made: the size of a table indexed by [`InstId`].
    #[inline]
    pub fn inst_count(&self) -> usize {
        self.insts.len()
    }

    /// Every instruction ever made, in or out of a block, in the order of making.
    #[inline]
    pub fn all_insts(&self) -> impl DoubleEndedIterator<Item = InstId> + use<> {
        self.insts_made(0..usize::MAX)
    }

    /// Those of [`all_insts`](Self::all_insts) whose indices lie in `range`.
    #[inline]
    pub fn insts_made(
        &self,
        range: Range<usize>,
    ) -> impl DoubleEndedIterator<Item = InstId> + use<> {
        // With these two bounds in sight, the compiler drops its checks from the caller's loop.
        let end = range.end.min(self.insts.len()).min(crate::value::FIRST_CONST as usize - 1);
        (range.start..end).map(InstId::new)
    }

    /// Those of [`all_insts`](Self::all_insts) whose operation and type are `wanted`. This is the
    /// quickest way to find a few among many.
    #[inline]
    pub fn find_insts(
        &self,
        wanted: impl Fn(Op, TypeId) -> bool,
    ) -> impl DoubleEndedIterator<Item = InstId> {
        let insts = self.insts.values().enumerate();
        insts.filter(move |(_, inst)| wanted(inst.op, inst.ty)).map(|(index, _)| InstId::new(index))
    }

    /// Each `Return` that stands in a block, in the order of making.
    pub fn returns(&self) -> impl Iterator<Item = InstId> {
        let returns = self.find_insts(|op, _| matches!(op, Op::Return));
        returns.filter(|&inst| self.block_of(inst).is_some())
    }

    /// Each `Texture` instruction that stands in a block, in the order of making.
    pub fn texture_operations(&self) -> impl Iterator<Item = (InstId, TextureOp)> {
        let has_any = self.contents.contains(Contents::TEXTURE);
        let insts = if has_any { self.insts.values().as_slice() } else { &[] };
        insts.iter().enumerate().filter_map(|(index, inst)| match inst.op {
            Op::Texture(op) => self.block_of(InstId::new(index)).map(|_| (InstId::new(index), op)),
            _ => None,
        })
    }

    /// Each `Call`, placed or not, with the function that it names, in the order of making.
    #[inline]
    pub fn calls(&self) -> impl Iterator<Item = (InstId, FuncId)> + '_ {
        self.calls.iter().filter_map(|&inst| match self.op(inst) {
            Op::Call(callee) => Some((inst, callee)),
            _ => None,
        })
    }

    /// The function that each `Call` names, placed or not.
    pub fn callees(&self) -> impl Iterator<Item = FuncId> + '_ {
        self.calls().map(|(_, callee)| callee)
    }

    /// The function that each `Call` within the body names.
    pub fn live_callees(&self) -> impl Iterator<Item = FuncId> + '_ {
        self.calls().filter(|&(call, _)| self.is_in_body(call)).map(|(_, callee)| callee)
    }

    /// Makes every `Call` name the function that `map` gives for its callee.
    pub fn map_callees(&mut self, map: impl Fn(FuncId) -> FuncId) {
        for &inst in &self.calls {
            if let Op::Call(callee) = &mut self.insts[inst].op {
                *callee = map(*callee);
            }
        }
    }

    /// A copy that has room for what passes usually add, so that they do not make it move.
    pub fn roomy_copy(&self) -> Function {
        fn roomy<T: Copy>(items: &[T]) -> Vec<T> {
            let mut copy = Vec::with_capacity(items.len() + items.len() / 8 + items.len().min(24));
            copy.extend_from_slice(items);
            copy
        }
        Function {
            insts: roomy(self.insts.values().as_slice()).into(),
            pool: roomy(&self.pool),
            blocks: self.blocks.clone(),
            controls: self.controls.clone(),
            calls: self.calls.clone(),
            declarations: self.declarations.clone(),
            ..*self
        }
    }

    /// Makes an instruction that stands in no block yet.
    #[inline(always)]
    pub fn create(&mut self, op: Op, ty: TypeId, operands: &[Value], span: Span) -> InstId {
        self.create_linked(op, ty, operands, span, Links::default())
    }

    #[inline(always)]
    fn create_linked(
        &mut self,
        op: Op,
        ty: TypeId,
        operands: &[Value],
        span: Span,
        links: Links,
    ) -> InstId {
        self.contents |= Contents::of(op);
        if ty.is_made_of(crate::Scalar::F16) {
            self.contents |= Contents::F16;
        }
        let operands = self.list(operands);
        if matches!(op, Op::Call(_)) {
            self.calls.push(self.insts.next_key());
        }
        let attributes = Attributes::default();
        self.insts.push(Inst { op, ty, operands, links, span, name: None, attributes })
    }

    /// What `inst` does.
    #[inline]
    pub fn op(&self, inst: InstId) -> Op {
        self.insts[inst].op
    }

    /// The type of the value of `inst`. Control instructions are `VOID` and have results instead.
    #[inline]
    pub fn ty(&self, inst: InstId) -> TypeId {
        self.insts[inst].ty
    }

    /// The type of `value`, if an instruction defines it.
    #[inline(always)]
    pub(crate) fn type_of_inst(&self, value: Value) -> Option<TypeId> {
        Some(self.insts.values().as_slice().get(value.inst_index())?.ty)
    }

    /// The operands of `inst`.
    #[inline]
    pub fn operands(&self, inst: InstId) -> &[Value] {
        &self.pool[self.insts[inst].operands.range()]
    }

    /// The operands of `inst`, for changing in place.
    #[inline]
    pub fn operands_mut(&mut self, inst: InstId) -> &mut [Value] {
        &mut self.pool[self.insts[inst].operands.range()]
    }

    /// The operation and operands that define `value`, if an instruction does.
    #[inline]
    pub fn definition(&self, value: Value) -> Option<(Op, &[Value])> {
        let inst = self.insts.values().as_slice().get(value.inst_index())?;
        Some((inst.op, &self.pool[inst.operands.range()]))
    }

    /// Where `inst` comes from in the source.
    #[inline]
    pub fn span_of(&self, inst: InstId) -> Span {
        self.insts[inst].span
    }

    /// Changes where `inst` comes from.
    pub fn set_span(&mut self, inst: InstId, span: Span) {
        self.insts[inst].span = span;
    }

    /// The source's name for the value of `inst`.
    #[inline]
    pub fn name_of(&self, inst: InstId) -> Option<Symbol> {
        self.insts[inst].name
    }

    /// Names the value of `inst`, or takes its name away.
    #[inline]
    pub fn set_name(&mut self, inst: InstId, name: Option<Symbol>) {
        self.insts[inst].name = name;
    }

    /// Gives `value` the name of `original`, if it is an instruction that has none.
    pub fn inherit_name(&mut self, value: Value, original: InstId) {
        if let Some(heir) = value.as_inst().filter(|&heir| self.name_of(heir).is_none()) {
            self.set_name(heir, self.name_of(original));
        }
    }

    /// Changes what `inst` does.
    #[inline]
    pub fn set_op(&mut self, inst: InstId, op: Op) {
        self.contents |= Contents::of(op);
        let old = std::mem::replace(&mut self.insts[inst].op, op);
        if matches!(op, Op::Call(_)) && !matches!(old, Op::Call(_)) {
            self.calls.push(inst);
        }
        self.drop_inapplicable_attributes(inst);
    }

    /// Changes the type of `inst`.
    #[inline]
    pub fn set_ty(&mut self, inst: InstId, ty: TypeId) {
        self.insts[inst].ty = ty;
        self.drop_inapplicable_attributes(inst);
    }

    /// Gives `inst` other operands.
    pub fn set_operands(&mut self, inst: InstId, operands: &[Value]) {
        self.insts[inst].operands = self.list(operands);
    }

    /// Gives `inst` one more operand.
    pub fn push_operand(&mut self, inst: InstId, operand: Value) {
        self.insts[inst].operands = self.extended(self.insts[inst].operands, operand);
    }

    /// Records a static use of a global or override that no instruction makes, as in `_ = x`.
    pub fn mention(&mut self, value: Value) {
        self.pool.push(value);
    }

    /// Every value that the function names anywhere, or once did, in no order.
    #[inline]
    pub fn mentioned(&self) -> &[Value] {
        &self.pool
    }

    /// Every value that the function names, for renumbering globals and overrides in one sweep.
    #[inline]
    pub fn mentioned_mut(&mut self) -> &mut [Value] {
        &mut self.pool
    }

    /// What `value` names if it is a `Let` or an `Opaque`, and otherwise itself.
    #[inline]
    pub fn without_let(&self, value: Value) -> Value {
        match self.definition(value) {
            Some((Op::Let | Op::Opaque, &[named])) => named,
            _ => value,
        }
    }

    /// The variable, parameter or other value that a chain of `Access`es and `Let`s starts from.
    #[inline]
    pub fn root(&self, mut pointer: Value) -> Value {
        while let Some((Op::Access | Op::Let, operands)) = self.definition(pointer) {
            pointer = operands[0];
        }
        pointer
    }

    /// Like [`root`](Self::root), and also for a texture or sampler that has been loaded.
    #[inline]
    pub fn resource_root(&self, mut reference: Value) -> Value {
        while let Some((Op::Access | Op::Let | Op::Load | Op::Extract, operands)) =
            self.definition(reference)
        {
            reference = operands[0];
        }
        reference
    }

    /// Takes `inst` out of its block and makes every use of it a use of `value`.
    ///
    /// There are no use lists. Operands still name `inst` until [`refresh`](Self::refresh) or
    /// [`settle`](Self::settle) reaches them, so a pass refreshes each instruction that it visits.
    #[inline]
    pub fn replace(&mut self, inst: InstId, value: Value) {
        debug_assert!(self.resolve(value) != inst.into(), "an instruction cannot replace itself");
        self.detach(inst);
        self.insts[inst].op = Op::Replaced(value);
        self.has_stale_operands = true;
    }

    /// What `value` has been replaced by in the end, or else itself.
    #[inline]
    pub fn resolve(&mut self, value: Value) -> Value {
        let insts = self.insts.values_mut().into_slice();
        match replacement(insts, value) {
            None => value,
            Some(_) => resolve_chain(insts, value),
        }
    }

    /// Brings the operands of `inst` up to date with earlier replacements.
    #[inline]
    pub fn refresh(&mut self, inst: InstId) {
        if self.has_stale_operands {
            self.resolve_range(self.insts[inst].operands.range());
        }
    }

    /// Brings every operand up to date with earlier replacements.
    pub fn settle(&mut self) {
        if std::mem::take(&mut self.has_stale_operands) {
            self.resolve_range(0..self.pool.len());
        }
    }

    #[inline]
    fn resolve_range(&mut self, range: Range<usize>) {
        let insts = self.insts.values_mut().into_slice();
        for value in &mut self.pool[range] {
            // The first instruction stands in for other values, to spare a branch on their kind.
            let index = value.inst_index();
            let index = std::hint::select_unpredictable(index < insts.len(), index, 0);
            if matches!(insts[index].op, Op::Replaced(_)) {
                *value = resolve_chain(insts, *value);
            }
        }
    }

    #[inline(always)]
    fn list(&mut self, values: &[Value]) -> List {
        let start = self.pool.len() as u32;
        // Most lists are so short that a call of `memcpy` would cost more than this loop.
        values.iter().for_each(|&value| self.pool.push(value));
        List { start, len: values.len() as u32 }
    }

    fn extended(&mut self, list: List, value: Value) -> List {
        let mut start = list.start;
        if list.range().end != self.pool.len() {
            start = self.pool.len() as u32;
            self.pool.extend_from_within(list.range());
        }
        self.pool.push(value);
        List { start, len: list.len + 1 }
    }
}

#[inline(always)]
fn replacement(insts: &[Inst], value: Value) -> Option<Value> {
    match insts.get(value.inst_index())?.op {
        Op::Replaced(next) => Some(next),
        _ => None,
    }
}

/// Shortens the chain as it goes, so that no chain is followed twice.
fn resolve_chain(insts: &mut [Inst], mut value: Value) -> Value {
    let mut last = value;
    while let Some(next) = replacement(insts, last) {
        last = next;
    }
    while let Some(next) = replacement(insts, value) {
        insts[value.inst_index()].op = Op::Replaced(last);
        value = next;
    }
    last
}
