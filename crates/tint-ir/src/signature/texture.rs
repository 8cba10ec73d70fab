//! The overloads of the texture functions.
//!
//! A [`Form`] names the textures that it takes and the role of each parameter. The texture decides
//! the rest: the parameters' types, and whether `array_index` and `offset` apply.

use super::{Resolved, converts};
use crate::{
    Access, Dimension, Op, Scalar, Texture, TextureArg, TextureArgs, TextureClass, TextureKind,
    TextureOp, Type, TypeId, Types, Value, Values, named_enum,
};

named_enum! {
    /// A texture function as WGSL names it. Several share a [`TextureKind`].
    pub enum TextureFunction {
        Dimensions = "textureDimensions",
        Gather = "textureGather",
        GatherCompare = "textureGatherCompare",
        Load = "textureLoad",
        NumLayers = "textureNumLayers",
        NumLevels = "textureNumLevels",
        NumSamples = "textureNumSamples",
        Sample = "textureSample",
        SampleBaseClampToEdge = "textureSampleBaseClampToEdge",
        SampleBias = "textureSampleBias",
        SampleCompare = "textureSampleCompare",
        SampleCompareLevel = "textureSampleCompareLevel",
        SampleGrad = "textureSampleGrad",
        SampleLevel = "textureSampleLevel",
        Store = "textureStore",
        // The rest are wgpu's.
        AtomicAdd = "textureAtomicAdd", AtomicAnd = "textureAtomicAnd",
        AtomicMax = "textureAtomicMax", AtomicMin = "textureAtomicMin",
        AtomicOr = "textureAtomicOr", AtomicXor = "textureAtomicXor",
    }
}

/// A family of overloads.
#[derive(Clone, Copy, Debug)]
pub(super) struct Form {
    pub takes: fn(Texture) -> bool,
    /// The parameters other than the texture, which comes first unless there is a component.
    roles: &'static [TextureArg],
}

/// `which textures => (parameters); ...`
macro_rules! forms {
    ($($takes:expr => ($($role:ident),*));+) => {
        &[$(Form { takes: $takes, roles: &[$(TextureArg::$role),*] }),+]
    };
}

impl TextureFunction {
    /// The function that does `op`, with `operands` as its arguments; none if only SPIR-V has it.
    pub fn of(op: TextureOp, operands: &[Value]) -> Option<(TextureFunction, Values)> {
        use TextureArg::{Bias, Component, Ddx, DepthRef, Level};
        let has = |arg| op.args.contains(arg);
        let function = match op.kind {
            TextureKind::Sample if has(DepthRef) && has(Level) => Self::SampleCompareLevel,
            TextureKind::Sample if has(DepthRef) => Self::SampleCompare,
            TextureKind::Sample if has(Level) => Self::SampleLevel,
            TextureKind::Sample if has(Bias) => Self::SampleBias,
            TextureKind::Sample if has(Ddx) => Self::SampleGrad,
            TextureKind::Gather if has(DepthRef) => Self::GatherCompare,
            kind if kind.is_atomic() => Self::ALL.iter().copied().find(|it| it.kind() == kind)?,
            kind => Self::from_name(kind.name())?,
        };
        let mut arguments = Values::from_slice(operands);
        if let Some(component) = op.position(Component) {
            arguments[..=component].rotate_right(1);
        }
        if function == Self::SampleCompareLevel {
            arguments.remove(op.position(Level)?);
        }
        Some((function, arguments))
    }

    /// Whether it changes a texel atomically. The IR's operation gives the old value, which the
    /// function drops.
    #[inline]
    pub fn is_atomic(self) -> bool {
        self.kind().is_atomic()
    }

