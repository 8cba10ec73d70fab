//! Every builtin function: its meaning, its overloads, and where it is to be had.

use tint_ir::Scalar::{self, Bool, F16, F32, F64, I8, I16, I32, I64, U8, U16, U32, U64};
use tint_ir::vulkan::{Trinary as Rank, Widening as Wide};
use tint_ir::{BinaryOp as Op, Builtin as B, MemoryKinds, Scope, Stage, TextureKind};

use super::Function;
use super::Meaning::{self, *};
use super::pattern::{Overload, Pattern, Shape};
use super::synchronization::Fence as F;
use super::texture::{TextureFunction as T, Variant as V};
use crate::reader::dialect::{Extension::*, Gate, NEVER};
use crate::reader::keywords::{FLOAT16, FLOAT64, GPU_SHADER5, IMAGES, INT16, INT64};
use crate::reader::translate::function::Direction::{InOut, Out};

// Where several fit, the first is taken.
const FLOAT: &[Scalar] = &[F32, F16, F64];
const SHORT_FLOAT: &[Scalar] = &[F32, F16];
const SINGLE: &[Scalar] = &[F32];
const INTEGER: &[Scalar] = &[I32, U32];
const LONG: &[Scalar] = &[I64, U64];
const SIGNED: &[Scalar] = &[I32, F32, F16, I8, I16, I64, F64];
const NUMBER: &[Scalar] = &[I32, U32, F32, F16, I8, U8, I16, U16, I64, U64, F64];
const BITS: &[Scalar] = &[I32, U32, Bool, I8, U8, I16, U16, I64, U64];
const SCALAR: &[Scalar] = &[I32, U32, F32, F16, Bool, I8, U8, I16, U16, I64, U64, F64];

// `X` is the generic component. A plural is a scalar or a vector, of one size throughout.
const X: Pattern = Pattern::new(None, Shape::Fixed(1));
const XS: Pattern = Pattern::new(None, Shape::Any);
const VEC: Pattern = Pattern::new(None, Shape::Vector);
const VEC3: Pattern = Pattern::new(None, Shape::Fixed(3));
const ROW: Pattern = Pattern::new(None, Shape::Row);
const MAT: Pattern = Pattern::new(None, Shape::Matrix);
const SQUARE: Pattern = Pattern::new(None, Shape::Square);
const TRANSPOSED: Pattern = Pattern::new(None, Shape::Transposed);
const VOID: Pattern = Pattern::new(None, Shape::Void);
const BOOLS: Pattern = Pattern::new(Some(Bool), Shape::Any);
const INTS: Pattern = Pattern::new(Some(I32), Shape::Any);
const UINTS: Pattern = Pattern::new(Some(U32), Shape::Any);
const BVEC: Pattern = Pattern::new(Some(Bool), Shape::Vector);
const BOOL: Pattern = fixed(Bool, 1);
const INT: Pattern = fixed(I32, 1);
const UINT: Pattern = fixed(U32, 1);
const BALLOT: Pattern = fixed(U32, 4);
const CELL: Pattern = X.passed(InOut);

const fn fixed(scalar: Scalar, size: u8) -> Pattern {
    Pattern::new(Some(scalar), Shape::Fixed(size))
}

const fn each(scalar: Scalar) -> Pattern {
    Pattern::new(Some(scalar), Shape::Any)
}

/// `what X may be: (parameters) -> result, perhaps if a gate; ...`
macro_rules! overloads {
    ($($scalars:ident: ($($parameter:expr),*) -> $result:expr $(, if $gate:expr)?);*) => {
        &[$(Overload {
            scalars: $scalars,
            parameters: &[$($parameter),*],
            result: $result,
            gate: [$($gate,)? Gate::OPEN][0],
        }),*]
    };
}

/// `parameter => result, ...`
macro_rules! casts {
    ($($from:expr => $to:expr),*) => {
        overloads!($(SINGLE: ($from) -> $to);*)
    };
}

/// An update of each kind of number whose gate is open, with or without a scope and semantics.
macro_rules! atomics {
    ($($scalars:ident if $gate:expr),*) => {
        overloads! {
            INTEGER: (CELL, X) -> X;
            INTEGER: (CELL, X, INT, INT, INT) -> X, if SCOPES
            $(; $scalars: (CELL, X) -> X, if $gate; $scalars: (CELL, X, INT, INT, INT) -> X, if $gate)*
        }
    };
}

