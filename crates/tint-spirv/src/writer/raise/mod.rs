//! The passes that raise the IR to SPIR-V, and their order.

mod binding_counts;
mod buffers;
mod dynamic_indices;
mod interface;
mod overrides;
mod polyfills;

use tint_diagnostics::Diagnostic;
use tint_ir::{AddressSpace, Module};
use tint_passes::{ArgumentRules, Parts, PassManager, Safety, SafetyRules};

use crate::writer::{Options, Target};
use interface::Interface;
pub(super) use interface::push_constant_size;
pub(super) use overrides::{UNSET, is_specializable, operands as override_operands};

/// A pointer argument must be a whole variable. Drivers do best when they see which resource a
/// function uses, so none is passed.
const ARGUMENTS: ArgumentRules = ArgumentRules {
    spaces: &[AddressSpace::Function, AddressSpace::Private],
    parts: Parts::Rebuilt,
    aliasing: true,
    handles: false,
};

/// What the passes share besides the module.
pub(super) struct Context<'a> {
    /// What the module is a copy of.
    pub source: &'a Module,
    pub safety: Safety,
    pub options: &'a Options,
    pub target: &'a mut Target,
}

pub(super) fn raise(
    module: &mut Module,
    cx: &mut Context<'_>,
    passes: &mut PassManager,
) -> Result<Interface, Diagnostic> {
    let safety = cx.safety;
    if !module.overrides.is_empty() {
        passes.apply("overrides", module, |module| overrides::lower(module, cx.source))?;
    }
    passes.apply("large-copies", module, tint_passes::avoid_large_copies)?;
    passes.lower("legalize-arguments", module, |module| {
        tint_passes::legalize_arguments(module, ARGUMENTS)
    })?;
    passes.check("legalize-arguments", module, |module| {
        tint_passes::check_arguments(module, ARGUMENTS)
    })?;

    // These need every pointer to have one root, and the source's own types and operations.
    let rules = SafetyRules::default();
    passes.apply("safety", module, |module| tint_passes::add_safety(module, safety, rules))?;
    passes.apply("loop-heads", module, tint_passes::hoist_loop_heads)?;
    passes.lower("aliased-workgroup", module, tint_passes::merge_aliased_workgroup_memory)?;
    passes.apply("large-constants", module, tint_passes::expand_large_constants)?;
    if !cx.target.demotes {
        passes.apply("demote-to-helper", module, tint_passes::demote_to_helper)?;
    }
    // Mesa runs the rest of the outer one after a `continue` within two switches.
    passes.apply("nested-continues", module, |module| tint_passes::relay_continues(module, 1))?;

    // The interface precedes buffers, since external textures and the host's values bring some.
    let mut interface = Interface::default();
    passes.lower("interface", module, |module| interface.lower(module, cx))?;
    passes.lower("buffers", module, |module| buffers::lower(module, cx))?;
    // Zeroing needs buffers to have types.
    if !cx.target.initializes_workgroup {
        passes.lower("zero-workgroup-memory", module, |module| {
            tint_passes::zero_workgroup_memory(module, safety)
        })?;
    }

    // These see what all the others have built.
    passes.apply("dynamic-indices", module, dynamic_indices::lower)?;
    passes.lower("polyfills", module, polyfills::apply)?;
    Ok(interface)
}
