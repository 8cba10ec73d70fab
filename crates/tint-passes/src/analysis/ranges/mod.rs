//! Which values an integer can take, and which loops are sure to end.
//!
//! Each question looks at a fixed number of instructions and branches, and then gives up.

mod bisection;
mod counted_loops;
mod facts;
mod flow;
mod interval;
mod trip;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tint_ir::{
    BinaryOp, Builtin, BuiltinValue, ControlId, Function, InstId, Io, Module, Op, TypeFlags,
    TypeId, Value,
};

use counted_loops::Findings;
use flow::{BranchId, Flow, Term};
use interval::Range;

/// How many terms one question looks at.
const FUEL: u32 = 24;
/// How many of the latest branches are asked about a term.
const MAX_BRANCHES: usize = 32;

/// What is known about whether a loop ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Ending {
    Certain,
    /// It ends, unless the bound in its only test is so close to the end of its type that the
    /// counter wraps. Then it never does.
    WithinLimit(Limit),
    #[default]
    Unknown,
}

/// How far a loop's bound may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limit {
    pub comparison: InstId,
    /// Which of its operands the bound is.
    pub position: usize,
    /// `Min` or `Max`, whichever keeps the bound within `value`.
    pub clamp: Builtin,
    pub value: i64,
}

/// What a proof may rest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Evidence {
    All,
    /// Not the size of the workgroup or a call such as `min`, which a driver may not see through.
    Operators,
}

/// The ranges of one function's integers.
pub(crate) struct Ranges<'a> {
    flow: Flow<'a>,
    /// What the counters of loops can be as a trip starts.
    counters: FxHashMap<Term, Range>,
    /// In the order of the flow's loops.
    endings: SmallVec<[Ending; 4]>,
    signed_steps: SmallVec<[InstId; 4]>,
}

impl<'a> Ranges<'a> {
    pub fn new(module: &'a Module, function: &'a Function) -> Ranges<'a> {
        let (counters, endings, signed_steps) = Default::default();
        let mut ranges =
            Ranges { flow: Flow::new(module, function), counters, endings, signed_steps };
        // An inner loop's start and bound may depend on an outer one's counter.
        for index in 0..ranges.flow.loops.len() {
            let Findings { ending, counters, signed_steps } =
                counted_loops::study(&ranges, &ranges.flow.loops[index]);
            ranges.endings.push(ending);
            ranges.counters.extend(counters);
            ranges.signed_steps.extend(signed_steps);
        }
        ranges
    }

    /// Each loop within the function's body.
    pub fn loops(&self) -> impl Iterator<Item = (ControlId, Ending)> {
        self.flow.loops.iter().map(|it| it.control).zip(self.endings.iter().copied())
    }

    /// The sums and differences that step a signed counter, and never wrap.
    pub fn exact_steps(&self) -> impl Iterator<Item = InstId> {
        self.signed_steps.iter().copied().filter(|&step| {
            let range = self.ask(Evidence::All).computed(step, self.flow.known_at(step));
            range.is_some_and(|range| Range::of_type(TypeId::I32).contains(range))
        })
    }

    /// Whether `index` is one of the first `count` whenever `inst` runs.
    pub fn is_below(&self, inst: InstId, index: Value, count: u32, evidence: Evidence) -> bool {
        let range = self.ask(evidence).value(index, self.flow.known_at(inst));
        Range::new(0, i64::from(count) - 1).contains(range)
    }

    /// Whether `index` has been tested against the length of the run-time-sized array that the
    /// `Access` at `inst` leads into.
    pub fn is_below_length(&self, inst: InstId, index: Value) -> bool {
        let flow = &self.flow;
        let Some(length) = flow.length_of(inst.into()) else { return false };
        let (index, known) = (self.bits_of(flow.term(index)), flow.known_at(inst));
        let mut facts = flow.branches(known).take(MAX_BRANCHES).flat_map(|it| flow.facts(it));
        facts.any(|fact| {
            fact.relation == BinaryOp::Less
                && self.bits_of(fact.bound) == length
                && self.bits_of(fact.subject) == index
                && self.of(fact.subject, fact.ty, known).min >= 0
        })
    }

    /// The range of `term`, whose type is `ty`, after the branches that are `known`.
    fn of(&self, term: Term, ty: TypeId, known: Option<BranchId>) -> Range {
        self.ask(Evidence::All).term(term, ty, known)
    }

    fn of_value(&self, value: Value, known: Option<BranchId>) -> Range {
        self.ask(Evidence::All).value(value, known)
    }

    fn ask(&self, evidence: Evidence) -> Question<'_> {
        Question { ranges: self, evidence, fuel: FUEL }
    }

    fn type_of(&self, value: Value) -> TypeId {
        self.flow.module.type_of(self.flow.function, value)
    }

    /// Looks through a conversion between `i32` and `u32`.
    fn bits_of(&self, term: Term) -> Term {
        let is_word = |value| matches!(self.type_of(value), TypeId::I32 | TypeId::U32);
        match (term, self.flow.definition(term)) {
            (Term::Value(cast), Some((Op::Convert | Op::Bitcast, &[operand])))
                if is_word(cast) && is_word(operand) =>
            {
                self.flow.term(operand)
            }
            _ => term,
        }
    }
}

