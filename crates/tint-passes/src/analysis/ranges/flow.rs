//! Where each scalar comes from, and which branches lead to each instruction.
//!
//! A reader leaves a counter in a variable, and the optimiser makes it a parameter of the loop. Both
//! read alike as [`Term`]s, so each proof is written once. One walk notes the writes and the
//! branches, and all else is worked out on request.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};
use tint_ir::{
    AddressSpace, BlockId, Builtin, Contents, ControlId, EntityRef, Function, GlobalId, InstId,
    Module, Op, Value,
};

use super::facts::Facts;

/// How many copies in a row a value is followed through.
const MAX_COPIES: usize = 8;
/// Where more paths than this meet, they are not told apart.
const MAX_PATHS: usize = 8;

/// A scalar. Where two equal terms are both in scope, they have the same value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Term {
    /// A constant, a parameter of the function, or what an instruction computes.
    Value(Value),
    /// A component of a vector, or of the input at this address.
    Component(Value, u8),
    /// The length of the array that ends a buffer.
    Length(GlobalId),
    /// What a private variable holds when the function starts.
    Initial(Value),
    /// What an `If`, `Switch`, `Loop` or call leaves behind.
    After(InstId, Slot),
    /// What the current trip of a loop started with.
    Carried(ControlId, Slot),
    /// What reached the continuing block of a loop.
    Continued(ControlId, Slot),
}

/// What takes a value from one block to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Slot {
    Variable(Value),
    /// The terminator's argument at this position.
    Argument(u32),
}

/// The values that a term has on each of the paths that meet at one place.
pub(super) struct Choice {
    /// The control instruction, or the condition of a `select`. Choices that agree in it list their
    /// paths in the same order.
    pub place: Term,
    pub paths: SmallVec<[Term; 2]>,
}

tint_ir::id! {
    /// A [`Branch`] of a function.
    pub(super) BranchId
}

/// A condition that has gone one way. With its ancestors, it is what is known at an instruction.
pub(super) struct Branch {
    pub condition: Value,
    pub holds: bool,
    pub parent: Option<BranchId>,
    pub facts: OnceCell<Facts>,
}

/// The ways round a loop and out of it.
pub(super) struct Loop {
    pub control: ControlId,
    pub continues: SmallVec<[InstId; 2]>,
    /// How many terminators leave it.
    pub exit_count: u32,
    /// The last `ExitLoop` or `BreakIf` among them.
    pub last_exit: Option<InstId>,
    /// What is known whenever it goes round.
    pub going_round: Option<BranchId>,
}

#[derive(Clone, Copy, Default)]
struct Spot {
    /// Its place in reading order, from 1. It is 0 for what stands outside the body.
    order: u32,
    known: Option<BranchId>,
}

/// An instruction that may change a variable. With no variable, it may change any private one.
#[derive(Clone, Copy)]
struct Write {
    variable: Option<Value>,
    order: u32,
    inst: InstId,
}

impl Write {
    /// By variable and then in reading order, as one number since that sorts several times faster.
    fn sort_key(self) -> u64 {
        let variable = self.variable.map_or(0, |variable| variable.inst_index() as u64 + 1);
        variable << u32::BITS | u64::from(self.order)
    }
}

pub(super) struct Flow<'a> {
    pub module: &'a Module,
    pub function: &'a Function,
    /// In reading order.
    pub loops: SmallVec<[Loop; 4]>,
    branches: Vec<Branch>,
    spots: Vec<Spot>,
    /// By variable and then in reading order, once the walk is done.
    writes: SmallVec<[Write; 32]>,
    /// The terms for the parameters of blocks and the results of control instructions.
    params: FxHashMap<Value, Term>,
    visited: u32,
    returns: u32,
}

