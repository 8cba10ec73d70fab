//! Constant propagation and folding, a canonical order of operands, and identities that hold
//! exactly. No rule changes a floating-point result.

mod algebra;
mod composites;
mod vectors;

use std::convert::Infallible;

use tint_ir::{Builder, Builtin, EntityRef, InstId, Module, Op, Value};

use crate::fold::{clamp_indices, constant_value};
use crate::{Rewrite, rewrite_function};

pub(crate) fn run(module: &mut Module) {
    for id in module.functions.keys() {
        let Ok(()) = rewrite_function::<Infallible>(module, id, |_| true, &mut |b, inst| {
            let old_count = b.function.inst_count();
            let Some(value) = simplified(b, inst) else { return Ok(Rewrite::Keep) };
            if let Some(new) = value.as_inst().filter(|new| new.index() >= old_count) {
                b.function.add_flags(new, b.function.flags(inst));
            }
            if let Some(successor) =
                value.as_inst().filter(|&successor| b.function.name_of(successor).is_none())
            {
                b.function.set_name(successor, b.function.name_of(inst));
            }
            Ok(Rewrite::Replace(value))
        });
    }
}

/// A simpler value for `inst`. Without one, `inst` may still have been changed in place.
fn simplified(b: &mut Builder<'_>, inst: InstId) -> Option<Value> {
    if let Some(constant) = constant_value(b, inst) {
        return Some(constant);
    }
    let ty = b.function.ty(inst);
    match b.function.op(inst) {
        Op::Let => Some(b.function.operands(inst)[0]),
        Op::Access | Op::Extract => {
            composites::join_chains(b, inst);
            clamp_indices(b, inst);
            composites::extract(b, inst)
        }
        Op::Swizzle(swizzle) => vectors::swizzle(b, inst, swizzle),
        Op::Insert if ty.is_vector() => vectors::insert(b, inst),
        Op::Insert => composites::insert(b, inst),
        Op::Construct if ty.is_vector() => vectors::construct(b, inst),
        Op::Construct => composites::construct(b, inst),
        Op::Convert | Op::Bitcast => algebra::cast(b, inst),
        Op::Unary(op) => algebra::unary(b, inst, op),
        Op::Binary(op) => algebra::binary(b, inst, op),
        Op::Builtin(Builtin::Select) => algebra::select(b, inst),
        _ => None,
    }
}
