//! Atomic operations on memory and on texels.

use spirv::Op as Spirv;
use tint_ir::{
    BinaryOp, Builtin, LoopBlocks, Number, Op, Qualifiers, Scalar, Synchronization, TextureArg,
    TextureKind, TypeFlags, TypeId, Value, vulkan,
};

use super::Reader;
use super::image::Request;
use super::table::Def;
use crate::binary::Operands;
use crate::error::{Error, Result, bail, unsupported};

/// The number that an atomic operation changes, and how that orders other accesses.
struct Place {
    cell: Cell,
    synchronization: Option<Synchronization>,
}

enum Cell {
    Memory(Value),
    Texel(Request),
}

/// An operation that changes an integer by another and gives the old value.
#[derive(Clone, Copy)]
struct Update(Builtin, TextureKind);

const ADD: Update = Update(Builtin::AtomicAdd, TextureKind::AtomicAdd);
const MIN: Update = Update(Builtin::AtomicMin, TextureKind::AtomicMin);
const MAX: Update = Update(Builtin::AtomicMax, TextureKind::AtomicMax);
const AND: Update = Update(Builtin::AtomicAnd, TextureKind::AtomicAnd);
const OR: Update = Update(Builtin::AtomicOr, TextureKind::AtomicOr);
const XOR: Update = Update(Builtin::AtomicXor, TextureKind::AtomicXor);
const EXCHANGE: Update = Update(Builtin::AtomicExchange, TextureKind::AtomicExchange);

