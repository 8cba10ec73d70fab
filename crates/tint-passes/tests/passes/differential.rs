//! Random programs compute the same before and after the passes.

use fastrand::Rng;
use tint_diagnostics::Diagnostic;
use tint_ir::Module;
use tint_passes::{ArgumentRules, Inline, Pass, check_arguments, legalize_arguments, optimize};

use crate::interpreter::{self, Pointers};
use crate::{programs, record, try_read, verifying};

/// `TINT_SEEDS` asks for a longer run.
fn check(pointers: Pointers, transform: impl Fn(&mut Module, u64) -> Result<(), Diagnostic>) {
    let seeds = std::env::var("TINT_SEEDS").map_or(60, |count| count.parse().unwrap());
    let mut accepted = 0;
    for seed in 0..seeds {
        let wgsl = programs::generate(seed);
        let Ok(mut module) = try_read(&wgsl) else { continue };
        accepted += 1;
        let expected = interpreter::run(&module, Pointers::ByReference);
        if let Err(error) = transform(&mut module, seed) {
            panic!("seed {seed}: {}\n{wgsl}", error.message);
        }
        assert_eq!(interpreter::run(&module, pointers), expected, "seed {seed}:\n{wgsl}");
    }
    assert!(accepted * 3 > seeds, "only {accepted} of {seeds} programs are valid");
}

#[test]
fn the_optimizer_keeps_results() {
    check(Pointers::ByReference, |module, seed| {
        let inline = if seed % 2 == 0 { Inline::ByCost } else { Inline::Exhaustive };
        optimize(module, &mut verifying(), inline)
    });
}

#[test]
fn passes_keep_results_and_debug_information_in_any_order() {
    check(Pointers::ByReference, |module, seed| {
        let mut rng = Rng::with_seed(seed);
        let passes: Vec<_> = (0..16).filter_map(|_| rng.choice(Pass::ALL).copied()).collect();
        record(module);
        verifying().run(&passes, module)
    });
}

#[test]
fn legal_arguments_may_be_copied_in_and_out() {
    check(Pointers::CopiedInAndOut, |module, _| {
        verifying().lower("legalize-arguments", module, |it| {
            legalize_arguments(it, ArgumentRules::INOUT)
        })?;
        verifying()
            .check("legalize-arguments", module, |it| check_arguments(it, ArgumentRules::INOUT))
    });
}
