//! Subgroup and quad operations, on Metal's SIMD-groups and quad-groups.

use tint_diagnostics::Diagnostic;
use tint_ir::{Builder, Builtin, BuiltinValue, Conventions, Op, Scalar, Stage, TypeId, Value};
use tint_passes::Rewrite;
use tint_passes::formula::{Expr, compute};
use tint_passes::polyfill::Site;

use super::interface::load_input;
use crate::native::Msl;
use crate::version::{Feature, Target, missing};

pub(super) fn operation(
    site: &mut Site<'_, '_>,
    target: &mut Target,
    builtin: Builtin,
) -> Result<Rewrite, Diagnostic> {
    use Builtin::*;
    if site.b.module.entry_points[0].stage == Stage::Vertex {
        return Err(missing(site.b.span, "subgroups in a vertex shader"));
    }
    match builtin {
        QuadBroadcast | QuadSwapDiagonal | QuadSwapX | QuadSwapY => {}
        SubgroupAdd | SubgroupExclusiveAdd | SubgroupInclusiveAdd | SubgroupMul
        | SubgroupExclusiveMul | SubgroupInclusiveMul | SubgroupMax | SubgroupMin | SubgroupAnd
        | SubgroupOr | SubgroupXor => target.require(Feature::SimdReductions, site.b.span)?,
        _ => target.require(Feature::SimdGroups, site.b.span)?,
    }
    let data = site.b.function.operands(site.inst).first().map(|&it| site.b.type_of(it));
    let data = data.and_then(TypeId::scalar);
    if data.is_some_and(|scalar| scalar.bits() == 64) {
        return Err(missing(site.b.span, "subgroup operations on 64-bit integers"));
    }
    // WGSL's distances are the same for all invocations, as Metal's must be.
    let is_uniform = site.b.module.conventions == Conventions::WEBGPU
        || site.b.function.operands(site.inst).last().is_some_and(|it| it.as_const().is_some());
    Ok(match builtin {
        SubgroupAll | SubgroupAny | SubgroupElect | SubgroupBarrier => Rewrite::Keep,
        SubgroupBallot => ballot(site),
        SubgroupAllEqual => site.inline(|[x]| {
            let is_same = x.equals(x.call(SubgroupBroadcastFirst, &[]));
            is_same.apply(Op::Builtin(All), TypeId::BOOL, &[]).call(SubgroupAll, &[])
        }),
        SubgroupInverseBallot => with_input(site, BuiltinValue::SubgroupInvocationId, bit),
        SubgroupBallotBitExtract => site.inline(|[votes, lane]| bit(votes, lane.to(Scalar::U32))),
        SubgroupBallotBitCount => with_input(site, BuiltinValue::SubgroupSize, count_below),
        SubgroupBallotExclusiveBitCount => {
            with_input(site, BuiltinValue::SubgroupInvocationId, count_below)
        }
        SubgroupBallotInclusiveBitCount => {
            with_input(site, BuiltinValue::SubgroupInvocationId, |votes, own| {
                count_below(votes, own + 1)
            })
        }
        SubgroupBallotFindLsb => with_input(site, BuiltinValue::SubgroupSize, |votes, size| {
            let found = below(votes, size).call(FirstTrailingBit, &[]);
            found.at(0).min(found.at(1) | 32)
        }),
        SubgroupBallotFindMsb => with_input(site, BuiltinValue::SubgroupSize, |votes, size| {
            let found = below(votes, size).call(FirstLeadingBit, &[]);
            (found.at(1) + 32).unless(found.at(1).equals(-1), found.at(0))
        }),

        SubgroupInclusiveMin | SubgroupInclusiveMax | SubgroupInclusiveAnd
        | SubgroupInclusiveOr | SubgroupInclusiveXor | SubgroupExclusiveMin
        | SubgroupExclusiveMax | SubgroupExclusiveAnd | SubgroupExclusiveOr
        | SubgroupExclusiveXor | SubgroupClusteredAdd | SubgroupClusteredMul
        | SubgroupClusteredMin | SubgroupClusteredMax | SubgroupClusteredAnd
        | SubgroupClusteredOr | SubgroupClusteredXor => {
            return Err(missing(site.b.span, format_args!("`{builtin}`")));
        }

        // The rest take numbers only, and signed ones must not overflow.
        _ if data == Some(Scalar::Bool) => on_unsigned(site, builtin),
        SubgroupAdd | SubgroupExclusiveAdd | SubgroupInclusiveAdd | SubgroupMul
        | SubgroupExclusiveMul | SubgroupInclusiveMul
            if data == Some(Scalar::I32) =>
        {
            on_unsigned(site, builtin)
        }
        QuadSwapX => swap(site, 1),
        QuadSwapY => swap(site, 2),
        QuadSwapDiagonal => swap(site, 3),
        SubgroupShuffleDown if !is_uniform => shuffle(site, |own, delta| own + delta),
        SubgroupShuffleUp if !is_uniform => shuffle(site, |own, delta| own - delta),
        SubgroupShuffleXor if !is_uniform => shuffle(site, |own, mask| own ^ mask),
        _ => Rewrite::Keep,
    })
}

