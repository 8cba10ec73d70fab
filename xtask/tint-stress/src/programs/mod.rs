//! Runs generated programs by several routes, and compares each result with what the specification
//! says it is.

mod ast;
mod generate;
mod interpret;
mod routes;
mod shrink;
mod wgsl;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use ast::Program;
use routes::{Route, Routes, Spelling};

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
    /// Also save every program in this folder, as input for `cargo xtask bench`
    #[arg(long, value_name = "FOLDER")]
    keep: Option<PathBuf>,
}

/// Whose fault a wrong result is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Culprit {
    /// Nothing shows that it is anybody else's.
    TintRs,
    /// Another [`Spelling`] of the same GLSL gives the right result.
    Driver,
    /// Dawn or its driver, or else the interpreter.
    Dawn,
}

struct Disagreement {
    culprit: Culprit,
    description: String,
}

pub fn check(options: &Options) -> Result<()> {
    let mut routes = Routes::start(&options.routes)?;
    let mut counts: BTreeMap<(Route, Culprit), usize> = BTreeMap::new();
    let programs = (options.seed..).map(|seed| (seed, generate::generate(seed)));
    let short = programs.filter(|(_, program)| interpret::interpret(program).is_some());
    let mut last_seed = options.seed;
    for (seed, program) in short.take(options.count) {
        last_seed = seed;
        if let Some(folder) = &options.keep {
            save(folder, &seed.to_string(), &program)?;
        }
        for &route in &options.routes {
            let Some(found) = disagreement(&mut routes, route, &program)? else { continue };
            let Disagreement { culprit, description } = found;
            *counts.entry((route, culprit)).or_default() += 1;
            let saved = match options.no_shrink {
                true => program.clone(),
                false => shrink::shrink(program.clone(), |smaller| {
                    tint_rs::Module::from_wgsl(&smaller.to_string()).is_ok()
                        && disagreement(&mut routes, route, smaller)
                            .is_ok_and(|found| found.is_some_and(|it| it.culprit == culprit))
                }),
            };
            let path = save(&options.out, &format!("{seed}-{route:?}"), &saved)?;
            let summary = description.lines().next().unwrap_or_default();
            println!("{}: {summary} (culprit: {culprit:?})", path.display());
        }
    }
    let Options { count, seed, routes, .. } = options;
    println!("{count} programs, of seeds {seed} to {last_seed}, ran by {routes:?}");
    for ((route, culprit), count) in &counts {
        println!("{route:?}: {count} disagree with the specification (culprit: {culprit:?})");
    }
    ensure!(counts.keys().all(|it| it.1 != Culprit::TintRs), "tint-rs got a program wrong");
    Ok(())
}

/// What goes wrong on `route`, if anything. It is an error if Dawn cannot run.
fn disagreement(
    routes: &mut Routes,
    route: Route,
    program: &Program,
) -> Result<Option<Disagreement>> {
    let Some(expected) = interpret::interpret(program) else { return Ok(None) };
    let wgsl = program.to_string();
    let mut run = |spelling| routes.run(route, spelling, &wgsl, &program.input, expected.len());
    let description = match run(Spelling::AsPrinted) {
        Ok(words) if words == expected => return Ok(None),
        Ok(words) => format!("{words:?} instead of {expected:?}"),
        Err(error) if route == Route::Dawn => return Err(error),
        Err(error) => format!("{error:#}"),
    };
    let culprit = match route {
        Route::Dawn => Culprit::Dawn,
        _ if run(Spelling::WithoutReadonly).is_ok_and(|words| words == expected) => Culprit::Driver,
        _ => Culprit::TintRs,
    };
    Ok(Some(Disagreement { culprit, description }))
}

fn save(folder: &Path, name: &str, program: &Program) -> Result<PathBuf> {
    let path = folder.join(format!("{name}.wgsl"));
    std::fs::create_dir_all(folder)?;
    std::fs::write(&path, as_corpus_case(program))?;
    Ok(path)
}

fn as_corpus_case(program: &Program) -> String {
    let words = |words: &[u32]| words.iter().map(|word| format!(" {word}")).collect::<String>();
    let expected = interpret::interpret(program).unwrap_or_default();
    format!("// input 1:{}\n// expect:{}\n{program}", words(&program.input), words(&expected))
}
