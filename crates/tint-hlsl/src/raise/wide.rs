//! Numbers of 64 bits. HLSL has few functions of a `double`, and computes the others in 32 bits.

use tint_diagnostics::{Diagnostic, Span};
use tint_ir::Scalar::{F32, F64, U32, U64};
use tint_ir::{Builtin, TypeId};
use tint_passes::polyfill::{Site, integers};
use tint_passes::{Rewrite, ScalarNeed};

use crate::Model;
use crate::model::{Feature, no_model_has};
use crate::native::Hlsl;

const F32_FRACTION_BITS: i64 = 23;
const F32_EXPONENT_BIAS: i64 = 127;

pub(super) fn admit(model: Model, need: ScalarNeed, span: Span) -> Result<(), Diagnostic> {
    match need {
        ScalarNeed::Int64 => model.require(Feature::Int64, span),
        ScalarNeed::Float64 => model.require(Feature::Float64, span),
        ScalarNeed::Int64Atomics | ScalarNeed::Int64Texels => {
            model.require(Feature::Int64Atomics, span)
        }
        ScalarNeed::FloatAtomics | ScalarNeed::FloatTexelAtomics | ScalarNeed::NarrowOverrides => {
            Err(no_model_has(need.name(), span))
        }
    }
}

/// Whether the first operand of the builtin at `site` is made of doubles.
pub(super) fn takes_doubles(site: &Site<'_, '_>) -> bool {
    let first = site.b.function.operands(site.inst).first();
    first.is_some_and(|&operand| site.b.type_of(operand).is_made_of(F64))
}

/// What takes the place of a `builtin` on doubles, unless the rule for floats will do.
pub(super) fn call(
    site: &mut Site<'_, '_>,
    builtin: Builtin,
) -> Result<Option<Rewrite>, Diagnostic> {
    use Builtin::*;
    Ok(Some(match builtin {
        Dot => integers::dot(site),
        Mix => site.inline(|[a, b, t]| a * (t.like(1.0) - t) + b * t),
        Step => site.inline(|[edge, x]| x.like(1.0).unless(x.less(edge), 0.0)),
        Abs | Clamp | Fma | Inverse | IsInf | IsNan | Max | Min | OuterProduct | Saturate
        | Select | Sign | Smoothstep | Transpose => return Ok(None),
        _ => return Err(no_model_has(&format!("`{builtin}` of 64-bit floats"), site.b.span)),
    }))
}

/// The nearest `f32` to a 64-bit integer, which DXC's SPIR-V would cut to 32 bits first.
pub(super) fn to_float(site: &mut Site<'_, '_>) -> Rewrite {
    site.helper(["x"], |[x]| {
        let is_signed = x.scalar().is_signed_integer();
        let magnitude = if is_signed { x.call(Builtin::Abs, &[]).to(U64) } else { x };
        let high = (magnitude >> 32).to(U32);
        let excess = (high.call(Builtin::FirstLeadingBit, &[]) + 1).named("excess");
        let kept = (magnitude >> excess).named("kept");
        // What is dropped must still break a tie.
        let dropped = (magnitude - (kept << excess)).to(U32).min(1);
        let scale = ((excess + F32_EXPONENT_BIAS) << F32_FRACTION_BITS).bits_as(F32);
        let nearest = (kept.to(U32) | dropped).to(F32) * scale;
        if is_signed { nearest.unless(x.less(0), -nearest) } else { nearest }
    })
}

/// A bitcast between a double and its words, or between the two 64-bit integers.
pub(super) fn bitcast(site: &mut Site<'_, '_>) -> Rewrite {
    let result = site.ty;
    if result.is_made_of(F64) {
        site.inline(|[words]| words.at(0).apply(Hlsl::AsDouble.op(), result, &[words.at(1)]))
    } else if result.is_made_of(U32) {
        site.helper(["x"], |[x]| {
            let [low, high] =
                ["low", "high"].map(|it| x.build(|b| b.var(TypeId::U32, None)).named(it));
            x.apply(Hlsl::SplitDouble.op(), TypeId::VOID, &[low, high]);
            x.build(|b| b.load(low.value)).append(x.build(|b| b.load(high.value)))
        })
    } else {
        site.respell(tint_ir::Op::Convert)
    }
}
