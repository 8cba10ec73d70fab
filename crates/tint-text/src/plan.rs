//! Which values are written where they are used, and which get a statement of their own.
//!
//! One backward sweep sees every use of a value before its definition. A value moves to its only
//! use, in the same block, if it crosses nothing that it must stay in order with.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::{SmallVec, smallvec};
use tint_ir::{
    AddressSpace, BlockId, Builtin, Contents, ControlId, Effects, EntityRef, FuncId, Function,
    InstId, Module, Number, Op, TypeId, Value,
};

use crate::{Choices, Grammar};

/// Deeper expressions are split, for the reader's sake and the driver's.
const MAX_DEPTH: u8 = 24;

/// Stands for the operations that only compute a value, which are all planned alike.
const ANY_ARITHMETIC: Op = Op::Construct;

/// How an instruction appears in the output.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Form {
    /// Not at all: nothing needs it.
    #[default]
    Omitted,
    /// Inside the expression that uses it.
    Inline,
    /// As an expression statement.
    Expression,
    /// As the declaration of a variable.
    Declaration,
    /// As control flow or `discard`, which no `for` header can hold.
    Statement,
}

impl Form {
    #[inline]
    pub fn has_own_line(self) -> bool {
        !matches!(self, Form::Omitted | Form::Inline)
    }
}

/// What the plan knows about one instruction.
#[derive(Clone, Copy, Default)]
pub(crate) struct Entry {
    pub form: Form,
    uses: Uses,
    /// Whether it is defined in a loop's body and used in the continuing block.
    pub reaches_continuing: bool,
    /// For a `Loop`, whether a `Continue` stands anywhere but at the end of its body.
    pub continues_early: bool,
    /// For a `Loop` or `Switch`, whether control can come out after it.
    pub has_break: bool,
    /// For a `Loop`, whether a `Return` stands in it.
    pub has_return: bool,
    /// For a `Var`, whether only the loop that follows uses it, and does so in its continuing block.
    pub is_counter: bool,
    /// Where its only use is evaluated.
    site: Site,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Uses {
    #[default]
    None,
    One,
    /// Several, or one that the value must not move to.
    Pinned,
}

/// What feeds a result of control flow.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Source {
    #[default]
    Unknown,
    /// Every exit of the loop passes this parameter of its body.
    Always(Value),
    Several,
    /// An `If` that is written as `&&`, `||` or `?:`.
    Choice(ControlId),
}

/// An `If` with one result, as the operator that it amounts to.
pub(crate) enum Choice {
    And([Value; 2]),
    Or([Value; 2]),
    Conditional([Value; 3]),
}

impl Choice {
    pub fn of(module: &Module, function: &Function, control: ControlId) -> Choice {
        let condition = function.operands(function.control_inst(control))[0];
        let [then, otherwise] =
            function.if_blocks(control).map(|arm| function.operands(function.terminator(arm))[0]);
        let is =
            |value, truth| value == condition || module.number(value) == Some(Number::Bool(truth));
        if is(otherwise, false) {
            Choice::And([condition, then])
        } else if is(then, true) {
            Choice::Or([condition, otherwise])
        } else {
            Choice::Conditional([condition, then, otherwise])
        }
    }
}

/// The point at which an expression is evaluated.
#[derive(Clone, Copy, Default)]
struct Site {
    block: Option<BlockId>,
    clock: Clock,
    depth: u8,
    /// Whether the expression may be skipped, as the right side of `&&` may.
    is_lazy: bool,
    /// Whether it is an operand of precise arithmetic.
    is_precise: bool,
}

/// How many instructions the sweep has passed that write, and that read or write.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Clock {
    writes: u32,
    accesses: u32,
}

/// What a block amounts to.
#[derive(Clone, Copy, Default)]
struct Summary {
    effects: Effects,
    has_statements: bool,
}

/// The plan of one function at a time, and the effects of those planned so far.
pub(crate) struct Plan {
    grammar: Grammar,
    entries: Vec<Entry>,
    sources: Sources,
    function_effects: SmallVec<[Effects; 16]>,
}

type Sources = FxHashMap<InstId, Source>;

