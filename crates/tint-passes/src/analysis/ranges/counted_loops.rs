//! Proves that a loop ends, by finding a counter that each trip moves towards a bound.
//!
//! Only a trip that goes round matters, and that one has passed every test on its way. A counter that
//! has passed a test lies in a known range. If no step from there can wrap, it only ever moves on.

use smallvec::SmallVec;
use tint_ir::{BinaryOp, Builtin, InstId, Op, TypeId, UnaryOp, Value};

use super::facts::Fact;
use super::flow::{BranchId, Loop, Slot, Term};
use super::interval::Range;
use super::trip::Trip;
use super::{Ending, Limit, Ranges, bisection};

/// How many counters that only some trips move are tried in pairs.
const MAX_PAIRED: usize = 4;

/// What is known about one loop.
#[derive(Default)]
pub(super) struct Findings {
    pub ending: Ending,
    /// The range of each counter as a trip starts.
    pub counters: SmallVec<[(Term, Range); 2]>,
    /// What steps its signed counters.
    pub signed_steps: SmallVec<[InstId; 2]>,
}

pub(super) fn study(ranges: &Ranges<'_>, of: &Loop) -> Findings {
    let (trip, mut found) = (Trip::new(ranges, of), Findings::default());
    let function = trip.flow.function;
    let back_edge = function.terminator(function.loop_blocks(of.control).continuing);
    let always_breaks = function.op(back_edge) == Op::BreakIf
        && trip.flow.module.number(function.operands(back_edge)[0]) == Some(true.into());
    if of.continues.is_empty() || always_breaks {
        return Findings { ending: Ending::Certain, ..found };
    }

    let (mut is_certain, mut limit) = (false, None);
    let mut sometimes_moved = SmallVec::<[Term; MAX_PAIRED]>::new();
    for branch in trip.branches() {
        for fact in trip.flow.facts(branch) {
            trip.refuel();
            if fact.ty == TypeId::F32 {
                is_certain |= counts_in_floats(&trip, fact).is_some();
                continue;
            }
            is_certain = is_certain || bisection::halves_interval(&trip, fact);
            trip.refuel();
            let Some(counter) = Counter::tested_by(&trip, fact, branch) else { continue };
            match counter.progress(&trip) {
                Progress::EveryTrip => is_certain = true,
                Progress::SomeTrips if sometimes_moved.len() == MAX_PAIRED => {}
                Progress::SomeTrips => sometimes_moved.push(counter.next),
                Progress::MayWrap => {
                    is_certain |= counter.meets_bound(&trip);
                    limit = limit.or_else(|| counter.limit(&trip, of));
                    continue;
                }
            }
            found.counters.extend(counter.range(&trip));
            found.signed_steps.extend(counter.signed_step(&trip));
        }
    }
    found.ending = match limit {
        _ if is_certain || one_of_two_moves(&trip, &sometimes_moved) => Ending::Certain,
        Some(limit) => Ending::WithinLimit(limit),
        None => Ending::Unknown,
    };
    found
}

/// A value that the loop carries, steps and tests.
struct Counter<'a> {
    fact: &'a Fact,
    slot: Slot,
    /// Its value for the next trip.
    next: Term,
    step: Step,
    tested: Tested,
    /// The range of the test's subject, once that has passed.
    passing: Range,
}

/// What one trip does to a counter.
#[derive(Clone, Copy)]
enum Step {
    Add(Range),
    /// Multiplies it by this, which is at least two.
    Grow(i64),
    /// Makes it less, if it is positive.
    Shrink,
}

/// What the subject of a counter's test is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Tested {
    /// The counter as the trip starts.
    BeforeStep,
    /// Its value for the next trip.
    AfterStep,
    /// Something that moves with it, such as `i + 1` or `u32(i)`.
    Indirectly,
}

enum Progress {
    /// Every trip moves it the same way, and it never wraps.
    EveryTrip,
    /// The same, but that some trips leave it alone.
    SomeTrips,
    MayWrap,
}

