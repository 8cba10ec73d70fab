//! GLSL's own operations, and its names for the builtins that it shares with WGSL.

use tint_ir::{Builtin, Dimension, Natives, Scalar, Texture, Type, TypeId, Types};

/// How an operation is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Syntax {
    /// `spelling(a, b, …)`. A pointer among the operands is written as what it points to.
    Call,
    /// `a && b` or `a || b`, which may skip `b`.
    ShortCircuit,
    /// `a ? b : c`, which skips `b` or `c`.
    Conditional,
}

tint_passes::native_operations! {
    /// An operation with GLSL's operands and meaning.
    pub(crate) enum Glsl: Syntax {
        And = "&&", ShortCircuit, PURE;
        Or = "||", ShortCircuit, PURE;
        Conditional = "?:", Conditional, PURE;

        Mix = "mix", Call, PURE;
        Frexp = "frexp", Call, WRITES;
        Modf = "modf", Call, WRITES;
        BitCount = "bitCount", Call, PURE;
        FindLsb = "findLSB", Call, PURE;
        FindMsb = "findMSB", Call, PURE;
        BitfieldExtract = "bitfieldExtract", Call, PURE;
        BitfieldInsert = "bitfieldInsert", Call, PURE;
        PackFloat2x16 = "packFloat2x16", Call, PURE;
        UnpackFloat2x16 = "unpackFloat2x16", Call, PURE;
        UnpackHalf2x16 = "unpackHalf2x16", Call, PURE;
        AtomicCompSwap = "atomicCompSwap", Call, UPDATES;
        Barrier = "barrier", Call, ANYTHING;

        Texture = "texture", Call, CONVERGENT;
        TextureOffset = "textureOffset", Call, CONVERGENT;
        TextureLod = "textureLod", Call, PURE;
        TextureLodOffset = "textureLodOffset", Call, PURE;
        TextureGrad = "textureGrad", Call, PURE;
        TextureGradOffset = "textureGradOffset", Call, PURE;
        TextureClamp = "textureClampARB", Call, CONVERGENT;
        TextureOffsetClamp = "textureOffsetClampARB", Call, CONVERGENT;
        TextureGradClamp = "textureGradClampARB", Call, PURE;
        TextureGradOffsetClamp = "textureGradOffsetClampARB", Call, PURE;
        TextureGather = "textureGather", Call, PURE;
        TextureGatherOffset = "textureGatherOffset", Call, PURE;
        TexelFetch = "texelFetch", Call, PURE;
        TextureSize = "textureSize", Call, PURE;
        TextureSamples = "textureSamples", Call, PURE;
        TextureQueryLevels = "textureQueryLevels", Call, PURE;
        TextureQueryLod = "textureQueryLod", Call, CONVERGENT;

        ImageSize = "imageSize", Call, PURE;
        ImageSamples = "imageSamples", Call, PURE;
        ImageLoad = "imageLoad", Call, READS;
        ImageStore = "imageStore", Call, WRITES;
        ImageAtomicAdd = "imageAtomicAdd", Call, UPDATES;
        ImageAtomicMin = "imageAtomicMin", Call, UPDATES;
        ImageAtomicMax = "imageAtomicMax", Call, UPDATES;
        ImageAtomicAnd = "imageAtomicAnd", Call, UPDATES;
        ImageAtomicOr = "imageAtomicOr", Call, UPDATES;
        ImageAtomicXor = "imageAtomicXor", Call, UPDATES;
        ImageAtomicExchange = "imageAtomicExchange", Call, UPDATES;
        ImageAtomicCompSwap = "imageAtomicCompSwap", Call, UPDATES;
    }
}

/// What the dump and the verifier need to know of GLSL's operations.
pub(crate) const NATIVES: Natives = Natives {
    name: |code| Glsl::from_code(code).spelling(),
    accepts: |types, code, operands, result| {
        accepts(types, Glsl::from_code(code), operands, result)
    },
};

