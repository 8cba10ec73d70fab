//! Aggressive dead-code elimination: everything is dead until an effect is found to need it. So
//! loops, branches, calls, parameters and the stores to an unread variable all go. A loop is taken
//! to end, as WGSL allows, unless it polls memory that others change.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tint_ir::{ControlId, Effects, Function, IdSet, InstId, Module, Op, Value};

use super::edges::{Edges, Group};
use crate::{Analyses, SideEffects};

pub(crate) fn run(module: &mut Module, analyses: &mut Analyses) {
    let side_effects = analyses.side_effects(module);
    for id in module.functions.keys() {
        module.edit(id, |module, function| {
            let edges = Edges::of(function);
            let live = Liveness::of(module, function, side_effects, &edges);
            sweep(function, &edges, &live);
        });
    }
}

struct Liveness<'a> {
    function: &'a Function,
    edges: &'a Edges,
    live: IdSet<InstId>,
    pending: Vec<InstId>,
    /// The stores and calls that write each local variable, and matter only if it does.
    writers: FxHashMap<InstId, SmallVec<[InstId; 4]>>,
    /// Where each parameter or result of a construct stands.
    slots: FxHashMap<InstId, (ControlId, Group, u32)>,
}

impl<'a> Liveness<'a> {
    fn of(
        module: &Module,
        function: &'a Function,
        side_effects: &SideEffects,
        edges: &'a Edges,
    ) -> IdSet<InstId> {
        let mut this = Liveness {
            function,
            edges,
            live: IdSet::new(),
            pending: Vec::new(),
            writers: FxHashMap::default(),
            slots: FxHashMap::default(),
        };
        function.walk().for_each(|inst| this.survey(module, side_effects, inst));
        while let Some(inst) = this.pending.pop() {
            this.propagate(inst);
        }
        this.live
    }

    fn survey(&mut self, module: &Module, side_effects: &SideEffects, inst: InstId) {
        let (function, op) = (self.function, self.function.op(inst));
        if let Some(control) = op.control() {
            for &group in Group::all(function, control) {
                let params = group.values(function, control).iter().filter_map(|it| it.as_inst());
                self.slots.extend(params.zip(0..).map(|(it, at)| (it, (control, group, at))));
            }
        } else if matches!(op, Op::Return)
            || side_effects
                .beyond_operands(module, function, inst)
                .intersects(Effects::WRITES | Effects::POLLS)
        {
            self.mark(inst);
        } else if matches!(op, Op::Store | Op::Call(_)) {
            for (position, &operand) in function.operands(inst).iter().enumerate() {
                if module.type_of(function, operand).is_pointer()
                    && side_effects.through(op, position).contains(Effects::WRITES)
                {
                    self.write(inst, operand);
                }
            }
        }
    }

    fn write(&mut self, writer: InstId, pointer: Value) {
        match self.function.root(pointer).as_inst().filter(|&it| self.function.op(it) == Op::Var) {
            Some(variable) => self.writers.entry(variable).or_default().push(writer),
            None => self.mark(writer),
        }
    }

    fn mark(&mut self, inst: InstId) {
        if self.live.insert(inst) {
            self.pending.push(inst);
        }
    }

    fn mark_all(&mut self, values: &[Value]) {
        values.iter().filter_map(|value| value.as_inst()).for_each(|inst| self.mark(inst));
    }

    fn propagate(&mut self, inst: InstId) {
        let (function, edges) = (self.function, self.edges);
        if let Some(owner) = function.block_of(inst).and_then(|block| function.owner(block)) {
            self.mark(owner);
        }
        let operands = function.operands(inst);
        match function.op(inst) {
            Op::Param => {
                let Some(&(control, group, at)) = self.slots.get(&inst) else { return };
                self.mark(function.control_inst(control));
                for (terminator, start) in edges.feeding(function, control, group) {
                    self.mark_all(&function.operands(terminator)[start + at as usize..][..1]);
                }
            }
            Op::BreakIf => self.mark_all(&operands[..1]),
            op if op.is_terminator() && edges.target(inst).is_some() => {}
            op => {
                self.mark_all(operands);
                if let Some(control) = op.control() {
                    edges.to(function, control).for_each(|terminator| self.mark(terminator));
                } else if matches!(op, Op::Var) {
                    let writers = self.writers.remove(&inst).unwrap_or_default();
                    writers.into_iter().for_each(|writer| self.mark(writer));
                }
            }
        }
    }
}

fn sweep(function: &mut Function, edges: &Edges, live: &IdSet<InstId>) {
    let mut cursor = function.first(function.body());
    while let Some(inst) = cursor {
        let op = function.op(inst);
        if !live.contains(inst) && !op.is_terminator() {
            cursor = function.next(inst);
            function.remove(inst);
            continue;
        }
        if let Some(control) = op.control() {
            for &group in Group::all(function, control) {
                edges.retain(function, control, group, |_, param| live.contains(param));
            }
        }
        cursor = function.next_in_walk(inst);
    }
}
