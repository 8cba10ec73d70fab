//! How samplers and images are declared.

use tint_ir::{Access, Dimension, Global, Qualifiers, Scalar, TexelFormat, Texture, TextureClass};

/// The `layout` qualifier that gives an image's format, if it has one.
pub(crate) fn format_qualifier(texture: Texture) -> Option<&'static str> {
    use TexelFormat::*;
    let TextureClass::Storage { format, .. } = texture.class else { return None };
    Some(match format {
        R8Unorm => "r8",
        R8Snorm => "r8_snorm",
        R8Uint => "r8ui",
        R8Sint => "r8i",
        R16Unorm => "r16",
        R16Snorm => "r16_snorm",
        R16Uint => "r16ui",
        R16Sint => "r16i",
        R16Float => "r16f",
        R32Uint => "r32ui",
        R32Sint => "r32i",
        R32Float => "r32f",
        Rg8Unorm => "rg8",
        Rg8Snorm => "rg8_snorm",
        Rg8Uint => "rg8ui",
        Rg8Sint => "rg8i",
        Rg16Unorm => "rg16",
        Rg16Snorm => "rg16_snorm",
        Rg16Uint => "rg16ui",
        Rg16Sint => "rg16i",
        Rg16Float => "rg16f",
        Rg32Uint => "rg32ui",
        Rg32Sint => "rg32i",
        Rg32Float => "rg32f",
        Rgba8Unorm | Bgra8Unorm => "rgba8",
        Rgba8Snorm => "rgba8_snorm",
        Rgba8Uint => "rgba8ui",
        Rgba8Sint => "rgba8i",
        Rgba16Unorm => "rgba16",
        Rgba16Snorm => "rgba16_snorm",
        Rgba16Uint => "rgba16ui",
        Rgba16Sint => "rgba16i",
        Rgba16Float => "rgba16f",
        Rgba32Uint => "rgba32ui",
        Rgba32Sint => "rgba32i",
        Rgba32Float => "rgba32f",
        Rgb10a2Unorm => "rgb10_a2",
        Rgb10a2Uint => "rgb10_a2ui",
        Rg11b10Ufloat => "r11f_g11f_b10f",
        R64Uint => "r64ui",
        R64Sint => "r64i",
        AnyFloat | AnyUint | AnySint => return None,
    })
}

/// What a buffer or an image says of the accesses that other invocations make.
pub(crate) fn memory_qualifiers(qualifiers: Qualifiers) -> &'static str {
    if qualifiers.contains(Qualifiers::VOLATILE) {
        "coherent volatile "
    } else if qualifiers.contains(Qualifiers::COHERENT) {
        "coherent "
    } else {
        ""
    }
}

/// Writes what follows `uniform ` in the declaration of `global`, up to its name: for instance
/// `writeonly highp uimage2DArray`. A depth texture here is one that is compared.
pub(crate) fn write_type(out: &mut String, global: &Global, texture: Texture, is_es: bool) {
    let when = |condition: bool, text| if condition { text } else { "" };
    let (access, kind) = match texture.class {
        TextureClass::Storage { access: Access::Read, .. } => ("readonly ", "image"),
        TextureClass::Storage { access: Access::Write, .. } => ("writeonly ", "image"),
        TextureClass::Storage { .. } => ("", "image"),
        _ => ("", "sampler"),
    };
    let prefix = match texture.scalar() {
        Scalar::I32 => "i",
        Scalar::U32 => "u",
        _ => "",
    };
    let dimension = match texture.dimension {
        Dimension::D1 => "1D",
        Dimension::D2 => "2D",
        Dimension::D3 => "3D",
        Dimension::Cube => "Cube",
        Dimension::Buffer => "Buffer",
    };
    out.extend([
        when(kind == "image", memory_qualifiers(global.qualifiers)),
        access,
        when(is_es, "highp "),
        prefix,
        kind,
        dimension,
        when(texture.is_multisampled(), "MS"),
        when(texture.arrayed, "Array"),
        when(matches!(texture.class, TextureClass::Depth { .. }), "Shadow"),
    ]);
}
