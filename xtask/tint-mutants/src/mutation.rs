//! Small changes to a shader, of the kinds that often leave it valid.

use fastrand::Rng;

use crate::inputs::Language;
use crate::tokens::{Kind, Token, replaced, tokens};
use crate::vocabulary::Vocabulary;

const INTEGERS: &str = "0 1 2 3 4 5 7 8 16 31 32 33 64 255 2147483647 4294967295";
const FLOATS: &str = "0.0 1.0 -0.0 0.5 1e30 65504.0 1e-40";
/// For locations, bindings and sizes of workgroups, where each judge has limits of its own.
const SMALL_INTEGERS: &str = "0 1 2 3 4";
const MARKS_OF_ATTRIBUTES: [&str; 5] = ["@", "layout", "Decorate", "ExecutionMode", "#"];
const OPERATORS: &str = "+ - * / % & | ^ << >> == != < > <= >= && || = += -= *= /= %= &= <<= >>=";

/// Statements to put around some `LINES`. `TEST` is a boolean.
const WGSL_STATEMENTS: &[&str] = &[
    "if TEST { LINES }",
    "while TEST { LINES }",
    "loop { LINES if TEST { break; } }",
    "loop { if TEST { continue; } continuing { LINES break if TEST; } }",
    "for (var trip = 0; trip < 2; trip++) { LINES }",
    "switch i32(TEST) { case 1 { if TEST { break; } LINES } default {} }",
    "if TEST { discard; } LINES",
    "if TEST { return; } LINES",
];
const GLSL_STATEMENTS: &[&str] = &[
    "if (TEST) { LINES }",
    "do { LINES if (TEST) continue; } while (TEST);",
    "for (int trip = 0; trip < 2; trip++) { LINES }",
    "switch (int(TEST)) { case 1: if (TEST) break; LINES default: break; }",
    "if (TEST) discard; LINES",
    "if (TEST) return; LINES",
];

/// `source` with one change, unless the change that was drawn does not fit it.
pub fn mutate(
    source: &str,
    language: Language,
    vocabulary: &Vocabulary<'_>,
    rng: &mut Rng,
) -> Option<String> {
    let (tokens, lines) = (tokens(source, language), source.lines().collect());
    let mut mutator = Mutator { source, language, tokens, lines, vocabulary, rng };
    let mutant = match mutator.rng.u8(..20) {
        0 => mutator.remove_line(),
        1 => mutator.move_line(),
        2..5 => mutator.borrow_line(),
        5..7 => mutator.wrap_lines(),
        7..11 => mutator.replace_everywhere(),
        _ => mutator.replace_token(),
    };
    mutant.filter(|mutant| mutant.trim_end() != source.trim_end())
}

struct Mutator<'a> {
    source: &'a str,
    language: Language,
    tokens: Vec<Token<'a>>,
    lines: Vec<&'a str>,
    vocabulary: &'a Vocabulary<'a>,
    rng: &'a mut Rng,
}

impl<'a> Mutator<'a> {
    fn remove_line(&mut self) -> Option<String> {
        self.lines.remove(self.rng.choice(0..self.lines.len())?);
        Some(self.lines.join("\n"))
    }

    fn move_line(&mut self) -> Option<String> {
        let line = self.lines.remove(self.rng.choice(0..self.lines.len())?);
        Some(self.with_line(line))
    }

    /// Takes a line from any input, and has it name this shader's things.
    fn borrow_line(&mut self) -> Option<String> {
        let line = self.vocabulary.line(self.rng)?;
        let line = replaced(line, &tokens(line, self.language), |token| {
            let rest = line[token.range.end..].trim_start();
            let is_operand = match self.language {
                Language::SpirvAssembly => token.text.starts_with('%') && !rest.starts_with('='),
                _ => token.kind == Kind::Word && !rest.starts_with('('),
            };
            let is_foreign = self.tokens.iter().all(|own| own.text != token.text);
            (is_operand && is_foreign && self.rng.u8(..4) != 0).then(|| self.own_name()).flatten()
        });
        Some(self.with_line(&line))
    }

    fn with_line(&mut self, line: &str) -> String {
        let (before, after) = self.lines.split_at(self.rng.usize(..=self.lines.len()));
        [before, &[line], after].concat().join("\n")
    }

