//! What operators and conversions yield. `None` means that drivers may differ.

use super::Value;
use crate::ast::Operator;
use crate::scalar::{Number, Scalar};
use crate::types::Type;

pub fn binary(operator: Operator, left: &Value, right: &Value) -> Option<Vec<Number>> {
    let is_matrix = |value: &Value| matches!(value.ty, Type::Matrix { .. });
    let is_scaling = left.cells.len() == 1 || right.cells.len() == 1;
    if operator == Operator::Multiply && (is_matrix(left) || is_matrix(right)) && !is_scaling {
        return product(left, right);
    }
    let indices = 0..left.cells.len().max(right.cells.len());
    indices
        .map(|index| scalar(operator, left.ty.scalar(), left.at(index), right.at(index)))
        .collect()
}

pub fn negate(value: &Value) -> Vec<Number> {
    let negate = |cell: &Number| match *cell {
        Number::Integer(integer) => value.ty.scalar().number(-integer),
        Number::Float(float) => Number::Float(0.0 - float),
    };
    value.cells.iter().map(negate).collect()
}

pub fn not(value: &Value) -> Vec<Number> {
    value.cells.iter().map(|cell| value.ty.scalar().number(!cell.integer())).collect()
}

pub fn convert(value: &Value, to: &Type) -> Option<Vec<Number>> {
    let to = to.scalar();
    let convert = |cell: &Number| match *cell {
        _ if to == Scalar::Bool => Some((!cell.is_zero()).into()),
        _ if to.is_float() => to.exact(cell.float()).map(Number::Float),
        Number::Integer(integer) => Some(to.number(integer)),
        Number::Float(_) => Some(to.number(cell.integer().clamp(to.range().0, to.range().1))),
    };
    value.cells.iter().map(convert).collect()
}

pub fn bitcast(value: &Value, to: &Type) -> Option<Vec<Number>> {
    // A driver may give zero either sign.
    if value.cells.contains(&Number::Float(0.0)) {
        return None;
    }
    let bytes: Vec<u8> = value.cells.iter().flat_map(|it| value.ty.scalar().encode(*it)).collect();
    bytes.chunks(to.scalar().size()).map(|bytes| to.scalar().decode(bytes)).collect()
}

/// The sum of the products of the `pairs`.
pub fn dot(ty: Scalar, mut pairs: impl Iterator<Item = (Number, Number)>) -> Option<Number> {
    pairs.try_fold(ty.number(0), |sum, (a, b)| {
        scalar(Operator::Add, ty, sum, scalar(Operator::Multiply, ty, a, b)?)
    })
}

/// A vector is a row on the left of a matrix, and a column on the right.
fn product(left: &Value, right: &Value) -> Option<Vec<Number>> {
    let rows = if let Type::Matrix { rows, .. } = left.ty { rows } else { 1 };
    let entry = |column: &[Number], row: usize| {
        let row = left.cells[row..].iter().step_by(rows);
        dot(left.ty.scalar(), row.copied().zip(column.iter().copied()))
    };
    let columns = right.cells.chunks(left.cells.len() / rows);
    columns.flat_map(|column| (0..rows).map(move |row| entry(column, row))).collect()
}

pub fn scalar(operator: Operator, ty: Scalar, a: Number, b: Number) -> Option<Number> {
    let (i, j, x, y) = (a.integer(), b.integer(), a.float(), b.float());
    let either = |integer: i128, float: f64| match ty.is_float() {
        true => ty.exact(float).map(Number::Float),
        false => Some(ty.number(integer)),
    };
    let shift = j.rem_euclid(ty.bits().into());
    match operator {
        Operator::Add => either(i + j, x + y),
        Operator::Subtract => either(i - j, x - y),
        Operator::Multiply => either(i.wrapping_mul(j), x * y),
        // A driver may multiply by the reciprocal, so that must be exact too.
        Operator::Divide | Operator::Remainder
            if ty.is_float() && ty.exact(y.recip()).is_none() =>
        {
            None
        }
        Operator::Divide => either(i.checked_div(j).unwrap_or(i), x / y),
        Operator::Remainder => either(i.checked_rem(j).unwrap_or(0), x % y),
        Operator::And | Operator::LogicalAnd => Some(ty.number(i & j)),
        Operator::Or | Operator::LogicalOr => Some(ty.number(i | j)),
        Operator::Xor => Some(ty.number(i ^ j)),
        Operator::ShiftLeft => Some(ty.number(i << shift)),
        Operator::ShiftRight => Some(ty.number(i >> shift)),
        Operator::Equal => Some((a == b).into()),
        Operator::NotEqual => Some((a != b).into()),
        Operator::Less => Some((a < b).into()),
        Operator::LessEqual => Some((a <= b).into()),
        Operator::Greater => Some((a > b).into()),
        Operator::GreaterEqual => Some((a >= b).into()),
    }
}
