//! Operands.

use std::num::NonZeroU32;

use crate::{ConstId, GlobalId, InstId, OverrideId};

/// An operand: a [`ValueKind`] packed into 32 bits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value(NonZeroU32);

// An instruction, the commonest operand, has the tag zero and so needs no unpacking.
const TAG_SHIFT: u32 = 30;
const ID_MASK: u32 = (1 << TAG_SHIFT) - 1;

/// A short list of values, for holding operands while a function changes.
pub type Values = smallvec::SmallVec<[Value; 8]>;

/// What a [`Value`] stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ValueKind {
    /// The result of an instruction of this function, or a parameter.
    Inst(InstId),
    /// A constant.
    Const(ConstId),
    /// The address of a global variable.
    Global(GlobalId),
    /// A value that becomes a constant when a pipeline is made.
    Override(OverrideId),
}

impl Value {
    /// What this stands for.
    #[inline(always)]
    pub fn kind(self) -> ValueKind {
        if let Some(inst) = self.as_inst() {
            ValueKind::Inst(inst)
        } else if let Some(constant) = self.as_const() {
            ValueKind::Const(constant)
        } else if let Some(global) = self.as_global() {
            ValueKind::Global(global)
        } else {
            ValueKind::Override(self.as_override().expect("no other tag is left"))
        }
    }

    /// The index of the instruction. For any other value, one that no instruction has, so that a
    /// table's bounds check also tells the two apart.
    #[inline(always)]
    pub fn inst_index(self) -> usize {
        self.0.get() as usize - 1
    }

    /// The id, if it has this `tag`.
    #[inline(always)]
    fn untagged(self, tag: u32) -> Option<NonZeroU32> {
        NonZeroU32::new(self.0.get().wrapping_sub(tag << TAG_SHIFT))
            .filter(|id| id.get() <= ID_MASK)
    }
}

impl std::fmt::Debug for Value {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.kind().fmt(f)
    }
}

macro_rules! value_kinds {
    ($($tag:literal $id:ident $getter:ident,)*) => {$(
        impl From<$id> for Value {
            #[inline]
            fn from(id: $id) -> Value {
                Value(NonZeroU32::from(id) | $tag << TAG_SHIFT)
            }
        }

        impl Value {
            #[doc = concat!("The [`", stringify!($id), "`], if this is one.")]
            #[inline]
            pub fn $getter(self) -> Option<$id> {
                self.untagged($tag).map($id::from)
            }
        }
    )*};
}

value_kinds! {
    0 InstId as_inst,
    1 ConstId as_const,
    2 GlobalId as_global,
    3 OverrideId as_override,
}
