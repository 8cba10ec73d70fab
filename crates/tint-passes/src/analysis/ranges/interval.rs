//! Arithmetic on ranges of integers. A result is exact, so one that does not fit its type has wrapped.

use tint_ir::{BinaryOp, InstFlags, TypeId};

/// The least and the greatest value, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Range {
    pub min: i64,
    pub max: i64,
}

impl Range {
    pub const fn new(min: i64, max: i64) -> Range {
        Range { min, max }
    }

    pub const fn only(value: i64) -> Range {
        Range::new(value, value)
    }

    pub fn of_type(ty: TypeId) -> Range {
        match ty {
            TypeId::BOOL => Range::new(0, 1),
            TypeId::I32 => Range::new(i32::MIN.into(), i32::MAX.into()),
            TypeId::U32 => Range::new(0, u32::MAX.into()),
            _ => Range::new(i64::MIN, i64::MAX),
        }
    }

    /// Its value, if it has only one.
    pub fn single(self) -> Option<i64> {
        (self.min == self.max).then_some(self.min)
    }

    pub fn contains(self, other: Range) -> bool {
        self.min <= other.min && other.max <= self.max
    }

    /// The least range that contains both.
    pub fn hull(self, other: Range) -> Range {
        Range::new(self.min.min(other.min), self.max.max(other.max))
    }

    pub fn plus(self, other: Range) -> Range {
        Range::new(self.min.saturating_add(other.min), self.max.saturating_add(other.max))
    }

    pub fn minus(self, other: Range) -> Range {
        Range::new(self.min.saturating_sub(other.max), self.max.saturating_sub(other.min))
    }

    /// The range of an operation that is monotonic in each operand.
    pub fn corners(self, other: Range, op: fn(i64, i64) -> i64) -> Range {
        let [a, b] = [self.min, self.max].map(|left| [op(left, other.min), op(left, other.max)]);
        Range::new(a[0].min(a[1]).min(b[0].min(b[1])), a[0].max(a[1]).max(b[0].max(b[1])))
    }

    /// Those of its values that can stand in `relation` to one of `bound`. If none can, the code
    /// never runs, and any answer will do.
    pub fn such_that(self, relation: BinaryOp, bound: Range) -> Range {
        let Range { min, max } = self;
        let narrowed = match relation {
            BinaryOp::Less => Range::new(min, max.min(bound.max - 1)),
            BinaryOp::LessEqual => Range::new(min, max.min(bound.max)),
            BinaryOp::Greater => Range::new(min.max(bound.min + 1), max),
            BinaryOp::GreaterEqual => Range::new(min.max(bound.min), max),
            BinaryOp::Equal => Range::new(min.max(bound.min), max.min(bound.max)),
            BinaryOp::NotEqual if bound.single() == Some(min) => Range::new(min + 1, max),
            BinaryOp::NotEqual if bound.single() == Some(max) => Range::new(min, max - 1),
            _ => self,
        };
        if narrowed.min <= narrowed.max { narrowed } else { Range::only(min) }
    }

    pub fn binary(self, op: BinaryOp, flags: InstFlags, right: Range) -> Option<Range> {
        // Only a guard makes a remainder by zero come to zero.
        let least_divisor = if flags.contains(InstFlags::UNGUARDED) { 1 } else { 0 };
        let is_shift_count = Range::new(0, 31).contains(right);
        Some(match op {
            BinaryOp::Add => self.plus(right),
            BinaryOp::Subtract => self.minus(right),
            BinaryOp::Multiply => self.corners(right, i64::saturating_mul),
            BinaryOp::Divide if right.min > 0 => self.corners(right, |left, right| left / right),
            BinaryOp::Remainder if self.min >= 0 && right.min >= least_divisor => {
                Range::new(0, self.max.min(right.max - 1).max(0))
            }
            BinaryOp::And => {
                let masks = [self, right].into_iter().filter(|range| range.min >= 0);
                Range::new(0, masks.map(|range| range.max).min()?)
            }
            BinaryOp::Or | BinaryOp::Xor if self.min >= 0 && right.min >= 0 => {
                let bits = i64::BITS - (self.max | right.max).leading_zeros();
                Range::new(0, (1 << bits) - 1)
            }
            BinaryOp::ShiftLeft if is_shift_count => self.corners(right, |left, by| left << by),
            BinaryOp::ShiftRight if is_shift_count => self.corners(right, |left, by| left >> by),
            _ => return None,
        })
    }
}
