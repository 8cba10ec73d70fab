//! Splits a shader into words, numbers and single marks.

/// A word, a number, a quoted text or one mark.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    /// Its byte offset in the shader.
    pub start: usize,
    pub line: usize,
}

impl Token<'_> {
    pub fn is_word(&self) -> bool {
        self.text.starts_with(|first: char| first.is_alphabetic() || first == '_')
    }

    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

/// The tokens of `source`, without its comments and directives.
pub fn split(source: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut start, mut line) = (Vec::new(), 0, 1);
    while let Some(first) = source[start..].chars().next() {
        let rest = &source[start..];
        let until = |end: Option<usize>| end.unwrap_or(rest.len());
        let is_in_word = |next: char| next.is_alphanumeric() || next == '_';
        let (length, is_token) = if first == '#' || rest.starts_with("//") {
            (until(rest.find('\n')), false)
        } else if rest.starts_with("/*") {
            (until(rest.find("*/").map(|end| end + 2)), false)
        } else if first == '"' {
            (until(rest[1..].find('"').map(|end| end + 2)), true)
        } else if first.is_ascii_digit() {
            (until(rest.find(|next| !is_in_word(next) && next != '.')), true)
        } else if is_in_word(first) {
            (until(rest.find(|next| !is_in_word(next))), true)
        } else if rest.starts_with("::") {
            (2, true)
        } else {
            (first.len_utf8(), !first.is_whitespace())
        };
        let text = &rest[..length];
        if is_token {
            tokens.push(Token { text, start, line });
        }
        line += text.matches('\n').count();
        start += length;
    }
    tokens
}

/// Whether `tokens` start with these texts.
pub fn starts_with(tokens: &[Token<'_>], texts: &[&str]) -> bool {
    tokens.iter().map(|token| token.text).take(texts.len()).eq(texts.iter().copied())
}

/// Whether one of `tokens` is `text`.
pub fn contains(tokens: &[Token<'_>], text: &str) -> bool {
    tokens.iter().any(|token| token.text == text)
}

/// The texts, with spaces between.
pub fn join(tokens: &[Token<'_>]) -> String {
    tokens.iter().map(|token| token.text).collect::<Vec<_>>().join(" ")
}

/// Which marks pair up.
#[derive(Clone, Copy, PartialEq)]
pub enum Brackets {
    /// Round, square and curly ones.
    OfExpressions,
    /// Also `<` and `>`.
    OfDeclarations,
}

/// Where the first token stands that is one of `ends`, or closes a bracket opened before `tokens`.
/// Those within brackets do not count. It is the length if there is none.
pub fn find_end(tokens: &[Token<'_>], ends: &[&str], brackets: Brackets) -> usize {
    let has_angles = brackets == Brackets::OfDeclarations;
    let mut depth = 0_usize;
    for (index, token) in tokens.iter().enumerate() {
        let opens = matches!(token.text, "(" | "[" | "{") || has_angles && token.text == "<";
        let closes = matches!(token.text, ")" | "]" | "}") || has_angles && token.text == ">";
        if depth == 0 && (closes || ends.contains(&token.text)) {
            return index;
        }
        depth = depth + usize::from(opens) - usize::from(closes);
    }
    tokens.len()
}

/// What stands within the bracket that `tokens` start with.
pub fn enclosed<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let is_angle = tokens[0].text == "<";
    let brackets = if is_angle { Brackets::OfDeclarations } else { Brackets::OfExpressions };
    &tokens[1..][..find_end(&tokens[1..], &[], brackets)]
}

/// The parts of a list of declarations, between each `separator`.
pub fn list<'t, 'a>(mut tokens: &'t [Token<'a>], separator: &str) -> Vec<&'t [Token<'a>]> {
    let mut parts = Vec::new();
    while !tokens.is_empty() {
        let end = find_end(tokens, &[separator], Brackets::OfDeclarations);
        parts.push(&tokens[..end]);
        tokens = tokens.get(end + 1..).unwrap_or_default();
    }
    parts
}
