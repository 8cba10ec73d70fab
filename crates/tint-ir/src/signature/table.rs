//! The overloads of every operator and [`Builtin`]. No two of one callee match the same arguments.

use super::Callee;
use super::conversion::ResultStruct;
use super::pattern::Extent::{Any, Is, Many};
use super::pattern::Pattern::{
    AtomicPointer, BufferPointer, InputPointer, Loaded, Numeric, RuntimeArrayPointer, Struct, View,
    Void, WorkgroupPointer,
};
use super::pattern::Size::{C, N, R};
use super::pattern::{Component, Overload, Pattern, Scalars};
use crate::Scalar::{
    self, AbstractFloat, AbstractInt, Bool, F16, F32, F64, I8, I16, I32, I64, U8, U16, U32, U64,
};
use crate::{BinaryOp, Builtin, UnaryOp};

const SCALAR: Scalars = Scalars::of(Scalar::ALL);
const WORD: Scalars = Scalars::of(&[I32, U32]);
const CONCRETE_INTEGER: Scalars = WORD.and(Scalars::of(&[I8, U8, I16, U16, I64, U64]));
const INTEGER: Scalars = CONCRETE_INTEGER.and(Scalars::of(&[AbstractInt]));
const BITS: Scalars = INTEGER.and(Scalars::of(&[Bool]));
/// No GPU has transcendental functions of an `f64`.
const SHORT_FLOAT: Scalars = Scalars::of(&[AbstractFloat, F32, F16]);
const FLOAT: Scalars = SHORT_FLOAT.and(Scalars::of(&[F64]));
const NUMBER: Scalars = INTEGER.and(FLOAT);
const SIGNED: Scalars = FLOAT.and(Scalars::of(&[AbstractInt, I8, I16, I32, I64]));
const CONCRETE_NUMBER: Scalars = CONCRETE_INTEGER.and(Scalars::of(&[F16, F32, F64]));
const ATOMIC_INTEGER: Scalars = WORD.and(Scalars::of(&[I64, U64]));
const ATOMIC_NUMBER: Scalars = ATOMIC_INTEGER.and(Scalars::of(&[F16, F32, F64]));
const NO_T: Scalars = Scalars::of(&[]);

const T: Pattern = Numeric(Component::T, Is(1), Is(1));
const VEC: Pattern = Numeric(Component::T, Is(1), Many(N));
const VEC3: Pattern = Numeric(Component::T, Is(1), Is(3));
const VEC_C: Pattern = Numeric(Component::T, Is(1), Many(C));
const VEC_R: Pattern = Numeric(Component::T, Is(1), Many(R));
const MAT: Pattern = Numeric(Component::T, Many(C), Many(R));
const MAT_RC: Pattern = Numeric(Component::T, Many(R), Many(C));
const MAT_NR: Pattern = Numeric(Component::T, Many(N), Many(R));
const MAT_CN: Pattern = Numeric(Component::T, Many(C), Many(N));
const SQUARE: Pattern = Numeric(Component::T, Many(N), Many(N));
const BOOL: Pattern = vector(Bool, 1);
const BOOL_VEC: Pattern = Numeric(Component::Is(Bool), Is(1), Many(N));
const UINT: Pattern = vector(U32, 1);
const BALLOT: Pattern = vector(U32, 4);
const INDEX: Pattern = Numeric(Component::Index, Is(1), Is(1));

// A plural is a scalar or a vector, of one size throughout an overload.
const TS: Pattern = Numeric(Component::T, Is(1), Any);
const BOOLS: Pattern = Numeric(Component::Is(Bool), Is(1), Any);
const UINTS: Pattern = Numeric(Component::Is(U32), Is(1), Any);
const F32S: Pattern = Numeric(Component::Is(F32), Is(1), Any);
const EXPONENTS: Pattern = Numeric(Component::Exponent, Is(1), Any);

const fn vector(scalar: Scalar, size: u8) -> Pattern {
    Numeric(Component::Is(scalar), Is(1), Is(size))
}

