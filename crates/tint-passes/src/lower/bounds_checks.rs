//! Keeps indices in bounds: one that is past the end, or negative, selects the last element.

use rustc_hash::FxHashMap;
use tint_ir::{
    AddressSpace, ArraySize, BinaryOp, Builder, Builtin, Function, InstId, Module, Op, Scalar,
    Type, TypeFlags, TypeId, Value, Values,
};

use super::SafetyRules;
use crate::analysis::{Evidence, Ranges};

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

/// An index that may be out of bounds.
#[derive(Clone, Copy)]
pub(super) struct Index {
    /// The `Access` or `Extract`.
    pub inst: InstId,
    /// Which of its operands the index is.
    position: usize,
    /// What is indexed.
    ty: TypeId,
}

/// The indices of `inst` that the `ranges` do not show to be in bounds.
pub(super) fn unproven(
    module: &Module,
    function: &Function,
    inst: InstId,
    ranges: &Ranges<'_>,
    rules: SafetyRules,
) -> impl Iterator<Item = Index> {
    // DXC does not look at the indices into memory that invocations share.
    let evidence = match function.ty(inst).space() {
        Some(AddressSpace::Storage | AddressSpace::Workgroup) => Evidence::All,
        _ if rules.refuses_dead_indices => Evidence::Operators,
        _ => Evidence::All,
    };
    let operands = function.operands(inst);
    let mut next = module.type_of(function, operands[0]).pointee();
    operands.iter().enumerate().skip(1).filter_map(move |(position, &index)| {
        let ty = next;
        next = module.indexed_type(ty, &[index]).expect("the indices fit the type");
        // WebGPU binds no buffer that is too small for one element.
        let count = module.types.element_count(ty).unwrap_or(1);
        let fits = ranges.is_below(inst, index, count, evidence)
            || (is_runtime_sized(module, ty) && ranges.is_below_length(inst, index));
        let is_left_to_host = position == 1 && is_counted_by_host(module, operands[0]);
        (!fits && !is_left_to_host).then_some(Index { inst, position, ty })
    })
}

fn is_runtime_sized(module: &Module, ty: TypeId) -> bool {
    matches!(module.types.get(ty), Type::Array { size: ArraySize::Runtime, .. })
}

/// Clamps the indices of one function.
#[derive(Default)]
pub(super) struct Clamps {
    /// The last index of a buffer's array, worked out ahead of a loop. Drivers leave that in the
    /// loop otherwise, and it takes a division.
    hoisted: FxHashMap<(InstId, Value), Value>,
}

impl Clamps {
    /// `b` stands ahead of the instruction that has the index.
    pub fn add(&mut self, b: &mut Builder<'_>, Index { inst, position, ty }: Index) {
        let operands = Values::from_slice(b.function.operands(inst));
        let (base, path) = (operands[0], &operands[1..position]);
        let last = match b.module.types.element_count(ty) {
            Some(count) => b.constant(count - 1),
            None => match loop_to_hoist_from(b, inst, base, path) {
                Some(around) => *self.hoisted.entry((around, base)).or_insert_with(|| {
                    let b = &mut Builder::before(b.module, b.function, around);
                    let last = last_index(b, ty, base, path);
                    b.named("last", last)
                }),
                None => last_index(b, ty, base, path),
            },
        };
        let unsigned = b.convert(operands[position], Scalar::U32);
        b.function.operands_mut(inst)[position] = b.builtin(Builtin::Min, &[unsigned, last]);
    }
}

/// The outermost loop around `inst`, if `path` leads from `base` to the same array on every trip.
fn loop_to_hoist_from(
    b: &Builder<'_>,
    inst: InstId,
    base: Value,
    path: &[Value],
) -> Option<InstId> {
    let is_buffer = base.as_global().is_some_and(|id| !b.module.globals[id].is_buffer_array);
    let is_fixed = is_buffer && path.iter().all(|it| it.as_const().is_some());
    let function = &*b.function;
    function.ancestors(inst).filter(|&it| is_fixed && matches!(function.op(it), Op::Loop(_))).last()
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
