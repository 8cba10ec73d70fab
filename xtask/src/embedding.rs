//! Fresh crates outside the checkout that embed a compiler.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell};

pub const WITH_TINT: &str = include_str!("../embeddings/tint.rs");
pub const WITH_NAGA: &str = include_str!("../embeddings/naga.rs");

/// Writes the crate `embedding` into `folder`, and gives the path of its manifest.
pub fn create(shell: &Shell, folder: &Path, main: &str, manifest_tail: &str) -> Result<PathBuf> {
    let manifest = folder.join("Cargo.toml");
    let head = "[package]\nname = \"embedding\"\nedition = \"2024\"\n\n[dependencies]";
    shell.write_file(&manifest, format!("{head}\n{manifest_tail}\n"))?;
    shell.write_file(folder.join("src/main.rs"), main)?;
    Ok(manifest)
}

/// Checks that `compiler` turns WGSL on its standard input into GLSL.
pub fn try_out(compiler: Cmd<'_>) -> Result<()> {
    let wgsl = "@fragment fn main() -> @location(0) vec4f { return vec4(0.125); }";
    let glsl = compiler.stdin(wgsl).read()?;
    ensure!(glsl.starts_with("#version 310 es") && glsl.contains("0.125"), "wrong GLSL:\n{glsl}");
    Ok(())
}
