//! SPIR-V's versions, and the capabilities and extensions that the writer can use.

tint_ir::named_enum! {
    /// A version of SPIR-V.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Version {
        /// (Vulkan 1.0)
        V1_0 = "1.0",
        V1_1 = "1.1",
        V1_2 = "1.2",
        /// (Vulkan 1.1)
        #[default]
        V1_3 = "1.3",
        /// (Vulkan 1.1 with `VK_KHR_spirv_1_4`)
        V1_4 = "1.4",
        /// (Vulkan 1.2)
        V1_5 = "1.5",
        /// (Vulkan 1.3)
        V1_6 = "1.6",
    }
}

impl Version {
    /// The earliest Vulkan that takes this version, as `spirv-val --target-env` spells it.
    pub const fn environment(self) -> &'static str {
        match self {
            Version::V1_0 => "vulkan1.0",
            Version::V1_1 | Version::V1_2 | Version::V1_3 => "vulkan1.1",
            Version::V1_4 => "vulkan1.1spv1.4",
            Version::V1_5 => "vulkan1.2",
            Version::V1_6 => "vulkan1.3",
        }
    }

    pub(crate) fn from_minor(minor: u8) -> Option<Version> {
        Version::ALL.get(usize::from(minor)).copied()
    }

    /// As a module's header has it.
    pub(crate) const fn word(self) -> u32 {
        1 << 16 | (self as u32) << 8
    }
}

tint_ir::named_enum! {
    /// An extension of SPIR-V.
    #[non_exhaustive]
    pub enum Extension {
        Storage16Bit = "SPV_KHR_16bit_storage",
        Storage8Bit = "SPV_KHR_8bit_storage",
        AtomicFloat16Add = "SPV_EXT_shader_atomic_float16_add",
        AtomicFloatAdd = "SPV_EXT_shader_atomic_float_add",
        AtomicFloatMinMax = "SPV_EXT_shader_atomic_float_min_max",
        DemoteToHelperInvocation = "SPV_EXT_demote_to_helper_invocation",
        DescriptorIndexing = "SPV_EXT_descriptor_indexing",
        FloatControls = "SPV_KHR_float_controls",
        ImageInt64 = "SPV_EXT_shader_image_int64",
        FragmentShaderBarycentric = "SPV_KHR_fragment_shader_barycentric",
        MaximalReconvergence = "SPV_KHR_maximal_reconvergence",
        Multiview = "SPV_KHR_multiview",
        NonSemanticInfo = "SPV_KHR_non_semantic_info",
        ShaderClock = "SPV_KHR_shader_clock",
        ShaderDrawParameters = "SPV_KHR_shader_draw_parameters",
        SubgroupUniformControlFlow = "SPV_KHR_subgroup_uniform_control_flow",
        ViewportIndexLayer = "SPV_EXT_shader_viewport_index_layer",
    }
}

impl Extension {
    pub(crate) fn least_version(self) -> Version {
        if self == Extension::SubgroupUniformControlFlow { Version::V1_3 } else { Version::V1_0 }
    }
}

/// `where they are to be had => their names;`
macro_rules! capabilities {
    ($(($core:expr, $extension:expr) => $($name:ident $text:literal)*;)*) => {
        tint_ir::named_enum! {
            /// A capability of SPIR-V. Vulkan's specification says which feature enables each.
            #[non_exhaustive]
            pub enum Capability {
                $($($name = $text,)*)*
            }
        }

        impl Capability {
            pub(crate) const fn enumerant(self) -> spirv::Capability {
                match self {
                    $($(Capability::$name => spirv::Capability::$name,)*)*
                }
            }

            /// The first version that has it, and the extension that brings it to earlier ones.
            pub(crate) const fn availability(self) -> (Option<Version>, Option<Extension>) {
                match self {
                    $($(Capability::$name)|* => ($core, $extension),)*
                }
            }
        }
    };
}

