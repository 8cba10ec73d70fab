//! Types. Offsets and strides are required in buffers and invalid everywhere else, so an array or
//! struct is declared once for each [`Form`] in which it is used.

use rustc_hash::FxHashMap;
use spirv::{Decoration, Dim, Op, StorageClass};
use tint_ir::{
    Access, AddressSpace, ArraySize, Dimension, MatrixLayout, Member, Scalar, Texture,
    TextureClass, Type, TypeId,
};

use super::words::{Id, Ids, Operands};
use super::{Emitter, as_name};
use crate::formats::image_format;
use crate::writer::{Capability, Version};

const MAX_MEMBERS: usize = 16_383;

/// How a type is decorated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Form {
    /// Not at all, as the type of a value is.
    Plain,
    /// With offsets and strides, as what lies within a buffer is.
    LaidOut,
    /// As the outermost struct of a buffer. Any other type gets a struct around it.
    Block,
    /// As that of a storage buffer before SPIR-V 1.3.
    BufferBlock,
}

impl Form {
    /// The form of what lies within a variable in `space`.
    #[inline]
    pub fn within(space: Option<AddressSpace>) -> Form {
        use AddressSpace::{Immediate, Storage, Uniform};
        match space {
            Some(Uniform | Storage | Immediate) => Form::LaidOut,
            _ => Form::Plain,
        }
    }
}

/// The types that are declared so far.
pub(super) struct TypeIds {
    /// By scalar, columns and rows.
    numeric: [[[Id; 4]; 4]; Scalar::ALL.len()],
    others: FxHashMap<(TypeId, Form), Id>,
    /// By result and parameters.
    functions: FxHashMap<Ids, Id>,
    /// By the scalar of the texel.
    pub texel_pointers: [Id; Scalar::ALL.len()],
}

impl Default for TypeIds {
    fn default() -> Self {
        TypeIds {
            numeric: Default::default(),
            others: FxHashMap::with_capacity_and_hasher(28, Default::default()),
            functions: FxHashMap::default(),
            texel_pointers: [Id::NONE; Scalar::ALL.len()],
        }
    }
}

impl TypeIds {
    #[inline(always)]
    fn numeric(&mut self, ty: TypeId) -> Option<&mut Id> {
        let (column, row) = (usize::from(ty.columns() - 1), usize::from(ty.rows() - 1));
        Some(&mut self.numeric[ty.scalar()? as usize][column][row])
    }
}