impl<'a> Flow<'a> {
    pub fn new(module: &'a Module, function: &'a Function) -> Flow<'a> {
        let mut flow = Flow {
            module,
            function,
            loops: SmallVec::new(),
            branches: Vec::new(),
            spots: Vec::new(),
            writes: SmallVec::new(),
            params: FxHashMap::default(),
            visited: 0,
            returns: 0,
        };
        // Straight code has too little to show to be worth a walk.
        if function.contents().intersects(Contents::IF | Contents::LOOP) {
            flow.spots.resize(function.inst_count(), Spot::default());
            flow.branches.reserve(function.block_count());
            flow.visit_block(function.body(), None, None);
            flow.writes.sort_unstable_by_key(|write| write.sort_key());
        }
        flow
    }

    /// The last branch that every path to `inst` has taken.
    pub fn known_at(&self, inst: InstId) -> Option<BranchId> {
        self.spot(inst).known
    }

    pub fn branch(&self, id: BranchId) -> &Branch {
        &self.branches[id.index()]
    }

    /// `known` and its ancestors, from the latest back.
    pub fn branches(&self, known: Option<BranchId>) -> impl Iterator<Item = BranchId> {
        std::iter::successors(known, |&id| self.branch(id).parent)
    }

    pub fn term(&self, value: Value) -> Term {
        self.original(Term::Value(value))
    }

    /// What `slot` holds as `terminator` jumps.
    pub fn passed(&self, terminator: InstId, slot: Slot) -> Term {
        self.original(self.passed_copy(terminator, slot))
    }

    /// The operation and operands that compute `term`.
    pub fn definition(&self, term: Term) -> Option<(Op, &'a [Value])> {
        match term {
            Term::Value(value) => self.function.definition(value),
            _ => None,
        }
    }

    /// The paths that `term` may have come by.
    pub fn choice(&self, term: Term) -> Option<Choice> {
        if let Some((Op::Builtin(Builtin::Select), &[otherwise, then, condition])) =
            self.definition(term)
        {
            let paths = smallvec![self.term(then), self.term(otherwise)];
            return Some(Choice { place: Term::Value(condition), paths });
        }
        let (control, slot, jumps) = self.jumps_to(term)?;
        let paths = jumps.iter().map(|&jump| self.passed(jump, slot)).collect();
        Some(Choice { place: Term::Value(control.into()), paths })
    }

    /// Where in reading order `term` gets its value.
    pub fn order_of(&self, term: Term) -> u32 {
        let start_of = |block| self.function.first(block).map_or(0, |inst| self.order(inst));
        match term {
            Term::Value(value) | Term::Component(value, _) => match self.params.get(&value) {
                Some(&param) => self.order_of(param),
                None => value.as_inst().map_or(0, |inst| self.order(inst)),
            },
            Term::Length(_) | Term::Initial(_) => 0,
            Term::After(inst, _) => self.order(inst),
            Term::Carried(control, _) => start_of(self.function.loop_blocks(control).body),
            Term::Continued(control, _) => start_of(self.function.loop_blocks(control).continuing),
        }
    }

    pub fn order(&self, inst: InstId) -> u32 {
        self.spot(inst).order
    }

    fn spot(&self, inst: InstId) -> Spot {
        self.spots.get(inst.index()).copied().unwrap_or_default()
    }

    /// Looks through names, variables and jumps that only pass a value on.
    fn original(&self, mut term: Term) -> Term {
        for _ in 0..MAX_COPIES {
            let Some(source) = self.copied(term) else { break };
            term = source;
        }
        term
    }

    fn copied(&self, term: Term) -> Option<Term> {
        let Term::Value(value) = term else {
            let (_, slot, jumps) = self.jumps_to(term)?;
            return (jumps.len() == 1).then(|| self.passed_copy(jumps[0], slot));
        };
        let (function, inst) = (self.function, value.as_inst()?);
        match (function.op(inst), function.operands(inst)) {
            (Op::Let, &[named]) => Some(Term::Value(named)),
            (Op::Param, _) => self.params.get(&value).copied(),
            (Op::Load, &[pointer]) if self.is_followed(pointer) => self.contents(pointer, inst),
            (Op::Load, &[pointer]) => match function.definition(pointer) {
                Some((Op::Access, &[input, axis])) if self.is_input(input) => {
                    self.component(input, axis)
                }
                _ => self.is_input(pointer).then_some(Term::Component(pointer, 0)),
            },
            (Op::Extract, &[vector, axis]) => match function.definition(vector) {
                Some((Op::Load, &[input])) if self.is_input(input) => self.component(input, axis),
                _ => self.component(vector, axis),
            },
            (Op::Builtin(Builtin::ArrayLength), &[array]) => self.length_of(array),
            _ => None,
        }
    }

    /// The length of the run-time-sized array that `pointer` leads to or into.
    pub fn length_of(&self, pointer: Value) -> Option<Term> {
        let buffer = self.function.root(pointer).as_global()?;
        (!self.module.globals[buffer].is_buffer_array).then_some(Term::Length(buffer))
    }

    fn component(&self, vector: Value, axis: Value) -> Option<Term> {
        Some(Term::Component(vector, self.module.integer(axis)?.try_into().ok()?))
    }

    fn is_input(&self, pointer: Value) -> bool {
        pointer.as_global().is_some_and(|id| self.module.globals[id].space == AddressSpace::Input)
    }

    /// Whether `pointer` is a whole local or private variable that holds a scalar.
    #[inline]
    fn is_followed(&self, pointer: Value) -> bool {
        match (pointer.as_inst(), pointer.as_global()) {
            (Some(inst), _) => {
                matches!(self.function.op(inst), Op::Var)
                    && self.function.ty(inst).pointee().is_scalar()
            }
            (_, Some(id)) => {
                let global = &self.module.globals[id];
                global.space == AddressSpace::Private && global.ty.is_scalar()
            }
            _ => false,
        }
    }

    /// The control instruction where paths meet to give `term`, and the terminator of each.
    fn jumps_to(&self, term: Term) -> Option<(InstId, Slot, SmallVec<[InstId; 2]>)> {
        let function = self.function;
        match term {
            Term::After(inst, slot) => {
                let Op::If(control) = function.op(inst) else { return None };
                let ends = function.blocks(control).map(|arm| function.terminator(arm));
                Some((inst, slot, ends.filter(|&end| function.op(end) == Op::ExitIf).collect()))
            }
            Term::Continued(control, slot) => {
                let order = |control| self.order(function.control_inst(control));
                let index = self.loops.partition_point(|it| order(it.control) < order(control));
                let continues = &self.loops[index].continues;
                (continues.len() <= MAX_PATHS)
                    .then(|| (function.control_inst(control), slot, continues.clone()))
            }
            _ => None,
        }
    }

    fn passed_copy(&self, terminator: InstId, slot: Slot) -> Term {
        match slot {
            Slot::Variable(variable) => {
                self.contents(variable, terminator).expect("the walk has seen the terminator")
            }
            Slot::Argument(position) => {
                let conditions = usize::from(self.function.op(terminator) == Op::BreakIf);
                Term::Value(self.function.operands(terminator)[conditions + position as usize])
            }
        }
    }

    /// What `variable` holds just ahead of `inst`, if that stands within the body.
    fn contents(&self, variable: Value, mut inst: InstId) -> Option<Term> {
        if self.order(inst) == 0 {
            return None;
        }
        let (function, slot) = (self.function, Slot::Variable(variable));
        let named = self.writes_to(Some(variable));
        let unnamed = if variable.as_global().is_some() { self.writes_to(None) } else { &[] };
        let last_within = |first: BlockId, end: InstId| {
            let (start, end) = (self.order(function.first(first)?), self.order(end));
            let last = match (last_before(named, end), last_before(unnamed, end)) {
                (Some(named), Some(unnamed)) if named.order > unnamed.order => Some(named),
                (named, unnamed) => unnamed.or(named),
            };
            last.filter(|write| write.order >= start)
        };
        loop {
            let block = function.block_of(inst)?;
            if let Some(write) = last_within(block, inst) {
                let mut around = std::iter::once(write.inst).chain(function.ancestors(write.inst));
                let writer = around.find(|&it| function.block_of(it) == Some(block))?;
                return Some(match (function.op(writer), function.operands(writer)) {
                    (Op::Var, &[value]) => Term::Value(value),
                    (Op::Store, &[pointer, value]) if pointer == variable => Term::Value(value),
                    _ => Term::After(writer, slot),
                });
            }
            let Some(owner) = function.owner(block) else { return Some(Term::Initial(variable)) };
            inst = match function.op(owner) {
                Op::Loop(control) if block != function.loop_blocks(control).initializer => {
                    let blocks = function.loop_blocks(control);
                    if block == blocks.continuing && last_within(blocks.body, inst).is_some() {
                        return Some(Term::Continued(control, slot));
                    }
                    if last_within(blocks.body, function.terminator(blocks.continuing)).is_some() {
                        return Some(Term::Carried(control, slot));
                    }
                    function.terminator(blocks.initializer)
                }
                _ => owner,
            };
        }
    }

    /// In reading order.
    fn writes_to(&self, variable: Option<Value>) -> &[Write] {
        let later = &self.writes[self.writes.partition_point(|it| it.variable < variable)..];
        &later[..later.partition_point(|it| it.variable == variable)]
    }
}

