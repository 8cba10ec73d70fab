//! Runs generated programs on real drivers, and compares each result with what the specification
//! says it is.

mod routes;
mod worker;

use std::collections::BTreeMap;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Result, ensure};
use tint_drivers::Worker;
use tint_programs::{Case, Program};

use routes::{Route, Stack};
pub use worker::serve;
use worker::{Job, Results};

/// Options of the run.
#[derive(clap::Args)]
pub struct Options {
    /// How many programs
    #[arg(long, default_value_t = 20_000)]
    count: u64,
    /// The seed of the first
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Only these routes: whole names such as direct/310es/plain, or parts of them
    #[arg(long, value_delimiter = ',')]
    routes: Vec<String>,
    /// How many programs run at once [default: the number of processors]
    #[arg(long)]
    jobs: Option<NonZero<usize>>,
    /// Where programs that disagree are saved
    #[arg(long, default_value = "target/disagreements")]
    out: PathBuf,
    /// How many of those are shrunk first
    #[arg(long, default_value_t = 3)]
    shrink: usize,
    /// Also save every program in this folder, as input for `cargo xtask bench`
    #[arg(long, value_name = "FOLDER")]
    keep: Option<PathBuf>,
}

/// What the threads of a run share.
struct Run<'a> {
    options: &'a Options,
    routes: Vec<Route>,
    seeds: Mutex<std::ops::Range<u64>>,
    disagreements: AtomicUsize,
    /// For each part of a route's name, how many programs went that way, and how many disagree.
    tally: Mutex<BTreeMap<(usize, String), (usize, usize)>>,
}

/// A wrong result, or no result.
struct Disagreement {
    description: String,
    /// What a shrunk program must go on showing.
    symptom: String,
}

pub fn check(options: &Options) -> Result<()> {
    let mut routes = Route::all();
    for pattern in &options.routes {
        ensure!(routes.iter().any(|it| it.matches(pattern)), "no route is called `{pattern}`");
    }
    routes.retain(|it| {
        options.routes.is_empty() || options.routes.iter().any(|name| it.matches(name))
    });
    let run = Run {
        options,
        routes,
        seeds: Mutex::new(options.seed..options.seed + options.count),
        disagreements: AtomicUsize::new(0),
        tally: Mutex::default(),
    };
    let jobs = options.jobs.map_or_else(std::thread::available_parallelism, Ok)?;
    std::thread::scope(|scope| {
        let threads: Vec<_> = (0..jobs.get()).map(|_| scope.spawn(|| run.work())).collect();
        threads.into_iter().try_for_each(|thread| thread.join().expect("a thread panicked"))
    })?;

    println!("{:12} {:>8} {:>8}", "by way of", "programs", "disagree");
    for ((_, part), (programs, disagreements)) in run.tally.into_inner()? {
        println!("{part:12} {programs:8} {disagreements:8}");
    }
    let disagreements = run.disagreements.into_inner();
    ensure!(disagreements == 0, "{disagreements} of {} programs disagree", options.count);
    println!("all {} programs agree with the specification", options.count);
    Ok(())
}

impl Run<'_> {
    fn work(&self) -> Result<()> {
        let mut workers = BTreeMap::new();
        for stack in [Stack::Current, Stack::System] {
            workers.insert(stack, worker::start(stack)?);
        }
        while let Some(seed) = self.next_seed() {
            let route = self.route_for(seed);
            let worker = workers.get_mut(&route.stack()).expect("each stack has a worker");
            let agrees = self.try_program(worker, route, seed)?;
            let mut tally = self.tally.lock().expect("no thread panicked");
            for (position, part) in route.name.split('/').enumerate() {
                let (programs, disagreements) =
                    tally.entry((position, part.to_owned())).or_default();
                *programs += 1;
                *disagreements += usize::from(!agrees);
            }
        }
        Ok(())
    }

    fn next_seed(&self) -> Option<u64> {
        self.seeds.lock().expect("no thread panicked").next()
    }

    fn route_for(&self, seed: u64) -> &Route {
        let total: u32 = self.routes.iter().map(|route| route.share).sum();
        // The program takes its choices from `seed` itself.
        let mut random = fastrand::Rng::with_seed(!seed);
        if total == 0 {
            return &self.routes[random.usize(..self.routes.len())];
        }
        let mut ticket = random.u32(..total);
        let is_drawn = |route: &&Route| match ticket.checked_sub(route.share) {
            Some(rest) => {
                ticket = rest;
                false
            }
            None => true,
        };
        self.routes.iter().find(is_drawn).expect("the shares add up to the total")
    }

    /// Tells whether the program agrees, and otherwise saves and reports it.
    fn try_program(&self, worker: &mut Worker, route: &Route, seed: u64) -> Result<bool> {
        let program = Program::generate(seed, route.features());
        let mut case = program.case().expect("a new program has one result");
        if let Some(folder) = &self.options.keep {
            save(folder, &format!("{seed}.wgsl"), &case.to_string())?;
        }
        let Some(mut found) = disagreement(worker, route, &case) else { return Ok(true) };
        if self.disagreements.fetch_add(1, Ordering::Relaxed) < self.options.shrink {
            _ = program.shrink(|smaller| {
                let same =
                    disagreement(worker, route, smaller).filter(|it| it.symptom == found.symptom);
                same.map(|same| (case, found) = (smaller.clone(), same)).is_some()
            });
        }
        let name = format!("{seed}-{}", route.name.replace('/', "-"));
        let path = save(&self.options.out, &format!("{name}.wgsl"), &case.to_string())?;
        let (description, mut job) = (found.description, Job::new(route, &case));
        job.save_as = Some(path.clone());
        _ = ask(worker, &job);
        save(&self.options.out, &format!("{name}.txt"), &description)?;
        println!("{}: {}", path.display(), description.lines().next().unwrap_or_default());
        Ok(false)
    }
}

fn ask(worker: &mut Worker, job: &Job) -> Result<Results, String> {
    worker.ask(job).unwrap_or_else(|error| Err(format!("{error:#}")))
}

/// What goes wrong on `route`, if anything. Every refusal, crash and missing tool counts.
fn disagreement(worker: &mut Worker, route: &Route, case: &Case) -> Option<Disagreement> {
    let (symptom, description) = match ask(worker, &Job::new(route, case)) {
        Ok(results) => ("a wrong result".to_owned(), case.disagreement(&results)?),
        // Positions and numbered names change as a program shrinks.
        Err(error) => {
            (error.lines().next().unwrap_or_default().replace(char::is_numeric, ""), error)
        }
    };
    Some(Disagreement { description, symptom })
}

fn save(folder: &Path, name: &str, text: &str) -> Result<PathBuf> {
    std::fs::create_dir_all(folder)?;
    std::fs::write(folder.join(name), text)?;
    Ok(folder.join(name))
}
