//! The passes that raise the IR to MSL, and their order.

mod buffers;
mod interface;
mod rules;
mod subgroups;
mod synchronization;
mod termination;
mod textures;

use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, Contents, Conventions, FloatControls, Io, Module, Reconvergence, TypeFlags,
};
use tint_passes::{ArgumentRules, Parts, PassManager, SafetyRules, ScalarNeed};

use crate::Context;
use crate::version::{Feature, missing};
pub(crate) use buffers::is_volatile;
pub(crate) use textures::{has_levels, is_coherent};

pub(crate) fn raise(
    module: &mut Module,
    cx: &mut Context<'_>,
    passes: &mut PassManager,
) -> Result<(), Diagnostic> {
    module.natives = Some(crate::native::NATIVES);
    passes.lower("demands", module, |module| meet_demands(module, cx))?;
    tint_passes::require_resource_counts(module, "MSL")?;
    // Some formulas go by way of `half`, which Metal always has.
    module.enables_f16 = true;

    // Which pointers can be passed depends on the layouts.
    buffers::lay_out(module, &mut cx.layouts);
    let rules = argument_rules(module, cx);
    passes.apply("large-copies", module, tint_passes::avoid_large_copies)?;
    passes.lower("legalize-arguments", module, |module| {
        tint_passes::legalize_arguments(module, rules)
    })?;

    // These need every pointer to have one root, and the source's own types and operations.
    passes.apply("attachments", module, |module| {
        tint_passes::attachments_to_textures(module, cx.settings.views.is_some())
    })?;
    let safety = cx.settings.safety;
    let rules = SafetyRules::CHECKED_IMAGES;
    passes.apply("safety", module, |module| tint_passes::add_safety(module, safety, rules))?;
    passes.apply("large-constants", module, tint_passes::expand_large_constants)?;
    passes.apply("demote-to-helper", module, tint_passes::demote_to_helper)?;
    passes.apply("synchronization", module, tint_passes::lower_synchronization)?;
    // This renumbers the globals, so it precedes all that keeps their ids.
    passes.lower("aliased-workgroup", module, tint_passes::merge_aliased_workgroup_memory)?;
    passes.lower("scalars", module, |module| {
        synchronization::check_wide_atomics(module)?;
        tint_passes::lower_scalars(module, safety, |need, span| match need {
            ScalarNeed::Int64 => cx.target.require(Feature::Int64, span),
            ScalarNeed::Int64Atomics => cx.target.require(Feature::Int64Atomics, span),
            ScalarNeed::Int64Texels => cx.target.require(Feature::Int64Texels, span),
            _ => Err(missing(span, need)),
        })
    })?;
    // Textures precede buffers, since an external one brings a buffer.
    passes.lower("textures", module, |module| textures::declare(module, cx))?;
    passes.lower("buffers", module, |module| buffers::lower(module, cx))?;

    // Zeroing may add an input, and termination may add returns.
    passes.lower("zero-workgroup-memory", module, |module| {
        tint_passes::zero_workgroup_memory(module, safety)
    })?;
    passes.apply("termination", module, termination::return_after_terminating)?;
    passes.lower("interface", module, |module| interface::lower(module, cx))?;

    // These see what all the others have built.
    passes.lower("host-values", module, |module| buffers::pack_host_values(module, cx))?;
    passes.lower("rules", module, |module| rules::apply(module, &mut cx.target))
}

/// Only whole variables and their parts are passed, as references. None can refer to a packed vector.
fn argument_rules(module: &Module, cx: &Context<'_>) -> ArgumentRules {
    // A struct is laid out anew once its narrow integers are widened.
    let may_pack = cx.layouts.has_packed_members()
        || module.extra_scalars.intersects(TypeFlags::NARROW_INTEGER);
    ArgumentRules {
        spaces: &[AddressSpace::Function, AddressSpace::Private],
        parts: if may_pack { Parts::Rebuilt } else { Parts::Passed },
        aliasing: true,
        // Elsewhere a texture's type depends on how its variable is used and qualified.
        handles: module.conventions == Conventions::WEBGPU,
    }
}

/// Settles what the shader asks of the device as a whole.
fn meet_demands(module: &Module, cx: &mut Context<'_>) -> Result<(), Diagnostic> {
    let entry = &module.entry_points[0];
    if entry.stage.takes_primitives() {
        return Err(missing(entry.span, format_args!("{} shaders", entry.stage)));
    }
    if let Some(input) =
        entry.interface.iter().map(|&id| &module.globals[id]).find(|it| it.is_per_vertex)
    {
        return Err(Diagnostic::error(input.span, "per-vertex inputs cannot be written as MSL"));
    }
    let controls = entry.modes.f16 | entry.modes.f32;
    if controls.intersects(FloatControls::PRESERVE_SUBNORMALS | FloatControls::FLUSH_SUBNORMALS) {
        return Err(missing(entry.span, "control over subnormal numbers"));
    }
    if entry.modes.reconvergence != Reconvergence::Workgroup {
        return Err(missing(entry.span, "promise of where invocations reconverge"));
    }

    // Only a position can be declared invariant.
    let outputs = entry.interface.iter().map(|&id| &module.globals[id]);
    let mut outputs = outputs.filter(|global| global.space == AddressSpace::Output);
    let invariant = outputs.find(|it| matches!(it.io, Some(Io::Location(at)) if at.invariant));
    let functions =
        module.functions.values().filter(|it| it.contents().contains(Contents::PRECISE));
    let mut precise = functions.flat_map(|function| {
        function.walk().filter(|&it| function.is_precise(it)).map(|it| function.span_of(it))
    });
    let demand = precise.next().or(invariant.map(|output| output.span));
    if let Some(span) = demand.or((!controls.is_empty()).then_some(entry.span)) {
        cx.target.require(Feature::StrictMath, span)?;
        cx.has_strict_math = true;
    }
    Ok(())
}
