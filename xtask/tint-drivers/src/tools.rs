//! Khronos's programs for GLSL and SPIR-V.

use std::io::Write;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use tint_rs::glsl::Extension;
use tint_rs::{glsl, spirv};

/// Has glslang check `shaders` for OpenGL, each under a file name whose suffix gives its stage. That
/// takes one run, since glslang is slow to start.
pub fn validate_glsl<'a>(
    shaders: impl IntoIterator<Item = (String, &'a glsl::Shader)>,
) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut files = Vec::new();
    for (index, (name, shader)) in shaders.into_iter().enumerate() {
        // glslang knows neither name of this extension. Mesa and Chromium each take one.
        let names = [Extension::ExtClipCullDistance, Extension::AngleClipCullDistance];
        if names.into_iter().any(|name| shader.extensions.contains(name)) {
            continue;
        }
        // glslang prints each file's name above its errors.
        let file = format!("{index} {name}");
        std::fs::write(folder.path().join(&file), &shader.code)?;
        files.push(file);
    }
    if files.is_empty() {
        return Ok(());
    }
    let output = Command::new("glslangValidator").current_dir(&folder).args(files).output();
    let output = output.context("running glslangValidator")?;
    let log = String::from_utf8_lossy(&output.stdout);
    let lines: Vec<_> = log.lines().collect();
    let is_error = |line: &str| line.starts_with("ERROR");
    let faults = lines.windows(2).filter(|pair| is_error(pair[1]) && !is_error(pair[0]));
    let faults: Vec<_> = faults.map(|pair| pair.join("\n    ")).collect();
    ensure!(output.status.success(), "glslang ended with {}\n{}", output.status, faults.join("\n"));
    Ok(())
}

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

/// The same for our output, on a device with the version and the layouts that it asks for.
pub fn validate_spirv_shader(shader: &spirv::Shader) -> Result<()> {
    let mut arguments = vec!["--target-env", shader.version.environment(), "-"];
    arguments.extend(shader.keeps_source_layouts.then_some("--scalar-block-layout"));
    filter("spirv-val", &arguments, &shader.to_bytes()).map(drop)
}

/// The same for assembly, which some version of Vulkan must take.
pub fn validate_spirv_assembly(text: &str) -> Result<()> {
    let validate = |environment| {
        let arguments = ["--target-env", environment, "-", "-o", "-"];
        validate_spirv(&filter("spirv-as", &arguments, text.as_bytes())?, environment)
    };
    validate("vulkan1.1").or_else(|_| validate("vulkan1.3"))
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
