//! Subgroup operations as wave operations. A ballot is four words, as in WGSL.

use tint_diagnostics::Diagnostic;
use tint_ir::Scalar::{Bool, U32};
use tint_ir::{BinaryOp, Builder, Builtin, Op, Scalar, TypeId, Value};
use tint_passes::Rewrite;
use tint_passes::formula::{Expr, compute};
use tint_passes::polyfill::Site;
use tint_passes::polyfill::subgroups::{has_lane, lane_by_lane};

use crate::Model;
use crate::model::Feature;
use crate::native::Hlsl;

pub(super) fn operation(
    site: &mut Site<'_, '_>,
    builtin: Builtin,
    model: Model,
) -> Result<Rewrite, Diagnostic> {
    use Builtin::*;
    model.require(Feature::Waves, site.b.span)?;
    Ok(match builtin {
        SubgroupAnd | SubgroupOr | SubgroupXor
            if !site.ty.scalar().is_some_and(Scalar::is_unsigned) =>
        {
            site.inline(|[x]| x.to(x.scalar().with_sign(false)).call(builtin, &[]).to(x.scalar()))
        }
        SubgroupInclusiveAdd => site.inline(|[x]| x.call(SubgroupExclusiveAdd, &[]) + x),
        SubgroupInclusiveMul => site.inline(|[x]| x.call(SubgroupExclusiveMul, &[]) * x),
        SubgroupShuffleDown => shuffle(site, BinaryOp::Add),
        SubgroupShuffleUp => shuffle(site, BinaryOp::Subtract),
        SubgroupShuffleXor => shuffle(site, BinaryOp::Xor),
        // The lanes of a wave run together, so only the fences ahead of this matter.
        SubgroupBarrier => Rewrite::Remove,
        SubgroupAllEqual => site.inline(|[x]| {
            let each = x.apply(Hlsl::AllEqual.op(), x.ty().with_scalar(Bool), &[]);
            each.apply(Op::Builtin(All), TypeId::BOOL, &[])
        }),

        SubgroupInverseBallot => site.helper(["ballot"], |[ballot]| has_lane(ballot, lane(ballot))),
        SubgroupBallotBitExtract => {
            site.helper(["ballot", "lane"], |[ballot, lane]| has_lane(ballot, lane.to(U32)))
        }
        SubgroupBallotBitCount => count_bits(site, lane_count),
        SubgroupBallotInclusiveBitCount => count_bits(site, |like| lane(like) + 1),
        SubgroupBallotExclusiveBitCount => count_bits(site, lane),
        SubgroupBallotFindLsb => site.helper(["ballot"], |[ballot]| {
            let first = ballot.call(FirstTrailingBit, &[]);
            // An empty word gives all ones, and still does so here.
            (first | word_starts(ballot)).named("lanes").reduce(Expr::min)
        }),
        SubgroupBallotFindMsb => site.helper(["ballot"], |[ballot]| {
            let last = (ballot & below(lane_count(ballot))).call(FirstLeadingBit, &[]);
            ((last | word_starts(ballot)) + 1).named("counts").reduce(Expr::max) - 1
        }),

        SubgroupInclusiveMin | SubgroupInclusiveMax | SubgroupInclusiveAnd
        | SubgroupInclusiveOr | SubgroupInclusiveXor | SubgroupExclusiveMin
        | SubgroupExclusiveMax | SubgroupExclusiveAnd | SubgroupExclusiveOr
        | SubgroupExclusiveXor | SubgroupClusteredAdd | SubgroupClusteredMul
        | SubgroupClusteredMin | SubgroupClusteredMax | SubgroupClusteredAnd
        | SubgroupClusteredOr | SubgroupClusteredXor => {
            let position = [Hlsl::LaneIndex, Hlsl::LaneCount]
                .map(|query| site.b.value(query.op(), TypeId::U32, &[]));
            lane_by_lane(site, builtin, position)
        }
        _ => Rewrite::Keep,
    })
}

/// The ballot of the lanes whose index passes `comparison` with the invocation's own.
pub(super) fn lane_mask(b: &mut Builder<'_>, comparison: BinaryOp) -> Value {
    let own = b.value(Hlsl::LaneIndex.op(), TypeId::U32, &[]);
    compute(b, [own], |[own]| match comparison {
        BinaryOp::Less => below(own),
        BinaryOp::LessEqual => below(own + 1),
        BinaryOp::Equal => below(own + 1) ^ below(own),
        BinaryOp::Greater => below(lane_count(own)) ^ below(own + 1),
        BinaryOp::GreaterEqual => below(lane_count(own)) ^ below(own),
        other => unreachable!("no mask compares by {other}"),
    })
}

/// Reads from the lane that `op` makes of the invocation's own and the second operand.
fn shuffle(site: &mut Site<'_, '_>, op: BinaryOp) -> Rewrite {
    site.inline(|[x, by]| x.call(Builtin::SubgroupShuffle, &[lane(x).binary(op, by.to(U32))]))
}

/// Counts the bits of a ballot below the lane that `end` gives.
fn count_bits(site: &mut Site<'_, '_>, end: for<'a> fn(Expr<'a>) -> Expr<'a>) -> Rewrite {
    site.helper(["ballot"], |[ballot]| {
        let counts = (ballot & below(end(ballot))).call(Builtin::CountOneBits, &[]);
        counts.named("counts").reduce(|sum, next| sum + next)
    })
}

fn lane(beside: Expr<'_>) -> Expr<'_> {
    beside.build(|b| b.value(Hlsl::LaneIndex.op(), TypeId::U32, &[]))
}

fn lane_count(beside: Expr<'_>) -> Expr<'_> {
    beside.build(|b| b.value(Hlsl::LaneCount.op(), TypeId::U32, &[]))
}

/// The first lane of each word of a ballot. `beside` is made of `u32`s.
fn word_starts(beside: Expr<'_>) -> Expr<'_> {
    Expr::generate(4, |word| beside.literal(32 * i64::from(word)))
}

/// The ballot of the first `count` lanes.
fn below(count: Expr<'_>) -> Expr<'_> {
    let starts = word_starts(count);
    let in_word = starts.max(count) - starts;
    ((starts.like(1) << in_word) - 1).unless(in_word.greater(31), -1)
}
