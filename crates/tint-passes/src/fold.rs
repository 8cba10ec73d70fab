//! Constant operands that GLSL compilers refuse or mishandle.
//!
//! Overrides, SPIR-V and the optimiser all put constants where WGSL source could only have a
//! run-time value. Each such instruction gets the meaning that it has at run time.

use smallvec::SmallVec;
use tint_ir::signature::Callee;
use tint_ir::{BinaryOp, Builder, ConstId, InstId, Number, Op, Scalar, Value, eval};

use crate::Rewrite;

/// A rule for [`rewrite`](crate::rewrite) that leaves no constant division by zero, over-wide
/// shift, overflow or index out of range. It may change operands and still keep the instruction.
#[inline(always)]
pub fn fold(b: &mut Builder<'_>, inst: InstId) -> Rewrite {
    let op = b.function.op(inst);
    if is_evaluable(op) && has_only_constants(b, inst) {
        if let Some(constant) = evaluate(b, inst) {
            return Rewrite::Replace(constant);
        }
        // The GPU decides how this rounds or overflows, and not the GLSL compiler's own folder.
        if op != Op::Insert {
            hide(b, inst, 0);
        }
    }
    match op {
        Op::Access | Op::Extract => clamp_indices(b, inst),
        Op::Binary(BinaryOp::Divide | BinaryOp::Remainder) => return divide(b, inst),
        Op::Binary(BinaryOp::ShiftLeft | BinaryOp::ShiftRight) => {
            let bits = b.function.ty(inst).scalar().map_or(32, Scalar::bits);
            map_right_operand(b, inst, &|count| Number::U32(count.to_bits() as u32 % bits));
        }
        _ => {}
    }
    Rewrite::Keep
}

/// The constant that `inst` yields on every GPU, if there is one.
#[inline]
pub(crate) fn constant_value(b: &mut Builder<'_>, inst: InstId) -> Option<Value> {
    let is_constant = is_evaluable(b.function.op(inst)) && has_only_constants(b, inst);
    if is_constant { evaluate(b, inst) } else { None }
}

#[inline]
fn is_evaluable(op: Op) -> bool {
    match op {
        Op::Extract | Op::Insert | Op::Swizzle(_) | Op::Construct => true,
        Op::Convert | Op::Bitcast | Op::Unary(_) | Op::Binary(_) => true,
        Op::Builtin(builtin) => Callee::Builtin(builtin).is_const(),
        _ => false,
    }
}

#[inline]
fn has_only_constants(b: &Builder<'_>, inst: InstId) -> bool {
    b.function.operands(inst).iter().all(|operand| operand.as_const().is_some())
}

#[inline(never)]
fn evaluate(b: &mut Builder<'_>, inst: InstId) -> Option<Value> {
    let operands = b.function.operands(inst).iter().filter_map(|operand| operand.as_const());
    let operands: SmallVec<[ConstId; 8]> = operands.collect();
    eval::fold(b.module, b.function.op(inst), b.function.ty(inst), &operands).map(Value::from)
}

/// Makes an operand a run-time value.
#[cold]
fn hide(b: &mut Builder<'_>, inst: InstId, position: usize) {
    let constant = b.function.operands(inst)[position];
    let hidden = b.value(Op::Opaque, b.type_of(constant), &[constant]);
    b.function.operands_mut(inst)[position] = hidden;
}

/// An index out of range selects the last element, as bounds checks have it.
#[inline]
pub(crate) fn clamp_indices(b: &mut Builder<'_>, inst: InstId) {
    let mut ty = b.type_of(b.function.operands(inst)[0]).pointee();
    for position in 1..b.function.operands(inst).len() {
        let index = b.module.number(b.function.operands(inst)[position]);
        let index = index.map_or(0, |index| index.to_bits() as u32);
        match b.module.types.element_count(ty) {
            Some(count) if index >= count => {
                b.function.operands_mut(inst)[position] = b.constant(count - 1);
            }
            // GLSL takes a constant index for signed, whatever its type.
            None if index >= i32::MAX as u32 => hide(b, inst, position),
            _ => {}
        }
        ty = b.module.types.element(ty, index).unwrap_or(ty);
    }
}

/// Dividing an integer by zero gives what dividing it by one does.
#[inline(never)]
fn divide(b: &mut Builder<'_>, inst: InstId) -> Rewrite {
    let (ty, operands) = (b.function.ty(inst), b.function.operands(inst));
    let (dividend, Some(divisor)) = (operands[0], operands[1].as_const()) else {
        return Rewrite::Keep;
    };
    if ty.is_float() {
        if b.module.constants.components(divisor).any(|n| n.as_float() == Some(0.0)) {
            hide(b, inst, 1);
        }
    } else if b.module.constants.components(divisor).any(|n| n.to_bits() > 1) {
        map_right_operand(b, inst, &|n| Number::from_bits(n.scalar(), n.to_bits().max(1)));
    } else if b.function.op(inst) == Op::Binary(BinaryOp::Divide) {
        return Rewrite::Replace(b.splat(dividend, ty));
    } else {
        return Rewrite::Replace(b.zero(ty));
    }
    Rewrite::Keep
}

/// Applies `map` to each component of the second operand, if that is constant.
#[inline(never)]
fn map_right_operand(b: &mut Builder<'_>, inst: InstId, map: &dyn Fn(Number) -> Number) {
    let Some(old) = b.function.operands(inst)[1].as_const() else { return };
    let constants = &mut b.module.constants;
    if constants.components(old).all(|n| map(n) == n) {
        return;
    }
    let numbers: SmallVec<[Number; 4]> = constants.components(old).map(map).collect();
    let parts: SmallVec<[ConstId; 4]> = numbers.iter().map(|&n| constants.scalar(n)).collect();
    let new = match parts[..] {
        [scalar] => scalar,
        _ => constants.composite(constants.ty(old), &parts),
    };
    b.function.operands_mut(inst)[1] = new.into();
}
