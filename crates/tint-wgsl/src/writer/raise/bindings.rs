//! Where the resources are bound.

use std::collections::{BTreeMap, BTreeSet};

use tint_diagnostics::Diagnostic;
use tint_ir::{
    Access, AddressSpace, Binding, Global, GlobalId, Module, Texture, TextureClass, Type,
};
use tint_passes::buffers::{IndexedWords, WordBuffers};
use tint_passes::{Safety, Usage};

use crate::writer::{Context, lacks};

/// How far apart the elements of an array of resources are bound. The numbers between are left for
/// the source's other variables.
const ELEMENT_STRIDE: u32 = 16;

/// Makes one array of words of the variables through which an entry point sees one buffer, if it
/// can write that. WebGPU would not let a host bind the buffer to each.
pub(super) fn merge_aliases(module: &mut Module, cx: &Context<'_>) -> Result<(), Diagnostic> {
    let buffer = |module: &Module, id: GlobalId| {
        let global = Some(&module.globals[id]).filter(|it| it.space == AddressSpace::Storage)?;
        Some((global.binding?, cx.declarations.elements.get(&id).copied().unwrap_or(0)))
    };
    let mut seen = BTreeSet::new();
    if module.globals.keys().filter_map(|id| buffer(module, id)).all(|it| seen.insert(it)) {
        return Ok(());
    }
    let mut aliases: BTreeMap<_, BTreeSet<GlobalId>> = BTreeMap::new();
    for usage in Usage::of_entry_points(module) {
        let mut used: Vec<_> =
            usage.globals.iter().filter_map(|&id| Some((buffer(module, id)?, id))).collect();
        used.retain(|&(_, id)| !module.globals[id].is_buffer_array);
        used.sort_unstable();
        for sharers in used.chunk_by(|left, right| left.0 == right.0) {
            let ids = sharers.iter().map(|&(_, id)| id);
            if sharers.len() > 1 && ids.clone().any(|id| module.globals[id].access.can_write()) {
                aliases.entry(sharers[0].0).or_default().extend(ids);
            }
        }
    }
    let mut words = WordBuffers::default();
    for ids in aliases.into_values() {
        ids.iter().for_each(|&id| module.globals[id].access = Access::ReadWrite);
        words.add_aliases(module, &Vec::from_iter(ids));
    }
    words.lower(module, &mut IndexedWords, Safety::NONE)
}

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
        if let Some(&index) = cx.declarations.elements.get(&split.texture) {
            cx.declarations.elements.insert(split.sampler, index);
        }
    }
    tint_passes::remap_bindings(module, &options.bindings, &added, |_, _| ())?;
    for (&id, &index) in &cx.declarations.elements {
        if let Some(Binding { binding, .. }) = &mut module.globals[id].binding {
            *binding = binding.saturating_add(index.saturating_mul(ELEMENT_STRIDE));
        }
    }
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
            let source = |id| cx.declarations.source_bindings[id];
            if source(owner) == source(id)
                && is_written_image(module, [&module.globals[owner], global])
            {
                return Err(lacks(global.span, "second variable for an image that is written"));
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

/// Whether two variables at one binding are both storage images, and one of them may write.
fn is_written_image(module: &Module, sharers: [&Global; 2]) -> bool {
    let accesses = sharers.map(|global| match module.types.get(global.ty) {
        Type::Texture(Texture { class: TextureClass::Storage { access, .. }, .. }) => Some(access),
        _ => None,
    });
    matches!(accesses, [Some(first), Some(second)] if first.can_write() || second.can_write())
}
