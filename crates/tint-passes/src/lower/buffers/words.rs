//! Scalars and vectors in a buffer that is declared as an array of words: of `u32`s, or in a
//! uniform buffer, whose arrays have a stride of 16, of rows of four.

use tint_ir::{
    AddressSpace, ArraySize, BinaryOp, Builder, Builtin, GlobalId, MatrixLayout, Module, Op,
    Scalar, Type, TypeId, Value, Values,
};

use super::copy::{Direction, Place};
use super::offset::Offset;
use super::raw::WordAccess;
use crate::formula::compute;
use crate::lower::scalars::regroup::{join_wide, split_wide};

/// The bytes in a word.
const WORD: u32 = 4;

/// The bytes in each element of the array that stands for a buffer in `space`.
fn element_size(space: AddressSpace) -> u32 {
    if matches!(space, AddressSpace::Uniform | AddressSpace::Immediate) { 16 } else { 4 }
}

/// The array that stands for a buffer in `space`, of `size` bytes if that is fixed.
pub fn words_type(module: &mut Module, space: AddressSpace, size: Option<u32>) -> TypeId {
    let stride = element_size(space);
    let count = size.map_or(ArraySize::Runtime, |size| ArraySize::Fixed(size.div_ceil(stride)));
    module.types.array(TypeId::vector(Scalar::U32, (stride / 4) as u8), count)
}

/// A place in a buffer, as its byte offset.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Bytes {
    /// The buffer, or the array of them.
    pub global: GlobalId,
    /// Which one, in an array of buffers.
    pub buffer: Option<Value>,
    /// Where it starts.
    pub offset: Offset,
    /// The type of what is there.
    pub ty: TypeId,
    /// How the matrix lies that is here, is in the array here, or has the column here.
    matrix: Option<MatrixLayout>,
}

impl Bytes {
    /// A `ty` at the start of `global`.
    pub(super) fn start(global: GlobalId, ty: TypeId) -> Bytes {
        Bytes { global, buffer: None, offset: Offset::default(), ty, matrix: None }
    }

    /// A pointer to the words, or to the one that `indices` select.
    pub fn words(&self, b: &mut Builder<'_>, indices: &[Value]) -> Value {
        let block = self.buffer.map(|buffer| [buffer, b.constant(0_u32)]);
        let path: Values = block.iter().flatten().chain(indices).copied().collect();
        b.index(self.global.into(), &path)
    }

    /// A pointer to the word that holds the byte at `offset`.
    pub fn word(&self, b: &mut Builder<'_>, offset: &Offset) -> Value {
        let is_in_rows = self.is_in_rows(b);
        if let Some(within) = offset.remainder(16).filter(|_| is_in_rows) {
            let indices = [offset.in_units(b, 16), b.constant(within / 4)];
            return self.words(b, &indices);
        }
        let index = match offset.remainder(4) {
            Some(_) => offset.in_units(b, 4),
            None => {
                let size = self.components(b).0.size();
                let position = offset.in_units(b, size);
                compute(b, [position], |[position]| position >> i64::from((WORD / size).ilog2()))
            }
        };
        if !is_in_rows {
            return self.words(b, &[index]);
        }
        let row = compute(b, [index], |[index]| index >> 2);
        let column = compute(b, [index], |[index]| index & 3);
        self.words(b, &[row, column])
    }

    /// The bytes in this runtime-sized buffer, from the length of its array of words.
    pub fn size_from_length(&self, b: &mut Builder<'_>) -> Value {
        let words = self.words(b, &[]);
        let count = b.value(Op::Builtin(Builtin::ArrayLength), TypeId::U32, &[words]);
        compute(b, [count], |[count]| count * i64::from(WORD))
    }

    fn is_in_rows(&self, b: &Builder<'_>) -> bool {
        element_size(b.module.globals[self.global].space) == 16
    }

    /// The type of the components here, and the bytes from one to the next.
    pub fn components(&self, b: &Builder<'_>) -> (Scalar, u32) {
        let scalar = match b.module.types.get(self.ty) {
            Type::Atomic(scalar) => scalar,
            _ => self.ty.scalar().expect("only scalars and vectors are direct"),
        };
        (scalar, self.matrix.filter(|it| it.row_major).map_or(scalar.size(), |it| it.stride))
    }

    /// The offset of the first component, in a form that makes those of the others cheap.
    fn first_component(&self, b: &mut Builder<'_>) -> Offset {
        if self.offset.is_constant() || self.ty.rows() == 1 {
            return self.offset.clone();
        }
        let is_row_known = self.is_in_rows(b) && self.offset.remainder(16).is_some();
        self.offset.condensed(b, if is_row_known { 16 } else { 4 })
    }

