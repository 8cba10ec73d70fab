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
    if let Some(ast) = parse(source, &mut module, &mut diagnostics) {
        resolve::resolve(&ast, options, &mut module, &mut diagnostics);
        drop(ast);
        if !has_errors(&diagnostics) {
            let by_subgroup = options.features.contains(LanguageFeatures::SUBGROUP_UNIFORMITY);
            analysis::check(&module, by_subgroup, &mut diagnostics);
        }
    }
    tint_ir::sort_by_key(&mut diagnostics, |diagnostic| diagnostic.span.start);
    if has_errors(&diagnostics) {
        return Err(diagnostics);
    }
    module.freeze();
    Ok((module, diagnostics))
}

/// The faults in the syntax of `source`, which is within the [limit](limits::MAX_SOURCE_BYTES).
pub fn syntax_errors(source: &str) -> Vec<Diagnostic> {
    let mut diagnostics = Vec::new();
    let is_sound = parse(source, &mut Module::default(), &mut diagnostics).is_some();
    if is_sound { Vec::new() } else { diagnostics }
}

#[inline]
fn parse(source: &str, module: &mut Module, diagnostics: &mut Vec<Diagnostic>) -> Option<ast::Ast> {
    let ast = parse::parse(source, module, diagnostics);
    if ast.is_none() {
        errors::habits::explain_syntax(source, diagnostics);
    }
    ast
}

/// Whether `word` is a keyword or is reserved.
#[cfg(feature = "writer")]
pub(crate) fn is_keyword(word: &str) -> bool {
    lex::TokenKind::of_word(word) != lex::TokenKind::Identifier
}

fn has_errors(diagnostics: &[Diagnostic]) -> bool {
    diagnostics.iter().any(|diagnostic| diagnostic.severity == Severity::Error)
}
