//! Subgroup and quad operations, which `KHR_shader_subgroup` provides one for one.

use tint_diagnostics::Diagnostic;
use tint_ir::{Builtin, Scalar};
use tint_passes::Rewrite;
use tint_passes::polyfill::Site;

use super::needs;
use crate::writer::version::{Feature, Target};

/// Asks for the extension. GLSL takes an invocation's id only as `uint`.
pub(super) fn operation(
    site: &mut Site<'_, '_>,
    target: &mut Target,
    builtin: Builtin,
) -> Result<Rewrite, Diagnostic> {
    use Builtin::{QuadBroadcast, SubgroupBroadcast, SubgroupShuffle};
    let data = site.b.function.operands(site.inst).first();
    match data.and_then(|&data| site.b.type_of(data).scalar()) {
        Some(Scalar::F16) => target.require(Feature::SubgroupFloat16, site.b.span)?,
        Some(Scalar::I64 | Scalar::U64) => target.require(Feature::SubgroupInt64, site.b.span)?,
        _ => {}
    }
    if matches!(builtin, SubgroupBroadcast | SubgroupShuffle | QuadBroadcast) {
        site.adjust(1, |id| id.to(Scalar::U32));
    }
    needs(site, target, feature(builtin))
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
        SubgroupInverseBallot
        | SubgroupBallotBitExtract
        | SubgroupBallotBitCount
        | SubgroupBallotInclusiveBitCount
        | SubgroupBallotExclusiveBitCount
        | SubgroupBallotFindLsb
        | SubgroupBallotFindMsb => Feature::SubgroupBallot,
        _ if builtin.is_clustered() => Feature::SubgroupClustered,
        _ => Feature::SubgroupArithmetic,
    }
}
