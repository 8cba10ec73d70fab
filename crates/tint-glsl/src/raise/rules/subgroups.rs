//! Subgroup and quad operations, which `KHR_shader_subgroup` provides one for one.

use tint_diagnostics::Diagnostic;
use tint_ir::{Builtin, Op, Scalar};
use tint_passes::Rewrite;

use super::Site;
use crate::version::Feature;

/// Asks for the extension. GLSL takes an invocation's id only as `uint`.
pub(super) fn operation(site: &mut Site<'_, '_>, builtin: Builtin) -> Result<Rewrite, Diagnostic> {
    let has_id = matches!(
        builtin,
        Builtin::SubgroupBroadcast | Builtin::SubgroupShuffle | Builtin::QuadBroadcast
    );
    if has_id {
        site.adjust(1, |id| id.to(Scalar::U32));
    }
    let operands = site.b.function.operands(site.inst);
    if operands.first().is_some_and(|&first| site.b.type_of(first).scalar() == Some(Scalar::F16)) {
        site.needs(Feature::SubgroupFloat16)?;
    }
    // SPIR-V can broadcast from an invocation that is chosen at run time.
    if builtin == Builtin::SubgroupBroadcast && site.operand(1).as_const().is_none() {
        site.b.function.set_op(site.inst, Op::Builtin(Builtin::SubgroupShuffle));
        return site.needs(Feature::SubgroupShuffle);
    }
    site.needs(feature(builtin))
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
