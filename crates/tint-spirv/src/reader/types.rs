//! Type declarations.

use rustc_hash::{FxBuildHasher, FxHashSet};
use spirv::{Capability, Decoration, Dim, ImageFormat, Op, StorageClass};
use tint_ir::{
    Access, ArraySize, Dimension, Layout, MatrixLayout, Member, Number, Scalar, Struct, Symbol,
    TexelFormat, Texture, TextureClass, Type, TypeFlags, TypeId, ValueKind,
};

use super::Reader;
use super::decorations::Decorations;
use super::extent::within_limit;
use super::table::Def;
use crate::binary::{Id, Operands};
use crate::error::{Error, Result, bail, unsupported};

/// How deeply types may nest. Passes recurse on them.
const MAX_TYPE_DEPTH: u16 = 255;

/// The bytes in a word.
const WORD: u32 = 4;

impl<'a> Reader<'a> {
    /// The type `id`, which is no pointer.
    #[inline]
    pub(super) fn ty(&self, id: Id) -> Result<TypeId> {
        match self.table.get(id).def {
            Def::Type(ty) => Ok(ty),
            _ => Err(self.not_a_type(id)),
        }
    }

    #[cold]
    fn not_a_type(&self, id: Id) -> Error {
        match self.table.get(id).def {
            Def::PointerType { .. } => {
                Error::needs("a pointer as a value", &[Capability::VariablePointers])
            }
            _ => self.misuse(id, "a type"),
        }
    }

    /// The type `id`, whose values can be made, stored and chosen between.
    #[inline]
    pub(super) fn data_type(&self, id: Id) -> Result<TypeId> {
        let ty = self.ty(id)?;
        if !self.is_data(ty) {
            unsupported!("a value of type `{}` in this place", self.show(ty));
        }
        Ok(ty)
    }

    #[inline]
    pub(super) fn is_data(&self, ty: TypeId) -> bool {
        ty.is_numeric() || self.module.types.flags(ty).is_data()
    }

    /// The id of what the pointer type `id` points to.
    pub(super) fn pointee(&self, id: Id) -> Result<Id> {
        match self.table.get(id).def {
            Def::PointerType { pointee } => Ok(pointee),
            _ => Err(self.misuse(id, "a pointer type")),
        }
    }

