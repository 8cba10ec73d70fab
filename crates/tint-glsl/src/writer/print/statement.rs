//! Functions, blocks and statements other than loops.

use rustc_hash::FxHashSet;
use tint_ir::{BlockId, ControlId, EntityRef, FuncId, InstId, Op, TypeId, Value};

use super::Printer;
use super::expression::Precedence;
use super::names::Name;
use super::plan::Form;

impl Printer<'_, '_> {
    pub(super) fn function(&mut self, id: FuncId, name: Name) {
        let function = &self.module.functions[id];
        (self.function, self.span) = (function, function.span);
        self.plan.make(self.module, id);
        self.locals.clear();
        self.locals.resize(function.inst_count(), None);
        self.has_returned = false;
        let scope = self.names.enter_function();

        self.note_line();
        self.ty(function.result);
        self.out.push(' ');
        self.name(name);
        self.parenthesized(|p| {
            p.separated(insts(function.params()), |p, param| {
                if function.ty(param).is_pointer() {
                    p.out.push_str("inout ");
                }
                p.declare(param);
            });
        });
        self.open();
        self.block(function.body());
        let may_fall_off = !self.has_returned || self.ends_after_loop(function.body());
        if function.result != TypeId::VOID && may_fall_off {
            self.return_anything(function.result);
        }
        self.close();
        self.out.push('\n');
        self.names.leave(scope);
    }

    /// Whether the end of `block` is out of reach only if a loop's guard never gives up.
    fn ends_after_loop(&self, block: BlockId) -> bool {
        let function = self.function;
        let end = function.terminator(block);
        function.op(end) == Op::Unreachable
            && function.previous(end).is_some_and(|last| matches!(function.op(last), Op::Loop(_)))
    }

    /// GLSL wants a `return` even in a function that never ends.
    fn return_anything(&mut self, ty: TypeId) {
        let name = self.names.generated_local("never");
        self.line(|p| p.declarator(ty, name));
        self.line(|p| {
            p.out.push_str("return ");
            p.name(name);
        });
    }

    /// Writes ` { ... }` as a scope of its own.
    #[inline]
    pub(super) fn braced(&mut self, write: impl FnOnce(&mut Self)) {
        let scope = self.names.enter();
        self.open();
        write(self);
        self.close();
        self.names.leave(scope);
    }

    pub(super) fn block(&mut self, block: BlockId) {
        self.statements(self.function.first(block));
        self.terminator(block);
    }

    /// Writes the statements from `first` to the end of its block, less the terminator.
    pub(super) fn statements(&mut self, first: Option<InstId>) {
        let function = self.function;
        for inst in std::iter::successors(first, |&inst| function.next(inst)) {
            if self.plan[inst].form.has_own_line() {
                self.statement(inst);
            }
        }
    }

    /// The instructions of `block` that are written as statements.
    pub(super) fn lines(&self, block: BlockId) -> impl Iterator<Item = InstId> {
        self.function.insts(block).filter(|&inst| self.plan[inst].form.has_own_line())
    }

    fn statement(&mut self, inst: InstId) {
        self.span = self.function.span_of(inst);
        match (self.plan[inst].form, self.function.op(inst)) {
            (Form::Statement, Op::If(control)) => self.if_(control),
            (Form::Statement, Op::Switch(control)) => self.switch(control),
            (Form::Statement, Op::Loop(control)) => self.loop_(control),
            (_, Op::Insert) => self.insert(inst),
            (_, Op::Var) if self.is_declared(inst) && self.function.operands(inst).is_empty() => {}
            _ => self.line(|p| p.simple_statement(inst)),
        }
    }

    /// Writes a declaration or an expression, without its semicolon.
    pub(super) fn simple_statement(&mut self, inst: InstId) {
        match (self.plan[inst].form, self.function.op(inst)) {
            (Form::Expression | Form::Statement, _) => self.expression(inst, Precedence::Any),
            (_, Op::Var) if self.function.operands(inst).is_empty() => self.declare(inst),
            (_, op) => {
                let result = op.control().and_then(|it| insts(self.function.results(it)).next());
                let inst = result.unwrap_or(inst);
                self.declare(inst);
                self.out.push_str(" = ");
                self.expression(inst, Precedence::Any);
            }
        }
    }