/// `what T may be: (parameters) -> result; ...`
macro_rules! overloads {
    ($($scalars:ident: ($($param:expr),*) -> $result:expr);+) => {
        const { &[$(Overload { scalars: $scalars, params: &[$($param),*], result: $result }),+] }
    };
}

/// The overloads of `callee`; those of texture functions are in `texture.rs`.
#[inline]
pub(super) fn overloads(callee: Callee) -> &'static [Overload] {
    match callee {
        Callee::Unary(UnaryOp::Negate) => overloads!(SIGNED: (TS) -> TS),
        Callee::Unary(UnaryOp::Not) => overloads!(NO_T: (BOOLS) -> BOOLS),
        Callee::Unary(UnaryOp::Complement) => overloads!(INTEGER: (TS) -> TS),
        Callee::Binary(op) => binary(op),
        Callee::Builtin(builtin) => function(builtin),
        Callee::Texture(_) => &[],
    }
}

fn binary(op: BinaryOp) -> &'static [Overload] {
    use BinaryOp::*;
    match op {
        Add | Subtract => overloads! {
            NUMBER: (TS, TS) -> TS;
            NUMBER: (VEC, T) -> VEC;
            NUMBER: (T, VEC) -> VEC;
            FLOAT: (MAT, MAT) -> MAT
        },
        Multiply => overloads! {
            NUMBER: (TS, TS) -> TS;
            NUMBER: (VEC, T) -> VEC;
            NUMBER: (T, VEC) -> VEC;
            FLOAT: (MAT, VEC_C) -> VEC_R;
            FLOAT: (VEC_R, MAT) -> VEC_C;
            FLOAT: (MAT_NR, MAT_CN) -> MAT;
            FLOAT: (MAT, T) -> MAT;
            FLOAT: (T, MAT) -> MAT
        },
        Divide | Remainder => overloads! {
            NUMBER: (TS, TS) -> TS;
            NUMBER: (VEC, T) -> VEC;
            NUMBER: (T, VEC) -> VEC
        },
        And | Or => overloads!(BITS: (TS, TS) -> TS),
        Xor => overloads!(INTEGER: (TS, TS) -> TS),
        ShiftLeft | ShiftRight => overloads!(INTEGER: (TS, UINTS) -> TS),
        Equal | NotEqual => overloads!(SCALAR: (TS, TS) -> BOOLS),
        Less | LessEqual | Greater | GreaterEqual => overloads!(NUMBER: (TS, TS) -> BOOLS),
    }
}