    /// The vector here, whose components are adjacent words, if it lies in one row.
    fn load_from_row(&self, b: &mut Builder<'_>) -> Option<Value> {
        let load_row = |b: &mut Builder<'_>, row| {
            let row = self.words(b, &[row]);
            b.load(row)
        };
        let count = self.ty.rows();
        if let Some(within) = self.offset.remainder(16) {
            let first = Some((within / 4) as u8).filter(|first| first + count <= 4)?;
            let row = self.offset.in_units(b, 16);
            let row = load_row(b, row);
            return Some(compute(b, [row], |[row]| row.part(first..first + count)));
        }
        (count == 2 && self.offset.remainder(8) == Some(0)).then(|| {
            let pair = self.offset.in_units(b, 8);
            let row = compute(b, [pair], |[pair]| pair >> 1);
            let row = load_row(b, row);
            compute(b, [row, pair], |[row, pair]| {
                row.part(2..4).unless((pair & 1).equals(0), row.part(0..2))
            })
        })
    }

    /// The words of the scalar or vector here, or its components if they have another width.
    fn load_apart(&self, b: &mut Builder<'_>, scalar: Scalar, stride: u32) -> Value {
        let (first, rows) = (self.first_component(b), self.ty.rows());
        let is_narrow = scalar.size() < WORD;
        let mut parts = Values::new();
        let mut row = 0;
        while row < rows {
            let offset = first.plus(u32::from(row) * stride);
            let word = self.word(b, &offset);
            let mut part = b.load(word);
            if scalar.size() > WORD {
                let high = self.word(b, &offset.plus(WORD));
                let high = b.load(high);
                part = compute(b, [part, high], |words| join_wide(words, scalar));
            } else if is_narrow && scalar.is_integer() {
                let shift = shift_of(b, &offset, scalar);
                part = compute(b, [part, shift], |[word, shift]| {
                    word.unguarded(Op::Binary(BinaryOp::ShiftRight), &[shift]).to(scalar)
                });
            } else if is_narrow {
                part = b.bitcast(part, TypeId::vector(scalar, per_word(scalar)));
                if !fills_word(&offset, scalar, stride, rows - row) {
                    let lane = lane_of(b, &offset, scalar);
                    part = b.index(part, &[lane]);
                }
            }
            row += b.type_of(part).rows();
            parts.push(part);
        }
        let scalar = if scalar.size() == WORD { Scalar::U32 } else { scalar };
        match parts[..] {
            [only] => only,
            _ => b.construct(TypeId::vector(scalar, rows), &parts),
        }
    }

    /// Reads the scalar or vector here from its words.
    pub fn load_words(&self, b: &mut Builder<'_>) -> Value {
        let (scalar, stride) = self.components(b);
        let is_packed = self.is_in_rows(b) && scalar.size() == WORD && stride == WORD;
        let from_row = if is_packed { self.load_from_row(b) } else { None };
        let bits = from_row.unwrap_or_else(|| self.load_apart(b, scalar, stride));
        reinterpret(b, bits, scalar)
    }

    /// Writes the scalar or vector here to its words, and changes no other byte.
    pub fn store_words(&self, b: &mut Builder<'_>, value: Value) {
        let (scalar, stride) = self.components(b);
        let (first, rows) = (self.first_component(b), self.ty.rows());
        if scalar.size() > WORD {
            return (0..rows).for_each(|row| {
                let number = compute(b, [value], |[value]| value.at(row));
                self.store_wide(b, &first.plus(u32::from(row) * stride), number);
            });
        }
        let value = if scalar.size() < WORD { value } else { reinterpret(b, value, Scalar::U32) };
        let mut row = 0;
        while row < rows {
            let offset = first.plus(u32::from(row) * stride);
            let is_whole = scalar.size() == WORD || fills_word(&offset, scalar, stride, rows - row);
            let count = if is_whole { per_word(scalar) } else { 1 };
            let part = compute(b, [value], |[value]| value.part(row..row + count));
            let word = self.word(b, &offset);
            if is_whole {
                let bits = b.bitcast(part, TypeId::U32);
                b.store(word, bits);
            } else {
                store_lane(b, word, &offset, part);
            }
            row += count;
        }
    }

    fn store_wide(&self, b: &mut Builder<'_>, offset: &Offset, number: Value) {
        let pair = compute(b, [number], |[number]| split_wide(number));
        for half in 0..2 {
            let (word, bits) = (self.word(b, &offset.plus(half * WORD)), b.element(pair, half));
            b.store(word, bits);
        }
    }
}

impl Place for Bytes {
    type Rules<'a> = &'a mut dyn WordAccess;

