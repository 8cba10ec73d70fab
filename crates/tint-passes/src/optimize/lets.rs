//! Replaces each `Let` with the value that it names, which takes over the name.

use tint_ir::{Contents, Module, Op};

use super::control::hand_over;

pub(crate) fn run(module: &mut Module) {
    for id in module.functions.keys() {
        if !module.functions[id].contents().contains(Contents::LET) {
            continue;
        }
        module.edit(id, |_, function| {
            for inst in function.all_insts() {
                if matches!(function.op(inst), Op::Let) {
                    hand_over(function, inst, function.operands(inst)[0]);
                }
            }
        });
    }
}
