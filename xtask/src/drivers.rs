//! The tests that need a graphics driver.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::CARGO;

/// The tests that need subgroups have this in their names.
const SUBGROUPS: &str = "subgroups::";
/// And those that need an OpenGL ES context, this.
const GLES: &str = "gles::";
/// Without this variable, EGL finds the system's Mesa. That has OpenGL ES, and conda-forge's has not.
const EGL_VENDOR: &str = "__EGL_VENDOR_LIBRARY_FILENAMES";

/// Runs the tests on llvmpipe, or for subgroups on Zink over Mesa's software Vulkan driver. A
/// process cannot change its driver, hence the several runs.
pub fn test(shell: &Shell, filter: Option<&str>) -> Result<()> {
    let _software = shell.push_env("LIBGL_ALWAYS_SOFTWARE", "1");
    // Mesa compiles and runs 16-bit floats and 64-bit atomics, but its software drivers do not
    // announce them.
    let unannounced = "+GL_AMD_gpu_shader_half_float +GL_NV_shader_atomic_int64";
    let _extensions = shell.push_env("MESA_EXTENSION_OVERRIDE", unannounced);
    let tests = |driver| {
        cmd!(shell, "{CARGO} test --package tint-drivers --no-fail-fast --")
            .env("GALLIUM_DRIVER", driver)
    };
    let ordinary = tests("llvmpipe").args(["--skip", SUBGROUPS, "--skip", GLES]);
    let (subgroups, gles) = (tests("zink"), tests("llvmpipe").env_remove(EGL_VENDOR));
    match filter {
        Some(filter) if filter.contains("subgroup") => subgroups.arg(filter).run()?,
        Some(filter) if filter.starts_with(GLES) => gles.arg(filter).run()?,
        Some(filter) => ordinary.arg(filter).run()?,
        None => {
            ordinary.run()?;
            subgroups.arg(SUBGROUPS).run()?;
            gles.arg(GLES).run()?;
        }
    }
    Ok(())
}
