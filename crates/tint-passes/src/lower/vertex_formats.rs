//! The ways in which WebGPU stores vertex attributes.

use tint_ir::Scalar;

/// What the bits of a component mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Encoding {
    Uint,
    Sint,
    Unorm,
    Snorm,
    Float,
}

macro_rules! formats {
    ($($variant:ident = $name:literal, $encoding:ident, $widths:expr;)*) => {
        tint_ir::named_enum! {
            /// How a vertex attribute is stored, as WebGPU names that.
            #[non_exhaustive]
            pub enum VertexFormat { $($variant = $name,)* }
        }

        /// For each format, its encoding and the bits of each component, from the lowest.
        const FORMATS: &[(Encoding, &[u32])] = &[$((Encoding::$encoding, &$widths),)*];
    };
}

formats! {
    Uint8 = "uint8", Uint, [8; 1];
    Uint8x2 = "uint8x2", Uint, [8; 2];
    Uint8x4 = "uint8x4", Uint, [8; 4];
    Sint8 = "sint8", Sint, [8; 1];
    Sint8x2 = "sint8x2", Sint, [8; 2];
    Sint8x4 = "sint8x4", Sint, [8; 4];
    Unorm8 = "unorm8", Unorm, [8; 1];
    Unorm8x2 = "unorm8x2", Unorm, [8; 2];
    Unorm8x4 = "unorm8x4", Unorm, [8; 4];
    Snorm8 = "snorm8", Snorm, [8; 1];
    Snorm8x2 = "snorm8x2", Snorm, [8; 2];
    Snorm8x4 = "snorm8x4", Snorm, [8; 4];
    Uint16 = "uint16", Uint, [16; 1];
    Uint16x2 = "uint16x2", Uint, [16; 2];
    Uint16x4 = "uint16x4", Uint, [16; 4];
    Sint16 = "sint16", Sint, [16; 1];
    Sint16x2 = "sint16x2", Sint, [16; 2];
    Sint16x4 = "sint16x4", Sint, [16; 4];
    Unorm16 = "unorm16", Unorm, [16; 1];
    Unorm16x2 = "unorm16x2", Unorm, [16; 2];
    Unorm16x4 = "unorm16x4", Unorm, [16; 4];
    Snorm16 = "snorm16", Snorm, [16; 1];
    Snorm16x2 = "snorm16x2", Snorm, [16; 2];
    Snorm16x4 = "snorm16x4", Snorm, [16; 4];
    Float16 = "float16", Float, [16; 1];
    Float16x2 = "float16x2", Float, [16; 2];
    Float16x4 = "float16x4", Float, [16; 4];
    Float32 = "float32", Float, [32; 1];
    Float32x2 = "float32x2", Float, [32; 2];
    Float32x3 = "float32x3", Float, [32; 3];
    Float32x4 = "float32x4", Float, [32; 4];
    Uint32 = "uint32", Uint, [32; 1];
    Uint32x2 = "uint32x2", Uint, [32; 2];
    Uint32x3 = "uint32x3", Uint, [32; 3];
    Uint32x4 = "uint32x4", Uint, [32; 4];
    Sint32 = "sint32", Sint, [32; 1];
    Sint32x2 = "sint32x2", Sint, [32; 2];
    Sint32x3 = "sint32x3", Sint, [32; 3];
    Sint32x4 = "sint32x4", Sint, [32; 4];
    Unorm10_10_10_2 = "unorm10-10-10-2", Unorm, [10, 10, 10, 2];
    Unorm8x4Bgra = "unorm8x4-bgra", Unorm, [8; 4];
}

impl VertexFormat {
    /// Its size in bytes.
    pub fn size(self) -> u32 {
        FORMATS[self as usize].1.iter().sum::<u32>() / 8
    }

    pub(super) fn encoding(self) -> Encoding {
        FORMATS[self as usize].0
    }

    /// The type of its components in a shader.
    pub(super) fn scalar(self) -> Scalar {
        match self.encoding() {
            Encoding::Uint => Scalar::U32,
            Encoding::Sint => Scalar::I32,
            Encoding::Unorm | Encoding::Snorm | Encoding::Float => Scalar::F32,
        }
    }

    /// The first bit and the width of a component, if it has that.
    pub(super) fn field(self, component: u8) -> Option<(u32, u32)> {
        let order = if self == VertexFormat::Unorm8x4Bgra { [2, 1, 0, 3] } else { [0, 1, 2, 3] };
        let (widths, position) = (FORMATS[self as usize].1, order[usize::from(component)]);
        widths.get(position).map(|&width| (widths[..position].iter().sum(), width))
    }
}
