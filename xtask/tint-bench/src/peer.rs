//! naga, driven as wgpu's back ends drive it.

use std::hint::black_box;

use naga::back::pipeline_constants::process_overrides;
use naga::back::{glsl, hlsl, msl, spv, wgsl};
use naga::proc::{BoundsCheckPolicies, BoundsCheckPolicy};
use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};
use tint_rs::glsl::Version;

use crate::{Code, Output, Target};

const BOUNDS_CHECKS: BoundsCheckPolicies = BoundsCheckPolicies {
    index: BoundsCheckPolicy::Restrict,
    buffer: BoundsCheckPolicy::Restrict,
    image_load: BoundsCheckPolicy::Restrict,
    binding_array: BoundsCheckPolicy::Restrict,
};

/// A module that naga has read and validated.
pub struct Module {
    /// Its IR.
    pub module: naga::Module,
    /// What validating it found.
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

    /// Writes every entry point with bounds checks and workgroup zeroing, and throws that away.
    pub fn write(&self, output: Output) -> Option<()> {
        self.write_each(output, |code| _ = black_box(code))
    }

    /// The same, showing each entry point's code to `take`.
    pub fn write_each(&self, output: Output, mut take: impl FnMut(&[u8])) -> Option<()> {
        self.module.entry_points.iter().try_for_each(|entry| {
            let chosen = Some((entry.stage, entry.name.as_str()));
            let (module, info) =
                process_overrides(&self.module, &self.info, chosen, &Default::default()).ok()?;
            let stage = Stage { module: &module, info: &info, entry };
            match output.target {
                Target::Glsl => take(stage.glsl(output.glsl)?.as_bytes()),
                Target::Hlsl => take(stage.hlsl()?.as_bytes()),
                Target::Msl => take(stage.msl()?.as_bytes()),
                Target::Spirv => take(bytemuck::cast_slice(&stage.spirv()?)),
                Target::Wgsl => take(stage.wgsl()?.as_bytes()),
            }
            Some(())
        })
    }
}

/// An entry point of a module whose overrides have been applied.
struct Stage<'a> {
    module: &'a naga::Module,
    info: &'a ModuleInfo,
    entry: &'a naga::EntryPoint,
}

impl Stage<'_> {
    fn glsl(&self, version: Version) -> Option<String> {
        let version = match version.is_es() {
            true => glsl::Version::new_gles(version.number()),
            false => glsl::Version::Desktop(version.number()),
        };
        let options = glsl::Options { version, ..Default::default() };
        let pipeline = glsl::PipelineOptions {
            shader_stage: self.entry.stage,
            entry_point: self.entry.name.clone(),
            multiview: None,
        };
        let mut code = String::new();
        let writer = glsl::Writer::new(
            &mut code,
            self.module,
            self.info,
            &options,
            &pipeline,
            BOUNDS_CHECKS,
        );
        black_box(writer.ok()?.write().ok()?);
        Some(code)
    }

    /// naga is spared the search for each slot, since it makes them up.
    fn msl(&self) -> Option<String> {
        let options = msl::Options {
            lang_version: (3, 2),
            bounds_check_policies: BOUNDS_CHECKS,
            ..Default::default()
        };
        let entry_point = Some((self.entry.stage, self.entry.name.clone()));
        let pipeline = msl::PipelineOptions { entry_point, ..Default::default() };
        Some(msl::write_string(self.module, self.info, &options, &pipeline).ok()?.0)
    }

    fn wgsl(&self) -> Option<String> {
        wgsl::write_string(self.module, self.info, wgsl::WriterFlags::empty()).ok()
    }

    fn hlsl(&self) -> Option<String> {
        let options = hlsl::Options {
            shader_model: hlsl::ShaderModel::V6_0,
            immediates_target: Some(hlsl::BindTarget::default()),
            ..Default::default()
        };
        let entry_point = Some((self.entry.stage, self.entry.name.clone()));
        let (mut code, pipeline) =
            (String::new(), hlsl::PipelineOptions { entry_point, ..Default::default() });
        let mut writer = hlsl::Writer::new(&mut code, &options, &pipeline);
        black_box(writer.write(self.module, self.info, None).ok()?);
        Some(code)
    }

    fn spirv(&self) -> Option<Vec<u32>> {
        let options = spv::Options {
            lang_version: (1, 3),
            bounds_check_policies: BOUNDS_CHECKS,
            ..Default::default()
        };
        let pipeline = spv::PipelineOptions {
            shader_stage: self.entry.stage,
            entry_point: self.entry.name.clone(),
        };
        spv::write_vec(self.module, self.info, &options, Some(&pipeline)).ok()
    }
}
