//! The rules for statements and expressions.
//!
//! The specification makes every expression depend on the control flow around it. Here a value's
//! node leaves that out, and it is added where a value is stored, returned, branched on or passed.

use smallvec::{SmallVec, smallvec};
use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, BlockId, BuiltinValue, ControlId, EntityRef, FuncId, Function, InstId, Io, Op,
    Value,
};

use super::extent::Extent;
use super::graph::{Graph, Node, Scope, Source};
use super::summary::{Step, Summary};
use super::variables::{Join, Variables};
use super::{Context, Requirement};
use crate::reader::analysis::roots::Root;

/// Buffers that one function leaves to the next.
#[derive(Default)]
pub(super) struct Scratch {
    pub graph: Graph,
    pub requirements: Vec<Requirement>,
    pub variables: Variables,

    /// The node of each instruction's value; of a pointer's address.
    values: Vec<Node>,
    /// What each variable that an open loop changes holds at the start of a trip.
    carried: Vec<(InstId, Node)>,
}

pub(super) struct Walker<'a> {
    pub context: &'a Context<'a>,
    pub id: FuncId,
    extent: Extent,
    pub function: &'a Function,
    pub scratch: &'a mut Scratch,
    /// The control flow at the current instruction.
    pub flow: Node,
    result: Node,
}

bitflags::bitflags! {
    /// The ways in which a block can end: the specification's behaviors.
    #[derive(Clone, Copy, PartialEq, Eq)]
    struct Exits: u8 {
        const NEXT = 1 << 0;
        const BREAK = 1 << 1;
        const CONTINUE = 1 << 2;
        const RETURN = 1 << 3;
    }
}

/// Where each kind of exit leads.
#[derive(Clone, Copy)]
struct Targets {
    next: Join,
    break_: Join,
    continue_: Join,
    return_: Join,
}

impl<'a> Walker<'a> {
    pub fn new(
        context: &'a Context<'a>,
        id: FuncId,
        extent: Extent,
        scratch: &'a mut Scratch,
    ) -> Self {
        let function = &context.module.functions[id];
        let insts = function.inst_count();
        scratch.graph.reset(function.params().len(), insts);
        scratch.requirements.clear();
        scratch.variables.reset(insts);

        scratch.values.clear();
        scratch.values.resize(insts, Node::UNIFORM);
        let flow = Node::of(Source::Caller);
        Walker { context, id, extent, function, scratch, flow, result: Node::UNIFORM }
    }

    pub fn run(mut self, diagnostics: &mut Vec<Diagnostic>) -> Summary {
        let function = self.function;
        let params = function.params().iter().filter_map(|param| param.as_inst());
        for (index, param) in params.clone().enumerate() {
            self.scratch.values[param.index()] = Node::of(Source::Param(index));
            self.scratch.variables.declare(param, Node::of(Source::Contents(index)));
        }
        let end = self.scratch.variables.open();
        self.block(
            function.body(),
            Targets { next: end, break_: end, continue_: end, return_: end },
        );
        self.scratch.variables.close();

        let mut outputs: SmallVec<[_; 4]> = smallvec![(Step::Result, self.result)];
        for (index, param) in params.enumerate() {
            let contents = self.variable(param.into()).map(|it| self.scratch.variables.get(it));
            outputs.extend(contents.map(|node| (Step::Contents(index), node)));
        }
        self.scratch.graph.solve();
        Summary::new(&self, &outputs, diagnostics)
    }

    #[inline]
    pub fn node(&self, value: Value) -> Node {
        value.as_inst().map_or(Node::UNIFORM, |inst| self.scratch.values[inst.index()])
    }

    /// A node that depends on every operand of `inst`.
    #[inline(always)]
    pub fn operands(&mut self, inst: InstId) -> Node {
        let mut all = Node::UNIFORM;
        for &operand in self.function.operands(inst) {
            all = self.scratch.graph.both(all, self.node(operand));
        }
        all
    }

    /// The result of `inst`, which may differ within `scope`.
    pub fn varying(&mut self, inst: InstId, scope: Scope) -> Node {
        self.scratch.graph.add(Some(inst), &[Node::of(Source::Varies(scope))])
    }

