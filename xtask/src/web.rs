//! The npm package and the playground, in `web/`.

use std::path::{Path, PathBuf, absolute};

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::{CARGO, root, target_dir};

const TARGET: &str = "wasm32-unknown-unknown";
/// At `opt-level = "s"`, LLVM still takes `#[inline]` as it would for speed. This is a tenth less.
const LESS_INLINING: &str = "-C llvm-args=-inlinehint-threshold=70";

#[derive(clap::Subcommand)]
pub enum Action {
    /// Only build: the packed package into target/web, and the page into web/playground/dist
    Build,
    /// Build, and time the small entry on each WGSL file of a folder
    Bench { folder: PathBuf },
}

pub fn run(shell: &Shell, action: Option<Action>) -> Result<()> {
    let archive = build(shell)?;
    match action {
        Some(Action::Build) => println!("packed {}", archive.display()),
        Some(Action::Bench { folder }) => {
            as_a_user(shell, &archive, &["bench", "--", &absolute(folder)?.to_string_lossy()])?;
        }
        None => {
            cmd!(shell, "npm run lint").run()?;
            as_a_user(shell, &archive, &["test"])?;
        }
    }
    Ok(())
}

pub fn serve_playground(shell: &Shell) -> Result<()> {
    build(shell)?;
    Ok(cmd!(shell, "npm run serve --workspace playground").run()?)
}

/// Builds everything, and gives the path of the packed package.
fn build(shell: &Shell) -> Result<PathBuf> {
    shell.change_dir(root().join("web"));
    let libraries = cmd!(shell, "rustc --print target-libdir --target {TARGET}").read()?;
    ensure!(
        Path::new(&libraries).exists(),
        "Rust lacks a target: run `rustup target add {TARGET}`"
    );
    cmd!(shell, "npm ci --no-audit --no-fund").run()?;

    main_entry(shell)?;
    small_entry(shell)?;

    shell.remove_path("package/dist")?;
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        shell.copy_file(root().join(licence), "package")?;
    }
    cmd!(shell, "npm run build --workspace package --workspace playground").run()?;
    let folder = shell.create_dir(root().join("target/web"))?;
    let name =
        cmd!(shell, "npm pack --silent --workspace package --pack-destination {folder}").read()?;
    Ok(folder.join(name))
}

fn main_entry(shell: &Shell) -> Result<()> {
    compile(shell).arg("--features=full").env("RUSTFLAGS", LESS_INLINING).run()?;
    Ok(bind(shell, "full")?.run()?)
}

/// It does without all that explains a panic, which comes to 30 kB with Brotli. The main entry
/// has the same faults, and says what they are.
fn small_entry(shell: &Shell) -> Result<()> {
    // Rust has only unstable flags for this.
    let terse = "-Z location-detail=none -Z fmt-debug=shallow";
    let flags = format!("--cfg tint_small {LESS_INLINING} {terse}");
    compile(shell).env("RUSTFLAGS", flags).env("RUSTC_BOOTSTRAP", "1").run()?;
    bind(shell, "small")?.arg("--trap").run()?;
    // Inlining makes it compress worse, and related functions side by side make it compress better.
    let passes = "-Oz --skip-pass=inlining-optimizing --reorder-functions-by-name".split(' ');
    let file = "package/wasm/small_bg.wasm";
    Ok(cmd!(shell, "npx wasm-opt {file} {passes...} --strip-debug --output {file}").run()?)
}

fn compile(shell: &Shell) -> Cmd<'_> {
    cmd!(shell, "{CARGO} build --locked --package tint-wasm --target {TARGET} --profile web")
}

/// Writes the WebAssembly that was built last into the package, with its JavaScript.
fn bind<'a>(shell: &'a Shell, name: &str) -> Result<Cmd<'a>> {
    let input = target_dir()?.join(TARGET).join("web/tint_wasm.wasm");
    let tool = cmd!(shell, "{CARGO} run --package xtask --features bindgen --bin bindgen");
    Ok(tool.arg("--").arg(input).args(["package/wasm", name]))
}

/// Runs a script of `web/tests` outside the checkout, with the package installed from `archive`.
fn as_a_user(shell: &Shell, archive: &Path, script: &[&str]) -> Result<()> {
    let folder = shell.create_temp_dir()?;
    let project = folder.path().join("a project");
    cmd!(shell, "cp -R tests {project}").run()?;
    shell.change_dir(project);
    cmd!(shell, "npm install --no-audit --no-fund --prefer-offline {archive}").run()?;
    cmd!(shell, "npm run build").run()?;
    Ok(cmd!(shell, "npm run {script...}").env("TINT_CHECKOUT", root()).run()?)
}
