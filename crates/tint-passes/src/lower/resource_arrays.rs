//! Arrays of buffers, textures and samplers: their lengths, and the indices that pick from them.

use std::collections::BTreeMap;
use std::convert::Infallible;

use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, ArraySize, Binding, Builder, Builtin, Function, GlobalId, IdSet, Module, Op,
    Qualifiers, Scalar, Type, Value,
};

use super::formula::compute;
use crate::{ArgumentRules, Parts, Rewrite, Safety, legalize_arguments, sweep};

/// How far back an index is followed to show that it is uniform.
const MAX_UNIFORM_STEPS: u32 = 8;

/// Leaves no resource as an argument, and changes as little else as every target allows.
const NO_RESOURCES: ArgumentRules = ArgumentRules {
    spaces: &[AddressSpace::Function, AddressSpace::Private],
    parts: Parts::Rebuilt,
    aliasing: true,
    handles: false,
};

/// Gives each array of resources the length that `counts` has for its binding, if it has one.
///
/// # Errors
/// If such a count is zero.
pub fn size_resource_arrays(
    module: &mut Module,
    counts: &BTreeMap<Binding, u32>,
) -> Result<(), Diagnostic> {
    let arrays = module.globals.iter().filter(|(_, it)| it.is_resource_array(&module.types));
    let arrays = arrays.filter_map(|(id, array)| Some((id, *counts.get(&array.binding?)?)));
    let arrays: Vec<(GlobalId, u32)> = arrays.collect();
    let resized: IdSet<GlobalId> = arrays.iter().map(|&(id, _)| id).collect();
    let is_resized = |value: &Value| value.as_global().is_some_and(|id| resized.contains(id));
    let is_used_whole = |function: &Function, inst| {
        function.op(inst) != Op::Access && function.operands(inst).iter().any(is_resized)
    };
    // No parameter may be left with the old length.
    if module.functions.values().any(|it| it.walk().any(|inst| is_used_whole(it, inst))) {
        legalize_arguments(module, NO_RESOURCES)?;
    }
    for (id, count) in arrays {
        let array = module.globals[id];
        if count == 0 {
            let message = "the host gives this array of resources a count of 0";
            return Err(Diagnostic::error(array.span, message));
        }
        let Type::Array { element, .. } = module.types.get(array.ty) else { continue };
        module.globals[id].ty = module.types.array(element, ArraySize::Fixed(count));
    }
    Ok(())
}

/// For a `target` in which every array of resources has a length.
///
/// # Errors
/// If one has none.
pub fn require_resource_counts(module: &Module, target: &str) -> Result<(), Diagnostic> {
    let mut arrays = module.globals.values();
    let Some(array) = arrays.find(|it| it.is_unsized_resource_array(&module.types)) else {
        return Ok(());
    };
    let Binding { group, binding } = array.binding.expect("a resource is bound");
    let message = format!("{target} has no arrays of resources without a size");
    Err(Diagnostic::error(array.span, message).with_note(format!(
        "say how many the host binds, with `--binding-count {group}:{binding}=COUNT` or \
         `binding_counts`"
    )))
}

/// Keeps each index into an array of resources without a size below the `count` of its binding,
/// which is a `u32`. No such array may be passed to a function.
pub fn bound_unsized_arrays(
    module: &mut Module,
    safety: Safety,
    mut count: impl FnMut(&mut Builder<'_>, Binding) -> Value,
) {
    let has_any = || module.globals.values().any(|it| it.is_unsized_resource_array(&module.types));
    if !safety.variable_bounds_checks || !has_any() {
        return;
    }
    let may_stray = |module: &Module, function: &Function, inst| {
        let (Op::Access, &[base, index, ..]) = (function.op(inst), function.operands(inst)) else {
            return false;
        };
        let array = base.as_global().map(|id| &module.globals[id]);
        array.is_some_and(|it| it.is_unsized_resource_array(&module.types))
            && module.integer(index) != Some(0)
    };
    let Ok(()) = sweep::<Infallible>(module, may_stray, |b, access| {
        let [array, index] = [0, 1].map(|position| b.function.operands(access)[position]);
        let binding = array.as_global().and_then(|id| b.module.globals[id].binding);
        let count = count(b, binding.expect("a resource is bound"));
        b.function.operands_mut(access)[1] =
            compute(b, [index, count], |[index, count]| index.to(Scalar::U32).min(count - 1));
        Ok(Rewrite::Keep)
    });
}

/// Whether the invocations of a draw may reach different resources by `indices` within `base`,
/// which is a pointer or a handle that no function has been passed.
pub fn picks_non_uniformly<'a>(
    module: &Module,
    function: &'a Function,
    mut base: Value,
    mut indices: &'a [Value],
) -> bool {
    let array = function.resource_root(base).as_global().map(|id| &module.globals[id]);
    let Some(array) = array.filter(|it| it.qualifiers.contains(Qualifiers::NON_UNIFORM)) else {
        return false;
    };
    loop {
        // In an array of buffers, the later indices stay within one.
        let picking = match array.is_buffer_array {
            true => usize::from(base.as_global().is_some()),
            false => indices.len(),
        };
        let mut picks = indices.iter().take(picking);
        if !picks.all(|&index| is_uniform(module, function, index, MAX_UNIFORM_STEPS)) {
            return true;
        }
        let Some((_, [outer, earlier @ ..])) = function.definition(base) else { return false };
        (base, indices) = (*outer, earlier);
    }
}

/// Whether `value` follows, within so many `steps`, from constants and uniform memory alone.
fn is_uniform(module: &Module, function: &Function, value: Value, steps: u32) -> bool {
    let Some((op, operands)) = function.definition(value) else { return true };
    let is_as_uniform_as_operands = match op {
        Op::Load => matches!(
            module.type_of(function, operands[0]).space(),
            Some(AddressSpace::Uniform | AddressSpace::Immediate)
        ),
        _ => {
            matches!(
                op,
                Op::Let | Op::Opaque | Op::Access | Op::Extract | Op::Convert | Op::Bitcast
            ) || matches!(op, Op::Unary(_) | Op::Binary(_) | Op::Builtin(Builtin::Min))
        }
    };
    is_as_uniform_as_operands
        && steps > 0
        && operands.iter().all(|&operand| is_uniform(module, function, operand, steps - 1))
}