impl<'a> Counter<'a> {
    fn tested_by(trip: &Trip<'_>, fact: &'a Fact, branch: BranchId) -> Option<Counter<'a>> {
        let displaced = trip.displacement(fact.subject);
        let slot =
            displaced.map(|(slot, _)| slot).or_else(|| Some(scaling(trip, fact.subject)?.0))?;
        let next = trip.next(slot);
        let (stepped, step) = match trip.displacement(next) {
            Some((slot, amount)) => (slot, Step::Add(amount)),
            None => scaling(trip, next)?,
        };
        let is_fixed_distance = displaced.is_some_and(|(_, amount)| amount.single().is_some());
        let tested = match step {
            _ if stepped != slot => return None,
            _ if trip.slot_of(fact.subject).is_some() => Tested::BeforeStep,
            _ if fact.subject == next => Tested::AfterStep,
            Step::Add(_) if is_fixed_distance => Tested::Indirectly,
            Step::Add(_) if trip.ranges.bits_of(fact.subject) == next => Tested::Indirectly,
            Step::Add(_) | Step::Grow(_) | Step::Shrink => return None,
        };
        let passing = trip.ranges.of(fact.subject, fact.ty, Some(branch));
        Some(Counter { fact, slot, next, step, tested, passing })
    }

    fn progress(&self, trip: &Trip<'_>) -> Progress {
        let whole = Range::of_type(self.fact.ty);
        match self.step {
            Step::Add(amount) if !whole.contains(self.passing.plus(amount)) => Progress::MayWrap,
            Step::Add(amount) if amount.min > 0 || amount.max < 0 => Progress::EveryTrip,
            Step::Add(amount) if amount.min == 0 || amount.max == 0 => Progress::SomeTrips,
            Step::Grow(factor) => {
                let stepped = self.before_step(trip);
                let starts_positive = trip.first_range(self.slot, self.fact.ty).min > 0;
                let fits = stepped.max.saturating_mul(factor) <= whole.max;
                if starts_positive && fits { Progress::EveryTrip } else { Progress::MayWrap }
            }
            Step::Shrink if self.passing.min > 0 => Progress::EveryTrip,
            Step::Add(_) | Step::Shrink => Progress::MayWrap,
        }
    }

    /// What a counter that is tested directly can be, on a trip that goes round.
    fn before_step(&self, trip: &Trip<'_>) -> Range {
        match self.tested {
            Tested::AfterStep => self.passing.hull(trip.first_range(self.slot, self.fact.ty)),
            Tested::BeforeStep | Tested::Indirectly => self.passing,
        }
    }

    /// The range of a counter that makes progress, as a trip starts.
    fn range(&self, trip: &Trip<'_>) -> Option<(Term, Range)> {
        let (whole, first) =
            (Range::of_type(self.fact.ty), trip.first_range(self.slot, self.fact.ty));
        let later = match (self.tested, self.step) {
            (Tested::BeforeStep, Step::Add(amount)) => self.passing.plus(amount),
            (Tested::BeforeStep, Step::Grow(factor)) => Range::only(self.passing.max * factor),
            (Tested::BeforeStep, Step::Shrink) => whole,
            // No test comes ahead of the first step.
            (Tested::AfterStep, Step::Add(amount)) if whole.contains(first.plus(amount)) => {
                self.passing
            }
            (Tested::AfterStep | Tested::Indirectly, _) => return None,
        };
        let range = match self.rises() {
            true => Range::new(first.min, first.max.max(later.max)),
            false => Range::new(first.min.min(later.min), first.max),
        };
        Some((Term::Carried(trip.control, self.slot), range))
    }

    fn signed_step(&self, trip: &Trip<'_>) -> Option<InstId> {
        let Term::Value(next) = self.next else { return None };
        next.as_inst().filter(|&step| trip.flow.function.ty(step) == TypeId::I32)
    }

    fn rises(&self) -> bool {
        match self.step {
            Step::Add(amount) => amount.min >= 0,
            Step::Grow(_) => true,
            Step::Shrink => false,
        }
    }

    /// An odd step comes to every value in turn, so also to a bound that stays the same.
    fn meets_bound(&self, trip: &Trip<'_>) -> bool {
        matches!(self.step, Step::Add(amount) if amount.single().is_some_and(|it| it % 2 != 0))
            && self.fact.relation == BinaryOp::NotEqual
            && trip.is_invariant(self.fact.bound)
    }

    /// With a step that is a power of two, a counter that wraps comes only to values that pass the
    /// test as well. If that is the only way out, the loop is endless, and may as well stop.
    fn limit(&self, trip: &Trip<'_>, of: &Loop) -> Option<Limit> {
        let Fact { relation, comparison, bound_position, ty, .. } = *self.fact;
        let is_power =
            |amount: i64| amount.unsigned_abs().is_power_of_two() && amount.abs() < 1 << 30;
        let whole = Range::of_type(ty);
        let last_to_step = match self.step {
            Step::Add(amount) => {
                let amount = amount.single().filter(|&amount| is_power(amount))?;
                if amount > 0 { whole.max - amount } else { whole.min - amount }
            }
            Step::Grow(factor) if is_power(factor) && self.tested == Tested::BeforeStep => {
                trip.first_range(self.slot, ty).single().filter(|&it| it > 0 && is_power(it))?;
                whole.max / factor
            }
            Step::Grow(_) | Step::Shrink => return None,
        };
        let (clamp, value) = match (relation, self.rises()) {
            (BinaryOp::Less, true) => (Builtin::Min, last_to_step + 1),
            (BinaryOp::LessEqual, true) => (Builtin::Min, last_to_step),
            (BinaryOp::Greater, false) => (Builtin::Max, last_to_step - 1),
            (BinaryOp::GreaterEqual, false) => (Builtin::Max, last_to_step),
            _ => return None,
        };
        (is_only_way_out(trip, of, self.fact)? && trip.is_invariant(self.fact.bound))
            .then_some(Limit { comparison, position: bound_position, clamp, value })
    }
}

