//! Dot products of integers, whose factors may be packed bytes and whose sum may saturate.

use spirv::Op as Spirv;
use tint_ir::{BinaryOp, Builder, Builtin, Number, Scalar, TypeId, Value};

use super::Reader;
use super::arithmetic::Class;
use crate::binary::{Id, Operands};
use crate::error::{Result, bail};

impl Reader<'_> {
    pub(super) fn integer_dot(
        &mut self,
        op: Spirv,
        ty: TypeId,
        mut operands: Operands<'_>,
    ) -> Result<Value> {
        let Some(result) = ty.scalar().filter(|_| ty.is_scalar() && ty.is_integer()) else {
            bail!("the result must be a scalar integer");
        };
        let signs = match op {
            Spirv::SDot | Spirv::SDotAccSat => [Class::Signed, Class::Signed],
            Spirv::UDot | Spirv::UDotAccSat => [Class::Unsigned, Class::Unsigned],
            _ => [Class::Signed, Class::Unsigned],
        };
        let result = result.with_sign(signs[0] == Class::Signed);
        let sum = self.sum_of_products(operands.take_ids()?, signs, result)?;
        if matches!(op, Spirv::SDot | Spirv::UDot | Spirv::SUDot) {
            return Ok(sum);
        }
        let accumulator = self.operand(operands.id()?, TypeId::of(result))?;
        Ok(add_saturating(&mut self.builder(), accumulator, sum, result))
    }

    fn sum_of_products(
        &mut self,
        ids: [Id; 2],
        signs: [Class; 2],
        result: Scalar,
    ) -> Result<Value> {
        let first = self.value(ids[0])?;
        let factors = if self.type_of(first).is_scalar() {
            let words = [self.operand(ids[0], TypeId::U32)?, self.operand(ids[1], TypeId::U32)?];
            if signs[0] == signs[1] {
                let is_signed = signs[0] == Class::Signed;
                let dot = if is_signed { Builtin::Dot4I8Packed } else { Builtin::Dot4U8Packed };
                return self.apply(dot, &words).map(|sum| self.converted(sum, result));
            }
            let signed = self.apply(Builtin::Unpack4xI8, &words[..1])?;
            [signed, self.apply(Builtin::Unpack4xU8, &words[1..])?]
        } else {
            [self.operand_in(ids[0], signs[0])?, self.operand_in(ids[1], signs[1])?]
        };
        let factors = factors.map(|factor| self.converted(factor, result));
        self.apply(Builtin::Dot, &factors)
    }
}

/// Adds as much of `addend` as there is room for.
fn add_saturating(b: &mut Builder<'_>, base: Value, addend: Value, scalar: Scalar) -> Value {
    let (zero, (least, greatest)) = (b.zero(TypeId::of(scalar)), scalar.range());
    let [low, high] = [(least, Builtin::Min), (greatest, Builtin::Max)].map(|(limit, toward)| {
        let limit = b.constant(Number::from_bits(scalar, limit as u64));
        let taken = b.builtin(toward, &[base, zero]);
        b.binary(BinaryOp::Subtract, limit, taken)
    });
    let fitting = b.builtin(Builtin::Clamp, &[addend, low, high]);
    b.binary(BinaryOp::Add, base, fitting)
}
