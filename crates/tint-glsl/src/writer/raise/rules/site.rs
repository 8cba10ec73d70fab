//! What a rule knows about the instruction before it, and the ways in which it can answer.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;
use tint_diagnostics::Diagnostic;
use tint_ir::{
    BinaryOp, Builder, Builtin, FuncId, InstFlags, InstId, Number, Op, Scalar, TypeId, Value,
};
use tint_passes::Rewrite;
use tint_passes::formula::{Expr, compute};

use crate::writer::native::Glsl;
use crate::writer::version::{Feature, Target};

/// The helper functions made so far: one for each operation and types of its first two operands.
pub(super) type Helpers = FxHashMap<(Op, TypeId, Option<TypeId>), FuncId>;

/// An instruction that a rule looks at.
pub(super) struct Site<'a, 'b> {
    /// Builds ahead of the instruction.
    pub b: &'a mut Builder<'b>,
    pub inst: InstId,
    /// The type of its result.
    pub ty: TypeId,
    pub target: &'a mut Target,
    pub helpers: &'a mut Helpers,
}

impl Site<'_, '_> {
    pub fn operand(&self, index: usize) -> Value {
        self.b.function.operands(self.inst)[index]
    }

    pub fn operands<const N: usize>(&self) -> [Value; N] {
        std::array::from_fn(|index| self.operand(index))
    }

    pub fn operand_type(&self, index: usize) -> TypeId {
        self.b.type_of(self.operand(index))
    }

    /// Whether the components of the first operand are signed integers.
    pub fn is_signed(&self) -> bool {
        self.operand_type(0).scalar() == Some(Scalar::I32)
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
        let value = match self.b.function.definition(value) {
            Some((Op::Let | Op::Opaque, &[named])) => named,
            _ => value,
        };
        Some(self.b.module.constants.components(value.as_const()?))
    }

    /// Whether the instruction, like GLSL, promises nothing when operand `index` is out of
    /// range. A constant does not count, since a compiler downstream may refuse that.
    pub fn is_trusted(&self, index: usize) -> bool {
        self.b.function.flags(self.inst).contains(InstFlags::UNGUARDED)
            && self.operand(index).as_const().is_none()
    }

    /// Keeps the instruction if the target can have `feature`.
    pub fn needs(&mut self, feature: Feature) -> Result<Rewrite, Diagnostic> {
        self.target.require(feature, self.b.span).map(|()| Rewrite::Keep)
    }

    /// Makes it GLSL's `native` of the same operands.
    pub fn respell(&mut self, native: Glsl) -> Rewrite {
        self.b.function.set_op(self.inst, native.op());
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
    pub fn helper<const N: usize>(
        &mut self,
        params: [&str; N],
        formula: impl for<'a> FnOnce([Expr<'a>; N]) -> Expr<'a>,
    ) -> Rewrite {
        let operands: [Value; N] = self.operands();
        let types = operands.map(|operand| self.b.type_of(operand));
        let op = self.b.function.op(self.inst);
        let helper =
            *self.helpers.entry((op, types[0], types.get(1).copied())).or_insert_with(|| {
                self.b.define(&helper_name(op, types[0], self.ty), |b| {
                    let params = std::array::from_fn(|index| b.param(params[index], types[index]));
                    Some(compute(b, params, formula))
                })
            });
        self.b.call(helper, &operands).into()
    }
}

/// The builtins on packed words, which have one overload each.
const PACKED: [RangeInclusive<Builtin>; 2] = [
    Builtin::Dot4U8Packed..=Builtin::Dot4I8Packed,
    Builtin::Pack4x8snorm..=Builtin::Unpack2x16float,
];

/// Such as `tint_div_i32`, `tint_dot_vec2u32` or `tint_pack4xI8`.
fn helper_name(op: Op, operand: TypeId, result: TypeId) -> String {
    let (operation, ty) = match op {
        Op::Builtin(builtin) if PACKED.iter().any(|range| range.contains(&builtin)) => {
            return ["tint_", builtin.name()].concat();
        }
        Op::Builtin(builtin) => (builtin.name(), operand),
        Op::Binary(BinaryOp::Divide) => ("div", result),
        _ => ("rem", result),
    };
    let shape = ["", "vec2", "vec3", "vec4"][usize::from(ty.rows() - 1)];
    ["tint_", operation, "_", shape, ty.scalar().map_or("", Scalar::name)].concat()
}
