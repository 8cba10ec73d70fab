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

use tint_ir::{AddressSpace, Builder, GlobalId, Scalar, Type, TypeId, Value};

use super::formula::compute;
use super::pointer_path;
pub use copy::each_index;
pub use layout::{Block, Layouts, Packing};
pub use offset::Offset;
pub(super) use raw::update;
pub use raw::{IndexedWords, WordAccess, WordBuffers};
pub use typed::{Splits, TypedCopies};
pub use words::{Bytes, reinterpret, words_type};

/// Whether `pointer` is the type of a pointer into memory that the host lays out.
#[inline]
pub fn is_in_buffer(pointer: TypeId) -> bool {
    use AddressSpace::{Immediate, Storage, Uniform};
    matches!(pointer.space(), Some(Uniform | Storage | Immediate))
}

/// The length of the runtime-sized `array`, if `bound_size` gives the bytes of its variable or, in
/// an array of buffers, of the one at an index.
pub fn length_from_size(
    b: &mut Builder<'_>,
    array: Value,
    bound_size: impl FnOnce(&mut Builder<'_>, GlobalId, Option<Value>) -> Option<Value>,
) -> Option<Value> {
    let Type::Array { stride, .. } = b.module.types.get(b.type_of(array).pointee()) else {
        return None;
    };
    let (id, indices) = pointer_path(b.function, array)?;
    let global = b.module.globals[id];
    let (buffer, _) = indices.split_at(usize::from(global.is_buffer_array));
    let size = bound_size(b, id, buffer.first().copied())?;
    let holder = b.module.types.as_struct(b.module.indexed_type(global.ty, buffer)?);
    let offset = holder.and_then(|it| it.members.last()).map_or(0, |member| member.offset);
    Some(compute(b, [size], |[size]| {
        let room = if offset == 0 { size } else { size - i64::from(offset) };
        room / i64::from(stride)
    }))
}

/// An index or offset as a `u32`.
fn unsigned(b: &mut Builder<'_>, value: Value) -> Value {
    compute(b, [value], |[value]| value.to(Scalar::U32))
}
