//! Identities of operators, casts and selections.

use tint_ir::{BinaryOp, Builder, InstId, Number, Op, Scalar, UnaryOp, Value, eval};

use super::vectors::splat_of;

pub(super) fn binary(b: &mut Builder<'_>, inst: InstId, op: BinaryOp) -> Option<Value> {
    let op = put_constant_second(b, inst, op);
    narrow_splat(b, inst, op);
    let &[left, right] = b.function.operands(inst) else { return None };
    if let Some(difference) = absorb_negation(b, op, left, right) {
        return Some(difference);
    } else if b.type_of(left).is_float() {
        return None;
    }
    let value = identity(b, op, left, right).filter(|&it| b.type_of(it) == b.function.ty(inst));
    value.or_else(|| merge_constants(b, inst, op, left, right))
}

/// Gives the operator that `inst` has afterwards.
fn put_constant_second(b: &mut Builder<'_>, inst: InstId, op: BinaryOp) -> BinaryOp {
    use BinaryOp::*;
    let &[left, right] = b.function.operands(inst) else { return op };
    if left.as_const().is_none() || right.as_const().is_some() {
        return op;
    }
    let mirrored = match op {
        Multiply if b.type_of(left).is_matrix() || b.type_of(right).is_matrix() => return op,
        Add | Multiply | And | Or | Xor | Equal | NotEqual => op,
        Less => Greater,
        LessEqual => GreaterEqual,
        Greater => Less,
        GreaterEqual => LessEqual,
        Subtract | Divide | Remainder | ShiftLeft | ShiftRight => return op,
    };
    b.function.set_op(inst, Op::Binary(mirrored));
    b.function.operands_mut(inst).swap(0, 1);
    mirrored
}

/// Arithmetic takes a scalar in place of a vector that repeats it.
fn narrow_splat(b: &mut Builder<'_>, inst: InstId, op: BinaryOp) {
    let ty = b.function.ty(inst);
    let mixes = matches!(op, BinaryOp::Add | BinaryOp::Subtract | BinaryOp::Multiply)
        || (op == BinaryOp::Divide && ty.is_float());
    for position in [1, 0] {
        let operands = b.function.operands(inst);
        if mixes
            && ty.is_vector()
            && operands.iter().all(|&operand| b.type_of(operand) == ty)
            && let Some(scalar) = splat_of(b, operands[position])
        {
            b.function.operands_mut(inst)[position] = scalar;
        }
    }
}

/// `a + -b` and `-b + a` are `a - b`, for floats too.
fn absorb_negation(b: &mut Builder<'_>, op: BinaryOp, left: Value, right: Value) -> Option<Value> {
    let negated = |value| match b.function.definition(value)? {
        (Op::Unary(UnaryOp::Negate), &[operand]) if op == BinaryOp::Add => Some(operand),
        _ => None,
    };
    let (kept, taken) =
        negated(right).map(|it| (left, it)).or_else(|| Some((right, negated(left)?)))?;
    Some(b.binary(BinaryOp::Subtract, kept, taken))
}

/// The number that every component of a constant is.
fn uniform_number(b: &Builder<'_>, value: Value) -> Option<Number> {
    let mut components = b.module.constants.components(value.as_const()?);
    let first = components.next()?;
    components.all(|other| other == first).then_some(first)
}

/// For integers and booleans. The result may be a scalar where a vector is needed.
fn identity(b: &Builder<'_>, op: BinaryOp, left: Value, right: Value) -> Option<Value> {
    use BinaryOp::*;
    if left == right && matches!(op, And | Or) {
        return Some(left);
    }
    let number = uniform_number(b, right)?;
    let is_bool = number.scalar() == Scalar::Bool;
    let all_ones = if is_bool { 1 } else { u64::MAX >> (u64::BITS - number.scalar().bits()) };
    match (op, number.to_bits()) {
        (Add | Subtract | Or | Xor | ShiftLeft | ShiftRight, 0) | (Multiply | Divide, 1) => {
            Some(left)
        }
        (Multiply | And, 0) => Some(right),
        (And, bits) if bits == all_ones => Some(left),
        (Or, bits) if bits == all_ones => Some(right),
        (Equal, 1) | (NotEqual, 0) if is_bool => Some(left),
        _ => None,
    }
}

