//! Atomic operations, which in HLSL give the old value through an `out` parameter.

use tint_ir::{BinaryOp, Builder, Builtin, InstId, Op, TypeId, Value, Values};
use tint_passes::Rewrite;
use tint_passes::formula::compute;

use crate::native::Hlsl;

/// Replaces the atomic builtin `inst`, whose memory the operands `target` name.
pub(super) fn lower(b: &mut Builder<'_>, inst: InstId, target: &[Value]) -> Rewrite {
    let (Op::Builtin(builtin), ty) = (b.function.op(inst), b.function.ty(inst)) else {
        unreachable!("this is an atomic builtin")
    };
    let mut values = Values::from_slice(&b.function.operands(inst)[1..]);
    let operation = match builtin {
        Builtin::AtomicLoad => {
            values.push(b.zero(ty));
            Hlsl::InterlockedOr
        }
        Builtin::AtomicSub => {
            values[0] = compute(b, [values[0]], |[value]| value.like(0) - value);
            Hlsl::InterlockedAdd
        }
        Builtin::AtomicStore | Builtin::AtomicExchange => Hlsl::InterlockedExchange,
        Builtin::AtomicAdd => Hlsl::InterlockedAdd,
        Builtin::AtomicMin => Hlsl::InterlockedMin,
        Builtin::AtomicMax => Hlsl::InterlockedMax,
        Builtin::AtomicAnd => Hlsl::InterlockedAnd,
        Builtin::AtomicOr => Hlsl::InterlockedOr,
        Builtin::AtomicXor => Hlsl::InterlockedXor,
        Builtin::AtomicCompareExchangeWeak => Hlsl::InterlockedCompareExchange,
        other => unreachable!("`{other}` is not atomic"),
    };
    let old = interlocked(b, operation, target, &values);
    if ty == TypeId::VOID {
        Rewrite::Remove
    } else if operation == Hlsl::InterlockedCompareExchange {
        let exchanged = b.binary(BinaryOp::Equal, old, values[0]);
        b.construct(ty, &[old, exchanged]).into()
    } else {
        old.into()
    }
}

/// Does `operation` to the memory that `target` names, and gives what was there.
pub(super) fn interlocked(
    b: &mut Builder<'_>,
    operation: Hlsl,
    target: &[Value],
    values: &[Value],
) -> Value {
    let old = b.var(b.type_of(values[0]), None);
    b.named("old", old);
    let operands: Values = target.iter().chain(values).copied().chain([old]).collect();
    b.statement(operation.op(), &operands);
    b.load(old)
}
