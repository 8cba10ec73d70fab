//! Keeps a fragment's position at its pixel's centre.
//!
//! WebGPU has it there even when the shader runs once for each sample. Other APIs then give the
//! sample's.

use tint_ir::{AddressSpace, Builder, Builtin, BuiltinValue, Global, Module};

use super::{find_builtin, is_per_sample, replace_input_loads};
use crate::formula::compute;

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
