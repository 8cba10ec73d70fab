//! Positions that come in with another meaning than the source gives them.

use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, Builder, Builtin, BuiltinValue, Global, GlobalId, Module, Route, Stage, UnaryOp,
    Value, reroute,
};

use super::{OutputAdjustments, find_builtin, is_per_sample, replace_input_loads};
use crate::formula::compute;

/// Undoes `adjustments` where a stage reads the positions of the stage before it. Unless the host
/// says which stage is the last, each that could be has made them.
///
/// # Errors
/// If too many positions would be copied.
#[inline]
pub fn restore_positions(
    module: &mut Module,
    adjustments: OutputAdjustments,
) -> Result<(), Diagnostic> {
    // The stage before an evaluation shader is never the last.
    let may_follow_last = |stage| matches!(stage, Stage::TessControl | Stage::Geometry);
    let entries = (0..module.entry_points.len())
        .filter(|&entry| may_follow_last(module.entry_points[entry].stage));
    let inputs: Vec<GlobalId> = entries
        .filter_map(|it| find_builtin(module, it, AddressSpace::Input, BuiltinValue::Position))
        .collect();
    let is_adjusted =
        module.last_stage.is_none() && (adjustments.flip_y || adjustments.remap_depth);
    if inputs.is_empty() || !is_adjusted {
        return Ok(());
    }
    reroute(
        module,
        |id| inputs.contains(&id),
        |b, part| {
            if part.path.is_empty() {
                return Route::Elements;
            }
            let position = b.index(part.global.into(), part.path);
            let position = restored(b, position, adjustments);
            let copy = b.var(b.type_of(position), Some(position));
            Route::To(b.named("position", copy))
        },
    )
}

fn restored(b: &mut Builder<'_>, pointer: Value, adjustments: OutputAdjustments) -> Value {
    let position = b.load(pointer);
    let [x, mut y, mut z, w] = [0, 1, 2, 3].map(|index| b.element(position, index));
    if adjustments.flip_y {
        y = b.unary(UnaryOp::Negate, y);
    }
    if adjustments.remap_depth {
        z = compute(b, [z, w], |[z, w]| (z + w) * 0.5);
    }
    b.construct(b.type_of(position), &[x, y, z, w])
}

/// Keeps a fragment's position at its pixel's centre. WebGPU has it there even when the shader runs
/// once for each sample, and other APIs then give the sample's.
pub(super) fn center(module: &mut Module, entry: usize) {
    let interface = &module.entry_points[entry].interface;
    let position = find_builtin(module, entry, AddressSpace::Input, BuiltinValue::Position);
    let Some(position) = position else { return };
    if !interface.iter().any(|&id| is_per_sample(&module.globals[id])) {
        return;
    }

    let mut centered = None;
    replace_input_loads(module, |b, _, input| {
        if input != position {
            return None;
        }
        let variable = *centered.get_or_insert_with(|| {
            let (name, Global { ty, span, .. }) =
                (b.module.symbols.intern("tint_position"), b.module.globals[position]);
            b.module.globals.push(Global::new(name, AddressSpace::Private, ty, span))
        });
        Some(b.load(variable.into()))
    });
    let Some(centered) = centered else { return };

    // It is worked out at the start, where control flow is uniform.
    module.edit(module.entry_points[entry].function, |module, function| {
        let b = &mut Builder::new(module, function);
        b.position = b.function.start_of(b.function.body());
        let sample = b.load(position.into());
        let center = compute(b, [sample], |[sample]| {
            let center = (sample.part(0..2).call(Builtin::Floor, &[]) + 0.5).named("center");
            let step = (center - sample.part(0..2)).named("to_center");
            // Depth is linear across the screen.
            let depth = sample.at(2).named("depth");
            let along = |axis: u8, slope| depth.call(slope, &[]) * step.at(axis);
            let depth = depth + along(0, Builtin::Dpdx) + along(1, Builtin::Dpdy);
            // No API says where w is taken, and Mesa has it at the centre already.
            center.join(&[depth, sample.at(3)])
        });
        b.store(centered.into(), center);
    });
}
