//! Functions that no entry point calls.

use tint_ir::{FuncId, Module, SecondaryMap};

use crate::CallGraph;

/// Keeps only the functions that an entry point reaches, each after those that it calls.
pub(crate) fn remove_dead_functions(module: &mut Module, calls: &CallGraph) {
    let reachable = calls.reachable(module);
    let mut old = std::mem::take(&mut module.functions);
    let mut renumbered: SecondaryMap<FuncId, Option<FuncId>> = SecondaryMap::new();
    for &id in calls.callees_first().iter().filter(|&&id| reachable.contains(id)) {
        let mut function = std::mem::take(&mut old[id]);
        // Passes leave calls in no block, and those may name a function that goes.
        function.remove_detached_code();
        function.map_callees(|callee| renumbered[callee].expect("callees come first"));
        renumbered[id] = Some(module.functions.push(function));
    }
    for entry in &mut module.entry_points {
        entry.function = renumbered[entry.function].expect("an entry point is reachable");
    }
}
