//! `HlslOptions`

use tint_rs::hlsl::{Model, Resource};
use tint_rs::{Binding, PipelineOptions};
use wasm_bindgen::JsValue;

use super::host::unknown_kind;
use super::value::{Field, FromJs, Parsed, by_name, property, table};

pub fn hlsl(options: &mut PipelineOptions, field: &Field) -> Parsed {
    let options = &mut options.hlsl;
    match field.name.as_str() {
        "model" => field.read(&mut options.model),
        "bindings" => table(field, "to", &mut options.bindings),
        "resourceBindings" => table(field, "to", &mut options.resource_bindings),
        "hostValues" => table(field, "offset", &mut options.host_values),
        "dynamicOffsets" => field.read(&mut options.dynamic_offsets),
        "bufferSizesFromHost" => field.read(&mut options.buffer_sizes_from_host),
        "drawOffsets" => field.read(&mut options.draw_offsets),
        "bgraInputs" => field.read(&mut options.bgra_inputs),
        "flipY" => field.read(&mut options.flip_y),
        _ => field.unknown(),
    }
}

by_name!(Model);

impl FromJs for Resource {
    fn from_js(value: &JsValue) -> Parsed<Resource> {
        let of_binding = match property::<String>(value, "kind")?.as_str() {
            "uniform_buffer" => Resource::UniformBuffer,
            "storage_buffer" => Resource::StorageBuffer,
            "texture" => Resource::Texture,
            "storage_texture" => Resource::StorageTexture,
            "sampler" => Resource::Sampler,
            "external_plane" => Resource::ExternalPlane,
            "external_parameters" => Resource::ExternalParameters,
            "immediates" => return Ok(Resource::Immediates),
            "host_values" => return Ok(Resource::HostValues),
            _ => return unknown_kind(),
        };
        Binding::from_js(value).map(of_binding)
    }
}
