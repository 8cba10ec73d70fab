//! Adapts the inputs and outputs of entry points to the conventions of a target.
//!
//! An `entry` is an index into the module's entry points.

mod inputs;
mod invocations;
mod outputs;
mod position;
mod samples;
mod varyings;

pub use inputs::{DerivedInputs, derive_inputs};
pub use invocations::confine_invocations;
pub use outputs::{
    Epilogue, OutputAdjustments, adjust_outputs, before_outputs_leave, before_returns,
};
pub use position::restore_positions;
pub use samples::narrow_inputs_to_sample;
pub use varyings::{VaryingRules, make_private, require_one_blended_target, split_varyings};

use std::convert::Infallible;

use tint_ir::{
    AddressSpace, Builder, Builtin, BuiltinValue, Function, Global, GlobalId, InstId, Io, Module,
    Op, Sampling, Span, TypeId, Value,
};

use crate::{Rewrite, pointer_path, sweep};

/// The builtin value that `global` is connected to.
pub fn builtin_of(global: &Global) -> Option<BuiltinValue> {
    match global.io? {
        Io::Builtin { value, .. } => Some(value),
        Io::Location(_) => None,
    }
}

/// Whether `global`, as an input, makes a fragment shader run once for each sample.
pub fn is_per_sample(global: &Global) -> bool {
    match global.io {
        Some(Io::Location(at)) => at.sampling == Sampling::Sample,
        Some(Io::Builtin { value, .. }) => {
            matches!(value, BuiltinValue::SampleIndex | BuiltinValue::SamplePosition)
        }
        None => false,
    }
}

/// The entry point's input or output for `value`.
pub fn find_builtin(
    module: &Module,
    entry: usize,
    space: AddressSpace,
    value: BuiltinValue,
) -> Option<GlobalId> {
    module.entry_points[entry].interface.iter().copied().find(|&id| {
        module.globals[id].space == space && builtin_of(&module.globals[id]) == Some(value)
    })
}

/// The entry point's input or output for `value`, which it gets if it has none.
pub fn require_builtin(
    module: &mut Module,
    entry: usize,
    space: AddressSpace,
    value: BuiltinValue,
    ty: TypeId,
) -> GlobalId {
    find_builtin(module, entry, space, value).unwrap_or_else(|| {
        let (name, io) = (module.symbols.intern(value.name()), Some(Io::builtin(value)));
        let global = module.globals.push(Global { io, ..Global::new(name, space, ty, Span::NONE) });
        module.entry_points[entry].interface.push(global);
        global
    })
}

/// Loads the entry point's input for `value`, which it gets if it has none.
pub fn load_builtin(b: &mut Builder<'_>, entry: usize, value: BuiltinValue, ty: TypeId) -> Value {
    let input = require_builtin(b.module, entry, AddressSpace::Input, value, ty);
    b.load(input.into())
}

/// Whether `inst` loads or interpolates an input, or a part of one.
#[inline]
fn reads_input(module: &Module, function: &Function, inst: InstId) -> bool {
    use Builtin::{InterpolateAtCentroid, InterpolateAtOffset, InterpolateAtSample};
    matches!(
        function.op(inst),
        Op::Load | Op::Builtin(InterpolateAtCentroid | InterpolateAtOffset | InterpolateAtSample)
    ) && module.type_of(function, function.operands(inst)[0]).space() == Some(AddressSpace::Input)
}

/// Shows `whole` each load of an input, or of a part of one. If that builds a value, it stands for
/// the input there.
pub fn replace_input_loads(
    module: &mut Module,
    mut whole: impl FnMut(&mut Builder<'_>, InstId, GlobalId) -> Option<Value>,
) {
    let Ok(()) = sweep(module, reads_input, |b, inst| {
        let pointer = b.function.operands(inst)[0];
        let replacement = pointer_path(b.function, pointer).and_then(|(input, indices)| {
            let whole = whole(b, inst, input)?;
            Some(b.index(whole, &indices))
        });
        Ok::<_, Infallible>(replacement.map_or(Rewrite::Keep, Rewrite::Replace))
    });
}

/// Gives `load` the name of its input if it stands at the declaration, as that of a parameter does.
/// What replaces it then keeps that name.
pub fn name_parameter(b: &mut Builder<'_>, load: InstId) {
    let input = b.function.operands(load)[0].as_global().map(|id| &b.module.globals[id]);
    if let Some(input) = input.filter(|input| input.span == b.function.span_of(load)) {
        b.function.set_name(load, Some(input.name));
    }
}
