//! The standard streams, the progress bar and the exit status.

use std::io::{IsTerminal, Write};
use std::process::ExitCode;

use anstream::AutoStream;
use anyhow::Result;
use clap::ColorChoice;
use indicatif::{ProgressBar, ProgressStyle};
use tint_diagnostics::{Diagnostic, Message, Severity, Source, Span};

use crate::arguments::{Arguments, DiagnosticsFormat};
use crate::job::Job;

/// A batch of fewer inputs is over before a progress bar could be read.
const LONG_BATCH: usize = 200;
/// How much is gathered for one write to standard output.
const PRINTED_BYTES: usize = 32 << 10;

pub struct Console<'a> {
    arguments: &'a Arguments,
    progress: Option<ProgressBar>,
    /// What is yet to be written to standard output.
    printed: Vec<u8>,
    has_failed: bool,
}

impl<'a> Console<'a> {
    pub fn new(arguments: &'a Arguments) -> Console<'a> {
        let count = arguments.inputs.len();
        let progress = (count >= LONG_BATCH && std::io::stderr().is_terminal()).then(|| {
            let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} inputs");
            ProgressBar::new(count as u64).with_style(style.expect("the template is valid"))
        });
        Console { arguments, progress, printed: Vec::new(), has_failed: false }
    }

    pub fn report(&mut self, job: &Job<'_>) {
        self.has_failed |= job.product.is_none();
        self.write(&job.log);
        if let Some(progress) = &self.progress {
            progress.inc(1);
        }
        self.progress.take_if(|progress| Some(progress.position()) == progress.length());
    }

    /// Has `bytes` written to standard output, at the latest by [`flush`](Self::flush).
    pub fn print(&mut self, bytes: &[u8]) -> Result<()> {
        self.printed.extend_from_slice(bytes);
        if self.printed.len() < PRINTED_BYTES { Ok(()) } else { self.flush() }
    }

    pub fn flush(&mut self) -> Result<()> {
        let outcome = self.without_progress(|| crate::files::print(&self.printed));
        self.printed.clear();
        outcome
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
        let mut stream = AutoStream::always(std::io::stderr());
        _ = self.without_progress(|| stream.write_all(text.as_bytes()));
    }

    fn without_progress<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.progress {
            Some(progress) => progress.suspend(write),
            None => write(),
        }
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
