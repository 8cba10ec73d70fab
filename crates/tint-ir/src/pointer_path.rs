//! Where a pointer leads.

use crate::{Function, GlobalId, Op, Value, Values};

/// The global that `pointer` leads into, and the indices that lead from there.
pub fn pointer_path(function: &mut Function, mut pointer: Value) -> Option<(GlobalId, Values)> {
    let mut indices = Values::new();
    while let Some((Op::Access | Op::Let, operands)) = function.definition(pointer) {
        indices.insert_from_slice(0, &operands[1..]);
        pointer = operands[0];
    }
    for index in &mut indices {
        *index = function.resolve(*index);
    }
    Some((pointer.as_global()?, indices))
}
