//! The input that spans point into.

use std::borrow::Cow;
use std::fmt;
use std::sync::OnceLock;

use crate::lines::{Lines, boundary};
use crate::{Diagnostic, Message, Span};

/// A named input. Its lines are indexed when a message first needs them.
#[derive(Clone)]
pub struct Source {
    name: Cow<'static, str>,
    text: Option<String>,
    lines: OnceLock<Lines>,
}

/// A place in an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Location {
    /// Bytes from the start of the input.
    pub offset: u32,
    /// Its length in bytes.
    pub length: u32,
    /// The same place in lines and UTF-16 units. A binary input has neither.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub text: Option<TextPosition>,
}

/// A place in text, with the numbers that WebGPU's `GPUCompilationMessage` needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct TextPosition {
    /// The line, counted from 1.
    pub line: u32,
    /// The column in bytes, counted from 1.
    pub column: u32,
    /// The column in UTF-16 units, counted from 1.
    pub utf16_column: u32,
    /// UTF-16 units from the start of the text.
    pub utf16_offset: u32,
    /// The length in UTF-16 units.
    pub utf16_length: u32,
}

impl Source {
    /// An input that messages can quote.
    pub fn text(name: impl Into<Cow<'static, str>>, text: impl Into<String>) -> Source {
        Source { text: Some(text.into()), ..Source::binary(name) }
    }

    /// An input with no text, such as a SPIR-V binary.
    pub fn binary(name: impl Into<Cow<'static, str>>) -> Source {
        Source { name: name.into(), text: None, lines: OnceLock::new() }
    }

    /// What messages call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its text, unless it is binary.
    pub fn as_text(&self) -> Option<&str> {
        self.text.as_deref()
    }

    /// Where `span` is, unless it is [`Span::NONE`].
    pub fn locate(&self, span: Span) -> Option<Location> {
        (span != Span::NONE).then(|| Location {
            offset: span.start,
            length: span.end.saturating_sub(span.start),
            text: self.position(span),
        })
    }

    /// The [`line`](TextPosition::line) and [`column`](TextPosition::column) of `offset`, unless
    /// the input is binary.
    pub fn line_and_column(&self, offset: u32) -> Option<(u32, u32)> {
        let (text, lines) = self.indexed()?;
        Some(lines.line_and_column(boundary(text, offset as usize)))
    }

    /// The diagnostics as plain text, each with the lines that it is about.
    pub fn render<'a>(&self, diagnostics: impl IntoIterator<Item = &'a Diagnostic>) -> String {
        let render = |diagnostic| Message::new(self, diagnostic).to_string();
        diagnostics.into_iter().map(render).collect::<Vec<_>>().join("\n\n")
    }

    pub(crate) fn indexed(&self) -> Option<(&str, &Lines)> {
        let text = self.as_text()?;
        Some((text, self.lines.get_or_init(|| Lines::new(text))))
    }

    fn position(&self, span: Span) -> Option<TextPosition> {
        let (text, lines) = self.indexed()?;
        let start = boundary(text, span.start as usize);
        let end = boundary(text, span.end as usize).max(start);
        let (line, column) = lines.line_and_column(start);
        let line_start = start + 1 - column as usize;
        let utf16_offset = lines.utf16_offset(text, start);
        Some(TextPosition {
            line,
            column,
            utf16_column: utf16_offset - lines.utf16_offset(text, line_start) + 1,
            utf16_offset,
            utf16_length: lines.utf16_offset(text, end) - utf16_offset,
        })
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Source").field("name", &self.name).finish_non_exhaustive()
    }
}
