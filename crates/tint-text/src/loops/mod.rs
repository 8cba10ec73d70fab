//! Loops. The continuing block is written once, in the most ordinary place that can hold it.

mod shape;

use smallvec::SmallVec;
use tint_ir::{BlockId, ControlId, EntityRef, InstId, LoopBlocks, Op, TypeId, Value};

use crate::plan::Form;
use crate::statement::insts;
use crate::{Context, Dialect, Printer, Role, Statements};
use shape::{Shape, Test};

/// The first part of a `for` header.
#[derive(Clone, Copy)]
enum Init {
    Statement(InstId),
    Param(InstId, Value),
}

impl<'a, D: Dialect> Printer<'a, D> {
    pub(crate) fn loop_(&mut self, control: ControlId) {
        let function = self.function;
        let blocks = function.loop_blocks(control);
        let shape = self.shape(control, blocks);
        let test = self
            .test(control, blocks.body)
            .filter(|_| matches!(shape, Shape::Update | Shape::Trailing));
        let has_update = shape == Shape::Update && self.has_update(blocks);
        let is_for = has_update || (shape == Shape::Trailing && test.is_some());
        let counter = self.counter(control, has_update);
        let init = self.prelude(control, blocks, is_for).or(counter);
        if matches!(shape, Shape::Update | Shape::DoWhile | Shape::Gated) {
            let carried: SmallVec<[InstId; 4]> = self.carried(blocks.body).collect();
            self.declare_ahead(carried);
        }

        let scope = self.names.enter();
        self.span = function.span_of(function.control_inst(control));
        self.indent();
        if !matches!(shape, Shape::Rotated(_)) {
            D::control_attributes(self, function.control_inst(control));
        }
        match shape {
            Shape::Rotated(test) => self.rotated(control, blocks, test),
            Shape::Gated => self.gated(control, blocks),
            Shape::Continuing => self.with_continuing(control, blocks),
            Shape::DoWhile => self.do_while(blocks),
            Shape::Update | Shape::Trailing => {
                self.header(control, init, test, has_update);
                self.braced(|p| {
                    p.statements(
                        test.map_or(function.first(blocks.body), |it| function.next(it.inst)),
                    );
                    p.terminator(blocks.body);
                    if shape == Shape::Trailing && p.ends_in(blocks.body, Op::Continue) {
                        p.block(blocks.continuing);
                    } else if shape == Shape::Update {
                        for (param, next) in p.changes(blocks).take(p.changes_in_body(blocks)) {
                            p.line(|p| p.assign(param, next));
                        }
                    }
                });
            }
        }
        self.out.push('\n');
        if !self.dialect.leaks_loop_variables() {
            self.names.leave(scope);
        }
    }

    /// The declaration of the loop's counter, if it fits a `for` header. Otherwise this writes it.
    fn counter(&mut self, control: ControlId, has_update: bool) -> Option<Init> {
        let ahead = self.function.previous(self.function.control_inst(control));
        let counter = ahead.filter(|&ahead| self.plan[ahead].is_counter)?;
        if !has_update {
            self.span = self.function.span_of(counter);
            self.line(|p| p.simple_statement(counter));
        }
        has_update.then_some(Init::Statement(counter))
    }

    /// Writes what goes ahead of the loop, less one part that is left for a `for` header.
    fn prelude(&mut self, control: ControlId, blocks: LoopBlocks, is_for: bool) -> Option<Init> {
        let function = self.function;
        let results = insts(function.results(control));
        let shared: SmallVec<[_; 4]> =
            results.clone().map(|it| self.shared_param(control, it)).collect();
        let entry = function.operands(function.terminator(blocks.initializer));
        let params = insts(function.block_params(blocks.body)).zip(entry.iter().copied());

        let init = is_for.then(|| self.init(blocks.initializer, params.clone(), &shared)).flatten();
        if !matches!(init, Some(Init::Statement(_))) {
            self.statements(function.first(blocks.initializer));
        }
        for (param, value) in params {
            if !matches!(init, Some(Init::Param(counter, _)) if counter == param) {
                self.line(|p| p.initialize(param, value));
            }
        }
        for (result, param) in results.clone().zip(shared) {
            if let Some(param) = param {
                self.locals[result.index()] = self.locals[param.index()];
            }
        }
        self.declare_ahead(results.chain(insts(function.block_params(blocks.continuing))));
        init
    }

