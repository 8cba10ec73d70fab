//! Replays recorded WebGPU work on wgpu's Vulkan back end, and compares the read-backs.
//!
//! The cases run in a child process, so that a crash of the driver costs one of them.

mod case;
mod commands;
mod dispatch;
mod hlsl;
mod names;
mod pipelines;
mod player;
mod resources;

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::{Parser, ValueEnum};
use serde::{Deserialize, Serialize};
use tint_rs::hlsl::Model;

use case::Case;
use player::Devices;

/// Each costs a second or so, and this many have a common cause.
const MAX_CRASHES: usize = 20;

/// Replays recorded WebGPU work on wgpu's Vulkan back end.
#[derive(Parser)]
#[command(bin_name = "cargo xtask scenes")]
struct Arguments {
    /// Recordings, or single dispatches, as JSON lines that are compressed with xz
    suite: PathBuf,
    /// Who compiles the shaders. With several, --min holds for the first
    #[arg(long, value_delimiter = ',', default_value = "spirv")]
    compiler: Vec<Compiler>,
    /// The shader model for --compiler hlsl
    #[arg(long, value_name = "MODEL", default_value = "6.6", value_parser = model)]
    hlsl_model: Model,
    /// Only cases whose id contains this
    #[arg(long, value_name = "TEXT", default_value = "")]
    only: String,
    /// Only one case in N
    #[arg(long, value_name = "N", default_value = "1")]
    every: std::num::NonZeroUsize,
    /// Write the reason for each failure, and the case's shaders, to this folder
    #[arg(long, value_name = "DIR")]
    failures: Option<PathBuf>,
    /// Fail below this pass rate, among the cases that wgpu can express
    #[arg(long, value_name = "PERCENT", default_value = "100")]
    min: f64,
    /// Be the child process for this compiler
    #[arg(long, hide = true)]
    child: Option<Compiler>,
    /// Start at this line
    #[arg(long, hide = true, default_value = "0")]
    from: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Compiler {
    /// tint-rs, whose SPIR-V goes to the driver
    Spirv,
    /// tint-rs, whose portable WGSL goes to wgpu
    Wgsl,
    /// wgpu alone
    Naga,
    /// tint-rs, whose HLSL Microsoft's compilers take for Direct3D, and DXC for the driver
    Hlsl,
}

impl Compiler {
    fn name(self) -> String {
        self.to_possible_value().expect("none is skipped").get_name().to_owned()
    }
}

fn model(name: &str) -> Result<Model> {
    Model::from_name(name).context("there is no such shader model")
}

/// A line from the child.
#[derive(Serialize, Deserialize)]
enum Event {
    Started { line: usize, id: String, group: String },
    Ended(Outcome),
}

#[derive(Serialize, Deserialize)]
enum Outcome {
    /// With the processor time that went into making shader modules and pipelines.
    Passed(Duration),
    Failed(String),
    /// With what wgpu, the adapter or the shader model lacks.
    Inexpressible(String),
}

/// What became of a case.
struct Report {
    line: usize,
    id: String,
    group: String,
    outcome: Outcome,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    if let Some(compiler) = arguments.child {
        return play(compiler, &arguments);
    }
    let (mut runs, mut rates) = (Vec::new(), Vec::new());
    for &compiler in &arguments.compiler {
        arguments.folder_for(compiler).map(std::fs::create_dir_all).transpose()?;
        let reports = supervise(compiler)?;
        rates.push(summarize(compiler, &reports, &arguments)?);
        runs.push((compiler, reports));
    }
    compare_times(&runs);
    ensure!(rates[0] >= arguments.min, "the pass rate is below {}%", arguments.min);
    Ok(())
}

impl Arguments {
    /// Where the failures of `compiler` go.
    fn folder_for(&self, compiler: Compiler) -> Option<PathBuf> {
        Some(self.failures.as_ref()?.join(compiler.name()))
    }
}

fn supervise(compiler: Compiler) -> Result<Vec<Report>> {
    let mut reports: Vec<Report> = Vec::new();
    for _ in 0..MAX_CRASHES {
        let (next, count) = (reports.last().map_or(0, |last| last.line + 1), reports.len());
        let mut child = Command::new(std::env::current_exe()?);
        child.args(std::env::args_os().skip(1));
        child.args([format!("--child={}", compiler.name()), format!("--from={next}")]);
        let mut child = child.stdout(Stdio::piped()).spawn()?;
        for event in BufReader::new(child.stdout.take().context("no pipe")?).lines() {
            match serde_json::from_str(&event?)? {
                Event::Started { line, id, group } => {
                    let outcome = Outcome::Failed("the process crashed".to_owned());
                    reports.push(Report { line, id, group, outcome });
                }
                Event::Ended(outcome) => {
                    reports.last_mut().context("no case began")?.outcome = outcome
                }
            }
        }
        if child.wait()?.success() {
            return Ok(reports);
        }
        ensure!(reports.len() > count, "the replay cannot start");
    }
    bail!("the replay has crashed {MAX_CRASHES} times")
}

fn play(compiler: Compiler, arguments: &Arguments) -> Result<()> {
    let mut xz = Command::new("xz");
    let xz = xz.arg("-dc").arg(&arguments.suite).stdout(Stdio::piped());
    let mut xz = xz.spawn().context("cannot run xz")?;
    let lines = BufReader::new(xz.stdout.take().context("no pipe")?).lines().enumerate();
    let mut devices = Devices::open(compiler, arguments.hlsl_model)?;
    let send = |event| serde_json::to_string(&event).map(|json| println!("{json}"));
    for (line, text) in
        lines.step_by(arguments.every.get()).skip_while(|(line, _)| *line < arguments.from)
    {
        let text = text?;
        // Most of the time of a narrow run would go into parsing the cases that it leaves out.
        if !text.contains(&arguments.only.escape_debug().to_string()) {
            continue;
        }
        let case = Case::parse(&text)?;
        if !case.id.contains(&arguments.only) {
            continue;
        }
        send(Event::Started { line, id: case.id.clone(), group: case.group.clone() })?;
        let outcome =
            devices.play(&case).unwrap_or_else(|error| Outcome::Failed(format!("{error:#}")));
        if let (Outcome::Failed(_), Some(folder)) = (&outcome, arguments.folder_for(compiler)) {
            for (index, code) in case.shaders().enumerate() {
                std::fs::write(folder.join(format!("{line}-{index}.wgsl")), code)?;
            }
        }
        send(Event::Ended(outcome))?;
    }
    ensure!(xz.wait()?.success(), "cannot read {}", arguments.suite.display());
    Ok(())
}

/// Gives the percentage that pass.
fn summarize(compiler: Compiler, reports: &[Report], arguments: &Arguments) -> Result<f64> {
    let (mut passed, mut failed) = (0, 0);
    let mut remarks = BTreeMap::<String, (usize, String)>::new();
    for Report { line, id, group, outcome } in reports {
        match outcome {
            Outcome::Passed(_) => passed += 1,
            Outcome::Inexpressible(reason) => {
                remarks.entry(format!("left out: {reason}")).or_default().0 += 1;
            }
            Outcome::Failed(reason) => {
                failed += 1;
                let gist: String = reason
                    .split_whitespace()
                    .flat_map(|it| it.chars().chain([' ']))
                    .take(200)
                    .collect();
                remarks.entry(format!("fail in {group}")).or_insert((0, gist)).0 += 1;
                if let Some(folder) = arguments.folder_for(compiler) {
                    std::fs::write(
                        folder.join(format!("{line}.txt")),
                        format!("{id}\n{reason}\n"),
                    )?;
                }
            }
        }
    }
    for (what, (count, example)) in remarks {
        println!("{count:5} {what}  {example}");
    }
    let total = passed + failed;
    ensure!(total > 0, "no case was run");
    let percent = 100.0 * f64::from(passed) / f64::from(total);
    println!("{}: {passed} of {total} pass ({percent:.1}%)", compiler.name());
    Ok(percent)
}

/// Prints what each compiler spent on the cases that all of them pass.
fn compare_times(runs: &[(Compiler, Vec<Report>)]) {
    let time = |report: &Report| match report.outcome {
        Outcome::Passed(time) => Some((report.line, time)),
        Outcome::Failed(_) | Outcome::Inexpressible(_) => None,
    };
    let times: Vec<BTreeMap<_, _>> =
        runs.iter().map(|(_, reports)| reports.iter().filter_map(time).collect()).collect();
    let common: Vec<_> =
        times[0].keys().filter(|line| times.iter().all(|it| it.contains_key(line))).collect();
    for ((compiler, _), times) in runs.iter().zip(&times) {
        let total: Duration = common.iter().map(|line| times[line]).sum();
        let (name, count) = (compiler.name(), common.len());
        println!(
            "{name}: the shader modules and pipelines of {count} cases took {total:.2?} of processor time"
        );
    }
}
