//! The table that makes HLSL's operators and functions mean what WGSL's do.

use tint_diagnostics::Diagnostic;
use tint_ir::Scalar::{F16, F32, I32, U32};
use tint_ir::{BinaryOp, Builtin, Module, Op, Scalar, TypeId, UnaryOp};
use tint_passes::Rewrite;
use tint_passes::formula::Expr;
use tint_passes::polyfill::{
    self, Formulas, Site, bits, floats, integers, interpolation, logic, matrices, memory, packing,
};

use super::registers::Registers;
use super::{atomics, textures, waves, wide};
use crate::Model;
use crate::native::Hlsl;

/// Applies each rule wherever it fits.
pub(super) fn apply(
    module: &mut Module,
    model: Model,
    registers: &mut Registers,
) -> Result<(), Diagnostic> {
    polyfill::apply(module, Formulas::InFunctions, |site, op| {
        Ok(match op {
            Op::Binary(op) => binary(site, op, model),
            Op::Unary(UnaryOp::Negate) => wrap_overflow(site, model),
            Op::Convert if site.ty.is_integer() => floats::saturate_conversion(site),
            // DXC's SPIR-V would cut the integer to 16 bits first.
            Op::Convert if site.ty.scalar() == Some(F16) && site.operand_type(0).is_integer() => {
                site.adjust(0, |x| x.to(F32))
            }
            Op::Convert
                if site.ty.scalar() == Some(F32) && site.operand_type(0).is_wide_integer() =>
            {
                wide::to_float(site)
            }
            Op::Bitcast => bitcast(site),
            Op::Builtin(Builtin::Clock) => {
                return Err(crate::model::no_model_has("clock", site.b.span));
            }
            Op::Builtin(builtin) if builtin.is_subgroup() => {
                waves::operation(site, builtin, model)?
            }
            Op::Builtin(builtin) if wide::takes_doubles(site) => {
                wide::call(site, builtin)?.unwrap_or_else(|| call(site, builtin))
            }
            // DXC folds `frac` of a negative constant as if it were positive.
            Op::Builtin(Builtin::Fract) if !model.is_for_fxc() => {
                site.inline(|[x]| x - x.call(Builtin::Floor, &[]))
            }
            Op::Builtin(builtin) => call(site, builtin),
            Op::Texture(op) => textures::operation(site, op, model, registers)?,
            _ => Rewrite::Keep,
        })
    })
}

#[inline]
fn binary(site: &mut Site<'_, '_>, op: BinaryOp, model: Model) -> Rewrite {
    use BinaryOp::*;
    match op {
        Divide if site.ty.is_integer() => integers::divide(site),
        Remainder if site.ty.is_integer() => integers::remainder(site),
        Remainder => floats::remainder(site),
        ShiftLeft if is_signed(site) && !model.is_for_fxc() => integers::wrap_overflow(site),
        ShiftLeft | ShiftRight => integers::wrap_shift_count(site),
        Add | Subtract | Multiply => wrap_overflow(site, model),
        And if site.ty == TypeId::BOOL => site.respell(Hlsl::And),
        Or if site.ty == TypeId::BOOL => site.respell(Hlsl::Or),
        _ => Rewrite::Keep,
    }
}

fn is_signed(site: &Site<'_, '_>) -> bool {
    site.ty.scalar().is_some_and(Scalar::is_signed_integer)
}

/// DXC takes it that signed integers never overflow. FXC's wrap.
fn wrap_overflow(site: &mut Site<'_, '_>, model: Model) -> Rewrite {
    if model.is_for_fxc() { Rewrite::Keep } else { integers::wrap_overflow(site) }
}

