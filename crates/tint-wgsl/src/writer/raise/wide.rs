//! Numbers of 64 bits, which only wgpu's WGSL has.

use tint_diagnostics::Diagnostic;
use tint_ir::{Module, Op, Scalar, TypeFlags, TypeId};
use tint_passes::polyfill::Site;
use tint_passes::{Rewrite, Safety, ScalarNeed, join_wide, lower_scalars, split_wide};

use crate::Extensions;
use crate::writer::{Context, lacks, needs_wgpu};

pub(super) fn lower(module: &mut Module, cx: &Context<'_>) -> Result<(), Diagnostic> {
    lower_scalars(module, Safety::ALL, |need, span| {
        let extension = match need {
            ScalarNeed::Int64 | ScalarNeed::Int64Atomics => Extensions::WGPU_INT64,
            ScalarNeed::Float64 => Extensions::WGPU_F64,
            ScalarNeed::Int64Texels => Extensions::WGPU_TEXTURE_INT64_ATOMIC,
            ScalarNeed::FloatAtomics
            | ScalarNeed::FloatTexelAtomics
            | ScalarNeed::NarrowOverrides => {
                return Err(lacks(span, need));
            }
        };
        if cx.may_use(extension) { Ok(()) } else { Err(needs_wgpu(span, need)) }
    })
}

/// wgpu has no `bitcast` between an `f64` and its two words.
pub(super) fn bitcast_by_way_of_u64(site: &mut Site<'_, '_>) -> Rewrite {
    let [float, integer] = [Scalar::F64, Scalar::U64].map(TypeId::of);
    let (from, to) = (site.operand_type(0), site.ty);
    if !(from == float && to.is_vector() || from.is_vector() && to == float) {
        return Rewrite::Keep;
    }
    site.b.module.extra_scalars |= TypeFlags::INT64;
    site.inline(|[x]| match from == float {
        true => split_wide(x.apply(Op::Bitcast, integer, &[])),
        false => join_wide([x.at(0), x.at(1)], Scalar::U64).apply(Op::Bitcast, float, &[]),
    })
}
