//! How many bytes a buffer must have for each of its views to fit.

use std::collections::HashMap;

use tint_ir::{Builtin, FuncId, GlobalId, Module, Op, Value};

/// The size of the largest type that `functions`, which are ordered callees first, view in each
/// global.
pub(super) fn largest_views(module: &Module, functions: &[FuncId]) -> HashMap<GlobalId, u32> {
    let mut globals = HashMap::new();
    let mut params = HashMap::<(FuncId, Value), u32>::new();
    for &id in functions {
        let function = &module.functions[id];
        for inst in function.all_insts() {
            for (position, &operand) in function.operands(inst).iter().enumerate() {
                let size = match function.op(inst) {
                    Op::Builtin(Builtin::BufferView | Builtin::BufferArrayView)
                        if position == 0 =>
                    {
                        Some(module.types.layout(function.ty(inst).pointee()).size)
                    }
                    Op::Call(callee) => {
                        params.get(&(callee, module.functions[callee].params()[position])).copied()
                    }
                    _ => None,
                };
                let Some(size) = size else { continue };
                let root = function.root(operand);
                let largest = match root.as_global() {
                    Some(global) => globals.entry(global).or_default(),
                    None => params.entry((id, root)).or_default(),
                };
                *largest = size.max(*largest);
            }
        }
    }
    globals
}
