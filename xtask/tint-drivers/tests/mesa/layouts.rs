//! Random types copied between buffers, against WGSL's layout rules as this file works them out.

use std::fmt::Write;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use tint_drivers::{Bindings, Device};
use tint_rs::glsl::Version;

use crate::support::{at, dispatch};

/// What the output holds wherever the shader must not write.
const UNTOUCHED: u16 = 0x7777;

/// A type and its layout.
struct Shape {
    wgsl: String,
    size: usize,
    align: usize,
    leaves: Vec<Leaf>,
}

/// A scalar or vector within a type.
struct Leaf {
    /// How a shader reaches it, with each index one that the compiler cannot know.
    path: String,
    offset: usize,
    size: usize,
}

/// Makes types, and declares their structs.
struct Maker {
    rng: Rng,
    scalars: &'static [(&'static str, usize)],
    structs: String,
}

impl Shape {
    fn numeric(wgsl: String, size: usize, align: usize) -> Shape {
        Shape { wgsl, size, align, leaves: vec![Leaf { path: String::new(), offset: 0, size }] }
    }

    /// The leaves of this when `step` leads to it at `offset`.
    fn within(&self, step: String, offset: usize) -> impl Iterator<Item = Leaf> {
        self.leaves.iter().map(move |leaf| Leaf {
            path: format!("{step}{}", leaf.path),
            offset: offset + leaf.offset,
            size: leaf.size,
        })
    }

    /// An array or matrix of `count` of this.
    fn repeated(&self, wgsl: String, count: usize) -> Shape {
        let stride = self.size.next_multiple_of(self.align);
        let leaves = (0..count).flat_map(|i| self.within(format!("[zero + {i}]"), i * stride));
        Shape { wgsl, size: count * stride, align: self.align, leaves: leaves.collect() }
    }
}

impl Maker {
    fn any(&mut self, depth: u32) -> Shape {
        let (scalar, size) = self.scalars[self.rng.usize(..self.scalars.len())];
        let (rows, count) = (self.rng.usize(2..=4), self.rng.usize(2..=3));
        let vector = Shape::numeric(
            format!("vec{rows}<{scalar}>"),
            rows * size,
            rows.next_power_of_two() * size,
        );
        match self.rng.u32(..if depth == 0 { 3 } else { 6 }) {
            0 => Shape::numeric(scalar.into(), size, size),
            1 if scalar.starts_with('f') => {
                vector.repeated(format!("mat{count}x{rows}<{scalar}>"), count)
            }
            1 | 2 => vector,
            3 => {
                let element = self.any(depth - 1);
                element.repeated(format!("array<{}, {count}>", element.wgsl), count)
            }
            _ => self.structure(depth),
        }
    }

    fn structure(&mut self, depth: u32) -> Shape {
        let (mut members, mut leaves, mut end, mut whole_align) =
            (String::new(), Vec::new(), 0_usize, 1);
        for index in 0..self.rng.usize(1..=3) {
            let member = self.any(depth - 1);
            let align = member.align << self.rng.u32(..8).saturating_sub(5);
            let size = member.size + self.rng.choice([0, 0, 0, 0, 2, 4, 12, 40]).unwrap();
            let offset = end.next_multiple_of(align);
            _ = write!(members, "@align({align}) @size({size}) m{index}: {}, ", member.wgsl);
            leaves.extend(member.within(format!(".m{index}"), offset));
            (end, whole_align) = (offset + size, whole_align.max(align));
        }
        let wgsl = format!("S{}", self.structs.lines().count());
        _ = writeln!(self.structs, "struct {wgsl} {{ {members}}}");
        Shape { wgsl, size: end.next_multiple_of(whole_align), align: whole_align, leaves }
    }
}

/// Copies a random struct from a buffer in `space` to one output whole, and to another leaf by
/// leaf. The second is seen through a buffer view every other time.
fn check(
    device: &Device,
    seed: u64,
    space: &str,
    scalars: &'static [(&'static str, usize)],
) -> Result<()> {
    let mut maker = Maker { rng: Rng::with_seed(seed), scalars, structs: String::new() };
    let Shape { wgsl: ty, size, leaves, .. } = maker.structure(3);
    let (declared, pointer) = match seed % 2 {
        0 => (ty.as_str(), "&parts".to_owned()),
        _ => ("buffer", format!("bufferView<{ty}>(&parts, zero)")),
    };
    let copy = |leaf: &Leaf| format!("(*p){0} = input{0};\n", leaf.path);
    let source = format!(
        "enable f16; {}
        @group(0) @binding(0) var<{space}> input: {ty};
        @group(0) @binding(1) var<storage, read_write> whole: {ty};
        @group(0) @binding(2) var<storage, read_write> parts: {declared};
        @compute @workgroup_size(1) fn main(@builtin(local_invocation_index) zero: u32) {{
            whole = input;
            let p = {pointer};
            {}
        }}",
        maker.structs,
        leaves.iter().map(copy).collect::<String>(),
    );

    // Each of these is a normal f16, and each pair a normal f32.
    let halves: Vec<u16> = (0x3000..).take(size.next_multiple_of(16) / 2).collect();
    let mut expected = vec![UNTOUCHED; halves.len()];
    let [input, whole, parts] = [&halves, &expected, &expected].map(|it| device.buffer(it));
    for range in leaves.iter().map(|leaf| leaf.offset / 2..(leaf.offset + leaf.size) / 2) {
        expected[range.clone()].copy_from_slice(&halves[range]);
    }
    let bindings = Bindings::new().with(0, 0, &input).with(0, 1, &whole).with(0, 2, &parts);
    dispatch(device, &source, &bindings).with_context(|| source.clone())?;
    for (name, output) in [("whole", whole.read()), ("parts", parts.read())] {
        let output: &[u16] = bytemuck::cast_slice(&output);
        ensure!(output == expected, "`{name}` is {output:x?}, not {expected:x?}, in\n{source}");
    }
    Ok(())
}

fn check_many(version: Version, scalars: &'static [(&'static str, usize)]) -> Result<()> {
    at(&[version], |device| {
        (0..8).try_for_each(|seed| check(device, seed, "uniform", scalars))?;
        (8..16).try_for_each(|seed| check(device, seed, "storage", scalars))
    })
}

#[test]
fn types_of_words() -> Result<()> {
    check_many(Version::Es310, &[("f32", 4), ("f32", 4), ("i32", 4), ("u32", 4)])
}

#[test]
fn types_with_halves() -> Result<()> {
    check_many(Version::Gl460, &[("f16", 2), ("f16", 2), ("f32", 4)])
}
