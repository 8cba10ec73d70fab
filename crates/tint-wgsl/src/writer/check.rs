//! Holds the output to WGSL's rules, where the source did not have to keep them.
//!
//! Uniformity, the stages that may use an operation, and WGSL's limits are rules about the text. No
//! pass can promise them for another language's shader, so the text is read back.

use tint_diagnostics::{Diagnostic, Severity, Source, Span};

use crate::{Extensions, Options};

/// Refuses `code` unless it is valid WGSL, given those of `wgpu`'s extensions. `span` is where to put
/// the blame.
pub(super) fn check(code: &str, wgpu: Extensions, span: Span) -> Result<(), Diagnostic> {
    let options = Options { extensions: Extensions::all() | wgpu, ..Options::default() };
    let Err(diagnostics) = crate::read(code, &options) else { return Ok(()) };
    let error = diagnostics.iter().find(|diagnostic| diagnostic.severity == Severity::Error);
    let error = error.expect("a module is refused for an error");
    let refusal = Diagnostic::error(span, format!("WGSL does not allow this: {}", error.message));
    let line = Source::text("", code).line_and_column(error.span.start);
    let line = line.and_then(|(line, _)| code.lines().nth(line as usize - 1));
    Err(match line.map(|line| line.trim().chars().take(MAX_QUOTED).collect::<String>()) {
        Some(line) => refusal.with_note(format!("it would be written as `{line}`")),
        None => refusal,
    })
}

/// How many characters of the output a message shows.
const MAX_QUOTED: usize = 160;
