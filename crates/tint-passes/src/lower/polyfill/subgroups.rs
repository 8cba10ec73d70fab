//! The scans and clustered reductions that only SPIR-V and GLSL have.

use tint_ir::{BinaryOp, Builder, Builtin, Number, Op, Scalar, TypeId, Value};

use super::Site;
use crate::Rewrite;
use crate::formula::{Expr, compute};

/// Which lanes count towards an invocation's result.
#[derive(Clone, Copy)]
enum Lanes {
    Before,
    UpToOwn,
    InCluster,
}

#[derive(Clone, Copy)]
enum Combination {
    Add,
    Multiply,
    Min,
    Max,
    And,
    Or,
    Xor,
}

/// A scan of minima, maxima or bits, or a clustered reduction, as a loop that reads each lane in
/// turn. `own` is the invocation's index in its subgroup, and `size` that of the subgroup.
pub fn lane_by_lane(site: &mut Site<'_, '_>, builtin: Builtin, [own, size]: [Value; 2]) -> Rewrite {
    let (lanes, combination) = describe(builtin);
    let scalar = site.ty.scalar().expect("subgroups exchange numbers");
    let carrier = if scalar == Scalar::Bool { Scalar::U32 } else { scalar };
    let (value, cluster) = (site.operand(0), site.b.function.operands(site.inst).get(1).copied());
    let b = &mut *site.b;
    let value = b.convert(value, carrier);

    let identity = b.broadcast(combination.identity(carrier), site.ty);
    let total = b.var(b.type_of(value), Some(identity));
    b.named("total", total);
    let yes = b.constant(true);
    let active =
        b.value(Op::Builtin(Builtin::SubgroupBallot), TypeId::vector(Scalar::U32, 4), &[yes]);
    let [first, step] = [0_u32, 1].map(|number| b.constant(number));
    b.counted_loop([first, size, step], |b: &mut Builder<'_>, lane| {
        // Every invocation reads, since none can read from one that has gone another way.
        let other = b.builtin(Builtin::SubgroupShuffle, &[value, lane]);
        let counts = compute(
            b,
            [active, lane, own, cluster.unwrap_or(step)],
            |[active, lane, own, cluster]| {
                let cluster = cluster.to(Scalar::U32);
                has_lane(active, lane)
                    & match lanes {
                        Lanes::Before => lane.less(own),
                        Lanes::UpToOwn => lane.binary(BinaryOp::LessEqual, own),
                        Lanes::InCluster => (lane ^ own).less(cluster),
                    }
            },
        );
        b.if_then(counts, |b| {
            let so_far = b.load(total);
            let combined =
                compute(b, [so_far, other], |[left, right]| combination.apply(left, right));
            b.store(total, combined);
        });
    });
    let total = b.load(total);
    b.convert(total, scalar).into()
}

/// Whether the bit of `lane` is set in a `ballot` of four words.
pub fn has_lane<'a>(ballot: Expr<'a>, lane: Expr<'a>) -> Expr<'a> {
    let word = ballot.apply(Op::Extract, TypeId::U32, &[lane >> 5 & 3]);
    (word >> lane & 1).to(Scalar::Bool)
}

fn describe(builtin: Builtin) -> (Lanes, Combination) {
    use Builtin::*;
    use Lanes::{Before, InCluster, UpToOwn};
    match builtin {
        SubgroupInclusiveMin => (UpToOwn, Combination::Min),
        SubgroupInclusiveMax => (UpToOwn, Combination::Max),
        SubgroupInclusiveAnd => (UpToOwn, Combination::And),
        SubgroupInclusiveOr => (UpToOwn, Combination::Or),
        SubgroupInclusiveXor => (UpToOwn, Combination::Xor),
        SubgroupExclusiveMin => (Before, Combination::Min),
        SubgroupExclusiveMax => (Before, Combination::Max),
        SubgroupExclusiveAnd => (Before, Combination::And),
        SubgroupExclusiveOr => (Before, Combination::Or),
        SubgroupExclusiveXor => (Before, Combination::Xor),
        SubgroupClusteredAdd => (InCluster, Combination::Add),
        SubgroupClusteredMul => (InCluster, Combination::Multiply),
        SubgroupClusteredMin => (InCluster, Combination::Min),
        SubgroupClusteredMax => (InCluster, Combination::Max),
        SubgroupClusteredAnd => (InCluster, Combination::And),
        SubgroupClusteredOr => (InCluster, Combination::Or),
        SubgroupClusteredXor => (InCluster, Combination::Xor),
        other => unreachable!("`{other}` is no such operation"),
    }
}

impl Combination {
    fn apply<'a>(self, left: Expr<'a>, right: Expr<'a>) -> Expr<'a> {
        match self {
            Combination::Add => left + right,
            Combination::Multiply => left * right,
            Combination::Min => left.min(right),
            Combination::Max => left.max(right),
            Combination::And => left & right,
            Combination::Or => left | right,
            Combination::Xor => left ^ right,
        }
    }

    /// The `scalar` that changes nothing when it is combined with another.
    fn identity(self, scalar: Scalar) -> Number {
        let sign = 1 << (scalar.bits() - 1);
        let (one, greatest, least) = match scalar {
            Scalar::F16 => (0x3c00, 0x7c00, 0xfc00),
            Scalar::F32 => (
                1_f32.to_bits().into(),
                f32::INFINITY.to_bits().into(),
                f32::NEG_INFINITY.to_bits().into(),
            ),
            Scalar::F64 => (1_f64.to_bits(), f64::INFINITY.to_bits(), f64::NEG_INFINITY.to_bits()),
            _ if scalar.is_signed_integer() => (1, sign - 1, sign),
            _ => (1, u64::MAX, 0),
        };
        let bits = match self {
            Combination::Add | Combination::Or | Combination::Xor => 0,
            Combination::Multiply => one,
            Combination::Min => greatest,
            Combination::Max => least,
            Combination::And => u64::MAX,
        };
        Number::from_bits(scalar, bits)
    }
}
