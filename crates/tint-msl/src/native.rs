//! MSL's own operations, and its names for the builtins that it shares with WGSL.

use tint_ir::{Builtin, Natives, Scalar, Type, TypeId, Types};

/// How an operation is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Syntax {
    /// `spelling(a, b, …)`. A pointer among the operands is written as what it points to.
    Call,
    /// `a.spelling(b, …)`
    Method,
    /// `a && b` or `a || b`, which may skip `b`.
    ShortCircuit,
    /// In a way of its own.
    Special,
}

tint_passes::native_operations! {
    /// An operation with MSL's operands and meaning: the code of an `Op::Native`.
    pub(crate) enum Msl: Syntax {
        And = "&&", ShortCircuit, PURE;
        Or = "||", ShortCircuit, PURE;

        Frexp = "metal::frexp", Call, WRITES;
        Modf = "metal::modf", Call, WRITES;
        PreciseAtan2 = "metal::precise::atan2", Call, PURE;
        PreciseTanh = "metal::precise::tanh", Call, PURE;

        // `(pointer, variable, new)`: the variable holds what is expected, and then what was found.
        CompareExchange = "metal::atomic_compare_exchange_weak_explicit", Special, UPDATES;
        // `(texture, coordinates, layer?, variable, new)`: the same, with four components.
        TexelCompareExchange = "atomic_compare_exchange_weak", Special, UPDATES;

        // `(condition)`: the votes of 64 lanes. Those past the SIMD-group's size are undefined.
        Ballot = "metal::simd_ballot", Special, CONVERGENT;
        QuadShuffleXor = "metal::quad_shuffle_xor", Special, CONVERGENT;
        IsHelper = "metal::simd_is_helper_thread", Call, READS;
        SamplePosition = "metal::get_sample_position", Call, PURE;

        Width = "get_width", Method, PURE;
        Height = "get_height", Method, PURE;
        Depth = "get_depth", Method, PURE;
        ClampedLevel = "calculate_clamped_lod", Method, CONVERGENT;
        UnclampedLevel = "calculate_unclamped_lod", Method, CONVERGENT;
        // Lets the invocation read what it has written to a texture.
        TextureFence = "fence", Method, UPDATES;
    }
}

/// What the dump and the verifier need to know of MSL's operations.
pub(crate) const NATIVES: Natives = Natives {
    name: |code| Msl::from_code(code).spelling(),
    accepts: |types, code, operands, result| accepts(types, Msl::from_code(code), operands, result),
};

/// Whether MSL has `operation` for these types.
fn accepts(types: &Types, operation: Msl, operands: &[TypeId], result: TypeId) -> bool {
    use Msl::*;
    let points_to = |pointer: TypeId, ty| pointer.is_pointer() && pointer.pointee() == ty;
    let is_texture = |ty| matches!(types.get(ty), Type::Texture(_));
    match (operation, operands) {
        (And | Or, _) => operands == [TypeId::BOOL; 2] && result == TypeId::BOOL,
        (Frexp, &[x, part]) => x == result && points_to(part, x.with_scalar(Scalar::I32)),
        (Modf, &[x, part]) => x == result && points_to(part, x),
        (PreciseAtan2 | PreciseTanh, _) => {
            result.scalar() == Some(Scalar::F32) && operands.iter().all(|&ty| ty == result)
        }
        (CompareExchange | TexelCompareExchange, &[.., variable, new]) => {
            new.is_integer() && points_to(variable, new) && result == TypeId::BOOL
        }
        (Ballot, &[TypeId::BOOL]) => result == TypeId::vector(Scalar::U32, 2),
        (QuadShuffleXor, &[value, TypeId::U32]) => value == result,
        (IsHelper, []) => result == TypeId::BOOL,
        (SamplePosition, &[TypeId::U32]) => result == TypeId::vector(Scalar::F32, 2),
        (Width | Height | Depth, &[texture] | &[texture, TypeId::U32]) => {
            is_texture(texture) && result == TypeId::U32
        }
        (ClampedLevel | UnclampedLevel, &[texture, _, coordinates]) => {
            is_texture(texture) && coordinates.is_float() && result == TypeId::F32
        }
        (TextureFence, &[texture]) => is_texture(texture),
        _ => false,
    }
}

/// The function of Metal's library, in `metal::`, that takes the builtin's operands and means the
/// same once the rules have made them safe.
pub(crate) const fn library_function(builtin: Builtin) -> Option<&'static str> {
    use Builtin::*;
    Some(match builtin {
        Abs | Acos | Acosh | All | Any | Asin | Asinh | Atan | Atanh | Ceil | Clamp | Cos
        | Cosh | Cross | Determinant | Distance | Dot | Exp | Exp2 | Floor | Fma | Fract
        | Ldexp | Length | Log | Log2 | Max | Min | Normalize | Pow | Refract | Saturate
        | Select | Sign | Sin | Sinh | Smoothstep | Sqrt | Step | Tan | Transpose | Trunc => {
            builtin.name()
        }
        CountLeadingZeros => "clz",
        CountOneBits => "popcount",
        CountTrailingZeros => "ctz",
        ExtractBits => "extract_bits",
        FaceForward => "faceforward",
        InsertBits => "insert_bits",
        InverseSqrt => "rsqrt",
        ReverseBits => "reverse_bits",
        Round => "rint",

        Pack4x8snorm => "pack_float_to_snorm4x8",
        Pack4x8unorm => "pack_float_to_unorm4x8",
        Pack2x16snorm => "pack_float_to_snorm2x16",
        Pack2x16unorm => "pack_float_to_unorm2x16",
        Unpack4x8snorm => "unpack_snorm4x8_to_float",
        Unpack4x8unorm => "unpack_unorm4x8_to_float",
        Unpack2x16snorm => "unpack_snorm2x16_to_float",
        Unpack2x16unorm => "unpack_unorm2x16_to_float",

        Dpdx | DpdxCoarse | DpdxFine => "dfdx",
        Dpdy | DpdyCoarse | DpdyFine => "dfdy",
        Fwidth | FwidthCoarse | FwidthFine => "fwidth",
        TerminateInvocation => "discard_fragment",

        SubgroupAdd => "simd_sum",
        SubgroupExclusiveAdd => "simd_prefix_exclusive_sum",
        SubgroupInclusiveAdd => "simd_prefix_inclusive_sum",
        SubgroupMul => "simd_product",
        SubgroupExclusiveMul => "simd_prefix_exclusive_product",
        SubgroupInclusiveMul => "simd_prefix_inclusive_product",
        SubgroupMax => "simd_max",
        SubgroupMin => "simd_min",
        SubgroupAnd => "simd_and",
        SubgroupOr => "simd_or",
        SubgroupXor => "simd_xor",
        SubgroupAll => "simd_all",
        SubgroupAny => "simd_any",
        SubgroupElect => "simd_is_first",
        SubgroupBroadcastFirst => "simd_broadcast_first",
        _ => return None,
    })
}

/// Like [`library_function`], for those whose second operand is a lane, which is a `ushort`.
pub(crate) const fn lane_function(builtin: Builtin) -> Option<&'static str> {
    Some(match builtin {
        Builtin::SubgroupBroadcast => "metal::simd_broadcast",
        Builtin::SubgroupShuffle => "metal::simd_shuffle",
        Builtin::SubgroupShuffleDown => "metal::simd_shuffle_down",
        Builtin::SubgroupShuffleUp => "metal::simd_shuffle_up",
        Builtin::SubgroupShuffleXor => "metal::simd_shuffle_xor",
        Builtin::QuadBroadcast => "metal::quad_broadcast",
        _ => return None,
    })
}
