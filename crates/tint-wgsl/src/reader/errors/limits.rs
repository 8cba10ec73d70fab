//! Input that is past a [limit](crate::limits).

use tint_diagnostics::{Diagnostic, Span};

use crate::limits::MAX_SOURCE_BYTES;

#[cold]
pub(crate) fn source_too_long(bytes: usize) -> Diagnostic {
    Diagnostic::error(
        Span::NONE,
        format!("the source has {bytes} bytes, and the limit is {MAX_SOURCE_BYTES}"),
    )
}

#[cold]
pub(crate) fn too_deep(span: Span, what: &str, limit: u32) -> Diagnostic {
    Diagnostic::error(
        span,
        format!("this {what} is nested too deeply: the limit is {limit} levels"),
    )
}

#[cold]
pub(crate) fn too_many(span: Span, what: &str, limit: usize) -> Diagnostic {
    Diagnostic::error(span, format!("too many {what}: the limit is {limit}"))
}
