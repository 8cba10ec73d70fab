//! Subgroup and quad operations. Of Mesa's software drivers, only Zink has them in OpenGL.

use anyhow::Result;
use tint_drivers::{Bindings, Draw};
use tint_rs::glsl::Version;

use crate::support::{at, dispatch, expect_pixels, expect_words, picture, report};

const VERSIONS: &[Version] = &[Version::Es310, Version::Gl460];

/// Runs lines like `expression => words` in four invocations, which any subgroup has room for.
/// `id` tells them apart, and each gives one word.
fn check(table: &str) -> Result<()> {
    let rows: Vec<_> = table.lines().map(|line| line.split_once(" => ").expect("a row")).collect();
    let store = |(row, (code, _)): (usize, &(&str, &str))| {
        format!("out[{row}][id] = bitcast<u32>({code});\n")
    };
    let source = format!(
        "enable subgroups;
        @group(0) @binding(0) var<storage, read_write> out: array<array<u32, 4>>;
        @compute @workgroup_size(4) fn main(
            @builtin(subgroup_invocation_id) id: u32, @builtin(subgroup_size) size: u32,
            @builtin(subgroup_id) subgroup: u32, @builtin(num_subgroups) subgroups: u32,
        ) {{ {} }}",
        rows.iter().enumerate().map(store).collect::<String>()
    );
    at(VERSIONS, |device| {
        let out = device.buffer(&vec![0; 4 * rows.len()]);
        dispatch(device, &source, &Bindings::new().with(0, 0, &out))?;
        report(rows.iter().zip(out.read().chunks(4)).filter_map(|((code, expected), actual)| {
            expect_words(actual, expected).err().map(|error| format!("\n{code}: {error}"))
        }))
    })
}

#[test]
fn builtin_values_and_votes() -> Result<()> {
    check(
        "id => 0 1 2 3
        u32(size >= 4 && countOneBits(size) == 1) => 1 1 1 1
        10 * subgroups + subgroup => 10 10 10 10
        u32(subgroupElect()) => 1 0 0 0
        u32(subgroupAll(id < 4)) + 2 * u32(subgroupAll(id < 3)) => 1 1 1 1
        u32(subgroupAny(id > 3)) + 2 * u32(subgroupAny(id > 2)) => 2 2 2 2
        subgroupBallot(id != 2)[id] => 11 0 0 0",
    )
}

#[test]
fn arithmetic() -> Result<()> {
    check(
        "subgroupAdd(id + 1) => 10 10 10 10
        subgroupInclusiveAdd(-i32(id)) => 0 -1 -3 -6
        subgroupExclusiveAdd(vec2(0, f32(id) + 0.5)).y => _ 0.5 2.0 4.5
        subgroupMul(id + 2) => 120 120 120 120
        subgroupInclusiveMul(f32(id + 2)) => 2.0 6.0 24.0 120.0
        subgroupExclusiveMul(id + 2) => 1 2 6 24
        subgroupMin(i32(id) - 2) => -2 -2 -2 -2
        subgroupMax(id - 2) => -1 -1 -1 -1
        subgroupAnd(id | 8) => 8 8 8 8
        subgroupOr(vec3(1u << id)).z => 15 15 15 15
        subgroupXor(i32(id * id)) => 12 12 12 12",
    )
}

#[test]
fn exchanges() -> Result<()> {
    check(
        "subgroupBroadcast(10 * id, 2) => 20 20 20 20
        subgroupBroadcast(f32(id), 3u) => 3.0 3.0 3.0 3.0
        subgroupBroadcastFirst(id + 7) => 7 7 7 7
        subgroupShuffle(10 * id, 3 - i32(id)) => 30 20 10 0
        subgroupShuffleXor(10 * id, 1) => 10 0 30 20
        subgroupShuffleUp(10 * id, 1) => _ 0 10 20
        subgroupShuffleDown(vec2(10 * id), 2).y => 20 30 _ _
        quadBroadcast(10 * id, 1) => 10 10 10 10
        quadSwapX(id) => 1 0 3 2
        quadSwapY(id) => 2 3 0 1
        quadSwapDiagonal(id) => 3 2 1 0",
    )
}

#[test]
fn only_active_invocations_take_part() -> Result<()> {
    const SOURCE: &str = "enable subgroups;
        diagnostic(off, subgroup_uniformity);
        @group(0) @binding(0) var<storage, read_write> out: array<u32>;
        @compute @workgroup_size(4) fn main(@builtin(subgroup_invocation_id) id: u32) {
            let everyone = subgroupAdd(1u);
            if id > 0 { out[id] = 10 * everyone + subgroupAdd(1u); }
            for (var trip = 0u; trip <= id; trip++) { out[4 + id] += subgroupAdd(1u); }
        }";
    at(VERSIONS, |device| {
        let out = device.buffer(&[0; 8]);
        dispatch(device, SOURCE, &Bindings::new().with(0, 0, &out))?;
        expect_words(&out.read(), "0 43 43 43  4 7 9 10")
    })
}

#[test]
fn quads_of_fragments_include_the_discarded() -> Result<()> {
    const SOURCE: &str = "enable subgroups;
        @fragment fn fs(@builtin(position) p: vec4f) -> @location(0) vec4f {
            if p.x < 1 { discard; }
            let pixel = floor(p.xy);
            return vec4(quadSwapX(pixel).x, quadSwapY(pixel).y, quadSwapDiagonal(pixel));
        }";
    at(VERSIONS, |device| {
        let image = picture(device, SOURCE, &Bindings::new(), &Draw::triangles(0..3))?;
        expect_pixels(&image, |x, y| {
            if x == 0 { [0.0; 4] } else { [x ^ 1, y ^ 1, x ^ 1, y ^ 1].map(f32::from) }
        })
    })
}
