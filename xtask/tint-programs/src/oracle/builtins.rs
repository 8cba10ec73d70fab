//! What builtin functions yield. `None` means that drivers may differ.

use super::Value;
use super::operators::{bitcast, dot, scalar};
use crate::ast::Builtin::{self, *};
use crate::ast::Operator::{Multiply, Subtract};
use crate::scalar::{Number, Scalar};
use crate::types::Type;

pub fn apply(builtin: Builtin, operands: &[Value], result: &Type) -> Option<Vec<Number>> {
    let (first, ty) = (&operands[0], operands[0].ty.scalar());
    let (bits, width) = (ty.bits(), result.cell_count());
    let each = |component: &dyn Fn([Number; 4]) -> Option<Number>| -> Option<Vec<Number>> {
        // Past the last operand, they repeat.
        let column = |at| std::array::from_fn(|it| operands[it % operands.len()].at(at));
        (0..width).map(|at| component(column(at))).collect()
    };
    let floats = |component: &dyn Fn([f64; 4]) -> Option<f64>| {
        each(&|numbers| ty.exact(component(numbers.map(Number::float))?).map(Number::Float))
    };
    let integers = |component: &dyn Fn([i128; 4]) -> i128| {
        each(&|numbers| Some(ty.number(component(numbers.map(Number::integer)))))
    };
    let unsigned = |value: i128| value & mask(bits);
    let dot_of = |a: usize, b: usize| {
        dot(ty, operands[a].cells.iter().copied().zip(operands[b].cells.iter().copied()))
    };
    let one = |number: Option<Number>| number.map(|it| vec![it]);
    match builtin {
        All => one(Some(first.cells.iter().all(|it| !it.is_zero()).into())),
        Any => one(Some(first.cells.iter().any(|it| !it.is_zero()).into())),
        Select => each(&|[no, yes, condition, _]| Some(if condition.is_zero() { no } else { yes })),
        Min => each(&|[a, b, ..]| Some(if b < a { b } else { a })),
        Max => each(&|[a, b, ..]| Some(if b > a { b } else { a })),
        Abs if ty.is_float() => floats(&|[x, ..]| Some(x.abs())),
        Abs => integers(&|[a, ..]| a.abs()),
        Sign => each(&|[a, ..]| {
            Some(ty.number((a.float().signum() as i128) * i128::from(!a.is_zero())))
        }),
        Clamp if ty.is_float() => {
            floats(&|[x, low, high, _]| (low <= high).then(|| x.clamp(low, high)))
        }
        Clamp => integers(&|[a, low, high, _]| a.max(low).min(high)),

        CountOneBits => integers(&|[a, ..]| unsigned(a).count_ones().into()),
        CountLeadingZeros => integers(&|[a, ..]| i128::from(bits) - 1 - highest_bit(unsigned(a))),
        CountTrailingZeros => integers(&|[a, ..]| a.trailing_zeros().min(bits).into()),
        FirstLeadingBit => integers(&|[a, ..]| highest_bit(if a < 0 { !a } else { a })),
        FirstTrailingBit => integers(&|[a, ..]| highest_bit(a & -a)),
        ReverseBits => integers(&|[a, ..]| a.reverse_bits() >> (128 - bits)),
        ExtractBits => integers(&|[a, offset, count, _]| match field(bits, offset, count) {
            (_, 0) => 0,
            (offset, count) => ty.number(a << (bits - offset - count)).integer() >> (bits - count),
        }),
        InsertBits => integers(&|[a, new, offset, count]| {
            let (offset, count) = field(bits, offset, count);
            a & !(mask(count) << offset) | (new & mask(count)) << offset
        }),

        Floor => floats(&|[x, ..]| Some(x.floor())),
        Ceil => floats(&|[x, ..]| Some(x.ceil())),
        Round => floats(&|[x, ..]| Some(x.round_ties_even())),
        Trunc | ModfWhole => floats(&|[x, ..]| Some(x.trunc())),
        Fract => floats(&|[x, ..]| Some(x - x.floor())),
        ModfFract => floats(&|[x, ..]| Some(x.fract())),
        Saturate => floats(&|[x, ..]| Some(x.clamp(0.0, 1.0))),
        Step => floats(&|[edge, x, ..]| Some((edge <= x).into())),
        QuantizeToF16 => floats(&|[x, ..]| Scalar::F16.exact(x)),
        Ldexp => floats(&|[x, power, ..]| (power.abs() < 8.0).then(|| x * power.exp2())),
        FrexpFract => floats(&|[x, ..]| Some(x / exponent(x).exp2())),
        FrexpExp => each(&|[x, ..]| Some(Number::Integer(exponent(x.float()) as i128))),
        Fma => floats(&|[x, y, z, _]| Some(ty.exact(x * y)? + z)),
        Mix => floats(&|[x, y, t, _]| Some(ty.exact(x * (1.0 - t))? + ty.exact(y * t)?)),

        Dot => one(dot_of(0, 1)),
        FaceForward => {
            let sign = if dot_of(1, 2)?.float() < 0.0 { 1.0 } else { -1.0 };
            floats(&|[x, ..]| Some(sign * x))
        }
        Reflect => {
            let twice = 2.0 * dot_of(0, 1)?.float();
            floats(&|[incident, normal, ..]| Some(incident - ty.exact(twice * normal)?))
        }
        Cross => {
            let term = |a, b| scalar(Multiply, ty, first.at(a), operands[1].at(b));
            let at = |it: usize| scalar(Subtract, ty, term(it + 1, it + 2)?, term(it + 2, it + 1)?);
            (0..3).map(at).collect()
        }
        Determinant => one(determinant(ty, &first.cells)),
        Transpose => {
            let rows = result.parts().len();
            let row = |row| first.cells[row..].iter().step_by(rows).copied();
            Some((0..rows).flat_map(row).collect())
        }

        Pack4xI8 | Pack4xU8 => pack(first, |it| Some(it.integer())),
        Pack4xI8Clamp => pack(first, |it| Some(it.integer().clamp(-128, 127))),
        Pack4xU8Clamp => pack(first, |it| Some(it.integer().min(255))),
        Pack4x8unorm => pack(first, |it| nearest(it.float().clamp(0.0, 1.0) * 255.0)),
        Pack4x8snorm => pack(first, |it| nearest(it.float().clamp(-1.0, 1.0) * 127.0)),
        Pack2x16unorm => pack(first, |it| nearest(it.float().clamp(0.0, 1.0) * 65535.0)),
        Pack2x16snorm => pack(first, |it| nearest(it.float().clamp(-1.0, 1.0) * 32767.0)),
        Pack2x16float => {
            first.cells.iter().try_for_each(|it| Scalar::F16.exact(it.float()).map(drop))?;
            bitcast(&Value { ty: Type::Vector(Scalar::F16, 2), cells: first.cells.clone() }, result)
        }
        Unpack2x16float => bitcast(first, &Type::Vector(Scalar::F16, 2)),
        Unpack4xI8 | Unpack4xU8 => Some(bytes(first, result.scalar()).collect()),
        Dot4I8Packed | Dot4U8Packed => {
            let ty = result.scalar();
            one(dot(ty, bytes(first, ty).zip(bytes(&operands[1], ty))))
        }
    }
}

