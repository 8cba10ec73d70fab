//! wgpu's enums from WebGPU's strings, which are their variants' names in another spelling.

use serde::{Deserialize, Deserializer};
use wgpu::{
    AddressMode, BlendFactor, BlendOperation, CompareFunction, FilterMode, FrontFace, IndexFormat,
    MipmapFilterMode, PrimitiveTopology, SamplerBindingType, StencilOperation,
    StorageTextureAccess, StoreOp, TextureAspect, TextureDimension, TextureFormat,
    TextureViewDimension, VertexFormat, VertexStepMode,
};

/// A `T` that is deserialised from its name.
#[derive(Clone, Copy, Default)]
pub struct Named<T>(pub T);

/// An enum, as far as the recordings use it.
pub trait Variants: Copy + 'static {
    const ALL: &'static [(&'static str, Self)];
}

impl<'de, T: Variants> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        // No variant starts with a digit, so `2d-array` is `D2Array`.
        let word = match name.split_at_checked(2) {
            Some((start @ ("1d" | "2d" | "3d"), rest)) => format!("d{}{rest}", &start[..1]),
            _ => name.clone(),
        };
        let word = word.replace('-', "");
        let found = T::ALL.iter().find(|(variant, _)| variant.eq_ignore_ascii_case(&word));
        let unknown = || serde::de::Error::custom(format!("the replayer does not know `{name}`"));
        found.map(|&(_, value)| Named(value)).ok_or_else(unknown)
    }
}

macro_rules! variants {
    ($($name:ident { $($variant:ident)* })*) => {$(
        impl Variants for $name {
            const ALL: &'static [(&'static str, Self)] = &[$((stringify!($variant), Self::$variant)),*];
        }
    )*};
}

variants! {
    AddressMode { ClampToEdge Repeat MirrorRepeat }
    BlendFactor {
        Zero One Src OneMinusSrc SrcAlpha OneMinusSrcAlpha Dst OneMinusDst DstAlpha OneMinusDstAlpha
        SrcAlphaSaturated Constant OneMinusConstant Src1 OneMinusSrc1 Src1Alpha OneMinusSrc1Alpha
    }
    BlendOperation { Add Subtract ReverseSubtract Min Max }
    CompareFunction { Never Less Equal LessEqual Greater NotEqual GreaterEqual Always }
    FilterMode { Nearest Linear }
    FrontFace { Ccw Cw }
    IndexFormat { Uint16 Uint32 }
    MipmapFilterMode { Nearest Linear }
    PrimitiveTopology { PointList LineList LineStrip TriangleList TriangleStrip }
    SamplerBindingType { Filtering NonFiltering Comparison }
    StencilOperation { Keep Zero Replace Invert IncrementClamp DecrementClamp IncrementWrap DecrementWrap }
    StorageTextureAccess { WriteOnly ReadOnly ReadWrite }
    StoreOp { Store Discard }
    TextureAspect { All StencilOnly DepthOnly }
    TextureDimension { D1 D2 D3 }
    TextureFormat {
        R8Unorm R8Snorm R8Uint R8Sint R16Uint R16Sint R16Float R32Uint R32Sint R32Float
        Rg8Unorm Rg8Snorm Rg8Uint Rg8Sint Rg16Uint Rg16Sint Rg16Float Rg32Uint Rg32Sint Rg32Float
        Rgba8Unorm Rgba8UnormSrgb Rgba8Snorm Rgba8Uint Rgba8Sint Bgra8Unorm Bgra8UnormSrgb
        Rgba16Uint Rgba16Sint Rgba16Float Rgba32Uint Rgba32Sint Rgba32Float
        Rgb9e5Ufloat Rgb10a2Uint Rgb10a2Unorm Rg11b10Ufloat
        Stencil8 Depth16Unorm Depth24Plus Depth24PlusStencil8 Depth32Float
    }
    TextureViewDimension { D1 D2 D2Array Cube CubeArray D3 }
    VertexFormat {
        Uint8x2 Uint8x4 Sint8x2 Sint8x4 Unorm8x2 Unorm8x4 Snorm8x2 Snorm8x4
        Uint16x2 Uint16x4 Sint16x2 Sint16x4 Unorm16x2 Unorm16x4 Snorm16x2 Snorm16x4 Float16x2 Float16x4
        Uint32 Uint32x2 Uint32x3 Uint32x4 Sint32 Sint32x2 Sint32x3 Sint32x4
        Float32 Float32x2 Float32x3 Float32x4
    }
    VertexStepMode { Vertex Instance }
}
