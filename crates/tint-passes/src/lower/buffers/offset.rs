//! Byte offsets, kept as sums so that what is constant or aligned in them stays known.

use smallvec::SmallVec;
use tint_ir::{BinaryOp, Builder, Value};

use super::unsigned;

/// `constant` plus each term's `u32` index times its stride.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Offset {
    constant: u32,
    terms: SmallVec<[(Value, u32); 2]>,
}

impl Offset {
    /// This plus `bytes`.
    pub fn plus(&self, bytes: u32) -> Offset {
        Offset { constant: self.constant.wrapping_add(bytes), terms: self.terms.clone() }
    }

    /// This plus `index` times `stride`.
    pub fn step(&self, b: &mut Builder<'_>, index: Value, stride: u32) -> Offset {
        if let Some(index) = b.module.integer(index) {
            return self.plus((index as u32).wrapping_mul(stride));
        }
        let mut sum = self.clone();
        sum.terms.push((unsigned(b, index), stride));
        sum
    }

    /// Whether it has no terms.
    pub fn is_constant(&self) -> bool {
        self.terms.is_empty()
    }

    /// The remainder by `unit`, a power of two, if that is known.
    pub fn remainder(&self, unit: u32) -> Option<u32> {
        self.terms.iter().all(|(_, stride)| stride % unit == 0).then_some(self.constant % unit)
    }

    /// How many whole `unit`s it is. Its [remainder](Self::remainder) by them must be known.
    pub fn in_units(&self, b: &mut Builder<'_>, unit: u32) -> Value {
        debug_assert!(self.remainder(unit).is_some());
        let mut sum = None;
        let constant = Some(self.constant / unit).filter(|&it| it != 0 || self.is_constant());
        let constant = constant.map(|constant| (b.constant(constant), unit));
        for (mut term, stride) in self.terms.iter().copied().chain(constant) {
            if stride != unit {
                let factor = b.constant(stride / unit);
                term = b.binary(BinaryOp::Multiply, term, factor);
            }
            sum = Some(sum.map_or(term, |sum| b.binary(BinaryOp::Add, sum, term)));
        }
        sum.expect("there is a term or a constant")
    }

    /// The same offset with one term, whose stride is at most `unit`, and a constant below that.
    pub(super) fn condensed(&self, b: &mut Builder<'_>, unit: u32) -> Offset {
        let strides = self.terms.iter().fold(unit, |all, (_, stride)| all | stride);
        let unit = 1 << strides.trailing_zeros();
        let terms = [(self.in_units(b, unit), unit)].into_iter().collect();
        Offset { constant: self.constant % unit, terms }
    }

    /// The indices of its terms.
    pub(super) fn indices(&mut self) -> impl Iterator<Item = &mut Value> {
        self.terms.iter_mut().map(|(index, _)| index)
    }
}
