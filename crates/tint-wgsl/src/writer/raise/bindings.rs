//! Where the resources are bound.

use std::collections::{BTreeMap, BTreeSet};

use tint_diagnostics::Diagnostic;
use tint_ir::{Binding, Global, GlobalId, Module, Texture, TextureClass, Type};
use tint_passes::Usage;

use crate::writer::{Context, lacks};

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
    tint_passes::remap_bindings(module, &options.bindings, &added, |_, _| ())?;
    if cx.is_foreign { separate(module, cx) } else { Ok(()) }
}

/// Moves apart the variables that share a binding in the source, which WGSL forbids within an entry
/// point. Engines that count each kind of resource apart have many. A sampler goes where a split one
/// would, and anything else but the first to the lowest free number of its group.
fn separate(module: &mut Module, cx: &Context<'_>) -> Result<(), Diagnostic> {
    let is_sampler = |global: &Global| matches!(module.types.get(global.ty), Type::Sampler { .. });
    let is_kept = |id: &GlobalId| !cx.declarations.omitted.contains(*id);
    let places =
        || module.globals.keys().filter(is_kept).filter_map(|id| module.globals[id].binding);
    let mut taken: BTreeSet<Binding> = places().collect();
    if taken.len() == places().count() {
        return Ok(());
    }
    let mut moved: BTreeMap<GlobalId, Binding> = BTreeMap::new();
    let mut lowest_free: BTreeMap<u32, u32> = BTreeMap::new();
    for usage in Usage::of_entry_points(module) {
        let mut used: Vec<GlobalId> = usage.globals.into_iter().filter(is_kept).collect();
        used.sort_by_key(|&id| is_sampler(&module.globals[id]));
        let mut owners = BTreeMap::new();
        for id in used {
            let global = &module.globals[id];
            let Some(place) = global.binding.filter(|_| !moved.contains_key(&id)) else { continue };
            let owner = *owners.entry(place).or_insert(id);
            if owner == id {
                continue;
            }
            if shares_written_memory(module, [&module.globals[owner], global]) {
                return Err(lacks(
                    global.span,
                    "second variable for a buffer or image that is written",
                ));
            }
            let offset = place.binding.saturating_add(cx.options.sampler_binding_offset);
            let mut new = Binding { binding: offset, ..place };
            if !is_sampler(global) || !taken.insert(new) {
                let free = lowest_free.entry(place.group).or_default();
                while !taken.insert(Binding { binding: *free, ..place }) {
                    *free += 1;
                }
                new.binding = *free;
            }
            moved.insert(id, new);
        }
    }
    moved.into_iter().for_each(|(id, place)| module.globals[id].binding = Some(place));
    Ok(())
}

/// Whether two variables at one binding are the same memory, and one of them may change it.
fn shares_written_memory(module: &Module, sharers: [&Global; 2]) -> bool {
    let is_written = |global: &&Global| match module.types.get(global.ty) {
        Type::Texture(Texture { class: TextureClass::Storage { access, .. }, .. }) => {
            access.can_write()
        }
        _ => global.access.can_write(),
    };
    sharers[0].space == sharers[1].space
        && sharers.iter().all(|global| module.is_storage(global))
        && sharers.iter().any(is_written)
}
