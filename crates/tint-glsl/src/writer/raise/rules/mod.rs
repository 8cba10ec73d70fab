//! The table that makes GLSL's operators and functions mean what WGSL's do, on every version.

mod quirks;
mod subgroups;
#[cfg(test)]
mod tests;
mod vector_indices;

use tint_diagnostics::Diagnostic;
use tint_ir::{BinaryOp, Builtin, Module, Op, Scalar};
use tint_passes::Rewrite;
use tint_passes::polyfill::{self, Formulas, Site, bits, floats, integers, logic, memory, packing};

use crate::writer::native::Glsl;
use crate::writer::version::{Feature, Target};
use vector_indices::Component;

/// Applies each rule wherever it fits.
pub(crate) fn apply(module: &mut Module, target: &mut Target) -> Result<(), Diagnostic> {
    let mut indexes_vectors = false;
    polyfill::apply(module, Formulas::InFunctions, |site, op| {
        Ok(match op {
            Op::Binary(op) => binary(site, op),
            Op::Access | Op::Extract => {
                quirks::choose_only_element(site);
                indexes_vectors |= Component::of(site.b, site.inst.into()).is_some();
                Rewrite::Keep
            }
            Op::Convert if site.ty.is_integer() => quirks::convert_to_integer(site),
            Op::Convert if site.ty.is_made_of(Scalar::F16) => quirks::convert_to_half(site),
            Op::Construct if site.ty.is_made_of(Scalar::F16) => quirks::hide_half_constants(site),
            Op::Bitcast => {
                // The printer asks where it names the type, which `unpackFloat2x16` does not.
                if site.ty.is_made_of(Scalar::F16) {
                    target.require(Feature::Float16, site.b.span)?;
                }
                quirks::bitcast(site)
            }
            Op::Builtin(builtin) => return call(site, target, builtin),
            _ => Rewrite::Keep,
        })
    })?;
    // That takes a walk over the loads, which most shaders are spared.
    if indexes_vectors { vector_indices::choose_components(module) } else { Ok(()) }
}

/// Sums, differences and products need no rule: GLSL's wrap as WGSL's do.
#[inline]
fn binary(site: &mut Site<'_, '_>, op: BinaryOp) -> Rewrite {
    use BinaryOp::{And, Divide, Or, Remainder, ShiftLeft, ShiftRight};
    match op {
        Divide if site.ty.is_integer() => integers::divide(site),
        Remainder if site.ty.is_integer() => integers::remainder(site),
        Remainder => floats::remainder(site),
        ShiftLeft | ShiftRight => integers::bound_shift_count(site),
        And | Or if site.ty.is_integer() => Rewrite::Keep,
        And | Or if site.ty.is_vector() => logic::on_integers(site, op),
        And => site.respell(Glsl::And),
        Or => site.respell(Glsl::Or),
        _ => Rewrite::Keep,
    }
}

