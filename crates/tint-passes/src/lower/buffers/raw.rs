//! Buffers that are declared as arrays of words: every pointer into one becomes a byte offset.

use rustc_hash::FxHashMap;
use tint_diagnostics::Diagnostic;
use tint_ir::signature::Callee;
use tint_ir::{
    AddressSpace, BinaryOp, Builder, Builtin, EntityRef, GlobalId, InstFlags, InstId, LoopBlocks,
    Module, Op, Qualifiers, Scalar, Type, TypeFlags, TypeId, Types, Value, Values, vulkan,
};

use super::copy::{Copier, Place};
use super::offset::Offset;
use super::unsigned;
use super::words::{Bytes, reinterpret, words_type};
use crate::formula::compute;
use crate::{Rewrite, Safety, rewrite_function};

/// How a target reaches a buffer of words. By default it indexes the array; a target that can
/// address bytes does better.
pub trait WordAccess {
    /// The bytes that are bound to the runtime-sized buffer that `place` is in.
    fn bound_size(&mut self, b: &mut Builder<'_>, place: &Bytes) -> Value {
        place.size_from_length(b)
    }

    /// Reads the scalar or vector at `place`.
    fn load(&mut self, b: &mut Builder<'_>, place: &Bytes) -> Value {
        place.load_words(b)
    }

    /// Writes the scalar or vector at `place`.
    fn store(&mut self, b: &mut Builder<'_>, place: &Bytes, value: Value) {
        place.store_words(b, value);
    }

    /// What takes the place of the atomic builtin `inst` at `place`, if the target has a better
    /// way than a pointer to an unsigned word.
    fn atomic(&mut self, _: &mut Builder<'_>, _inst: InstId, _place: &Bytes) -> Option<Rewrite> {
        None
    }

    /// Makes the word that the first operand points to the third if it is the second, without
    /// failing spuriously, and gives what it was.
    fn compare_exchange(&mut self, b: &mut Builder<'_>, operands: [Value; 3]) -> Value {
        let callee = Callee::Builtin(Builtin::AtomicCompareExchangeWeak);
        let (op, ty) = vulkan::resolve(b, callee, &operands).expect("words can be exchanged");
        let result = b.value(op, ty, &operands);
        b.flagged(InstFlags::STRONG, result);
        b.element(result, 0)
    }
}

/// The [`WordAccess`] that only indexes the array.
#[derive(Clone, Copy, Debug)]
pub struct IndexedWords;

impl WordAccess for IndexedWords {}

/// The variables that are made arrays of words.
#[derive(Debug, Default)]
pub struct WordBuffers {
    /// The start of each, with the type that it had.
    starts: FxHashMap<GlobalId, Bytes>,
}

impl WordBuffers {
    /// Makes `id` an array of words, and gives its type. In an array of buffers, each becomes a
    /// struct of one such array, and the type is that struct.
    pub fn add(&mut self, module: &mut Module, id: GlobalId) -> TypeId {
        let global = module.globals[id];
        self.starts.insert(id, Bytes::start(id, global.ty));
        let (contents, count) = match module.types.get(global.ty) {
            Type::Array { element, size, .. } if global.is_buffer_array => (element, Some(size)),
            _ => (global.ty, None),
        };
        let is_sized = !module.types.flags(contents).contains(TypeFlags::RUNTIME_SIZED);
        let size = is_sized.then_some(module.types.layout(contents).size);
        let mut ty = words_type(module, global.space, size);
        if count.is_some() {
            let members = [(module.symbols.intern("words"), ty)];
            ty = module.types.natural_struct(global.name, &members);
        }
        module.globals[id].ty = count.map_or(ty, |count| module.types.array(ty, count));
        module.globals[id].initializer =
            global.initializer.map(|_| module.constants.zero(&module.types, ty).into());
        ty
    }

    /// Makes the largest of `ids`, which start at one address, an array of words that stands for
    /// them all.
    pub fn add_aliases(&mut self, module: &mut Module, ids: &[GlobalId]) {
        let size = |id: &&GlobalId| {
            let ty = module.globals[**id].ty;
            (
                module.types.flags(ty).contains(TypeFlags::RUNTIME_SIZED),
                module.types.layout(ty).size,
            )
        };
        let Some(&largest) = ids.iter().max_by_key(size) else { return };
        let initializer = ids.iter().find_map(|&id| module.globals[id].initializer);
        for &id in ids {
            self.starts.insert(id, Bytes::start(largest, module.globals[id].ty));
            module.globals[id].qualifiers -= Qualifiers::ALIASED;
            let unstable = module.globals[id].qualifiers & Qualifiers::UNSTABLE;
            module.globals[largest].qualifiers |= unstable;
        }
        module.globals[largest].initializer = initializer;
        self.add(module, largest);
    }

