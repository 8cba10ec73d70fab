//! Ways from WGSL through another language and back into one of our readers. What comes back must
//! compute the same, so running it tests that reader on a real producer's output.

use std::io::Write;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use tint_rs::glsl::Version;
use tint_rs::{Binding, Module, Optimization, PipelineOptions};

/// Who writes what one of our readers then reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Trip {
    /// glslang's SPIR-V, from our GLSL
    Glslang,
    /// The same, after `spirv-opt -O`
    SpirvOpt,
    /// naga's SPIR-V
    #[cfg(feature = "naga")]
    Naga,
}

/// What comes back from a [`Trip`].
pub struct Arrival {
    /// What the reader was given.
    pub between: Vec<u8>,
    /// What it made of that: one entry point, with no overrides left.
    pub module: Module,
    /// The options that carry on from there, with each resource in its first slot.
    pub options: PipelineOptions,
}

impl Trip {
    /// Takes a compute shader on the trip, unoptimised. `options.glsl.slots` must give each
    /// resource a slot that no other has.
    pub fn take(self, wgsl: &str, entry_point: &str, options: &PipelineOptions) -> Result<Arrival> {
        let mut outward = PipelineOptions { optimization: Optimization::Off, ..options.clone() };
        // In GLSL ES, glslang reads every literal from 2^127 up as infinity.
        outward.glsl.version = Version::Gl460;
        let mut onward = PipelineOptions { overrides: Vec::new(), ..options.clone() };
        let mut glsl = || -> Result<String> {
            // To Vulkan, each slot is that binding of set 0.
            let slots = options.glsl.slots.values();
            onward.glsl.slots = slots.map(|&it| (Binding { group: 0, binding: it }, it)).collect();
            Ok(Module::from_wgsl(wgsl)?.entry_point(entry_point)?.to_glsl(&outward)?.code)
        };
        let between = match self {
            Trip::Glslang => glslang(&glsl()?, "comp")?,
            Trip::SpirvOpt => {
                filter("spirv-opt", &["-O", "-", "-o", "-"], &glslang(&glsl()?, "comp")?)?
            }
            #[cfg(feature = "naga")]
            Trip::Naga => naga_spirv(wgsl, entry_point, &options.overrides).context("naga")?,
        };
        Ok(Arrival { module: Module::from_spirv(&between)?, between, options: onward })
    }
}

/// What `glslangValidator` makes of a shader for Vulkan 1.1, whose file would have this `suffix`.
pub fn glslang(glsl: &str, suffix: &str) -> Result<Vec<u8>> {
    let output = tempfile::NamedTempFile::new()?;
    let path = output.path().to_str().context("the temporary folder's name is not text")?;
    let arguments = ["--target-env", "vulkan1.1", "--stdin", "-S", suffix, "-o", path];
    filter("glslangValidator", &arguments, glsl.as_bytes())?;
    Ok(std::fs::read(path)?)
}

/// The output of a `program` that reads all of its `input` before it writes much.
fn filter(program: &str, arguments: &[&str], input: &[u8]) -> Result<Vec<u8>> {
    let mut command = Command::new(program);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut process = command.spawn().with_context(|| format!("starting {program}"))?;
    process.stdin.take().context("a piped input")?.write_all(input)?;
    let outcome = process.wait_with_output()?;
    let [output, errors] = [&outcome.stdout, &outcome.stderr].map(|it| String::from_utf8_lossy(it));
    ensure!(
        outcome.status.success(),
        "{program}: {}{errors}",
        output.trim_start_matches("stdin\n")
    );
    Ok(outcome.stdout)
}

#[cfg(feature = "naga")]
fn naga_spirv(wgsl: &str, entry_point: &str, overrides: &[(String, f64)]) -> Result<Vec<u8>> {
    use naga::back::{pipeline_constants, spv};
    use naga::proc::{BoundsCheckPolicies, BoundsCheckPolicy};
    use naga::valid::{Capabilities, ValidationFlags, Validator};

    let module = naga::front::wgsl::parse_str(wgsl)?;
    let info = Validator::new(ValidationFlags::all(), Capabilities::all()).validate(&module)?;
    let (shader_stage, constants) =
        (naga::ShaderStage::Compute, overrides.iter().cloned().collect());
    let entry = Some((shader_stage, entry_point));
    let (module, info) = pipeline_constants::process_overrides(&module, &info, entry, &constants)?;

    // Left to itself, naga packs bytes with 8-bit integers.
    let capabilities = Some([spv::Capability::Shader].into_iter().collect());
    let bounds_check_policies =
        BoundsCheckPolicies { index: BoundsCheckPolicy::Restrict, ..Default::default() };
    let options = spv::Options {
        lang_version: (1, 3),
        capabilities,
        bounds_check_policies,
        ..Default::default()
    };
    let pipeline = spv::PipelineOptions { shader_stage, entry_point: entry_point.to_owned() };
    let words = spv::write_vec(&module, &info, &options, Some(&pipeline))?;
    Ok(words.into_iter().flat_map(u32::to_le_bytes).collect())
}
