//! `SpirvOptions`

use tint_rs::PipelineOptions;
use tint_rs::spirv::{Capabilities, Capability, ExternalBindings, Features, Version};
use wasm_bindgen::JsValue;

use super::value::{Field, FromJs, Parsed, by_name, each_field, property, table};

pub fn spirv(options: &mut PipelineOptions, field: &Field) -> Parsed {
    let options = &mut options.spirv;
    match field.name.as_str() {
        "version" => field.read(&mut options.version),
        "capabilities" => field.read(&mut options.capabilities),
        "features" => field.read(&mut options.features),
        "bindings" => table(field, "to", &mut options.bindings),
        "externalTextures" => table(field, "to", &mut options.external_textures),
        "immediatesSlot" => field.read(&mut options.immediates_slot),
        "hostValues" => table(field, "offset", &mut options.host_values),
        "flipY" => field.read(&mut options.flip_y),
        "pointSize" => field.read(&mut options.point_size),
        "clampDepth" => field.read(&mut options.clamp_depth),
        _ => field.unknown(),
    }
}

by_name!(Version, Capability);

impl FromJs for Capabilities {
    fn from_js(value: &JsValue) -> Parsed<Capabilities> {
        Ok(Vec::<Capability>::from_js(value)?.into_iter().collect())
    }
}

impl FromJs for Features {
    fn from_js(value: &JsValue) -> Parsed<Features> {
        let mut all = Features::default();
        each_field(value, &mut |field| match field.name.as_str() {
            "demoteToHelperInvocation" => field.read(&mut all.demote_to_helper_invocation),
            "zeroInitializeWorkgroupMemory" => {
                field.read(&mut all.zero_initialize_workgroup_memory)
            }
            "storageInputOutput16" => field.read(&mut all.storage_input_output_16),
            "uniformBufferStandardLayout" => field.read(&mut all.uniform_buffer_standard_layout),
            _ => field.unknown(),
        })?;
        Ok(all)
    }
}

impl FromJs for ExternalBindings {
    fn from_js(value: &JsValue) -> Parsed<ExternalBindings> {
        Ok(ExternalBindings {
            second_plane: property(value, "secondPlane")?,
            parameters: property(value, "parameters")?,
        })
    }
}
