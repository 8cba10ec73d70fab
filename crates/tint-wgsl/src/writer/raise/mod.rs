//! The passes that raise the IR to WGSL, and their order.

mod barriers;
mod bindings;
mod constants;
mod entry;
mod flat_workgroups;
mod interface;
mod layouts;
mod naga;
mod precise;
mod resource_arrays;
mod results;
mod rules;
mod subgroups;
mod terminate;
mod texture_calls;
mod textures;
mod variables;
mod wide;

use tint_diagnostics::Diagnostic;
use tint_ir::{AddressSpace, Module};
use tint_passes::{ArgumentRules, Parts, PassManager};

use crate::writer::Context;
pub(super) use interface::uses_wgpu_interface;

/// WGSL allows statements 127 deep, and a browser counts both an `if` and its block.
const MAX_NESTING: usize = 56;

/// The arguments that need none of WGSL's language features. With no texture among them, every
/// use of one names its variable.
const ARGUMENTS: ArgumentRules = ArgumentRules {
    spaces: &[AddressSpace::Function, AddressSpace::Private],
    parts: Parts::Rebuilt,
    aliasing: false,
    handles: false,
};

pub(super) fn raise(
    module: &mut Module,
    cx: &mut Context<'_>,
    passes: &mut PassManager,
) -> Result<(), Diagnostic> {
    interface::admit_stages(module, cx)?;
    if cx.is_foreign || cx.is_portable() || cx.options.immediates_slot.is_some() {
        let rules = ArgumentRules { handles: !cx.is_foreign, ..ARGUMENTS };
        passes.lower("legalize-arguments", module, |module| {
            tint_passes::legalize_arguments(module, rules)
        })?;
    }
    if cx.is_foreign {
        // This renumbers the globals, so nothing is noted about one before it.
        passes.lower("aliased-workgroup", module, tint_passes::merge_aliased_workgroup_memory)?;
        passes.apply("attachments", module, |module| {
            tint_passes::attachments_to_textures(module, false)
        })?;
        passes.lower("resource-arrays", module, |module| resource_arrays::split(module, cx))?;
        passes.lower("aliased-buffers", module, |module| bindings::merge_aliases(module, cx))?;
        passes.lower("variables", module, |module| variables::admit(module, cx))?;
        passes.lower("barriers", module, barriers::lower)?;
        passes.lower("scalars", module, |module| wide::lower(module, cx))?;
        passes.lower("subgroups", module, subgroups::lower)?;
        passes.apply("terminate", module, terminate::lower)?;
        passes.lower("texel-offsets", module, tint_passes::confine_texel_offsets)?;
        passes.lower("textures", module, |module| textures::lower(module, cx))?;
        passes.lower("atomics", module, tint_passes::infer_atomics)?;
        passes.apply("uniform-loads", module, barriers::restore_uniform_loads)?;
    }
    // Immediates that get a binding are laid out as any uniform buffer.
    passes.lower("bindings", module, |module| bindings::assign(module, cx))?;
    if cx.is_foreign || cx.is_portable() || cx.options.immediates_slot.is_some() {
        passes.lower("layouts", module, |module| layouts::lower(module, cx))?;
    }
    passes.lower("interface", module, |module| interface::lower(module, cx))?;
    if cx.is_portable() && (!cx.is_foreign || module.entry_points.len() == 1) {
        passes.apply("flat-workgroups", module, flat_workgroups::flatten)?;
    }

    // These see what all the others have built.
    if cx.is_foreign || cx.settings.is_optimized {
        passes.apply("loop-heads", module, tint_passes::hoist_loop_heads)?;
    }
    if cx.is_restructured() {
        passes.lower("rules", module, |module| rules::apply(module, cx))?;
    }
    if cx.is_foreign {
        passes.apply("precise", module, precise::lower)?;
        passes.apply("non-finite", module, constants::compute_non_finite)?;
    }
    passes.apply("builtin-results", module, results::copy_if_named)?;
    passes.apply("nesting", module, |module| tint_passes::limit_nesting(module, MAX_NESTING))?;
    passes.apply("entry-points", module, |module| entry::lower(module, cx))
}
