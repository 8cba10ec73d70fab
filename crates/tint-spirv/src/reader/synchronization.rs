//! Barriers, and the scopes and memory semantics that they share with atomics.

use spirv::{MemorySemantics, Op as Spirv};
use tint_ir::{Barrier, MemoryKinds, MemoryOrder, Op, Scope, Synchronization};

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
        let mut synchronization = self.synchronization(scope, semantics)?;
        // Old producers name the memory and leave out the order.
        if synchronization.order == MemoryOrder::Relaxed && !synchronization.memory.is_empty() {
            synchronization.order = MemoryOrder::AcquireRelease;
        }
        if execution != Scope::Invocation || !synchronization.memory.is_empty() {
            self.builder().statement(Op::Barrier(Barrier { execution, synchronization }), &[]);
        }
        Ok(())
    }

    pub(super) fn synchronization(&mut self, scope: Id, semantics: Id) -> Result<Synchronization> {
        let semantics = MemorySemantics::from_bits_retain(self.constant_integer(semantics)?);
        let mut memory = MemoryKinds::empty();
        memory.set(MemoryKinds::BUFFER, semantics.contains(MemorySemantics::UNIFORM_MEMORY));
        memory.set(MemoryKinds::IMAGE, semantics.contains(MemorySemantics::IMAGE_MEMORY));
        memory.set(MemoryKinds::WORKGROUP, semantics.contains(MemorySemantics::WORKGROUP_MEMORY));
        let both = MemorySemantics::ACQUIRE_RELEASE | MemorySemantics::SEQUENTIALLY_CONSISTENT;
        let acquires = semantics.intersects(both | MemorySemantics::ACQUIRE);
        let releases = semantics.intersects(both | MemorySemantics::RELEASE);
        let order = match (acquires, releases) {
            _ if memory.is_empty() => MemoryOrder::Relaxed,
            (true, true) => MemoryOrder::AcquireRelease,
            (true, false) => MemoryOrder::Acquire,
            (false, true) => MemoryOrder::Release,
            (false, false) => MemoryOrder::Relaxed,
        };
        Ok(Synchronization { scope: self.scope(scope)?, order, memory })
    }

    fn scope(&mut self, id: Id) -> Result<Scope> {
        Ok(match spirv::Scope::from_u32(self.constant_integer(id)?) {
            Some(spirv::Scope::Invocation) => Scope::Invocation,
            Some(spirv::Scope::Subgroup) => Scope::Subgroup,
            Some(spirv::Scope::Workgroup) => Scope::Workgroup,
            Some(spirv::Scope::QueueFamily) => Scope::QueueFamily,
            Some(spirv::Scope::Device | spirv::Scope::CrossDevice) => Scope::Device,
            _ => bail!(id => "is not a scope of these stages"),
        })
    }
}
