//! Splits assembly text at white space, keeping strings whole and dropping comments.

use tint_diagnostics::Span;

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    /// Empty at the end of the input.
    pub text: &'a str,
    pub span: Span,
}

/// The tokens of a text, with two of lookahead.
pub(super) struct Tokens<'a> {
    source: &'a str,
    position: usize,
    ahead: [Token<'a>; 2],
    /// The span of the token that was last taken.
    pub previous: Span,
}

impl<'a> Tokens<'a> {
    pub fn new(source: &'a str) -> Self {
        let ahead = [Token { text: "", span: Span::NONE }; 2];
        let mut tokens = Tokens { source, position: 0, ahead, previous: Span::NONE };
        tokens.ahead = [tokens.scan(), tokens.scan()];
        tokens
    }

    pub fn peek(&self) -> Token<'a> {
        self.ahead[0]
    }

    pub fn take(&mut self) -> Token<'a> {
        let [token, next] = self.ahead;
        self.ahead = [next, self.scan()];
        self.previous = token.span;
        token
    }

    /// Whether `%result =` comes next.
    pub fn at_result(&self) -> bool {
        self.ahead[1].text == "="
    }

    /// Whether the current instruction has no more operands. Line breaks mean nothing.
    pub fn at_boundary(&self) -> bool {
        matches!(self.peek().text.as_bytes(), [] | [b'O', b'p', b'A'..=b'Z', ..])
            || self.at_result()
    }

    fn scan(&mut self) -> Token<'a> {
        let start = self.skip_blanks();
        let rest = &self.source.as_bytes()[start..];
        let length = match rest {
            [b'"', ..] => string_length(rest),
            [b'=', ..] => 1,
            _ => {
                let ends = |byte: &u8| byte.is_ascii_whitespace() || matches!(byte, b';' | b'=');
                rest.iter().position(ends).unwrap_or(rest.len())
            }
        };
        self.position = start + length;
        let span = Span::new(start as u32, self.position as u32);
        Token { text: &self.source[span.range()], span }
    }

    fn skip_blanks(&self) -> usize {
        let mut rest = self.source[self.position..].trim_ascii_start();
        while rest.starts_with(';') {
            rest = rest.split_once(['\n', '\r']).map_or("", |(_, rest)| rest.trim_ascii_start());
        }
        self.source.len() - rest.len()
    }
}

/// The length of the string that starts `text`, with its quotes; all of `text` if it has no end.
fn string_length(text: &[u8]) -> usize {
    let mut position = 1;
    while let Some(&byte) = text.get(position) {
        position += if byte == b'\\' { 2 } else { 1 };
        if byte == b'"' {
            return position;
        }
    }
    text.len()
}

/// The bytes that a string token stands for. A backslash makes the next character literal.
pub(super) fn unquote(text: &str) -> Option<Vec<u8>> {
    let mut bytes = text.strip_prefix('"')?.bytes();
    let mut contents = Vec::with_capacity(text.len() + 3);
    loop {
        match bytes.next()? {
            b'"' => return Some(contents),
            b'\\' => contents.push(bytes.next()?),
            byte => contents.push(byte),
        }
    }
}
