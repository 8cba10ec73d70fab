//! Proves that a binary search ends: each trip moves an end of an interval to its middle, or just past.

use tint_ir::{BinaryOp, Op, TypeId};

use super::facts::Fact;
use super::flow::{Slot, Term};
use super::interval::Range;
use super::trip::Trip;

/// Whether `fact` keeps two values apart, which every trip brings closer together.
pub(super) fn halves_interval(trip: &Trip<'_>, fact: &Fact) -> bool {
    Search::tested_by(trip, fact).is_some_and(|search| {
        let nexts = search.ends.map(|end| trip.next(end));
        trip.on_every_path(nexts, &|nexts| search.narrows(nexts) == Some(true))
    })
}

struct Search<'a> {
    trip: &'a Trip<'a>,
    /// The low end and the high one.
    ends: [Slot; 2],
    /// What the high end exceeds the low one by, at least, on a trip that goes round.
    gap: i64,
    /// Where both ends lie on such a trip.
    span: Range,
    ty: TypeId,
}

/// `low * L + high * H + middle + constant`, where L and H are the ends as the trip starts.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Sum {
    low: i64,
    high: i64,
    middle: Option<Rounding>,
    constant: i64,
}

/// Which of the two middles of an interval is taken.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Rounding {
    Down,
    Up,
}

const LOW: Sum = Sum { low: 1, high: 0, middle: None, constant: 0 };
const HIGH: Sum = Sum { low: 0, high: 1, middle: None, constant: 0 };

impl<'a> Search<'a> {
    /// Knows `low < high`, `low <= high`, `low + 1 < high` and `high - low > 1`.
    fn tested_by(trip: &'a Trip<'a>, fact: &Fact) -> Option<Search<'a>> {
        let is_one = |term| trip.ranges.of(term, fact.ty, None) == Range::only(1);
        let computed = match trip.flow.definition(fact.subject) {
            Some((Op::Binary(op), &[left, right])) => {
                Some((op, trip.flow.term(left), trip.flow.term(right)))
            }
            _ => None,
        };
        let (low, high, gap) = match (computed, fact.relation) {
            (None, BinaryOp::LessEqual) => (fact.subject, fact.bound, 0),
            (None, BinaryOp::Less) => (fact.subject, fact.bound, 1),
            (Some((BinaryOp::Add, low, one)), BinaryOp::Less) if is_one(one) => {
                (low, fact.bound, 2)
            }
            (Some((BinaryOp::Subtract, high, low)), BinaryOp::Greater) if is_one(fact.bound) => {
                (low, high, 2)
            }
            _ => return None,
        };
        let ends = [trip.slot_of(low)?, trip.slot_of(high)?];
        let [low, high] = ends.map(|end| trip.first_range(end, fact.ty));
        // The arithmetic in a test must not wrap, so the ends start in order, and stay so.
        let is_test_exact =
            gap < 2 || (low.max <= high.min && low.max < Range::of_type(fact.ty).max);
        let span = Range::new(low.min, high.max);
        (span.min >= 0 && is_test_exact).then_some(Search { trip, ends, gap, span, ty: fact.ty })
    }

    /// Whether the ends' `nexts` make the interval smaller, and neither moves outwards or wraps.
    fn narrows(&self, [low, high]: [Term; 2]) -> Option<bool> {
        let (whole, low, high) = (Range::of_type(self.ty), self.sum(low)?, self.sum(high)?);
        let most_past_middle = if self.gap < 2 { 1 } else { 0 };
        let past_middle = |sum: Sum, direction: i64| {
            let steps = sum.constant * direction;
            let is_middle =
                (sum.low, sum.high) == (0, 0) && (0..=most_past_middle).contains(&steps);
            Some((self.margins(sum.middle.filter(|_| is_middle)?), steps))
        };
        let low_rises = || {
            let ([below, above], steps) = past_middle(low, 1)?;
            Some(below + steps > 0 && self.span.max - above + steps <= whole.max)
        };
        let high_falls = || {
            let ([below, above], steps) = past_middle(high, -1)?;
            Some(above + steps > 0 && self.span.min + below - steps >= whole.min)
        };
        Some(match (low == LOW, high == HIGH) {
            (true, true) => false,
            (true, false) => high_falls()?,
            (false, true) => low_rises()?,
            // Ends that both move may cross, and then the arithmetic in a test wraps.
            (false, false) => self.gap < 2 && low_rises()? && high_falls()?,
        })
    }

    /// How far the middle is from the low end and from the high one, at least.
    fn margins(&self, rounding: Rounding) -> [i64; 2] {
        let (less, more) = (self.gap / 2, (self.gap + 1) / 2);
        match rounding {
            Rounding::Down => [less, more],
            Rounding::Up => [more, less],
        }
    }

    fn sum(&self, term: Term) -> Option<Sum> {
        let (trip, flow) = (self.trip, self.trip.flow);
        trip.spend()?;
        if let Some(slot) = trip.slot_of(term) {
            return self.ends.iter().position(|&end| end == slot).map(|end| [LOW, HIGH][end]);
        }
        let Term::Value(value) = term else { return None };
        if let Some(constant) = flow.module.integer(value) {
            return Some(Sum { constant, ..Sum::default() });
        }
        let (Op::Binary(op), &[left, right]) = flow.definition(term)? else { return None };
        let (left, right) = (self.sum(flow.term(left))?, self.sum(flow.term(right))?);
        let is = |constant| right == Sum { constant, ..Sum::default() };
        match op {
            BinaryOp::Add if left.middle.is_none() => Some(right.plus(left, 1)),
            BinaryOp::Add if right.middle.is_none() => Some(left.plus(right, 1)),
            BinaryOp::Subtract if right.middle.is_none() => Some(left.plus(right, -1)),
            BinaryOp::Divide if is(2) => self.half(left),
            BinaryOp::ShiftRight if is(1) => self.half(left),
            _ => None,
        }
    }

    /// Half of `high + low` or of `high - low`, with perhaps one more, if that cannot wrap.
    fn half(&self, sum: Sum) -> Option<Sum> {
        let rounding = match (sum.high, sum.middle, sum.constant) {
            (1, None, 0) => Rounding::Down,
            (1, None, 1) => Rounding::Up,
            _ => return None,
        };
        let (greatest, low) = match sum.low {
            1 => (2 * self.span.max - self.gap, 0),
            -1 => (self.span.max - self.span.min, -1),
            _ => return None,
        };
        (greatest + sum.constant <= Range::of_type(self.ty).max).then_some(Sum {
            low,
            middle: Some(rounding),
            ..Sum::default()
        })
    }
}

impl Sum {
    /// Adds a multiple of `other`, which has no middle.
    fn plus(self, other: Sum, times: i64) -> Sum {
        Sum {
            low: self.low + other.low * times,
            high: self.high + other.high * times,
            middle: self.middle,
            constant: self.constant + other.constant * times,
        }
    }
}
