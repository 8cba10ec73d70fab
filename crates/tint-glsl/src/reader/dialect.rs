//! What a shader may use: its stage, its version and the extensions that it enables.

use std::fmt;

use tint_ir::{Stage, named_enum};

named_enum! {
    /// An extension that the reader has.
    pub enum Extension {
        AmdHalfFloat = "GL_AMD_gpu_shader_half_float",
        AmdInt16 = "GL_AMD_gpu_shader_int16",
        AmdTrinaryMinMax = "GL_AMD_shader_trinary_minmax",
        ArbArraysOfArrays = "GL_ARB_arrays_of_arrays",
        ArbComputeShader = "GL_ARB_compute_shader",
        ArbConservativeDepth = "GL_ARB_conservative_depth",
        ArbDerivativeControl = "GL_ARB_derivative_control",
        ArbDrawParameters = "GL_ARB_shader_draw_parameters",
        ArbEnhancedLayouts = "GL_ARB_enhanced_layouts",
        ArbExplicitAttribLocation = "GL_ARB_explicit_attrib_location",
        ArbExplicitUniformLocation = "GL_ARB_explicit_uniform_location",
        ArbFloat64 = "GL_ARB_gpu_shader_fp64",
        ArbGpuShader5 = "GL_ARB_gpu_shader5",
        ArbGroupVote = "GL_ARB_shader_group_vote",
        ArbImageLoadStore = "GL_ARB_shader_image_load_store",
        ArbImageSize = "GL_ARB_shader_image_size",
        ArbInt64 = "GL_ARB_gpu_shader_int64",
        ArbSampleShading = "GL_ARB_sample_shading",
        ArbSeparateShaderObjects = "GL_ARB_separate_shader_objects",
        ArbShaderBitEncoding = "GL_ARB_shader_bit_encoding",
        ArbShaderTextureLod = "GL_ARB_shader_texture_lod",
        Arb420Pack = "GL_ARB_shading_language_420pack",
        ArbPacking = "GL_ARB_shading_language_packing",
        ArbSparseTextureClamp = "GL_ARB_sparse_texture_clamp",
        ArbStorageBuffer = "GL_ARB_shader_storage_buffer_object",
        ArbTessellationShader = "GL_ARB_tessellation_shader",
        ArbTextureCubeMapArray = "GL_ARB_texture_cube_map_array",
        ArbTextureGather = "GL_ARB_texture_gather",
        ArbTextureImageSamples = "GL_ARB_shader_texture_image_samples",
        ArbTextureMultisample = "GL_ARB_texture_multisample",
        ArbTextureQueryLevels = "GL_ARB_texture_query_levels",
        ArbTextureQueryLod = "GL_ARB_texture_query_lod",
        ArbUniformBuffer = "GL_ARB_uniform_buffer_object",
        ArbVertexAttrib64 = "GL_ARB_vertex_attrib_64bit",
        ArbViewportLayerArray = "GL_ARB_shader_viewport_layer_array",
        AtomicFloat = "GL_EXT_shader_atomic_float",
        AtomicFloat2 = "GL_EXT_shader_atomic_float2",
        AtomicInt64 = "GL_EXT_shader_atomic_int64",
        Barycentric = "GL_EXT_fragment_shader_barycentric",
        BlendFuncExtended = "GL_EXT_blend_func_extended",
        ClipCullDistance = "GL_EXT_clip_cull_distance",
        ConservativeDepth = "GL_EXT_conservative_depth",
        ControlFlowAttributes = "GL_EXT_control_flow_attributes",
        ControlFlowAttributes2 = "GL_EXT_control_flow_attributes2",
        DebugPrintf = "GL_EXT_debug_printf",
        Demote = "GL_EXT_demote_to_helper_invocation",
        DeviceGroup = "GL_EXT_device_group",
        ExplicitTypes = "GL_EXT_shader_explicit_arithmetic_types",
        ExplicitFloat16 = "GL_EXT_shader_explicit_arithmetic_types_float16",
        ExplicitFloat32 = "GL_EXT_shader_explicit_arithmetic_types_float32",
        ExplicitFloat64 = "GL_EXT_shader_explicit_arithmetic_types_float64",
        ExplicitInt8 = "GL_EXT_shader_explicit_arithmetic_types_int8",
        ExplicitInt16 = "GL_EXT_shader_explicit_arithmetic_types_int16",
        ExplicitInt32 = "GL_EXT_shader_explicit_arithmetic_types_int32",
        ExplicitInt64 = "GL_EXT_shader_explicit_arithmetic_types_int64",
        FunctionControlAttributes = "GL_EXT_function_control_attributes",
        GeometryPointSize = "GL_EXT_geometry_point_size",
        GeometryShader = "GL_EXT_geometry_shader",
        GpuShader5 = "GL_EXT_gpu_shader5",
        ImageLoadFormatted = "GL_EXT_shader_image_load_formatted",
        ImplicitConversions = "GL_EXT_shader_implicit_conversions",
        IntegerMix = "GL_EXT_shader_integer_mix",
        IoBlocks = "GL_EXT_shader_io_blocks",
        MaximalReconvergence = "GL_EXT_maximal_reconvergence",
        Multiview = "GL_EXT_multiview",
        NonConstantGlobalInitializers = "GL_EXT_shader_non_constant_global_initializers",
        Nontemporal = "GL_EXT_nontemporal_keyword",
        NonUniform = "GL_EXT_nonuniform_qualifier",
        NullInitializer = "GL_EXT_null_initializer",
        SamplerlessTextureFunctions = "GL_EXT_samplerless_texture_functions",
        ScalarBlockLayout = "GL_EXT_scalar_block_layout",
        SharedMemoryBlock = "GL_EXT_shared_memory_block",
        Storage8Bit = "GL_EXT_shader_8bit_storage",
        Storage16Bit = "GL_EXT_shader_16bit_storage",
        SubgroupFloat16 = "GL_EXT_shader_subgroup_extended_types_float16",
        SubgroupInt8 = "GL_EXT_shader_subgroup_extended_types_int8",
        SubgroupInt16 = "GL_EXT_shader_subgroup_extended_types_int16",
        SubgroupInt64 = "GL_EXT_shader_subgroup_extended_types_int64",
        SubgroupUniformControlFlow = "GL_EXT_subgroup_uniform_control_flow",
        TerminateInvocation = "GL_EXT_terminate_invocation",
        TessellationPointSize = "GL_EXT_tessellation_point_size",
        TessellationShader = "GL_EXT_tessellation_shader",
        TextureBuffer = "GL_EXT_texture_buffer",
        TextureCubeMapArray = "GL_EXT_texture_cube_map_array",
        TextureShadowLod = "GL_EXT_texture_shadow_lod",
        CppStyleLine = "GL_GOOGLE_cpp_style_line_directive",
        Include = "GL_GOOGLE_include_directive",
        MemoryScopeSemantics = "GL_KHR_memory_scope_semantics",
        SubgroupArithmetic = "GL_KHR_shader_subgroup_arithmetic",
        SubgroupBallot = "GL_KHR_shader_subgroup_ballot",
        SubgroupBasic = "GL_KHR_shader_subgroup_basic",
        SubgroupClustered = "GL_KHR_shader_subgroup_clustered",
        SubgroupQuad = "GL_KHR_shader_subgroup_quad",
        SubgroupShuffle = "GL_KHR_shader_subgroup_shuffle",
        SubgroupShuffleRelative = "GL_KHR_shader_subgroup_shuffle_relative",
        SubgroupVote = "GL_KHR_shader_subgroup_vote",
        VulkanGlsl = "GL_KHR_vulkan_glsl",
        NoPerspective = "GL_NV_shader_noperspective_interpolation",
        ImageAtomic = "GL_OES_shader_image_atomic",
        MultisampleArray = "GL_OES_texture_storage_multisample_2d_array",
        MultisampleInterpolation = "GL_OES_shader_multisample_interpolation",
        SampleVariables = "GL_OES_sample_variables",
        StandardDerivatives = "GL_OES_standard_derivatives",
    }
}

