//! Storage buffers, which are all `ByteAddressBuffer`s.

use std::convert::Infallible;

use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, BinaryOp, Builder, Builtin, Effects, Function, GlobalId, InstId, Module, Op,
    Qualifiers, Scalar, TypeFlags, TypeId, Value, Values,
};
use tint_passes::buffers::{Bytes, WordAccess, WordBuffers, reinterpret};
use tint_passes::formula::compute;
use tint_passes::{Handle, HostValue, HostValues, Rewrite, Safety, join_wide, pointer_path, sweep};

use super::atomics;
use crate::Options;
use crate::model::Feature;
use crate::native::Hlsl;

const LOADS: [Hlsl; 4] = [Hlsl::Load, Hlsl::Load2, Hlsl::Load3, Hlsl::Load4];
const STORES: [Hlsl; 4] = [Hlsl::Store, Hlsl::Store2, Hlsl::Store3, Hlsl::Store4];

/// Makes each access to a storage buffer one of its methods, and each workgroup `buffer` an array.
pub(super) fn lower(
    module: &mut Module,
    options: &Options,
    safety: Safety,
    host: &mut HostValues,
) -> Result<(), Diagnostic> {
    let mut buffers = WordBuffers::default();
    for id in module.globals.keys() {
        let global = &module.globals[id];
        let is_untyped = module.types.flags(global.ty).contains(TypeFlags::BUFFER);
        match global.space {
            AddressSpace::Storage => _ = buffers.add(module, id),
            AddressSpace::Workgroup if is_untyped => _ = buffers.add(module, id),
            _ => {}
        }
    }
    let mut access = ByteAccess { options, host, has_word_pointers: false };
    buffers.lower(module, &mut access, safety)?;
    if access.has_word_pointers {
        let Ok(()) = sweep(module, uses_word, |b, inst| Ok::<_, Infallible>(access.word(b, inst)));
    }
    Ok(())
}

struct ByteAccess<'a> {
    options: &'a Options,
    host: &'a mut HostValues,
    /// Whether some access went by way of a pointer to a word.
    has_word_pointers: bool,
}

/// A storage buffer, and a byte address in it.
type Address = [Value; 2];

impl WordAccess for ByteAccess<'_> {
    fn bound_size(&mut self, b: &mut Builder<'_>, place: &Bytes) -> Value {
        let handle = handle(b, place.global, place.buffer).filter(|handle| {
            self.options.buffer_sizes_from_host
                || self.options.dynamic_offsets.contains(&handle.binding)
        });
        if let Some(handle) = handle {
            return self.host.read(b, HostValue::BufferSize(handle));
        }
        let buffer = b.index(place.global.into(), place.buffer.as_slice());
        b.value(Hlsl::BufferSize.op(), TypeId::U32, &[buffer])
    }

    fn load(&mut self, b: &mut Builder<'_>, place: &Bytes) -> Value {
        if !self.is_addressable(b, place) {
            return place.load_words(b);
        }
        let (scalar, stride) = place.components(b);
        let rows = place.ty.rows();
        let bits = if stride == scalar.size() && !is_volatile(b, place.global) {
            let address = self.address(b, place, 0);
            load(b, place.global, address, TypeId::vector(carrier(scalar), rows))
        } else {
            let parts = (0..u32::from(rows)).map(|row| {
                let address = self.address(b, place, row * stride);
                load(b, place.global, address, TypeId::of(carrier(scalar)))
            });
            let parts: Values = parts.collect();
            match parts[..] {
                [only] => only,
                _ => b.construct(TypeId::vector(carrier(scalar), rows), &parts),
            }
        };
        reinterpret(b, bits, scalar)
    }

    fn store(&mut self, b: &mut Builder<'_>, place: &Bytes, value: Value) {
        if !self.is_addressable(b, place) {
            return place.store_words(b, value);
        }
        let (scalar, stride) = place.components(b);
        let bits = reinterpret(b, value, carrier(scalar));
        if stride == scalar.size() {
            let address = self.address(b, place, 0);
            return store(b, address, bits);
        }
        for row in 0..place.ty.rows() {
            let address = self.address(b, place, u32::from(row) * stride);
            let component = compute(b, [bits], |[bits]| bits.at(row));
            store(b, address, component);
        }
    }

    fn atomic(&mut self, b: &mut Builder<'_>, inst: InstId, place: &Bytes) -> Option<Rewrite> {
        // Only atomic operations have methods for 64 bits.
        let is_wide = b.module.globals[place.global].space == AddressSpace::Storage
            && place.components(b).0.bits() == u64::BITS;
        (is_wide || self.is_addressable(b, place)).then(|| {
            let address = self.address(b, place, 0);
            atomic(b, inst, place.global, address)
        })
    }
}

