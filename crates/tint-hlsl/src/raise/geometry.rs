//! What Microsoft's compilers demand of a geometry shader.

use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, BinaryOp, Builder, Builtin, BuiltinValue, Module, Op, Scalar, Stage, TypeId,
};
use tint_passes::{Inline, PassManager, optimize, require_builtin};

use crate::model::no_model_has;

const MAX_INSTANCES: u32 = 32;
const EMIT: Op = Op::Builtin(Builtin::EmitVertex);

/// Refuses a stage that cannot be written, and gives a geometry shader a position to emit.
pub(super) fn admit_stage(module: &mut Module) -> Result<(), Diagnostic> {
    let entry = &module.entry_points[0];
    if let Stage::TessControl | Stage::TessEvaluation = entry.stage {
        let message = "tessellation shaders cannot be written as HLSL";
        return Err(Diagnostic::error(entry.span, message));
    }
    let Some(geometry) = entry.modes.geometry else { return Ok(()) };
    if geometry.invocations > MAX_INSTANCES {
        return Err(no_model_has(&format!("more than {MAX_INSTANCES} invocations"), entry.span));
    }
    if !may_emit(module)? {
        seem_to_emit(module);
    }
    let position = TypeId::vector(Scalar::F32, 4);
    require_builtin(module, 0, AddressSpace::Output, BuiltinValue::Position, position);
    Ok(())
}

/// Whether any vertex is still emitted once constants have decided their branches.
fn may_emit(module: &Module) -> Result<bool, Diagnostic> {
    let mut simple = module.clone();
    optimize(&mut simple, &mut PassManager::default(), Inline::Exhaustive)?;
    Ok(simple.functions.values().any(|it| it.walk().any(|inst| it.op(inst) == EMIT)))
}

/// DXC refuses outputs that are never written, so this emits them for a primitive that no draw has.
fn seem_to_emit(module: &mut Module) {
    let input =
        require_builtin(module, 0, AddressSpace::Input, BuiltinValue::PrimitiveIndex, TypeId::U32);
    module.edit(module.entry_points[0].function, |module, function| {
        let b = &mut Builder::new(module, function);
        b.position = b.function.start_of(b.function.body());
        let (index, impossible) = (b.load(input.into()), b.constant(u32::MAX));
        let never = b.binary(BinaryOp::Equal, index, impossible);
        b.if_then(never, |b| b.statement(EMIT, &[]));
    });
}
