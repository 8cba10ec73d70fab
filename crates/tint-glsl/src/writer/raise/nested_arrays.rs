//! Older versions have no arrays of arrays, so each inner array goes into a struct of its own.
//! In `std140`, the only layout that they have, that moves nothing.

use tint_diagnostics::Diagnostic;
use tint_ir::{Builder, InstId, Member, Module, Op, Span, Struct, Type, TypeFlags, TypeId, Values};
use tint_passes::{Retyper, Retyping, Rewrite, rewrite};

use crate::writer::Context;
use crate::writer::version::Feature;

pub(crate) fn wrap(module: &mut Module, cx: &mut Context<'_>) -> Result<(), Diagnostic> {
    if cx.target.has(Feature::ArraysOfArrays)
        || !module.types.all_flags().contains(TypeFlags::ARRAY_OF_ARRAYS)
    {
        return Ok(());
    }
    let mut retyper = Retyper::new(Wrapping);
    let wanted = |op| matches!(op, Op::Access | Op::Extract | Op::Insert | Op::Construct);
    rewrite(module, wanted, |b, inst| {
        match b.function.op(inst) {
            Op::Access | Op::Extract => step_into_wrappers(b, inst, 1),
            Op::Insert => step_into_wrappers(b, inst, 2),
            _ if is_nested(b.module, b.function.ty(inst)) => wrap_parts(b, inst, &mut retyper),
            _ => {}
        }
        Ok(Rewrite::Keep)
    })?;
    retyper.module(module);
    Ok(())
}

/// Whether `ty` itself is an array of arrays.
fn is_nested(module: &Module, ty: TypeId) -> bool {
    matches!(module.types.get(ty), Type::Array { element, .. }
        if matches!(module.types.get(element), Type::Array { .. }))
}

/// Selects the wrapper's only member after each index into an outer array.
fn step_into_wrappers(b: &mut Builder<'_>, inst: InstId, first_index: usize) {
    let mut ty = b.type_of(b.function.operands(inst)[0]).pointee();
    if !b.module.types.flags(ty).contains(TypeFlags::ARRAY_OF_ARRAYS) {
        return;
    }
    let member = b.constant(0_u32);
    let (leading, indices) = b.function.operands(inst).split_at(first_index);
    let mut operands = Values::from_slice(leading);
    for &index in indices {
        operands.push(index);
        operands.extend(is_nested(b.module, ty).then_some(member));
        ty = b.module.indexed_type(ty, &[index]).expect("the indices fit the type");
    }
    b.function.set_operands(inst, &operands);
}

fn wrap_parts(b: &mut Builder<'_>, construct: InstId, retyper: &mut Retyper<Wrapping>) {
    let outer = retyper.ty(b.module, b.function.ty(construct));
    let wrapper = b.module.types.element(outer, 0).expect("an array has elements");
    for index in 0..b.function.operands(construct).len() {
        let part = b.construct(wrapper, &[b.function.operands(construct)[index]]);
        b.function.operands_mut(construct)[index] = part;
    }
}

struct Wrapping;

impl Retyping for Wrapping {
    const AFFECTED: TypeFlags = TypeFlags::ARRAY_OF_ARRAYS;

    fn wrap_element(&mut self, module: &mut Module, element: TypeId) -> TypeId {
        match module.types.get(element) {
            Type::Array { .. } => struct_around(module, element),
            _ => element,
        }
    }
}

fn struct_around(module: &mut Module, array: TypeId) -> TypeId {
    let [name, member] = ["tint_Array", "elements"].map(|name| module.symbols.intern(name));
    let members = [Member { name: member, ty: array, offset: 0, matrix: None }].into();
    let layout = module.types.layout(array);
    module.types.add_struct(&Struct { name, members, layout, span: Span::NONE })
}
