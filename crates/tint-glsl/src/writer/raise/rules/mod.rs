//! Rules that make GLSL's operators and functions mean what WGSL's do, on every version.
//!
//! They share one walk, which also visits what a rule builds. So a rule may use any operation of
//! WGSL but the one that it replaces, for which it takes GLSL's own from [`Glsl`](crate::writer::native::Glsl).

mod bits;
mod floats;
mod integers;
mod logic;
mod memory;
mod packing;
mod site;
mod subgroups;
#[cfg(test)]
mod tests;

use tint_diagnostics::Diagnostic;
use tint_ir::{BinaryOp, Builtin, Module, Op, Scalar};
use tint_passes::{Rewrite, fold, rewrite};

use crate::writer::version::{Feature, Target};
use site::{Helpers, Site};

/// Applies each rule wherever it fits.
pub(crate) fn apply(module: &mut Module, target: &mut Target) -> Result<(), Diagnostic> {
    let mut helpers = Helpers::default();
    // A `Let` has no rule, but rules read through it.
    let wanted = |op| !matches!(op, Op::Load | Op::Store | Op::Var);
    rewrite(module, wanted, |b, inst| {
        let (op, ty) = (b.function.op(inst), b.function.ty(inst));
        operation(&mut Site { b, inst, ty, target, helpers: &mut helpers }, op)
    })
}

#[inline(always)]
fn operation(site: &mut Site<'_, '_>, op: Op) -> Result<Rewrite, Diagnostic> {
    if let folded @ Rewrite::Replace(_) = fold(site.b, site.inst) {
        return Ok(folded);
    }
    Ok(match op {
        Op::Binary(op) => binary(site, op),
        Op::Convert if site.ty.is_integer() => floats::saturate_conversion(site),
        Op::Construct if site.ty.scalar() == Some(Scalar::F16) => floats::name_half_constants(site),
        Op::Bitcast => packing::bitcast(site),
        Op::Builtin(builtin) => return call(site, builtin),
        _ => Rewrite::Keep,
    })
}

#[inline]
fn binary(site: &mut Site<'_, '_>, op: BinaryOp) -> Rewrite {
    use BinaryOp::{And, Divide, Or, Remainder, ShiftLeft, ShiftRight};
    match op {
        Divide if site.ty.is_integer() => integers::divide(site),
        Remainder if site.ty.is_integer() => integers::remainder(site),
        Remainder => floats::remainder(site),
        ShiftLeft | ShiftRight => integers::wrap_shift_count(site),
        And | Or if !site.ty.is_integer() => logic::and_or(site, op),
        _ => Rewrite::Keep,
    }
}

#[inline(never)]
fn call(site: &mut Site<'_, '_>, builtin: Builtin) -> Result<Rewrite, Diagnostic> {
    use Builtin::*;
    Ok(match builtin {
        All | Any => logic::all_any(site),
        Select => logic::select(site),

        Abs => integers::abs(site),
        Clamp => integers::clamp(site),
        Dot if site.ty.is_integer() => integers::dot(site),

        Fma => floats::fma(site),
        Frexp => floats::frexp(site),
        Ldexp => floats::ldexp(site),
        Modf => floats::modf(site),
        Saturate => floats::saturate(site),
        Smoothstep => floats::smoothstep(site),
        _ if builtin.is_derivative() => floats::derivative(site, builtin),

        CountLeadingZeros => bits::count_leading_zeros(site),
        CountOneBits => bits::count_one_bits(site),
        CountTrailingZeros => bits::count_trailing_zeros(site),
        ExtractBits => bits::extract_bits(site),
        FirstLeadingBit => bits::first_leading_bit(site),
        FirstTrailingBit => bits::first_trailing_bit(site),
        InsertBits => bits::insert_bits(site),
        ReverseBits => bits::reverse_bits(site),

        Dot4I8Packed | Dot4U8Packed => packing::dot_of_bytes(site),
        Pack4xI8 | Pack4xU8 => packing::pack_bytes(site),
        Pack4xI8Clamp | Pack4xU8Clamp => packing::pack_clamped_bytes(site),
        Unpack4xI8 | Unpack4xU8 => packing::unpack_bytes(site),
        Pack4x8snorm | Pack2x16snorm => packing::pack_snorm(site),
        Pack4x8unorm | Pack2x16unorm => packing::pack_unorm(site),
        Unpack4x8snorm | Unpack2x16snorm => packing::unpack_snorm(site),
        Unpack4x8unorm | Unpack2x16unorm => packing::unpack_unorm(site),
        Pack2x16float => packing::pack_halves(site),
        Unpack2x16float => packing::unpack_halves(site),
        QuantizeToF16 => packing::quantize(site),

        AtomicLoad => memory::atomic_load(site),
        AtomicStore => memory::atomic_store(site),
        AtomicSub => memory::atomic_sub(site),
        AtomicCompareExchangeWeak => memory::atomic_compare_exchange(site),
        StorageBarrier => memory::barrier(site, MemoryBarrierBuffer),
        TextureBarrier => memory::barrier(site, MemoryBarrierImage),
        WorkgroupBarrier => memory::barrier(site, MemoryBarrierShared),
        WorkgroupUniformLoad => memory::uniform_load(site),
        MemoryBarrierShared => memory::shared_fence(site),
        MemoryBarrierBuffer | MemoryBarrierImage => site.needs(Feature::MemoryBarriers)?,

        InterpolateAtCentroid | InterpolateAtSample | InterpolateAtOffset => {
            site.needs(Feature::SampleInterpolation)?
        }
        _ if builtin.is_subgroup() => subgroups::operation(site, builtin)?,
        _ => Rewrite::Keep,
    })
}
