//! Messages whose positions index JavaScript's strings.

use serde::Serialize;
use tint_rs::Severity;

#[derive(Serialize)]
pub struct Message<'a> {
    severity: Severity,
    #[serde(flatten)]
    remark: Remark<'a>,
    remarks: Vec<Remark<'a>>,
    notes: &'a [String],
    pub rendered: String,
}

#[derive(Serialize)]
struct Remark<'a> {
    text: &'a str,
    file: &'a str,
    location: Option<Location>,
}

/// In UTF-16 units. A binary input has no lines, and counts bytes.
#[derive(Serialize)]
struct Location {
    offset: u32,
    length: u32,
    line: Option<u32>,
    column: Option<u32>,
}

impl<'a> From<tint_rs::Message<'a>> for Message<'a> {
    fn from(message: tint_rs::Message<'a>) -> Message<'a> {
        let remarks = message.remarks().map(|it| Remark::new(it.text, it.file, it.location));
        Message {
            severity: message.severity(),
            remark: Remark::new(message.text(), message.file(), message.location()),
            remarks: remarks.collect(),
            notes: message.notes(),
            rendered: render(message),
        }
    }
}

impl<'a> Remark<'a> {
    fn new(text: &'a str, file: &'a str, place: Option<tint_rs::Location>) -> Remark<'a> {
        let location = place.map(|place| Location {
            offset: place.text.map_or(place.offset, |text| text.utf16_offset),
            length: place.text.map_or(place.length, |text| text.utf16_length),
            line: place.text.map(|text| text.line),
            column: place.text.map(|text| text.utf16_column),
        });
        Remark { text, file, location }
    }
}

/// Quoting the source would add 16 kB to the small entry.
fn render(message: tint_rs::Message<'_>) -> String {
    if cfg!(feature = "full") {
        return message.to_string();
    }
    let position = message.location().and_then(|place| place.text);
    let place = position.map(|it| format!(":{}:{}", it.line, it.utf16_column)).unwrap_or_default();
    let severity = match message.severity() {
        Severity::Error => "error",
        Severity::Warning => "warning",
        _ => "note",
    };
    let first = format!("{}{place}: {severity}: {}", message.file(), message.text());
    message.notes().iter().fold(first, |text, note| text + "\n  = " + note)
}
