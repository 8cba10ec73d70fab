//! Operations that WGSL lacks, and operands that it would evaluate too early.

use tint_diagnostics::Diagnostic;
use tint_ir::signature::Callee;
use tint_ir::{BinaryOp, Builtin, InstFlags, Module, Op, Value, ValueKind, eval};
use tint_passes::Rewrite;
use tint_passes::polyfill::{self, Formulas, Site, floats, matrices, memory};

use super::{naga, wide};
use crate::writer::{Context, lacks};

pub(super) fn apply(module: &mut Module, cx: &Context<'_>) -> Result<(), Diagnostic> {
    polyfill::apply(module, Formulas::InFunctions, |site, op| {
        let mut outcome = match op {
            Op::Builtin(builtin) => self::builtin(site, builtin)?,
            Op::Binary(BinaryOp::Multiply) if site.ty.is_matrix() => {
                matrices::product_of_transposes(site)
            }
            Op::Bitcast => wide::bitcast_by_way_of_u64(site),
            _ => Rewrite::Keep,
        };
        if outcome == Rewrite::Keep && cx.is_portable() {
            outcome = naga::rule(site, site.b.function.op(site.inst), cx.settings.safety);
        }
        if outcome == Rewrite::Keep {
            keep_at_run_time(site);
        }
        Ok(outcome)
    })
}

fn builtin(site: &mut Site<'_, '_>, builtin: Builtin) -> Result<Rewrite, Diagnostic> {
    use Builtin::*;
    let is_strong = site.b.function.flags(site.inst).contains(InstFlags::STRONG);
    Ok(match builtin {
        IsNan => floats::is_nan(site),
        IsInf => floats::is_inf(site),
        FlooredMod => floats::floored_mod(site),
        Inverse => matrices::inverse(site),
        OuterProduct => matrices::outer_product(site),
        AtomicCompareExchangeWeak if is_strong => memory::retry_compare_exchange(site),
        // WGSL wants the invocation to be a constant, and in range.
        SubgroupBroadcast if !is_below(site, 128) => site.respell(Op::Builtin(SubgroupShuffle)),
        QuadBroadcast if !is_below(site, 4) => site.inline(|[x, id]| {
            let from = |lane: i64| x.call(QuadBroadcast, &[id.like(lane)]);
            (1..4).fold(from(0), |others, lane| others.unless(id.equals(lane), from(lane)))
        }),
        _ if builtin.is_spirv_only() => {
            return Err(lacks(site.b.span, format_args!("function like `{builtin}`")));
        }
        _ => Rewrite::Keep,
    })
}

/// Whether the second operand is a constant from zero up to `limit`.
fn is_below(site: &Site<'_, '_>, limit: i64) -> bool {
    site.b.module.integer(site.operand(1)).is_some_and(|number| (0..limit).contains(&number))
}

/// WGSL checks what it can when a module or pipeline is made, and refuses much that is defined at
/// run time. An operand that is put in a `let` escapes that.
fn keep_at_run_time(site: &mut Site<'_, '_>) {
    let (b, inst) = (&mut *site.b, site.inst);
    let (op, operands) = (b.function.op(inst), b.function.operands(inst));
    let is_early =
        |value: &Value| matches!(value.kind(), ValueKind::Const(_) | ValueKind::Override(_));
    if !operands.iter().any(is_early) {
        return;
    }
    let first = operands[0];
    let is_expression = match op {
        Op::Let | Op::Opaque | Op::Texture(_) | Op::Call(_) | Op::Switch(_) | Op::Insert => false,
        // It may be written as `&&` or `||`.
        Op::If(control) => !b.function.results(control).is_empty(),
        Op::Builtin(builtin) => Callee::Builtin(builtin).is_const(),
        _ => !op.is_terminator(),
    };
    let is_all_early = is_expression && operands.iter().all(is_early);
    let refused = eval::check_operands(b.module, op, site.ty, b.type_of(first), operands).err();
    let refused = refused.and_then(|error| error.operand).filter(|_| !matches!(op, Op::Texture(_)));
    for position in 0..operands.len() {
        let operand = b.function.operands(inst)[position];
        let is_hidden = (is_all_early && position == 0)
            || refused == Some(position)
            || (operand.as_override().is_some() && checks_operands(op));
        if is_hidden {
            b.function.operands_mut(inst)[position] =
                b.value(Op::Opaque, b.type_of(operand), &[operand]);
        }
    }
}

/// Whether WGSL holds an operand of `op` to a range if it is known before run time.
fn checks_operands(op: Op) -> bool {
    use BinaryOp::{Divide, Remainder, ShiftLeft, ShiftRight};
    use Builtin::{Clamp, ExtractBits, InsertBits, Ldexp, Smoothstep};
    match op {
        Op::Access | Op::Extract | Op::Binary(Divide | Remainder | ShiftLeft | ShiftRight) => true,
        Op::Builtin(Clamp | Smoothstep | Ldexp | ExtractBits | InsertBits) => true,
        Op::Builtin(builtin) => builtin.is_subgroup() || builtin.is_buffer_view(),
        _ => false,
    }
}
