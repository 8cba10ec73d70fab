//! Texture operations.

use std::ops::RangeInclusive;

use super::Effects;
use crate::{
    ConstId, Constants, Dimension, Scalar, Texture, TextureClass, TypeId, Value, named_enum,
};

/// The components of an offset that WGSL allows, and that every device has.
pub const TEXEL_OFFSETS: RangeInclusive<i64> = -8..=7;

impl Constants {
    /// Whether every component of `offset` is among the [`TEXEL_OFFSETS`].
    pub fn is_texel_offset(&self, offset: ConstId) -> bool {
        let mut components = self.components(offset);
        components.all(|it| it.as_integer().is_some_and(|it| TEXEL_OFFSETS.contains(&it)))
    }
}

/// A texture operation. Its operands are the texture, then the `args` in the order of
/// [`TextureArg`]. `textureSampleCompareLevel` is a `Sample` with `DepthRef` and a `Level` of zero.
/// A `Load` from an input attachment has no `Coords`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TextureOp {
    /// What is done.
    pub kind: TextureKind,
    /// Which operands follow the texture.
    pub args: TextureArgs,
}

named_enum! {
    /// What a [`TextureOp`] does.
    pub enum TextureKind {
        Sample = "textureSample",
        SampleBaseClampToEdge = "textureSampleBaseClampToEdge",
        Gather = "textureGather",
        Load = "textureLoad",
        Store = "textureStore",
        Dimensions = "textureDimensions",
        NumLayers = "textureNumLayers",
        NumLevels = "textureNumLevels",
        NumSamples = "textureNumSamples",
        // WebGPU lacks the rest. Each has the name and meaning that GLSL gives it.
        QueryLod = "textureQueryLod",
        AtomicAdd = "imageAtomicAdd",
        AtomicMin = "imageAtomicMin",
        AtomicMax = "imageAtomicMax",
        AtomicAnd = "imageAtomicAnd",
        AtomicOr = "imageAtomicOr",
        AtomicXor = "imageAtomicXor",
        AtomicExchange = "imageAtomicExchange",
        AtomicCompSwap = "imageAtomicCompSwap",
    }
}

impl TextureKind {
    /// The type of its result on a `texture`, as WGSL has it.
    pub fn result(self, texture: Texture) -> TypeId {
        use TextureKind::*;
        let is_depth = matches!(texture.class, TextureClass::Depth { .. });
        match self {
            Store => TypeId::VOID,
            _ if self.is_atomic() => TypeId::of(texture.scalar()),
            NumLayers | NumLevels | NumSamples => TypeId::U32,
            Dimensions if texture.dimension == Dimension::Cube => TypeId::vector(Scalar::U32, 2),
            Dimensions => TypeId::vector(Scalar::U32, texture.dimension.coordinates()),
            QueryLod => TypeId::vector(Scalar::F32, 2),
            Sample | Load if is_depth => TypeId::F32,
            _ => TypeId::vector(texture.scalar(), 4),
        }
    }

    /// Whether this goes through a sampler, be it an operand or part of the texture.
    #[inline]
    pub fn takes_sampler(self) -> bool {
        matches!(self, Self::Sample | Self::SampleBaseClampToEdge | Self::Gather | Self::QueryLod)
    }

    /// Whether this reads or writes one texel, or one sample of it.
    #[inline]
    pub fn addresses_texel(self) -> bool {
        matches!(self, Self::Load | Self::Store) || self.is_atomic()
    }

    /// Whether this changes a texel atomically and gives its old value.
    #[inline]
    pub fn is_atomic(self) -> bool {
        use TextureKind::*;
        matches!(
            self,
            AtomicAdd
                | AtomicMin
                | AtomicMax
                | AtomicAnd
                | AtomicOr
                | AtomicXor
                | AtomicExchange
                | AtomicCompSwap
        )
    }
}

named_enum! {
    /// An operand after the texture, with the types that WGSL allows for it.
    pub enum TextureArg {
        /// (absent for a combined sampler)
        Sampler = "sampler",
        Coords = "coords",
        ArrayIndex = "array_index",
        SampleIndex = "sample_index",
        Level = "level",
        Bias = "bias",
        Ddx = "ddx",
        Ddy = "ddy",
        DepthRef = "depth_ref",
        Offset = "offset",
        /// (the minimum level of detail that a sample without a `Level` may take)
        MinLevel = "min_level",
        Component = "component",
        /// (what `AtomicCompSwap` expects to find)
        Comparator = "comparator",
        /// (a texel; one integer for an atomic)
        Value = "value",
    }
}

/// A set of [`TextureArg`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TextureArgs(u16);

impl TextureArgs {
    /// This set and `arg`.
    #[must_use]
    pub const fn with(self, arg: TextureArg) -> TextureArgs {
        TextureArgs(self.0 | 1 << arg as u16)
    }

    /// Whether `arg` is in the set.
    pub const fn contains(self, arg: TextureArg) -> bool {
        self.0 >> arg as u16 & 1 != 0
    }

    /// The members, in operand order.
    pub fn iter(self) -> impl Iterator<Item = TextureArg> {
        TextureArg::ALL.iter().copied().filter(move |&arg| self.contains(arg))
    }
}

impl TextureOp {
    /// Where `arg` is among the operands.
    #[inline]
    pub fn position(self, arg: TextureArg) -> Option<usize> {
        let earlier = self.args.0 & ((1 << arg as u16) - 1);
        self.args.contains(arg).then(|| 1 + earlier.count_ones() as usize)
    }

    /// The operand `arg` among the instruction's `operands`.
    #[inline]
    pub fn operand(self, operands: &[Value], arg: TextureArg) -> Option<Value> {
        self.position(arg).map(|position| operands[position])
    }

    /// Whether the level comes from the neighbouring fragments.
    pub fn takes_derivatives(self) -> bool {
        matches!(self.kind, TextureKind::Sample | TextureKind::QueryLod)
            && !self.args.contains(TextureArg::Level)
            && !self.args.contains(TextureArg::Ddx)
    }

    /// What this does besides giving its result.
    pub fn effects(self) -> Effects {
        match self.kind {
            TextureKind::Store => Effects::WRITES,
            TextureKind::Load => Effects::READS,
            kind if kind.is_atomic() => Effects::READS | Effects::WRITES,
            _ if self.takes_derivatives() => Effects::CONVERGENT,
            _ => Effects::empty(),
        }
    }
}
