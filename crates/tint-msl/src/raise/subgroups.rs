//! Subgroup and quad operations, on Metal's SIMD-groups and quad-groups.

use tint_diagnostics::Diagnostic;
use tint_ir::{Builder, Builtin, BuiltinValue, Conventions, Scalar, Stage, TypeId, Value};
use tint_passes::Rewrite;
use tint_passes::polyfill::Site;
use tint_passes::polyfill::subgroups::{
    Subgroup, all_equal, beyond_wgsl, first_lanes, on_unsigned, relative_shuffle,
};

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
    if let Some(polyfill) = beyond_wgsl(site, builtin, &SimdGroup) {
        return Ok(polyfill);
    }
    Ok(match builtin {
        SubgroupAll | SubgroupAny | SubgroupElect | SubgroupBarrier => Rewrite::Keep,
        SubgroupBallot => ballot(site),
        SubgroupAllEqual => all_equal(site),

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
        SubgroupShuffleDown | SubgroupShuffleUp | SubgroupShuffleXor if !is_uniform => {
            relative_shuffle(site, builtin, &SimdGroup)
        }
        _ => Rewrite::Keep,
    })
}

/// Metal tells a shader about its subgroup through builtin inputs.
pub(super) struct SimdGroup;

impl Subgroup for SimdGroup {
    fn own_lane(&self, b: &mut Builder<'_>) -> Value {
        load_input(b, BuiltinValue::SubgroupInvocationId)
    }

    fn lane_count(&self, b: &mut Builder<'_>) -> Value {
        load_input(b, BuiltinValue::SubgroupSize)
    }
}

/// Metal's has two words, whose bits past the last lane are undefined.
fn ballot(site: &mut Site<'_, '_>) -> Rewrite {
    site.inline(|[condition]| {
        let votes = condition.apply(Msl::Ballot.op(), TypeId::vector(Scalar::U32, 2), &[]);
        votes.append(0).append(0) & first_lanes(votes.build(|b| SimdGroup.lane_count(b)))
    })
}

fn swap(site: &mut Site<'_, '_>, mask: u32) -> Rewrite {
    let operands = [site.operand(0), site.b.constant(mask)];
    site.b.value(Msl::QuadShuffleXor.op(), site.ty, &operands).into()
}
