//! What it costs a program to embed a WGSL-to-GLSL compiler.

use std::collections::BTreeSet;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::embedding::{self, WITH_NAGA, WITH_TINT};
use crate::{CARGO, root};

/// Cargo's defaults, and what someone who minds the size would set.
const PROFILES: [(&str, &str); 2] =
    [("default", ""), ("for size", "opt-level = \"s\"\nlto = true\ncodegen-units = 1")];
const WITHOUT_COMPILER: &str = "fn main() { println!(); }";

pub fn measure(shell: &Shell) -> Result<()> {
    let path = root().join("crates/tint-rs");
    let tint = format!("tint-rs = {{ path = {path:?}, default-features = false }}");
    let naga = r#"naga = { version = "31", features = ["wgsl-in", "glsl-out"] }"#;
    let programs = [
        Program { name: "no compiler", main: WITHOUT_COMPILER, dependency: "", flags: "" },
        Program { name: "tint-rs", main: WITH_TINT, dependency: &tint, flags: "" },
        Program {
            name: "tint_small",
            main: WITH_TINT,
            dependency: &tint,
            flags: "--cfg tint_small",
        },
        Program { name: "naga", main: WITH_NAGA, dependency: naga, flags: "" },
    ];
    println!("{:12}{:10}{:>14}{:>16}{:>8}", "", "profile", "stripped KiB", "build CPU s", "crates");
    for profile in PROFILES {
        programs.iter().try_for_each(|program| program.measure(shell, profile))?;
    }
    Ok(())
}

struct Program<'a> {
    name: &'a str,
    main: &'a str,
    dependency: &'a str,
    /// For rustc.
    flags: &'a str,
}

impl Program<'_> {
    fn measure(&self, shell: &Shell, (profile, settings): (&str, &str)) -> Result<()> {
        let Program { name, main, dependency, flags } = *self;
        let folder = shell.create_temp_dir()?;
        let _inside = shell.push_dir(folder.path());
        let _flags = shell.push_env("RUSTFLAGS", flags);
        let manifest = format!("{dependency}\n[profile.release]\nstrip = true\n{settings}");
        embedding::create(shell, folder.path(), main, &manifest)?;
        let tree = cmd!(shell, "{CARGO} tree --quiet --prefix none --edges no-dev").read()?;
        let crates: BTreeSet<_> = tree.lines().filter(|line| !line.ends_with("(*)")).collect();
        let seconds = build(shell)?;
        let program = folder.path().join("target/release/embedding");
        if !dependency.is_empty() {
            embedding::try_out(cmd!(shell, "{program}"))?;
        }
        let size = program.metadata()?.len() / 1024;
        println!("{name:12}{profile:10}{size:>14}{seconds:>16.1}{:>8}", crates.len() - 1);
        Ok(())
    }
}

/// The CPU seconds of a clean release build, which other work on the machine hardly changes.
fn build(shell: &Shell) -> Result<f64> {
    let script = r#"TIMEFORMAT='%U %S'; time "$0" build --quiet --release --target-dir target"#;
    // An empty wrapper turns off any compiler cache.
    let log = cmd!(shell, "bash -c {script} {CARGO}").env("RUSTC_WRAPPER", "").read_stderr()?;
    let times = log.lines().last().unwrap_or_default().split(' ');
    Ok(times.map(str::parse::<f64>).sum::<Result<_, _>>()?)
}