impl Plan {
    /// A plan for so many `functions`, of which the largest has `insts` instructions.
    pub fn new(grammar: Grammar, functions: usize, insts: usize) -> Plan {
        let function_effects = smallvec![Effects::empty(); functions];
        let entries = Vec::with_capacity(insts);
        Plan { grammar, entries, sources: Sources::default(), function_effects }
    }

    /// What feeds `inst`, if it is a result of control flow.
    pub fn source(&self, inst: InstId) -> Source {
        self.sources.get(&inst).copied().unwrap_or_default()
    }

    /// Plans a function whose callees have all been planned.
    pub fn make(&mut self, module: &Module, id: FuncId) {
        let function = &module.functions[id];
        self.entries.clear();
        self.entries.resize(function.inst_count(), Entry::default());
        self.sources = Sources::default();
        let mut sweep = Sweep {
            grammar: self.grammar,
            module,
            function,
            entries: &mut self.entries,
            sources: &mut self.sources,
            function_effects: &self.function_effects,
            clock: Clock::default(),
            returns: 0,
            has_precise: self.grammar.has_precise
                && function.contents().contains(Contents::PRECISE),
            // Nothing calls an entry point, so nothing need be found out.
            visible: if module.entry_points.first().is_some_and(|entry| entry.function == id) {
                Effects::all()
            } else {
                Effects::empty()
            },
        };
        sweep.block(function.body(), 0);
        self.function_effects[id.index()] = sweep.visible;
    }
}

impl std::ops::Index<InstId> for Plan {
    type Output = Entry;

    #[inline]
    fn index(&self, inst: InstId) -> &Entry {
        &self.entries[inst.index()]
    }
}

struct Sweep<'a> {
    grammar: Grammar,
    module: &'a Module,
    function: &'a Function,
    entries: &'a mut [Entry],
    sources: &'a mut Sources,
    function_effects: &'a [Effects],
    clock: Clock,
    /// How many `Return`s the sweep has passed.
    returns: u32,
    /// Whether precise arithmetic must end in a variable, which can be declared so.
    has_precise: bool,
    /// The effects that a caller can notice.
    visible: Effects,
}

