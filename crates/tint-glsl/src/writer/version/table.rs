//! Which version or extension provides what.

use super::{Since, Version};

/// Later than any version.
const NEVER: u16 = u16::MAX;

macro_rules! extensions {
    ($($variant:ident = $name:literal, $es:expr, $desktop:expr;)*) => {
        tint_ir::named_enum! {
            /// An extension that generated GLSL may ask for.
            #[non_exhaustive]
            pub enum Extension { $($variant = $name,)* }
        }

        impl Extension {
            /// The versions that it can extend.
            const fn since(self) -> Since {
                match self { $(Self::$variant => Since { es: $es, desktop: $desktop },)* }
            }
        }
    };
}

// Each with the first ES and desktop version on which the reference compiler takes it.
extensions! {
    AmdHalfFloat = "GL_AMD_gpu_shader_half_float", 310, 450;
    AngleClipCullDistance = "GL_ANGLE_clip_cull_distance", 300, NEVER;
    ArbClock = "GL_ARB_shader_clock", NEVER, 450;
    ArbDrawParameters = "GL_ARB_shader_draw_parameters", NEVER, 440;
    ArbGpuShader5 = "GL_ARB_gpu_shader5", NEVER, 330;
    // It exists from 4.00, but there glslang compares no vectors of 64-bit integers.
    ArbInt64 = "GL_ARB_gpu_shader_int64", NEVER, 450;
    ArbImageSize = "GL_ARB_shader_image_size", NEVER, 420;
    ArbSampleShading = "GL_ARB_sample_shading", NEVER, 330;
    ArbSparseTextureClamp = "GL_ARB_sparse_texture_clamp", NEVER, 450;
    ArbStorageBuffer = "GL_ARB_shader_storage_buffer_object", NEVER, 420;
    ArbTextureCubeMapArray = "GL_ARB_texture_cube_map_array", NEVER, 330;
    ArbViewportLayerArray = "GL_ARB_shader_viewport_layer_array", NEVER, 410;
    ExtBarycentric = "GL_EXT_fragment_shader_barycentric", 320, 450;
    ExtBlendFuncExtended = "GL_EXT_blend_func_extended", 300, NEVER;
    ExtClipCullDistance = "GL_EXT_clip_cull_distance", 300, NEVER;
    ExtConservativeDepth = "GL_EXT_conservative_depth", 300, NEVER;
    ExtFloat16 = "GL_EXT_shader_explicit_arithmetic_types_float16", 310, 450;
    ExtGeometryPointSize = "GL_EXT_geometry_point_size", 310, NEVER;
    ExtGeometryShader = "GL_EXT_geometry_shader", 310, NEVER;
    ExtGpuShader5 = "GL_EXT_gpu_shader5", 310, NEVER;
    ExtImageLoadFormatted = "GL_EXT_shader_image_load_formatted", NEVER, 420;
    ExtSubgroupFloat16 = "GL_EXT_shader_subgroup_extended_types_float16", 310, 450;
    ExtSubgroupInt64 = "GL_EXT_shader_subgroup_extended_types_int64", NEVER, 450;
    ExtTessellationPointSize = "GL_EXT_tessellation_point_size", 310, NEVER;
    ExtTessellationShader = "GL_EXT_tessellation_shader", 310, NEVER;
    ExtTextureBuffer = "GL_EXT_texture_buffer", 310, NEVER;
    ExtTextureCubeMapArray = "GL_EXT_texture_cube_map_array", 310, NEVER;
    ExtTextureShadowLod = "GL_EXT_texture_shadow_lod", 320, 330;
    KhrSubgroupArithmetic = "GL_KHR_shader_subgroup_arithmetic", 310, 430;
    KhrSubgroupBallot = "GL_KHR_shader_subgroup_ballot", 310, 430;
    KhrSubgroupBasic = "GL_KHR_shader_subgroup_basic", 310, 430;
    KhrSubgroupClustered = "GL_KHR_shader_subgroup_clustered", 310, 430;
    KhrSubgroupQuad = "GL_KHR_shader_subgroup_quad", 310, 430;
    KhrSubgroupShuffle = "GL_KHR_shader_subgroup_shuffle", 310, 430;
    KhrSubgroupShuffleRelative = "GL_KHR_shader_subgroup_shuffle_relative", 310, 430;
    KhrSubgroupVote = "GL_KHR_shader_subgroup_vote", 310, 430;
    NvAtomicInt64 = "GL_NV_shader_atomic_int64", NEVER, 450;
    NvNoperspective = "GL_NV_shader_noperspective_interpolation", 300, NEVER;
    OesImageAtomic = "GL_OES_shader_image_atomic", 310, NEVER;
    OesMultisampleArray = "GL_OES_texture_storage_multisample_2d_array", 310, NEVER;
    OesMultisampleInterpolation = "GL_OES_shader_multisample_interpolation", 300, NEVER;
    OesSampleVariables = "GL_OES_sample_variables", 310, NEVER;
    OesTextureCubeMapArray = "GL_OES_texture_cube_map_array", 310, NEVER;
    OvrMultiview = "GL_OVR_multiview2", 300, 330;
}

