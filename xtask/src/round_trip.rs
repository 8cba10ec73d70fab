//! Runs the execution suites on GLSL that has been through another compiler's SPIR-V.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{CARGO, target_dir};

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder of the outside suites
    suites: PathBuf,
    /// Who writes the SPIR-V: glslang, spirv-opt or naga
    #[arg(long, value_delimiter = ',', default_value = "glslang,spirv-opt")]
    routes: Vec<String>,
    /// Optimise on the way from SPIR-V to GLSL
    #[arg(short = 'O')]
    optimize: bool,
    /// Options for the suites' `score`, such as --sample 100
    #[arg(last = true)]
    score: Vec<OsString>,
}

pub fn run(shell: &Shell, Arguments { suites, routes, optimize, score }: &Arguments) -> Result<()> {
    let naga = routes.iter().any(|route| route == "naga").then_some("--features=naga");
    cmd!(shell, "{CARGO} build --package tint-drivers --bins {naga...}").run()?;
    let target = target_dir()?;
    for route in routes {
        let program = target.join("debug/tint-round-trip");
        let flag = if *optimize { " -O" } else { "" };
        let compiler = format!("'{}' --route {route}{flag}", program.display());
        let failures = target.join("failures").join(route);
        cmd!(
            shell,
            "{suites}/with-tools {suites}/score {suites}/wgsl-execute.jsonl.xz {suites}/pitfalls"
        )
        .args(["--compiler", &compiler, "--failures"])
        .arg(failures)
        .args(score)
        .run()?;
    }
    Ok(())
}
