//! The names that WGSL predeclares, and what must be switched on to use them.

use tint_diagnostics::Span;
use tint_ir::signature::{Callee, Requirement};
use tint_ir::{
    Access, AddressSpace, Dimension, Scalar, Symbol, TexelFormat, Texture, TextureClass, Type,
    TypeFlags, TypeId,
};

use super::names::{Enumerant, Meaning};
use super::{Checked, Resolver};
use crate::reader::errors::declarations as errors;
use crate::{Extensions, LanguageFeatures};

/// A name that makes a type from a template list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Generator {
    /// A vector if it has one column, and otherwise a matrix.
    Numeric {
        columns: u8,
        rows: u8,
    },
    Array,
    Atomic,
    Buffer,
    Pointer,
    SampledTexture {
        dimension: Dimension,
        arrayed: bool,
        multisampled: bool,
    },
    StorageTexture {
        dimension: Dimension,
        arrayed: bool,
    },
}

#[derive(Clone, Copy)]
pub(super) enum Predeclared {
    Meaning(Meaning),
    /// A type that has no id until it is interned.
    Handle(Type),
}

/// The names that [`numeric`] and the enumerations do not cover.
const OTHERS: &[(&str, Predeclared)] = {
    use Dimension::{Cube, D1, D2, D3};
    const fn ty(ty: TypeId) -> Predeclared {
        Predeclared::Meaning(Meaning::Type(ty))
    }
    const fn generator(generator: Generator) -> Predeclared {
        Predeclared::Meaning(Meaning::Generator(generator))
    }
    const fn sampled(dimension: Dimension, arrayed: bool, multisampled: bool) -> Predeclared {
        generator(Generator::SampledTexture { dimension, arrayed, multisampled })
    }
    const fn storage(dimension: Dimension, arrayed: bool) -> Predeclared {
        generator(Generator::StorageTexture { dimension, arrayed })
    }
    const fn texture(dimension: Dimension, arrayed: bool, class: TextureClass) -> Predeclared {
        Predeclared::Handle(Type::Texture(Texture { dimension, arrayed, class }))
    }
    const DEPTH: TextureClass = TextureClass::Depth { multisampled: false };
    const DEPTH_SAMPLES: TextureClass = TextureClass::Depth { multisampled: true };
    &[
        ("f32", ty(TypeId::F32)),
        ("u32", ty(TypeId::U32)),
        ("i32", ty(TypeId::I32)),
        ("f16", ty(TypeId::F16)),
        ("bool", ty(TypeId::BOOL)),
        ("array", generator(Generator::Array)),
        ("atomic", generator(Generator::Atomic)),
        ("buffer", generator(Generator::Buffer)),
        ("ptr", generator(Generator::Pointer)),
        ("bitcast", Predeclared::Meaning(Meaning::Bitcast)),
        ("binding_array", Predeclared::Meaning(Meaning::BindingArray)),
        ("sampler", Predeclared::Handle(Type::Sampler { comparison: false })),
        ("sampler_comparison", Predeclared::Handle(Type::Sampler { comparison: true })),
        ("texture_1d", sampled(D1, false, false)),
        ("texture_2d", sampled(D2, false, false)),
        ("texture_2d_array", sampled(D2, true, false)),
        ("texture_3d", sampled(D3, false, false)),
        ("texture_cube", sampled(Cube, false, false)),
        ("texture_cube_array", sampled(Cube, true, false)),
        ("texture_multisampled_2d", sampled(D2, false, true)),
        ("texture_storage_1d", storage(D1, false)),
        ("texture_storage_2d", storage(D2, false)),
        ("texture_storage_2d_array", storage(D2, true)),
        ("texture_storage_3d", storage(D3, false)),
        ("texture_depth_2d", texture(D2, false, DEPTH)),
        ("texture_depth_2d_array", texture(D2, true, DEPTH)),
        ("texture_depth_cube", texture(Cube, false, DEPTH)),
        ("texture_depth_cube_array", texture(Cube, true, DEPTH)),
        ("texture_depth_multisampled_2d", texture(D2, false, DEPTH_SAMPLES)),
        ("texture_external", texture(D2, false, TextureClass::External)),
    ]
};

