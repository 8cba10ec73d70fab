//! Literals and constant composites.

use tint_ir::{ConstId, Constant, Number, TypeId};

use crate::{Context, Dialect, Name, Precedence, Printer};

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

    /// Writes the arguments from which a constructor of GLSL or C++ makes a constant.
    pub fn constructor_arguments(&mut self, id: ConstId) {
        let constants = &self.module.constants;
        let ty = constants.ty(id);
        self.parenthesized(|p| match constants.get(id) {
            Constant::Splat(element) if ty.is_vector() => p.constant(element, Context::Alone),
            // One scalar fills only the diagonal of a matrix, which is all the same for zero.
            Constant::Splat(column) if ty.is_matrix() && constants.is_zero(id) => {
                p.constant(constants.element(column, 0), Context::Alone);
            }
            _ => p.elements(id),
        });
    }

    /// Writes a `bool`, an `i32` or a `u32` as C++ does.
    ///
    /// # Panics
    /// If `number` has another type, for which the languages differ.
    #[inline]
    pub fn common_number(&mut self, number: Number, context: Context) {
        match number {
            Number::Bool(value) => self.out.push_str(if value { "true" } else { "false" }),
            // Its magnitude is no `int`.
            Number::I32(i32::MIN) => {
                self.grouped(Precedence::Additive, context, |p| p.out.push_str("-2147483647 - 1"));
            }
            Number::I32(value) => self.integer(value),
            Number::U32(value) => {
                self.integer(value);
                self.out.push('u');
            }
            other => unreachable!("the dialect spells {}", other.scalar()),
        }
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
            D::composite(p, id, Context::Initializer);
            p.out.push(';');
        });
        name
    }
}