    fn global(&self) -> GlobalId {
        self.global
    }

    fn ty(&self) -> TypeId {
        self.ty
    }

    fn element(&self, b: &mut Builder<'_>, index: Value) -> Bytes {
        let ty = b.module.indexed_type(self.ty, &[index]).expect("the index fits the type");
        if self.buffer.is_none() && b.module.globals[self.global].is_buffer_array {
            return Bytes { buffer: Some(index), ty, ..self.clone() };
        }
        let stride = match (b.module.types.get(self.ty), self.matrix) {
            (Type::Struct(id), _) => {
                let index = b.module.integer(index).expect("a member's index is constant");
                let member = b.module.types[id].members[index as usize];
                let offset = self.offset.plus(member.offset);
                return Bytes { offset, ty, matrix: member.matrix, ..*self };
            }
            (Type::Array { stride, .. }, _) => stride,
            (Type::Matrix { scalar, .. }, declared) => {
                let layout = b.module.types.matrix_layout(self.ty, declared);
                if layout.row_major { scalar.size() } else { layout.stride }
            }
            _ => self.components(b).1,
        };
        Bytes { offset: self.offset.step(b, index, stride), ty, ..*self }
    }

    fn is_direct(&self, b: &Builder<'_>, _: &mut Self::Rules<'_>, _: Direction) -> bool {
        b.module.types.element(self.ty, 0).is_none_or(|_| self.ty.is_vector())
    }

    fn load(&self, b: &mut Builder<'_>, access: &mut Self::Rules<'_>) -> Value {
        access.load(b, self)
    }

    fn store(&self, b: &mut Builder<'_>, access: &mut Self::Rules<'_>, value: Value) {
        access.store(b, self, value);
    }

    fn condensed(&self, b: &mut Builder<'_>) -> Bytes {
        let unit = element_size(b.module.globals[self.global].space);
        Bytes { offset: self.offset.condensed(b, unit), ..*self }
    }

    fn arguments(&mut self) -> impl Iterator<Item = &mut Value> {
        let buffer = self.buffer.as_mut().filter(|index| index.as_const().is_none());
        buffer.into_iter().chain(self.offset.indices())
    }
}

/// How many `scalar`s a word holds.
fn per_word(scalar: Scalar) -> u8 {
    (WORD / scalar.size()) as u8
}

/// Whether the first of `count` narrow components from `offset` on make up one word.
fn fills_word(offset: &Offset, scalar: Scalar, stride: u32, count: u8) -> bool {
    stride == scalar.size() && count >= per_word(scalar) && offset.remainder(WORD) == Some(0)
}

/// Which of the `scalar`s in its word starts at `offset`.
fn lane_of(b: &mut Builder<'_>, offset: &Offset, scalar: Scalar) -> Value {
    if let Some(within) = offset.remainder(WORD) {
        return b.constant(within / scalar.size());
    }
    let position = offset.in_units(b, scalar.size());
    compute(b, [position], |[position]| position & i64::from(per_word(scalar) - 1))
}

/// How many bits of its word lie below the `scalar` at `offset`.
fn shift_of(b: &mut Builder<'_>, offset: &Offset, scalar: Scalar) -> Value {
    let lane = lane_of(b, offset, scalar);
    compute(b, [lane], |[lane]| lane * i64::from(scalar.bits()))
}

/// Another invocation may be storing to the rest of the word, so this takes two atomic steps.
fn store_lane(b: &mut Builder<'_>, word: Value, offset: &Offset, value: Value) {
    let scalar = b.type_of(value).scalar().expect("a lane holds a scalar");
    let shift = shift_of(b, offset, scalar);
    let others = compute(b, [shift], |[shift]| !(shift.like((1 << scalar.bits()) - 1) << shift));
    let bits = compute(b, [value, shift], |[value, shift]| match scalar {
        Scalar::F16 => value.append(0.0).apply(Op::Bitcast, TypeId::U32, &[]) << shift,
        _ => value.to(scalar.with_sign(false)).to(Scalar::U32) << shift,
    });
    b.inst(Op::Builtin(Builtin::AtomicAnd), TypeId::U32, &[word, others]);
    b.inst(Op::Builtin(Builtin::AtomicOr), TypeId::U32, &[word, bits]);
}

/// The bits of each component of `value` as a `scalar`. A `bool` is a word that is zero or not.
pub fn reinterpret(b: &mut Builder<'_>, value: Value, scalar: Scalar) -> Value {
    compute(b, [value], |[value]| match [value.scalar(), scalar].contains(&Scalar::Bool) {
        true => value.to(scalar),
        false => value.bits_as(scalar),
    })
}
