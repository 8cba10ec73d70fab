//! The functions on textures and images, whose parameters follow from their first argument.

use smallvec::SmallVec;
use tint_ir::vulkan::{self, TextureRequest};
use tint_ir::{
    ArraySize, Dimension, Scalar, Stage, TexelFormat, Texture, TextureArg as Arg, TextureClass,
    TextureKind, Type, TypeFlags, TypeId, Value,
};

use super::table::{FLOAT_EXTREMES, FLOAT_SUMS, SCOPES};
use crate::reader::dialect::{Extension, Gate};
use crate::reader::keywords::GPU_SHADER5;
use crate::reader::report::{Result, bail};
use crate::reader::translate::cursor::Name;
use crate::reader::translate::operand::{Form, Operand};
use crate::reader::translate::qualifiers::{Memory, Precision};
use crate::reader::translate::types::{is_image, is_shadow};
use crate::reader::translate::{At, Translator};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TextureFunction {
    Sample(Variant),
    Gather(Variant),
    QueryLod,
    Fetch(Variant),
    Size,
    Levels,
    Samples,
    SubpassLoad,
    ImageSamples,
    ImageSize,
    ImageLoad,
    ImageStore,
    Atomic(TextureKind),
    AtomicLoad,
    AtomicStore,
}

bitflags::bitflags! {
    /// The words in the name of a function.
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub struct Variant: u8 {
        const PROJ = 1 << 0;
        const LOD = 1 << 1;
        const GRAD = 1 << 2;
        const OFFSET = 1 << 3;
        const OFFSETS = 1 << 4;
        const CLAMP = 1 << 5;
    }
}

/// What an argument after the first is for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    /// The coordinates, then any layer, reference depth and divisor.
    Position,
    Is(Arg),
    Offsets,
    /// A scope, or some semantics.
    Order,
}

/// The parameters after the first.
#[derive(Default)]
struct Parameters {
    list: SmallVec<[(Role, TypeId); 6]>,
    /// How many of the last ones may be left out, all together.
    optional: usize,
}

impl Parameters {
    fn add(&mut self, is_present: bool, role: Role, scalar: Scalar, size: u8) {
        self.list.extend(is_present.then(|| (role, TypeId::vector(scalar, size))));
    }

    /// Whether they take all but the first of `arguments`.
    fn take(&self, arguments: &[Operand], fits: impl Fn(TypeId, TypeId) -> bool) -> bool {
        [self.list.len(), self.list.len() - self.optional].contains(&(arguments.len() - 1))
            && arguments[1..].iter().zip(&self.list).all(|(argument, it)| fits(argument.ty, it.1))
    }

    fn add_optional(&mut self, count: usize, role: Role, scalar: Scalar) {
        (0..count).for_each(|_| self.add(true, role, scalar, 1));
        self.optional = count;
    }
}

