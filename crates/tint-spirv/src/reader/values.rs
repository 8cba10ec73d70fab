//! Operands: the value of an id, with the type that its use needs.

use tint_ir::{Op, Scalar, TypeId, Value};

use super::Reader;
use crate::binary::Id;
use crate::error::{Result, bail};

impl Reader<'_> {
    #[inline(always)]
    pub(super) fn pointer(&mut self, id: Id) -> Result<Value> {
        let value = self.value(id)?;
        if !self.type_of(value).is_pointer() {
            bail!(id => "is not a pointer");
        }
        Ok(value)
    }

    /// The value of `id` as a `ty`.
    #[inline]
    pub(super) fn operand(&mut self, id: Id, ty: TypeId) -> Result<Value> {
        let value = self.value(id)?;
        self.conform(value, ty).map_err(|error| error.about(id))
    }

    /// The value of `id`, a scalar or a vector of any size, with these components.
    pub(super) fn operand_of(&mut self, id: Id, scalar: Scalar) -> Result<Value> {
        let value = self.value(id)?;
        let ty = TypeId::vector(scalar, self.type_of(value).rows());
        self.conform(value, ty).map_err(|error| error.about(id))
    }

    /// The value of `id`, an integer of any width, as an `i32` or a `u32`.
    #[inline]
    pub(super) fn scalar_integer(&mut self, id: Id) -> Result<Value> {
        let value = self.value(id)?;
        match self.type_of(value) {
            TypeId::I32 | TypeId::U32 => Ok(value),
            ty if ty.is_scalar() && ty.is_integer() => self.in_words(value),
            _ => bail!(id => "is not a scalar integer"),
        }
    }

    /// The value of `id`, a count or position of any width, as the 32-bit integers `ty`.
    pub(super) fn count(&mut self, id: Id, ty: TypeId) -> Result<Value> {
        let value = self.value(id)?;
        let value = self.in_words(value)?;
        self.conform(value, ty).map_err(|error| error.about(id))
    }

    /// Integers of any width as 32-bit ones of the same sign; any other value itself.
    fn in_words(&mut self, value: Value) -> Result<Value> {
        let resized = self.type_of(value).scalar().filter(|it| it.is_integer() && it.bits() != 32);
        let Some(scalar) = resized else { return Ok(value) };
        let word = Scalar::U32.with_sign(scalar.is_signed_integer());
        if self.is_in_function() {
            return Ok(self.converted(value, word));
        }
        self.at_pipeline_creation(|reader| Ok(reader.converted(value, word)))
    }

    /// The numeric `value` with its components converted to `scalar`.
    pub(super) fn converted(&mut self, value: Value, scalar: Scalar) -> Value {
        let ty = self.type_of(value).with_scalar(scalar);
        self.fold(Op::Convert, ty, &[value])
            .unwrap_or_else(|| self.builder().convert(value, scalar))
    }

    /// The value of `id`, an integer constant.
    pub(super) fn constant_integer(&mut self, id: Id) -> Result<u32> {
        let value = self.value(id)?;
        match self.module.integer(value) {
            Some(integer) => Ok(integer as u32),
            None => bail!(id => "is not an integer constant"),
        }
    }

    /// `value` as a `ty`. SPIR-V mixes signed and unsigned integers freely, and nothing else.
    /// The error needs a subject.
    #[inline(always)]
    pub(super) fn conform(&mut self, value: Value, ty: TypeId) -> Result<Value> {
        if self.type_of(value) == ty { Ok(value) } else { self.change_sign(value, ty) }
    }

    #[inline(never)]
    fn change_sign(&mut self, value: Value, ty: TypeId) -> Result<Value> {
        let found = self.type_of(value);
        if !differ_in_sign(found, ty) {
            bail!("has type `{}`, where `{}` is needed", self.show(found), self.show(ty));
        }
        Ok(self
            .fold(Op::Bitcast, ty, &[value])
            .unwrap_or_else(|| self.builder().bitcast(value, ty)))
    }

    /// `value` as the result of the current instruction, whose type is `ty`.
    #[inline(always)]
    pub(super) fn result(&mut self, value: Value, ty: TypeId) -> Result<Value> {
        self.conform(value, ty).map_err(|error| error.about_the("result"))
    }
}

pub(super) fn differ_in_sign(a: TypeId, b: TypeId) -> bool {
    let bits = |ty: TypeId| ty.scalar().filter(|it| it.is_integer()).map(Scalar::bits);
    bits(a).is_some() && bits(a) == bits(b) && a.rows() == b.rows()
}
