//! Operands: finding the value of an id where it is used, with the type that the use needs.
//!
//! SPIR-V lets a value be used wherever its definition dominates, and the IR only within its block.
//! A value that is used outside is kept in a variable. A pointer or handle cannot be, and is made
//! again.

use tint_ir::{BlockId, Builder, InstId, Op, PrimaryMap, Scalar, TypeId, Value};

use super::Reader;
use super::table::Def;
use crate::binary::Id;
use crate::error::{Result, bail, unsupported};

/// How many instructions may lead to a pointer or handle that is made again.
const MAX_REMAKE_DEPTH: u32 = 32;

tint_ir::id! {
    /// A stretch of an IR block whose values go out of scope together.
    pub(super) Scope
}

#[derive(Default)]
pub(super) struct Scopes {
    /// The block of each scope of the module, and whether it is still open.
    all: PrimaryMap<Scope, (BlockId, bool)>,
    /// The open scopes, the function's own first.
    open: Vec<Scope>,
    remake_depth: u32,
}

/// A value that an instruction defines.
#[derive(Clone, Copy, Debug)]
pub(super) struct Local {
    value: Value,
    scope: Scope,
    /// The instruction from which on the value exists; none from the start of the block.
    since: Option<InstId>,
}

impl Reader<'_> {
    pub(super) fn enter_function(&mut self) {
        self.close_scopes(0);
        self.open_scope(self.function.body());
    }

    pub(super) fn is_in_function(&self) -> bool {
        !self.scopes.open.is_empty()
    }

    /// Goes on at the end of `block`, and gives the count of the scopes around it.
    pub(super) fn open_scope(&mut self, block: BlockId) -> usize {
        self.block = block;
        self.scopes.open.push(self.scopes.all.push((block, true)));
        self.scopes.open.len() - 1
    }

    /// Closes all but the outermost `count` scopes, and goes on in the innermost of those.
    pub(super) fn close_scopes(&mut self, count: usize) {
        let Scopes { all, open, .. } = &mut self.scopes;
        open.drain(count..).for_each(|scope| all[scope].1 = false);
        if let Some(&scope) = open.last() {
            self.block = all[scope].0;
        }
    }

    #[inline]
    pub(super) fn define_value(&mut self, id: Id, value: Value) -> Result<()> {
        let (Some(inst), Some(&scope)) = (value.as_inst(), self.scopes.open.last()) else {
            return self.define(id, Def::Global(value));
        };
        let since = self.function.last(self.block);
        let name = self.define_named(id, Def::Local(Local { value, scope, since }))?;
        if name.is_some() && self.function.name_of(inst).is_none() {
            self.function.set_name(inst, name);
        }
        Ok(())
    }

    #[inline]
    pub(super) fn value(&mut self, id: Id) -> Result<Value> {
        match self.table.get(id).def {
            Def::Local(local) if self.scopes.all[local.scope].1 => Ok(local.value),
            Def::Global(value) => Ok(value),
            _ => self.distant_value(id),
        }
    }

    #[inline(never)]
    fn distant_value(&mut self, id: Id) -> Result<Value> {
        let is_foreign = |scope| self.scopes.open.first().is_none_or(|&first| scope < first);
        match self.table.get(id).def {
            Def::Interface(part) => self.interface_pointer(part),
            Def::Local(Local { scope, .. }) | Def::Spilled { scope, .. } if is_foreign(scope) => {
                bail!(id => "is not defined before this use");
            }
            Def::Local(local) if self.is_data(self.type_of(local.value)) => {
                let variable = self.spill(id, local)?;
                Ok(self.builder().load(variable))
            }
            Def::Local(_) => self.remake(id),
            Def::Spilled { variable, .. } => Ok(self.builder().load(variable)),
            Def::SampledImage { .. } => unsupported!("this use of the result of `OpSampledImage`"),
            _ => Err(self.misuse(id, "a value")),
        }
    }

    fn spill(&mut self, id: Id, Local { value, scope, since }: Local) -> Result<Value> {
        let variable = self.function_variable(self.type_of(value));
        if let Some(inst) = variable.as_inst() {
            self.function.set_name(inst, self.table.get(id).name);
        }
        let position = match since {
            Some(inst) => self.function.after(inst),
            None => self.function.start_of(self.scopes.all[scope].0),
        };
        Builder { position, ..self.builder() }.store(variable, value);
        self.table.get_mut(id)?.def = Def::Spilled { variable, scope };
        Ok(variable)
    }

    /// A new variable that is in scope throughout the function.
    pub(super) fn function_variable(&mut self, ty: TypeId) -> Value {
        let position = self.function.start_of(self.function.body());
        let mut b = Builder { position, ..self.builder() };
        let zero = b.zero(ty);
        b.var(ty, Some(zero))
    }

    fn remake(&mut self, id: Id) -> Result<Value> {
        if self.scopes.remake_depth == MAX_REMAKE_DEPTH {
            bail!(id => "is more than {MAX_REMAKE_DEPTH} instructions away from its variable");
        }
        let (offset, span) = (self.offset, self.span);
        let instruction = self.visit(self.table.get(id).offset)?;
        if instruction.op == spirv::Op::Variable {
            bail!(id => "is a variable, so it belongs in the first block of its function");
        }
        self.spend(instruction.operands.len())?;
        self.scopes.remake_depth += 1;
        let value = self.instruction(instruction).and_then(|()| self.value(id))?;
        self.scopes.remake_depth -= 1;
        (self.offset, self.span) = (offset, span);
        Ok(value)
    }

    #[inline]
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

    /// The value of `id`, an `i32` or a `u32`.
    #[inline]
    pub(super) fn scalar_integer(&mut self, id: Id) -> Result<Value> {
        let value = self.value(id)?;
        match self.type_of(value) {
            TypeId::I32 | TypeId::U32 => Ok(value),
            _ => bail!(id => "is not a scalar integer"),
        }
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
    #[inline]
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
    #[inline]
    pub(super) fn result(&mut self, value: Value, ty: TypeId) -> Result<Value> {
        self.conform(value, ty).map_err(|error| error.about_the("result"))
    }
}

pub(super) fn differ_in_sign(a: TypeId, b: TypeId) -> bool {
    a.is_integer() && b.is_integer() && a.rows() == b.rows()
}