    /// Rewrites every use of the variables. `safety` says whether buffer views are kept in bounds.
    ///
    /// # Errors
    /// If that would copy too many members.
    pub fn lower(
        &self,
        module: &mut Module,
        access: &mut dyn WordAccess,
        safety: Safety,
    ) -> Result<(), Diagnostic> {
        if self.starts.is_empty() {
            return Ok(());
        }
        let (pointers, copier) = (FxHashMap::default(), Copier::<Bytes>::new(access));
        let mut raw = Raw { starts: &self.starts, safety, pointers, copier };
        let takes_pointer =
            |op| matches!(op, Op::Access | Op::Let | Op::Load | Op::Store | Op::Builtin(_));
        for id in module.functions.keys() {
            let mut named = module.functions[id].mentioned().iter().filter_map(|it| it.as_global());
            if !named.any(|global| self.starts.contains_key(&global)) {
                continue;
            }
            let first_new = module.functions[id].inst_count();
            rewrite_function(module, id, takes_pointer, &mut |b, inst| {
                if inst.index() < first_new { raw.instruction(b, inst) } else { Ok(Rewrite::Keep) }
            })?;
            module.edit(id, |_, function| {
                raw.pointers.drain().for_each(|(it, _)| function.remove(it))
            });
        }
        Ok(())
    }
}

struct Raw<'a> {
    starts: &'a FxHashMap<GlobalId, Bytes>,
    safety: Safety,
    /// The instructions of this function that point into a buffer.
    pointers: FxHashMap<InstId, Pointer>,
    copier: Copier<'a, Bytes>,
}

#[derive(Clone)]
struct Pointer {
    place: Bytes,
    /// The offset at which its view ends, if that is not the end of the buffer.
    end: Option<Value>,
}

impl Raw<'_> {
    fn instruction(&mut self, b: &mut Builder<'_>, inst: InstId) -> Result<Rewrite, Diagnostic> {
        let base = b.function.operands(inst).first().and_then(|&first| self.pointer(first));
        let Some(base) = base else { return Ok(Rewrite::Keep) };
        let (place, rest) = (&base.place, Values::from_slice(&b.function.operands(inst)[1..]));
        Ok(match b.function.op(inst) {
            Op::Load => self.copier.load(b, place)?.into(),
            Op::Store => {
                self.copier.store(b, place, rest[0])?;
                Rewrite::Remove
            }
            Op::Builtin(Builtin::WorkgroupUniformLoad) => {
                b.statement(Op::Builtin(Builtin::WorkgroupBarrier), &[]);
                let value = self.copier.load(b, place)?;
                b.statement(Op::Builtin(Builtin::WorkgroupBarrier), &[]);
                value.into()
            }
            Op::Builtin(Builtin::BufferLength) => self.buffer_size(b, place).into(),
            Op::Builtin(Builtin::ArrayLength) => self.array_length(b, &base).into(),
            Op::Builtin(Builtin::BufferView | Builtin::BufferArrayView) => {
                let view = self.view(b, place, b.function.ty(inst).pointee(), &rest);
                self.pointers.insert(inst, view);
                Rewrite::Keep
            }
            Op::Builtin(builtin) => match self.copier.rules.atomic(b, inst, place) {
                Some(native) => native,
                None if place.components(b).0.bits() == u32::BITS => {
                    atomic(b, self.copier.rules, inst, builtin, place, &rest)
                }
                None => {
                    let message =
                        "this atomic lies in memory that the target can only see as words";
                    return Err(Diagnostic::error(b.span, message).with_note(
"move it to a buffer of its own, with no 8- or 16-bit integers or atomic floats",
));
                }
            },
            _ => {
                let place = rest.iter().fold(base.place, |place, &index| place.element(b, index));
                self.pointers.insert(inst, Pointer { place, ..base });
                Rewrite::Keep
            }
        })
    }

    #[inline]
    fn pointer(&self, value: Value) -> Option<Pointer> {
        let Some(global) = value.as_global() else {
            return self.pointers.get(&value.as_inst()?).cloned();
        };
        Some(Pointer { place: self.starts.get(&global)?.clone(), end: None })
    }

    /// The bytes in the buffer that `place` is in.
    fn buffer_size(&mut self, b: &mut Builder<'_>, place: &Bytes) -> Value {
        let whole = self.starts[&place.global].ty;
        if !b.module.types.flags(whole).contains(TypeFlags::RUNTIME_SIZED) {
            return b.constant(b.module.types.layout(whole).size);
        }
        self.copier.rules.bound_size(b, place)
    }

    fn array_length(&mut self, b: &mut Builder<'_>, array: &Pointer) -> Value {
        let Type::Array { stride, .. } = b.module.types.get(array.place.ty) else {
            unreachable!("only arrays have a length")
        };
        let end = array.end.unwrap_or_else(|| self.buffer_size(b, &array.place));
        let start = array.place.offset.in_units(b, 1);
        let is_at_start = b.module.integer(start) == Some(0);
        compute(b, [start, end], |[start, end]| {
            let bytes = if is_at_start { end } else { end - start };
            bytes / i64::from(stride)
        })
    }

    /// A view of `buffer` as a `ty`, from an offset and perhaps a size. One that does not fit is
    /// moved and resized until it does, so the indices into it need only their usual checks.
    fn view(
        &mut self,
        b: &mut Builder<'_>,
        buffer: &Bytes,
        ty: TypeId,
        range: &[Value],
    ) -> Pointer {
        let align = b.module.types.layout(ty).align;
        let least = b.constant(least_size(&b.module.types, ty));
        let length = self
            .safety
            .checks_indices_in(Some(b.module.globals[buffer.global].space))
            .then(|| self.buffer_size(b, buffer));

        let mut start = unsigned(b, range[0]);
        if let Some(length) = length.filter(|_| b.module.integer(start) != Some(0)) {
            start = compute(b, [start, length, least], |[start, length, least]| {
                start.min(length.max(least) - least)
            });
        }
        let index = compute(b, [start], |[start]| start / i64::from(align));
        let offset = Offset::default().step(b, index, align);

        let end = range.get(1).map(|&size| {
            let (start, size) = (offset.in_units(b, 1), unsigned(b, size));
            let size = length.map_or(size, |length| {
                compute(b, [start, size, length, least], |[start, size, length, least]| {
                    size.min(length - start).max(least)
                })
            });
            compute(b, [start, size], |[start, size]| start + size)
        });
        let mut place = Bytes::start(buffer.global, ty);
        place.offset = offset;
        Pointer { place, end }
    }
}

