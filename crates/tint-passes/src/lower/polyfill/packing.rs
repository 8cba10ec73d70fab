//! Several small numbers in one word.

use smallvec::SmallVec;
use tint_ir::Scalar::{F32, I32, U32};
use tint_ir::{Builtin, Op, Scalar, TypeId};

use super::Site;
use crate::Rewrite;
use crate::formula::{Expr, Operand};

/// What turns the exponent field of an `f32` into that of an `f16`, at its place in the `f32`.
const REBIAS: i64 = (127 - 15) << 23;
/// How many more bits the fraction of an `f32` has than that of an `f16`.
const EXTRA_FRACTION_BITS: i64 = 13;
const F32_INFINITY: i64 = 0x7f80_0000;
const F16_INFINITY: i64 = 0x7c00;
const F16_MIN_NORMAL: i64 = 0x0400;
const F16_SIGN: i64 = 0x8000;
/// How many of the smallest `f16` make one.
const F16_STEPS: f32 = (1 << 24) as f32;

/// `pack4xI8` or `pack4xU8`.
pub fn pack_bytes(site: &mut Site<'_, '_>) -> Rewrite {
    site.helper(["v"], |[v]| pack(v))
}

/// `pack4xI8Clamp` or `pack4xU8Clamp`.
pub fn pack_clamped_bytes(site: &mut Site<'_, '_>) -> Rewrite {
    site.helper(["v"], |[v]| pack(if v.scalar() == I32 { v.clamp(-128, 127) } else { v.min(255) }))
}

/// `unpack4xI8` or `unpack4xU8`.
pub fn unpack_bytes(site: &mut Site<'_, '_>) -> Rewrite {
    let result = site.ty;
    site.helper(["word"], |[word]| unpack(word, result))
}

/// `dot4I8Packed` or `dot4U8Packed`.
pub fn dot_of_bytes(site: &mut Site<'_, '_>) -> Rewrite {
    let bytes = TypeId::vector(if site.ty == TypeId::I32 { I32 } else { U32 }, 4);
    site.helper(["a", "b"], |[a, b]| {
        (unpack(a, bytes) * unpack(b, bytes)).named("products").reduce(|sum, next| sum + next)
    })
}

/// `pack4x8snorm` or `pack2x16snorm`.
pub fn pack_snorm(site: &mut Site<'_, '_>) -> Rewrite {
    pack_normalized(site, I32)
}

/// `pack4x8unorm` or `pack2x16unorm`.
pub fn pack_unorm(site: &mut Site<'_, '_>) -> Rewrite {
    pack_normalized(site, U32)
}

/// `unpack4x8snorm` or `unpack2x16snorm`.
pub fn unpack_snorm(site: &mut Site<'_, '_>) -> Rewrite {
    unpack_normalized(site, I32)
}

/// `unpack4x8unorm` or `unpack2x16unorm`.
pub fn unpack_unorm(site: &mut Site<'_, '_>) -> Rewrite {
    unpack_normalized(site, U32)
}

fn pack_normalized(site: &mut Site<'_, '_>, field: Scalar) -> Rewrite {
    let count = site.operand_type(0).rows();
    site.helper(["v"], |[v]| {
        let one = largest(field, count);
        let rounded = (v * one + 0.5).call(Builtin::Floor, &[]);
        pack(rounded.clamp(if field == I32 { -one } else { 0.0 }, one).to(field))
    })
}

fn unpack_normalized(site: &mut Site<'_, '_>, field: Scalar) -> Rewrite {
    let count = site.ty.rows();
    site.helper(["word"], |[word]| {
        let scaled = unpack(word, TypeId::vector(field, count)).to(F32) / largest(field, count);
        if field == I32 { scaled.max(-1.0) } else { scaled }
    })
}

/// The largest `field` of which `count` fit in a word.
fn largest(field: Scalar, count: u8) -> f32 {
    ((1 << (32 / count - u8::from(field == I32))) - 1) as f32
}