    /// The operands of a type after its id: a struct's member types, or an array's element type.
    pub(super) fn part_types(&self, id: Id) -> Result<Operands<'a>> {
        let mut operands = self.definition(id)?.operands;
        operands.id().map(|_| operands)
    }

    pub(super) fn show(&self, ty: TypeId) -> impl std::fmt::Display {
        self.module.types.display(ty, &self.module.symbols)
    }

    pub(super) fn declare_type(
        &mut self,
        op: Op,
        id: Id,
        mut operands: Operands<'_>,
    ) -> Result<Def> {
        let ty = match op {
            Op::TypeVoid => TypeId::VOID,
            Op::TypeBool => TypeId::BOOL,
            Op::TypeInt => {
                let [width, signedness] = operands.take_words()?;
                integer(width, signedness != 0)?
            }
            Op::TypeFloat => float(operands.word()?, operands.next())?,
            Op::TypeVector | Op::TypeMatrix => {
                repeated(op, self.ty(operands.id()?)?, operands.word()?)?
            }
            Op::TypeArray | Op::TypeRuntimeArray => self.array(op, id, operands)?,
            Op::TypeStruct => self.structure(id, operands)?,
            Op::TypeImage => {
                let texture = texture(self.ty(operands.id()?)?, operands)?;
                self.module.types.intern(Type::Texture(texture))
            }
            Op::TypeSampler => self.module.types.intern(Type::Sampler { comparison: false }),
            Op::TypeSampledImage => {
                let image = operands.id()?;
                let Type::Texture(texture) = self.module.types.get(self.ty(image)?) else {
                    bail!(image => "is not an image type");
                };
                if texture.is_attachment() {
                    bail!(image => "is an input attachment, which takes no sampler");
                }
                self.module.types.intern(Type::CombinedSampler(texture))
            }
            Op::TypePointer => {
                let class = operands.enumerant("storage class", StorageClass::from_u32)?;
                if class == StorageClass::PhysicalStorageBuffer {
                    return Err(Error::enumerant("storage class", class));
                }
                return Ok(Def::PointerType { pointee: operands.id()? });
            }
            Op::TypeFunction => return Ok(Def::Other),
            _ => return Err(Error::instruction(op)),
        };
        if self.module.types.depth(ty) > MAX_TYPE_DEPTH {
            bail!("types are nested more than {MAX_TYPE_DEPTH} deep");
        }
        within_limit(self.module.types.layout(ty).size.into())?;
        self.module.extra_scalars |= self.module.types.flags(ty) & TypeFlags::BEYOND_WEBGPU;
        let unit = match self.module.types.get(ty) {
            Type::Array { element, .. } => Some(self.least_alignment(element)),
            Type::Struct(id) => {
                self.module.types[id].members.iter().map(|it| self.least_alignment(it.ty)).max()
            }
            _ => None,
        };
        self.narrow_composites.extend(unit.filter(|&unit| unit < WORD).map(|unit| (ty, unit)));
        Ok(Def::Type(ty))
    }

    fn element_type(&self, id: Id) -> Result<TypeId> {
        match self.ty(id)? {
            TypeId::VOID => bail!("an element or member cannot be void"),
            ty => Ok(ty),
        }
    }

    fn array(&mut self, op: Op, id: Id, mut operands: Operands<'_>) -> Result<TypeId> {
        let element = self.element_type(operands.id()?)?;
        if self.module.types.flags(element).contains(TypeFlags::RUNTIME_SIZED)
            && self.module.types.as_struct(element).is_none()
        {
            bail!("the elements of an array must have a size");
        }
        let size = match op {
            Op::TypeArray => self.array_size(operands.id()?)?,
            _ => ArraySize::Runtime,
        };
        Ok(match self.table.decorations(id).number(Decoration::ArrayStride) {
            Some(stride) => {
                self.check_stride(element, stride)?;
                self.module.types.intern(Type::Array { element, size, stride })
            }
            None => self.module.types.array(element, size),
        })
    }

    fn array_size(&mut self, length: Id) -> Result<ArraySize> {
        let declared = self.value(length)?;
        if let Some(count) = self.module.number(declared).and_then(Number::as_any_integer) {
            within_limit(count.max(0) as u64)?;
        }
        let value = self.scalar_integer(length)?;
        match (value.kind(), self.module.integer(value)) {
            (ValueKind::Override(id), _) => Ok(ArraySize::Override(id)),
            (_, Some(count @ 1..)) => Ok(ArraySize::Fixed(count as u32)),
            _ => bail!(length => "is not a positive constant"),
        }
    }

    fn structure(&mut self, id: Id, member_types: Operands<'_>) -> Result<TypeId> {
        let mut members = Vec::with_capacity(member_types.len());
        let mut names = FxHashSet::with_capacity_and_hasher(member_types.len(), FxBuildHasher);
        let mut whole = Layout { size: 0, align: 1 };
        for (index, ty) in (0..).zip(member_types.ids()) {
            let (ty, entry) = (self.element_type(ty)?, self.table.member(id, index));
            let matrix = self.matrix_layout(ty, &entry.decorations);
            let Layout { size, align } = self.member_layout(ty, matrix);
            let natural = Layout { size: whole.size, align }.stride();
            let given = entry.decorations.number(Decoration::Offset);
            let offset = given
                .map_or(Ok(natural), |offset| self.check_offset(ty, offset).map(|()| offset))?;
            matrix.map_or(Ok(()), |matrix| self.check_stride(ty, matrix.stride))?;
            whole.size = whole.size.max(offset.saturating_add(size));
            whole.align = whole.align.max(align);
            let name = self.member_name(entry.name, index, &mut names);
            members.push(Member { name, ty, offset, matrix });
        }
        if members.is_empty() {
            // Neither the IR nor GLSL has empty structs.
            let name = self.module.symbols.intern("unused");
            members.push(Member { name, ty: TypeId::I32, offset: 0, matrix: None });
            whole = self.module.types.layout(TypeId::I32);
        }
        let (name, layout) = (self.name_or(id, "S"), Layout { size: whole.stride(), ..whole });
        let definition = Struct { name, members: members.into(), layout, span: self.span };
        Ok(self.module.types.add_struct(&definition))
    }

    /// Even the loosest layout, `scalar`, aligns each scalar to its own size.
    fn check_offset(&self, ty: TypeId, bytes: u32) -> Result<()> {
        let scalar_size = self.least_alignment(ty);
        // No buffer holds booleans, so it does not matter that naga lays them out as bytes.
        if !bytes.is_multiple_of(scalar_size)
            && !self.module.types.flags(ty).contains(TypeFlags::BOOL)
        {
            bail!(
                "a `{}` must lie at a multiple of {scalar_size} bytes, not {bytes}",
                self.show(ty)
            );
        }
        Ok(())
    }

    fn check_stride(&self, ty: TypeId, stride: u32) -> Result<()> {
        if stride == 0 {
            bail!("a stride cannot be zero");
        }
        self.check_offset(ty, stride)
    }

    /// The size of the largest scalar within `ty`. Wide ones can be read as words.
    fn least_alignment(&self, ty: TypeId) -> u32 {
        let known = || self.narrow_composites.get(&ty).copied();
        ty.scalar().map(Scalar::size).or_else(known).map_or(WORD, |size| size.min(WORD))
    }

    /// Names are only hints in SPIR-V, so members may share one or have none.
    fn member_name(
        &mut self,
        given: Option<Symbol>,
        index: u32,
        taken: &mut FxHashSet<Symbol>,
    ) -> Symbol {
        let symbols = &mut self.module.symbols;
        let mut name = given.unwrap_or_else(|| symbols.intern(&format!("m{index}")));
        while !taken.insert(name) {
            name = symbols.intern(&format!("{}_{index}", &symbols[name]));
        }
        name
    }

    /// The layout of a member's matrices, unless it is WGSL's.
    fn matrix_layout(&self, mut ty: TypeId, decorations: &Decorations) -> Option<MatrixLayout> {
        let stride = decorations.number(Decoration::MatrixStride)?;
        while let Type::Array { element, .. } = self.module.types.get(ty) {
            ty = element;
        }
        let row_major = decorations.has(Decoration::RowMajor);
        let is_usual = !row_major && stride == self.module.types.layout(ty).align;
        (ty.is_matrix() && !is_usual).then_some(MatrixLayout { stride, row_major })
    }

    fn member_layout(&self, ty: TypeId, matrix: Option<MatrixLayout>) -> Layout {
        let layout = self.module.types.layout(ty);
        let Some(matrix) = matrix.filter(|_| ty.is_matrix()) else { return layout };
        let vectors = if matrix.row_major { ty.rows() } else { ty.columns() };
        Layout { size: matrix.stride.saturating_mul(vectors.into()), ..layout }
    }
}

