//! The root identifier of each pointer: the variable or parameter that it is derived from.

use tint_ir::{Function, Op, Value};

/// Where a pointer leads.
#[derive(Clone, Copy)]
pub(super) struct Root {
    pub value: Value,
    /// Whether the pointer is to all of it.
    pub is_whole: bool,
}

impl Root {
    /// No `let` names another one's pointer, so the way is as short as the root's type is shallow.
    #[inline]
    pub fn of(function: &Function, pointer: Value) -> Root {
        let mut root = Root { value: pointer, is_whole: true };
        while let Some((op @ (Op::Let | Op::Access | Op::Builtin(_)), operands)) =
            function.definition(root.value)
        {
            root = Root { value: operands[0], is_whole: root.is_whole && op == Op::Let };
        }
        root
    }
}
