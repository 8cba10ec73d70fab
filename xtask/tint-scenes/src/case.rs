//! A recording, and the comparison of its results.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::dispatch::{Dispatch, Word, check_words};

#[derive(Deserialize)]
pub struct Case {
    pub id: String,
    pub group: String,
    pub features: Vec<String>,
    pub limits: BTreeMap<String, u32>,
    pub calls: Vec<Call>,
    pub expect: Vec<Expectation>,
}

/// A call of WebGPU. Object 0 is the device, and 1 its queue.
#[derive(Deserialize)]
pub struct Call {
    pub object: usize,
    pub method: String,
    pub args: Value,
    pub result: Option<usize>,
}

/// An object as an argument.
#[derive(Clone, Copy, Deserialize)]
pub struct Id {
    #[serde(rename = "$")]
    pub number: usize,
}

/// Bytes as an argument.
#[derive(Deserialize)]
pub struct Data {
    #[serde(deserialize_with = "base64")]
    pub bytes: Vec<u8>,
}

/// What a buffer should hold in the end.
#[derive(Deserialize)]
#[serde(untagged)]
pub enum Expectation {
    Recorded(ReadBack),
    Words { buffer: usize, words: Vec<Option<Word>> },
}

/// What Dawn left in a buffer.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ReadBack {
    buffer: usize,
    offset: usize,
    #[serde(deserialize_with = "base64")]
    bytes: Vec<u8>,
    compare: Comparison,
    tolerance: f32,
    /// The fraction of the words that may fail to match.
    may_differ: f64,
    #[serde(flatten)]
    picture: Option<Picture>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Picture {
    width: usize,
    height: usize,
    bytes_per_row: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Comparison {
    Words,
    F32,
    Bytes,
}

impl Case {
    /// Reads a line of a suite of recordings, or of one of single dispatches.
    pub fn parse(line: &str) -> Result<Case> {
        let json: Value = serde_json::from_str(line)?;
        match json.get("calls") {
            Some(_) => Ok(Case::deserialize(json)?),
            None => Dispatch::deserialize(json)?.record(),
        }
    }

    pub fn shaders(&self) -> impl Iterator<Item = &str> {
        self.calls.iter().filter_map(|call| call.args[0]["code"].as_str())
    }
}

impl Call {
    /// All of its arguments, as a tuple.
    pub fn args<'a, T: Deserialize<'a>>(&'a self) -> Result<T> {
        T::deserialize(&self.args).with_context(|| format!("the arguments of {}", self.method))
    }

    /// Its first argument.
    pub fn arg<'a, T: Deserialize<'a>>(&'a self) -> Result<T> {
        T::deserialize(&self.args[0]).with_context(|| format!("the argument of {}", self.method))
    }
}

impl Expectation {
    pub fn buffer(&self) -> Id {
        let (Expectation::Recorded(ReadBack { buffer, .. }) | Expectation::Words { buffer, .. }) =
            self;
        Id { number: *buffer }
    }

    /// `contents` are those of the whole buffer.
    pub fn check(&self, contents: &[u8]) -> Result<()> {
        match self {
            Expectation::Recorded(read_back) => read_back.check(&contents[read_back.offset..]),
            Expectation::Words { words, .. } => check_words(words, contents),
        }
    }
}

impl ReadBack {
    fn check(&self, actual: &[u8]) -> Result<()> {
        let (words, expected) = (actual.as_chunks::<4>().0, self.bytes.as_chunks::<4>().0);
        let is_compared = |index: &usize| {
            self.picture.as_ref().is_none_or(|Picture { width, height, bytes_per_row }| {
                let row = bytes_per_row / 4;
                index % row < *width && index / row < *height
            })
        };
        let compared = || (0..expected.len()).filter(is_compared);
        let wrong: Vec<_> = compared().filter(|&i| !self.matches(words[i], expected[i])).collect();
        let count = compared().count();
        ensure!(
            wrong.len() as f64 <= self.may_differ * count as f64,
            "{} of {count} words differ; word {} is {:#x} for {:#x}",
            wrong.len(),
            wrong[0],
            u32::from_le_bytes(words[wrong[0]]),
            u32::from_le_bytes(expected[wrong[0]]),
        );
        Ok(())
    }

    fn matches(&self, word: [u8; 4], expected: [u8; 4]) -> bool {
        let [number, wanted] = [word, expected].map(f32::from_le_bytes);
        let is_near =
            |(byte, wanted): (&u8, u8)| f32::from(byte.abs_diff(wanted)) <= self.tolerance;
        word == expected
            || match self.compare {
                Comparison::Words => false,
                Comparison::Bytes => word.iter().zip(expected).all(is_near),
                Comparison::F32 if wanted.is_finite() => {
                    (number - wanted).abs() <= self.tolerance * wanted.abs().max(1.0)
                }
                Comparison::F32 => number.is_nan() && wanted.is_nan(),
            }
    }
}

fn base64<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
    BASE64_STANDARD.decode(String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn accepts(compare: &str, extra: &str, expected: &[u8], actual: &[u8]) -> bool {
        let bytes = BASE64_STANDARD.encode(expected);
        let json = format!(
            r#"{{"buffer": 2, "offset": 0, "bytes": "{bytes}", "compare": "{compare}", {extra}}}"#
        );
        serde_json::from_str::<ReadBack>(&json).unwrap().check(actual).is_ok()
    }

    #[test]
    fn words_match_as_the_recording_says() {
        let loose = r#""tolerance": 1, "mayDiffer": 0"#;
        assert!(!accepts("words", loose, &[0; 4], &[1, 0, 0, 0]));
        assert!(accepts("bytes", loose, &[5; 4], &[4, 6, 5, 5]));
        assert!(!accepts("bytes", loose, &[5; 4], &[5, 5, 5, 7]));
        let floats = |wanted: f32, got: f32| {
            accepts("f32", loose, &wanted.to_le_bytes(), &got.to_le_bytes())
        };
        assert!(floats(10.0, 20.0) && floats(f32::NAN, -f32::NAN));
        assert!(!floats(10.0, 21.0) && !floats(f32::INFINITY, f32::MAX) && !floats(0.0, f32::NAN));

        let picture =
            r#""tolerance": 0, "mayDiffer": 0, "width": 1, "height": 1, "bytesPerRow": 8"#;
        assert!(accepts("words", picture, &[0; 8], &[0, 0, 0, 0, 9, 9, 9, 9]));
        assert!(!accepts("words", picture, &[0; 8], &[9, 0, 0, 0, 0, 0, 0, 0]));
    }
}
