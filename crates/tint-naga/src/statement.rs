//! Statements and control flow.

use naga::{BallotFindBitOrder, Block, Statement, SwitchCase, SwitchValue};
use tint_ir::{BinaryOp, BlockId, Builtin, ControlId, Op, Position, TypeId, Value, Values};

use crate::expression::Operand;
use crate::importer::{FrontEnd, Importer, Result, unsupported};
use crate::texture::Texel;
use crate::{builtin, span};

/// Whether control can reach what follows a statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Flow {
    GoesOn,
    Ends,
}

/// A loop or switch that is being imported.
#[derive(Debug)]
pub(crate) struct Construct {
    /// `ExitLoop` or `ExitSwitch`.
    exit: Op,
    is_exited: bool,
    /// How many instructions there were at the loop's first `Continue`.
    first_continue: Option<usize>,
}

impl Importer<'_> {
    pub fn function_body(&mut self, block: &Block) -> Result<()> {
        if self.statements(block)? == Flow::GoesOn {
            // naga takes `discard` to end a function, whereas here a helper invocation runs on.
            self.builder().return_zero();
        }
        self.seal();
        Ok(())
    }

    /// Imports the statements that control can reach.
    fn statements(&mut self, block: &Block) -> Result<Flow> {
        self.nested(|this| {
            for (statement, &place) in block.span_iter() {
                if place.is_defined() {
                    this.span = span(place);
                }
                if this.statement(statement)? == Flow::Ends {
                    return Ok(Flow::Ends);
                }
            }
            Ok(Flow::GoesOn)
        })
    }

    fn statement(&mut self, statement: &Statement) -> Result<Flow> {
        match *statement {
            Statement::Block(ref block) => self.statements(block),
            Statement::If { condition, ref accept, ref reject } => {
                self.value(condition).and_then(|condition| self.if_(condition, [accept, reject]))
            }
            Statement::Switch { selector, ref cases } => self.switch(selector, cases),
            Statement::Loop { ref body, ref continuing, break_if } => {
                self.loop_(body, continuing, break_if)
            }
            Statement::Break => Ok(self.break_()),
            Statement::Continue => Ok(self.continue_()),
            Statement::Return { value } => self.return_(value),
            _ => self.effect(statement).map(|()| Flow::GoesOn),
        }
    }

    /// A statement that is not control flow.
    fn effect(&mut self, statement: &Statement) -> Result<()> {
        let (value, result) = match *statement {
            Statement::Emit(ref range) => {
                return range.clone().try_for_each(|handle| self.emit(handle).map(drop));
            }
            Statement::Store { pointer, value } => (self.store(pointer, value)?, None),
            Statement::Kill => (self.kill(), None),
            Statement::ControlBarrier(flags) => {
                return self.barriers(builtin::control_barriers(flags));
            }
            Statement::MemoryBarrier(flags) => {
                return self.barriers(builtin::memory_barriers(flags));
            }
            Statement::Call { function, ref arguments, result } => {
                let arguments = self.values(arguments.iter().copied())?;
                let callee = self.functions[function.index()];
                (self.builder().call(callee, &arguments), result)
            }
            Statement::Atomic { pointer, fun, value, result } => {
                let (builtin, expected) = builtin::atomic(fun);
                let arguments = [pointer].into_iter().chain(expected).chain([value]);
                (self.builtin(builtin, arguments)?, result)
            }
            Statement::WorkGroupUniformLoad { pointer, result } => {
                (self.builtin(Builtin::WorkgroupUniformLoad, [pointer])?, Some(result))
            }
            Statement::ImageStore { image, coordinate, array_index, value } => {
                (self.texture_store(Texel { image, coordinate, array_index }, value)?, None)
            }
            Statement::ImageAtomic { image, coordinate, array_index, fun, value } => {
                (self.texture_atomic(Texel { image, coordinate, array_index }, fun, value)?, None)
            }
            Statement::CooperativeStore { .. } => return Err(unsupported("cooperative matrices")),
            Statement::DebugPrintf { .. } => return Err(unsupported("`debugPrintf`")),
            Statement::RayQuery { .. }
            | Statement::RayPipelineFunction(_)
            | Statement::HitObject { .. } => return Err(unsupported("ray tracing")),
            _ => self.subgroup(statement).map(|(value, result)| (value, Some(result)))?,
        };
        if let Some(result) = result {
            self.define(result, value);
        }
        Ok(())
    }

    /// The value of a subgroup operation, and the expression that stands for it.
    fn subgroup(&mut self, statement: &Statement) -> Result<(Value, Operand)> {
        let (builtin, argument, other, result) = match *statement {
            Statement::SubgroupBallot { result, predicate: None } => {
                let always = self.builder().constant(true);
                return Ok((self.apply(Op::Builtin(Builtin::SubgroupBallot), &[always])?, result));
            }
            Statement::SubgroupBallot { result, predicate: Some(predicate) } => {
                (Builtin::SubgroupBallot, predicate, None, result)
            }
            Statement::SubgroupGather { mode, argument, result } => {
                let (builtin, invocation) = builtin::gather(mode);
                (builtin, argument, invocation, result)
            }
            Statement::SubgroupCollectiveOperation { op, collective_op, argument, result } => {
                (builtin::collective(op, collective_op)?, argument, None, result)
            }
            Statement::SubgroupBallotFindBit { order, argument, result } => match order {
                BallotFindBitOrder::Lsb => (Builtin::SubgroupBallotFindLsb, argument, None, result),
                BallotFindBitOrder::Msb => (Builtin::SubgroupBallotFindMsb, argument, None, result),
            },
            _ => unreachable!("every other statement is imported elsewhere"),
        };
        Ok((self.builtin(builtin, [argument].into_iter().chain(other))?, result))
    }

    fn store(&mut self, pointer: Operand, value: Operand) -> Result<Value> {
        let operands = [self.value(pointer)?, self.value(value)?];
        if self.points_to_atomic(operands[0]) {
            return self.apply(Op::Builtin(Builtin::AtomicStore), &operands);
        }
        self.make(Op::Store, TypeId::VOID, &operands)
    }

    /// naga has one statement for WGSL's demotion and for the termination of SPIR-V.
    fn kill(&mut self) -> Value {
        let op = match self.front_end {
            FrontEnd::Wgsl => Op::Discard,
            FrontEnd::Vulkan => Op::Builtin(Builtin::TerminateInvocation),
        };
        self.builder().value(op, TypeId::VOID, &[])
    }

    fn barriers(&mut self, mut barriers: impl Iterator<Item = Builtin>) -> Result<()> {
        barriers.try_for_each(|barrier| self.builtin(barrier, []).map(drop))
    }

    fn return_(&mut self, value: Option<Operand>) -> Result<Flow> {
        let value = value.map(|value| self.value(value)).transpose()?;
        let value = value.and_then(|value| self.hand_back(value));
        Ok(self.terminate(Op::Return, value.as_slice()))
    }

    fn break_(&mut self) -> Flow {
        let construct = self.innermost();
        construct.is_exited = true;
        let exit = construct.exit;
        self.terminate(exit, &[])
    }

    fn continue_(&mut self) -> Flow {
        let target = self.body.constructs.iter_mut().rfind(|at| at.exit == Op::ExitLoop);
        let target = target.expect("naga checked the `continue`");
        target.first_continue.get_or_insert(self.body.function.inst_count());
        self.terminate(Op::Continue, &[])
    }

    fn if_(&mut self, condition: Value, arms: [&Block; 2]) -> Result<Flow> {
        let control = self.builder().if_(condition);
        let mut after = Flow::Ends;
        for (block, arm) in self.body.function.if_blocks(control).into_iter().zip(arms) {
            self.fill(block, |this| {
                if this.statements(arm)? == Flow::GoesOn {
                    after = Flow::GoesOn;
                    this.terminate(Op::ExitIf, &[]);
                }
                Ok(())
            })?;
        }
        Ok(after)
    }

    fn loop_(&mut self, body: &Block, continuing: &Block, exit: Option<Operand>) -> Result<Flow> {
        let control = self.builder().loop_();
        let blocks = self.body.function.loop_blocks(control);
        self.builder().fill(blocks.initializer, Op::NextIteration, |_| {});
        self.enter(Op::ExitLoop);
        self.fill(blocks.body, |this| {
            let mark = this.body.in_scope.len();
            if this.statements(body)? == Flow::GoesOn {
                this.continue_();
            }
            // The continuing block sees what the body computes ahead of every `Continue`.
            let first_continue = this.innermost().first_continue;
            this.forget(mark, first_continue.unwrap_or(0));
            this.fill(blocks.continuing, |this| match first_continue {
                Some(_) => this.continuing(continuing, exit).map(drop),
                None => this.continuing(&Block::new(), None).map(drop),
            })
        })?;
        Ok(self.leave())
    }

    fn continuing(&mut self, block: &Block, break_if: Option<Operand>) -> Result<Flow> {
        if let (Flow::GoesOn, Some(condition)) = (self.statements(block)?, break_if) {
            let condition = self.value(condition)?;
            self.innermost().is_exited = true;
            return Ok(self.terminate(Op::BreakIf, &[condition]));
        }
        Ok(self.terminate(Op::NextIteration, &[]))
    }

    /// Cases that fall into one another make one block, in which each body runs if the case that
    /// was selected is not a later one.
    fn switch(&mut self, selector: Operand, cases: &[SwitchCase]) -> Result<Flow> {
        let selector = self.word(selector)?;
        let falls_from_code = |case: &SwitchCase| case.fall_through && !case.body.is_empty();
        let selected = cases.iter().any(falls_from_code).then(|| self.selected(selector, cases));
        let chains: Vec<_> = cases.split_inclusive(|case| !case.fall_through).collect();
        let control = self.switch_over(selector, &chains);
        self.enter(Op::ExitSwitch);
        let mut first = 0;
        for (block, chain) in self.body.function.blocks(control).zip(chains) {
            self.fill(block, |this| this.chain(chain, first, selected))?;
            first += chain.len() as u32;
        }
        Ok(self.leave())
    }

    fn chain(&mut self, cases: &[SwitchCase], first: u32, selected: Option<Value>) -> Result<()> {
        let (last, earlier) = cases.split_last().expect("a chain has a case");
        for (index, case) in (first..).zip(earlier) {
            if let Some(selected) = selected.filter(|_| !case.body.is_empty()) {
                let mut b = self.builder();
                let index = b.constant(index);
                let runs = b.binary(BinaryOp::LessEqual, selected, index);
                self.if_(runs, [&case.body, &Block::new()])?;
            }
        }
        if self.statements(&last.body)? == Flow::GoesOn {
            self.break_();
        }
        Ok(())
    }

    /// The index of the case that `selector` picks.
    fn selected(&mut self, selector: Value, cases: &[SwitchCase]) -> Value {
        let control = self.switch_over(selector, &cases.chunks(1).collect::<Vec<_>>());
        let mut b = self.builder();
        for (index, block) in (0_u32..).zip(b.function.blocks(control)) {
            let index = b.constant(index);
            b.within(block, |b| b.statement(Op::ExitSwitch, &[index]));
        }
        let result = b.function.add_result(control, TypeId::U32);
        b.named("first_case", result.into())
    }

    /// A `Switch` with an empty block for each group of cases.
    fn switch_over(&mut self, selector: Value, groups: &[&[SwitchCase]]) -> ControlId {
        let mut b = self.builder();
        let control = b.switch(selector, groups.len());
        for (block, group) in b.function.blocks(control).zip(groups) {
            let selectors = group.iter().filter_map(|case| match case.value {
                SwitchValue::I32(value) => Some(b.constant(value)),
                SwitchValue::U32(value) => Some(b.constant(value)),
                SwitchValue::Default => None,
            });
            let selectors: Values = selectors.collect();
            b.function.set_case(block, &selectors, selectors.len() < group.len());
        }
        control
    }

    fn enter(&mut self, exit: Op) {
        let construct = Construct { exit, is_exited: false, first_continue: None };
        self.body.constructs.push(construct);
    }

    fn innermost(&mut self) -> &mut Construct {
        self.body.constructs.last_mut().expect("naga checked that there is a loop or switch")
    }

    fn leave(&mut self) -> Flow {
        let is_exited = self.body.constructs.pop().is_some_and(|construct| construct.is_exited);
        if is_exited { Flow::GoesOn } else { Flow::Ends }
    }

    fn fill(&mut self, block: BlockId, fill: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let outer = std::mem::replace(&mut self.body.position, Position::End(block));
        let mark = self.body.in_scope.len();
        fill(self)?;
        self.forget(mark, 0);
        self.seal();
        self.body.position = outer;
        Ok(())
    }

    /// Ends a block whose last statement is a construct that control never leaves.
    fn seal(&mut self) {
        let function = &self.body.function;
        if let Position::End(block) = self.body.position
            && !function.last(block).is_some_and(|last| function.op(last).is_terminator())
        {
            self.terminate(Op::Unreachable, &[]);
        }
    }

    fn terminate(&mut self, terminator: Op, operands: &[Value]) -> Flow {
        self.builder().statement(terminator, operands);
        Flow::Ends
    }
}
