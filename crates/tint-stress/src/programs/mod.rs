//! Runs generated programs by several routes, and compares each result with what the specification
//! says it is.

mod ast;
mod generate;
mod interpret;
mod routes;
mod shrink;
mod wgsl;

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use ast::Program;
use routes::{Route, Routes};

/// Options of the run.
#[derive(clap::Args)]
pub struct Options {
    /// How many programs
    #[arg(long, default_value_t = 20_000)]
    count: usize,
    /// The seed of the first
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How each program is run
    #[arg(long, value_delimiter = ',', default_value = "plain,optimized,round-trip,dawn")]
    routes: Vec<Route>,
    /// Where programs that disagree are saved
    #[arg(long, default_value = "target/disagreements")]
    out: PathBuf,
    /// Save them as they were generated
    #[arg(long)]
    no_shrink: bool,
}

pub fn check(options: &Options) -> Result<()> {
    let mut routes = Routes::start(&options.routes)?;
    let mut disagreements: BTreeMap<Route, usize> =
        options.routes.iter().map(|&it| (it, 0)).collect();
    let programs = (options.seed..).map(|seed| (seed, generate::generate(seed)));
    let short = programs.filter(|(_, program)| interpret::interpret(program).is_some());
    for (seed, program) in short.take(options.count) {
        for (&route, count) in &mut disagreements {
            let Some(fault) = disagreement(&mut routes, route, &program) else { continue };
            *count += 1;
            // Dawn's faults are not ours to narrow down.
            let mut saved = program.clone();
            if !options.no_shrink && route != Route::Dawn {
                saved = shrink::shrink(saved, |smaller| {
                    tint_rs::Module::from_wgsl(&smaller.to_string()).is_ok()
                        && disagreement(&mut routes, route, smaller).is_some()
                });
            }
            let path = options.out.join(format!("{seed}-{route:?}.wgsl"));
            std::fs::create_dir_all(&options.out)?;
            std::fs::write(&path, as_corpus_case(&saved))?;
            println!("{}: {}", path.display(), fault.lines().next().unwrap_or_default());
        }
    }
    for (route, count) in &disagreements {
        println!(
            "{route:?}: {count} of {} programs disagree with the specification",
            options.count
        );
    }
    let is_clean = disagreements.iter().all(|(&route, &count)| count == 0 || route == Route::Dawn);
    ensure!(is_clean, "tint-rs, or the driver, got a program wrong");
    Ok(())
}

/// What goes wrong on `route`, if anything.
fn disagreement(routes: &mut Routes, route: Route, program: &Program) -> Option<String> {
    let expected = interpret::interpret(program)?;
    match routes.run(route, &program.to_string(), &program.input, expected.len()) {
        Ok(words) => (words != expected).then(|| format!("{words:?} instead of {expected:?}")),
        Err(error) => Some(format!("{error:#}")),
    }
}

fn as_corpus_case(program: &Program) -> String {
    let words = |words: &[u32]| words.iter().map(|word| format!(" {word}")).collect::<String>();
    let expected = interpret::interpret(program).unwrap_or_default();
    format!("// input 1:{}\n// expect:{}\n{program}", words(&program.input), words(&expected))
}
