//! Stepping through the tokens, and saying what is wrong with them.

use std::fmt::Display;

use tint_diagnostics::Diagnostic;
use tint_ir::{SecondaryMap, Span, Symbol};

use super::Translator;
use super::scopes::Entity;
use crate::reader::dialect::Gate;
use crate::reader::keywords::{self, Absence, Keyword, Meaning};
use crate::reader::report::{Reported, Result, bail};
use crate::reader::token::{Kind, Punct, Token};

/// A run of tokens, by the positions of its first and last.
#[derive(Clone, Copy, Debug, Default)]
pub struct At(u32, u32);

impl At {
    pub fn to(self, last: At) -> At {
        At(self.0, last.1)
    }

    pub fn is_one_token(self) -> bool {
        self.0 == self.1
    }
}

/// A name where it is written.
#[derive(Clone, Copy)]
pub struct Name {
    pub symbol: Symbol,
    pub at: At,
}

impl Translator<'_> {
    /// Tells keywords and types from names, now that the dialect is settled.
    pub(super) fn classify_words(&mut self) {
        let mut kinds: SecondaryMap<Symbol, Option<Kind>> = SecondaryMap::new();
        kinds.resize(self.module.symbols.count());
        for token in &mut self.tokens {
            let Some(word) = token.word() else { continue };
            token.kind = *kinds[word].get_or_insert_with(|| {
                let text = &self.module.symbols[word];
                match keywords::meaning(text, &self.dialect, &mut self.module.types) {
                    Meaning::Name => Kind::Word,
                    Meaning::Reserved => Kind::Reserved,
                    Meaning::Keyword(keyword) => Kind::Keyword(keyword),
                    Meaning::Type(ty) => {
                        self.scopes.predefine(word, Entity::Type(ty));
                        Kind::Type
                    }
                }
            });
        }
    }

    #[inline]
    pub(super) fn token(&self) -> &Token {
        &self.tokens[self.next]
    }

    #[inline]
    pub(super) fn peek(&self) -> Kind {
        self.token().kind
    }

    #[inline]
    pub(super) fn peek_at(&self, distance: usize) -> Kind {
        self.tokens.get(self.next + distance).map_or(Kind::End, |token| token.kind)
    }

    #[inline]
    pub(super) fn sees(&self, punct: Punct) -> bool {
        self.token().is(punct)
    }

    /// Passes over the next token, which is not the end.
    #[inline]
    pub(super) fn advance(&mut self) -> At {
        let at = self.here();
        self.next += 1;
        at
    }

    #[inline]
    pub(super) fn eat(&mut self, punct: Punct) -> bool {
        let is_next = self.sees(punct);
        self.next += usize::from(is_next);
        is_next
    }

    #[inline]
    pub(super) fn eat_keyword(&mut self, keyword: Keyword) -> bool {
        let is_next = self.peek() == Kind::Keyword(keyword);
        self.next += usize::from(is_next);
        is_next
    }

    #[inline]
    pub(super) fn expect(&mut self, punct: Punct) -> Result<()> {
        if self.eat(punct) { Ok(()) } else { Err(self.unexpected(format_args!("`{punct}`"))) }
    }

    #[inline]
    pub(super) fn eat_name(&mut self) -> Option<Name> {
        self.token().word().map(|symbol| Name { symbol, at: self.advance() })
    }

    #[inline]
    pub(super) fn expect_name(&mut self) -> Result<Name> {
        self.eat_name().ok_or_else(|| self.unexpected("a name"))
    }

    #[inline]
    pub(super) fn here(&self) -> At {
        At(self.next as u32, self.next as u32)
    }

    /// From `start` to the last token that has been passed.
    #[inline]
    pub(super) fn since(&self, start: At) -> At {
        At(start.0, start.0.max((self.next as u32).saturating_sub(1)))
    }

    #[inline]
    pub(super) fn span_of(&self, at: At) -> Span {
        self.report.span(&self.tokens[at.0 as usize], &self.tokens[at.1 as usize])
    }

    /// Makes the next instructions come from `at`.
    #[inline]
    pub(super) fn locate(&mut self, at: At) {
        self.span = self.span_of(at);
    }

    pub(super) fn text(&self, symbol: Symbol) -> &str {
        &self.module.symbols[symbol]
    }

    /// The spelling of the first token of `at`.
    pub(super) fn spelling(&self, at: At) -> &str {
        self.tokens[at.0 as usize].spelling(&self.module.symbols)
    }

    #[cold]
    pub(super) fn describe(&self, at: At, message: String) -> Diagnostic {
        self.report.describe(&self.tokens[at.0 as usize], &self.tokens[at.1 as usize], message)
    }

    #[cold]
    pub(super) fn error(&mut self, at: At, message: String) -> Reported {
        self.report.add(self.describe(at, message))
    }

    /// An error that also points at an `earlier` declaration.
    #[cold]
    pub(super) fn conflict(&mut self, at: At, message: String, earlier: At) -> Reported {
        let error = self.describe(at, message);
        self.report.add(error.with_label(self.span_of(earlier), "it is declared here"))
    }

    #[cold]
    pub(super) fn past_limit(&mut self, at: At, what: &str, limit: impl Display) -> Reported {
        let reported = self.error(at, format!("{what}: the limit is {limit}"));
        self.report.stop();
        reported
    }

    /// Fails unless the dialect has `what`.
    #[inline]
    pub(super) fn require(&mut self, gate: Gate, at: At, what: impl Display) -> Result<()> {
        if !self.dialect.allows(gate) {
            bail!(self, at, "{}", self.dialect.lack(what, gate));
        }
        Ok(())
    }

    #[cold]
    pub(super) fn unexpected(&mut self, expected: impl Display) -> Reported {
        // A keyword of another version is a name here, and is noticed only at the word after it.
        let before = At(self.next.saturating_sub(1) as u32, self.next.saturating_sub(1) as u32);
        let at = self.here();
        if self.peek() == Kind::Reserved {
            let message = self.absence(at).unwrap_or_default();
            return self.error(at, message);
        }
        let message = match self.peek() {
            Kind::End => format!("expected {expected} after this, found the end of the shader"),
            _ => format!(
                "expected {expected}, found `{:.80}`",
                self.spelling(at).escape_debug().to_string()
            ),
        };
        let mut error = self.describe(at, message);
        error.notes.extend(self.absence(before));
        self.report.add(error)
    }

    /// Why the word at `at` is no keyword or type here, if it is one elsewhere.
    #[cold]
    pub(super) fn absence(&mut self, at: At) -> Option<String> {
        let word = self.tokens[at.0 as usize].spelling(&self.module.symbols);
        Some(match keywords::look_up(word, &self.dialect, &mut self.module.types)?.err()? {
            Absence::Reserved => format!("`{word}` is a reserved word"),
            Absence::Gated(gate) => self.dialect.lack(format_args!("`{word}`"), gate),
            Absence::Unsupported(what) => format!("`{word}` is not supported: it needs {what}"),
        })
    }

    /// Parses a statement or declaration. After an error, goes on behind it.
    #[inline]
    pub(super) fn recovering(&mut self, parse: impl FnOnce(&mut Self) -> Result<()>) {
        let start = self.next;
        if parse(self).is_err() {
            self.skip_from(start);
        }
    }

    /// Moves to the end of the statement that starts at `start`, and in which an error was found.
    #[cold]
    fn skip_from(&mut self, start: usize) {
        let failed_at = std::mem::replace(&mut self.next, start);
        let is_for = self.peek() == Kind::Keyword(Keyword::For);
        let (mut braces, mut parens, mut is_body) = (0_u32, 0_u32, false);
        while self.peek() != Kind::End {
            let previous = self.tokens[self.next.saturating_sub(1)].kind;
            let mut is_end = false;
            match self.peek() {
                Kind::Punct(Punct::OpenParen) => parens += 1,
                Kind::Punct(Punct::CloseParen) => parens = parens.saturating_sub(1),
                Kind::Punct(Punct::OpenBrace) => {
                    // Only the braces of a body end a statement, not those of a struct or list.
                    is_body |= braces == 0
                        && matches!(
                            previous,
                            Kind::Punct(Punct::CloseParen) | Kind::Keyword(Keyword::Else)
                        );
                    braces += 1;
                }
                Kind::Punct(Punct::CloseBrace) if braces == 0 && self.next > start => return,
                Kind::Punct(Punct::CloseBrace) => {
                    is_end = braces == 0 || (braces == 1 && is_body);
                    braces = braces.saturating_sub(1);
                }
                Kind::Punct(Punct::Semicolon) => is_end = braces == 0 && !(is_for && parens > 0),
                _ => {}
            }
            self.next += 1;
            if is_end && self.next >= failed_at && self.peek() != Kind::Keyword(Keyword::Else) {
                return;
            }
        }
    }
}
