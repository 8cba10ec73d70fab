//! The corpus by way of a second reader. What comes of it must declare and compute the same.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use tint_corpus::{Case, compile_file};
use tint_drivers::{Vulkan, glslang, validate_spirv_shader};
use tint_rs::ErrorKind;
use tint_rs::cli::Output;
use tint_rs::spirv::Shader;

use crate::compute::{Expectations, has_expectations};
use crate::vulkan::run_shader;

const TO_SPIRV: &str = "--format spirv --spirv-version 1.6";
const UNCHECKED: &str = "--disable-robustness --disable-loop-guards --disable-workgroup-init";

/// The cases in GLSL that glslang refuses, each with what it stumbles on.
pub const BEYOND_GLSLANG: [&str; 6] = [
    "glsl/constructors.comp",   // `inverse` in a constant
    "glsl/interface.frag",      // no location
    "glsl/specialization.comp", // a constant sum with a specialised float
    "glsl/textures.frag",       // no binding
    "narrow/arithmetic.comp",   // a `switch` on a narrow integer
    "narrow/buffers.comp",      // a member named `length`
];

/// Our SPIR-V reader takes our SPIR-V of the case, which has its safety code already.
pub fn read_back(case: &Case) -> Result<()> {
    let direct = only(case.compile(&flags(case))?)?;
    let again = compile_file("ours.spv", &direct.to_bytes(), &format!("{TO_SPIRV} {UNCHECKED}"))?;
    check(case, &direct, &only(again)?)
}

/// It also takes what glslang makes of a case in GLSL.
pub fn through_glslang(case: &Case) -> Result<()> {
    let (_, stage) = case.name.rsplit_once('.').context("the case has no suffix")?;
    let theirs = glslang(&case.source, stage)?;
    let read = only(compile_file("glslang.spv", &theirs, &flags(case))?)?;
    check(case, &only(case.compile(&flags(case))?)?, &read)
}

/// The importer takes what naga makes of the cases in WGSL, but for the few that naga calls invalid.
pub fn through_naga(cases: &[Case]) -> Result<()> {
    let cases: Vec<_> = cases.iter().filter(|case| case.name.ends_with(".wgsl")).collect();
    let mut refusals = 0;
    for case in &cases {
        match case.compile(&format!("{} --reader naga", flags(case))) {
            Err(error) if is_invalid(&error) => refusals += 1,
            imported => {
                let direct = only(case.compile(&flags(case))?)?;
                check(case, &direct, &only(imported?)?).context(case.name.clone())?;
            }
        }
    }
    ensure!(refusals < cases.len() / 4, "naga refuses {refusals} cases");
    Ok(())
}

fn is_invalid(error: &anyhow::Error) -> bool {
    error.downcast_ref().is_some_and(|it: &tint_rs::Error| it.kind() == ErrorKind::InvalidShader)
}

fn flags(case: &Case) -> String {
    format!("{} {TO_SPIRV}", case.flag_lines()[0])
}

fn only(outputs: Vec<Output>) -> Result<Shader> {
    outputs[0].shader().cloned().context("the output is no SPIR-V")
}

fn check(case: &Case, direct: &Shader, other: &Shader) -> Result<()> {
    validate_spirv_shader(other)?;
    let [expected, actual] = [direct, other].map(builtins_and_modes);
    ensure!(actual == expected, "it declares {actual:?}, and not {expected:?}");
    if has_expectations(case) {
        run_shader(&Vulkan::new()?, other, &Expectations::of(case)?)?;
    }
    Ok(())
}

/// What the shader tells the pipeline's fixed functions, less the ids.
fn builtins_and_modes(shader: &Shader) -> BTreeSet<String> {
    let assembly = shader.to_assembly();
    let lines =
        assembly.lines().filter(|it| it.contains("BuiltIn") || it.contains("ExecutionMode"));
    let without_ids = |line: &str| {
        let words = line.split_whitespace().skip(1).filter(|word| !word.starts_with('%'));
        words.collect::<Vec<_>>().join(" ")
    };
    lines.map(without_ids).collect()
}
