//! `TintSpirvOptions` and `TintSpirvShader`

use std::collections::BTreeMap;

use tint_rs::Module;
use tint_rs::spirv::{self, Capabilities, Capability, DescriptorType, ExternalBindings, Version};

use crate::boundary::{Failure, OwnedArray, OwnedText, Status, Text};
use crate::host::Handle;
use crate::messages::Messages;
use crate::options::{Flags, PipelineOptions};
use crate::output::{self, Kind, Output, OutputOptions, PlacedResource, Placement, Target};

#[repr(C)]
#[derive(Default)]
pub struct Options {
    common: OutputOptions,
    capabilities: Text,
    features: Text,
}

#[repr(C)]
pub struct Shader {
    words: OwnedArray<u32>,
    output: Output,
    version: OwnedText,
    capabilities: OwnedText,
    extensions: OwnedText,
    push_constant_size: u32,
    keeps_source_layouts: bool,
    specialization_constants: OwnedArray<SpecializationConstant>,
}

#[repr(C)]
struct SpecializationConstant {
    name: OwnedText,
    id: u32,
    size: u32,
    is_required: bool,
}

impl Target for Options {
    type Shader = Shader;

    fn common(&self) -> &OutputOptions {
        &self.common
    }

    fn write(
        &self,
        module: &Module,
        pipeline: &PipelineOptions,
        mut library: tint_rs::PipelineOptions,
    ) -> Result<Shader, Failure> {
        let flags = pipeline.flags()?;
        let known =
            |names: &str| names.split_whitespace().filter_map(Capability::from_name).collect();
        library.spirv = spirv::Options {
            version: self
                .common
                .version
                .parse("version", |name| Version::from_name(name).map(Some))?,
            capabilities: self.capabilities.get("capabilities")?.map_or(Capabilities::ALL, known),
            features: features(self.features.get("features")?.unwrap_or_default()),
            bindings: self.common.bindings(pipeline)?,

            host_values: pipeline.host_value_offsets()?,
            flip_y: flags.flip_y(),
            point_size: !flags.contains(Flags::DISABLE_POINT_SIZE),
            clamp_depth: !flags.contains(Flags::DISABLE_DEPTH_CLAMP),
            ..spirv::Options::default()
        };
        place(self.common.placements.get("placements")?, &mut library.spirv)?;
        Ok(match pipeline.entry_point_unless_whole(module)? {
            Some(entry) => entry.to_spirv(&library)?.into(),
            None => module.to_spirv(&library)?.into(),
        })
    }
}

fn features(names: &str) -> spirv::Features {
    let has = |feature| names.split_whitespace().any(|name| name == feature);
    let mut features = spirv::Features::default();
    features.demote_to_helper_invocation = has("shaderDemoteToHelperInvocation");
    features.zero_initialize_workgroup_memory = has("shaderZeroInitializeWorkgroupMemory");
    features.storage_input_output_16 = has("storageInputOutput16");
    features.uniform_buffer_standard_layout = has("uniformBufferStandardLayout");
    features
}

fn place(placements: &[Placement], options: &mut spirv::Options) -> Result<(), Failure> {
    let (mut planes, mut parameters) = (BTreeMap::new(), BTreeMap::new());
    for placement in placements {
        match placement.get()? {
            (Kind::Immediates, _, to) => options.immediates_slot = Some(to),
            (Kind::ExternalPlane, texture, to) => _ = planes.insert(texture.binding(), to),
            (Kind::ExternalParameters, texture, to) => _ = parameters.insert(texture.binding(), to),
            (kind, ..) => return Err(kind.misplaced("SPIR-V")),
        }
    }
    if !planes.keys().eq(parameters.keys()) {
        return Err(Failure::Argument(
            "an external texture's plane and parameters are placed together".into(),
        ));
    }
    let parts = planes.into_iter().zip(parameters.into_values());
    options.external_textures = parts
        .map(|((texture, second_plane), parameters)| {
            (texture, ExternalBindings { second_plane, parameters })
        })
        .collect();
    Ok(())
}

impl From<spirv::Shader> for Shader {
    fn from(shader: spirv::Shader) -> Shader {
        let constant = |it: spirv::SpecializationConstant| SpecializationConstant {
            name: OwnedText::new(it.name),
            id: it.id,
            size: it.size,
            is_required: it.is_required,
        };
        Shader {
            words: shader.words.into_iter().collect(),
            output: Output {
                entry_point_names: shader
                    .entry_point_names
                    .into_iter()
                    .map(OwnedText::new)
                    .collect(),
                resources: shader.resources.iter().map(placed).collect(),
                uploads: shader
                    .uploads
                    .iter()
                    .map(|it| output::upload(it.value, it.offset))
                    .collect(),
                workgroup: shader.workgroup.into(),
                source_map: OwnedText::default(),
            },
            version: OwnedText::new(shader.version.to_string()),
            capabilities: OwnedText::words(shader.capabilities.iter().map(Capability::name)),
            extensions: OwnedText::words(shader.extensions.iter().map(spirv::Extension::name)),
            push_constant_size: shader.push_constant_size,
            keeps_source_layouts: shader.keeps_source_layouts,
            specialization_constants: shader
                .specialization_constants
                .into_iter()
                .map(constant)
                .collect(),
        }
    }
}

fn placed(bound: &spirv::BoundResource) -> PlacedResource {
    use DescriptorType::*;
    let (kind, handle) = match bound.resource {
        spirv::Resource::Binding { source } => match bound.descriptor_type {
            UniformBuffer => (Kind::UniformBuffer, source.into()),
            StorageBuffer => (Kind::StorageBuffer, source.into()),
            SampledImage | CombinedImageSampler | UniformTexelBuffer | InputAttachment => {
                (Kind::Texture, source.into())
            }
            StorageImage | StorageTexelBuffer => (Kind::StorageTexture, source.into()),
            Sampler => (Kind::Sampler, source.into()),
            other => unreachable!("the header has no kind for {other}"),
        },
        spirv::Resource::ExternalPlane { source } => (Kind::ExternalPlane, source.into()),
        spirv::Resource::ExternalParameters { source } => (Kind::ExternalParameters, source.into()),
        spirv::Resource::Immediates => (Kind::Immediates, Handle::default()),
        other => unreachable!("the header has no kind for {other:?}"),
    };
    Placement::new(kind, handle, bound.slot).holding(
        bound.descriptor_type.name(),
        bound.count,
        bound.min_size,
    )
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn tint_spirv_create(
    module: Option<&crate::module::Module>,
    pipeline: Option<&PipelineOptions>,
    options: Option<&Options>,
    shader: *mut *mut Shader,
    messages: *mut *mut Messages,
) -> Status {
    // SAFETY: the caller vouches for both places.
    unsafe { output::write(module, pipeline, options, shader, messages) }
}

#[unsafe(no_mangle)]
pub extern "C" fn tint_spirv_destroy(_shader: Option<Box<Shader>>) {}
