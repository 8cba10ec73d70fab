//! Booleans and selection.

use tint_ir::{BinaryOp, Builtin, Scalar};
use tint_passes::Rewrite;
use tint_passes::formula::Expr;

use super::Site;
use crate::writer::native::Glsl;
use crate::writer::version::Feature;

/// GLSL has `&&` and `||` for one boolean, and nothing for a vector of them.
pub(super) fn and_or(site: &mut Site<'_, '_>, op: BinaryOp) -> Rewrite {
    if site.ty.is_scalar() {
        return site.respell(if op == BinaryOp::And { Glsl::And } else { Glsl::Or });
    }
    site.inline(|[a, b]| a.to(Scalar::U32).binary(op, b.to(Scalar::U32)).to(Scalar::Bool))
}

/// GLSL's `all` and `any` take only vectors.
pub(super) fn all_any(site: &mut Site<'_, '_>) -> Rewrite {
    if site.operand_type(0).is_scalar() { site.operand(0).into() } else { Rewrite::Keep }
}

/// One condition is `?:`. A vector of them is `mix`, which older versions have only for floats.
pub(super) fn select(site: &mut Site<'_, '_>) -> Rewrite {
    let [otherwise, then, condition] = site.operands();
    if !site.ty.is_numeric() {
        // WebGL refuses `?:` on arrays and on structs.
        site.b.choose(condition, |_| then, |_| otherwise).into()
    } else if site.operand_type(2).is_scalar() {
        site.b.function.set_operands(site.inst, &[condition, then, otherwise]);
        site.respell(Glsl::Conditional)
    } else if site.ty.is_float() || site.target.has(Feature::IntegerMix) {
        site.respell(Glsl::Mix)
    } else {
        site.helper(["f", "t", "condition"], |[f, t, condition]| {
            Expr::generate(f.rows(), |i| f.at(i).call(Builtin::Select, &[t.at(i), condition.at(i)]))
        })
    }
}
