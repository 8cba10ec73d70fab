//! Compiles all inputs once, and writes the results in their order.

use anyhow::Result;
use indicatif::{ParallelProgressIterator, ProgressBar, ProgressStyle};
use rayon::ThreadBuilder;
use rayon::prelude::*;

use crate::arguments::Arguments;
use crate::console::Console;
use crate::job::Job;
use crate::outputs::Outputs;

/// A batch of fewer inputs is over before a progress bar could be read.
const LONG_BATCH: usize = 200;
/// Enough that threads seldom wait for each other, and few enough that results stay in the cache.
const INPUTS_PER_THREAD: usize = 64;
/// What a main thread has, so that an input fares the same alone and in a batch.
const STACK_BYTES: usize = 8 << 20;

/// `inspect` sees each job, whether it has failed or not.
pub fn build(
    arguments: &Arguments,
    console: &mut Console<'_>,
    mut inspect: impl FnMut(&Job<'_>) + Send,
) -> Result<()> {
    let mut outputs = Outputs::new(arguments);
    compile(arguments, |jobs| {
        for job in jobs {
            inspect(&job);
            console.report(&job);
            outputs.add(job).unwrap_or_else(|error| console.fail(&error));
        }
        if outputs.can_stream() { outputs.write(console) } else { Ok(()) }
    })?;
    outputs.write(console)
}

/// Hands the finished jobs to `take`, some at a time.
fn compile<'a>(
    arguments: &'a Arguments,
    mut take: impl FnMut(Vec<Job<'a>>) -> Result<()> + Send,
) -> Result<()> {
    if arguments.flags.link {
        return take(Job::run_linked(arguments));
    }
    if let [input] = arguments.inputs.as_slice() {
        return take(vec![Job::run(input, arguments)]);
    }
    let count = arguments.inputs.len();
    let progress = match count {
        LONG_BATCH.. => ProgressBar::new(count as u64),
        _ => ProgressBar::hidden(),
    };
    progress.set_style(ProgressStyle::with_template("{wide_bar} {pos}/{len} inputs")?);
    let compile_all = || {
        for inputs in arguments.inputs.chunks(INPUTS_PER_THREAD * rayon::current_num_threads()) {
            let jobs = inputs.par_iter().map(|input| Job::run(input, arguments));
            let jobs = jobs.progress_with(progress.clone()).collect();
            progress.suspend(|| take(jobs))?;
        }
        Ok(())
    };
    let threads = arguments.jobs.map_or(0, |jobs| jobs.get().min(count));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES);
    // The threads end here, so that none takes an interrupt while a file is half written.
    pool.build_scoped(ThreadBuilder::run, |pool| pool.install(compile_all))?
}
