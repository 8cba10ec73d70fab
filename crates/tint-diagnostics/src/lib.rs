//! Source spans and messages of the tint-rs shader compiler.
//!
//! The compiler reports a [`Diagnostic`], whose places are only [`Span`]s. Paired with its
//! [`Source`] it is a [`Message`], which knows its lines and columns and can show itself.
//!
//! ```
//! use tint_diagnostics::{Diagnostic, Source, Span};
//!
//! let source = Source::text("sky.wgsl", "const a = 1;\nconst b = c;");
//! let diagnostic = Diagnostic::error(Span::new(23, 24), "`c` is not declared");
//! assert!(source.render([&diagnostic]).contains("sky.wgsl:2:11"));
//! ```

mod diagnostic;
mod excerpt;
mod files;
mod lines;
mod message;
mod origins;
mod source;
mod span;
mod suggestion;

pub use diagnostic::{Diagnostic, Label, Severity};
pub use lines::is_line_break;
pub use message::{Message, Remark};
pub use origins::Origins;
pub use source::{Location, Source, TextPosition};
pub use span::Span;