    /// The variable of this function that `value` points into, if it is such a pointer.
    pub fn pointee(&self, value: Value) -> Option<InstId> {
        self.variable(value)?;
        Root::of(self.function, value).value.as_inst()
    }

    /// `value`, if it is a `function` pointer. As a root, it is then a variable.
    #[inline]
    fn variable(&self, value: Value) -> Option<InstId> {
        value.as_inst().filter(|&it| self.function.ty(it).space() == Some(AddressSpace::Function))
    }

    fn block(&mut self, block: BlockId, targets: Targets) -> Exits {
        let mut exits = Exits::empty();
        let extent = self.extent;
        for inst in self.function.insts(block).take_while(|&inst| extent != Extent::Before(inst)) {
            let ends = match self.function.op(inst) {
                Op::If(control) | Op::Switch(control) => self.branch(inst, control, targets),
                Op::Loop(control) => self.loop_(control, targets),
                op if op.is_terminator() => return exits | self.terminator(inst, targets),
                op => {
                    self.scratch.values[inst.index()] = self.inst(inst, op);
                    continue;
                }
            };
            exits |= ends - Exits::NEXT;
            if !ends.contains(Exits::NEXT) {
                break;
            }
        }
        exits
    }

    #[inline]
    fn inst(&mut self, inst: InstId, op: Op) -> Node {
        let operands = self.function.operands(inst);
        match op {
            Op::Load => return self.load(inst, operands[0]),
            Op::Store => self.store(inst, operands[0], self.node(operands[1])),
            Op::Var => {
                let initial = self.operands(inst);
                let contents = self.scratch.graph.add(Some(inst), &[initial, self.flow]);
                self.scratch.variables.declare(inst, contents);
            }
            Op::Call(callee) => return self.call(inst, callee),
            Op::Builtin(builtin) => return self.builtin(inst, builtin),
            Op::Texture(op) => return self.texture(inst, op),
            _ => return self.operands(inst),
        }
        Node::UNIFORM
    }

    fn load(&mut self, inst: InstId, pointer: Value) -> Node {
        let (module, address) = (self.context.module, self.node(pointer));
        let root = Root::of(self.function, pointer).value;
        if let Some(variable) = self.variable(root) {
            return self.scratch.graph.both(address, self.scratch.variables.get(variable));
        }

        let varies = match root.as_global().and_then(|id| module.globals[id].io) {
            Some(io) => self.input_varies(io),
            None => {
                module.type_of(self.function, root).access().can_write().then_some(Scope::Subgroup)
            }
        };
        varies.map_or(address, |scope| self.varying(inst, scope))
    }

    /// The narrowest scope within which an input may differ.
    fn input_varies(&self, io: Io) -> Option<Scope> {
        use BuiltinValue::*;
        let Io::Builtin { value, .. } = io else { return Some(Scope::Subgroup) };

        match value {
            WorkgroupId | NumWorkgroups | NumSubgroups => None,
            SubgroupSize if self.context.is_compute_shader(self.id) => None,
            SubgroupId => Some(Scope::Workgroup),
            _ => Some(Scope::Subgroup),
        }
    }

    /// Has `inst` write `value` through `pointer`. Only the function's own variables are followed.
    pub fn store(&mut self, inst: InstId, pointer: Value, value: Node) {
        let root = Root::of(self.function, pointer);
        let Some(variable) = self.variable(root.value) else { return };
        let address = if root.is_whole { Node::UNIFORM } else { self.node(pointer) };
        let mut contents = self.scratch.graph.add(Some(inst), &[value, address, self.flow]);
        if !root.is_whole {
            contents = self.scratch.graph.both(contents, self.scratch.variables.get(variable));
        }
        self.scratch.variables.set(variable, contents);
    }

    /// The control flow that follows a decision on the first operand of `inst`.
    fn decide(&mut self, inst: InstId) -> Node {
        match self.node(self.function.operands(inst)[0]) {
            Node::UNIFORM => self.flow,
            condition => {
                let decision = self.scratch.graph.add(Some(inst), &[condition]);
                self.scratch.graph.both(self.flow, decision)
            }
        }
    }

