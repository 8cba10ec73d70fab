//! Atomics and barriers.

use tint_ir::{BinaryOp, Builtin, Op, Scalar, Stage, Type, UnaryOp};
use tint_passes::Rewrite;

use super::Site;
use crate::writer::native::Glsl;

/// GLSL's atomics all read and write, so a load is one that changes nothing.
pub(super) fn atomic_load(site: &mut Site<'_, '_>) -> Rewrite {
    let [pointer] = site.operands();
    if !site.operand_type(0).access().can_write() {
        return site.b.load(pointer).into();
    }
    let zero = site.b.zero(site.ty);
    site.b.value(Op::Builtin(Builtin::AtomicOr), site.ty, &[pointer, zero]).into()
}

pub(super) fn atomic_store(site: &mut Site<'_, '_>) -> Rewrite {
    let (operands, ty) = (site.operands::<2>(), site.operand_type(1));
    site.b.inst(Op::Builtin(Builtin::AtomicExchange), ty, &operands);
    Rewrite::Remove
}

pub(super) fn atomic_sub(site: &mut Site<'_, '_>) -> Rewrite {
    site.b.function.set_op(site.inst, Op::Builtin(Builtin::AtomicAdd));
    site.adjust(1, |x| match x.scalar() {
        Scalar::I32 => x.apply(Op::Unary(UnaryOp::Negate), x.ty(), &[]),
        _ => x.like(0) - x,
    })
}

/// GLSL's never fails spuriously, so it exchanged if it found what was expected.
pub(super) fn atomic_compare_exchange(site: &mut Site<'_, '_>) -> Rewrite {
    let operands @ [_, expected, _] = site.operands();
    let old = site.b.value(Glsl::AtomicCompSwap.op(), site.operand_type(1), &operands);
    let exchanged = site.b.binary(BinaryOp::Equal, old, expected);
    site.b.construct(site.ty, &[old, exchanged]).into()
}

/// GLSL's `barrier` only waits. The `fence` ahead of it makes the stores visible.
pub(super) fn barrier(site: &mut Site<'_, '_>, fence: Builtin) -> Rewrite {
    site.b.statement(Op::Builtin(fence), &[]);
    site.respell(Glsl::Barrier)
}

/// Only compute shaders have workgroup memory, though SPIR-V may fence it anywhere.
pub(super) fn shared_fence(site: &mut Site<'_, '_>) -> Rewrite {
    if site.b.module.entry_points[0].stage == Stage::Compute {
        Rewrite::Keep
    } else {
        Rewrite::Remove
    }
}

/// No store may come just before the load, or just after it.
pub(super) fn uniform_load(site: &mut Site<'_, '_>) -> Rewrite {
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
