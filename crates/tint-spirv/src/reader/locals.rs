//! A function's variables.
//!
//! SPIR-V declares them all at the start, with no value. Here one is declared where it is first
//! stored to, as its author most likely had it. It moves to the start if a use lies outside that block.

use spirv::StorageClass;
use tint_ir::{Builder, InstId, Op, TypeId, Value};

use super::Reader;
use super::table::Def;
use crate::binary::{Id, Operands};
use crate::error::{Result, bail};

impl Reader<'_> {
    pub(super) fn local_variable(
        &mut self,
        ty: Id,
        id: Id,
        mut operands: Operands<'_>,
    ) -> Result<()> {
        let ty = self.data_type(self.pointee(ty)?)?;
        if operands.word()? != StorageClass::Function as u32 {
            bail!("a variable in a function must have the storage class `Function`");
        }
        self.define(id, Def::Unset { ty, scope: self.scopes.of_function() })?;
        operands.ids().next().map_or(Ok(()), |initial| {
            let initial = self.value(initial)?;
            self.store(id, initial)
        })
    }

    /// Declares the variable `id`, of type `ty`, with the first `value` that is stored to it.
    pub(super) fn declare_here(&mut self, id: Id, ty: TypeId, value: Value) -> Result<()> {
        let value = self.conform(value, ty).map_err(|error| error.about_the("stored value"))?;
        let variable = self.builder().var(ty, Some(value));
        self.redefine(id, variable, self.here())
    }

    /// Declares the variable `id`, of type `ty`, whose first use is no store to all of it.
    pub(super) fn declare_at_start(&mut self, id: Id, ty: TypeId) -> Result<Value> {
        let variable = self.function_variable(ty);
        self.redefine(id, variable, self.start())?;
        Ok(variable)
    }

    /// Moves `declaration`, which is that of the variable `id`, and leaves a store in its place.
    pub(super) fn move_to_start(&mut self, id: Id, declaration: InstId) -> Result<Value> {
        let b = &mut Builder::before(&mut self.module, &mut self.function, declaration);
        let (variable, value) = (declaration.into(), b.function.operands(declaration)[0]);
        let store = b.inst(Op::Store, TypeId::VOID, &[variable, value]);
        b.function.operands_mut(declaration)[0] = b.zero(b.type_of(value));
        b.function.move_to(declaration, b.function.start_of(b.function.body()));
        self.scopes.note_stand_in(declaration, store);
        self.redefine(id, variable, self.start())?;
        Ok(variable)
    }

    /// A new variable that is in scope throughout the function.
    pub(super) fn function_variable(&mut self, ty: TypeId) -> Value {
        let position = self.function.start_of(self.function.body());
        let mut b = Builder { position, ..self.builder() };
        let zero = b.zero(ty);
        b.var(ty, Some(zero))
    }
}
