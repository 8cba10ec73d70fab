//! What a polyfill knows about the instruction before it, and the ways in which it can answer.

use rustc_hash::FxHashMap;
use tint_ir::{
    BinaryOp, Builder, FuncId, InstFlags, InstId, Number, Op, Scalar, TypeId, UnaryOp, Value,
};

use super::Formulas;
use crate::Rewrite;
use crate::formula::{Expr, compute};

/// The helper functions made so far.
pub(super) type Helpers = FxHashMap<Overload, FuncId>;

/// What the instructions that share a helper function have in common.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Overload {
    op: Op,
    /// The first two operands tell the types of any others.
    operands: [Option<TypeId>; 2],
    result: TypeId,
    is_precise: bool,
}

/// An instruction that a polyfill looks at.
pub struct Site<'a, 'b> {
    /// Builds ahead of the instruction.
    pub b: &'a mut Builder<'b>,
    /// The instruction.
    pub inst: InstId,
    /// The type of its result.
    pub ty: TypeId,
    pub(super) formulas: Formulas,
    pub(super) helpers: &'a mut Helpers,
}

impl Site<'_, '_> {
    /// The operand at `index`.
    #[inline]
    pub fn operand(&self, index: usize) -> Value {
        self.b.function.operands(self.inst)[index]
    }

    /// The first `N` operands.
    pub fn operands<const N: usize>(&self) -> [Value; N] {
        std::array::from_fn(|index| self.operand(index))
    }

    /// The type of the operand at `index`.
    #[inline]
    pub fn operand_type(&self, index: usize) -> TypeId {
        self.b.type_of(self.operand(index))
    }

    /// Whether `value` is known, and each of its components passes `test`.
    pub fn is_always(&self, value: Value, test: impl Fn(Number) -> bool) -> bool {
        self.components(value).is_some_and(|mut numbers| numbers.all(test))
    }

    /// Whether both values are known, and each pair of their components passes `test`.
    pub fn are_always(
        &self,
        [left, right]: [Value; 2],
        test: fn(&Number, &Number) -> bool,
    ) -> bool {
        let both = self.components(left).zip(self.components(right));
        both.is_some_and(|(left, right)| left.zip(right).all(|(left, right)| test(&left, &right)))
    }

    /// The components of a constant, or of a `let` of one.
    fn components(&self, value: Value) -> Option<impl Iterator<Item = Number>> {
        let value = self.b.function.without_let(value);
        Some(self.b.module.constants.components(value.as_const()?))
    }

    /// Whether the instruction promises nothing when operand `index` is out of range. A constant
    /// does not count, since a compiler downstream may refuse that.
    pub fn is_trusted(&self, index: usize) -> bool {
        self.b.function.flags(self.inst).contains(InstFlags::UNGUARDED)
            && self.operand(index).as_const().is_none()
    }

    /// Makes it another operation on the same operands.
    pub fn respell(&mut self, op: impl Into<Op>) -> Rewrite {
        self.b.function.set_op(self.inst, op.into());
        Rewrite::Keep
    }

    /// Passes operand `index` through `formula` first.
    pub fn adjust(
        &mut self,
        index: usize,
        formula: impl for<'a> FnOnce(Expr<'a>) -> Expr<'a>,
    ) -> Rewrite {
        let operand = self.operand(index);
        let adjusted = compute(self.b, [operand], |[operand]| formula(operand));
        self.b.function.operands_mut(self.inst)[index] = adjusted;
        Rewrite::Keep
    }

    /// Replaces it by `formula` of its operands.
    pub fn inline<const N: usize>(
        &mut self,
        formula: impl for<'a> FnOnce([Expr<'a>; N]) -> Expr<'a>,
    ) -> Rewrite {
        let operands = self.operands();
        compute(self.b, operands, formula).into()
    }

    /// Replaces it by a call of a function that takes `params` and returns `formula` of them.
    /// All instructions with this operation and these types call the same function. If
    /// formulas are [inline](Formulas::Inline), this is [`inline`](Self::inline).
    pub fn helper<const N: usize>(
        &mut self,
        params: [&str; N],
        formula: impl for<'a> Fn([Expr<'a>; N]) -> Expr<'a>,
    ) -> Rewrite {
        self.call_helper(params, &formula)
    }

    /// Dozens of formulas share this.
    fn call_helper<const N: usize>(
        &mut self,
        params: [&str; N],
        formula: &dyn for<'a> Fn([Expr<'a>; N]) -> Expr<'a>,
    ) -> Rewrite {
        if self.formulas == Formulas::Inline {
            return self.inline(formula);
        }
        let operands: [Value; N] = self.operands();
        let types = operands.map(|operand| self.b.type_of(operand));
        let op = self.b.function.op(self.inst);
        let is_precise = self.b.function.flags(self.inst).contains(InstFlags::PRECISE);
        let first_two = [0, 1].map(|index| types.get(index).copied());
        let overload = Overload { op, operands: first_two, result: self.ty, is_precise };
        let helper = *self.helpers.entry(overload).or_insert_with(|| {
            self.b.define(&helper_name(op, types[0], self.ty), |b| {
                let params = std::array::from_fn(|index| b.param(params[index], types[index]));
                let result = compute(b, params, formula);
                if is_precise {
                    b.function.add_flags_since(0, InstFlags::PRECISE);
                }
                Some(result)
            })
        });
        self.b.call(helper, &operands).into()
    }
}

/// Such as `tint_div_i32`, `tint_dot_vec2u32` or `tint_pack4xI8`.
fn helper_name(op: Op, operand: TypeId, result: TypeId) -> String {
    let (operation, ty) = match op {
        // The builtins on packed words have one overload each.
        Op::Builtin(builtin) if ["pack", "Packed"].iter().any(|it| builtin.name().contains(it)) => {
            return ["tint_", builtin.name()].concat();
        }
        Op::Builtin(builtin) => (builtin.name(), operand),
        Op::Binary(BinaryOp::Divide) => ("div", result),
        Op::Binary(BinaryOp::Remainder) => ("rem", result),
        Op::Unary(UnaryOp::Negate) => ("neg", result),
        Op::Extract => ("at", operand),
        Op::Convert => ("to", result),
        Op::Bitcast => ("as", result),
        _ => ("op", result),
    };
    let scalar = ty.scalar().map_or("", Scalar::name);
    if ty.is_matrix() {
        return format!("tint_{operation}_mat{}x{}{scalar}", ty.columns(), ty.rows());
    }
    let shape = ["", "vec2", "vec3", "vec4"][usize::from(ty.rows() - 1)];
    ["tint_", operation, "_", shape, scalar].concat()
}