impl Extension {
    /// The extension that goes by `name`. Some have two.
    pub fn find(name: &str) -> Option<Extension> {
        Some(match name {
            "GL_ARB_shading_language_include" => Extension::Include,
            "GL_AMD_gpu_shader_int64" => Extension::ArbInt64,
            "GL_NV_shader_atomic_int64" => Extension::AtomicInt64,
            "GL_OES_geometry_point_size" => Extension::GeometryPointSize,
            "GL_OES_tessellation_point_size" => Extension::TessellationPointSize,
            "GL_OES_tessellation_shader" => Extension::TessellationShader,
            "GL_OES_geometry_shader" => Extension::GeometryShader,
            "GL_OES_gpu_shader5" => Extension::GpuShader5,
            "GL_OES_shader_io_blocks" => Extension::IoBlocks,
            "GL_OES_texture_buffer" => Extension::TextureBuffer,
            "GL_OES_texture_cube_map_array" => Extension::TextureCubeMapArray,
            _ => return Extension::from_name(name),
        })
    }

    /// Another that enabling this one enables.
    fn implied(self) -> Option<Extension> {
        use Extension::*;
        match self {
            GeometryShader | TessellationShader => Some(IoBlocks),
            SubgroupFloat16 => Some(ExplicitFloat16),
            SubgroupInt8 => Some(ExplicitInt8),
            SubgroupInt16 => Some(ExplicitInt16),
            SubgroupInt64 => Some(ExplicitInt64),
            AtomicFloat2 => Some(AtomicFloat),
            ControlFlowAttributes2 => Some(ControlFlowAttributes),
            SubgroupArithmetic
            | SubgroupBallot
            | SubgroupClustered
            | SubgroupQuad
            | SubgroupShuffle
            | SubgroupShuffleRelative
            | SubgroupVote => Some(SubgroupBasic),
            _ => None,
        }
    }
}