impl ByteAccess<'_> {
    /// Whether a method can reach what is at `place`. Without 16-bit types none reaches half a word.
    fn is_addressable(&mut self, b: &Builder<'_>, place: &Bytes) -> bool {
        if b.module.globals[place.global].space != AddressSpace::Storage {
            return false;
        }
        let is_native = match place.components(b).0 {
            Scalar::F16 => self.options.model.has(Feature::Float16),
            scalar => scalar.bits() == u32::BITS,
        };
        self.has_word_pointers |= !is_native;
        is_native
    }

    /// The address that lies `bytes` past `place`.
    fn address(&mut self, b: &mut Builder<'_>, place: &Bytes, bytes: u32) -> Address {
        let offset = place.offset.plus(bytes).in_units(b, 1);
        self.within_binding(b, place.global, place.buffer, offset)
    }

    /// The address that lies `offset` bytes into what is bound to `global`, or to that `index` of it.
    fn within_binding(
        &mut self,
        b: &mut Builder<'_>,
        global: GlobalId,
        index: Option<Value>,
        mut offset: Value,
    ) -> Address {
        let is_dynamic = |handle: &Handle| self.options.dynamic_offsets.contains(&handle.binding);
        if let Some(handle) = handle(b, global, index).filter(is_dynamic) {
            let start = self.host.read(b, HostValue::DynamicOffset(handle));
            let is_first = b.module.integer(offset) == Some(0);
            offset = if is_first { start } else { b.binary(BinaryOp::Add, start, offset) };
        }
        [b.index(global.into(), index.as_slice()), offset]
    }

    /// Makes a method of `inst`, which loads, stores or updates a word through a pointer.
    fn word(&mut self, b: &mut Builder<'_>, inst: InstId) -> Rewrite {
        let pointer = b.function.operands(inst)[0];
        let (global, indices) = pointer_path(b.function, pointer).expect("it is in a buffer");
        let index = b.module.globals[global].is_buffer_array.then(|| indices[0]);
        let offset = compute(b, [indices[indices.len() - 1]], |[word]| word * 4);
        let address = self.within_binding(b, global, index, offset);
        match b.function.op(inst) {
            Op::Load => load(b, global, address, TypeId::U32).into(),
            Op::Store => {
                store(b, address, b.function.operands(inst)[1]);
                Rewrite::Remove
            }
            _ => atomic(b, inst, global, address),
        }
    }
}

fn uses_word(module: &Module, function: &Function, inst: InstId) -> bool {
    let op = function.op(inst);
    (matches!(op, Op::Load | Op::Store) || op.is_atomic())
        && module.type_of(function, function.operands(inst)[0]).space()
            == Some(AddressSpace::Storage)
}

/// How the host knows `global`, or the buffer at `index` in it if that is a constant.
fn handle(b: &Builder<'_>, global: GlobalId, index: Option<Value>) -> Option<Handle> {
    let element = index.map_or(Some(0), |index| b.module.integer(index))? as u32;
    Some(Handle { binding: b.module.globals[global].binding?, element })
}

/// The type in which the methods pass a `scalar`.
fn carrier(scalar: Scalar) -> Scalar {
    if scalar == Scalar::F16 { scalar } else { Scalar::U32 }
}

fn is_volatile(b: &Builder<'_>, global: GlobalId) -> bool {
    let global = &b.module.globals[global];
    global.qualifiers.contains(Qualifiers::VOLATILE) && global.access.can_write()
}

fn load(b: &mut Builder<'_>, global: GlobalId, address: Address, ty: TypeId) -> Value {
    // The compilers take any other load out of a loop that waits for it to change.
    if ty == TypeId::U32 && is_volatile(b, global) {
        let zero = b.zero(ty);
        return atomics::interlocked(b, Hlsl::InterlockedOr, &address, &[zero]);
    }
    let global = &b.module.globals[global];
    let can_change =
        global.access.can_write() || global.qualifiers.intersects(Qualifiers::UNSTABLE);
    let effects = if can_change { Effects::READS } else { Effects::empty() };
    let method = if ty.is_float() { Hlsl::LoadTyped } else { LOADS[usize::from(ty.rows() - 1)] };
    b.value(method.with_effects(effects), ty, &address)
}

fn store(b: &mut Builder<'_>, [buffer, offset]: Address, value: Value) {
    let ty = b.type_of(value);
    let method = if ty.is_float() { Hlsl::StoreTyped } else { STORES[usize::from(ty.rows() - 1)] };
    b.statement(method.op(), &[buffer, offset, value]);
}

fn atomic(b: &mut Builder<'_>, inst: InstId, global: GlobalId, address: Address) -> Rewrite {
    if b.function.op(inst) == Op::Builtin(Builtin::AtomicLoad)
        && !b.module.globals[global].access.can_write()
    {
        let ty = b.function.ty(inst);
        if let Some(scalar @ (Scalar::I64 | Scalar::U64)) = ty.scalar() {
            let words = load(b, global, address, TypeId::vector(Scalar::U32, 2));
            return compute(b, [words], |[it]| join_wide([it.at(0), it.at(1)], scalar)).into();
        }
        let bits = load(b, global, address, TypeId::U32);
        return b.bitcast(bits, ty).into();
    }
    atomics::lower(b, inst, &address)
}
