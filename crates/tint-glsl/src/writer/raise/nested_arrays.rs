//! Older versions have no arrays of arrays, so each inner array goes into a struct of its own.
//! In `std140`, the only layout that they have, that moves nothing.

use rustc_hash::FxHashMap;
use tint_diagnostics::Diagnostic;
use tint_ir::{
    Builder, ConstId, Constant, EntityRef, FuncId, InstId, Member, Module, Op, Span, Struct, Type,
    TypeFlags, TypeId, Value, Values,
};
use tint_passes::{Rewrite, rewrite};

use crate::writer::Context;
use crate::writer::version::Feature;

pub(crate) fn wrap(module: &mut Module, cx: &mut Context<'_>) -> Result<(), Diagnostic> {
    if cx.target.has(Feature::ArraysOfArrays)
        || !module.types.all_flags().contains(TypeFlags::ARRAY_OF_ARRAYS)
    {
        return Ok(());
    }
    let mut wrapper = Wrapper::default();
    let wanted = |op| matches!(op, Op::Access | Op::Extract | Op::Insert | Op::Construct);
    rewrite(module, wanted, |b, inst| {
        match b.function.op(inst) {
            Op::Access | Op::Extract => step_into_wrappers(b, inst, 1),
            Op::Insert => step_into_wrappers(b, inst, 2),
            _ if is_nested(b.module, b.function.ty(inst)) => wrapper.wrap_parts(b, inst),
            _ => {}
        }
        Ok(Rewrite::Keep)
    })?;
    wrapper.retype(module);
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

/// What the types and constants seen so far have become.
#[derive(Default)]
struct Wrapper {
    types: FxHashMap<TypeId, TypeId>,
    constants: FxHashMap<ConstId, ConstId>,
}

impl Wrapper {
    fn wrap_parts(&mut self, b: &mut Builder<'_>, construct: InstId) {
        let outer = self.ty(b.module, b.function.ty(construct));
        let wrapper = b.module.types.element(outer, 0).expect("an array has elements");
        for index in 0..b.function.operands(construct).len() {
            let part = b.construct(wrapper, &[b.function.operands(construct)[index]]);
            b.function.operands_mut(construct)[index] = part;
        }
    }

    fn retype(&mut self, module: &mut Module) {
        for id in module.globals.keys() {
            let global = module.globals[id];
            module.globals[id].ty = self.ty(module, global.ty);
            module.globals[id].initializer = global.initializer.map(|it| self.value(module, it));
        }
        for id in (0..module.functions.len()).map(FuncId::new) {
            module.edit(id, |module, function| {
                function.result = self.ty(module, function.result);
                for inst in function.all_insts() {
                    function.set_ty(inst, self.ty(module, function.ty(inst)));
                }
                for value in function.mentioned_mut() {
                    *value = self.value(module, *value);
                }
            });
        }
    }

    fn ty(&mut self, module: &mut Module, ty: TypeId) -> TypeId {
        let pointee = ty.pointee();
        if !module.types.flags(pointee).contains(TypeFlags::ARRAY_OF_ARRAYS) {
            return ty;
        }
        if let Some(&known) = self.types.get(&pointee) {
            return ty.with_pointee(known);
        }
        let wrapped = match module.types.get(pointee) {
            Type::Array { element, size, stride } => {
                let mut element = self.ty(module, element);
                if is_nested(module, pointee) {
                    element = struct_around(module, element);
                }
                module.types.intern(Type::Array { element, size, stride })
            }
            _ => {
                let old = module.types.as_struct(pointee).expect("only structs are left").clone();
                let members =
                    old.members.iter().map(|&it| Member { ty: self.ty(module, it.ty), ..it });
                let members = members.collect();
                module.types.add_struct(&Struct { members, ..old })
            }
        };
        self.types.insert(pointee, wrapped);
        ty.with_pointee(wrapped)
    }

    fn value(&mut self, module: &mut Module, value: Value) -> Value {
        value.as_const().map_or(value, |id| self.constant(module, id).into())
    }

    fn constant(&mut self, module: &mut Module, id: ConstId) -> ConstId {
        let old = module.constants.ty(id);
        let new = self.ty(module, old);
        if new == old {
            return id;
        }
        if let Some(&known) = self.constants.get(&id) {
            return known;
        }
        let mut elements = match module.constants.get(id) {
            Constant::Composite(elements) => elements.to_vec(),
            _ => vec![module.constants.element(id, 0)],
        };
        let wrapper = module.types.element(new, 0).filter(|_| is_nested(module, old));
        for element in &mut elements {
            let inner = self.constant(module, *element);
            *element = wrapper.map_or(inner, |wrapper| module.constants.splat(wrapper, inner));
        }
        let wrapped = module.constants.composite(new, &elements);
        self.constants.insert(id, wrapped);
        wrapped
    }
}

fn struct_around(module: &mut Module, array: TypeId) -> TypeId {
    let [name, member] = ["tint_Array", "elements"].map(|name| module.symbols.intern(name));
    let members = [Member { name: member, ty: array, offset: 0, matrix: None }].into();
    let layout = module.types.layout(array);
    module.types.add_struct(&Struct { name, members, layout, span: Span::NONE })
}
