//! The table that makes MSL's operators and functions mean what WGSL's do.

use tint_diagnostics::Diagnostic;
use tint_ir::{BinaryOp, Builtin, Module, Op, Scalar, TypeId, UnaryOp};
use tint_passes::Rewrite;
use tint_passes::polyfill::{
    self, Formulas, Site, bits, floats, integers, interpolation, matrices, memory, packing,
};

use super::{subgroups, synchronization, textures};
use crate::native::{Msl, library_function};
use crate::version::{Feature, Target, missing};

/// Applies each rule wherever it fits.
pub(super) fn apply(module: &mut Module, target: &mut Target) -> Result<(), Diagnostic> {
    polyfill::apply(module, Formulas::InFunctions, |site, op| {
        Ok(match op {
            Op::Binary(op) => binary(site, op),
            Op::Unary(UnaryOp::Negate) => integers::wrap_overflow(site),
            Op::Convert => floats::saturate_conversion(site),
            Op::Bitcast => undo_bitcast(site),
            Op::Builtin(Builtin::Clock) => {
                return Err(crate::version::missing(site.b.span, "clock"));
            }
            Op::Builtin(builtin) => return call(site, target, builtin),
            Op::Texture(op) => return textures::operation(site, target, op),
            _ => Rewrite::Keep,
        })
    })
}

#[inline]
fn binary(site: &mut Site<'_, '_>, op: BinaryOp) -> Rewrite {
    use BinaryOp::*;
    match op {
        Add | Subtract | Multiply => integers::wrap_overflow(site),
        Divide if site.ty.is_integer() => integers::divide(site),
        Remainder if site.ty.is_integer() => integers::remainder(site),
        Remainder => floats::remainder(site),
        ShiftLeft if is_signed(site) => integers::wrap_overflow(site),
        ShiftLeft | ShiftRight => integers::wrap_shift_count(site),
        // On two `bool`s, C++'s bitwise operators give an `int`.
        And if site.ty == TypeId::BOOL => site.respell(Msl::And),
        Or if site.ty == TypeId::BOOL => site.respell(Msl::Or),
        _ => Rewrite::Keep,
    }
}

fn is_signed(site: &Site<'_, '_>) -> bool {
    site.ty.scalar().is_some_and(Scalar::is_signed_integer)
}

/// Keeps a chain of signed arithmetic unsigned from its first operation to its last.
fn undo_bitcast(site: &mut Site<'_, '_>) -> Rewrite {
    let function = &*site.b.function;
    let is_nameless = site.operand(0).as_inst().is_some_and(|it| function.name_of(it).is_none());
    match function.definition(site.operand(0)) {
        Some((Op::Bitcast, &[bits])) if is_nameless && site.b.type_of(bits) == site.ty => {
            bits.into()
        }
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
    Ok(match builtin {
        Select => widen_last_operand(site),

        Abs if is_signed(site) => integers::signed_abs(site),
        Abs => integers::unsigned_abs(site),
        Clamp => integers::clamp(site),
        Dot if site.ty.is_integer() => integers::dot(site),
        Sign if site.ty.is_integer() => integers::sign(site),

        Degrees => site.inline(|[x]| x * 1.0_f32.to_degrees()),
        Radians => site.inline(|[x]| x * 1.0_f32.to_radians()),
        Distance if site.operand_type(0).is_scalar() => {
            site.inline(|[a, b]| (a - b).call(Abs, &[]))
        }
        Length if site.operand_type(0).is_scalar() => site.respell(Op::Builtin(Abs)),
        FlooredMod => floats::floored_mod(site),
        Frexp => floats::with_out_parameter(site, Msl::Frexp),
        Modf => floats::with_out_parameter(site, Msl::Modf),
        Smoothstep => floats::smoothstep(site),
        Inverse => matrices::inverse(site),
        OuterProduct => matrices::outer_product(site),
        // Metal's `mix` is undefined beyond its ends, and its `reflect` may normalise.
        Mix => {
            widen_last_operand(site);
            site.helper(["x", "y", "a"], |[x, y, a]| x * (a.like(1.0) - a) + y * a)
        }
        Reflect => site.helper(["incident", "normal"], |[incident, normal]| {
            let scalar = TypeId::of(normal.scalar());
            incident - normal * (normal.apply(Op::Builtin(Dot), scalar, &[incident]) * 2.0)
        }),
        // Fast math is on by default. It takes no value to be NaN or infinite, its `atan2` is
        // undefined on the axes, and its `tanh` overflows.
        IsNan => floats::is_nan(site),
        IsInf => floats::is_inf(site),
        Atan2 => site.inline(|[y, x]| {
            y.to(Scalar::F32).native(Msl::PreciseAtan2, &[x.to(Scalar::F32)]).to(y.scalar())
        }),
        Tanh => site.inline(|[x]| x.to(Scalar::F32).native(Msl::PreciseTanh, &[]).to(x.scalar())),

        ExtractBits | InsertBits => bits::clamp_field(site),
        FirstLeadingBit => bits::first_leading_bit_by_zeros(site),
        FirstTrailingBit => bits::first_trailing_bit(site),

        Dot4I8Packed | Dot4U8Packed => packing::dot_of_bytes(site),
        Pack4xI8 | Pack4xU8 => packing::pack_bytes(site),
        Pack4xI8Clamp | Pack4xU8Clamp => packing::pack_clamped_bytes(site),
        Unpack4xI8 | Unpack4xU8 => packing::unpack_bytes(site),
        Pack2x16float => site.inline(|[v]| v.to(Scalar::F16).apply(Op::Bitcast, TypeId::U32, &[])),
        Unpack2x16float => site.inline(|[word]| {
            word.apply(Op::Bitcast, TypeId::vector(Scalar::F16, 2), &[]).to(Scalar::F32)
        }),
        QuantizeToF16 => site.inline(|[x]| x.to(Scalar::F16).to(Scalar::F32)),

        _ if builtin.is_atomic() => synchronization::atomic(site, target, builtin)?,
        WorkgroupUniformLoad => memory::uniform_load(site),
        StorageBarrier | TextureBarrier | WorkgroupBarrier => Rewrite::Keep,
        MemoryBarrierBuffer | MemoryBarrierImage | MemoryBarrierShared => {
            synchronization::fence(site, target, builtin)?
        }

        InterpolateAtCentroid | InterpolateAtSample | InterpolateAtOffset => {
            if let Some(load) = interpolation::load_if_flat(site) {
                return Ok(load);
            }
            target.require(Feature::PullInterpolation, site.b.span)?;
            match builtin {
                // Metal measures from the pixel's corner.
                InterpolateAtOffset => site.adjust(1, |offset| offset.to(Scalar::F32) + 0.5),
                _ => Rewrite::Keep,
            }
        }
        _ if builtin.is_subgroup() => subgroups::operation(site, target, builtin)?,
        _ if library_function(builtin).is_some() => Rewrite::Keep,
        _ => return Err(missing(site.b.span, format_args!("`{builtin}`"))),
    })
}

/// Gives the third operand as many components as the result.
fn widen_last_operand(site: &mut Site<'_, '_>) -> Rewrite {
    let widened = site.b.splat(site.operand(2), site.ty);
    site.b.function.operands_mut(site.inst)[2] = widened;
    Rewrite::Keep
}
