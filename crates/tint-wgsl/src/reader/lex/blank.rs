//! Comments, and characters beyond ASCII that do not continue a word.

use tint_diagnostics::is_line_break;

use super::{Lexeme, Lexer, TokenKind, span};
use crate::reader::errors::syntax as errors;

impl Lexer<'_> {
    /// Gives the end of the comment that starts at `start`.
    #[inline(never)]
    pub(super) fn skip_comment(&mut self, start: usize) -> usize {
        let is_block = self.source.as_bytes()[start + 1] == b'*';
        if is_block { self.skip_block_comment(start) } else { self.skip_line_comment(start) }
    }

    fn skip_line_comment(&mut self, mut position: usize) -> usize {
        loop {
            // Each line break is a control character or beyond ASCII.
            position += self.run_length(position, |byte| byte as i8 > b'\r' as i8);
            match self.source[position..].chars().next() {
                Some(character) if !is_line_break(character) => {
                    self.refuse_null(position);
                    position += character.len_utf8();
                }
                _ => return position,
            }
        }
    }

    fn skip_block_comment(&mut self, start: usize) -> usize {
        let (mut position, mut depth) = (start + 2, 1);
        while depth > 0 {
            position +=
                self.run_length(position, |byte| (byte != b'/') & (byte != b'*') & (byte != 0));
            match self.source.as_bytes()[position..] {
                [] => {
                    self.report(errors::unterminated_comment(span(start..start + 2)));
                    break;
                }
                [b'/', b'*', ..] => (depth, position) = (depth + 1, position + 2),
                [b'*', b'/', ..] => (depth, position) = (depth - 1, position + 2),
                _ => {
                    self.refuse_null(position);
                    position += 1;
                }
            }
        }
        position
    }

    /// WGSL forbids U+0000 even in comments.
    fn refuse_null(&mut self, position: usize) {
        if self.source.as_bytes()[position] == 0 {
            self.report(errors::bad_character(span(position..position + 1), '\0'));
        }
    }

    /// Reads what starts with neither an ASCII word character nor punctuation.
    #[cold]
    pub(super) fn unusual_character(&mut self) -> Lexeme {
        let start = self.position;
        let character = self.source[start..].chars().next().unwrap_or_default();
        if unicode_ident::is_xid_start(character) {
            return self.long_word();
        }
        self.position += character.len_utf8();
        if is_line_break(character) || matches!(character, '\u{200e}' | '\u{200f}') {
            return (TokenKind::Blank, 0);
        }
        self.report(errors::bad_character(span(start..self.position), character));
        (TokenKind::Invalid, 0)
    }
}
