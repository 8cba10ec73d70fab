//! Keywords, reserved words and the names of the predefined types.

use tint_ir::{
    Access, Dimension, Scalar, TexelFormat, Texture, TextureClass, Type, TypeId, Types, named_enum,
};

use super::dialect::{Dialect, Extension::*, Gate, NEVER};

named_enum! {
    /// A keyword that is no type.
    pub enum Keyword {
        Const = "const", In = "in", Out = "out", InOut = "inout", Attribute = "attribute",
        Varying = "varying", Uniform = "uniform", Buffer = "buffer", Shared = "shared",
        Patch = "patch", Centroid = "centroid", Sample = "sample", Flat = "flat", Smooth = "smooth",
        NoPerspective = "noperspective", Invariant = "invariant", Precise = "precise",
        Coherent = "coherent", DeviceCoherent = "devicecoherent",
        QueueFamilyCoherent = "queuefamilycoherent", WorkgroupCoherent = "workgroupcoherent",
        SubgroupCoherent = "subgroupcoherent", NonPrivate = "nonprivate", Volatile = "volatile",
        Restrict = "restrict", ReadOnly = "readonly", WriteOnly = "writeonly",
        Nontemporal = "nontemporal", NonUniform = "nonuniformEXT",
        PerVertex = "pervertexEXT", Lowp = "lowp", Mediump = "mediump", Highp = "highp", Layout = "layout",
        Precision = "precision", Struct = "struct", True = "true", False = "false",
        If = "if", Else = "else", Switch = "switch", Case = "case", Default = "default",
        For = "for", While = "while", Do = "do", Break = "break", Continue = "continue",
        Return = "return", Discard = "discard", Demote = "demote",
        TerminateInvocation = "terminateInvocation",
    }
}

pub const STORAGE_BUFFERS: Gate = Gate::since(430, 310).or(&[ArbStorageBuffer]);
pub const IMAGES: Gate = Gate::since(420, 310).or(&[ArbImageLoadStore]);
pub const GPU_SHADER5: Gate = Gate::since(400, 320).or(&[ArbGpuShader5, GpuShader5]);
pub const GEOMETRY: Gate = Gate::since(150, 320).or(&[GeometryShader]);
pub const TESSELLATION: Gate =
    Gate::since(400, 320).or(&[ArbTessellationShader, TessellationShader]);
pub const BARYCENTRIC: Gate = Gate::with(&[Barycentric]);
pub const FLOAT16: Gate = Gate::with(&[ExplicitFloat16, ExplicitTypes, AmdHalfFloat, Storage16Bit]);
pub const FLOAT64: Gate =
    Gate::since(400, NEVER).or(&[ArbFloat64, ArbVertexAttrib64, ExplicitFloat64, ExplicitTypes]);
pub const INT8: Gate = Gate::with(&[ExplicitInt8, ExplicitTypes, Storage8Bit]);
pub const INT16: Gate = Gate::with(&[ExplicitInt16, ExplicitTypes, AmdInt16, Storage16Bit]);
pub const INT64: Gate = Gate::with(&[ExplicitInt64, ExplicitTypes, ArbInt64]);

/// What it takes to have numbers of this type.
pub fn scalar_gate(scalar: Scalar) -> Gate {
    match scalar {
        Scalar::F16 => FLOAT16,
        Scalar::F64 => FLOAT64,
        Scalar::I8 | Scalar::U8 => INT8,
        Scalar::I16 | Scalar::U16 => INT16,
        Scalar::I64 | Scalar::U64 => INT64,
        _ => Gate::OPEN,
    }
}

impl Keyword {
    #[inline]
    pub fn is_qualifier(self) -> bool {
        use Keyword::*;
        !matches!(
            self,
            Precision
                | Struct
                | True
                | False
                | If
                | Else
                | Switch
                | Case
                | Default
                | For
                | While
                | Do
                | Break
                | Continue
                | Return
                | Discard
                | Demote
                | TerminateInvocation
        )
    }

    fn gate(self) -> Gate {
        use Keyword as K;
        match self {
            K::Attribute | K::Varying => Gate::DESKTOP,
            K::Buffer => STORAGE_BUFFERS,
            K::Sample => Gate::since(400, 320).or(&[ArbGpuShader5, MultisampleInterpolation]),
            K::NoPerspective => Gate::DESKTOP.or(&[NoPerspective]),
            K::Precise => GPU_SHADER5,
            K::Patch => TESSELLATION,
            K::PerVertex => BARYCENTRIC,
            K::Coherent | K::Volatile | K::Restrict | K::ReadOnly | K::WriteOnly => IMAGES,
            K::Nontemporal => Gate::with(&[Nontemporal]),
            K::NonUniform => Gate::with(&[NonUniform]),
            K::Demote => Gate::with(&[Demote]),
            K::TerminateInvocation => Gate::with(&[TerminateInvocation]),
            K::DeviceCoherent
            | K::QueueFamilyCoherent
            | K::WorkgroupCoherent
            | K::SubgroupCoherent
            | K::NonPrivate => Gate::with(&[MemoryScopeSemantics]),
            _ => Gate::OPEN,
        }
    }
}

