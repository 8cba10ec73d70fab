//! A program as a test: its text, what the host gives it, and what it must leave behind.

use std::collections::BTreeMap;
use std::fmt;

use crate::ast::{Global, Kind, Program, Space, Stage};
use crate::oracle::{self, Outcome};
use crate::scalar::Number;
use crate::types::Cell;
use crate::wgsl;

/// The binding of the buffer with a hash for each invocation. A fragment shader has no such
/// buffer, so its pixels stand in for it.
pub const HASHES: u32 = 0;

/// A test. It displays as a case for the corpus.
#[derive(Clone, Debug)]
pub struct Case {
    /// A module with the entry point `main`.
    pub wgsl: String,
    /// How that is run.
    pub stage: Stage,
    /// The values that the host gives to overrides, by name.
    pub overrides: Vec<(String, f64)>,
    /// The hashes, and then each buffer that the program uses. All are in group 0.
    pub buffers: Vec<Buffer>,
}

/// A buffer before and after a run.
#[derive(Clone, Debug)]
pub struct Buffer {
    /// Its `@binding`.
    pub binding: u32,
    /// How it is bound.
    pub usage: Usage,
    /// Its words before the run. Its padding is not zero, and must survive.
    pub initial: Vec<u32>,
    /// Its words after the run, but for the signs of zeros.
    pub expected: Vec<u32>,
    floats: Vec<Cell>,
}

/// How a buffer is bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usage {
    /// `var<uniform>`.
    Uniform,
    /// `var<storage>`.
    ReadOnlyStorage,
    /// `var<storage, read_write>`.
    Storage,
}

impl Program {
    /// The test, if the program has one right result. A generated one always does; one that is
    /// being shrunk may not.
    pub fn case(&self) -> Option<Case> {
        let Outcome { hashes, globals } = oracle::run(self).ok()?;
        let (wgsl, used) = wgsl::write(self);
        let hashes = Buffer {
            binding: HASHES,
            usage: Usage::Storage,
            initial: vec![0; hashes.len()],
            expected: hashes,
            floats: Vec::new(),
        };
        let mut case =
            Case { wgsl, stage: self.stage, overrides: Vec::new(), buffers: vec![hashes] };
        for global in self.globals.iter().filter(|it| used.contains(&it.name.id)) {
            let Global { name, given: Some(given), .. } = global else { continue };
            if name.kind == Kind::Override {
                case.overrides.push((format!("v{}", name.id.0), given[0].float()));
            } else {
                case.buffers.push(Buffer::new(global, given, &globals[&name.id]));
            }
        }
        Some(case)
    }
}

impl Case {
    /// The first way in which `results`, the words of each binding after a run, are wrong.
    pub fn disagreement(&self, results: &BTreeMap<u32, Vec<u32>>) -> Option<String> {
        self.buffers.iter().find_map(|buffer| {
            let (binding, expected) = (buffer.binding, &buffer.expected);
            let Some(words) = results.get(&binding).filter(|it| it.len() == expected.len()) else {
                return Some(format!("binding {binding} did not come back whole"));
            };
            let actual = buffer.without_signed_zeros(words);
            let at = (0..actual.len()).find(|&at| actual[at] != expected[at])?;
            Some(format!(
                "word {at} of binding {binding} is {:#x}, not {:#x}",
                actual[at], expected[at]
            ))
        })
    }
}

impl Buffer {
    fn new(Global { name, .. }: &Global, before: &[Number], after: &[Number]) -> Buffer {
        let (usage, size) = match name.space() {
            // OpenGL rounds a uniform block up to whole vectors.
            Some(Space::Uniform) => (Usage::Uniform, name.ty.size().next_multiple_of(16)),
            Some(Space::ReadOnlyStorage) => (Usage::ReadOnlyStorage, oracle::buffer_size(&name.ty)),
            _ => (Usage::Storage, oracle::buffer_size(&name.ty)),
        };
        let cells = name.ty.cells();
        let image = |numbers: &[Number]| {
            let mut bytes: Vec<u8> = (0x61..0x7a).cycle().take(size).collect();
            for (Cell { offset, scalar }, number) in cells.iter().zip(numbers) {
                bytes[*offset..][..scalar.size()].copy_from_slice(&scalar.encode(*number));
            }
            words(&bytes)
        };
        let (initial, expected) = (image(before), image(after));
        let floats = cells.into_iter().filter(|cell| cell.scalar.is_float()).collect();
        Buffer { binding: name.binding(), usage, initial, expected, floats }
    }

    fn without_signed_zeros(&self, contents: &[u32]) -> Vec<u32> {
        let mut bytes: Vec<u8> = contents.iter().flat_map(|word| word.to_le_bytes()).collect();
        for Cell { offset, scalar } in &self.floats {
            let bytes = &mut bytes[*offset..][..scalar.size()];
            if scalar.decode(bytes).is_some_and(Number::is_zero) {
                bytes.fill(0);
            }
        }
        words(&bytes)
    }
}

fn words(bytes: &[u8]) -> Vec<u32> {
    bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect()
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let listed = |words: &[u32]| words.iter().map(|it| format!(" {it:#x}")).collect::<String>();
        let pairs: Vec<_> = self.overrides.iter().map(|(k, v)| format!("{k}={v}")).collect();
        let overrides = (!pairs.is_empty()).then(|| format!(" --overrides {}", pairs.join(",")));
        let extensions = (self.wgsl.contains("enable wgpu_") || self.wgsl.contains("enable tint_"))
            .then_some(" --wgpu-extensions");
        let flags = overrides.unwrap_or_default() + extensions.unwrap_or_default();
        if !flags.is_empty() {
            writeln!(f, "// flags:{flags}")?;
        }
        for Buffer { binding, usage, initial, expected, .. } in &self.buffers {
            writeln!(f, "// input {binding}:{}", listed(initial))?;
            if *usage == Usage::Storage {
                writeln!(f, "// expect {binding}:{}", listed(expected))?;
            }
        }
        f.write_str(&self.wgsl)
    }
}
