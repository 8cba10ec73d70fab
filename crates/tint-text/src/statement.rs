//! Functions, blocks and statements other than loops.

use rustc_hash::FxHashSet;
use tint_ir::{BlockId, ControlId, EntityRef, FuncId, InstId, Op, TypeId, Value};

use crate::plan::Form;
use crate::{Context, Dialect, Local, Name, Printer, Role, Statements};

impl<D: Dialect> Printer<'_, D> {
    pub(crate) fn function(&mut self, id: FuncId, name: Name) {
        let function = &self.module.functions[id];
        (self.function, self.span) = (function, function.span);
        self.plan.make(self.module, id);
        self.locals.clear();
        self.locals.resize(function.inst_count(), None);
        self.has_returned = false;
        let scope = self.names.enter_function();

        self.note_line();
        D::signature(self, id, name);
        self.open();
        D::body(self, id);
        self.close();
        self.out.push('\n');
        self.names.leave(scope);
    }

    /// Declares the parameters of the current function, with commas between.
    pub fn parameters(&mut self) {
        self.separated(self.function.params(), |p, &param| p.parameter(param));
    }

    /// Declares one parameter of the current function.
    pub fn parameter(&mut self, param: Value) {
        self.declare(param.as_inst().expect("parameters are instructions"), Role::Parameter);
    }

    /// Whether `inst` appears in the text of the current function.
    pub fn is_written(&self, inst: InstId) -> bool {
        self.plan[inst].form != Form::Omitted || self.function.op(inst).is_terminator()
    }

    /// The variable that holds `inst`, if it has one by now.
    pub fn local_name(&self, inst: InstId) -> Option<Name> {
        self.locals[inst.index()]
    }

    /// Whether a `return` has been written in the current function.
    pub fn has_returned(&self) -> bool {
        self.has_returned
    }

    /// Whether a compiler that evaluates no condition may think that control runs off the end of
    /// `block`, though it never does.
    pub fn seems_to_fall_off(&self, block: BlockId) -> bool {
        let function = self.function;
        if function.op(function.terminator(block)) != Op::Unreachable {
            return false;
        }
        let ends = |arm| {
            self.ends_in(arm, Op::Return)
                || (self.ends_in(arm, Op::Unreachable) && !self.seems_to_fall_off(arm))
        };
        let Some(last) = self.lines(block).last() else { return true };
        // WGSL specifies its analysis. Other compilers are only trusted with an `if`.
        let is_sealed = D::GRAMMAR.statements == Statements::Wgsl && !self.plan[last].has_break;
        match function.op(last) {
            Op::If(control) => !function.blocks(control).all(ends),
            Op::Switch(control) if is_sealed => !function.blocks(control).all(ends),
            Op::Loop(_) if is_sealed => !self.plan[last].has_return,
            _ => true,
        }
    }

    /// Writes the condition of an `if`, `switch` or `while`.
    #[inline]
    pub(crate) fn condition(&mut self, write: impl FnOnce(&mut Self)) {
        match D::GRAMMAR.statements {
            Statements::C => self.parenthesized(write),
            Statements::Wgsl => write(self),
        }
    }

    /// Writes ` { ... }` as a scope of its own.
    #[inline]
    pub fn braced(&mut self, write: impl FnOnce(&mut Self)) {
        let scope = self.names.enter();
        self.open();
        write(self);
        self.close();
        self.names.leave(scope);
    }

    /// Writes the statements of a block.
    pub fn block(&mut self, block: BlockId) {
        self.statements(self.function.first(block));
        self.terminator(block);
    }

    /// Writes the statements from `first` to the end of its block, less the terminator.
    pub(crate) fn statements(&mut self, first: Option<InstId>) {
        let function = self.function;
        for inst in std::iter::successors(first, |&inst| function.next(inst)) {
            if self.plan[inst].form.has_own_line() {
                self.statement(inst);
            }
        }
    }

    /// The instructions of `block` that are written as statements.
    pub(crate) fn lines(&self, block: BlockId) -> impl Iterator<Item = InstId> {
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
            // Its loop declares it.
            (_, Op::Var) if self.plan[inst].is_counter => {}
            _ => self.line(|p| p.simple_statement(inst)),
        }
    }

    /// Writes a declaration or an expression, without its semicolon.
    pub(crate) fn simple_statement(&mut self, inst: InstId) {
        match (self.plan[inst].form, self.function.op(inst)) {
            (Form::Expression | Form::Statement, _) => D::expression_statement(self, inst),
            (_, Op::Var) if self.function.operands(inst).is_empty() => {
                self.declare(inst, Role::Unassigned)
            }
            (_, op) => {
                let result = op.control().and_then(|it| insts(self.function.results(it)).next());
                let inst = result.unwrap_or(inst);
                let role = if op == Op::Var { Role::Variable } else { Role::Value };
                let context = self.begin_definition(inst, role);
                D::expression(self, inst, context);
            }
        }
    }

    fn insert(&mut self, inst: InstId) {
        let [composite, element, ref indices @ ..] = *self.function.operands(inst) else { return };
        match self.spent_variable(composite, inst) {
            Some(name) => self.locals[inst.index()] = Some(name),
            None => self.line(|p| p.initialize(inst, composite)),
        }
        self.line(|p| {
            p.value(inst.into(), Context::BeforeSelector);
            p.selectors(p.function.ty(inst), indices);
            p.assigned(element, |_, _| false);
        });
    }

    /// The variable of `composite`, if `insert` may change it in place. A row of insertions then
    /// makes one copy, and not one for each.
    fn spent_variable(&self, composite: Value, insert: InstId) -> Option<Name> {
        let (function, earlier) = (self.function, composite.as_inst()?);
        let is_spent = function.op(earlier) == Op::Insert
            && self.plan[earlier].is_used_once()
            && function.block_of(earlier) == function.block_of(insert)
            && function.name_of(earlier) == function.name_of(insert);
        self.local_name(earlier).filter(|_| is_spent && !self.is_declared(insert))
    }

    /// Whether `inst` has a variable, or is being given one.
    pub fn is_declared(&self, inst: InstId) -> bool {
        self.locals[inst.index()].is_some()
    }

    /// Writes what stands ahead of the value of `inst`, and gives that value's context.
    fn begin_definition(&mut self, inst: InstId, role: Role) -> Context {
        let context = if self.is_declared(inst) { Context::Alone } else { Context::Initializer };
        self.declare(inst, role);
        self.out.push_str(" = ");
        context
    }

    /// Names `inst` and writes its type and name; only its name if a loop has declared it ahead.
    fn declare(&mut self, inst: InstId, role: Role) {
        if let Some(name) = self.locals[inst.index()] {
            return self.name(name);
        }
        let ty = self.function.ty(inst);
        let ty = if self.function.op(inst) == Op::Var { ty.pointee() } else { ty };
        let is_precise = D::GRAMMAR.has_precise && self.function.is_precise(inst);
        D::local(self, Local { role, ty, inst: Some(inst), is_precise }, |p| {
            let name = p.names.local(p.function.name_of(inst));
            p.locals[inst.index()] = Some(name);
            p.name(name);
        });
    }

    /// Declares a local that no instruction stands for, up to its `=`.
    pub fn declare_temporary(&mut self, name: Name, role: Role, ty: TypeId) {
        D::local(self, Local { role, ty, inst: None, is_precise: false }, |p| p.name(name));
    }

    /// Writes a line that keeps `value` under `name`.
    pub(crate) fn save_as(&mut self, name: Name, value: Value) {
        self.line(|p| {
            p.declare_temporary(name, Role::Value, p.type_of(value));
            p.out.push_str(" = ");
            p.value(value, Context::Initializer);
        });
    }

    /// Declares each of `values` that is not declared yet, with no value.
    pub(crate) fn declare_ahead(&mut self, values: impl IntoIterator<Item = InstId>) {
        for inst in values {
            if !self.is_declared(inst) {
                self.line(|p| p.declare(inst, Role::Unassigned));
            }
        }
    }

    pub(crate) fn initialize(&mut self, inst: InstId, value: Value) {
        let context = self.begin_definition(inst, Role::Variable);
        self.value(value, context);
    }

    fn if_(&mut self, mut control: ControlId) {
        let function = self.function;
        self.share_results(control);
        self.declare_ahead(insts(function.results(control)));
        self.indent();
        loop {
            let condition = function.operands(function.control_inst(control))[0];
            let [mut then, mut otherwise] = function.if_blocks(control);
            self.out.push_str("if ");
            if self.is_empty(then) && !self.is_empty(otherwise) {
                std::mem::swap(&mut then, &mut otherwise);
                self.condition(|p| p.negated(condition));
            } else {
                self.condition(|p| p.value(condition, Context::Alone));
            }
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

    pub(crate) fn is_empty(&self, block: BlockId) -> bool {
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
        D::control_attributes(self, function.control_inst(control));
        self.out.push_str("switch ");
        let selector = function.operands(function.control_inst(control))[0];
        self.condition(|p| p.value(selector, Context::Alone));
        self.braced(|p| function.blocks(control).for_each(|case| p.case(case)));
        self.out.push('\n');
    }

    fn case(&mut self, case: BlockId) {
        match D::GRAMMAR.statements {
            Statements::C => self.case_labels(case),
            Statements::Wgsl => self.case_list(case),
        }
        self.braced(|p| {
            p.block(case);
            // A label needs a statement after it.
            if D::GRAMMAR.statements == Statements::C && p.ends_in(case, Op::Unreachable) {
                p.line(|p| p.out.push_str("break"));
            }
        });
        self.out.push('\n');
    }

    /// Writes a line for each selector: `case 1:`.
    fn case_labels(&mut self, case: BlockId) {
        let selectors = self.function.selectors(case).iter().copied().map(Some);
        for selector in selectors.chain(self.function.is_default(case).then_some(None)) {
            self.indent();
            self.out.push_str(if selector.is_some() { "case " } else { "default" });
            selector.into_iter().for_each(|value| self.value(value, Context::Alone));
            self.out.push_str(":\n");
        }
        self.out.pop();
    }

    /// Writes one line for all selectors: `case 1, 2, default`.
    fn case_list(&mut self, case: BlockId) {
        let selectors = self.function.selectors(case);
        self.indent();
        if selectors.is_empty() {
            return self.out.push_str("default");
        }
        self.out.push_str("case ");
        self.separated(selectors, |p, &value| p.value(value, Context::Alone));
        if self.function.is_default(case) {
            self.out.push_str(", default");
        }
    }

    pub(crate) fn ends_in(&self, block: BlockId, op: Op) -> bool {
        self.function.op(self.function.terminator(block)) == op
    }

    pub(crate) fn terminator(&mut self, block: BlockId) {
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
                operands.iter().for_each(|&value| p.value(value, Context::Alone));
            }),
            Op::ExitIf if operands.is_empty() => {}
            Op::ExitIf => self.assign_all(function.results(target()), operands),
            Op::ExitSwitch
                if D::GRAMMAR.statements == Statements::Wgsl
                    && function.owner(block) == Some(function.control_inst(target())) =>
            {
                self.assign_all(function.results(target()), operands);
            }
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

    pub(crate) fn break_(&mut self, control: ControlId, results: &[Value]) {
        self.assign_all(self.function.results(control), results);
        self.line(|p| p.out.push_str("break"));
    }

    /// Assigns each value to its variable. No value may read one of the variables.
    pub(crate) fn assign_all(&mut self, variables: &[Value], values: &[Value]) {
        for (&variable, &value) in variables.iter().zip(values) {
            if !self.is_same_variable(variable, value) {
                self.line(|p| p.assign(variable, value));
            }
        }
    }

    pub(crate) fn assign(&mut self, variable: Value, value: Value) {
        self.value(variable, Context::Alone);
        self.assigned(value, |_, old| old == variable);
    }

    pub(crate) fn is_same_variable(&self, variable: Value, value: Value) -> bool {
        let name = |value: Value| self.locals[value.as_inst()?.index()];
        name(variable) == name(value)
    }
}

/// Parameters or results, as the instructions that they are.
pub(crate) fn insts(values: &[Value]) -> impl Iterator<Item = InstId> + Clone {
    values.iter().filter_map(|value| value.as_inst())
}
