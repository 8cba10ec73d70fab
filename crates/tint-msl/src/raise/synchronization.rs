//! Atomics and fences.

use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, BinaryOp, Builder, Builtin, Function, InstFlags, InstId, Module, Op, Scalar,
    Stage, TextureKind, Type, TypeFlags, TypeId, Value,
};
use tint_passes::Rewrite;
use tint_passes::polyfill::{Site, memory};

use crate::native::Msl;
use crate::version::{Feature, Target, missing};

/// Of 64 bits, Metal only has the minimum and maximum of a `ulong` in a buffer or a texture, and
/// those give no result.
pub(super) fn check_wide_atomics(module: &Module) -> Result<(), Diagnostic> {
    if !module.extra_scalars.contains(TypeFlags::INT64) {
        return Ok(());
    }
    for global in module.globals.values() {
        if let Type::Texture(texture) = module.types.get(module.types.innermost(global.ty))
            && texture.scalar() == Scalar::I64
        {
            return Err(missing(global.span, "textures of signed 64-bit integers"));
        }
    }
    for function in module.functions.values() {
        let is_wide = |&inst: &InstId| {
            function.op(inst).is_atomic()
                && matches!(module.atomic_scalar(function, inst), Scalar::I64 | Scalar::U64)
        };
        let is_native = |inst| {
            function.ty(inst) == TypeId::of(Scalar::U64)
                && match function.op(inst) {
                    Op::Builtin(Builtin::AtomicMin | Builtin::AtomicMax) => {
                        module.type_of(function, function.operands(inst)[0]).space()
                            == Some(AddressSpace::Storage)
                    }
                    Op::Texture(op) => {
                        matches!(op.kind, TextureKind::AtomicMin | TextureKind::AtomicMax)
                    }
                    _ => false,
                }
        };
        let used =
            function.walk().flat_map(|inst| function.operands(inst)).filter_map(|it| it.as_inst());
        if let Some(inst) =
            function.walk().filter(|&inst| !is_native(inst)).chain(used).find(is_wide)
        {
            return Err(missing(function.span_of(inst), "such atomics on 64-bit integers").with_note("it has the minimum and maximum of a `u64` in a buffer or a texture, with no result"));
        }
    }
    Ok(())
}

pub(super) fn atomic(
    site: &mut Site<'_, '_>,
    target: &mut Target,
    builtin: Builtin,
) -> Result<Rewrite, Diagnostic> {
    let operands = site.b.function.operands(site.inst);
    if site.ty.is_float() || operands[1..].iter().any(|&it| site.b.type_of(it).is_float()) {
        return Err(missing(site.b.span, "such atomics on floats"));
    }
    if builtin != Builtin::AtomicCompareExchangeWeak {
        return Ok(Rewrite::Keep);
    }
    let [pointer, expected, new] = site.operands();
    let attempt = |b: &mut Builder<'_>, found| {
        b.value(Msl::CompareExchange.op(), TypeId::BOOL, &[pointer, found, new])
    };
    let b = &mut *site.b;
    let parts = if b.function.flags(site.inst).contains(InstFlags::STRONG) {
        let old =
            exchange_strongly(b, target, expected, |b| exchange_weakly(b, expected, attempt))?;
        [old, b.binary(BinaryOp::Equal, old, expected)]
    } else {
        exchange_weakly(b, expected, attempt)
    };
    Ok(b.construct(site.ty, &parts).into())
}

/// Builds an `attempt` on a variable that starts as `expected`. It gives what was found there, and
/// whether that was exchanged.
pub(super) fn exchange_weakly(
    b: &mut Builder<'_>,
    expected: Value,
    attempt: impl FnOnce(&mut Builder<'_>, Value) -> Value,
) -> [Value; 2] {
    let found = b.var(b.type_of(expected), Some(expected));
    b.named("found", found);
    let is_exchanged = attempt(b, found);
    b.named("exchanged", is_exchanged);
    [b.load(found), is_exchanged]
}

/// Repeats a weak `attempt` until it succeeds or finds another value, and gives what it found.
pub(super) fn exchange_strongly(
    b: &mut Builder<'_>,
    target: &mut Target,
    expected: Value,
    attempt: impl FnOnce(&mut Builder<'_>) -> [Value; 2],
) -> Result<Value, Diagnostic> {
    // A helper invocation changes no memory, so it would never succeed.
    let may_be_helper = b.module.entry_points[0].stage == Stage::Fragment;
    if may_be_helper {
        target.require(Feature::HelperQuery, b.span)?;
    }
    Ok(memory::repeat_exchange(b, expected, |b| {
        let [found, mut is_done] = attempt(b);
        if may_be_helper {
            let is_helper = b.value(Msl::IsHelper.op(), TypeId::BOOL, &[]);
            is_done = b.binary(BinaryOp::Or, is_done, is_helper);
        }
        [found, is_done]
    }))
}

/// Before MSL 3.2, only a barrier orders memory. That is enough for a fence beside one, since no
/// memory is coherent beyond the threadgroup there.
pub(super) fn fence(
    site: &mut Site<'_, '_>,
    target: &mut Target,
    builtin: Builtin,
) -> Result<Rewrite, Diagnostic> {
    let function = &*site.b.function;
    let is_beside_barrier = meets_barrier(function, site.inst, Function::next)
        || meets_barrier(function, site.inst, Function::previous);
    let can_wait = is_beside_barrier && !target.has(Feature::Fences);
    Ok(match builtin {
        Builtin::MemoryBarrierShared if is_beside_barrier => Rewrite::Remove,
        Builtin::MemoryBarrierShared if memory::workgroup_fence(site) == Rewrite::Remove => {
            Rewrite::Remove
        }
        Builtin::MemoryBarrierBuffer if can_wait => {
            site.respell(Op::Builtin(Builtin::StorageBarrier))
        }
        Builtin::MemoryBarrierImage if can_wait => {
            site.respell(Op::Builtin(Builtin::TextureBarrier))
        }
        _ => target.require(Feature::Fences, site.b.span).map(|()| Rewrite::Keep)?,
    })
}

/// Whether only fences stand between `fence` and a barrier, in the direction of `step`.
fn meets_barrier(
    function: &Function,
    fence: InstId,
    step: fn(&Function, InstId) -> Option<InstId>,
) -> bool {
    use Builtin::*;
    /// Enough for one fence for each kind of memory, twice over.
    const MAX_DISTANCE: usize = 7;
    let insts = std::iter::successors(Some(fence), |&inst| step(function, inst));
    let mut ops = insts.take(MAX_DISTANCE).map(|inst| function.op(inst));
    let is_fence = |op| {
        matches!(op, Op::Builtin(MemoryBarrierBuffer | MemoryBarrierImage | MemoryBarrierShared))
    };
    matches!(
        ops.find(|&op| !is_fence(op)),
        Some(Op::Builtin(WorkgroupBarrier | StorageBarrier | TextureBarrier))
    )
}
