//! Forms that DXC cannot compile.

use std::convert::Infallible;
use std::sync::Arc;

use tint_ir::{
    AddressSpace, ArraySize, Builtin, Function, Global, InstId, Member, Module, Op, Scalar, Span,
    Struct, Type, TypeFlags, TypeId, Types, Values,
};
use tint_passes::{Retyper, Retyping, Rewrite, sweep};

pub(super) fn work_around(module: &mut Module) {
    detour_self_copies(module);
    wrap_lone_structs(module);
    renew_shared_addresses(module);
}

/// DXC reuses an address in workgroup memory from a loop on the way out of it. Unrolling makes that
/// a choice between pointers, which its validator refuses. A `min` that changes nothing prevents it.
fn renew_shared_addresses(module: &mut Module) {
    const BEYOND_ANY_INDEX: u32 = 65535;
    if !module.globals.values().any(|global| global.space == AddressSpace::Workgroup) {
        return;
    }
    let is_at_risk = |_: &Module, function: &Function, inst| {
        function.op(inst) == Op::Access
            && function.ty(inst).space() == Some(AddressSpace::Workgroup)
            && is_on_way_out_of_loop(function, inst)
    };
    let Ok(()) = sweep::<Infallible>(module, is_at_risk, |b, access| {
        let mut operands = Values::from_slice(b.function.operands(access));
        for index in operands[1..].iter_mut().filter(|index| index.as_const().is_none()) {
            let (unsigned, limit) = (b.convert(*index, Scalar::U32), b.constant(BEYOND_ANY_INDEX));
            *index = b.builtin(Builtin::Min, &[unsigned, limit]);
        }
        b.function.set_operands(access, &operands);
        Ok(Rewrite::Keep)
    });
}

fn is_on_way_out_of_loop(function: &Function, inst: InstId) -> bool {
    let is_in_leaving_block = |inst| {
        let terminator = function.block_of(inst).map(|block| function.terminator(block));
        terminator.is_some_and(|it| matches!(function.op(it), Op::Return | Op::ExitLoop))
    };
    std::iter::once(inst)
        .chain(function.ancestors(inst))
        .skip_while(|&it| !is_in_leaving_block(it))
        .skip(1)
        .any(|it| matches!(function.op(it), Op::Loop(_)))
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
