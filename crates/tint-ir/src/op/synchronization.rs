//! How barriers and atomics order memory, in the terms of Vulkan's memory model.

use crate::named_enum;

/// The operation of an [`Op::Barrier`](super::Op::Barrier).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Barrier {
    /// Who waits for one another here: a subgroup, a workgroup, or for a mere fence the invocation.
    pub execution: Scope,
    /// What it orders.
    pub synchronization: Synchronization,
}

/// Which accesses a barrier or an atomic operation orders, and for whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Synchronization {
    /// The invocations that see the order, and for which the operation is atomic.
    pub scope: Scope,
    /// Which way it orders.
    pub order: MemoryOrder,
    /// The memory whose accesses it orders.
    pub memory: MemoryKinds,
}

named_enum! {
    /// A set of invocations. Each contains those before it.
    pub enum Scope {
        Invocation = "invocation",
        Subgroup = "subgroup",
        Workgroup = "workgroup",
        QueueFamily = "queue_family",
        Device = "device",
    }
}

named_enum! {
    /// Which way an operation orders the accesses around it.
    pub enum MemoryOrder {
        Relaxed = "relaxed",
        Acquire = "acquire",
        Release = "release",
        AcquireRelease = "acquire_release",
    }
}

impl MemoryOrder {
    /// Whether later accesses stay after the operation.
    pub fn acquires(self) -> bool {
        matches!(self, MemoryOrder::Acquire | MemoryOrder::AcquireRelease)
    }

    /// Whether earlier accesses stay ahead of the operation.
    pub fn releases(self) -> bool {
        matches!(self, MemoryOrder::Release | MemoryOrder::AcquireRelease)
    }
}

bitflags::bitflags! {
    /// The kinds of memory that invocations share.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct MemoryKinds: u8 {
        /// Storage buffers.
        const BUFFER = 1 << 0;
        /// Storage textures.
        const IMAGE = 1 << 1;
        /// Workgroup variables.
        const WORKGROUP = 1 << 2;
    }
}
