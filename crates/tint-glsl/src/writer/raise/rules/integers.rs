//! Integer arithmetic. Sums, differences and products need no rule: GLSL's wrap as WGSL's do.

use tint_ir::{BinaryOp, Number, Op, Scalar};
use tint_passes::Rewrite;
use tint_passes::formula::Expr;

use super::Site;
use crate::writer::native::Glsl;

/// `a / 0` is `a`, and so is `MIN / -1`.
pub(super) fn divide(site: &mut Site<'_, '_>) -> Rewrite {
    if site.is_trusted(1) || has_safe_divisor(site) {
        return Rewrite::Keep;
    }
    site.helper(["a", "b"], |[a, b]| {
        let [a, divisor] = with_safe_divisor(a, b);
        a.native(Glsl::Divide, &[divisor])
    })
}

/// `a % 0` is zero, and so is `MIN % -1`. GLSL leaves `%` undefined for any negative operand.
/// No source is trusted here, since bounds checks count on a remainder being small.
pub(super) fn remainder(site: &mut Site<'_, '_>) -> Rewrite {
    match (has_safe_divisor(site), site.is_signed()) {
        (true, false) => Rewrite::Keep,
        (true, true) => site.inline(|[a, b]| a - a / b * b),
        (false, is_signed) => site.helper(["a", "b"], |[a, b]| {
            let [a, divisor] = with_safe_divisor(a, b);
            match is_signed {
                true => a - a.native(Glsl::Divide, &[divisor]) * divisor,
                false => a.native(Glsl::Remainder, &[divisor]),
            }
        }),
    }
}

fn has_safe_divisor(site: &Site<'_, '_>) -> bool {
    let is_safe = |divisor: Number| !matches!(divisor.as_integer(), Some(0 | -1));
    site.is_always(site.operand(1), is_safe)
}

/// Both operands at the same width, with 1 for each divisor that has no quotient.
fn with_safe_divisor<'a>(a: Expr<'a>, b: Expr<'a>) -> [Expr<'a>; 2] {
    let a = b.like(a);
    let b = a.like(b);
    let mut is_undefined = b.equals(0);
    if a.scalar() == Scalar::I32 {
        is_undefined = is_undefined | (a.equals(i64::from(i32::MIN)) & b.equals(-1));
    }
    [a, b.unless(is_undefined, 1).named("divisor")]
}

/// Only the low five bits of a shift count matter.
pub(super) fn wrap_shift_count(site: &mut Site<'_, '_>) -> Rewrite {
    let mut bound = site.operand(1);
    if let Some((Op::Construct, &[repeated])) = site.b.function.definition(bound) {
        bound = repeated;
    }
    if let Some((Op::Binary(BinaryOp::And), &[_, mask])) = site.b.function.definition(bound) {
        bound = mask;
    }
    if site.is_trusted(1) || site.is_always(bound, |bound| bound.to_bits() < 32) {
        return Rewrite::Keep;
    }
    site.adjust(1, |count| count & 31)
}

/// GLSL has no `abs` for unsigned integers.
pub(super) fn abs(site: &mut Site<'_, '_>) -> Rewrite {
    if site.ty.scalar() == Some(Scalar::U32) { site.operand(0).into() } else { Rewrite::Keep }
}

/// GLSL's `clamp`, for floats too, is undefined when the bounds are the wrong way round.
pub(super) fn clamp(site: &mut Site<'_, '_>) -> Rewrite {
    let [_, low, high] = site.operands();
    if site.is_trusted(1) || site.is_trusted(2) || site.are_always([low, high], Number::le) {
        return Rewrite::Keep;
    }
    site.inline(|[x, low, high]| x.max(low).min(high))
}

/// GLSL's `dot` takes only floats.
pub(super) fn dot(site: &mut Site<'_, '_>) -> Rewrite {
    site.helper(["a", "b"], |[a, b]| (a * b).named("products").reduce(|sum, next| sum + next))
}
