//! The passes that raise the IR to HLSL, and their order.

mod atomics;
mod constant_buffers;
mod dxc;
mod fxc;
mod geometry;
mod limits;
pub(crate) mod registers;
mod rules;
pub(crate) mod signature;
mod storage;
mod system_values;
pub(crate) mod textures;
mod waves;
mod wide;

use tint_diagnostics::Diagnostic;
use tint_ir::{AddressSpace, Module};
use tint_passes::{ArgumentRules, HostValue, HostValues, PassManager, SafetyRules, Settings};

use crate::model::Feature;
use crate::{Options, Upload};
use registers::{Bound, Registers};
use signature::Signatures;

/// DXC follows brackets 256 deep, and expressions need some of them.
const MAX_NESTING: usize = 128;

/// What the passes decide and the printer spells.
pub(crate) struct Declarations {
    pub signatures: Signatures,
    pub bound: Vec<Bound>,
    pub uploads: Vec<Upload>,
}

pub(crate) fn raise(
    module: &mut Module,
    settings: Settings,
    options: &Options,
    passes: &mut PassManager,
) -> Result<Declarations, Diagnostic> {
    let (model, safety) = (options.model, settings.safety);
    module.natives = Some(crate::native::NATIVES);
    limits::check(module, settings.workgroup, model)?;
    textures::check_kinds(module, model)?;
    geometry::admit_stage(module)?;
    passes.apply("large-copies", module, tint_passes::avoid_large_copies)?;
    // For FXC a parameter may have to give way to a local variable.
    let only_locals = ArgumentRules { spaces: &[AddressSpace::Function], ..ArgumentRules::INOUT };
    let arguments = if model.is_for_fxc() { only_locals } else { ArgumentRules::INOUT };
    passes.lower("legalize-arguments", module, |module| {
        tint_passes::legalize_arguments(module, arguments)
    })?;

    // These need every pointer to have one root, and the source's own types and operations.
    passes.apply("attachments", module, |module| {
        tint_passes::attachments_to_textures(module, settings.views.is_some())
    })?;
    passes.lower("texel-offsets", module, tint_passes::confine_texel_offsets)?;
    let rules =
        SafetyRules { refuses_dead_indices: !model.is_for_fxc(), ..SafetyRules::CHECKED_IMAGES };
    passes.apply("safety", module, |module| tint_passes::add_safety(module, safety, rules))?;
    passes.lower("aliased-workgroup", module, tint_passes::merge_aliased_workgroup_memory)?;
    let mut host = HostValues::default();
    passes.apply("binding-counts", module, |module| {
        tint_passes::bound_unsized_arrays(module, safety, |b, binding| {
            host.read(b, HostValue::BindingCount(binding.into()))
        });
    })?;
    passes.apply("large-constants", module, tint_passes::expand_large_constants)?;
    passes.apply("demote-to-helper", module, tint_passes::demote_to_helper)?;
    passes.apply("synchronization", module, tint_passes::lower_synchronization)?;
    passes.lower("scalars", module, |module| {
        tint_passes::lower_scalars(module, safety, |need, span| wide::admit(model, need, span))
    })?;
    if model.is_for_fxc() {
        // A large constant may have been given a function that fills a private variable.
        passes.lower("legalize-fills", module, |module| {
            tint_passes::legalize_arguments(module, arguments)
        })?;
        passes.apply("continues", module, |module| tint_passes::relay_continues(module, 0))?;
    }

    let mut registers = Registers::default();
    passes.apply("resources", module, |module| registers.claim_resources(module))?;
    passes.lower("storage", module, |module| storage::lower(module, options, safety, &mut host))?;
    // Zeroing needs workgroup buffers to have types, and may add an input.
    passes.lower("zero-workgroup-memory", module, |module| {
        tint_passes::zero_workgroup_memory(module, safety)
    })?;
    if !model.is_for_fxc() {
        passes.apply("dxc-start", module, dxc::branch_before_stores)?;
    }
    let mut signatures = Signatures::default();
    passes.lower("interface", module, |module| {
        system_values::lower(module, options, settings.views.is_some(), &mut host)?;
        signatures.declare(module, options)
    })?;
    // By now every host value has been read.
    let mut uploads = Vec::new();
    passes.lower("constant-buffers", module, |module| {
        uploads = registers.claim_host_values(module, options, &host)?;
        constant_buffers::lower(module, &mut registers, safety)
    })?;

    // These see what all the others have built.
    if !model.has(Feature::Float16) {
        passes.apply("widen-f16", module, tint_passes::widen_f16)?;
    }
    limits::check_shared_memory(module)?;
    passes.lower("rules", module, |module| rules::apply(module, model, &mut registers))?;
    if model.is_for_fxc() {
        passes.apply("fxc", module, fxc::work_around)?;
    } else {
        passes.apply("dxc", module, dxc::work_around)?;
    }
    passes.apply("nesting", module, |module| tint_passes::limit_nesting(module, MAX_NESTING))?;
    Ok(Declarations { signatures, bound: registers.assign(module, options)?, uploads })
}
