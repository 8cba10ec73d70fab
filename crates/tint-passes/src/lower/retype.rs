//! Replaces types throughout a module, and the constants that have them.

use std::convert::Infallible;

use rustc_hash::FxHashMap;
use tint_ir::{
    Builder, ConstId, Constant, Function, InstId, Layout, Member, Module, Number, SecondaryMap,
    Struct, Type, TypeFlags, TypeId, Value,
};

use crate::{Rewrite, rewrite_function};

/// What becomes of each type and constant. By default they are rebuilt from their parts.
pub trait Retyping {
    /// Only a type that contains one of these changes.
    const AFFECTED: TypeFlags;
    /// By how much the offsets, strides and sizes in a type that changes are multiplied.
    const GROWTH: u32 = 1;

    /// What takes the place of `ty`, if that is not made from its parts.
    fn replace_type(&mut self, _module: &mut Module, _ty: TypeId) -> Option<TypeId> {
        None
    }

    /// What takes the place of `constant` as a `ty`, if that is not made from its parts.
    fn replace_constant(
        &mut self,
        _module: &mut Module,
        _constant: ConstId,
        _ty: TypeId,
    ) -> Option<ConstId> {
        None
    }

    /// What an array holds in place of an `element`, which has been retyped: that, or a struct of
    /// which it is the only member.
    fn wrap_element(&mut self, _module: &mut Module, element: TypeId) -> TypeId {
        element
    }

    /// What takes the place of `ty`, which has been made from its retyped parts, and has the same.
    fn finish_type(&mut self, _module: &mut Module, ty: TypeId) -> TypeId {
        ty
    }

    /// What takes the place of `number`.
    fn replace_number(&mut self, number: Number) -> Number {
        number
    }
}

/// Retypes `module` by `rules`, and then has `mend` see to each instruction that `plan` has marked
/// by what the old types told.
pub(crate) fn retype_and_mend<Mark: Copy>(
    module: &mut Module,
    rules: impl Retyping,
    plan: fn(&Module, &Function) -> SecondaryMap<InstId, Option<Mark>>,
    mend: fn(Mark, &mut Builder<'_>, InstId) -> Rewrite,
) {
    let plans: Vec<_> = module.functions.values().map(|function| plan(module, function)).collect();
    Retyper::new(rules).module(module);
    for (id, plan) in module.functions.keys().zip(plans) {
        let Ok(()) = rewrite_function::<Infallible>(module, id, |_| true, &mut |b, inst| {
            Ok(plan[inst].map_or(Rewrite::Keep, |mark| mend(mark, b, inst)))
        });
    }
}

/// Applies a [`Retyping`], and remembers what each type and constant has become.
#[derive(Debug)]
pub struct Retyper<R> {
    rules: R,
    types: FxHashMap<TypeId, TypeId>,
    constants: FxHashMap<ConstId, ConstId>,
}

impl<R: Retyping> Retyper<R> {
    /// What applies `rules`.
    pub fn new(rules: R) -> Self {
        Retyper { rules, types: FxHashMap::default(), constants: FxHashMap::default() }
    }

    /// Retypes every global, function and instruction. It is for the caller to make the
    /// operations fit.
    pub fn module(&mut self, module: &mut Module) {
        for id in module.globals.keys() {
            let global = module.globals[id];
            module.globals[id].ty = self.ty(module, global.ty);
            module.globals[id].initializer = global.initializer.map(|it| self.value(module, it));
        }
        for id in module.functions.keys() {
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

    /// What `ty` becomes.
    #[inline]
    pub fn ty(&mut self, module: &mut Module, ty: TypeId) -> TypeId {
        let is_affected = module.types.flags(ty.pointee()).intersects(R::AFFECTED);
        if is_affected { self.affected_type(module, ty) } else { ty }
    }

    fn affected_type(&mut self, module: &mut Module, ty: TypeId) -> TypeId {
        let old = ty.pointee();
        if let Some(&known) = self.types.get(&old) {
            return ty.with_pointee(known);
        }
        let new = self.rules.replace_type(module, old).unwrap_or_else(|| {
            let rebuilt = self.rebuild(module, old);
            self.rules.finish_type(module, rebuilt)
        });
        self.types.insert(old, new);
        ty.with_pointee(new)
    }

    fn rebuild(&mut self, module: &mut Module, ty: TypeId) -> TypeId {
        let grown = |bytes: u32| bytes.saturating_mul(R::GROWTH);
        match module.types.get(ty) {
            Type::Array { element, size, stride } => {
                let element = self.ty(module, element);
                let element = self.rules.wrap_element(module, element);
                module.types.intern(Type::Array { element, size, stride: grown(stride) })
            }
            Type::Struct(id) => {
                let old = module.types[id].clone();
                let members = old.members.iter().map(|&member| Member {
                    ty: self.ty(module, member.ty),
                    offset: grown(member.offset),
                    ..member
                });
                let members = members.collect();
                let layout =
                    Layout { size: grown(old.layout.size), align: grown(old.layout.align) };
                module.types.add_struct(&Struct { members, layout, ..old })
            }
            _ => ty,
        }
    }

    fn value(&mut self, module: &mut Module, value: Value) -> Value {
        value.as_const().map_or(value, |id| self.constant(module, id).into())
    }

    fn constant(&mut self, module: &mut Module, id: ConstId) -> ConstId {
        let old_type = module.constants.ty(id);
        let ty = self.ty(module, old_type);
        if ty == old_type {
            return id;
        }
        if let Some(&known) = self.constants.get(&id) {
            return known;
        }
        let new = self.rules.replace_constant(module, id, ty);
        let new = new.unwrap_or_else(|| self.rebuild_constant(module, id, ty));
        self.constants.insert(id, new);
        new
    }

    fn rebuild_constant(&mut self, module: &mut Module, id: ConstId, ty: TypeId) -> ConstId {
        let mut elements = match module.constants.get(id) {
            Constant::Scalar(number) => {
                return module.constants.scalar(self.rules.replace_number(number));
            }
            Constant::Splat(element) => vec![element],
            Constant::Composite(elements) => elements.to_vec(),
        };
        for (index, element) in (0..).zip(&mut elements) {
            *element = self.constant(module, *element);
            let expected = module.types.element(ty, index).expect("a composite stays one");
            if module.constants.ty(*element) != expected {
                *element = module.constants.splat(expected, *element);
            }
        }
        module.constants.composite(ty, &elements)
    }
}
