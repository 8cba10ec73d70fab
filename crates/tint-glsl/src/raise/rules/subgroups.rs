//! Subgroup and quad operations, which `KHR_shader_subgroup` provides one for one.

use tint_diagnostics::Diagnostic;
use tint_ir::{Builtin, Scalar};
use tint_passes::Rewrite;

use super::Site;
use crate::version::Feature;

/// Asks for the extension. GLSL takes an invocation's id only as `uint`.
pub(super) fn operation(site: &mut Site<'_, '_>, builtin: Builtin) -> Result<Rewrite, Diagnostic> {
    use Builtin::{QuadBroadcast, SubgroupBroadcast, SubgroupShuffle};
    let data = site.b.function.operands(site.inst).first();
    if data.is_some_and(|&data| site.b.type_of(data).scalar() == Some(Scalar::F16)) {
        site.needs(Feature::SubgroupFloat16)?;
    }
    if matches!(builtin, SubgroupBroadcast | SubgroupShuffle | QuadBroadcast) {
        site.adjust(1, |id| id.to(Scalar::U32));
        if builtin != SubgroupShuffle && site.operand(1).as_const().is_none() {
            return Ok(dynamic_broadcast(site, builtin));
        }
    }
    site.needs(feature(builtin))
}

/// SPIR-V can broadcast from an invocation that is chosen at run time, and GLSL cannot.
fn dynamic_broadcast(site: &mut Site<'_, '_>, builtin: Builtin) -> Rewrite {
    site.inline(|[value, id]| {
        if builtin == Builtin::SubgroupBroadcast {
            return value.call(Builtin::SubgroupShuffle, &[id]);
        }
        let from = |lane: i64| value.call(builtin, &[id.like(lane)]);
        (1..4).fold(from(0), |others, lane| others.unless(id.equals(lane), from(lane)))
    })
}

fn feature(builtin: Builtin) -> Feature {
    use Builtin::*;
    match builtin {
        SubgroupElect | SubgroupBarrier => Feature::SubgroupBasic,
        SubgroupAll | SubgroupAny | SubgroupAllEqual => Feature::SubgroupVote,
        SubgroupBallot | SubgroupBroadcast | SubgroupBroadcastFirst => Feature::SubgroupBallot,
        SubgroupShuffle | SubgroupShuffleXor => Feature::SubgroupShuffle,
        SubgroupShuffleDown | SubgroupShuffleUp => Feature::SubgroupShuffleRelative,
        QuadBroadcast | QuadSwapDiagonal | QuadSwapX | QuadSwapY => Feature::SubgroupQuad,
        _ if (SubgroupInverseBallot..=SubgroupBallotFindMsb).contains(&builtin) => {
            Feature::SubgroupBallot
        }
        _ if (SubgroupClusteredAdd..=SubgroupClusteredXor).contains(&builtin) => {
            Feature::SubgroupClustered
        }
        _ => Feature::SubgroupArithmetic,
    }
}
