//! All that links wgpu: the examples, tint-wgpu's tests and the replayer of scenes.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{CARGO, root, target_dir};

/// Cargo joins the features of the packages that it is given. With the same ones each time, wgpu is
/// built once.
const PACKAGES: [&str; 3] =
    ["--package=tint-examples", "--package=tint-scenes", "--package=tint-wgpu"];

/// Runs both examples, each of which checks its own result, and the tests.
pub fn examples(shell: &Shell) -> Result<()> {
    let (programs, picture) = (build(shell)?, root().join("target/scene.png"));
    cmd!(shell, "{programs}/scene {picture}").run()?;
    cmd!(shell, "{programs}/row_sums").run()?;
    Ok(cmd!(shell, "{CARGO} test {PACKAGES...}").run()?)
}

pub fn scenes(shell: &Shell, arguments: Vec<OsString>) -> Result<()> {
    let programs = build(shell)?;
    Ok(cmd!(shell, "{programs}/tint-scenes {arguments...}").run()?)
}

/// Gives the folder of the programs.
fn build(shell: &Shell) -> Result<PathBuf> {
    cmd!(shell, "{CARGO} build {PACKAGES...} --bins --tests").run()?;
    Ok(target_dir()?.join("debug"))
}
