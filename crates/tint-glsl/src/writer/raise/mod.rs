//! The passes that raise the IR to GLSL, and their order.

mod buffer_arrays;
mod buffers;
mod deep_structs;
mod host_values;
mod interface;
mod nested_arrays;
mod precise;
mod rules;
pub(crate) mod slots;
mod textures;

use tint_diagnostics::Diagnostic;
use tint_ir::{Module, Span};
use tint_passes::{ArgumentRules, PassManager, SafetyRules, ScalarNeed};

use crate::writer::Context;
use crate::writer::version::Feature;

/// WebGL 2 allows a syntax tree 256 deep, in which each block counts twice and expressions count too.
const MAX_NESTING: usize = 64;

/// Whether a shader may need the passes that WebGPU's WGSL never does.
const BEYOND_WEBGPU: bool = !tint_ir::SMALL_BUILD;

pub(crate) fn raise(
    module: &mut Module,
    cx: &mut Context<'_>,
    passes: &mut PassManager,
) -> Result<(), Diagnostic> {
    module.natives = Some(crate::writer::native::NATIVES);
    if cx.settings.workgroup.is_some() {
        cx.target.require(Feature::Compute, module.entry_points[0].span)?;
    }
    if BEYOND_WEBGPU {
        tint_passes::require_resource_counts(module, "OpenGL")?;
    }
    if module.entry_points[0].stage.takes_primitives() {
        passes.lower("primitives", module, |module| interface::admit_stage(module, cx))?;
    }
    passes.apply("large-copies", module, tint_passes::avoid_large_copies)?;
    passes.lower("legalize-arguments", module, |module| {
        tint_passes::legalize_arguments(module, ArgumentRules::INOUT)
    })?;
    passes.check("legalize-arguments", module, |module| {
        tint_passes::check_arguments(module, ArgumentRules::INOUT)
    })?;

    // These need every pointer to have one root, and the source's own types and operations.
    if BEYOND_WEBGPU {
        passes.apply("attachments", module, |module| {
            tint_passes::attachments_to_textures(module, cx.settings.views.is_some())
        })?;
    }
    let safety = cx.settings.safety;
    // A load outside an image gives zero, except that ES leaves its alpha undefined.
    let rules = SafetyRules {
        checks_image_loads: !cx.target.version.is_es(),
        ..SafetyRules::CHECKED_IMAGES
    };
    passes.apply("safety", module, |module| tint_passes::add_safety(module, safety, rules))?;
    if BEYOND_WEBGPU {
        passes.lower("aliased-workgroup", module, tint_passes::merge_aliased_workgroup_memory)?;
        passes.lower("buffer-arrays", module, |module| buffer_arrays::pick_by_cases(module, cx))?;
    }
    passes.apply("large-constants", module, tint_passes::expand_large_constants)?;
    passes.apply("demote-to-helper", module, tint_passes::demote_to_helper)?;
    if BEYOND_WEBGPU {
        passes.apply("synchronization", module, tint_passes::lower_synchronization)?;
    }
    // Mesa takes a `continue` within two switches back to the top of the outer one.
    passes.apply("nested-continues", module, |module| tint_passes::relay_continues(module, 1))?;
    if BEYOND_WEBGPU {
        passes.lower("signed-atomics", module, tint_passes::make_wide_atomics_signed)?;
        passes.lower("scalars", module, |module| {
            tint_passes::lower_scalars(module, safety, |need, span| admit(cx, need, span))
        })?;
    }

    // Textures precede buffers, since an external one brings a buffer.
    passes.lower("textures", module, |module| textures::lower(module, cx))?;
    passes.lower("buffers", module, |module| buffers::lower(module, cx))?;
    // Zeroing needs buffers to have types, and may add an input.
    passes.lower("zero-workgroup-memory", module, |module| {
        tint_passes::zero_workgroup_memory(module, safety)
    })?;
    passes.lower("interface", module, |module| interface::lower(module, cx))?;
    passes.apply("host-values", module, |module| host_values::declare(module, cx))?;

    // These see what all the others have built.
    if !cx.target.can_enable(Feature::Float16) {
        passes.apply("widen-f16", module, tint_passes::widen_f16)?;
    }
    passes.lower("deep-structs", module, |module| deep_structs::flatten(module, &cx.target))?;
    passes.lower("nested-arrays", module, |module| nested_arrays::wrap(module, cx))?;
    passes.lower("rules", module, |module| rules::apply(module, &mut cx.target))?;
    if BEYOND_WEBGPU {
        passes.apply("precise", module, |module| precise::lower(module, cx))?;
    }
    passes.apply("nesting", module, |module| tint_passes::limit_nesting(module, MAX_NESTING))
}

fn admit(cx: &mut Context<'_>, need: ScalarNeed, span: Span) -> Result<(), Diagnostic> {
    let feature = match need {
        ScalarNeed::Int64 => Feature::Int64,
        ScalarNeed::Float64 => Feature::Float64,
        ScalarNeed::Int64Atomics => Feature::Int64Atomics,
        ScalarNeed::Int64Texels
        | ScalarNeed::FloatAtomics
        | ScalarNeed::FloatTexelAtomics
        | ScalarNeed::NarrowOverrides => {
            return Err(Diagnostic::error(span, format!("GLSL has no {need}")));
        }
    };
    cx.target.require(feature, span)
}