/// Whether GLSL has `operation` for these types.
fn accepts(types: &Types, operation: Glsl, operands: &[TypeId], result: TypeId) -> bool {
    use Glsl::*;
    const HALVES: TypeId = TypeId::vector(Scalar::F16, 2);
    let (first, signed) = (operands.first().copied().unwrap_or_default(), TypeId::I32);
    let like_result = |scalar| TypeId::vector(scalar, result.rows());
    let is_out = |index: usize, ty| {
        operands.get(index).is_some_and(|it| it.is_pointer() && it.pointee() == ty)
    };
    match operation {
        And | Or => operands == [TypeId::BOOL; 2] && result == TypeId::BOOL,
        Conditional => operands == [TypeId::BOOL, result, result],
        Mix => operands == [result, result, like_result(Scalar::Bool)],
        Frexp => first == result && is_out(1, like_result(Scalar::I32)),
        Modf => first == result && is_out(1, result),
        BitCount | FindLsb | FindMsb => {
            operands.len() == 1 && first.is_integer() && result == first.with_scalar(Scalar::I32)
        }
        BitfieldExtract => result.is_integer() && operands == [result, signed, signed],
        BitfieldInsert => result.is_integer() && operands == [result, result, signed, signed],
        PackFloat2x16 => operands == [HALVES] && result == TypeId::U32,
        UnpackFloat2x16 => operands == [TypeId::U32] && result == HALVES,
        UnpackHalf2x16 => operands == [TypeId::U32] && result == TypeId::vector(Scalar::F32, 2),
        AtomicCompSwap => first.is_pointer() && operands[1..] == [result; 2],
        Barrier => operands.is_empty() && result == TypeId::VOID,

        Texture
        | TextureOffset
        | TextureLod
        | TextureLodOffset
        | TextureGrad
        | TextureGradOffset
        | TextureClamp
        | TextureOffsetClamp
        | TextureGradClamp
        | TextureGradOffsetClamp
        | TextureGather
        | TextureGatherOffset
        | TextureQueryLod => {
            matches!(types.get(first.pointee()), Type::CombinedSampler(_))
                && operands.get(1).is_some_and(|coords| coords.scalar() == Some(Scalar::F32))
                && result.is_numeric()
        }
        TexelFetch => matches!(types.get(first.pointee()), Type::CombinedSampler(texture)
            if operands.get(1) == Some(&address_type(texture))
                && operands[2..].iter().all(|&level| level == signed)
                && result == TypeId::vector(texture.scalar(), 4)),
        TextureSize | TextureSamples | TextureQueryLevels => {
            matches!(types.get(first.pointee()), Type::CombinedSampler(_))
                && operands[1..].iter().all(|&level| level == signed)
                && result == like_result(Scalar::I32)
        }
        ImageSize | ImageSamples => {
            matches!(types.get(first.pointee()), Type::Texture(_))
                && result == like_result(Scalar::I32)
        }
        ImageLoad | ImageStore | ImageAtomicAdd | ImageAtomicMin | ImageAtomicMax
        | ImageAtomicAnd | ImageAtomicOr | ImageAtomicXor | ImageAtomicExchange
        | ImageAtomicCompSwap => matches!(types.get(first.pointee()), Type::Texture(image)
            if operands.get(1) == Some(&address_type(image))
                && operands[2 + usize::from(image.is_multisampled())..].iter().all(|value| value.scalar() == Some(image.scalar()))),
    }
}

/// The type of the coordinates and layer of one texel. A cube's faces and layers share a component.
fn address_type(texture: Texture) -> TypeId {
    let has_layer = texture.arrayed && texture.dimension != Dimension::Cube;
    TypeId::vector(Scalar::I32, texture.dimension.coordinates() + u8::from(has_layer))
}

/// GLSL's name for a builtin that the rules have left in place.
pub(crate) const fn builtin_spelling(builtin: Builtin) -> &'static str {
    match builtin {
        Builtin::Atan2 => "atan",
        Builtin::FaceForward => "faceforward",
        Builtin::InverseSqrt => "inversesqrt",
        Builtin::ReverseBits => "bitfieldReverse",
        Builtin::Round => "roundEven",
        Builtin::Pack4x8snorm => "packSnorm4x8",
        Builtin::Pack4x8unorm => "packUnorm4x8",
        Builtin::Pack2x16snorm => "packSnorm2x16",
        Builtin::Pack2x16unorm => "packUnorm2x16",
        Builtin::Pack2x16float => "packHalf2x16",
        Builtin::Unpack4x8snorm => "unpackSnorm4x8",
        Builtin::Unpack4x8unorm => "unpackUnorm4x8",
        Builtin::Unpack2x16snorm => "unpackSnorm2x16",
        Builtin::Unpack2x16unorm => "unpackUnorm2x16",
        Builtin::Unpack2x16float => "unpackHalf2x16",
        Builtin::Dpdx => "dFdx",
        Builtin::DpdxCoarse => "dFdxCoarse",
        Builtin::DpdxFine => "dFdxFine",
        Builtin::Dpdy => "dFdy",
        Builtin::DpdyCoarse => "dFdyCoarse",
        Builtin::DpdyFine => "dFdyFine",
        Builtin::QuadBroadcast => "subgroupQuadBroadcast",
        Builtin::QuadSwapDiagonal => "subgroupQuadSwapDiagonal",
        Builtin::QuadSwapX => "subgroupQuadSwapHorizontal",
        Builtin::QuadSwapY => "subgroupQuadSwapVertical",
        same => same.name(),
    }
}
