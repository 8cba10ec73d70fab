//! Installs the compiler outside the checkout, in each of the ways that users do.

use std::fmt::Write;
use std::path::Path;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::embedding::{self, WITH_TINT};
use crate::{CARGO, root, target_dir};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Takes what is committed. Builds are unoptimised and share a directory, to keep this quick.
pub fn check(shell: &Shell) -> Result<()> {
    let folder = shell.create_temp_dir()?;
    let folder = folder.path();
    let patches = unpack_archives(shell, folder)?;
    shell.change_dir(folder);
    shell.set_var("CARGO_TARGET_DIR", target_dir()?.join("outside"));
    shell.write_file(".cargo/config.toml", patches)?;

    let dependency = format!("tint-rs = {{ version = \"{VERSION}\", default-features = false }}");
    let manifest = embedding::create(shell, &folder.join("embedding"), WITH_TINT, &dependency)?;
    embedding::try_out(cmd!(shell, "{CARGO} run --manifest-path {manifest}"))?;
    install(shell, &folder.join("from-archive"), &["--path", &format!("tint-rs-{VERSION}")])?;

    shell.remove_path(".cargo")?;
    let repository = format!("file://{}", root().display());
    install(shell, &folder.join("from-git"), &["--locked", "--git", &repository, "tint-rs"])
}

/// Gives the Cargo configuration that puts the unpacked archives in the registry's place.
fn unpack_archives(shell: &Shell, folder: &Path) -> Result<String> {
    // All that is in this folder is published.
    let crates = shell.read_dir(root().join("crates"))?;
    let names: Vec<_> = crates.iter().filter_map(|path| path.file_name()?.to_str()).collect();
    let packages = names.iter().map(|name| format!("--package={name}"));
    cmd!(shell, "{CARGO} package --locked --no-verify {packages...}").run()?;
    let mut patches = "[patch.crates-io]\n".to_owned();
    for name in names {
        let archive = target_dir()?.join(format!("package/{name}-{VERSION}.crate"));
        cmd!(shell, "tar -xzf {archive} -C {folder}").run()?;
        writeln!(patches, "{name}.path = \"{name}-{VERSION}\"")?;
    }
    Ok(patches)
}

fn install(shell: &Shell, prefix: &Path, from: &[&str]) -> Result<()> {
    cmd!(shell, "{CARGO} install --debug --root {prefix} {from...}").run()?;
    let program = prefix.join("bin/tint-rs");
    embedding::try_out(cmd!(shell, "{program} -"))
}
