//! Overload resolution and const-expressions.

use insta::assert_snapshot;

use crate::check;

/// Asserts that the const-expressions in `facts`, which lines and `&&` separate, all hold.
#[track_caller]
fn holds(facts: &str) {
    for fact in facts.lines().flat_map(|line| line.split("&&")) {
        assert_eq!(check(&format!("enable f16; const_assert all({fact});")), "");
    }
}

/// The message for each line of `expressions`, in a function that has some run-time values.
fn refusals(expressions: &str) -> String {
    let refusal = |expression: &str| {
        let text = check(&format!(
            "enable f16, subgroups;
            @group(0) @binding(0) var t: texture_2d<f32>;
            @group(0) @binding(1) var s: sampler;
            fn f(i: i32, x: f32, v: vec2f) {{ _ = {expression}; }}"
        ));
        format!("{}\n", text.lines().next().unwrap_or("accepted"))
    };
    expressions.lines().map(str::trim).filter(|line| !line.is_empty()).map(refusal).collect()
}

#[test]
fn operators() {
    holds(
        "(1 << 40) == 1099511627776
        -7 / 2 == -3 && -7 % 2 == -1
        2147483647i + 1 == i32(-2147483648)
        0u - 1 == 4294967295
        (-1 >> 100) == -1
        ~vec2(0u, 1u) == vec2(0xffffffff, 0xfffffffe)
        (vec2(true, false) | vec2(false)) == vec2(true, false)
        10 - vec3(1, 2, 3) == vec3(9, 8, 7)
        -5.5 % 2 == -1.5
        0.1f + 0.2f == 0.3f && 0.1 + 0.2 != 0.3
        2048h + 1h == 2048h
        mat2x3(1, 2, 3, 4, 5, 6) * vec2(1, 10) == vec3(41, 52, 63)
        vec3(1, 10, 100) * mat2x3(1, 2, 3, 4, 5, 6) == vec2(321, 654)
        (mat2x2(1, 2, 3, 4) * mat3x2(1, 0, 0, 1, 1, 1))[2] == vec2(4, 6)
        (2 * mat2x2(1, 2, 3, 4) - mat2x2(1, 1, 1, 1))[1] == vec2(5, 7)",
    );
}

#[test]
fn conversions() {
    holds(
        "i32(-3.9) == -3 && u32(-3.9f) == 0 && u32(1e20f) == 4294967040
        i32(0xffffffffu) == -1 && bool(-0.0) == false && f32(true) == 1
        bitcast<u32>(-1) == 0xffffffff && bitcast<u32>(0xfffffffe) == 0xfffffffe
        bitcast<u32>(vec2(1h, -2h)) == 0xc0003c00
        bitcast<vec4<f16>>(vec2(0x3c00u, 0x40000000u)) == vec4(1, 0, 0, 2)
        vec4(vec2(1, 2), 3.5, 4).wzx == vec3(4, 3.5, 1)
        array(array(1, 2), array(3, 4f))[1][0] == 3f",
    );
}

#[test]
fn numeric_builtins() {
    holds(
        "abs(i32(-2147483648)) == i32(-2147483648) && sign(-0.5) == -1
        clamp(vec3(-1, 2, 9), vec3(0), vec3(5)) == vec3(0, 2, 5)
        round(vec4(0.5, 1.5, -2.5, 2.6)) == vec4(0, 2, -2, 3)
        fract(-1.25) == 0.75 && trunc(-1.75) == -1 && ceil(-1.75) == -1 && floor(-1.25) == -2
        mix(vec2(0, 10), vec2(4, 20), 0.25) == vec2(1, 12.5) && fma(2, 3, 4) == 10
        smoothstep(2, 0, 0.5) == 0.84375 && step(1, 1) == 1 && step(2, 1) == 0
        ldexp(3, -1) == 1.5 && frexp(12).fract == 0.75 && frexp(12h).exp == 4
        modf(vec2(-1.5, 2.25)).fract == vec2(-0.5, 0.25)
        quantizeToF16(2049.5) == 2050
        pow(2, 10) == 1024 && log2(8) == 3 && inverseSqrt(4) == 0.5
        abs(degrees(atan2(1, -1)) - 135) < 1e-12 && abs(acosh(cosh(2)) - 2) < 1e-12
        select(vec2(1, 2), vec2(3, 4), vec2(true, false)) == vec2(3, 2)",
    );
}

