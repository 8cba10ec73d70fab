//! Operands.

use std::num::NonZeroU32;

use crate::{ConstId, EntityRef, GlobalId, InstId, OverrideId};

/// An operand: a [`ValueKind`] packed into 32 bits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value(NonZeroU32);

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
        let index = (self.0.get() >> 2) as usize - 1;
        match self.0.get() & 3 {
            0 => ValueKind::Inst(InstId::new(index)),
            1 => ValueKind::Const(ConstId::new(index)),
            2 => ValueKind::Global(GlobalId::new(index)),
            _ => ValueKind::Override(OverrideId::new(index)),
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
                Value(NonZeroU32::MIN.saturating_add(((id.index() as u32) << 2) + 3 + $tag))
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
