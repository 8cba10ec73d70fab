//! Control flow. The IR's constructs are SPIR-V's, and the arguments of its terminators are phis.

use spirv::{LoopControl, Op as Spirv, SelectionControl};
use tint_ir::{BlockId, ControlId, FuncId, LoopBlocks, Op, Value};

use super::Emitter;
use super::words::{Id, Ids, Operands};

const MAX_CASES: usize = 16_383;
/// The words of a loop header's phi, whose last two are the value and block of the back edge.
const HEADER_PHI_WORDS: usize = 7;

/// Where the emitter is in a function.
#[derive(Default)]
pub(super) struct Flow<'a> {
    pub function: Option<FuncId>,
    /// The block that is being written. There is none where code can never run.
    block: Option<Id>,
    /// Whether that is a loop's header, which has yet to name its merge block.
    is_header: bool,
    targets: Targets,
    /// The branches to blocks that have not begun.
    edges: Vec<Edge<'a>>,
}

/// Where each kind of terminator goes from here.
#[derive(Clone, Copy, Default)]
struct Targets {
    /// Where the current block goes if it runs to its end.
    fall_through: Id,
    switch_merge: Id,
    header: Id,
    continuing: Id,
    loop_merge: Id,
    /// How many parameters the body of the innermost loop has.
    loop_params: usize,
    is_repeated: bool,
    /// Whether this is within the continuing block of any loop.
    is_in_continuing: bool,
}

#[derive(Clone, Copy)]
struct Edge<'a> {
    from: Id,
    to: Id,
    /// There are none if the edge is never taken.
    arguments: &'a [Value],
}

type Edges<'a> = smallvec::SmallVec<[Edge<'a>; 4]>;

impl Flow<'_> {
    /// Whether the current instruction may run more than once in one call of its function.
    pub fn is_repeated(&self) -> bool {
        self.targets.is_repeated
    }

    /// The label of the block that is being written.
    pub fn label(&self) -> Id {
        self.block.expect("code that cannot run is not written")
    }

    pub fn is_in_continuing(&self) -> bool {
        self.targets.is_in_continuing
    }
}

impl<'a> Emitter<'a> {
    pub(super) fn block(&mut self, block: BlockId) {
        let mut next = self.function.first(block);
        while let Some(inst) = next.filter(|_| self.flow.block.is_some()) {
            self.instruction(inst);
            next = self.function.next(inst);
        }
    }

    pub(super) fn start_block(&mut self, label: Id) {
        self.code.put(Spirv::Label, label);
        self.flow.block = Some(label);
    }

    pub(super) fn terminator(&mut self, op: Op, operands: &'a [Value]) {
        let targets = self.flow.targets;
        match (op, operands) {
            (Op::Return, []) => self.exit(Spirv::Return, ()),
            (Op::Return, &[value, ..]) => {
                let value = self.id(value);
                self.exit(Spirv::ReturnValue, value);
            }
            // Every path through a continuing block must reach its end, taken or not.
            (Op::Unreachable, _) if targets.is_in_continuing => {
                self.branch(targets.fall_through, &[]);
            }
            (Op::Unreachable, _) => self.exit(Spirv::Unreachable, ()),
            (Op::BreakIf, &[condition, ref arguments @ ..]) => {
                let (params, results) = arguments.split_at(targets.loop_params);
                self.branch_if(
                    condition,
                    [(targets.loop_merge, results), (targets.header, params)],
                );
            }
            (Op::NextIteration, _) => self.branch(targets.header, operands),
            (Op::Continue, _) => self.branch(targets.continuing, operands),
            (Op::ExitLoop, _) => self.branch(targets.loop_merge, operands),
            (Op::ExitSwitch, _) => self.branch(targets.switch_merge, operands),
            (Op::ExitIf, _) => self.branch(targets.fall_through, operands),
            _ => unreachable!("{op:?} is no terminator"),
        }
    }

