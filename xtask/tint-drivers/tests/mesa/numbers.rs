//! Operations whose results are exact, at every version: natively and through each polyfill.

use anyhow::Result;
use tint_drivers::Bindings;

use crate::support::{ALL, at, probe, report, tabulate};

/// An expression over the words `a` to `d`, or `i` and `j` for the first two as signed, and what
/// WGSL says that it is.
type Case = (&'static str, fn([u32; 4]) -> u32);

const EDGES: [u32; 14] = [
    0,
    1,
    2,
    7,
    31,
    32,
    33,
    0x00ff_8001,
    0x1234_5678,
    0x7fff_ffff,
    0x8000_0000,
    0x80fe_7f03,
    !6,
    !0,
];

fn check(cases: &[Case]) -> Result<()> {
    let pairs = EDGES.iter().flat_map(|&a| EDGES.map(|b| (a, b)));
    let inputs = pairs.enumerate().map(|(n, (a, b))| [a, b, EDGES[n % 9], EDGES[n % 11]]);
    let inputs: Vec<_> = inputs.collect();
    let expressions: Vec<_> = cases.iter().map(|case| case.0).collect();
    let prelude =
        "let a = w.x; let b = w.y; let c = w.z; let d = w.w; let i = i32(a); let j = i32(b);";
    at(ALL, |device| {
        let rows = tabulate(device, prelude, &expressions, &inputs)?;
        report(cases.iter().zip(rows).filter_map(|((code, meaning), row)| {
            let (input, actual) =
                inputs.iter().zip(row).find(|(input, it)| *it != meaning(**input))?;
            Some(format!("\n    {code} on {input:x?} is {actual:#x}, not {:#x}", meaning(*input)))
        }))
    })
}

fn signed(a: u32, b: u32, op: fn(i32, i32) -> i32) -> u32 {
    op(a.cast_signed(), b.cast_signed()).cast_unsigned()
}

fn leading_bit(word: u32) -> u32 {
    word.checked_ilog2().unwrap_or(!0)
}

/// The offset and the mask of a bit field, once it is cut to fit a word.
fn field(offset: u32, count: u32) -> (u32, u64) {
    let offset = offset.min(32);
    (offset, (1 << count.min(32 - offset)) - 1)
}

fn extract(word: u32, offset: u32, count: u32, extends_sign: bool) -> u32 {
    let (offset, mask) = field(offset, count);
    let bits = u64::from(word) >> offset & mask;
    (if extends_sign && bits > mask / 2 { bits | !mask } else { bits }) as u32
}

fn insert([word, bits, offset, count]: [u32; 4]) -> u32 {
    let (offset, mask) = field(offset, count);
    (u64::from(word) & !(mask << offset) | (u64::from(bits) & mask) << offset) as u32
}

fn byte_dot(a: u32, b: u32, widen: fn(u8) -> i32) -> u32 {
    let products =
        a.to_le_bytes().into_iter().zip(b.to_le_bytes()).map(|(a, b)| widen(a) * widen(b));
    products.sum::<i32>().cast_unsigned()
}

#[test]
fn integer_arithmetic() -> Result<()> {
    check(&[
        ("i + j", |[a, b, ..]| a.wrapping_add(b)),
        ("i * j", |[a, b, ..]| a.wrapping_mul(b)),
        ("-i", |[a, ..]| a.wrapping_neg()),
        ("abs(i)", |[a, ..]| a.cast_signed().unsigned_abs()),
        ("sign(i)", |[a, ..]| a.cast_signed().signum().cast_unsigned()),
        ("a / b", |[a, b, ..]| a.checked_div(b).unwrap_or(a)),
        ("a % b", |[a, b, ..]| a.checked_rem(b).unwrap_or(0)),
        ("i / j", |[a, b, ..]| signed(a, b, |i, j| i.checked_div(j).unwrap_or(i))),
        ("i % j", |[a, b, ..]| signed(a, b, |i, j| i.checked_rem(j).unwrap_or(0))),
        ("(vec2(1, i) / j).y", |[a, b, ..]| signed(a, b, |i, j| i.checked_div(j).unwrap_or(i))),
        ("(i % vec3(1, 0, j)).z", |[a, b, ..]| signed(a, b, |i, j| i.checked_rem(j).unwrap_or(0))),
        ("i << b", |[a, b, ..]| a.wrapping_shl(b)),
        ("a >> b", |[a, b, ..]| a.wrapping_shr(b)),
        ("i >> b", |[a, b, ..]| a.cast_signed().wrapping_shr(b).cast_unsigned()),
        ("clamp(a, b, c)", |[a, b, c, _]| a.max(b).min(c)),
        ("dot(w.xy, w.zw)", |[a, b, c, d]| a.wrapping_mul(c).wrapping_add(b.wrapping_mul(d))),
        ("select(w.xy, w.zw, w.xy < w.zw).y", |[_, b, _, d]| b.max(d)),
        ("u32(all((w.xy > w.zw) | !(w.xy != w.zw)))", |[a, b, c, d]| u32::from(a >= c && b >= d)),
    ])
}

#[test]
fn bits() -> Result<()> {
    check(&[
        ("countOneBits(a)", |[a, ..]| a.count_ones()),
        ("countOneBits(vec2(0, i)).y", |[a, ..]| a.count_ones()),
        ("countLeadingZeros(i)", |[a, ..]| a.leading_zeros()),
        ("countTrailingZeros(w).x", |[a, ..]| a.trailing_zeros()),
        ("reverseBits(i)", |[a, ..]| a.reverse_bits()),
        ("firstLeadingBit(a)", |[a, ..]| leading_bit(a)),
        ("firstLeadingBit(vec2(i)).x", |[a, ..]| leading_bit(if a >> 31 == 1 { !a } else { a })),
        ("firstTrailingBit(i)", |[a, ..]| if a == 0 { !0 } else { a.trailing_zeros() }),
        ("extractBits(a, c, d)", |[a, _, c, d]| extract(a, c, d, false)),
        ("extractBits(vec2(i), c, d).y", |[a, _, c, d]| extract(a, c, d, true)),
        ("insertBits(a, b, c, d)", insert),
        ("insertBits(vec3(i), vec3(j), c, d).z", insert),
    ])
}

#[test]
fn packed_bytes() -> Result<()> {
    check(&[
        ("dot4U8Packed(a, b)", |[a, b, ..]| byte_dot(a, b, i32::from)),
        ("dot4I8Packed(a, b)", |[a, b, ..]| byte_dot(a, b, |byte| byte.cast_signed().into())),
        ("pack4xU8(w)", |w| u32::from_le_bytes(w.map(|word| word as u8))),
        ("pack4xI8(vec4i(w))", |w| u32::from_le_bytes(w.map(|word| word as u8))),
        ("pack4xU8Clamp(w)", |w| u32::from_le_bytes(w.map(|word| word.min(255) as u8))),
        ("pack4xI8Clamp(vec4i(w))", |w| {
            u32::from_le_bytes(w.map(|word| word.cast_signed().clamp(-128, 127) as u8))
        }),
        ("unpack4xU8(a).z", |[a, ..]| a >> 16 & 255),
        ("unpack4xI8(a).z", |[a, ..]| extract(a, 16, 8, true)),
        ("pack4x8unorm(unpack4x8unorm(a))", |[a, ..]| a),
        ("pack2x16unorm(unpack2x16unorm(a))", |[a, ..]| a),
    ])
}

/// `x` hides a number from the driver's constant folding.
#[test]
fn floats() -> Result<()> {
    at(ALL, |device| {
        probe(
            device,
            "fn x(value: f32) -> f32 { return value * f32(one); }",
            Bindings::new(),
            "vec4i(vec4(x(3e9), x(-3e9), x(-1.9), x(2147483520))) => 2147483520 -2147483648 -1 2147483520
            vec3u(vec3(x(5e9), x(-7), x(3e9))) => 4294967040 0 3000000000
            vec2(x(-7.5), x(7.5)) % vec2(2, -2) => -1.5 1.5
            round(vec4(x(0.5), x(1.5), x(2.5), x(-3.5))) => 0.0 2.0 2.0 -4.0
            vec4(trunc(x(-1.5)), fract(x(-1.25)), saturate(x(3)), sign(x(-2))) => -1.0 0.75 1.0 -1.0
            vec2(modf(x(-2.75)).whole, modf(vec2(x(-2.75))).fract.y) => -2.0 -0.75
            frexp(vec4(x(12), x(-0.3125), x(0), x(3e38))).fract.xyz => 0.75 -0.625 0.0
            frexp(vec4(x(12), x(-0.3125), x(0), x(3e38))).exp => 4 -1 0 128
            ldexp(vec3(x(0.75), x(-1), x(0.5)), vec3(4, -126, 128) * one) => 12.0 0x80800000 0x7f000000
            ldexp(x(0x1p127), -300 * one) => 0
            vec2(fma(x(2), x(3), x(4)), step(x(2), x(2))) => 10.0 1.0
            quantizeToF16(vec3(x(1.0009765625), x(65504), x(-0.5))) => 1.0009765625 65504.0 -0.5
            pack2x16float(vec2(x(1), x(-2.5))) => 0xc1003c00
            unpack2x16float(0x7bff3555 * u32(one)) => 0.333251953125 65504.0
            pack4x8snorm(vec4(x(-2), x(1), x(0), x(0.25))) => 0x20007f81
            pack4x8unorm(vec4(x(-2), x(1), x(0.2), x(7))) => 0xff33ff00
            pack2x16snorm(vec2(x(-1), x(0.25))) => 0x20008001
            unpack4x8snorm(0x80817f00 * u32(one)) => 0.0 ~1 ~-1 -1.0
            unpack2x16snorm(0x80007fff * u32(one)) => ~1 -1.0
            bitcast<f32>(0x3fc00000 * one) => 1.5
            smoothstep(x(3), x(1), 1.5) => ~0.84375
            determinant(mat3x3(x(2), 0, 1, 1, 3, 2, 1, 1, 4)) => ~18
            transpose(mat2x3(x(1), 2, 3, 4, 5, 6))[2] => 3.0 6.0
            cross(vec3(x(1), 2, 3), vec3(4, 5, 6)) => -3.0 6.0 -3.0
            reflect(vec2(x(1), -1), vec2(0, 1)) => 1.0 1.0
            refract(vec2(x(0.6), -0.8), vec2(0, 1), 0.5) => ~0.3 ~-0.9539
            faceForward(vec2(x(1), 2), vec2(1, 0), vec2(1, 0)) => -1.0 -2.0",
        )
    })
}
