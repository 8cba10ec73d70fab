//! What each function does besides giving its result, and to which memory.

use smallvec::{SmallVec, smallvec};
use tint_ir::{
    Builtin, Effects, EntityRef, FuncId, Function, GlobalId, IdSet, InstId, Module, Op,
    SecondaryMap, Value, ValueKind,
};

use super::CallGraph;

/// A [`Summary`] of each function.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SideEffects(SecondaryMap<FuncId, Summary>);

/// What a call may do, counting the functions that it calls in turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// Everything but what it does through its parameters.
    pub effects: Effects,
    /// What it does through each parameter.
    pub params: SmallVec<[Effects; 16]>,
    reads: GlobalSet,
    writes: GlobalSet,
}

/// Globals share the bits, so that a summary has a fixed size. Sharing only loses precision.
type GlobalSet = u128;

fn bit(global: GlobalId) -> GlobalSet {
    1 << (global.index() % GlobalSet::BITS as usize)
}

impl Summary {
    /// What the function may do to `global` by naming it, as opposed to through a parameter.
    pub fn global(&self, global: GlobalId) -> Effects {
        let mut effects = Effects::empty();
        effects.set(Effects::READS, self.reads & bit(global) != 0);
        effects.set(Effects::WRITES, self.writes & bit(global) != 0);
        effects
    }

    fn access(&mut self, module: &Module, function: &Function, pointer: Value, effects: Effects) {
        let root = variable_of(function, pointer);
        match root.kind() {
            ValueKind::Global(id) if module.globals[id].access.can_write() => {
                self.effects |= effects;
                self.reads |= if effects.contains(Effects::READS) { bit(id) } else { 0 };
                self.writes |= if effects.contains(Effects::WRITES) { bit(id) } else { 0 };
            }
            ValueKind::Inst(inst) if function.op(inst) == Op::Param => {
                let position = function.params().iter().position(|&param| param == root);
                self.params[position.expect("only functions take pointers")] |= effects;
            }
            _ => {}
        }
    }
}

impl SideEffects {
    /// Summarises every function of `module` that is called.
    pub fn of(module: &Module, calls: &CallGraph) -> SideEffects {
        let callees = module.functions.keys().flat_map(|caller| calls.callees(caller));
        SideEffects::of_all(module, calls, &callees.copied().collect())
    }

    /// Summarises the functions that are `wanted`, and all that they call.
    pub(crate) fn of_some(
        module: &Module,
        calls: &CallGraph,
        wanted: impl Fn(&Function) -> bool,
    ) -> SideEffects {
        let roots = module.functions.keys().filter(|&id| wanted(&module.functions[id]));
        SideEffects::of_all(module, calls, &calls.reachable_from(roots))
    }

    fn of_all(module: &Module, calls: &CallGraph, needed: &IdSet<FuncId>) -> SideEffects {
        let mut all = SideEffects(SecondaryMap::new());
        for &id in calls.callees_first().iter().filter(|&&id| needed.contains(id)) {
            all.0[id] = all.summarize(module, &module.functions[id]);
        }
        all
    }

    /// What `op` does through its operand at `position`, which is a pointer.
    pub fn through(&self, op: Op, position: usize) -> Effects {
        match op {
            Op::Call(callee) => self[callee].params[position],
            _ => op.effects() & (Effects::READS | Effects::WRITES),
        }
    }

    /// What `inst` does other than through its operands.
    pub fn beyond_operands(&self, module: &Module, function: &Function, inst: InstId) -> Effects {
        match function.op(inst) {
            Op::Call(callee) => self[callee].effects,
            Op::Load => {
                let effects = module.effects(function, inst);
                if effects.contains(Effects::POLLS) { effects } else { Effects::empty() }
            }
            Op::Store => Effects::empty(),
            op if op.is_terminator() || op.control().is_some() => Effects::empty(),
            _ => module.effects(function, inst),
        }
    }

    fn summarize(&self, module: &Module, function: &Function) -> Summary {
        let params = smallvec![Effects::empty(); function.params().len()];
        let mut summary = Summary { params, ..Summary::default() };
        for inst in function.walk() {
            let op = function.op(inst);
            if op.effects().is_empty() {
                continue;
            }
            summary.effects |= self.beyond_operands(module, function, inst);
            if let Op::Call(callee) = op {
                summary.reads |= self[callee].reads;
                summary.writes |= self[callee].writes;
            }
            for (position, &operand) in function.operands(inst).iter().enumerate() {
                if module.type_of(function, operand).is_pointer() {
                    summary.access(module, function, operand, self.through(op, position));
                }
            }
        }
        summary
    }
}

impl std::ops::Index<FuncId> for SideEffects {
    type Output = Summary;

    fn index(&self, id: FuncId) -> &Summary {
        &self.0[id]
    }
}

/// The variable or parameter that `pointer` points into, even through a buffer view.
fn variable_of(function: &Function, pointer: Value) -> Value {
    let root = function.root(pointer);
    match function.definition(root) {
        Some((Op::Builtin(Builtin::BufferView | Builtin::BufferArrayView), operands)) => {
            function.root(operands[0])
        }
        _ => root,
    }
}
