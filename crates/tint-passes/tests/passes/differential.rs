//! After the passes, generated programs still compute what the specification says.

use fastrand::Rng;
use tint_diagnostics::Diagnostic;
use tint_interpreter::Pointers;
use tint_ir::Module;
use tint_passes::{
    ArgumentRules, Inline, Pass, check_arguments, instantiate, legalize_arguments, optimize,
    tighten,
};
use tint_programs::{Case, Features, Program};

use crate::{record, try_read, verifying};

/// What the interpreter can run.
const FEATURES: Features = Features {
    has_many_invocations: false,
    has_atomics: false,
    has_runtime_arrays: false,
    has_stray_indices: false,
    ..Features::ALL
};

/// The program for `seed`, and its IR with the overrides applied.
pub fn generated(seed: u64) -> (Case, Module) {
    let case = Program::generate(seed, FEATURES).case().expect("a new program has one result");
    let module = try_read(&case.wgsl).unwrap_or_else(|errors| panic!("seed {seed}: {errors}"));
    let overrides = case.overrides.iter().map(|(name, value)| (name.as_str(), *value));
    let module = *instantiate(&module, &module.entry_points[0], overrides).unwrap();
    (case, module)
}

/// `TINT_SEEDS` asks for a longer run.
pub fn check(pointers: Pointers, transform: impl Fn(&mut Module, u64) -> Result<(), Diagnostic>) {
    let seeds = std::env::var("TINT_SEEDS").map_or(60, |count| count.parse().unwrap());
    for seed in 0..seeds {
        let (case, mut module) = generated(seed);
        if let Err(error) = transform(&mut module, seed) {
            panic!("seed {seed}: {}\n{case}", error.message);
        }
        let mut buffers = case.buffers.iter().map(|it| (it.binding, it.initial.clone())).collect();
        tint_interpreter::run(&module, pointers, &mut buffers);
        assert_eq!(case.disagreement(&buffers), None, "seed {seed}:\n{case}");
    }
}

#[test]
fn the_optimizer_keeps_results() {
    check(Pointers::ByReference, |module, seed| {
        let inline = if seed % 2 == 0 { Inline::ByCost } else { Inline::Exhaustive };
        optimize(module, &mut verifying(), inline)?;
        tighten(module, &mut verifying())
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
