//! `WgslOptions`

use tint_rs::PipelineOptions;
use tint_rs::wgsl::{Dialect, Extensions, TexelFormat};
use wasm_bindgen::JsValue;

use super::value::{Field, FromJs, Parsed, by_name, table};

pub fn wgsl(options: &mut PipelineOptions, field: &Field) -> Parsed {
    let options = &mut options.wgsl;
    match field.name.as_str() {
        "dialect" => field.read(&mut options.dialect),
        "minify" => field.read(&mut options.minify),
        "bindings" => table(field, "to", &mut options.bindings),
        "immediatesSlot" => field.read(&mut options.immediates_slot),
        "samplerBindingOffset" => field.read(&mut options.sampler_binding_offset),
        "storageFormats" => table(field, "format", &mut options.storage_formats),
        "wgpuExtensions" => field.read(&mut options.wgpu_extensions),
        "flipY" => field.read(&mut options.flip_y),
        _ => field.unknown(),
    }
}

by_name!(Dialect, TexelFormat);

/// All of wgpu's, or none.
impl FromJs for Extensions {
    fn from_js(value: &JsValue) -> Parsed<Extensions> {
        Ok(if bool::from_js(value)? { Extensions::WGPU } else { Extensions::empty() })
    }
}