impl Emitter<'_> {
    /// The type of a value or pointer.
    #[inline(always)]
    pub(super) fn ty(&mut self, ty: TypeId) -> Id {
        match self.types.numeric(ty).and_then(|id| id.known()) {
            Some(id) => id,
            None => self.ty_in(ty, Form::within(ty.space())),
        }
    }

    /// `ty` in the given form. For a pointer, that is the form of what it points to.
    pub(super) fn ty_in(&mut self, ty: TypeId, form: Form) -> Id {
        if matches!(form, Form::Plain | Form::LaidOut) && ty.is_numeric() {
            return self.numeric_type(ty);
        }
        if let Some(&id) = self.types.others.get(&(ty, form)) {
            return id;
        }
        let id = match self.canonical(ty) {
            same if same == ty => self.declare_type(ty, form),
            other => self.ty_in(other, form),
        };
        self.types.others.insert((ty, form), id);
        id
    }

    /// The form of the outermost struct of a buffer in `space`.
    pub(super) fn block_form(&self, space: AddressSpace) -> Form {
        match self.storage_class(space) {
            StorageClass::Uniform if space == AddressSpace::Storage => Form::BufferBlock,
            _ => Form::Block,
        }
    }

    pub(super) fn storage_class(&self, space: AddressSpace) -> StorageClass {
        match space {
            AddressSpace::Function => StorageClass::Function,
            AddressSpace::Private => StorageClass::Private,
            AddressSpace::Workgroup => StorageClass::Workgroup,
            AddressSpace::Storage if self.target.version >= Version::V1_3 => {
                StorageClass::StorageBuffer
            }
            AddressSpace::Storage | AddressSpace::Uniform => StorageClass::Uniform,
            AddressSpace::Immediate => StorageClass::PushConstant,
            AddressSpace::Handle => StorageClass::UniformConstant,
            AddressSpace::Input => StorageClass::Input,
            AddressSpace::Output => StorageClass::Output,
        }
    }

    /// The type of a function, given that of its result and then those of its parameters.
    pub(super) fn function_type(&mut self, signature: Ids) -> Id {
        if let Some(&id) = self.types.functions.get(&signature) {
            return id;
        }
        let id = self.new_type(Op::TypeFunction, &signature[..]);
        self.types.functions.insert(signature, id);
        id
    }

    pub(super) fn new_type(&mut self, op: Op, operands: impl Operands) -> Id {
        let id = self.new_id();
        self.declarations.put(op, (id, operands));
        id
    }

    /// The one that stands for all the IR's types which are the same type in SPIR-V.
    fn canonical(&mut self, ty: TypeId) -> TypeId {
        let canonical = match self.module.types.get(ty) {
            Type::Pointer { space, pointee, .. } => {
                let pointee = self.canonical(pointee);
                Type::Pointer { space, pointee, access: Access::ReadWrite }
            }
            Type::Atomic(scalar) => Type::Scalar(scalar),
            Type::Sampler { .. } => Type::Sampler { comparison: false },
            // A texel buffer takes no sampler, and SPIR-V 1.6 refuses to give it one.
            Type::CombinedSampler(texture) if texture.dimension == Dimension::Buffer => {
                Type::Texture(canonical_texture(texture))
            }
            Type::Texture(texture) => Type::Texture(canonical_texture(texture)),
            Type::CombinedSampler(texture) => Type::CombinedSampler(canonical_texture(texture)),
            _ => return ty,
        };
        self.module.types.intern(canonical)
    }

    fn numeric_type(&mut self, ty: TypeId) -> Id {
        if let Some(id) = self.types.numeric(ty).and_then(|id| id.known()) {
            return id;
        }
        let id = match self.module.types.get(ty) {
            Type::Scalar(scalar) => self.scalar_type(scalar),
            Type::Vector { scalar, size } => {
                let component = self.ty(TypeId::of(scalar));
                self.new_type(Op::TypeVector, (component, u32::from(size)))
            }
            Type::Matrix { scalar, columns, rows } => {
                let column = self.ty(TypeId::vector(scalar, rows));
                self.new_type(Op::TypeMatrix, (column, u32::from(columns)))
            }
            _ => unreachable!("the type is numeric"),
        };
        *self.types.numeric(ty).expect("the type is numeric") = id;
        id
    }

    fn scalar_type(&mut self, scalar: Scalar) -> Id {
        match scalar {
            Scalar::Bool | Scalar::I32 | Scalar::U32 | Scalar::F32 => {}
            Scalar::F16 | Scalar::I8 | Scalar::U8 | Scalar::I16 | Scalar::U16 => {
                self.require_narrow_type(TypeId::of(scalar));
            }
            Scalar::F64 => self.require(Capability::Float64),
            Scalar::I64 | Scalar::U64 => self.require(Capability::Int64),
            Scalar::AbstractInt | Scalar::AbstractFloat => {
                unreachable!("no abstract type is left in the IR")
            }
        }
        match scalar {
            Scalar::Bool => self.new_type(Op::TypeBool, ()),
            _ if scalar.is_float() => self.new_type(Op::TypeFloat, scalar.bits()),
            _ => self.new_type(Op::TypeInt, (scalar.bits(), u32::from(scalar.is_signed_integer()))),
        }
    }

    fn declare_type(&mut self, ty: TypeId, form: Form) -> Id {
        match (self.module.types.get(ty), form) {
            (Type::Pointer { space, pointee, .. }, _) => {
                let pointee = self.ty_in(pointee, form);
                self.new_type(Op::TypePointer, (self.storage_class(space), pointee))
            }
            (Type::Struct(id), _) => {
                let definition = self.module.types[id].clone();
                let outer_span = std::mem::replace(&mut self.span, definition.span);
                let id = self.struct_type(&definition.members, form);
                self.span = outer_span;
                self.name(id, definition.name);
                id
            }
            (_, Form::Block | Form::BufferBlock) => {
                let contents = self.ty_in(ty, Form::LaidOut);
                let id = self.new_type(Op::TypeStruct, contents);
                self.mark_block(id, form);
                self.lay_out_member((id, 0), ty, 0, None);
                id
            }
            (Type::Array { element, size, stride }, _) => {
                let element = self.ty_in(element, form);
                let id = self.array_type(element, size);
                if form == Form::LaidOut {
                    self.decorate(id, Decoration::ArrayStride, stride);
                }
                id
            }
            (Type::Void, _) => self.new_type(Op::TypeVoid, ()),
            (Type::Sampler { .. }, _) => self.new_type(Op::TypeSampler, ()),
            (Type::Texture(texture), _) => self.image_type(texture),
            (Type::CombinedSampler(texture), _) => {
                let image = self.module.types.intern(Type::Texture(texture));
                let image = self.ty(image);
                self.new_type(Op::TypeSampledImage, image)
            }
            (Type::Scalar(_) | Type::Vector { .. } | Type::Matrix { .. } | Type::Atomic(_), _) => {
                unreachable!("numbers have a table of their own")
            }
            (Type::Buffer(_), _) => unreachable!("untyped buffers have become words"),
        }
    }

    pub(super) fn array_type(&mut self, element: Id, size: ArraySize) -> Id {
        let length = match size {
            ArraySize::Fixed(count) => self.literal(count),
            ArraySize::Override(id) => self.array_length_of(id),
            ArraySize::Runtime => return self.new_type(Op::TypeRuntimeArray, element),
        };
        self.new_type(Op::TypeArray, [element, length])
    }

    fn struct_type(&mut self, members: &[Member], form: Form) -> Id {
        self.check_limit("members in a struct", members.len(), MAX_MEMBERS);
        let member_form = if form == Form::Plain { Form::Plain } else { Form::LaidOut };
        let types: Ids = members.iter().map(|member| self.ty_in(member.ty, member_form)).collect();
        let id = self.new_type(Op::TypeStruct, &types[..]);
        self.mark_block(id, form);
        for (index, member) in (0..).zip(members) {
            if self.target.keeps_names {
                let name = as_name(&self.module.symbols[member.name]);
                self.names.put(Op::MemberName, (id, index, name));
            }
            if form != Form::Plain {
                self.lay_out_member((id, index), member.ty, member.offset, member.matrix);
            }
        }
        id
    }

    fn mark_block(&mut self, id: Id, form: Form) {
        match form {
            Form::Plain | Form::LaidOut => {}
            Form::Block => self.decorate(id, Decoration::Block, ()),
            Form::BufferBlock => self.decorate(id, Decoration::BufferBlock, ()),
        }
    }

    /// `place` is a struct and the index of a member.
    fn lay_out_member(
        &mut self,
        place: (Id, u32),
        ty: TypeId,
        offset: u32,
        matrix: Option<MatrixLayout>,
    ) {
        self.decorations.put(Op::MemberDecorate, (place, Decoration::Offset, offset));
        let element = self.innermost_element(ty);
        if element.is_matrix() {
            let layout = self.module.types.matrix_layout(element, matrix);
            let order = if layout.row_major { Decoration::RowMajor } else { Decoration::ColMajor };
            self.decorations.put(Op::MemberDecorate, (place, order));
            let stride = (Decoration::MatrixStride, layout.stride);
            self.decorations.put(Op::MemberDecorate, (place, stride));
        }
    }

    /// What is within all the arrays that `ty` is.
    pub(super) fn innermost_element(&self, ty: TypeId) -> TypeId {
        self.module.types.innermost(ty)
    }

    fn image_type(&mut self, texture: Texture) -> Id {
        const SAMPLED: u32 = 1;
        const STORAGE: u32 = 2;
        let (usage, format) = match texture.class {
            TextureClass::Sampled { .. } | TextureClass::Depth { .. } => {
                (SAMPLED, spirv::ImageFormat::Unknown)
            }
            TextureClass::Storage { format, .. } => (STORAGE, image_format(format)),
            TextureClass::Attachment { .. } => (STORAGE, spirv::ImageFormat::Unknown),
            TextureClass::External => unreachable!("external textures have become planes"),
        };
        let (dimension, capabilities) = match texture.dimension {
            Dimension::D1 => (Dim::Dim1D, Some([Capability::Sampled1D, Capability::Image1D])),
            Dimension::D2 if texture.is_attachment() => {
                (Dim::DimSubpassData, Some([Capability::InputAttachment; 2]))
            }
            Dimension::D2 => (Dim::Dim2D, None),
            Dimension::D3 => (Dim::Dim3D, None),
            Dimension::Cube => {
                let for_arrays = [Capability::SampledCubeArray, Capability::ImageCubeArray];
                (Dim::DimCube, texture.arrayed.then_some(for_arrays))
            }
            Dimension::Buffer => {
                (Dim::DimBuffer, Some([Capability::SampledBuffer, Capability::ImageBuffer]))
            }
        };
        if let Some([to_sample, to_store]) = capabilities {
            self.require(if usage == STORAGE { to_store } else { to_sample });
        }
        if matches!(texture.class, TextureClass::Storage { multisampled: true, .. }) {
            self.require(Capability::StorageImageMultisample);
            if texture.arrayed {
                self.require(Capability::ImageMSArray);
            }
        }
        if texture.scalar().bits() == u64::BITS {
            self.require(Capability::Int64ImageEXT);
        } else if is_extended(format) {
            self.require(Capability::StorageImageExtendedFormats);
        }
        let is_depth = matches!(texture.class, TextureClass::Depth { .. });
        let switches = [is_depth, texture.arrayed, texture.is_multisampled()].map(u32::from);
        let component = self.ty(TypeId::of(texture.scalar()));
        self.new_type(Op::TypeImage, (component, dimension, &switches[..], usage, format))
    }
}

/// SPIR-V puts a storage texture's access on its variable. It has no BGRA format, so that is left
/// to the image view.
fn canonical_texture(texture: Texture) -> Texture {
    use tint_ir::TexelFormat::{AnyFloat, Bgra8Unorm};
    let TextureClass::Storage { format, multisampled, .. } = texture.class else { return texture };
    let format = if format == Bgra8Unorm { AnyFloat } else { format };
    Texture {
        class: TextureClass::Storage { format, access: Access::ReadWrite, multisampled },
        ..texture
    }
}

fn is_extended(format: spirv::ImageFormat) -> bool {
    use spirv::ImageFormat::*;
    let is_float = matches!(format, Rgba32f | Rgba16f | R32f | Rgba8 | Rgba8Snorm);
    let is_signed = matches!(format, Rgba32i | Rgba16i | Rgba8i | R32i);
    let is_unsigned = matches!(format, Rgba32ui | Rgba16ui | Rgba8ui | R32ui);
    !(is_float || is_signed || is_unsigned || format == Unknown)
}
