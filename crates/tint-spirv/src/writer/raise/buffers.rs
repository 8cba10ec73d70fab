//! Buffers whose layout Vulkan does not allow, and copies that SPIR-V cannot make at once.

use tint_diagnostics::Diagnostic;
use tint_ir::{AddressSpace, Global, Module, TypeFlags};
use tint_passes::buffers::{
    IndexedWords, Layouts, Packing, Splits, TypedCopies, WordBuffers, is_in_buffer,
};
use tint_passes::sweep;

use super::Context;
use crate::writer::{Capability, Version};

/// No pointer into a buffer may be passed to a function.
pub(super) fn lower(module: &mut Module, cx: &Context<'_>) -> Result<(), Diagnostic> {
    let (mut layouts, mut words) = (Layouts::default(), WordBuffers::default());
    let mut has_aggregates = false;
    for id in module.globals.keys() {
        let global = module.globals[id];
        if module.types.flags(global.ty).contains(TypeFlags::BUFFER)
            || cannot_hold_its_f16(module, cx, &global)
            || (needs_std140(module, cx, &global) && !fits_std140(module, &mut layouts, &global))
        {
            words.add(module, id);
        } else {
            has_aggregates |= is_in_buffer(global.pointer_type()) && !global.ty.is_vector();
        }
    }
    words.lower(module, &mut IndexedWords, cx.safety)?;

    // A struct or array has one type in a buffer and another as a value. Only from 1.4 on does an
    // instruction convert between them. Only WGSL promises to leave padding alone.
    let splits = match cx.target.version >= Version::V1_4 {
        _ if !has_aggregates => return Ok(()),
        true if module.conventions.has_vulkan_layouts => return Ok(()),
        true => Splits::Padding,
        false => Splits::Aggregates,
    };
    let mut copies = TypedCopies::new(splits);
    sweep(module, TypedCopies::may_split, |b, inst| copies.split(b, inst))
}

/// Many devices that have `f16` have none in push constants, and some none in uniform buffers.
fn cannot_hold_its_f16(module: &Module, cx: &Context<'_>, global: &Global) -> bool {
    let allows = |capability| cx.target.capabilities.contains(capability);
    module.types.flags(global.ty).contains(TypeFlags::F16)
        && match global.space {
            AddressSpace::Storage => !allows(Capability::StorageBuffer16BitAccess),
            AddressSpace::Uniform => !allows(Capability::UniformAndStorageBuffer16BitAccess),
            AddressSpace::Immediate => {
                !allows(Capability::StoragePushConstant16) || !module.conventions.has_vulkan_layouts
            }
            _ => false,
        }
}

/// Whether `global` must follow the extended alignment, and its source does not see to that.
fn needs_std140(module: &Module, cx: &Context<'_>, global: &Global) -> bool {
    let was_immediate = global.binding.is_some() && global.binding == cx.options.immediates_slot;
    global.space == AddressSpace::Uniform
        && !cx.options.features.uniform_buffer_standard_layout
        && (was_immediate || !module.conventions.has_vulkan_layouts)
}

fn fits_std140(module: &mut Module, layouts: &mut Layouts, global: &Global) -> bool {
    layouts.block(module, global.buffer_type(&module.types), Packing::Std140).is_some()
}
