//! The corpus as SPIR-V: through Khronos's tools, and on Mesa's software Vulkan driver.

use std::collections::BTreeMap;
use std::io::{Seek, Write};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tint_corpus::Case;
use tint_drivers::{BufferUsage, Vulkan, VulkanShader, validate_spirv_shader};
use tint_rs::spirv::{DescriptorType, Shader};
use tint_rs::{Input, Module};

use crate::compute::Expectations;

const ALL_FEATURES: &str = "--vulkan-features shaderDemoteToHelperInvocation,\
    shaderZeroInitializeWorkgroupMemory,storageInputOutput16,uniformBufferStandardLayout";

/// The flags of each way in which every case is written, after its own.
fn ways() -> [String; 7] {
    [
        "--spirv-version 1.0".into(),
        "--spirv-version 1.3".into(),
        "--spirv-version 1.3 -O".into(),
        "--spirv-version 1.3 -g".into(),
        "--spirv-version 1.6".into(),
        "--spirv-version 1.6 --inline-all -g".into(),
        format!("--spirv-version 1.6 -O {ALL_FEATURES}"),
    ]
}

/// The whole module and each entry point, in each way, under the flags that make them.
fn shaders(case: &Case) -> Result<BTreeMap<Vec<u32>, (String, Shader)>> {
    let mut shaders = BTreeMap::new();
    for own in [case.flag_lines(), case.flag_lines_for("spvasm")].concat() {
        let stages = case.compile(&format!("{own} --format ir -O"))?;
        let entries = stages.iter().filter_map(|stage| stage.entry_point());
        let entries = entries.map(|it| format!("--entry-point {} --stage {}", it.name, it.stage));
        for choice in entries.chain([String::new()]) {
            for way in ways() {
                let flags = format!("{own} {choice} {way} --format spirv");
                // Only 1.0 lacks something that a corpus shader needs: subgroups.
                let outputs = match case.compile(&flags) {
                    Err(error) if error.to_string().contains("SPIR-V 1.3 would do") => continue,
                    outputs => outputs.context(flags.clone())?,
                };
                let shader: &Shader = outputs[0].shader().context("the output is no SPIR-V")?;
                shaders.entry(shader.words.clone()).or_insert_with(|| (flags, shader.clone()));
            }
        }
    }
    Ok(shaders)
}

/// The SPIR-V is valid, so is what `spirv-as` makes of its text, and our own reader takes both.
pub fn validate(case: &Case) -> Result<()> {
    shaders(case)?.into_values().try_for_each(|(flags, shader)| check(&shader).context(flags))
}

fn check(shader: &Shader) -> Result<()> {
    let (binary, text) = (shader.to_bytes(), shader.to_assembly());
    validate_spirv_shader(shader)?;

    let assembled = filter(Command::new("spirv-as").args(["-o", "-"]), text.as_bytes())?;
    ensure!(assembled.len() == binary.len(), "the text is that of another module");
    for input in [Input::Spirv(&binary), Input::SpirvAssembly(&text)] {
        Module::read(input, &Default::default()).context("reading it back")?;
    }
    Ok(())
}

/// What `command` writes, given `input`.
fn filter(command: &mut Command, input: &[u8]) -> Result<Vec<u8>> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input)?;
    file.rewind()?;
    let program = command.get_program().display().to_string();
    let output = command.arg("-").stdin(file).output().context(format!("running {program}"))?;
    ensure!(output.status.success(), "{program}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(output.stdout)
}

/// Runs a compute case. A whole module leaves its specialisation constants at their defaults.
pub fn run(case: &Case) -> Result<()> {
    let (expectations, vulkan) = (Expectations::of(case)?, Vulkan::new()?);
    let mut shaders = shaders(case)?.into_values();
    shaders
        .try_for_each(|(flags, shader)| run_shader(&vulkan, &shader, &expectations).context(flags))
}

pub fn run_shader(vulkan: &Vulkan, shader: &Shader, expectations: &Expectations) -> Result<()> {
    let uniforms = shader.resources.iter();
    let uniforms = uniforms.filter(|it| it.descriptor_type == DescriptorType::UniformBuffer);
    let mut usages: BTreeMap<_, _> = uniforms.map(|it| (it.slot, BufferUsage::Uniform)).collect();
    expectations.check(shader.resources.iter().map(|it| it.slot), |buffers| {
        buffers.keys().for_each(|&at| _ = usages.entry(at).or_insert(BufferUsage::Storage));
        let (words, entry_point) = (&shader.words, &shader.entry_point_names[0]);
        let shader =
            VulkanShader { words, entry_point, usages: &usages, immediates: &[], constants: &[] };
        vulkan.run(shader, buffers, expectations.workgroups)
    })
}
