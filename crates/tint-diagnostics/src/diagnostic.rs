use crate::Span;

/// How much a [`Diagnostic`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Severity {
    /// Worth knowing.
    Info,
    /// Likely a mistake, though the shader compiles.
    Warning,
    /// The shader is refused.
    Error,
}

/// A remark on one place in the input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    /// The place.
    pub span: Span,
    /// What to know about it.
    pub message: String,
}

/// A message for the author of a shader.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// How much it matters.
    pub severity: Severity,
    /// What is wrong, in one line.
    pub message: String,
    /// Where it is wrong.
    pub span: Span,
    /// Related places. A label on `span` itself captions it.
    pub labels: Vec<Label>,
    /// Explanations and suggestions.
    pub notes: Vec<String>,
    /// Whether the fault is the compiler's own, and not the shader's.
    pub is_internal: bool,
}

impl Diagnostic {
    /// A message with no labels or notes.
    #[cold]
    pub fn new(severity: Severity, span: Span, message: impl Into<String>) -> Self {
        let (labels, notes) = (Vec::new(), Vec::new());
        Self { severity, message: message.into(), span, labels, notes, is_internal: false }
    }

    /// A message that refuses the shader.
    #[cold]
    pub fn error(span: Span, message: impl Into<String>) -> Self {
        Self::new(Severity::Error, span, message)
    }

    /// A `fault` that the compiler has found in its own `step`.
    #[cold]
    pub fn internal(span: Span, step: &str, fault: &str) -> Self {
        let error = Self::error(span, format!("internal error after `{step}`: {fault}"));
        Self { is_internal: true, ..error }
            .with_note("this is a fault of tint-rs, not of the shader")
    }

    /// Adds a related place.
    #[must_use]
    pub fn with_label(mut self, span: Span, message: impl Into<String>) -> Self {
        self.labels.push(Label { span, message: message.into() });
        self
    }

    /// Adds an explanation or a suggestion.
    #[must_use]
    pub fn with_note(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }
}
