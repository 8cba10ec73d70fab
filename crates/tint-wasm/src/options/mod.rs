//! The package's options as the library's. `web/package/src/types/options.ts` describes each.

#[cfg(feature = "full")]
mod full;
mod glsl;
#[cfg(feature = "full")]
mod hlsl;
mod host;
#[cfg(feature = "full")]
mod msl;
mod reading;
#[cfg(feature = "full")]
mod spirv;
mod value;
#[cfg(feature = "full")]
mod wgsl;

use tint_rs::{PipelineOptions, Safety, Stage};
use wasm_bindgen::JsValue;

pub use glsl::glsl;
pub use reading::for_reading;
pub use value::BadOption;
use value::{Field, FromJs, Parsed, by_name, each_field};
#[cfg(feature = "full")]
pub use {hlsl::hlsl, msl::msl, spirv::spirv, value::argument, value::one_of, wgsl::wgsl};

/// Which entry point to compile, and how.
#[derive(Default)]
pub struct Request {
    pub entry_point: Option<String>,
    pub stage: Option<Stage>,
    pub options: PipelineOptions,
}

/// Reads a field that belongs to one target.
pub type TargetFields = fn(&mut PipelineOptions, &Field) -> Parsed;

pub fn no_target(_: &mut PipelineOptions, field: &Field) -> Parsed {
    field.unknown()
}

impl Request {
    pub fn read(object: &JsValue, target: TargetFields) -> Parsed<Request> {
        let mut request = Request::default();
        let Request { entry_point, stage, options } = &mut request;
        each_field(object, &mut |field| match field.name.as_str() {
            "entryPoint" => field.read(entry_point),
            "stage" => field.read(stage),
            "overrides" => overrides(field, &mut options.overrides),
            "safety" => field.read(&mut options.safety),
            "renameAll" => field.read(&mut options.rename_all),
            "renameEntryPoint" => field.read(&mut options.rename_entry_point),
            #[cfg(feature = "full")]
            _ => full::pipeline(options, field, target),
            #[cfg(not(feature = "full"))]
            _ => target(options, field),
        })?;
        Ok(request)
    }

    /// If not, a target that can hold a whole module gets all of it.
    #[cfg(feature = "full")]
    pub fn names_a_stage(&self) -> bool {
        self.entry_point.is_some() || self.stage.is_some()
    }
}

fn overrides(field: &Field, values: &mut Vec<(String, f64)>) -> Parsed {
    each_field(&field.value, &mut |Field { name, value }| {
        let number = value.as_f64().or_else(|| value.as_bool().map(f64::from));
        let number = number.ok_or_else(|| BadOption::expected("a number, true or false"))?;
        values.push((name.clone(), number));
        Ok(())
    })
}

by_name!(Stage);

impl FromJs for Safety {
    fn from_js(value: &JsValue) -> Parsed<Safety> {
        let mut safety = Safety::ALL;
        each_field(value, &mut |field| match field.name.as_str() {
            "bufferBoundsChecks" => field.read(&mut safety.buffer_bounds_checks),
            "textureBoundsChecks" => field.read(&mut safety.texture_bounds_checks),
            "variableBoundsChecks" => field.read(&mut safety.variable_bounds_checks),
            "loopGuards" => field.read(&mut safety.loop_guards),
            "workgroupInit" => field.read(&mut safety.workgroup_init),
            _ => field.unknown(),
        })?;
        Ok(safety)
    }
}
