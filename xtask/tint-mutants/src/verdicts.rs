//! Do tint-rs and Dawn accept the same mutations of valid WGSL?

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use tint_drivers::Dawn;

use crate::Options;
use crate::inputs::{self, Language};
use crate::tokens::{Kind, Token, replaced, tokens};

const MUTATIONS_PER_SHADER: usize = 4;

pub fn compare(options: &Options) -> Result<()> {
    let mut shaders = inputs::read(&options.inputs)?;
    shaders.retain(|case| Language::of(case) == Language::Wgsl);
    let (mut dawn, mut rng) = (Dawn::default(), Rng::with_seed(options.seed));
    let (mut tried, mut accepted, mut differing) = (0, 0, 0);
    while tried < options.count {
        let index = rng.choice(0..shaders.len()).context("Dawn accepts none of the inputs")?;
        let source = &shaders[index].source;
        let tokens = tokens(source, Language::Wgsl);
        if tokens.is_empty() || dawn.refusal(source)?.is_some() {
            shaders.swap_remove(index);
            continue;
        }
        for mutant in (0..MUTATIONS_PER_SHADER).filter_map(|_| spoil(source, &tokens, &mut rng)) {
            let (ours, theirs) = (refusal(&mutant), dawn.refusal(&mutant)?);
            tried += 1;
            accepted += usize::from(theirs.is_none());
            let (who, why) = match (ours, theirs) {
                (Some(why), None) => ("tint-rs", why),
                (None, Some(why)) => ("Dawn", why),
                _ => continue,
            };
            differing += 1;
            let path = options.save(&format!("{}-{tried}.wgsl", options.seed), &mutant)?;
            let why = why.lines().next().unwrap_or_default();
            println!("{}: only {who} refuses: {why}", path.display());
        }
    }
    println!("{tried} mutations, {accepted} of them valid to Dawn");
    ensure!(differing == 0, "the verdicts differ on {differing}");
    Ok(())
}

/// Why tint-rs refuses `source`, if it does.
fn refusal(source: &str) -> Option<String> {
    tint_rs::Module::from_wgsl(source).err().map(|error| error.to_string())
}

/// `source` with one of its `tokens` removed, inserted or replaced. Most changes keep the kind of
/// token, since those get past the parser.
fn spoil(source: &str, tokens: &[Token<'_>], rng: &mut Rng) -> Option<String> {
    let wants_punctuation = rng.u8(..4) == 0;
    let eligible = tokens.iter().filter(|it| wants_punctuation || it.kind != Kind::Punctuation);
    let old = rng.choice(eligible.collect::<Vec<_>>())?;
    let any_kind = rng.choice(Kind::ALL)?;
    let new = match rng.u8(..10) {
        0 => String::new(),
        1 => format!("{} {}", stock(any_kind, rng)?, old.text),
        2 => stock(any_kind, rng)?.to_owned(),
        3..6 => stock(old.kind, rng)?.to_owned(),
        _ => {
            let alike = tokens.iter().filter(|it| it.kind == old.kind && it.text != old.text);
            rng.choice(alike.collect::<Vec<_>>())?.text.to_owned()
        }
    };
    let spaced = format!(" {new} ");
    (new != old.text).then(|| replaced(source, std::slice::from_ref(old), |_| Some(&spaced)))
}

/// A token that a shader may not have itself.
fn stock(kind: Kind, rng: &mut Rng) -> Option<&'static str> {
    let choices = match kind {
        Kind::Number => {
            "0 1 2 3 4 32 65505 4294967296 0i 1i 0u 1u 32u 0.0 1.5 1e38 1e39 0f 1f 1h 0x80000000 true"
        }
        Kind::Word => {
            "bool i32 u32 f32 f16 vec2 vec3f vec4u mat2x2f array atomic ptr sampler function private \
             workgroup uniform storage read write read_write let var const override if loop while break \
             continue return discard false _ x w xy rgba abs min clamp dot select sqrt dpdx bitcast \
             arrayLength atomicLoad workgroupBarrier textureLoad textureSample position vertex fragment \
             compute location builtin align size id flat invariant must_use"
        }
        Kind::Operator => "+ - * / % & | ^ ~ ! << >> && || == != < <= > >= = += /= <<= ++ -- ->",
        Kind::Punctuation => "( ) [ ] { } , ; : . @",
    };
    rng.choice(choices.split_whitespace().collect::<Vec<_>>())
}
