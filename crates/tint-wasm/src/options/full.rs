//! The options for every target that the small entry lacks.

use std::num::NonZeroU32;

use tint_rs::{Optimization, PipelineOptions};
use wasm_bindgen::JsValue;

use super::TargetFields;
use super::value::{BadOption, Field, FromJs, Parsed, table};

pub fn pipeline(options: &mut PipelineOptions, field: &Field, target: TargetFields) -> Parsed {
    match field.name.as_str() {
        "bindingCounts" => table(field, "count", &mut options.binding_counts),
        "debugInfo" => field.read(&mut options.debug_info),
        "lastStage" => field.read(&mut options.last_stage),
        "optimize" => field.read(&mut options.optimization),
        "views" => field.read(&mut options.views),
        _ => target(options, field),
    }
}

impl FromJs for Optimization {
    fn from_js(value: &JsValue) -> Parsed<Optimization> {
        match value.as_bool() {
            Some(false) => Ok(Optimization::Off),
            Some(true) => Ok(Optimization::On),
            None if *value == "inline_all" => Ok(Optimization::InlineAll),
            None => Err(BadOption::expected("true, false or \"inline_all\"")),
        }
    }
}

impl FromJs for NonZeroU32 {
    fn from_js(value: &JsValue) -> Parsed<NonZeroU32> {
        NonZeroU32::new(u32::from_js(value)?).ok_or_else(|| BadOption::expected("at least 1"))
    }
}