    pub(super) fn if_(&mut self, control: ControlId, condition: Value) {
        let (blocks, results) = (self.function.if_blocks(control), self.function.results(control));
        let (merge, first_edge) = (self.new_id(), self.flow.edges.len());
        let [on_true, on_false] = blocks.map(|block| self.lone_jump(block, merge));
        if let (Some(on_true), Some(on_false), []) = (on_true, on_false, results) {
            // Going on, leaving the loop and going round it need no construct of their own.
            if on_true.0 != on_false.0 {
                self.branch_if(condition, [on_true, on_false]);
                if !self.take_edges(merge, first_edge).is_empty() {
                    self.start_block(merge);
                }
                return;
            } else if on_true.0 == merge {
                return;
            }
        }

        // A phi tells its edges apart by their blocks, so only one can come from the header.
        let direct = [on_false, on_true].into_iter().zip([1, 0]).find_map(|(jump, index)| {
            jump.filter(|&(to, _)| to == merge).map(|(_, arguments)| (index, arguments))
        });
        let is_direct = |index| direct.is_some_and(|(direct, _)| direct == index);
        let labels = [0, 1].map(|index| if is_direct(index) { merge } else { self.new_id() });
        let condition = self.id(condition);
        self.select(merge, direct.map(|(_, arguments)| arguments));
        self.code.put(Spirv::BranchConditional, (condition, labels));

        let outer = std::mem::replace(&mut self.flow.targets.fall_through, merge);
        for (block, label) in blocks.into_iter().zip(labels).filter(|&(_, label)| label != merge) {
            self.start_block(label);
            self.nested(|this| this.block(block));
        }
        self.flow.targets.fall_through = outer;
        self.merge(merge, first_edge, results);
    }

    /// Where `block` of an `If` goes and with what, if it does nothing else.
    fn lone_jump(&self, block: BlockId, merge: Id) -> Option<(Id, &'a [Value])> {
        let first = self.function.first(block)?;
        let target = match self.function.op(first) {
            Op::ExitIf => merge,
            Op::ExitLoop => self.flow.targets.loop_merge,
            Op::Continue => self.flow.targets.continuing,
            _ => return None,
        };
        Some((target, self.function.operands(first)))
    }

    pub(super) fn switch(&mut self, control: ControlId, selector: Value) {
        let function = self.function;
        let (merge, results) = (self.new_id(), function.results(control));
        let is_empty = |case| {
            let is_exit = |first| function.op(first) == Op::ExitSwitch;
            results.is_empty() && function.first(case).is_some_and(is_exit)
        };
        let cases = function.blocks(control);
        let labels: Ids =
            cases.clone().map(|case| if is_empty(case) { merge } else { self.new_id() }).collect();

        let (mut default, mut pairs) = (merge, Vec::new());
        for (case, &label) in cases.clone().zip(&labels) {
            if function.is_default(case) {
                default = label;
                continue;
            }
            let numbers = function.selectors(case).iter().filter_map(|&it| self.module.number(it));
            pairs.extend(numbers.map(|number| (number.to_bits() as u32, label)));
        }
        self.check_limit("cases in a switch", pairs.len(), MAX_CASES);

        let first_edge = self.flow.edges.len();
        let selector = self.id(selector);
        self.select(merge, labels.contains(&merge).then_some(&[]));
        self.code.put(Spirv::Switch, ([selector, default], &pairs[..]));

        let outer = self.flow.targets;
        self.flow.targets = Targets { fall_through: merge, switch_merge: merge, ..outer };
        for (case, &label) in cases.zip(&labels).filter(|&(_, &label)| label != merge) {
            self.start_block(label);
            self.nested(|this| this.block(case));
        }
        self.flow.targets = outer;
        self.merge(merge, first_edge, results);
    }

    /// Makes the current block the header of a selection. It may go to `merge` at once, with the
    /// `direct` arguments.
    fn select(&mut self, merge: Id, direct: Option<&'a [Value]>) {
        self.leave_header();
        if let Some(arguments) = direct {
            self.add_edge(merge, arguments);
        }
        self.code.put(Spirv::SelectionMerge, (merge, SelectionControl::NONE));
    }

    pub(super) fn loop_(&mut self, control: ControlId) {
        let LoopBlocks { initializer, body, continuing } = self.function.loop_blocks(control);
        let params = self.function.block_params(body);
        let (outer, first_edge) = (self.flow.targets, self.flow.edges.len());
        let [header, continuing_label, merge] = [(); 3].map(|()| self.new_id());

        self.flow.targets.header = header;
        self.block(initializer);
        let Some(&entry) = self.take_edges(header, first_edge).first() else {
            self.flow.targets = outer;
            return;
        };
        self.start_block(header);
        let first_phi = self.code.words.len();
        for (param, &initial) in params.iter().filter_map(|it| it.as_inst()).zip(entry.arguments) {
            let (start, initial) = (self.code.words.len(), self.id(initial));
            let incoming = [initial, entry.from, initial, continuing_label];
            let id = self.compute(Spirv::Phi, self.function.ty(param), incoming);
            self.define(param, id, start);
        }

        self.flow.is_header = true;
        self.flow.targets = Targets {
            fall_through: continuing_label,
            header,
            continuing: continuing_label,
            loop_merge: merge,
            loop_params: params.len(),
            is_repeated: true,
            ..outer
        };
        self.block(body);
        self.continuing_block(continuing, first_edge);
        for back_edge in self.take_edges(header, first_edge) {
            for (index, &argument) in back_edge.arguments.iter().enumerate() {
                let incoming = [self.id(argument).0, back_edge.from.0];
                let end = first_phi + (index + 1) * HEADER_PHI_WORDS;
                self.code.words[end - 2..end].copy_from_slice(&incoming);
            }
        }
        self.flow.targets = outer;
        self.merge(merge, first_edge, self.function.results(control));
    }