#[inline(never)]
fn call(site: &mut Site<'_, '_>, builtin: Builtin) -> Rewrite {
    use Builtin::*;
    match builtin {
        All | Any => logic::scalar_all_any(site),
        // HLSL 2018 has no `select`, and in 2021 `?:` takes no vector of conditions.
        Select if site.operand_type(2).is_vector() => logic::select_by_component(site),
        Select => site.inline(|[otherwise, then, condition]| {
            condition.apply(Hlsl::Conditional.op(), then.ty(), &[then, otherwise])
        }),

        Abs if is_signed(site) => integers::signed_abs(site),
        Abs => integers::unsigned_abs(site),
        Clamp => integers::clamp(site),
        Dot if site.ty.is_integer() => integers::dot(site),
        // DXC's SPIR-V of it has the wrong type, unless that is `int`.
        Sign if site.ty.is_wide_integer() => integers::sign(site),
        Sign => site.respell(Hlsl::Sign),

        Acosh => in_f32(site, |x| log(x + sqrt(x - 1.0) * sqrt(x + 1.0))),
        Asinh => in_f32(site, |x| x.call(Sign, &[]) * log(x.call(Abs, &[]) + sqrt(x * x + 1.0))),
        Atanh => in_f32(site, |x| log((x + 1.0) / (x.like(1.0) - x)) * 0.5),
        FlooredMod => floats::floored_mod(site),
        // HLSL's own lose the sign of the fraction, and overflow where the result would not.
        Frexp | Ldexp if site.operand_type(0).scalar() == Some(F16) => scale_half(site, builtin),
        Frexp => floats::frexp(site),
        Ldexp => floats::ldexp(site),
        IsInf => floats::is_inf(site),
        IsNan => floats::is_nan(site),
        Modf => floats::modf(site),
        Smoothstep => floats::smoothstep(site),
        FwidthCoarse => width(site, [DpdxCoarse, DpdyCoarse]),
        FwidthFine => width(site, [DpdxFine, DpdyFine]),
        Inverse => matrices::inverse(site),
        OuterProduct => matrices::outer_product(site),

        CountLeadingZeros => bits::count_leading_zeros(site),
        CountOneBits => on_unsigned(site, Hlsl::CountBits),
        CountTrailingZeros => bits::count_trailing_zeros_by_scan(site),
        ExtractBits => bits::extract_bits(site),
        FirstLeadingBit => {
            bits::guard_first_leading_bit(site);
            site.respell(Hlsl::FirstBitHigh)
        }
        FirstTrailingBit => on_unsigned(site, Hlsl::FirstBitLow),
        InsertBits => bits::insert_bits(site),
        ReverseBits => on_unsigned(site, Hlsl::ReverseBits),

        Dot4I8Packed | Dot4U8Packed => packing::dot_of_bytes(site),
        Pack4xI8 | Pack4xU8 => packing::pack_bytes(site),
        Pack4xI8Clamp | Pack4xU8Clamp => packing::pack_clamped_bytes(site),
        Unpack4xI8 | Unpack4xU8 => packing::unpack_bytes(site),
        Pack4x8snorm | Pack2x16snorm => packing::pack_snorm(site),
        Pack4x8unorm | Pack2x16unorm => packing::pack_unorm(site),
        Unpack4x8snorm | Unpack2x16snorm => packing::unpack_snorm(site),
        Unpack4x8unorm | Unpack2x16unorm => packing::unpack_unorm(site),
        Pack2x16float => site.helper(["v"], |[v]| join_halves(convert(v, Hlsl::F32ToF16, U32))),
        Unpack2x16float => {
            site.helper(["word"], |[word]| convert(split_halves(word), Hlsl::F16ToF32, F32))
        }
        QuantizeToF16 => {
            site.inline(|[x]| convert(convert(x, Hlsl::F32ToF16, U32), Hlsl::F16ToF32, F32))
        }

        _ if builtin.is_atomic() => {
            let target = site.operands::<1>();
            atomics::lower(site.b, site.inst, &target)
        }
        WorkgroupUniformLoad => memory::uniform_load(site),
        MemoryBarrierShared => memory::workgroup_fence(site),
        TerminateInvocation => return_after(site),
        InterpolateAtCentroid | InterpolateAtSample => {
            interpolation::load_if_flat(site).unwrap_or(Rewrite::Keep)
        }
        InterpolateAtOffset => {
            interpolation::load_if_flat(site).unwrap_or_else(|| interpolate_at_offset(site))
        }
        _ => Rewrite::Keep,
    }
}

