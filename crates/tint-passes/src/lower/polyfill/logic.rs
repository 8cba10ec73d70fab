//! Booleans and selection.

use tint_ir::{BinaryOp, Builtin, Scalar};

use super::Site;
use crate::Rewrite;
use crate::formula::Expr;

/// `&` or `|` on booleans, by way of integers.
pub fn on_integers(site: &mut Site<'_, '_>, op: BinaryOp) -> Rewrite {
    site.inline(|[a, b]| a.to(Scalar::U32).binary(op, b.to(Scalar::U32)).to(Scalar::Bool))
}

/// One boolean is its own `all` and `any`.
pub fn scalar_all_any(site: &mut Site<'_, '_>) -> Rewrite {
    if site.operand_type(0).is_scalar() { site.operand(0).into() } else { Rewrite::Keep }
}

/// `select` on a vector of conditions, one component at a time.
pub fn select_by_component(site: &mut Site<'_, '_>) -> Rewrite {
    site.helper(["f", "t", "condition"], |[f, t, condition]| {
        Expr::generate(f.rows(), |i| f.at(i).call(Builtin::Select, &[t.at(i), condition.at(i)]))
    })
}
