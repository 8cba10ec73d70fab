//! `cargo xtask bench`

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::Parser;
use tint_bench::{Arguments, Contest, Costs, Detail, Group, Run};

/// A turn is long enough that reading the clock does not show.
const TURN: Duration = Duration::from_micros(300);
const FEWEST_ROUNDS: usize = 5;

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    for group in tint_bench::groups(&arguments)? {
        tint_bench::report(&group, arguments.all, ["µs"], race);
        if arguments.all {
            time_command_line(&group)?;
        }
    }
    Ok(())
}

/// The sides take turns, so that they meet the same noise. Each keeps its best.
fn race(contest: Contest<'_>, detail: Detail) -> Costs<1> {
    let budget = Duration::from_millis(if detail == Detail::Row { 500 } else { 20 });
    let sides = [contest.ours, contest.naga];
    let mut best = [f64::INFINITY; 2];
    let (start, mut rounds) = (Instant::now(), 0);
    while sides[0].is_some() && (rounds < FEWEST_ROUNDS || start.elapsed() < budget) {
        for (side, best) in sides.iter().zip(&mut best) {
            *best = side.as_ref().map_or(*best, |run| best.min(turn(run)));
        }
        rounds += 1;
    }
    let [ours, naga] = best.map(|best| best.is_finite().then_some([best]));
    Costs { ours, naga }
}

/// Microseconds for one run.
fn turn(run: &Run<'_>) -> f64 {
    let (start, mut runs) = (Instant::now(), 0);
    while runs == 0 || start.elapsed() < TURN {
        run();
        runs += 1;
    }
    start.elapsed().as_secs_f64() * 1e6 / f64::from(runs)
}

/// Whole runs of the `tint-rs` beside this program.
fn time_command_line(group: &Group) -> Result<()> {
    let program = std::env::current_exe()?.with_file_name("tint-rs");
    let folder = tempfile::tempdir()?;
    let mut files = Vec::new();
    for (index, shader) in group.shaders.iter().enumerate() {
        let file = folder.path().join(format!("{index}.{}", shader.code.suffix()));
        std::fs::write(&file, shader.code.bytes())?;
        files.push((shader.code.bytes().len(), file));
    }
    files.sort();
    let files: Vec<PathBuf> = files.into_iter().map(|(_, file)| file).collect();
    let runs: [(&str, &[PathBuf], &[&str]); 3] = [
        ("command line: the smallest file", &files[..1], &[]),
        ("command line: every file, one core", &files, &["--jobs=1"]),
        ("command line: every file, all cores", &files, &[]),
    ];
    for (label, files, flags) in runs {
        let run = || {
            let mut command = Command::new(&program);
            command.args(files).args(flags).stdout(Stdio::null()).stderr(Stdio::null()).status()
        };
        run()?;
        let contest = Contest { ours: Some(Box::new(|| run().ok().map(drop))), naga: None };
        tint_bench::print_row(label, race(contest, Detail::Row));
    }
    Ok(())
}
