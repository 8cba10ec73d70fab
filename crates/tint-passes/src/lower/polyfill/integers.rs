//! Integer arithmetic.

use tint_ir::{BinaryOp, Builtin, InstFlags, Number, Op, Scalar, UnaryOp};

use super::Site;
use crate::Rewrite;
use crate::formula::Expr;

const DIVIDE: Op = Op::Binary(BinaryOp::Divide);
const REMAINDER: Op = Op::Binary(BinaryOp::Remainder);

/// `a / 0` is `a`, and so is `MIN / -1`.
pub fn divide(site: &mut Site<'_, '_>) -> Rewrite {
    if site.is_trusted(1) || has_safe_divisor(site) {
        return Rewrite::Keep;
    }
    site.helper(["a", "b"], |[a, b]| {
        let [a, divisor] = with_safe_divisor(a, b);
        a.unguarded(DIVIDE, &[divisor])
    })
}

/// `a % 0` is zero, and so is `MIN % -1`. This leaves only unsigned remainders, since targets
/// leave `%` undefined for any negative operand.
pub fn remainder(site: &mut Site<'_, '_>) -> Rewrite {
    let is_signed = site.ty.scalar().is_some_and(Scalar::is_signed_integer);
    match (site.is_trusted(1) || has_safe_divisor(site), is_signed) {
        (true, false) => Rewrite::Keep,
        (true, true) => site.inline(|[a, b]| signed_remainder(a, b)),
        (false, _) => site.helper(["a", "b"], |[a, b]| {
            let [a, divisor] = with_safe_divisor(a, b);
            if is_signed {
                signed_remainder(a, divisor)
            } else {
                a.unguarded(REMAINDER, &[divisor])
            }
        }),
    }
}

fn signed_remainder<'a>(a: Expr<'a>, divisor: Expr<'a>) -> Expr<'a> {
    a - a.unguarded(DIVIDE, &[divisor]) * divisor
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
    if a.scalar().is_signed_integer() {
        let lowest = i64::MIN >> (i64::BITS - a.scalar().bits());
        is_undefined = is_undefined | (a.equals(lowest) & b.equals(-1));
    }
    [a, b.unless(is_undefined, 1).named("divisor")]
}

/// A shift count is taken modulo the width of what is shifted.
pub fn wrap_shift_count(site: &mut Site<'_, '_>) -> Rewrite {
    let width = site.ty.scalar().map_or(u32::BITS, Scalar::bits);
    let mut bound = site.operand(1);
    if let Some((Op::Construct, &[repeated])) = site.b.function.definition(bound) {
        bound = repeated;
    }
    if let Some((Op::Binary(BinaryOp::And), &[_, mask])) = site.b.function.definition(bound) {
        bound = mask;
    }
    if site.is_trusted(1) || site.is_always(bound, |bound| bound.to_bits() < width.into()) {
        return Rewrite::Keep;
    }
    site.adjust(1, |count| count & i64::from(width - 1))
}

/// [`wrap_shift_count`] for Mesa, which drops the mask of a 64-bit shift, and may then fold a count
/// that is negative without it. A `min` keeps the mask.
pub fn bound_shift_count(site: &mut Site<'_, '_>) -> Rewrite {
    wrap_shift_count(site);
    let is_wide = site.ty.is_wide_integer();
    match site.b.function.definition(site.operand(1)) {
        Some((Op::Binary(BinaryOp::And), _)) if is_wide => site.adjust(1, |count| count.min(63)),
        _ => Rewrite::Keep,
    }
}

/// Does a signed sum, difference, product, negation or left shift on unsigned numbers, for targets
/// on which signed overflow is undefined.
pub fn wrap_overflow(site: &mut Site<'_, '_>) -> Rewrite {
    let Some(signed) = site.ty.scalar().filter(|scalar| scalar.is_signed_integer()) else {
        return Rewrite::Keep;
    };
    if site.b.function.flags(site.inst).contains(InstFlags::NO_WRAP) {
        return Rewrite::Keep;
    }
    let unsigned = signed.with_sign(false);
    match site.b.function.op(site.inst) {
        Op::Unary(UnaryOp::Negate) => site.inline(|[x]| {
            let bits = x.bits_as(unsigned);
            (bits.like(0) - bits).bits_as(signed)
        }),
        Op::Binary(BinaryOp::ShiftLeft) => {
            wrap_shift_count(site);
            site.inline(|[x, count]| {
                x.bits_as(unsigned)
                    .unguarded(Op::Binary(BinaryOp::ShiftLeft), &[count])
                    .bits_as(signed)
            })
        }
        Op::Binary(op @ (BinaryOp::Add | BinaryOp::Subtract | BinaryOp::Multiply)) => site
            .inline(|[a, b]| a.bits_as(unsigned).binary(op, b.bits_as(unsigned)).bits_as(signed)),
        _ => Rewrite::Keep,
    }
}

/// An unsigned integer is its own `abs`.
pub fn unsigned_abs(site: &mut Site<'_, '_>) -> Rewrite {
    match site.ty.scalar() {
        Some(scalar) if scalar.is_unsigned() => site.operand(0).into(),
        _ => Rewrite::Keep,
    }
}

/// `abs` of a signed integer, for targets on which that of the lowest is undefined.
pub fn signed_abs(site: &mut Site<'_, '_>) -> Rewrite {
    site.helper(["x"], |[x]| x.max(-x))
}

/// Gives `clamp`, of floats too, a result when the bounds are the wrong way round.
pub fn clamp(site: &mut Site<'_, '_>) -> Rewrite {
    let [_, low, high] = site.operands();
    if site.is_trusted(1) || site.is_trusted(2) || site.are_always([low, high], Number::le) {
        return Rewrite::Keep;
    }
    clamp_by_extremes(site)
}

/// `clamp` as `min` and `max`.
pub fn clamp_by_extremes(site: &mut Site<'_, '_>) -> Rewrite {
    site.inline(|[x, low, high]| x.max(low).min(high))
}

/// `dot` as a sum of products.
pub fn dot(site: &mut Site<'_, '_>) -> Rewrite {
    site.helper(["a", "b"], |[a, b]| (a * b).named("products").reduce(|sum, next| sum + next))
}

/// `sign` of a signed integer.
pub fn sign(site: &mut Site<'_, '_>) -> Rewrite {
    site.inline(|[x]| x.call(Builtin::Clamp, &[x.like(-1), x.like(1)]))
}
