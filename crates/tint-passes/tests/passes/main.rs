//! Tests of the passes, on modules read from WGSL.

mod debug_info;
mod differential;
mod folding;
mod growth;
mod instantiate;
mod interface;
mod loop_proofs;
mod lowering;
mod manager;
mod meaning;
mod safety;
mod snapshots;
mod verifier;

use tint_diagnostics::Source;
use tint_ir::Module;
use tint_passes::{Pass, PassManager};

fn read(wgsl: &str) -> Module {
    try_read(wgsl).unwrap_or_else(|errors| panic!("{errors}"))
}

fn try_read(wgsl: &str) -> Result<Module, String> {
    let render = |errors: Vec<_>| Source::text("test.wgsl", wgsl).render(&errors);
    tint_wgsl::read(wgsl, &Default::default()).map(|(module, _)| module).map_err(render)
}

fn record(module: &mut Module) {
    tint_passes::record_debug_info(module, Source::binary("test.wgsl").into());
}

fn verifying() -> PassManager {
    PassManager { verify: true, ..PassManager::default() }
}

/// Runs the passes that `names` lists, with commas between them.
fn run(module: &mut Module, names: &str) {
    let pass = |name: &str| Pass::named(name.trim()).expect("the pass exists");
    let passes: Vec<_> = names.split_terminator(',').map(pass).collect();
    verifying().run(&passes, module).unwrap();
}

/// The text of the function called `name`; none if it is gone.
fn function_text(module: &Module, name: &str) -> Option<String> {
    let dump = tint_ir::dump(module);
    let start = dump.find(&format!("fn {name}("))?;
    Some(dump[start..].split("\n\n").next()?.trim_end().to_owned())
}
