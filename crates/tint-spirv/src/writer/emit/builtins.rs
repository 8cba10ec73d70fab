//! Which instruction each builtin function is.

use spirv::{GlslStd450Op as Std, GroupOperation, Op};
use tint_ir::{Builtin, MemoryKinds, Stage, Synchronization, TypeId, Value};

use super::Emitter;
use super::atomics::Update;
use super::operators::Kind;
use super::subgroups::Combination;
use super::words::{Id, Operands};
use crate::writer::{Capability, Version};

impl Emitter<'_> {
    /// A builtin that has no result gives [`Id::NONE`].
    pub(super) fn builtin(
        &mut self,
        builtin: Builtin,
        ty: TypeId,
        operands: &[Value],
        order: Option<Synchronization>,
    ) -> Id {
        use Builtin::*;
        use Capability::*;
        use GroupOperation::{ClusteredReduce as Clustered, ExclusiveScan, InclusiveScan, Reduce};
        let call = Call { ty, operands };
        let by_kind = |float, signed, unsigned| Kind::of(ty).pick(float, signed, unsigned);
        let function = match builtin {
            Abs if Kind::of(ty) == Kind::Unsigned => return self.id(operands[0]),
            Abs => by_kind(Std::FAbs, Std::SAbs, Std::SAbs),
            Acos => Std::Acos,
            Acosh => Std::Acosh,
            Asin => Std::Asin,
            Asinh => Std::Asinh,
            Atan => Std::Atan,
            Atanh => Std::Atanh,
            Atan2 => Std::Atan2,
            Ceil => Std::Ceil,
            Clamp => by_kind(Std::FClamp, Std::SClamp, Std::UClamp),
            Cos => Std::Cos,
            Cosh => Std::Cosh,
            Cross => Std::Cross,
            Degrees => Std::Degrees,
            Determinant => Std::Determinant,
            Distance => Std::Distance,
            Exp => Std::Exp,
            Exp2 => Std::Exp2,
            FaceForward => Std::FaceForward,
            FirstLeadingBit if Kind::of(ty) == Kind::Signed => Std::FindSMsb,
            FirstLeadingBit => Std::FindUMsb,
            FirstTrailingBit => Std::FindILsb,
            Floor => Std::Floor,
            Fma => Std::Fma,
            Fract => Std::Fract,
            Frexp => Std::FrexpStruct,
            Inverse => Std::MatrixInverse,
            InverseSqrt => Std::InverseSqrt,
            Ldexp => Std::Ldexp,
            Length => Std::Length,
            Log => Std::Log,
            Log2 => Std::Log2,
            Max => by_kind(Std::FMax, Std::SMax, Std::UMax),
            Min => by_kind(Std::FMin, Std::SMin, Std::UMin),
            Modf => Std::ModfStruct,
            Normalize => Std::Normalize,
            Pow => Std::Pow,
            Radians => Std::Radians,
            Reflect => Std::Reflect,
            Refract => Std::Refract,
            Round => Std::RoundEven,
            Sign => by_kind(Std::FSign, Std::SSign, Std::SSign),
            Sin => Std::Sin,
            Sinh => Std::Sinh,
            Smoothstep => Std::SmoothStep,
            Sqrt => Std::Sqrt,
            Step => Std::Step,
            Tan => Std::Tan,
            Tanh => Std::Tanh,
            Trunc => Std::Trunc,
            Pack4x8snorm => Std::PackSnorm4x8,
            Pack4x8unorm => Std::PackUnorm4x8,
            Pack2x16snorm => Std::PackSnorm2x16,
            Pack2x16unorm => Std::PackUnorm2x16,
            Pack2x16float => Std::PackHalf2x16,
            Unpack4x8snorm => Std::UnpackSnorm4x8,
            Unpack4x8unorm => Std::UnpackUnorm4x8,
            Unpack2x16snorm => Std::UnpackSnorm2x16,
            Unpack2x16unorm => Std::UnpackUnorm2x16,
            Unpack2x16float => Std::UnpackHalf2x16,
            Mix => {
                let arguments = [0, 1, 2].map(|index| self.splat(operands[index], ty.rows()));
                return self.standard(Std::FMix, ty, arguments);
            }
            InterpolateAtCentroid => return self.interpolate(Std::InterpolateAtCentroid, call),
            InterpolateAtSample => return self.interpolate(Std::InterpolateAtSample, call),
            InterpolateAtOffset => return self.interpolate(Std::InterpolateAtOffset, call),

            All | Any if self.type_of(operands[0]).is_scalar() => return self.id(operands[0]),
            All => return self.direct(Op::All, call),
            Any => return self.direct(Op::Any, call),
            Select => return self.select_value(call),
            ArrayLength => return self.array_length(operands[0]),
            CountOneBits => return self.direct(Op::BitCount, call),
            Dot => return self.direct(Op::Dot, call),
            ExtractBits if Kind::of(ty) == Kind::Signed => {
                return self.direct(Op::BitFieldSExtract, call);
            }
            ExtractBits => return self.direct(Op::BitFieldUExtract, call),
            FlooredMod => return self.direct(Op::FMod, call),
            InsertBits => return self.direct(Op::BitFieldInsert, call),
            IsInf => return self.direct(Op::IsInf, call),
            IsNan => return self.direct(Op::IsNan, call),
            OuterProduct => return self.direct(Op::OuterProduct, call),
            QuantizeToF16 => return self.quantize(call),
            ReverseBits => return self.direct(Op::BitReverse, call),
            Transpose => return self.direct(Op::Transpose, call),

            Dpdx => return self.derivative(Op::DPdx, call),
            DpdxCoarse => return self.derivative(Op::DPdxCoarse, call),
            DpdxFine => return self.derivative(Op::DPdxFine, call),
            Dpdy => return self.derivative(Op::DPdy, call),
            DpdyCoarse => return self.derivative(Op::DPdyCoarse, call),
            DpdyFine => return self.derivative(Op::DPdyFine, call),
            Fwidth => return self.derivative(Op::Fwidth, call),
            FwidthCoarse => return self.derivative(Op::FwidthCoarse, call),
            FwidthFine => return self.derivative(Op::FwidthFine, call),
            Clock => {
                self.require(Capability::ShaderClockKHR);
                let scope = self.literal(spirv::Scope::Subgroup as u32);
                return self.compute(Op::ReadClockKHR, call.ty, scope);
            }
            EmitVertex => return self.emission(Op::EmitVertex),
            EndPrimitive => return self.emission(Op::EndPrimitive),
            TerminateInvocation => {
                self.terminate_invocation();
                return Id::NONE;
            }

            AtomicLoad => return self.atomic(Update::Load, call, order),
            AtomicStore => return self.atomic(Update::Store, call, order),
            AtomicAdd => return self.atomic(Update::Add, call, order),
            AtomicSub => return self.atomic(Update::Subtract, call, order),
            AtomicMax => return self.atomic(Update::Max, call, order),
            AtomicMin => return self.atomic(Update::Min, call, order),
            AtomicAnd => return self.atomic(Update::And, call, order),
            AtomicOr => return self.atomic(Update::Or, call, order),
            AtomicXor => return self.atomic(Update::Xor, call, order),
            AtomicExchange => return self.atomic(Update::Exchange, call, order),
            AtomicCompareExchangeWeak => return self.compare_exchange(call, order),

            StorageBarrier => return self.workgroup_barrier(MemoryKinds::BUFFER),
            TextureBarrier => return self.workgroup_barrier(MemoryKinds::IMAGE),
            WorkgroupBarrier => return self.workgroup_barrier(MemoryKinds::WORKGROUP),
            MemoryBarrierBuffer => return self.fence(MemoryKinds::BUFFER),
            MemoryBarrierImage => return self.fence(MemoryKinds::IMAGE),
            MemoryBarrierShared => return self.fence(MemoryKinds::WORKGROUP),
            SubgroupBarrier => return self.subgroup_barrier(),

            SubgroupAdd => return self.combine(Combination::Add, Reduce, call),
            SubgroupInclusiveAdd => return self.combine(Combination::Add, InclusiveScan, call),
            SubgroupExclusiveAdd => return self.combine(Combination::Add, ExclusiveScan, call),
            SubgroupClusteredAdd => return self.combine(Combination::Add, Clustered, call),
            SubgroupMul => return self.combine(Combination::Mul, Reduce, call),
            SubgroupInclusiveMul => return self.combine(Combination::Mul, InclusiveScan, call),
            SubgroupExclusiveMul => return self.combine(Combination::Mul, ExclusiveScan, call),
            SubgroupClusteredMul => return self.combine(Combination::Mul, Clustered, call),
            SubgroupMin => return self.combine(Combination::Min, Reduce, call),
            SubgroupInclusiveMin => return self.combine(Combination::Min, InclusiveScan, call),
            SubgroupExclusiveMin => return self.combine(Combination::Min, ExclusiveScan, call),
            SubgroupClusteredMin => return self.combine(Combination::Min, Clustered, call),
            SubgroupMax => return self.combine(Combination::Max, Reduce, call),
            SubgroupInclusiveMax => return self.combine(Combination::Max, InclusiveScan, call),
            SubgroupExclusiveMax => return self.combine(Combination::Max, ExclusiveScan, call),
            SubgroupClusteredMax => return self.combine(Combination::Max, Clustered, call),
            SubgroupAnd => return self.combine(Combination::And, Reduce, call),
            SubgroupInclusiveAnd => return self.combine(Combination::And, InclusiveScan, call),
            SubgroupExclusiveAnd => return self.combine(Combination::And, ExclusiveScan, call),
            SubgroupClusteredAnd => return self.combine(Combination::And, Clustered, call),
            SubgroupOr => return self.combine(Combination::Or, Reduce, call),
            SubgroupInclusiveOr => return self.combine(Combination::Or, InclusiveScan, call),
            SubgroupExclusiveOr => return self.combine(Combination::Or, ExclusiveScan, call),
            SubgroupClusteredOr => return self.combine(Combination::Or, Clustered, call),
            SubgroupXor => return self.combine(Combination::Xor, Reduce, call),
            SubgroupInclusiveXor => return self.combine(Combination::Xor, InclusiveScan, call),
            SubgroupExclusiveXor => return self.combine(Combination::Xor, ExclusiveScan, call),
            SubgroupClusteredXor => return self.combine(Combination::Xor, Clustered, call),

            SubgroupElect => return self.group(Op::GroupNonUniformElect, GroupNonUniform, call),
            SubgroupAll => return self.group(Op::GroupNonUniformAll, GroupNonUniformVote, call),
            SubgroupAny => return self.group(Op::GroupNonUniformAny, GroupNonUniformVote, call),
            SubgroupAllEqual => {
                return self.group(Op::GroupNonUniformAllEqual, GroupNonUniformVote, call);
            }
            SubgroupBallot => return self.ballot(Op::GroupNonUniformBallot, call),
            SubgroupInverseBallot => return self.ballot(Op::GroupNonUniformInverseBallot, call),
            SubgroupBallotBitExtract => {
                return self.ballot(Op::GroupNonUniformBallotBitExtract, call);
            }
            SubgroupBallotFindLsb => return self.ballot(Op::GroupNonUniformBallotFindLSB, call),
            SubgroupBallotFindMsb => return self.ballot(Op::GroupNonUniformBallotFindMSB, call),
            SubgroupBallotBitCount => return self.count_ballot(Reduce, call),
            SubgroupBallotInclusiveBitCount => return self.count_ballot(InclusiveScan, call),
            SubgroupBallotExclusiveBitCount => return self.count_ballot(ExclusiveScan, call),
            SubgroupBroadcastFirst => return self.ballot(Op::GroupNonUniformBroadcastFirst, call),
            SubgroupBroadcast => return self.broadcast(call),
            SubgroupShuffle => return self.shuffle(Op::GroupNonUniformShuffle, call),
            SubgroupShuffleXor => return self.shuffle(Op::GroupNonUniformShuffleXor, call),
            SubgroupShuffleUp => return self.shift(Op::GroupNonUniformShuffleUp, call),
            SubgroupShuffleDown => return self.shift(Op::GroupNonUniformShuffleDown, call),
            QuadBroadcast => return self.quad_broadcast(call),
            QuadSwapX => return self.quad_swap(0, call),
            QuadSwapY => return self.quad_swap(1, call),
            QuadSwapDiagonal => return self.quad_swap(2, call),

            CountLeadingZeros | CountTrailingZeros | Saturate | Dot4I8Packed | Dot4U8Packed
            | Pack4xI8 | Pack4xU8 | Pack4xI8Clamp | Pack4xU8Clamp | Unpack4xI8 | Unpack4xU8
            | BufferView | BufferArrayView | BufferLength | WorkgroupUniformLoad => {
                unreachable!("`{builtin}` has been replaced")
            }
        };
        let arguments = self.ids(operands);
        self.standard(function, ty, &arguments[..])
    }

    /// A function of `GLSL.std.450`.
    fn standard(&mut self, function: Std, ty: TypeId, arguments: impl Operands) -> Id {
        if self.standard_library == Id::NONE {
            self.standard_library = self.new_id();
        }
        self.compute(Op::ExtInst, ty, (self.standard_library, function, arguments))
    }

    /// An instruction that takes the builtin's operands as they are.
    fn direct(&mut self, op: Op, call: Call<'_>) -> Id {
        let arguments = self.ids(call.operands);
        self.compute(op, call.ty, &arguments[..])
    }

    fn select_value(&mut self, Call { ty, operands }: Call<'_>) -> Id {
        let (on_false, on_true) = (self.id(operands[0]), self.id(operands[1]));
        let condition = match self.target.version >= Version::V1_4 {
            true => self.id(operands[2]),
            false => self.splat(operands[2], ty.rows()),
        };
        self.compute(Op::Select, ty, [condition, on_true, on_false])
    }

    /// Some drivers crash on the instruction for a vector.
    fn quantize(&mut self, call: Call<'_>) -> Id {
        let mut parts = self.components(call.operands[0]);
        parts.iter_mut().for_each(|it| *it = self.compute(Op::QuantizeToF16, TypeId::F32, *it));
        match parts[..] {
            [only] => only,
            _ => self.compute(Op::CompositeConstruct, call.ty, &parts[..]),
        }
    }

    fn derivative(&mut self, op: Op, call: Call<'_>) -> Id {
        self.restrict_to(Stage::Fragment);
        if !matches!(op, Op::DPdx | Op::DPdy | Op::Fwidth) {
            self.require(Capability::DerivativeControl);
        }
        self.direct(op, call)
    }

    fn interpolate(&mut self, function: Std, call: Call<'_>) -> Id {
        self.restrict_to(Stage::Fragment);
        self.require(Capability::InterpolationFunction);
        let arguments = self.ids(call.operands);
        self.standard(function, call.ty, &arguments[..])
    }
}

/// The result type and operands of a builtin.
#[derive(Clone, Copy)]
pub(super) struct Call<'a> {
    pub ty: TypeId,
    pub operands: &'a [Value],
}
