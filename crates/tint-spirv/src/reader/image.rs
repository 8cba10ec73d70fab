//! Sampling, reading, writing and measuring images.

use spirv::{ImageOperands, Op as Spirv};
use tint_ir::vulkan::TextureRequest;
use tint_ir::{
    Dimension, Qualifiers, Scalar, Texture, TextureArg as Arg, TextureClass, TextureKind, Type,
    TypeId, Value,
};

use super::Reader;
use super::table::Def;
use crate::binary::{Id, Operands};
use crate::error::{Error, Result, bail, unsupported};

/// An operation on an image, whose operands are still to be checked.
#[derive(Clone, Copy)]
pub(super) struct Request {
    operands: TextureRequest,
    has_sampler: bool,
    /// For a gather, a separate offset for each texel.
    offsets: Option<Id>,
}

impl std::ops::Deref for Request {
    type Target = TextureRequest;

    fn deref(&self) -> &TextureRequest {
        &self.operands
    }
}

impl std::ops::DerefMut for Request {
    fn deref_mut(&mut self) -> &mut TextureRequest {
        &mut self.operands
    }
}

impl Request {
    fn check(&self, kind: TextureKind) -> Result<()> {
        if !self.allows(kind) {
            unsupported!("`{kind}` with these operands on a `{}`", self.texture);
        }
        Ok(())
    }

    /// Whether the texture can take the operation with these operands.
    fn allows(&self, kind: TextureKind) -> bool {
        use TextureKind::*;
        let Texture { dimension, class, .. } = self.texture;
        let has = |arg| self.get(arg).is_some();
        let is_filtered = self.has_sampler && self.has_levels();
        let (can_read, can_write) = match class {
            TextureClass::Storage { access, .. } => (access.can_read(), access.can_write()),
            _ => (dimension != Dimension::Cube, false),
        };
        let level_choices =
            [Arg::Level, Arg::Bias, Arg::Ddx].into_iter().filter(|&arg| has(arg)).count();
        let is_possible = match kind {
            _ if self.texture.is_attachment() => kind == Load,
            Sample => is_filtered && level_choices <= 1,
            QueryLod => is_filtered,
            Gather => {
                is_filtered
                    && level_choices == 0
                    && matches!(dimension, Dimension::D2 | Dimension::Cube)
            }
            Load => can_read,
            NumLevels => self.has_levels(),
            NumSamples => self.texture.is_multisampled(),
            Dimensions | NumLayers => true,
            _ => can_write,
        };
        is_possible
            && (!has(Arg::Level) || self.has_levels())
            && (kind == Sample || !(has(Arg::Bias) || has(Arg::Ddx)))
            && (!has(Arg::Offset)
                || (matches!(kind, Sample | Gather) && dimension != Dimension::Cube))
            && (!has(Arg::DepthRef)
                || (self.texture.scalar() == Scalar::F32 && dimension != Dimension::D3))
            && (!has(Arg::MinLevel) || (kind == Sample && !has(Arg::Level)))
            && has(Arg::SampleIndex) == (kind.addresses_texel() && self.texture.is_multisampled())
    }
}

