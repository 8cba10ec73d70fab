//! What the inputs in one language show about which tokens and lines may stand where.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;

use crate::inputs::Language;
use crate::tokens::{Kind, tokens};

/// Words that share so many characters, such as `vec2f` and `vec4u`, are taken to be related.
const STEM_LENGTH: usize = 3;

/// The sets are ordered, so that a seed always makes the same choices.
#[derive(Default)]
pub struct Vocabulary<'a> {
    /// The tokens that stand between each two others.
    between: BTreeMap<[&'a str; 2], BTreeSet<&'a str>>,
    by_stem: BTreeMap<&'a str, BTreeSet<&'a str>>,
    /// The lines that are a whole statement, declaration or instruction.
    lines: Vec<&'a str>,
}

impl<'a> Vocabulary<'a> {
    pub fn learn(&mut self, source: &'a str, language: Language) {
        for window in tokens(source, language).windows(3) {
            let (token, neighbours) = (&window[1], [window[0].text, window[2].text]);
            self.between.entry(neighbours).or_default().insert(token.text);
            if token.kind == Kind::Word {
                self.by_stem.entry(stem(token.text)).or_default().insert(token.text);
            }
        }
        let is_whole = |line: &&str| language == Language::SpirvAssembly || line.ends_with(';');
        self.lines.extend(source.lines().filter(is_whole));
    }

    pub fn token_between(&self, neighbours: [&'a str; 2], rng: &mut Rng) -> Option<&'a str> {
        rng.choice(self.between.get(&neighbours)?).copied()
    }

    pub fn word_like(&self, word: &str, rng: &mut Rng) -> Option<&'a str> {
        rng.choice(self.by_stem.get(stem(word))?).copied()
    }

    pub fn line(&self, rng: &mut Rng) -> Option<&'a str> {
        rng.choice(&self.lines).copied()
    }
}

fn stem(word: &str) -> &str {
    word.get(..STEM_LENGTH).unwrap_or(word)
}
