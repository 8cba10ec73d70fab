//! The tests and examples that need a graphics driver.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::CARGO;

/// The tests that need subgroups have this in their names.
const SUBGROUPS: &str = "subgroups::";

/// Runs the tests on llvmpipe, or for subgroups on Zink over Mesa's software Vulkan driver. A
/// process cannot change its driver, hence the two runs.
pub fn test(shell: &Shell, filter: Option<&str>) -> Result<()> {
    let _software = shell.push_env("LIBGL_ALWAYS_SOFTWARE", "1");
    // Mesa compiles and runs 16-bit floats, but its software drivers do not announce it.
    let _half = shell.push_env("MESA_EXTENSION_OVERRIDE", "+GL_AMD_gpu_shader_half_float");
    let tests = |driver| {
        cmd!(shell, "{CARGO} test --package tint-drivers --no-fail-fast --")
            .env("GALLIUM_DRIVER", driver)
    };
    match filter {
        Some(filter) if filter.contains("subgroup") => tests("zink").arg(filter).run()?,
        Some(filter) => tests("llvmpipe").args([filter, "--skip", SUBGROUPS]).run()?,
        None => {
            tests("llvmpipe").args(["--skip", SUBGROUPS]).run()?;
            tests("zink").arg(SUBGROUPS).run()?;
        }
    }
    Ok(())
}

/// Runs both examples, each of which checks its own result.
pub fn examples(shell: &Shell) -> Result<()> {
    let picture = crate::root().join("target/scene.png");
    cmd!(shell, "{CARGO} run --package tint-examples --bin scene -- {picture}").run()?;
    // wgpu wants an EGL that offers OpenGL ES. The system's Mesa does, and conda-forge's does not.
    let passthrough = cmd!(shell, "{CARGO} run --package tint-examples --bin passthrough");
    Ok(passthrough.env_remove("__EGL_VENDOR_LIBRARY_FILENAMES").run()?)
}
