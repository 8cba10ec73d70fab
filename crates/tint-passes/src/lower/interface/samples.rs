//! Inputs that a target gives for the whole pixel, even to an invocation for one of its samples.

use tint_ir::{Builtin, BuiltinValue, Module, Scalar, TypeId};

use super::{builtin_of, is_per_sample, load_builtin, replace_input_loads};
use crate::formula::compute;

/// In a fragment shader that runs for each sample, leaves only that sample in the mask, and moves the
/// position to it unless the source has that at the pixel's centre.
pub fn narrow_inputs_to_sample(module: &mut Module) {
    let interface = &module.entry_points[0].interface;
    if !interface.iter().any(|&id| is_per_sample(&module.globals[id])) {
        return;
    }
    let moves_position = !module.conventions.centers_position;
    replace_input_loads(module, |b, _, input| match builtin_of(&b.module.globals[input])? {
        BuiltinValue::SampleMask => {
            let values =
                [b.load(input.into()), load_builtin(b, 0, BuiltinValue::SampleIndex, TypeId::U32)];
            Some(compute(b, values, |[mask, index]| mask & (mask.like(1) << index)))
        }
        BuiltinValue::Position if moves_position => {
            let within_pixel =
                load_builtin(b, 0, BuiltinValue::SamplePosition, TypeId::vector(Scalar::F32, 2));
            let values = [b.load(input.into()), within_pixel];
            Some(compute(b, values, |[position, within_pixel]| {
                let corner = position.part(0..2).call(Builtin::Floor, &[]);
                (corner + within_pixel).append(position.at(2)).append(position.at(3))
            }))
        }
        _ => None,
    });
}
