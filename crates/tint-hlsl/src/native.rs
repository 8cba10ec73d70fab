//! HLSL's own operations, and its names for the builtins that it shares with WGSL.

use tint_ir::{Builtin, Effects, Native, Natives, Op, Scalar, Type, TypeId, Types};

/// How an operation is written. A pointer among the operands is written as what it points to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Syntax {
    /// `spelling(a, b, …)`
    Call,
    /// `T(spelling(a))`, since HLSL's result has another type.
    ConvertedCall,
    /// `a.spelling(b, …)`
    Method,
    /// `a.spelling<T>(b, …)`, with the type of what is loaded or stored.
    TypedMethod,
    /// `a[b]`, or `a[b] = c`. A sample may follow `b`.
    Subscript,
    /// A method of a buffer, or a function of a texel or of workgroup memory.
    Interlocked,
    /// A call of a function that wraps `GetDimensions`.
    Query,
    /// `a && b`
    And,
    /// `a || b`
    Or,
    /// `a ? b : c`
    Conditional,
}

tint_passes::native_operations! {
    /// An operation with HLSL's operands and meaning.
    pub(crate) enum Hlsl: Syntax {
        And = "&&", And, PURE;
        Or = "||", Or, PURE;
        Conditional = "?:", Conditional, PURE;

        Sign = "sign", ConvertedCall, PURE;
        CountBits = "countbits", Call, PURE;
        ReverseBits = "reversebits", Call, PURE;
        FirstBitHigh = "firstbithigh", ConvertedCall, PURE;
        FirstBitLow = "firstbitlow", Call, PURE;
        F32ToF16 = "f32tof16", Call, PURE;
        F16ToF32 = "f16tof32", Call, PURE;
        HalfToBits = "asuint16", ConvertedCall, PURE;
        HalfFromBits = "asfloat16", Call, PURE;
        AsDouble = "asdouble", Call, PURE;
        SplitDouble = "asuint", Call, WRITES;

        SamplePosition = "GetRenderTargetSamplePosition", Call, PURE;
        IsHelperLane = "IsHelperLane", Call, READS;
        LaneIndex = "WaveGetLaneIndex", Call, PURE;
        LaneCount = "WaveGetLaneCount", Call, PURE;
        AllEqual = "WaveActiveAllEqual", Call, CONVERGENT;
        EvaluateSnapped = "EvaluateAttributeSnapped", Call, PURE;

        BufferSize = "tint_size", Query, PURE;
        Load = "Load", Method, READS;
        Load2 = "Load2", Method, READS;
        Load3 = "Load3", Method, READS;
        Load4 = "Load4", Method, READS;
        LoadTyped = "Load", TypedMethod, READS;
        Store = "Store", Method, WRITES;
        Store2 = "Store2", Method, WRITES;
        Store3 = "Store3", Method, WRITES;
        Store4 = "Store4", Method, WRITES;
        StoreTyped = "Store", TypedMethod, WRITES;

        InterlockedAdd = "InterlockedAdd", Interlocked, UPDATES;
        InterlockedMin = "InterlockedMin", Interlocked, UPDATES;
        InterlockedMax = "InterlockedMax", Interlocked, UPDATES;
        InterlockedAnd = "InterlockedAnd", Interlocked, UPDATES;
        InterlockedOr = "InterlockedOr", Interlocked, UPDATES;
        InterlockedXor = "InterlockedXor", Interlocked, UPDATES;
        InterlockedExchange = "InterlockedExchange", Interlocked, UPDATES;
        InterlockedCompareExchange = "InterlockedCompareExchange", Interlocked, UPDATES;

        Dimensions = "tint_dimensions", Query, PURE;
        Fetch = "Load", Method, PURE;
        LoadTexel = "[]", Subscript, READS;
        StoreTexel = "[]=", Subscript, WRITES;
        Sample = "Sample", Method, CONVERGENT;
        SampleBias = "SampleBias", Method, CONVERGENT;
        SampleLevel = "SampleLevel", Method, PURE;
        SampleGrad = "SampleGrad", Method, PURE;
        SampleCmp = "SampleCmp", Method, CONVERGENT;
        SampleCmpBias = "SampleCmpBias", Method, CONVERGENT;
        SampleCmpLevel = "SampleCmpLevel", Method, PURE;
        SampleCmpLevelZero = "SampleCmpLevelZero", Method, PURE;
        SampleCmpGrad = "SampleCmpGrad", Method, PURE;
        GatherRed = "GatherRed", Method, PURE;
        GatherGreen = "GatherGreen", Method, PURE;
        GatherBlue = "GatherBlue", Method, PURE;
        GatherAlpha = "GatherAlpha", Method, PURE;
        GatherCmp = "GatherCmp", Method, PURE;
        Level = "CalculateLevelOfDetail", Method, CONVERGENT;
        UnclampedLevel = "CalculateLevelOfDetailUnclamped", Method, CONVERGENT;
    }
}

impl Hlsl {
    /// The instruction that does this, with other `effects` than usual.
    pub fn with_effects(self, effects: Effects) -> Op {
        Op::Native(Native { code: self as u16, effects })
    }
}

/// What the dump and the verifier need to know of HLSL's operations.
pub(crate) const NATIVES: Natives = Natives {
    name: |code| Hlsl::from_code(code).spelling(),
    accepts: |types, code, operands, result| {
        accepts(types, Hlsl::from_code(code), operands, result)
    },
};

