//! Arithmetic, comparisons, conversions and bit operations.

use spirv::Op as Spirv;
use tint_ir::signature::{self, Callee};
use tint_ir::vulkan::{self, Widening};
use tint_ir::{BinaryOp, Builder, Builtin, Op, Scalar, TypeId, UnaryOp, Value, Values};

use super::Reader;
use super::interface::BuiltinUses;
use crate::binary::{Id, Operands};
use crate::error::{Error, Result, bail};

/// What an instruction takes its operands to be, whatever their types say about signs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    Float,
    Bool,
    Signed,
    Unsigned,
    /// Integers, where the sign makes no difference.
    Integer,
}

impl Class {
    /// The scalar or vector of this class that is closest to `like`.
    #[inline]
    fn closest(self, like: TypeId) -> TypeId {
        let scalar = match (self, like.scalar()) {
            (Class::Float, Some(float)) if float.is_float() => float,
            (Class::Float, _) => Scalar::F32,
            (Class::Bool, _) => Scalar::Bool,
            (Class::Integer, Some(integer)) if integer.is_integer() => integer,
            (_, Some(integer)) if integer.is_integer() => integer.with_sign(self == Class::Signed),
            _ => Scalar::U32.with_sign(self == Class::Signed),
        };
        TypeId::vector(scalar, like.rows())
    }
}

/// The instructions that are one operator on two operands of one type.
#[inline]
fn operator(op: Spirv) -> Option<(BinaryOp, Class)> {
    use {BinaryOp::*, Class::*, Spirv::*};
    Some(match op {
        FAdd => (Add, Float),
        FSub => (Subtract, Float),
        FMul => (Multiply, Float),
        FDiv => (Divide, Float),
        FRem => (Remainder, Float),
        IAdd => (Add, Integer),
        ISub => (Subtract, Integer),
        IMul => (Multiply, Integer),
        SDiv => (Divide, Signed),
        UDiv => (Divide, Unsigned),
        SRem => (Remainder, Signed),
        UMod => (Remainder, Unsigned),
        BitwiseAnd => (And, Integer),
        BitwiseOr => (Or, Integer),
        BitwiseXor => (Xor, Integer),
        LogicalAnd => (And, Bool),
        LogicalOr => (Or, Bool),
        LogicalEqual => (Equal, Bool),
        LogicalNotEqual => (NotEqual, Bool),
        IEqual => (Equal, Integer),
        INotEqual => (NotEqual, Integer),
        SLessThan => (Less, Signed),
        SLessThanEqual => (LessEqual, Signed),
        SGreaterThan => (Greater, Signed),
        SGreaterThanEqual => (GreaterEqual, Signed),
        ULessThan => (Less, Unsigned),
        ULessThanEqual => (LessEqual, Unsigned),
        UGreaterThan => (Greater, Unsigned),
        UGreaterThanEqual => (GreaterEqual, Unsigned),
        FOrdEqual => (Equal, Float),
        FUnordNotEqual => (NotEqual, Float),
        FOrdLessThan => (Less, Float),
        FOrdLessThanEqual => (LessEqual, Float),
        FOrdGreaterThan => (Greater, Float),
        FOrdGreaterThanEqual => (GreaterEqual, Float),
        _ => return None,
    })
}

/// The instructions that are one builtin function on their operands as they are.
fn function(op: Spirv) -> Option<Builtin> {
    Some(match op {
        Spirv::FMod => Builtin::FlooredMod,
        Spirv::FmaKHR => Builtin::Fma,
        Spirv::Dot => Builtin::Dot,
        Spirv::OuterProduct => Builtin::OuterProduct,
        Spirv::Transpose => Builtin::Transpose,
        Spirv::Any => Builtin::Any,
        Spirv::All => Builtin::All,
        Spirv::IsNan => Builtin::IsNan,
        Spirv::IsInf => Builtin::IsInf,
        Spirv::QuantizeToF16 => Builtin::QuantizeToF16,
        Spirv::BitReverse => Builtin::ReverseBits,
        Spirv::DPdx => Builtin::Dpdx,
        Spirv::DPdy => Builtin::Dpdy,
        Spirv::Fwidth => Builtin::Fwidth,
        Spirv::DPdxFine => Builtin::DpdxFine,
        Spirv::DPdyFine => Builtin::DpdyFine,
        Spirv::FwidthFine => Builtin::FwidthFine,
        Spirv::DPdxCoarse => Builtin::DpdxCoarse,
        Spirv::DPdyCoarse => Builtin::DpdyCoarse,
        Spirv::FwidthCoarse => Builtin::FwidthCoarse,
        _ => return None,
    })
}

