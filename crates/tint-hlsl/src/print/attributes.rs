//! The loops and switches that FXC must be told how to compile.
//!
//! | Attribute | On | Without it |
//! |---|---|---|
//! | `[loop]` | A loop around a derivative | FXC unrolls it, and refuses one whose trips can vary |
//! | `[branch]` | A switch around a loop | FXC can fail where it finds that the loop never repeats |

use tint_ir::{Contents, Effects, FuncId, IdSet, InstId, Module, Op, SecondaryMap, Stage};
use tint_passes::CallGraph;

/// In each function, the control instructions that get an attribute.
pub(super) type Attributed = SecondaryMap<FuncId, IdSet<InstId>>;

pub(super) fn find(module: &Module) -> Attributed {
    let (mut found, contents) = (Attributed::new(), module.contents());
    let is_loop = |op| matches!(op, Op::Loop(_));
    let is_fragment = module.entry_points[0].stage == Stage::Fragment;
    if is_fragment && contents.contains(Contents::LOOP | Contents::CONVERGENT) {
        // FXC has no subgroups.
        let is_derivative = |op: Op| {
            matches!(op, Op::Builtin(_) | Op::Native(_))
                && op.effects().contains(Effects::CONVERGENT)
        };
        add_around(module, &mut found, is_loop, is_derivative);
    }
    if contents.contains(Contents::LOOP | Contents::SWITCH) {
        add_around(module, &mut found, |op| matches!(op, Op::Switch(_)), is_loop);
    }
    found
}

/// Given `[branch]`, DXC's SPIR-V back end makes a chain of `if`s, and crashes on a `break` in one.
pub(super) const BRANCH_ONLY_FOR_DIRECT3D: &str =
    "#ifdef __spirv__\n#define branch forcecase\n#endif\n\n";

/// The attribute for a control instruction that [`find`] has chosen.
pub(super) fn spelling(control: Op) -> &'static str {
    if matches!(control, Op::Loop(_)) { "[loop] " } else { "[branch] " }
}

/// Adds each outer instruction that holds an inner one, or a call that leads to one.
fn add_around(
    module: &Module,
    found: &mut Attributed,
    is_outer: fn(Op) -> bool,
    is_inner: fn(Op) -> bool,
) {
    let mut leads_to_one = IdSet::new();
    for &id in CallGraph::of(module).callees_first() {
        let function = &module.functions[id];
        for inst in function.walk() {
            let op = function.op(inst);
            if is_inner(op) || matches!(op, Op::Call(callee) if leads_to_one.contains(callee)) {
                leads_to_one.insert(id);
                found[id].extend(function.ancestors(inst).filter(|&it| is_outer(function.op(it))));
            }
        }
    }
}
