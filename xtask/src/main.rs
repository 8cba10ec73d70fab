//! Development tasks: `cargo xtask --help` lists them.
//!
//! A task that links the compiler lives in a crate of its own and is only started from here, so
//! that each builds no more than it needs, in the profile that suits it.

mod c_api;
mod drivers;
mod embedding;
mod footprint;
mod metal;
mod optimizer;
mod package;
mod round_trip;
mod web;
mod wgpu;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Parser;
use xshell::{Shell, cmd};

const CARGO: &str = env!("CARGO");

/// Development tasks of tint-rs.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Rewrite the snapshots in test-corpus, remove orphans, and say what changed
    RegenExpectations {
        /// Only inputs whose path contains this
        filter: Option<String>,
    },
    /// Measure time, or with --memory peak memory and allocations, beside naga
    #[command(disable_help_flag = true)]
    Bench(Forwarded),
    /// Measure how fast drivers compile and run our output, beside naga's
    #[command(disable_help_flag = true)]
    BenchOutput(Forwarded),
    /// Compare verdicts with Dawn's on one-token mutations of valid WGSL (needs Node.js)
    #[command(disable_help_flag = true)]
    CompareDawn(Forwarded),
    /// Have each target's compiler judge the output for mutated shaders
    #[command(disable_help_flag = true)]
    Mutants(Forwarded),
    /// Run generated GLSL through glslang, on Mesa, and under WebGL 2 in Chromium
    Drivers {
        /// Only tests whose name contains this
        filter: Option<String>,
    },
    /// Check and run generated MSL with clang and a model of Metal's library
    #[command(disable_help_flag = true)]
    Msl(Forwarded),
    /// Check or run the MSL that each line of standard input names, for the suites' `score`
    MslConsumer,
    /// Measure how much of naga's MSL the model of Metal's library accepts
    MslCalibrate(metal::Calibration),
    /// Run the two examples, and tint-wgpu's tests, on Mesa
    Examples,
    /// Replay recorded WebGPU work on tint-wgpu, on plain wgpu, or by way of HLSL
    #[command(disable_help_flag = true)]
    Scenes(Forwarded),
    /// Compare the size and speed of -O with spirv-opt -O, and spirv-cross after it
    CompareOptimizer(optimizer::Arguments),
    /// Run the execution suites on GLSL that has been through SPIR-V
    RoundTrip(round_trip::Arguments),
    /// Run generated programs on Mesa and Dawn, and check what they compute
    #[command(disable_help_flag = true)]
    Programs(Forwarded),
    /// Check that time, memory and output grow linearly with each kind of size
    #[command(disable_help_flag = true)]
    Growth(Forwarded),
    /// Compile and run the C test program against the static and the shared library
    CApi,
    /// Time the C interface on WGSL or SPIR-V files
    CApiBench { files: Vec<PathBuf> },
    /// Measure the stripped size and clean build time of an embedding, beside naga's
    Footprint,
    /// Build every published crate from its archive and from git, and use the results
    Package,
    /// Pack the npm package, use it from Node and Vite, and drive the playground in Chromium
    Web {
        #[command(subcommand)]
        action: Option<web::Action>,
    },
    /// Build the playground, and serve it on this machine
    Playground,
}

/// Arguments for the program that does a task.
#[derive(clap::Args)]
struct Forwarded {
    #[arg(allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

fn main() -> Result<()> {
    let shell = Shell::new()?;
    match Task::parse() {
        Task::RegenExpectations { filter } => {
            cmd!(shell, "{CARGO} run --quiet --package tint-corpus -- {filter...}")
                .quiet()
                .run()?;
        }
        Task::Bench(Forwarded { arguments }) => bench(&shell, arguments)?,
        Task::BenchOutput(Forwarded { arguments }) => bench_output(&shell, arguments)?,
        Task::CompareDawn(Forwarded { arguments }) => mutate(&shell, "compare-dawn", arguments)?,
        Task::Mutants(Forwarded { arguments }) => mutate(&shell, "mutants", arguments)?,
        Task::Msl(Forwarded { arguments }) => metal::test(&shell, arguments)?,
        Task::MslConsumer => metal::consume(&shell)?,
        Task::MslCalibrate(arguments) => metal::calibrate(&shell, &arguments)?,
        Task::Drivers { filter } => {
            install_dawn(&shell)?;
            drivers::test(&shell, filter.as_deref())?;
        }
        Task::Examples => wgpu::examples(&shell)?,
        Task::Scenes(Forwarded { arguments }) => wgpu::scenes(&shell, arguments)?,
        Task::CompareOptimizer(arguments) => optimizer::compare(&shell, arguments)?,
        Task::RoundTrip(arguments) => round_trip::run(&shell, &arguments)?,
        Task::Programs(Forwarded { arguments }) => programs(&shell, arguments)?,
        Task::Growth(Forwarded { arguments }) => growth(&shell, arguments)?,
        Task::CApi => c_api::test(&shell)?,
        Task::CApiBench { files } => c_api::bench(&shell, &files)?,
        Task::Footprint => footprint::measure(&shell)?,
        Task::Package => package::check(&shell)?,
        Task::Web { action } => web::run(&shell, action)?,
        Task::Playground => web::serve_playground(&shell)?,
    }
    Ok(())
}

fn bench(shell: &Shell, mut arguments: Vec<OsString>) -> Result<()> {
    let counts = arguments.extract_if(.., |argument| argument == "--memory").count() > 0;
    let program = if counts { "memory" } else { "time" };
    if !counts && arguments.contains(&"--all".into()) {
        cmd!(shell, "{CARGO} build --release --package tint-rs --package tint-bench").run()?;
    }
    let run = cmd!(shell, "{CARGO} run --release --package tint-bench --bin {program}");
    Ok(run.arg("--").args(arguments).run()?)
}

/// Only the driver's time counts, so a debug build will do.
fn bench_output(shell: &Shell, arguments: Vec<OsString>) -> Result<()> {
    let run = cmd!(shell, "{CARGO} run --package tint-kernels -- {arguments...}");
    let uncached = [("MESA_SHADER_CACHE_DISABLE", "true"), ("__GL_SHADER_DISK_CACHE", "0")];
    Ok(run.envs(uncached).env("LP_NUM_THREADS", "0").run()?)
}

/// The root of the workspace.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the workspace")
}

/// Cargo's target directory, in which this program is `debug/xtask`.
fn target_dir() -> Result<PathBuf> {
    let mut path = std::env::current_exe()?;
    path.pop();
    path.pop();
    Ok(path)
}

fn mutate(shell: &Shell, task: &str, arguments: Vec<OsString>) -> Result<()> {
    install_dawn(shell)?;
    Ok(cmd!(shell, "{CARGO} run --package tint-mutants -- {task} {arguments...}").run()?)
}

fn programs(shell: &Shell, arguments: Vec<OsString>) -> Result<()> {
    install_dawn(shell)?;
    Ok(cmd!(shell, "{CARGO} run --package tint-stress -- programs {arguments...}").run()?)
}

fn growth(shell: &Shell, arguments: Vec<OsString>) -> Result<()> {
    Ok(cmd!(shell, "{CARGO} run --release --package tint-stress -- growth {arguments...}").run()?)
}

fn install_dawn(shell: &Shell) -> Result<()> {
    let package = concat!(env!("CARGO_MANIFEST_DIR"), "/tint-drivers/dawn");
    cmd!(shell, "npm --prefix {package} install --no-audit --no-fund").run()?;
    Ok(cmd!(shell, "npm --prefix {package} run lint").run()?)
}
