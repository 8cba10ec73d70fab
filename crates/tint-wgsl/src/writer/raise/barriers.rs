//! Fences. WGSL orders memory only at a barrier, and only within a workgroup.
//!
//! Invocations that have no atomic or volatile memory in common can only talk across a barrier. So
//! each barrier takes on what any fence of the module orders, and the fences go.

use std::convert::Infallible;

use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, Builtin, Contents, Function, Global, InstId, MemoryKinds, MemoryOrder, Module,
    Op, Qualifiers, Scope, Span,
};
use tint_passes::{Rewrite, pointer_path, sweep};

use crate::writer::lacks;

pub(super) fn lower(module: &mut Module) -> Result<(), Diagnostic> {
    if !module.contents().intersects(Contents::SYNCHRONIZATION | Contents::FOREIGN_BUILTIN) {
        return Ok(());
    }
    let across_workgroups = first_order_across_workgroups(module);
    tint_passes::lower_synchronization(module);
    widen_subgroup_barriers(module);
    merge_fences(module, across_workgroups)
}

/// A subgroup waits by having its whole workgroup wait, which WGSL allows only where all of it comes by.
fn widen_subgroup_barriers(module: &mut Module) {
    let is_for_subgroup = |_: &Module, function: &Function, inst| {
        matches!(function.op(inst), Op::Builtin(Builtin::SubgroupBarrier))
    };
    let Ok(()) = sweep::<Infallible>(module, is_for_subgroup, |b, inst| {
        b.function.set_op(inst, BARRIER);
        Ok(Rewrite::Keep)
    });
}

const ON_DEVICE: MemoryKinds = MemoryKinds::BUFFER.union(MemoryKinds::IMAGE);

fn first_order_across_workgroups(module: &Module) -> Option<Span> {
    let mut functions =
        module.functions.values().filter(|it| it.contents().contains(Contents::SYNCHRONIZATION));
    functions.find_map(|function| {
        let reaches_further = |&inst: &InstId| {
            let order = match function.op(inst) {
                Op::Barrier(barrier) => Some(barrier.synchronization),
                _ => function.synchronization(inst).filter(|it| it.order != MemoryOrder::Relaxed),
            };
            order.is_some_and(|it| it.scope > Scope::Workgroup && it.memory.intersects(ON_DEVICE))
        };
        function.walk().find(reaches_further).map(|inst| function.span_of(inst))
    })
}

fn merge_fences(module: &mut Module, across_workgroups: Option<Span>) -> Result<(), Diagnostic> {
    let (mut fenced, mut signalling) = (MemoryKinds::empty(), MemoryKinds::empty());
    for function in module.functions.values() {
        let calls = function.find_insts(|op, _| matches!(op, Op::Builtin(_) | Op::Texture(_)));
        for inst in calls.filter(|&inst| function.block_of(inst).is_some()) {
            let op = function.op(inst);
            fenced |= fence(op);
            if op.is_atomic() {
                let root = function.resource_root(function.operands(inst)[0]).as_global();
                signalling.extend(root.map(|id| kind_of(module, &module.globals[id])));
            }
        }
    }
    if fenced.is_empty() {
        return Ok(());
    }
    let kinds_with = |qualifiers: Qualifiers| -> MemoryKinds {
        let globals = module.globals.values().filter(|it| it.qualifiers.contains(qualifiers));
        globals.map(|global| kind_of(module, global)).collect()
    };
    signalling |= kinds_with(Qualifiers::VOLATILE);
    let coherent = kinds_with(Qualifiers::COHERENT) | kinds_with(Qualifiers::VOLATILE);
    if let Some(span) = across_workgroups
        && (fenced & coherent).intersects(ON_DEVICE)
        && signalling.intersects(ON_DEVICE)
    {
        return Err(lacks(span, "way to order memory between workgroups"));
    }
    fenced &= kinds_with(Qualifiers::empty());

    let is_affected = |_: &Module, function: &Function, inst| {
        let op = function.op(inst);
        op == BARRIER || !fence(op).is_empty()
    };
    let Ok(()) = sweep::<Infallible>(module, is_affected, |b, inst| {
        let op = b.function.op(inst);
        // Beside a signal, only a barrier can stand in for a fence, if the whole workgroup comes by.
        let becomes_barrier = (fence(op) & fenced).contains(MemoryKinds::WORKGROUP)
            && !signalling.is_empty()
            && !adjoins_barrier(b.function, inst);
        if op != BARRIER && !becomes_barrier {
            return Ok(Rewrite::Remove);
        }
        b.function.set_op(inst, BARRIER);
        for (kind, barrier) in [
            (MemoryKinds::BUFFER, Builtin::StorageBarrier),
            (MemoryKinds::IMAGE, Builtin::TextureBarrier),
        ] {
            if fenced.contains(kind) {
                b.statement(Op::Builtin(barrier), &[]);
            }
        }
        Ok(Rewrite::Keep)
    });
    Ok(())
}

