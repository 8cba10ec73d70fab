//! Barriers and ordered atomics, for targets that have only relaxed atomics and fixed fences.

use std::convert::Infallible;

use tint_ir::{
    AddressSpace, Barrier, Builder, Builtin, Contents, Function, InstId, MemoryKinds, Module, Op,
    Qualifiers, Scope, Synchronization,
};

use crate::{Rewrite, sweep};

/// Leaves no `Op::Barrier` and no atomic operation with a memory order. In their place come the
/// builtins `MemoryBarrierBuffer`, `MemoryBarrierImage` and `MemoryBarrierShared`, which order for
/// the whole device, and `WorkgroupBarrier` and `SubgroupBarrier`.
pub fn lower_synchronization(module: &mut Module) {
    if !module.contents().contains(Contents::SYNCHRONIZATION) {
        return;
    }
    let synchronizes = |_: &Module, function: &Function, inst| {
        matches!(function.op(inst), Op::Barrier(_)) || function.synchronization(inst).is_some()
    };
    let mut ordered = MemoryKinds::empty();
    let Ok(()) = sweep::<Infallible>(module, synchronizes, |b, inst| {
        if let Op::Barrier(barrier) = b.function.op(inst) {
            expand_barrier(b, barrier);
            return Ok(Rewrite::Remove);
        }
        ordered |= fence_atomic(b, inst);
        Ok(Rewrite::Keep)
    });
    make_coherent(module, ordered);
}

fn expand_barrier(b: &mut Builder<'_>, barrier: Barrier) {
    let memory = barrier.synchronization.memory;
    match barrier.execution {
        Scope::Invocation => fence(b, memory),
        Scope::Subgroup => {
            fence(b, memory);
            b.statement(Op::Builtin(Builtin::SubgroupBarrier), &[]);
        }
        Scope::Workgroup | Scope::QueueFamily | Scope::Device => {
            fence(b, memory - MemoryKinds::WORKGROUP);
            b.statement(Op::Builtin(Builtin::WorkgroupBarrier), &[]);
        }
    }
}

/// A fence ahead of a relaxed operation releases, and one after it acquires. Gives the memory
/// that is now fenced.
fn fence_atomic(b: &mut Builder<'_>, inst: InstId) -> MemoryKinds {
    let Synchronization { order, memory, .. } =
        b.function.synchronization(inst).expect("only these are visited");
    b.function.set_synchronization(inst, None);
    if order.releases() {
        fence(b, memory);
    }
    if order.acquires() {
        b.position = b.function.after(inst);
        fence(b, memory);
    }
    if order.releases() || order.acquires() { memory } else { MemoryKinds::empty() }
}

fn fence(b: &mut Builder<'_>, memory: MemoryKinds) {
    let fences = [
        (MemoryKinds::BUFFER, Builtin::MemoryBarrierBuffer),
        (MemoryKinds::IMAGE, Builtin::MemoryBarrierImage),
        (MemoryKinds::WORKGROUP, Builtin::MemoryBarrierShared),
    ];
    for (kind, fence) in fences {
        if memory.contains(kind) {
            b.statement(Op::Builtin(fence), &[]);
        }
    }
}

/// A fence orders only the accesses to coherent memory.
fn make_coherent(module: &mut Module, memory: MemoryKinds) {
    for id in module.globals.keys() {
        let global = &module.globals[id];
        let is_buffer = global.space == AddressSpace::Storage;
        let kind = if is_buffer { MemoryKinds::BUFFER } else { MemoryKinds::IMAGE };
        if memory.contains(kind) && module.is_storage(global) {
            module.globals[id].qualifiers |= Qualifiers::COHERENT;
        }
    }
}
