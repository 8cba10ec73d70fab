//! Operations on textures.

use spirv::{ImageFormat, ImageOperands, Op, StorageClass};
use tint_ir::{
    Dimension, InstId, MemoryKinds, Scalar, Stage, Texture, TextureArg as Arg, TextureClass,
    TextureKind, TextureOp, Type, TypeId, Value,
};

use super::Emitter;
use super::atomics::{Cell, Update};
use super::words::{Id, Ids, Operands};
use crate::formats::image_format;
use crate::writer::Capability;

/// An operation on a texture.
struct Request<'a> {
    inst: InstId,
    op: TextureOp,
    operands: &'a [Value],
    texture: Texture,
    is_combined: bool,
    result: TypeId,
}

impl Request<'_> {
    fn arg(&self, arg: Arg) -> Option<Value> {
        self.op.operand(self.operands, arg)
    }

    fn given(&self, arg: Arg) -> Value {
        self.arg(arg).expect("the operation has this operand")
    }

    fn texel_type(&self) -> TypeId {
        TypeId::vector(self.texture.scalar(), 4)
    }

    fn storage_format(&self) -> Option<ImageFormat> {
        match self.texture.class {
            TextureClass::Storage { format, .. } => Some(image_format(format)),
            _ => None,
        }
    }
}

/// The optional operands of an image instruction, which must be added in the order of their bits.
struct Extras {
    mask: ImageOperands,
    ids: Ids,
}

impl Extras {
    fn new() -> Extras {
        Extras { mask: ImageOperands::empty(), ids: Ids::new() }
    }

    fn add(&mut self, operand: ImageOperands, id: Id) {
        self.mask |= operand;
        self.ids.push(id);
    }
}

impl Operands for &Extras {
    fn encode(self, words: &mut Vec<u32>) {
        (!self.mask.is_empty()).then_some((self.mask, &self.ids[..])).encode(words);
    }
}

