//! Builtin functions other than those on textures.

use super::Effects;
use crate::named_enum;

/// The language that a builtin comes from. WGSL lacks those of SPIR-V.
#[derive(PartialEq, Eq)]
enum Origin {
    Wgsl,
    Spirv,
}

/// Builtins that passes treat alike.
#[derive(PartialEq, Eq)]
enum Family {
    /// Those whose result depends on the operands alone.
    Pure,
    BufferView,
    Derivative,
    Atomic,
    Barrier,
    /// Those that nothing may move past, though they wait for no other invocation.
    Ordered,
    Subgroup,
    SubgroupBarrier,
    /// Subgroup operations whose last operand is the size of a cluster.
    Clustered,
}

/// Declares [`Builtin`], with the origin and the family of each.
macro_rules! builtins {
    ($($origin:ident, $family:ident { $($(#[$doc:meta])* $variant:ident = $name:literal,)* })*) => {
        named_enum! {
            /// A builtin function, with WGSL's operands and meaning.
            pub enum Builtin {
                $($($(#[$doc])* $variant = $name,)*)*
            }
        }

        impl Builtin {
            #[inline]
            fn origin(self) -> Origin {
                match self {
                    $($(Self::$variant)|* => Origin::$origin,)*
                }
            }

            #[inline]
            fn family(self) -> Family {
                match self {
                    $($(Self::$variant)|* => Family::$family,)*
                }
            }
        }
    };
}

builtins! {
    Wgsl, Pure {
        // Logical and array
        All = "all",
        Any = "any",
        Select = "select",
        ArrayLength = "arrayLength",
        // Numeric
        Abs = "abs",
        Acos = "acos",
        Acosh = "acosh",
        Asin = "asin",
        Asinh = "asinh",
        Atan = "atan",
        Atanh = "atanh",
        Atan2 = "atan2",
        Ceil = "ceil",
        Clamp = "clamp",
        Cos = "cos",
        Cosh = "cosh",
        CountLeadingZeros = "countLeadingZeros",
        CountOneBits = "countOneBits",
        CountTrailingZeros = "countTrailingZeros",
        Cross = "cross",
        Degrees = "degrees",
        Determinant = "determinant",
        Distance = "distance",
        Dot = "dot",
        Dot4U8Packed = "dot4U8Packed",
        Dot4I8Packed = "dot4I8Packed",
        Exp = "exp",
        Exp2 = "exp2",
        ExtractBits = "extractBits",
        FaceForward = "faceForward",
        FirstLeadingBit = "firstLeadingBit",
        FirstTrailingBit = "firstTrailingBit",
        Floor = "floor",
        Fma = "fma",
        Fract = "fract",
        Frexp = "frexp",
        InsertBits = "insertBits",
        InverseSqrt = "inverseSqrt",
        Ldexp = "ldexp",
        Length = "length",
        Log = "log",
        Log2 = "log2",
        Max = "max",
        Min = "min",
        Mix = "mix",
        Modf = "modf",
        Normalize = "normalize",
        Pow = "pow",
        QuantizeToF16 = "quantizeToF16",
        Radians = "radians",
        Reflect = "reflect",
        Refract = "refract",
        ReverseBits = "reverseBits",
        Round = "round",
        Saturate = "saturate",
        Sign = "sign",
        Sin = "sin",
        Sinh = "sinh",
        Smoothstep = "smoothstep",
        Sqrt = "sqrt",
        Step = "step",
        Tan = "tan",
        Tanh = "tanh",
        Transpose = "transpose",
        Trunc = "trunc",
        // Packing
        Pack4x8snorm = "pack4x8snorm",
        Pack4x8unorm = "pack4x8unorm",
        Pack4xI8 = "pack4xI8",
        Pack4xU8 = "pack4xU8",
        Pack4xI8Clamp = "pack4xI8Clamp",
        Pack4xU8Clamp = "pack4xU8Clamp",
        Pack2x16snorm = "pack2x16snorm",
        Pack2x16unorm = "pack2x16unorm",
        Pack2x16float = "pack2x16float",
        Unpack4x8snorm = "unpack4x8snorm",
        Unpack4x8unorm = "unpack4x8unorm",
        Unpack4xI8 = "unpack4xI8",
        Unpack4xU8 = "unpack4xU8",
        Unpack2x16snorm = "unpack2x16snorm",
        Unpack2x16unorm = "unpack2x16unorm",
        Unpack2x16float = "unpack2x16float",
    }
    // The result type says what is viewed.
    Wgsl, BufferView {
        BufferView = "bufferView",
        BufferArrayView = "bufferArrayView",
        BufferLength = "bufferLength",
    }
    Wgsl, Derivative {
        Dpdx = "dpdx",
        DpdxCoarse = "dpdxCoarse",
        DpdxFine = "dpdxFine",
        Dpdy = "dpdy",
        DpdyCoarse = "dpdyCoarse",
        DpdyFine = "dpdyFine",
        Fwidth = "fwidth",
        FwidthCoarse = "fwidthCoarse",
        FwidthFine = "fwidthFine",
    }
    Wgsl, Atomic {
        AtomicLoad = "atomicLoad",
        AtomicStore = "atomicStore",
        AtomicAdd = "atomicAdd",
        AtomicSub = "atomicSub",
        AtomicMax = "atomicMax",
        AtomicMin = "atomicMin",
        AtomicAnd = "atomicAnd",
        AtomicOr = "atomicOr",
        AtomicXor = "atomicXor",
        AtomicExchange = "atomicExchange",
        AtomicCompareExchangeWeak = "atomicCompareExchangeWeak",
    }
    Wgsl, Barrier {
        StorageBarrier = "storageBarrier",
        TextureBarrier = "textureBarrier",
        WorkgroupBarrier = "workgroupBarrier",
        WorkgroupUniformLoad = "workgroupUniformLoad",
    }
    Wgsl, Subgroup {
        SubgroupAdd = "subgroupAdd",
        SubgroupExclusiveAdd = "subgroupExclusiveAdd",
        SubgroupInclusiveAdd = "subgroupInclusiveAdd",
        SubgroupAll = "subgroupAll",
        SubgroupAnd = "subgroupAnd",
        SubgroupAny = "subgroupAny",
        SubgroupBallot = "subgroupBallot",
        SubgroupBroadcast = "subgroupBroadcast",
        SubgroupBroadcastFirst = "subgroupBroadcastFirst",
        SubgroupElect = "subgroupElect",
        SubgroupMax = "subgroupMax",
        SubgroupMin = "subgroupMin",
        SubgroupMul = "subgroupMul",
        SubgroupExclusiveMul = "subgroupExclusiveMul",
        SubgroupInclusiveMul = "subgroupInclusiveMul",
        SubgroupOr = "subgroupOr",
        SubgroupShuffle = "subgroupShuffle",
        SubgroupShuffleDown = "subgroupShuffleDown",
        SubgroupShuffleUp = "subgroupShuffleUp",
        SubgroupShuffleXor = "subgroupShuffleXor",
        SubgroupXor = "subgroupXor",
        QuadBroadcast = "quadBroadcast",
        QuadSwapDiagonal = "quadSwapDiagonal",
        QuadSwapX = "quadSwapX",
        QuadSwapY = "quadSwapY",
    }
    // Each of these has the name and meaning that GLSL gives it.
    Spirv, Pure {
        IsNan = "isnan",
        IsInf = "isinf",
        Inverse = "inverse",
        OuterProduct = "outerProduct",
        FlooredMod = "mod",
        /// (takes a pointer into an `Input` variable)
        InterpolateAtCentroid = "interpolateAtCentroid",
        /// (takes a pointer into an `Input` variable)
        InterpolateAtSample = "interpolateAtSample",
        /// (takes a pointer into an `Input` variable)
        InterpolateAtOffset = "interpolateAtOffset",
    }
    Spirv, Ordered {
        /// (ends the invocation at once, unlike [`Op::Discard`](crate::Op::Discard))
        TerminateInvocation = "terminateInvocation",
        /// (reads every output, and leaves them undefined)
        EmitVertex = "EmitVertex",
        EndPrimitive = "EndPrimitive",
        /// (the subgroup's clock, with the low word first)
        Clock = "clock2x32ARB",
        MemoryBarrierBuffer = "memoryBarrierBuffer",
        MemoryBarrierImage = "memoryBarrierImage",
        MemoryBarrierShared = "memoryBarrierShared",
    }
    Spirv, SubgroupBarrier {
        SubgroupBarrier = "subgroupBarrier",
    }
    Spirv, Subgroup {
        SubgroupAllEqual = "subgroupAllEqual",
        SubgroupInverseBallot = "subgroupInverseBallot",
        SubgroupBallotBitExtract = "subgroupBallotBitExtract",
        SubgroupBallotBitCount = "subgroupBallotBitCount",
        SubgroupBallotInclusiveBitCount = "subgroupBallotInclusiveBitCount",
        SubgroupBallotExclusiveBitCount = "subgroupBallotExclusiveBitCount",
        SubgroupBallotFindLsb = "subgroupBallotFindLSB",
        SubgroupBallotFindMsb = "subgroupBallotFindMSB",
        SubgroupInclusiveMin = "subgroupInclusiveMin",
        SubgroupInclusiveMax = "subgroupInclusiveMax",
        SubgroupInclusiveAnd = "subgroupInclusiveAnd",
        SubgroupInclusiveOr = "subgroupInclusiveOr",
        SubgroupInclusiveXor = "subgroupInclusiveXor",
        SubgroupExclusiveMin = "subgroupExclusiveMin",
        SubgroupExclusiveMax = "subgroupExclusiveMax",
        SubgroupExclusiveAnd = "subgroupExclusiveAnd",
        SubgroupExclusiveOr = "subgroupExclusiveOr",
        SubgroupExclusiveXor = "subgroupExclusiveXor",
    }
    Spirv, Clustered {
        SubgroupClusteredAdd = "subgroupClusteredAdd",
        SubgroupClusteredMul = "subgroupClusteredMul",
        SubgroupClusteredMin = "subgroupClusteredMin",
        SubgroupClusteredMax = "subgroupClusteredMax",
        SubgroupClusteredAnd = "subgroupClusteredAnd",
        SubgroupClusteredOr = "subgroupClusteredOr",
        SubgroupClusteredXor = "subgroupClusteredXor",
    }
}

impl Builtin {
    /// Whether this reads the neighbouring fragments.
    #[inline]
    pub fn is_derivative(self) -> bool {
        self.family() == Family::Derivative
    }

    /// Whether the first operand points to an atomic.
    #[inline]
    pub fn is_atomic(self) -> bool {
        self.family() == Family::Atomic
    }

    /// Whether this waits for the whole workgroup.
    #[inline]
    pub fn is_barrier(self) -> bool {
        self.family() == Family::Barrier
    }

    /// Whether this is a subgroup or quad operation.
    #[inline]
    pub fn is_subgroup(self) -> bool {
        matches!(self.family(), Family::Subgroup | Family::SubgroupBarrier | Family::Clustered)
    }

    /// Whether this is a subgroup operation within clusters of lanes.
    #[inline]
    pub fn is_clustered(self) -> bool {
        self.family() == Family::Clustered
    }

    /// Whether WGSL has no such function.
    #[inline]
    pub fn is_spirv_only(self) -> bool {
        self.origin() == Origin::Spirv
    }

    /// Whether this makes or measures a view of a buffer.
    #[inline]
    pub fn is_buffer_view(self) -> bool {
        self.family() == Family::BufferView
    }

    /// What a call does besides giving its result.
    #[inline]
    pub fn effects(self) -> Effects {
        match self.family() {
            Family::Pure | Family::BufferView => Effects::empty(),
            Family::Atomic => Effects::READS | Effects::WRITES,
            Family::Derivative | Family::Subgroup | Family::Clustered => Effects::CONVERGENT,
            Family::Barrier | Family::Ordered | Family::SubgroupBarrier => Effects::all(),
        }
    }
}