/// The last of `writes` that is ahead of `end` in reading order.
#[inline]
fn last_before(writes: &[Write], end: u32) -> Option<&Write> {
    writes[..writes.partition_point(|write| write.order < end)].last()
}

/// The walk. `within` is the position of the innermost loop in `loops`.
impl Flow<'_> {
    fn visit_block(&mut self, block: BlockId, mut known: Option<BranchId>, within: Option<usize>) {
        let function = self.function;
        for inst in function.insts(block) {
            self.visited += 1;
            self.spots[inst.index()] = Spot { order: self.visited, known };
            match (function.op(inst), within) {
                (Op::Var, _) => self.note_write(inst, inst.into()),
                (Op::Store, _) => self.note_write(inst, function.operands(inst)[0]),
                (Op::Call(_) | Op::Native(_), _) => {
                    function.operands(inst).iter().for_each(|&it| self.note_write(inst, it));
                    self.writes.push(Write { variable: None, order: self.visited, inst });
                }
                (Op::If(control), _) => known = self.visit_if(inst, control, within),
                (Op::Switch(control), _) => {
                    function.blocks(control).for_each(|case| self.visit_block(case, known, within));
                    self.note_params(function.results(control), |slot| Term::After(inst, slot));
                }
                (Op::Loop(control), _) => self.visit_loop(inst, control),
                (Op::Continue, Some(index)) => self.loops[index].continues.push(inst),
                (Op::ExitLoop | Op::BreakIf, Some(index)) => {
                    self.loops[index].exit_count += 1;
                    self.loops[index].last_exit = Some(inst);
                }
                (Op::Return | Op::Unreachable, _) => self.returns += 1,
                _ => {}
            }
        }
    }

    /// Gives what is known after the `If`.
    fn visit_if(
        &mut self,
        inst: InstId,
        control: ControlId,
        within: Option<usize>,
    ) -> Option<BranchId> {
        let (function, known) = (self.function, self.known_at(inst));
        let (condition, arms) = (function.operands(inst)[0], function.if_blocks(control));
        for (arm, holds) in arms.into_iter().zip([true, false]) {
            let is_empty = function.first(arm).is_some_and(|it| function.op(it) == Op::ExitIf);
            let inside = if is_empty { known } else { self.add_branch(condition, holds, known) };
            self.visit_block(arm, inside, within);
        }
        self.note_params(function.results(control), |slot| Term::After(inst, slot));
        match arms.map(|arm| function.op(function.terminator(arm)) == Op::ExitIf) {
            [true, true] | [false, false] => known,
            [holds, _] => self.add_branch(condition, holds, known),
        }
    }

    fn visit_loop(&mut self, inst: InstId, control: ControlId) {
        let (function, known, returns) = (self.function, self.known_at(inst), self.returns);
        let (blocks, index) = (function.loop_blocks(control), self.loops.len());
        let continues = SmallVec::new();
        self.loops.push(Loop {
            control,
            continues,
            exit_count: 0,
            last_exit: None,
            going_round: None,
        });
        self.note_params(function.block_params(blocks.body), |it| Term::Carried(control, it));
        self.note_params(function.block_params(blocks.continuing), |it| {
            Term::Continued(control, it)
        });
        self.note_params(function.results(control), |it| Term::After(inst, it));

        self.visit_block(blocks.initializer, known, Some(index));
        self.visit_block(blocks.body, known, Some(index));
        let continuing = self.known_at_all(&self.loops[index].continues);
        self.visit_block(blocks.continuing, continuing, Some(index));

        let back_edge = function.terminator(blocks.continuing);
        let known = self.known_at(back_edge);
        self.loops[index].going_round = match function.op(back_edge) {
            Op::BreakIf => self.add_branch(function.operands(back_edge)[0], false, known),
            _ => known,
        };
        self.loops[index].exit_count += self.returns - returns;
    }

    /// A branch covers one stretch of the code, so what holds at the first and the last of `insts`
    /// holds at all of them.
    fn known_at_all(&self, insts: &[InstId]) -> Option<BranchId> {
        let (mut first, mut last) =
            (self.known_at(*insts.first()?)?, self.known_at(*insts.last()?)?);
        while first != last {
            let later = if first > last { &mut first } else { &mut last };
            *later = self.branch(*later).parent?;
        }
        Some(first)
    }

    fn add_branch(
        &mut self,
        condition: Value,
        holds: bool,
        parent: Option<BranchId>,
    ) -> Option<BranchId> {
        self.branches.push(Branch { condition, holds, parent, facts: OnceCell::new() });
        Some(BranchId::new(self.branches.len() - 1))
    }

    #[inline]
    fn note_write(&mut self, inst: InstId, pointer: Value) {
        let (root, order) = (self.function.root(pointer), self.visited);
        let is_private_param = |it| {
            self.function.op(it) == Op::Param
                && self.function.ty(it).space() == Some(AddressSpace::Private)
        };
        if self.is_followed(root) {
            self.writes.push(Write { variable: Some(root), order, inst });
        } else if root.as_inst().is_some_and(is_private_param) {
            self.writes.push(Write { variable: None, order, inst });
        }
    }

    fn note_params(&mut self, params: &[Value], term: impl Fn(Slot) -> Term) {
        for (position, &param) in (0..).zip(params) {
            self.params.insert(param, term(Slot::Argument(position)));
        }
    }
}
