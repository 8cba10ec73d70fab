//! Literals and constant composites.

use tint_ir::{ConstId, Constant, TypeId};

use crate::{Context, Dialect, Name, Printer};

impl<D: Dialect> Printer<'_, D> {
    /// Writes a constant, or the name that it is declared under.
    pub fn constant(&mut self, id: ConstId, context: Context) {
        let ty = self.module.constants.ty(id);
        match self.module.constants.get(id) {
            Constant::Scalar(number) => D::number(self, number, context),
            _ if D::names_constant(self, ty) => {
                let name = self.constant_name(id, ty);
                self.name(name);
            }
            _ => D::composite(self, id, context),
        }
    }

    /// Writes each element of a composite, with commas between.
    pub fn elements(&mut self, id: ConstId) {
        let constants = &self.module.constants;
        let count = self.module.types.element_count(constants.ty(id)).unwrap_or_default();
        self.separated(0..count, |p, index| {
            D::constant(p, constants.element(id, index), Context::Alone);
        });
    }

    /// Writes an integer in decimal, with no suffix.
    #[inline]
    pub fn integer(&mut self, value: impl itoa::Integer) {
        self.out.push_str(itoa::Buffer::new().format(value));
    }

    /// Writes the shortest literal that reads back as the finite `value`, with no suffix.
    #[inline]
    pub fn finite_float(&mut self, value: impl ryu::Float) {
        self.out.push_str(ryu::Buffer::new().format_finite(value));
    }

    fn constant_name(&mut self, id: ConstId, ty: TypeId) -> Name {
        if let Some(&name) = self.constants.get(&id) {
            return name;
        }
        let name =
            self.names.generated(if self.module.constants.is_zero(id) { "ZERO" } else { "TABLE" });
        self.constants.insert(id, name);
        self.in_preamble(|p| {
            D::constant_declarator(p, ty, name);
            p.out.push_str(" = ");
            D::composite(p, id, Context::Alone);
            p.out.push(';');
        });
        name
    }
}
