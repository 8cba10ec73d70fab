//! `MslOptions`

use tint_rs::PipelineOptions;
use tint_rs::msl::{Resource, Version, VertexAttribute, VertexBuffer, VertexFormat, VertexStep};
use wasm_bindgen::JsValue;

use super::host::unknown_kind;
use super::value::{Field, FromJs, Parsed, by_name, property, table};

pub fn msl(options: &mut PipelineOptions, field: &Field) -> Parsed {
    let options = &mut options.msl;
    match field.name.as_str() {
        "version" => field.read(&mut options.version),
        "slots" => table(field, "slot", &mut options.slots),
        "resourceSlots" => table(field, "slot", &mut options.resource_slots),
        "hostValues" => table(field, "offset", &mut options.host_values),
        "vertexBuffers" => field.read(&mut options.vertex_buffers),
        "flipY" => field.read(&mut options.flip_y),
        "pointSize" => field.read(&mut options.point_size),
        "clampDepth" => field.read(&mut options.clamp_depth),
        "sampleMask" => field.read(&mut options.sample_mask),
        _ => field.unknown(),
    }
}

by_name!(Version, VertexFormat, VertexStep);

impl FromJs for Resource {
    fn from_js(value: &JsValue) -> Parsed<Resource> {
        let (buffer, texture) = (|| property(value, "buffer"), || property(value, "texture"));
        Ok(match property::<String>(value, "kind")?.as_str() {
            "uniform_buffer" => Resource::UniformBuffer { buffer: buffer()? },
            "storage_buffer" => Resource::StorageBuffer { buffer: buffer()? },
            "texture" => Resource::Texture { texture: texture()? },
            "storage_texture" => Resource::StorageTexture { texture: texture()? },
            "sampler" => Resource::Sampler { sampler: property(value, "sampler")? },
            "external_plane" => Resource::ExternalPlane { texture: texture()? },
            "external_parameters" => Resource::ExternalParameters { texture: texture()? },
            "vertex_buffer" => Resource::VertexBuffer { index: property(value, "index")? },
            "immediates" => Resource::Immediates,
            "host_values" => Resource::HostValues,
            _ => return unknown_kind(),
        })
    }
}

/// A `GPUVertexBufferLayout`.
impl FromJs for VertexBuffer {
    fn from_js(value: &JsValue) -> Parsed<VertexBuffer> {
        Ok(VertexBuffer {
            stride: property(value, "arrayStride")?,
            step: property::<Option<_>>(value, "stepMode")?.unwrap_or_default(),
            attributes: property(value, "attributes")?,
        })
    }
}

impl FromJs for VertexAttribute {
    fn from_js(value: &JsValue) -> Parsed<VertexAttribute> {
        Ok(VertexAttribute {
            location: property(value, "shaderLocation")?,
            format: property(value, "format")?,
            offset: property(value, "offset")?,
        })
    }
}
