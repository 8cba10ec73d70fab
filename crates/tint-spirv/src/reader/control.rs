//! Builds the IR's control instructions from a function's [`Tree`].

use smallvec::SmallVec;
use spirv::Op as Spirv;
use tint_ir::{
    BinaryOp, BlockId, Builtin, ControlId, LoopBlocks, Op, TypeId, UnaryOp, Value, Values,
};

use super::Reader;
use super::interface::BuiltinUses;
use super::jump::{Frame, FrameKind, Jumps};
use super::selector::Selector;
use crate::binary::Offset;
use crate::error::{Result, bail};
use crate::flow::{
    self, Case, Condition, Edge, End, Graph, Kind, Loop, Node, Run, Sequence, Statement, Tree,
};

/// The state of one function's translation.
pub(super) struct Body<'r, 'a> {
    pub reader: &'r mut Reader<'a>,
    pub graph: &'r Graph,
    tree: &'r Tree,
    pub jumps: Jumps,
    /// For the innermost case, the value of each [`Condition::Entered`].
    entered: Vec<Value>,
}

impl Reader<'_> {
    pub(super) fn function_body(&mut self, graph: &Graph, tree: &Tree) -> Result<()> {
        if let [phi, ..] = graph.phis(graph.entry()) {
            self.visit(phi.offset)?;
            bail!("the first block of a function cannot have an `OpPhi`");
        }
        Body { reader: self, graph, tree, jumps: Jumps::default(), entered: Vec::new() }
            .sequence(tree.body)
    }

    /// Reads the instructions from `offset` up to `end`.
    #[inline(never)]
    pub(super) fn code(&mut self, mut offset: Offset, end: Offset) -> Result<()> {
        while offset != end {
            let instruction = self.visit(offset)?;
            offset = instruction.end();
            self.instruction(instruction)?;
        }
        Ok(())
    }

    /// The condition of the `OpBranchConditional` at `terminator`.
    fn condition(&mut self, terminator: Offset) -> Result<Value> {
        let id = self.visit(terminator)?.operands.id()?;
        self.operand(id, TypeId::BOOL)
    }
}

impl Body<'_, '_> {
    fn sequence(&mut self, sequence: Sequence) -> Result<()> {
        self.statements(sequence.statements)?;
        self.end(sequence.end)
    }

    /// Builds `sequence` as the whole of `block`.
    fn fill(&mut self, block: BlockId, sequence: Sequence) -> Result<()> {
        let outer = self.reader.open_scope(block);
        self.sequence(sequence)?;
        self.reader.close_scopes(outer);
        Ok(())
    }

    fn statements(&mut self, statements: Run) -> Result<()> {
        for statement in &self.tree.statements[statements.range()] {
            self.statement(statement)?;
        }
        Ok(())
    }

    fn statement(&mut self, &Statement { ref kind, join }: &Statement) -> Result<()> {
        match *kind {
            Kind::Code(node) => {
                let block = &self.graph.blocks[node];
                return self.reader.code(block.start, block.terminator);
            }
            Kind::Step(edge) => return self.step(edge),
            Kind::If(condition, ref arms) => self.if_(condition, arms, join),
            Kind::Switch(header, cases) => self.switch(header, cases, join),
            Kind::Loop(ref parts) => self.loop_(parts, join),
            Kind::Once(body) => self.once(body, join),
        }?;
        self.close_frame()
    }

    fn step(&mut self, edge: Edge) -> Result<()> {
        let arguments = self.arguments(edge)?;
        self.bind_phis(edge.to, &arguments)
    }

    fn end(&mut self, end: End) -> Result<()> {
        match end {
            End::Jump(edge) => return self.jump(edge),
            End::Leave(node) => return self.leave(node),
            End::Latch(node) => {
                self.reader.visit(self.graph.blocks[node].terminator)?;
                bail!("only the end of a loop's continue construct can branch back to its header");
            }
            End::Fall => self.terminate(Op::ExitIf, &[]),
            End::Closed => self.reader.builder().statement(Op::Unreachable, &[]),
        }
        Ok(())
    }

    fn leave(&mut self, node: Node) -> Result<()> {
        let reader = &mut *self.reader;
        let mut terminator = reader.visit(self.graph.blocks[node].terminator)?;
        let ty = reader.function.result;
        match terminator.op {
            Spirv::Unreachable if self.jumps.is_continuing() => {
                reader.builder().statement(Op::Unreachable, &[]);
            }
            // A branch leads here, and the safety code must not rest on a shader's own word.
            Spirv::Unreachable => reader.builder().return_zero(),
            _ if self.jumps.is_continuing() => {
                bail!("a continue construct cannot leave its function")
            }
            Spirv::Return if ty == TypeId::VOID => reader.builder().return_zero(),
            Spirv::Return => bail!("the function must return a `{}`", reader.show(ty)),
            Spirv::ReturnValue => {
                let result = reader.operand(terminator.operands.id()?, ty)?;
                reader.builder().statement(Op::Return, &[result]);
            }
            _ => {
                reader.calls.note_use(BuiltinUses::FRAGMENT);
                reader.builder().statement(Op::Builtin(Builtin::TerminateInvocation), &[]);
                reader.builder().return_zero();
            }
        }
        Ok(())
    }

