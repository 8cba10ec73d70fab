//! Does each target's compiler take what tint-rs writes for the mutants that it accepts?

use std::collections::{BTreeMap, HashMap};
use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::{Context, Result, anyhow, ensure};
use clap::ValueEnum;
use fastrand::Rng;
use tint_corpus::Case;
use tint_drivers::validate_spirv_assembly;
use tint_rs::ErrorKind;
use tint_rs::cli::Output;

use crate::Options;
use crate::flags::Target;
use crate::inputs::{self, Language};
use crate::judges::Judges;
use crate::mutation::mutate;
use crate::vocabulary::Vocabulary;

/// How many changes are tried on the way to one mutant. Those that leave it valid are kept.
const CHANGES: usize = 60;
/// Longer shaders are slow to judge, and slow to understand when they fail.
const MAX_SOURCE_BYTES: usize = 8000;

#[derive(clap::Args)]
pub struct OutputOptions {
    #[command(flatten)]
    common: Options,
    /// The languages to write
    #[arg(long, value_delimiter = ',', default_values = ["glsl", "spirv", "wgsl", "hlsl", "msl"])]
    targets: Vec<Target>,
}

#[derive(Default)]
struct Tally {
    accepted: usize,
    /// By tint-rs, with a message.
    refused: usize,
    failed: usize,
}

pub fn check(OutputOptions { common, targets }: &OutputOptions) -> Result<()> {
    let mut parents = inputs::read(&common.inputs)?;
    parents.retain(|case| case.source.len() <= MAX_SOURCE_BYTES);
    let mut vocabularies = HashMap::<Language, Vocabulary<'_>>::new();
    for parent in &parents {
        let language = Language::of(parent);
        vocabularies.entry(language).or_default().learn(&parent.source, language);
    }

    let (mut judges, mut tallies) = (Judges::default(), BTreeMap::<Target, Tally>::new());
    for seed in (common.seed..).take(common.count) {
        let rng = &mut Rng::with_seed(seed);
        let parent = rng.choice(&parents).context("there is no input")?;
        let (language, own_flags) = (Language::of(parent), parent.flag_lines()[0]);
        let target = *rng.choice(targets).context("there is no target")?;
        let flags = format!("{own_flags} {}", target.random_flags(rng));
        let Some(mutant) = descend(parent, &vocabularies[&language], rng) else { continue };

        let tally = tallies.entry(target).or_default();
        let verdict = match compile(&mutant, &flags) {
            Ok(None) => {
                tally.refused += 1;
                continue;
            }
            Ok(Some(outputs)) => outputs.iter().try_for_each(|it| judges.judge(it, &flags)),
            Err(fault) => Err(fault),
        };
        let Err(fault) = verdict else {
            tally.accepted += 1;
            continue;
        };
        tally.failed += 1;
        let case = format!("{} flags: {}\n{}\n", language.comment(), flags.trim(), mutant.source);
        let path = common.save(&format!("{seed}.{}", inputs::suffix(&mutant.path)), &case)?;
        let log = format!("{fault:#}");
        common.save(&format!("{seed}.txt"), &log)?;
        println!("{}: {}", path.display(), headline(&log));
    }
    report(&tallies)
}

/// A mutant of `parent` that tint-rs takes for valid, or on which it fails. There is none if no
/// change leaves it valid.
fn descend(parent: &Case, vocabulary: &Vocabulary<'_>, rng: &mut Rng) -> Option<Case> {
    let language = Language::of(parent);
    let reading = format!("{} --format ir", parent.flag_lines()[0]);
    let mut latest: Option<Case> = None;
    for _ in 0..CHANGES {
        let source = &latest.as_ref().unwrap_or(parent).source;
        let Some(source) = mutate(source, language, vocabulary, rng) else { continue };
        let mutant = Case { source, name: parent.name.clone(), path: parent.path.clone() };
        // The reader of SPIR-V is no validator, and checks only what translating needs.
        let is_valid = |case: &Case| {
            language != Language::SpirvAssembly || validate_spirv_assembly(&case.source).is_ok()
        };
        match compile(&mutant, &reading) {
            Ok(Some(_)) if is_valid(&mutant) => latest = Some(mutant),
            Ok(_) => {}
            Err(_) => return Some(mutant),
        }
    }
    latest
}

/// The outputs, or `None` for a refusal. A panic or an internal error is a failure.
fn compile(case: &Case, flags: &str) -> Result<Option<Vec<Output>>> {
    let outcome = catch_unwind(AssertUnwindSafe(|| case.compile(flags)));
    let is_refusal = |error: &tint_rs::Error| error.kind() != ErrorKind::Internal;
    match outcome.map_err(|_| anyhow!("tint-rs panics"))? {
        Err(error) if error.downcast_ref().is_some_and(is_refusal) => Ok(None),
        outputs => outputs.map(Some),
    }
}

/// The line of a judge's `log` that says the most.
fn headline(log: &str) -> &str {
    let is_error = |line: &&str| line.to_lowercase().contains("error");
    // DXC starts with a line that names no fault.
    let first_error =
        log.lines().filter(|line| !line.ends_with("validation errors")).find(is_error);
    first_error.or(log.lines().next()).unwrap_or_default().trim()
}

fn report(tallies: &BTreeMap<Target, Tally>) -> Result<()> {
    println!("{:8} {:>8} {:>8} {:>8}", "target", "accepted", "refused", "failed");
    for (target, Tally { accepted, refused, failed }) in tallies {
        let name = target.to_possible_value().context("each target has a name")?;
        println!("{:8} {accepted:8} {refused:8} {failed:8}", name.get_name());
    }
    let failed: usize = tallies.values().map(|tally| tally.failed).sum();
    ensure!(failed == 0, "{failed} mutants fail");
    Ok(())
}
