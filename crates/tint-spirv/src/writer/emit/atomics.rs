//! Atomics and barriers.

use spirv::{MemorySemantics, Op};
use tint_ir::{
    AddressSpace, Barrier, MemoryKinds, MemoryOrder, Scalar, Scope, Stage, Synchronization, TypeId,
};

use super::Emitter;
use super::builtins::Call;
use super::words::Id;
use crate::writer::{Capability, Extension};

/// What an atomic operation does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Update {
    Load,
    Store,
    Add,
    Subtract,
    Min,
    Max,
    And,
    Or,
    Xor,
    Exchange,
    /// Takes the new value and then the expected one.
    CompareExchange,
}

/// A number in memory or in an image.
pub(super) struct Cell {
    pub pointer: Id,
    pub ty: TypeId,
    pub memory: MemoryKinds,
}

impl Emitter<'_> {
    pub(super) fn atomic(
        &mut self,
        update: Update,
        call: Call<'_>,
        order: Option<Synchronization>,
    ) -> Id {
        let (cell, values) = (self.cell(call), self.ids(&call.operands[1..]));
        self.update(update, &cell, order, &values)
    }

    pub(super) fn compare_exchange(
        &mut self,
        call: Call<'_>,
        order: Option<Synchronization>,
    ) -> Id {
        let cell = self.cell(call);
        let (expected, new) = (self.id(call.operands[1]), self.id(call.operands[2]));
        let old = self.update(Update::CompareExchange, &cell, order, &[new, expected]);
        let is_exchanged = self.compute(Op::IEqual, TypeId::BOOL, [old, expected]);
        self.compute(Op::CompositeConstruct, call.ty, [old, is_exchanged])
    }

    fn cell(&mut self, call: Call<'_>) -> Cell {
        let memory = match self.type_of(call.operands[0]).space() {
            Some(AddressSpace::Workgroup) => MemoryKinds::WORKGROUP,
            _ => MemoryKinds::BUFFER,
        };
        let ty = call.operands.get(1).map_or(call.ty, |&value| self.type_of(value));
        Cell { pointer: self.pointer(call.operands[0]), ty, memory }
    }

    /// Gives the old value. With no `order`, the operation is relaxed.
    pub(super) fn update(
        &mut self,
        update: Update,
        cell: &Cell,
        order: Option<Synchronization>,
        values: &[Id],
    ) -> Id {
        let is_local = cell.memory == MemoryKinds::WORKGROUP;
        let relaxed = Synchronization {
            scope: if is_local { Scope::Workgroup } else { Scope::Device },
            order: MemoryOrder::Relaxed,
            memory: cell.memory,
        };
        let given = order.unwrap_or(relaxed);
        let given = Synchronization { memory: given.memory | cell.memory, ..given };
        let scope = self.scope(given.scope);
        let is_signed = cell.ty.scalar().is_some_and(Scalar::is_signed_integer);
        if matches!(cell.ty.scalar(), Some(Scalar::I64 | Scalar::U64)) {
            self.require(Capability::Int64Atomics);
        }
        let op = match update {
            Update::Load => {
                let semantics = self.semantics(without_release(given));
                return self.compute(Op::AtomicLoad, cell.ty, [cell.pointer, scope, semantics]);
            }
            Update::Store => {
                let semantics = self.semantics(without_acquire(given));
                self.code.put(Op::AtomicStore, ([cell.pointer, scope, semantics], values));
                return Id::NONE;
            }
            Update::CompareExchange => {
                let semantics = [given, without_release(given)].map(|it| self.semantics(it));
                let operands = ([cell.pointer, scope], semantics, values);
                return self.compute(Op::AtomicCompareExchange, cell.ty, operands);
            }
            Update::Subtract if cell.ty.is_float() => {
                let negated = self.compute(Op::FNegate, cell.ty, values);
                return self.update(Update::Add, cell, order, &[negated]);
            }
            Update::Add | Update::Min | Update::Max if cell.ty.is_float() => {
                self.float_update(update, cell.ty)
            }
            Update::Add => Op::AtomicIAdd,
            Update::Subtract => Op::AtomicISub,
            Update::Min if is_signed => Op::AtomicSMin,
            Update::Min => Op::AtomicUMin,
            Update::Max if is_signed => Op::AtomicSMax,
            Update::Max => Op::AtomicUMax,
            Update::And => Op::AtomicAnd,
            Update::Or => Op::AtomicOr,
            Update::Xor => Op::AtomicXor,
            Update::Exchange => Op::AtomicExchange,
        };
        let semantics = self.semantics(given);
        self.compute(op, cell.ty, ([cell.pointer, scope, semantics], values))
    }

    /// The instruction for an `Add`, `Min` or `Max` of floats, with its capability declared.
    fn float_update(&mut self, update: Update, ty: TypeId) -> Op {
        use Capability::*;
        let [sum, extreme] = match ty {
            TypeId::F16 => [AtomicFloat16AddEXT, AtomicFloat16MinMaxEXT],
            TypeId::F32 => [AtomicFloat32AddEXT, AtomicFloat32MinMaxEXT],
            _ => [AtomicFloat64AddEXT, AtomicFloat64MinMaxEXT],
        };
        if update == Update::Add {
            self.require(sum);
            self.extend(Extension::AtomicFloatAdd);
            return Op::AtomicFAddEXT;
        }
        self.require(extreme);
        if update == Update::Min { Op::AtomicFMinEXT } else { Op::AtomicFMaxEXT }
    }

    pub(super) fn barrier(&mut self, Barrier { execution, synchronization }: Barrier) {
        let is_fence = execution == Scope::Invocation;
        if is_fence && !orders_anything(synchronization) {
            return;
        }
        if execution == Scope::Workgroup && self.has_tess_control {
            return self.patch_barrier(synchronization);
        }
        let memory = [self.scope(synchronization.scope), self.semantics(synchronization)];
        if is_fence {
            return self.code.put(Op::MemoryBarrier, memory);
        }
        let execution = self.scope(execution);
        self.code.put(Op::ControlBarrier, (execution, memory));
    }

    /// A barrier that suits the invocations of a patch as well as those of a workgroup. It orders
    /// the patch's outputs without saying so.
    fn patch_barrier(&mut self, synchronization: Synchronization) {
        self.restrict_to_any(&[Stage::Compute, Stage::TessControl]);
        let scope =
            if orders_anything(synchronization) { Scope::Device } else { Scope::Invocation };
        let execution = self.literal(spirv::Scope::Workgroup as u32);
        let memory = [self.scope(scope), self.semantics(synchronization)];
        self.code.put(Op::ControlBarrier, (execution, memory));
    }

    pub(super) fn workgroup_barrier(&mut self, memory: MemoryKinds) -> Id {
        self.full_barrier(Scope::Workgroup, Scope::Workgroup, memory)
    }

    pub(super) fn subgroup_barrier(&mut self) -> Id {
        self.full_barrier(Scope::Subgroup, Scope::Subgroup, MemoryKinds::all())
    }

    pub(super) fn fence(&mut self, memory: MemoryKinds) -> Id {
        self.full_barrier(Scope::Invocation, Scope::Device, memory)
    }

    fn full_barrier(&mut self, execution: Scope, scope: Scope, memory: MemoryKinds) -> Id {
        let synchronization = Synchronization { scope, order: MemoryOrder::AcquireRelease, memory };
        self.barrier(Barrier { execution, synchronization });
        Id::NONE
    }

    pub(super) fn scope(&mut self, scope: Scope) -> Id {
        let scope = match scope {
            Scope::Invocation => spirv::Scope::Invocation,
            Scope::Subgroup => {
                self.require(Capability::GroupNonUniform);
                spirv::Scope::Subgroup
            }
            Scope::Workgroup => {
                self.restrict_to(Stage::Compute);
                spirv::Scope::Workgroup
            }
            // Only Vulkan's own memory model knows queue families.
            Scope::QueueFamily | Scope::Device => spirv::Scope::Device,
        };
        self.literal(scope as u32)
    }

    /// Vulkan wants both an order and some memory, or neither.
    fn semantics(&mut self, synchronization: Synchronization) -> Id {
        if !orders_anything(synchronization) {
            return self.literal(0_u32);
        }
        let mut semantics = match synchronization.order {
            MemoryOrder::Relaxed => MemorySemantics::empty(),
            MemoryOrder::Acquire => MemorySemantics::ACQUIRE,
            MemoryOrder::Release => MemorySemantics::RELEASE,
            MemoryOrder::AcquireRelease => MemorySemantics::ACQUIRE_RELEASE,
        };
        for (kind, bit) in [
            (MemoryKinds::BUFFER, MemorySemantics::UNIFORM_MEMORY),
            (MemoryKinds::IMAGE, MemorySemantics::IMAGE_MEMORY),
            (MemoryKinds::WORKGROUP, MemorySemantics::WORKGROUP_MEMORY),
        ] {
            semantics.set(bit, synchronization.memory.contains(kind));
        }
        self.literal(semantics.bits())
    }
}

fn orders_anything(Synchronization { scope, order, memory }: Synchronization) -> bool {
    scope != Scope::Invocation && order != MemoryOrder::Relaxed && !memory.is_empty()
}

fn without_release(given: Synchronization) -> Synchronization {
    let order = if given.order.acquires() { MemoryOrder::Acquire } else { MemoryOrder::Relaxed };
    Synchronization { order, ..given }
}

fn without_acquire(given: Synchronization) -> Synchronization {
    let order = if given.order.releases() { MemoryOrder::Release } else { MemoryOrder::Relaxed };
    Synchronization { order, ..given }
}