fn integer(width: u32, signed: bool) -> Result<TypeId> {
    match Scalar::integer(width, signed) {
        Some(scalar) => Ok(TypeId::of(scalar)),
        None => bail!("an integer cannot have {width} bits"),
    }
}

fn float(width: u32, encoding: Option<u32>) -> Result<TypeId> {
    match (width, encoding) {
        (_, Some(encoding)) => match spirv::FPEncoding::from_u32(encoding) {
            Some(encoding) => Err(Error::enumerant("float encoding", encoding)),
            None => unsupported!("float encoding {encoding}"),
        },
        (16, _) => Ok(TypeId::F16),
        (32, _) => Ok(TypeId::F32),
        (64, _) => Ok(TypeId::of(Scalar::F64)),
        _ => bail!("a float cannot have {width} bits"),
    }
}

/// A vector of `count` scalars or a matrix of `count` vectors.
fn repeated(op: Op, part: TypeId, count: u32) -> Result<TypeId> {
    match (op, part.scalar(), count) {
        (Op::TypeVector, Some(scalar), 2..=4) if part.is_scalar() => {
            Ok(TypeId::vector(scalar, count as u8))
        }
        (Op::TypeMatrix, Some(scalar), 2..=4) if part.is_vector() && part.is_float() => {
            Ok(TypeId::matrix(scalar, count as u8, part.rows()))
        }
        (Op::TypeVector, ..) => bail!("a vector needs 2 to 4 scalars"),
        _ => bail!("a matrix needs 2 to 4 vectors of floats"),
    }
}

/// Producers disagree on the depth flag, so it is dropped: each operation says whether it compares.
fn texture(component: TypeId, mut operands: Operands<'_>) -> Result<Texture> {
    const STORAGE: u32 = 2;
    let dim = operands.enumerant("dimension", Dim::from_u32)?;
    let dimension = match dim {
        Dim::Dim1D => Dimension::D1,
        Dim::Dim2D | Dim::DimSubpassData => Dimension::D2,
        Dim::Dim3D => Dimension::D3,
        Dim::DimCube => Dimension::Cube,
        Dim::DimBuffer => Dimension::Buffer,
        other => return Err(Error::enumerant("image dimension", other)),
    };
    let [_depth, arrayed, multisampled, usage] = operands.take_words()?;
    let (arrayed, multisampled) = (arrayed != 0, multisampled != 0);
    let format = operands.enumerant("image format", ImageFormat::from_u32)?;
    let scalar = match component {
        TypeId::F32 | TypeId::F16 => Scalar::F32,
        TypeId::I32 => Scalar::I32,
        TypeId::U32 => Scalar::U32,
        _ if component.is_scalar()
            && component.is_integer()
            && usage == STORAGE
            && dim != Dim::DimSubpassData
            && matches!(format, ImageFormat::R64i | ImageFormat::R64ui) =>
        {
            Scalar::U64
        }
        _ => unsupported!("an image whose texels are not 32-bit numbers or `f16`s"),
    };
    if (arrayed && matches!(dimension, Dimension::D3 | Dimension::Buffer))
        || (multisampled && dimension != Dimension::D2)
    {
        unsupported!("an arrayed or multisampled {dimension} image");
    }
    let class = match (dim, usage) {
        (Dim::DimSubpassData, _) if arrayed => bail!("an input attachment has no layers"),
        (Dim::DimSubpassData, _) => TextureClass::Attachment { scalar, multisampled },
        (_, STORAGE) => TextureClass::Storage {
            format: texel_format(format, scalar)?,
            access: Access::ReadWrite,
            multisampled,
        },
        _ => TextureClass::Sampled { scalar, multisampled },
    };
    Ok(Texture { dimension, arrayed, class })
}

fn texel_format(format: ImageFormat, scalar: Scalar) -> Result<TexelFormat> {
    match (format, scalar) {
        (ImageFormat::Unknown, Scalar::I32) => Ok(TexelFormat::AnySint),
        (ImageFormat::Unknown, Scalar::U32) => Ok(TexelFormat::AnyUint),
        (ImageFormat::Unknown, _) => Ok(TexelFormat::AnyFloat),
        _ => crate::formats::texel_format(format)
            .ok_or_else(|| Error::enumerant("image format", format)),
    }
}
