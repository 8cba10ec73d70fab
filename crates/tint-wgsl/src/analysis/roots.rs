//! The root identifier of each pointer: the variable or parameter that it is derived from.

use tint_ir::{EntityRef, Function, Op, Value};

/// Where a pointer leads.
#[derive(Clone, Copy)]
pub(super) struct Root {
    pub value: Value,
    /// Whether the pointer is to all of it.
    pub is_whole: bool,
}

/// The roots of one function's pointers.
#[derive(Default)]
pub(super) struct Roots(Vec<Root>);

impl Roots {
    pub fn compute(&mut self, function: &Function) {
        self.0.clear();
        self.0.reserve(function.inst_count());
        for inst in function.all_insts() {
            let root = match function.op(inst) {
                op @ (Op::Let | Op::Access | Op::Builtin(_)) if function.ty(inst).is_pointer() => {
                    let base = self.of(function.operands(inst)[0]);
                    Root { is_whole: base.is_whole && op == Op::Let, ..base }
                }
                _ => Root { value: inst.into(), is_whole: true },
            };
            self.0.push(root);
        }
    }

    #[inline]
    pub fn of(&self, pointer: Value) -> Root {
        let own = Root { value: pointer, is_whole: true };
        pointer.as_inst().map_or(own, |inst| self.0[inst.index()])
    }
}
