//! Replays recorded WebGPU work on wgpu's Vulkan back end, and compares the read-backs.
//!
//! The cases run in a child process, so that a crash of the driver costs one of them.

mod case;
mod commands;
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

use case::Case;
use player::Devices;

/// Each costs a second or so, and this many have a common cause.
const MAX_CRASHES: usize = 20;

/// Replays recorded WebGPU work on wgpu's Vulkan back end.
#[derive(Parser)]
#[command(bin_name = "cargo xtask scenes")]
struct Arguments {
    /// JSON lines, compressed with xz
    suite: PathBuf,
    /// Who compiles the shaders
    #[arg(long, default_value = "spirv")]
    compiler: Compiler,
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
    /// Be the child process, and start at this line
    #[arg(long, hide = true)]
    from: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Compiler {
    /// tint-rs, whose SPIR-V goes to the driver
    Spirv,
    /// tint-rs, whose portable WGSL goes to wgpu
    Wgsl,
    /// wgpu alone
    Naga,
}

/// A line from the child.
#[derive(Serialize, Deserialize)]
enum Event {
    Started { line: usize, id: String, group: String },
    Ended(Outcome),
}

#[derive(Serialize, Deserialize)]
enum Outcome {
    /// With the time that went into making shader modules and pipelines.
    Passed(Duration),
    Failed(String),
    /// It needs this feature, which wgpu or the adapter lacks.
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
    if let Some(folder) = &arguments.failures {
        std::fs::create_dir_all(folder)?;
    }
    match arguments.from {
        Some(line) => play_from(line, &arguments),
        None => summarize(&supervise()?, &arguments),
    }
}

fn supervise() -> Result<Vec<Report>> {
    let mut reports: Vec<Report> = Vec::new();
    for _ in 0..MAX_CRASHES {
        let (next, count) = (reports.last().map_or(0, |last| last.line + 1), reports.len());
        let mut child = Command::new(std::env::current_exe()?);
        child.args(std::env::args_os().skip(1)).arg(format!("--from={next}"));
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

fn play_from(first: usize, arguments: &Arguments) -> Result<()> {
    let mut xz = Command::new("xz");
    let xz = xz.arg("-dc").arg(&arguments.suite).stdout(Stdio::piped());
    let mut xz = xz.spawn().context("cannot run xz")?;
    let lines = BufReader::new(xz.stdout.take().context("no pipe")?).lines().enumerate();
    let mut devices = Devices::open(arguments.compiler)?;
    let send = |event| serde_json::to_string(&event).map(|json| println!("{json}"));
    for (line, text) in lines.step_by(arguments.every.get()).skip_while(|(line, _)| *line < first) {
        let text = text?;
        // Most of the time of a narrow run would go into parsing the cases that it leaves out.
        if !text.contains(&arguments.only.escape_debug().to_string()) {
            continue;
        }
        let case: Case = serde_json::from_str(&text)?;
        if !case.id.contains(&arguments.only) {
            continue;
        }
        send(Event::Started { line, id: case.id.clone(), group: case.group.clone() })?;
        let outcome =
            devices.play(&case).unwrap_or_else(|error| Outcome::Failed(format!("{error:#}")));
        if let (Outcome::Failed(_), Some(folder)) = (&outcome, &arguments.failures) {
            for (index, code) in case.shaders().enumerate() {
                std::fs::write(folder.join(format!("{line}-{index}.wgsl")), code)?;
            }
        }
        send(Event::Ended(outcome))?;
    }
    ensure!(xz.wait()?.success(), "cannot read {}", arguments.suite.display());
    Ok(())
}

fn summarize(reports: &[Report], arguments: &Arguments) -> Result<()> {
    let (mut passed, mut failed, mut time) = (0, 0, Duration::ZERO);
    let mut remarks = BTreeMap::<String, (usize, String)>::new();
    for Report { line, id, group, outcome } in reports {
        match outcome {
            Outcome::Passed(spent) => (passed, time) = (passed + 1, time + *spent),
            Outcome::Inexpressible(feature) => {
                remarks.entry(format!("left out for `{feature}`")).or_default().0 += 1;
            }
            Outcome::Failed(reason) => {
                failed += 1;
                let gist: String = reason
                    .split_whitespace()
                    .flat_map(|it| it.chars().chain([' ']))
                    .take(200)
                    .collect();
                remarks.entry(format!("fail in {group}")).or_insert((0, gist)).0 += 1;
                if let Some(folder) = &arguments.failures {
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
    println!(
        "{passed} of {total} pass ({percent:.1}%); their shader modules and pipelines took {time:.2?}"
    );
    ensure!(percent >= arguments.min, "the pass rate is below {}%", arguments.min);
    Ok(())
}