#[test]
fn geometric_builtins() {
    holds(
        "dot(vec2(1, 2), vec2(3, 4)) == 11 && length(vec2(3, 4)) == 5 && distance(1, 4) == 3
        cross(vec3(1, 2, 3), vec3(4, 5, 6)) == vec3(-3, 6, -3)
        normalize(vec2(0, -2)) == vec2(0, -1)
        reflect(vec2(1, -1), vec2(0, 1)) == vec2(1, 1)
        refract(vec2(0, -1), vec2(0, 1), 0.5) == vec2(0, -1)
        refract(vec2(1, 0), vec2(0, 1), 2) == vec2(0)
        faceForward(vec2(1, 2), vec2(1, 0), vec2(1, 0)) == vec2(-1, -2)
        transpose(mat2x3(1, 2, 3, 4, 5, 6))[2] == vec2(3, 6)
        determinant(mat3x3(2, 0, 1, 1, 3, 2, 1, 1, 4)) == 18
        determinant(mat4x4(0, 1, 0, 0, 2, 0, 0, 0, 0, 0, 3, 0, 0, 0, 1, 4)) == -24",
    );
}

#[test]
fn bit_builtins() {
    holds(
        "countLeadingZeros(1) == 31 && countTrailingZeros(0u) == 32 && countOneBits(-1) == 32
        firstLeadingBit(vec4(0, -1, -5, 5)) == vec4(-1, -1, 2, 2)
        firstTrailingBit(vec2(0u, 12)) == vec2(0xffffffff, 2)
        extractBits(0xf0, 4, 4) == -1 && extractBits(0xf0u, 4, 4) == 15 && extractBits(-1, 32, 0) == 0
        insertBits(0xffffu, 0, 4, 8) == 0xf00f && insertBits(1, -1, 0, 32) == -1
        reverseBits(1u) == 0x80000000
        dot4I8Packed(0x01ff0203, 0x01010101) == 5 && dot4U8Packed(0x01ff0203, 0x01010101) == 261
        pack4x8snorm(vec4(-2, -0.5, 0.5, 1)) == 0x7f40c181
        pack2x16unorm(vec2(0.5, 2)) == 0xffff8000 && pack2x16float(vec2(1, -2)) == 0xc0003c00
        pack4xI8Clamp(vec4(-200, 200, -1, 0)) == 0x00ff7f80 && pack4xU8(vec4(257)) == 0x01010101
        unpack4xI8(0x80ff0102) == vec4(2, 1, -1, -128)
        unpack2x16snorm(0x80007fff) == vec2(1, -1)
        unpack4x8unorm(0xff00ff00) == vec4(0, 1, 0, 1)",
    );
}