    fn continuing_block(&mut self, block: BlockId, first_edge: usize) {
        let Targets { header, continuing, .. } = self.flow.targets;
        let edges = self.take_edges(continuing, first_edge);
        self.start_block(continuing);
        if edges.is_empty() {
            // A loop needs its back edge even so.
            return self.branch(header, &[]);
        }
        self.join(&edges, self.function.block_params(block));
        self.flow.targets.is_in_continuing = true;
        self.block(block);
    }

    /// Starts the block that follows a construct.
    fn merge(&mut self, label: Id, first_edge: usize, results: &[Value]) {
        let edges = self.take_edges(label, first_edge);
        self.start_block(label);
        if edges.is_empty() && !self.flow.targets.is_in_continuing {
            return self.exit(Spirv::Unreachable, ());
        }
        self.join(&edges, results);
    }

    /// Gives each of `params` the value that `edges` bring, with a phi if they differ.
    fn join(&mut self, edges: &[Edge<'a>], params: &[Value]) {
        for (index, param) in params.iter().filter_map(|param| param.as_inst()).enumerate() {
            let (ty, start) = (self.function.ty(param), self.code.words.len());
            let incoming = edges.iter().map(|edge| match edge.arguments.get(index) {
                Some(&argument) => [self.id(argument), edge.from],
                None => [self.zero(ty), edge.from],
            });
            let incoming: smallvec::SmallVec<[[Id; 2]; 4]> = incoming.collect();
            let id = match incoming[..] {
                [] => self.zero(ty),
                [[first, _], ..] if incoming.iter().all(|&[value, _]| value == first) => first,
                _ => self.compute(Spirv::Phi, ty, &incoming[..]),
            };
            self.define(param, id, start);
        }
    }

    /// Removes the edges to `label`, which all come after the first `earlier` ones.
    fn take_edges(&mut self, label: Id, earlier: usize) -> Edges<'a> {
        self.flow.edges.extract_if(earlier.., |edge| edge.to == label).collect()
    }

    fn add_edge(&mut self, to: Id, arguments: &'a [Value]) {
        self.flow.edges.push(Edge { from: self.flow.label(), to, arguments });
    }

    fn branch(&mut self, to: Id, arguments: &'a [Value]) {
        self.add_edge(to, arguments);
        self.declare_loop();
        self.code.put(Spirv::Branch, to);
        self.flow.block = None;
    }

    fn branch_if(&mut self, condition: Value, jumps: [(Id, &'a [Value]); 2]) {
        jumps.iter().for_each(|&(to, arguments)| self.add_edge(to, arguments));
        let condition = self.id(condition);
        self.declare_loop();
        self.code.put(Spirv::BranchConditional, (condition, jumps.map(|(to, _)| to)));
        self.flow.block = None;
    }

    /// Ends the current block with a terminator that goes to no other.
    pub(super) fn exit(&mut self, op: Spirv, operands: impl Operands) {
        self.leave_header();
        self.code.put(op, operands);
        self.flow.block = None;
    }

    /// A loop's header holds the start of its body, and names the loop's blocks just before it ends.
    #[inline]
    fn declare_loop(&mut self) {
        if std::mem::take(&mut self.flow.is_header) {
            let Targets { loop_merge, continuing, .. } = self.flow.targets;
            self.code.put(Spirv::LoopMerge, ([loop_merge, continuing], LoopControl::NONE));
        }
    }

    /// A loop's header can only end in a plain branch, so any other end needs a block of its own.
    #[inline]
    fn leave_header(&mut self) {
        if self.flow.is_header {
            let label = self.new_id();
            self.declare_loop();
            self.code.put(Spirv::Branch, label);
            self.start_block(label);
        }
    }
}
