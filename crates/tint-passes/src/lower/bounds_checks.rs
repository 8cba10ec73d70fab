//! Keeps indices in bounds: one that is past the end, or negative, selects the last element.

use tint_ir::{
    AddressSpace, ArraySize, BinaryOp, Builder, Builtin, Function, InstId, Module, Op, Scalar,
    Type, TypeFlags, TypeId, Value, Values,
};

use crate::analysis::Ranges;

/// Whether an `Access` or `Extract` has a run-time index, or could index an array whose size is open.
#[inline]
pub(super) fn may_need(module: &Module, function: &Function, inst: InstId) -> bool {
    use AddressSpace::{Storage, Uniform, Workgroup};
    let operands = function.operands(inst);
    let is_unsized = || {
        let base = module.type_of(function, operands[0]).pointee();
        module.types.flags(base).intersects(TypeFlags::RUNTIME_SIZED | TypeFlags::OVERRIDE_SIZED)
    };
    let is_in_buffer = matches!(function.ty(inst).space(), Some(Storage | Uniform | Workgroup));
    (operands[1..].iter().any(|index| index.as_const().is_none()) || (is_in_buffer && is_unsized()))
        && function.block_of(inst).is_some()
}

pub(super) fn add(b: &mut Builder<'_>, inst: InstId, ranges: &Ranges) {
    let mut operands = Values::from_slice(b.function.operands(inst));
    let mut ty = b.type_of(operands[0]).pointee();
    for position in 1..operands.len() {
        let index = operands[position];
        let count = b.module.types.element_count(ty);
        let range = ranges.of(b.module, b.function, index);
        // WebGPU binds no buffer that is too small for one element.
        let may_stray = range.min < 0 || range.max >= count.unwrap_or(1).into();
        if may_stray && !(position == 1 && is_counted_by_host(b.module, operands[0])) {
            let last = match count {
                Some(count) => b.constant(count - 1),
                None => last_index(b, ty, operands[0], &operands[1..position]),
            };
            let unsigned = b.convert(index, Scalar::U32);
            operands[position] = b.builtin(Builtin::Min, &[unsigned, last]);
        }
        ty = b.module.indexed_type(ty, &[index]).expect("the indices fit the type");
    }
    b.function.operands_mut(inst).copy_from_slice(&operands);
}

/// The indices into such an array are left to [`bound_unsized_arrays`](super::bound_unsized_arrays).
fn is_counted_by_host(module: &Module, array: Value) -> bool {
    array.as_global().is_some_and(|id| module.globals[id].is_unsized_resource_array(&module.types))
}

/// That of the array of type `ty` which `indices` select within `base`.
fn last_index(b: &mut Builder<'_>, ty: TypeId, base: Value, indices: &[Value]) -> Value {
    let length = match b.module.types.get(ty) {
        Type::Array { size: ArraySize::Override(length), .. } => {
            b.convert(length.into(), Scalar::U32)
        }
        _ => {
            let array = b.index(base, indices);
            b.value(Op::Builtin(Builtin::ArrayLength), TypeId::U32, &[array])
        }
    };
    let one = b.constant(1_u32);
    b.binary(BinaryOp::Subtract, length, one)
}