/// `term` as a step other than a sum, from what a slot started the trip with.
fn scaling(trip: &Trip<'_>, term: Term) -> Option<(Slot, Step)> {
    let (Op::Binary(op), &[left, right]) = trip.flow.definition(term)? else { return None };
    let slot = |value| trip.slot_of(trip.flow.term(value));
    let at_least = |least, value| trip.range(value).single().filter(|&amount| amount >= least);
    let shift = || at_least(1, right).filter(|&count| count < 32);
    // A positive counter stays positive or zero when one is taken away.
    let less_one = |value| match trip.flow.definition(trip.flow.term(value))? {
        (Op::Binary(BinaryOp::Subtract), &[base, one]) if trip.range(one) == Range::only(1) => {
            slot(base)
        }
        _ => None,
    };
    let grown = |base, factor| Some((slot(base)?, Step::Grow(at_least(2, factor)?)));
    let lowest_bit_cleared = |base, mask| slot(base).filter(|&it| less_one(mask) == Some(it));
    let shrunk = match op {
        BinaryOp::Multiply => return grown(left, right).or_else(|| grown(right, left)),
        BinaryOp::ShiftLeft => return Some((slot(left)?, Step::Grow(1 << shift()?))),
        BinaryOp::Divide if trip.range(right).min >= 2 => slot(left).or_else(|| less_one(left)),
        BinaryOp::ShiftRight if shift().is_some() => slot(left).or_else(|| less_one(left)),
        BinaryOp::And => lowest_bit_cleared(left, right).or(lowest_bit_cleared(right, left)),
        // Where `%` is the target's own, it is undefined for a negative operand.
        BinaryOp::Remainder if trip.range(left).min >= 0 => slot(right),
        _ => None,
    };
    Some((shrunk?, Step::Shrink))
}

/// Whether the comparison behind `fact` alone decides when the loop ends, and does nothing else.
/// Whatever follows it within the loop then runs only once it has passed.
fn is_only_way_out(trip: &Trip<'_>, of: &Loop, fact: &Fact) -> Option<bool> {
    let (function, exit) = (trip.flow.function, of.last_exit.filter(|_| of.exit_count == 1)?);
    let mut user = match function.op(exit) {
        Op::BreakIf => exit,
        _ if function.previous(exit).is_some() => return None,
        _ => function.ancestors(exit).next()?,
    };
    loop {
        let condition: Value = *function.operands(user).first()?;
        user = function.previous(user).filter(|&it| condition == it.into())?;
        if function.op(user) != Op::Unary(UnaryOp::Not) {
            return Some(user == fact.comparison);
        }
    }
}

/// Whether each trip moves at least one of some two counters, as a merge does. Each is given by its
/// value for the next trip.
fn one_of_two_moves(trip: &Trip<'_>, counters: &[Term]) -> bool {
    let moves = |next| trip.displacement(next).is_some_and(|(_, by)| by.min > 0 || by.max < 0);
    counters.iter().enumerate().any(|(position, &first)| {
        counters[..position].iter().any(|&second| {
            trip.refuel();
            trip.on_every_path([first, second], &|nexts| nexts.into_iter().any(moves))
        })
    })
}

/// Succeeds for a float that goes from one constant to another in steps that rounding cannot lose,
/// not even where a driver computes in 16 bits.
fn counts_in_floats(trip: &Trip<'_>, fact: &Fact) -> Option<()> {
    const STEPS: std::ops::RangeInclusive<f64> = 1.0 / 1024.0..=64.0;
    const MOST_STEPS_FROM_ZERO: f64 = 512.0;
    let constant = |term| match term {
        Term::Value(value) => trip.flow.module.number(value)?.as_float(),
        _ => None,
    };
    let stepped = |term| {
        let (Op::Binary(op), &[base, amount]) = trip.flow.definition(term)? else { return None };
        let (slot, amount) =
            (trip.slot_of(trip.flow.term(base))?, constant(trip.flow.term(amount))?);
        match op {
            BinaryOp::Add => Some((slot, amount)),
            BinaryOp::Subtract => Some((slot, -amount)),
            _ => None,
        }
    };
    let bound = constant(fact.bound)?;
    let slot = trip.slot_of(fact.subject).or_else(|| Some(stepped(fact.subject)?.0))?;
    let next = trip.next(slot);
    let (_, step) = stepped(next).filter(|&(stepped, _)| stepped == slot)?;
    let is_towards_bound = match fact.relation {
        BinaryOp::Less | BinaryOp::LessEqual => step > 0.0,
        BinaryOp::Greater | BinaryOp::GreaterEqual => step < 0.0,
        _ => false,
    };
    let is_near = |end: f64| end.abs() <= step.abs() * MOST_STEPS_FROM_ZERO;
    let is_counter_tested = fact.subject == next || trip.slot_of(fact.subject).is_some();
    let is_exact_enough =
        STEPS.contains(&step.abs()) && is_near(constant(trip.first(slot))?) && is_near(bound);
    (is_counter_tested && is_towards_bound && is_exact_enough).then_some(())
}