/// Makes a `workgroupUniformLoad` of each load of one fixed place between two barriers. It does the
/// same, and WGSL knows its result to be uniform.
pub(super) fn restore_uniform_loads(module: &mut Module) {
    if !module.globals.values().any(|global| global.space == AddressSpace::Workgroup) {
        return;
    }
    let is_between_barriers = |module: &Module, function: &Function, inst| {
        matches!(function.op(inst), Op::Load | Op::Builtin(Builtin::AtomicLoad))
            && barrier_after(module, function, inst).is_some()
            && barrier_before(function, inst).is_some()
            && module.type_of(function, function.operands(inst)[0]).space()
                == Some(AddressSpace::Workgroup)
    };
    let Ok(()) = sweep::<Infallible>(module, is_between_barriers, |b, inst| {
        let path = pointer_path(b.function, b.function.operands(inst)[0]);
        if path.is_some_and(|(_, indices)| indices.iter().all(|it| it.as_inst().is_none())) {
            let around =
                [barrier_before(b.function, inst), barrier_after(b.module, b.function, inst)];
            around.into_iter().flatten().for_each(|barrier| b.function.remove(barrier));
            b.function.set_op(inst, Op::Builtin(Builtin::WorkgroupUniformLoad));
        }
        Ok(Rewrite::Keep)
    });
}

/// The barrier that only the steps of a pointer part from `inst`.
fn barrier_before(function: &Function, inst: InstId) -> Option<InstId> {
    let mut earlier = std::iter::successors(function.previous(inst), |&at| function.previous(at));
    earlier.find(|&at| function.op(at) != Op::Access).filter(|&at| function.op(at) == BARRIER)
}

/// The barrier that only stores to local variables part from `inst`.
fn barrier_after(module: &Module, function: &Function, inst: InstId) -> Option<InstId> {
    let is_local = |&at: &InstId| match function.op(at) {
        Op::Store => {
            module.type_of(function, function.operands(at)[0]).space()
                == Some(AddressSpace::Function)
        }
        op => matches!(op, Op::Var | Op::Let),
    };
    let mut later = std::iter::successors(function.next(inst), |&at| function.next(at));
    later.find(|at| !is_local(at)).filter(|&at| function.op(at) == BARRIER)
}

const BARRIER: Op = Op::Builtin(Builtin::WorkgroupBarrier);

/// The memory that `op` orders, if it is a fence.
fn fence(op: Op) -> MemoryKinds {
    match op {
        Op::Builtin(Builtin::MemoryBarrierBuffer) => MemoryKinds::BUFFER,
        Op::Builtin(Builtin::MemoryBarrierImage) => MemoryKinds::IMAGE,
        Op::Builtin(Builtin::MemoryBarrierShared) => MemoryKinds::WORKGROUP,
        _ => MemoryKinds::empty(),
    }
}

/// The kind of memory that `global` is, if invocations can write to one another through it.
fn kind_of(module: &Module, global: &Global) -> MemoryKinds {
    match global.space {
        AddressSpace::Workgroup => MemoryKinds::WORKGROUP,
        AddressSpace::Storage => MemoryKinds::BUFFER,
        _ if module.is_storage(global) => MemoryKinds::IMAGE,
        _ => MemoryKinds::empty(),
    }
}

/// Whether only fences stand between `inst` and a barrier. Those ahead of it are gone by now.
fn adjoins_barrier(function: &Function, inst: InstId) -> bool {
    let mut later = std::iter::successors(Some(inst), |&at| function.next(at));
    let next = later.find(|&at| fence(function.op(at)).is_empty());
    [function.previous(inst), next].into_iter().flatten().any(|it| function.op(it) == BARRIER)
}