impl Translator<'_> {
    pub(super) fn texture_call(
        &mut self,
        function: TextureFunction,
        name: Name,
        arguments: &[Operand],
        at: At,
    ) -> Result<Operand> {
        let parameters = self.texture_parameters(function, arguments);
        let fits = |it: &&Parameters| it.take(arguments, |from, to| self.converts(from, to));
        let Some(Parameters { list, .. }) = parameters.as_ref().filter(fits) else {
            let forms = parameters.iter().map(|it| {
                let types = [arguments[0].ty].into_iter().chain(it.list.iter().map(|it| it.1));
                types
                    .take(1 + it.list.len() - it.optional)
                    .map(|ty| self.spell(ty))
                    .collect::<Vec<_>>()
                    .join(", ")
            });
            return Err(self.no_overload(name, arguments, at, forms.collect()));
        };
        let mut call = self.start_call(function, &arguments[0], at)?;
        for (argument, &(role, ty)) in arguments[1..].iter().zip(list) {
            let value = self.value_as(argument, ty)?;
            self.texture_argument(&mut call, role, argument, value)?;
        }
        let ordering =
            list.iter().position(|it| it.0 == Role::Order).filter(|&it| 1 + it < arguments.len());
        let order =
            ordering.map(|first| self.synchronization(&arguments[1 + first..])).transpose()?;
        let value = self.texture_operation(&mut call)?;
        let inst = value.as_inst().expect("an operation on a texture is never folded");
        self.body.function.set_synchronization(
            inst,
            order.and_then(|it| vulkan::atomic_synchronization(it, None)),
        );
        let ty = self.type_of(value);
        if ty == TypeId::VOID || function == TextureFunction::AtomicStore {
            return Ok(Operand::void(at));
        }
        use TextureFunction::*;
        let is_texel =
            matches!(function, Sample(_) | Gather(_) | Fetch(_) | ImageLoad | SubpassLoad);
        let precision = if is_texel { arguments[0].precision } else { Precision::High };
        self.relax(value, precision);
        Ok(Operand { precision, ..Operand::new(Form::Value(value), ty, at) })
    }

    pub(super) fn texture_matches_exactly(
        &mut self,
        function: TextureFunction,
        arguments: &[Operand],
    ) -> bool {
        self.texture_parameters(function, arguments)
            .is_some_and(|it| it.take(arguments, |from, to| from == to))
    }

    /// Nothing, if the function does not take such a first argument.
    fn texture_parameters(
        &mut self,
        function: TextureFunction,
        arguments: &[Operand],
    ) -> Option<Parameters> {
        use TextureFunction::*;
        let (texture, has_sampler) = match self.module.types.get(arguments.first()?.ty) {
            Type::Texture(texture) => (texture, false),
            Type::CombinedSampler(texture) => (texture, true),
            _ => return None,
        };
        // Only its questions about the type are asked.
        let shape = TextureRequest::new(self.constant(false), texture);
        let (dimensions, position) = (texture.dimension.coordinates(), shape.position_size());
        let is_filtered = has_sampler && shape.has_levels();
        let is_for_images = matches!(
            function,
            ImageSamples
                | ImageSize
                | ImageLoad
                | ImageStore
                | Atomic(_)
                | AtomicLoad
                | AtomicStore
        );
        let mut all = Parameters::default();
        let is_possible = match function {
            _ if is_for_images != is_image(texture) => false,
            _ if (function == SubpassLoad) != texture.is_attachment() => false,
            SubpassLoad => {
                all.add(texture.is_multisampled(), Role::Is(Arg::SampleIndex), Scalar::I32, 1);
                true
            }
            Sample(variant) => {
                is_filtered && self.sample_parameters(&mut all, variant, &shape, arguments)
            }
            Gather(variant) => {
                all.add(true, Role::Position, Scalar::F32, position);
                all.add(is_shadow(texture), Role::Is(Arg::DepthRef), Scalar::F32, 1);
                all.add(variant == Variant::OFFSET, Role::Is(Arg::Offset), Scalar::I32, 2);
                if variant == Variant::OFFSETS {
                    all.list.push((
                        Role::Offsets,
                        self.module
                            .types
                            .array(TypeId::vector(Scalar::I32, 2), ArraySize::Fixed(4)),
                    ));
                }
                all.add_optional(
                    (!is_shadow(texture)).into(),
                    Role::Is(Arg::Component),
                    Scalar::I32,
                );
                is_filtered
                    && (texture.dimension == Dimension::D2
                        || (texture.dimension == Dimension::Cube && variant.is_empty()))
            }
            QueryLod => {
                all.add(true, Role::Is(Arg::Coords), Scalar::F32, dimensions);
                is_filtered
            }
            Fetch(variant) => {
                all.add(true, Role::Position, Scalar::I32, position);
                all.add(shape.has_levels(), Role::Is(Arg::Level), Scalar::I32, 1);
                all.add(texture.is_multisampled(), Role::Is(Arg::SampleIndex), Scalar::I32, 1);
                all.add(variant == Variant::OFFSET, Role::Is(Arg::Offset), Scalar::I32, dimensions);
                !is_shadow(texture)
                    && texture.dimension != Dimension::Cube
                    && (variant.is_empty() || shape.has_levels())
            }
            Size | ImageSize => {
                all.add(shape.has_levels(), Role::Is(Arg::Level), Scalar::I32, 1);
                true
            }
            Levels => shape.has_levels(),
            Samples | ImageSamples => texture.is_multisampled(),
            ImageLoad | ImageStore => {
                all.add(true, Role::Position, Scalar::I32, position);
                all.add(texture.is_multisampled(), Role::Is(Arg::SampleIndex), Scalar::I32, 1);
                all.add(function == ImageStore, Role::Is(Arg::Value), texture.scalar(), 4);
                true
            }
            Atomic(_) | AtomicLoad | AtomicStore => {
                let compares = function == Atomic(TextureKind::AtomicCompSwap);
                all.add(true, Role::Position, Scalar::I32, position);
                all.add(texture.is_multisampled(), Role::Is(Arg::SampleIndex), Scalar::I32, 1);
                all.add(compares, Role::Is(Arg::Comparator), texture.scalar(), 1);
                all.add(function != AtomicLoad, Role::Is(Arg::Value), texture.scalar(), 1);
                if self.dialect.allows(SCOPES) {
                    all.add_optional(if compares { 5 } else { 3 }, Role::Order, Scalar::I32);
                }
                let on_floats = match function {
                    Atomic(TextureKind::AtomicExchange) => Gate::OPEN,
                    Atomic(TextureKind::AtomicAdd) => FLOAT_SUMS,
                    Atomic(TextureKind::AtomicMin | TextureKind::AtomicMax) => FLOAT_EXTREMES,
                    _ => Gate::with(&[]),
                };
                if texture.scalar().is_float() {
                    self.module.extra_scalars |= TypeFlags::FLOAT_ATOMIC;
                }
                texture.scalar().is_integer() || self.dialect.allows(on_floats)
            }
        };
        is_possible.then_some(all)
    }

    fn sample_parameters(
        &self,
        all: &mut Parameters,
        variant: Variant,
        shape: &TextureRequest,
        arguments: &[Operand],
    ) -> bool {
        let Texture { dimension, arrayed, .. } = shape.texture;
        let (compares, dimensions, position) =
            (is_shadow(shape.texture), dimension.coordinates(), shape.position_size());
        let size = match (variant.contains(Variant::PROJ), compares) {
            (true, false) if arguments.get(1).is_some_and(|it| it.ty.rows() < 4) => dimensions + 1,
            (true, _) => 4,
            (false, true) => (position + 1).clamp(3, 4),
            (false, false) => position,
        };
        all.add(true, Role::Position, Scalar::F32, size);
        all.add(compares && position == 4, Role::Is(Arg::DepthRef), Scalar::F32, 1);
        all.add(variant.contains(Variant::LOD), Role::Is(Arg::Level), Scalar::F32, 1);
        all.add(variant.contains(Variant::GRAD), Role::Is(Arg::Ddx), Scalar::F32, dimensions);
        all.add(variant.contains(Variant::GRAD), Role::Is(Arg::Ddy), Scalar::F32, dimensions);
        all.add(variant.contains(Variant::OFFSET), Role::Is(Arg::Offset), Scalar::I32, dimensions);
        all.add(variant.contains(Variant::CLAMP), Role::Is(Arg::MinLevel), Scalar::F32, 1);
        if !variant.intersects(Variant::LOD | Variant::GRAD)
            && self.dialect.stage == Stage::Fragment
        {
            all.add_optional(1, Role::Is(Arg::Bias), Scalar::F32);
        }
        let is_cube = dimension == Dimension::Cube;
        !(variant.contains(Variant::PROJ) && (is_cube || arrayed))
            && !(variant.contains(Variant::OFFSET) && is_cube)
            && !(variant.contains(Variant::GRAD) && compares && position == 4)
    }

    fn start_call(&mut self, function: TextureFunction, first: &Operand, at: At) -> Result<Call> {
        use TextureFunction::*;
        let (handle, sampler) = match first.form {
            Form::Sampled { texture, sampler } => (texture, Some(sampler)),
            _ => (self.value(first)?, None),
        };
        let (declared, Type::Texture(texture) | Type::CombinedSampler(texture)) =
            (self.module.types.get(first.ty), self.module.types.get(self.type_of(handle)))
        else {
            unreachable!("the first argument has been found to be a texture");
        };
        let is_buffer_fetch =
            texture.dimension == Dimension::Buffer && matches!(function, Fetch(_));
        if matches!(declared, Type::Texture(_))
            && !is_image(texture)
            && !is_buffer_fetch
            && function != SubpassLoad
        {
            self.require(
                Gate::with(&[Extension::SamplerlessTextureFunctions]),
                at,
                "a texture without a sampler",
            )?;
        }
        let (reads, writes) = (
            matches!(function, ImageLoad | Atomic(_) | AtomicLoad),
            matches!(function, ImageStore | Atomic(_) | AtomicStore),
        );
        if reads && first.memory.contains(Memory::WRITE_ONLY) {
            bail!(self, first.at, "this image is `writeonly`, so it cannot be read");
        }
        if (writes || function == AtomicLoad) && first.memory.contains(Memory::READ_ONLY) {
            bail!(self, first.at, "this image is `readonly`, so it cannot be written");
        }
        if let (Atomic(_) | AtomicLoad | AtomicStore, TextureClass::Storage { format, .. }) =
            (function, texture.class)
            && !format.is_unknown()
            && !matches!(
                format,
                TexelFormat::R32Sint | TexelFormat::R32Uint | TexelFormat::R32Float
            )
        {
            bail!(self, first.at, "an atomic operation needs the format `r32i`, `r32ui` or `r32f`");
        }
        let mut request = TextureRequest::new(handle, texture);
        sampler.inspect(|&sampler| request.set(Arg::Sampler, sampler));
        let compares = matches!(declared, Type::CombinedSampler(texture) if is_shadow(texture));
        Ok(Call { function, request, compares, offsets: None, at })
    }

    fn texture_argument(
        &mut self,
        call: &mut Call,
        role: Role,
        argument: &Operand,
        value: Value,
    ) -> Result<()> {
        match role {
            Role::Position => self.position(call, value),
            Role::Offsets => {
                self.require_constant(argument, value)?;
                call.offsets = Some([0, 1, 2, 3].map(|index| self.element(value, index)));
            }
            Role::Order => {}
            Role::Is(Arg::Component) if !(0..4).contains(&self.constant_integer(argument)?) => {
                bail!(self, argument.at, "the component must be from 0 to 3");
            }
            Role::Is(arg) => {
                if arg == Arg::Offset {
                    self.check_texel_offset(call.function, argument, value)?;
                }
                call.request.set(arg, value);
            }
        }
        Ok(())
    }

    fn check_texel_offset(
        &mut self,
        function: TextureFunction,
        argument: &Operand,
        value: Value,
    ) -> Result<()> {
        if matches!(function, TextureFunction::Gather(_)) {
            let gate = if argument.is_constant { Gate::OPEN } else { GPU_SHADER5 };
            return self.require(gate, argument.at, "an offset that is not constant");
        }
        let constant = self.require_constant(argument, value)?.as_const();
        if constant.is_some_and(|id| !self.module.constants.is_texel_offset(id)) {
            bail!(self, argument.at, "an offset must be from -8 to 7");
        }
        Ok(())
    }

    fn position(&mut self, call: &mut Call, position: Value) {
        let (request, mut b) = (&mut call.request, self.builder());
        request.place(&mut b, position);
        let TextureFunction::Sample(variant) = call.function else { return };
        let size = b.type_of(position).rows();
        if let Some(index) =
            Some(request.position_size().max(2)).filter(|&index| call.compares && index < size)
        {
            request.set(Arg::DepthRef, b.element(position, index.into()));
        }
        if variant.contains(Variant::PROJ) {
            let divisor = b.element(position, u32::from(size) - 1);
            request.project(&mut b, divisor);
        }
    }

    fn texture_operation(&mut self, call: &mut Call) -> Result<Value> {
        use TextureFunction::*;
        let scalar = call.request.texture.scalar();
        let (one, four) = (TypeId::of(scalar), TypeId::vector(scalar, 4));
        self.locate(call.at);
        let (kind, ty) = match call.function {
            Sample(variant) => {
                self.check_shadow_level(call, variant)?;
                if self.dialect.stage != Stage::Fragment
                    && !variant.intersects(Variant::LOD | Variant::GRAD)
                {
                    let least = call.request.take(Arg::MinLevel);
                    call.request.set(Arg::Level, least.unwrap_or_else(|| self.constant(0.0_f32)));
                }
                (TextureKind::Sample, if call.compares { one } else { four })
            }
            Gather(_) => {
                if !call.compares && call.request.get(Arg::Component).is_none() {
                    call.request.set(Arg::Component, self.constant(0_i32));
                }
                match call.offsets {
                    Some(offsets) => {
                        return Ok(call.request.gather_each(&mut self.builder(), offsets));
                    }
                    None => (TextureKind::Gather, four),
                }
            }
            Fetch(_) | ImageLoad | SubpassLoad => {
                call.request.absorb_offset(&mut self.builder());
                (TextureKind::Load, four)
            }
            Size | ImageSize => {
                let size = call.request.size(&mut self.builder());
                return Ok(self.convert(size, Scalar::I32));
            }
            QueryLod => (TextureKind::QueryLod, TypeId::vector(Scalar::F32, 2)),
            Levels => (TextureKind::NumLevels, TypeId::U32),
            Samples | ImageSamples => (TextureKind::NumSamples, TypeId::U32),
            ImageStore => (TextureKind::Store, TypeId::VOID),
            Atomic(kind) => (kind, one),
            AtomicStore => (TextureKind::AtomicExchange, one),
            AtomicLoad => {
                call.request.set(Arg::Value, self.builder().zero(one));
                (TextureKind::AtomicOr, one)
            }
        };
        let value = call.request.build(&mut self.builder(), kind, ty);
        Ok(if matches!(call.function, Levels | Samples | ImageSamples) {
            self.convert(value, Scalar::I32)
        } else {
            value
        })
    }

    /// Core GLSL cannot choose the level of the larger shadow samplers.
    fn check_shadow_level(&mut self, call: &Call, variant: Variant) -> Result<()> {
        let Texture { dimension, arrayed, .. } = call.request.texture;
        let is_layered = arrayed && dimension != Dimension::D1;
        let needs_extension = match variant.contains(Variant::LOD) {
            true => is_layered || dimension == Dimension::Cube,
            false => {
                is_layered
                    && (call.request.get(Arg::Bias).is_some()
                        || (self.dialect.is_es && variant == Variant::OFFSET))
            }
        };
        if call.compares && needs_extension {
            self.require(
                Gate::with(&[Extension::TextureShadowLod]),
                call.at,
                "this use of a shadow sampler",
            )?;
        }
        Ok(())
    }
}

/// A call whose arguments are being taken in.
struct Call {
    function: TextureFunction,
    request: TextureRequest,
    /// Whether it is on a shadow sampler.
    compares: bool,
    offsets: Option<[Value; 4]>,
    at: At,
}
