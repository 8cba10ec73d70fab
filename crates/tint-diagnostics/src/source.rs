//! The input that spans point into.

use std::borrow::Cow;
use std::fmt;
use std::sync::OnceLock;

use crate::files::Files;
use crate::lines::{Lines, boundary};
use crate::{Diagnostic, Message, Origins, Span};

/// A named input, with any files that it includes.
#[derive(Clone)]
pub struct Source {
    name: Cow<'static, str>,
    pub(crate) text: Option<Text>,
    pub(crate) files: Files,
    pub(crate) origins: Origins,
}

/// The contents of a file. Its lines are indexed when a message first needs them.
#[derive(Clone)]
pub(crate) struct Text {
    text: String,
    lines: OnceLock<Lines>,
}

impl Text {
    pub fn new(text: String) -> Text {
        Text { text, lines: OnceLock::new() }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn lines(&self) -> &Lines {
        self.lines.get_or_init(|| Lines::new(&self.text))
    }
}

/// A place in an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Location {
    /// Bytes from the start of the file.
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
#[non_exhaustive]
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
        Source { text: Some(Text::new(text.into())), ..Source::binary(name) }
    }

    /// An input with no text, such as a SPIR-V binary.
    pub fn binary(name: impl Into<Cow<'static, str>>) -> Source {
        Source {
            name: name.into(),
            text: None,
            files: Files::default(),
            origins: Origins::default(),
        }
    }

    /// What messages call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its text, unless it is binary.
    pub fn as_text(&self) -> Option<&str> {
        self.text.as_ref().map(Text::as_str)
    }

    /// Where `span` is, unless it is [`Span::NONE`].
    pub fn locate(&self, span: Span) -> Option<Location> {
        (span != Span::NONE).then(|| Location {
            offset: self.stretch(span.start).map_or(span, |file| file.local(span)).start,
            length: span.end.saturating_sub(span.start),
            text: self.position(span),
        })
    }

    /// The [`line`](TextPosition::line) and [`column`](TextPosition::column) of `offset`, unless
    /// the input is binary.
    pub fn line_and_column(&self, offset: u32) -> Option<(u32, u32)> {
        let file = self.stretch(offset)?;
        let offset = boundary(file.text.as_str(), (offset - file.start) as usize);
        let (line, column) = file.text.lines().line_and_column(offset);
        Some((line.wrapping_add(file.numbering.shift), column))
    }

    /// The diagnostics as plain text, each with the lines that it is about.
    pub fn render<'a>(&self, diagnostics: impl IntoIterator<Item = &'a Diagnostic>) -> String {
        let render = |diagnostic| Message::new(self, diagnostic).to_string();
        diagnostics.into_iter().map(render).collect::<Vec<_>>().join("\n\n")
    }

    fn position(&self, span: Span) -> Option<TextPosition> {
        let file = self.stretch(span.start)?;
        let (text, lines, span) = (file.text.as_str(), file.text.lines(), file.local(span));
        let start = boundary(text, span.start as usize);
        let end = boundary(text, span.end as usize).max(start);
        let (line, column) = lines.line_and_column(start);
        let line_start = start + 1 - column as usize;
        let utf16_offset = lines.utf16_offset(text, start);
        Some(TextPosition {
            line: line.wrapping_add(file.numbering.shift),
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
