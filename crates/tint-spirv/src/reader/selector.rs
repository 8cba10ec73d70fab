//! The selectors of switches. SPIR-V's have any width, and the IR's have 32 bits.

use rustc_hash::{FxHashMap, FxHashSet};
use tint_ir::{BinaryOp, Builder, Builtin, Number, Scalar, TypeFlags, TypeId, Value};

use super::Reader;
use super::table::Def;
use crate::binary::{Id, Offset};
use crate::error::Result;

/// A 32-bit selector that stands for one of any width.
pub(super) struct Selector {
    pub value: Value,
    /// The type of the source's.
    scalar: Scalar,
    /// If that has 64 bits, what `value` is for each literal. For any other number it is zero.
    ranks: FxHashMap<u64, u32>,
}

impl Selector {
    /// What [`value`](Self::value) is when the source's selector has the bits of `literal`.
    pub fn label(&self, b: &mut Builder<'_>, literal: u64) -> Value {
        if let Some(&rank) = self.ranks.get(&literal) {
            return b.constant(rank);
        }
        let extended = Number::from_bits(self.scalar, literal).as_integer().unwrap_or_default();
        let word = Scalar::U32.with_sign(self.scalar.is_signed_integer());
        b.constant(Number::from_bits(word, extended as u64))
    }
}

impl Reader<'_> {
    /// The selector `id` of a switch that has cases for `literals`.
    pub(super) fn selector(
        &mut self,
        id: Id,
        literals: impl Iterator<Item = u64>,
    ) -> Result<Selector> {
        let source = self.value(id)?;
        let ty = self.type_of(source);
        let (scalar, mut ranks) = (ty.scalar().unwrap_or(Scalar::U32), FxHashMap::default());
        if !ty.is_wide_integer() {
            return Ok(Selector { value: self.scalar_integer(id)?, scalar, ranks });
        }
        let mut b = self.builder();
        let mut value = b.constant(0_u32);
        for (rank, literal) in (1_u32..).zip(literals) {
            ranks.insert(literal, rank);
            let (rank, literal) =
                (b.constant(rank), b.constant(Number::from_bits(scalar, literal)));
            let is_chosen = b.binary(BinaryOp::Equal, source, literal);
            value = b.builtin(Builtin::Select, &[value, rank, is_chosen]);
        }
        Ok(Selector { value, scalar, ranks })
    }

    /// The 64-bit integers that the instructions from `offset` up to `end` define. A literal of a
    /// switch on one takes two words, so this must be known before any of them is read.
    pub(super) fn wide_results(&self, mut offset: Offset, end: Offset) -> Result<FxHashSet<Id>> {
        let mut wide = FxHashSet::default();
        while self.module.extra_scalars.contains(TypeFlags::INT64) && offset.0 < end.0 {
            let instruction = self.source.binary.instruction(offset)?;
            let mut ids = instruction.operands.ids();
            if ids.next().is_some_and(
                |it| matches!(self.table.get(it).def, Def::Type(ty) if ty.is_wide_integer()),
            ) {
                wide.extend(ids.next());
            }
            offset = instruction.end();
        }
        Ok(wide)
    }

    /// Whether `id` is a constant or a parameter that is a 64-bit integer.
    pub(super) fn is_wide_value(&self, id: Id) -> bool {
        let is_value = matches!(self.table.get(id).def, Def::Global(_) | Def::Local(_));
        let ty = || self.ty(self.definition(id)?.operands.id()?);
        is_value && ty().is_ok_and(TypeId::is_wide_integer)
    }
}
