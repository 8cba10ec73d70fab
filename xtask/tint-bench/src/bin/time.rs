//! `cargo xtask bench`

use std::time::{Duration, Instant};

use anyhow::Result;
use clap::Parser;
use cpu_time::ThreadTime;
use tint_bench::{Arguments, Contest, Costs, Detail, Group, Programs, Run, Target};

/// A turn is long enough that reading the clock does not show.
const TURN: Duration = Duration::from_micros(300);
const FEWEST_ROUNDS: usize = 5;

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    for group in tint_bench::groups(&arguments)? {
        for target in arguments.targets() {
            tint_bench::report(&group, target, arguments.all, ["µs"], |contest, detail| {
                race(contest, detail, || ThreadTime::now().as_duration())
            });
            if arguments.all {
                time_programs(&group, target)?;
            }
        }
    }
    Ok(())
}

/// The sides take turns, so that they meet the same noise. Each keeps its best.
///
/// Runs in this process are timed in CPU time: on a busy machine the wall clock would charge the
/// slower side for being interrupted more often.
fn race(contest: Contest<'_>, detail: Detail, clock: impl Fn() -> Duration) -> Costs<1> {
    let budget = Duration::from_millis(if detail == Detail::Row { 500 } else { 20 });
    let mut sides = [contest.ours, contest.naga]
        .map(|run| run.map(|run| Side { run, runs_per_turn: 1, best: f64::INFINITY }));
    let (start, mut rounds) = (clock(), 0);
    while sides[0].is_some() && (rounds < FEWEST_ROUNDS || clock() - start < budget) {
        sides.iter_mut().flatten().for_each(|side| side.take_turn(&clock));
        rounds += 1;
    }
    let [ours, naga] = sides.map(|side| side.filter(|_| rounds > 0).map(|side| [side.best]));
    Costs { ours, naga }
}

struct Side<'a> {
    run: Run<'a>,
    runs_per_turn: u32,
    /// Microseconds for one run.
    best: f64,
}

impl Side<'_> {
    fn take_turn(&mut self, clock: impl Fn() -> Duration) {
        loop {
            let start = clock();
            (0..self.runs_per_turn).for_each(|_| _ = (self.run)());
            let time = clock() - start;
            if time >= TURN {
                self.best = self.best.min(time.as_secs_f64() * 1e6 / f64::from(self.runs_per_turn));
                return;
            }
            self.runs_per_turn *= 2;
        }
    }
}

/// Whole runs of the two programs, on the shaders of `group` that both take.
fn time_programs(group: &Group, target: Target) -> Result<()> {
    let programs = Programs::new(group, target)?;
    for (label, contest) in programs.contests() {
        let start = Instant::now();
        tint_bench::print_row(&label, race(contest, Detail::Row, || start.elapsed()));
    }
    Ok(())
}
