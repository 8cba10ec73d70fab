//! `TintShader`

use tint_rs::glsl::{self, UploadTarget};

use crate::boundary::{Failure, OwnedArray, OwnedText, Status, create};
use crate::host::{HostValue, Resource};
use crate::messages::Messages;
use crate::module::Module;
use crate::options::PipelineOptions;

#[repr(C)]
pub struct Shader {
    code: OwnedText,
    code_length: usize,
    resources: OwnedArray<BoundResource>,
    declares_slots: bool,
    uploads: OwnedArray<Upload>,
    extensions: OwnedText,
    workgroup_size: [u32; 3],
    workgroup_bytes: u32,
    subgroup_size: u32,
    source_map: OwnedText,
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
    fn from(shader: glsl::Shader) -> Shader {
        let extensions: Vec<_> = shader.extensions.iter().map(glsl::Extension::name).collect();
        let workgroup = shader.workgroup;
        let source_map = shader.source_map.and_then(|map| serde_json::to_string(&map).ok());
        Shader {
            code_length: shader.code.len(),
            code: OwnedText::new(shader.code),
            resources: shader.resources.into_iter().map(BoundResource::from).collect(),
            declares_slots: shader.declares_slots,
            uploads: shader.uploads.into_iter().map(Upload::from).collect(),
            extensions: OwnedText::new(extensions.join(" ")),
            workgroup_size: workgroup.map_or([0; 3], |workgroup| workgroup.size),
            workgroup_bytes: workgroup.map_or(0, |workgroup| workgroup.bytes),
            subgroup_size: workgroup.and_then(|workgroup| workgroup.subgroup_size).unwrap_or(0),
            source_map: source_map.map(OwnedText::new).unwrap_or_default(),
        }
    }
}

impl From<glsl::BoundResource> for BoundResource {
    fn from(bound: glsl::BoundResource) -> BoundResource {
        BoundResource {
            resource: Resource::new(bound.resource, bound.slot),
            name: OwnedText::new(bound.name),
            min_size: bound.min_size.unwrap_or(0),
        }
    }
}

impl From<glsl::Upload> for Upload {
    fn from(upload: glsl::Upload) -> Upload {
        let (offset, uniform) = match upload.target {
            UploadTarget::Uniform(name) => (None, OwnedText::new(name)),
            UploadTarget::Offset(offset) => (Some(offset), OwnedText::default()),
        };
        Upload { value: HostValue::new(upload.value, offset), uniform }
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn tint_shader_create(
    module: Option<&Module>,
    options: Option<&PipelineOptions>,
    shader: *mut *mut Shader,
    messages: *mut *mut Messages,
) -> Status {
    let write = || {
        let module = &module.ok_or_else(|| Failure::null("module"))?.module;
        let defaults = PipelineOptions::default();
        let options = options.unwrap_or(&defaults);
        Ok(options.entry_point(module)?.to_glsl(&options.get()?)?.into())
    };
    // SAFETY: the caller vouches for both places.
    unsafe { create(shader, messages, write, |_| Messages::new([])) }
}

#[unsafe(no_mangle)]
pub extern "C" fn tint_shader_destroy(_shader: Option<Box<Shader>>) {}