    fn init(
        &self,
        initializer: BlockId,
        mut params: impl Iterator<Item = (InstId, Value)>,
        shared: &[Option<InstId>],
    ) -> Option<Init> {
        let mut lines = self.lines(initializer);
        if self.function.operands(self.function.terminator(initializer)).is_empty() {
            let is_simple = |&inst: &InstId| {
                self.plan[inst].form != Form::Statement && self.function.op(inst) != Op::Insert
            };
            return lines
                .next()
                .filter(|it| is_simple(it) && lines.next().is_none())
                .map(Init::Statement);
        }
        let counter = params.find(|&(param, _)| self.function.ty(param).is_integer());
        counter
            .filter(|&(it, _)| !shared.contains(&Some(it)))
            .map(|(it, start)| Init::Param(it, start))
    }

    fn header(
        &mut self,
        control: ControlId,
        init: Option<Init>,
        test: Option<Test>,
        has_update: bool,
    ) {
        if init.is_none() && !has_update {
            let is_wgsl = D::GRAMMAR.statements == Statements::Wgsl;
            if is_wgsl && test.is_none() && !self.lacks_exit(control) {
                return self.out.push_str("loop");
            }
            self.out.push_str("while ");
            return self.condition(|p| match test {
                Some(test) => p.stays(test),
                None => p.out.push_str("true"),
            });
        }
        self.out.push_str("for (");
        match init {
            Some(Init::Statement(inst)) => self.simple_statement(inst),
            Some(Init::Param(param, start)) => self.initialize(param, start),
            None => {}
        }
        self.out.push_str("; ");
        match test {
            Some(test) => self.stays(test),
            None if self.lacks_exit(control) => self.out.push_str("true"),
            None => {}
        }
        self.out.push(';');
        if has_update {
            self.update(self.function.loop_blocks(control));
        }
        self.out.push(')');
    }

    /// Writes the condition on which the loop goes on.
    fn stays(&mut self, Test { inst, stays_on }: Test) {
        let condition = self.function.operands(inst)[0];
        if stays_on { self.value(condition, Context::Alone) } else { self.negated(condition) }
    }

    fn update(&mut self, blocks: LoopBlocks) {
        let lines: SmallVec<[InstId; 4]> = self.lines(blocks.continuing).collect();
        let mut separator = " ";
        for inst in lines {
            self.out.push_str(std::mem::replace(&mut separator, ", "));
            self.simple_statement(inst);
        }
        for (param, next) in self.changes(blocks).skip(self.changes_in_body(blocks)) {
            self.out.push_str(std::mem::replace(&mut separator, ", "));
            self.assign(param, next);
        }
    }

    fn do_while(&mut self, blocks: LoopBlocks) {
        self.out.push_str("do");
        self.braced(|p| p.block(blocks.body));
        self.out.push_str(" while ");
        let done = self.function.operands(self.function.terminator(blocks.continuing))[0];
        self.parenthesized(|p| p.negated(done));
        self.out.push(';');
    }

    fn rotated(&mut self, control: ControlId, blocks: LoopBlocks, test: Test) {
        self.out.push_str("if ");
        self.condition(|p| p.stays(test));
        self.braced(|p| {
            p.line(|p| {
                D::control_attributes(p, p.function.control_inst(control));
                p.out.push_str("do");
                p.braced(|p| {
                    p.statements(p.function.next(test.inst));
                    p.terminator(blocks.body);
                    p.block(blocks.continuing);
                });
                p.out.push_str(" while ");
                p.condition(|p| p.stays(test));
            });
        });
    }

