//! Turns source text into tokens, and tells template brackets from comparisons.

mod number;
mod templates;
mod token;

use tint_diagnostics::{Diagnostic, Span};
use tint_ir::{EntityRef, Number, PrimaryMap, Symbols};

use crate::ast::LiteralId;
use crate::errors::syntax as errors;
use templates::TemplateFinder;
pub(crate) use token::{Token, TokenKind};

/// Tokens are made in batches of about this many, so that they never leave the cache.
pub(crate) const BATCH: usize = 128;

pub(crate) struct Lexer<'a> {
    source: &'a str,
    position: usize,
    templates: TemplateFinder,
    /// For each symbol, the kind of token that it is: a word is classified only once.
    word_kinds: Vec<TokenKind>,
    pub symbols: &'a mut Symbols,
    pub literals: PrimaryMap<LiteralId, Number>,
    pub diagnostics: Vec<Diagnostic>,
}

impl<'a> Lexer<'a> {
    /// A lexer at the start of `source`. `symbols` must be empty.
    pub fn new(source: &'a str, symbols: &'a mut Symbols) -> Self {
        Lexer {
            source,
            position: 0,
            templates: TemplateFinder::default(),
            word_kinds: Vec::with_capacity(source.len() / 32 + 32),
            symbols,
            literals: PrimaryMap::with_capacity(source.len() / 64 + 8),
            diagnostics: Vec::new(),
        }
    }

    /// Replaces `tokens` with the next ones, of which there is at least one.
    pub fn next_batch(&mut self, tokens: &mut Vec<Token>) {
        tokens.clear();
        // A `<` can still turn into a template bracket, so a batch cannot end while one is open.
        while tokens.len() < BATCH || self.templates.is_undecided() {
            let token = self.next_token(tokens);
            tokens.push(token);
            if token.kind == TokenKind::End {
                break;
            }
        }
        self.templates.end_batch(tokens);
    }

    #[inline(always)]
    fn next_token(&mut self, tokens: &mut [Token]) -> Token {
        loop {
            let bytes = self.source.as_bytes();
            let mut start = self.position;
            while start < bytes.len() && matches!(bytes[start], b' ' | b'\t'..=b'\r') {
                start += 1;
            }
            self.position = start;
            let Some(&first) = bytes.get(start) else {
                return self.take(0, TokenKind::End, 0);
            };
            if WORD_BYTES[usize::from(first)] {
                return if first.is_ascii_digit() { self.number() } else { self.word() };
            }
            match (first, self.byte_at(start + 1)) {
                (b'/', b'/') => self.skip_line_comment(),
                (b'/', b'*') => self.skip_block_comment(),
                (b'.', b'0'..=b'9') => return self.number(),
                _ => match self.punctuation(first, tokens) {
                    Some((kind, length)) => return self.take(length, kind, 0),
                    None => {
                        if let Some(token) = self.unusual_character() {
                            return token;
                        }
                    }
                },
            }
        }
    }

    #[inline(always)]
    fn punctuation(&mut self, first: u8, tokens: &mut [Token]) -> Option<(TokenKind, usize)> {
        use TokenKind::*;
        let second = self.byte_at(self.position + 1);
        let third_is_equal = self.byte_at(self.position + 2) == b'=';
        let or_equal = |plain, equal| if second == b'=' { (equal, 2) } else { (plain, 1) };
        let templates = &mut self.templates;
        Some(match first {
            b'(' => (templates.enter(OpenParen), 1),
            b'[' => (templates.enter(OpenBracket), 1),
            b')' => (templates.leave(CloseParen), 1),
            b']' => (templates.leave(CloseBracket), 1),
            b';' => (templates.end_expression(Semicolon), 1),
            b':' => (templates.end_expression(Colon), 1),
            b'{' => (templates.end_expression(OpenBrace), 1),
            b'}' => (CloseBrace, 1),
            b',' => (Comma, 1),
            b'.' => (Dot, 1),
            b'@' => (At, 1),
            b'~' => (Tilde, 1),
            b'=' if second == b'=' => (EqualEqual, 2),
            b'=' => (templates.end_expression(Equal), 1),
            b'!' => or_equal(Bang, BangEqual),
            b'*' => or_equal(Star, StarEqual),
            b'/' => or_equal(Slash, SlashEqual),
            b'%' => or_equal(Percent, PercentEqual),
            b'^' => or_equal(Xor, XorEqual),
            b'+' if second == b'+' => (PlusPlus, 2),
            b'+' => or_equal(Plus, PlusEqual),
            b'-' if second == b'-' => (MinusMinus, 2),
            b'-' if second == b'>' => (Arrow, 2),
            b'-' => or_equal(Minus, MinusEqual),
            b'&' if second == b'&' => (templates.short_circuit(AndAnd), 2),
            b'&' => or_equal(And, AndEqual),
            b'|' if second == b'|' => (templates.short_circuit(OrOr), 2),
            b'|' => or_equal(Or, OrEqual),
            b'<' if second == b'<' && third_is_equal => (ShiftLeftEqual, 3),
            b'<' if second == b'<' => (ShiftLeft, 2),
            b'<' if second == b'=' => (LessEqual, 2),
            b'<' => (templates.less_than(tokens), 1),
            b'>' if templates.close(tokens) => (CloseTemplate, 1),
            b'>' if second == b'>' && third_is_equal => (ShiftRightEqual, 3),
            b'>' if second == b'>' => (ShiftRight, 2),
            b'>' => or_equal(Greater, GreaterEqual),
            _ => return None,
        })
    }