/// A version that no shader has.
pub const NEVER: u16 = u16::MAX;

/// When a part of the language can be used.
#[derive(Clone, Copy, Debug)]
pub struct Gate {
    desktop: u16,
    es: u16,
    extensions: &'static [Extension],
}

impl Gate {
    pub const OPEN: Gate = Gate::since(0, 0);
    pub const DESKTOP: Gate = Gate::since(0, NEVER);

    /// From these versions on.
    pub const fn since(desktop: u16, es: u16) -> Gate {
        Gate { desktop, es, extensions: &[] }
    }

    /// Only with one of `extensions`.
    pub const fn with(extensions: &'static [Extension]) -> Gate {
        Gate::since(NEVER, NEVER).or(extensions)
    }

    /// Earlier too, with one of `extensions`.
    pub const fn or(self, extensions: &'static [Extension]) -> Gate {
        Gate { extensions, ..self }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Dialect {
    pub stage: Stage,
    pub version: u16,
    pub is_es: bool,
    /// Whether `#pragma STDGL invariant(all)` is given.
    pub is_all_invariant: bool,
    extensions: u128,
}

const _: () = assert!(Extension::ALL.len() <= u128::BITS as usize);

impl Dialect {
    /// That of a shader with no `#version`.
    pub fn new(stage: Stage) -> Dialect {
        Dialect { stage, version: 450, is_es: false, is_all_invariant: false, extensions: 0 }
    }

    pub fn enable(&mut self, extension: Extension) {
        for extension in [extension].into_iter().chain(extension.implied()) {
            self.extensions |= 1 << extension as u32;
        }
    }

    #[inline]
    pub fn has(&self, extension: Extension) -> bool {
        self.extensions >> extension as u32 & 1 != 0
    }

    #[inline]
    pub fn allows(&self, gate: Gate) -> bool {
        self.version >= self.first_version(gate) || gate.extensions.iter().any(|&it| self.has(it))
    }

    /// Says that `what` is behind `gate`, and how to get past that.
    #[cold]
    pub fn lack(&self, what: impl fmt::Display, gate: Gate) -> String {
        let suffix = if self.is_es { " es" } else { "" };
        let version = Some(self.first_version(gate)).filter(|&version| version != NEVER);
        let version = version.map(|version| format!("`#version {version}{suffix}`"));
        let extension =
            gate.extensions.iter().find(|it| !(self.is_es && it.name().contains("ARB")));
        let extension = extension.map(|extension| format!("`#extension {extension} : require`"));
        match version.into_iter().chain(extension).collect::<Vec<_>>() {
            ways if ways.is_empty() => {
                format!("`#version {}{suffix}` does not have {what}", self.version)
            }
            ways => format!("{what} needs {}", ways.join(" or ")),
        }
    }

    #[inline]
    fn first_version(&self, gate: Gate) -> u16 {
        if self.is_es { gate.es } else { gate.desktop }
    }
}
