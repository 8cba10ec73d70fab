//! Texture types.

use super::{Access, Scalar};
use crate::named_enum;

/// A texture type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Texture {
    /// How its texels are addressed.
    pub dimension: Dimension,
    /// Whether it has layers.
    pub arrayed: bool,
    /// What its texels are and how they are used.
    pub class: TextureClass,
}

named_enum! {
    /// How the texels of one layer are addressed.
    pub enum Dimension {
        D1 = "1d",
        D2 = "2d",
        D3 = "3d",
        Cube = "cube",
        /// (a texel buffer, which only SPIR-V has)
        Buffer = "buffer",
    }
}

impl Dimension {
    /// How many components a coordinate has.
    pub const fn coordinates(self) -> u8 {
        match self {
            Dimension::D1 | Dimension::Buffer => 1,
            Dimension::D2 => 2,
            Dimension::D3 | Dimension::Cube => 3,
        }
    }
}

/// What a texture's texels are and how they are used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the fields of a variant are described with it")]
pub enum TextureClass {
    /// Colours made of `scalar`s, sampled or loaded.
    Sampled { scalar: Scalar, multisampled: bool },
    /// Depths, sampled, compared or loaded.
    Depth { multisampled: bool },
    /// Texels in a known format, loaded and stored.
    Storage { format: TexelFormat, access: Access, multisampled: bool },
    /// An attachment of the render pass, of which a fragment loads its own pixel.
    Attachment { scalar: Scalar, multisampled: bool },
    /// A video frame, possibly in two planes.
    External,
}

impl Texture {
    /// Whether each texel has several samples.
    pub const fn is_multisampled(self) -> bool {
        match self.class {
            TextureClass::Sampled { multisampled, .. }
            | TextureClass::Depth { multisampled }
            | TextureClass::Storage { multisampled, .. }
            | TextureClass::Attachment { multisampled, .. } => multisampled,
            TextureClass::External => false,
        }
    }

    /// Whether it is an input attachment.
    pub const fn is_attachment(self) -> bool {
        matches!(self.class, TextureClass::Attachment { .. })
    }

    /// Whether it has mip levels.
    pub const fn has_levels(self) -> bool {
        matches!(self.class, TextureClass::Sampled { .. } | TextureClass::Depth { .. })
            && !self.is_multisampled()
            && !matches!(self.dimension, Dimension::Buffer)
    }

    /// The type of a texel's components in the shader.
    pub const fn scalar(self) -> Scalar {
        match self.class {
            TextureClass::Sampled { scalar, .. } | TextureClass::Attachment { scalar, .. } => {
                scalar
            }
            TextureClass::Storage { format, .. } => format.scalar(),
            TextureClass::Depth { .. } | TextureClass::External => Scalar::F32,
        }
    }
}

impl std::fmt::Display for Texture {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let dimension = self.dimension;
        let samples = if self.is_multisampled() { "multisampled_" } else { "" };
        let layers = if self.arrayed { "_array" } else { "" };
        match self.class {
            TextureClass::Sampled { scalar, .. } => {
                write!(f, "texture_{samples}{dimension}{layers}<{scalar}>")
            }
            TextureClass::Depth { .. } => write!(f, "texture_depth_{samples}{dimension}{layers}"),
            TextureClass::Storage { format, access, .. } => {
                write!(f, "texture_storage_{samples}{dimension}{layers}<{format}, {access}>")
            }
            TextureClass::Attachment { scalar, .. } => {
                write!(f, "{samples}input_attachment<{scalar}>")
            }
            TextureClass::External => f.write_str("texture_external"),
        }
    }
}

named_enum! {
    /// The format of a storage texture.
    pub enum TexelFormat {
        Rgba8Unorm = "rgba8unorm",
        Rgba8Snorm = "rgba8snorm",
        Rgba8Uint = "rgba8uint",
        Rgba8Sint = "rgba8sint",
        Rgba16Unorm = "rgba16unorm",
        Rgba16Snorm = "rgba16snorm",
        Rgba16Uint = "rgba16uint",
        Rgba16Sint = "rgba16sint",
        Rgba16Float = "rgba16float",
        Rg8Unorm = "rg8unorm",
        Rg8Snorm = "rg8snorm",
        Rg8Uint = "rg8uint",
        Rg8Sint = "rg8sint",
        Rg16Unorm = "rg16unorm",
        Rg16Snorm = "rg16snorm",
        Rg16Uint = "rg16uint",
        Rg16Sint = "rg16sint",
        Rg16Float = "rg16float",
        R32Uint = "r32uint",
        R32Sint = "r32sint",
        R32Float = "r32float",
        Rg32Uint = "rg32uint",
        Rg32Sint = "rg32sint",
        Rg32Float = "rg32float",
        Rgba32Uint = "rgba32uint",
        Rgba32Sint = "rgba32sint",
        Rgba32Float = "rgba32float",
        Bgra8Unorm = "bgra8unorm",
        R8Unorm = "r8unorm",
        R8Snorm = "r8snorm",
        R8Uint = "r8uint",
        R8Sint = "r8sint",
        R16Unorm = "r16unorm",
        R16Snorm = "r16snorm",
        R16Uint = "r16uint",
        R16Sint = "r16sint",
        R16Float = "r16float",
        Rgb10a2Unorm = "rgb10a2unorm",
        Rgb10a2Uint = "rgb10a2uint",
        Rg11b10Ufloat = "rg11b10ufloat",
        // WebGPU lacks these, which are for atomics.
        R64Uint = "r64uint", R64Sint = "r64sint",
        // SPIR-V can leave the format to the host. No WGSL name holds a space.
        AnyFloat = "any float",
        AnyUint = "any uint",
        AnySint = "any sint",
    }
}

impl TexelFormat {
    /// Whether the shader leaves the format to the host.
    pub const fn is_unknown(self) -> bool {
        matches!(self, Self::AnyFloat | Self::AnySint | Self::AnyUint)
    }

    /// The type of a texel's components in the shader.
    pub const fn scalar(self) -> Scalar {
        match self.name().as_bytes() {
            b"r64uint" => Scalar::U64,
            b"r64sint" => Scalar::I64,
            [.., b'u', b'i', b'n', b't'] => Scalar::U32,
            [.., b's', b'i', b'n', b't'] => Scalar::I32,
            _ => Scalar::F32,
        }
    }
}
