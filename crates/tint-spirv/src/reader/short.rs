//! The one use of 16-bit integers that is translated: as a step between an `f16` and the word that
//! holds its bits. Slang spells `f32tof16` and `f16tof32` that way.

use spirv::Op;
use tint_ir::{BinaryOp, Builtin, Scalar, TypeId, Value};

use super::Reader;
use super::table::Def;
use crate::binary::{Id, Operands};
use crate::error::Result;

impl Reader<'_> {
    /// An `OpBitcast` or `OpUConvert`, to or from a 16-bit integer or not.
    pub(super) fn cast(&mut self, op: Op, [ty, id]: [Id; 2], operands: Operands<'_>) -> Result<()> {
        let source = { operands }.id()?;
        if let Def::Unsupported { error } = self.table.get(ty).def
            && self.is_short(ty)?
        {
            return self.define(id, Def::Short { source, error });
        }
        let ty = self.data_type(ty)?;
        let value = match (self.table.get(source).def, op, ty) {
            (Def::Short { source, .. }, Op::UConvert, _) => self.low_bits(source)?,
            (Def::Short { source, .. }, Op::Bitcast, TypeId::F16) => {
                let bits = self.low_bits(source)?;
                let both = self.apply(Builtin::Unpack2x16float, &[bits])?;
                let low = self.builder().element(both, 0);
                self.builder().convert(low, Scalar::F16)
            }
            _ => self.arithmetic(op, ty, operands)?,
        };
        let value = self.result(value, ty)?;
        self.define_value(id, value)
    }

    fn is_short(&self, ty: Id) -> Result<bool> {
        Ok(self.definition(ty)?.op == Op::TypeInt && self.part_types(ty)?.word()? == 16)
    }

    /// The bits of an `f16`, or the low half of an integer, as a `u32`.
    fn low_bits(&mut self, id: Id) -> Result<Value> {
        let value = self.value(id)?;
        if self.type_of(value) != TypeId::F16 {
            let word = self.conform(value, TypeId::U32).map_err(|error| error.about(id))?;
            let mask = self.builder().constant(0xFFFF_u32);
            return Ok(self.builder().binary(BinaryOp::And, word, mask));
        }
        let mut b = self.builder();
        let halves = [b.convert(value, Scalar::F32), b.constant(0.0_f32)];
        let both = b.construct(TypeId::vector(Scalar::F32, 2), &halves);
        self.apply(Builtin::Pack2x16float, &[both])
    }
}