fn function(builtin: Builtin) -> &'static [Overload] {
    use Builtin::*;
    match builtin {
        All | Any => overloads!(NO_T: (BOOLS) -> BOOL),
        Select => overloads!(SCALAR: (TS, TS, BOOL) -> TS; SCALAR: (VEC, VEC, BOOL_VEC) -> VEC),
        ArrayLength => overloads!(NO_T: (RuntimeArrayPointer) -> UINT),

        Abs => overloads!(NUMBER: (TS) -> TS),
        Sign => overloads!(SIGNED: (TS) -> TS),
        Max | Min => overloads!(NUMBER: (TS, TS) -> TS),
        Clamp => overloads!(NUMBER: (TS, TS, TS) -> TS),
        Acos | Acosh | Asin | Asinh | Atan | Atanh | Cos | Cosh | Degrees | Exp | Exp2 | Log
        | Log2 | Radians | Sin | Sinh | Tan | Tanh => overloads!(SHORT_FLOAT: (TS) -> TS),
        Ceil | Floor | Fract | InverseSqrt | Round | Saturate | Sqrt | Trunc => {
            overloads!(FLOAT: (TS) -> TS)
        }
        Atan2 | Pow => overloads!(SHORT_FLOAT: (TS, TS) -> TS),
        Step => overloads!(FLOAT: (TS, TS) -> TS),
        Fma | Smoothstep => overloads!(FLOAT: (TS, TS, TS) -> TS),
        Mix => overloads!(FLOAT: (TS, TS, TS) -> TS; FLOAT: (VEC, VEC, T) -> VEC),
        Frexp => overloads!(FLOAT: (TS) -> Struct(ResultStruct::Frexp)),
        Modf => overloads!(FLOAT: (TS) -> Struct(ResultStruct::Modf)),
        Ldexp => overloads!(FLOAT: (TS, EXPONENTS) -> TS),
        QuantizeToF16 => overloads!(NO_T: (F32S) -> F32S),

        Cross => overloads!(FLOAT: (VEC3, VEC3) -> VEC3),
        Determinant => overloads!(FLOAT: (SQUARE) -> T),
        Distance => overloads!(FLOAT: (TS, TS) -> T),
        Dot => overloads!(NUMBER: (VEC, VEC) -> T),
        FaceForward => overloads!(FLOAT: (VEC, VEC, VEC) -> VEC),
        Length => overloads!(FLOAT: (TS) -> T),
        Normalize => overloads!(FLOAT: (VEC) -> VEC),
        Reflect => overloads!(FLOAT: (VEC, VEC) -> VEC),
        Refract => overloads!(FLOAT: (VEC, VEC, T) -> VEC),
        Transpose => overloads!(FLOAT: (MAT) -> MAT_RC),

        CountLeadingZeros | CountOneBits | CountTrailingZeros | FirstLeadingBit
        | FirstTrailingBit | ReverseBits => overloads!(WORD: (TS) -> TS),
        ExtractBits => overloads!(WORD: (TS, UINT, UINT) -> TS),
        InsertBits => overloads!(WORD: (TS, TS, UINT, UINT) -> TS),

        Dot4U8Packed => overloads!(NO_T: (UINT, UINT) -> UINT),
        Dot4I8Packed => overloads!(NO_T: (UINT, UINT) -> vector(I32, 1)),
        Pack4x8snorm | Pack4x8unorm => overloads!(NO_T: (vector(F32, 4)) -> UINT),
        Pack4xI8 | Pack4xI8Clamp => overloads!(NO_T: (vector(I32, 4)) -> UINT),
        Pack4xU8 | Pack4xU8Clamp => overloads!(NO_T: (vector(U32, 4)) -> UINT),
        Pack2x16snorm | Pack2x16unorm | Pack2x16float => overloads!(NO_T: (vector(F32, 2)) -> UINT),
        Unpack4x8snorm | Unpack4x8unorm => overloads!(NO_T: (UINT) -> vector(F32, 4)),
        Unpack4xI8 => overloads!(NO_T: (UINT) -> vector(I32, 4)),
        Unpack4xU8 => overloads!(NO_T: (UINT) -> vector(U32, 4)),
        Unpack2x16snorm | Unpack2x16unorm | Unpack2x16float => {
            overloads!(NO_T: (UINT) -> vector(F32, 2))
        }

        BufferView => overloads!(NO_T: (BufferPointer, INDEX) -> View),
        BufferArrayView => overloads!(NO_T: (BufferPointer, INDEX, INDEX) -> View),
        BufferLength => overloads!(NO_T: (BufferPointer) -> UINT),

        Dpdx | DpdxCoarse | DpdxFine | Dpdy | DpdyCoarse | DpdyFine | Fwidth | FwidthCoarse
        | FwidthFine => overloads!(NO_T: (F32S) -> F32S),

        AtomicLoad => overloads!(ATOMIC_NUMBER: (AtomicPointer) -> T),
        AtomicStore => overloads!(ATOMIC_NUMBER: (AtomicPointer, T) -> Void),
        AtomicAdd | AtomicSub | AtomicMax | AtomicMin | AtomicExchange => {
            overloads!(ATOMIC_NUMBER: (AtomicPointer, T) -> T)
        }
        AtomicAnd | AtomicOr | AtomicXor => overloads!(ATOMIC_INTEGER: (AtomicPointer, T) -> T),
        AtomicCompareExchangeWeak => {
            overloads!(ATOMIC_INTEGER: (AtomicPointer, T, T) -> Struct(ResultStruct::Exchange))
        }

        StorageBarrier | TextureBarrier | WorkgroupBarrier => overloads!(NO_T: () -> Void),
        WorkgroupUniformLoad => overloads!(NO_T: (WorkgroupPointer) -> Loaded),

        SubgroupAdd
        | SubgroupExclusiveAdd
        | SubgroupInclusiveAdd
        | SubgroupMul
        | SubgroupExclusiveMul
        | SubgroupInclusiveMul
        | SubgroupMax
        | SubgroupMin
        | SubgroupBroadcastFirst
        | QuadSwapDiagonal
        | QuadSwapX
        | QuadSwapY => {
            overloads!(CONCRETE_NUMBER: (TS) -> TS)
        }
        SubgroupAnd | SubgroupOr | SubgroupXor => overloads!(CONCRETE_INTEGER: (TS) -> TS),
        SubgroupAll | SubgroupAny => overloads!(NO_T: (BOOL) -> BOOL),
        SubgroupBallot => overloads!(NO_T: (BOOL) -> vector(U32, 4)),
        SubgroupElect => overloads!(NO_T: () -> BOOL),
        SubgroupBroadcast | SubgroupShuffle | QuadBroadcast => {
            overloads!(CONCRETE_NUMBER: (TS, INDEX) -> TS)
        }
        SubgroupShuffleDown | SubgroupShuffleUp | SubgroupShuffleXor => {
            overloads!(CONCRETE_NUMBER: (TS, UINT) -> TS)
        }

        IsNan | IsInf => overloads!(FLOAT: (TS) -> BOOLS),
        Inverse => overloads!(FLOAT: (SQUARE) -> SQUARE),
        OuterProduct => overloads!(FLOAT: (VEC_R, VEC_C) -> MAT),
        FlooredMod => overloads!(FLOAT: (TS, TS) -> TS),
        InterpolateAtCentroid => overloads!(SHORT_FLOAT: (InputPointer) -> TS),
        InterpolateAtSample => overloads!(SHORT_FLOAT: (InputPointer, vector(I32, 1)) -> TS),
        InterpolateAtOffset => overloads!(SHORT_FLOAT: (InputPointer, vector(F32, 2)) -> TS),
        TerminateInvocation | EmitVertex | EndPrimitive | MemoryBarrierBuffer
        | MemoryBarrierImage | MemoryBarrierShared | SubgroupBarrier => {
            overloads!(NO_T: () -> Void)
        }
        Clock => overloads!(NO_T: () -> vector(U32, 2)),
        SubgroupAllEqual => overloads!(SCALAR: (TS) -> BOOL),
        SubgroupInverseBallot => overloads!(NO_T: (BALLOT) -> BOOL),
        SubgroupBallotBitExtract => overloads!(NO_T: (BALLOT, UINT) -> BOOL),
        SubgroupBallotBitCount
        | SubgroupBallotInclusiveBitCount
        | SubgroupBallotExclusiveBitCount
        | SubgroupBallotFindLsb
        | SubgroupBallotFindMsb => overloads!(NO_T: (BALLOT) -> UINT),
        SubgroupInclusiveMin | SubgroupInclusiveMax | SubgroupExclusiveMin
        | SubgroupExclusiveMax => overloads!(CONCRETE_NUMBER: (TS) -> TS),
        SubgroupInclusiveAnd | SubgroupInclusiveOr | SubgroupInclusiveXor
        | SubgroupExclusiveAnd | SubgroupExclusiveOr | SubgroupExclusiveXor => {
            overloads!(CONCRETE_INTEGER: (TS) -> TS)
        }
        SubgroupClusteredAdd | SubgroupClusteredMul | SubgroupClusteredMin
        | SubgroupClusteredMax => overloads!(CONCRETE_NUMBER: (TS, UINT) -> TS),
        SubgroupClusteredAnd | SubgroupClusteredOr | SubgroupClusteredXor => {
            overloads!(CONCRETE_INTEGER: (TS, UINT) -> TS)
        }
    }
}