    fn open_frame(
        &mut self,
        kind: FrameKind,
        control: ControlId,
        join: Option<Node>,
    ) -> Result<()> {
        flow::check_nesting(self.jumps.push(Frame::new(kind, control, join)))?;
        let results = self.phi_params(join)?;
        self.reader.function.set_results(control, &results);
        Ok(())
    }

    /// A new parameter for each phi of `node`.
    fn phi_params(&mut self, node: Option<Node>) -> Result<Values> {
        let (reader, mut params) = (&mut *self.reader, Values::new());
        for phi in node.map_or(&[][..], |node| self.graph.phis(node)) {
            reader.visit(phi.offset)?;
            params
                .push(reader.function.create_param(reader.data_type(phi.ty)?, reader.span).into());
        }
        Ok(params)
    }

    pub fn bind_phis(&mut self, node: Node, values: &[Value]) -> Result<()> {
        self.graph.phis(node).iter().zip(values).try_for_each(|(phi, &value)| {
            self.reader.visit(phi.offset)?;
            self.reader.define_value(phi.id, value)
        })
    }

    fn if_(
        &mut self,
        condition: Condition,
        arms: &[Sequence; 2],
        join: Option<Node>,
    ) -> Result<()> {
        let (blocks, is_inverted) = self.begin_if(condition, arms[1], join)?;
        self.fill(blocks[0], arms[usize::from(is_inverted)])?;
        self.fill(blocks[1], arms[usize::from(!is_inverted)])
    }

    /// Gives the blocks for true and for false, and whether it tests the opposite of `condition`.
    fn begin_if(
        &mut self,
        condition: Condition,
        otherwise: Sequence,
        join: Option<Node>,
    ) -> Result<([BlockId; 2], bool)> {
        let condition = match condition {
            Condition::Branch(node) => self.reader.condition(self.graph.blocks[node].terminator)?,
            Condition::Entered(member) => self.entered[member as usize],
        };
        // glslang writes `a || b` as a branch on `!a`, with a phi for the result.
        let may_be_or = otherwise.statements.range().is_empty()
            && join.is_some_and(|join| self.graph.phis(join).len() == 1);
        let opposite = match self.reader.function.definition(condition) {
            Some((Op::Unary(UnaryOp::Not), &[operand])) if may_be_or => Some(operand),
            _ => None,
        };
        let control = self.reader.builder().if_(opposite.unwrap_or(condition));
        self.open_frame(FrameKind::If, control, join)?;
        Ok((self.reader.function.if_blocks(control), opposite.is_some()))
    }

    /// A switch with only a default, which is how GLSL spells a block that can be left.
    fn once(&mut self, body: Sequence, join: Option<Node>) -> Result<()> {
        let mut b = self.reader.builder();
        let zero = b.constant(0_i32);
        let control = b.switch(zero, 1);
        let block = b.function.blocks(control).get(0);
        b.function.set_case(block, &[], true);
        self.open_frame(FrameKind::Switch, control, join)?;
        self.fill(block, body)
    }

    fn switch(&mut self, header: Node, cases: Run, join: Option<Node>) -> Result<()> {
        let id = self.reader.visit(self.graph.blocks[header].terminator)?.operands.id()?;
        let graph = self.graph;
        let literals = graph.successors(header).iter().flat_map(|&it| graph.literals(it));
        let selector = self.reader.selector(id, literals.copied())?;
        let cases = &self.tree.cases[cases.range()];
        let control = self.reader.builder().switch(selector.value, cases.len());
        self.open_frame(FrameKind::Switch, control, join)?;
        let outer_entered = std::mem::take(&mut self.entered);
        for (block, case) in self.reader.function.blocks(control).zip(cases) {
            let outer = self.reader.open_scope(block);
            self.begin_case(&selector, case);
            self.sequence(case.body)?;
            self.reader.close_scopes(outer);
        }
        self.entered = outer_entered;
        Ok(())
    }

