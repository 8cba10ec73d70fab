//! Types whose size an override gives, and the constants of those types.

use std::rc::Rc;

use tint_diagnostics::Diagnostic;
use tint_ir::{
    ArraySize, ConstId, Constant, Layout, Module, Span, Struct, Type, TypeFlags, TypeId, Value,
};

use super::overrides::{Outcome, Overrides};

#[inline]
pub(crate) fn has_override_sized_types(module: &Module) -> bool {
    module.types.all_flags().contains(TypeFlags::OVERRIDE_SIZED)
}

/// Whether an override gives the length of an array within `ty`, or within what it points to.
#[inline]
pub fn is_override_sized(module: &Module, ty: TypeId) -> bool {
    has_override_sized_types(module)
        && module.types.flags(ty.pointee()).contains(TypeFlags::OVERRIDE_SIZED)
}

impl Overrides<'_> {
    /// `ty`, with every size that an override gives fixed. Errors point at `span`.
    #[inline]
    pub fn ty(&mut self, copy: &mut Module, ty: TypeId, span: Span) -> Outcome<TypeId> {
        if !is_override_sized(self.source, ty) {
            return Ok(ty);
        }
        let fixed = match self.types.get(&ty.pointee()) {
            Some(&fixed) => fixed,
            None => self.resize(copy, ty.pointee(), span)?,
        };
        self.types.insert(ty.pointee(), fixed);
        Ok(ty.with_pointee(fixed))
    }

    fn resize(&mut self, copy: &mut Module, ty: TypeId, span: Span) -> Outcome<TypeId> {
        let (types, unit) = (&self.source.types, self.source.buffer_unit());
        let fixed = match types.get(ty) {
            Type::Array { element: old, size, stride } => {
                let element = self.ty(copy, old, span)?;
                let size = self.size(copy, size, "the array's element count")?;
                let stride = if element == old {
                    stride
                } else {
                    stride.max(copy.types.layout(element).stride())
                };
                copy.types.intern(Type::Array { element, size, stride })
            }
            Type::Buffer(size) => match self.size(copy, size, "the buffer's size")? {
                ArraySize::Fixed(bytes) if bytes % unit != 0 => {
                    return fail(
                        span,
                        format!("the buffer's size, {bytes}, is no multiple of {unit}"),
                    );
                }
                size => copy.types.intern(Type::Buffer(size)),
            },
            Type::Struct(id) => self.resize_struct(copy, &types[id], span)?,
            _ => ty,
        };
        if copy.types.layout(fixed).size == u32::MAX {
            let name = copy.types.display(fixed, &copy.symbols);
            return fail(span, format!("`{name}` takes 4 GiB or more"));
        }
        Ok(fixed)
    }

    /// Members keep their offsets, unless one that has grown pushes them along.
    fn resize_struct(&mut self, copy: &mut Module, old: &Struct, span: Span) -> Outcome<TypeId> {
        let mut members = old.members.to_vec();
        let mut end = None;
        for member in &mut members {
            let grows = is_override_sized(self.source, member.ty);
            member.ty = self.ty(copy, member.ty, span)?;
            let Layout { size, align } = copy.types.layout(member.ty);
            if let Some(end) = end.filter(|&end| end > member.offset) {
                member.offset = Layout { size: end, align }.stride();
            }
            end = (grows || end.is_some()).then(|| member.offset.saturating_add(size));
        }
        let size = Layout { size: end.unwrap_or(0), ..old.layout }.stride().max(old.layout.size);
        let layout = Layout { size, ..old.layout };
        Ok(copy.types.add_struct(&Struct { members: members.into(), layout, ..*old }))
    }

    fn size(&mut self, copy: &mut Module, size: ArraySize, what: &str) -> Outcome<ArraySize> {
        let ArraySize::Override(id) = size else { return Ok(size) };
        match self.get(copy, id.into())?.as_override() {
            Some(open) => Ok(ArraySize::Override(open)),
            None => {
                let count = self.positive(copy, id.into(), what, Span::NONE)?;
                Ok(ArraySize::Fixed(count.expect("it is not open")))
            }
        }
    }

    /// The value of an integer override, or of a constant at `span`, that must be above zero.
    /// There is none while it is open.
    pub fn positive(
        &mut self,
        copy: &mut Module,
        value: Value,
        what: &str,
        span: Span,
    ) -> Outcome<Option<u32>> {
        let size = self.get(copy, value)?;
        match copy.integer(size) {
            None => Ok(None),
            Some(integer @ 1..) => Ok(Some(integer as u32)),
            Some(integer) => {
                let span = value.as_override().map_or(span, |id| self.source.overrides[id].span);
                fail(span, format!("{what} must be at least 1, not {integer}"))
            }
        }
    }

    /// `constant`, with the sizes in its type fixed.
    #[inline]
    pub fn constant(&mut self, copy: &mut Module, constant: ConstId) -> Outcome<ConstId> {
        match is_override_sized(self.source, self.source.constants.ty(constant)) {
            true => self.resize_constant(copy, constant),
            false => Ok(constant),
        }
    }

    fn resize_constant(&mut self, copy: &mut Module, constant: ConstId) -> Outcome<ConstId> {
        let constants = &self.source.constants;
        let ty = self.ty(copy, constants.ty(constant), Span::NONE)?;
        let elements = match constants.get(constant) {
            _ if constants.is_zero(constant) => return Ok(copy.constants.zero(&copy.types, ty)),
            Constant::Scalar(_) => return Ok(constant),
            Constant::Splat(element) => &[element],
            Constant::Composite(elements) => elements,
        };
        let elements = elements.iter().map(|&element| self.constant(copy, element));
        let elements = elements.collect::<Outcome<Vec<_>>>()?;
        let count = copy.types.element_count(ty);
        if elements.len() > 1 && count.is_some_and(|count| count as usize != elements.len()) {
            let name = copy.types.display(ty, &copy.symbols);
            return fail(
                Span::NONE,
                format!("a constant `{name}` has {} elements", elements.len()),
            );
        }
        Ok(copy.constants.composite(ty, &elements))
    }
}

#[cold]
pub(super) fn fail<T>(span: Span, message: String) -> Outcome<T> {
    Err(Rc::new(Diagnostic::error(span, message)))
}
