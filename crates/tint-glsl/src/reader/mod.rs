//! From Vulkan GLSL to IR.
//!
//! `lex` turns each file into tokens, and `preprocess` makes one list of them. GLSL declares all
//! that it uses beforehand, so `translate` parses, checks and builds IR in one pass over that
//! list, with no syntax tree.

mod dialect;
mod keywords;
mod lex;
pub mod limits;
mod options;
mod preprocess;
mod report;
mod token;
mod translate;

pub use options::{IncludeRequest, IncludedFile, Includer, ReadOptions};

use tint_diagnostics::{Diagnostic, Source};
use tint_ir::{Module, Stage, Symbols};

use report::Report;

/// Reads the Vulkan GLSL of one stage, and gives its IR and its warnings. The files that it
/// includes are added to `source`, for spans to point into.
///
/// ```
/// use tint_diagnostics::Source;
///
/// let mut source = Source::text("idle.comp", "#version 450\nvoid main() {}");
/// let options = tint_glsl::ReadOptions::default();
/// let (module, _) = tint_glsl::read(&mut source, tint_ir::Stage::Compute, &options).unwrap();
/// assert_eq!(module.entry_points.len(), 1);
/// ```
///
/// # Errors
///
/// If the shader is invalid or needs what the IR lacks, gives its errors and warnings.
pub fn read(
    source: &mut Source,
    stage: Stage,
    options: &ReadOptions,
) -> Result<(Module, Vec<Diagnostic>), Vec<Diagnostic>> {
    let (mut report, mut symbols) = (Report::default(), Symbols::default());
    let module = preprocess::run(source, stage, options, &mut symbols, &mut report)
        .and_then(|(tokens, dialect)| translate::run(tokens, dialect, symbols, &mut report));
    match module {
        Ok(module) => Ok((module, report.finish())),
        Err(_) => Err(report.finish()),
    }
}
