//! Subgroup and quad operations.

use spirv::{GroupOperation, Op};
use tint_ir::{Scope, TypeId, Value};

use super::Emitter;
use super::builtins::Call;
use super::operators::Kind;
use super::words::{Id, Operands};
use crate::writer::{Capability, Version};

/// How a reduction or scan makes one value of two.
#[derive(Clone, Copy)]
pub(super) enum Combination {
    Add,
    Mul,
    Min,
    Max,
    And,
    Or,
    Xor,
}

impl Emitter<'_> {
    fn across(&mut self, op: Op, needs: Capability, ty: TypeId, operands: impl Operands) -> Id {
        self.require(needs);
        let scope = self.scope(Scope::Subgroup);
        self.compute(op, ty, (scope, operands))
    }

    /// An instruction that takes the builtin's operands as they are.
    pub(super) fn group(&mut self, op: Op, needs: Capability, call: Call<'_>) -> Id {
        let arguments = self.ids(call.operands);
        self.across(op, needs, call.ty, &arguments[..])
    }

    pub(super) fn combine(&mut self, by: Combination, over: GroupOperation, call: Call<'_>) -> Id {
        use Op::*;
        let kind = Kind::of(call.ty);
        let op = match by {
            Combination::Add if kind == Kind::Float => GroupNonUniformFAdd,
            Combination::Add => GroupNonUniformIAdd,
            Combination::Mul if kind == Kind::Float => GroupNonUniformFMul,
            Combination::Mul => GroupNonUniformIMul,
            Combination::Min => {
                kind.pick(GroupNonUniformFMin, GroupNonUniformSMin, GroupNonUniformUMin)
            }
            Combination::Max => {
                kind.pick(GroupNonUniformFMax, GroupNonUniformSMax, GroupNonUniformUMax)
            }
            Combination::And => GroupNonUniformBitwiseAnd,
            Combination::Or => GroupNonUniformBitwiseOr,
            Combination::Xor => GroupNonUniformBitwiseXor,
        };
        let needs = match over {
            GroupOperation::ClusteredReduce => crate::writer::Capability::GroupNonUniformClustered,
            _ => crate::writer::Capability::GroupNonUniformArithmetic,
        };
        let arguments = self.ids(call.operands);
        self.across(op, needs, call.ty, (over, &arguments[..]))
    }

    pub(super) fn ballot(&mut self, op: Op, call: Call<'_>) -> Id {
        self.group(op, Capability::GroupNonUniformBallot, call)
    }

    pub(super) fn count_ballot(&mut self, over: GroupOperation, call: Call<'_>) -> Id {
        let (op, ballot) = (Op::GroupNonUniformBallotBitCount, self.id(call.operands[0]));
        self.across(op, Capability::GroupNonUniformBallot, call.ty, (over, ballot))
    }

    pub(super) fn broadcast(&mut self, call: Call<'_>) -> Id {
        if !self.can_broadcast_from(call.operands[1]) {
            return self.shuffle(Op::GroupNonUniformShuffle, call);
        }
        self.read_lane(Op::GroupNonUniformBroadcast, Capability::GroupNonUniformBallot, call)
    }

    pub(super) fn shuffle(&mut self, op: Op, call: Call<'_>) -> Id {
        self.read_lane(op, Capability::GroupNonUniformShuffle, call)
    }

    pub(super) fn shift(&mut self, op: Op, call: Call<'_>) -> Id {
        self.read_lane(op, Capability::GroupNonUniformShuffleRelative, call)
    }

    pub(super) fn quad_broadcast(&mut self, call: Call<'_>) -> Id {
        if !self.can_broadcast_from(call.operands[1]) {
            self.require_version(Version::V1_5, format_args!("a run-time choice within a quad"));
        }
        self.read_lane(Op::GroupNonUniformQuadBroadcast, Capability::GroupNonUniformQuad, call)
    }

    /// The `direction` is 0 for x, 1 for y and 2 for the diagonal.
    pub(super) fn quad_swap(&mut self, direction: u32, call: Call<'_>) -> Id {
        let operands = [self.id(call.operands[0]), self.literal(direction)];
        self.across(Op::GroupNonUniformQuadSwap, Capability::GroupNonUniformQuad, call.ty, operands)
    }

    /// An instruction on a value and a lane, which must be unsigned.
    fn read_lane(&mut self, op: Op, needs: Capability, call: Call<'_>) -> Id {
        let operands =
            [self.id(call.operands[0]), self.convert_value(call.operands[1], TypeId::U32)];
        self.across(op, needs, call.ty, operands)
    }

    fn can_broadcast_from(&self, lane: Value) -> bool {
        lane.as_const().is_some() || self.target.version >= Version::V1_5
    }
}
