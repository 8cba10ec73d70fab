//! `GlslOptions`

use tint_rs::PipelineOptions;
use tint_rs::glsl::{Extension, Extensions, Place, ProvokingVertex, Resource, Version};
use wasm_bindgen::JsValue;

use super::host::unknown_kind;
use super::value::{BadOption, Field, FromJs, Parsed, by_name, property, table};

pub fn glsl(options: &mut PipelineOptions, field: &Field) -> Parsed {
    let options = &mut options.glsl;
    match field.name.as_str() {
        "version" => field.read(&mut options.version),
        "extensions" => field.read(&mut options.extensions),
        "slots" => table(field, "slot", &mut options.slots),
        "resourceSlots" => table(field, "slot", &mut options.resource_slots),
        "hostValues" => table(field, "offset", &mut options.host_values),
        "bufferSizesFromHost" => field.read(&mut options.buffer_sizes_from_host),
        "bgraInputs" => field.read(&mut options.bgra_inputs),
        "provokingVertex" => field.read(&mut options.provoking_vertex),
        "flipY" => field.read(&mut options.flip_y),
        "remapDepth" => field.read(&mut options.remap_depth),
        "pointSize" => field.read(&mut options.point_size),
        "clampDepth" => field.read(&mut options.clamp_depth),
        _ => field.unknown(),
    }
}

by_name!(Version, ProvokingVertex);

/// A driver's whole list will do, so unknown names are ignored.
impl FromJs for Extensions {
    fn from_js(value: &JsValue) -> Parsed<Extensions> {
        let names = Vec::<String>::from_js(value)?;
        Ok(names.iter().filter_map(|name| Extension::from_name(name)).collect())
    }
}

/// An offset, or with none a uniform.
impl FromJs for Place {
    fn from_js(value: &JsValue) -> Parsed<Place> {
        let Some(offset) = Option::<u32>::from_js(value)? else { return Ok(Place::Uniform) };
        let offset = u16::try_from(offset).map_err(|_| BadOption::expected("below 65536"))?;
        Ok(Place::Block { offset })
    }
}

impl FromJs for Resource {
    fn from_js(value: &JsValue) -> Parsed<Resource> {
        let (buffer, texture) = (|| property(value, "buffer"), || property(value, "texture"));
        let sampler = property(value, "sampler")?;
        Ok(match property::<String>(value, "kind")?.as_str() {
            "uniform_buffer" => Resource::UniformBuffer { buffer: buffer()? },
            "storage_buffer" => Resource::StorageBuffer { buffer: buffer()? },
            "texture" => Resource::Texture { texture: texture()?, sampler },
            "storage_texture" => Resource::StorageTexture { texture: texture()? },
            "external_plane" => Resource::ExternalPlane { texture: texture()?, sampler },
            "external_parameters" => Resource::ExternalParameters { texture: texture()? },
            "immediates" => Resource::Immediates,
            "host_values" => Resource::HostValues,
            _ => return unknown_kind(),
        })
    }
}
