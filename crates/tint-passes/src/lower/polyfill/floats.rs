//! Floating-point arithmetic and conversions.

use tint_ir::{Builtin, InstFlags, Number, Op, Scalar, eval};

use super::Site;
use crate::Rewrite;
use crate::formula::Expr;
use crate::lower::scalars::regroup::split_wide;

const SIGN: i64 = 0x8000_0000;
const FRACTION_BITS: i64 = 23;
const FRACTION: i64 = (1 << FRACTION_BITS) - 1;
const EXPONENT_BIAS: i64 = 127;
/// More doublings than lie between the least `f32` and the greatest.
const EXPONENT_SPAN: i64 = 280;
const INFINITY: i64 = 0xff << FRACTION_BITS;

/// A float converts to the nearest integer that both types can hold.
pub fn saturate_conversion(site: &mut Site<'_, '_>) -> Rewrite {
    let (Some(from), Some(to)) = (site.operand_type(0).scalar(), site.ty.scalar()) else {
        return Rewrite::Keep;
    };
    if !from.is_float() || !to.is_integer() {
        return Rewrite::Keep;
    }
    let [low, high] = eval::conversion_limits(from, to);
    let extremes = match site.b.function.definition(site.operand(0)) {
        Some((Op::Builtin(Builtin::Clamp), &[_, least, most])) => [least, most],
        _ => [site.operand(0); 2],
    };
    let fits = |x: Number| (low..=high).contains(&x);
    if site.is_trusted(0) || extremes.iter().all(|&extreme| site.is_always(extreme, fits)) {
        return Rewrite::Keep;
    }
    site.adjust(0, |x| x.clamp(low, high))
}

/// `%`, whose quotient is truncated.
pub fn remainder(site: &mut Site<'_, '_>) -> Rewrite {
    site.helper(["a", "b"], |[a, b]| a - b * (a / b).call(Builtin::Trunc, &[]))
}

/// GLSL's `mod`, whose quotient is floored.
pub fn floored_mod(site: &mut Site<'_, '_>) -> Rewrite {
    site.helper(["a", "b"], |[a, b]| a - b * (a / b).call(Builtin::Floor, &[]))
}

/// `asin`, by the formula that defines its accuracy. Mesa's own can be three times as far off.
pub fn asin(site: &mut Site<'_, '_>) -> Rewrite {
    site.helper(["x"], |[x]| {
        let cosine = (x.like(1.0) - x * x).call(Builtin::Sqrt, &[]);
        x.call(Builtin::Atan2, &[cosine])
    })
}

/// `saturate`, by `clamp`.
pub fn saturate(site: &mut Site<'_, '_>) -> Rewrite {
    site.inline(|[x]| x.clamp(0.0, 1.0))
}

/// `fma` as a product and a sum, since WGSL lets it round twice.
pub fn fma(site: &mut Site<'_, '_>) -> Rewrite {
    site.inline(|[a, b, c]| a * b + c)
}

/// Spells out a `smoothstep` that may fall, which targets leave undefined.
pub fn smoothstep(site: &mut Site<'_, '_>) -> Rewrite {
    if site.is_trusted(0) || site.is_trusted(1) || site.are_always(site.operands(), Number::lt) {
        return Rewrite::Keep;
    }
    site.helper(["edge0", "edge1", "x"], |[edge0, edge1, x]| {
        let t = ((x - edge0) / (edge1 - edge0)).clamp(0.0, 1.0).named("t");
        t * t * (t.like(3.0) - t * 2.0)
    })
}

/// `modf`, by `trunc`.
pub fn modf(site: &mut Site<'_, '_>) -> Rewrite {
    let result = site.ty;
    site.helper(["x"], |[x]| {
        let whole = x.call(Builtin::Trunc, &[]).named("whole");
        (x - whole).apply(Op::Construct, result, &[whole])
    })
}

/// `modf` or `frexp`, by the target's `native(x, out part)`, which returns the fraction.
pub fn with_out_parameter(site: &mut Site<'_, '_>, native: impl Into<Op>) -> Rewrite {
    split(site, native.into(), |_, part| part)
}

/// [`guard_frexp`] for a target whose `frexp` has an out parameter.
pub fn guard_frexp_with_out_parameter(site: &mut Site<'_, '_>, native: impl Into<Op>) -> Rewrite {
    split(site, native.into(), exponent_or_zero)
}

/// `amend` is given the operand and the part that comes out.
fn split(
    site: &mut Site<'_, '_>,
    native: Op,
    amend: for<'a> fn(Expr<'a>, Expr<'a>) -> Expr<'a>,
) -> Rewrite {
    let result = site.ty;
    let part = site.b.module.types.element(result, 1).expect("the result has two members");
    site.helper(["x"], |[x]| {
        let part = x.build(|b| b.var(part, None)).named("part");
        let fraction = x.native(native, &[part]).in_variable().named("fraction");
        let part = amend(x, x.build(|b| b.load(part.value)));
        fraction.apply(Op::Construct, result, &[part])
    })
}

