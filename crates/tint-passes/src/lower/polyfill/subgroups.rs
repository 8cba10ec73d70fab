//! The subgroup operations and masks that only SPIR-V and GLSL have, in terms of WGSL's.
//!
//! A ballot is four words, with a bit for each lane.

use tint_ir::{
    BinaryOp, Builder, Builtin, BuiltinValue, Number, Op, Scalar, TypeId, Value, Values,
};

use super::Site;
use crate::Rewrite;
use crate::buffers::reinterpret;
use crate::formula::{Expr, compute};

/// Where an invocation stands in its subgroup, which each target finds out in its own way.
pub trait Subgroup {
    /// The invocation's index in the subgroup.
    fn own_lane(&self, b: &mut Builder<'_>) -> Value;
    /// The size of the subgroup.
    fn lane_count(&self, b: &mut Builder<'_>) -> Value;
}

/// Replaces a function of a ballot, a clustered reduction, or a scan of minima, maxima or bits.
/// Gives nothing for any other `builtin`.
pub fn beyond_wgsl(
    site: &mut Site<'_, '_>,
    builtin: Builtin,
    subgroup: &impl Subgroup,
) -> Option<Rewrite> {
    use Builtin::*;
    let own = |b: &mut Builder<'_>| subgroup.own_lane(b);
    let size = |b: &mut Builder<'_>| subgroup.lane_count(b);
    Some(match builtin {
        SubgroupInverseBallot => site.helper(["ballot"], |[it]| has_lane(it, it.build(own))),
        SubgroupBallotBitExtract => {
            site.helper(["ballot", "lane"], |[ballot, lane]| has_lane(ballot, lane.to(Scalar::U32)))
        }
        SubgroupBallotBitCount => site.helper(["ballot"], |[it]| count_below(it, it.build(size))),
        SubgroupBallotInclusiveBitCount => {
            site.helper(["ballot"], |[it]| count_below(it, it.build(own) + 1))
        }
        SubgroupBallotExclusiveBitCount => {
            site.helper(["ballot"], |[it]| count_below(it, it.build(own)))
        }
        SubgroupBallotFindLsb => site.helper(["ballot"], |[ballot]| {
            let first = ballot.call(FirstTrailingBit, &[]);
            // An empty word gives all ones, and still does so here.
            (first | word_starts(ballot)).named("lanes").reduce(Expr::min)
        }),
        SubgroupBallotFindMsb => site.helper(["ballot"], |[ballot]| {
            let last = (ballot & first_lanes(ballot.build(size))).call(FirstLeadingBit, &[]);
            ((last | word_starts(ballot)) + 1).named("counts").reduce(Expr::max) - 1
        }),
        _ => {
            let (lanes, combination) = describe(builtin)?;
            let position = [own(site.b), size(site.b)];
            lane_by_lane(site, lanes, combination, position)
        }
    })
}

/// Which lanes one of SPIR-V's masks holds.
#[derive(Clone, Copy, Debug)]
pub enum LaneMask {
    /// Those before the invocation's own.
    Before,
    /// Those, and its own.
    UpToOwn,
    /// Only its own.
    Own,
    /// Its own, and those after it.
    FromOwn,
    /// Those after its own.
    After,
}

impl LaneMask {
    /// The mask that the input `value` is, if it is one.
    pub fn of(value: BuiltinValue) -> Option<LaneMask> {
        Some(match value {
            BuiltinValue::SubgroupLtMask => LaneMask::Before,
            BuiltinValue::SubgroupLeMask => LaneMask::UpToOwn,
            BuiltinValue::SubgroupEqMask => LaneMask::Own,
            BuiltinValue::SubgroupGeMask => LaneMask::FromOwn,
            BuiltinValue::SubgroupGtMask => LaneMask::After,
            _ => return None,
        })
    }

    /// Builds it as a ballot.
    pub fn compute(self, b: &mut Builder<'_>, subgroup: &impl Subgroup) -> Value {
        let own = subgroup.own_lane(b);
        compute(b, [own], |[own]| {
            let all = || first_lanes(own.build(|b| subgroup.lane_count(b)));
            match self {
                LaneMask::Before => first_lanes(own),
                LaneMask::UpToOwn => first_lanes(own + 1),
                LaneMask::Own => first_lanes(own + 1) ^ first_lanes(own),
                LaneMask::FromOwn => all() ^ first_lanes(own),
                LaneMask::After => all() ^ first_lanes(own + 1),
            }
        })
    }
}

/// `subgroupAllEqual`, by comparing with the first lane.
pub fn all_equal(site: &mut Site<'_, '_>) -> Rewrite {
    site.inline(|[x]| {
        let is_same = x.equals(x.call(Builtin::SubgroupBroadcastFirst, &[]));
        is_same.reduce(|left, right| left & right).call(Builtin::SubgroupAll, &[])
    })
}

/// A shuffle up, down or by a mask as a plain one, whose operand may differ among the lanes.
pub fn relative_shuffle(
    site: &mut Site<'_, '_>,
    builtin: Builtin,
    subgroup: &impl Subgroup,
) -> Rewrite {
    let step = match builtin {
        Builtin::SubgroupShuffleDown => BinaryOp::Add,
        Builtin::SubgroupShuffleUp => BinaryOp::Subtract,
        Builtin::SubgroupShuffleXor => BinaryOp::Xor,
        other => unreachable!("`{other}` is no relative shuffle"),
    };
    site.inline(|[x, by]| {
        let lane = x.build(|b| subgroup.own_lane(b)).binary(step, by.to(Scalar::U32));
        let last = x.build(|b| subgroup.lane_count(b)) - 1;
        x.call(Builtin::SubgroupShuffle, &[lane.min(last)])
    })
}

/// Does the same on `u32`s, and converts the result back.
pub fn on_unsigned(site: &mut Site<'_, '_>, builtin: Builtin) -> Rewrite {
    let mut operands = Values::from_slice(site.b.function.operands(site.inst));
    let scalar = site.ty.scalar().expect("the result is like the data");
    operands[0] = reinterpret(site.b, operands[0], Scalar::U32);
    let result = site.b.builtin(builtin, &operands);
    reinterpret(site.b, result, scalar).into()
}

/// The ballot of the first `count` lanes.
pub fn first_lanes(count: Expr<'_>) -> Expr<'_> {
    let starts = word_starts(count);
    let in_word = starts.max(count) - starts;
    ((starts.like(1) << in_word) - 1).unless(in_word.greater(31), -1)
}

/// The first lane of each word of a ballot. `beside` is made of `u32`s.
fn word_starts(beside: Expr<'_>) -> Expr<'_> {
    Expr::generate(4, |word| beside.literal(32 * i64::from(word)))
}

fn count_below<'a>(ballot: Expr<'a>, end: Expr<'a>) -> Expr<'a> {
    let counts = (ballot & first_lanes(end)).call(Builtin::CountOneBits, &[]);
    counts.named("counts").reduce(|sum, next| sum + next)
}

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

/// A loop that reads each lane in turn. `own` is the invocation's, of `size`.
fn lane_by_lane(
    site: &mut Site<'_, '_>,
    lanes: Lanes,
    combination: Combination,
    [own, size]: [Value; 2],
) -> Rewrite {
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

/// Whether the bit of `lane` is set in `ballot`.
fn has_lane<'a>(ballot: Expr<'a>, lane: Expr<'a>) -> Expr<'a> {
    let word = ballot.apply(Op::Extract, TypeId::U32, &[lane >> 5 & 3]);
    (word >> lane & 1).to(Scalar::Bool)
}

fn describe(builtin: Builtin) -> Option<(Lanes, Combination)> {
    use Builtin::*;
    use Lanes::{Before, InCluster, UpToOwn};
    Some(match builtin {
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
        _ => return None,
    })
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
