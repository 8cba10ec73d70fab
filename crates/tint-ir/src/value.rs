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
    #[inline]
    pub fn kind(self) -> ValueKind {
        let id = NonZeroU32::new(self.0.get() & ID_MASK).unwrap_or(NonZeroU32::MAX);
        match self.0.get() >> TAG_SHIFT {
            0 => ValueKind::Inst(self.0.into()),
            1 => ValueKind::Const(id.into()),
            2 => ValueKind::Global(id.into()),
            _ => ValueKind::Override(id.into()),
        }
    }
}

impl std::fmt::Debug for Value {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.kind().fmt(f)
    }
}

macro_rules! value_kinds {
    ($($tag:literal $variant:ident $id:ident $getter:ident,)*) => {$(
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
                match self.kind() {
                    ValueKind::$variant(id) => Some(id),
                    _ => None,
                }
            }
        }
    )*};
}

value_kinds! {
    0 Inst InstId as_inst,
    1 Const ConstId as_const,
    2 Global GlobalId as_global,
    3 Override OverrideId as_override,
}