impl Reader<'_> {
    /// Takes the pointer, the scope and the semantics, and gives the place with its type.
    fn place_of(&mut self, operands: &mut Operands<'_>) -> Result<(Place, TypeId)> {
        let [pointer, scope, semantics] = operands.take_ids()?;
        let (cell, ty) = match self.table.get(pointer).def {
            Def::TexelPointer { image, coordinates, sample } => {
                let handle = self.load(image)?;
                self.note_non_uniform(pointer, handle);
                let mut request = self.request_on(image, handle)?;
                self.place_texel(&mut request, coordinates)?;
                if request.texture.is_multisampled() {
                    request.set(TextureArg::SampleIndex, self.scalar_integer(sample)?);
                }
                (Cell::Texel(request), TypeId::of(request.texture.scalar()))
            }
            _ => {
                let pointer = self.pointer(pointer)?;
                (Cell::Memory(pointer), self.type_of(pointer).pointee())
            }
        };
        let flags = self.module.types.flags(ty);
        if !ty.is_scalar() || flags.intersects(TypeFlags::BOOL | TypeFlags::NARROW_INTEGER) {
            unsupported!("an atomic operation on a `{}`", self.show(ty));
        }
        if ty.is_float() {
            self.module.extra_scalars |= TypeFlags::FLOAT_ATOMIC;
        }
        let space = match cell {
            Cell::Memory(pointer) => self.type_of(pointer).space(),
            Cell::Texel(_) => None,
        };
        let synchronization =
            vulkan::atomic_synchronization(self.synchronization(scope, semantics)?, space);
        Ok((Place { cell, synchronization }, ty))
    }

    /// Gives the atomic operation that makes `value` the scope and order of `place`.
    fn synchronized(&mut self, place: &Place, value: Value) -> Value {
        let inst = value.as_inst().expect("an atomic operation is never folded");
        self.function.set_synchronization(inst, place.synchronization);
        value
    }

    pub(super) fn atomic_store(&mut self, mut operands: Operands<'_>) -> Result<()> {
        let (place, ty) = self.place_of(&mut operands)?;
        let value = self.operand(operands.id()?, ty)?;
        let Cell::Memory(pointer) = place.cell else {
            return self.update(&place, EXCHANGE, value).map(drop);
        };
        let store = self.apply(Builtin::AtomicStore, &[pointer, value])?;
        self.synchronized(&place, store);
        Ok(())
    }

    pub(super) fn atomic(&mut self, op: Spirv, mut operands: Operands<'_>) -> Result<Value> {
        use Spirv::*;
        let (place, ty) = self.place_of(&mut operands)?;
        let is_for_floats = matches!(op, AtomicFAddEXT | AtomicFMinEXT | AtomicFMaxEXT);
        if is_for_floats != ty.is_float() && !matches!(op, AtomicLoad | AtomicExchange) {
            bail!("`Op{op:?}` cannot act on a `{}`", self.show(ty));
        }
        let scalar = ty.scalar().unwrap_or(Scalar::U32);
        let value = match op {
            AtomicLoad => return self.atomic_load(&place, ty),
            AtomicCompareExchange | AtomicCompareExchangeWeak => {
                let [_semantics, value, expected] = operands.take_ids()?;
                let (value, expected) = (self.operand(value, ty)?, self.operand(expected, ty)?);
                return self.compare_exchange(&place, expected, value);
            }
            AtomicIIncrement | AtomicIDecrement => {
                let step = if op == AtomicIIncrement { 1 } else { u64::MAX };
                self.builder().constant(Number::from_bits(scalar, step))
            }
            _ => self.operand(operands.id()?, ty)?,
        };
        match (op, scalar.is_unsigned()) {
            (AtomicIAdd | AtomicFAddEXT | AtomicIIncrement | AtomicIDecrement, _) => {
                self.update(&place, ADD, value)
            }
            (AtomicISub, _) => {
                let zero = self.builder().zero(ty);
                let negated = self.builder().binary(BinaryOp::Subtract, zero, value);
                self.update(&place, ADD, negated)
            }
            (AtomicAnd, _) => self.update(&place, AND, value),
            (AtomicOr, _) => self.update(&place, OR, value),
            (AtomicXor, _) => self.update(&place, XOR, value),
            (AtomicExchange, _) => self.update(&place, EXCHANGE, value),
            (AtomicSMin | AtomicFMinEXT, false) | (AtomicUMin, true) => {
                self.update(&place, MIN, value)
            }
            (AtomicSMax | AtomicFMaxEXT, false) | (AtomicUMax, true) => {
                self.update(&place, MAX, value)
            }
            (AtomicSMin | AtomicUMin, _) => self.with_other_sign(&place, Builtin::Min, value),
            (AtomicSMax | AtomicUMax, _) => self.with_other_sign(&place, Builtin::Max, value),
            _ => Err(Error::instruction(op)),
        }
    }

    fn atomic_load(&mut self, place: &Place, ty: TypeId) -> Result<Value> {
        match place.cell {
            Cell::Memory(pointer) if self.type_of(pointer).access().can_write() => {
                let loaded = self.apply(Builtin::AtomicLoad, &[pointer])?;
                Ok(self.synchronized(place, loaded))
            }

            Cell::Memory(pointer) => {
                self.qualify(pointer, Qualifiers::COHERENT | Qualifiers::VOLATILE);
                Ok(vulkan::fenced_load(&mut self.builder(), pointer, place.synchronization))
            }
            Cell::Texel(_) => {
                let zero = self.builder().zero(ty);
                self.update(place, if ty.is_float() { ADD } else { OR }, zero)
            }
        }
    }

    fn update(
        &mut self,
        place: &Place,
        Update(builtin, kind): Update,
        value: Value,
    ) -> Result<Value> {
        let old = match place.cell {
            Cell::Memory(pointer) => self.apply(builtin, &[pointer, value])?,
            Cell::Texel(mut request) => {
                request.set(TextureArg::Value, value);
                self.texture_op(kind, self.type_of(value), &request)?
            }
        };
        Ok(self.synchronized(place, old))
    }

    /// Gives the old value.
    fn compare_exchange(&mut self, place: &Place, expected: Value, value: Value) -> Result<Value> {
        match place.cell {
            Cell::Memory(pointer) => {
                let outcome =
                    self.apply(Builtin::AtomicCompareExchangeWeak, &[pointer, expected, value])?;
                self.synchronized(place, outcome);
                Ok(self.builder().element(outcome, 0))
            }
            Cell::Texel(mut request) => {
                request.set(TextureArg::Comparator, expected);
                request.set(TextureArg::Value, value);
                let old =
                    self.texture_op(TextureKind::AtomicCompSwap, self.type_of(value), &request)?;
                Ok(self.synchronized(place, old))
            }
        }
    }

    /// The IR takes the sign of an atomic minimum or maximum from the memory's type. For the other
    /// sign, this exchanges until it has guessed the old value.
    fn with_other_sign(&mut self, place: &Place, pick: Builtin, value: Value) -> Result<Value> {
        let ty = self.type_of(value);
        let other = ty.scalar().map_or(ty, |it| TypeId::of(it.with_sign(it.is_unsigned())));
        let value = self.result(value, other)?;
        let mut b = self.builder();
        let (zero, control) = (b.zero(ty), b.loop_());
        let LoopBlocks { initializer, body, continuing } = b.function.loop_blocks(control);
        b.within(initializer, |b| b.statement(Op::NextIteration, &[zero]));
        let guess = b.function.add_block_param(body, ty, b.span).into();

        let outer = self.open_scope(body);
        let mut b = self.builder();
        let reinterpreted = b.bitcast(guess, other);
        let picked = b.builtin(pick, &[reinterpreted, value]);
        let picked = b.bitcast(picked, ty);
        let old = self.compare_exchange(place, guess, picked)?;
        self.builder().statement(Op::Continue, &[]);
        self.close_scopes(outer);

        let mut b = self.builder();
        b.within(continuing, |b| {
            let was_right = b.binary(BinaryOp::Equal, old, guess);
            b.statement(Op::BreakIf, &[was_right, old, old]);
        });
        Ok(b.function.add_result(control, ty).into())
    }
}