/// The low bits of each integer side by side, the first lowest.
fn pack(fields: Expr<'_>) -> Expr<'_> {
    let width = 32 / i64::from(fields.rows());
    let shifts = Expr::generate(fields.rows(), |i| (i64::from(i) * width).fit(fields, TypeId::U32));
    ((fields.to(U32) & ((1 << width) - 1)) << shifts).named("fields").reduce(|all, next| all | next)
}

/// The reverse of [`pack`], which extends the sign if `fields` are signed.
fn unpack(word: Expr<'_>, fields: TypeId) -> Expr<'_> {
    let width = 32 / i64::from(fields.rows());
    let to_top = Expr::generate(fields.rows(), |i| word.like(32 - i64::from(i + 1) * width));
    (to_top.like(word) << to_top).to(fields.scalar().unwrap_or(U32)) >> (32 - width)
}

/// `pack2x16float`, rounded to even on the bits.
pub fn pack_halves(site: &mut Site<'_, '_>) -> Rewrite {
    site.helper(["v"], |[v]| {
        let bits = v.bits_as(U32).named("bits");
        let size = (bits & 0x7fff_ffff).named("size");
        let rounding = (size >> EXTRA_FRACTION_BITS & 1) + ((1 << (EXTRA_FRACTION_BITS - 1)) - 1);
        let normal = ((size - REBIAS + rounding) >> EXTRA_FRACTION_BITS).min(F16_INFINITY);
        let steps = (v.call(Builtin::Abs, &[]) * F16_STEPS).call(Builtin::Round, &[]).to(U32);
        let is_subnormal = size.less(REBIAS + (F16_MIN_NORMAL << EXTRA_FRACTION_BITS));
        let finite = normal.unless(is_subnormal, steps).in_variable().named("finite");
        pack(finite.unless(size.greater(F32_INFINITY), F16_SIGN - 1) | bits >> 16 & F16_SIGN)
    })
}

/// `unpack2x16float`, on the bits.
pub fn unpack_halves(site: &mut Site<'_, '_>) -> Rewrite {
    let result = site.ty;
    site.helper(["word"], |[word]| {
        let halves = unpack(word, result.with_scalar(U32)).named("halves");
        let size = (halves & (F16_SIGN - 1)).named("size");
        let widened = size << EXTRA_FRACTION_BITS;
        let large = (widened | F32_INFINITY).unless(size.less(F16_INFINITY), widened + REBIAS);
        let bits = large.unless(size.less(F16_MIN_NORMAL), (size.to(F32) / F16_STEPS).bits_as(U32));
        (bits | (halves & F16_SIGN) << 16).bits_as(F32)
    })
}

/// `quantizeToF16` by packing and unpacking, two components at a time.
pub fn quantize(site: &mut Site<'_, '_>) -> Rewrite {
    site.helper(["x"], |[x]| {
        Expr::generate(x.rows().div_ceil(2), |i| {
            let part = x.part(2 * i..x.rows().min(2 * i + 2));
            let pair = part.fit(x, TypeId::vector(F32, 2));
            let word = pair.apply(Op::Builtin(Builtin::Pack2x16float), TypeId::U32, &[]);
            word.apply(Op::Builtin(Builtin::Unpack2x16float), pair.ty(), &[]).part(0..part.rows())
        })
    })
}

/// `quantizeToF16` of `x`, which may be a matrix too.
pub fn quantized(x: Expr<'_>) -> Expr<'_> {
    if !x.ty().is_matrix() {
        return x.call(Builtin::QuantizeToF16, &[]);
    }
    let column = |index: u8| quantized(x.build(|b| b.element(x.value, index.into())));
    let columns: SmallVec<[Expr<'_>; 4]> = (0..x.ty().columns()).map(column).collect();
    columns[0].apply(Op::Construct, x.ty(), &columns[1..])
}
