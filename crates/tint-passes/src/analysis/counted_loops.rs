//! Finds the loops that step a counter towards a bound on every trip.

use smallvec::SmallVec;
use tint_ir::{
    AddressSpace, BinaryOp, BlockId, Builtin, ControlId, Function, InstId, LoopBlocks, Module,
    Number, Op, TypeId, UnaryOp, Value,
};

/// How far ahead of a loop its counter's first value is looked for.
const MAX_START_DISTANCE: usize = 12;

/// A loop that goes on only while `counter comparison bound`, and takes `step` on each trip.
#[derive(Debug)]
pub(crate) struct CountedLoop {
    pub control: ControlId,
    pub comparison: BinaryOp,
    pub bound: Value,
    pub step: Step,
    pub start: Option<Value>,
    /// Values that hold the counter, and index nothing until it has passed the test.
    pub tested: SmallVec<[Value; 8]>,
}

/// What one trip does to a counter.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Step {
    Add(i64),
    /// Multiplies it by this, which is at least two.
    Grow(i64),
    /// Divides it by two or more.
    Shrink,
}

/// An `If` that every trip reaches, with an arm that leaves the loop.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ExitTest {
    pub inst: InstId,
    pub stay: BlockId,
    pub leave: BlockId,
    /// What is known if the loop goes on: a condition, and whether it holds.
    fact: (Value, bool),
}

/// The counted loops of `function`, outer ones first.
pub(crate) fn find(module: &Module, function: &Function) -> Vec<CountedLoop> {
    let mut finder = Finder { module, function, open: Vec::new(), found: Vec::new() };
    let is_loop = |inst| matches!(function.op(inst), Op::Loop(_));
    for inst in function.all_insts() {
        if let Op::Loop(control) = function.op(inst)
            && function.is_in_body(inst)
            && !function.ancestors(inst).any(is_loop)
        {
            finder.loop_(control);
        }
    }
    finder.found.reverse();
    finder.found
}

/// The test at the top of a loop's body. Of `a && b`, it knows `a`.
pub(crate) fn exit_test(module: &Module, function: &Function, body: BlockId) -> Option<ExitTest> {
    let mut conjunction = None;
    for inst in function.insts(body).filter(|&inst| function.op(inst).control().is_some()) {
        let Op::If(control) = function.op(inst) else { return None };
        let [then, otherwise] = function.if_blocks(control);
        let condition = function.operands(inst)[0];
        let end = |arm| function.op(function.terminator(arm));
        let leaves = |arm| matches!(end(arm), Op::ExitLoop | Op::Return);
        if leaves(otherwise) {
            let left = conjunction.filter(|&(result, _)| result == condition).map(|(_, left)| left);
            let fact = (left.unwrap_or(condition), true);
            return Some(ExitTest { inst, stay: then, leave: otherwise, fact });
        } else if leaves(then) {
            return Some(ExitTest { inst, stay: otherwise, leave: then, fact: (condition, false) });
        }
        let (&[result], &[skipped]) =
            (function.results(control), function.operands(function.terminator(otherwise)))
        else {
            return None;
        };
        let is_false = skipped == condition || module.number(skipped) == Some(Number::Bool(false));
        let is_straight = |arm| function.insts(arm).all(|it| function.op(it).control().is_none());
        if !is_false
            || ![then, otherwise].iter().all(|&arm| end(arm) == Op::ExitIf && is_straight(arm))
        {
            return None;
        }
        let outer = conjunction.filter(|&(earlier, _)| earlier == condition);
        conjunction = Some((result, outer.map_or(condition, |(_, left)| left)));
    }
    None
}

struct Finder<'a> {
    module: &'a Module,
    function: &'a Function,
    /// The loops around the walk that count in a variable.
    open: Vec<Variable>,
    found: Vec<CountedLoop>,
}

/// What one loop does with the variable that it tests.
struct Variable {
    pointer: Value,
    blocks: LoopBlocks,
    /// Its loads ahead of the first write.
    loads: SmallVec<[Value; 8]>,
    /// Its loads after that.
    later_loads: SmallVec<[Value; 2]>,
    writes: u32,
    /// The value of a store that every trip makes.
    stored: Option<Value>,
    has_continued: bool,
}

