//! The numbers by which Vulkan's memory model names scopes and orders.

use crate::{
    AddressSpace, Barrier, Builder, MemoryKinds, MemoryOrder, Op, Scope, Synchronization, Value,
};

const ACQUIRE: u32 = 0x2;
const RELEASE: u32 = 0x4;
/// Acquire-release, and sequential consistency, which Vulkan takes for the same.
const BOTH_WAYS: u32 = 0x8 | 0x10;
const MEMORY: [(u32, MemoryKinds); 3] =
    [(0x40, MemoryKinds::BUFFER), (0x100, MemoryKinds::WORKGROUP), (0x800, MemoryKinds::IMAGE)];

/// The scope that has this `number`, if rasterisation and compute have it.
pub fn scope(number: u32) -> Option<Scope> {
    Some(match number {
        0 | 1 => Scope::Device,
        2 => Scope::Workgroup,
        3 => Scope::Subgroup,
        4 => Scope::Invocation,
        5 => Scope::QueueFamily,
        _ => return None,
    })
}

/// What the bits of `semantics` order within `scope`.
pub fn synchronization(scope: Scope, semantics: u32) -> Synchronization {
    let has = |bits: u32| semantics & bits != 0;
    let memory: MemoryKinds = MEMORY.iter().filter(|kind| has(kind.0)).map(|kind| kind.1).collect();
    let order = match (has(ACQUIRE | BOTH_WAYS), has(RELEASE | BOTH_WAYS)) {
        _ if memory.is_empty() => MemoryOrder::Relaxed,
        (true, true) => MemoryOrder::AcquireRelease,
        (true, false) => MemoryOrder::Acquire,
        (false, true) => MemoryOrder::Release,
        (false, false) => MemoryOrder::Relaxed,
    };
    Synchronization { scope, order, memory }
}

/// The barrier, unless it neither waits nor orders anything.
pub fn barrier(execution: Scope, mut synchronization: Synchronization) -> Option<Barrier> {
    let orders = !synchronization.memory.is_empty();
    // Old producers name the memory and leave out the order.
    if orders && synchronization.order == MemoryOrder::Relaxed {
        synchronization.order = MemoryOrder::AcquireRelease;
    }
    (orders || execution != Scope::Invocation).then_some(Barrier { execution, synchronization })
}

/// `synchronization`, unless every atomic operation in `space`, or on a texel, has as much.
pub fn atomic_synchronization(
    synchronization: Synchronization,
    space: Option<AddressSpace>,
) -> Option<Synchronization> {
    let is_workgroup = space == Some(AddressSpace::Workgroup);
    let sharers = if is_workgroup { Scope::Workgroup } else { Scope::QueueFamily };
    Some(synchronization).filter(|it| it.order != MemoryOrder::Relaxed || it.scope < sharers)
}

/// An atomic load from read-only memory, which the IR's atomics do not take. It does the same once
/// the caller makes the variable volatile.
pub fn fenced_load(b: &mut Builder<'_>, pointer: Value, order: Option<Synchronization>) -> Value {
    let loaded = b.load(pointer);
    if let Some(synchronization) = order.filter(|it| it.order.acquires()) {
        b.statement(Op::Barrier(Barrier { execution: Scope::Invocation, synchronization }), &[]);
    }
    loaded
}
