//! The start of debug information for variables.

use std::sync::Arc;

use tint_diagnostics::Source;
use tint_ir::{Module, Op};

/// Records a declaration for every named variable, `let` and parameter, and has later passes keep
/// those up to date and record the calls that they inline.
pub fn record_debug_info(module: &mut Module, source: Arc<Source>) {
    module.debug.start_recording(source);
    for id in module.functions.keys() {
        module.edit(id, |module, function| {
            for inst in function.all_insts() {
                function
                    .set_span(inst, module.debug.as_inlined_by_producer(function.span_of(inst)));
            }
            let params = function.all_insts().filter(|&inst| function.op(inst) == Op::Param);
            for inst in params.chain(function.walk()).collect::<Vec<_>>() {
                if let Some(name) = function.name_of(inst) {
                    function.declare(name, function.span_of(inst), &[], &[inst.into()]);
                }
            }
        });
    }
}
