//! glslang as a producer of SPIR-V.

use std::process::Command;

use anyhow::{Context, Result, ensure};

/// What `glslangValidator` makes of a compute shader for Vulkan 1.1.
pub fn glsl_to_spirv(glsl: &str) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("shader.comp"), glsl)?;
    let outcome = Command::new("glslangValidator")
        .args(["--target-env", "vulkan1.1", "shader.comp", "-o", "shader.spv"])
        .current_dir(folder.path())
        .output()
        .context("running glslangValidator")?;
    ensure!(outcome.status.success(), "glslang: {}", String::from_utf8_lossy(&outcome.stdout));
    Ok(std::fs::read(folder.path().join("shader.spv"))?)
}