impl Reader<'_> {
    /// The value may still differ from `ty` in its sign.
    pub(super) fn arithmetic(
        &mut self,
        op: Spirv,
        ty: TypeId,
        operands: Operands<'_>,
    ) -> Result<Value> {
        use Spirv::*;
        if let Some((operator, class)) = operator(op) {
            let [left, right] = self.alike(class, operands)?;
            let ty = self.type_of(left);
            return Ok(self.emit(
                Op::Binary(operator),
                operator.result_type(ty, ty),
                &[left, right],
            ));
        }
        match op {
            FNegate => self.unary(UnaryOp::Negate, Class::Float, operands),
            SNegate => self.unary(UnaryOp::Negate, Class::Signed, operands),
            Not => self.unary(UnaryOp::Complement, Class::Integer, operands),
            LogicalNot => self.unary(UnaryOp::Not, Class::Bool, operands),
            VectorTimesScalar | MatrixTimesScalar | VectorTimesMatrix | MatrixTimesVector
            | MatrixTimesMatrix => {
                let factors = self.values(operands)?;
                self.overloaded(Callee::Binary(BinaryOp::Multiply), &factors)
            }
            SMod => {
                let [left, right] = self.alike(Class::Signed, operands)?;
                Ok(floored_remainder(&mut self.builder(), left, right))
            }
            FUnordLessThan => self.unordered(BinaryOp::Less, operands),
            FUnordLessThanEqual => self.unordered(BinaryOp::LessEqual, operands),
            FUnordGreaterThan => self.unordered(BinaryOp::Greater, operands),
            FUnordGreaterThanEqual => self.unordered(BinaryOp::GreaterEqual, operands),
            FUnordEqual => self.unordered(BinaryOp::Equal, operands),
            FOrdNotEqual => {
                let is_equal = self.unordered(BinaryOp::Equal, operands)?;
                Ok(self.builder().unary(UnaryOp::Not, is_equal))
            }
            ShiftLeftLogical => self.shift(BinaryOp::ShiftLeft, Class::Integer, operands),
            ShiftRightLogical => self.shift(BinaryOp::ShiftRight, Class::Unsigned, operands),
            ShiftRightArithmetic => self.shift(BinaryOp::ShiftRight, Class::Signed, operands),
            BitFieldInsert => self.bit_field::<2>(Builtin::InsertBits, Class::Integer, operands),
            BitFieldSExtract => self.bit_field::<1>(Builtin::ExtractBits, Class::Signed, operands),
            BitFieldUExtract => {
                self.bit_field::<1>(Builtin::ExtractBits, Class::Unsigned, operands)
            }
            ConvertFToS => self.convert(Class::Float, Class::Signed, ty, operands),
            ConvertFToU => self.convert(Class::Float, Class::Unsigned, ty, operands),
            ConvertSToF => self.convert(Class::Signed, Class::Float, ty, operands),
            ConvertUToF => self.convert(Class::Unsigned, Class::Float, ty, operands),
            FConvert => self.convert(Class::Float, Class::Float, ty, operands),
            SConvert => self.convert(Class::Signed, Class::Integer, ty, operands),
            UConvert => self.convert(Class::Unsigned, Class::Integer, ty, operands),
            BitCount => {
                let [bits] = self.alike(Class::Integer, operands)?;
                let count = self.apply(Builtin::CountOneBits, &[bits])?;
                Ok(self.resized(count, ty))
            }
            Bitcast => self.bitcast(ty, operands),
            IAddCarry | ISubBorrow | UMulExtended | SMulExtended => self.widening(op, ty, operands),
            SDot | UDot | SUDot | SDotAccSat | UDotAccSat | SUDotAccSat => {
                self.integer_dot(op, ty, operands)
            }
            _ => {
                let builtin = function(op).ok_or_else(|| Error::instruction(op))?;
                let arguments = self.values(operands)?;
                self.apply(builtin, &arguments)
            }
        }
    }

    pub(super) fn values(&mut self, ids: Operands<'_>) -> Result<Values> {
        let mut values = Values::new();
        for id in ids.ids() {
            values.push(self.value(id)?);
        }
        Ok(values)
    }

    /// The first `N` operands, all with one type of `class`.
    #[inline]
    pub(super) fn alike<const N: usize>(
        &mut self,
        class: Class,
        mut operands: Operands<'_>,
    ) -> Result<[Value; N]> {
        let ids: [Id; N] = operands.take_ids()?;
        let mut values = [self.operand_in(ids[0], class)?; N];
        let ty = self.type_of(values[0]);
        for index in 1..N {
            values[index] = self.operand(ids[index], ty)?;
        }
        Ok(values)
    }

    /// The value of `id`, with the sign of `class`.
    #[inline]
    pub(super) fn operand_in(&mut self, id: Id, class: Class) -> Result<Value> {
        let value = self.value(id)?;
        self.conform(value, class.closest(self.type_of(value))).map_err(|error| error.about(id))
    }

    /// A call of `builtin`, if it takes such arguments.
    pub(super) fn apply(&mut self, builtin: Builtin, arguments: &[Value]) -> Result<Value> {
        if builtin.is_derivative() {
            self.calls.note_use(BuiltinUses::FRAGMENT);
        }
        self.overloaded(Callee::Builtin(builtin), arguments)
    }

    fn overloaded(&mut self, callee: Callee, arguments: &[Value]) -> Result<Value> {
        let Some((op, ty)) = vulkan::resolve(&mut self.builder(), callee, arguments) else {
            let types: Vec<_> =
                arguments.iter().map(|&it| self.show(self.type_of(it)).to_string()).collect();
            bail!("`{}` does not take operands of the types ({})", callee.name(), types.join(", "));
        };
        Ok(self.builder().value(op, ty, arguments))
    }

    fn unary(&mut self, op: UnaryOp, class: Class, operands: Operands<'_>) -> Result<Value> {
        let [value] = self.alike(class, operands)?;
        Ok(self.builder().unary(op, value))
    }

    /// A comparison that also holds if either side is NaN. That is tested by name, since drivers
    /// turn `!(a >= b)` into `a < b`.
    fn unordered(&mut self, op: BinaryOp, operands: Operands<'_>) -> Result<Value> {
        let sides @ [left, right] = self.alike(Class::Float, operands)?;
        let mut b = self.builder();
        let mut holds = b.binary(op, left, right);
        for side in sides {
            let number = b.module.number(side).and_then(|number| number.as_float());
            if number.is_none_or(f64::is_nan) {
                let is_nan = b.value(Op::Builtin(Builtin::IsNan), b.type_of(holds), &[side]);
                holds = b.binary(BinaryOp::Or, holds, is_nan);
            }
        }
        Ok(holds)
    }

    fn shift(&mut self, op: BinaryOp, class: Class, mut operands: Operands<'_>) -> Result<Value> {
        let [value] = self.alike(class, operands)?;
        let [_, count] = operands.take_ids()?;
        let count = self.count(count, self.type_of(value).with_scalar(Scalar::U32))?;
        Ok(self.builder().binary(op, value, count))
    }

    /// `N` integers, then an offset and a count.
    fn bit_field<const N: usize>(
        &mut self,
        builtin: Builtin,
        class: Class,
        mut operands: Operands<'_>,
    ) -> Result<Value> {
        let mut arguments = Values::from_slice(&self.alike::<N>(class, operands)?);
        operands.take_ids::<N>()?;
        for id in operands.take_ids::<2>()? {
            arguments.push(self.count(id, TypeId::U32)?);
        }
        self.apply(builtin, &arguments)
    }

    fn convert(
        &mut self,
        from: Class,
        to: Class,
        ty: TypeId,
        operands: Operands<'_>,
    ) -> Result<Value> {
        let [value] = self.alike(from, operands)?;
        let scalar = to.closest(ty).scalar().unwrap_or(Scalar::F32);
        Ok(self.builder().convert(value, scalar))
    }

    pub(super) fn bitcast(&mut self, ty: TypeId, mut operands: Operands<'_>) -> Result<Value> {
        let value = self.value(operands.id()?)?;
        let from = self.type_of(value);
        if signature::bitcast_operand(from, ty) != Some(from) {
            bail!("a `{}` cannot be bitcast to a `{}`", self.show(from), self.show(ty));
        }
        Ok(self
            .fold(Op::Bitcast, ty, &[value])
            .unwrap_or_else(|| self.builder().bitcast(value, ty)))
    }

    /// The low and high words of a sum, difference or product.
    fn widening(&mut self, op: Spirv, ty: TypeId, operands: Operands<'_>) -> Result<Value> {
        let [x, y] = self.alike(Class::Unsigned, operands)?;
        let widening = match op {
            Spirv::IAddCarry => Widening::Add,
            Spirv::ISubBorrow => Widening::Subtract,
            Spirv::SMulExtended => Widening::MultiplySigned,
            _ => Widening::Multiply,
        };
        let words = widening.build(&mut self.builder(), x, y);
        self.pair(ty, words)
    }

    /// Integers with their own sign, and as wide as those of `like`; any other value itself.
    pub(super) fn resized(&mut self, value: Value, like: TypeId) -> Value {
        match (self.type_of(value).scalar(), like.scalar()) {
            (Some(from), Some(to)) if from.is_integer() && from.bits() != to.bits() => {
                self.converted(value, to.with_sign(from.is_signed_integer()))
            }
            _ => value,
        }
    }
}

/// The remainder with the sign of the divisor.
fn floored_remainder(b: &mut Builder<'_>, dividend: Value, divisor: Value) -> Value {
    use BinaryOp::{Add, And, Less, NotEqual, Remainder, Xor};
    let zero = b.zero(b.type_of(divisor));
    let rest = b.binary(Remainder, dividend, divisor);
    let is_positive =
        |constant| b.module.constants.components(constant).all(|n| n.as_integer() > Some(0));
    let has_wrong_sign = if divisor.as_const().is_some_and(is_positive) {
        b.binary(Less, rest, zero)
    } else {
        let signs = b.binary(Xor, rest, divisor);
        let (differ, is_nonzero) = (b.binary(Less, signs, zero), b.binary(NotEqual, rest, zero));
        b.binary(And, differ, is_nonzero)
    };
    let adjusted = b.binary(Add, rest, divisor);
    b.builtin(Builtin::Select, &[rest, adjusted, has_wrong_sign])
}
