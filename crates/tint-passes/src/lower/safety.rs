//! Bounds checks and loop guards, which share one range analysis.

use smallvec::SmallVec;
use tint_ir::{Builder, Function, InstId, Module, Op};

use super::{bounds_checks, loop_guards};
use crate::Safety;
use crate::analysis::Ranges;

/// Adds the safety code that the range analysis cannot prove needless.
pub fn add_safety(module: &mut Module, safety: Safety) {
    let is_due = |module: &Module, function: &Function, inst| match function.op(inst) {
        Op::Access | Op::Extract => {
            safety.checks_indices_in(function.ty(inst).space())
                && bounds_checks::may_need(module, function, inst)
        }
        op => safety.loop_guards && matches!(op, Op::Loop(_)),
    };
    let mut guards = loop_guards::Guards::default();
    for id in module.functions.keys() {
        let function = &module.functions[id];
        let mut due: SmallVec<[InstId; 16]> = SmallVec::new();
        function.all_insts().filter(|&it| is_due(module, function, it)).for_each(|it| due.push(it));
        if due.is_empty() {
            continue;
        }
        let ranges = Ranges::new(module, function);
        module.edit(id, |module, function| {
            for inst in due {
                let b = &mut Builder::before(module, function, inst);
                match b.function.op(inst) {
                    Op::Loop(control) if ranges.is_finite(control) => {}
                    Op::Loop(control) => guards.add(b, control),
                    _ => bounds_checks::add(b, inst, &ranges),
                }
            }
        });
    }
}
