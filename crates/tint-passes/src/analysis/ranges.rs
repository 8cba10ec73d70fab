//! Which values an integer can take, and which loops are sure to end.

use rustc_hash::{FxHashMap, FxHashSet};
use tint_ir::{
    BinaryOp, Builtin, BuiltinValue, Contents, ControlId, Function, InstFlags, Io, Module, Op,
    TypeFlags, TypeId, Value,
};

use super::counted_loops::{self, CountedLoop, Step};

/// How many instructions one question looks at.
const FUEL: u32 = 24;

/// The least and the greatest value, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Range {
    pub min: i64,
    pub max: i64,
}

impl Range {
    const fn new(min: i64, max: i64) -> Range {
        Range { min, max }
    }

    fn of_type(ty: TypeId) -> Range {
        match ty {
            TypeId::BOOL => Range::new(0, 1),
            TypeId::I32 => Range::new(i32::MIN.into(), i32::MAX.into()),
            TypeId::U32 => Range::new(0, u32::MAX.into()),
            _ => Range::new(i64::MIN, i64::MAX),
        }
    }

    fn contains(self, other: Range) -> bool {
        self.min <= other.min && other.max <= self.max
    }

    /// The range of an operation that is monotonic in each operand.
    fn corners(self, other: Range, op: fn(i64, i64) -> i64) -> Range {
        let [a, b] = [self.min, self.max].map(|left| [op(left, other.min), op(left, other.max)]);
        Range::new(a[0].min(a[1]).min(b[0].min(b[1])), a[0].max(a[1]).max(b[0].max(b[1])))
    }
}

/// The ranges of one function's integers.
#[derive(Debug, Default)]
pub(crate) struct Ranges {
    counters: FxHashMap<Value, Range>,
    finite: FxHashSet<ControlId>,
}

impl Ranges {
    pub fn new(module: &Module, function: &Function) -> Ranges {
        let mut ranges = Ranges::default();
        if function.contents().contains(Contents::LOOP) {
            for counted in counted_loops::find(module, function) {
                ranges.learn(module, function, &counted);
            }
        }
        ranges
    }

    /// Whether the loop is sure to end.
    pub fn is_finite(&self, control: ControlId) -> bool {
        self.finite.contains(&control)
    }

    /// The range of an integer where it is used as an index.
    pub fn of(&self, module: &Module, function: &Function, value: Value) -> Range {
        Question { ranges: self, module, function, fuel: FUEL }.range(value)
    }

    /// A counter that cannot wrap after passing its test only ever moves towards its bound.
    fn learn(&mut self, module: &Module, function: &Function, counted: &CountedLoop) {
        let whole = Range::of_type(module.type_of(function, counted.bound));
        let bound = self.of(module, function, counted.bound);
        let start = counted.start.map_or(whole, |start| self.of(module, function, start));
        let (passing, rises) = match counted.comparison {
            BinaryOp::Less => (Range::new(start.min, bound.max - 1), true),
            BinaryOp::LessEqual => (Range::new(start.min, bound.max), true),
            BinaryOp::Greater => (Range::new(bound.min + 1, start.max), false),
            _ => (Range::new(bound.min, start.max), false),
        };
        // A counter that grows ahead of its test could wrap to zero and stay there.
        let is_positive = passing.min > 0 && !(rises && counted.tested.is_empty());
        let last = match (counted.step, rises) {
            (Step::Add(step @ 1..), true) => passing.max + step,
            (Step::Add(step @ ..=-1), false) => passing.min + step,
            (Step::Grow(factor), true) if is_positive => passing.max.saturating_mul(factor),
            (Step::Shrink, false) if is_positive => 0,
            _ => return,
        };
        if whole.contains(Range::new(last, last)) {
            self.finite.insert(counted.control);
            if passing.min <= passing.max {
                self.counters.extend(counted.tested.iter().map(|&value| (value, passing)));
            }
        }
    }
}

struct Question<'a> {
    ranges: &'a Ranges,
    module: &'a Module,
    function: &'a Function,
    fuel: u32,
}

