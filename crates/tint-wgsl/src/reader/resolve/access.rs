//! Indices, members and swizzles.

use tint_diagnostics::Span;
use tint_ir::{Op, Swizzle, Symbol, TypeId, Value};

use super::emit::Phase;
use super::expression::{Operand, Placed, Reference, Typed};
use super::{Checked, Reported, Resolver};
use crate::LanguageFeatures;
use crate::reader::ast::Node;
use crate::reader::errors::expressions as errors;

/// What an access applies to.
#[derive(Clone, Copy)]
enum Base {
    Value(Typed),
    Reference(Reference),
    Swizzle(Reference, Swizzle),
}

impl Base {
    #[inline]
    fn ty(self) -> TypeId {
        match self {
            Base::Value(value) => value.ty,
            Base::Reference(reference) => reference.pointer_type.pointee(),
            Base::Swizzle(vector, swizzle) => swizzled(vector.pointer_type.pointee(), swizzle),
        }
    }
}

/// What a name after a dot selects.
#[derive(Clone, Copy)]
pub(super) enum Selection {
    /// A member, or one component.
    Element {
        index: Value,
        ty: TypeId,
    },
    Swizzle(Swizzle),
}

/// The one swizzle that `inner` and then `outer` come to.
#[cold]
fn compose(inner: Swizzle, outer: Swizzle) -> Swizzle {
    let picked = outer.components().iter().map(|&it| inner.components()[usize::from(it)]);
    Swizzle::new(&picked.collect::<Vec<_>>())
}

/// The type of a swizzle of `vector`.
#[inline]
pub(super) fn swizzled(vector: TypeId, swizzle: Swizzle) -> TypeId {
    vector
        .scalar()
        .map_or(vector, |scalar| TypeId::vector(scalar, swizzle.components().len() as u8))
}

/// The components that `name` spells, all from `xyzw` or all from `rgba`.
#[inline]
fn parse_swizzle(name: &[u8]) -> Option<Swizzle> {
    let mut components = [0; 4];
    let is_colour = name.first().is_some_and(|&letter| letter < b'w');
    for (index, &letter) in name.iter().enumerate() {
        *components.get_mut(index)? = match (is_colour, letter) {
            (false, b'x') | (true, b'r') => 0,
            (false, b'y') | (true, b'g') => 1,
            (false, b'z') | (true, b'b') => 2,
            (false, b'w') | (true, b'a') => 3,
            _ => return None,
        };
    }
    Some(Swizzle::new(&components[..name.len()]))
}

