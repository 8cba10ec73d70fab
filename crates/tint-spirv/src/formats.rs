//! The formats of storage images.

use spirv::ImageFormat;
use tint_ir::TexelFormat;

macro_rules! formats {
    ($($spirv:ident $ir:ident,)*) => {
        /// The IR's name for `format`, if it has one.
        #[cfg(feature = "reader")]
        pub(crate) fn texel_format(format: ImageFormat) -> Option<TexelFormat> {
            match format {
                $(ImageFormat::$spirv => Some(TexelFormat::$ir),)*
                _ => None,
            }
        }

        /// SPIR-V's name for `format`. It has none for BGRA, and leaves that to the image view.
        #[cfg(feature = "writer")]
        pub(crate) fn image_format(format: TexelFormat) -> ImageFormat {
            use TexelFormat::{AnyFloat, AnySint, AnyUint, Bgra8Unorm};
            match format {
                $(TexelFormat::$ir => ImageFormat::$spirv,)*
                AnyFloat | AnySint | AnyUint | Bgra8Unorm => ImageFormat::Unknown,
            }
        }
    };
}

formats! {
    Rgba32f Rgba32Float, Rg32f Rg32Float, R32f R32Float,
    Rgba16f Rgba16Float, Rg16f Rg16Float, R16f R16Float,
    Rgba16 Rgba16Unorm, Rg16 Rg16Unorm, R16 R16Unorm,
    Rgba8 Rgba8Unorm, Rg8 Rg8Unorm, R8 R8Unorm,
    Rgba16Snorm Rgba16Snorm, Rg16Snorm Rg16Snorm, R16Snorm R16Snorm,
    Rgba8Snorm Rgba8Snorm, Rg8Snorm Rg8Snorm, R8Snorm R8Snorm,
    Rgba32i Rgba32Sint, Rg32i Rg32Sint, R32i R32Sint,
    Rgba16i Rgba16Sint, Rg16i Rg16Sint, R16i R16Sint,
    Rgba8i Rgba8Sint, Rg8i Rg8Sint, R8i R8Sint,
    Rgba32ui Rgba32Uint, Rg32ui Rg32Uint, R32ui R32Uint,
    Rgba16ui Rgba16Uint, Rg16ui Rg16Uint, R16ui R16Uint,
    Rgba8ui Rgba8Uint, Rg8ui Rg8Uint, R8ui R8Uint,
    R11fG11fB10f Rg11b10Ufloat, Rgb10A2 Rgb10a2Unorm, Rgb10a2ui Rgb10a2Uint,
    R64ui R64Uint, R64i R64Sint,
}
