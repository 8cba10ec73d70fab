//! `f16`.

use anyhow::Result;
use tint_drivers::{Attribute, Bindings, Device, Draw, Topology, VertexBuffer, VertexFormat};
use tint_rs::glsl::{Extension, Extensions, Version};

use crate::support::{
    ALL, COMPUTE, at, at_with, dispatch, expect_pixels, expect_words, picture, probe, words,
};

/// Runs `test` in 32 bits at `versions`, and with native types, which Mesa has only for desktop GLSL.
fn both_ways(versions: &[Version], test: impl Fn(&Device) -> Result<()>) -> Result<()> {
    at(versions, &test)?;
    let native = Extensions::ALL.with(Extension::AmdHalfFloat);
    at_with(&[Version::Gl460], |options| options.glsl.extensions = native, test)
}

#[test]
fn arithmetic_rounds_to_half_precision() -> Result<()> {
    both_ways(ALL, |device| {
        probe(
            device,
            "enable f16; struct Tail { triple: vec3h, last: f16 }
            fn h(value: f16) -> f16 { return value * f16(one); }",
            Bindings::new(),
            "vec2(h(1), h(-2.5)) => 0xc1003c00
            vec2(h(65504), 0x1p-14h) => 0x04007bff
            u32(h(4096) + h(1) <= 4100) => 1
            vec2(u32(h(4096) + h(1)) % 4, u32(f16(4097 * one)) % 4) => 0 0
            vec2(bitcast<u32>(f32(h(1) / 3)), bitcast<u32>(f32(sqrt(h(2))))) & vec2(0x1fff) => 0 0
            bitcast<vec2u>(mat2x2f(mat2x2h(mat2x2f(0.1, 0.2, 0.3, 0.4) * f32(one)))[1]) & vec2(0x1fff) => 0 0
            bitcast<u32>(f32(f16(0.3 * f32(one)))) & 0x1fff => 0
            bitcast<vec2u>(vec2f(vec2h(vec2(0.3, 0.4) * f32(one)))) & vec2(0x1fff) => 0 0
            vec4f(vec4(vec3(h(1), h(2), h(3)), 4)) => 1.0 2.0 3.0 4.0
            vec4f(vec4(vec3(h(1)), h(4))) => 1.0 1.0 1.0 4.0
            vec2(f32(Tail(vec3(h(1)), 3).last), f32(array(h(1), 3)[one])) => 3.0 3.0
            f32(vec2(h(1), select(h(1), 3, true)).y) => 3.0
            vec2f(bitcast<vec2h>(0xc1003c00 * u32(one))) => 1.0 -2.5
            bitcast<vec2u>(vec4(h(1), 2, 3, 4)) => 0x40003c00 0x44004200
            vec4f(vec4(h(7) / 2, h(-7.5) % 2, -h(3), h(1.5) * 3 - 1)) => 3.5 -1.5 -3.0 3.5
            vec2(i32(h(-300.75)), i32(u32(h(-4)))) => -300 0
            f32(f16(1000 * one)) => 1000.0
            vec4f(vec4(round(h(2.5)), saturate(h(3)), sign(h(-2)), fma(h(2), 3, 4))) => 2.0 1.0 -1.0 10.0
            vec3f(vec3(clamp(h(9), 1, 4), mix(h(2), 4, 0.5), step(h(1), 2))) => 4.0 3.0 1.0
            vec2f(select(vec2(h(1), 2), vec2(3, 4), vec2(one == 1, false))) => 3.0 2.0
            vec2(f32(frexp(h(12)).fract), f32(frexp(h(12)).exp)) => 0.75 4.0
            vec2(f32(modf(h(-2.75)).whole), f32(ldexp(h(0.75), 4 * one))) => -2.0 12.0
            vec3f(vec3(sqrt(h(2.25)), exp2(h(3)), length(vec2(h(3), 4)))) => ~1.5 ~8 ~5
            vec2f(mat2x2(h(1), 2, 3, 4) * vec2(1, -1)) => -2.0 -2.0
            mat2x2f(transpose(mat2x2(h(1), 2, 3, 4)))[0] => 1.0 3.0
            f32(dot(vec3(h(1), 2, 3), vec3(4, 5, 6))) => 32.0",
        )
    })
}

