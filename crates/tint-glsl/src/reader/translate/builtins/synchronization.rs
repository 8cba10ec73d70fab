//! Atomics and barriers.

use tint_ir::{
    Builtin, MemoryKinds, MemoryOrder, Op, Qualifiers, Scope, Stage, Synchronization, TypeFlags,
    TypeId, Value, Values, vulkan,
};

use crate::reader::report::{Result, bail};
use crate::reader::translate::Translator;
use crate::reader::translate::operand::{Form, Operand};
use crate::reader::translate::qualifiers::Storage;

#[derive(Clone, Copy)]
pub enum Fence {
    /// Unless it is given a scope and semantics, it waits for and orders these.
    Fixed { execution: Scope, scope: Scope, memory: MemoryKinds },
    /// Its first argument says whom it waits for.
    Given,
}

impl Translator<'_> {
    pub(super) fn fence(&mut self, fence: Fence, arguments: &[Operand]) -> Result<()> {
        let (execution, mut synchronization) = match (fence, arguments) {
            (Fence::Fixed { execution, scope, memory }, []) => {
                (execution, Synchronization { scope, order: MemoryOrder::AcquireRelease, memory })
            }
            (Fence::Fixed { execution, .. }, _) => (execution, self.synchronization(arguments)?),
            (Fence::Given, _) => {
                (self.scope(&arguments[0])?, self.synchronization(&arguments[1..])?)
            }
        };
        let has_group = matches!(self.dialect.stage, Stage::Compute | Stage::TessControl);
        let widest = if has_group { Scope::Workgroup } else { Scope::Subgroup };
        if execution > widest {
            bail!(self, arguments[0].at, "a barrier of this stage waits for a {widest} at most");
        }
        if self.dialect.stage != Stage::Compute {
            synchronization.memory -= MemoryKinds::WORKGROUP;
        }
        if let Some(barrier) = vulkan::barrier(execution, synchronization) {
            self.builder().statement(Op::Barrier(barrier), &[]);
        }
        Ok(())
    }

    fn scope(&mut self, argument: &Operand) -> Result<Scope> {
        let Some(scope) = vulkan::scope(self.constant_integer(argument)? as u32) else {
            bail!(self, argument.at, "this is not a scope of these stages");
        };
        Ok(scope)
    }

    /// From a scope, and then any kinds of storage and semantics.
    pub(super) fn synchronization(&mut self, arguments: &[Operand]) -> Result<Synchronization> {
        let scope = self.scope(&arguments[0])?;
        let bits =
            arguments[1..].iter().try_fold(0, |all, it| Ok(all | self.constant_integer(it)?))?;
        Ok(vulkan::synchronization(scope, bits as u32))
    }

    /// `values` are those of the `arguments` after the first.
    pub(super) fn atomic(
        &mut self,
        builtin: Builtin,
        arguments: &[Operand],
        values: &[Value],
    ) -> Result<Option<Value>> {
        let cell = &arguments[0];
        let place = match cell.form {
            Form::Place(place)
                if matches!(
                    self.variables[place.variable].storage,
                    Storage::Buffer | Storage::Shared
                ) =>
            {
                place
            }
            _ => bail!(
                self,
                cell.at,
                "an atomic operation needs a member of a buffer or a shared variable"
            ),
        };
        let count = match builtin {
            Builtin::AtomicLoad => 0,
            Builtin::AtomicCompareExchangeWeak => self.writable(cell).map(|_| 2)?,
            _ => self.writable(cell).map(|_| 1)?,
        };
        let pointer = self.pointer(place);
        let space = self.type_of(pointer).space();
        let given = Some(&arguments[1 + count..]).filter(|rest| !rest.is_empty());
        let given = given.map(|rest| self.synchronization(rest)).transpose()?;
        let synchronization = given.and_then(|it| vulkan::atomic_synchronization(it, space));
        if let Some(buffer) =
            place.root.as_global().filter(|_| !self.type_of(pointer).access().can_write())
        {
            self.module.globals[buffer].qualifiers |= Qualifiers::COHERENT | Qualifiers::VOLATILE;
            return Ok(Some(vulkan::fenced_load(&mut self.builder(), pointer, synchronization)));
        }
        if cell.ty.is_float() {
            self.module.extra_scalars |= TypeFlags::FLOAT_ATOMIC;
        }
        let operands: Values = [pointer].iter().chain(&values[..count]).copied().collect();
        let result = self.resolved(builtin, &operands);
        self.body
            .function
            .set_synchronization(result.as_inst().expect("it is never folded"), synchronization);
        Ok(match self.type_of(result) {
            TypeId::VOID => None,
            ty if ty.is_scalar() => Some(result),
            _ => Some(self.element(result, 0)),
        })
    }
}
