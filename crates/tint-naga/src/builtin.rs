//! Which [`Builtin`] each of naga's operations is.

use naga::common::wgsl::TryToWgsl;
use naga::{
    AtomicFunction, Barrier, CollectiveOperation, DerivativeAxis, DerivativeControl, Direction,
    GatherMode, MathFunction, RelationalFunction, SubgroupOperation,
};
use tint_ir::Builtin;

use crate::expression::Operand;
use crate::importer::{Result, unsupported};

pub(crate) fn math(function: MathFunction) -> Result<Builtin> {
    let builtin = match function {
        MathFunction::Inverse => Some(Builtin::Inverse),
        MathFunction::Outer => Some(Builtin::OuterProduct),
        _ => function.try_to_wgsl().and_then(Builtin::from_name),
    };
    builtin.ok_or_else(|| unsupported(format_args!("the function `{function:?}`")))
}

pub(crate) fn relational(function: RelationalFunction) -> Builtin {
    match function {
        RelationalFunction::All => Builtin::All,
        RelationalFunction::Any => Builtin::Any,
        RelationalFunction::IsNan => Builtin::IsNan,
        RelationalFunction::IsInf => Builtin::IsInf,
    }
}

pub(crate) fn derivative(axis: DerivativeAxis, control: DerivativeControl) -> Builtin {
    let [either, coarse, fine] = match axis {
        DerivativeAxis::X => [Builtin::Dpdx, Builtin::DpdxCoarse, Builtin::DpdxFine],
        DerivativeAxis::Y => [Builtin::Dpdy, Builtin::DpdyCoarse, Builtin::DpdyFine],
        DerivativeAxis::Width => [Builtin::Fwidth, Builtin::FwidthCoarse, Builtin::FwidthFine],
    };
    match control {
        DerivativeControl::None => either,
        DerivativeControl::Coarse => coarse,
        DerivativeControl::Fine => fine,
    }
}

/// The builtin, and the value that it expects to find if it compares.
pub(crate) fn atomic(function: AtomicFunction) -> (Builtin, Option<Operand>) {
    let builtin = match function {
        AtomicFunction::Add => Builtin::AtomicAdd,
        AtomicFunction::Subtract => Builtin::AtomicSub,
        AtomicFunction::And => Builtin::AtomicAnd,
        AtomicFunction::ExclusiveOr => Builtin::AtomicXor,
        AtomicFunction::InclusiveOr => Builtin::AtomicOr,
        AtomicFunction::Min => Builtin::AtomicMin,
        AtomicFunction::Max => Builtin::AtomicMax,
        AtomicFunction::Exchange { compare: None } => Builtin::AtomicExchange,
        AtomicFunction::Exchange { compare } => {
            return (Builtin::AtomicCompareExchangeWeak, compare);
        }
    };
    (builtin, None)
}

/// The barriers that wait for other invocations and order the memory in `flags`.
pub(crate) fn control_barriers(flags: Barrier) -> impl Iterator<Item = Builtin> {
    let barriers = [
        (flags.contains(Barrier::STORAGE), Builtin::StorageBarrier),
        (flags.contains(Barrier::TEXTURE), Builtin::TextureBarrier),
        (flags.contains(Barrier::WORK_GROUP) || flags.is_empty(), Builtin::WorkgroupBarrier),
        (flags == Barrier::SUB_GROUP, Builtin::SubgroupBarrier),
    ];
    barriers.into_iter().filter_map(|(is_needed, barrier)| is_needed.then_some(barrier))
}

/// The barriers that only order the memory in `flags`. A subgroup's covers all memory.
pub(crate) fn memory_barriers(flags: Barrier) -> impl Iterator<Item = Builtin> {
    let barriers = [
        (Barrier::STORAGE, Builtin::MemoryBarrierBuffer),
        (Barrier::TEXTURE, Builtin::MemoryBarrierImage),
        (Barrier::WORK_GROUP, Builtin::MemoryBarrierShared),
    ];
    let is_needed = move |memory| flags.intersects(memory | Barrier::SUB_GROUP);
    barriers.into_iter().filter_map(move |(memory, barrier)| is_needed(memory).then_some(barrier))
}

/// The builtin, and the operand that picks the invocation.
pub(crate) fn gather(mode: GatherMode) -> (Builtin, Option<Operand>) {
    match mode {
        GatherMode::BroadcastFirst => (Builtin::SubgroupBroadcastFirst, None),
        GatherMode::Broadcast(id) => (Builtin::SubgroupBroadcast, Some(id)),
        GatherMode::Shuffle(id) => (Builtin::SubgroupShuffle, Some(id)),
        GatherMode::ShuffleDown(delta) => (Builtin::SubgroupShuffleDown, Some(delta)),
        GatherMode::ShuffleUp(delta) => (Builtin::SubgroupShuffleUp, Some(delta)),
        GatherMode::ShuffleXor(mask) => (Builtin::SubgroupShuffleXor, Some(mask)),
        GatherMode::QuadBroadcast(id) => (Builtin::QuadBroadcast, Some(id)),
        GatherMode::QuadSwap(Direction::X) => (Builtin::QuadSwapX, None),
        GatherMode::QuadSwap(Direction::Y) => (Builtin::QuadSwapY, None),
        GatherMode::QuadSwap(Direction::Diagonal) => (Builtin::QuadSwapDiagonal, None),
    }
}

pub(crate) fn collective(op: SubgroupOperation, extent: CollectiveOperation) -> Result<Builtin> {
    use Builtin::*;
    let forms: &[Builtin] = match op {
        SubgroupOperation::All => &[SubgroupAll],
        SubgroupOperation::Any => &[SubgroupAny],
        SubgroupOperation::Add => &[SubgroupAdd, SubgroupInclusiveAdd, SubgroupExclusiveAdd],
        SubgroupOperation::Mul => &[SubgroupMul, SubgroupInclusiveMul, SubgroupExclusiveMul],
        SubgroupOperation::Min => &[SubgroupMin, SubgroupInclusiveMin, SubgroupExclusiveMin],
        SubgroupOperation::Max => &[SubgroupMax, SubgroupInclusiveMax, SubgroupExclusiveMax],
        SubgroupOperation::And => &[SubgroupAnd, SubgroupInclusiveAnd, SubgroupExclusiveAnd],
        SubgroupOperation::Or => &[SubgroupOr, SubgroupInclusiveOr, SubgroupExclusiveOr],
        SubgroupOperation::Xor => &[SubgroupXor, SubgroupInclusiveXor, SubgroupExclusiveXor],
    };
    let form = match extent {
        CollectiveOperation::Reduce => 0,
        CollectiveOperation::InclusiveScan => 1,
        CollectiveOperation::ExclusiveScan => 2,
    };
    forms.get(form).copied().ok_or_else(|| unsupported("a scan over votes"))
}
