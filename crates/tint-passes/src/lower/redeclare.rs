//! Gives global variables other types, while the values that go in and out keep theirs.

use rustc_hash::FxHashMap;
use tint_diagnostics::Diagnostic;
use tint_ir::{Builder, Function, GlobalId, IdSet, InstId, Module, Op, TypeId, Value, Values};

use super::buffers::{Splits, TypedCopies};
use crate::{Rewrite, pointer_path, sweep};

/// Where an instruction's first operand pointed before its variable was redeclared.
#[derive(Clone, Debug)]
pub struct OldPlace {
    /// The variable.
    pub global: GlobalId,
    /// The type that it had.
    pub root: TypeId,
    /// The indices into that type.
    pub indices: Values,
}

/// Gives each global of `types` its new type. Loads and stores of its structs and arrays are split
/// first. Then `rule` sees each use, and must replace it or give it a new pointer.
///
/// No pointer into such a global may be passed to a function.
///
/// # Errors
/// If too many members would be copied.
pub fn redeclare(
    module: &mut Module,
    types: &FxHashMap<GlobalId, TypeId>,
    mut rule: impl FnMut(&mut Builder<'_>, InstId, &OldPlace) -> Rewrite,
) -> Result<(), Diagnostic> {
    if types.is_empty() {
        return Ok(());
    }
    let redeclared: IdSet<GlobalId> = types.keys().copied().collect();
    let leads_in = |function: &Function, pointer: Value| {
        function.root(pointer).as_global().is_some_and(|id| redeclared.contains(id))
    };
    let takes_pointer = |function: &Function, inst| {
        function.operands(inst).first().is_some_and(|&first| leads_in(function, first))
    };
    let is_step = |function: &Function, inst| matches!(function.op(inst), Op::Access | Op::Let);

    let mut copies = TypedCopies::new(Splits::Aggregates);
    let is_copy = |module: &Module, function: &Function, inst| {
        let copied = match function.op(inst) {
            Op::Load => function.ty(inst),
            Op::Store => module.type_of(function, function.operands(inst)[1]),
            _ => return false,
        };
        !copied.is_scalar() && !copied.is_vector() && takes_pointer(function, inst)
    };
    sweep(module, is_copy, |b, inst| copies.split(b, inst))?;

    let roots: FxHashMap<GlobalId, TypeId> = (types.iter())
        .map(|(&id, &ty)| (id, std::mem::replace(&mut module.globals[id].ty, ty)))
        .collect();
    for id in module.functions.keys() {
        module.edit(id, |module, function| {
            let uses = function.walk().filter(|&inst| takes_pointer(function, inst));
            let (steps, uses): (Vec<_>, Vec<_>) = uses.partition(|&inst| is_step(function, inst));
            for inst in uses {
                function.refresh(inst);
                let pointer = function.operands(inst)[0];
                let (global, indices) = pointer_path(function, pointer).expect("it leads in");
                let place = OldPlace { global, root: roots[&global], indices };
                let old_count = function.inst_count();
                let outcome = rule(&mut Builder::before(module, function, inst), inst, &place);
                outcome.apply(function, inst, old_count);
            }
            steps.into_iter().for_each(|step| function.remove(step));
        });
    }
    Ok(())
}
