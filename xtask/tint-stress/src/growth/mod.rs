//! Checks that ten times the input costs at most fifteen times the time, memory and output, and
//! that small inputs cannot cost much.

mod axes;

use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use cpu_time::ThreadTime;
use tint_rs::{Optimization, PipelineOptions};

use axes::{Axis, Source};

const MAX_GROWTH: f64 = 15.0;
const WARM_UP_SIZE: usize = 4;
const MAX_BOMB_TIME: Duration = Duration::from_secs(2);
const MAX_BOMB_MEMORY: u64 = 2 << 30;

/// Options of the growth check.
#[derive(clap::Args)]
pub struct Options {
    /// Only the axes whose name contains this
    #[arg(default_value = "")]
    filter: String,
    /// How many times each shader is compiled; the quickest counts
    #[arg(long, default_value_t = 7)]
    runs: usize,
    /// Only these writers
    #[arg(long, value_delimiter = ',')]
    writers: Vec<Writer>,
    /// Divide the size of each axis by this, for a quick look
    #[arg(long, default_value_t = 1)]
    smaller: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Writer {
    Glsl,
    Hlsl,
    Msl,
    Spirv,
    Wgsl,
}

/// What is done with each shader.
#[derive(Clone, Copy)]
struct Task {
    writer: Writer,
    optimization: Optimization,
}

/// One shader to time, in a process that has compiled nothing large.
#[derive(clap::Args)]
pub struct Trial {
    axis: String,
    size: usize,
    #[arg(ignore_case = true)]
    writer: Writer,
    #[arg(long)]
    optimize: bool,
}

struct Cost {
    time: Duration,
    memory: u64,
    /// Bytes of code, or why there is none.
    output: Result<usize, tint_rs::Error>,
}

pub fn check(options: &Options) -> Result<()> {
    let is_chosen = |axis: &&Axis| axis.name.contains(&options.filter);
    let mut failures = 0;
    let mut report = |name: String, figures: String, holds: bool| {
        println!("{name:40} {figures}{}", if holds { "" } else { "  FAILS" });
        failures += usize::from(!holds);
    };

    println!(
        "{:40} {:>7} {:>9} {:>7} {:>7} {:>7}",
        "axis", "size", "ms", "time", "memory", "output"
    );
    for axis in axes::axes().filter(is_chosen) {
        let size = (axis.size / options.smaller).max(1);
        for (flags, task) in options.tasks(" -O", Optimization::On) {
            if axis.too_large_for == Some(task.writer) {
                continue;
            }
            let cost = |size| -> Result<Cost> {
                let time = quickest_trial(axis, size, task, options.runs)?;
                Ok(Cost { time, ..measure(&(axis.source)(size), task) })
            };
            let (small, large) = (cost(size)?, cost(size * 10)?);
            let time = large.time.div_duration_f64(small.time);
            let memory = large.memory as f64 / small.memory as f64;
            let name = format!("{} {flags}", axis.name);
            let output = match (small.output, large.output) {
                (Ok(small), Ok(large)) => large as f64 / small as f64,
                (Err(error), _) | (_, Err(error)) => {
                    report(name, first_line(&error), false);
                    continue;
                }
            };
            let (size, milliseconds) = (size * 10, large.time.as_secs_f64() * 1e3);
            let figures =
                format!("{size:7} {milliseconds:9.2} {time:6.1}x {memory:6.1}x {output:6.1}x");
            report(name, figures, time.max(memory).max(output) <= MAX_GROWTH);
        }
    }

    println!("\n{:40} {:>9} {:>9}  outcome", "small input", "ms", "KiB");
    for bomb in axes::bombs().filter(is_chosen) {
        for (flags, task) in options.tasks(" --inline-all", Optimization::InlineAll) {
            let Cost { time, memory, output } = measure(&(bomb.source)(bomb.size), task);
            let outcome = match output {
                Ok(bytes) => format!("{bytes} bytes"),
                Err(error) => first_line(&error),
            };
            let figures = format!("{:9.2} {:9}  {outcome}", time.as_secs_f64() * 1e3, memory >> 10);
            report(
                format!("{} {flags}", bomb.name),
                figures,
                time <= MAX_BOMB_TIME && memory <= MAX_BOMB_MEMORY,
            );
        }
    }
    ensure!(failures == 0, "{failures} bounds do not hold");
    Ok(())
}

impl Options {
    /// Each writer without and with an `optimization`, and how the report names that.
    fn tasks(&self, flag: &str, optimization: Optimization) -> Vec<(String, Task)> {
        let writers =
            if self.writers.is_empty() { Writer::value_variants() } else { &self.writers };
        let both = |&writer| {
            [("", Optimization::Off), (flag, optimization)].map(|(flag, optimization)| {
                (format!("{writer:?}{flag}"), Task { writer, optimization })
            })
        };
        writers.iter().flat_map(both).collect()
    }
}

fn first_line(error: &tint_rs::Error) -> String {
    error.to_string().lines().next().unwrap_or_default().to_owned()
}

/// Each run has a process of its own. Within one, the allocator keeps a small heap and gives a large
/// one back, so that only the larger shader would pay for page faults.
fn quickest_trial(axis: &Axis, size: usize, task: Task, runs: usize) -> Result<Duration> {
    let mut trial = Command::new(std::env::current_exe()?);
    trial.args(["growth-trial", axis.name, &size.to_string(), &format!("{:?}", task.writer)]);
    trial.args((task.optimization == Optimization::On).then_some("--optimize"));
    (0..runs).try_fold(Duration::MAX, |best, _| {
        let outcome = trial.output()?;
        ensure!(outcome.status.success(), "{}", String::from_utf8_lossy(&outcome.stderr));
        Ok(best.min(Duration::from_secs_f64(str::from_utf8(&outcome.stdout)?.parse()?)))
    })
}

/// Prints the seconds that `trial` takes.
pub fn run_trial(trial: &Trial) -> Result<()> {
    let axis = axes::axes().find(|axis| axis.name == trial.axis).context("no such axis")?;
    let optimization = if trial.optimize { Optimization::On } else { Optimization::Off };
    let task = Task { writer: trial.writer, optimization };
    // Loading the compiler's code would count for more in the smaller shader, and hide growth.
    measure(&(axis.source)(WARM_UP_SIZE), task).output?;
    print!("{}", measure(&(axis.source)(trial.size), task).time.as_secs_f64());
    Ok(())
}

fn measure(source: &Source, Task { writer, optimization }: Task) -> Cost {
    let options = PipelineOptions { optimization, ..Default::default() };
    let (start, mut output) = (ThreadTime::now(), Ok(0));
    let memory =
        allocation_counter::measure(|| output = compile(source, writer, &options)).bytes_max;
    Cost { time: start.elapsed(), memory, output }
}

/// How many bytes of code all entry points make.
fn compile(
    source: &Source,
    writer: Writer,
    options: &PipelineOptions,
) -> Result<usize, tint_rs::Error> {
    let module = source.read()?;
    let entries = module.entry_points();
    match writer {
        Writer::Glsl => entries.map(|entry| Ok(entry.to_glsl(options)?.code.len())).sum(),
        Writer::Hlsl => entries.map(|entry| Ok(entry.to_hlsl(options)?.code.len())).sum(),
        Writer::Msl => entries.map(|entry| Ok(entry.to_msl(options)?.code.len())).sum(),
        Writer::Spirv => Ok(size_of_val(&module.to_spirv(options)?.words[..])),
        Writer::Wgsl => Ok(module.to_wgsl(options)?.code.len()),
    }
}
