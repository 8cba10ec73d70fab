//! Functions that no entry point calls.

use tint_ir::{BlockId, EntityRef, FuncId, Function, Module, SecondaryMap};

use crate::CallGraph;

/// Keeps only the functions that an entry point reaches, each after those that it calls.
pub(crate) fn remove_dead_functions(module: &mut Module, calls: &CallGraph) {
    let reachable = calls.reachable(module);
    let mut old = std::mem::take(&mut module.functions);
    let mut renumbered: SecondaryMap<FuncId, Option<FuncId>> = SecondaryMap::new();
    for &id in calls.callees_first().iter().filter(|&&id| reachable.contains(id)) {
        let mut function = std::mem::take(&mut old[id]);
        clear_detached_blocks(&mut function);
        function.map_callees(|callee| renumbered[callee].expect("callees come first"));
        renumbered[id] = Some(module.functions.push(function));
    }
    for entry in &mut module.entry_points {
        entry.function = renumbered[entry.function].expect("an entry point is reachable");
    }
}

/// Statements that can never run may still name functions that go.
fn clear_detached_blocks(function: &mut Function) {
    for block in (0..function.block_count()).map(BlockId::new) {
        if block != function.body() && function.owner(block).is_none() {
            function.clear(block);
        }
    }
    let unplaced = function.calls().filter(|&(call, _)| function.block_of(call).is_none());
    for (call, _) in unplaced.collect::<Vec<_>>() {
        function.remove(call);
    }
}