    /// Labels the current block, and works out which of the case's members run.
    fn begin_case(&mut self, selector: &Selector, case: &Case) {
        let (block, members) = (self.reader.block, &self.tree.members[case.members.range()]);
        let mut b = self.reader.builder();
        let labels = members.iter().map(|&member| {
            let literals = self.graph.literals(member).iter();
            literals.map(|&bits| selector.label(&mut b, bits)).collect()
        });
        let labels: SmallVec<[Values; 1]> = labels.collect();
        let default = members.iter().position(|member| member.is_default);
        let all_labels: Values = labels.iter().flatten().copied().collect();
        b.function.set_case(block, &all_labels, default.is_some());

        // A member ahead of the default runs if the selector is one of the labels so far. From the
        // default on, it runs unless the selector is one of the labels still to come.
        let mut running = |compare, combine, labels: &mut dyn Iterator<Item = &Values>| {
            let mut all = None;
            let conditions = labels.filter_map(|labels| {
                for &label in labels {
                    let one = b.binary(compare, selector.value, label);
                    all = Some(all.map_or(one, |all| b.binary(combine, all, one)));
                }
                all
            });
            conditions.collect::<Vec<_>>()
        };
        let split = default.unwrap_or(members.len() - 1);
        self.entered = running(BinaryOp::Equal, BinaryOp::Or, &mut labels[..split].iter());
        let late =
            running(BinaryOp::NotEqual, BinaryOp::And, &mut labels[split + 1..].iter().rev());
        self.entered.extend(late.into_iter().rev());
    }

    fn loop_(&mut self, parts: &Loop, join: Option<Node>) -> Result<()> {
        let (control, scopes) = self.begin_loop(parts, join)?;
        self.statements(parts.body.statements)?;
        let end = self.begin_continuing(parts, control, scopes)?;
        self.statements(parts.continuing.statements)?;
        self.end_loop(parts.header, end, join)?;
        self.reader.close_scopes(scopes);
        Ok(())
    }

    /// Goes on in the body. Also gives the count of the scopes around the loop.
    fn begin_loop(&mut self, parts: &Loop, join: Option<Node>) -> Result<(ControlId, usize)> {
        let header = self.graph.blocks[parts.header];
        let phis = if header.repeats { self.graph.phis(parts.header) } else { &[] };
        let initial =
            phis.iter().map(|phi| self.reader.value(phi.id)).collect::<Result<Values>>()?;
        self.reader.visit(header.terminator)?;
        let mut b = self.reader.builder();
        let control = b.loop_();
        let LoopBlocks { initializer, body, continuing } = b.function.loop_blocks(control);
        b.within(initializer, |b| b.statement(Op::NextIteration, &initial));
        self.open_frame(FrameKind::Loop { continue_target: parts.continue_target }, control, join)?;

        let params = self.phi_params(parts.continue_target)?;
        self.reader.function.set_block_params(continuing, &params);
        let params = self.phi_params(header.repeats.then_some(parts.header))?;
        self.reader.function.set_block_params(body, &params);
        let scopes = self.reader.open_scope(body);
        self.bind_phis(parts.header, &params)?;
        Ok((control, scopes))
    }

    /// Ends the body and goes on in the continuing block. Gives how that must end.
    fn begin_continuing(&mut self, parts: &Loop, control: ControlId, outer: usize) -> Result<End> {
        // A loop that is its own continue target has only the back edge in its continuing block.
        let end = match (parts.continue_target, parts.body.end) {
            (None, latch @ End::Latch(_)) => {
                self.reader.builder().statement(Op::Continue, &[]);
                latch
            }
            (_, end) => self.end(end).map(|()| parts.continuing.end)?,
        };
        let continuing = self.reader.function.loop_blocks(control).continuing;
        // The body's first scope holds what is defined ahead of every `Continue`.
        self.reader.close_scopes(outer + 1);
        self.reader.open_scope(continuing);
        self.jumps.begin_continuing();
        let params = Values::from_slice(self.reader.function.block_params(continuing));
        parts.continue_target.map_or(Ok(()), |target| self.bind_phis(target, &params))?;
        Ok(end)
    }

    fn end_loop(&mut self, header: Node, end: End, join: Option<Node>) -> Result<()> {
        let from = match end {
            End::Latch(from) if self.graph.blocks[from].back_edge == Some(header) => from,
            End::Fall if !self.graph.blocks[header].repeats => {
                self.reader.builder().statement(Op::NextIteration, &[]);
                return Ok(());
            }
            _ => {
                self.reader.visit(self.graph.blocks[header].start)?;
                bail!("the loop's continue construct must end with the branch back to here");
            }
        };
        let mut operands = self.arguments(Edge { from, to: header })?;
        let [on_true, on_false] = self.graph.successors(from) else {
            self.reader.builder().statement(Op::NextIteration, &operands);
            return Ok(());
        };
        let mut condition = self.reader.condition(self.graph.blocks[from].terminator)?;
        let mut exit = on_true.node;
        if exit == header {
            (condition, exit) =
                (self.reader.builder().unary(UnaryOp::Not, condition), on_false.node);
        }
        if Some(exit) != join {
            bail!("a continue construct can only leave its loop for the loop's merge block");
        }
        operands.insert(0, condition);
        operands.extend(self.arguments(Edge { from, to: exit })?);
        self.terminate(Op::BreakIf, &operands);
        Ok(())
    }
}