pub(super) fn find(name: &str) -> Option<Predeclared> {
    // Many have the same length and start, so the last byte tells them apart soonest.
    let is_name = |other: &str| other.as_bytes().last() == name.as_bytes().last() && other == name;
    let other = || OTHERS.iter().find(|other| is_name(other.0)).map(|other| other.1);
    let function = || Callee::from_name(name).map(Meaning::Builtin);
    numeric(name).map(Predeclared::Meaning).or_else(other).or_else(|| {
        let meaning = enumerant(name).map(Meaning::Enumerant).or_else(function);
        meaning.or_else(|| wgpu_scalar(name)).map(Predeclared::Meaning)
    })
}

fn wgpu_scalar(name: &str) -> Option<Meaning> {
    let ty = TypeId::of(Scalar::from_name(name)?);
    Extensions::WGPU.intersects(extension_for_type(ty)).then_some(Meaning::Type(ty))
}

/// `i8` or `u8`. Unlike wgpu's types, they are unknown names unless they are enabled.
pub(super) fn find_int8(name: &str, enabled: Extensions) -> Option<Predeclared> {
    let scalar = Scalar::from_name(name).filter(|it| matches!(it, Scalar::I8 | Scalar::U8))?;
    let meaning = Predeclared::Meaning(Meaning::Type(TypeId::of(scalar)));
    enabled.contains(Extensions::TINT_INT8).then_some(meaning)
}

/// Whether `name` means something in a module that does not declare it.
#[cfg(feature = "writer")]
pub(crate) fn is_predeclared(name: &str) -> bool {
    find(name).is_some()
}

/// `vec3`, `mat4x2`, and aliases such as `vec3f`.
fn numeric(name: &str) -> Option<Meaning> {
    let (columns, rows, suffix) = match *name.as_bytes() {
        [b'v', b'e', b'c', rows @ b'2'..=b'4', ref suffix @ ..] => (b'1', rows, suffix),
        [b'm', b'a', b't', columns @ b'2'..=b'4', b'x', rows @ b'2'..=b'4', ref suffix @ ..] => {
            (columns, rows, suffix)
        }
        _ => return None,
    };
    let (columns, rows) = (columns - b'0', rows - b'0');
    let scalar = match suffix {
        b"" => return Some(Meaning::Generator(Generator::Numeric { columns, rows })),
        b"f" => Scalar::F32,
        b"h" => Scalar::F16,
        b"i" if columns == 1 => Scalar::I32,
        b"u" if columns == 1 => Scalar::U32,
        _ => return None,
    };
    Some(Meaning::Type(TypeId::matrix(scalar, columns, rows)))
}

fn enumerant(name: &str) -> Option<Enumerant> {
    use AddressSpace::{Handle, Input, Output};
    let space = AddressSpace::from_name(name).filter(|it| !matches!(it, Handle | Input | Output));
    space
        .map(Enumerant::AddressSpace)
        .or_else(|| Access::from_name(name).map(Enumerant::Access))
        .or_else(|| {
            TexelFormat::from_name(name)
                .filter(|&it| it != TexelFormat::R64Sint)
                .map(Enumerant::TexelFormat)
        })
}

/// Every predeclared name, for suggestions.
#[cold]
pub(super) fn all_names() -> Vec<String> {
    let sizes = || 2..=4;
    let matrices =
        sizes().flat_map(|columns| sizes().map(move |rows| format!("mat{columns}x{rows}")));
    let shapes = sizes().map(|rows| format!("vec{rows}")).chain(matrices);
    let numeric =
        shapes.flat_map(|shape| ["", "f", "i", "u", "h"].map(|end| format!("{shape}{end}")));
    let listed = (OTHERS.iter().map(|other| other.0))
        .chain(Callee::functions().map(Callee::name))
        .chain(AddressSpace::ALL.iter().map(|space| space.name()))
        .chain(Access::ALL.iter().map(|access| access.name()))
        .chain(TexelFormat::ALL.iter().map(|format| format.name()));
    listed.map(str::to_owned).chain(numeric).filter(|name| find(name).is_some()).collect()
}

