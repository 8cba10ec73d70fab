//! From the text of one file to tokens.

use std::borrow::Cow;

use tint_diagnostics::Diagnostic;
use tint_ir::{Number, Scalar, Span, Symbols, f16};

use super::limits::MAX_TOKEN_LENGTH;
use super::token::{Flags, Kind, Punct, Token};

/// The tokens of `text`, whose first byte has the offset `base`.
pub fn tokens(text: &str, base: u32, symbols: &mut Symbols) -> Result<Vec<Token>, Diagnostic> {
    let (joined, mut offsets) = join_lines(text, base);
    let bytes = joined.as_bytes();
    let mut tokens = Vec::with_capacity(bytes.len() / 4);
    let mut flags = Flags::STARTS_LINE;
    let mut at = if joined.starts_with('\u{FEFF}') { '\u{FEFF}'.len_utf8() } else { 0 };
    while at < bytes.len() {
        let blank = match bytes[at..] {
            [b' ' | b'\t' | 0x0B | 0x0C, ..] => 1,
            [b'\n' | b'\r', ..] => {
                flags |= Flags::STARTS_LINE;
                1
            }
            [b'/', b'/', ..] => run(&bytes[at..], |byte| !matches!(byte, b'\n' | b'\r')),
            [b'/', b'*', ..] => match joined[at + 2..].find("*/") {
                Some(length) => length + 4,
                None => {
                    return Err(Diagnostic::error(offsets.span(at, 2), "this comment never ends"));
                }
            },
            _ => 0,
        };
        if blank > 0 {
            (at, flags) = (at + blank, flags | Flags::AFTER_BLANK);
            continue;
        }
        let (kind, length) = scan(&joined[at..]);
        let span = offsets.span(at, length);
        if length > MAX_TOKEN_LENGTH {
            let message = format!("this token is too long: the limit is {MAX_TOKEN_LENGTH}");
            return Err(Diagnostic::error(span, message));
        }
        let is_spelled = !matches!(kind, Kind::Punct(_));
        let text = is_spelled.then(|| symbols.intern(&joined[at..at + length]));
        tokens.push(Token { kind, flags, text, span, expansion: None });
        (at, flags) = (at + length, Flags::empty());
    }
    Ok(tokens)
}