    #[inline(always)]
    fn word(&mut self) -> Token {
        let bytes = self.source.as_bytes();
        let mut end = self.position;
        while end < bytes.len() && WORD_BYTES[usize::from(bytes[end])] {
            end += 1;
        }
        if !self.byte_at(end).is_ascii() {
            end = self.end_of_unicode_word(end);
        }
        let text = &self.source[self.position..end];
        let symbol = self.symbols.intern(text);
        let kind = match self.word_kinds.get(symbol.index()) {
            Some(&kind) => kind,
            None => self.classify_new_word(text),
        };
        self.take(text.len(), kind, symbol.index() as u32)
    }

    #[inline(never)]
    fn classify_new_word(&mut self, text: &str) -> TokenKind {
        let kind = TokenKind::of_word(text.as_bytes());
        self.word_kinds.push(kind);
        kind
    }

    #[cold]
    fn end_of_unicode_word(&self, from: usize) -> usize {
        let rest = &self.source[from..];
        from + rest.find(|c| !unicode_ident::is_xid_continue(c)).unwrap_or(rest.len())
    }

    fn number(&mut self) -> Token {
        let (length, value) = number::scan(&self.source[self.position..]);
        let mut token = self.take(length, TokenKind::Number, 0);
        match value {
            Ok(literal) => token.payload = self.literals.push(literal).index() as u32,
            Err(fault) => {
                self.diagnostics.push(errors::bad_number(token.span, fault));
                token.kind = TokenKind::Invalid;
            }
        }
        token
    }

    /// Reads what starts with neither an ASCII letter nor punctuation. Blankspace gives no token.
    #[cold]
    fn unusual_character(&mut self) -> Option<Token> {
        let character = self.source[self.position..].chars().next()?;
        if is_line_break(character) || matches!(character, '\u{200e}' | '\u{200f}') {
            self.position += character.len_utf8();
            return None;
        }
        if unicode_ident::is_xid_start(character) {
            return Some(self.word());
        }
        let token = self.take(character.len_utf8(), TokenKind::Invalid, 0);
        self.diagnostics.push(errors::bad_character(token.span, character));
        Some(token)
    }

    fn skip_line_comment(&mut self) {
        let bytes = self.source.as_bytes();
        loop {
            // 0xC2 and 0xE2 start the line breaks beyond ASCII.
            let is_special = |byte: &u8| matches!(byte, 0..=b'\r' | 0xC2 | 0xE2);
            let rest = &bytes[self.position..];
            self.position += rest.iter().position(is_special).unwrap_or(rest.len());
            match self.source[self.position..].chars().next() {
                Some(character) if !is_line_break(character) => {
                    self.refuse_null();
                    self.position += character.len_utf8();
                }
                _ => return,
            }
        }
    }

    fn skip_block_comment(&mut self) {
        let opening = self.take(2, TokenKind::Invalid, 0).span;
        let mut depth = 1;
        while depth > 0 {
            match self.source.as_bytes()[self.position..] {
                [] => return self.diagnostics.push(errors::unterminated_comment(opening)),
                [b'/', b'*', ..] => (depth, self.position) = (depth + 1, self.position + 2),
                [b'*', b'/', ..] => (depth, self.position) = (depth - 1, self.position + 2),
                _ => {
                    self.refuse_null();
                    self.position += 1;
                }
            }
        }
    }

    /// WGSL forbids U+0000 even in comments.
    fn refuse_null(&mut self) {
        if self.byte_at(self.position) == 0 && self.diagnostics.is_empty() {
            let start = self.position as u32;
            self.diagnostics.push(errors::bad_character(Span::new(start, start + 1), '\0'));
        }
    }

    #[inline(always)]
    fn byte_at(&self, position: usize) -> u8 {
        self.source.as_bytes().get(position).copied().unwrap_or(0)
    }

    #[inline(always)]
    fn take(&mut self, length: usize, kind: TokenKind, payload: u32) -> Token {
        let start = self.position;
        self.position += length;
        Token { kind, span: Span::new(start as u32, self.position as u32), payload }
    }
}

fn is_line_break(character: char) -> bool {
    matches!(character, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Whether each byte is an ASCII letter, a digit or an underscore.
static WORD_BYTES: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0u8;
    while byte.is_ascii() {
        table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_';
        byte += 1;
    }
    table
};
