//! Subgroup operations as wave operations. A ballot is four words, as in WGSL.

use tint_diagnostics::Diagnostic;
use tint_ir::{Builder, Builtin, Op, Scalar, TypeId, Value};
use tint_passes::Rewrite;
use tint_passes::polyfill::Site;
use tint_passes::polyfill::subgroups::{Subgroup, beyond_wgsl, relative_shuffle};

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
        SubgroupShuffleDown | SubgroupShuffleUp | SubgroupShuffleXor => {
            relative_shuffle(site, builtin, &Wave)
        }
        // The lanes of a wave run together, so only the fences ahead of this matter.
        SubgroupBarrier => Rewrite::Remove,
        SubgroupAllEqual => site.inline(|[x]| {
            let each = x.apply(Hlsl::AllEqual.op(), x.ty().with_scalar(Scalar::Bool), &[]);
            each.apply(Op::Builtin(All), TypeId::BOOL, &[])
        }),
        _ => beyond_wgsl(site, builtin, &Wave).unwrap_or(Rewrite::Keep),
    })
}

/// HLSL asks functions about its subgroup.
pub(super) struct Wave;

impl Subgroup for Wave {
    fn own_lane(&self, b: &mut Builder<'_>) -> Value {
        b.value(Hlsl::LaneIndex.op(), TypeId::U32, &[])
    }

    fn lane_count(&self, b: &mut Builder<'_>) -> Value {
        b.value(Hlsl::LaneCount.op(), TypeId::U32, &[])
    }
}
