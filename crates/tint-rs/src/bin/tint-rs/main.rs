//! The `tint-rs` program. Files, threads and the terminal are here; the library does the compiling.

mod arguments;
mod console;
mod files;
mod includes;
mod job;
mod outputs;
mod plan;
mod system;
mod validate;

use std::process::ExitCode;

use anyhow::Result;
use clap::CommandFactory;
use indicatif::{ParallelProgressIterator, ProgressBar, ProgressStyle};
use rayon::prelude::*;
use rayon::{ThreadBuilder, ThreadPool};

use arguments::Arguments;
use console::Console;
use job::Job;
use outputs::Outputs;

/// A batch of fewer inputs is over before a progress bar could be read.
const LONG_BATCH: usize = 200;
/// What a main thread has, so that an input fares the same alone and in a batch.
const STACK_BYTES: usize = 8 << 20;

fn main() -> ExitCode {
    let arguments = Arguments::from_environment();
    let mut console = Console::new(&arguments);
    if let Err(error) = run(&arguments, &mut console) {
        console.fail(&error);
    }
    console.status()
}

fn run(arguments: &Arguments, console: &mut Console) -> Result<()> {
    if let Some(shell) = arguments.completions {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut Arguments::command(), "tint-rs", &mut script);
        return files::print(&script);
    }
    let mut outputs = Outputs::new(arguments);
    for job in compile_all(arguments)? {
        console.report(&job);
        outputs.add(job).unwrap_or_else(|error| console.fail(&error));
    }
    outputs.write(console)
}

fn compile_all(arguments: &Arguments) -> Result<Vec<Job<'_>>> {
    if arguments.flags.link {
        return Ok(Job::run_linked(arguments));
    }
    if let [input] = arguments.inputs.as_slice() {
        return Ok(vec![Job::run(input, arguments)]);
    }
    let count = arguments.inputs.len();
    let progress = match count {
        LONG_BATCH.. => ProgressBar::new(count as u64),
        _ => ProgressBar::hidden(),
    };
    progress.set_style(ProgressStyle::with_template("{wide_bar} {pos}/{len} inputs")?);
    let threads = arguments.jobs.map_or(0, |jobs| jobs.get().min(count));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES);
    let jobs = arguments.inputs.par_iter().map(|input| Job::run(input, arguments));
    // The threads end here, so that none takes an interrupt while a file is half written.
    let compile = |pool: &ThreadPool| pool.install(|| jobs.progress_with(progress).collect());
    Ok(pool.build_scoped(ThreadBuilder::run, compile)?)
}
