//! Bitcasts between numbers of different widths, by way of 32-bit words.
//!
//! A narrow integer may be [held](Scalar::holder) in 32 bits, so each function is told what it stands for.

use smallvec::SmallVec;
use tint_ir::Scalar::{F16, F64, U32, U64};
use tint_ir::{Op, Scalar, TypeId};

use crate::formula::Expr;

const WORD_BITS: i64 = 32;
const WORD_PAIR: TypeId = TypeId::vector(U32, 2);

/// The low bits of the integer `x` as a `scalar`, extended to fill its holder.
pub(super) fn truncated(x: Expr<'_>, scalar: Scalar) -> Expr<'_> {
    let (x, spare) = (x.to(scalar.holder()), WORD_BITS - i64::from(scalar.bits()));
    match (spare, scalar.is_unsigned()) {
        (..=0, _) => x,
        (_, true) => x & low_ones(scalar),
        (_, false) => x << spare >> spare,
    }
}

fn low_ones(scalar: Scalar) -> i64 {
    (1 << scalar.bits()) - 1
}

/// The bits of `x`, whose components stand for `from`s, as `to`s.
pub(super) fn bitcast(x: Expr<'_>, from: Scalar, to: Scalar) -> Expr<'_> {
    if from == to {
        return x;
    }
    if from.is_integer() && to.is_integer() && from.bits() == to.bits() {
        return truncated(x, to);
    }
    let words = words(x, from);
    let rows = u32::from(x.rows()) * from.bits() / to.bits();
    Expr::generate(rows as u8, |row| component(&words, to, row.into()))
}

/// The words that `x` fills, the last perhaps in part.
fn words(x: Expr<'_>, scalar: Scalar) -> SmallVec<[Expr<'_>; 8]> {
    let mut words = SmallVec::<[Expr<'_>; 8]>::new();
    for row in 0..x.rows() {
        let (number, shift) = (x.at(row), i64::from(scalar.bits()) * i64::from(row) % WORD_BITS);
        let bits = match scalar {
            _ if scalar.bits() > u32::BITS => {
                let pair = split_wide(number);
                words.extend([pair.at(0), pair.at(1)]);
                continue;
            }
            F16 => number.append(0.0).apply(Op::Bitcast, TypeId::U32, &[]),
            Scalar::I8 | Scalar::I16 => number.to(U32) & low_ones(scalar),
            _ => number.bits_as(U32),
        };
        match words.last_mut().filter(|_| shift > 0) {
            Some(word) => *word = *word | bits << shift,
            None => words.push(bits),
        }
    }
    words
}

/// The `scalar` with that `index` among those that `words` hold.
fn component<'a>(words: &[Expr<'a>], scalar: Scalar, index: u32) -> Expr<'a> {
    let start = index * scalar.bits();
    let (words, shift) = (&words[(start / u32::BITS) as usize..], start % u32::BITS);
    match scalar {
        _ if scalar.bits() > u32::BITS => join_wide([words[0], words[1]], scalar),
        F16 => words[0].apply(Op::Bitcast, TypeId::vector(F16, 2), &[]).at(u8::from(shift > 0)),
        _ if scalar.bits() == u32::BITS => words[0].bits_as(scalar),
        _ if shift == 0 => truncated(words[0], scalar),
        _ => truncated(words[0] >> i64::from(shift), scalar),
    }
}

/// A vector of the low and the high word of a 64-bit scalar.
pub fn split_wide(x: Expr<'_>) -> Expr<'_> {
    if x.scalar() == F64 {
        return x.apply(Op::Bitcast, WORD_PAIR, &[]);
    }
    x.to(U32).append((x >> WORD_BITS).to(U32))
}

/// The reverse of [`split_wide`].
pub fn join_wide([low, high]: [Expr<'_>; 2], scalar: Scalar) -> Expr<'_> {
    if scalar == F64 {
        return low.append(high).apply(Op::Bitcast, TypeId::of(F64), &[]);
    }
    (low.to(U64) | high.to(U64) << WORD_BITS).to(scalar)
}