struct Question<'a> {
    ranges: &'a Ranges<'a>,
    evidence: Evidence,
    fuel: u32,
}

impl Question<'_> {
    fn value(&mut self, value: Value, known: Option<BranchId>) -> Range {
        self.term(self.ranges.flow.term(value), self.ranges.type_of(value), known)
    }

    fn term(&mut self, term: Term, ty: TypeId, known: Option<BranchId>) -> Range {
        let (flow, whole) = (&self.ranges.flow, Range::of_type(ty));
        if let Term::Value(value) = term
            && let Some(constant) = flow.module.integer(value)
        {
            return Range::only(constant);
        }
        if self.fuel == 0 || !matches!(ty, TypeId::I32 | TypeId::U32) {
            return whole;
        }
        self.fuel -= 1;
        // A result that does not fit has wrapped, and can be anything.
        let exact = self.exact(term, ty, known).filter(|&range| whole.contains(range));
        let mut range = exact.unwrap_or(whole);
        for branch in flow.branches(known).take(MAX_BRANCHES) {
            for fact in flow.facts(branch).iter().filter(|fact| fact.subject == term) {
                let bound = self.term(fact.bound, ty, flow.branch(branch).parent);
                range = range.such_that(fact.relation, bound);
            }
        }
        range
    }

    fn exact(&mut self, term: Term, ty: TypeId, known: Option<BranchId>) -> Option<Range> {
        let flow = &self.ranges.flow;
        if let Some(choice) = flow.choice(term) {
            return choice.paths.iter().map(|&it| self.term(it, ty, known)).reduce(Range::hull);
        }
        match term {
            Term::Value(value) => self.computed(value.as_inst()?, known),
            Term::Component(..) if self.evidence == Evidence::Operators => None,
            Term::Component(input, axis) => self.invocation(input, axis),
            // A buffer has fewer than 2^32 bytes, and all but 8-bit integers take at least two.
            Term::Length(_) => {
                let has_bytes = flow.module.extra_scalars.contains(TypeFlags::INT8);
                (!has_bytes).then_some(Range::new(0, i32::MAX.into()))
            }
            Term::Carried(..) => self.ranges.counters.get(&term).copied(),
            Term::Initial(_) | Term::After(..) | Term::Continued(..) => None,
        }
    }

    fn computed(&mut self, inst: InstId, known: Option<BranchId>) -> Option<Range> {
        let (function, evidence) = (self.ranges.flow.function, self.evidence);
        let mut range = |value| self.value(value, known);
        Some(match (function.op(inst), function.operands(inst)) {
            (Op::Convert | Op::Bitcast, &[operand]) => range(operand),
            (Op::Binary(op), &[left, right]) => {
                range(left).binary(op, function.flags(inst), range(right))?
            }
            (Op::Builtin(_), _) if evidence == Evidence::Operators => return None,
            (Op::Builtin(Builtin::Min), &[a, b]) => range(a).corners(range(b), i64::min),
            (Op::Builtin(Builtin::Max), &[a, b]) => range(a).corners(range(b), i64::max),
            (Op::Builtin(Builtin::Clamp), &[operand, low, high]) => {
                let [operand, low, high] = [operand, low, high].map(range);
                // With `low` above `high`, WGSL allows the median.
                let clamped = operand.corners(low, i64::max).corners(high, i64::min);
                Some(clamped).filter(|_| low.max <= high.min)?
            }
            _ => return None,
        })
    }

    /// The range of an invocation's place in its workgroup.
    fn invocation(&self, input: Value, axis: u8) -> Option<Range> {
        let module = self.ranges.flow.module;
        let Io::Builtin { value, .. } = module.globals[input.as_global()?].io? else {
            return None;
        };
        let [entry] = &module.entry_points[..] else { return None };
        let sizes = entry.workgroup_size?.map(|size| module.integer(size));
        let count = match value {
            BuiltinValue::LocalInvocationIndex => {
                sizes[0]?.checked_mul(sizes[1]?)?.checked_mul(sizes[2]?)?
            }
            BuiltinValue::LocalInvocationId => (*sizes.get(usize::from(axis))?)?,
            _ => return None,
        };
        Some(Range::new(0, count - 1))
    }
}
