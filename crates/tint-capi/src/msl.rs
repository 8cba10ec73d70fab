//! `TintMslOptions` and `TintMslShader`

use tint_rs::msl::{self, Resource, Version, VertexFormat, VertexStep};
use tint_rs::{Binding, Module};

use crate::boundary::{Array, Failure, OwnedArray, OwnedText, Status, Text};
use crate::host::Handle;
use crate::messages::Messages;
use crate::options::{Flags, PipelineOptions};
use crate::output::{self, Kind, Output, OutputOptions, PlacedResource, Placement, Target};

#[repr(C)]
#[derive(Default)]
pub struct Options {
    common: OutputOptions,
    vertex_buffers: Array<VertexBuffer>,
    has_sample_mask: bool,
    sample_mask: u32,
}

#[repr(C)]
struct VertexBuffer {
    stride: u32,
    per_instance: bool,
    attributes: Array<VertexAttribute>,
}

#[repr(C)]
struct VertexAttribute {
    location: u32,
    format: Text,
    offset: u32,
}

#[repr(C)]
pub struct Shader {
    code: OwnedText,
    code_length: usize,
    output: Output,
    version: OwnedText,
    preserve_invariance: bool,
    threadgroup_memory: OwnedArray<ThreadgroupMemory>,
}

#[repr(C)]
struct ThreadgroupMemory {
    slot: u32,
    bytes: u32,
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
        let (flags, bindings) = (pipeline.flags()?, self.common.bindings(pipeline)?);
        library.msl = msl::Options {
            version: self.common.version.parse("version", Version::from_name)?,
            slots: bindings.into_iter().map(|(from, to)| (from, to.binding)).collect(),
            resource_slots: self.common.placements.convert("placements", |placement| {
                let (kind, handle, to) = placement.get()?;
                Ok((resource(kind, handle.into()), to.binding))
            })?,
            host_values: pipeline.host_value_offsets()?,
            vertex_buffers: self.vertex_buffers.convert("vertex_buffers", VertexBuffer::get)?,
            flip_y: flags.flip_y(),
            point_size: !flags.contains(Flags::DISABLE_POINT_SIZE),
            clamp_depth: !flags.contains(Flags::DISABLE_DEPTH_CLAMP),
            sample_mask: self.has_sample_mask.then_some(self.sample_mask),
        };
        Ok(pipeline.entry_point(module)?.to_msl(&library)?.into())
    }
}

impl VertexBuffer {
    fn get(&self) -> Result<msl::VertexBuffer, Failure> {
        let attributes = self.attributes.convert("attributes", |attribute| {
            let format =
                attribute.format.parse("format", |name| VertexFormat::from_name(name).map(Some))?;
            let format = format.ok_or_else(|| Failure::null("format"))?;
            Ok(msl::VertexAttribute {
                location: attribute.location,
                format,
                offset: attribute.offset,
            })
        })?;
        let step = if self.per_instance { VertexStep::Instance } else { VertexStep::Vertex };
        Ok(msl::VertexBuffer { stride: self.stride, step, attributes })
    }
}

fn resource(kind: Kind, handle: msl::Handle) -> Resource {
    match kind {
        Kind::UniformBuffer => Resource::UniformBuffer { buffer: handle },
        Kind::StorageBuffer => Resource::StorageBuffer { buffer: handle },
        Kind::Texture => Resource::Texture { texture: handle },
        Kind::StorageTexture => Resource::StorageTexture { texture: handle },
        Kind::Sampler => Resource::Sampler { sampler: handle },
        Kind::ExternalPlane => Resource::ExternalPlane { texture: handle },
        Kind::ExternalParameters => Resource::ExternalParameters { texture: handle },
        Kind::Immediates => Resource::Immediates,
        Kind::HostValues => Resource::HostValues,
        Kind::VertexBuffer => Resource::VertexBuffer { index: handle.element },
    }
}

impl From<msl::Shader> for Shader {
    fn from(shader: msl::Shader) -> Shader {
        let memory =
            |it: &msl::ThreadgroupMemory| ThreadgroupMemory { slot: it.slot, bytes: it.bytes };
        Shader {
            code_length: shader.code.len(),
            code: OwnedText::new(shader.code),
            output: Output {
                entry_point_names: [OwnedText::new(shader.entry_point_name)].into_iter().collect(),
                resources: shader.resources.iter().map(placed).collect(),
                uploads: shader
                    .uploads
                    .iter()
                    .map(|it| output::upload(it.value, it.offset))
                    .collect(),
                workgroup: shader.workgroup.into(),
                source_map: OwnedText::source_map(shader.source_map),
            },
            version: OwnedText::new(shader.version.to_string()),
            preserve_invariance: shader.preserve_invariance,
            threadgroup_memory: shader.threadgroup_memory.iter().map(memory).collect(),
        }
    }
}

fn placed(bound: &msl::BoundResource) -> PlacedResource {
    let (kind, handle) = match bound.resource {
        Resource::UniformBuffer { buffer } => (Kind::UniformBuffer, buffer.into()),
        Resource::StorageBuffer { buffer } => (Kind::StorageBuffer, buffer.into()),
        Resource::Texture { texture } => (Kind::Texture, texture.into()),
        Resource::StorageTexture { texture } => (Kind::StorageTexture, texture.into()),
        Resource::Sampler { sampler } => (Kind::Sampler, sampler.into()),
        Resource::ExternalPlane { texture } => (Kind::ExternalPlane, texture.into()),
        Resource::ExternalParameters { texture } => (Kind::ExternalParameters, texture.into()),
        Resource::Immediates => (Kind::Immediates, Handle::default()),
        Resource::HostValues => (Kind::HostValues, Handle::default()),
        Resource::VertexBuffer { index } => (Kind::VertexBuffer, Handle::of_vertex_buffer(index)),
        other => unreachable!("the header has no kind for {other:?}"),
    };
    let to = Binding { group: 0, binding: bound.slot };
    Placement::new(kind, handle, to).holding(bound.resource.slot_kind().name(), 1, bound.min_size)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn tint_msl_create(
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
pub extern "C" fn tint_msl_destroy(_shader: Option<Box<Shader>>) {}
