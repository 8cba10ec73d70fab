//! As much of WGSL's tokens as linking needs. Whether they are well formed is for the reader to say.

use tint_diagnostics::{Diagnostic, Span, is_line_break};
use unicode_ident::{is_xid_continue, is_xid_start};
use wesl::syntax::Expression;

use crate::Result;

/// Operators whose characters, taken singly, would pass for brackets or for other operators.
const PAIRS: [&str; 5] = ["::", "<<", "<=", "&&", "||"];
const PUNCTUATION: &str = "!%&()*+,-./:;<=>@[]^{|}~";

/// A word, a whole path such as `a::b`, a number, one of the [`PAIRS`], or a mark of [`PUNCTUATION`].
#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub text: String,
    pub span: Span,
    pub starts_line: bool,
}

impl Token {
    pub fn is(&self, text: &str) -> bool {
        self.text == text
    }

    /// Whether it is a name, a keyword or a path.
    pub fn is_word(&self) -> bool {
        self.text.starts_with(starts_word)
    }

    pub fn is_path(&self) -> bool {
        self.is_word() && self.text.contains("::")
    }

    pub fn is_number(&self) -> bool {
        starts_number(&self.text)
    }

    pub fn is_operator(&self) -> bool {
        !(self.is_word() || self.is_number() || self.opens() || self.closes())
    }

    pub fn opens(&self) -> bool {
        matches!(self.text.as_str(), "(" | "[" | "{")
    }

    pub fn closes(&self) -> bool {
        matches!(self.text.as_str(), ")" | "]" | "}")
    }

    /// The last part of a path, or all of a name.
    pub fn name(&self) -> &str {
        self.text.rsplit("::").next().unwrap_or_default()
    }
}

/// The tokens of `text`, whose first byte has the offset `start`.
pub(crate) fn tokens(text: &str, start: u32) -> Result<Vec<Token>> {
    let (mut tokens, mut rest, mut starts_line) = (Vec::<Token>::new(), text, true);
    while let Some(first) = rest.chars().next() {
        let offset = start + (text.len() - rest.len()) as u32;
        if is_blank(first) {
            starts_line |= is_line_break(first);
            rest = &rest[first.len_utf8()..];
        } else if rest.starts_with("//") {
            rest = rest.trim_start_matches(|it| !is_line_break(it));
        } else if rest.starts_with("/*") {
            let never_ends =
                || Diagnostic::error(Span::new(offset, offset + 2), "this comment never ends");
            rest = &rest[block_comment_length(rest).ok_or_else(never_ends)?..];
        } else {
            let text;
            (text, rest) = rest.split_at(token_length(rest, first));
            let span = Span::new(offset, offset + text.len() as u32);
            check_characters(text, span)?;
            match tokens.as_mut_slice() {
                [.., path, colons] if colons.is("::") && path.is_word() && starts_word(first) => {
                    path.text.extend(["::", text]);
                    path.span.end = span.end;
                    tokens.pop();
                }
                _ => tokens.push(Token { text: text.to_owned(), span, starts_line }),
            }
            starts_line = false;
        }
    }
    Ok(tokens)
}

/// `wesl` passes over any character that it does not know, and would then read another program.
fn check_characters(token: &str, span: Span) -> Result<()> {
    if token.starts_with(starts_word) {
        // Its tables of Unicode may be older than ours.
        let is_known = token.is_ascii()
            || token.parse::<Expression>().is_ok_and(|name| name.to_string() == token);
        if !is_known {
            return Err(Diagnostic::error(span, "a letter of this name is too new for WESL"));
        }
    } else if !starts_number(token) && !token.starts_with(|it| PUNCTUATION.contains(it)) {
        let error = tint_wgsl::syntax_errors(token).swap_remove(0);
        return Err(Diagnostic { span, ..error });
    }
    Ok(())
}

fn token_length(text: &str, first: char) -> usize {
    if starts_word(first) {
        text.find(|it| !is_xid_continue(it)).unwrap_or(text.len())
    } else if starts_number(text) {
        number_length(text.as_bytes())
    } else if PAIRS.iter().any(|pair| text.starts_with(pair)) {
        2
    } else {
        first.len_utf8()
    }
}

fn number_length(text: &[u8]) -> usize {
    let exponent = if matches!(text, [b'0', b'x' | b'X', ..]) { b'p' } else { b'e' };
    let goes_on = |pair: &&[u8]| match pair[1] {
        b'+' | b'-' => pair[0].eq_ignore_ascii_case(&exponent),
        byte => byte.is_ascii_alphanumeric() || byte == b'.',
    };
    1 + text.windows(2).take_while(goes_on).count()
}

fn block_comment_length(text: &str) -> Option<usize> {
    let (mut length, mut depth) = (2, 1);
    while depth > 0 {
        (length, depth) = match text.as_bytes().get(length..length + 2)? {
            b"/*" => (length + 2, depth + 1),
            b"*/" => (length + 2, depth - 1),
            _ => (length + 1, depth),
        };
    }
    Some(length)
}

fn starts_word(character: char) -> bool {
    character == '_' || is_xid_start(character)
}

fn starts_number(text: &str) -> bool {
    matches!(text.as_bytes(), [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..])
}

fn is_blank(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\u{200e}' | '\u{200f}') || is_line_break(character)
}
