//! Forms that DXC cannot compile, or compiles wrongly.

mod matrix_order;
mod shared_memory;
mod switches;

use std::convert::Infallible;
use std::sync::Arc;

pub(super) use matrix_order::unorderable;
pub(super) use shared_memory::branch_before_stores;
use tint_ir::{
    AddressSpace, ArraySize, Function, Global, InstId, Member, Module, Op, Span, Struct, Type,
    TypeFlags, TypeId, Types, Values,
};
use tint_passes::{Retyper, Retyping, Rewrite, sweep};

pub(super) fn work_around(module: &mut Module) {
    detour_self_copies(module);
    wrap_lone_structs(module);
    shared_memory::renew_addresses(module);
    switches::spread_selectors(module);
}

/// DXC never finishes with `x = x` on a global array or struct. So such a copy goes by way of a local.
fn detour_self_copies(module: &mut Module) {
    let is_at_risk = |global: &Global| {
        matches!(global.space, AddressSpace::Private | AddressSpace::Workgroup)
            && !global.ty.is_numeric()
    };
    if !module.globals.values().any(is_at_risk) {
        return;
    }
    let Ok(()) = sweep::<Infallible>(module, copies_within_global, |b, store| {
        let value = b.function.operands(store)[1];
        b.function.operands_mut(store)[1] = b.value(Op::Let, b.type_of(value), &[value]);
        Ok(Rewrite::Keep)
    });
}

fn copies_within_global(module: &Module, function: &Function, inst: InstId) -> bool {
    let Some((Op::Store, &[target, mut value])) = function.definition(inst.into()) else {
        return false;
    };
    if module.type_of(function, value).is_numeric() {
        return false;
    }
    while let Some((Op::Extract | Op::Load, &[whole, ..])) = function.definition(value) {
        value = whole;
    }
    let root = function.root(target);
    root.as_global().is_some() && function.root(value) == root
}

/// DXC crashes on copies between a struct with a matrix and an array of one such struct. So that
/// array becomes a struct of one member.
fn wrap_lone_structs(module: &mut Module) {
    if !module.types.arrays().any(|array| is_lone_struct(&module.types, array)) {
        return;
    }
    let has_indices = |_: &Module, function: &Function, inst| {
        matches!(function.op(inst), Op::Access | Op::Extract | Op::Insert)
    };
    let Ok(()) = sweep::<Infallible>(module, has_indices, |b, inst| {
        let mut operands = Values::from_slice(b.function.operands(inst));
        let mut ty = b.type_of(operands[0]);
        let first = if b.function.op(inst) == Op::Insert { 2 } else { 1 };
        for index in &mut operands[first..] {
            if is_lone_struct(&b.module.types, b.module.types.get(ty.pointee())) {
                *index = b.constant(0_u32);
            }
            ty = b.module.indexed_type(ty, &[*index]).expect("the index fits the type");
        }
        b.function.set_operands(inst, &operands);
        Ok(Rewrite::Keep)
    });
    Retyper::new(LoneStructs).module(module);
}

fn is_lone_struct(types: &Types, ty: Type) -> bool {
    matches!(ty, Type::Array { element, size: ArraySize::Fixed(1), .. }
        if types.flags(element).contains(TypeFlags::STRUCT | TypeFlags::MATRIX))
}

struct LoneStructs;

impl Retyping for LoneStructs {
    const AFFECTED: TypeFlags = TypeFlags::MATRIX;

    fn finish_type(&mut self, module: &mut Module, ty: TypeId) -> TypeId {
        let is_lone = is_lone_struct(&module.types, module.types.get(ty));
        let Some(element) = module.types.element(ty, 0).filter(|_| is_lone) else { return ty };
        let [name, member] = ["ArrayOfOne", "only"].map(|name| module.symbols.intern(name));
        let members = Arc::from([Member { name: member, ty: element, offset: 0, matrix: None }]);
        let layout = module.types.layout(ty);
        module.types.add_struct(&Struct { name, members, layout, span: Span::NONE })
    }
}
