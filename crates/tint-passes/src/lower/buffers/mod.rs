//! Uniform and storage buffers on targets that cannot declare every layout, or that write padding.
//!
//! A buffer whose layout the target can reproduce, as [`Layouts`] tells for `std140` and `std430`,
//! keeps its types, and only some [`TypedCopies`] are split. Any other, and any that is seen through
//! buffer views, joins the [`WordBuffers`] and is read at byte offsets. No pointer into a buffer
//! that is changed may be passed to a function.

mod copy;
mod layout;
mod offset;
mod padding;
mod raw;
mod typed;
mod words;

use tint_ir::{AddressSpace, Builder, Scalar, TypeId, Value};

use super::formula::compute;
pub use copy::each_index;
pub use layout::{Block, Layouts, Packing};
pub use offset::Offset;
pub use raw::{IndexedWords, WordAccess, WordBuffers};
pub use typed::{Splits, TypedCopies, preserve_padding};
pub use words::{Bytes, reinterpret, words_type};

/// Whether `pointer` is the type of a pointer into memory that the host lays out.
#[inline]
pub fn is_in_buffer(pointer: TypeId) -> bool {
    use AddressSpace::{Immediate, Storage, Uniform};
    matches!(pointer.space(), Some(Uniform | Storage | Immediate))
}

/// An index or offset as a `u32`.
fn unsigned(b: &mut Builder<'_>, value: Value) -> Value {
    compute(b, [value], |[value]| value.to(Scalar::U32))
}
