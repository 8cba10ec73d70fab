//! Operators and conversions on single numbers.

use std::cmp::Ordering;

use super::real::{Real, largest};
use super::{Fault, Mode, Outcome};
use crate::{BinaryOp, Number, Scalar, UnaryOp};

/// The integer of type `scalar` that has the low bits of `value`.
pub(super) fn wrap(scalar: Scalar, value: i64) -> Number {
    Number::from_bits(scalar, value as u64)
}

pub(super) fn unary(mode: Mode, op: UnaryOp, a: Number) -> Outcome<Number> {
    match (op, a.as_integer()) {
        (UnaryOp::Not, _) => Ok(Number::Bool(a == Number::Bool(false))),
        (UnaryOp::Negate, Some(value)) => Ok(wrap(a.scalar(), value.wrapping_neg())),
        (UnaryOp::Complement, Some(value)) => Ok(wrap(a.scalar(), !value)),
        _ => (-Real::new(mode, a)).finish(),
    }
}

pub(super) fn binary(mode: Mode, op: BinaryOp, a: Number, b: Number) -> Outcome<Number> {
    let holds = |test: fn(Ordering) -> bool| Ok(Number::Bool(test(compare(mode, a, b)?)));
    match (op, a, b) {
        (BinaryOp::Equal, ..) => holds(Ordering::is_eq),
        (BinaryOp::NotEqual, ..) => holds(Ordering::is_ne),
        (BinaryOp::Less, ..) => holds(Ordering::is_lt),
        (BinaryOp::LessEqual, ..) => holds(Ordering::is_le),
        (BinaryOp::Greater, ..) => holds(Ordering::is_gt),
        (BinaryOp::GreaterEqual, ..) => holds(Ordering::is_ge),
        (BinaryOp::And, Number::Bool(a), Number::Bool(b)) => Ok(Number::Bool(a & b)),
        (BinaryOp::Or, Number::Bool(a), Number::Bool(b)) => Ok(Number::Bool(a | b)),
        _ => match a.as_integer().zip(b.as_integer()) {
            Some((left, right)) => integer(mode, op, a.scalar(), left, right),
            None => float(op, Real::new(mode, a), Real::new(mode, b)).finish(),
        },
    }
}

pub(super) fn compare(mode: Mode, a: Number, b: Number) -> Outcome<Ordering> {
    let order = match a.scalar().is_float() {
        true => Real::new(mode, a).value.partial_cmp(&Real::new(mode, b).value),
        false => a.partial_cmp(&b),
    };
    order.ok_or(Fault::NotFinite(a.scalar()))
}

fn float(op: BinaryOp, a: Real, b: Real) -> Real {
    match op {
        BinaryOp::Add => a + b,
        BinaryOp::Subtract => a - b,
        BinaryOp::Multiply => a * b,
        BinaryOp::Divide => a / b,

        _ => a - b * a.with((a / b).value.trunc()),
    }
}

fn integer(mode: Mode, op: BinaryOp, scalar: Scalar, a: i64, b: i64) -> Outcome<Number> {
    let (a, b) = (i128::from(a), i128::from(b));
    let is_abstract = scalar.is_abstract();
    let shift = if is_abstract { b.min(64) } else { b & 31 };
    let fits = |value: i128| wrap(scalar, value as i64).as_integer().map(i128::from) == Some(value);
    let exact = match op {
        BinaryOp::Add => a + b,
        BinaryOp::Subtract => a - b,
        BinaryOp::Multiply => a * b,
        BinaryOp::Divide => a.checked_div(b).unwrap_or(a),
        BinaryOp::Remainder => a.checked_rem(b).unwrap_or(0),
        BinaryOp::And => a & b,
        BinaryOp::Or => a | b,
        BinaryOp::ShiftLeft => a << shift,
        BinaryOp::ShiftRight => a >> shift,
        _ => a ^ b,
    };
    let overflows = match op {
        _ if mode == Mode::Runtime => false,
        BinaryOp::Divide | BinaryOp::Remainder => b == -1 && !fits(-a),
        BinaryOp::ShiftLeft => !fits(exact),
        _ => is_abstract && !fits(exact),
    };
    if overflows { Err(Fault::Overflow(scalar)) } else { Ok(wrap(scalar, exact as i64)) }
}

/// `to(number)`
pub(super) fn convert(mode: Mode, number: Number, to: Scalar) -> Outcome<Number> {
    let out_of_range = Err(Fault::OutOfRange(number, to));
    let integer = match number {
        _ if number.scalar() == to => return Ok(number),
        Number::Bool(value) => Some(i64::from(value)),
        _ => number.as_integer(),
    };
    let value = integer.map_or_else(|| Real::new(mode, number).value, |integer| integer as f64);
    match (to, integer) {
        _ if value.is_nan() => out_of_range,
        (Scalar::Bool, _) => Ok(Number::Bool(value != 0.0)),
        _ if to.is_float() && value.abs() > largest(to) => out_of_range,
        _ if to.is_float() => Real::rounded(mode, to, value).finish(),
        (_, None) => Ok(saturate(value, number.scalar(), to)),
        (_, Some(integer)) => match wrap(to, integer) {
            wrapped if wrapped.as_integer() == Some(integer) => Ok(wrapped),
            _ if number.scalar().is_abstract() => out_of_range,
            reinterpreted => Ok(reinterpreted),
        },
    }
}

/// The integer nearest to `value`, towards zero, that the float type `from` can also hold.
fn saturate(value: f64, from: Scalar, to: Scalar) -> Number {
    match (from, to) {
        (Scalar::F32, Scalar::I32) => Number::I32(value.min(2_147_483_520.0) as i32),
        (Scalar::F32, _) => Number::U32(value.min(4_294_967_040.0) as u32),
        (_, Scalar::I32) => Number::I32(value as i32),
        _ => Number::U32(value as u32),
    }
}