impl Finder<'_> {
    fn block(&mut self, block: BlockId) {
        let function = self.function;
        for inst in function.insts(block) {
            match function.op(inst) {
                Op::Loop(control) => self.loop_(control),
                Op::If(control) | Op::Switch(control) => {
                    function.blocks(control).for_each(|inner| self.block(inner));
                }
                op @ (Op::Load | Op::Store | Op::Call(_) | Op::Native(_) | Op::Continue) => {
                    self.open.iter_mut().for_each(|it| it.observe(function, inst, op, block));
                }
                _ => {}
            }
        }
    }

    fn loop_(&mut self, control: ControlId) {
        let function = self.function;
        let blocks = function.loop_blocks(control);
        self.block(blocks.initializer);
        let test = exit_test(self.module, function, blocks.body);
        let back_edge = function.terminator(blocks.continuing);
        let break_if = || {
            (function.op(back_edge) == Op::BreakIf)
                .then(|| (function.operands(back_edge)[0], false))
        };
        let compared =
            test.map(|test| test.fact).or_else(break_if).and_then(|it| self.comparison(it));
        let pointer = compared.and_then(|(counter, ..)| self.variable_behind(counter));

        if let Some(pointer) = pointer {
            let (loads, later_loads) = Default::default();
            self.open.push(Variable {
                pointer,
                blocks,
                loads,
                later_loads,
                writes: 0,
                stored: None,
                has_continued: false,
            });
        }
        self.block(blocks.body);
        self.block(blocks.continuing);
        let variable = pointer.and_then(|_| self.open.pop());

        let Some((counter, comparison, bound)) = compared else { return };
        let counting = match variable {
            Some(variable) => self.in_variable(control, counter, variable),
            None => self.in_parameter(blocks, counter),
        };
        if let Some((step, start, mut tested)) = counting {
            if !test.is_some_and(|test| {
                tested.contains(&counter) && self.indexes_nothing(test, blocks.body)
            }) {
                tested.clear();
            }
            self.found.push(CountedLoop { control, comparison, bound, step, start, tested });
        }
    }

    /// A fact about integers as `counter comparison bound`.
    fn comparison(&self, (condition, holds): (Value, bool)) -> Option<(Value, BinaryOp, Value)> {
        use BinaryOp::{Greater, GreaterEqual, Less, LessEqual};
        let (condition, holds) = match self.function.definition(self.unnamed(condition))? {
            (Op::Unary(UnaryOp::Not), &[operand]) => (operand, !holds),
            // What the optimiser makes of `a && b`.
            (Op::Binary(BinaryOp::And), &[left, _]) if holds => (left, true),
            (Op::Builtin(Builtin::Select), &[skipped, _, left])
                if holds && self.module.number(skipped) == Some(Number::Bool(false)) =>
            {
                (left, true)
            }
            _ => (condition, holds),
        };
        let (Op::Binary(op), &[left, right]) = self.function.definition(self.unnamed(condition))?
        else {
            return None;
        };
        let (op, mirrored) = match (op, holds) {
            (Less, true) | (GreaterEqual, false) => (Less, Greater),
            (LessEqual, true) | (Greater, false) => (LessEqual, GreaterEqual),
            (Greater, true) | (LessEqual, false) => (Greater, Less),
            (GreaterEqual, true) | (Less, false) => (GreaterEqual, LessEqual),
            _ => return None,
        };
        let (left, right) = (self.unnamed(left), self.unnamed(right));
        let compared =
            if left.as_const().is_some() { (right, mirrored, left) } else { (left, op, right) };
        matches!(self.module.type_of(self.function, left), TypeId::I32 | TypeId::U32)
            .then_some(compared)
    }

    fn unnamed(&self, value: Value) -> Value {
        match self.function.definition(value) {
            Some((Op::Let, &[named])) => named,
            _ => value,
        }
    }

    /// The local or private variable that `value` is loaded from.
    fn variable_behind(&self, value: Value) -> Option<Value> {
        let (Op::Load, &[pointer]) = self.function.definition(value)? else { return None };
        let is_private = |id| self.module.globals[id].space == AddressSpace::Private;
        let is_local = matches!(self.function.definition(pointer), Some((Op::Var, _)));
        (is_local || pointer.as_global().is_some_and(is_private)).then_some(pointer)
    }

    fn in_variable(
        &self,
        control: ControlId,
        counter: Value,
        variable: Variable,
    ) -> Option<Counting> {
        let step = self.step(variable.stored?, |value| variable.loads.contains(&value))?;
        let is_read_in_loop =
            variable.loads.contains(&counter) || variable.later_loads.contains(&counter);
        let start = self.start(control, variable.pointer);
        (variable.writes == 1 && is_read_in_loop).then_some((step, start, variable.loads))
    }

    fn in_parameter(&self, blocks: LoopBlocks, counter: Value) -> Option<Counting> {
        let function = self.function;
        let back_edge = function.terminator(blocks.continuing);
        let next =
            &function.operands(back_edge)[usize::from(function.op(back_edge) == Op::BreakIf)..];
        let mut params = function.block_params(blocks.body).iter().zip(next).enumerate();
        let (index, (&param, &next)) =
            params.find(|(_, (old, new))| **old == counter || **new == counter)?;
        let start = function.operands(function.terminator(blocks.initializer))[index];
        Some((
            self.step(next, |value| value == param)?,
            Some(start),
            SmallVec::from_slice(&[param]),
        ))
    }

    /// How `next` is made from the counter.
    fn step(&self, next: Value, is_counter: impl Fn(Value) -> bool) -> Option<Step> {
        let (Op::Binary(op), &[left, right]) = self.function.definition(self.unnamed(next))? else {
            return None;
        };
        let (left, right) = (self.unnamed(left), self.unnamed(right));
        let amount = match op {
            _ if is_counter(left) => self.module.integer(right)?,
            BinaryOp::Add | BinaryOp::Multiply if is_counter(right) => self.module.integer(left)?,
            _ => return None,
        };
        match (op, amount) {
            (BinaryOp::Add, _) => Some(Step::Add(amount)),
            (BinaryOp::Subtract, _) => Some(Step::Add(-amount)),
            (BinaryOp::Multiply, 2..) => Some(Step::Grow(amount)),
            (BinaryOp::ShiftLeft, 1..32) => Some(Step::Grow(1 << amount)),
            (BinaryOp::Divide, 2..) | (BinaryOp::ShiftRight, 1..32) => Some(Step::Shrink),
            _ => None,
        }
    }

    /// What `pointer` holds on entering the loop, if that is written just before.
    fn start(&self, control: ControlId, pointer: Value) -> Option<Value> {
        let function = self.function;
        let before =
            |inst| std::iter::successors(function.previous(inst), |&it| function.previous(it));
        let entry = function.terminator(function.loop_blocks(control).initializer);
        for inst in
            before(entry).chain(before(function.control_inst(control))).take(MAX_START_DISTANCE)
        {
            match (function.op(inst), function.operands(inst)) {
                (Op::Var, initial) if pointer == inst.into() => return initial.first().copied(),
                (Op::Store, &[target, value]) if function.root(target) == pointer => {
                    return Some(value);
                }
                (Op::Store, _) => {}
                (op, _) if op.effects().contains(tint_ir::Effects::WRITES) => return None,
                _ => {}
            }
        }
        None
    }

    /// Whether nothing relies on a range while the counter may have failed the test.
    fn indexes_nothing(&self, test: ExitTest, body: BlockId) -> bool {
        let function = self.function;
        let header = function.walk_block(body).take_while(|&inst| inst != test.inst);
        header.chain(function.insts(test.leave)).all(|inst| match function.op(inst) {
            Op::Access | Op::Extract => {
                function.operands(inst)[1..].iter().all(|it| it.as_const().is_some())
            }
            op => op.control().is_none() || function.block_of(inst) == Some(body),
        })
    }
}

/// The step, the first value, and the values that hold the counter ahead of the step.
type Counting = (Step, Option<Value>, SmallVec<[Value; 8]>);

impl Variable {
    fn observe(&mut self, function: &Function, inst: InstId, op: Op, block: BlockId) {
        let operands = function.operands(inst);
        let is_mine = |&pointer: &Value| function.root(pointer) == self.pointer;
        match op {
            Op::Load if operands[0] != self.pointer => {}
            Op::Load if self.writes == 0 => self.loads.push(inst.into()),
            Op::Load => self.later_loads.push(inst.into()),
            Op::Continue => self.has_continued = true,
            Op::Store if is_mine(&operands[0]) => {
                self.writes += 1;
                let is_on_every_trip = block == self.blocks.continuing
                    || (block == self.blocks.body && !self.has_continued);
                self.stored = is_on_every_trip.then_some(operands[1]);
            }
            Op::Store => {}
            _ => {
                let is_global = self.pointer.as_global().is_some();
                self.writes += u32::from(is_global || operands.iter().any(is_mine));
            }
        }
    }
}