fn mask(bits: u32) -> i128 {
    (1 << bits) - 1
}

/// For zero, -1.
fn highest_bit(value: i128) -> i128 {
    127 - i128::from(value.leading_zeros())
}

/// The offset and count of a bit field, cut off at the end of `bits`.
fn field(bits: u32, offset: i128, count: i128) -> (u32, u32) {
    let offset = (offset as u32).min(bits);
    (offset, (count as u32).min(bits - offset))
}

/// The power of two that brings `value` to between a half and one.
fn exponent(value: f64) -> f64 {
    if value == 0.0 { 0.0 } else { value.abs().log2().floor() + 1.0 }
}

/// Drivers break ties in different ways.
fn nearest(value: f64) -> Option<i128> {
    (value.fract().abs() != 0.5).then(|| value.round() as i128)
}

/// One word with a field for each component of `vector`.
fn pack(vector: &Value, field: impl Fn(Number) -> Option<i128>) -> Option<Vec<Number>> {
    let bits = 32 / vector.cells.len() as u32;
    let append = |word: i128, cell: &Number| Some(word << bits | field(*cell)? & mask(bits));
    Some(vec![Number::Integer(vector.cells.iter().rev().try_fold(0, append)?)])
}

/// The bytes of `word`, which are signed if `ty` is.
fn bytes(word: &Value, ty: Scalar) -> impl Iterator<Item = Number> {
    let widen = move |byte: u8| ty.number(i128::from(byte) << 24).integer() >> 24;
    (word.cells[0].integer() as u32).to_le_bytes().into_iter().map(widen).map(Number::Integer)
}

/// By expansion along the first column.
fn determinant(ty: Scalar, cells: &[Number]) -> Option<Number> {
    let side = cells.len().isqrt();
    if side == 1 {
        return Some(cells[0]);
    }
    (0..side).rev().try_fold(ty.number(0), |later_terms, row| {
        let others = (side..cells.len()).filter(|index| index % side != row);
        let minor = determinant(ty, &others.map(|index| cells[index]).collect::<Vec<_>>())?;
        scalar(Subtract, ty, scalar(Multiply, ty, cells[row], minor)?, later_terms)
    })
}
