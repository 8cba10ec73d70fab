//! From WGSL text to IR.
//!
//! The text goes through three steps. `lex` and `parse` make a flat syntax tree. `resolve` checks
//! it, folds its const-expressions and builds the IR, all in one walk. `analysis` checks aliasing
//! and uniformity on that IR.

mod analysis;
mod ast;
mod errors;
mod lex;
mod memo;
mod parse;
mod resolve;

use tint_diagnostics::{Diagnostic, Severity};
use tint_ir::Module;

#[cfg(feature = "writer")]
pub(crate) use resolve::predeclared::is_predeclared;

use crate::{LanguageFeatures, Options, limits};

/// Reads a WGSL module, as WebGPU's `createShaderModule` does, and gives its IR and its warnings.
///
/// # Errors
///
/// If the module is invalid, gives its errors and warnings in source order.
pub fn read(source: &str, options: &Options) -> Result<(Module, Vec<Diagnostic>), Vec<Diagnostic>> {
    if source.len() > limits::MAX_SOURCE_BYTES {
        return Err(vec![errors::limits::source_too_long(source.len())]);
    }
    let mut module = Module::default();
    let mut diagnostics = Vec::new();
    if let Some(ast) = parse::parse(source, &mut module, &mut diagnostics) {
        resolve::resolve(&ast, options, &mut module, &mut diagnostics);
        drop(ast);
        if !has_errors(&diagnostics) {
            let by_subgroup = options.features.contains(LanguageFeatures::SUBGROUP_UNIFORMITY);
            analysis::check(&module, by_subgroup, &mut diagnostics);
        }
    } else {
        errors::habits::explain_syntax(source, &mut diagnostics);
    }
    diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
    if has_errors(&diagnostics) {
        return Err(diagnostics);
    }
    module.freeze();
    Ok((module, diagnostics))
}

/// Whether `word` is a keyword or is reserved.
#[cfg(feature = "writer")]
pub(crate) fn is_keyword(word: &str) -> bool {
    lex::TokenKind::of_word(word.as_bytes()) != lex::TokenKind::Identifier
}

fn has_errors(diagnostics: &[Diagnostic]) -> bool {
    diagnostics.iter().any(|diagnostic| diagnostic.severity == Severity::Error)
}
