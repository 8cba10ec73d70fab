//! Subgroup and quad operations.

use spirv::{GroupOperation, Op as Spirv, Scope};
use tint_ir::{Builtin, Scalar, TypeId, Value, Values};

use super::Reader;
use super::arithmetic::Class;
use crate::binary::{Id, Operands};
use crate::error::{Error, Result, unsupported};

/// For an arithmetic instruction: its reduction, inclusive scan, exclusive scan and clustered
/// reduction, and what it takes its operand to be.
fn arithmetic(op: Spirv) -> Option<([Builtin; 4], Class)> {
    use {Builtin::*, Spirv::*};
    let add = [SubgroupAdd, SubgroupInclusiveAdd, SubgroupExclusiveAdd, SubgroupClusteredAdd];
    let mul = [SubgroupMul, SubgroupInclusiveMul, SubgroupExclusiveMul, SubgroupClusteredMul];
    let min = [SubgroupMin, SubgroupInclusiveMin, SubgroupExclusiveMin, SubgroupClusteredMin];
    let max = [SubgroupMax, SubgroupInclusiveMax, SubgroupExclusiveMax, SubgroupClusteredMax];
    let and = [SubgroupAnd, SubgroupInclusiveAnd, SubgroupExclusiveAnd, SubgroupClusteredAnd];
    let or = [SubgroupOr, SubgroupInclusiveOr, SubgroupExclusiveOr, SubgroupClusteredOr];
    let xor = [SubgroupXor, SubgroupInclusiveXor, SubgroupExclusiveXor, SubgroupClusteredXor];
    Some(match op {
        GroupNonUniformIAdd => (add, Class::Integer),
        GroupNonUniformFAdd => (add, Class::Float),
        GroupNonUniformIMul => (mul, Class::Integer),
        GroupNonUniformFMul => (mul, Class::Float),
        GroupNonUniformSMin => (min, Class::Signed),
        GroupNonUniformUMin => (min, Class::Unsigned),
        GroupNonUniformFMin => (min, Class::Float),
        GroupNonUniformSMax => (max, Class::Signed),
        GroupNonUniformUMax => (max, Class::Unsigned),
        GroupNonUniformFMax => (max, Class::Float),
        GroupNonUniformBitwiseAnd => (and, Class::Integer),
        GroupNonUniformBitwiseOr => (or, Class::Integer),
        GroupNonUniformBitwiseXor => (xor, Class::Integer),
        GroupNonUniformLogicalAnd => (and, Class::Bool),
        GroupNonUniformLogicalOr => (or, Class::Bool),
        GroupNonUniformLogicalXor => (xor, Class::Bool),
        _ => return None,
    })
}

impl Reader<'_> {
    pub(super) fn require_subgroup_scope(&mut self, scope: Id) -> Result<()> {
        if self.constant_integer(scope)? != Scope::Subgroup as u32 {
            unsupported!("a group operation beyond the subgroup");
        }
        Ok(())
    }

    pub(super) fn subgroup(&mut self, op: Spirv, mut operands: Operands<'_>) -> Result<Value> {
        use {Builtin::*, Spirv::*};
        if let Some((builtins, class)) = arithmetic(op) {
            let builtin = choose_scan(&builtins, &mut operands)?;
            let [value] = self.alike(class, operands)?;
            let cluster = operands.ids().nth(1).map(|id| self.constant_integer(id)).transpose()?;
            let cluster = cluster.map(|size| self.builder().constant(size));
            return self.on_numbers(builtin, value, cluster);
        }
        let builtin = match op {
            GroupNonUniformElect => return self.apply(SubgroupElect, &[]),
            GroupNonUniformAll | SubgroupAllKHR => SubgroupAll,
            GroupNonUniformAny | SubgroupAnyKHR => SubgroupAny,
            GroupNonUniformAllEqual | SubgroupAllEqualKHR => SubgroupAllEqual,
            GroupNonUniformBallot | SubgroupBallotKHR => SubgroupBallot,
            GroupNonUniformInverseBallot => SubgroupInverseBallot,
            GroupNonUniformBallotBitExtract => SubgroupBallotBitExtract,
            GroupNonUniformBallotFindLSB => SubgroupBallotFindLsb,
            GroupNonUniformBallotFindMSB => SubgroupBallotFindMsb,
            GroupNonUniformBallotBitCount => {
                let counts = [
                    SubgroupBallotBitCount,
                    SubgroupBallotInclusiveBitCount,
                    SubgroupBallotExclusiveBitCount,
                ];
                choose_scan(&counts, &mut operands)?
            }
            _ => return self.exchange(op, operands),
        };
        let mut arguments = Values::from_slice(&[self.value(operands.id()?)?]);
        arguments.extend(self.lane(operands)?);
        self.apply(builtin, &arguments)
    }

    /// An operation that gives another invocation's value.
    fn exchange(&mut self, op: Spirv, mut operands: Operands<'_>) -> Result<Value> {
        use {Builtin::*, Spirv::*};
        let value = self.value(operands.id()?)?;
        let mut lane = self.lane(operands)?;
        let constant_lane = lane.and_then(|lane| self.module.integer(lane));
        let builtin = match (op, constant_lane) {
            (GroupNonUniformBroadcastFirst | SubgroupFirstInvocationKHR, _) => {
                SubgroupBroadcastFirst
            }
            (GroupNonUniformBroadcast | SubgroupReadInvocationKHR, Some(_)) => SubgroupBroadcast,
            // GLSL broadcasts only from a constant lane.
            (GroupNonUniformBroadcast | SubgroupReadInvocationKHR | GroupNonUniformShuffle, _) => {
                SubgroupShuffle
            }
            (GroupNonUniformShuffleXor, _) => SubgroupShuffleXor,
            (GroupNonUniformShuffleUp, _) => SubgroupShuffleUp,
            (GroupNonUniformShuffleDown, _) => SubgroupShuffleDown,
            (GroupNonUniformQuadBroadcast, Some(0..4)) => QuadBroadcast,
            (GroupNonUniformQuadSwap, Some(direction @ 0..3)) => {
                lane = None;
                [QuadSwapX, QuadSwapY, QuadSwapDiagonal][direction as usize]
            }
            _ => unsupported!("a quad operation whose lane is not a constant within the quad"),
        };
        self.on_numbers(builtin, value, lane)
    }

    fn lane(&mut self, operands: Operands<'_>) -> Result<Option<Value>> {
        operands.ids().next().map(|id| self.count(id, TypeId::U32)).transpose()
    }

    /// WGSL's operations take no booleans, so those travel as integers.
    fn on_numbers(
        &mut self,
        builtin: Builtin,
        value: Value,
        second: Option<Value>,
    ) -> Result<Value> {
        let is_bool = self.type_of(value).scalar() == Some(Scalar::Bool);
        let value = if is_bool { self.builder().convert(value, Scalar::U32) } else { value };
        let result = self.apply(builtin, &[value].into_iter().chain(second).collect::<Values>())?;
        Ok(if is_bool { self.builder().convert(result, Scalar::Bool) } else { result })
    }
}

/// The one of `builtins` that the next operand asks for.
fn choose_scan(builtins: &[Builtin], operands: &mut Operands<'_>) -> Result<Builtin> {
    let operation = operands.enumerant("group operation", GroupOperation::from_u32)?;
    builtins
        .get(operation as usize)
        .copied()
        .ok_or_else(|| Error::enumerant("group operation", operation))
}