type Formula = for<'a> fn(Expr<'a>, Expr<'a>) -> Expr<'a>;

/// Replaces it by `formula` of its operand and a builtin input.
fn with_input(site: &mut Site<'_, '_>, input: BuiltinValue, formula: Formula) -> Rewrite {
    let values = [site.operand(0), load_input(site.b, input)];
    compute(site.b, values, |[operand, input]| formula(operand, input)).into()
}

fn ballot(site: &mut Site<'_, '_>) -> Rewrite {
    with_input(site, BuiltinValue::SubgroupSize, |condition, size| {
        let votes = condition.apply(Msl::Ballot.op(), TypeId::vector(Scalar::U32, 2), &[]);
        below(votes, size).append(0).append(0)
    })
}

/// The two words of `votes` that Metal has lanes for, less the lanes from `end` on.
fn below<'a>(votes: Expr<'a>, end: Expr<'a>) -> Expr<'a> {
    let counts = [end.min(32), end.max(32) - 32];
    Expr::generate(2, |word| {
        let field = [end.like(0), counts[usize::from(word)]];
        votes.at(word).unguarded(Op::Builtin(Builtin::ExtractBits), &field)
    })
}

fn count_below<'a>(votes: Expr<'a>, end: Expr<'a>) -> Expr<'a> {
    below(votes, end).call(Builtin::CountOneBits, &[]).reduce(|sum, next| sum + next)
}

fn bit<'a>(votes: Expr<'a>, lane: Expr<'a>) -> Expr<'a> {
    (votes.apply(Op::Extract, TypeId::U32, &[lane >> 5 & 3]) >> lane & 1).equals(1)
}

/// One of SPIR-V's masks of the lanes that compare so with the invocation's own.
pub(super) fn mask(b: &mut Builder<'_>, mask: BuiltinValue) -> Value {
    let own = load_input(b, BuiltinValue::SubgroupInvocationId);
    let size = load_input(b, BuiltinValue::SubgroupSize);
    compute(b, [own, size], |[own, size]| {
        let lanes_below = |end| below(own.like(-1).append(-1), end);
        let words = match mask {
            BuiltinValue::SubgroupLtMask => lanes_below(own),
            BuiltinValue::SubgroupLeMask => lanes_below(own + 1),
            BuiltinValue::SubgroupEqMask => lanes_below(own + 1) ^ lanes_below(own),
            BuiltinValue::SubgroupGeMask => lanes_below(size) ^ lanes_below(own),
            BuiltinValue::SubgroupGtMask => lanes_below(size) ^ lanes_below(own + 1),
            other => unreachable!("{other} is no mask"),
        };
        words.append(0).append(0)
    })
}

/// Does the same on `u32`s, and converts the result back.
fn on_unsigned(site: &mut Site<'_, '_>, builtin: Builtin) -> Rewrite {
    let mut operands = tint_ir::Values::from_slice(site.b.function.operands(site.inst));
    let scalar = site.ty.scalar().expect("the result is like the data");
    operands[0] = tint_passes::buffers::reinterpret(site.b, operands[0], Scalar::U32);
    let result = site.b.builtin(builtin, &operands);
    tint_passes::buffers::reinterpret(site.b, result, scalar).into()
}

fn swap(site: &mut Site<'_, '_>, mask: u32) -> Rewrite {
    let operands = [site.operand(0), site.b.constant(mask)];
    site.b.value(Msl::QuadShuffleXor.op(), site.ty, &operands).into()
}

/// Reads the lane that `source` makes of the invocation's own and the second operand.
fn shuffle(site: &mut Site<'_, '_>, source: Formula) -> Rewrite {
    let own = load_input(site.b, BuiltinValue::SubgroupInvocationId);
    let size = load_input(site.b, BuiltinValue::SubgroupSize);
    let values = [site.operand(0), site.operand(1), own, size];
    compute(site.b, values, |[data, operand, own, size]| {
        let lane = source(own, operand.to(Scalar::U32)).min(size - 1);
        data.call(Builtin::SubgroupShuffle, &[lane])
    })
    .into()
}
