//! Operators and conversions on single numbers.

use std::cmp::Ordering;

use super::real::{Real, clamp, largest};
use super::{Fault, Mode, Outcome};
use crate::{BinaryOp, Number, Scalar, UnaryOp, f16};

/// The integer of type `scalar` that has the low bits of `value`.
pub(super) fn wrap(scalar: Scalar, value: impl Into<i128>) -> Number {
    Number::from_bits(scalar, value.into() as u64)
}

pub(super) fn unary(mode: Mode, op: UnaryOp, a: Number) -> Outcome<Number> {
    match (op, a.as_any_integer()) {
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
        _ => match a.as_any_integer().zip(b.as_any_integer()) {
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

fn integer(mode: Mode, op: BinaryOp, scalar: Scalar, a: i128, b: i128) -> Outcome<Number> {
    let is_abstract = scalar.is_abstract();
    let shift = if is_abstract { b.min(64) } else { b % i128::from(scalar.bits()) };
    let fits = |value: i128| wrap(scalar, value).as_any_integer() == Some(value);
    let exact = match op {
        BinaryOp::Add => a + b,
        BinaryOp::Subtract => a - b,
        // Only a product of two `u64`s can wrap here, and its low bits are right.
        BinaryOp::Multiply => a.wrapping_mul(b),
        BinaryOp::Divide => a.checked_div(b).unwrap_or(a),
        BinaryOp::Remainder => a.checked_rem(b).unwrap_or(0),
        BinaryOp::And => a & b,
        BinaryOp::Or => a | b,
        BinaryOp::ShiftLeft => a << shift,
        BinaryOp::ShiftRight => a >> shift,
        _ => a ^ b,
    };
    let overflows = match op {
        _ if mode != Mode::Creation => false,
        BinaryOp::Divide | BinaryOp::Remainder => b == -1 && !fits(-a),
        BinaryOp::ShiftLeft => !fits(exact),
        _ => is_abstract && !fits(exact),
    };
    if overflows { Err(Fault::Overflow(scalar)) } else { Ok(wrap(scalar, exact)) }
}

/// `to(number)`
pub(super) fn convert(mode: Mode, number: Number, to: Scalar) -> Outcome<Number> {
    let out_of_range = Err(Fault::OutOfRange(number, to));
    let integer = match number {
        _ if number.scalar() == to => return Ok(number),
        Number::Bool(value) => Some(i128::from(value)),
        _ => number.as_any_integer(),
    };
    let value = integer.map_or_else(|| Real::new(mode, number).value, |integer| integer as f64);
    match (to, integer) {
        _ if value.is_nan() => out_of_range,
        (Scalar::Bool, _) => Ok(Number::Bool(value != 0.0)),
        _ if to.is_float() && value.abs() > largest(to) => out_of_range,
        // A GPU may round either way.
        (_, Some(integer))
            if to.is_float() && mode == Mode::Runtime && value as i128 != integer =>
        {
            Err(Fault::NotFinite(to))
        }
        _ if to.is_float() => Real::rounded(mode, to, value).finish(),
        (_, None) => Ok(saturate(value, number.scalar(), to)),
        (_, Some(integer)) => match wrap(to, integer) {
            wrapped if wrapped.as_any_integer() == Some(integer) => Ok(wrapped),
            _ if number.scalar().is_abstract() => out_of_range,
            reinterpreted => Ok(reinterpreted),
        },
    }
}

/// The integer nearest to `value`, towards zero, that the float type `from` can also hold.
fn saturate(value: f64, from: Scalar, to: Scalar) -> Number {
    let [lowest, highest] =
        conversion_limits(from, to).map(|limit| limit.as_float().unwrap_or(0.0));
    wrap(to, clamp(value, lowest, highest) as i128)
}

/// The least and the greatest float of type `from` that the integer `to` can hold.
pub fn conversion_limits(from: Scalar, to: Scalar) -> [Number; 2] {
    let (significant_bits, number): (u32, fn(f64) -> Number) = match from {
        Scalar::F16 => (f16::MANTISSA_DIGITS, |it| Number::F16(f16::from_f64(it))),
        Scalar::F32 => (f32::MANTISSA_DIGITS, |it| Number::F32(it as f32)),
        _ => (f64::MANTISSA_DIGITS, Number::F64),
    };
    let (lowest, highest) = to.range();
    let dropped_bits = (highest.ilog2() + 1).saturating_sub(significant_bits);
    let limits = [lowest, highest >> dropped_bits << dropped_bits];
    limits.map(|limit| number(clamp(limit as f64, -largest(from), largest(from))))
}
