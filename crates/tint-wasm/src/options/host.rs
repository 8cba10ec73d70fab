//! What the options of several targets name, spelled as in their results.

use tint_rs::Binding;
use tint_rs::glsl::{Handle, HostValue};
use wasm_bindgen::JsValue;

use super::value::{BadOption, FromJs, Parsed, property};

impl FromJs for Binding {
    fn from_js(value: &JsValue) -> Parsed<Binding> {
        Ok(Binding { group: property(value, "group")?, binding: property(value, "binding")? })
    }
}

impl FromJs for Handle {
    fn from_js(value: &JsValue) -> Parsed<Handle> {
        let element = property::<Option<u32>>(value, "element")?.unwrap_or(0);
        Ok(Handle { binding: Binding::from_js(value)?, element })
    }
}

impl FromJs for HostValue {
    fn from_js(value: &JsValue) -> Parsed<HostValue> {
        let handle = || Handle::from_js(value);
        Ok(match property::<String>(value, "value")?.as_str() {
            "first_vertex" => HostValue::FirstVertex,
            "first_instance" => HostValue::FirstInstance,
            "min_depth" => HostValue::MinDepth,
            "max_depth" => HostValue::MaxDepth,
            "view_index" => HostValue::ViewIndex,
            "draw_index" => HostValue::DrawIndex,
            "num_workgroups_x" => HostValue::NumWorkgroupsX,
            "num_workgroups_y" => HostValue::NumWorkgroupsY,
            "num_workgroups_z" => HostValue::NumWorkgroupsZ,
            "level_count" => HostValue::LevelCount(handle()?),
            "sample_count" => HostValue::SampleCount(handle()?),
            "buffer_size" => HostValue::BufferSize(handle()?),
            "binding_count" => HostValue::BindingCount(handle()?),
            "dynamic_offset" => HostValue::DynamicOffset(handle()?),
            "vertex_buffer_size" => {
                HostValue::VertexBufferSize { index: property(value, "index")? }
            }
            _ => return Err(BadOption::expected("a value that the host uploads")),
        })
    }
}

/// For the `kind` of a resource that is none of its target's.
pub fn unknown_kind<T>() -> Parsed<T> {
    Err(BadOption::expected("a kind of resource that this target has"))
}
