//! `TintHlslOptions` and `TintHlslShader`

use std::mem::take;

use tint_rs::hlsl::{self, Model, Resource};
use tint_rs::{Binding, Module};

use crate::boundary::{Array, Failure, OwnedText, Status};
use crate::host::Handle;
use crate::messages::Messages;
use crate::options::{Flags, PipelineOptions};
use crate::output::{self, Kind, Output, OutputOptions, PlacedResource, Placement, Target};

#[repr(C)]
#[derive(Default)]
pub struct Options<'a> {
    common: OutputOptions,
    fragment: Option<&'a Shader>,
    dynamic_offsets: Array<Handle>,
    disable_draw_offsets: bool,
}

#[repr(C)]
pub struct Shader {
    code: OwnedText,
    code_length: usize,
    output: Output,
    profile: OwnedText,
    needs_16bit_types: bool,
    /// For linking. C does not see it, and its strings have moved to the fields above.
    original: hlsl::Shader,
}

impl Target for Options<'_> {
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
        library.hlsl = hlsl::Options {
            model: self.common.version.parse("version", Model::from_name)?,
            bindings: self.common.bindings(pipeline)?,
            resource_bindings: self.common.placements.convert("placements", |placement| {
                let (kind, handle, to) = placement.get()?;
                Ok((resource(kind, handle.binding()).ok_or_else(|| kind.misplaced("HLSL"))?, to))
            })?,
            host_values: pipeline.host_value_offsets()?,
            dynamic_offsets: self
                .dynamic_offsets
                .convert("dynamic_offsets", |it| Ok(it.binding()))?,
            buffer_sizes_from_host: flags.contains(Flags::BUFFER_SIZES_FROM_HOST),
            draw_offsets: !self.disable_draw_offsets,
            bgra_inputs: pipeline.bgra_inputs.get("bgra_inputs")?.to_vec(),
            flip_y: flags.flip_y(),
            ..hlsl::Options::default()
        };
        if let Some(fragment) = self.fragment {
            library.hlsl.link_with(&fragment.original);
        }
        Ok(pipeline.entry_point(module)?.to_hlsl(&library)?.into())
    }
}

fn resource(kind: Kind, binding: Binding) -> Option<Resource> {
    Some(match kind {
        Kind::UniformBuffer => Resource::UniformBuffer(binding),
        Kind::StorageBuffer => Resource::StorageBuffer(binding),
        Kind::Texture => Resource::Texture(binding),
        Kind::StorageTexture => Resource::StorageTexture(binding),
        Kind::Sampler => Resource::Sampler(binding),
        Kind::ExternalPlane => Resource::ExternalPlane(binding),
        Kind::ExternalParameters => Resource::ExternalParameters(binding),
        Kind::Immediates => Resource::Immediates,
        Kind::HostValues => Resource::HostValues,
        Kind::VertexBuffer => return None,
    })
}

impl From<hlsl::Shader> for Shader {
    fn from(mut shader: hlsl::Shader) -> Shader {
        Shader {
            code_length: shader.code.len(),
            code: OwnedText::new(take(&mut shader.code)),
            output: Output {
                entry_point_names: [OwnedText::new(take(&mut shader.entry_point_name))]
                    .into_iter()
                    .collect(),
                resources: shader.resources.iter().map(placed).collect(),
                uploads: shader
                    .uploads
                    .iter()
                    .map(|it| output::upload(it.value, it.offset))
                    .collect(),
                workgroup: shader.workgroup.into(),
                source_map: OwnedText::source_map(shader.source_map.take()),
            },
            profile: OwnedText::new(take(&mut shader.profile)),
            needs_16bit_types: shader.needs_16bit_types,
            original: shader,
        }
    }
}

fn placed(bound: &hlsl::BoundResource) -> PlacedResource {
    let (kind, handle) = match bound.resource {
        Resource::UniformBuffer(source) => (Kind::UniformBuffer, source.into()),
        Resource::StorageBuffer(source) => (Kind::StorageBuffer, source.into()),
        Resource::Texture(source) => (Kind::Texture, source.into()),
        Resource::StorageTexture(source) => (Kind::StorageTexture, source.into()),
        Resource::Sampler(source) => (Kind::Sampler, source.into()),
        Resource::ExternalPlane(source) => (Kind::ExternalPlane, source.into()),
        Resource::ExternalParameters(source) => (Kind::ExternalParameters, source.into()),
        Resource::Immediates => (Kind::Immediates, Handle::default()),
        Resource::HostValues => (Kind::HostValues, Handle::default()),
        other => unreachable!("the header has no kind for {other:?}"),
    };
    let to = Binding { group: bound.space, binding: bound.register };
    Placement::new(kind, handle, to).holding(
        bound.register_kind.name(),
        bound.count,
        bound.min_size,
    )
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn tint_hlsl_create(
    module: Option<&crate::module::Module>,
    pipeline: Option<&PipelineOptions>,
    options: Option<&Options<'_>>,
    shader: *mut *mut Shader,
    messages: *mut *mut Messages,
) -> Status {
    // SAFETY: the caller vouches for both places.
    unsafe { output::write(module, pipeline, options, shader, messages) }
}

#[unsafe(no_mangle)]
pub extern "C" fn tint_hlsl_destroy(_shader: Option<Box<Shader>>) {}
