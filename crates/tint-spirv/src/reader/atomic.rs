//! Atomics and barriers. GLSL's atomics are relaxed, as are the ones that producers emit.

use spirv::{MemorySemantics, Op as Spirv, Scope};
use tint_ir::{BinaryOp, Builtin, LoopBlocks, Op, Scalar, TextureArg, TextureKind, TypeId, Value};

use super::Reader;
use super::image::Request;
use super::table::Def;
use crate::binary::Operands;
use crate::error::{Error, Result, bail, unsupported};

/// The integer that an atomic operation changes.
enum Place {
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
        let [pointer, _scope, _semantics] = operands.take_ids()?;
        let (place, ty) = match self.table.get(pointer).def {
            Def::TexelPointer { image, coordinates } => {
                let handle = self.load(image)?;
                let mut request = self.request_on(image, handle)?;
                self.place_texel(&mut request, coordinates)?;
                (Place::Texel(request), TypeId::of(request.texture.scalar()))
            }
            _ => {
                let pointer = self.pointer(pointer)?;
                (Place::Memory(pointer), self.type_of(pointer).pointee())
            }
        };
        if !matches!(ty, TypeId::I32 | TypeId::U32) {
            unsupported!("an atomic operation on a `{}`", self.show(ty));
        }
        Ok((place, ty))
    }

    pub(super) fn atomic_store(&mut self, mut operands: Operands<'_>) -> Result<()> {
        let (place, ty) = self.place_of(&mut operands)?;
        let value = self.operand(operands.id()?, ty)?;
        match place {
            Place::Memory(pointer) => self.apply(Builtin::AtomicStore, &[pointer, value]),
            Place::Texel(_) => self.update(&place, EXCHANGE, value),
        }
        .map(drop)
    }

    pub(super) fn atomic(&mut self, op: Spirv, mut operands: Operands<'_>) -> Result<Value> {
        use Spirv::*;
        let (place, ty) = self.place_of(&mut operands)?;
        let value = match op {
            AtomicLoad => return self.atomic_load(&place, ty),
            AtomicCompareExchange | AtomicCompareExchangeWeak => {
                let [_semantics, value, expected] = operands.take_ids()?;
                let (value, expected) = (self.operand(value, ty)?, self.operand(expected, ty)?);
                return self.compare_exchange(&place, expected, value);
            }
            AtomicIIncrement | AtomicIDecrement => {
                let step = self.builder().constant(if op == AtomicIIncrement { 1_i32 } else { -1 });
                self.result(step, ty)?
            }
            _ => self.operand(operands.id()?, ty)?,
        };
        match (op, ty) {
            (AtomicIAdd | AtomicIIncrement | AtomicIDecrement, _) => {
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
            (AtomicSMin, TypeId::I32) | (AtomicUMin, TypeId::U32) => {
                self.update(&place, MIN, value)
            }
            (AtomicSMax, TypeId::I32) | (AtomicUMax, TypeId::U32) => {
                self.update(&place, MAX, value)
            }
            (AtomicSMin | AtomicUMin, _) => self.with_other_sign(&place, Builtin::Min, value),
            (AtomicSMax | AtomicUMax, _) => self.with_other_sign(&place, Builtin::Max, value),
            _ => Err(Error::instruction(op)),
        }
    }

    fn atomic_load(&mut self, place: &Place, ty: TypeId) -> Result<Value> {
        match *place {
            Place::Memory(pointer) if self.type_of(pointer).access().can_write() => {
                self.apply(Builtin::AtomicLoad, &[pointer])
            }
            Place::Memory(pointer) => Ok(self.builder().load(pointer)),
            Place::Texel(_) => {
                let zero = self.builder().zero(ty);
                self.update(place, OR, zero)
            }
        }
    }

    fn update(
        &mut self,
        place: &Place,
        Update(builtin, kind): Update,
        value: Value,
    ) -> Result<Value> {
        match *place {
            Place::Memory(pointer) => self.apply(builtin, &[pointer, value]),
            Place::Texel(mut request) => {
                request.set(TextureArg::Value, value);
                self.texture_op(kind, self.type_of(value), &request)
            }
        }
    }

    /// Gives the old value. GLSL's exchange never fails spuriously, so the weak one serves.
    fn compare_exchange(&mut self, place: &Place, expected: Value, value: Value) -> Result<Value> {
        match *place {
            Place::Memory(pointer) => {
                let outcome =
                    self.apply(Builtin::AtomicCompareExchangeWeak, &[pointer, expected, value])?;
                Ok(self.builder().element(outcome, 0))
            }
            Place::Texel(mut request) => {
                request.set(TextureArg::Comparator, expected);
                request.set(TextureArg::Value, value);
                self.texture_op(TextureKind::AtomicCompSwap, self.type_of(value), &request)
            }
        }
    }

    /// GLSL takes the sign of an atomic minimum or maximum from the memory's type. For the other
    /// sign, this exchanges until it has guessed the old value.
    fn with_other_sign(&mut self, place: &Place, pick: Builtin, value: Value) -> Result<Value> {
        let ty = self.type_of(value);
        let other = TypeId::of(if ty == TypeId::I32 { Scalar::U32 } else { Scalar::I32 });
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

    pub(super) fn barrier(&mut self, op: Spirv, mut operands: Operands<'_>) -> Result<()> {
        let execution = (op == Spirv::ControlBarrier).then(|| operands.id()).transpose()?;
        let [_memory_scope, semantics] = operands.take_ids()?;
        let mut memory = MemorySemantics::from_bits_retain(self.constant_integer(semantics)?);
        let scope = execution.map(|id| self.constant_integer(id)).transpose()?;
        let wait = match scope.map(Scope::from_u32) {
            None | Some(Some(Scope::Invocation)) => None,
            Some(Some(Scope::Subgroup)) => Some(Builtin::SubgroupBarrier),
            Some(Some(Scope::Workgroup)) => {
                memory -= MemorySemantics::WORKGROUP_MEMORY;
                Some(Builtin::WorkgroupBarrier)
            }
            _ => bail!("a barrier can only wait for a workgroup or a subgroup"),
        };
        let fences = [
            (MemorySemantics::UNIFORM_MEMORY, Builtin::MemoryBarrierBuffer),
            (MemorySemantics::IMAGE_MEMORY, Builtin::MemoryBarrierImage),
            (MemorySemantics::WORKGROUP_MEMORY, Builtin::MemoryBarrierShared),
        ];
        let fences = fences.into_iter().filter(|&(kind, _)| memory.contains(kind));
        for builtin in fences.map(|(_, fence)| fence).chain(wait) {
            self.builder().statement(Op::Builtin(builtin), &[]);
        }
        Ok(())
    }
}