#[test]
fn errors_in_const_expressions() {
    assert_snapshot!(refusals(
        "9223372036854775807 + 1
        1i << 31
        3e38f * 2
        60000h + 6000h
        sqrt(-1)
        pow(0, 0)
        normalize(vec2(0))
        dot(vec2(2e19f), vec2(2e19f))
        u32(-1)
        f32(1e39)
        quantizeToF16(65505)
        unpack2x16float(0x7c00)"
    ), @r"
    error: `9223372036854775807 + 1` overflows `abstract-int`
    error: `1i << 31u` overflows `i32`
    error: `3e38f * 2.0f` has no finite value as `f32`
    error: `60000.0h + 6000.0h` has no finite value as `f16`
    error: `sqrt(-1.0)` has no finite value as `abstract-float`
    error: `pow(0.0, 0.0)` has no finite value as `abstract-float`
    error: `normalize(vec2(0.0, 0.0))` has no finite value as `abstract-float`
    error: `dot(vec2(2e19f, 2e19f), vec2(2e19f, 2e19f))` has no finite value as `f32`
    error: `-1` is outside the range of `u32`
    error: `1e39` is outside the range of `f32`
    error: `65505.0f` is outside the range of `f16`
    error: `unpack2x16float(31744u)` has no finite value as `f16`
    ");
}

#[test]
fn errors_in_constant_operands() {
    assert_snapshot!(refusals(
        "vec2(i) % vec2(1, 0)
        i >> 32
        v[2]
        clamp(x, 1, 0)
        smoothstep(vec2(0, 1), vec2(2, 1), v)
        ldexp(x, 129)
        insertBits(i, i, 16, 17)
        subgroupShuffle(x, -1)
        quadBroadcast(x, 4)
        textureSample(t, s, v, vec2(0, 8))
        textureGather(4, t, s, v)
        x / 0"
    ), @r"
    error: integer division by zero
    error: the shift count must be from 0 to 31, not 32
    error: index 2 is out of bounds for `vec2<f32>`
    error: `clamp` has its low bound, 1.0f, above its high one, 0.0f
    error: both edges of `smoothstep` are 1.0f
    error: the exponent must be at most 128, not 129
    error: 17 bits from offset 16 do not fit in 32
    error: the invocation id must be from 0 to 127, not -1
    error: the quad invocation id must be from 0 to 3, not 4
    error: each component of the offset must be from -8 to 7, not 8
    error: the component must be from 0 to 3, not 4
    accepted
    ");
}

#[test]
fn nearest_overloads() {
    assert_snapshot!(check(
        "@group(0) @binding(0) var t: texture_2d_array<f32>;
@group(0) @binding(1) var s: sampler;
fn a(v: vec3f, m: mat4x4f) { _ = m * v; }
fn b(x: f32, i: i32) { _ = clamp(x, i, 1); }
fn c(uv: vec2f) { _ = textureSample(t, s, uv); }
fn d(uv: vec2f) { _ = textureSampleCompare(t, s, uv, 0, 0.5); }"
    ), @r"
    error: no operator matches `mat4x4<f32> * vec3<f32>`
      ┌─ test.wgsl:3:34
      │
    3 │ fn a(v: vec3f, m: mat4x4f) { _ = m * v; }
      │                                  ^^^^^
      │                                      │
      │                                      this is `vec3<f32>`
      │
      = the nearest overloads are:
          matCxR<T> * vecC<T> -> vecR<T>, where T is f32 or f16
          vecN<T> * vecN<T> -> vecN<T>, where T is i32, u32, f32 or f16
          T * vecN<T> -> vecN<T>, where T is i32, u32, f32 or f16

    error: no overload matches `clamp(f32, i32, abstract-int)`
      ┌─ test.wgsl:4:28
      │
    4 │ fn b(x: f32, i: i32) { _ = clamp(x, i, 1); }
      │                            ^^^^^^^^^^^^^^
      │                                     │
      │                                     this is `i32`
      │
      = expected:
          clamp(T, T, T) -> T, where T is i32, u32, f32 or f16

    error: no overload matches `textureSample(texture_2d_array<f32>, sampler, vec2<f32>)`
      ┌─ test.wgsl:5:23
      │
    5 │ fn c(uv: vec2f) { _ = textureSample(t, s, uv); }
      │                       ^^^^^^^^^^^^^^^^^^^^^^^
      │
      = expected:
          textureSample(texture_2d_array<f32>, sampler, coords: vec2<f32>, array_index: i32|u32, [offset: vec2<i32>]) -> vec4<f32>

    error: no overload matches `textureSampleCompare(texture_2d_array<f32>, sampler, vec2<f32>, abstract-int, abstract-float)`
      ┌─ test.wgsl:6:23
      │
    6 │ fn d(uv: vec2f) { _ = textureSampleCompare(t, s, uv, 0, 0.5); }
      │                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      │                                            │
      │                                            this is `texture_2d_array<f32>`
      │
      = the nearest overloads are:
          textureSampleCompare(texture_depth_2d_array, sampler_comparison, coords: vec2<f32>, array_index: i32|u32, depth_ref: f32, [offset: vec2<i32>]) -> f32
          textureSampleCompare(texture_depth_2d, sampler_comparison, coords: vec2<f32>, depth_ref: f32, [offset: vec2<i32>]) -> f32
    ");
}
