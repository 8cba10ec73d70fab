//! Tests of the WGSL reader, through its public interface.

mod accepted;
mod analysis;
mod diagnostics;
mod evaluation;
mod features;
mod habits;
mod ir;
mod limits;

use tint_diagnostics::{Diagnostic, Source};
use tint_ir::Module;
use tint_wgsl::Options;

/// Reads `source`, and verifies the IR of a valid one.
fn read(source: &str, options: &Options) -> Result<(Module, Vec<Diagnostic>), Vec<Diagnostic>> {
    tint_wgsl::read(source, options).inspect(|(module, _)| {
        if let Err(error) = tint_ir::verify(module) {
            panic!("{error}\n{}", tint_ir::dump(module));
        }
    })
}

fn render(source: &str, diagnostics: &[Diagnostic]) -> String {
    Source::text("test.wgsl", source).render(diagnostics)
}

/// Every message about `source`, warnings too.
fn check(source: &str) -> String {
    render(source, &read(source, &Options::default()).map_or_else(|errors| errors, |read| read.1))
}

#[track_caller]
fn accept(source: &str) -> Module {
    match read(source, &Options::default()) {
        Ok((module, _)) => module,
        Err(errors) => panic!("refused:\n{}", render(source, &errors)),
    }
}

#[track_caller]
fn refuse(source: &str) -> Vec<Diagnostic> {
    read(source, &Options::default()).err().unwrap_or_else(|| panic!("accepted: {source}"))
}