/// What a word means before the shader declares anything.
#[derive(Clone, Copy, Debug)]
pub enum Meaning {
    Name,
    Keyword(Keyword),
    Type(TypeId),
    Reserved,
}

/// Why a word is neither keyword nor type here.
#[derive(Clone, Copy)]
pub enum Absence {
    /// GLSL keeps it for later.
    Reserved,
    /// It needs another version, or an extension.
    Gated(Gate),
    /// The IR cannot hold this.
    Unsupported(&'static str),
}

pub fn meaning(word: &str, dialect: &Dialect, types: &mut Types) -> Meaning {
    let Some(found) = look_up(word, dialect, types) else { return Meaning::Name };
    found.unwrap_or_else(|absence| {
        let is_free = match absence {
            Absence::Reserved | Absence::Unsupported(_) => false,
            // ES reserves what only desktop versions have, but no extension's words.
            Absence::Gated(_) if dialect.is_es => {
                use Keyword::{Attribute, Buffer, NoPerspective, Patch, Sample, Varying};
                let is_reserved = |it| {
                    matches!(it, Attribute | Varying | Buffer | Patch | Sample | NoPerspective)
                };
                Keyword::from_name(word).is_some_and(|it| !is_reserved(it))
                    || sized_scalar(word).is_some()
            }
            Absence::Gated(_) => {
                let is_double = word == "double" || word.starts_with("dvec");
                !word.contains("sampler") && word != "volatile" && !is_double
            }
        };
        if is_free { Meaning::Name } else { Meaning::Reserved }
    })
}

/// Nothing, for a word that no version or extension of GLSL gives a meaning.
pub fn look_up(
    word: &str,
    dialect: &Dialect,
    types: &mut Types,
) -> Option<Result<Meaning, Absence>> {
    let gated = |meaning, gate| dialect.allows(gate).then_some(meaning).ok_or(Absence::Gated(gate));
    if let Some(keyword) = Keyword::from_name(word) {
        return Some(gated(Meaning::Keyword(keyword), keyword.gate()));
    }
    if let Some(absence) = absent(word, dialect) {
        return Some(Err(absence));
    }
    let found = numeric_type(word).map(Ok).or_else(|| opaque_type(word, types))?;
    Some(found.and_then(|(ty, gate)| gated(Meaning::Type(ty), gate)))
}

fn absent(word: &str, dialect: &Dialect) -> Option<Absence> {
    Some(match word {
        "active" | "asm" | "cast" | "class" | "common" | "enum" | "extern" | "external"
        | "filter" | "fixed" | "fvec2" | "fvec3" | "fvec4" | "goto" | "half" | "hvec2"
        | "hvec3" | "hvec4" | "inline" | "input" | "interface" | "long" | "namespace"
        | "noinline" | "output" | "partition" | "public" | "sampler3DRect" | "short" | "sizeof"
        | "static" | "superp" | "template" | "this" | "typedef" | "union" | "unsigned"
        | "using" => Absence::Reserved,
        "resource" if dialect.is_es || dialect.version >= 420 => Absence::Reserved,

        "subroutine" | "atomic_uint" => Absence::Unsupported("what only OpenGL has"),
        _ => return None,
    })
}

type Predefined<T> = Result<(T, Gate), Absence>;

fn numeric_type(word: &str) -> Option<(TypeId, Gate)> {
    if word == "void" {
        return Some((TypeId::VOID, Gate::OPEN));
    }
    let (scalar, gate, shape) = sized_scalar(word).or_else(|| plain_scalar(word))?;
    let size = |digit: u8| digit - b'0';
    let (columns, rows) = match *shape.as_bytes() {
        [] => (1, 1),
        [b'v', b'e', b'c', rows @ b'2'..=b'4'] => (1, size(rows)),
        [b'm', b'a', b't', both @ b'2'..=b'4'] => (size(both), size(both)),
        [b'm', b'a', b't', columns @ b'2'..=b'4', b'x', rows @ b'2'..=b'4'] => {
            (size(columns), size(rows))
        }
        _ => return None,
    };
    if columns > 1 && word.starts_with(['i', 'u', 'b']) {
        return None;
    }
    Some((TypeId::matrix(scalar, columns, rows), gate))
}

/// The component type that `word` starts with, its gate, and the shape that follows.
fn plain_scalar(word: &str) -> Option<(Scalar, Gate, &str)> {
    let (letter, shape) = match word {
        "float" => ("", ""),
        "bool" | "int" | "uint" | "double" => (&word[..1], ""),
        _ if word.starts_with(['v', 'm']) => ("", word),
        _ => word.split_at_checked(1).filter(|(_, shape)| !shape.is_empty())?,
    };
    let scalar = match letter {
        "" => Scalar::F32,
        "b" => Scalar::Bool,
        "i" => Scalar::I32,
        "u" => Scalar::U32,
        "d" => Scalar::F64,
        _ => return None,
    };
    Some((scalar, scalar_gate(scalar), shape))
}

/// The same for the types that spell out their bits, such as `float16_t` and `u8vec2`.
fn sized_scalar(word: &str) -> Option<(Scalar, Gate, &str)> {
    let (class, rest) = word.split_at(word.find(|it: char| it.is_ascii_digit())?);
    let (bits, shape) = rest.split_at(rest.find(|it: char| !it.is_ascii_digit())?);
    let shape = match (class, shape) {
        ("float" | "int" | "uint", "_t") => "",
        ("f" | "i" | "u", _) => shape,
        _ => return None,
    };
    let scalar = Scalar::from_name(&[&class[..1], bits].concat())?;
    let gate = match scalar {
        Scalar::F32 => Gate::with(&[ExplicitFloat32, ExplicitTypes]),
        Scalar::F64 => Gate::with(&[ExplicitFloat64, ExplicitTypes]),
        Scalar::I32 | Scalar::U32 => Gate::with(&[ExplicitInt32, ExplicitTypes]),
        _ => scalar_gate(scalar),
    };
    Some((scalar, gate, shape))
}

/// A shadow sampler is a depth texture to the reader, and an image has no format of its own.
fn opaque_type(word: &str, types: &mut Types) -> Option<Predefined<TypeId>> {
    let (scalar, rest) = match word.split_at_checked(1)? {
        ("i", rest) if !rest.starts_with("mage") => (Scalar::I32, rest),
        ("u", rest) => (Scalar::U32, rest),
        _ => (Scalar::F32, word),
    };
    if let Some(samples @ ("" | "MS")) = rest.strip_prefix("subpassInput") {
        let class = TextureClass::Attachment { scalar, multisampled: samples == "MS" };
        let attachment = Texture { dimension: Dimension::D2, arrayed: false, class };
        return Some(Ok((types.intern(Type::Texture(attachment)), Gate::OPEN)));
    }
    let (family, rest) = take(rest, &["sampler", "texture", "image"])?;
    if matches!(word, "sampler" | "samplerShadow") {
        let sampler = Type::Sampler { comparison: !rest.is_empty() };
        return Some(Ok((types.intern(sampler), Gate::OPEN)));
    }
    let (shape, rest) = take(rest, &["1D", "2DMS", "2DRect", "2D", "3D", "Cube", "Buffer"])?;
    let (arrayed, rest) = rest.strip_prefix("Array").map_or((false, rest), |rest| (true, rest));
    let is_shadow = rest == "Shadow" && family == "sampler" && scalar == Scalar::F32;
    if !(rest.is_empty() || is_shadow)
        || (arrayed && matches!(shape, "2DRect" | "3D" | "Buffer"))
        || (is_shadow && matches!(shape, "2DMS" | "3D" | "Buffer"))
    {
        return None;
    }
    let (dimension, gate) = match (shape, arrayed) {
        ("2DRect", _) => return Some(Err(Absence::Unsupported("what only OpenGL has"))),
        ("2DMS", _) if family == "image" => {
            (Dimension::D2, Gate::since(420, NEVER).or(&[ArbImageLoadStore]))
        }
        ("1D", _) => (Dimension::D1, Gate::since(0, NEVER)),
        ("2DMS", false) => (Dimension::D2, Gate::since(150, 310).or(&[ArbTextureMultisample])),
        ("2DMS", true) => {
            (Dimension::D2, Gate::since(150, 320).or(&[ArbTextureMultisample, MultisampleArray]))
        }
        ("2D", _) => (Dimension::D2, Gate::OPEN),
        ("3D", _) => (Dimension::D3, Gate::OPEN),
        ("Cube", false) => (Dimension::Cube, Gate::OPEN),
        ("Cube", true) => {
            let gate = Gate::since(400, 320).or(&[ArbTextureCubeMapArray, TextureCubeMapArray]);
            (Dimension::Cube, gate)
        }
        _ => (Dimension::Buffer, Gate::since(0, 320).or(&[TextureBuffer])),
    };
    let multisampled = shape == "2DMS";
    let class = match (family, is_shadow) {
        ("image", _) => TextureClass::Storage {
            format: any_format(scalar),
            access: Access::ReadWrite,
            multisampled,
        },
        (_, true) => TextureClass::Depth { multisampled: false },
        (_, false) => TextureClass::Sampled { scalar, multisampled },
    };
    let texture = Texture { dimension, arrayed, class };
    let ty =
        if family == "sampler" { Type::CombinedSampler(texture) } else { Type::Texture(texture) };
    Some(Ok((types.intern(ty), gate)))
}

fn any_format(scalar: Scalar) -> TexelFormat {
    match scalar {
        Scalar::I32 => TexelFormat::AnySint,
        Scalar::U32 => TexelFormat::AnyUint,
        _ => TexelFormat::AnyFloat,
    }
}

/// The first of `prefixes` that `text` starts with, and what follows it.
fn take<'a>(text: &'a str, prefixes: &[&'static str]) -> Option<(&'static str, &'a str)> {
    prefixes.iter().find_map(|&prefix| Some((prefix, text.strip_prefix(prefix)?)))
}