/// `(x + 1) + 2` is `x + 3`, since integers wrap.
fn merge_constants(
    b: &mut Builder<'_>,
    inst: InstId,
    op: BinaryOp,
    left: Value,
    right: Value,
) -> Option<Value> {
    use BinaryOp::{Add, And, Multiply, Or, Xor};
    let (inner_op, &[x, inner]) = b.function.definition(left)? else { return None };
    let constants = [inner.as_const()?, right.as_const()?];
    if inner_op != Op::Binary(op) || !matches!(op, Add | Multiply | And | Or | Xor) {
        return None;
    }
    let ty = op.result_type(b.type_of(inner), b.type_of(right));
    let merged = eval::fold(b.module, inner_op, ty, &constants)?;
    Some(b.value(inner_op, b.function.ty(inst), &[x, merged.into()]))
}

pub(super) fn unary(b: &mut Builder<'_>, inst: InstId, op: UnaryOp) -> Option<Value> {
    use BinaryOp::*;
    match b.function.definition(b.function.operands(inst)[0])? {
        (Op::Unary(inner), &[value]) if inner == op => Some(value),
        (Op::Binary(comparison), &[left, right]) if op == UnaryOp::Not => {
            let opposite = match comparison {
                Equal => NotEqual,
                NotEqual => Equal,
                // NaN is neither less than a number nor at least it.
                _ if b.type_of(left).is_float() => return None,
                Less => GreaterEqual,
                LessEqual => Greater,
                Greater => LessEqual,
                GreaterEqual => Less,
                _ => return None,
            };
            Some(b.binary(opposite, left, right))
        }
        _ => None,
    }
}

/// Casts that keep every bit cancel out. Between `i32` and `u32`, a conversion is one of them.
pub(super) fn cast(b: &mut Builder<'_>, inst: InstId) -> Option<Value> {
    let source_of_bits = |value: Value| match b.function.definition(value)? {
        (Op::Bitcast, &[source]) => Some(source),
        (Op::Convert, &[source]) => {
            let (from, to) = (b.type_of(source).scalar()?, b.type_of(value).scalar()?);
            (from.is_integer() && to.is_integer() && from.size() == to.size()).then_some(source)
        }
        _ => None,
    };
    let (operand, ty) = (b.function.operands(inst)[0], b.function.ty(inst));
    if b.type_of(operand) == ty {
        return Some(operand);
    }
    let source = source_of_bits(source_of_bits(inst.into())?)?;
    Some(b.bitcast(source, ty))
}

pub(super) fn select(b: &mut Builder<'_>, inst: InstId) -> Option<Value> {
    let &[no, yes, condition] = b.function.operands(inst) else { return None };
    let truth = |value| Some(uniform_number(b, value)? == Number::Bool(true));
    if let Some(holds) = truth(condition).or((no == yes).then_some(true)) {
        return Some(if holds { yes } else { no });
    }
    if let Some((Op::Unary(UnaryOp::Not), &[opposite])) = b.function.definition(condition) {
        return Some(b.value(b.function.op(inst), b.function.ty(inst), &[yes, no, opposite]));
    }
    if b.type_of(condition) != b.function.ty(inst) {
        return None;
    }
    // Where it is chosen, the condition itself is a known constant.
    let [when_false, when_true] = [(no, false), (yes, true)]
        .map(|(value, known)| truth(value).or((value == condition).then_some(known)));
    match (when_false, when_true) {
        (Some(false), Some(true)) => Some(condition),
        (Some(true), Some(false)) => Some(b.unary(UnaryOp::Not, condition)),
        (Some(false), _) => Some(b.binary(BinaryOp::And, condition, yes)),
        (_, Some(true)) => Some(b.binary(BinaryOp::Or, condition, no)),
        _ => None,
    }
}
