//! Rewriting a few instructions, in no order, for less than a walk over them all would cost.

use tint_diagnostics::Diagnostic;
use tint_ir::{Builder, Function, GlobalId, InstId, Module, Op, Value, Values};
use tint_passes::Rewrite;

/// Shows `rule` each instruction that is `wanted`, but none that it adds.
#[inline]
pub(super) fn sweep(
    module: &mut Module,
    wanted: impl Fn(&Module, &Function, InstId) -> bool,
    mut rule: impl FnMut(&mut Builder<'_>, InstId) -> Result<Rewrite, Diagnostic>,
) -> Result<(), Diagnostic> {
    module.functions.keys().try_for_each(|id| {
        module.edit(id, |module, function| {
            for inst in function.all_insts() {
                if !wanted(module, function, inst) || function.block_of(inst).is_none() {
                    continue;
                }
                function.refresh(inst);
                let first_new = function.inst_count();
                match rule(&mut Builder::before(module, function, inst), inst)? {
                    Rewrite::Keep => {}
                    Rewrite::Remove => function.remove(inst),
                    Rewrite::Replace(value) => {
                        let is_new = |heir: &InstId| tint_ir::EntityRef::index(*heir) >= first_new;
                        if let Some(heir) = value.as_inst().filter(is_new) {
                            function.set_name(heir, function.name_of(inst));
                        }
                        function.replace(inst, value);
                    }
                }
            }
            Ok(())
        })
    })
}

/// The global that `pointer` leads into, and the indices that lead from there.
pub(super) fn path(function: &mut Function, mut pointer: Value) -> Option<(GlobalId, Values)> {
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