macro_rules! features {
    ($($variant:ident = $what:literal, $es:expr, $desktop:expr $(, $extension:ident)*;)*) => {
        /// Something that only some versions have.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Feature { $(#[doc = $what] $variant,)* }

        impl Feature {
            /// What completes "GLSL ES 3.00 has no".
            pub(super) const fn description(self) -> &'static str {
                match self { $(Self::$variant => $what,)* }
            }

            /// The versions that have it without an extension.
            #[inline]
            pub(super) const fn core(self) -> Since {
                match self { $(Self::$variant => Since { es: $es, desktop: $desktop },)* }
            }

            const fn extensions(self) -> &'static [Extension] {
                match self { $(Self::$variant => &[$(Extension::$extension),*],)* }
            }
        }
    };
}

// Each with the first ES and desktop version that has it, then the extensions that add it, the
// preferred one first.
features! {
    // Stages, buffers and declarations
    Compute = "compute shaders", 310, 430;
    Geometry = "geometry shaders", 320, 330, ExtGeometryShader;
    GeometryInvocations = "geometry shaders of several invocations", 320, 400, ExtGeometryShader;
    Tessellation = "tessellation shaders", 320, 400, ExtTessellationShader;
    StorageBuffers = "storage buffers", 310, 430, ArbStorageBuffer;
    BindingLayout = "`layout(binding)`", 310, 420;
    VaryingLocations = "locations on varyings", 310, 410;
    ArraysOfArrays = "arrays of arrays", 310, 430;
    DeepStructs = "structs within more than three others", 310, 330;
    Float16 = "16-bit floats", NEVER, NEVER, AmdHalfFloat, ExtFloat16;
    Float64 = "64-bit floats", NEVER, 400;
    Int64 = "64-bit integers", NEVER, NEVER, ArbInt64;
    Int64Atomics = "atomics on 64-bit integers", NEVER, NEVER, NvAtomicInt64;
    DynamicBlockIndex = "run-time indices into arrays of buffers", 320, 400;
    DynamicStorageIndex = "run-time indices into arrays of storage buffers", NEVER, 400;

    // The stage interface
    ClipDistances = "clip distances", NEVER, 330, AngleClipCullDistance, ExtClipCullDistance;
    CullDistances = "cull distances", NEVER, 450, AngleClipCullDistance, ExtClipCullDistance;
    ConservativeDepth = "conservative depth", NEVER, 420, ExtConservativeDepth;
    DualSourceBlending = "dual-source blending", NEVER, 330, ExtBlendFuncExtended;
    LinearInterpolation = "linear interpolation", NEVER, 330, NvNoperspective;
    SampleInterpolation = "per-sample interpolation", 320, 400, OesMultisampleInterpolation, ArbGpuShader5;
    SampleVariables = "sample index or mask", 320, 400, OesSampleVariables, ArbSampleShading;
    SampleMaskIn = "sample mask input", 320, 400, OesSampleVariables;
    PrimitiveIndex = "primitive index", 320, 330, ExtGeometryShader;
    DrawParameters = "draw parameters", NEVER, 460, ArbDrawParameters;
    VertexLayer = "layer or viewport output from vertex shaders", NEVER, NEVER, ArbViewportLayerArray;
    GeometryViewport = "viewport output from geometry shaders", NEVER, 410;
    GeometryPointSize = "point size in geometry shaders", NEVER, 330, ExtGeometryPointSize;
    TessellationPointSize = "point size in tessellation shaders", NEVER, 400, ExtTessellationPointSize;
    Barycentrics = "barycentrics or per-vertex fragment inputs", NEVER, NEVER, ExtBarycentric;
    Multiview = "multiview", NEVER, NEVER, OvrMultiview;
    FragmentLayer = "layer input to fragment shaders", 320, 430, ExtGeometryShader;
    FragmentViewport = "viewport input to fragment shaders", NEVER, 430;
    HelperInvocation = "test for helper invocations", 310, 450;
    EarlyFragmentTests = "early fragment tests", 310, 420;
    WideAttributes = "vertex inputs of 64 bits", NEVER, 410;
    Components = "inputs or outputs that share a location", NEVER, 440;

    // Builtin functions
    BitBuiltins = "bit-field functions", 310, 400;
    IntegerMix = "`mix` on integers", 310, 450;
    Frexp = "`frexp` or `ldexp`", 310, 400;
    Precise = "`precise`", 320, 400, ExtGpuShader5, ArbGpuShader5;
    Fma = "`fma`", 320, 400;
    Pack2x16 = "16-bit packing", 300, 420;
    // ES 3.10 has these functions, but at too low a precision.
    Pack4x8 = "8-bit packing", NEVER, 400;
    DerivativeControl = "coarse or fine derivatives", NEVER, 450;
    Clock = "clock", NEVER, NEVER, ArbClock;
    MemoryBarriers = "memory barriers", 310, 430;
    SubgroupBasic = "subgroups", NEVER, NEVER, KhrSubgroupBasic;
    SubgroupVote = "subgroup votes", NEVER, NEVER, KhrSubgroupVote;
    SubgroupArithmetic = "subgroup arithmetic", NEVER, NEVER, KhrSubgroupArithmetic;
    SubgroupBallot = "subgroup ballots or broadcasts", NEVER, NEVER, KhrSubgroupBallot;
    SubgroupShuffle = "subgroup shuffles", NEVER, NEVER, KhrSubgroupShuffle;
    SubgroupShuffleRelative = "relative subgroup shuffles", NEVER, NEVER, KhrSubgroupShuffleRelative;
    SubgroupClustered = "clustered subgroup arithmetic", NEVER, NEVER, KhrSubgroupClustered;
    SubgroupQuad = "quad operations", NEVER, NEVER, KhrSubgroupQuad;
    SubgroupFloat16 = "subgroup operations on 16-bit floats", NEVER, NEVER, ExtSubgroupFloat16;
    SubgroupInt64 = "subgroup operations on 64-bit integers", NEVER, NEVER, ExtSubgroupInt64;

    // Textures
    Textures1d = "1D textures", NEVER, 330;
    TexelBuffers = "texel buffers", 320, 330, ExtTextureBuffer;
    CubeArrays = "cube array textures", 320, 400, ExtTextureCubeMapArray, OesTextureCubeMapArray, ArbTextureCubeMapArray;
    Multisampled = "multisampled textures", 310, 330;
    MultisampledArrays = "multisampled array textures", 320, 330, OesMultisampleArray;
    Gather = "gathers that compare, or that read cube textures", 310, 400, ArbGpuShader5;
    ShadowArrayOffset = "offsets for comparisons on depth arrays", NEVER, 430;
    ShadowLod = "explicit level for comparisons on depth arrays and cubes", NEVER, NEVER, ExtTextureShadowLod;
    MinLevel = "minimum level of detail for a sample", NEVER, NEVER, ArbSparseTextureClamp;
    QueryLod = "level-of-detail queries", NEVER, 400;
    QueryLevels = "level count queries", NEVER, 430;
    QuerySamples = "sample count queries", NEVER, 450;
    Images = "storage textures", 310, 420;
    ImageSize = "size queries on storage textures", 310, 430, ArbImageSize;
    MultisampledImages = "multisampled storage textures", NEVER, 420;
    ImageAtomics = "atomics on storage textures", 320, 420, OesImageAtomic;
    ImageFormats = "storage textures of this format", NEVER, 420;
    ImageReadWrite = "read-write storage textures of this format", NEVER, 420;
    UnformattedImageLoad = "loads from storage textures of unknown format", NEVER, NEVER, ExtImageLoadFormatted;
}

impl Feature {
    /// The extensions that add it to `version`, the preferred one first.
    pub(super) fn extensions_on(self, version: Version) -> impl Iterator<Item = Extension> {
        // WebGL 2 has a name of its own for this one, which no native driver knows.
        let is_known =
            move |it| it != Extension::AngleClipCullDistance || version == Version::Es300;
        self.extensions()
            .iter()
            .copied()
            .filter(move |&it| it.since().covers(version) && is_known(it))
    }
}
