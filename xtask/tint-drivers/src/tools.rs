//! Khronos's programs for SPIR-V.

use std::io::Write;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// What `glslangValidator` makes of a shader for Vulkan 1.1. Its `stage` is as in a file's suffix.
pub fn glslang(glsl: &str, stage: &str) -> Result<Vec<u8>> {
    let output = tempfile::NamedTempFile::new()?;
    let path = output.path().to_str().context("the temporary folder's name is not text")?;
    let arguments = ["--target-env", "vulkan1.1", "--stdin", "-S", stage, "-o", path];
    filter("glslangValidator", &arguments, glsl.as_bytes())?;
    Ok(std::fs::read(path)?)
}

pub(crate) fn optimize_spirv(spirv: &[u8]) -> Result<Vec<u8>> {
    filter("spirv-opt", &["-O", "-", "-o", "-"], spirv)
}

/// Has `spirv-val` check a module for the Vulkan `environment`, such as `vulkan1.1`.
pub fn validate_spirv(spirv: &[u8], environment: &str) -> Result<()> {
    filter("spirv-val", &["--target-env", environment, "-"], spirv).map(drop)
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
