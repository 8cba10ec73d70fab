//! What an embedder allows a module to use.

use bitflags::{Flag, Flags, bitflags};

/// What a module may use. By default, everything that WebGPU has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// The extensions that it may `enable`: those whose WebGPU feature the device has.
    pub extensions: Extensions,
    /// The language features that it may use: WebGPU's `wgslLanguageFeatures`.
    pub features: LanguageFeatures,
}

impl Options {
    /// Allows only the extensions and language features with these `names`. Unknown ones are ignored.
    pub fn allowing<'a>(names: impl Iterator<Item = &'a str> + Clone) -> Options {
        Options {
            extensions: names.clone().filter_map(Extensions::from_wgsl_name).collect(),
            features: names.filter_map(LanguageFeatures::from_wgsl_name).collect(),
        }
    }
}

impl Default for Options {
    fn default() -> Self {
        Options { extensions: Extensions::all(), features: LanguageFeatures::all() }
    }
}

bitflags! {
    /// WGSL's enable-extensions. WGSL spells each in lower case.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct Extensions: u32 {
        /// The type `f16`.
        const F16 = 1 << 0;
        /// The built-in value `clip_distances`.
        const CLIP_DISTANCES = 1 << 1;
        /// The attribute `@blend_src`.
        const DUAL_SOURCE_BLENDING = 1 << 2;
        /// The subgroup and quad functions and built-in values.
        const SUBGROUPS = 1 << 3;
        /// The built-in value `primitive_index`.
        const PRIMITIVE_INDEX = 1 << 4;
        /// The attribute `@subgroup_size`. Enabling it enables `subgroups`.
        const SUBGROUP_SIZE_CONTROL = 1 << 5;
    }

    /// WGSL's language extensions. WGSL spells each in lower case.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct LanguageFeatures: u32 {
        /// `read` and `read_write` storage textures, and `textureBarrier`.
        const READONLY_AND_READWRITE_STORAGE_TEXTURES = 1 << 0;
        /// `dot4U8Packed`, `pack4xI8` and their kin.
        const PACKED_4X8_INTEGER_DOT_PRODUCT = 1 << 1;
        /// Pointer parameters in any address space, and pointer arguments to parts of variables.
        const UNRESTRICTED_POINTER_PARAMETERS = 1 << 2;
        /// `p.member` and `p[i]` on a pointer.
        const POINTER_COMPOSITE_ACCESS = 1 << 3;
        /// Uniform buffers laid out like storage buffers.
        const UNIFORM_BUFFER_STANDARD_LAYOUT = 1 << 4;
        /// The built-in values `subgroup_id` and `num_subgroups`.
        const SUBGROUP_ID = 1 << 5;
        /// Subgroup functions in control flow that is uniform only within a subgroup.
        const SUBGROUP_UNIFORMITY = 1 << 6;
        /// A `let` of a texture or sampler.
        const TEXTURE_AND_SAMPLER_LET = 1 << 7;
        /// More texel formats for storage textures.
        const TEXTURE_FORMATS_TIER1 = 1 << 8;
        /// The built-in values `global_invocation_index` and `workgroup_index`.
        const LINEAR_INDEXING = 1 << 9;
        /// `var<immediate>`.
        const IMMEDIATE_ADDRESS_SPACE = 1 << 10;
        /// `@builtin(frag_depth, less)` and `@builtin(frag_depth, greater)`.
        const FRAGMENT_DEPTH = 1 << 11;
        /// The type `buffer`, and `bufferView`, `bufferArrayView` and `bufferLength`.
        const BUFFER_VIEW = 1 << 12;
        /// Assignment to several components of a vector, as in `v.xy = w`.
        const SWIZZLE_ASSIGNMENT = 1 << 13;
    }
}

/// wgpu's extensions. No browser has them, so [`Extensions::all`] leaves them out.
impl Extensions {
    /// The type `f64` and the suffix `lf`.
    pub const WGPU_F64: Extensions = Extensions::from_bits_retain(1 << 16);
    /// The types `i16` and `u16`.
    pub const WGPU_INT16: Extensions = Extensions::from_bits_retain(1 << 17);
    /// The types `i64` and `u64`, atomics of them, and the suffixes `li` and `lu`.
    pub const WGPU_INT64: Extensions = Extensions::from_bits_retain(1 << 18);
    /// The type `atomic<f32>`.
    pub const WGPU_FLOAT32_ATOMIC: Extensions = Extensions::from_bits_retain(1 << 19);

