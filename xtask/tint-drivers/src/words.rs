//! Words of memory written as text, for the inputs and expected results of tests.

use anyhow::{Context, Result, ensure};

/// What a word should hold.
#[derive(Clone, Copy, Debug)]
pub enum Word {
    /// `12`, `-3` or `0xff`.
    Integer(u32),
    /// `1.5`, to the bit.
    Float(f32),
    /// `~0.8415`, to within a thousandth, or that part of itself if it is more.
    Near(f32),
    /// `_`.
    Any,
}

/// The words in `text`, which spaces separate. Whatever follows ` -- ` is a remark.
pub fn parse_words(text: &str) -> Result<Vec<Word>> {
    let words = text.split(" -- ").next().unwrap_or(text).split_whitespace();
    words.map(|word| Word::parse(word).with_context(|| format!("`{word}` is no word"))).collect()
}

/// Fails unless `actual` starts with the `expected` words.
pub fn compare_words(actual: &[u32], expected: &[Word]) -> Result<()> {
    ensure!(actual.len() >= expected.len(), "only {} words came back", actual.len());
    let pairs = expected.iter().zip(actual).enumerate();
    let wrong = pairs.filter(|(_, (word, bits))| !word.matches(**bits));
    let wrong: Vec<_> = wrong.map(|(at, (word, &bits))| word.describe(at, bits)).collect();
    ensure!(wrong.is_empty(), "{}", wrong.join("; "));
    Ok(())
}

impl Word {
    /// The bits that it stands for as an input.
    pub fn bits(self) -> u32 {
        match self {
            Word::Integer(bits) => bits,
            Word::Float(value) | Word::Near(value) => value.to_bits(),
            Word::Any => 0,
        }
    }

    fn parse(text: &str) -> Option<Word> {
        if let Some(digits) = text.strip_prefix("0x") {
            return u32::from_str_radix(digits, 16).ok().map(Word::Integer);
        }
        if let Some(number) = text.strip_prefix('~') {
            return number.parse().ok().map(Word::Near);
        }
        let integer = text.parse().or(text.parse().map(i32::cast_unsigned)).ok().map(Word::Integer);
        let float = || text.parse().ok().filter(|_| text.contains(['.', 'e'])).map(Word::Float);
        integer.or_else(float).or((text == "_").then_some(Word::Any))
    }

    fn matches(self, bits: u32) -> bool {
        match self {
            Word::Integer(_) | Word::Float(_) => bits == self.bits(),
            Word::Near(value) => {
                (f32::from_bits(bits) - value).abs() <= 1e-3 * value.abs().max(1.0)
            }
            Word::Any => true,
        }
    }

    fn describe(self, at: usize, bits: u32) -> String {
        match self {
            Word::Float(value) | Word::Near(value) => {
                format!("word {at} is {:?}, not {value:?}", f32::from_bits(bits))
            }
            _ => format!("word {at} is {}, not {}", bits.cast_signed(), self.bits().cast_signed()),
        }
    }
}
