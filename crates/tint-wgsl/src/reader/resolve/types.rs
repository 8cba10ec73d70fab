//! Types that are made from template lists.

use tint_diagnostics::Span;
use tint_ir::{
    Access, AddressSpace, ArraySize, Scalar, Symbol, TexelFormat, Texture, TextureClass, Type,
    TypeFlags, TypeId, ValueKind,
};

use super::address_space::Holder;
use super::expression::{Operand, Placed};
use super::names::Enumerant;
use super::predeclared::Generator;
use super::{Checked, Resolver};
use crate::limits::{MAX_TYPE_BYTES, MAX_TYPE_NESTING};
use crate::reader::ast::Expression;
use crate::reader::errors::{declarations, expressions, limits, types as errors};
use crate::{Extensions, LanguageFeatures};

impl Generator {
    /// The fewest and the most template arguments.
    fn arity(self) -> (usize, usize) {
        match self {
            Generator::Numeric { .. } | Generator::Atomic | Generator::SampledTexture { .. } => {
                (1, 1)
            }
            Generator::Array => (1, 2),
            Generator::Buffer => (0, 1),
            Generator::Pointer => (2, 3),
            Generator::StorageTexture { .. } => (2, 2),
        }
    }
}

impl Resolver<'_> {
    #[inline]
    pub(super) fn type_specifier(&mut self, specifier: Expression) -> Checked<TypeId> {
        let operand = self.operand(specifier)?;
        self.as_type(operand)
    }

    /// The type of a declaration, if it names one.
    #[inline]
    pub(super) fn optional_type(&mut self, specifier: Expression) -> Checked<Option<TypeId>> {
        if specifier.is_empty() { Ok(None) } else { self.type_specifier(specifier).map(Some) }
    }

    /// The type that `generator` makes of the last `count` operands, which it pops.
    pub(super) fn generate(
        &mut self,
        generator: Generator,
        name: Symbol,
        count: usize,
        span: Span,
    ) -> Checked<TypeId> {
        let (least, most) = generator.arity();
        if !(least..=most).contains(&count) {
            return self.fail(errors::template_arity(span, self.text(name), least..=most, count));
        }
        if count == 0 {
            return Ok(self.module.types.intern(Type::Buffer(ArraySize::Runtime)));
        }
        let start = self.stacks.operands.len() - count;
        let first = self.stacks.operands[start];
        let ty = match generator {
            Generator::Numeric { columns, rows } => {
                let scalar = match (columns, self.as_wgpu_scalar(first)) {
                    (_, Some(scalar)) if columns == 1 || scalar.is_float() => scalar,
                    (1, _) => self.as_scalar(first, &Scalar::ALL[..=Scalar::F16 as usize])?,
                    _ => self.as_scalar(first, &[Scalar::F32, Scalar::F16])?,
                };
                TypeId::matrix(scalar, columns, rows)
            }
            _ => {
                let [second, third] =
                    [1, 2].map(|at| self.stacks.operands.get(start + at).copied());
                self.generate_interned(generator, first, second, third, span)?
            }
        };
        self.stacks.operands.truncate(start);
        Ok(ty)
    }

    #[inline(never)]
    fn generate_interned(
        &mut self,
        generator: Generator,
        first: Placed,
        second: Option<Placed>,
        third: Option<Placed>,
        span: Span,
    ) -> Checked<TypeId> {
        let ty = match (generator, second) {
            (Generator::Array, _) => {
                let element = self.as_type(first)?;
                let size =
                    second.map(|count| self.as_size(count, "an array's length")).transpose()?;
                return self.array_type(element, size.unwrap_or(ArraySize::Runtime), span);
            }
            (Generator::Pointer, Some(pointee)) => return self.pointer_type(first, pointee, third),
            (Generator::Buffer, _) => Type::Buffer(self.buffer_size(first)?),
            (Generator::SampledTexture { dimension, arrayed, multisampled }, _) => {
                let scalar = self.as_scalar(first, &[Scalar::F32, Scalar::I32, Scalar::U32])?;
                let class = TextureClass::Sampled { scalar, multisampled };
                Type::Texture(Texture { dimension, arrayed, class })
            }
            (Generator::StorageTexture { dimension, arrayed }, Some(access)) => {
                Type::Texture(Texture {
                    dimension,
                    arrayed,
                    class: self.storage_class(first, access)?,
                })
            }
            _ => return self.atomic_type(first),
        };
        Ok(self.module.types.intern(ty))
    }

    fn atomic_type(&mut self, component: Placed) -> Checked<TypeId> {
        let scalar = match (self.as_type(component)?, self.as_wgpu_scalar(component)) {
            (_, Some(wide @ (Scalar::I64 | Scalar::U64))) => wide,
            (TypeId::F32, _) => {
                let extension = Extensions::WGPU_FLOAT32_ATOMIC;
                self.require_extension(extension, "an atomic `f32`", component.span)?;
                Scalar::F32
            }
            _ => self.as_scalar(component, &[Scalar::I32, Scalar::U32])?,
        };
        let ty = self.module.types.intern(Type::Atomic(scalar));
        self.declare_scalars(ty);
        Ok(ty)
    }

    pub(super) fn array_type(
        &mut self,
        element: TypeId,
        size: ArraySize,
        span: Span,
    ) -> Checked<TypeId> {
        let flags = self.module.types.flags(element);
        if flags.intersects(NOT_PLAIN | TypeFlags::RUNTIME_SIZED | TypeFlags::OVERRIDE_SIZED) {
            return self.fail(errors::bad_element(span, "an array element", self.show(element)));
        }
        let ty = self.module.types.array(element, size);
        self.within_limits(ty, span)
    }

    pub(super) fn within_limits(&mut self, ty: TypeId, span: Span) -> Checked<TypeId> {
        if self.module.types.depth(ty) > MAX_TYPE_NESTING {
            return self.fail(limits::too_deep(span, "type", MAX_TYPE_NESTING.into()));
        }
        if self.module.types.layout(ty).size > MAX_TYPE_BYTES {
            return self.fail(limits::too_many(span, "bytes in a type", MAX_TYPE_BYTES as usize));
        }
        Ok(ty)
    }

    fn pointer_type(
        &mut self,
        space: Placed,
        pointee: Placed,
        access: Option<Placed>,
    ) -> Checked<TypeId> {
        let (space, access) = self.space_and_access(space, access)?;
        let store_type = self.as_type(pointee)?;
        self.check_store_type(store_type, space, access, Holder::Pointer, pointee.span)?;
        Ok(TypeId::pointer(space, store_type, access))
    }

    /// Reads the template arguments that a `var` and a `ptr` share.
    pub(super) fn space_and_access(
        &mut self,
        space: Placed,
        access: Option<Placed>,
    ) -> Checked<(AddressSpace, Access)> {
        let Operand::Enumerant(Enumerant::AddressSpace(space)) = space.operand else {
            return Err(self.wrong_kind(space, "an address space"));
        };
        let Some(written) = access else { return Ok((space, space.default_access())) };
        match (space, self.as_access(written)?) {
            (AddressSpace::Storage, access @ (Access::Read | Access::ReadWrite)) => {
                Ok((space, access))
            }
            (_, access) => self.fail(errors::bad_access(written.span, space, access)),
        }
    }

    fn buffer_size(&mut self, bytes: Placed) -> Checked<ArraySize> {
        let unit = self.module.buffer_unit();
        match self.as_size(bytes, "a buffer's size")? {
            ArraySize::Fixed(size) if size % unit != 0 => {
                self.fail(errors::ragged_buffer(bytes.span, size, unit))
            }
            size => Ok(size),
        }
    }

    fn storage_class(&mut self, format: Placed, access: Placed) -> Checked<TextureClass> {
        let (format, span) = (self.as_format(format)?, access.span);
        let access = self.as_access(access)?;
        if access.can_read() {
            let feature = LanguageFeatures::READONLY_AND_READWRITE_STORAGE_TEXTURES;
            self.require_feature(feature, "a readable storage texture", span)?;
        }
        if access == Access::Atomic {
            self.require_extension(Extensions::WGPU_TEXTURE_ATOMIC, "`atomic` access", span)?;
        }
        self.declare_scalars(TypeId::of(format.scalar()));
        Ok(TextureClass::Storage { format, access, multisampled: false })
    }

    #[inline]
    pub(super) fn as_type(&mut self, placed: Placed) -> Checked<TypeId> {
        match placed.operand {
            Operand::Type(ty) => Ok(ty),
            _ => Err(self.wrong_kind(placed, "a type")),
        }
    }

    #[inline]
    fn as_scalar(&mut self, placed: Placed, allowed: &[Scalar]) -> Checked<Scalar> {
        let ty = self.as_type(placed)?;
        match ty.scalar() {
            Some(scalar) if ty.is_scalar() && allowed.contains(&scalar) => Ok(scalar),
            _ => self.fail(errors::bad_component(placed.span, self.show(ty), allowed)),
        }
    }

    /// A scalar beyond WebGPU, which was admitted where it was named.
    #[inline]
    fn as_wgpu_scalar(&self, placed: Placed) -> Option<Scalar> {
        let Operand::Type(ty) = placed.operand else { return None };
        ty.scalar().filter(|scalar| ty.is_scalar() && scalar.is_beyond_webgpu())
    }

    fn as_access(&mut self, placed: Placed) -> Checked<Access> {
        match placed.operand {
            Operand::Enumerant(Enumerant::Access(access)) => Ok(access),
            _ => Err(self.wrong_kind(placed, "an access mode")),
        }
    }

    fn as_format(&mut self, placed: Placed) -> Checked<TexelFormat> {
        match placed.operand {
            Operand::Enumerant(Enumerant::TexelFormat(format)) => Ok(format),
            _ => Err(self.wrong_kind(placed, "a texel format")),
        }
    }

    /// A positive const- or override-expression. `what` it is goes into messages.
    pub(super) fn as_size(&mut self, placed: Placed, what: &str) -> Checked<ArraySize> {
        let size = self.load(placed)?;
        let size = self.concrete_integer(size, what)?;
        match (size.value.kind(), self.module.integer(size.value)) {
            (ValueKind::Override(id), _) => Ok(ArraySize::Override(id)),
            (_, Some(count @ 1..)) => Ok(ArraySize::Fixed(count as u32)),
            (_, Some(count)) => self.fail(declarations::not_positive(size.span, what, count)),
            (_, None) => self.fail(expressions::not_const(size.span, what)),
        }
    }
}

/// What no array or structure holds.
pub(super) const NOT_PLAIN: TypeFlags =
    TypeFlags::BUFFER.union(TypeFlags::HANDLE).union(TypeFlags::POINTER).union(TypeFlags::VOID);
