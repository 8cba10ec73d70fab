//! Seeded changes of one token in WGSL source.

use std::ops::Range;
use std::sync::LazyLock;

use fastrand::Rng;
use regex::Regex;

/// Comments, then tokens in the order of [`KINDS`]. It owes nothing to the lexer under test.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let number = r"0[xX][\w.]+(?:[+-]\d+[fh]?)?|\.?\d[\d.]*(?:[eE][+-]?\d+)?[iufh]?";
    let operator = r"<<=?|>>=?|&&|\|\||\+\+|--|->|[-+*/%&|^<>=!]=?|~";
    Regex::new(&format!(r"//.*|(?s:/\*.*?\*/)|({number})|(\w+)|({operator})|(\S)")).unwrap()
});

/// For each kind of token, some that a shader may not have itself.
const KINDS: [&str; 4] = [
    "0 1 2 3 4 32 65505  4294967296 0i 1i 0u 1u 32u 0.0 1.5 1e38 1e39 0f 1f 1h 0x80000000 true",
    "bool i32 u32 f32 f16 vec2 vec3f vec4u mat2x2f array atomic ptr sampler function private \
     workgroup uniform storage read write read_write let var const override if loop while break \
     continue return discard false _ x w xy rgba abs min clamp dot select sqrt dpdx bitcast \
     arrayLength atomicLoad workgroupBarrier textureLoad textureSample position vertex fragment \
     compute location builtin align size id flat invariant must_use",
    "+ - * / % & | ^ ~ ! << >> && || == != < <= > >= = += /= <<= ++ -- ->",
    "( ) [ ] { } , ; : . @",
];

/// A shader, split into tokens.
pub struct Tokens<'a> {
    source: &'a str,
    /// Where each token is, and its index in [`KINDS`].
    tokens: Vec<(Range<usize>, usize)>,
}

impl<'a> Tokens<'a> {
    pub fn new(source: &'a str) -> Self {
        let tokens = TOKEN.captures_iter(source).filter_map(|groups| {
            (0..KINDS.len()).find_map(|kind| Some((groups.get(kind + 1)?.range(), kind)))
        });
        Tokens { source, tokens: tokens.collect() }
    }

    pub fn is_empty(&self) -> bool {
        self.tokens.is_empty()
    }

    /// The source with one token removed, inserted or replaced, unless it has none. Most changes
    /// keep the kind of token, since those get past the parser.
    pub fn mutate(&self, rng: &mut Rng) -> Option<String> {
        let wants_punctuation = rng.u8(..4) == 0;
        let eligible = self.tokens.iter().filter(|(_, kind)| wants_punctuation || *kind != 3);
        let (range, kind) = rng.choice(eligible.collect::<Vec<_>>())?;
        let (old, any_kind) = (&self.source[range.clone()], rng.usize(..KINDS.len()));
        let new = match rng.u8(..10) {
            0 => String::new(),
            1 => format!("{} {old}", stock(rng, any_kind)?),
            2 => stock(rng, any_kind)?.to_owned(),
            3..6 => stock(rng, *kind)?.to_owned(),
            _ => {
                let alike = self.tokens.iter().filter(|(_, other)| other == kind);
                let texts = alike.map(|(range, _)| &self.source[range.clone()]);
                rng.choice(texts.filter(|&text| text != old).collect::<Vec<_>>())?.to_owned()
            }
        };
        let (before, after) = (&self.source[..range.start], &self.source[range.end..]);
        (new != old).then(|| format!("{before} {new} {after}"))
    }
}

fn stock(rng: &mut Rng, kind: usize) -> Option<&'static str> {
    rng.choice(KINDS[kind].split_whitespace().collect::<Vec<_>>())
}