impl Question<'_> {
    fn range(&mut self, value: Value) -> Range {
        if let Some(known) = self.module.integer(value) {
            return Range::new(known, known);
        }
        let ty = self.module.type_of(self.function, value);
        let whole = Range::of_type(ty);
        if self.fuel == 0 || !matches!(ty, TypeId::I32 | TypeId::U32) {
            return whole;
        }
        self.fuel -= 1;
        // A result that does not fit has wrapped, and can be anything.
        let exact = self.ranges.counters.get(&value).copied().or_else(|| self.computed(value));
        exact.filter(|&range| whole.contains(range)).unwrap_or(whole)
    }

    fn computed(&mut self, value: Value) -> Option<Range> {
        Some(match self.function.definition(value)? {
            (Op::Let | Op::Convert | Op::Bitcast, &[operand]) => self.range(operand),
            (Op::Binary(op), &[left, right]) => {
                let flags = self.function.flags(value.as_inst()?);
                binary(op, flags, self.range(left), self.range(right))?
            }
            (Op::Builtin(Builtin::Min), &[a, b]) => self.range(a).corners(self.range(b), i64::min),
            (Op::Builtin(Builtin::Max), &[a, b]) => self.range(a).corners(self.range(b), i64::max),
            (Op::Builtin(Builtin::Clamp), &[operand, low, high]) => {
                let [operand, low, high] = [operand, low, high].map(|it| self.range(it));
                // With `low` above `high`, WGSL allows the median.
                let clamped = operand.corners(low, i64::max).corners(high, i64::min);
                Some(clamped).filter(|_| low.max <= high.min)?
            }
            (Op::Builtin(Builtin::Select), &[a, b, _]) => {
                let (a, b) = (self.range(a), self.range(b));
                Range::new(a.min.min(b.min), a.max.max(b.max))
            }
            // A buffer has fewer than 2^32 bytes, and all but 8-bit integers take at least two.
            (Op::Builtin(Builtin::ArrayLength), _)
                if !self.module.extra_scalars.contains(TypeFlags::INT8) =>
            {
                Range::new(0, i32::MAX.into())
            }
            (Op::Load, &[pointer]) => match self.function.definition(pointer) {
                Some((Op::Access, &[vector, axis])) => self.invocation(vector, Some(axis))?,
                _ => self.invocation(pointer, None)?,
            },
            (Op::Extract, &[vector, axis]) => match self.function.definition(vector)? {
                (Op::Load, &[pointer]) => self.invocation(pointer, Some(axis))?,
                _ => return None,
            },
            _ => return None,
        })
    }

    /// The range of an invocation's place in its workgroup.
    fn invocation(&self, input: Value, axis: Option<Value>) -> Option<Range> {
        let Io::Builtin { value, .. } = self.module.globals[input.as_global()?].io? else {
            return None;
        };
        let [entry] = &self.module.entry_points[..] else { return None };
        let sizes = entry.workgroup_size?.map(|size| self.module.integer(size));
        let count = match value {
            BuiltinValue::LocalInvocationIndex => {
                sizes[0]?.checked_mul(sizes[1]?)?.checked_mul(sizes[2]?)?
            }
            BuiltinValue::LocalInvocationId => {
                (*sizes.get(self.module.integer(axis?)? as usize)?)?
            }
            _ => return None,
        };
        Some(Range::new(0, count - 1))
    }
}

fn binary(op: BinaryOp, flags: InstFlags, left: Range, right: Range) -> Option<Range> {
    // Only a guard makes a remainder by zero come to zero.
    let least_divisor = if flags.contains(InstFlags::UNGUARDED) { 1 } else { 0 };
    let is_shift_count = Range::new(0, 31).contains(right);
    Some(match op {
        BinaryOp::Add => left.corners(right, i64::saturating_add),
        BinaryOp::Subtract => left.corners(right, i64::saturating_sub),
        BinaryOp::Multiply => left.corners(right, i64::saturating_mul),
        BinaryOp::Divide if right.min > 0 => left.corners(right, |left, right| left / right),
        BinaryOp::Remainder if left.min >= 0 && right.min >= least_divisor => {
            Range::new(0, left.max.min(right.max - 1).max(0))
        }
        BinaryOp::And => {
            let masks = [left, right].into_iter().filter(|range| range.min >= 0);
            Range::new(0, masks.map(|range| range.max).min()?)
        }
        BinaryOp::ShiftLeft if is_shift_count => left.corners(right, |left, right| left << right),
        BinaryOp::ShiftRight if is_shift_count => left.corners(right, |left, right| left >> right),
        _ => return None,
    })
}
