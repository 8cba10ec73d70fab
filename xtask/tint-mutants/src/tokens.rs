//! Shaders as tokens, in any of the languages. This owes nothing to the lexers under test.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use crate::inputs::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number,
    /// A name, a keyword, or an id of SPIR-V.
    Word,
    Operator,
    Punctuation,
}

impl Kind {
    pub const ALL: [Kind; 4] = [Kind::Number, Kind::Word, Kind::Operator, Kind::Punctuation];
}

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    pub kind: Kind,
    pub range: Range<usize>,
}

/// The tokens of `source`, without its comments.
pub fn tokens(source: &str, language: Language) -> Vec<Token<'_>> {
    static C_LIKE: LazyLock<Regex> = LazyLock::new(|| pattern(r"//.*|(?s:/\*.*?\*/)", r"\w+"));
    static ASSEMBLY: LazyLock<Regex> = LazyLock::new(|| pattern(r#";.*|"[^"]*""#, r"%?\w+"));
    let pattern = if language == Language::SpirvAssembly { &ASSEMBLY } else { &C_LIKE };
    let tokens = pattern.captures_iter(source).filter_map(|groups| {
        let (found, kind) = groups.iter().skip(1).zip(Kind::ALL).find(|(it, _)| it.is_some())?;
        found.map(|found| Token { text: found.as_str(), kind, range: found.range() })
    });
    tokens.collect()
}

/// It has a group for each [`Kind`], in order.
fn pattern(skipped: &str, word: &str) -> Regex {
    let number = r"0[xX][\w.]+(?:[+-]\d+[fh]?)?|\.?\d[\d.]*(?:[eE][+-]?\d+)?\w*";
    let operator = r"<<=?|>>=?|&&|\|\||\+\+|--|->|[-+*/%&|^<>=!]=?|~";
    let pattern = format!(r"{skipped}|({number})|({word})|({operator})|(\S)");
    Regex::new(&pattern).expect("the pattern is valid")
}

/// `source` with each of the `tokens` for which `new` has a text replaced by that.
pub fn replaced<'a>(
    source: &str,
    tokens: &[Token<'_>],
    mut new: impl FnMut(&Token<'_>) -> Option<&'a str>,
) -> String {
    let (mut result, mut copied) = (String::new(), 0);
    for token in tokens {
        if let Some(text) = new(token) {
            result.extend([&source[copied..token.range.start], text]);
            copied = token.range.end;
        }
    }
    result + &source[copied..]
}

#[test]
fn comments_are_skipped_and_ids_are_words() {
    let texts = |source, language| -> Vec<_> {
        tokens(source, language).iter().map(|token| (token.text, token.kind)).collect()
    };
    let expected = [("a", Kind::Word), ("%=", Kind::Operator), ("1e-3f", Kind::Number)];
    assert_eq!(texts("a /* b */ %= 1e-3f // c", Language::Wgsl), expected);
    let expected = [("OpName", Kind::Word), ("%1", Kind::Word)];
    assert_eq!(texts("OpName %1 \"a;b\" ; c", Language::SpirvAssembly), expected);
}
