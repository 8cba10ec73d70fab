//! Source spans and messages of the tint-rs shader compiler.

mod diagnostic;
mod span;

pub use diagnostic::{Diagnostic, Label, Severity};
pub use span::Span;
