//! `TintMessages`

use tint_rs::Severity;

use crate::boundary::{OwnedArray, OwnedText};

#[repr(C)]
pub struct Messages(OwnedArray<Message>);

#[repr(C)]
#[derive(Default)]
struct Message {
    severity: u32,
    text: OwnedText,
    rendered: OwnedText,
    line: u32,
    column: u32,
    offset: u32,
    length: u32,
    utf16_column: u32,
    utf16_offset: u32,
    utf16_length: u32,
    file: OwnedText,
}

impl Messages {
    pub fn new<'a>(messages: impl IntoIterator<Item = tint_rs::Message<'a>>) -> Messages {
        Messages(messages.into_iter().map(Message::located).collect())
    }

    /// An error that is not about the shader.
    pub fn one(text: &str) -> Messages {
        let message = Message::new(Severity::Error, text, format!("error: {text}"));
        Messages([message].into_iter().collect())
    }
}

impl Message {
    fn new(severity: Severity, text: &str, rendered: String) -> Message {
        let severity = match severity {
            Severity::Info => 0,
            Severity::Warning => 1,
            _ => 2,
        };
        let (text, rendered) = (OwnedText::new(text.to_owned()), OwnedText::new(rendered));
        Message {
            severity,
            text,
            rendered,
            file: OwnedText::new(String::new()),
            ..Message::default()
        }
    }

    fn located(message: tint_rs::Message<'_>) -> Message {
        let unplaced = Message {
            file: OwnedText::new(message.file().to_owned()),
            ..Message::new(message.severity(), message.text(), message.to_string())
        };
        let Some(location) = message.location() else { return unplaced };
        let placed = Message { offset: location.offset, length: location.length, ..unplaced };
        let Some(position) = location.text else { return placed };
        let tint_rs::TextPosition {
            line, column, utf16_column, utf16_offset, utf16_length, ..
        } = position;
        Message { line, column, utf16_column, utf16_offset, utf16_length, ..placed }
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn tint_messages_destroy(_messages: Option<Box<Messages>>) {}