impl Resolver<'_> {
    #[inline(always)]
    fn pop_base(&mut self) -> Checked<Base> {
        let Placed { operand, span } = self.stacks.pop_operand();
        match operand {
            Operand::Value(pointer, ty) if ty.is_pointer() => {
                let feature = LanguageFeatures::POINTER_COMPOSITE_ACCESS;
                self.require_feature(feature, "an access through a pointer", span)?;
                Ok(Base::Reference(Reference::to(pointer, ty)))
            }
            Operand::Value(value, ty) => Ok(Base::Value(Typed { value, ty, span })),
            Operand::Reference(reference) => Ok(Base::Reference(reference)),
            Operand::Swizzle(vector, swizzle) => Ok(Base::Swizzle(vector, swizzle)),
            _ => Err(self.wrong_kind(Placed { operand, span }, "a value")),
        }
    }

    #[inline(never)]
    pub(super) fn index(&mut self, node: &Node) -> Checked {
        let index = self.stacks.pop_value();
        let mut base = self.pop_base()?;
        let index = self.concrete_integer(index, "an index")?;
        if let Base::Value(value) = base
            && Phase::of(index.value) != Phase::Const
        {
            base = Base::Value(self.concrete(value)?);
        }
        let (ty, types) = (base.ty(), &self.module.types);
        let Some(element) = types.element(ty, 0).filter(|_| types.as_struct(ty).is_none()) else {
            return self.fail(errors::not_indexable(node.span, self.show(ty)));
        };
        self.check_constants(Op::Extract, element, ty, &[index.value, index.value], index.span)?;
        self.select(base, index.value, element, node)
    }

    #[inline(never)]
    pub(super) fn member_access(&mut self, name: Symbol, node: &Node) -> Checked {
        let base = self.pop_base()?;
        let selection = match self.selections.get((base.ty(), name)) {
            Some(selection) => selection,
            None => self.find_selection(base.ty(), name, node.span)?,
        };
        match (selection, base) {
            (Selection::Element { index, ty }, _) => self.select(base, index, ty, node),
            (Selection::Swizzle(swizzle), Base::Value(vector)) => {
                let Typed { value, ty, .. } = self.swizzle_value(vector, swizzle, node.span)?;
                self.deliver(Operand::Value(value, ty), node)
            }
            (Selection::Swizzle(swizzle), Base::Reference(vector)) => {
                self.deliver(Operand::Swizzle(vector, swizzle), node)
            }
            (Selection::Swizzle(outer), Base::Swizzle(vector, inner)) => {
                self.deliver(Operand::Swizzle(vector, compose(inner, outer)), node)
            }
        }
    }

    #[inline(never)]
    fn find_selection(&mut self, ty: TypeId, name: Symbol, span: Span) -> Checked<Selection> {
        let index = if ty.is_vector() {
            let fits = |swizzle: &Swizzle| swizzle.components().iter().all(|&it| it < ty.rows());
            match parse_swizzle(self.text(name).as_bytes()).filter(fits) {
                Some(swizzle) if swizzle.components().len() > 1 => {
                    self.selections.set((ty, name), Selection::Swizzle(swizzle));
                    return Ok(Selection::Swizzle(swizzle));
                }
                swizzle => swizzle.map(|single| single.components()[0].into()),
            }
        } else {
            // The small structures that builtins return are not in the table.
            let search =
                || self.module.types.as_struct(ty)?.members.iter().position(|it| it.name == name);
            self.member_indices.get(&(ty, name)).copied().or_else(|| Some(search()? as u32))
        };
        let Some((index, element)) =
            index.and_then(|it| Some((it, self.module.types.element(ty, it)?)))
        else {
            return Err(self.no_such_member(ty, name, span));
        };
        let selection = Selection::Element { index: self.number(index), ty: element };
        self.selections.set((ty, name), selection);
        Ok(selection)
    }

    pub(super) fn swizzle_value(
        &mut self,
        vector: Typed,
        swizzle: Swizzle,
        span: Span,
    ) -> Checked<Typed> {
        let ty = swizzled(vector.ty, swizzle);
        Ok(Typed { value: self.apply(Op::Swizzle(swizzle), ty, &[vector.value], span)?, ty, span })
    }

    /// The `element` of `base` at `index`.
    #[inline(always)]
    fn select(&mut self, base: Base, index: Value, element: TypeId, node: &Node) -> Checked {
        let span = node.span;
        let (reference, index) = match base {
            Base::Value(base) => {
                let value = self.apply(Op::Extract, element, &[base.value, index], span)?;
                return self.deliver(Operand::Value(value, element), node);
            }
            Base::Reference(reference) => (reference, index),
            Base::Swizzle(vector, swizzle) => (vector, self.swizzled_index(swizzle, index, span)?),
        };
        if reference.pending_indices == 0 {
            self.stacks.chains.push(reference.base);
        }
        self.stacks.chains.push(index);
        let part = Reference {
            base: reference.base,
            pointer_type: reference.pointer_type.with_pointee(element),
            pending_indices: reference.pending_indices + 1,
            is_vector_component: reference.pointer_type.pointee().is_vector(),
        };
        self.deliver(Operand::Reference(part), node)
    }

    /// Which component of the whole vector is at `index` in a swizzle of it.
    #[cold]
    fn swizzled_index(&mut self, swizzle: Swizzle, index: Value, span: Span) -> Checked<Value> {
        let constants = &mut self.module.constants;
        let components: Vec<_> =
            swizzle.components().iter().map(|&it| constants.scalar(u32::from(it))).collect();
        let table = constants.composite(swizzled(TypeId::U32, swizzle), &components);
        self.apply(Op::Extract, TypeId::U32, &[table.into(), index], span)
    }

    #[cold]
    fn no_such_member(&mut self, ty: TypeId, name: Symbol, span: Span) -> Reported {
        let name = self.text(name);
        let span = Span::new(span.end - name.len() as u32, span.end);
        let error = match self.module.types.as_struct(ty) {
            _ if ty.is_vector() => errors::bad_swizzle(span, self.show(ty), name),
            Some(definition) => {
                let members = definition.members.iter().map(|member| self.text(member.name));
                errors::no_such_member(span, self.show(ty), name, &members.collect::<Vec<_>>())
            }
            None => errors::no_such_member(span, self.show(ty), name, &[]),
        };
        self.report(error)
    }
}
