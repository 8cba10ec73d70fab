//! The route by which SPIR-V goes straight to the driver, and what wgpu's Vulkan back end expects.

use tint_rs::spirv::{self, Capabilities, Capability, Version};
use tint_rs::{Binding, ErrorKind};
use wgpu::{BindingType, DownlevelFlags, Features};

use crate::bindings::Layout;
use crate::pipeline::{CompiledStage, Found};
use crate::{Device, Error};

/// What every Vulkan device has.
const BASIC_CAPABILITIES: [Capability; 6] = [
    Capability::Shader,
    Capability::DerivativeControl,
    Capability::Image1D,
    Capability::ImageQuery,
    Capability::Sampled1D,
    Capability::StorageImageExtendedFormats,
];

/// What wgpu enables for each of its features.
const FEATURE_CAPABILITIES: &[(Features, &[Capability])] = &[
    (Features::TEXTURE_BINDING_ARRAY, &[Capability::SampledImageArrayDynamicIndexing]),
    (Features::BUFFER_BINDING_ARRAY, &[Capability::UniformBufferArrayDynamicIndexing]),
    // wgpu ties this one to textures, and never enables its like for storage images.
    (
        Features::TEXTURE_BINDING_ARRAY.union(Features::STORAGE_RESOURCE_BINDING_ARRAY),
        &[Capability::StorageBufferArrayDynamicIndexing],
    ),
    (
        Features::SAMPLED_TEXTURE_AND_STORAGE_BUFFER_ARRAY_NON_UNIFORM_INDEXING,
        &[
            Capability::ShaderNonUniform,
            Capability::SampledImageArrayNonUniformIndexing,
            Capability::StorageBufferArrayNonUniformIndexing,
        ],
    ),
    (Features::TEXTURE_INT64_ATOMIC, &[Capability::Int64ImageEXT]),
    (Features::BGRA8UNORM_STORAGE, &[Capability::StorageImageWriteWithoutFormat]),
    (Features::CLIP_DISTANCES, &[Capability::ClipDistance]),
    (Features::MULTIVIEW, &[Capability::MultiView]),
    (Features::SHADER_BARYCENTRICS, &[Capability::FragmentBarycentricKHR]),
    (Features::SHADER_PER_VERTEX, &[Capability::FragmentBarycentricKHR]),
    (Features::PRIMITIVE_INDEX, &[Capability::Geometry]),
    (Features::SHADER_F64, &[Capability::Float64]),
    (Features::SHADER_FLOAT32_ATOMIC, &[Capability::AtomicFloat32AddEXT]),
    (Features::SHADER_INT64, &[Capability::Int64]),
    (Features::SHADER_INT64_ATOMIC_ALL_OPS, &[Capability::Int64Atomics]),
    (Features::SHADER_INT64_ATOMIC_MIN_MAX, &[Capability::Int64Atomics]),
    (
        Features::SHADER_I16,
        &[
            Capability::Int16,
            Capability::StorageBuffer16BitAccess,
            Capability::UniformAndStorageBuffer16BitAccess,
        ],
    ),
    (
        Features::SHADER_F16,
        &[
            Capability::Float16,
            Capability::StorageBuffer16BitAccess,
            Capability::UniformAndStorageBuffer16BitAccess,
        ],
    ),
    (
        Features::SUBGROUP,
        &[
            Capability::GroupNonUniform,
            Capability::GroupNonUniformArithmetic,
            Capability::GroupNonUniformBallot,
            Capability::GroupNonUniformQuad,
            Capability::GroupNonUniformShuffle,
            Capability::GroupNonUniformShuffleRelative,
            Capability::GroupNonUniformVote,
        ],
    ),
];

/// What wgpu enables wherever the adapter has it.
const DOWNLEVEL_CAPABILITIES: [(DownlevelFlags, Capability); 2] = [
    (DownlevelFlags::CUBE_ARRAY_TEXTURES, Capability::SampledCubeArray),
    (DownlevelFlags::MULTISAMPLED_SHADING, Capability::SampleRateShading),
];

