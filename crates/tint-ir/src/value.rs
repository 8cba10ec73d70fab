//! Operands.

use std::num::NonZeroU32;

use crate::{ConstId, GlobalId, InstId, OverrideId};

/// An operand: a [`ValueKind`] packed into 32 bits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value(NonZeroU32);

// Each kind of id has its own quarter of the numbers, so a value is its id, bit for bit.
pub(crate) const FIRST_CONST: u32 = 1 << 30;
pub(crate) const FIRST_GLOBAL: u32 = 2 << 30;
pub(crate) const FIRST_OVERRIDE: u32 = 3 << 30;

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
            ValueKind::Override(self.0.into())
        }
    }

    /// The index of the instruction. For any other value, one that no instruction has, so that a
    /// table's bounds check also tells the two apart.
    #[inline(always)]
    pub fn inst_index(self) -> usize {
        self.0.get() as usize - 1
    }
}

impl std::fmt::Debug for Value {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.kind().fmt(f)
    }
}

macro_rules! value_kinds {
    ($($getter:ident: $id:ident in $bits:expr,)*) => {$(
        impl From<$id> for Value {
            #[inline]
            fn from(id: $id) -> Value {
                Value(id.into())
            }
        }

        impl Value {
            #[doc = concat!("The [`", stringify!($id), "`], if this is one.")]
            #[inline]
            pub fn $getter(self) -> Option<$id> {
                ($bits).contains(&self.0.get()).then(|| self.0.into())
            }
        }
    )*};
}

value_kinds! {
    as_inst: InstId in ..FIRST_CONST,
    as_const: ConstId in FIRST_CONST..FIRST_GLOBAL,
    as_global: GlobalId in FIRST_GLOBAL..FIRST_OVERRIDE,
    as_override: OverrideId in FIRST_OVERRIDE..,
}
