//! Precise arithmetic, which WGSL cannot ask for.
//!
//! The zero that hides it is a test of builtin inputs that never holds, for a reason that no driver
//! knows of.

use tint_ir::{
    AddressSpace, Builder, BuiltinValue, Global, Module, Scalar, Span, Stage, TypeId, Value,
};
use tint_passes::formula::compute;
use tint_passes::load_builtin;

pub(super) fn lower(module: &mut Module) {
    if !tint_passes::has_precise(module) {
        return;
    }
    let name = module.symbols.intern("opaque_zero");
    let zero = Global::new(name, AddressSpace::Private, TypeId::U32, Span::NONE);
    let initializer = Some(module.constants.scalar(0_u32).into());
    let zero = module.globals.push(Global { initializer, ..zero });
    tint_passes::isolate_precise(module, zero);
    for entry in 0..module.entry_points.len() {
        module.edit(module.entry_points[entry].function, |module, function| {
            let position = function.start_of(function.body());
            let b = &mut Builder { position, ..Builder::new(module, function) };
            let value = opaque_zero(b, entry);
            b.store(zero.into(), value);
        });
    }
}

fn opaque_zero(b: &mut Builder<'_>, entry: usize) -> Value {
    use BuiltinValue::{InstanceIndex, NumWorkgroups, Position, VertexIndex, WorkgroupId};
    const ALL_BITS: i64 = u32::MAX as i64;
    let stage = b.module.entry_points[entry].stage;
    let mut load = |value, ty| load_builtin(b, entry, value, ty);
    let never = match stage {
        // No draw reaches both the last vertex and the last instance that 32 bits can count.
        Stage::Vertex => {
            let indices = [VertexIndex, InstanceIndex].map(|index| load(index, TypeId::U32));
            compute(b, indices, |[vertex, instance]| (vertex & instance).equals(ALL_BITS))
        }
        // Those bits are a NaN.
        Stage::Fragment => {
            let position = load(Position, TypeId::vector(Scalar::F32, 4));
            compute(b, [position], |[at]| at.at(0).bits_as(Scalar::U32).equals(ALL_BITS))
        }
        Stage::Geometry | Stage::TessControl | Stage::TessEvaluation => {
            unreachable!("the stage has been refused")
        }
        Stage::Compute => {
            let grid = TypeId::vector(Scalar::U32, 3);
            let inputs = [WorkgroupId, NumWorkgroups].map(|value| load(value, grid));
            compute(b, inputs, |[id, count]| id.at(0).equals(count.at(0)))
        }
    };
    b.convert(never, Scalar::U32)
}
