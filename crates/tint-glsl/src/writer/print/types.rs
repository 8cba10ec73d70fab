//! Types, and the declarations of the structs that are used.

use tint_ir::{ArraySize, Scalar, StructId, Type, TypeId};

use super::Printer;
use super::names::Name;

impl Printer<'_, '_> {
    /// Writes `ty` as a constructor or a function's result has it: `float[4]`.
    #[inline]
    pub(super) fn ty(&mut self, ty: TypeId) {
        self.element_type(ty);
        self.array_sizes(ty);
    }

    /// Writes the declaration of a variable without its value: `float name[4]`.
    #[inline]
    pub(super) fn declarator(&mut self, ty: TypeId, name: Name) {
        self.element_type(ty);
        self.out.push(' ');
        self.name(name);
        self.array_sizes(ty);
    }

    /// Writes what is left of `ty` when all arrays are taken away.
    pub(super) fn element_type(&mut self, ty: TypeId) {
        if let Some(scalar) = ty.scalar() {
            return self.numeric_type(scalar, ty);
        }
        match self.module.types.get(ty) {
            Type::Void => self.out.push_str("void"),
            Type::Atomic(scalar) => self.numeric_type(scalar, TypeId::of(scalar)),
            Type::Array { element, .. } => self.element_type(element),
            Type::Struct(id) => {
                let name = self.struct_name(id);
                self.name(name);
            }
            other => unreachable!("{other:?} is lowered before printing"),
        }
    }

    #[inline]
    pub(super) fn array_sizes(&mut self, mut ty: TypeId) {
        while !ty.is_numeric()
            && let Type::Array { element, size, .. } = self.module.types.get(ty)
        {
            self.out.push('[');
            if let ArraySize::Fixed(count) = size {
                self.integer(count);
            }
            self.out.push(']');
            ty = element;
        }
    }

    #[inline]
    fn numeric_type(&mut self, scalar: Scalar, ty: TypeId) {
        let (name, prefix) = match scalar {
            Scalar::Bool => ("bool", "b"),
            Scalar::I32 | Scalar::AbstractInt => ("int", "i"),
            Scalar::U32 => ("uint", "u"),
            Scalar::F32 | Scalar::AbstractFloat => ("float", ""),
            Scalar::F16 => {
                self.note_f16();
                ("float16_t", "f16")
            }
        };
        if ty.is_scalar() {
            return self.out.push_str(name);
        }
        let digit = |count: u8| char::from(b'0' + (count & 7));
        self.out.push_str(prefix);
        self.out.push_str(if ty.is_matrix() { "mat" } else { "vec" });
        if ty.is_matrix() && ty.columns() != ty.rows() {
            self.out.push(digit(ty.columns()));
            self.out.push('x');
        }
        self.out.push(digit(ty.rows()));
    }

    /// The name of a struct, which is declared on first use.
    fn struct_name(&mut self, id: StructId) -> Name {
        if let Some(&name) = self.structs.get(&id) {
            return name;
        }
        let definition = &self.module.types[id];
        let name = self.names.global(definition.name);
        self.structs.insert(id, name);
        self.in_preamble(|p| {
            p.out.push_str("struct ");
            p.name(name);
            p.open();
            for member in definition.members.iter() {
                p.indent();
                let name = p.names.member(member.name);
                p.declarator(member.ty, name);
                p.out.push_str(";\n");
            }
            p.close();
            p.out.push_str(";\n\n");
        });
        name
    }
}
