//! Standard error and the exit status.

use std::io::Write;
use std::process::ExitCode;

use anstream::AutoStream;
use clap::ColorChoice;
use tint_diagnostics::{Diagnostic, Message, Severity, Source, Span};

use crate::arguments::{Arguments, DiagnosticsFormat};
use crate::job::Job;

pub struct Console<'a> {
    arguments: &'a Arguments,
    has_failed: bool,
}

impl<'a> Console<'a> {
    pub fn new(arguments: &'a Arguments) -> Console<'a> {
        Console { arguments, has_failed: false }
    }

    pub fn report(&mut self, job: &Job<'_>) {
        self.has_failed |= job.product.is_none();
        self.write(&job.log);
    }

    pub fn fail(&mut self, error: &anyhow::Error) {
        self.has_failed = true;
        self.write(&render_failure(self.arguments, None, error));
    }

    pub fn note(&self, text: &str) {
        let note = Diagnostic::new(Severity::Info, Span::NONE, text);
        self.write(&render(self.arguments, Message::new(&Source::binary(""), &note)));
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    pub fn status(&self) -> ExitCode {
        if self.has_failed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
    }

    fn write(&self, text: &str) {
        if text.is_empty() {
            return;
        }
        // The stream turns colours into what a Windows console takes. If it cannot be written,
        // there is nowhere left to say so.
        _ = AutoStream::always(std::io::stderr()).write_all(text.as_bytes());
    }
}

/// `message` as it is written to standard error.
pub fn render(arguments: &Arguments, message: Message<'_>) -> String {
    match arguments.diagnostics_format {
        DiagnosticsFormat::Json => {
            json_line(&serde_json::to_string(&message).expect("a message has only string keys"))
        }
        DiagnosticsFormat::Plain if has_color(arguments) => message.to_colored_string() + "\n\n",
        DiagnosticsFormat::Plain => format!("{message}\n\n"),
    }
}

/// A failure that is not the compiler's, in the form of the compiler's messages.
pub fn render_failure(arguments: &Arguments, input: Option<&str>, error: &anyhow::Error) -> String {
    let text = format!("{error:#}");
    let mut lines = text.lines();
    let diagnostic = Diagnostic::error(Span::NONE, lines.next().unwrap_or_default());
    let diagnostic = lines.fold(diagnostic, Diagnostic::with_note);
    let source = Source::binary(input.unwrap_or_default().to_owned());
    render(arguments, Message::new(&source, &diagnostic))
}

/// `json` and a newline. JSON lets a string hold some control characters, which terminals act on.
pub fn json_line(json: &str) -> String {
    let mut line = String::with_capacity(json.len() + 1);
    for character in json.chars().chain(['\n']) {
        if character.is_control() && character != '\n' {
            line += &format!("\\u{:04x}", u32::from(character));
        } else {
            line.push(character);
        }
    }
    line
}

fn has_color(arguments: &Arguments) -> bool {
    match arguments.color {
        ColorChoice::Auto => AutoStream::choice(&std::io::stderr()) != anstream::ColorChoice::Never,
        choice => choice == ColorChoice::Always,
    }
}
