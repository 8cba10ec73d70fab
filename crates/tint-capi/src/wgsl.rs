//! `TintWgslOptions` and `TintWgslShader`

use tint_rs::wgsl::{self, Dialect, ResourceKind, TexelFormat};
use tint_rs::{Binding, Module};

use crate::boundary::{Array, Failure, OwnedText, Status, Text};
use crate::host::Handle;
use crate::messages::Messages;
use crate::options::PipelineOptions;
use crate::output::{self, Kind, Output, OutputOptions, PlacedResource, Placement, Target};

#[repr(C)]
#[derive(Default)]
pub struct Options {
    common: OutputOptions,
    minify: bool,
    wgpu_extensions: bool,
    sampler_binding_offset: u32,
    storage_formats: Array<StorageFormat>,
}

#[repr(C)]
struct StorageFormat {
    group: u32,
    binding: u32,
    format: Text,
}

#[repr(C)]
pub struct Shader {
    code: OwnedText,
    code_length: usize,
    output: Output,
    extensions: OwnedText,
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
        let options = &mut library.wgsl;
        options.dialect = self.common.version.parse("version", Dialect::from_name)?;
        options.minify = self.minify;
        if self.wgpu_extensions {
            options.wgpu_extensions = wgsl::Extensions::WGPU;
        }
        options.bindings = self.common.bindings(pipeline)?;
        options.flip_y = pipeline.flags()?.flip_y();
        if self.sampler_binding_offset != 0 {
            options.sampler_binding_offset = self.sampler_binding_offset;
        }
        for &StorageFormat { group, binding, ref format } in
            self.storage_formats.get("storage_formats")?
        {
            let name = format.get("format")?.ok_or_else(|| Failure::null("format"))?;
            let format =
                TexelFormat::from_name(name).ok_or_else(|| Failure::unknown("format", name))?;
            options.storage_formats.insert(Binding { group, binding }, format);
        }
        for placement in self.common.placements.get("placements")? {
            match placement.get()? {
                (Kind::Immediates, _, to) => options.immediates_slot = Some(to),
                (kind, ..) => return Err(kind.misplaced("WGSL")),
            }
        }
        Ok(match pipeline.entry_point_unless_whole(module)? {
            Some(entry) => entry.to_wgsl(&library)?.into(),
            None => module.to_wgsl(&library)?.into(),
        })
    }
}

impl From<wgsl::Shader> for Shader {
    fn from(shader: wgsl::Shader) -> Shader {
        Shader {
            code_length: shader.code.len(),
            code: OwnedText::new(shader.code),
            output: Output {
                entry_point_names: shader
                    .entry_point_names
                    .into_iter()
                    .map(OwnedText::new)
                    .collect(),
                resources: shader.resources.iter().map(placed).collect(),
                uploads: [].into_iter().collect(),
                workgroup: shader.workgroup.into(),
                source_map: OwnedText::source_map(shader.source_map),
            },
            extensions: OwnedText::new(shader.extensions.wgsl_names().join(" ")),
        }
    }
}

fn placed(bound: &wgsl::BoundResource) -> PlacedResource {
    use ResourceKind::*;
    let kind = match bound.kind {
        _ if bound.source.is_none() => Kind::Immediates,
        UniformBuffer => Kind::UniformBuffer,
        StorageBuffer | ReadOnlyStorageBuffer => Kind::StorageBuffer,
        Texture | DepthTexture | ExternalTexture => Kind::Texture,
        StorageTexture
        | ReadOnlyStorageTexture
        | AtomicStorageTexture
        | WriteOnlyStorageTexture => Kind::StorageTexture,
        Sampler | ComparisonSampler => Kind::Sampler,
        other => unreachable!("the header has no kind for {other}"),
    };
    let handle = bound.source.map(|binding| {
        Handle::from(tint_rs::glsl::Handle { binding, element: bound.element.unwrap_or(0) })
    });
    let handle = handle.unwrap_or_default();
    Placement::new(kind, handle, bound.binding).holding(
        bound.kind.name(),
        bound.count.unwrap_or(u32::MAX),
        None,
    )
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn tint_wgsl_create(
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
pub extern "C" fn tint_wgsl_destroy(_shader: Option<Box<Shader>>) {}