// Control flow stays out of line, which leaves the registers to the loop over instructions.
impl Sweep<'_> {
    fn block(&mut self, block: BlockId, depth: u8) -> Summary {
        let function = self.function;
        let terminator = function.terminator(block);
        let mut summary = self.terminator(terminator, block, depth);
        let mut cursor = function.previous(terminator);
        while let Some(inst) = cursor {
            let inner = match function.op(inst) {
                Op::If(control) => self.if_(inst, control, block),
                Op::Switch(control) => self.switch(inst, control, block),
                Op::Loop(control) => self.loop_(inst, control),
                // Each of the commonest kinds gets a copy of the rules that is made for it.
                Op::Load => self.instruction(function, inst, Op::Load, block),
                Op::Store => self.instruction(function, inst, Op::Store, block),
                Op::Access => self.instruction(function, inst, Op::Access, block),
                Op::Swizzle(_) | Op::Construct | Op::Convert | Op::Unary(_) | Op::Binary(_) => {
                    self.instruction(function, inst, ANY_ARITHMETIC, block)
                }
                op => self.rare_instruction(inst, op, block),
            };
            summary.effects |= inner.effects;
            summary.has_statements |= inner.has_statements;
            cursor = function.previous(inst);
        }
        summary
    }

    #[inline(never)]
    fn rare_instruction(&mut self, inst: InstId, op: Op, block: BlockId) -> Summary {
        self.instruction(self.function, inst, op, block)
    }

    #[inline(always)]
    fn instruction(
        &mut self,
        function: &Function,
        inst: InstId,
        op: Op,
        block: BlockId,
    ) -> Summary {
        let operands = function.operands(inst);
        let (effects, is_place) = self.classify(function, inst, op, operands);
        let entry = &mut self.entries[inst.index()];
        let is_named = !is_place && function.name_of(inst).is_some();
        let must_run = effects.contains(Effects::WRITES) || matches!(op, Op::Call(_));
        if entry.uses == Uses::None && !must_run && !is_named {
            return Summary::default();
        }

        let is_precise = self.has_precise && function.is_precise(inst);
        let moves = !is_named
            && (!is_precise || entry.site.is_precise)
            && !matches!(op, Op::Var | Op::Let | Op::Opaque | Op::Insert)
            && entry.may_move(block, effects, self.clock);
        let form = match entry.uses {
            _ if moves || is_place => Form::Inline,
            _ if matches!(op, Op::Discard | Op::Builtin(Builtin::TerminateInvocation)) => {
                Form::Statement
            }
            Uses::None if !is_named || function.ty(inst) == TypeId::VOID => Form::Expression,
            _ => Form::Declaration,
        };
        entry.form = form;
        let Entry { site, reaches_continuing, .. } = *entry;
        self.pass(effects);

        if is_place && !moves {
            // What it is made of must hold still between its uses.
            operands.iter().for_each(|&operand| self.pin(operand, reaches_continuing, block));
        } else {
            let site = self.operand_site(moves.then_some(site), block, effects);
            let site = Site { is_precise, ..site };
            match op {
                Op::Native(native) if (self.grammar.is_lazy)(native) => {
                    self.use_lazily(operands, site)
                }
                _ => self.use_all(operands, site),
            }
            // An `inout` argument is read in its turn, so no other argument may write.
            let is_pointer = |&it: &Value| self.module.type_of(function, it).is_pointer();
            if matches!(op, Op::Call(_)) && operands.iter().any(is_pointer) {
                self.pass(Effects::READS);
            }
        }
        Summary { effects, has_statements: form.has_own_line() }
    }

    /// The effects of `inst`, and whether it is a place, which is spelled out at each use.
    #[inline(always)]
    fn classify(
        &mut self,
        function: &Function,
        inst: InstId,
        op: Op,
        operands: &[Value],
    ) -> (Effects, bool) {
        let effects = match op {
            Op::Access => return (Effects::empty(), true),
            Op::Let => {
                return (Effects::empty(), self.module.types.is_reference(function.ty(inst)));
            }
            Op::Load => self.module.effects_of_loading(function, operands[0]),
            Op::Texture(_) | Op::Native(_) => self.module.effects(function, inst),
            Op::Call(callee) => self.function_effects[callee.index()],
            _ => op.effects(),
        };
        if matches!(op, Op::Load) && effects.is_empty() {
            let space = self.module.type_of(function, operands[0]).space();
            // Naming an input again is as good as naming a copy of it.
            let is_input = space == Some(AddressSpace::Input)
                && operands[0].as_global().is_some()
                && function.name_of(inst).is_none();
            return (effects, is_input || space == Some(AddressSpace::Handle));
        }
        let is_own =
            |pointer| matches!(function.definition(function.root(pointer)), Some((Op::Var, _)));
        let accesses_own = || matches!(op, Op::Load | Op::Store) && is_own(operands[0]);
        if !(self.visible.contains(effects) || accesses_own()) {
            self.visible |= effects;
        }
        (effects, false)
    }

    #[inline(never)]
    fn terminator(&mut self, inst: InstId, block: BlockId, depth: u8) -> Summary {
        let (function, op) = (self.function, self.function.op(inst));
        let operands = function.operands(inst);
        // Nothing that depends on memory or on other invocations may move past a jump.
        let effects = if op == Op::ExitIf { Effects::empty() } else { Effects::WRITES };
        self.pass(effects);
        let site = Site { block: Some(block), clock: self.clock, depth, ..Site::default() };
        match op {
            Op::BreakIf => self.use_lazily(operands, site),
            _ => self.use_all(operands, site),
        }

        match op {
            Op::Continue => {
                let control = function.target(inst).expect("`Continue` stands in a loop");
                let is_early = function.loop_blocks(control).body != block;
                self.entries[function.control_inst(control).index()].continues_early |= is_early;
            }
            Op::Return => self.returns += 1,
            Op::ExitSwitch => {
                let control = function.target(inst).expect("it stands in a switch");
                self.entries[function.control_inst(control).index()].has_break = true;
            }
            Op::ExitLoop | Op::BreakIf => {
                let control = function.target(inst).expect("it stands in a loop");
                self.entries[function.control_inst(control).index()].has_break = true;
                let results = function.results(control);
                for (&result, &value) in results.iter().rev().zip(operands.iter().rev()) {
                    let source = self.source_of(result);
                    let agrees = [Source::Unknown, Source::Always(value)].contains(source);
                    *source = if agrees { Source::Always(value) } else { Source::Several };
                }
            }
            _ => {}
        }
        Summary { effects, has_statements: op != Op::ExitIf }
    }

    #[inline(never)]
    fn if_(&mut self, inst: InstId, control: ControlId, block: BlockId) -> Summary {
        let function = self.function;
        let result = match function.results(control) {
            [result] => result.as_inst().filter(|&result| function.ty(result).is_numeric()),
            _ => None,
        };
        let entry = result.map_or_else(Entry::default, |result| self.entries[result.index()]);
        let clock = self.clock;
        let arms = function.if_blocks(control).map(|arm| self.block(arm, entry.site.depth + 1));
        let effects = arms[0].effects | arms[1].effects;

        let is_expression = arms.iter().all(|arm| !arm.has_statements);
        let choice = result.filter(|_| is_expression && self.has_operator_for(control));
        let moves = choice.is_some_and(|result| function.name_of(result).is_none())
            && entry.may_move(block, effects, clock);
        let form = match choice {
            Some(result) => {
                let form = if moves { Form::Inline } else { Form::Declaration };
                self.entries[result.index()].form = form;
                self.sources.insert(result, Source::Choice(control));
                form
            }
            None => Form::Statement,
        };
        self.entries[inst.index()].form = form;
        let site = self.operand_site(moves.then_some(entry.site), block, effects);
        self.use_at(function.operands(inst)[0], site);
        Summary { effects, has_statements: !moves }
    }

    /// Whether an operator can stand for an `If` whose blocks only compute its result.
    fn has_operator_for(&self, control: ControlId) -> bool {
        let function = self.function;
        match self.grammar.choices {
            Choices::Lazy => true,
            Choices::OnlyLogical => {
                !matches!(Choice::of(self.module, function, control), Choice::Conditional(_))
            }
            Choices::MaybeEager => {
                let mut insts = function.blocks(control).flat_map(|arm| function.walk_block(arm));
                insts.all(|inst| self.is_harmless(inst))
            }
        }
    }

    /// Whether `inst` is cheap and safe even where the condition that guards it does not hold.
    fn is_harmless(&self, inst: InstId) -> bool {
        let operands = self.function.operands(inst);
        let has_fixed_indices =
            |operands: &[Value]| operands[1..].iter().all(|index| index.as_const().is_some());
        match self.function.op(inst) {
            Op::If(_) | Op::ExitIf => true,
            Op::Access | Op::Extract => has_fixed_indices(operands),
            Op::Load => {
                self.module.type_of(self.function, operands[0]).space()
                    != Some(AddressSpace::Storage)
            }
            Op::Texture(_) | Op::Native(_) => false,
            op => op.effects().is_empty(),
        }
    }

    #[inline(never)]
    fn switch(&mut self, inst: InstId, control: ControlId, block: BlockId) -> Summary {
        let effects =
            self.function.blocks(control).map(|case| self.block(case, 0).effects).collect();
        self.use_at(self.function.operands(inst)[0], self.operand_site(None, block, effects));
        self.entries[inst.index()].form = Form::Statement;
        Summary { effects, has_statements: true }
    }

    #[inline(never)]
    fn loop_(&mut self, inst: InstId, control: ControlId) -> Summary {
        let blocks = self.function.loop_blocks(control);
        let returns = self.returns;
        let ahead = self.variable_ahead(inst, blocks.initializer);
        self.block(blocks.continuing, 0);
        if let Some(entry) = ahead.map(|variable| &mut self.entries[variable.index()]) {
            entry.is_counter = entry.uses != Uses::None;
        }
        for value in defined_values(self.function, blocks.body) {
            let entry = &mut self.entries[value.index()];
            entry.reaches_continuing = entry.uses != Uses::None;
        }
        self.block(blocks.body, 0);
        self.block(blocks.initializer, 0);
        self.keep_parameter_sources(control, blocks.body);
        self.entries[inst.index()].has_return = self.returns != returns;
        self.entries[inst.index()].form = Form::Statement;
        Summary { effects: Effects::all(), has_statements: true }
    }

    /// The variable that could stand in for the empty `initializer` of the loop `inst`: it is
    /// declared just ahead of the loop, and nothing after the loop uses it.
    fn variable_ahead(&self, inst: InstId, initializer: BlockId) -> Option<InstId> {
        let (function, entry) = (self.function, self.function.terminator(initializer));
        let is_empty = function.previous(entry).is_none() && function.operands(entry).is_empty();
        function.previous(inst).filter(|&ahead| {
            is_empty
                && function.op(ahead) == Op::Var
                && self.entries[ahead.index()].uses == Uses::None
        })
    }

    /// Only a parameter of the loop's own `body` can share its variable with a result.
    fn keep_parameter_sources(&mut self, control: ControlId, body: BlockId) {
        let params: FxHashSet<&Value> = self.function.block_params(body).iter().collect();
        for &result in self.function.results(control) {
            let source = self.source_of(result);
            if matches!(*source, Source::Always(value) if !params.contains(&value)) {
                *source = Source::Several;
            }
        }
    }

    fn source_of(&mut self, result: Value) -> &mut Source {
        self.sources.entry(result.as_inst().expect("results are instructions")).or_default()
    }

    /// Where the operands of the instruction just passed are evaluated, given where it moves.
    #[inline(always)]
    fn operand_site(&self, moved_to: Option<Site>, block: BlockId, effects: Effects) -> Site {
        let here = Site { block: Some(block), clock: self.clock, ..Site::default() };
        let Some(site) = moved_to else { return here };
        // Operands are evaluated before their instruction, so its own write is not in their way.
        let clock = if effects.contains(Effects::WRITES) { self.clock } else { site.clock };
        Site { clock, depth: site.depth + 1, is_precise: false, ..site }
    }

    #[inline(always)]
    fn pass(&mut self, effects: Effects) {
        self.clock.writes += u32::from(effects.contains(Effects::WRITES));
        self.clock.accesses += u32::from(!effects.is_empty());
    }

    #[inline(always)]
    fn use_all(&mut self, operands: &[Value], site: Site) {
        operands.iter().for_each(|&operand| self.use_at(operand, site));
    }

    /// Notes the uses of `operands`, of which only the first is sure to be evaluated.
    #[inline(never)]
    fn use_lazily(&mut self, operands: &[Value], site: Site) {
        self.use_at(operands[0], site);
        self.use_all(&operands[1..], Site { is_lazy: true, ..site });
    }

    #[inline]
    fn use_at(&mut self, value: Value, site: Site) {
        if let Some(entry) = self.entries.get_mut(value.inst_index()) {
            match entry.uses {
                Uses::None if site.depth < MAX_DEPTH => {
                    (entry.uses, entry.site) = (Uses::One, site)
                }
                _ => entry.uses = Uses::Pinned,
            }
        }
    }

    fn pin(&mut self, value: Value, reaches_continuing: bool, block: BlockId) {
        if let Some(inst) = value.as_inst() {
            let entry = &mut self.entries[inst.index()];
            entry.uses = Uses::Pinned;
            // A result of control flow stands in no block; the loop looks only at its own values.
            let is_sibling = self.function.block_of(inst).is_none_or(|it| it == block);
            entry.reaches_continuing |= reaches_continuing && is_sibling;
        }
    }
}

impl Entry {
    pub fn is_used_once(&self) -> bool {
        self.uses == Uses::One
    }

    /// Whether an instruction with `effects`, in `block` at `clock`, can be evaluated at its use.
    #[inline(always)]
    fn may_move(&self, block: BlockId, effects: Effects, clock: Clock) -> bool {
        let site = self.site;
        let keeps_order = if effects.contains(Effects::WRITES) {
            site.clock == clock
        } else {
            effects.is_empty() || site.clock.writes == clock.writes
        };
        let may_be_skipped = !effects.intersects(Effects::WRITES | Effects::CONVERGENT);
        self.uses == Uses::One
            && site.block == Some(block)
            && keeps_order
            && (may_be_skipped || !site.is_lazy)
    }
}

/// The values that `block` itself defines: its instructions, and the results of its control flow.
pub(crate) fn defined_values(function: &Function, block: BlockId) -> impl Iterator<Item = InstId> {
    function.insts(block).flat_map(|inst| {
        let results = function.op(inst).control().map(|control| function.results(control));
        let own = results.is_none().then_some(inst);
        results.unwrap_or_default().iter().filter_map(|result| result.as_inst()).chain(own)
    })
}