    fn terminator(&mut self, inst: InstId, targets: Targets) -> Exits {
        let (target, exits) = match self.function.op(inst) {
            Op::ExitIf => (targets.next, Exits::NEXT),
            Op::ExitLoop | Op::ExitSwitch => (targets.break_, Exits::BREAK),
            Op::Continue => (targets.continue_, Exits::CONTINUE),
            Op::BreakIf => {
                self.flow = self.decide(inst);
                (targets.break_, Exits::BREAK | Exits::NEXT)
            }
            Op::Return => {
                let value = self.operands(inst);
                self.result = self.scratch.graph.add(None, &[self.result, self.flow, value]);
                (targets.return_, Exits::RETURN)
            }
            Op::NextIteration => return Exits::NEXT,
            _ => return Exits::empty(),
        };
        self.scratch.variables.arrive(&mut self.scratch.graph, target);
        exits
    }

    /// An `If` or a `Switch`.
    fn branch(&mut self, inst: InstId, control: ControlId, outer: Targets) -> Exits {
        let (function, before, inside) = (self.function, self.flow, self.decide(inst));
        let end = self.scratch.variables.open();
        let (targets, leaving) = match function.op(inst) {
            Op::If(_) => (Targets { next: end, ..outer }, Exits::NEXT),
            _ => (Targets { break_: end, ..outer }, Exits::BREAK),
        };
        let (mut exits, mut after) = (Exits::empty(), Node::UNIFORM);
        for block in function.blocks(control) {
            let mark = self.scratch.variables.mark();
            self.flow = inside;
            exits |= self.block(block, targets);
            after = self.scratch.graph.both(after, self.flow);
            self.scratch.variables.rewind(mark);
            // Only `&&` and `||` have a result.
            if let Some(result) = function.results(control).first().and_then(|r| r.as_inst()) {
                let value = self.operands(function.terminator(block));
                let earlier = self.node(result.into());
                self.scratch.values[result.index()] =
                    self.scratch.graph.add(None, &[earlier, inside, value]);
            }
        }
        self.scratch.variables.close();
        // Invocations meet again only if none of them can leave by another way.
        self.flow = if exits == leaving { before } else { after };
        if exits.contains(leaving) { (exits - leaving) | Exits::NEXT } else { exits }
    }

    fn loop_(&mut self, control: ControlId, outer: Targets) -> Exits {
        let blocks = self.function.loop_blocks(control);
        self.block(blocks.initializer, outer);
        let (before, first_carried) = (self.flow, self.scratch.carried.len());
        let trip = self.scratch.graph.add(None, &[before]);
        self.flow = trip;
        self.carry_variables([blocks.body, blocks.continuing]);

        let break_ = self.scratch.variables.open();
        let targets = Targets { break_, continue_: self.scratch.variables.open(), ..outer };
        let mut exits = self.block(blocks.body, targets);
        self.scratch.variables.close();
        if exits.contains(Exits::CONTINUE) {
            exits |= self.block(blocks.continuing, targets);
            let Scratch { graph, variables, carried, .. } = &mut *self.scratch;
            graph.depend(trip, self.flow);
            for &(variable, at_start) in &carried[first_carried..] {
                graph.depend(at_start, variables.get(variable));
            }
        }
        self.scratch.carried.truncate(first_carried);
        self.scratch.variables.close();

        if !exits.contains(Exits::RETURN) {
            self.flow = before;
        }
        let next = if exits.contains(Exits::BREAK) { Exits::NEXT } else { Exits::empty() };
        (exits & Exits::RETURN) | next
    }

    /// Gives each variable that a loop may change a node that the end of a trip can add to.
    fn carry_variables(&mut self, blocks: [BlockId; 2]) {
        let function = self.function;
        self.scratch.variables.begin_sweep();
        for inst in blocks.into_iter().flat_map(|block| function.walk_block(block)) {
            if !matches!(function.op(inst), Op::Store | Op::Call(_)) {
                continue;
            }
            for &operand in function.operands(inst) {
                let Some(variable) = self.pointee(operand) else { continue };
                let Scratch { graph, variables, carried, .. } = &mut *self.scratch;
                if variables.is_first_visit(variable) {
                    let at_start = graph.add(None, &[variables.get(variable)]);
                    variables.set(variable, at_start);
                    carried.push((variable, at_start));
                }
            }
        }
    }
}
