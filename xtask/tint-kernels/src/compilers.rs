//! Both compilers, each with all the safety code that it can add.

use anyhow::{Result, anyhow};
use naga::back::{glsl, spv};
use naga::proc::{BoundsCheckPolicies, BoundsCheckPolicy::Restrict};
use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};
use tint_rs::glsl::Shader;
use tint_rs::{Module, Optimization, PipelineOptions};

use crate::kernels::BINDINGS;

const BOUNDS_CHECKS: BoundsCheckPolicies = BoundsCheckPolicies {
    index: Restrict,
    buffer: Restrict,
    image_load: Restrict,
    binding_array: Restrict,
};

#[derive(Clone, Copy)]
pub enum Compiler {
    Ours(Optimization),
    Naga,
}

impl Compiler {
    fn options(self) -> PipelineOptions {
        match self {
            Compiler::Ours(optimization) => PipelineOptions { optimization, ..Default::default() },
            Compiler::Naga => PipelineOptions::default(),
        }
    }

    /// GLSL ES 3.10 for the only entry point of `wgsl`. Each buffer's slot is its binding.
    pub fn glsl(self, wgsl: &str) -> Result<Shader> {
        let mut options = self.options();
        options.glsl.slots = BINDINGS.iter().map(|&at| (at, at.binding)).collect();
        let module = Module::from_wgsl(wgsl)?;
        let mut shader = only(module.entry_points())?.to_glsl(&options)?;
        if let Compiler::Naga = self {
            shader.code = naga_glsl(wgsl)?;
        }
        Ok(shader)
    }

    /// SPIR-V 1.3 for the only entry point of `wgsl`.
    pub fn spirv(self, wgsl: &str) -> Result<Vec<u32>> {
        match self {
            Compiler::Ours(_) => {
                let module = Module::from_wgsl(wgsl)?;
                Ok(only(module.entry_points())?.to_spirv(&self.options())?.words)
            }
            Compiler::Naga => {
                let (module, info) = naga_read(wgsl)?;
                let options = spv::Options {
                    lang_version: (1, 3),
                    bounds_check_policies: BOUNDS_CHECKS,
                    force_loop_bounding: true,
                    ..Default::default()
                };
                Ok(spv::write_vec(&module, &info, &options, None)?)
            }
        }
    }
}

fn only<T>(entry_points: impl IntoIterator<Item = T>) -> Result<T> {
    entry_points.into_iter().next().ok_or_else(|| anyhow!("there is no entry point"))
}

fn naga_read(wgsl: &str) -> Result<(naga::Module, ModuleInfo)> {
    let module =
        naga::front::wgsl::parse_str(wgsl).map_err(|it| anyhow!(it.emit_to_string(wgsl)))?;
    let info = Validator::new(ValidationFlags::all(), Capabilities::all()).validate(&module)?;
    Ok((module, info))
}

/// naga's GLSL has no loop guards, and checks no index.
fn naga_glsl(wgsl: &str) -> Result<String> {
    let (module, info) = naga_read(wgsl)?;
    let entry = only(&module.entry_points)?;
    let slots = BINDINGS.map(|at| {
        (naga::ResourceBinding { group: at.group, binding: at.binding }, at.binding as u8)
    });
    let options = glsl::Options { binding_map: slots.into(), ..Default::default() };
    let pipeline = glsl::PipelineOptions {
        shader_stage: entry.stage,
        entry_point: entry.name.clone(),
        multiview: None,
    };
    let mut code = String::new();
    glsl::Writer::new(&mut code, &module, &info, &options, &pipeline, BOUNDS_CHECKS)?.write()?;
    Ok(code)
}
