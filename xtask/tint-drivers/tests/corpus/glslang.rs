//! Khronos's reference compiler.

use std::process::Command;

use anyhow::{Context, Result, ensure};
use tint_rs::cli::stage_suffix;
use tint_rs::glsl::Extension;

use crate::Compiled;

/// Checks all the `shaders` in one run, since glslang is slow to start.
pub fn accept(shaders: &[Compiled]) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut files = Vec::new();
    for (index, Compiled { label, stage, shader }) in shaders.iter().enumerate() {
        // glslang knows neither name of this extension. Mesa and Chromium each take one.
        let names = [Extension::ExtClipCullDistance, Extension::AngleClipCullDistance];
        if names.into_iter().any(|name| shader.extensions.contains(name)) {
            continue;
        }
        let suffix = stage_suffix(*stage);
        // glslang prints each file's name above its errors.
        let file = format!("{index} {}.{suffix}", label.replace('/', " "));
        std::fs::write(folder.path().join(&file), &shader.code)?;
        files.push(file);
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
