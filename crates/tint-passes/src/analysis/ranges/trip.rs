//! What one trip round a loop does to the values that the loop carries.

use std::cell::Cell;

use tint_ir::{BinaryOp, ControlId, InstId, Op, TypeId, Value};

use super::Ranges;
use super::flow::{BranchId, Flow, Loop, Slot, Term};
use super::interval::Range;

/// How many terms one attempt at a proof looks at.
const FUEL: u32 = 64;

/// A trip that ends by going round again.
pub(super) struct Trip<'a> {
    pub ranges: &'a Ranges<'a>,
    pub flow: &'a Flow<'a>,
    pub control: ControlId,
    going_round: Option<BranchId>,
    fuel: Cell<u32>,
}

impl<'a> Trip<'a> {
    pub fn new(ranges: &'a Ranges<'a>, of: &Loop) -> Trip<'a> {
        let (control, going_round) = (of.control, of.going_round);
        Trip { ranges, flow: &ranges.flow, control, going_round, fuel: Cell::new(FUEL) }
    }

    /// The branches within the loop that it has taken.
    pub fn branches(&self) -> impl Iterator<Item = BranchId> {
        let outer = self.flow.known_at(self.entry());
        self.flow.branches(self.going_round).take_while(move |&branch| Some(branch) > outer)
    }

    /// Starts another attempt.
    pub fn refuel(&self) {
        self.fuel.set(FUEL);
    }

    /// Fails once the attempt has gone on for too long.
    pub fn spend(&self) -> Option<()> {
        self.fuel.set(self.fuel.get().checked_sub(1)?);
        Some(())
    }

    /// The slot whose value at the start of the trip `term` is.
    pub fn slot_of(&self, term: Term) -> Option<Slot> {
        match term {
            Term::Carried(control, slot) if control == self.control => Some(slot),
            _ => None,
        }
    }

    /// What `slot` holds as the first trip starts.
    pub fn first(&self, slot: Slot) -> Term {
        self.flow.passed(self.entry(), slot)
    }

    pub fn first_range(&self, slot: Slot, ty: TypeId) -> Range {
        self.ranges.of(self.first(slot), ty, self.flow.known_at(self.entry()))
    }

    /// What `slot` holds as the next trip starts.
    pub fn next(&self, slot: Slot) -> Term {
        let function = self.flow.function;
        self.flow.passed(function.terminator(function.loop_blocks(self.control).continuing), slot)
    }

    pub fn range(&self, value: Value) -> Range {
        self.ranges.of_value(value, self.going_round)
    }

    /// `term` as what a slot started the trip with, plus an amount, but for wrapping.
    pub fn displacement(&self, term: Term) -> Option<(Slot, Range)> {
        self.spend()?;
        let term = self.ranges.bits_of(term);
        if let Some(slot) = self.slot_of(term) {
            return Some((slot, Range::only(0)));
        }
        if self.precedes_loop(term) {
            return None;
        }
        if let Some(choice) = self.flow.choice(term) {
            let mut paths = choice.paths.iter().map(|&path| self.displacement(path));
            let first = paths.next()??;
            return paths.try_fold(first, |(slot, amount), path| {
                path.filter(|path| path.0 == slot).map(|path| (slot, amount.hull(path.1)))
            });
        }
        let moved = |base, by, apply: fn(Range, Range) -> Range| {
            let (slot, amount) = self.displacement(self.flow.term(base))?;
            Some((slot, apply(amount, self.range(by))))
        };
        match self.flow.definition(term)? {
            (Op::Binary(BinaryOp::Add), &[left, right]) => {
                moved(left, right, Range::plus).or_else(|| moved(right, left, Range::plus))
            }
            (Op::Binary(BinaryOp::Subtract), &[left, right]) => moved(left, right, Range::minus),
            _ => None,
        }
    }

    /// Whether `term` is the same on every trip.
    pub fn is_invariant(&self, term: Term) -> bool {
        if self.precedes_loop(term) {
            return true;
        }
        let (Term::Value(value) | Term::Component(value, _)) = term else { return false };
        let (module, function) = (self.flow.module, self.flow.function);
        let is_computed_alike = |inst| {
            !matches!(function.op(inst), Op::Param | Op::Var)
                && module.effects(function, inst).is_empty()
                && function.operands(inst).iter().all(|&it| self.is_invariant(self.flow.term(it)))
        };
        self.spend().is_some() && value.as_inst().is_some_and(is_computed_alike)
    }

    /// Whether the values that two `terms` have together pass `test`, whichever path the trip takes.
    pub fn on_every_path(&self, terms: [Term; 2], test: &impl Fn([Term; 2]) -> bool) -> bool {
        if self.spend().is_none() {
            return false;
        }
        let choices =
            terms.map(|term| self.flow.choice(term).filter(|_| !self.precedes_loop(term)));
        let is_first_later = self.flow.order_of(terms[0]) > self.flow.order_of(terms[1]);
        let holds = |first, second| self.on_every_path([first, second], test);
        match choices {
            [None, None] => test(terms),
            [Some(first), Some(second)] if first.place == second.place => {
                first.paths.iter().zip(&second.paths).all(|(&first, &second)| holds(first, second))
            }
            [Some(first), second] if second.is_none() || is_first_later => {
                first.paths.iter().all(|&first| holds(first, terms[1]))
            }
            [_, second] => second.iter().flat_map(|it| &it.paths).all(|&it| holds(terms[0], it)),
        }
    }

    fn precedes_loop(&self, term: Term) -> bool {
        self.flow.order_of(term) <= self.flow.order(self.entry())
    }

    /// The terminator that starts the first trip.
    fn entry(&self) -> InstId {
        let function = self.flow.function;
        function.terminator(function.loop_blocks(self.control).initializer)
    }
}