/// The bytes in a `ty` whose runtime-sized array, if it has one, has one element.
fn least_size(types: &Types, ty: TypeId) -> u32 {
    let last = types.as_struct(ty).and_then(|it| it.members.last());
    match last.filter(|_| types.flags(ty).contains(TypeFlags::RUNTIME_SIZED)) {
        Some(array) => array.offset.saturating_add(types.layout(array.ty).size),
        None => types.layout(ty).size,
    }
}

/// An atomic operation on the word at `place`, which is unsigned whatever the atomic is.
fn atomic(
    b: &mut Builder<'_>,
    access: &mut dyn WordAccess,
    inst: InstId,
    builtin: Builtin,
    place: &Bytes,
    rest: &[Value],
) -> Rewrite {
    let ty = b.function.ty(inst);
    let mut operands = Values::from_slice(&[place.word(b, &place.offset)]);
    operands.extend(rest.iter().map(|&value| reinterpret(b, value, Scalar::U32)));
    match builtin {
        Builtin::AtomicStore => {
            b.function.set_operands(inst, &operands);
            Rewrite::Keep
        }
        Builtin::AtomicCompareExchangeWeak => {
            let old = access.compare_exchange(b, [operands[0], operands[1], operands[2]]);
            let exchanged = b.binary(BinaryOp::Equal, old, operands[1]);
            let old = b.bitcast(old, b.type_of(rest[0]));
            b.construct(ty, &[old, exchanged]).into()
        }
        Builtin::AtomicMin | Builtin::AtomicMax if ty != TypeId::U32 => {
            let pick = if builtin == Builtin::AtomicMin { Builtin::Min } else { Builtin::Max };
            update(b, access, operands[0], Op::Builtin(pick), rest[0]).into()
        }
        Builtin::AtomicAdd | Builtin::AtomicSub if ty.is_float() => {
            let op = if builtin == Builtin::AtomicAdd { BinaryOp::Add } else { BinaryOp::Subtract };
            update(b, access, operands[0], Op::Binary(op), rest[0]).into()
        }
        _ => {
            let old = b.value(Op::Builtin(builtin), TypeId::U32, &operands);
            b.bitcast(old, ty).into()
        }
    }
}

/// Atomically makes `word` the `combine` of itself and `value`, which has another type, and gives what
/// it was. A word of 64 bits is signed.
pub(in crate::lower) fn update(
    b: &mut Builder<'_>,
    access: &mut dyn WordAccess,
    word: Value,
    combine: Op,
    value: Value,
) -> Value {
    let scalar = if b.type_of(value).is_made_of(Scalar::U64) { Scalar::I64 } else { Scalar::U32 };
    let control = b.loop_();
    let LoopBlocks { initializer, body, continuing } = b.function.loop_blocks(control);
    let expected = b.function.add_block_param(body, TypeId::of(scalar), b.span).into();
    let guess = b.zero(TypeId::of(scalar));
    b.within(initializer, |b| b.statement(Op::NextIteration, &[guess]));
    b.within(body, |b| b.statement(Op::Continue, &[]));
    b.within(continuing, |b| {
        let new = compute(b, [expected, value], |[old, value]| {
            old.bits_as(value.scalar()).apply(combine, value.ty(), &[value]).bits_as(scalar)
        });
        let old = access.compare_exchange(b, [word, expected, new]);
        // DXC makes invalid DXIL of a plain comparison in some such loops.
        let is_shared_float = b.type_of(value) == TypeId::F32
            && b.type_of(word).space() == Some(AddressSpace::Workgroup);
        let is_done = compute(b, [old, expected], |[old, expected]| match is_shared_float {
            true => old.min(expected).equals(old.max(expected)),
            false => old.equals(expected),
        });
        b.statement(Op::BreakIf, &[is_done, old, old]);
    });
    let old = b.function.add_result(control, TypeId::of(scalar)).into();
    b.bitcast(old, b.type_of(value))
}
