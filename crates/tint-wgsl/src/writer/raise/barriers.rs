//! Fences. WGSL orders memory only at a barrier, and only within a workgroup.
//!
//! Invocations that have no atomic or volatile memory in common can only talk across a barrier. So
//! each barrier takes on what any fence of the module orders, and the fences go.

use std::convert::Infallible;

use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, Builtin, Function, Global, InstId, MemoryKinds, Module, Op, Qualifiers, Span,
};
use tint_passes::{Rewrite, sweep};

use crate::writer::lacks;

pub(super) fn lower(module: &mut Module) -> Result<(), Diagnostic> {
    let (mut fenced, mut signalling, mut last) =
        (MemoryKinds::empty(), MemoryKinds::empty(), Span::NONE);
    for function in module.functions.values() {
        for inst in function.walk() {
            let op = function.op(inst);
            if !fence(op).is_empty() {
                (fenced, last) = (fenced | fence(op), function.span_of(inst));
            } else if op.is_atomic() {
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
    let on_device = MemoryKinds::BUFFER | MemoryKinds::IMAGE;
    if (fenced & coherent).intersects(on_device) && signalling.intersects(on_device) {
        return Err(lacks(last, "way to order memory between workgroups"));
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