impl Reader<'_> {
    /// The IR's operations take a combined sampler wherever they take a texture.
    pub(super) fn image_of(&mut self, id: Id, sampled_image: Id) -> Result<()> {
        match self.table.get(sampled_image).def {
            Def::SampledImage { image, .. } => self.copy(id, image),
            _ => self.copy(id, sampled_image),
        }
    }

    fn request_for(&mut self, id: Id) -> Result<Request> {
        let Def::SampledImage { image, sampler } = self.table.get(id).def else {
            let handle = self.value(id)?;
            return self.request_on(id, handle);
        };
        let (handle, value) = (self.value(image)?, self.value(sampler)?);
        let Type::Sampler { .. } = self.module.types.get(self.type_of(value)) else {
            bail!(sampler => "is not a sampler");
        };
        self.note_non_uniform(id, handle);
        self.note_non_uniform(id, value);
        let mut request = Request { has_sampler: true, ..self.request_on(image, handle)? };
        request.set(Arg::Sampler, value);
        Ok(request)
    }

    pub(super) fn request_on(&mut self, id: Id, handle: Value) -> Result<Request> {
        let (texture, has_sampler) = match self.module.types.get(self.type_of(handle)) {
            Type::Texture(texture) => (texture, false),
            Type::CombinedSampler(texture) => (texture, true),
            _ => bail!(id => "is not an image"),
        };
        Ok(Request { operands: TextureRequest::new(handle, texture), has_sampler, offsets: None })
    }

    pub(super) fn texture_op(
        &mut self,
        kind: TextureKind,
        ty: TypeId,
        request: &Request,
    ) -> Result<Value> {
        request.check(kind).map(|()| request.build(&mut self.builder(), kind, ty))
    }

    /// The value may still differ from `ty` in its sign.
    pub(super) fn image(
        &mut self,
        op: Spirv,
        ty: TypeId,
        mut operands: Operands<'_>,
    ) -> Result<Value> {
        let mut request = self.request_for(operands.id()?)?;
        let request = &mut request;
        match op {
            Spirv::ImageQuerySize | Spirv::ImageQuerySizeLod => self.size(request, operands),
            Spirv::ImageQueryLevels => {
                self.texture_op(TextureKind::NumLevels, TypeId::U32, request)
            }
            Spirv::ImageQuerySamples => {
                self.texture_op(TextureKind::NumSamples, TypeId::U32, request)
            }
            Spirv::ImageQueryLod => {
                let coordinates = self.floats(operands.id()?)?;
                let coordinates =
                    self.slice(coordinates, 0, request.texture.dimension.coordinates())?;
                request.set(Arg::Coords, coordinates);
                self.texture_op(TextureKind::QueryLod, TypeId::vector(Scalar::F32, 2), request)
            }
            Spirv::ImageFetch | Spirv::ImageRead => {
                let texel = self.fetch(request, operands)?;
                self.fit_texel(texel, ty)
            }
            _ if op <= Spirv::ImageDrefGather => {
                let texel = self.sample(op, request, operands)?;
                self.fit_texel(texel, ty)
            }
            _ => Err(Error::instruction(op)),
        }
    }

    fn size(&mut self, request: &mut Request, mut operands: Operands<'_>) -> Result<Value> {
        if let Some(level) = operands.next() {
            request.set(Arg::Level, self.scalar_integer(Id(level))?);
        }
        request.check(TextureKind::Dimensions).map(|()| request.size(&mut self.builder()))
    }

    fn sample(
        &mut self,
        op: Spirv,
        request: &mut Request,
        mut operands: Operands<'_>,
    ) -> Result<Value> {
        use Spirv::*;
        let coordinates = self.floats(operands.id()?)?;
        let compares =
            matches!(op, ImageSampleDrefImplicitLod | ImageSampleDrefExplicitLod | ImageDrefGather)
                || matches!(op, ImageSampleProjDrefImplicitLod | ImageSampleProjDrefExplicitLod);
        if compares {
            request.set(Arg::DepthRef, self.operand(operands.id()?, TypeId::F32)?);
        } else if op == ImageGather {
            request.set(Arg::Component, self.fixed(operands.id()?, TypeId::I32)?);
        }
        self.place(request, coordinates)?;
        if (ImageSampleProjImplicitLod..=ImageSampleProjDrefExplicitLod).contains(&op) {
            let divisor = self.slice(coordinates, request.texture.dimension.coordinates(), 1)?;
            request.project(&mut self.builder(), divisor);
        }
        let is_gather = op >= ImageGather;
        let kind = if is_gather { TextureKind::Gather } else { TextureKind::Sample };
        self.image_operands(kind, request, operands)?;
        let ty =
            TypeId::vector(request.texture.scalar(), if compares && !is_gather { 1 } else { 4 });
        match request.offsets {
            Some(offsets) if is_gather => self.gather_each(request, offsets),
            _ => self.texture_op(kind, ty, request),
        }
    }

    fn gather_each(&mut self, request: &mut Request, id: Id) -> Result<Value> {
        let array = self.value(id)?;
        if self.module.types.element_count(self.type_of(array)) != Some(4) {
            bail!(id => "is not an array of four offsets");
        }
        let mut offsets = [array; 4];
        for (index, offset) in (0..).zip(&mut offsets) {
            let element = match array.as_const() {
                Some(constant) => self.module.constants.element(constant, index).into(),
                None => self.builder().element(array, index),
            };
            *offset =
                self.conform(element, request.vector(Scalar::I32)).map_err(|e| e.about(id))?;
        }
        request.set(Arg::Offset, offsets[0]);
        request
            .check(TextureKind::Gather)
            .map(|()| request.gather_each(&mut self.builder(), offsets))
    }

    fn fetch(&mut self, request: &mut Request, mut operands: Operands<'_>) -> Result<Value> {
        match operands.id()? {
            offset if request.texture.is_attachment() => self.require_own_pixel(offset)?,
            coordinates => self.place_texel(request, coordinates)?,
        }
        if request.has_levels() {
            request.set(Arg::Level, self.builder().constant(0_i32));
        }
        self.image_operands(TextureKind::Load, request, operands)?;
        request.absorb_offset(&mut self.builder());
        self.texture_op(TextureKind::Load, TypeId::vector(request.texture.scalar(), 4), request)
    }

    fn require_own_pixel(&mut self, offset: Id) -> Result<()> {
        if !self.value(offset).map(|offset| self.module.is_zero(offset))? {
            unsupported!("a load from another pixel of an input attachment");
        }
        Ok(())
    }

    pub(super) fn image_write(&mut self, mut operands: Operands<'_>) -> Result<()> {
        let [image, coordinates, texel] = operands.take_ids()?;
        let mut request = self.request_for(image)?;
        self.place_texel(&mut request, coordinates)?;
        self.image_operands(TextureKind::Store, &mut request, operands)?;
        let scalar = request.texture.scalar();
        let mut texel = if scalar == Scalar::F32 {
            self.floats(texel)?
        } else {
            self.operand_of(texel, scalar)?
        };
        if let missing @ 1.. = 4 - self.type_of(texel).rows() {
            let zeros = self.builder().zero(TypeId::vector(scalar, missing));
            texel = self.builder().construct(TypeId::vector(scalar, 4), &[texel, zeros]);
        }
        request.set(Arg::Value, texel);
        self.texture_op(TextureKind::Store, TypeId::VOID, &request).map(drop)
    }

    pub(super) fn place_texel(&mut self, request: &mut Request, id: Id) -> Result<()> {
        let coordinates = self.operand_of(id, Scalar::I32)?;
        self.place(request, coordinates)
    }

    /// SPIR-V puts the layer after the coordinates, and allows spare components after that.
    fn place(&mut self, request: &mut Request, coordinates: Value) -> Result<()> {
        let (needed, given) = (request.position_size(), self.type_of(coordinates).rows());
        if given < needed {
            bail!("the image needs {needed} components, not {given}");
        }
        request.place(&mut self.builder(), coordinates);
        Ok(())
    }

    fn image_operands(
        &mut self,
        kind: TextureKind,
        request: &mut Request,
        mut operands: Operands<'_>,
    ) -> Result<()> {
        let (offset, gradient) = (request.vector(Scalar::I32), request.vector(Scalar::F32));
        for operand in ImageOperands::from_bits_retain(operands.next().unwrap_or(0)) {
            let (arg, value) = match operand {
                ImageOperands::BIAS => (Arg::Bias, self.operand(operands.id()?, TypeId::F32)?),
                ImageOperands::LOD => {
                    let ty = if kind == TextureKind::Sample { TypeId::F32 } else { TypeId::I32 };
                    (Arg::Level, self.operand(operands.id()?, ty)?)
                }
                ImageOperands::GRAD => {
                    request.set(Arg::Ddx, self.operand(operands.id()?, gradient)?);
                    (Arg::Ddy, self.operand(operands.id()?, gradient)?)
                }
                ImageOperands::CONST_OFFSET | ImageOperands::OFFSET
                    if kind == TextureKind::Sample =>
                {
                    (Arg::Offset, self.fixed(operands.id()?, offset)?)
                }
                ImageOperands::CONST_OFFSET | ImageOperands::OFFSET => {
                    (Arg::Offset, self.operand(operands.id()?, offset)?)
                }
                ImageOperands::MIN_LOD => {
                    (Arg::MinLevel, self.operand(operands.id()?, TypeId::F32)?)
                }
                ImageOperands::SAMPLE => (Arg::SampleIndex, self.scalar_integer(operands.id()?)?),
                ImageOperands::CONST_OFFSETS | ImageOperands::OFFSETS
                    if kind == TextureKind::Gather =>
                {
                    request.offsets = Some(operands.id()?);
                    continue;
                }
                ImageOperands::MAKE_TEXEL_AVAILABLE | ImageOperands::MAKE_TEXEL_VISIBLE => {
                    operands.id()?;
                    continue;
                }
                ImageOperands::NON_PRIVATE_TEXEL => {
                    self.qualify(request.handle, Qualifiers::COHERENT);
                    continue;
                }
                ImageOperands::VOLATILE_TEXEL => {
                    self.qualify(request.handle, Qualifiers::VOLATILE);
                    continue;
                }
                ImageOperands::NONTEMPORAL
                | ImageOperands::SIGN_EXTEND
                | ImageOperands::ZERO_EXTEND => continue,
                _ => return Err(Error::enumerant("image operand", operand)),
            };
            request.set(arg, value);
        }
        Ok(())
    }

    /// An operand that GLSL needs to be a constant.
    fn fixed(&mut self, id: Id, ty: TypeId) -> Result<Value> {
        if self.value(id)?.as_inst().is_some() {
            unsupported!("a sampling offset or gather component that is not constant");
        }
        self.at_pipeline_creation(|reader| reader.operand(id, ty))
    }

    /// A scalar or vector of floats, widened if they are halves.
    fn floats(&mut self, id: Id) -> Result<Value> {
        let value = self.value(id)?;
        let ty = self.type_of(value);
        if !ty.is_float() || ty.is_matrix() {
            bail!(id => "is not a float or a vector of floats");
        }
        Ok(self.builder().convert(value, Scalar::F32))
    }

    fn slice(&mut self, value: Value, first: u8, count: u8) -> Result<Value> {
        let components = &[0, 1, 2, 3][..self.type_of(value).rows().into()];
        match components.get(first.into()..(first + count).into()) {
            Some(components) => Ok(self.builder().components(value, components)),
            None => bail!("the image needs {} components, not {}", first + count, components.len()),
        }
    }

    /// A result may have fewer components than a texel, or narrower ones.
    fn fit_texel(&mut self, texel: Value, ty: TypeId) -> Result<Value> {
        let texel = self.slice(texel, 0, ty.rows())?;
        let is_half = ty.scalar() == Some(Scalar::F16) && self.type_of(texel).is_float();
        Ok(if is_half { self.builder().convert(texel, Scalar::F16) } else { texel })
    }
}
