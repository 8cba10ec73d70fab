//! Atomics and barriers.

use tint_ir::{BinaryOp, Builder, Builtin, InstFlags, LoopBlocks, Op, Scalar, Stage, Type, Value};

use super::Site;
use crate::Rewrite;

/// `atomicLoad` as an update that changes nothing.
pub fn atomic_load(site: &mut Site<'_, '_>) -> Rewrite {
    let [pointer] = site.operands();
    if !site.operand_type(0).access().can_write() {
        return site.b.load(pointer).into();
    }
    let zero = site.b.zero(site.ty);
    site.b.value(Op::Builtin(Builtin::AtomicOr), site.ty, &[pointer, zero]).into()
}

/// `atomicStore`, by `atomicExchange`.
pub fn atomic_store(site: &mut Site<'_, '_>) -> Rewrite {
    let (operands, ty) = (site.operands::<2>(), site.operand_type(1));
    // Mesa cannot exchange a `u64`, and workgroup memory must be zeroed.
    let clears = ty.is_made_of(Scalar::U64) && site.is_always(operands[1], |it| it.to_bits() == 0);
    let builtin = if clears { Builtin::AtomicAnd } else { Builtin::AtomicExchange };
    site.b.inst(Op::Builtin(builtin), ty, &operands);
    Rewrite::Remove
}

/// `atomicSub`, by `atomicAdd`.
pub fn atomic_sub(site: &mut Site<'_, '_>) -> Rewrite {
    site.respell(Op::Builtin(Builtin::AtomicAdd));
    site.adjust(1, |x| if x.scalar().is_unsigned() { x.like(0) - x } else { -x })
}

/// `atomicCompareExchangeWeak`, by the target's `native(pointer, expected, new)`, which gives the
/// old value and never fails spuriously.
pub fn atomic_compare_exchange(site: &mut Site<'_, '_>, native: impl Into<Op>) -> Rewrite {
    let operands @ [_, expected, _] = site.operands();
    let old = site.b.value(native.into(), site.operand_type(1), &operands);
    let exchanged = site.b.binary(BinaryOp::Equal, old, expected);
    site.b.construct(site.ty, &[old, exchanged]).into()
}

/// A strong `atomicCompareExchangeWeak`, by a weak one that is repeated while it fails spuriously.
pub fn retry_compare_exchange(site: &mut Site<'_, '_>) -> Rewrite {
    let (operands @ [_, expected, _], ty) = (site.operands(), site.ty);
    let b = &mut *site.b;
    b.function.remove_flags(site.inst, InstFlags::STRONG);
    let old = repeat_exchange(b, expected, |b| {
        let outcome = b.value(Op::Builtin(Builtin::AtomicCompareExchangeWeak), ty, &operands);
        [0, 1].map(|index| b.element(outcome, index))
    });
    let exchanged = b.binary(BinaryOp::Equal, old, expected);
    b.construct(ty, &[old, exchanged]).into()
}

/// Repeats a weak compare-exchange while it fails although it finds what is `expected`, and gives
/// what it found last. An `attempt` gives what it finds, and whether there is no need for another.
pub fn repeat_exchange(
    b: &mut Builder<'_>,
    expected: Value,
    attempt: impl FnOnce(&mut Builder<'_>) -> [Value; 2],
) -> Value {
    let control = b.loop_();
    let LoopBlocks { initializer, body, continuing } = b.function.loop_blocks(control);
    b.within(initializer, |b| b.statement(Op::NextIteration, &[]));
    b.fill(body, Op::Continue, |b| {
        let [old, exchanged] = attempt(b);
        let differs = b.binary(BinaryOp::NotEqual, old, expected);
        let is_done = b.binary(BinaryOp::Or, exchanged, differs);
        b.if_then(is_done, |b| b.statement(Op::ExitLoop, &[old]));
    });
    b.within(continuing, |b| b.statement(Op::NextIteration, &[]));
    b.function.add_result(control, b.type_of(expected)).into()
}

/// Drops a fence on workgroup memory from a stage that has none, where SPIR-V allows it.
pub fn workgroup_fence(site: &mut Site<'_, '_>) -> Rewrite {
    if site.b.module.entry_points.iter().any(|entry| entry.stage == Stage::Compute) {
        Rewrite::Keep
    } else {
        Rewrite::Remove
    }
}

/// `workgroupUniformLoad` as a load between barriers.
pub fn uniform_load(site: &mut Site<'_, '_>) -> Rewrite {
    let load = match site.b.module.types.get(site.operand_type(0).pointee()) {
        Type::Atomic(_) => Op::Builtin(Builtin::AtomicLoad),
        _ => Op::Load,
    };
    let pointer = site.operands::<1>();
    site.b.statement(Op::Builtin(Builtin::WorkgroupBarrier), &[]);
    let value = site.b.value(load, site.ty, &pointer);
    site.b.statement(Op::Builtin(Builtin::WorkgroupBarrier), &[]);
    value.into()
}