impl Emitter<'_> {
    pub(super) fn texture(&mut self, inst: InstId, op: TextureOp) -> Id {
        let (operands, result) = (self.function.operands(inst), self.function.ty(inst));
        let (texture, is_combined) = match self.module.types.get(self.type_of(operands[0])) {
            Type::Texture(texture) => (texture, false),
            Type::CombinedSampler(texture) => (texture, texture.dimension != Dimension::Buffer),
            _ => unreachable!("a texture operation starts with a texture"),
        };
        let request = &Request { inst, op, operands, texture, is_combined, result };
        match op.kind {
            TextureKind::Sample => self.sample(request),
            TextureKind::Gather => self.gather(request),
            TextureKind::Load if texture.is_attachment() => self.load_attachment(request),
            TextureKind::Load => self.load_texel(request),
            TextureKind::Store => self.store_texel(request),
            TextureKind::Dimensions | TextureKind::NumLayers => self.size(request),
            TextureKind::NumLevels => self.count(Op::ImageQueryLevels, request),
            TextureKind::NumSamples => self.count(Op::ImageQuerySamples, request),
            TextureKind::QueryLod => self.query_level(request),
            TextureKind::AtomicAdd => self.update_texel(Update::Add, request),
            TextureKind::AtomicMin => self.update_texel(Update::Min, request),
            TextureKind::AtomicMax => self.update_texel(Update::Max, request),
            TextureKind::AtomicAnd => self.update_texel(Update::And, request),
            TextureKind::AtomicOr => self.update_texel(Update::Or, request),
            TextureKind::AtomicXor => self.update_texel(Update::Xor, request),
            TextureKind::AtomicExchange => self.update_texel(Update::Exchange, request),
            TextureKind::AtomicCompSwap => self.update_texel(Update::CompareExchange, request),
            TextureKind::SampleBaseClampToEdge => unreachable!("it has become a plain sample"),
        }
    }

    fn sample(&mut self, request: &Request<'_>) -> Id {
        let mut extras = Extras::new();
        for (arg, operand) in [(Arg::Bias, ImageOperands::BIAS), (Arg::Level, ImageOperands::LOD)] {
            if let Some(value) = request.arg(arg) {
                extras.add(operand, self.convert_value(value, TypeId::F32));
            }
        }
        for gradient in [Arg::Ddx, Arg::Ddy].into_iter().filter_map(|arg| request.arg(arg)) {
            extras.add(ImageOperands::GRAD, self.id(gradient));
        }
        self.add_offset(request, &mut extras);
        if let Some(level) = request.arg(Arg::MinLevel) {
            self.require(Capability::MinLod);
            extras.add(ImageOperands::MIN_LOD, self.id(level));
        }
        let is_implicit = request.op.takes_derivatives();
        if is_implicit {
            self.restrict_to(Stage::Fragment);
        }

        let place = [self.sampled_image(request), self.coordinates(request)];
        let Some(reference) = request.arg(Arg::DepthRef) else {
            let op =
                if is_implicit { Op::ImageSampleImplicitLod } else { Op::ImageSampleExplicitLod };
            let texel = self.compute(op, request.texel_type(), (place, &extras));
            return self.narrow(request, texel);
        };
        let op = match is_implicit {
            true => Op::ImageSampleDrefImplicitLod,
            false => Op::ImageSampleDrefExplicitLod,
        };
        let reference = self.id(reference);
        self.compute(op, request.result, (place, reference, &extras))
    }

    fn gather(&mut self, request: &Request<'_>) -> Id {
        let mut extras = Extras::new();
        self.add_offset(request, &mut extras);
        let (op, selector) = match (request.arg(Arg::DepthRef), request.arg(Arg::Component)) {
            (Some(reference), _) => (Op::ImageDrefGather, self.id(reference)),
            (None, Some(component)) => {
                self.require_constant(component, "the component of a gather");
                (Op::ImageGather, self.id(component))
            }
            (None, None) => (Op::ImageGather, self.literal(0_u32)),
        };
        let coordinates = self.coordinates(request);
        let image = self.sampled_image(request);
        self.compute(op, request.result, ([image, coordinates, selector], &extras))
    }

    fn add_offset(&mut self, request: &Request<'_>, extras: &mut Extras) {
        let Some(offset) = request.arg(Arg::Offset) else { return };
        if request.op.kind == TextureKind::Gather && !self.is_constant(offset) {
            self.require(Capability::ImageGatherExtended);
            return extras.add(ImageOperands::OFFSET, self.id(offset));
        }
        self.require_constant(offset, "the offset of a texel");
        extras.add(ImageOperands::CONST_OFFSET, self.id(offset));
    }

    fn add_sample(&mut self, request: &Request<'_>, extras: &mut Extras) {
        if let Some(sample) = request.arg(Arg::SampleIndex) {
            extras.add(ImageOperands::SAMPLE, self.id(sample));
        }
    }

    fn require_constant(&mut self, value: Value, what: &str) {
        if !self.is_constant(value) {
            let note = "a constant or specialisation constant would do";
            self.refuse(format!("Vulkan needs {what} before the shader runs"), note);
        }
    }

    fn is_constant(&self, mut value: Value) -> bool {
        while let Some((tint_ir::Op::Let | tint_ir::Op::Opaque, &[named])) =
            self.function.definition(value)
        {
            value = named;
        }
        value.as_inst().is_none()
    }

    fn query_level(&mut self, request: &Request<'_>) -> Id {
        self.restrict_to(Stage::Fragment);
        self.require(Capability::ImageQuery);
        let operands = [self.sampled_image(request), self.id(request.given(Arg::Coords))];
        self.compute(Op::ImageQueryLod, request.result, operands)
    }

    fn load_texel(&mut self, request: &Request<'_>) -> Id {
        let mut extras = Extras::new();
        if let Some(level) = request.arg(Arg::Level) {
            extras.add(ImageOperands::LOD, self.id(level));
        }
        self.add_offset(request, &mut extras);
        self.add_sample(request, &mut extras);
        if request.storage_format() == Some(ImageFormat::Unknown) {
            self.require(Capability::StorageImageReadWithoutFormat);
        }
        let op = if request.storage_format().is_some() { Op::ImageRead } else { Op::ImageFetch };
        let place = [self.image(request), self.coordinates(request)];
        let texel = self.compute(op, request.texel_type(), (place, &extras));
        self.narrow(request, texel)
    }

    fn load_attachment(&mut self, request: &Request<'_>) -> Id {
        self.restrict_to(Stage::Fragment);
        let mut extras = Extras::new();
        self.add_sample(request, &mut extras);
        let own_pixel = self.zero(TypeId::vector(Scalar::I32, 2));
        let place = [self.image(request), own_pixel];
        self.compute(Op::ImageRead, request.result, (place, &extras))
    }

    fn store_texel(&mut self, request: &Request<'_>) -> Id {
        if request.storage_format() == Some(ImageFormat::Unknown) {
            self.require(Capability::StorageImageWriteWithoutFormat);
        }
        let texel = self.id(request.given(Arg::Value));
        let operands = [self.image(request), self.coordinates(request), texel];
        let mut extras = Extras::new();
        self.add_sample(request, &mut extras);
        self.code.put(Op::ImageWrite, (operands, &extras));
        Id::NONE
    }

    fn update_texel(&mut self, update: Update, request: &Request<'_>) -> Id {
        use ImageFormat::{R32f, R32i, R32ui, R64i, R64ui};
        if !matches!(request.storage_format(), Some(R32i | R32ui | R32f | R64i | R64ui)) {
            let message = "Vulkan has no atomic operations on a texture of this format";
            self.refuse(message, "`r32i`, `r32ui` or `r32f` would do");
        }
        let (texture, ty) = (request.operands[0], request.result);
        let place = [self.pointer_to_handle(texture), self.coordinates(request)];
        let sample = request.arg(Arg::SampleIndex).map(|sample| self.id(sample));
        let operands = (place, sample.unwrap_or_else(|| self.literal(0_u32)));
        let pointer_type = self.texel_pointer_type(ty);
        let pointer = self.compute_as(Op::ImageTexelPointer, pointer_type, operands);
        self.mark_if_non_uniform(pointer, texture, &[]);
        let values = [Arg::Value, Arg::Comparator].into_iter().filter_map(|arg| request.arg(arg));
        let values: Ids = values.map(|value| self.id(value)).collect();
        let cell = Cell { pointer, ty, memory: MemoryKinds::IMAGE };
        self.update(update, &cell, self.function.synchronization(request.inst), &values)
    }

    fn texel_pointer_type(&mut self, ty: TypeId) -> Id {
        let index = ty.scalar().expect("a texel is a number") as usize;
        if self.types.texel_pointers[index] == Id::NONE {
            let texel = self.ty(ty);
            let pointer = self.new_type(Op::TypePointer, (StorageClass::Image, texel));
            self.types.texel_pointers[index] = pointer;
        }
        self.types.texel_pointers[index]
    }

    /// The extent, or the layer count that follows it.
    fn size(&mut self, request: &Request<'_>) -> Id {
        self.require(Capability::ImageQuery);
        let Texture { dimension, arrayed, .. } = request.texture;
        let axes = if dimension == Dimension::Cube { 2 } else { dimension.coordinates() };
        let ty = TypeId::vector(Scalar::U32, axes + u8::from(arrayed));

        let image = self.image(request);
        let size = if request.texture.has_levels() {
            let level = request.arg(Arg::Level).map(|level| self.id(level));
            let level = level.unwrap_or_else(|| self.literal(0_u32));
            self.compute(Op::ImageQuerySizeLod, ty, [image, level])
        } else {
            self.compute(Op::ImageQuerySize, ty, image)
        };
        match request.op.kind {
            TextureKind::NumLayers => self.element(request.result, size, axes.into()),
            _ if arrayed => self.swizzle(request.result, size, &[0, 1][..axes.into()]),
            _ => size,
        }
    }

    fn count(&mut self, op: Op, request: &Request<'_>) -> Id {
        self.require(Capability::ImageQuery);
        let image = self.image(request);
        self.compute(op, request.result, image)
    }

    /// The texture without a sampler.
    fn image(&mut self, request: &Request<'_>) -> Id {
        let handle = self.id(request.operands[0]);
        if !request.is_combined {
            return handle;
        }
        let ty = self.module.types.intern(Type::Texture(request.texture));
        let image = self.compute(Op::Image, ty, handle);
        self.mark_if_non_uniform(image, request.operands[0], &[]);
        image
    }

    /// The texture with its sampler. This is good only in the current block.
    fn sampled_image(&mut self, request: &Request<'_>) -> Id {
        let handle = self.id(request.operands[0]);
        let Some(sampler) = request.arg(Arg::Sampler) else { return handle };
        let ty = self.module.types.intern(Type::CombinedSampler(request.texture));
        let parts = [self.image(request), self.id(sampler)];
        let combined = self.compute(Op::SampledImage, ty, parts);
        if !self.mark_if_non_uniform(combined, request.operands[0], &[]) {
            self.mark_if_non_uniform(combined, sampler, &[]);
        }
        combined
    }

    /// The coordinates, followed by the layer if there is one.
    fn coordinates(&mut self, request: &Request<'_>) -> Id {
        let coordinates = request.given(Arg::Coords);
        let (id, ty) = (self.id(coordinates), self.type_of(coordinates));
        let Some(layer) = request.arg(Arg::ArrayIndex) else { return id };
        let scalar = ty.scalar().expect("coordinates are numbers");
        let layer = self.convert_value(layer, TypeId::of(scalar));
        self.compute(Op::CompositeConstruct, TypeId::vector(scalar, ty.rows() + 1), [id, layer])
    }

    /// A depth is the first component of its texel.
    fn narrow(&mut self, request: &Request<'_>, texel: Id) -> Id {
        if request.result.is_scalar() { self.element(request.result, texel, 0) } else { texel }
    }
}