    fn wrap_lines(&mut self) -> Option<String> {
        let statement = self.rng.choice(match self.language {
            Language::Wgsl => WGSL_STATEMENTS,
            Language::Glsl => GLSL_STATEMENTS,
            Language::SpirvAssembly => return None,
        })?;
        let test = self.pick("true false bool(NAME) bool(NAME.x)")?;
        let test = test.replace("NAME", self.own_name()?);
        let start = self.rng.choice(0..self.lines.len())?;
        let end = self.lines.len().min(start + self.rng.usize(1..5));
        let inner = format!("\n{}\n", self.lines[start..end].join("\n"));
        let statement = statement.replace("TEST", &test).replace("LINES", &inner);
        Some([&self.lines[..start], &[&statement], &self.lines[end..]].concat().join("\n"))
    }

    /// This changes a type throughout, or gives two things one name.
    fn replace_everywhere(&mut self) -> Option<String> {
        let index = self.inner_token(|kind| kind == Kind::Word)?;
        let (old, new) = (self.tokens[index].text, self.other_word(index)?);
        Some(replaced(self.source, &self.tokens, |token| (token.text == old).then_some(new)))
    }

    fn replace_token(&mut self) -> Option<String> {
        let index = self.inner_token(|kind| kind != Kind::Punctuation)?;
        let token = self.tokens[index].clone();
        let new = match token.kind {
            Kind::Number => self.other_number(&token)?,
            Kind::Operator => self.pick(OPERATORS)?.to_owned(),
            Kind::Word | Kind::Punctuation => self.other_word(index)?.to_owned(),
        };
        Some(replaced(self.source, &[token], |_| Some(&new)))
    }

    /// The index of a token that has two neighbours.
    fn inner_token(&mut self, is_wanted: impl Fn(Kind) -> bool) -> Option<usize> {
        let inner = 1..self.tokens.len().saturating_sub(1);
        let wanted: Vec<_> = inner.filter(|&index| is_wanted(self.tokens[index].kind)).collect();
        self.rng.choice(wanted)
    }

    fn other_number(&mut self, token: &Token<'_>) -> Option<String> {
        if token.text.contains('.') {
            return self.pick(FLOATS).map(str::to_owned);
        }
        let line = self.source[..token.range.start].lines().last().unwrap_or_default();
        let is_attribute = MARKS_OF_ATTRIBUTES.iter().any(|mark| line.contains(mark));
        let digits = self.pick(if is_attribute { SMALL_INTEGERS } else { INTEGERS })?;
        let suffix = token.text.strip_prefix(token.text.trim_end_matches(['u', 'i']))?;
        Some([digits, suffix].concat())
    }

    fn other_word(&mut self, index: usize) -> Option<&'a str> {
        let [before, word, after] = [index - 1, index, index + 1].map(|it| self.tokens[it].text);
        match self.rng.u8(..5) {
            _ if word.starts_with('%') => self.own_name(),
            0 | 1 => self.vocabulary.token_between([before, after], self.rng),
            2 | 3 => self.vocabulary.word_like(word, self.rng),
            _ => self.own_name(),
        }
    }

    /// A word of this shader, or in SPIR-V an id.
    fn own_name(&mut self) -> Option<&'a str> {
        let is_name = |token: &&Token<'_>| match self.language {
            Language::SpirvAssembly => token.text.starts_with('%'),
            _ => token.kind == Kind::Word,
        };
        let names: Vec<_> = self.tokens.iter().filter(is_name).map(|token| token.text).collect();
        self.rng.choice(names)
    }

    fn pick(&mut self, choices: &'static str) -> Option<&'static str> {
        self.rng.choice(choices.split(' ').collect::<Vec<_>>())
    }
}

#[test]
fn a_seed_gives_the_same_mutants_and_many_are_valid() {
    let source = "fn f(a: i32) -> i32 {\n  var b = a * 2;\n  b += a - 1;\n  return b;\n}";
    let mut vocabulary = Vocabulary::default();
    vocabulary.learn(source, Language::Wgsl);
    let mutants = || -> Vec<_> {
        let rng = &mut Rng::with_seed(1);
        (0..200).filter_map(|_| mutate(source, Language::Wgsl, &vocabulary, rng)).collect()
    };
    assert_eq!(mutants(), mutants());
    let valid = mutants().iter().filter(|it| tint_rs::Module::from_wgsl(it).is_ok()).count();
    assert!(valid >= 15, "only {valid} are valid");
}
