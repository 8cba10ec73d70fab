//! The optimiser: its passes, and their order.

mod common_values;
mod control;
mod dead_code;
mod dead_functions;
mod edges;
mod globals;
mod inline;
mod lets;
mod memory;
mod simplify;
mod tighten;

use tint_diagnostics::Diagnostic;
use tint_ir::{Function, InstId, Module, SecondaryMap};

use crate::{Pass, PassManager, Preserved};
pub(crate) use dead_functions::remove_dead_functions;
pub(crate) use globals::remove_dead as remove_dead_variables;
pub use inline::Inline;

/// Makes the entry points of `module` smaller without changing what they compute.
pub fn optimize(
    module: &mut Module,
    manager: &mut PassManager,
    inline: Inline,
) -> Result<(), Diagnostic> {
    expose_values(module, manager, inline)?;
    let order = [
        DEAD_BRANCHES,
        // Indices may have become constant, and the stores in dead branches are gone.
        SPLIT_VARIABLES,
        ACCESS_CHAINS,
        FORWARD_STORES,
        SINGLE_STORE,
        PROMOTE,
        DEAD_VARIABLES,
        DEAD_CODE,
        CLEAN_CONTROL_FLOW,
        SIMPLIFY,
        COMMON_VALUES,
        SIMPLIFY,
        DEAD_BRANCHES,
        DEAD_CODE,
        DEAD_FUNCTIONS,
        DEAD_VARIABLES,
    ];
    manager.run(&order, module)
}

/// The first round of [`optimize`]. Afterwards an instruction names the values that it depends on,
/// where calls, variables and structs stood between.
pub fn expose_values(
    module: &mut Module,
    manager: &mut PassManager,
    inline: Inline,
) -> Result<(), Diagnostic> {
    let order = [
        match inline {
            Inline::ByCost => INLINE,
            Inline::Exhaustive => INLINE_ALL,
        },
        DEAD_FUNCTIONS,
        // The memory passes cannot see through a `Let` of a pointer.
        LETS,
        LOCALIZE_GLOBALS,
        SPLIT_VARIABLES,
        ACCESS_CHAINS,
        SINGLE_STORE,
        PROMOTE,
        CLEAN_CONTROL_FLOW,
        SIMPLIFY,
    ];
    manager.run(&order, module)
}

/// Shapes optimised code for a target that is text, where a variable costs more than a short path.
pub fn tighten(module: &mut Module, manager: &mut PassManager) -> Result<(), Diagnostic> {
    manager.run(&[TIGHTEN], module)
}

/// The place of each instruction of a function in reading order.
type Order = SecondaryMap<InstId, u32>;

fn reading_order(function: &Function) -> Order {
    let mut order = Order::new();
    order.resize(function.inst_count());
    function.walk().zip(0..).for_each(|(inst, place)| order[inst] = place);
    order
}

const NOTHING: Preserved = Preserved::empty();
/// For a pass that touches no call.
const CALLS: Preserved = Preserved::CALL_GRAPH;
/// For a memory pass that touches only local variables.
const EVERYTHING: Preserved = Preserved::all();

/// Declares a constant for each pass, and lists them all.
macro_rules! passes {
    ($($constant:ident = $name:literal, $preserves:expr, |$module:ident, $analyses:pat_param| $run:expr;)*) => {
        $(const $constant: Pass = Pass {
            name: $name,
            preserves: $preserves,
            run: |$module, $analyses| {
                $run;
                Ok(())
            },
        };)*

        impl Pass {
            /// Every pass that can run by name.
            pub const ALL: &[Pass] = &[$($constant),*];
        }
    };
}

passes! {
    INLINE = "inline", NOTHING, |module, analyses| inline::run(module, analyses, Inline::ByCost);
    INLINE_ALL = "inline-all", NOTHING, |module, analyses| inline::run(module, analyses, Inline::Exhaustive);
    LEGALIZE_ARGUMENTS = "legalize-arguments", NOTHING, |module, _| crate::legalize_arguments(module, crate::ArgumentRules::INOUT)?;

    LOCALIZE_GLOBALS = "localize-globals", CALLS, |module, _| globals::localize(module);
    SPLIT_VARIABLES = "split-variables", EVERYTHING, |module, analyses| memory::split::run(module, analyses);
    ACCESS_CHAINS = "access-chains", EVERYTHING, |module, analyses| memory::access_chains::run(module, analyses);
    FORWARD_STORES = "forward-stores", CALLS.union(Preserved::DEF_USE), |module, analyses| memory::forward_stores::run(module, analyses);
    SINGLE_STORE = "single-store", EVERYTHING, |module, analyses| memory::single_store::run(module, analyses);
    PROMOTE = "promote", EVERYTHING, |module, analyses| memory::promote::run(module, analyses);

    LETS = "lets", CALLS, |module, _| lets::run(module);
    SIMPLIFY = "simplify", CALLS, |module, _| simplify::run(module);
    COMMON_VALUES = "common-values", CALLS, |module, _| common_values::run(module);
    TIGHTEN = "tighten", CALLS, |module, analyses| tighten::run(module, analyses);
    DEAD_BRANCHES = "dead-branches", NOTHING, |module, _| control::dead_branches::run(module);
    CLEAN_CONTROL_FLOW = "clean-control-flow", NOTHING, |module, _| control::clean::run(module);
    DEAD_CODE = "dead-code", NOTHING, |module, analyses| dead_code::run(module, analyses);
    DEAD_VARIABLES = "dead-variables", CALLS, |module, _| globals::remove_dead(module);
    DEAD_FUNCTIONS = "dead-functions", NOTHING, |module, analyses| remove_dead_functions(module, analyses.call_graph(module));
}
