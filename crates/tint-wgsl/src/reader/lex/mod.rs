//! Turns source text into tokens, and tells template brackets from comparisons.

mod blank;
mod number;
mod templates;
mod token;

use std::ops::Range;

use tint_diagnostics::Diagnostic;
use tint_ir::{EntityRef, Module};

use crate::limits::MAX_ERRORS;
use crate::reader::errors::syntax as errors;
use crate::reader::memo::Memo;
use templates::TemplateFinder;
use token::{Lexeme, span};
pub(crate) use token::{Token, TokenKind};

/// Tokens are made in batches of about this many, so that they never leave the cache.
pub(crate) const BATCH: usize = 48;

/// How many bytes are looked at together. The compiler makes vector instructions of that.
const WINDOW: usize = 16;

type Window = [u8; WINDOW];

/// The bytes of a token that is shorter than a window, padded with zeros.
type Spelling = (u64, u64);

/// Recent words and numbers. A lexer borrows them, as they are too large to move about.
pub(crate) type RecentTokens = Memo<Spelling, Lexeme, 256>;

pub(crate) struct Lexer<'a> {
    source: &'a str,
    position: usize,
    /// Where names and numbers are interned.
    module: &'a mut Module,
    templates: TemplateFinder,
    recent: &'a mut RecentTokens,
    pub diagnostics: Vec<Diagnostic>,
}

impl<'a> Lexer<'a> {
    #[inline]
    pub fn new(source: &'a str, module: &'a mut Module, recent: &'a mut RecentTokens) -> Self {
        // Typical shaders fit, so that the tables are not rebuilt as they grow.
        module.symbols.make_room(source.len() / 56 + 20);
        module.constants.make_room(source.len().min(1 << 14) / 128 + 12);
        let templates = TemplateFinder::default();
        Lexer { source, position: 0, module, templates, recent, diagnostics: Vec::new() }
    }