type Overloads = &'static [Overload];
const UNARY: Overloads = overloads!(FLOAT: (XS) -> XS);
const TRANSCENDENTAL: Overloads = overloads!(SHORT_FLOAT: (XS) -> XS);
const BINARY: Overloads = overloads!(FLOAT: (XS, XS) -> XS);
const TERNARY: Overloads = overloads!(FLOAT: (XS, XS, XS) -> XS);
const DERIVATIVE: Overloads = overloads!(SINGLE: (XS) -> XS);
const EXTREME: Overloads = overloads!(NUMBER: (XS, XS) -> XS; NUMBER: (XS, X) -> XS);
const ORDERING: Overloads = overloads!(NUMBER: (VEC, VEC) -> BVEC);
const EQUALITY: Overloads = overloads!(SCALAR: (VEC, VEC) -> BVEC);
const THREE: Overloads = overloads!(NUMBER: (XS, XS, XS) -> XS);
const BIT_QUERY: Overloads = overloads!(INTEGER: (XS) -> INTS);
const CARRY: Overloads = overloads!(SINGLE: (UINTS, UINTS, UINTS.passed(Out)) -> UINTS);
const PACK_2: Overloads = overloads!(SINGLE: (fixed(F32, 2)) -> UINT);
const PACK_4: Overloads = overloads!(SINGLE: (fixed(F32, 4)) -> UINT);
const UNPACK_2: Overloads = overloads!(SINGLE: (UINT) -> fixed(F32, 2));
const UNPACK_4: Overloads = overloads!(SINGLE: (UINT) -> fixed(F32, 4));
const ATOMIC_LOGIC: Overloads = atomics!(LONG if LONG_ATOMICS);
const ATOMIC_SUM: Overloads = atomics!(LONG if LONG_ATOMICS, FLOAT if FLOAT_SUMS);
const ATOMIC_EXTREME: Overloads = atomics!(LONG if LONG_ATOMICS, FLOAT if FLOAT_EXTREMES);
const NOTHING: Overloads = overloads!(SINGLE: () -> VOID);
const STREAM: Overloads = overloads!(SINGLE: (INT) -> VOID);
const VOTE: Overloads = overloads!(SINGLE: (BOOL) -> BOOL);
const SUM: Overloads = overloads!(NUMBER: (XS) -> XS);
const LOGIC: Overloads = overloads!(BITS: (XS) -> XS);
const CLUSTER_SUM: Overloads = overloads!(NUMBER: (XS, UINT) -> XS);
const CLUSTER_LOGIC: Overloads = overloads!(BITS: (XS, UINT) -> XS);
const SWAP: Overloads = overloads!(SCALAR: (XS) -> XS);
const FROM_LANE: Overloads = overloads!(SCALAR: (XS, UINT) -> XS);
const COUNT: Overloads = overloads!(SINGLE: (BALLOT) -> UINT);

const ENCODING: Gate = Gate::since(330, 0).or(&[ArbShaderBitEncoding, ArbGpuShader5]);
const BIT_MATH: Gate = Gate::since(400, 0).or(&[ArbGpuShader5]);
const PACKING_400: Gate = Gate::since(400, 0).or(&[ArbPacking, ArbGpuShader5]);
const PACKING_420: Gate = Gate::since(420, 0).or(&[ArbPacking]);
const FINE: Gate = Gate::since(450, NEVER).or(&[ArbDerivativeControl]);
const AT_SAMPLE: Gate = Gate::since(400, 320).or(&[ArbGpuShader5, MultisampleInterpolation]);
const STREAMS: Gate = Gate::since(400, NEVER).or(&[ArbGpuShader5]);
const COMPUTE: Gate = Gate::since(420, 0);
const ATOMICS: Gate = Gate::since(430, 0).or(&[ArbStorageBuffer, ArbComputeShader]);
const LONG_ATOMICS: Gate = Gate::with(&[AtomicInt64]);
pub const FLOAT_SUMS: Gate = Gate::with(&[AtomicFloat]);
pub const FLOAT_EXTREMES: Gate = Gate::with(&[AtomicFloat2]);
const SIZED: Gate =
    Gate::with(&[ExplicitTypes, ExplicitInt8, ExplicitInt16, ExplicitInt32, ExplicitInt64]);
const IMAGE_ATOMICS: Gate = Gate::since(420, 320).or(&[ArbImageLoadStore, ImageAtomic]);
const GATHER: Gate = Gate::since(400, 0).or(&[ArbTextureGather, ArbGpuShader5]);
const SAMPLES: Gate = Gate::since(450, NEVER).or(&[ArbTextureImageSamples]);
const CLAMPS: Gate = Gate::with(&[ArbSparseTextureClamp]);
const TRINARY: Gate = Gate::with(&[AmdTrinaryMinMax]);
const GROUP_VOTE: Gate = Gate::since(460, NEVER);
const ARB_VOTE: Gate = Gate::with(&[ArbGroupVote]);
pub const SCOPES: Gate = Gate::with(&[MemoryScopeSemantics]);
pub const BASIC: Gate = Gate::with(&[SubgroupBasic]);
pub const BALLOTS: Gate = Gate::with(&[SubgroupBallot]);
const VOTES: Gate = Gate::with(&[SubgroupVote]);
const ARITHMETIC: Gate = Gate::with(&[SubgroupArithmetic]);
const CLUSTERS: Gate = Gate::with(&[SubgroupClustered]);
const SHUFFLES: Gate = Gate::with(&[SubgroupShuffle]);
const RELATIVE: Gate = Gate::with(&[SubgroupShuffleRelative]);
const QUADS: Gate = Gate::with(&[SubgroupQuad]);

const fn fence(scope: Scope, memory: MemoryKinds) -> Meaning {
    Fence(F::Fixed { execution: Scope::Invocation, scope, memory })
}

const fn wait(scope: Scope, memory: MemoryKinds) -> Meaning {
    Fence(F::Fixed { execution: scope, scope, memory })
}

const fn sample(variants: &[V]) -> Meaning {
    let (mut all, mut index) = (V::empty(), 0);
    while index < variants.len() {
        (all, index) = (all.union(variants[index]), index + 1);
    }
    Texture(T::Sample(all))
}

