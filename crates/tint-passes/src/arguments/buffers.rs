//! Buffers passed as smaller ones. To a callee, a buffer is as long as the smallest type that it
//! has had on the way there. A cast of the pointer to that type marks the limit until
//! the callee is legal.

use std::convert::Infallible;

use tint_ir::{
    ArraySize, BinaryOp, Builder, Builtin, Contents, FuncId, InstId, Module, Op, Scalar, Type,
    TypeFlags, TypeId, Value,
};

use crate::{Rewrite, rewrite_function};

/// The operation that marks a limit. No pointer is cast outside this pass.
pub(super) const LIMIT: Op = Op::Bitcast;

/// The type that limits `argument`, a pointer to `root`, once it is passed as a `param`.
pub(super) fn limit(
    b: &Builder<'_>,
    root: Value,
    argument: Value,
    param: TypeId,
) -> Option<TypeId> {
    // A parameter is never larger than its argument, unless it has no size.
    let sized = [param, b.type_of(argument)].into_iter().find(|&ty| fixed_size(b, ty).is_some());
    sized.filter(|&ty| ty != b.type_of(root))
}

fn fixed_size(b: &Builder<'_>, pointer: TypeId) -> Option<u32> {
    match b.module.types.get(pointer.pointee()) {
        Type::Buffer(ArraySize::Fixed(size)) => Some(size),
        _ => None,
    }
}

/// Makes each view or measurement of a limited buffer one of the buffer itself.
pub(super) fn apply_limits(module: &mut Module, id: FuncId) {
    if module.functions[id].contents().contains(Contents::BUFFER_VIEW) {
        let Ok(()) = rewrite_function(module, id, |_| true, &mut |b, inst| {
            Ok::<_, Infallible>(match b.function.op(inst) {
                Op::Builtin(builtin) if builtin.is_buffer_view() => apply_limit(b, inst, builtin),
                _ => Rewrite::Keep,
            })
        });
    }
}

fn apply_limit(b: &mut Builder<'_>, inst: InstId, builtin: Builtin) -> Rewrite {
    let limited = b.function.operands(inst)[0];
    let (Some((LIMIT, &[buffer])), Some(size)) =
        (b.function.definition(limited), fixed_size(b, b.type_of(limited)))
    else {
        return Rewrite::Keep;
    };
    let size = b.constant(size);
    if builtin == Builtin::BufferLength {
        return Rewrite::Replace(size);
    }
    b.function.operands_mut(inst)[0] = buffer;
    let viewed = b.function.ty(inst).pointee();
    if builtin == Builtin::BufferView
        && b.module.types.flags(viewed).contains(TypeFlags::RUNTIME_SIZED)
    {
        let offset = b.convert(b.function.operands(inst)[1], Scalar::U32);
        let mask = b.constant(!(b.module.types.layout(viewed).align - 1));
        let offset = b.binary(BinaryOp::And, offset, mask);
        let rest = b.binary(BinaryOp::Subtract, size, offset);
        b.function.set_op(inst, Op::Builtin(Builtin::BufferArrayView));
        b.function.set_operands(inst, &[buffer, offset, rest]);
    }
    Rewrite::Keep
}