    /// Replaces `tokens` with the next ones, of which there is at least one.
    #[inline(never)]
    pub fn next_batch(&mut self, tokens: &mut Vec<Token>) {
        tokens.clear();
        let (bytes, mut position) = (self.source.as_bytes(), self.position);
        let mut is_undecided = false;
        'tokens: loop {
            let first = loop {
                match bytes.get(position).map(|&byte| TokenKind::starting_with(byte)) {
                    Some(TokenKind::Blank) => position += 1,
                    Some(kind) => break kind,
                    None => {
                        break 'tokens tokens
                            .push(Token::new((TokenKind::End, 0), position..position));
                    }
                }
            };
            let start = position;
            if first == TokenKind::Identifier {
                let word = self.word(bytes, &mut position);
                tokens.push(Token::new(word, start..position));
                continue;
            }
            let lexeme @ (kind, _) = if first.stands_alone() {
                position += 1;
                (first, 0)
            } else {
                self.longest_token(bytes, first, &mut position)
            };
            if kind == TokenKind::Blank {
                continue;
            }
            tokens.push(Token::new(lexeme, start..position));
            if is_undecided || kind == TokenKind::Less {
                (position, is_undecided) = self.templates.watch(tokens);
            } else if tokens.len() >= BATCH && kind.stands_alone() {
                // No `<` is left that could yet be a bracket, and no word that one could follow.
                break;
            }
        }
        self.position = position;
    }

    /// Reads the token or comment whose first byte alone would be `kind`.
    #[inline(always)]
    fn longest_token(&mut self, bytes: &[u8], kind: TokenKind, position: &mut usize) -> Lexeme {
        use TokenKind::*;
        let start = *position;
        let byte = |offset| bytes.get(start + offset).copied().unwrap_or(0);
        let (kind, length) = match (kind, byte(1)) {
            (Number, _) | (Dot, b'0'..=b'9') => return self.out_of_line(position, Self::number),
            (Invalid, _) => return self.out_of_line(position, Self::unusual_character),
            (_, b' ' | b'A'..=b'z') => (kind, 1),
            (Slash, b'/' | b'*') => (Blank, self.skip_comment(start) - start),
            (Less, b'<') if byte(2) == b'=' => (ShiftLeftEqual, 3),
            (Greater, b'>') if byte(2) == b'=' => (ShiftRightEqual, 3),
            (_, second) => kind.followed_by(second).map_or((kind, 1), |pair| (pair, 2)),
        };
        *position += length;
        (kind, 0)
    }

    /// Runs a method that reads from `self.position`, so that `position` can stay in a register.
    #[inline(always)]
    fn out_of_line(&mut self, position: &mut usize, read: fn(&mut Self) -> Lexeme) -> Lexeme {
        self.position = *position;
        let lexeme = read(self);
        *position = self.position;
        lexeme
    }

    #[inline(always)]
    fn word(&mut self, bytes: &[u8], position: &mut usize) -> Lexeme {
        let start = *position;
        let mut spare = None;
        let window = window(bytes, start, &mut spare);
        // Words are so short that vector instructions would only delay the next token.
        let length = window.iter().position(|&byte| !is_word_byte(byte)).unwrap_or(WINDOW);
        if length == WINDOW || !window[length].is_ascii() {
            return self.out_of_line(position, Self::long_word);
        }
        *position += length;
        let spelling = spelling(window, length);
        if let Some(lexeme) = self.recent.get(spelling) {
            return lexeme;
        }
        let lexeme = self.classify_word(start..*position);
        self.recent.set(spelling, lexeme);
        lexeme
    }

    /// Reads a word that no [`Spelling`] can hold.
    #[inline(never)]
    fn long_word(&mut self) -> Lexeme {
        let start = self.position;
        self.position += self.source[start..].bytes().take_while(|&it| is_word_byte(it)).count();
        let rest = &self.source[self.position..];
        self.position += rest.find(|it| !unicode_ident::is_xid_continue(it)).unwrap_or(rest.len());
        self.classify_word(start..self.position)
    }

    #[inline(never)]
    fn classify_word(&mut self, range: Range<usize>) -> Lexeme {
        let text = &self.source[range];
        match TokenKind::of_word(text) {
            TokenKind::Identifier => {
                (TokenKind::Identifier, self.module.symbols.intern(text).index() as u32)
            }
            kind => (kind, 0),
        }
    }

    #[inline(never)]
    fn number(&mut self) -> Lexeme {
        let (bytes, start) = (self.source.as_bytes(), self.position);
        let shape = number::Shape::of(&bytes[start..]);
        self.position += shape.length;
        if shape.length >= WINDOW {
            return self.evaluate_number(shape);
        }
        let spelling = spelling(window(bytes, start, &mut None), shape.length);
        if let Some(lexeme) = self.recent.get(spelling) {
            return lexeme;
        }
        let lexeme = self.evaluate_number(shape);
        if lexeme.0 == TokenKind::Number {
            self.recent.set(spelling, lexeme);
        }
        lexeme
    }

    /// Interns the number that was just passed.
    #[inline(never)]
    fn evaluate_number(&mut self, shape: number::Shape) -> Lexeme {
        let range = self.position - shape.length..self.position;
        match shape.value(&self.source[range.clone()]) {
            Ok(number) => (TokenKind::Number, self.module.constants.scalar(number).index() as u32),
            Err(fault) => {
                self.report(errors::bad_number(span(range), fault));
                (TokenKind::Invalid, 0)
            }
        }
    }

    /// How many bytes from `start` on pass `test`, which zero does not.
    #[inline]
    fn run_length(&self, start: usize, test: impl Fn(u8) -> bool + Copy) -> usize {
        let mut position = start;
        loop {
            let length = prefix_length(*window(self.source.as_bytes(), position, &mut None), test);
            if length < WINDOW {
                return position + length - start;
            }
            // Adding `length` would make each step wait for the one before.
            position += WINDOW;
        }
    }

    #[cold]
    fn report(&mut self, error: Diagnostic) {
        if self.diagnostics.len() < MAX_ERRORS {
            self.diagnostics.push(error);
        }
    }
}

/// The bytes from `start` on. Near their end, they are copied to `spare` and padded with zeros.
#[inline(always)]
fn window<'a>(bytes: &'a [u8], start: usize, spare: &'a mut Option<Window>) -> &'a Window {
    #[cold]
    fn padded(rest: &[u8]) -> Window {
        let mut window = [0; WINDOW];
        window[..rest.len()].copy_from_slice(rest);
        window
    }
    let rest = &bytes[start..];
    match rest.first_chunk() {
        Some(window) => window,
        None => spare.insert(padded(rest)),
    }
}

#[inline(always)]
fn is_word_byte(byte: u8) -> bool {
    static IS_WORD_BYTE: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0_u8);
        while byte.is_ascii() {
            table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_';
            byte += 1;
        }
        table
    };
    IS_WORD_BYTE[usize::from(byte)]
}

/// How many bytes at the start of `window` pass `test`.
#[inline(always)]
fn prefix_length(window: Window, test: impl Fn(u8) -> bool) -> usize {
    let mut failures = [0; WINDOW];
    for (failure, byte) in failures.iter_mut().zip(window) {
        *failure = if test(byte) { 0 } else { u8::MAX };
    }
    u128::from_le_bytes(failures).trailing_zeros() as usize / 8
}

#[inline(always)]
fn spelling(window: &Window, length: usize) -> Spelling {
    static MASKS: [u128; WINDOW] = {
        let (mut masks, mut length) = ([0; WINDOW], 0);
        while length < WINDOW {
            masks[length] = (1 << (8 * length)) - 1;
            length += 1;
        }
        masks
    };
    let bytes = u128::from_le_bytes(*window) & MASKS[length];
    (bytes as u64, (bytes >> 64) as u64)
}