/// The kind and length of the token that `text` starts with.
#[inline]
pub fn scan(text: &str) -> (Kind, usize) {
    let bytes = text.as_bytes();
    match bytes {
        [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => (Kind::Word, run(bytes, is_in_word)),
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => {
            let digits = numeral_length(bytes);
            (Kind::Number, digits + run(&bytes[digits..], is_in_word))
        }
        [b'"', ..] => string(bytes),
        _ => match punctuation(bytes) {
            Some(punct) => (Kind::Punct(punct), punct.name().len()),
            None => (Kind::Stray, text.chars().next().map_or(0, char::len_utf8)),
        },
    }
}

#[inline]
fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// How many of the leading `bytes` pass `test`.
#[inline]
fn run(bytes: &[u8], test: impl Fn(u8) -> bool) -> usize {
    bytes.iter().position(|&byte| !test(byte)).unwrap_or(bytes.len())
}

/// The length of a number without its suffix.
fn numeral_length(bytes: &[u8]) -> usize {
    if let [b'0', b'x' | b'X', digits @ ..] = bytes {
        return 2 + run(digits, |byte| byte.is_ascii_hexdigit());
    }
    let after_digits = |from: usize| from + run(&bytes[from..], |byte| byte.is_ascii_digit());
    let mut end = after_digits(0);
    if bytes.get(end) == Some(&b'.') {
        end = after_digits(end + 1);
    }
    match bytes[end..] {
        [b'e' | b'E', b'0'..=b'9', ..] | [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => {
            after_digits(end + 2)
        }
        _ => end,
    }
}

/// A quote that is never closed makes the rest of its line one stray token.
fn string(bytes: &[u8]) -> (Kind, usize) {
    let mut at = 1;
    loop {
        match bytes[at..] {
            [b'"', ..] => return (Kind::String, at + 1),
            [b'\\', b'"' | b'\\', ..] => at += 2,
            [] | [b'\n' | b'\r', ..] => return (Kind::Stray, at),
            _ => at += 1,
        }
    }
}

#[inline]
fn punctuation(bytes: &[u8]) -> Option<Punct> {
    use Punct::*;
    let assigning = |alone, length, assigning| match bytes.get(length) {
        Some(b'=') => assigning,
        _ => alone,
    };
    Some(match bytes {
        [b'(', ..] => OpenParen,
        [b')', ..] => CloseParen,
        [b'[', ..] => OpenBracket,
        [b']', ..] => CloseBracket,
        [b'{', ..] => OpenBrace,
        [b'}', ..] => CloseBrace,
        [b'.', ..] => Dot,
        [b',', ..] => Comma,
        [b':', ..] => Colon,
        [b';', ..] => Semicolon,
        [b'?', ..] => Question,
        [b'~', ..] => Tilde,
        [b'+', b'+', ..] => Increment,
        [b'-', b'-', ..] => Decrement,
        [b'&', b'&', ..] => And,
        [b'|', b'|', ..] => Or,
        [b'^', b'^', ..] => Xor,
        [b'#', b'#', ..] => Paste,
        [b'#', ..] => Hash,
        [b'<', b'<', ..] => assigning(ShiftLeft, 2, ShiftLeftAssign),
        [b'>', b'>', ..] => assigning(ShiftRight, 2, ShiftRightAssign),
        [b'+', ..] => assigning(Plus, 1, PlusAssign),
        [b'-', ..] => assigning(Minus, 1, MinusAssign),
        [b'*', ..] => assigning(Star, 1, StarAssign),
        [b'/', ..] => assigning(Slash, 1, SlashAssign),
        [b'%', ..] => assigning(Percent, 1, PercentAssign),
        [b'&', ..] => assigning(Ampersand, 1, AmpersandAssign),
        [b'|', ..] => assigning(Bar, 1, BarAssign),
        [b'^', ..] => assigning(Caret, 1, CaretAssign),
        [b'<', ..] => assigning(Less, 1, LessEqual),
        [b'>', ..] => assigning(Greater, 1, GreaterEqual),
        [b'=', ..] => assigning(Assign, 1, Equal),
        [b'!', ..] => assigning(Bang, 1, NotEqual),
        _ => return None,
    })
}

/// The way from offsets in a text whose continued lines are joined to those in its source.
struct Offsets {
    /// What is added to the offsets that have been asked for so far.
    shift: u32,
    /// The place and length of each break that has been taken out further on, the next one last.
    gaps: Vec<(usize, u32)>,
}

impl Offsets {
    /// Spans are asked for in order.
    #[inline]
    fn span(&mut self, at: usize, length: usize) -> Span {
        Span::new(self.offset(at), self.offset(at + length - 1) + 1)
    }

    #[inline]
    fn offset(&mut self, at: usize) -> u32 {
        while let Some((_, length)) = self.gaps.pop_if(|gap| gap.0 <= at) {
            self.shift += length;
        }
        at as u32 + self.shift
    }
}

/// `text` without the line breaks that follow a backslash.
fn join_lines(text: &str, base: u32) -> (Cow<'_, str>, Offsets) {
    let (mut joined, mut gaps, mut copied) = (String::new(), Vec::new(), 0);
    for (at, _) in text.match_indices('\\') {
        let length = match text.as_bytes()[at + 1..] {
            [b'\r', b'\n', ..] => 3,
            [b'\r' | b'\n', ..] => 2,
            _ => continue,
        };
        joined += &text[copied..at];
        gaps.push((joined.len(), length as u32));
        copied = at + length;
    }
    gaps.reverse();
    let joined = if copied == 0 { text.into() } else { (joined + &text[copied..]).into() };
    (joined, Offsets { shift: base, gaps })
}

/// The value of a [`Kind::Number`], or what is wrong with it.
pub fn number(text: &str) -> Result<Number, &'static str> {
    let (digits, suffix) = text.split_at(numeral_length(text.as_bytes()));
    let (digits, radix) = match digits.as_bytes() {
        [b'0', b'x' | b'X', ..] => (&digits[2..], 16),
        bytes if !bytes.iter().all(u8::is_ascii_digit) => return float(digits, suffix),
        [b'0', _, ..] => (digits, 8),
        _ => (digits, 10),
    };
    let scalar = match suffix {
        "" => Scalar::I32,
        "u" | "U" => Scalar::U32,
        "f" | "F" => return Err("a float needs a decimal point or an exponent"),
        "l" | "L" => Scalar::I64,
        "ul" | "uL" | "Ul" | "UL" => Scalar::U64,
        "s" | "S" => Scalar::I16,
        "us" | "uS" | "Us" | "US" => Scalar::U16,
        _ => return Err("an integer's suffix is `u`, then `s` for 16 bits or `l` for 64"),
    };
    let too_large = match scalar.bits() {
        16 => "it does not fit in 16 bits",
        32 => "it does not fit in 32 bits",
        _ => "it does not fit in 64 bits",
    };
    match u64::from_str_radix(digits, radix) {
        Ok(bits) if u64::BITS - bits.leading_zeros() > scalar.bits() => Err(too_large),
        Ok(bits) => Ok(Number::from_bits(scalar, bits)),
        Err(error) if *error.kind() == std::num::IntErrorKind::PosOverflow => Err(too_large),
        Err(_) if radix == 8 => Err("a leading zero makes it octal"),
        Err(_) => Err("it has no digits"),
    }
}

fn float(digits: &str, suffix: &str) -> Result<Number, &'static str> {
    let malformed = |_| "it is malformed";
    match suffix {
        "" | "f" | "F" => digits.parse().map(Number::F32).map_err(malformed),
        "hf" | "HF" => digits.parse().map(|wide| f16::from_f64(wide).into()).map_err(malformed),
        "lf" | "LF" => digits.parse().map(Number::F64).map_err(malformed),
        _ => Err("a float's suffix is `f`, `hf` for 16 bits or `lf` for 64"),
    }
}