fn log(x: Expr<'_>) -> Expr<'_> {
    x.call(Builtin::Log, &[])
}

fn sqrt(x: Expr<'_>) -> Expr<'_> {
    x.call(Builtin::Sqrt, &[])
}

/// Computes `formula` in 32 bits, in which its squares of an `f16` cannot overflow.
fn in_f32(site: &mut Site<'_, '_>, formula: for<'a> fn(Expr<'a>) -> Expr<'a>) -> Rewrite {
    site.helper(["x"], |[x]| formula(x.to(F32)).to(x.scalar()))
}

/// `frexp` or `ldexp` of an `f16`, by that of an `f32`.
fn scale_half(site: &mut Site<'_, '_>, builtin: Builtin) -> Rewrite {
    if builtin == Builtin::Ldexp {
        return site.inline(|[x, exponent]| x.to(F32).call(builtin, &[exponent]).to(F16));
    }
    let result = site.ty;
    site.helper(["x"], |[x]| {
        let [fraction, exponent] = floats::fraction_and_exponent(x.to(F32));
        fraction.to(F16).apply(Op::Construct, result, &[exponent])
    })
}

fn width(site: &mut Site<'_, '_>, derivatives: [Builtin; 2]) -> Rewrite {
    site.inline(|[x]| {
        let [across, down] = derivatives.map(|it| x.call(it, &[]).call(Builtin::Abs, &[]));
        across + down
    })
}

/// `native`, which takes and gives only unsigned integers.
fn on_unsigned(site: &mut Site<'_, '_>, native: Hlsl) -> Rewrite {
    site.inline(|[x]| x.bits_as(U32).native(native, &[]).bits_as(x.scalar()))
}

fn convert(x: Expr<'_>, native: Hlsl, to: Scalar) -> Expr<'_> {
    x.apply(native.op(), x.ty().with_scalar(to), &[])
}

/// A word of each pair of 16-bit `halves`.
fn join_halves(halves: Expr<'_>) -> Expr<'_> {
    Expr::generate(halves.rows() / 2, |i| halves.at(2 * i) | halves.at(2 * i + 1) << 16)
}

/// The reverse of [`join_halves`].
fn split_halves(words: Expr<'_>) -> Expr<'_> {
    Expr::generate(words.rows(), |i| (words.at(i) & 0xffff).append(words.at(i) >> 16))
}

/// HLSL's casts keep the number of components.
fn bitcast(site: &mut Site<'_, '_>) -> Rewrite {
    // A chain of signed arithmetic stays unsigned until a name or another operation needs it.
    let function = &*site.b.function;
    if let Some(cast) = site.operand(0).as_inst().filter(|&it| function.name_of(it).is_none())
        && let (Op::Bitcast, &[original]) = (function.op(cast), function.operands(cast))
        && site.b.type_of(original) == site.ty
    {
        return original.into();
    }
    match (site.operand_type(0).scalar(), site.ty.scalar()) {
        (from, to) if from == to => site.operand(0).into(),
        (Some(from), Some(to)) if from.bits().max(to.bits()) > u32::BITS => wide::bitcast(site),
        (Some(F16), Some(to)) => {
            site.helper(["v"], |[v]| join_halves(convert(v, Hlsl::HalfToBits, U32)).bits_as(to))
        }
        (_, Some(F16)) => {
            site.helper(["v"], |[v]| convert(split_halves(v.bits_as(U32)), Hlsl::HalfFromBits, F16))
        }
        _ => Rewrite::Keep,
    }
}

/// `discard` only makes the invocation a helper, so it must leave the loops around it by itself.
fn return_after(site: &mut Site<'_, '_>) -> Rewrite {
    let function = &*site.b.function;
    if function.next(site.inst).is_some_and(|next| function.op(next) == Op::Unreachable) {
        site.b.return_past(site.inst);
    }
    Rewrite::Keep
}

/// HLSL takes the offset in sixteenths of a pixel.
fn interpolate_at_offset(site: &mut Site<'_, '_>) -> Rewrite {
    site.adjust(1, |offset| (offset * 16.0).call(Builtin::Floor, &[]).clamp(-8.0, 7.0).to(I32));
    site.respell(Hlsl::EvaluateSnapped)
}
