//! The comparisons that a branch implies.

use smallvec::SmallVec;
use tint_ir::{BinaryOp, Builtin, InstId, Number, Op, TypeId, UnaryOp, Value};

use super::flow::{BranchId, Flow, Term};

/// How many parts of one condition are looked at.
const MAX_PARTS: u32 = 16;

/// `subject relation bound`, between two scalars of type `ty`. Of floats it holds only if neither is
/// NaN.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fact {
    pub subject: Term,
    pub relation: BinaryOp,
    pub bound: Term,
    pub ty: TypeId,
    /// The instruction that compares them.
    pub comparison: InstId,
    /// Which of its operands the bound is.
    pub bound_position: usize,
}

pub(super) type Facts = SmallVec<[Fact; 2]>;

impl Flow<'_> {
    /// What `branch` itself shows. Each comparison is there twice, with either side as its subject.
    pub fn facts(&self, branch: BranchId) -> &[Fact] {
        let branch = self.branch(branch);
        branch.facts.get_or_init(|| {
            let mut reader = Reader { flow: self, facts: Facts::new(), parts: 0 };
            reader.assume(branch.condition, branch.holds);
            reader.facts
        })
    }
}

struct Reader<'a> {
    flow: &'a Flow<'a>,
    facts: Facts,
    parts: u32,
}

impl Reader<'_> {
    fn assume(&mut self, condition: Value, holds: bool) {
        self.parts += 1;
        if self.parts > MAX_PARTS {
            return;
        }
        let (flow, function) = (self.flow, self.flow.function);
        match flow.term(condition) {
            Term::Value(value) => match (function.definition(value), holds) {
                (Some((Op::Unary(UnaryOp::Not), &[operand])), _) => self.assume(operand, !holds),
                (Some((Op::Binary(BinaryOp::And), &[left, right])), true)
                | (Some((Op::Binary(BinaryOp::Or), &[left, right])), false) => {
                    self.assume(left, holds);
                    self.assume(right, holds);
                }
                (Some((Op::Builtin(Builtin::Select), &[otherwise, then, chooser])), _) => {
                    self.assume_choice(chooser, [then, otherwise], holds);
                }
                _ => self.assume_comparison(value, holds).unwrap_or(()),
            },
            // This is how `&&` and `||` are read.
            term @ Term::After(inst, _) => {
                if let Some(&[Term::Value(then), Term::Value(otherwise)]) =
                    flow.choice(term).as_ref().map(|choice| &choice.paths[..])
                {
                    self.assume_choice(function.operands(inst)[0], [then, otherwise], holds);
                }
            }
            _ => {}
        }
    }

    /// If one of the `arms` cannot give `holds`, then `chooser` took the other.
    fn assume_choice(&mut self, chooser: Value, [then, otherwise]: [Value; 2], holds: bool) {
        for (taken, skipped, chose_then) in [(then, otherwise, true), (otherwise, then, false)] {
            if self.value_given(skipped, chooser, !chose_then) == Some(!holds) {
                self.assume(chooser, chose_then);
                return self.assume(taken, holds);
            }
        }
    }

    /// The value of the boolean `value`, given whether `condition` holds.
    fn value_given(&self, value: Value, condition: Value, holds: bool) -> Option<bool> {
        let is_negated = matches!(
            self.flow.function.definition(condition),
            Some((Op::Unary(UnaryOp::Not), &[operand])) if operand == value
        );
        match self.flow.module.number(value) {
            Some(Number::Bool(constant)) => Some(constant),
            _ if is_negated => Some(!holds),
            _ => (value == condition).then_some(holds),
        }
    }

    fn assume_comparison(&mut self, value: Value, holds: bool) -> Option<()> {
        use BinaryOp::{Equal, Greater, GreaterEqual, Less, LessEqual, NotEqual};
        let (flow, comparison) = (self.flow, value.as_inst()?);
        let (Op::Binary(op), &[left, right]) = flow.function.definition(value)? else {
            return None;
        };
        let relations = match (op, holds) {
            (Less, true) | (GreaterEqual, false) => [Less, Greater],
            (LessEqual, true) | (Greater, false) => [LessEqual, GreaterEqual],
            (Greater, true) | (LessEqual, false) => [Greater, Less],
            (GreaterEqual, true) | (Less, false) => [GreaterEqual, LessEqual],
            (Equal, true) | (NotEqual, false) => [Equal, Equal],
            (NotEqual, true) | (Equal, false) => [NotEqual, NotEqual],
            _ => return None,
        };
        let ty = flow.module.type_of(flow.function, left);
        let has_constant = left.as_const().or(right.as_const()).is_some();
        if matches!(ty, TypeId::I32 | TypeId::U32) || (ty == TypeId::F32 && has_constant) {
            let terms = [flow.term(left), flow.term(right)];
            for (side, relation) in relations.into_iter().enumerate() {
                let (subject, bound_position) = (terms[side], 1 - side);
                let bound = terms[bound_position];
                self.facts.push(Fact { subject, relation, bound, ty, comparison, bound_position });
            }
        }
        Some(())
    }
}
