//! Bounds checks and loop guards, which share one range analysis.

use tint_ir::{Builder, Module, Op};

use super::{bounds_checks, loop_guards};
use crate::analysis::Ranges;

/// Which safety code to add.
#[derive(Clone, Copy, Debug)]
pub struct Safety {
    /// Whether to keep every index in bounds.
    pub bounds_checks: bool,
    /// Whether to make every loop end.
    pub loop_guards: bool,
}

/// Adds the safety code that the range analysis cannot prove needless.
pub fn add_safety(module: &mut Module, safety: Safety) {
    if !safety.bounds_checks && !safety.loop_guards {
        return;
    }
    let mut guards = loop_guards::Guards::default();
    for id in module.functions.keys() {
        module.edit(id, |module, function| {
            let ranges = Ranges::new(module, function);
            for inst in function.all_insts() {
                match function.op(inst) {
                    Op::Access | Op::Extract
                        if safety.bounds_checks
                            && bounds_checks::may_need(module, function, inst) =>
                    {
                        bounds_checks::add(
                            &mut Builder::before(module, function, inst),
                            inst,
                            &ranges,
                        );
                    }
                    Op::Loop(control) if safety.loop_guards && !ranges.is_finite(control) => {
                        guards.add(&mut Builder::before(module, function, inst), control);
                    }
                    _ => {}
                }
            }
        });
    }
}
