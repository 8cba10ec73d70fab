//! Checks that ten times the input costs at most fifteen times the time, memory and output, and
//! that small inputs cannot cost much.

mod axes;

use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use cpu_time::ThreadTime;
use tint_rs::{Input, Module, Optimization, PipelineOptions};

use axes::{AXES, Axis, BOMBS};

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
}

/// One shader to time, in a process that has compiled nothing large.
#[derive(clap::Args)]
pub struct Trial {
    axis: String,
    size: usize,
    #[arg(long)]
    optimize: bool,
}

struct Cost {
    time: Duration,
    memory: u64,
    /// Bytes of GLSL, or why there is none.
    output: Result<usize, tint_rs::Error>,
}

pub fn check(options: &Options) -> Result<()> {
    let is_chosen = |axis: &&Axis| axis.name.contains(&options.filter);
    let mut failures = 0;
    let mut report = |name: String, figures: String, holds: bool| {
        println!("{name:32} {figures}{}", if holds { "" } else { "  FAILS" });
        failures += usize::from(!holds);
    };

    println!(
        "{:32} {:>7} {:>9} {:>7} {:>7} {:>7}",
        "axis", "size", "ms", "time", "memory", "output"
    );
    for axis in AXES.iter().filter(is_chosen) {
        for (flag, optimization) in [("", Optimization::Off), (" -O", Optimization::On)] {
            let cost = |size| -> Result<Cost> {
                let time = quickest_trial(axis, size, optimization, options.runs)?;
                Ok(Cost { time, ..measure(&(axis.source)(size), optimization) })
            };
            let (small, large) = (cost(axis.size)?, cost(axis.size * 10)?);
            let time = large.time.div_duration_f64(small.time);
            let memory = large.memory as f64 / small.memory as f64;
            let output = large.output? as f64 / small.output? as f64;
            let (size, milliseconds) = (axis.size * 10, large.time.as_secs_f64() * 1e3);
            let figures =
                format!("{size:7} {milliseconds:9.2} {time:6.1}x {memory:6.1}x {output:6.1}x");
            report(
                format!("{}{flag}", axis.name),
                figures,
                time.max(memory).max(output) <= MAX_GROWTH,
            );
        }
    }

    println!("\n{:32} {:>9} {:>9}  outcome", "small input", "ms", "KiB");
    for bomb in BOMBS.iter().filter(is_chosen) {
        for (flag, optimization) in
            [("", Optimization::Off), (" --inline-all", Optimization::InlineAll)]
        {
            let Cost { time, memory, output } = measure(&(bomb.source)(bomb.size), optimization);
            let outcome = match output {
                Ok(bytes) => format!("{bytes} bytes of GLSL"),
                Err(error) => error.to_string().lines().next().unwrap_or_default().to_owned(),
            };
            let figures = format!("{:9.2} {:9}  {outcome}", time.as_secs_f64() * 1e3, memory >> 10);
            report(
                format!("{}{flag}", bomb.name),
                figures,
                time <= MAX_BOMB_TIME && memory <= MAX_BOMB_MEMORY,
            );
        }
    }
    ensure!(failures == 0, "{failures} bounds do not hold");
    Ok(())
}

/// Each run has a process of its own. Within one, the allocator keeps a small heap and gives a large
/// one back, so that only the larger shader would pay for page faults.
fn quickest_trial(
    axis: &Axis,
    size: usize,
    optimization: Optimization,
    runs: usize,
) -> Result<Duration> {
    let mut trial = Command::new(std::env::current_exe()?);
    trial.args(["growth-trial", axis.name, &size.to_string()]);
    trial.args((optimization == Optimization::On).then_some("--optimize"));
    (0..runs).try_fold(Duration::MAX, |best, _| {
        let outcome = trial.output()?;
        ensure!(outcome.status.success(), "{}", String::from_utf8_lossy(&outcome.stderr));
        Ok(best.min(Duration::from_secs_f64(str::from_utf8(&outcome.stdout)?.parse()?)))
    })
}

/// Prints the seconds that `trial` takes.
pub fn run_trial(trial: &Trial) -> Result<()> {
    let axis = AXES.iter().find(|axis| axis.name == trial.axis).context("no such axis")?;
    let optimization = if trial.optimize { Optimization::On } else { Optimization::Off };
    // Loading the compiler's code would count for more in the smaller shader, and hide growth.
    measure(&(axis.source)(WARM_UP_SIZE), optimization).output?;
    print!("{}", measure(&(axis.source)(trial.size), optimization).time.as_secs_f64());
    Ok(())
}

fn measure(source: &str, optimization: Optimization) -> Cost {
    let options = PipelineOptions { optimization, ..Default::default() };
    let (start, mut output) = (ThreadTime::now(), Ok(0));
    let memory = allocation_counter::measure(|| output = compile(source, &options)).bytes_max;
    Cost { time: start.elapsed(), memory, output }
}

/// How many bytes of GLSL all entry points make.
fn compile(source: &str, options: &PipelineOptions) -> Result<usize, tint_rs::Error> {
    let input =
        if source.starts_with("Op") { Input::SpirvAssembly(source) } else { Input::Wgsl(source) };
    let module = Module::read(input, &Default::default())?;
    module.entry_points().map(|entry| Ok(entry.to_glsl(options)?.code.len())).sum()
}
