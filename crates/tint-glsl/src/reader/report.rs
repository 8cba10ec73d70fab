//! Diagnostics, and the way from a token back through the macros that made it.

use tint_diagnostics::{Diagnostic, Severity, Span};
use tint_ir::PrimaryMap;

use super::limits::MAX_ERRORS;
use super::token::{ExpansionId, Token};

/// Proof that an error is in the [`Report`].
#[derive(Clone, Copy, Debug)]
pub struct Reported(());

pub type Result<T, E = Reported> = std::result::Result<T, E>;

/// Reports an error through `$this.error`, and returns it.
macro_rules! bail {
    ($this:expr, $at:expr, $($message:tt)+) => {{
        let (at, message) = ($at, format!($($message)+));
        return Err($this.error(at, message));
    }};
}
pub(super) use bail;

/// One use of a macro.
#[derive(Clone, Copy)]
struct Expansion {
    /// The macro's name, where it is used.
    name: Span,
    /// The use whose replacement holds that name.
    parent: Option<ExpansionId>,
    /// The name in the outermost use.
    site: Span,
}

#[derive(Default)]
pub struct Report {
    diagnostics: Vec<Diagnostic>,
    errors: usize,
    is_stopped: bool,
    expansions: PrimaryMap<ExpansionId, Expansion>,
}

impl Report {
    /// Records a use of the macro that `name` names.
    #[inline]
    pub fn expansion(&mut self, name: &Token) -> ExpansionId {
        let site = self.site(name);
        self.expansions.push(Expansion { name: name.span, parent: name.expansion, site })
    }

    /// Where `token` is written, or else the macro that it comes from.
    #[inline]
    pub fn site(&self, token: &Token) -> Span {
        token.expansion.map_or(token.span, |expansion| self.expansions[expansion].site)
    }

    /// The text from `first` to `last`. A macro can turn its arguments round.
    #[inline]
    pub fn span(&self, first: &Token, last: &Token) -> Span {
        let (first, last) = (self.site(first), self.site(last));
        Span::new(first.start.min(last.start), first.end.max(last.end))
    }

    /// An error about the tokens from `first` to `last`, which shows the macros that made them.
    #[cold]
    pub fn describe(&self, first: &Token, last: &Token, message: String) -> Diagnostic {
        const MOST_SHOWN: usize = 6;
        let mut diagnostic = Diagnostic::error(self.span(first, last), message);
        let Some(mut expansion) = first.expansion.filter(|_| self.site(first) == self.site(last))
        else {
            return diagnostic;
        };
        let is_one_piece = first.expansion == last.expansion && first.span <= last.span;
        let written = if is_one_piece { first.span.to(last.span) } else { first.span };
        diagnostic = diagnostic.with_label(written, "the macro expands to this");
        for _ in 0..MOST_SHOWN {
            let Expansion { name, parent: Some(parent), .. } = self.expansions[expansion] else {
                break;
            };
            (diagnostic, expansion) = (diagnostic.with_label(name, "through this macro"), parent);
        }
        diagnostic
    }

    #[cold]
    pub fn add(&mut self, error: Diagnostic) -> Reported {
        if !self.is_stopped {
            self.diagnostics.push(error);
        }
        self.errors += 1;
        self.is_stopped |= self.errors >= MAX_ERRORS;
        Reported(())
    }

    #[cold]
    pub fn warn(&mut self, warning: Diagnostic) {
        if self.diagnostics.len() - self.errors.min(self.diagnostics.len()) < MAX_ERRORS {
            self.diagnostics.push(Diagnostic { severity: Severity::Warning, ..warning });
        }
    }

    /// Gives up, after an error that leaves no sense in reading on.
    pub fn stop(&mut self) {
        self.is_stopped = true;
    }

    #[inline]
    pub fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    /// Fails if there has been an error.
    pub fn check(&self) -> Result<()> {
        if self.errors > 0 { Err(Reported(())) } else { Ok(()) }
    }

    pub fn finish(self) -> Vec<Diagnostic> {
        self.diagnostics
    }
}
