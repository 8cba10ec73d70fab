//! What only the MSL writer has to get right. The corpus and the generated programs cover the rest.

mod graphics;
mod kernels;
mod vertices;

use std::collections::BTreeMap;

use tint_metal::{Data, Dispatch, Reflection, Rig};
use tint_rs::{Input, Module, PipelineOptions, Stage, msl};

type Contents = BTreeMap<Data, Vec<u32>>;

fn from_wgsl(source: &str, options: msl::Options) -> msl::Shader {
    write(&Module::from_wgsl(source).unwrap(), options)
}

fn from_glsl(stage: Stage, source: &str) -> msl::Shader {
    let source = &format!("#version 460\n{source}");
    let module = Module::read(Input::VulkanGlsl(source, stage), &Default::default());
    write(&module.unwrap(), msl::Options::default())
}

fn write(module: &Module, msl: msl::Options) -> msl::Shader {
    let entry = module.entry_points().next().unwrap();
    entry.to_msl(&PipelineOptions { msl, ..Default::default() }).unwrap()
}

/// Asserts that `shader` is valid in the version that it names.
fn check(shader: &msl::Shader) {
    let version = Reflection::of(shader).unwrap().version().unwrap();
    let checked = Rig::new().unwrap().check(&shader.code, version, &shader.entry_point_name);
    checked.unwrap_or_else(|error| panic!("{error:#}\n{}", shader.code));
}

/// Gives what a vertex shader returns.
fn run(shader: &msl::Shader, dispatch: Dispatch, contents: &mut Contents) -> Vec<u32> {
    let (reflection, rig) = (Reflection::of(shader).unwrap(), Rig::new().unwrap());
    let ran = reflection.run(&rig, &shader.code, dispatch, contents);
    ran.unwrap_or_else(|error| panic!("{error:#}\n{}", shader.code))
}