    fn insert(&mut self, inst: InstId) {
        let [composite, element, ref indices @ ..] = *self.function.operands(inst) else { return };
        self.line(|p| p.initialize(inst, composite));
        self.line(|p| {
            p.value(inst.into(), Precedence::Postfix);
            p.selectors(p.function.ty(inst), indices);
            p.assigned(element, |_, _| false);
        });
    }

    pub(super) fn is_declared(&self, inst: InstId) -> bool {
        self.locals[inst.index()].is_some()
    }

    /// Names `inst` and writes its type and name; only its name if a loop has declared it ahead.
    pub(super) fn declare(&mut self, inst: InstId) {
        if let Some(name) = self.locals[inst.index()] {
            return self.name(name);
        }
        let ty = self.function.ty(inst).pointee();
        self.element_type(ty);
        let name = self.names.local(self.function.name_of(inst));
        self.locals[inst.index()] = Some(name);
        self.out.push(' ');
        self.name(name);
        self.array_sizes(ty);
    }

    /// Declares each of `values` that is not declared yet, with no value.
    pub(super) fn declare_ahead(&mut self, values: impl IntoIterator<Item = InstId>) {
        for inst in values {
            if !self.is_declared(inst) {
                self.line(|p| p.declare(inst));
            }
        }
    }

    pub(super) fn initialize(&mut self, inst: InstId, value: Value) {
        self.declare(inst);
        self.out.push_str(" = ");
        self.value(value, Precedence::Any);
    }

    fn if_(&mut self, mut control: ControlId) {
        let function = self.function;
        self.share_results(control);
        self.declare_ahead(insts(function.results(control)));
        self.indent();
        loop {
            let condition = function.operands(function.control_inst(control))[0];
            let [mut then, mut otherwise] = function.if_blocks(control);
            self.out.push_str("if (");
            if self.is_empty(then) && !self.is_empty(otherwise) {
                std::mem::swap(&mut then, &mut otherwise);
                self.negated(condition);
            } else {
                self.value(condition, Precedence::Any);
            }
            self.out.push(')');
            self.braced(|p| p.block(then));
            if let Some(next) = self.lone_if(otherwise) {
                self.out.push_str(" else ");
                control = next;
                self.share_results(control);
                self.span = function.span_of(function.control_inst(next));
                self.note_line();
                continue;
            }
            if !self.is_empty(otherwise) {
                self.out.push_str(" else");
                self.braced(|p| p.block(otherwise));
            }
            return self.out.push('\n');
        }
    }

    /// Has an `If` assign straight to those results of the `If` around it that it only passes on.
    fn share_results(&mut self, control: ControlId) {
        let (function, own) = (self.function, self.function.results(control));
        let next = function.next(function.control_inst(control));
        let Some(exit) = next.filter(|&next| !own.is_empty() && function.op(next) == Op::ExitIf)
        else {
            return;
        };
        let outer = function.results(function.target(exit).expect("it stands in its target"));
        let own: FxHashSet<InstId> = insts(own).collect();
        for (passed, result) in function.operands(exit).iter().zip(insts(outer)) {
            if let Some(passed) = passed.as_inst().filter(|it| own.contains(it)) {
                self.locals[passed.index()] = self.locals[result.index()];
            }
        }
    }

    /// Whether a block of an `If` ends by doing nothing.
    fn falls_out(&self, block: BlockId) -> bool {
        let terminator = self.function.terminator(block);
        match self.function.op(terminator) {
            Op::ExitIf => self.function.operands(terminator).is_empty(),
            op => op == Op::Unreachable,
        }
    }

    pub(super) fn is_empty(&self, block: BlockId) -> bool {
        self.falls_out(block) && self.lines(block).next().is_none()
    }

