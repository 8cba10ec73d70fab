//! The decorations that bear on translation. The rest are hints, and are dropped.

use spirv::{Decoration, FPFastMathMode, Op};
use tint_ir::Qualifiers;

use super::table::Table;
use crate::binary::{Id, Operands};
use crate::error::Result;

/// The first [`NUMBERED`] of these carry a number.
const KEPT: &[Decoration] = &[
    Decoration::Offset,
    Decoration::Binding,
    Decoration::DescriptorSet,
    Decoration::Location,
    Decoration::BuiltIn,
    Decoration::ArrayStride,
    Decoration::MatrixStride,
    Decoration::Component,
    Decoration::Index,
    Decoration::SpecId,
    Decoration::FPFastMathMode,
    Decoration::InputAttachmentIndex,
    Decoration::Block,
    Decoration::BufferBlock,
    Decoration::RowMajor,
    Decoration::NonWritable,
    Decoration::NonReadable,
    Decoration::Coherent,
    Decoration::Volatile,
    Decoration::Aliased,
    Decoration::Restrict,
    Decoration::RelaxedPrecision,
    Decoration::NoContraction,
    Decoration::NonUniform,
    Decoration::Flat,
    Decoration::NoPerspective,
    Decoration::Centroid,
    Decoration::Sample,
    Decoration::Invariant,
    Decoration::Patch,
    Decoration::PerVertexKHR,
    Decoration::ExplicitInterpAMD,
];
const NUMBERED: usize = 12;

const _: () = assert!(KEPT.len() <= u32::BITS as usize);

/// The decorations of an id or of a member.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Decorations {
    /// A bit for each of [`KEPT`].
    present: u32,
    numbers: [u32; NUMBERED],
}

#[inline]
fn index_of(decoration: u32) -> Option<usize> {
    KEPT.iter().position(|&kept| kept as u32 == decoration)
}

/// Whether a mask of `FPFastMathMode` leaves out fusing or reassociating.
pub(super) fn forbids_rearranging(mask: u32) -> bool {
    let mode = FPFastMathMode::from_bits_retain(mask);
    let rearranging = FPFastMathMode::ALLOW_CONTRACT | FPFastMathMode::ALLOW_REASSOC;
    !mode.contains(FPFastMathMode::FAST) && !mode.contains(rearranging)
}

impl Decorations {
    #[inline]
    pub fn has(&self, decoration: Decoration) -> bool {
        index_of(decoration as u32).is_some_and(|index| self.present >> index & 1 != 0)
    }

    #[inline]
    pub fn number(&self, decoration: Decoration) -> Option<u32> {
        let index = index_of(decoration as u32).filter(|_| self.has(decoration))?;
        self.numbers.get(index).copied()
    }

    /// What they say of a variable.
    pub fn qualifiers(&self) -> Qualifiers {
        let all = [
            (Decoration::Coherent, Qualifiers::COHERENT),
            (Decoration::Volatile, Qualifiers::VOLATILE),
            (Decoration::Aliased, Qualifiers::ALIASED),
            (Decoration::Restrict, Qualifiers::RESTRICT),
            (Decoration::RelaxedPrecision, Qualifiers::RELAXED_PRECISION),
        ];
        all.into_iter().filter(|&(decoration, _)| self.has(decoration)).map(|it| it.1).collect()
    }

    /// What they say of a variable that no other invocation sees.
    pub fn precision(&self) -> Qualifiers {
        self.qualifiers() & Qualifiers::RELAXED_PRECISION
    }

    /// Whether they forbid fusing or reassociating an operation.
    #[inline]
    pub fn is_precise(&self) -> bool {
        self.has(Decoration::NoContraction)
            || self.number(Decoration::FPFastMathMode).is_some_and(forbids_rearranging)
    }

    /// Adds `other`, whose numbers prevail.
    pub fn merge(&mut self, other: &Decorations) {
        self.present |= other.present;
        for index in (0..NUMBERED).filter(|index| other.present >> index & 1 != 0) {
            self.numbers[index] = other.numbers[index];
        }
    }

    /// The one decoration that `operands` spell, if it is kept.
    fn parse(mut operands: Operands<'_>) -> Result<Option<Decorations>> {
        let Some(index) = index_of(operands.word()?) else { return Ok(None) };
        let mut decorations = Decorations { present: 1 << index, ..Decorations::default() };
        if let Some(number) = decorations.numbers.get_mut(index) {
            *number = operands.word()?;
        }
        Ok(Some(decorations))
    }
}

impl Table {
    pub fn annotate(&mut self, op: Op, mut operands: Operands<'_>) -> Result<()> {
        let target = operands.id()?;
        match op {
            Op::Decorate => {
                if let Some(decoration) = Decorations::parse(operands)? {
                    self.decorations_mut(target)?.merge(&decoration);
                }
            }
            Op::MemberDecorate => {
                let index = operands.word()?;
                if let Some(decoration) = Decorations::parse(operands)? {
                    self.member_mut(target, index).decorations.merge(&decoration);
                }
            }
            Op::GroupDecorate => {
                let group = *self.decorations(target);
                for id in operands.ids() {
                    self.decorations_mut(id)?.merge(&group);
                }
            }
            Op::GroupMemberDecorate => {
                let group = *self.decorations(target);
                while let Some(structure) = operands.next() {
                    self.member_mut(Id(structure), operands.word()?).decorations.merge(&group);
                }
            }
            _ => {}
        }
        Ok(())
    }
}