#[inline(never)]
fn call(
    site: &mut Site<'_, '_>,
    target: &mut Target,
    builtin: Builtin,
) -> Result<Rewrite, Diagnostic> {
    use Builtin::*;
    use Feature::{BitBuiltins, DerivativeControl, Pack2x16, Pack4x8};
    let lacks = |feature| !target.has(feature);
    // Whatever provides `f16` provides `frexp` and `ldexp` for it.
    let lacks_frexp = |site: &Site<'_, '_>| {
        lacks(Feature::Frexp) && site.operand_type(0).scalar() != Some(Scalar::F16)
    };
    Ok(match builtin {
        All | Any => logic::scalar_all_any(site),
        Select => quirks::select(site, target),

        Abs => integers::unsigned_abs(site),
        Min if site.ty.is_wide_integer() => quirks::wide_min(site),
        Max if site.ty.is_wide_integer() => quirks::wide_max(site),
        Clamp if site.ty.is_wide_integer() => integers::clamp_by_extremes(site),
        Clamp => integers::clamp(site),
        Dot if site.ty.is_integer() => integers::dot(site),

        Asin if site.ty.is_made_of(Scalar::F32) => floats::asin(site),
        Fma if lacks(Feature::Fma) => floats::fma(site),
        Frexp if lacks_frexp(site) => floats::frexp(site),
        Frexp => floats::guard_frexp_with_out_parameter(site, Glsl::Frexp),
        Ldexp if lacks_frexp(site) => floats::ldexp(site),
        Modf => floats::with_out_parameter(site, Glsl::Modf),
        Saturate => floats::saturate(site),
        Smoothstep => floats::smoothstep(site),
        _ if builtin.is_derivative() && lacks(DerivativeControl) => {
            floats::plain_derivative(site, builtin)
        }

        CountLeadingZeros => bits::count_leading_zeros(site),
        CountOneBits if lacks(BitBuiltins) => bits::count_one_bits(site),
        CountOneBits => quirks::scan(site, target, Glsl::BitCount),
        CountTrailingZeros if lacks(BitBuiltins) => bits::count_trailing_zeros_by_count(site),
        CountTrailingZeros => bits::count_trailing_zeros_by_scan(site),
        ExtractBits if lacks(BitBuiltins) => bits::extract_bits(site),
        ExtractBits => quirks::extract_bits(site),
        FirstLeadingBit if lacks(BitBuiltins) => bits::first_leading_bit(site),
        FirstLeadingBit => {
            bits::guard_first_leading_bit(site);
            quirks::scan(site, target, Glsl::FindMsb)
        }
        FirstTrailingBit if lacks(BitBuiltins) => bits::first_trailing_bit(site),
        FirstTrailingBit => quirks::scan(site, target, Glsl::FindLsb),
        InsertBits if lacks(BitBuiltins) => bits::insert_bits(site),
        InsertBits => quirks::insert_bits(site),
        ReverseBits if lacks(BitBuiltins) => bits::reverse_bits(site),

        Dot4I8Packed | Dot4U8Packed => packing::dot_of_bytes(site),
        Pack4xI8 | Pack4xU8 => packing::pack_bytes(site),
        Pack4xI8Clamp | Pack4xU8Clamp => packing::pack_clamped_bytes(site),
        Unpack4xI8 | Unpack4xU8 => packing::unpack_bytes(site),
        Pack4x8snorm if lacks(Pack4x8) => packing::pack_snorm(site),
        Pack4x8unorm if lacks(Pack4x8) => packing::pack_unorm(site),
        Unpack4x8snorm if lacks(Pack4x8) => packing::unpack_snorm(site),
        Unpack4x8unorm if lacks(Pack4x8) => packing::unpack_unorm(site),
        Pack2x16snorm if lacks(Pack2x16) => packing::pack_snorm(site),
        Pack2x16unorm if lacks(Pack2x16) => packing::pack_unorm(site),
        Pack2x16float if lacks(Pack2x16) => packing::pack_halves(site),
        Unpack2x16snorm if lacks(Pack2x16) => packing::unpack_snorm(site),
        Unpack2x16unorm if lacks(Pack2x16) => packing::unpack_unorm(site),
        Unpack2x16float if lacks(Pack2x16) => packing::unpack_halves(site),
        Unpack2x16float if target.version.is_es() => quirks::unpack_halves_at_highp(site),
        QuantizeToF16 => packing::quantize(site),

        AtomicLoad => memory::atomic_load(site),
        AtomicStore => memory::atomic_store(site),
        AtomicSub => memory::atomic_sub(site),
        AtomicCompareExchangeWeak => memory::atomic_compare_exchange(site, Glsl::AtomicCompSwap),
        StorageBarrier => quirks::barrier(site, MemoryBarrierBuffer),
        TextureBarrier => quirks::barrier(site, MemoryBarrierImage),
        WorkgroupBarrier => quirks::barrier(site, MemoryBarrierShared),
        WorkgroupUniformLoad => memory::uniform_load(site),
        MemoryBarrierShared => memory::workgroup_fence(site),
        MemoryBarrierBuffer | MemoryBarrierImage => needs(site, target, Feature::MemoryBarriers)?,

        InterpolateAtCentroid | InterpolateAtSample | InterpolateAtOffset => {
            needs(site, target, Feature::SampleInterpolation)?
        }
        Clock => needs(site, target, Feature::Clock)?,
        _ if builtin.is_subgroup() => subgroups::operation(site, target, builtin)?,
        _ => Rewrite::Keep,
    })
}

/// Keeps the instruction if the target can have `feature`.
fn needs(
    site: &Site<'_, '_>,
    target: &mut Target,
    feature: Feature,
) -> Result<Rewrite, Diagnostic> {
    target.require(feature, site.b.span).map(|()| Rewrite::Keep)
}
