//! Resources that the source names and the output would not.
//!
//! WebGPU makes automatic layouts from what an entry point names, even in code that does nothing or
//! never runs. So the entry point gets a phony assignment for each that would be lost.

use tint_ir::{AddressSpace, FuncId, IdSet};

use super::Printer;

/// Notes what the current function names. If it is an entry point, names the rest of its resources.
pub(super) fn keep(p: &mut Printer<'_, '_>, id: FuncId) {
    let function = p.function;
    let mut named = IdSet::new();
    for inst in function.walk().filter(|&inst| p.is_written(inst)) {
        named.extend(function.operands(inst).iter().filter_map(|value| value.as_global()));
    }
    function.live_callees().for_each(|callee| named.union_with(&p.dialect.named[callee]));

    let resources = p.dialect.entries.get(&id).map(|&(entry, _)| &entry.resources);
    for &lost in resources.into_iter().flatten().filter(|&&resource| !named.contains(resource)) {
        let is_handle = p.module.globals[lost].space == AddressSpace::Handle;
        p.line(|p| {
            p.out.push_str(if is_handle { "_ = " } else { "_ = &" });
            p.name(p.globals[lost]);
        });
    }
    p.dialect.named[id] = named;
}
