//! Operations on numbers that take the IR several instructions.

use smallvec::SmallVec;

use crate::signature::{self, Callee};
use crate::{BinaryOp, Builder, Builtin, Number, Op, Scalar, Type, TypeId, Value, Values};

/// An operation on words whose result takes two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Widening {
    /// A sum and its carry.
    Add,
    /// A difference and its borrow.
    Subtract,
    /// A product of unsigned factors.
    Multiply,
    /// A product of signed factors.
    MultiplySigned,
}

impl Widening {
    /// The low and the high word. These and the operands are unsigned, and have one type.
    pub fn build(self, b: &mut Builder<'_>, x: Value, y: Value) -> [Value; 2] {
        use BinaryOp::{Add, Less, Multiply, Subtract};
        let (low, high) = match self {
            Widening::Add => {
                let sum = b.binary(Add, x, y);
                (sum, b.binary(Less, sum, x))
            }
            Widening::Subtract => (b.binary(Subtract, x, y), b.binary(Less, x, y)),
            Widening::Multiply | Widening::MultiplySigned => {
                (b.binary(Multiply, x, y), high_product(b, x, y, self == Widening::MultiplySigned))
            }
        };
        [low, b.convert(high, b.type_of(low).scalar().unwrap_or(Scalar::U32))]
    }
}

/// The high word of the product of two unsigned words, from the products of their halves.
fn high_product(b: &mut Builder<'_>, x: Value, y: Value, is_signed: bool) -> Value {
    use BinaryOp::{Add, And, Multiply, ShiftRight, Subtract};
    let ty = b.type_of(x);
    let scalar = ty.scalar().unwrap_or(Scalar::U32);
    let mask = b.broadcast(Number::from_bits(scalar, (1 << (scalar.bits() / 2)) - 1), ty);
    let [half, top] = [scalar.bits() / 2, scalar.bits() - 1].map(|count| b.broadcast(count, ty));
    let halves =
        |b: &mut Builder<'_>, word| [b.binary(And, word, mask), b.binary(ShiftRight, word, half)];
    let multiply_add = |b: &mut Builder<'_>, left, right, addend| {
        let product = b.binary(Multiply, left, right);
        b.binary(Add, product, addend)
    };
    let ([x0, x1], [y0, y1]) = (halves(b, x), halves(b, y));
    let lowest = b.binary(Multiply, x0, y0);
    let carry = b.binary(ShiftRight, lowest, half);
    let first = multiply_add(b, x1, y0, carry);
    let [first_low, first_high] = halves(b, first);
    let second = multiply_add(b, x0, y1, first_low);
    let second_high = b.binary(ShiftRight, second, half);
    let carries = b.binary(Add, first_high, second_high);
    let mut high = multiply_add(b, x1, y1, carries);
    if is_signed {
        // Read as unsigned, a negative factor is too large by the range of a word.
        for (factor, other) in [(x, y), (y, x)] {
            let is_negative = b.binary(ShiftRight, factor, top);
            let excess = b.binary(Multiply, is_negative, other);
            high = b.binary(Subtract, high, excess);
        }
    }
    high
}

/// One of three numbers, by rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trinary {
    /// The least.
    Min,
    /// The one between the others.
    Mid,
    /// The greatest.
    Max,
}

impl Trinary {
    /// That one of the operands, which have one type.
    pub fn build(self, b: &mut Builder<'_>, [x, y, z]: [Value; 3]) -> Value {
        let mut pick = |builtin, first, second| b.builtin(builtin, &[first, second]);
        let (builtin, left, right) = match self {
            Trinary::Min => (Builtin::Min, pick(Builtin::Min, x, y), z),
            Trinary::Max => (Builtin::Max, pick(Builtin::Max, x, y), z),
            Trinary::Mid => {
                let (low, high) = (pick(Builtin::Min, x, y), pick(Builtin::Max, x, y));
                (Builtin::Max, low, pick(Builtin::Min, high, z))
            }
        };
        pick(builtin, left, right)
    }
}

/// A subgroup operation whose result is like its first argument. The IR's take no booleans, so
/// those travel as integers.
pub fn subgroup_operation(b: &mut Builder<'_>, builtin: Builtin, arguments: &[Value]) -> Value {
    if b.type_of(arguments[0]).scalar() != Some(Scalar::Bool) {
        return b.builtin(builtin, arguments);
    }
    let mut arguments = Values::from_slice(arguments);
    arguments[0] = b.convert(arguments[0], Scalar::U32);
    let result = b.value(Op::Builtin(builtin), b.type_of(arguments[0]), &arguments);
    b.convert(result, Scalar::Bool)
}

/// The operands of `normalize`, `faceForward`, `reflect` or `refract` that must be vectors.
/// A call on scalars is the first component of that on vectors whose second is zero.
pub fn geometric_operands(builtin: Builtin, arguments: &mut [Value]) -> &mut [Value] {
    let count = arguments.len().min(if builtin == Builtin::Refract { 2 } else { 3 });
    &mut arguments[..count]
}

/// The operation and the type of a call of `callee`, if it takes such `arguments`.
pub fn resolve(b: &mut Builder<'_>, callee: Callee, arguments: &[Value]) -> Option<(Op, TypeId)> {
    let mut types: SmallVec<[TypeId; 4]> = arguments.iter().map(|&it| b.type_of(it)).collect();
    // The signatures are WGSL's, in which memory that atomics touch has a type of its own.
    if let Some(pointer) = types.first_mut()
        && matches!(callee, Callee::Builtin(builtin) if builtin.is_atomic())
        && let Some(scalar) = pointer.pointee().scalar()
    {
        *pointer = pointer.with_pointee(b.module.types.intern(Type::Atomic(scalar)));
    }
    signature::resolve(b.module, callee, &types, false).map(|it| (it.op, it.result))
}
