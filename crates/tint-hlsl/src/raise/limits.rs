//! The limits that Microsoft's compilers hold a compute shader to.

use rustc_hash::FxHashMap;
use tint_diagnostics::Diagnostic;
use tint_ir::{AddressSpace, Module, Type, TypeId, Types};
use tint_passes::Workgroup;

use crate::Model;
use crate::model::Feature;

const MAX_INVOCATIONS: u64 = 1024;
const MAX_DEPTH: u32 = 64;
const MAX_SHARED_BYTES: u32 = 32 << 10;
const SUBGROUP_SIZES: std::ops::RangeInclusive<u32> = 4..=128;

/// Refuses a `workgroup` that `model` cannot declare.
pub(super) fn check(
    module: &Module,
    workgroup: Option<Workgroup>,
    model: Model,
) -> Result<(), Diagnostic> {
    let Some(Workgroup { size, subgroup_size, .. }) = workgroup else { return Ok(()) };
    let span = module.entry_points[0].span;
    let invocations = size.into_iter().map(u64::from).fold(1, u64::saturating_mul);
    if invocations > MAX_INVOCATIONS || size[2] > MAX_DEPTH {
        let note = format!("it allows {MAX_INVOCATIONS} invocations, and {MAX_DEPTH} along z");
        return Err(Diagnostic::error(span, "this workgroup is too large for HLSL").with_note(note));
    }
    let Some(lanes) = subgroup_size else { return Ok(()) };
    if !SUBGROUP_SIZES.contains(&lanes) {
        return Err(Diagnostic::error(span, format!("HLSL has no subgroups of size {lanes}"))
            .with_note(format!(
                "it allows {} to {}",
                SUBGROUP_SIZES.start(),
                SUBGROUP_SIZES.end()
            )));
    }
    model.require(Feature::WaveSize, span)
}

/// Refuses workgroup variables that do not fit, once they have the types that are declared.
pub(super) fn check_shared_memory(module: &Module) -> Result<(), Diagnostic> {
    let (mut total, mut structs) = (0_u32, FxHashMap::default());
    for global in module.globals.values().filter(|it| it.space == AddressSpace::Workgroup) {
        total = total.saturating_add(packed_size(&module.types, global.ty, &mut structs));
        if total > MAX_SHARED_BYTES {
            return Err(Diagnostic::error(
                global.span,
                "this is too much workgroup memory for HLSL",
            )
            .with_note(format!("it makes {total} bytes, and the limit is {MAX_SHARED_BYTES}")));
        }
    }
    Ok(())
}

/// The bytes in a `ty` with no padding.
fn packed_size(types: &Types, ty: TypeId, structs: &mut FxHashMap<TypeId, u32>) -> u32 {
    match types.get(ty) {
        Type::Struct(id) => structs.get(&ty).copied().unwrap_or_else(|| {
            let sizes = types[id].members.iter().map(|it| packed_size(types, it.ty, structs));
            let size = sizes.fold(0, u32::saturating_add);
            structs.insert(ty, size);
            size
        }),
        _ => match types.element(ty, 0).zip(types.element_count(ty)) {
            Some((element, count)) => packed_size(types, element, structs).saturating_mul(count),
            None => types.layout(ty).size,
        },
    }
}
