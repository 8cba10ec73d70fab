//! Holds each 8- or 16-bit integer in 32 bits, extended by its sign. Only an operation whose result
//! can leave the narrow range needs more than new types.

use tint_ir::{
    BinaryOp, Builder, Builtin, Function, InstFlags, InstId, Module, Number, Op, Scalar,
    SecondaryMap, TypeFlags, TypeId, UnaryOp, Value, Values, eval,
};

use super::regroup::{self, truncated};
use crate::formula::compute;
use crate::lower::retype::retype_and_mend;
use crate::{Retyping, Rewrite};

/// Leaves no narrow integer. No buffer or open override may hold one.
pub(super) fn widen(module: &mut Module) {
    retype_and_mend(module, Widening, plan, Narrow::mend);
}

struct Widening;

impl Retyping for Widening {
    const AFFECTED: TypeFlags = TypeFlags::NARROW_INTEGER;
    const GROWTH: u32 = 4;

    fn replace_type(&mut self, _: &mut Module, ty: TypeId) -> Option<TypeId> {
        ty.scalar().map(|scalar| ty.with_scalar(scalar.holder()))
    }

    fn replace_number(&mut self, number: Number) -> Number {
        let extended = number.as_integer().expect("only integers are replaced");
        Number::from_bits(number.scalar().holder(), extended as u64)
    }
}

/// The scalars of an instruction's first operand and of its result, one of which was narrow.
#[derive(Clone, Copy)]
struct Narrow {
    from: Scalar,
    to: Scalar,
}

/// What the types of `function` will no longer tell.
fn plan(module: &Module, function: &Function) -> SecondaryMap<InstId, Option<Narrow>> {
    let mut plan = SecondaryMap::new();
    for inst in function.walk() {
        let first = function.operands(inst).first();
        let from = first.and_then(|&operand| module.type_of(function, operand).scalar());
        if let (Some(from), Some(to)) = (from, function.ty(inst).scalar())
            && (from.holder(), to.holder()) != (from, to)
        {
            plan[inst] = Some(Narrow { from, to });
        }
    }
    plan
}

impl Narrow {
    /// Gives `inst`, which has its new types, its old result.
    fn mend(self, b: &mut Builder<'_>, inst: InstId) -> Rewrite {
        use {BinaryOp::*, Builtin::*};
        let Narrow { from, to } = self;
        let mut operands = Values::from_slice(b.function.operands(inst));
        let op = b.function.op(inst);
        if let Op::Binary(ShiftLeft | ShiftRight) = op {
            let mask = i64::from(to.bits() - 1);
            operands[1] = compute(b, [operands[1]], |[count]| count & mask);
            b.function.set_operands(inst, &operands);
            b.function.add_flags(inst, InstFlags::UNGUARDED);
        }
        let can_overflow = match op {
            Op::Convert => return self.convert(b, inst).into(),
            Op::Bitcast => {
                return compute(b, [operands[0]], |[x]| regroup::bitcast(x, from, to)).into();
            }
            // The first invocation gets the greatest or least integer.
            Op::Builtin(SubgroupExclusiveMin | SubgroupExclusiveMax) => {
                let (unclamped, (low, high)) = (copy(b, inst), to.range());
                return compute(b, [unclamped], |[x]| x.clamp(low as i64, high as i64)).into();
            }
            Op::Unary(UnaryOp::Negate) | Op::Binary(Add | Subtract | Multiply | ShiftLeft) => true,
            Op::Unary(UnaryOp::Complement) | Op::Builtin(SubgroupExclusiveAnd) => to.is_unsigned(),
            Op::Binary(Divide) | Op::Builtin(Abs) => to.is_signed_integer(),
            Op::Builtin(builtin) => matches!(
                builtin,
                Dot | SubgroupAdd
                    | SubgroupInclusiveAdd
                    | SubgroupExclusiveAdd
                    | SubgroupClusteredAdd
                    | SubgroupMul
                    | SubgroupInclusiveMul
                    | SubgroupExclusiveMul
                    | SubgroupClusteredMul
            ),
            _ => false,
        };
        if !can_overflow {
            return Rewrite::Keep;
        }
        let unwrapped = copy(b, inst);
        compute(b, [unwrapped], |[x]| truncated(x, to)).into()
    }

    fn convert(self, b: &mut Builder<'_>, inst: InstId) -> Value {
        let Narrow { from, to } = self;
        let is_guarded = !b.function.flags(inst).contains(InstFlags::UNGUARDED);
        let operand = b.function.operands(inst)[0];
        compute(b, [operand], |[mut x]| {
            if from.is_float() {
                if is_guarded {
                    let [low, high] = eval::conversion_limits(from, to);
                    x = x.clamp(low, high);
                }
                let integer = x.to(to.holder());
                return x.build(|b| b.flagged(InstFlags::UNGUARDED, integer.value));
            }
            let fits = || to.range().0 <= from.range().0 && from.range().1 <= to.range().1;
            if from == Scalar::Bool || !to.is_integer() || fits() {
                x.to(to.holder())
            } else {
                truncated(x, to)
            }
        })
    }
}

/// Another instruction like `inst`.
fn copy(b: &mut Builder<'_>, inst: InstId) -> Value {
    let operands = Values::from_slice(b.function.operands(inst));
    let copy = b.value(b.function.op(inst), b.function.ty(inst), &operands);
    b.flagged(b.function.flags(inst), copy)
}
