//! Counting, finding and moving the bits of 32-bit integers.

use tint_ir::Builtin::{
    CountLeadingZeros, CountOneBits, CountTrailingZeros, FirstLeadingBit, FirstTrailingBit,
};
use tint_ir::InstFlags;
use tint_ir::Scalar::{I32, U32};

use super::Site;
use crate::Rewrite;
use crate::formula::{Expr, compute};

/// `countOneBits`, by sums of ever wider fields.
pub fn count_one_bits(site: &mut Site<'_, '_>) -> Rewrite {
    site.helper(["x"], |[x]| {
        let bits = x.to(U32);
        let pairs = (bits - (bits >> 1 & 0x5555_5555)).named("pairs");
        let nibbles = ((pairs & 0x3333_3333) + (pairs >> 2 & 0x3333_3333)).named("nibbles");
        let bytes = (nibbles + (nibbles >> 4)) & 0x0f0f_0f0f;
        ((bytes * 0x0101_0101) >> 24).to(x.scalar())
    })
}

/// `firstLeadingBit`, by `countOneBits`.
pub fn first_leading_bit(site: &mut Site<'_, '_>) -> Rewrite {
    site.helper(["x"], |[x]| {
        let smeared =
            [1, 2, 4, 8, 16].into_iter().fold(unlike_sign(x), |bits, by| bits | bits >> by);
        smeared.call(CountOneBits, &[]) - 1
    })
}

/// `firstLeadingBit`, by `countLeadingZeros`.
pub fn first_leading_bit_by_zeros(site: &mut Site<'_, '_>) -> Rewrite {
    site.inline(|[x]| x.like(31) - unlike_sign(x).call(CountLeadingZeros, &[]))
}

/// Gives `firstLeadingBit` no negative number. Mesa's is one too high for a negative power of two
/// that comes from a float.
pub fn guard_first_leading_bit(site: &mut Site<'_, '_>) -> Rewrite {
    site.adjust(0, unlike_sign)
}

/// The bits of `x` that differ from its sign.
fn unlike_sign(x: Expr<'_>) -> Expr<'_> {
    if x.scalar() == I32 { x ^ x >> 31 } else { x }
}

/// `firstTrailingBit`, by `countTrailingZeros`.
pub fn first_trailing_bit(site: &mut Site<'_, '_>) -> Rewrite {
    site.helper(["x"], |[x]| x.call(CountTrailingZeros, &[]).unless(x.equals(0), -1))
}

/// `countLeadingZeros`, by `firstLeadingBit`.
pub fn count_leading_zeros(site: &mut Site<'_, '_>) -> Rewrite {
    site.inline(|[x]| x.like(31) - x.to(U32).call(FirstLeadingBit, &[]).to(x.scalar()))
}

/// `countTrailingZeros`, by `firstTrailingBit`.
pub fn count_trailing_zeros_by_scan(site: &mut Site<'_, '_>) -> Rewrite {
    site.inline(|[x]| x.to(U32).call(FirstTrailingBit, &[]).min(32).to(x.scalar()))
}

/// `countTrailingZeros`, by `countOneBits`.
pub fn count_trailing_zeros_by_count(site: &mut Site<'_, '_>) -> Rewrite {
    site.inline(|[x]| (!x & (x - 1)).call(CountOneBits, &[]))
}

/// `reverseBits`, by swaps of ever wider fields.
pub fn reverse_bits(site: &mut Site<'_, '_>) -> Rewrite {
    const SWAPS: [(i64, i64); 4] =
        [(1, 0x5555_5555), (2, 0x3333_3333), (4, 0x0f0f_0f0f), (8, 0x00ff_00ff)];
    site.helper(["x"], |[x]| {
        let swapped = SWAPS.iter().fold(x.to(U32), |x, &(by, low)| x >> by & low | (x & low) << by);
        (swapped >> 16 | swapped << 16).to(x.scalar())
    })
}

/// `extractBits`, by shifts.
pub fn extract_bits(site: &mut Site<'_, '_>) -> Rewrite {
    site.helper(["x", "offset", "count"], |[x, offset, count]| {
        let start = field_start(offset);
        let width = field_width(start, count);
        let above = (width.like(32) - width).named("above");
        (x << ((above - start) & 31) >> (above & 31)).unless(width.equals(0), 0)
    })
}

/// `insertBits`, by shifts and masks.
pub fn insert_bits(site: &mut Site<'_, '_>) -> Rewrite {
    site.helper(["x", "bits", "offset", "count"], |[x, bits, offset, count]| {
        let start = field_start(offset);
        let width = field_width(start, count);
        let ones = (width.like(-1) >> ((width.like(32) - width) & 31)).unless(width.equals(0), 0);
        let mask = x.like((ones << (start & 31)).to(x.scalar())).named("mask");
        x & !mask | bits << (start & 31) & mask
    })
}

/// Cuts the field of an `extractBits` or `insertBits` down to what lies within 32 bits.
pub fn clamp_field(site: &mut Site<'_, '_>) -> Rewrite {
    let count = site.b.function.operands(site.inst).len() - 1;
    let offset = count - 1;
    if !site.is_trusted(offset) && !site.is_trusted(count) {
        site.adjust(offset, field_start);
        let field = [site.operand(offset), site.operand(count)];
        let width = compute(site.b, field, |[start, count]| field_width(start, count));
        site.b.function.operands_mut(site.inst)[count] = width;
        site.b.function.add_flags(site.inst, InstFlags::UNGUARDED);
    }
    Rewrite::Keep
}

fn field_start(offset: Expr<'_>) -> Expr<'_> {
    offset.min(32)
}

fn field_width<'a>(start: Expr<'a>, count: Expr<'a>) -> Expr<'a> {
    count.min(start.like(32) - start)
}
