//! Picks from arrays of buffers. OpenGL takes one invocation's index for all of them, and OpenGL ES
//! may need a constant, so a `switch` makes the choice there.

use tint_diagnostics::Diagnostic;
use tint_ir::{AddressSpace, Function, InstId, Module, TypeId, Values};
use tint_passes::{Rewrite, by_cases, picks_non_uniformly, pointer_path, sweep};

use crate::writer::Context;
use crate::writer::version::Feature;

/// More buffers than any driver binds to a stage.
const MAX_CHOICES: u32 = 256;

/// No pointer into a buffer may be passed to a function.
pub(super) fn pick_by_cases(module: &mut Module, cx: &Context<'_>) -> Result<(), Diagnostic> {
    if !module.globals.values().any(|global| global.is_buffer_array) {
        return Ok(());
    }
    let needs_cases = |module: &Module, function: &Function, inst: InstId| {
        let Some(&pointer) = function.operands(inst).first() else { return false };
        let array = function.root(pointer).as_global().map(|id| &module.globals[id]);
        let can_index = match array.filter(|it| it.is_buffer_array).map(|it| it.space) {
            None => return false,
            Some(AddressSpace::Storage) => cx.target.has(Feature::DynamicStorageIndex),
            Some(_) => cx.target.has(Feature::DynamicBlockIndex),
        };
        !function.ty(inst).is_pointer()
            && (!can_index || picks_non_uniformly(module, function, pointer, &[]))
    };
    sweep(module, needs_cases, |b, inst| {
        let (op, ty) = (b.function.op(inst), b.function.ty(inst));
        let mut operands = Values::from_slice(b.function.operands(inst));
        let (array, mut path) =
            pointer_path(b.function, operands[0]).expect("it leads to a buffer");
        let Some(&index) = path.first().filter(|index| index.as_const().is_none()) else {
            return Ok(Rewrite::Keep);
        };
        let count = b.module.types.element_count(b.module.globals[array].ty);
        let Some(count) = count.filter(|&count| count <= MAX_CHOICES) else {
            let message = format!("this chooses among more than {MAX_CHOICES} buffers");
            return Err(Diagnostic::error(b.span, message));
        };
        let result = by_cases(b, index, count, |b, element| {
            path[0] = b.constant(element);
            operands[0] = b.index(array.into(), &path);
            Some(b.value(op, ty, &operands)).filter(|_| ty != TypeId::VOID)
        });
        Ok(result.map_or(Rewrite::Remove, Rewrite::Replace))
    })
}