    pub(super) fn forms(self) -> &'static [Form] {
        match self {
            Self::Dimensions => forms!(|_| true => (); has_levels => (Level)),
            Self::NumLayers => forms!(|t| t.arrayed => ()),
            Self::NumLevels => forms!(has_levels => ()),
            Self::NumSamples => forms!(Texture::is_multisampled => ()),
            Self::Gather => forms! {
                |t| is_colour(t) && is_2d_or_cube(t)
                    => (Component, Sampler, Coords, ArrayIndex, Offset);
                is_depth => (Sampler, Coords, ArrayIndex, Offset)
            },
            Self::GatherCompare | Self::SampleCompare | Self::SampleCompareLevel => {
                forms!(is_depth => (Sampler, Coords, ArrayIndex, DepthRef, Offset))
            }
            Self::Sample => forms!(is_filterable => (Sampler, Coords, ArrayIndex, Offset)),
            Self::SampleLevel => {
                forms!(is_filterable => (Sampler, Coords, ArrayIndex, Level, Offset))
            }
            Self::SampleBias => {
                forms!(has_gradients => (Sampler, Coords, ArrayIndex, Bias, Offset))
            }
            Self::SampleGrad => {
                forms!(has_gradients => (Sampler, Coords, ArrayIndex, Ddx, Ddy, Offset))
            }
            Self::SampleBaseClampToEdge => forms!(is_video => (Sampler, Coords)),
            Self::Load => forms! {
                |t| has_levels(t) && t.dimension != Dimension::Cube => (Coords, ArrayIndex, Level);
                Texture::is_multisampled => (Coords, SampleIndex);
                is_readable => (Coords, ArrayIndex)
            },
            Self::Store => forms!(is_writable => (Coords, ArrayIndex, Value)),
            Self::AtomicMax | Self::AtomicMin => forms!(is_atomic => (Coords, ArrayIndex, Value)),
            Self::AtomicAdd | Self::AtomicAnd | Self::AtomicOr | Self::AtomicXor => {
                forms!(|t| is_atomic(t) && t.scalar().bits() == 32 => (Coords, ArrayIndex, Value))
            }
        }
    }

    pub(super) fn kind(self) -> TextureKind {
        match self {
            Self::Dimensions => TextureKind::Dimensions,
            Self::Gather | Self::GatherCompare => TextureKind::Gather,
            Self::Load => TextureKind::Load,
            Self::NumLayers => TextureKind::NumLayers,
            Self::NumLevels => TextureKind::NumLevels,
            Self::NumSamples => TextureKind::NumSamples,
            Self::SampleBaseClampToEdge => TextureKind::SampleBaseClampToEdge,
            Self::Store => TextureKind::Store,
            Self::AtomicAdd => TextureKind::AtomicAdd,
            Self::AtomicAnd => TextureKind::AtomicAnd,
            Self::AtomicMax => TextureKind::AtomicMax,
            Self::AtomicMin => TextureKind::AtomicMin,
            Self::AtomicOr => TextureKind::AtomicOr,
            Self::AtomicXor => TextureKind::AtomicXor,
            Self::Sample
            | Self::SampleBias
            | Self::SampleCompare
            | Self::SampleCompareLevel
            | Self::SampleGrad
            | Self::SampleLevel => TextureKind::Sample,
        }
    }

    /// What the parameter in `role` takes.
    pub(super) fn param(self, role: Option<TextureArg>, texture: Texture) -> Param {
        use TextureArg::*;
        let size = texture.dimension.coordinates();
        let Some(role) = role else { return Param::Texture(texture) };
        match role {
            Sampler => Param::Sampler {
                comparison: matches!(
                    self,
                    Self::GatherCompare | Self::SampleCompare | Self::SampleCompareLevel
                ),
            },
            Coords if self.kind().addresses_texel() => Param::Integers(size),
            Coords | Ddx | Ddy => Param::Is(TypeId::vector(Scalar::F32, size)),
            Level if self == Self::SampleLevel && is_colour(texture) => Param::Is(TypeId::F32),
            ArrayIndex | SampleIndex | Level | Component => Param::Integers(1),
            Bias | DepthRef | MinLevel => Param::Is(TypeId::F32),
            Offset => Param::Is(TypeId::vector(Scalar::I32, size)),
            Value if self.is_atomic() => Param::Is(TypeId::of(texture.scalar())),
            Comparator | Value => Param::Is(TypeId::vector(texture.scalar(), 4)),
        }
    }
}

fn is_colour(texture: Texture) -> bool {
    matches!(texture.class, TextureClass::Sampled { multisampled: false, .. })
}

fn is_depth(texture: Texture) -> bool {
    texture.class == TextureClass::Depth { multisampled: false }
}

fn is_2d_or_cube(texture: Texture) -> bool {
    matches!(texture.dimension, Dimension::D2 | Dimension::Cube)
}

fn has_levels(texture: Texture) -> bool {
    is_colour(texture) || is_depth(texture)
}