/// The uniform buffer holds 1 to 16. What the shader does not write keeps its `0xaaaa`.
#[test]
fn buffers_are_laid_out_in_halves() -> Result<()> {
    const SOURCE: &str = "enable f16;
        struct Data { a: f16, pair: vec2h, triple: vec3h, b: f16, m: mat2x2h, list: array<f16, 3> }
        @group(0) @binding(0) var<storage, read_write> output: Data;
        @group(0) @binding(1) var<uniform> input: Data;
        var<workgroup> scratch: array<vec2h, 2>;
        @compute @workgroup_size(1) fn main(@builtin(num_workgroups) one: vec3u) {
            output = input;
            scratch[one.x].y += input.list[one.x];
            output.b = scratch[1].y + input.m[one.x].x;
        }";
    let input = words(
        "0x40003c00 0x44004200 0x46004500 0x48004700 0x49004880 0x4a004980 0x4b004a80 0x4c004b80",
    )?;
    both_ways(COMPUTE, |device| {
        let (output, input) = (device.buffer(&[0xaaaa_u16; 16]), device.buffer(&input));
        dispatch(device, SOURCE, &Bindings::new().with(0, 0, &output).with(0, 1, &input))?;
        expect_words(
            &output.read(),
            "0xaaaa3c00 0x44004200 0x46004500 0x4e404700 0x49004880 0x4a004980 0x4b004a80 0xaaaa4b80",
        )
    })
}

/// The input holds 1 to 8.
#[test]
fn members_follow_gaps_and_triples() -> Result<()> {
    const SOURCE: &str = "enable f16;
        struct Gap { first: f16, @align(4) second: f16 }
        struct Tail { triple: vec3h, last: f16, pair: vec2h }
        @group(0) @binding(0) var<storage, read_write> output: Tail;
        @group(0) @binding(1) var<storage> gap: Gap;
        @group(0) @binding(2) var<storage> tail: Tail;
        @group(0) @binding(3) var<uniform> uniform_tail: Tail;
        @compute @workgroup_size(1) fn main() {
            output.last = gap.second;
            output.triple = tail.triple;
            output.pair = vec2(tail.last, uniform_tail.last + uniform_tail.pair.x);
        }";
    let input = words("0x40003c00 0x44004200 0x46004500 0x48004700")?;
    both_ways(COMPUTE, |device| {
        let (output, input) = (device.buffer(&[0xaaaa_u16; 8]), device.buffer(&input));
        let bindings = Bindings::new().with(0, 0, &output);
        dispatch(device, SOURCE, &(1..4).fold(bindings, |all, at| all.with(0, at, &input)))?;
        expect_words(&output.read(), "0x40003c00 0x42004200 0x48804400 0xaaaaaaaa")
    })
}

#[test]
fn stage_inputs_and_outputs() -> Result<()> {
    const SOURCE: &str = "enable f16;
        struct V { @builtin(position) p: vec4f, @location(0) value: vec2h }
        @vertex fn vs(@location(0) value: vec2h) -> V { return V(vec4(-0.75, 0.75, 0, 1), value * 2); }
        @fragment fn fs(v: V) -> @location(0) vec4h { return v.value.xyxy + 1; }";
    both_ways(ALL, |device| {
        let buffer = device.buffer(&[1.5_f32, -0.25]);
        let attributes = [Attribute { location: 0, format: VertexFormat::Float32(2), offset: 0 }];
        let buffers = [VertexBuffer {
            buffer: &buffer,
            stride: 8,
            is_per_instance: false,
            attributes: &attributes,
        }];
        let call = Draw { topology: Topology::Points, buffers: &buffers, ..Draw::triangles(0..1) };
        let image = picture(device, SOURCE, &Bindings::new(), &call)?;
        expect_pixels(&image, |x, y| if x + y == 0 { [4.0, 0.5] } else { [0.0; 2] })
    })
}
