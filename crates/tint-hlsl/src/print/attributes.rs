//! The loops that FXC must be told to keep. It would unroll one that takes a derivative, and refuse
//! the shader if the number of trips can vary.

use tint_ir::{Contents, Effects, FuncId, IdSet, InstId, Module, Op, SecondaryMap, Stage};
use tint_passes::CallGraph;

/// In each function, the control instructions around a derivative, or around a call that takes one.
pub(super) fn around_derivatives(module: &Module) -> SecondaryMap<FuncId, IdSet<InstId>> {
    let mut around = SecondaryMap::<FuncId, IdSet<InstId>>::new();
    let is_fragment = module.entry_points[0].stage == Stage::Fragment;
    if !is_fragment || !module.contents().contains(Contents::LOOP | Contents::CONVERGENT) {
        return around;
    }
    let mut takes_derivatives = IdSet::new();
    for &id in CallGraph::of(module).callees_first() {
        let function = &module.functions[id];
        for inst in function.walk() {
            let is_derivative = match function.op(inst) {
                Op::Call(callee) => takes_derivatives.contains(callee),
                // FXC has no subgroups.
                op @ (Op::Builtin(_) | Op::Native(_)) => op.effects().contains(Effects::CONVERGENT),
                _ => false,
            };
            if is_derivative {
                takes_derivatives.insert(id);
                around[id].extend(function.ancestors(inst));
            }
        }
    }
    around
}