fn is_filterable(texture: Texture) -> bool {
    has_levels(texture) && texture.scalar() == Scalar::F32
}

fn has_gradients(texture: Texture) -> bool {
    is_colour(texture) && is_filterable(texture) && texture.dimension != Dimension::D1
}

fn is_video(texture: Texture) -> bool {
    let is_plain_2d = texture.dimension == Dimension::D2 && !texture.arrayed;
    texture.class == TextureClass::External || (has_gradients(texture) && is_plain_2d)
}

fn is_readable(texture: Texture) -> bool {
    texture.class == TextureClass::External
        || matches!(texture.class, TextureClass::Storage { access, .. } if access.can_read())
}

fn is_writable(texture: Texture) -> bool {
    matches!(texture.class, TextureClass::Storage { access, .. } if access.can_write())
}

fn is_atomic(texture: Texture) -> bool {
    use crate::TexelFormat::{R32Sint, R32Uint, R64Uint};
    matches!(
        texture.class,
        TextureClass::Storage { format: R32Sint | R32Uint | R64Uint, access: Access::Atomic, .. }
    )
}

impl Form {
    /// The role of each parameter for `texture`, whose own is `None`. An `Offset` is optional.
    pub fn roles(self, texture: Texture) -> impl Iterator<Item = Option<TextureArg>> + Clone {
        let applies = move |role: &Option<TextureArg>| match role {
            Some(TextureArg::ArrayIndex) => texture.arrayed,
            Some(TextureArg::Offset) => matches!(texture.dimension, Dimension::D2 | Dimension::D3),
            _ => true,
        };
        let leading = usize::from(self.roles.first() == Some(&TextureArg::Component));
        let (before, after) = self.roles.split_at(leading);
        let some = |roles: &'static [TextureArg]| roles.iter().copied().map(Some);
        some(before).chain([None]).chain(some(after)).filter(applies)
    }
}

/// What one parameter takes, once the texture is known.
#[derive(Clone, Copy, Debug)]
pub(super) enum Param {
    Texture(Texture),
    Sampler {
        comparison: bool,
    },
    /// This many `i32`s or `u32`s.
    Integers(u8),
    Is(TypeId),
}

impl Param {
    /// The type that `argument` is converted to, if it fits.
    pub fn accept(self, types: &Types, argument: TypeId) -> Option<TypeId> {
        let (fits, ty) = match self {
            Param::Texture(texture) => (types.get(argument) == Type::Texture(texture), argument),
            Param::Sampler { comparison } => {
                (types.get(argument) == Type::Sampler { comparison }, argument)
            }
            Param::Integers(size) if argument == TypeId::vector(Scalar::U32, size) => {
                (true, argument)
            }
            Param::Integers(size) => {
                return Param::Is(TypeId::vector(Scalar::I32, size)).accept(types, argument);
            }
            Param::Is(ty) => (converts(types, argument, ty), ty),
        };
        fits.then_some(ty)
    }
}

/// The first texture among `arguments`.
pub(super) fn find_texture(types: &Types, arguments: &[TypeId]) -> Option<Texture> {
    arguments.iter().find_map(|&argument| match types.get(argument) {
        Type::Texture(texture) => Some(texture),
        _ => None,
    })
}

pub(super) fn resolve(
    types: &Types,
    function: TextureFunction,
    arguments: &[TypeId],
) -> Option<Resolved> {
    let texture = find_texture(types, arguments)?;
    function.forms().iter().filter(|form| (form.takes)(texture)).find_map(|form| {
        let mut resolved = Resolved::new(Op::Unreachable, arguments.len());
        let mut args = TextureArgs::default();
        let mut roles = form.roles(texture);
        for (index, &argument) in arguments.iter().enumerate() {
            let role = roles.next()?;
            resolved.params[index] = function.param(role, texture).accept(types, argument)?;
            resolved.roles[index] = role;
            args = role.map_or(args, |role| args.with(role));
        }
        if function == TextureFunction::SampleCompareLevel {
            args = args.with(TextureArg::Level);
        }
        resolved.op = Op::Texture(TextureOp { kind: function.kind(), args });
        resolved.result = function.kind().result(texture);
        roles.all(|role| role == Some(TextureArg::Offset)).then_some(resolved)
    })
}