    fn with_continuing(&mut self, control: ControlId, blocks: LoopBlocks) {
        self.out.push_str("loop");
        self.braced(|p| {
            p.block(blocks.body);
            p.indent();
            p.out.push_str("continuing");
            p.braced(|p| {
                p.statements(p.function.first(blocks.continuing));
                match p.ends_in(blocks.continuing, Op::BreakIf) {
                    true => p.break_if(control, blocks),
                    false => p.terminator(blocks.continuing),
                }
            });
            p.out.push('\n');
        });
    }

    /// Writes WGSL's `break if`, which no assignment may follow.
    fn break_if(&mut self, control: ControlId, blocks: LoopBlocks) {
        let function = self.function;
        let inst = function.terminator(blocks.continuing);
        self.span = function.span_of(inst);
        let (&done, passed) = function.operands(inst).split_first().expect("it has a condition");
        if passed.is_empty() {
            return self.line(|p| {
                p.out.push_str("break if ");
                p.value(done, Context::Alone);
            });
        }
        let (next, results) = passed.split_at(function.block_params(blocks.body).len());
        let name = self.names.generated_local("done");
        self.save_as(name, done);
        self.indent();
        self.out.push_str("if ");
        self.name(name);
        self.braced(|p| p.assign_all(function.results(control), results));
        self.out.push_str(" else");
        self.braced(|p| p.advance(blocks.body, next));
        self.out.push('\n');
        self.line(|p| {
            p.out.push_str("break if ");
            p.name(name);
        });
    }

    fn gated(&mut self, control: ControlId, blocks: LoopBlocks) {
        let again = self.names.generated_local("again");
        self.out.push_str("for (");
        self.declare_temporary(again, Role::Variable, TypeId::BOOL);
        self.out.push_str(if self.lacks_exit(control) {
            " = false; true; "
        } else {
            " = false; ; "
        });
        self.name(again);
        self.out.push_str(" = true)");
        self.braced(|p| {
            p.indent();
            p.out.push_str("if ");
            p.condition(|p| p.name(again));
            p.braced(|p| p.block(blocks.continuing));
            p.out.push('\n');
            p.block(blocks.body);
        });
    }

    /// Writes the `NextIteration` or `BreakIf` that ends a continuing block.
    pub(crate) fn back_edge(&mut self, control: ControlId, inst: InstId) {
        let function = self.function;
        let body = function.loop_blocks(control).body;
        let (params, mut next) = (function.block_params(body), function.operands(inst));
        if function.op(inst) == Op::BreakIf {
            let (done, results) = (next[0], &next[1 + params.len()..]);
            next = &next[1..=params.len()];
            self.indent();
            self.out.push_str("if ");
            self.condition(|p| p.value(done, Context::Alone));
            self.braced(|p| p.break_(control, results));
            self.out.push('\n');
        }
        self.advance(body, next);
    }

    /// Gives the parameters of `body` their `next` values.
    fn advance(&mut self, body: BlockId, next: &[Value]) {
        let params = self.function.block_params(body);
        // The parameters change all at once, so a value that reads an earlier one is saved first.
        let mut saved: SmallVec<[_; 4]> = SmallVec::new();
        for (&value, is_clobbered) in next.iter().zip(self.clobbered(body, next)) {
            saved.push(is_clobbered.then(|| {
                let name = self.names.local(None);
                self.save_as(name, value);
                name
            }));
        }
        for ((&param, &value), saved) in params.iter().zip(next).zip(saved) {
            match saved {
                Some(name) => self.line(|p| {
                    p.value(param, Context::Alone);
                    p.out.push_str(" = ");
                    p.name(name);
                }),
                None if param != value => self.line(|p| p.assign(param, value)),
                None => {}
            }
        }
    }
}
