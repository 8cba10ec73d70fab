//! Where the resources are bound.

use tint_diagnostics::Diagnostic;
use tint_ir::{Binding, Module};

use crate::writer::Context;

pub(super) fn assign(module: &mut Module, cx: &mut Context<'_>) -> Result<(), Diagnostic> {
    let options = cx.options;
    cx.declarations.source_bindings = module.globals.values().map(|it| it.binding).collect();
    let mut added = Vec::new();
    if let Some(slot) = options.immediates_slot {
        added.extend(tint_passes::immediates_to_uniforms(module).into_iter().map(|id| (id, slot)));
    }
    for split in &cx.split_samplers {
        let texture = &module.globals[split.texture];
        let Some(source) = texture.binding else { continue };
        let Binding { group, binding } = options.bindings.get(&source).copied().unwrap_or(source);
        let Some(binding) = binding.checked_add(options.sampler_binding_offset) else {
            return Err(Diagnostic::error(texture.span, "no binding is left for its sampler"));
        };
        added.push((split.sampler, Binding { group, binding }));
    }
    tint_passes::remap_bindings(module, &options.bindings, &added, |_, _| ())
}
