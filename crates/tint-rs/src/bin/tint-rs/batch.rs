//! Compiles all inputs once, and writes the results in their order.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::panic::resume_unwind;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use anyhow::Result;

use crate::arguments::Arguments;
use crate::console::Console;
use crate::job::Job;
use crate::outputs::Outputs;

/// What a main thread has, so that an input fares the same on any thread.
const STACK_BYTES: usize = 8 << 20;

/// `inspect` sees each job, whether it has failed or not.
pub fn build(
    arguments: &Arguments,
    console: &mut Console<'_>,
    mut inspect: impl FnMut(&Job<'_>) + Send,
) -> Result<()> {
    let mut outputs = Outputs::new(arguments);
    let take = |job| {
        inspect(&job);
        console.report(&job);
        outputs.add(job).unwrap_or_else(|error| console.fail(&error));
        // Results that are held make the allocator go through more memory than the cache has.
        if outputs.can_stream() { outputs.write(console) } else { Ok(()) }
    };
    match arguments.flags.link {
        true => Job::run_linked(arguments).into_iter().try_for_each(take)?,
        false => compile_each(arguments, take)?,
    }
    outputs.write(console)?;
    console.flush()
}

/// Compiles on this thread and others, and hands each job to `take` as soon as its turn has come.
fn compile_each<'a>(
    arguments: &'a Arguments,
    take: impl FnMut(Job<'a>) -> Result<()> + Send,
) -> Result<()> {
    let next_input = AtomicUsize::new(0);
    let queue = Mutex::new(Queue { turn: 0, waiting: BTreeMap::new(), take });
    let work = || loop {
        let index = next_input.fetch_add(1, Ordering::Relaxed);
        let Some(input) = arguments.inputs.get(index) else { return Ok(()) };
        let job = Job::run(input, arguments);
        let outcome = queue.lock().expect("no thread panics in its turn").add(index, job);
        if outcome.is_err() {
            next_input.store(arguments.inputs.len(), Ordering::Relaxed);
            return outcome;
        }
    };
    thread::scope(|scope| {
        let spawn = |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
        let helpers: Vec<_> = (1..thread_count(arguments)).map(spawn).collect::<Result<_, _>>()?;
        let own = work();
        // They end here, so that none takes an interrupt while a file is half written.
        let others = helpers.into_iter().map(|it| it.join().unwrap_or_else(|it| resume_unwind(it)));
        others.fold(own, Result::and)
    })
}

fn thread_count(arguments: &Arguments) -> usize {
    let cores = || thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    match arguments.inputs.len() {
        1 => 1,
        inputs => inputs.min(arguments.jobs.unwrap_or_else(cores).get()),
    }
}

/// Puts finished jobs back in the order of their inputs.
struct Queue<'a, F> {
    /// The input whose job is taken next.
    turn: usize,
    waiting: BTreeMap<usize, Job<'a>>,
    take: F,
}

impl<'a, F: FnMut(Job<'a>) -> Result<()>> Queue<'a, F> {
    /// After an error, no later job gets its turn.
    fn add(&mut self, index: usize, job: Job<'a>) -> Result<()> {
        self.waiting.insert(index, job);
        while let Some(job) = self.waiting.remove(&self.turn) {
            (self.take)(job)?;
            self.turn += 1;
        }
        Ok(())
    }
}