    /// The type `binding_array`.
    pub const WGPU_BINDING_ARRAY: Extensions = Extensions::from_bits_retain(1 << 20);
    /// Storage textures with `atomic` access, and `textureAtomicAdd` and its kin.
    pub const WGPU_TEXTURE_ATOMIC: Extensions = Extensions::from_bits_retain(1 << 21);
    /// The texel format `r64uint`.
    pub const WGPU_TEXTURE_INT64_ATOMIC: Extensions = Extensions::from_bits_retain(1 << 22);
    /// The built-in value `view_index`.
    pub const WGPU_MULTIVIEW: Extensions = Extensions::from_bits_retain(1 << 24);
    /// The built-in values `barycentric` and `barycentric_no_perspective`.
    pub const WGPU_BARYCENTRICS: Extensions = Extensions::from_bits_retain(1 << 25);
    /// `@interpolate(per_vertex)`.
    pub const WGPU_PER_VERTEX: Extensions = Extensions::from_bits_retain(1 << 26);
    /// The attribute `@early_depth_test`.
    pub const WGPU_EARLY_DEPTH_TEST: Extensions = Extensions::from_bits_retain(1 << 27);
    /// Those of wgpu's that a module uses without enabling them.
    pub(crate) const IMPLICIT: Extensions = Self::WGPU_INT64
        .union(Self::WGPU_FLOAT32_ATOMIC)
        .union(Self::WGPU_MULTIVIEW)
        .union(Self::WGPU_BARYCENTRICS)
        .union(Self::WGPU_EARLY_DEPTH_TEST)
        .union(Self::WGPU_TEXTURE_ATOMIC)
        .union(Self::WGPU_TEXTURE_INT64_ATOMIC);
    /// All of wgpu's.
    pub const WGPU: Extensions = Self::IMPLICIT
        .union(Self::WGPU_F64)
        .union(Self::WGPU_PER_VERTEX)
        .union(Self::WGPU_INT16)
        .union(Self::WGPU_BINDING_ARRAY);
}

impl Extensions {
    /// The types `i8` and `u8`. No other compiler has it. It lets tests that are written in WGSL
    /// reach the code for the 8-bit integers of SPIR-V and GLSL.
    pub const TINT_INT8: Extensions = Extensions::from_bits_retain(1 << 28);
}

const NONSTANDARD_NAMES: &[Flag<Extensions>] = &[
    Flag::new("WGPU_BINDING_ARRAY", Extensions::WGPU_BINDING_ARRAY),
    Flag::new("WGPU_TEXTURE_ATOMIC", Extensions::WGPU_TEXTURE_ATOMIC),
    Flag::new("WGPU_TEXTURE_INT64_ATOMIC", Extensions::WGPU_TEXTURE_INT64_ATOMIC),
    Flag::new("WGPU_MULTIVIEW", Extensions::WGPU_MULTIVIEW),
    Flag::new("WGPU_BARYCENTRICS", Extensions::WGPU_BARYCENTRICS),
    Flag::new("WGPU_PER_VERTEX", Extensions::WGPU_PER_VERTEX),
    Flag::new("WGPU_EARLY_DEPTH_TEST", Extensions::WGPU_EARLY_DEPTH_TEST),
    Flag::new("WGPU_F64", Extensions::WGPU_F64),
    Flag::new("WGPU_INT16", Extensions::WGPU_INT16),
    Flag::new("WGPU_INT64", Extensions::WGPU_INT64),
    Flag::new("WGPU_FLOAT32_ATOMIC", Extensions::WGPU_FLOAT32_ATOMIC),
    Flag::new("TINT_INT8", Extensions::TINT_INT8),
];

macro_rules! wgsl_spelling {
    ($($set:ident and $more:expr),*) => {$(
        impl $set {
            /// The one that WGSL spells `name`.
            pub fn from_wgsl_name(name: &str) -> Option<Self> {
                let lowercase = |flag: &'static str| flag.bytes().map(|it| it.to_ascii_lowercase());
                let flag = Self::FLAGS.iter().chain($more).find(|flag| lowercase(flag.name()).eq(name.bytes()));
                flag.map(|flag| *flag.value())
            }

            /// How WGSL spells each of these.
            pub fn wgsl_names(self) -> Vec<String> {
                let flags = Self::FLAGS.iter().chain($more).filter(|it| self.contains(*it.value()));
                flags.map(|flag| flag.name().to_ascii_lowercase()).collect()
            }
        }
    )*};
}

wgsl_spelling!(Extensions and NONSTANDARD_NAMES, LanguageFeatures and &[]);
