//! Uses every published crate outside the checkout, in each of the ways that users get it.

use std::fmt::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::embedding::{self, WITH_TINT};
use crate::{CARGO, c_api, root, target_dir};

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// What each archive must hold beside its code.
const PAPERS: [&str; 3] = ["README.md", "LICENSE-APACHE", "LICENSE-MIT"];

/// One way to get the crates.
struct Origin<'a> {
    name: &'a str,
    /// What a manifest says of a dependency.
    dependency: &'a str,
    /// What `cargo install` is told.
    install: &'a [&'a str],
    /// The folder of `tint-capi`, for its header and its test program.
    c_interface: &'a Path,
}

/// Takes what is committed. Builds are unoptimised and share a directory, to keep this quick.
pub fn check(shell: &Shell) -> Result<()> {
    // All that is in this folder is published.
    let crates = shell.read_dir(root().join("crates"))?;
    let crates: Vec<_> = crates.iter().filter_map(|path| path.file_name()?.to_str()).collect();
    let folder = shell.create_temp_dir()?;
    let folder = folder.path();
    let patches = unpack_archives(shell, &crates, folder)?;
    shell.change_dir(folder);
    shell.set_var("CARGO_TARGET_DIR", target_dir()?.join("outside"));

    shell.write_file(".cargo/config.toml", patches)?;
    let archives = Origin {
        name: "from-archives",
        dependency: &format!("version = \"{VERSION}\""),
        install: &["--path", &format!("tint-rs-{VERSION}")],
        c_interface: &folder.join(format!("tint-capi-{VERSION}")),
    };
    archives.try_out(shell, &crates)?;
    shell.remove_path(".cargo")?;

    let repository = format!("file://{}", root().display());
    let git = Origin {
        name: "from-git",
        dependency: &format!("git = {repository:?}"),
        install: &["--locked", "--git", &repository, "tint-rs"],
        c_interface: &root().join("crates/tint-capi"),
    };
    git.try_out(shell, &crates)
}

/// Gives the Cargo configuration that puts the unpacked archives in the registry's place.
fn unpack_archives(shell: &Shell, crates: &[&str], folder: &Path) -> Result<String> {
    let packages = crates.iter().map(|name| format!("--package={name}"));
    cmd!(shell, "{CARGO} package --locked --no-verify {packages...}").run()?;
    let mut patches = "[patch.crates-io]\n".to_owned();
    for name in crates {
        let archive = target_dir()?.join(format!("package/{name}-{VERSION}.crate"));
        // The files of an archive have a fixed time, with which Cargo would reuse an older build.
        cmd!(shell, "tar -xzmf {archive} -C {folder}").run()?;
        for paper in PAPERS {
            let is_there = folder.join(format!("{name}-{VERSION}/{paper}")).is_file();
            ensure!(is_there, "the archive of {name} has no {paper}");
        }
        writeln!(patches, "{name}.path = \"{name}-{VERSION}\"")?;
    }
    Ok(patches)
}

impl Origin<'_> {
    fn try_out(&self, shell: &Shell, crates: &[&str]) -> Result<()> {
        let (folder, origin) = (shell.current_dir().join(self.name), self.dependency);

        let least = format!("tint-rs = {{ {origin}, default-features = false }}");
        let manifest = embedding::create(shell, &folder.join("least"), WITH_TINT, &least)?;
        embedding::try_out(cmd!(shell, "{CARGO} run --manifest-path {manifest}"))?;

        let all: String = crates.iter().map(|name| format!("{name} = {{ {origin} }}\n")).collect();
        let manifest = embedding::create(shell, &folder.join("all"), WITH_TINT, &all)?;
        let packages = crates.iter().map(|name| format!("--package={name}"));
        cmd!(shell, "{CARGO} build --manifest-path {manifest} {packages...}").run()?;
        let library = target_dir()?.join("outside/debug/libtint_rs_c.a");
        c_api::try_out(shell, self.c_interface, &library, &folder.join("c-program"))?;

        let from = self.install;
        cmd!(shell, "{CARGO} install --debug --root {folder} {from...}").run()?;
        let program = folder.join("bin/tint-rs");
        embedding::try_out(cmd!(shell, "{program} -"))?;
        embedding::try_out(cmd!(shell, "{program} - --input-format wesl"))
    }
}
