//! Describes types, under the names that WGSL gives them.

use spirv::NonsemanticShaderDebuginfo100Op as DebugOp;
use tint_diagnostics::Span;
use tint_ir::{ArraySize, Scalar, Struct, Type, TypeId};

use super::flags;
use crate::writer::emit::Emitter;
use crate::writer::emit::words::{Id, Ids};

/// Values of `DebugBaseTypeAttributeEncoding`.
#[derive(Clone, Copy)]
enum Encoding {
    Boolean = 2,
    Float = 3,
    Signed = 4,
    Unsigned = 6,
}

/// Values of `DebugCompositeType`.
#[derive(Clone, Copy)]
enum Tag {
    Class = 0,
    Structure = 1,
}

impl Emitter<'_> {
    /// A pointer is described as what it points to.
    pub(super) fn debug_type(&mut self, ty: TypeId) -> Id {
        if let Some(&id) = self.debug().types.get(&ty) {
            return id;
        }
        let id = match self.module.types.get(ty) {
            Type::Void => self.ty(TypeId::VOID),
            Type::Pointer { pointee, .. } => self.debug_type(pointee),
            Type::Atomic(scalar) => self.debug_type(TypeId::of(scalar)),
            Type::Scalar(scalar) => self.describe_scalar(scalar),
            Type::Vector { scalar, size } => {
                let operands = [self.debug_type(TypeId::of(scalar)), self.literal(u32::from(size))];
                self.record(DebugOp::DebugTypeVector, operands)
            }
            Type::Matrix { scalar, columns, rows } => {
                let column = self.debug_type(TypeId::vector(scalar, rows));
                let operands = [column, self.literal(u32::from(columns)), self.literal(true)];
                self.record(DebugOp::DebugTypeMatrix, operands)
            }
            Type::Array { element, size, .. } => {
                let count = if let ArraySize::Fixed(count) = size { count } else { 0 };
                let operands = [self.debug_type(element), self.literal(count)];
                self.record(DebugOp::DebugTypeArray, operands)
            }
            Type::Struct(id) => self.describe_struct(&self.module.types[id].clone()),
            Type::Buffer(_)
            | Type::Texture(_)
            | Type::CombinedSampler(_)
            | Type::Sampler { .. } => {
                // By convention, an opaque type's name starts with `@`.
                let name = format!("@{}", self.module.types.display(ty, &self.module.symbols));
                let (name, size) = (self.string(&name), self.none());
                self.describe_composite(name, Tag::Class, Span::NONE, size, &[])
            }
        };
        self.debug().types.insert(ty, id);
        id
    }

    /// Takes the type of the result, and then those of the parameters.
    pub(super) fn describe_function_type(&mut self, types: &[TypeId]) -> Id {
        let types: Ids = types.iter().map(|&ty| self.debug_type(ty)).collect();
        let flags = self.literal(flags::PUBLIC);
        self.record(DebugOp::DebugTypeFunction, (flags, &types[..]))
    }

    fn describe_scalar(&mut self, scalar: Scalar) -> Id {
        let encoding = match scalar {
            Scalar::Bool => Encoding::Boolean,
            _ if scalar.is_float() => Encoding::Float,
            _ if scalar.is_unsigned() => Encoding::Unsigned,
            _ => Encoding::Signed,
        };
        let name = self.string(scalar.name());
        let numbers = self.literals([scalar.bits(), encoding as u32, flags::NONE]);
        self.record(DebugOp::DebugTypeBasic, (name, numbers))
    }

    fn describe_struct(&mut self, definition: &Struct) -> Id {
        let bits = |bytes: u32| bytes.saturating_mul(u8::BITS);
        let members = definition.members.iter().map(|member| {
            let identity = [self.name_string(Some(member.name)), self.debug_type(member.ty)];
            let size = self.module.types.layout(member.ty).size;
            let numbers = self.literals([bits(member.offset), bits(size), flags::PUBLIC]);
            let place = self.place(definition.span);
            self.record(DebugOp::DebugTypeMember, (identity, place, numbers))
        });
        let members: Ids = members.collect();
        let name = self.name_string(Some(definition.name));
        let size = self.literal(bits(definition.layout.size));
        self.describe_composite(name, Tag::Structure, definition.span, size, &members)
    }

    fn describe_composite(
        &mut self,
        name: Id,
        tag: Tag,
        span: Span,
        size: Id,
        members: &[Id],
    ) -> Id {
        let [tag, flags] = self.literals([tag as u32, flags::PUBLIC]);
        let (place, unit) = (self.place(span), self.debug().unit);
        let operands = ([name, tag], place, [unit, name, size, flags], members);
        self.record(DebugOp::DebugTypeComposite, operands)
    }
}
