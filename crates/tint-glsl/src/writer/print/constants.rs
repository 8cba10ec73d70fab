//! Literals and constant composites.

use std::fmt::Write;

use tint_ir::{ConstId, Constant, Number, TypeId};

use super::Printer;
use super::expression::Precedence;
use super::names::Name;

/// A larger array or struct is declared once, so that output stays linear however often it is used.
const MAX_INLINE_BYTES: u32 = 64;

impl Printer<'_, '_> {
    pub(super) fn constant(&mut self, id: ConstId, context: Precedence) {
        let ty = self.module.constants.ty(id);
        match self.module.constants.get(id) {
            Constant::Scalar(number) => self.number(number, context),
            _ if ty.is_numeric() || self.module.types.layout(ty).size <= MAX_INLINE_BYTES => {
                self.composite(id, ty);
            }
            _ => {
                let name = self.constant_name(id, ty);
                self.name(name);
            }
        }
    }

    fn constant_name(&mut self, id: ConstId, ty: TypeId) -> Name {
        if let Some(&name) = self.constants.get(&id) {
            return name;
        }
        let name =
            self.names.generated(if self.module.constants.is_zero(id) { "ZERO" } else { "TABLE" });
        self.constants.insert(id, name);
        self.in_preamble(|p| {
            p.out.push_str("const ");
            p.declarator(ty, name);
            p.out.push_str(" = ");
            p.composite(id, ty);
            p.out.push_str(";\n\n");
        });
        name
    }

    fn composite(&mut self, id: ConstId, ty: TypeId) {
        let constants = &self.module.constants;
        self.ty(ty);
        self.out.push('(');
        match constants.get(id) {
            Constant::Splat(element) if ty.is_vector() => self.constant(element, Precedence::Any),
            // One scalar fills only the diagonal of a matrix, which is all the same for zero.
            Constant::Splat(column) if ty.is_matrix() && constants.is_zero(id) => {
                self.constant(constants.element(column, 0), Precedence::Any);
            }
            _ => {
                let count = self.module.types.element_count(ty).unwrap_or_default();
                self.separated(0..count, |p, index| {
                    p.constant(constants.element(id, index), Precedence::Any);
                });
            }
        }
        self.out.push(')');
    }

    fn number(&mut self, number: Number, context: Precedence) {
        match number {
            Number::Bool(value) => self.out.push_str(if value { "true" } else { "false" }),
            // Its magnitude is no `int`.
            Number::I32(i32::MIN) => self.grouped(Precedence::Additive, context, |p| {
                p.out.push_str("-2147483647 - 1");
            }),
            Number::I32(value) => self.integer(value),
            Number::U32(value) => {
                self.integer(value);
                self.out.push('u');
            }
            Number::F32(value) => self.float(value),
            // Mesa reads every literal with the suffix `hf` as zero.
            Number::F16(value) => {
                self.ty(TypeId::F16);
                self.parenthesized(|p| p.float(value.to_f32()));
            }
            Number::AbstractInt(_) | Number::AbstractFloat(_) => {
                unreachable!("the IR has no abstract values")
            }
        }
    }

    /// Writes the shortest literal that reads back as `value`.
    fn float(&mut self, value: f32) {
        if value.is_finite() {
            self.out.push_str(ryu::Buffer::new().format_finite(value));
        } else {
            write!(self.out, "uintBitsToFloat({:#x}u)", value.to_bits()).expect("strings grow");
        }
    }

    #[inline]
    pub(super) fn integer(&mut self, value: impl itoa::Integer) {
        self.out.push_str(itoa::Buffer::new().format(value));
    }
}
