//! One test for each input in `test-corpus`: it compiles to what its snapshots hold.

use libtest_mimic::{Arguments, Failed, Trial};
use similar::TextDiff;
use tint_corpus::{Case, TARGETS, Target};

fn main() -> anyhow::Result<()> {
    let trial = |case: Case| {
        Trial::test(case.name.clone(), move || TARGETS.iter().try_for_each(|&it| check(&case, it)))
    };
    let mut trials: Vec<_> = tint_corpus::cases()?.into_iter().map(trial).collect();
    trials.push(Trial::test("every snapshot has an input", check_orphans));
    libtest_mimic::run(&Arguments::from_args(), trials).exit()
}

fn check(case: &Case, target: Target) -> Result<(), Failed> {
    let actual = case.snapshot(target)?.unwrap_or_default();
    let expected = std::fs::read_to_string(case.expected_path(target)).unwrap_or_default();
    if actual == expected {
        return Ok(());
    }
    let diff = TextDiff::from_lines(&expected, &actual);
    Err(Failed::from(format!(
        "{}\nIf this is right, run `cargo xtask regen-expectations {}`.",
        diff.unified_diff().header("expected", "actual"),
        case.name
    )))
}

fn check_orphans() -> Result<(), Failed> {
    match tint_corpus::orphans()?.as_slice() {
        [] => Ok(()),
        orphans => Err(format!("`cargo xtask regen-expectations` removes {orphans:#?}").into()),
    }
}
