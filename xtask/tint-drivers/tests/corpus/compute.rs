//! Compute cases that say in their comments what they should write; see `docs/internals/driver-tests.md`.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use tint_corpus::Case;
use tint_drivers::{Device, Word, compare_words, parse_words};
use tint_rs::Binding;
use tint_rs::glsl::Resource;

use crate::{Compiled, compile};

/// Dawn's or DXC's SPIR-V for these meets faults of lavapipe, which our own SPIR-V avoids.
pub const BEYOND_LAVAPIPE: [&str; 4] = [
    "builtins/frexp-of-a-minimum.wgsl",
    "loops/that-no-invocation-enters.wgsl",
    "loops/that-no-invocation-enters-with-a-changing-bound.wgsl",
    "operators/product-of-transposes.wgsl",
];

/// How many words a buffer has if no `input` says.
const DEFAULT_WORDS: u32 = 256;

type Buffers<T> = BTreeMap<Binding, Vec<T>>;

pub fn has_expectations(case: &Case) -> bool {
    directives(case, "expect").next().is_some()
}

/// What a case is given, and what it should write.
pub struct Expectations {
    inputs: Buffers<Word>,
    expected: Buffers<Word>,
    pub workgroups: [u32; 3],
}

impl Expectations {
    pub fn of(case: &Case) -> Result<Expectations> {
        let (inputs, expected) = (buffers(case, "input")?, buffers(case, "expect")?);
        let mut workgroups = [1; 3];
        for (_, counts) in directives(case, "dispatch") {
            let counts = parse_words(counts)?;
            workgroups.iter_mut().zip(counts).for_each(|(to, from)| *to = from.bits());
        }
        Ok(Expectations { inputs, expected, workgroups })
    }

    /// Has `run` change the buffers that a shader has `used`, and those that have expectations.
    pub fn check(
        &self,
        used: impl Iterator<Item = Binding>,
        run: impl FnOnce(&mut Buffers<u32>) -> Result<()>,
    ) -> Result<()> {
        let contents = |at: Binding| match self.inputs.get(&at) {
            Some(words) => words.iter().map(|word| word.bits()).collect(),
            None if at == binding(0) => vec![0; DEFAULT_WORDS as usize],
            None => (0..DEFAULT_WORDS).collect(),
        };
        let bound = used.chain(self.expected.keys().copied());
        let mut actual = bound.map(|at| (at, contents(at))).collect();
        run(&mut actual)?;
        self.expected.iter().try_for_each(|(at, words)| {
            compare_words(&actual[at], words).context(format!("binding {}", at.binding))
        })
    }
}

/// Runs the case with each of its sets of flags, plain and optimised, and as desktop GLSL.
pub fn run(case: &Case) -> Result<()> {
    run_on(&Device::new(Default::default())?, case, &["", "-O", "--glsl-version 460"])
}

/// The same as GLSL ES, in an OpenGL ES context.
pub fn run_on_es(case: &Case) -> Result<()> {
    let variants = ["--glsl-version 310es", "--glsl-version 320es -O"];
    run_on(&Device::new_es(Default::default())?, case, &variants)
}

fn run_on(device: &Device, case: &Case, variants: &[&str]) -> Result<()> {
    let expectations = Expectations::of(case)?;
    let mut runs = Vec::new();
    for flags in case.flag_lines() {
        for more in variants {
            let compiled = compile(case, &format!("{flags} {more}"))?;
            ensure!(compiled.len() == 1, "`{flags} {more}` gives {} shaders", compiled.len());
            runs.extend(compiled);
        }
    }
    runs.sort_by(|a, b| a.shader.code.cmp(&b.shader.code));
    runs.dedup_by(|a, b| a.shader.code == b.shader.code);
    runs.into_iter().try_for_each(|Compiled { label, shader, .. }| {
        let used = shader.resources.iter().filter_map(|bound| match bound.resource {
            Resource::UniformBuffer { buffer } | Resource::StorageBuffer { buffer } => {
                Some(buffer.binding)
            }
            _ => None,
        });
        let run = |buffers: &mut _| device.run(shader.clone(), buffers, expectations.workgroups);
        expectations.check(used, run).context(label)
    })
}

fn buffers(case: &Case, keyword: &str) -> Result<Buffers<Word>> {
    let mut buffers = Buffers::new();
    for (number, words) in directives(case, keyword) {
        buffers.entry(binding(number)).or_default().extend(parse_words(words)?);
    }
    Ok(buffers)
}

/// The number, or else zero, and the text of each comment like `keyword number: text`.
fn directives<'a>(case: &'a Case, keyword: &'a str) -> impl Iterator<Item = (u32, &'a str)> {
    case.source.lines().filter_map(move |line| {
        let comment = line.trim().strip_prefix("//").or(line.strip_prefix(';'))?;
        let (number, text) = comment.trim().strip_prefix(keyword)?.split_once(':')?;
        Some((if number.is_empty() { 0 } else { number.trim().parse().ok()? }, text))
    })
}

fn binding(binding: u32) -> Binding {
    Binding { group: 0, binding }
}