/// Whether HLSL has `operation` for these types.
fn accepts(types: &Types, operation: Hlsl, operands: &[TypeId], result: TypeId) -> bool {
    use Hlsl::*;
    let like_result = |scalar| TypeId::vector(scalar, result.rows());
    let maps = |from, to| operands == [like_result(from)] && result == like_result(to);
    let first = operands.first().copied().unwrap_or_default();
    let is_texture = matches!(types.get(first), Type::Texture(_) | Type::CombinedSampler(_));
    let is_addressed = first.is_pointer() && operands.get(1) == Some(&TypeId::U32);
    match operation {
        And | Or => operands == [TypeId::BOOL; 2] && result == TypeId::BOOL,
        Conditional => operands == [TypeId::BOOL, result, result] && result.is_numeric(),
        Sign | FirstBitHigh => operands == [result],
        CountBits | ReverseBits | FirstBitLow => maps(Scalar::U32, Scalar::U32),
        F32ToF16 => maps(Scalar::F32, Scalar::U32),
        F16ToF32 => maps(Scalar::U32, Scalar::F32),
        HalfToBits => maps(Scalar::F16, Scalar::U32),
        HalfFromBits => maps(Scalar::U32, Scalar::F16),
        AsDouble => operands == [TypeId::U32; 2] && result == TypeId::of(Scalar::F64),
        SplitDouble => first == TypeId::of(Scalar::F64) && operands.len() == 3,
        SamplePosition => operands == [TypeId::U32],
        IsHelperLane | LaneIndex | LaneCount => operands.is_empty(),
        AllEqual => result == first.with_scalar(Scalar::Bool),
        EvaluateSnapped => first.is_pointer() && first.pointee() == result,
        BufferSize => first.is_pointer() && result == TypeId::U32,
        Load | Load2 | Load3 | Load4 | LoadTyped => is_addressed && operands.len() == 2,
        Store | Store2 | Store3 | Store4 | StoreTyped => is_addressed && operands.len() == 3,
        InterlockedAdd
        | InterlockedMin
        | InterlockedMax
        | InterlockedAnd
        | InterlockedOr
        | InterlockedXor
        | InterlockedExchange
        | InterlockedCompareExchange => {
            matches!(*operands, [_, .., value, old] if old.is_pointer() && old.pointee() == value)
        }
        Dimensions => is_texture && result == TypeId::vector(Scalar::U32, 4),
        Fetch | LoadTexel | StoreTexel => {
            is_texture && operands.get(1).is_some_and(|address| address.is_integer())
        }
        Sample | SampleBias | SampleLevel | SampleGrad | SampleCmp | SampleCmpBias
        | SampleCmpLevel | SampleCmpLevelZero | SampleCmpGrad | GatherRed | GatherGreen
        | GatherBlue | GatherAlpha | GatherCmp | Level | UnclampedLevel => {
            is_texture && operands.get(2).is_some_and(|coords| coords.is_float())
        }
    }
}

/// HLSL's name for a builtin that the rules have left in place.
pub(crate) const fn builtin_spelling(builtin: Builtin) -> &'static str {
    use Builtin::*;
    match builtin {
        FaceForward => "faceforward",
        Fma => "mad",
        Fract => "frac",
        InverseSqrt => "rsqrt",
        Mix => "lerp",
        Dpdx => "ddx",
        DpdxCoarse => "ddx_coarse",
        DpdxFine => "ddx_fine",
        Dpdy => "ddy",
        DpdyCoarse => "ddy_coarse",
        DpdyFine => "ddy_fine",
        InterpolateAtCentroid => "EvaluateAttributeCentroid",
        InterpolateAtSample => "EvaluateAttributeAtSample",
        StorageBarrier | TextureBarrier => "DeviceMemoryBarrierWithGroupSync",
        WorkgroupBarrier => "GroupMemoryBarrierWithGroupSync",
        MemoryBarrierBuffer | MemoryBarrierImage => "DeviceMemoryBarrier",
        MemoryBarrierShared => "GroupMemoryBarrier",
        SubgroupAdd => "WaveActiveSum",
        SubgroupExclusiveAdd => "WavePrefixSum",
        SubgroupMul => "WaveActiveProduct",
        SubgroupExclusiveMul => "WavePrefixProduct",
        SubgroupMin => "WaveActiveMin",
        SubgroupMax => "WaveActiveMax",
        SubgroupAnd => "WaveActiveBitAnd",
        SubgroupOr => "WaveActiveBitOr",
        SubgroupXor => "WaveActiveBitXor",
        SubgroupAll => "WaveActiveAllTrue",
        SubgroupAny => "WaveActiveAnyTrue",
        SubgroupBallot => "WaveActiveBallot",
        SubgroupBroadcast | SubgroupShuffle => "WaveReadLaneAt",
        SubgroupBroadcastFirst => "WaveReadLaneFirst",
        SubgroupElect => "WaveIsFirstLane",
        QuadBroadcast => "QuadReadLaneAt",
        QuadSwapDiagonal => "QuadReadAcrossDiagonal",
        QuadSwapX => "QuadReadAcrossX",
        QuadSwapY => "QuadReadAcrossY",
        same => same.name(),
    }
}
