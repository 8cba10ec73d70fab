//! naga gives the ids within and of a subgroup only to a workgroup that is one row. So another
//! workgroup becomes a row of as many invocations, and their ids are computed from their index.

use std::convert::Infallible;

use rustc_hash::FxHashMap;
use tint_ir::{
    AddressSpace, BinaryOp, Builder, BuiltinValue, Function, GlobalId, Module, Op, Scalar, TypeId,
    Value,
};
use tint_passes::formula::compute;
use tint_passes::{Rewrite, find_builtin, load_builtin, pointer_path, sweep};

const GRID: TypeId = TypeId::vector(Scalar::U32, 3);

/// An id that an entry point can no longer be given.
#[derive(Clone, Copy)]
struct Id {
    entry: usize,
    is_global: bool,
    /// The size that the workgroup had.
    size: [u32; 3],
}

/// No two entry points may share an input.
pub(super) fn flatten(module: &mut Module) {
    use BuiltinValue::{GlobalInvocationId, LocalInvocationId};
    let mut ids: FxHashMap<GlobalId, Id> = FxHashMap::default();
    for entry in 0..module.entry_points.len() {
        let Some(size) = size_to_flatten(module, entry) else { continue };
        let row = [size.into_iter().fold(1, u32::saturating_mul), 1, 1];
        let row = row.map(|count| module.constants.scalar(count).into());
        module.entry_points[entry].workgroup_size = Some(row);
        for value in [LocalInvocationId, GlobalInvocationId] {
            let id = Id { entry, is_global: value == GlobalInvocationId, size };
            ids.extend(find_builtin(module, entry, AddressSpace::Input, value).map(|it| (it, id)));
        }
        module.entry_points[entry].interface.retain(|input| !ids.contains_key(input));
    }
    if ids.is_empty() {
        return;
    }
    let loads_id = |_: &Module, function: &Function, inst| {
        let root = || function.root(function.operands(inst)[0]).as_global();
        function.op(inst) == Op::Load && root().is_some_and(|root| ids.contains_key(&root))
    };
    let Ok(()) = sweep::<Infallible>(module, loads_id, |b, inst| {
        let pointer = b.function.operands(inst)[0];
        let (input, indices) = pointer_path(b.function, pointer).expect("it leads into an input");
        let whole = ids[&input].compute(b);
        Ok(Rewrite::Replace(b.index(whole, &indices)))
    });
}

fn size_to_flatten(module: &Module, entry: usize) -> Option<[u32; 3]> {
    let has = |value| find_builtin(module, entry, AddressSpace::Input, value).is_some();
    let [x, y, z] = module.entry_points[entry].workgroup_size?.map(|size| module.integer(size));
    let size = [x?, y?, z?].map(|count| count as u32);
    let has_ids = has(BuiltinValue::SubgroupInvocationId) || has(BuiltinValue::SubgroupId);
    (has_ids && size[1..] != [1, 1]).then_some(size)
}

impl Id {
    fn compute(self, b: &mut Builder<'_>) -> Value {
        let index = self.load(b, BuiltinValue::LocalInvocationIndex, TypeId::U32);
        let [x, y, z] = self.size.map(|count| b.constant(count));
        let local = compute(b, [index, x, y], |[index, x, y]| {
            let remainder = BinaryOp::Remainder;
            index.binary(remainder, x).join(&[(index / x).binary(remainder, y), index / (x * y)])
        });
        if !self.is_global {
            return local;
        }
        let group = self.load(b, BuiltinValue::WorkgroupId, GRID);
        compute(b, [group, local, x, y, z], |[group, local, x, y, z]| {
            group * x.join(&[y, z]) + local
        })
    }

    fn load(self, b: &mut Builder<'_>, value: BuiltinValue, ty: TypeId) -> Value {
        load_builtin(b, self.entry, value, ty)
    }
}