capabilities! {
    (Some(Version::V1_0), None) =>
        Shader "Shader"
        ClipDistance "ClipDistance"
        CullDistance "CullDistance"
        DerivativeControl "DerivativeControl"
        Float16 "Float16"
        Float64 "Float64"
        Geometry "Geometry"
        GeometryPointSize "GeometryPointSize"
        Tessellation "Tessellation"
        TessellationPointSize "TessellationPointSize"
        Image1D "Image1D"
        ImageBuffer "ImageBuffer"
        ImageCubeArray "ImageCubeArray"
        ImageMSArray "ImageMSArray" InputAttachment "InputAttachment" MinLod "MinLod"
        StorageImageMultisample "StorageImageMultisample"
        ImageGatherExtended "ImageGatherExtended"
        ImageQuery "ImageQuery"
        Int8 "Int8"
        Int16 "Int16"
        Int64 "Int64"
        Int64Atomics "Int64Atomics"
        InterpolationFunction "InterpolationFunction"
        MultiViewport "MultiViewport"
        SampleRateShading "SampleRateShading"
        Sampled1D "Sampled1D"
        SampledBuffer "SampledBuffer"
        SampledCubeArray "SampledCubeArray"
        SampledImageArrayDynamicIndexing "SampledImageArrayDynamicIndexing"
        StorageBufferArrayDynamicIndexing "StorageBufferArrayDynamicIndexing"
        StorageImageArrayDynamicIndexing "StorageImageArrayDynamicIndexing"
        UniformBufferArrayDynamicIndexing "UniformBufferArrayDynamicIndexing"
        StorageImageExtendedFormats "StorageImageExtendedFormats"
        StorageImageReadWithoutFormat "StorageImageReadWithoutFormat"
        StorageImageWriteWithoutFormat "StorageImageWriteWithoutFormat";
    (Some(Version::V1_3), None) =>
        GroupNonUniform "GroupNonUniform"
        GroupNonUniformArithmetic "GroupNonUniformArithmetic"
        GroupNonUniformBallot "GroupNonUniformBallot"
        GroupNonUniformClustered "GroupNonUniformClustered"
        GroupNonUniformQuad "GroupNonUniformQuad"
        GroupNonUniformShuffle "GroupNonUniformShuffle"
        GroupNonUniformShuffleRelative "GroupNonUniformShuffleRelative"
        GroupNonUniformVote "GroupNonUniformVote";
    (Some(Version::V1_3), Some(Extension::Storage16Bit)) =>
        StorageBuffer16BitAccess "StorageBuffer16BitAccess"
        StorageInputOutput16 "StorageInputOutput16"
        StoragePushConstant16 "StoragePushConstant16"
        UniformAndStorageBuffer16BitAccess "UniformAndStorageBuffer16BitAccess";
    (Some(Version::V1_3), Some(Extension::ShaderDrawParameters)) =>
        DrawParameters "DrawParameters";
    (Some(Version::V1_3), Some(Extension::Multiview)) =>
        MultiView "MultiView";
    (Some(Version::V1_4), Some(Extension::FloatControls)) =>
        DenormFlushToZero "DenormFlushToZero"
        DenormPreserve "DenormPreserve"
        RoundingModeRTE "RoundingModeRTE"
        SignedZeroInfNanPreserve "SignedZeroInfNanPreserve";
    (Some(Version::V1_5), Some(Extension::DescriptorIndexing)) =>
        ShaderNonUniform "ShaderNonUniform" RuntimeDescriptorArray "RuntimeDescriptorArray"
        InputAttachmentArrayDynamicIndexing "InputAttachmentArrayDynamicIndexing"
        InputAttachmentArrayNonUniformIndexing "InputAttachmentArrayNonUniformIndexing"
        SampledImageArrayNonUniformIndexing "SampledImageArrayNonUniformIndexing"
        StorageBufferArrayNonUniformIndexing "StorageBufferArrayNonUniformIndexing"
        StorageImageArrayNonUniformIndexing "StorageImageArrayNonUniformIndexing"
        StorageTexelBufferArrayDynamicIndexing "StorageTexelBufferArrayDynamicIndexing"
        StorageTexelBufferArrayNonUniformIndexing "StorageTexelBufferArrayNonUniformIndexing"
        UniformBufferArrayNonUniformIndexing "UniformBufferArrayNonUniformIndexing"
        UniformTexelBufferArrayDynamicIndexing "UniformTexelBufferArrayDynamicIndexing"
        UniformTexelBufferArrayNonUniformIndexing "UniformTexelBufferArrayNonUniformIndexing";
    (Some(Version::V1_5), Some(Extension::Storage8Bit)) =>
        StorageBuffer8BitAccess "StorageBuffer8BitAccess"
        StoragePushConstant8 "StoragePushConstant8"
        UniformAndStorageBuffer8BitAccess "UniformAndStorageBuffer8BitAccess";
    (Some(Version::V1_5), None) =>
        ShaderLayer "ShaderLayer"
        ShaderViewportIndex "ShaderViewportIndex";
    (Some(Version::V1_6), Some(Extension::DemoteToHelperInvocation)) =>
        DemoteToHelperInvocation "DemoteToHelperInvocation";
    (None, Some(Extension::ImageInt64)) => Int64ImageEXT "Int64ImageEXT";
    (None, Some(Extension::AtomicFloat16Add)) =>
        AtomicFloat16AddEXT "AtomicFloat16AddEXT";
    (None, Some(Extension::AtomicFloatAdd)) =>
        AtomicFloat32AddEXT "AtomicFloat32AddEXT"
        AtomicFloat64AddEXT "AtomicFloat64AddEXT";
    (None, Some(Extension::AtomicFloatMinMax)) =>
        AtomicFloat16MinMaxEXT "AtomicFloat16MinMaxEXT"
        AtomicFloat32MinMaxEXT "AtomicFloat32MinMaxEXT"
        AtomicFloat64MinMaxEXT "AtomicFloat64MinMaxEXT";
    (None, Some(Extension::FragmentShaderBarycentric)) =>
        FragmentBarycentricKHR "FragmentBarycentricKHR";
    (None, Some(Extension::ShaderClock)) =>
        ShaderClockKHR "ShaderClockKHR";
    (None, Some(Extension::ViewportIndexLayer)) =>
        ShaderViewportIndexLayerEXT "ShaderViewportIndexLayerEXT";
}

tint_ir::named_set! {
    /// A set of [`Capability`]s.
    pub struct Capabilities(u128) of Capability;
}

impl Capabilities {
    /// Every capability that the compiler can use.
    pub const ALL: Capabilities = Capabilities::EVERY;
}

tint_ir::named_set! {
    /// A set of [`Extension`]s.
    pub struct Extensions(u32) of Extension;
}
