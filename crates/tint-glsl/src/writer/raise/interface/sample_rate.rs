//! Keeps a fragment shader running once for each sample.
//!
//! A per-sample input asks for that even if its value is unused, but drivers drop such an input
//! before they look for one.

use tint_ir::{AddressSpace, BinaryOp, Builder, BuiltinValue, Module, Op, Stage, TypeId};
use tint_passes::{find_builtin, is_per_sample, require_builtin};

use crate::writer::version::{Feature, Target};

/// An index that no sample has, yet that a driver cannot rule out from ES's `lowp` type.
const NO_SAMPLE: u32 = 127;

/// Makes the shader depend on its sample index, if it asks for one invocation a sample and could
/// tell the difference without using what asks.
pub(super) fn keep(module: &mut Module, target: &mut Target) {
    let entry = &module.entry_points[0];
    let mut inputs = entry.interface.iter().map(|&id| &module.globals[id]);
    if entry.stage != Stage::Fragment || !inputs.any(is_per_sample) {
        return;
    }
    let can_tell = find_builtin(module, 0, AddressSpace::Input, BuiltinValue::SampleMask).is_some()
        || module.globals.values().any(|global| module.is_storage(global));
    if !can_tell || !target.enable(Feature::SampleVariables) {
        return;
    }
    let main = entry.function;
    let index =
        require_builtin(module, 0, AddressSpace::Input, BuiltinValue::SampleIndex, TypeId::U32);
    module.edit(main, |module, function| {
        let b = &mut Builder::new(module, function);
        b.position = b.function.start_of(b.function.body());
        let (index, impossible) = (b.load(index.into()), b.constant(NO_SAMPLE));
        let index = b.named("tint_sample", index);
        let never = b.binary(BinaryOp::Equal, index, impossible);
        b.if_then(never, |b| b.statement(Op::Discard, &[]));
    });
}
