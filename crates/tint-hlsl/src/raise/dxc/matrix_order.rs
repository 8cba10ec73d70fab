//! Where matrices cannot be `row_major`, as those of a constant buffer and its structs are.

use rustc_hash::FxHashSet;
use tint_ir::{AddressSpace, Global, Module, Type, TypeFlags, TypeId, Types};

/// The structs and arrays in which DXC would scramble `row_major` matrices: any in workgroup
/// memory, and arrays of matrices that occur outside constant buffers.
pub(in crate::raise) fn unorderable(module: &Module) -> FxHashSet<TypeId> {
    let types = &module.types;
    let is_constant = |space| matches!(space, AddressSpace::Uniform | AddressSpace::Immediate);
    let globals = || module.globals.values().filter(|global| holds_matrices(types, global.ty));
    if !globals().any(|global| is_constant(global.space)) {
        return FxHashSet::default();
    }
    let is_shared = |global: &&Global| global.space == AddressSpace::Workgroup;
    let mut found = holders_within(types, globals().filter(is_shared).map(|it| it.ty).collect());

    if types.arrays().any(|it| matches!(it, Type::Array { element, .. } if element.is_matrix())) {
        let variables = globals().filter(|global| !is_constant(global.space)).map(|it| it.ty);
        let is_copy = |_, ty: TypeId| {
            holds_matrices(types, ty.pointee()) && !ty.space().is_some_and(is_constant)
        };
        let copies = module.functions.values().flat_map(|function| {
            function.find_insts(is_copy).map(|inst| function.ty(inst).pointee())
        });
        let outside = holders_within(types, variables.chain(copies).collect());
        found.extend(outside.into_iter().filter(|&ty| types.innermost(ty).is_matrix()));
    }
    found
}

fn holds_matrices(types: &Types, ty: TypeId) -> bool {
    !ty.is_numeric() && types.flags(ty).contains(TypeFlags::MATRIX)
}

/// Those of the `pending` types, and of their parts, that hold matrices.
fn holders_within(types: &Types, mut pending: Vec<TypeId>) -> FxHashSet<TypeId> {
    let mut found = FxHashSet::default();
    while let Some(ty) = pending.pop() {
        if holds_matrices(types, ty) && found.insert(ty) {
            match types.as_struct(ty) {
                Some(definition) => pending.extend(definition.members.iter().map(|it| it.ty)),
                None => pending.extend(types.element(ty, 0)),
            }
        }
    }
    found
}
