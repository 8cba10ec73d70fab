//! naga, driven as wgpu's OpenGL back end drives it.

use std::hint::black_box;

use naga::back::glsl;
use naga::back::pipeline_constants::process_overrides;
use naga::proc::{BoundsCheckPolicies, BoundsCheckPolicy};
use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};
use tint_rs::glsl::Version;

use crate::Code;

/// A module that naga has read and validated.
pub struct Module {
    pub module: naga::Module,
    pub info: ModuleInfo,
}

impl Module {
    /// The error is naga's rendered message.
    pub fn read(code: &Code) -> Result<Module, String> {
        let (module, text) = match code {
            Code::Wgsl(text) => {
                let module = naga::front::wgsl::parse_str(text);
                (module.map_err(|error| error.emit_to_string(text))?, text.as_str())
            }
            Code::Spirv(bytes) => {
                let module = naga::front::spv::parse_u8_slice(bytes, &Default::default());
                (module.map_err(|error| error.to_string())?, "")
            }
            Code::Assembly(_) => return Err("naga reads no assembly".to_owned()),
        };
        let info = Validator::new(ValidationFlags::all(), Capabilities::all()).validate(&module);
        Ok(Module { info: info.map_err(|error| error.emit_to_string(text))?, module })
    }

    /// Writes every entry point with bounds checks and workgroup zeroing.
    pub fn write(&self, version: Version) -> Option<()> {
        let version = match version.is_es() {
            true => glsl::Version::new_gles(version.number()),
            false => glsl::Version::Desktop(version.number()),
        };
        let options = glsl::Options { version, ..Default::default() };
        let checked = BoundsCheckPolicy::Restrict;
        let policies = BoundsCheckPolicies {
            index: checked,
            buffer: checked,
            image_load: checked,
            binding_array: checked,
        };
        for entry in &self.module.entry_points {
            let chosen = Some((entry.stage, entry.name.as_str()));
            let (module, info) =
                process_overrides(&self.module, &self.info, chosen, &Default::default()).ok()?;
            let pipeline = glsl::PipelineOptions {
                shader_stage: entry.stage,
                entry_point: entry.name.clone(),
                multiview: None,
            };
            let mut code = String::new();
            let writer =
                glsl::Writer::new(&mut code, &module, &info, &options, &pipeline, policies);
            black_box(writer.ok()?.write().ok()?);
            black_box(code);
        }
        Some(())
    }
}