    /// The `If` that is all there is to write for `block`, which makes it an `else if`.
    fn lone_if(&self, block: BlockId) -> Option<ControlId> {
        let mut lines = self.lines(block);
        match (self.function.op(lines.next()?), lines.next()) {
            (Op::If(control), None) if self.function.results(control).is_empty() => {
                self.falls_out(block).then_some(control)
            }
            (Op::If(control), None) => {
                let (function, own) = (self.function, self.function.results(control));
                let next = function.next(function.control_inst(control))?;
                let passes_on = function.op(next) == Op::ExitIf && function.operands(next) == own;
                let is_statement =
                    self.plan[function.control_inst(control)].form == Form::Statement;
                (passes_on && is_statement).then_some(control)
            }
            _ => None,
        }
    }

    fn switch(&mut self, control: ControlId) {
        let function = self.function;
        self.declare_ahead(insts(function.results(control)));
        self.indent();
        self.out.push_str("switch ");
        let selector = function.operands(function.control_inst(control))[0];
        self.parenthesized(|p| p.value(selector, Precedence::Any));
        self.braced(|p| function.blocks(control).for_each(|case| p.case(case)));
        self.out.push('\n');
    }

    fn case(&mut self, case: BlockId) {
        let selectors = self.function.selectors(case).iter().copied().map(Some);
        for selector in selectors.chain(self.function.is_default(case).then_some(None)) {
            self.indent();
            self.out.push_str(if selector.is_some() { "case " } else { "default" });
            selector.into_iter().for_each(|value| self.value(value, Precedence::Any));
            self.out.push_str(":\n");
        }
        self.out.pop();
        self.braced(|p| {
            p.block(case);
            // A label needs a statement after it.
            if p.function.op(p.function.terminator(case)) == Op::Unreachable {
                p.line(|p| p.out.push_str("break"));
            }
        });
        self.out.push('\n');
    }

    pub(super) fn terminator(&mut self, block: BlockId) {
        let function = self.function;
        let inst = function.terminator(block);
        let (op, operands) = (function.op(inst), function.operands(inst));
        self.span = function.span_of(inst);
        let target = || function.target(inst).expect("the terminator stands in its target");
        match op {
            Op::Return if operands.is_empty() && block == function.body() => {}
            Op::Return => self.line(|p| {
                p.has_returned = true;
                p.out.push_str(if operands.is_empty() { "return" } else { "return " });
                operands.iter().for_each(|&value| p.value(value, Precedence::Any));
            }),
            Op::ExitIf if operands.is_empty() => {}
            Op::ExitIf => self.assign_all(function.results(target()), operands),
            Op::ExitSwitch | Op::ExitLoop => self.break_(target(), operands),
            Op::Continue => {
                let blocks = function.loop_blocks(target());
                self.assign_all(function.block_params(blocks.continuing), operands);
                if block != blocks.body {
                    self.line(|p| p.out.push_str("continue"));
                }
            }
            Op::NextIteration | Op::BreakIf => self.back_edge(target(), inst),
            _ => {}
        }
    }

    pub(super) fn break_(&mut self, control: ControlId, results: &[Value]) {
        self.assign_all(self.function.results(control), results);
        self.line(|p| p.out.push_str("break"));
    }

    /// Assigns each value to its variable. No value may read one of the variables.
    fn assign_all(&mut self, variables: &[Value], values: &[Value]) {
        for (&variable, &value) in variables.iter().zip(values) {
            if !self.is_same_variable(variable, value) {
                self.line(|p| p.assign(variable, value));
            }
        }
    }

    pub(super) fn assign(&mut self, variable: Value, value: Value) {
        self.value(variable, Precedence::Postfix);
        self.assigned(value, |_, old| old == variable);
    }

    pub(super) fn is_same_variable(&self, variable: Value, value: Value) -> bool {
        let name = |value: Value| self.locals[value.as_inst()?.index()];
        name(variable) == name(value)
    }
}

/// Parameters or results, as the instructions that they are.
pub(super) fn insts(values: &[Value]) -> impl Iterator<Item = InstId> + Clone {
    values.iter().filter_map(|value| value.as_inst())
}
