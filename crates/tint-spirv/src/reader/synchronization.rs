//! Barriers, and the scopes and memory semantics that they share with atomics.

use spirv::Op as Spirv;
use tint_ir::{Op, Scope, Synchronization, vulkan};

use super::Reader;
use crate::binary::{Id, Operands};
use crate::error::{Result, bail};

impl Reader<'_> {
    pub(super) fn barrier(&mut self, op: Spirv, mut operands: Operands<'_>) -> Result<()> {
        let execution = match op {
            Spirv::ControlBarrier => self.scope(operands.id()?)?,
            _ => Scope::Invocation,
        };
        if execution > Scope::Workgroup {
            bail!("a barrier can only wait for a workgroup or a subgroup");
        }
        let [scope, semantics] = operands.take_ids()?;
        if let Some(barrier) = vulkan::barrier(execution, self.synchronization(scope, semantics)?) {
            self.builder().statement(Op::Barrier(barrier), &[]);
        }
        Ok(())
    }

    pub(super) fn synchronization(&mut self, scope: Id, semantics: Id) -> Result<Synchronization> {
        Ok(vulkan::synchronization(self.scope(scope)?, self.constant_integer(semantics)?))
    }

    fn scope(&mut self, id: Id) -> Result<Scope> {
        let Some(scope) = vulkan::scope(self.constant_integer(id)?) else {
            bail!(id => "is not a scope of these stages");
        };
        Ok(scope)
    }
}