/// `name => meaning, overloads, perhaps if a gate, perhaps in some stages;`
macro_rules! functions {
    ($($name:literal => $meaning:expr, $overloads:expr $(, if $gate:expr)? $(, in $($stage:ident)|+)?;)*) => {
        pub const NAMES: &[&str] = &[$($name),*];

        /// The builtin function that has `name` in any dialect.
        pub fn function(name: &str) -> Option<&'static Function> {
            Some(match name {
                $($name => &const {
                    let gate = [$($gate,)? Gate::OPEN][0];
                    let stages = [$(&[$(Stage::$stage),+] as &[_],)? Stage::ALL][0];
                    Function { meaning: $meaning, overloads: $overloads, gate, stages }
                },)*
                _ => return None,
            })
        }
    };
}

functions! {
    "radians" => Math(B::Radians), TRANSCENDENTAL;
    "degrees" => Math(B::Degrees), TRANSCENDENTAL;
    "sin" => Math(B::Sin), TRANSCENDENTAL;
    "cos" => Math(B::Cos), TRANSCENDENTAL;
    "tan" => Math(B::Tan), TRANSCENDENTAL;
    "asin" => Math(B::Asin), TRANSCENDENTAL;
    "acos" => Math(B::Acos), TRANSCENDENTAL;
    "atan" => Atan, overloads!(SHORT_FLOAT: (XS) -> XS; SHORT_FLOAT: (XS, XS) -> XS);
    "sinh" => Math(B::Sinh), TRANSCENDENTAL;
    "cosh" => Math(B::Cosh), TRANSCENDENTAL;
    "tanh" => Math(B::Tanh), TRANSCENDENTAL;
    "asinh" => Math(B::Asinh), TRANSCENDENTAL;
    "acosh" => Math(B::Acosh), TRANSCENDENTAL;
    "atanh" => Math(B::Atanh), TRANSCENDENTAL;
    "pow" => Math(B::Pow), overloads!(SHORT_FLOAT: (XS, XS) -> XS);
    "exp" => Math(B::Exp), TRANSCENDENTAL;
    "log" => Math(B::Log), TRANSCENDENTAL;
    "exp2" => Math(B::Exp2), TRANSCENDENTAL;
    "log2" => Math(B::Log2), TRANSCENDENTAL;
    "sqrt" => Math(B::Sqrt), UNARY;
    "inversesqrt" => Math(B::InverseSqrt), UNARY;

    "abs" => Math(B::Abs), overloads!(SIGNED: (XS) -> XS);
    "sign" => Math(B::Sign), overloads!(SIGNED: (XS) -> XS);
    "floor" => Math(B::Floor), UNARY;
    "trunc" => Math(B::Trunc), UNARY;
    "round" => Math(B::Round), UNARY;
    "roundEven" => Math(B::Round), UNARY;
    "ceil" => Math(B::Ceil), UNARY;
    "fract" => Math(B::Fract), UNARY;
    "mod" => Math(B::FlooredMod), overloads!(FLOAT: (XS, XS) -> XS; FLOAT: (XS, X) -> XS);
    "modf" => Split(B::Modf), overloads!(FLOAT: (XS, XS.passed(Out)) -> XS);
    "min" => Math(B::Min), EXTREME;
    "max" => Math(B::Max), EXTREME;
    "clamp" => Math(B::Clamp), overloads!(NUMBER: (XS, XS, XS) -> XS; NUMBER: (XS, X, X) -> XS);
    "mix" => Mix, overloads! {
        FLOAT: (XS, XS, XS) -> XS;
        FLOAT: (XS, XS, X) -> XS;
        BITS: (XS, XS, BOOLS) -> XS, if Gate::since(450, 0).or(&[IntegerMix]);
        FLOAT: (XS, XS, BOOLS) -> XS
    };
    "step" => Math(B::Step), overloads!(FLOAT: (XS, XS) -> XS; FLOAT: (X, XS) -> XS);
    "smoothstep" => Math(B::Smoothstep),
        overloads!(FLOAT: (XS, XS, XS) -> XS; FLOAT: (X, X, XS) -> XS);
    "isnan" => Exact(B::IsNan), overloads!(FLOAT: (XS) -> BOOLS);
    "isinf" => Exact(B::IsInf), overloads!(FLOAT: (XS) -> BOOLS);
    "floatBitsToInt" => Bitcast, overloads!(SINGLE: (XS) -> INTS), if ENCODING;
    "floatBitsToUint" => Bitcast, overloads!(SINGLE: (XS) -> UINTS), if ENCODING;
    "intBitsToFloat" => Bitcast, overloads!(SINGLE: (INTS) -> XS), if ENCODING;
    "uintBitsToFloat" => Bitcast, overloads!(SINGLE: (UINTS) -> XS), if ENCODING;
    "fma" => Math(B::Fma), TERNARY, if GPU_SHADER5;
    "frexp" => Split(B::Frexp), overloads!(FLOAT: (XS, INTS.passed(Out)) -> XS), if BIT_MATH;
    "ldexp" => Exact(B::Ldexp), overloads!(FLOAT: (XS, INTS) -> XS), if BIT_MATH;
    "min3" => Trinary(Rank::Min), THREE, if TRINARY;
    "mid3" => Trinary(Rank::Mid), THREE, if TRINARY;
    "max3" => Trinary(Rank::Max), THREE, if TRINARY;

    "packUnorm2x16" => Exact(B::Pack2x16unorm), PACK_2, if PACKING_400;
    "packSnorm2x16" => Exact(B::Pack2x16snorm), PACK_2, if PACKING_420;
    "packHalf2x16" => Exact(B::Pack2x16float), PACK_2, if PACKING_420;
    "packUnorm4x8" => Exact(B::Pack4x8unorm), PACK_4, if PACKING_400;
    "packSnorm4x8" => Exact(B::Pack4x8snorm), PACK_4, if PACKING_400;
    "unpackUnorm2x16" => Exact(B::Unpack2x16unorm), UNPACK_2, if PACKING_400;
    "unpackSnorm2x16" => Exact(B::Unpack2x16snorm), UNPACK_2, if PACKING_420;
    "unpackHalf2x16" => Exact(B::Unpack2x16float), UNPACK_2, if PACKING_420;
    "unpackUnorm4x8" => Exact(B::Unpack4x8unorm), UNPACK_4, if PACKING_400;
    "unpackSnorm4x8" => Exact(B::Unpack4x8snorm), UNPACK_4, if PACKING_400;
    "packFloat2x16" => Bitcast, overloads!(SINGLE: (fixed(F16, 2)) -> UINT), if FLOAT16;
    "unpackFloat2x16" => Bitcast, overloads!(SINGLE: (UINT) -> fixed(F16, 2)), if FLOAT16;
    "doubleBitsToInt64" => Bitcast, casts!(each(F64) => each(I64)), if INT64;
    "doubleBitsToUint64" => Bitcast, casts!(each(F64) => each(U64)), if INT64;
    "int64BitsToDouble" => Bitcast, casts!(each(I64) => each(F64)), if INT64;
    "uint64BitsToDouble" => Bitcast, casts!(each(U64) => each(F64)), if INT64;
    "float16BitsToInt16" => Bitcast, casts!(each(F16) => each(I16)), if INT16;
    "float16BitsToUint16" => Bitcast, casts!(each(F16) => each(U16)), if INT16;
    "int16BitsToFloat16" => Bitcast, casts!(each(I16) => each(F16)), if INT16;
    "uint16BitsToFloat16" => Bitcast, casts!(each(U16) => each(F16)), if INT16;
    "halfBitsToInt16" => Bitcast, casts!(each(F16) => each(I16)), if INT16;
    "halfBitsToUint16" => Bitcast, casts!(each(F16) => each(U16)), if INT16;
    "int16BitsToHalf" => Bitcast, casts!(each(I16) => each(F16)), if INT16;
    "uint16BitsToHalf" => Bitcast, casts!(each(U16) => each(F16)), if INT16;
    "packDouble2x32" => Bitcast, casts!(fixed(U32, 2) => fixed(F64, 1)), if FLOAT64;
    "unpackDouble2x32" => Bitcast, casts!(fixed(F64, 1) => fixed(U32, 2)), if FLOAT64;
    "packInt2x32" => Bitcast, casts!(fixed(I32, 2) => fixed(I64, 1)), if INT64;
    "unpackInt2x32" => Bitcast, casts!(fixed(I64, 1) => fixed(I32, 2)), if INT64;
    "packUint2x32" => Bitcast, casts!(fixed(U32, 2) => fixed(U64, 1)), if INT64;
    "unpackUint2x32" => Bitcast, casts!(fixed(U64, 1) => fixed(U32, 2)), if INT64;
    "packInt2x16" => Bitcast, casts!(fixed(I16, 2) => fixed(I32, 1)), if INT16;
    "unpackInt2x16" => Bitcast, casts!(fixed(I32, 1) => fixed(I16, 2)), if INT16;
    "packUint2x16" => Bitcast, casts!(fixed(U16, 2) => fixed(U32, 1)), if INT16;
    "unpackUint2x16" => Bitcast, casts!(fixed(U32, 1) => fixed(U16, 2)), if INT16;
    "packInt4x16" => Bitcast, casts!(fixed(I16, 4) => fixed(I64, 1)), if INT16;
    "unpackInt4x16" => Bitcast, casts!(fixed(I64, 1) => fixed(I16, 4)), if INT16;
    "packUint4x16" => Bitcast, casts!(fixed(U16, 4) => fixed(U64, 1)), if INT16;
    "unpackUint4x16" => Bitcast, casts!(fixed(U64, 1) => fixed(U16, 4)), if INT16;
    "pack16" => Bitcast, casts! {
        fixed(I8, 2) => fixed(I16, 1), fixed(U8, 2) => fixed(U16, 1)
    }, if SIZED;
    "pack32" => Bitcast, casts! {
        fixed(I8, 4) => fixed(I32, 1), fixed(U8, 4) => fixed(U32, 1),
        fixed(I16, 2) => fixed(I32, 1), fixed(U16, 2) => fixed(U32, 1)
    }, if SIZED;
    "pack64" => Bitcast, casts! {
        fixed(I16, 4) => fixed(I64, 1), fixed(U16, 4) => fixed(U64, 1),
        fixed(I32, 2) => fixed(I64, 1), fixed(U32, 2) => fixed(U64, 1)
    }, if SIZED;
    "unpack8" => Bitcast, casts! {
        fixed(I16, 1) => fixed(I8, 2), fixed(U16, 1) => fixed(U8, 2),
        fixed(I32, 1) => fixed(I8, 4), fixed(U32, 1) => fixed(U8, 4)
    }, if SIZED;
    "unpack16" => Bitcast, casts! {
        fixed(I32, 1) => fixed(I16, 2), fixed(U32, 1) => fixed(U16, 2),
        fixed(I64, 1) => fixed(I16, 4), fixed(U64, 1) => fixed(U16, 4)
    }, if SIZED;
    "unpack32" => Bitcast, casts! {
        fixed(I64, 1) => fixed(I32, 2), fixed(U64, 1) => fixed(U32, 2)
    }, if SIZED;

    "length" => Math(B::Length), overloads!(FLOAT: (XS) -> X);
    "distance" => Math(B::Distance), overloads!(FLOAT: (XS, XS) -> X);
    "dot" => Dot, overloads!(FLOAT: (XS, XS) -> X);
    "cross" => Math(B::Cross), overloads!(FLOAT: (VEC3, VEC3) -> VEC3);
    "normalize" => Geometric(B::Normalize), UNARY;
    "faceforward" => Geometric(B::FaceForward), TERNARY;
    "reflect" => Geometric(B::Reflect), BINARY;
    "refract" => Geometric(B::Refract), overloads!(FLOAT: (XS, XS, X) -> XS);
    "matrixCompMult" => Operator(Op::Multiply), overloads!(FLOAT: (MAT, MAT) -> MAT);
    "outerProduct" => Math(B::OuterProduct), overloads!(FLOAT: (VEC, ROW) -> MAT);
    "transpose" => Math(B::Transpose), overloads!(FLOAT: (MAT) -> TRANSPOSED);
    "determinant" => Math(B::Determinant), overloads!(FLOAT: (SQUARE) -> X), if Gate::since(150, 0);
    "inverse" => Math(B::Inverse), overloads!(FLOAT: (SQUARE) -> SQUARE);

    "lessThan" => Operator(Op::Less), ORDERING;
    "lessThanEqual" => Operator(Op::LessEqual), ORDERING;
    "greaterThan" => Operator(Op::Greater), ORDERING;
    "greaterThanEqual" => Operator(Op::GreaterEqual), ORDERING;
    "equal" => Operator(Op::Equal), EQUALITY;
    "notEqual" => Operator(Op::NotEqual), EQUALITY;
    "any" => Exact(B::Any), overloads!(SINGLE: (BVEC) -> BOOL);
    "all" => Exact(B::All), overloads!(SINGLE: (BVEC) -> BOOL);
    "not" => Not, overloads!(SINGLE: (BVEC) -> BVEC);

    "uaddCarry" => Widening(Wide::Add), CARRY, if BIT_MATH;
    "usubBorrow" => Widening(Wide::Subtract), CARRY, if BIT_MATH;
    "umulExtended" => Widening(Wide::Multiply),
        overloads!(SINGLE: (UINTS, UINTS, UINTS.passed(Out), UINTS.passed(Out)) -> VOID), if BIT_MATH;
    "imulExtended" => Widening(Wide::MultiplySigned),
        overloads!(SINGLE: (INTS, INTS, INTS.passed(Out), INTS.passed(Out)) -> VOID), if BIT_MATH;
    "bitfieldExtract" => BitField(B::ExtractBits),
        overloads!(INTEGER: (XS, INT, INT) -> XS), if BIT_MATH;
    "bitfieldInsert" => BitField(B::InsertBits),
        overloads!(INTEGER: (XS, XS, INT, INT) -> XS), if BIT_MATH;
    "bitfieldReverse" => Exact(B::ReverseBits), overloads!(INTEGER: (XS) -> XS), if BIT_MATH;
    "bitCount" => BitQuery(B::CountOneBits), BIT_QUERY, if BIT_MATH;
    "findLSB" => BitQuery(B::FirstTrailingBit), BIT_QUERY, if BIT_MATH;
    "findMSB" => BitQuery(B::FirstLeadingBit), BIT_QUERY, if BIT_MATH;

    "dFdx" => Math(B::Dpdx), DERIVATIVE, in Fragment;
    "dFdy" => Math(B::Dpdy), DERIVATIVE, in Fragment;
    "fwidth" => Math(B::Fwidth), DERIVATIVE, in Fragment;
    "dFdxFine" => Math(B::DpdxFine), DERIVATIVE, if FINE, in Fragment;
    "dFdyFine" => Math(B::DpdyFine), DERIVATIVE, if FINE, in Fragment;
    "fwidthFine" => Math(B::FwidthFine), DERIVATIVE, if FINE, in Fragment;
    "dFdxCoarse" => Math(B::DpdxCoarse), DERIVATIVE, if FINE, in Fragment;
    "dFdyCoarse" => Math(B::DpdyCoarse), DERIVATIVE, if FINE, in Fragment;
    "fwidthCoarse" => Math(B::FwidthCoarse), DERIVATIVE, if FINE, in Fragment;
    "interpolateAtCentroid" => Interpolate(B::InterpolateAtCentroid),
        overloads!(SHORT_FLOAT: (XS.passed(InOut)) -> XS), if AT_SAMPLE, in Fragment;
    "interpolateAtSample" => Interpolate(B::InterpolateAtSample),
        overloads!(SHORT_FLOAT: (XS.passed(InOut), INT) -> XS), if AT_SAMPLE, in Fragment;
    "interpolateAtOffset" => Interpolate(B::InterpolateAtOffset),
        overloads!(SHORT_FLOAT: (XS.passed(InOut), fixed(F32, 2)) -> XS), if AT_SAMPLE, in Fragment;
    "helperInvocationEXT" => IsHelper,
        overloads!(SINGLE: () -> BOOL), if Gate::with(&[Demote]), in Fragment;
    "debugPrintfEXT" => Print, &[], if Gate::with(&[DebugPrintf]);

    "texture" => sample(&[]), &[];
    "textureOffset" => sample(&[V::OFFSET]), &[];
    "textureLod" => sample(&[V::LOD]), &[];
    "textureLodOffset" => sample(&[V::LOD, V::OFFSET]), &[];
    "textureGrad" => sample(&[V::GRAD]), &[];
    "textureGradOffset" => sample(&[V::GRAD, V::OFFSET]), &[];
    "textureProj" => sample(&[V::PROJ]), &[];
    "textureProjOffset" => sample(&[V::PROJ, V::OFFSET]), &[];
    "textureProjLod" => sample(&[V::PROJ, V::LOD]), &[];
    "textureProjLodOffset" => sample(&[V::PROJ, V::LOD, V::OFFSET]), &[];
    "textureProjGrad" => sample(&[V::PROJ, V::GRAD]), &[];
    "textureProjGradOffset" => sample(&[V::PROJ, V::GRAD, V::OFFSET]), &[];
    "textureClampARB" => sample(&[V::CLAMP]), &[], if CLAMPS;
    "textureOffsetClampARB" => sample(&[V::OFFSET, V::CLAMP]), &[], if CLAMPS;
    "textureGradClampARB" => sample(&[V::GRAD, V::CLAMP]), &[], if CLAMPS;
    "textureGradOffsetClampARB" => sample(&[V::GRAD, V::OFFSET, V::CLAMP]), &[], if CLAMPS;
    "textureGather" => Texture(T::Gather(V::empty())), &[], if GATHER;
    "textureGatherOffset" => Texture(T::Gather(V::OFFSET)), &[], if GATHER;
    "textureGatherOffsets" => Texture(T::Gather(V::OFFSETS)), &[], if GPU_SHADER5;
    "texelFetch" => Texture(T::Fetch(V::empty())), &[];
    "texelFetchOffset" => Texture(T::Fetch(V::OFFSET)), &[];
    "textureSize" => Texture(T::Size), &[];
    "textureSamples" => Texture(T::Samples), &[], if SAMPLES;
    "textureQueryLevels" => Texture(T::Levels), &[],
        if Gate::since(430, NEVER).or(&[ArbTextureQueryLevels]);
    "textureQueryLod" => Texture(T::QueryLod), &[],
        if Gate::since(400, NEVER).or(&[ArbTextureQueryLod]), in Fragment;
    "textureQueryLOD" => Texture(T::QueryLod), &[],
        if Gate::with(&[ArbTextureQueryLod]), in Fragment;
    "imageSize" => Texture(T::ImageSize), &[], if Gate::since(420, 0).or(&[ArbImageSize]);
    "imageSamples" => Texture(T::ImageSamples), &[], if SAMPLES;
    "subpassLoad" => Texture(T::SubpassLoad), &[], in Fragment;
    "imageLoad" => Texture(T::ImageLoad), &[], if IMAGES;
    "imageStore" => Texture(T::ImageStore), &[], if IMAGES;
    "imageAtomicAdd" => Texture(T::Atomic(TextureKind::AtomicAdd)), &[], if IMAGE_ATOMICS;
    "imageAtomicMin" => Texture(T::Atomic(TextureKind::AtomicMin)), &[], if IMAGE_ATOMICS;
    "imageAtomicMax" => Texture(T::Atomic(TextureKind::AtomicMax)), &[], if IMAGE_ATOMICS;
    "imageAtomicAnd" => Texture(T::Atomic(TextureKind::AtomicAnd)), &[], if IMAGE_ATOMICS;
    "imageAtomicOr" => Texture(T::Atomic(TextureKind::AtomicOr)), &[], if IMAGE_ATOMICS;
    "imageAtomicXor" => Texture(T::Atomic(TextureKind::AtomicXor)), &[], if IMAGE_ATOMICS;
    "imageAtomicExchange" => Texture(T::Atomic(TextureKind::AtomicExchange)), &[], if IMAGE_ATOMICS;
    "imageAtomicCompSwap" => Texture(T::Atomic(TextureKind::AtomicCompSwap)), &[], if IMAGE_ATOMICS;
    "imageAtomicLoad" => Texture(T::AtomicLoad), &[], if SCOPES;
    "imageAtomicStore" => Texture(T::AtomicStore), &[], if SCOPES;

    "atomicAdd" => Atomic(B::AtomicAdd), ATOMIC_SUM, if ATOMICS;
    "atomicMin" => Atomic(B::AtomicMin), ATOMIC_EXTREME, if ATOMICS;
    "atomicMax" => Atomic(B::AtomicMax), ATOMIC_EXTREME, if ATOMICS;
    "atomicAnd" => Atomic(B::AtomicAnd), ATOMIC_LOGIC, if ATOMICS;
    "atomicOr" => Atomic(B::AtomicOr), ATOMIC_LOGIC, if ATOMICS;
    "atomicXor" => Atomic(B::AtomicXor), ATOMIC_LOGIC, if ATOMICS;
    "atomicExchange" => Atomic(B::AtomicExchange), ATOMIC_SUM, if ATOMICS;
    "atomicCompSwap" => Atomic(B::AtomicCompareExchangeWeak), overloads! {
        INTEGER: (CELL, X, X) -> X;
        INTEGER: (CELL, X, X, INT, INT, INT, INT, INT) -> X, if SCOPES;
        LONG: (CELL, X, X) -> X, if LONG_ATOMICS;
        LONG: (CELL, X, X, INT, INT, INT, INT, INT) -> X, if LONG_ATOMICS
    }, if ATOMICS;
    "atomicLoad" => Atomic(B::AtomicLoad), overloads! {
        INTEGER: (CELL, INT, INT, INT) -> X;
        LONG: (CELL, INT, INT, INT) -> X, if LONG_ATOMICS;
        FLOAT: (CELL, INT, INT, INT) -> X, if FLOAT_SUMS
    }, if SCOPES;
    "atomicStore" => Atomic(B::AtomicStore), overloads! {
        INTEGER: (CELL, X, INT, INT, INT) -> VOID;
        LONG: (CELL, X, INT, INT, INT) -> VOID, if LONG_ATOMICS;
        FLOAT: (CELL, X, INT, INT, INT) -> VOID, if FLOAT_SUMS
    }, if SCOPES;

    "EmitVertex" => Emission(B::EmitVertex), NOTHING, in Geometry;
    "EndPrimitive" => Emission(B::EndPrimitive), NOTHING, in Geometry;
    "EmitStreamVertex" => Emission(B::EmitVertex), STREAM, if STREAMS, in Geometry;
    "EndStreamPrimitive" => Emission(B::EndPrimitive), STREAM, if STREAMS, in Geometry;
    "barrier" => wait(Scope::Workgroup, MemoryKinds::WORKGROUP), NOTHING, in Compute | TessControl;
    "controlBarrier" => Fence(F::Given),
        overloads!(SINGLE: (INT, INT, INT, INT) -> VOID), if SCOPES;
    "memoryBarrier" => fence(Scope::Device, MemoryKinds::all()),
        overloads!(SINGLE: () -> VOID; SINGLE: (INT, INT, INT) -> VOID, if SCOPES);
    "memoryBarrierBuffer" => fence(Scope::Device, MemoryKinds::BUFFER), NOTHING, if COMPUTE;
    "memoryBarrierImage" => fence(Scope::Device, MemoryKinds::IMAGE), NOTHING, if COMPUTE;
    "memoryBarrierShared" => fence(Scope::Device, MemoryKinds::WORKGROUP), NOTHING, in Compute;
    "groupMemoryBarrier" => fence(Scope::Workgroup, MemoryKinds::all()), NOTHING, in Compute;
    "subgroupBarrier" => wait(Scope::Subgroup, MemoryKinds::all()), NOTHING, if BASIC;
    "subgroupMemoryBarrier" => fence(Scope::Subgroup, MemoryKinds::all()), NOTHING, if BASIC;
    "subgroupMemoryBarrierBuffer" => fence(Scope::Subgroup, MemoryKinds::BUFFER), NOTHING, if BASIC;
    "subgroupMemoryBarrierImage" => fence(Scope::Subgroup, MemoryKinds::IMAGE), NOTHING, if BASIC;
    "subgroupMemoryBarrierShared" => fence(Scope::Subgroup, MemoryKinds::WORKGROUP), NOTHING,
        if BASIC, in Compute;

    "subgroupElect" => Exact(B::SubgroupElect), overloads!(SINGLE: () -> BOOL), if BASIC;
    "subgroupAll" => Exact(B::SubgroupAll), VOTE, if VOTES;
    "subgroupAny" => Exact(B::SubgroupAny), VOTE, if VOTES;
    "subgroupAllEqual" => Exact(B::SubgroupAllEqual), overloads!(SCALAR: (XS) -> BOOL), if VOTES;
    "allInvocations" => Exact(B::SubgroupAll), VOTE, if GROUP_VOTE;
    "anyInvocation" => Exact(B::SubgroupAny), VOTE, if GROUP_VOTE;
    "allInvocationsEqual" => Exact(B::SubgroupAllEqual), VOTE, if GROUP_VOTE;
    "allInvocationsARB" => Exact(B::SubgroupAll), VOTE, if ARB_VOTE;
    "anyInvocationARB" => Exact(B::SubgroupAny), VOTE, if ARB_VOTE;
    "allInvocationsEqualARB" => Exact(B::SubgroupAllEqual), VOTE, if ARB_VOTE;
    "subgroupBroadcast" => Subgroup(B::SubgroupBroadcast), FROM_LANE, if BALLOTS;
    "subgroupBroadcastFirst" => Subgroup(B::SubgroupBroadcastFirst), SWAP, if BALLOTS;
    "subgroupBallot" => Exact(B::SubgroupBallot), overloads!(SINGLE: (BOOL) -> BALLOT), if BALLOTS;
    "subgroupInverseBallot" => Exact(B::SubgroupInverseBallot),
        overloads!(SINGLE: (BALLOT) -> BOOL), if BALLOTS;
    "subgroupBallotBitExtract" => Exact(B::SubgroupBallotBitExtract),
        overloads!(SINGLE: (BALLOT, UINT) -> BOOL), if BALLOTS;
    "subgroupBallotBitCount" => Exact(B::SubgroupBallotBitCount), COUNT, if BALLOTS;
    "subgroupBallotInclusiveBitCount" => Exact(B::SubgroupBallotInclusiveBitCount), COUNT,
        if BALLOTS;
    "subgroupBallotExclusiveBitCount" => Exact(B::SubgroupBallotExclusiveBitCount), COUNT,
        if BALLOTS;
    "subgroupBallotFindLSB" => Exact(B::SubgroupBallotFindLsb), COUNT, if BALLOTS;
    "subgroupBallotFindMSB" => Exact(B::SubgroupBallotFindMsb), COUNT, if BALLOTS;
    "subgroupShuffle" => Subgroup(B::SubgroupShuffle), FROM_LANE, if SHUFFLES;
    "subgroupShuffleXor" => Subgroup(B::SubgroupShuffleXor), FROM_LANE, if SHUFFLES;
    "subgroupShuffleUp" => Subgroup(B::SubgroupShuffleUp), FROM_LANE, if RELATIVE;
    "subgroupShuffleDown" => Subgroup(B::SubgroupShuffleDown), FROM_LANE, if RELATIVE;
    "subgroupQuadBroadcast" => Subgroup(B::QuadBroadcast), FROM_LANE, if QUADS;
    "subgroupQuadSwapHorizontal" => Subgroup(B::QuadSwapX), SWAP, if QUADS;
    "subgroupQuadSwapVertical" => Subgroup(B::QuadSwapY), SWAP, if QUADS;
    "subgroupQuadSwapDiagonal" => Subgroup(B::QuadSwapDiagonal), SWAP, if QUADS;
    "subgroupAdd" => Subgroup(B::SubgroupAdd), SUM, if ARITHMETIC;
    "subgroupMul" => Subgroup(B::SubgroupMul), SUM, if ARITHMETIC;
    "subgroupMin" => Subgroup(B::SubgroupMin), SUM, if ARITHMETIC;
    "subgroupMax" => Subgroup(B::SubgroupMax), SUM, if ARITHMETIC;
    "subgroupAnd" => Subgroup(B::SubgroupAnd), LOGIC, if ARITHMETIC;
    "subgroupOr" => Subgroup(B::SubgroupOr), LOGIC, if ARITHMETIC;
    "subgroupXor" => Subgroup(B::SubgroupXor), LOGIC, if ARITHMETIC;
    "subgroupInclusiveAdd" => Subgroup(B::SubgroupInclusiveAdd), SUM, if ARITHMETIC;
    "subgroupInclusiveMul" => Subgroup(B::SubgroupInclusiveMul), SUM, if ARITHMETIC;
    "subgroupInclusiveMin" => Subgroup(B::SubgroupInclusiveMin), SUM, if ARITHMETIC;
    "subgroupInclusiveMax" => Subgroup(B::SubgroupInclusiveMax), SUM, if ARITHMETIC;
    "subgroupInclusiveAnd" => Subgroup(B::SubgroupInclusiveAnd), LOGIC, if ARITHMETIC;
    "subgroupInclusiveOr" => Subgroup(B::SubgroupInclusiveOr), LOGIC, if ARITHMETIC;
    "subgroupInclusiveXor" => Subgroup(B::SubgroupInclusiveXor), LOGIC, if ARITHMETIC;
    "subgroupExclusiveAdd" => Subgroup(B::SubgroupExclusiveAdd), SUM, if ARITHMETIC;
    "subgroupExclusiveMul" => Subgroup(B::SubgroupExclusiveMul), SUM, if ARITHMETIC;
    "subgroupExclusiveMin" => Subgroup(B::SubgroupExclusiveMin), SUM, if ARITHMETIC;
    "subgroupExclusiveMax" => Subgroup(B::SubgroupExclusiveMax), SUM, if ARITHMETIC;
    "subgroupExclusiveAnd" => Subgroup(B::SubgroupExclusiveAnd), LOGIC, if ARITHMETIC;
    "subgroupExclusiveOr" => Subgroup(B::SubgroupExclusiveOr), LOGIC, if ARITHMETIC;
    "subgroupExclusiveXor" => Subgroup(B::SubgroupExclusiveXor), LOGIC, if ARITHMETIC;
    "subgroupClusteredAdd" => Subgroup(B::SubgroupClusteredAdd), CLUSTER_SUM, if CLUSTERS;
    "subgroupClusteredMul" => Subgroup(B::SubgroupClusteredMul), CLUSTER_SUM, if CLUSTERS;
    "subgroupClusteredMin" => Subgroup(B::SubgroupClusteredMin), CLUSTER_SUM, if CLUSTERS;
    "subgroupClusteredMax" => Subgroup(B::SubgroupClusteredMax), CLUSTER_SUM, if CLUSTERS;
    "subgroupClusteredAnd" => Subgroup(B::SubgroupClusteredAnd), CLUSTER_LOGIC, if CLUSTERS;
    "subgroupClusteredOr" => Subgroup(B::SubgroupClusteredOr), CLUSTER_LOGIC, if CLUSTERS;
    "subgroupClusteredXor" => Subgroup(B::SubgroupClusteredXor), CLUSTER_LOGIC, if CLUSTERS;
}
