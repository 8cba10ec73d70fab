//! Counting, finding and moving bits.

use tint_ir::Builtin::{CountOneBits, CountTrailingZeros, FirstLeadingBit, FirstTrailingBit};
use tint_ir::Scalar::{I32, U32};
use tint_passes::Rewrite;
use tint_passes::formula::Expr;

use super::Site;
use crate::writer::native::Glsl;
use crate::writer::version::Feature;

pub(super) fn count_one_bits(site: &mut Site<'_, '_>) -> Rewrite {
    if site.target.has(Feature::BitBuiltins) {
        return scan(site, Glsl::BitCount);
    }
    site.helper(["x"], |[x]| {
        let bits = x.to(U32);
        let pairs = (bits - (bits >> 1 & 0x5555_5555)).named("pairs");
        let nibbles = ((pairs & 0x3333_3333) + (pairs >> 2 & 0x3333_3333)).named("nibbles");
        let bytes = (nibbles + (nibbles >> 4)) & 0x0f0f_0f0f;
        ((bytes * 0x0101_0101) >> 24).to(x.scalar())
    })
}

pub(super) fn first_leading_bit(site: &mut Site<'_, '_>) -> Rewrite {
    if site.target.has(Feature::BitBuiltins) {
        return scan(site, Glsl::FindMsb);
    }
    site.helper(["x"], |[x]| {
        let magnitude = if x.scalar() == I32 { x ^ x >> 31 } else { x };
        let smeared = [1, 2, 4, 8, 16].into_iter().fold(magnitude, |bits, by| bits | bits >> by);
        smeared.call(CountOneBits, &[]) - 1
    })
}

pub(super) fn first_trailing_bit(site: &mut Site<'_, '_>) -> Rewrite {
    if site.target.has(Feature::BitBuiltins) {
        return scan(site, Glsl::FindLsb);
    }
    site.helper(["x"], |[x]| x.call(CountTrailingZeros, &[]).unless(x.equals(0), -1))
}

/// GLSL's counts and positions are signed. On ES they are also `lowp`, which would spread to the
/// arithmetic around them.
fn scan(site: &mut Site<'_, '_>, native: Glsl) -> Rewrite {
    let is_es = site.target.version.is_es();
    site.inline(|[x]| {
        let found = x.apply(native.op(), x.ty().with_scalar(I32), &[]);
        if is_es { found.in_variable() } else { found }.to(x.scalar())
    })
}

pub(super) fn count_leading_zeros(site: &mut Site<'_, '_>) -> Rewrite {
    site.inline(|[x]| x.like(31) - x.to(U32).call(FirstLeadingBit, &[]).to(x.scalar()))
}

pub(super) fn count_trailing_zeros(site: &mut Site<'_, '_>) -> Rewrite {
    if site.target.has(Feature::BitBuiltins) {
        return site.inline(|[x]| x.to(U32).call(FirstTrailingBit, &[]).min(32).to(x.scalar()));
    }
    site.inline(|[x]| (!x & (x - 1)).call(CountOneBits, &[]))
}

pub(super) fn reverse_bits(site: &mut Site<'_, '_>) -> Rewrite {
    const SWAPS: [(i64, i64); 4] =
        [(1, 0x5555_5555), (2, 0x3333_3333), (4, 0x0f0f_0f0f), (8, 0x00ff_00ff)];
    if site.target.has(Feature::BitBuiltins) {
        return Rewrite::Keep;
    }
    site.helper(["x"], |[x]| {
        let swapped = SWAPS.iter().fold(x.to(U32), |x, &(by, low)| x >> by & low | (x & low) << by);
        (swapped >> 16 | swapped << 16).to(x.scalar())
    })
}

pub(super) fn extract_bits(site: &mut Site<'_, '_>) -> Rewrite {
    // Given a run-time field, Mesa's `bitfieldExtract` cuts a value that it knows down to 16 bits.
    let is_fixed = [1, 2].into_iter().all(|index| site.operand(index).as_const().is_some());
    if is_fixed && site.target.has(Feature::BitBuiltins) {
        let is_trusted = site.is_trusted(1) || site.is_trusted(2);
        return site.inline(|[x, offset, count]| {
            let [offset, count] = if is_trusted { [offset, count] } else { field(offset, count) };
            x.native(Glsl::BitfieldExtract, &[offset.to(I32), count.to(I32)])
        });
    }
    site.helper(["x", "offset", "count"], |[x, offset, count]| {
        let [start, width] = field(offset, count);
        let above = (width.like(32) - width).named("above");
        (x << ((above - start) & 31) >> (above & 31)).unless(width.equals(0), 0)
    })
}

pub(super) fn insert_bits(site: &mut Site<'_, '_>) -> Rewrite {
    if site.target.has(Feature::BitBuiltins) {
        let is_trusted = site.is_trusted(2) || site.is_trusted(3);
        return site.inline(|[x, bits, offset, count]| {
            let [offset, count] = if is_trusted { [offset, count] } else { field(offset, count) };
            x.native(Glsl::BitfieldInsert, &[bits, offset.to(I32), count.to(I32)])
        });
    }
    site.helper(["x", "bits", "offset", "count"], |[x, bits, offset, count]| {
        let [start, width] = field(offset, count);
        let ones = (width.like(-1) >> ((width.like(32) - width) & 31)).unless(width.equals(0), 0);
        let mask = x.like((ones << (start & 31)).to(x.scalar())).named("mask");
        x & !mask | bits << (start & 31) & mask
    })
}

/// The start and width of a bit field, cut down to what lies within 32 bits.
fn field<'a>(offset: Expr<'a>, count: Expr<'a>) -> [Expr<'a>; 2] {
    let start = offset.min(32);
    [start, count.min(start.like(32) - start)]
}
