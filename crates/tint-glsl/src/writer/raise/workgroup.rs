//! The workgroup of a compute shader.

use tint_diagnostics::Diagnostic;
use tint_ir::{AddressSpace, Layout, Module};

use crate::writer::Context;
use crate::writer::host::Workgroup;
use crate::writer::version::Feature;

/// Records the workgroup for the host, while its variables still have the source's types.
pub(crate) fn measure(module: &Module, cx: &mut Context<'_>) -> Result<(), Diagnostic> {
    let entry = &module.entry_points[0];
    let Some(size) = entry.workgroup_size else { return Ok(()) };
    cx.target.require(Feature::Compute, entry.span)?;

    let number = |value| module.integer(value).expect("a pipeline's sizes are constants") as u32;
    let shared = module.globals.values().filter(|global| global.space == AddressSpace::Workgroup);
    let sizes =
        shared.map(|global| Layout { align: 16, ..module.types.layout(global.ty) }.stride());
    cx.declarations.workgroup = Some(Workgroup {
        size: size.map(number),
        bytes: sizes.fold(0, u32::saturating_add),
        subgroup_size: entry.subgroup_size.map(number),
    });
    Ok(())
}
