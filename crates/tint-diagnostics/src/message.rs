//! Diagnostics as their readers see them.

use std::fmt;

use codespan_reporting::diagnostic as codespan;
use codespan_reporting::term::termcolor::Buffer;
use codespan_reporting::term::{Config, emit_to_write_style};

use crate::excerpt::{Excerpt, Excerpts, printable};
use crate::files::Stretch;
use crate::{Diagnostic, Location, Severity, Source, Span};

/// A message for the author of a shader. It displays with the lines that it is about.
#[derive(Clone, Copy, Debug)]
pub struct Message<'a> {
    source: &'a Source,
    diagnostic: &'a Diagnostic,
}

/// What a [`Message`] says of one related place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Remark<'a> {
    /// What to know about the place.
    pub text: &'a str,
    /// The name of the file that the place is in.
    pub file: &'a str,
    /// The place.
    pub location: Option<Location>,
}

impl<'a> Message<'a> {
    /// `diagnostic`, whose spans point into `source`.
    pub fn new(source: &'a Source, diagnostic: &'a Diagnostic) -> Message<'a> {
        Message { source, diagnostic }
    }

    /// How much it matters.
    pub fn severity(self) -> Severity {
        self.diagnostic.severity
    }

    /// What is wrong, in one line.
    pub fn text(self) -> &'a str {
        &self.diagnostic.message
    }

    /// The name of the file that is wrong: the input's, or that of a file which it includes.
    pub fn file(self) -> &'a str {
        self.source.file_name(self.diagnostic.span.start)
    }

    /// Where it is wrong. A fault in the options has no place.
    pub fn location(self) -> Option<Location> {
        self.source.locate(self.diagnostic.span)
    }

    /// Related places, such as an earlier declaration.
    pub fn remarks(self) -> impl ExactSizeIterator<Item = Remark<'a>> {
        self.diagnostic.labels.iter().map(|label| Remark {
            text: &label.message,
            file: self.source.file_name(label.span.start),
            location: self.source.locate(label.span),
        })
    }

    /// Explanations and suggestions.
    pub fn notes(self) -> &'a [String] {
        &self.diagnostic.notes
    }

    /// What it displays as, with ANSI colours.
    pub fn to_colored_string(self) -> String {
        self.render(Buffer::ansi())
    }

    fn render(self, mut buffer: Buffer) -> String {
        let config = Config { start_context_lines: 0, end_context_lines: 0, ..Config::default() };
        let places = self.places();
        let mut report = codespan::Diagnostic::new(match self.severity() {
            Severity::Info => codespan::Severity::Note,
            Severity::Warning => codespan::Severity::Warning,
            Severity::Error => codespan::Severity::Error,
        });
        report.message = clean(self.text());
        report.notes = self.notes().iter().map(|note| clean(note)).collect();

        let (excerpts, labels) = self.quote(&places);
        if labels.is_empty() {
            report.notes.splice(..0, unquoted(&clean(self.source.name()), &places));
        }
        report.labels = labels;
        report.notes.splice(..0, self.inclusions());
        emit_to_write_style(&mut buffer, &config, &excerpts, &report)
            .expect("an excerpt holds its own spans, and a buffer takes any write");
        String::from_utf8_lossy(buffer.as_slice()).trim_end().to_owned()
    }

    /// The lines around `places`, and a label for each place. A binary input has neither.
    fn quote(self, places: &[(Span, &str)]) -> (Excerpts<'a>, Vec<codespan::Label<usize>>) {
        let mut files: Vec<(Stretch<'a>, Vec<(Span, &str)>)> = Vec::new();
        for &(span, caption) in places {
            let Some(file) = self.source.stretch(span.start) else { continue };
            let key = (file.start, file.numbering);
            match files.iter_mut().find(|(other, _)| (other.start, other.numbering) == key) {
                Some((_, places)) => places.push((span, caption)),
                None => files.push((file, vec![(span, caption)])),
            }
        }
        let (mut excerpts, mut labels) = (Vec::new(), Vec::new());
        for (index, (file, places)) in files.into_iter().enumerate() {
            let name = clean(self.source.file_name(places[0].0.start));
            let excerpt = Excerpt::new(name, file, places.iter().map(|place| file.local(place.0)));
            for (span, caption) in places {
                let style = match span == self.diagnostic.span {
                    true => codespan::LabelStyle::Primary,
                    false => codespan::LabelStyle::Secondary,
                };
                let label = codespan::Label::new(style, index, excerpt.range(file.local(span)));
                labels.push(label.with_message(clean(caption)));
            }
            excerpts.push(excerpt);
        }
        (Excerpts(excerpts), labels)
    }

    /// Notes that lead from an included file back to the input.
    fn inclusions(self) -> impl Iterator<Item = String> {
        let source = self.source;
        let includer = move |span: &Span| {
            source.stretch(span.start)?.directive.filter(|&directive| directive != Span::NONE)
        };
        std::iter::successors(includer(&self.diagnostic.span), includer).map(move |directive| {
            let (line, _) = source.line_and_column(directive.start).unwrap_or_default();
            format!("included from {}:{line}", clean(source.file_name(directive.start)))
        })
    }

    /// Each span with its caption, the message's own first unless a label captions it.
    fn places(self) -> Vec<(Span, &'a str)> {
        let Diagnostic { span, labels, .. } = self.diagnostic;
        let own = labels.iter().all(|label| label.span != *span).then_some((*span, ""));
        let labels = labels.iter().map(|label| (label.span, label.message.as_str()));
        own.into_iter().chain(labels).filter(|&(span, _)| span != Span::NONE).collect()
    }
}

/// Notes that say where a message belongs when there is no text to quote.
fn unquoted(name: &str, places: &[(Span, &str)]) -> Vec<String> {
    let describe = |&(span, caption): &(Span, &str)| {
        let colon = if caption.is_empty() { "" } else { ": " };
        format!("in {name} at word {}{colon}{}", span.start / 4, clean(caption))
    };
    match places {
        [] if name.is_empty() => Vec::new(),
        [] => vec![format!("in {name}")],
        _ => places.iter().map(describe).collect(),
    }
}

fn clean(text: &str) -> String {
    text.chars().map(printable).collect()
}

impl fmt::Display for Message<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(Buffer::no_color()))
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Message<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;

        let mut fields = serializer.serialize_struct("Message", 7)?;
        fields.serialize_field("file", self.file())?;
        fields.serialize_field("severity", &self.severity())?;
        fields.serialize_field("text", self.text())?;
        fields.serialize_field("location", &self.location())?;
        fields.serialize_field("remarks", &self.remarks().collect::<Vec<_>>())?;
        fields.serialize_field("notes", self.notes())?;
        fields.serialize_field("rendered", &self.to_string())?;
        fields.end()
    }
}