impl Device {
    /// Compiles `stages`, which must have been checked against `layout`, against each other and
    /// against the rest of their pipeline. There is no result if wgpu must compile them.
    pub(crate) fn compile_to_spirv<'a>(
        &self,
        stages: &[&Found<'_, 'a>],
        layout: &Layout,
        label: wgpu::Label<'_>,
    ) -> Result<Option<Vec<CompiledStage<'a>>>, Error> {
        // The planes and parameters of these are in a form that only naga's code reads.
        let mut entries = layout.groups.iter().flat_map(|group| group.iter());
        if entries.any(|entry| entry.ty == BindingType::ExternalTexture) {
            return Ok(None);
        }
        let mut shaders = Vec::new();
        for stage in stages {
            let mut options = stage.request.pipeline_options();
            options.spirv = self.spirv_options(stage, layout);
            options.binding_counts = layout.binding_counts(stage.reflection);
            match stage.entry.to_spirv(&options) {
                Err(error) if error.kind() == ErrorKind::Unsupported => return Ok(None),
                shader => shaders.push(shader?),
            }
        }
        let compiled = stages.iter().zip(shaders).map(|(stage, shader)| {
            self.check_workgroup(shader.workgroup)?;
            Ok(stage.request.compiled(self.hand_over(shader, label)))
        });
        compiled.collect::<Result<_, _>>().map(Some)
    }

    fn spirv_options(&self, stage: &Found<'_, '_>, layout: &Layout) -> spirv::Options {
        // wgpu numbers the entries of a group from zero, in the order of their bindings.
        let bindings = stage.reflection.resources.iter().filter_map(|resource| {
            let source = Binding { group: resource.group, binding: resource.binding };
            let (position, _) = layout.find(source)?;
            Some((source, Binding { binding: position as u32, ..source }))
        });
        // Only subgroups prove that the device has more than Vulkan 1.0.
        let has_vulkan_1_1 = self.features().contains(Features::SUBGROUP);
        spirv::Options {
            version: Some(if has_vulkan_1_1 { Version::V1_3 } else { Version::V1_0 }),
            capabilities: self.capabilities(),
            bindings: bindings.collect(),
            // wgpu's viewport has a negative height.
            flip_y: Some(false),
            point_size: stage.request.draws_points,
            ..Default::default()
        }
    }

    fn capabilities(&self) -> Capabilities {
        let (features, downlevel) = (self.features(), self.core().downlevel().flags);
        let requested = FEATURE_CAPABILITIES.iter().filter(|(it, _)| features.contains(*it));
        let present = DOWNLEVEL_CAPABILITIES.into_iter().filter(|(it, _)| downlevel.contains(*it));
        (BASIC_CAPABILITIES.into_iter())
            .chain(requested.flat_map(|(_, capabilities)| capabilities.iter().copied()))
            .chain(present.map(|(_, capability)| capability))
            .collect()
    }

    #[expect(unsafe_code, reason = "wgpu has no safe way to take SPIR-V as it is")]
    fn hand_over(&self, shader: spirv::Shader, label: wgpu::Label<'_>) -> wgpu::ShaderModule {
        let workgroup_size = shader.workgroup.map_or([0; 3], |workgroup| workgroup.size).into();
        let entry_point =
            |name: String| wgpu::PassthroughShaderEntryPoint { name: name.into(), workgroup_size };
        let desc = wgpu::ShaderModuleDescriptorPassthrough {
            label,
            entry_points: shader.entry_point_names.into_iter().map(entry_point).collect(),
            spirv: Some(shader.words.into()),
            ..Default::default()
        };
        // SAFETY: wgpu checks neither this code nor its use. The compiler has made it from valid WGSL,
        // with every index bounded, every loop made to end, and only capabilities that the device
        // has enabled. It has been checked against the layout, the limits and the rest of the one
        // pipeline that gets the module, which the program never sees. A buffer that is bound with
        // too few bytes is left to `robustBufferAccess`, which wgpu enables.
        unsafe { self.wgpu().create_shader_module_passthrough(desc) }
    }
}