/// The target's own `frexp`, made to give a zero the exponent 0.
pub fn guard_frexp(site: &mut Site<'_, '_>) -> Rewrite {
    if site.b.function.flags(site.inst).contains(InstFlags::UNGUARDED) {
        return Rewrite::Keep;
    }
    let result = site.ty;
    site.inline(|[x]| {
        let parts = x.apply(Op::Builtin(Builtin::Frexp), result, &[]);
        x.build(|b| b.flagged(InstFlags::UNGUARDED, parts.value));
        let [fraction, exponent] = [0, 1].map(|index| x.build(|b| b.element(parts.value, index)));
        fraction.apply(Op::Construct, result, &[exponent_or_zero(x, exponent)])
    })
}

/// Mesa can take the sign of a zero into its exponent.
fn exponent_or_zero<'a>(x: Expr<'a>, exponent: Expr<'a>) -> Expr<'a> {
    exponent.unless(x.equals(0.0), 0)
}

/// `frexp` of an `f32`, on its bits. A subnormal number is read as zero.
pub fn frexp(site: &mut Site<'_, '_>) -> Rewrite {
    let result = site.ty;
    site.helper(["x"], |[x]| {
        let [fraction, exponent] = fraction_and_exponent(x);
        fraction.apply(Op::Construct, result, &[exponent])
    })
}

/// The two parts of [`frexp`].
pub fn fraction_and_exponent(x: Expr<'_>) -> [Expr<'_>; 2] {
    let bits = x.bits_as(Scalar::U32).named("bits");
    let biased = (bits >> FRACTION_BITS & 0xff).named("biased");
    let is_zero = biased.equals(0).named("is_zero");
    let fraction = bits & (SIGN | FRACTION) | (EXPONENT_BIAS - 1) << FRACTION_BITS;
    let fraction = fraction.unless(is_zero, bits & SIGN).bits_as(Scalar::F32);
    let exponent = (biased.to(Scalar::I32) - (EXPONENT_BIAS - 1)).unless(is_zero, 0);
    [fraction, exponent]
}

/// `ldexp` of an `f32`, by three powers of two, each of which is a normal number.
pub fn ldexp(site: &mut Site<'_, '_>) -> Rewrite {
    fn power_of_two(exponent: Expr<'_>) -> Expr<'_> {
        ((exponent + EXPONENT_BIAS) << FRACTION_BITS).bits_as(Scalar::F32)
    }
    site.helper(["x", "exponent"], |[x, exponent]| {
        let whole = exponent.clamp(-EXPONENT_SPAN, EXPONENT_SPAN).named("whole");
        let third = (whole / 3).named("third");
        let factor = power_of_two(third).named("factor");
        x * factor * factor * power_of_two(whole - third * 2)
    })
}

/// `isnan` on the bits, which no fast-math mode can assume away.
pub fn is_nan(site: &mut Site<'_, '_>) -> Rewrite {
    site.inline(|[x]| magnitude_bits(x).greater(infinity_bits(x)))
}

/// `isinf` on the bits.
pub fn is_inf(site: &mut Site<'_, '_>) -> Rewrite {
    site.inline(|[x]| magnitude_bits(x).equals(infinity_bits(x)))
}

fn infinity_bits(x: Expr<'_>) -> i64 {
    if x.scalar() == Scalar::F64 { (f64::INFINITY.to_bits() >> u32::BITS) as i64 } else { INFINITY }
}

/// Of an `f64`, these are the high word, whose lowest bit is also set by any of the low word's.
fn magnitude_bits(x: Expr<'_>) -> Expr<'_> {
    if x.scalar() == Scalar::F64 {
        return Expr::generate(x.rows(), |row| {
            let words = split_wide(x.at(row));
            words.at(1) & (SIGN - 1) | words.at(0).min(1)
        });
    }
    x.to(Scalar::F32).bits_as(Scalar::U32) & (SIGN - 1)
}

/// A derivative with the precision that the driver chooses, in place of a coarse or fine one.
pub fn plain_derivative(site: &mut Site<'_, '_>, builtin: Builtin) -> Rewrite {
    site.respell(Op::Builtin(match builtin {
        Builtin::DpdxCoarse | Builtin::DpdxFine => Builtin::Dpdx,
        Builtin::DpdyCoarse | Builtin::DpdyFine => Builtin::Dpdy,
        Builtin::FwidthCoarse | Builtin::FwidthFine => Builtin::Fwidth,
        plain => plain,
    }))
}
