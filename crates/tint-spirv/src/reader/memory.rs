//! Access chains, loads and stores.

use tint_ir::{Builtin, Op, Type, TypeFlags, TypeId, Value, Values};

use super::Reader;
use super::interface::PartId;
use super::table::Def;
use crate::binary::{Id, Operands};
use crate::error::{Result, bail, unsupported};

impl Reader<'_> {
    pub(super) fn access_chain(&mut self, id: Id, mut operands: Operands<'_>) -> Result<()> {
        let base = operands.id()?;
        let base = match self.table.get(base).def {
            Def::Interface(whole) => match self.select_part(whole, &mut operands)? {
                part if operands.len() == 0 => return self.define(id, Def::Interface(part)),
                part => self.interface_pointer(part)?,
            },
            _ => self.pointer(base)?,
        };
        let mut chain = Values::from_slice(&[base]);
        if let Some(first) = operands.clone().next().filter(|_| base.as_global().is_some()) {
            self.note_non_uniform(Id(first), base);
        }
        for index in operands.ids() {
            chain.push(self.scalar_integer(index)?);
        }
        let Some(ty) = self.module.indexed_type(self.type_of(base), &chain[1..]) else {
            bail!("the indices do not fit `{}`", self.show(self.type_of(base).pointee()));
        };
        let pointer = if chain.len() == 1 { base } else { self.emit(Op::Access, ty, &chain) };
        self.define_value(id, pointer)
    }

    /// Takes the leading `indices` that select members of a struct of inputs or outputs.
    fn select_part(&mut self, mut part: PartId, indices: &mut Operands<'_>) -> Result<PartId> {
        while !self.interface[part].is_leaf()
            && let Some(id) = indices.next().map(Id)
        {
            let index = self.constant_integer(id)?;
            let Some(member) = self.interface[part].member(index) else {
                bail!(id => "is not the index of a member");
            };
            part = member;
        }
        Ok(part)
    }

    #[inline]
    pub(super) fn load(&mut self, id: Id) -> Result<Value> {
        if let Def::Interface(part) = self.table.get(id).def {
            return self.load_part(part);
        }
        let pointer = self.pointer(id)?;
        let ty = self.type_of(pointer).pointee();
        if !self.is_data(ty) {
            return self.load_handle(pointer);
        }
        Ok(self.emit(Op::Load, ty, &[pointer]))
    }

    /// An array of textures or samplers is no value in the IR, so its address stands for it.
    pub(super) fn load_handle(&mut self, pointer: Value) -> Result<Value> {
        let (ty, types) = (self.type_of(pointer).pointee(), &self.module.types);
        if types.flags(ty) & (TypeFlags::HANDLE | TypeFlags::RUNTIME_SIZED) != TypeFlags::HANDLE {
            unsupported!("loading a whole `{}`", self.show(ty));
        }
        let is_array = matches!(types.get(ty), Type::Array { .. });
        Ok(if is_array { pointer } else { self.builder().load(pointer) })
    }

    fn load_part(&mut self, part: PartId) -> Result<Value> {
        if self.interface[part].is_leaf() {
            let pointer = self.interface_pointer(part)?;
            return Ok(self.builder().load(pointer));
        }
        let members = self.interface[part].members().map(|member| self.load_part(member));
        let (members, ty) = (members.collect::<Result<Values>>()?, self.interface[part].ty);
        self.spend(4 * members.len())?;
        Ok(self.builder().construct(ty, &members))
    }

    #[inline]
    pub(super) fn store(&mut self, id: Id, value: Value) -> Result<()> {
        match self.table.get(id).def {
            Def::Interface(part) => self.store_part(part, value),
            Def::Unset { ty, scope } if self.scopes.is_open(scope) => {
                self.declare_here(id, ty, value)
            }
            _ => {
                let pointer = self.pointer(id)?;
                self.store_through(pointer, value)
            }
        }
    }

    #[inline]
    fn store_through(&mut self, pointer: Value, value: Value) -> Result<()> {
        let ty = self.type_of(pointer);
        if !ty.access().can_write() {
            bail!("this memory is read-only");
        }
        let value =
            self.conform(value, ty.pointee()).map_err(|error| error.about_the("stored value"))?;
        self.emit(Op::Store, TypeId::VOID, &[pointer, value]);
        Ok(())
    }

    fn store_part(&mut self, part: PartId, value: Value) -> Result<()> {
        if self.interface[part].is_leaf() {
            let pointer = self.interface_pointer(part)?;
            return self.store_through(pointer, value);
        }
        let value = self
            .conform(value, self.interface[part].ty)
            .map_err(|error| error.about_the("stored value"))?;
        (0..).zip(self.interface[part].members()).try_for_each(|(index, member)| {
            self.spend(8)?;
            let element = self.builder().element(value, index);
            self.store_part(member, element)
        })
    }

    pub(super) fn array_length(&mut self, mut operands: Operands<'_>) -> Result<Value> {
        let (id, member) = (operands.id()?, operands.word()?);
        let (structure, index) = (self.pointer(id)?, self.builder().constant(member));
        if self.module.indexed_type(self.type_of(structure), &[index]).is_none() {
            bail!(id => "has no member {member}");
        }
        let array = self.builder().index(structure, &[index]);
        self.apply(Builtin::ArrayLength, &[array])
    }
}