fn is_core(format: TexelFormat) -> bool {
    use TexelFormat::*;
    matches!(format, Rgba8Unorm | Rgba8Snorm | Rgba8Uint | Rgba8Sint | Bgra8Unorm)
        || matches!(format, Rgba16Uint | Rgba16Sint | Rgba16Float)
        || (R32Uint..=Rgba32Float).contains(&format)
}

#[inline]
pub(super) fn extension_for_type(ty: TypeId) -> Extensions {
    match ty.scalar() {
        Some(Scalar::F16) => Extensions::F16,
        Some(Scalar::F64) => Extensions::WGPU_F64,
        Some(Scalar::I16 | Scalar::U16) => Extensions::WGPU_INT16,
        Some(Scalar::I64 | Scalar::U64) => Extensions::WGPU_INT64,
        _ => Extensions::empty(),
    }
}

fn extension_for(meaning: Meaning) -> Extensions {
    match meaning {
        Meaning::Type(ty) => extension_for_type(ty),
        Meaning::BindingArray => Extensions::WGPU_BINDING_ARRAY,
        Meaning::Enumerant(Enumerant::TexelFormat(TexelFormat::R64Uint)) => {
            Extensions::WGPU_TEXTURE_INT64_ATOMIC
        }
        Meaning::Builtin(callee) => match callee.requirement() {
            Some(Requirement::Subgroups) => Extensions::SUBGROUPS,
            Some(Requirement::TextureAtomics) => Extensions::WGPU_TEXTURE_ATOMIC,
            _ => Extensions::empty(),
        },
        _ => Extensions::empty(),
    }
}

fn feature_for(meaning: Meaning) -> LanguageFeatures {
    match meaning {
        Meaning::Generator(Generator::Buffer) => LanguageFeatures::BUFFER_VIEW,
        Meaning::Enumerant(Enumerant::AddressSpace(AddressSpace::Immediate)) => {
            LanguageFeatures::IMMEDIATE_ADDRESS_SPACE
        }
        Meaning::Enumerant(Enumerant::TexelFormat(format)) if !is_core(format) => {
            LanguageFeatures::TEXTURE_FORMATS_TIER1
        }
        Meaning::Builtin(callee) => match callee.requirement() {
            Some(Requirement::BufferView) => LanguageFeatures::BUFFER_VIEW,
            Some(Requirement::Packed4x8IntegerDotProduct) => {
                LanguageFeatures::PACKED_4X8_INTEGER_DOT_PRODUCT
            }
            Some(Requirement::ReadonlyAndReadwriteStorageTextures) => {
                LanguageFeatures::READONLY_AND_READWRITE_STORAGE_TEXTURES
            }
            Some(Requirement::Subgroups | Requirement::TextureAtomics) | None => {
                LanguageFeatures::empty()
            }
        },
        _ => LanguageFeatures::empty(),
    }
}

impl Resolver<'_> {
    /// The meaning of a predeclared name, if the module may use it.
    pub(super) fn admit_predeclared(
        &mut self,
        predeclared: Predeclared,
        name: Symbol,
        span: Span,
    ) -> Checked<Meaning> {
        let meaning = match predeclared {
            Predeclared::Meaning(meaning) => meaning,
            Predeclared::Handle(ty) => Meaning::Type(self.module.types.intern(ty)),
        };
        let (extension, feature) = (extension_for(meaning), feature_for(meaning));
        let quoted = || format!("`{}`", self.text(name));
        if !self.enabled.contains(extension) {
            return self.fail(errors::extension_not_enabled(span, &quoted(), extension));
        }
        if !self.features.contains(feature) {
            return self.fail(errors::feature_not_allowed(span, &quoted(), feature));
        }
        if let Meaning::Type(ty) = meaning {
            self.declare_scalars(ty);
        }
        Ok(meaning)
    }

    /// Notes that the module may use the scalars in `ty`.
    #[inline]
    pub(super) fn declare_scalars(&mut self, ty: TypeId) {
        self.module.extra_scalars |= self.module.types.flags(ty) & TypeFlags::BEYOND_WEBGPU;
    }
}
