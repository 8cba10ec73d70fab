//! Floating-point arithmetic and conversions.

use tint_ir::{Builtin, Number, Op, Scalar, TypeId};
use tint_passes::Rewrite;
use tint_passes::formula::Expr;

use super::Site;
use crate::writer::native::Glsl;
use crate::writer::version::Feature;

const SIGN: i64 = 0x8000_0000;
const FRACTION_BITS: i64 = 23;
const FRACTION: i64 = (1 << FRACTION_BITS) - 1;
const EXPONENT_BIAS: i64 = 127;

/// A float converts to the nearest integer that both types can hold.
pub(super) fn saturate_conversion(site: &mut Site<'_, '_>) -> Rewrite {
    let (low, high) = match (site.operand_type(0).scalar(), site.ty.scalar()) {
        (Some(Scalar::F32), Some(Scalar::I32)) => (-2_147_483_648.0, 2_147_483_520.0),
        (Some(Scalar::F32), _) => (0.0, 4_294_967_040.0),
        (Some(Scalar::F16), Some(Scalar::I32)) => (-65_504.0, 65_504.0),
        (Some(Scalar::F16), _) => (0.0, 65_504.0),
        _ => return Rewrite::Keep,
    };
    let extremes = match site.b.function.definition(site.operand(0)) {
        Some((Op::Builtin(Builtin::Clamp), &[_, least, most])) => [least, most],
        _ => [site.operand(0); 2],
    };
    let fits = |x: Number| x.as_float().is_some_and(|x| (low..=high).contains(&(x as f32)));
    if site.is_trusted(0) || extremes.iter().all(|&extreme| site.is_always(extreme, fits)) {
        return Rewrite::Keep;
    }
    site.adjust(0, |x| x.clamp(low, high))
}

/// `%` truncates the quotient, where GLSL's `mod` floors it.
pub(super) fn remainder(site: &mut Site<'_, '_>) -> Rewrite {
    site.helper(["a", "b"], |[a, b]| a - b * (a / b).call(Builtin::Trunc, &[]))
}

pub(super) fn saturate(site: &mut Site<'_, '_>) -> Rewrite {
    site.inline(|[x]| x.clamp(0.0, 1.0))
}

/// WGSL lets `fma` round twice.
pub(super) fn fma(site: &mut Site<'_, '_>) -> Rewrite {
    if site.target.has(Feature::Fma) { Rewrite::Keep } else { site.inline(|[a, b, c]| a * b + c) }
}

/// GLSL's `smoothstep` is undefined unless it rises.
pub(super) fn smoothstep(site: &mut Site<'_, '_>) -> Rewrite {
    if site.is_trusted(0) || site.is_trusted(1) || site.are_always(site.operands(), Number::lt) {
        return Rewrite::Keep;
    }
    site.helper(["edge0", "edge1", "x"], |[edge0, edge1, x]| {
        let t = ((x - edge0) / (edge1 - edge0)).clamp(0.0, 1.0).named("t");
        t * t * (t.like(3.0) - t * 2.0)
    })
}

pub(super) fn modf(site: &mut Site<'_, '_>) -> Rewrite {
    let result = site.ty;
    site.helper(["x"], |[x]| with_out_parameter(x, Glsl::Modf, x.ty(), result))
}

/// Without GLSL's own, this takes the bits apart, and reads a subnormal number as zero.
pub(super) fn frexp(site: &mut Site<'_, '_>) -> Rewrite {
    let (result, is_native) = (site.ty, has_frexp(site));
    site.helper(["x"], |[x]| {
        if is_native {
            return with_out_parameter(x, Glsl::Frexp, x.ty().with_scalar(Scalar::I32), result);
        }
        let bits = x.bits_as(Scalar::U32).named("bits");
        let biased = (bits >> FRACTION_BITS & 0xff).named("biased");
        let is_zero = biased.equals(0).named("is_zero");
        let fraction = bits & (SIGN | FRACTION) | (EXPONENT_BIAS - 1) << FRACTION_BITS;
        let fraction = fraction.unless(is_zero, bits & SIGN).bits_as(Scalar::F32);
        let exponent = (biased.to(Scalar::I32) - (EXPONENT_BIAS - 1)).unless(is_zero, 0);
        fraction.apply(Op::Construct, result, &[exponent])
    })
}

/// Whatever provides `f16` provides `frexp` and `ldexp` for it.
fn has_frexp(site: &Site<'_, '_>) -> bool {
    site.target.has(Feature::Frexp) || site.operand_type(0).scalar() == Some(Scalar::F16)
}

/// A `result` struct of what `native(x, out part)` returns and of the `part` that it writes.
fn with_out_parameter(x: Expr<'_>, native: Glsl, part: TypeId, result: TypeId) -> Expr<'_> {
    let part = x.build(|b| b.var(part, None)).named("part");
    let fraction = x.native(native, &[part]).in_variable().named("fraction");
    fraction.apply(Op::Construct, result, &[x.build(|b| b.load(part.value))])
}

/// Without GLSL's own, this multiplies by two powers of two, each of which is a normal number.
pub(super) fn ldexp(site: &mut Site<'_, '_>) -> Rewrite {
    fn power_of_two(exponent: Expr<'_>) -> Expr<'_> {
        ((exponent + EXPONENT_BIAS) << FRACTION_BITS).bits_as(Scalar::F32)
    }
    if has_frexp(site) {
        return Rewrite::Keep;
    }
    site.helper(["x", "exponent"], |[x, exponent]| {
        let whole = exponent.clamp(2 * (1 - EXPONENT_BIAS), 2 * EXPONENT_BIAS).named("whole");
        let part = (whole >> 1).named("part");
        x * power_of_two(part) * power_of_two(whole - part)
    })
}

/// Where the precision cannot be chosen, the driver's choice stands in.
pub(super) fn derivative(site: &mut Site<'_, '_>, builtin: Builtin) -> Rewrite {
    if !site.target.has(Feature::DerivativeControl) {
        let plain = match builtin {
            Builtin::DpdxCoarse | Builtin::DpdxFine => Builtin::Dpdx,
            Builtin::DpdyCoarse | Builtin::DpdyFine => Builtin::Dpdy,
            Builtin::FwidthCoarse | Builtin::FwidthFine => Builtin::Fwidth,
            plain => plain,
        };
        site.b.function.set_op(site.inst, Op::Builtin(plain));
    }
    Rewrite::Keep
}

/// Where a constructor mixes `f16` constants with other values, Mesa makes the constants zero.
pub(super) fn name_half_constants(site: &mut Site<'_, '_>) -> Rewrite {
    for index in 0..site.b.function.operands(site.inst).len() {
        let part = site.operand(index);
        if part.as_const().is_some_and(|id| !site.b.module.constants.is_zero(id)) {
            let named = site.b.value(Op::Opaque, site.operand_type(index), &[part]);
            site.b.function.operands_mut(site.inst)[index] = named;
        }
    }
    Rewrite::Keep
}
