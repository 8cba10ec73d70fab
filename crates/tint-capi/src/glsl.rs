//! `TintShader`, which is GLSL.

use std::mem::take;

use tint_rs::glsl::{self, Extension, Extensions, Place, ProvokingVertex, UploadTarget, Version};

use crate::boundary::{Failure, OwnedArray, OwnedText, Status, create};
use crate::host::{HostValue, Resource};
use crate::messages::Messages;
use crate::module::Module;
use crate::options::{Flags, PipelineOptions, Workgroup, with_defaults};

#[repr(C)]
pub struct Shader {
    code: OwnedText,
    code_length: usize,
    resources: OwnedArray<BoundResource>,
    declares_slots: bool,
    uploads: OwnedArray<Upload>,
    extensions: OwnedText,
    workgroup: Workgroup,
    source_map: OwnedText,
    /// For linking. C does not see it, and its strings have moved to the fields above.
    original: glsl::Shader,
}

#[repr(C)]
struct BoundResource {
    resource: Resource,
    name: OwnedText,
    min_size: u32,
}

#[repr(C)]
struct Upload {
    value: HostValue,
    uniform: OwnedText,
}

impl From<glsl::Shader> for Shader {
    fn from(mut shader: glsl::Shader) -> Shader {
        Shader {
            code_length: shader.code.len(),
            code: OwnedText::new(take(&mut shader.code)),
            resources: shader.resources.iter_mut().map(BoundResource::take).collect(),
            declares_slots: shader.declares_slots,
            uploads: take(&mut shader.uploads).into_iter().map(Upload::from).collect(),
            extensions: OwnedText::words(shader.extensions.iter().map(Extension::name)),
            workgroup: shader.workgroup.into(),
            source_map: OwnedText::source_map(shader.source_map.take()),
            original: shader,
        }
    }
}

impl BoundResource {
    fn take(bound: &mut glsl::BoundResource) -> BoundResource {
        BoundResource {
            resource: Resource::new(bound.resource, bound.slot),
            name: OwnedText::new(take(&mut bound.name)),
            min_size: bound.min_size.unwrap_or(0),
        }
    }
}

impl From<glsl::Upload> for Upload {
    fn from(upload: glsl::Upload) -> Upload {
        let (offset, uniform) = match upload.target {
            UploadTarget::Uniform(name) => (None, OwnedText::new(name)),
            UploadTarget::Offset(offset) => (Some(offset), OwnedText::default()),
            other => unreachable!("the header has no place for {other:?}"),
        };
        Upload { value: HostValue::new(upload.value, offset), uniform }
    }
}

fn glsl_options(options: &PipelineOptions) -> Result<glsl::Options, Failure> {
    let flags = options.flags()?;
    let known = |names: &str| names.split_whitespace().filter_map(Extension::from_name).collect();
    let promises = [
        (Flags::FIRST_VERTEX_PROVOKES, ProvokingVertex::First),
        (Flags::ANY_VERTEX_PROVOKES, ProvokingVertex::Any),
    ];
    Ok(glsl::Options {
        version: options.glsl_version.parse("glsl_version", Version::from_name)?,
        extensions: options.extensions.get("extensions")?.map_or(Extensions::ALL, known),
        slots: options.slots()?,
        resource_slots: options.resource_slots.convert("resource_slots", Resource::get)?,
        host_values: options.host_values.convert("host_values", |value| {
            let (value, offset) = value.get()?;
            Ok((value, offset.map_or(Place::Uniform, |offset| Place::Block { offset })))
        })?,
        buffer_sizes_from_host: flags.contains(Flags::BUFFER_SIZES_FROM_HOST),
        bgra_inputs: options.bgra_inputs.get("bgra_inputs")?.to_vec(),
        provoking_vertex: promises.iter().find(|it| flags.contains(it.0)).map(|it| it.1),
        linked_varyings: Vec::new(),
        flip_y: flags.flip_y(),
        remap_depth: !flags.contains(Flags::DISABLE_DEPTH_REMAP),
        point_size: !flags.contains(Flags::DISABLE_POINT_SIZE),
        clamp_depth: !flags.contains(Flags::DISABLE_DEPTH_CLAMP),
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn tint_shader_create(
    module: Option<&Module>,
    options: Option<&PipelineOptions>,
    shader: *mut *mut Shader,
    messages: *mut *mut Messages,
) -> Status {
    // SAFETY: the caller vouches for both places.
    unsafe { tint_shader_create_linked(module, options, None, shader, messages) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn tint_shader_create_linked(
    module: Option<&Module>,
    options: Option<&PipelineOptions>,
    other: Option<&Shader>,
    shader: *mut *mut Shader,
    messages: *mut *mut Messages,
) -> Status {
    let write = |module: &_, options: &PipelineOptions| {
        let entry = options.entry_point(module)?;
        let mut all = tint_rs::PipelineOptions { glsl: glsl_options(options)?, ..options.get()? };
        if let Some(other) = other {
            all.glsl.link_with(&other.original);
        }
        Ok(entry.to_glsl(&all)?.into())
    };
    // SAFETY: the caller vouches for both places.
    unsafe {
        create(shader, messages, || with_defaults(module, options, write), |_| Messages::new([]))
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn tint_shader_needs_relinking(
    fragment: Option<&Shader>,
    vertex: Option<&Shader>,
) -> bool {
    let stages = fragment.zip(vertex);
    stages
        .is_some_and(|(fragment, vertex)| fragment.original.needs_relinking_with(&vertex.original))
}

#[unsafe(no_mangle)]
pub extern "C" fn tint_shader_destroy(_shader: Option<Box<Shader>>) {}
