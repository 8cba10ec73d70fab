//! Where a pointer leads.

use crate::{Function, GlobalId, Op, Value, Values};

impl Function {
    /// The [`root`](Self::root) of `pointer`, and the indices that lead from there.
    pub fn path(&self, mut pointer: Value) -> (Value, Values) {
        let mut indices = Values::new();
        while let Some((Op::Access | Op::Let, operands)) = self.definition(pointer) {
            indices.insert_from_slice(0, &operands[1..]);
            pointer = operands[0];
        }
        (pointer, indices)
    }
}

/// The global that `pointer` leads into, and the indices from there, which it brings up to date.
pub fn pointer_path(function: &mut Function, pointer: Value) -> Option<(GlobalId, Values)> {
    let (root, mut indices) = function.path(pointer);
    for index in &mut indices {
        *index = function.resolve(*index);
    }
    Some((root.as_global()?, indices))
}
