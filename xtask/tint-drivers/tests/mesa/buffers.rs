//! Buffer layouts, and language features, at the versions that have no compute shaders to run the
//! corpus with.

use anyhow::Result;
use tint_drivers::Bindings;

use crate::support::{ALL, COMPUTE, at, at_with, dispatch, expect_words, probe};

/// Probes a variable `u`, each of whose floats is its own offset in bytes.
fn check_layout(types: &str, table: &str) -> Result<()> {
    let offsets: Vec<f32> = (0..64_u8).map(|index| f32::from(4 * index)).collect();
    at(ALL, |device| {
        let uniform = format!("{types} @group(0) @binding(0) var<uniform> u: U;");
        probe(device, &uniform, Bindings::new().with(0, 0, &device.buffer(&offsets)), table)
    })
}

#[test]
fn explicit_sizes_and_alignments() -> Result<()> {
    check_layout(
        "struct Inner { @size(12) a: f32, b: f32, c: vec3f, d: f32 }
        struct U { first: f32, @align(32) inner: Inner, list: array<Inner, 2>, @align(64) last: vec2f }
        fn whole(copy: U) -> f32 { return copy.list[one].b; }",
        "vec4(u.first, u.inner.b, u.inner.c.z, u.inner.d) => 0.0 44.0 56.0 60.0
        u.list[one].c => 112.0 116.0 120.0
        u.list[9 * one].a => 96.0
        u.last => 128.0 132.0
        whole(u) => 108.0",
    )
}

#[test]
fn tight_arrays_and_two_row_matrices() -> Result<()> {
    check_layout(
        "struct Pair { a: f32, b: f32 }
        struct U { floats: array<f32, 3>, pairs: array<Pair, 2>, m: mat3x2f, ms: array<mat2x2f, 2>, wide: mat2x3f }
        fn last(floats: array<f32, 3>) -> f32 { return floats[2]; }",
        "vec2(u.floats[one], last(u.floats)) => 4.0 8.0
        u.pairs[one].b => 24.0
        u.m[2 * one] => 48.0 52.0
        u.m * vec3(1, 0, 1) => 80.0 88.0
        vec2(u.ms[one][one][one], u.ms[0][one].x) => 84.0 64.0
        u.wide[one] => 112.0 116.0 120.0",
    )
}

#[test]
fn arrays_of_arrays() -> Result<()> {
    check_layout(
        "alias U = array<array<vec4f, 3>, 2>;
        var<private> table = array(array(1, 2), array(3, 4));
        fn bumped(row: i32) -> array<array<i32, 2>, 2> {
            var copy = table;
            copy[row][1] += 10;
            copy[0] = copy[row];
            return copy;
        }
        fn row(all: U) -> array<vec4f, 3> { return all[one]; }",
        "u[one][2].y => 84.0
        row(u)[one].x => 64.0
        vec2(bumped(one)[0][1], table[one][one]) => 14 4",
    )
}

#[test]
fn immediates() -> Result<()> {
    at(ALL, |device| {
        probe(
            device,
            "struct Data { scale: f32, turn: mat2x2f, tint: vec3f } var<immediate> data: Data;",
            Bindings::new()
                .with_immediates(&[2.0_f32, 0.0, 1.0, 2.0, 3.0, 4.0, 0.0, 0.0, 5.0, 6.0, 7.0]),
            "data.turn[one] * data.scale => 6.0 8.0
            data.tint => 5.0 6.0 7.0",
        )
    })
}

#[test]
fn loops_and_pointers_in_a_fragment_shader() -> Result<()> {
    at(ALL, |device| {
        probe(
            device,
            "fn bump(counts: ptr<function, array<i32, 3>>, at: i32) { counts[at]++; }
            fn tally(limit: i32) -> vec3i {
                var counts: array<i32, 3>;
                var i = 0;
                loop {
                    switch i % 3 { case 0: { continue; } case 1: { bump(&counts, 1); } default: {} }
                    bump(&counts, 2 * one);
                    continuing { counts[0]++; i++; break if i == limit; }
                }
                return vec3(counts[0], counts[1], counts[2]);
            }",
            Bindings::new(),
            "tally(7 * one) => 7 2 4",
        )
    })
}

#[test]
fn array_lengths_from_the_driver_and_from_the_host() -> Result<()> {
    const SOURCE: &str = "struct List { length: u32, items: array<vec2u> }
        @group(0) @binding(0) var<storage, read_write> list: List;
        @compute @workgroup_size(1) fn main() {
            list.length = arrayLength(&list.items);
            list.items[list.length + 5] = vec2(7, 8);
        }";
    [false, true].into_iter().try_for_each(|from_host| {
        at_with(
            COMPUTE,
            |options| options.glsl.buffer_sizes_from_host = from_host,
            |device| {
                let list = device.buffer(&[0; 7]);
                dispatch(device, SOURCE, &Bindings::new().with(0, 0, &list))?;
                expect_words(&list.read(), "2 0  0 0  7 8  0")
            },
        )
    })
}
