//! Moves resources to the places that the host has for them, on targets that have sets.

use std::collections::BTreeMap;

use tint_diagnostics::Diagnostic;
use tint_ir::{AddressSpace, Binding, Global, GlobalId, Module, TypeId};

use super::external_textures::is_external;
use crate::Usage;

/// Where the parts of an external texture go that the source does not name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ExternalBindings {
    /// The texture with the chroma plane.
    pub second_plane: Binding,
    /// The uniform buffer with the parameters.
    pub parameters: Binding,
}

/// The places of the parts of each external texture in `source`: those that are `chosen`, or else
/// the two after the highest in the texture's set once its resources are `moved`. They depend on
/// the whole module, so its stages agree.
pub fn external_bindings(
    source: &Module,
    moved: &BTreeMap<Binding, Binding>,
    chosen: &BTreeMap<Binding, ExternalBindings>,
) -> BTreeMap<Binding, ExternalBindings> {
    let place = |binding: Binding| moved.get(&binding).copied().unwrap_or(binding);
    let taken = (source.globals.values().filter_map(|global| global.binding).map(place))
        .chain(chosen.values().flat_map(|it| [it.second_plane, it.parameters]));
    let mut highest: BTreeMap<u32, u32> = BTreeMap::new();
    for Binding { group, binding } in taken {
        highest.entry(group).and_modify(|it| *it = binding.max(*it)).or_insert(binding);
    }

    let externals = source.globals.values().filter(|global| is_external(source, global.ty));
    let mut textures: Vec<Binding> = externals.filter_map(|global| global.binding).collect();
    textures.sort_unstable();
    let mut places = chosen.clone();
    for texture in textures {
        let group = place(texture).group;
        let mut next = || {
            let binding = highest.entry(group).or_default();
            *binding = binding.saturating_add(1);
            Binding { group, binding: *binding }
        };
        (places.entry(texture))
            .or_insert_with(|| ExternalBindings { second_plane: next(), parameters: next() });
    }
    places
}

/// Makes each variable with immediate data a uniform buffer, and gives them for the writer to bind.
pub fn immediates_to_uniforms(module: &mut Module) -> Vec<GlobalId> {
    let mut moved = Vec::new();
    for (id, global) in module.globals.iter_mut() {
        if global.space == AddressSpace::Immediate {
            global.space = AddressSpace::Uniform;
            moved.push(id);
        }
    }
    for function in module.functions.values_mut().filter(|_| !moved.is_empty()) {
        for inst in function.all_insts() {
            let ty = function.ty(inst);
            if ty.space() == Some(AddressSpace::Immediate) {
                let pointer = TypeId::pointer(AddressSpace::Uniform, ty.pointee(), ty.access());
                function.set_ty(inst, pointer);
            }
        }
    }
    moved
}

/// Gives each resource the place to which its binding is `moved`, if it is, and each variable that
/// a pass has `added` the place beside it. Resources of different `class` may have the same place,
/// as HLSL's registers may.
///
/// # Errors
/// If that puts two resources of one entry point in one place, which the source has in two.
pub fn remap_bindings<Class: Ord>(
    module: &mut Module,
    moved: &BTreeMap<Binding, Binding>,
    added: &[(GlobalId, Binding)],
    class: impl Fn(&Module, &Global) -> Class,
) -> Result<(), Diagnostic> {
    if moved.is_empty() && added.is_empty() {
        return Ok(());
    }
    let sources: Vec<_> = module.globals.values().map(|global| global.binding).collect();
    for binding in module.globals.values_mut().filter_map(|global| global.binding.as_mut()) {
        *binding = moved.get(binding).copied().unwrap_or(*binding);
    }
    added.iter().for_each(|&(id, place)| module.globals[id].binding = Some(place));

    for usage in Usage::of_entry_points(module) {
        let mut owners = BTreeMap::new();
        for &id in &usage.globals {
            let global = &module.globals[id];
            let Some(place) = global.binding else { continue };
            let owner = *owners.entry((place, class(module, global))).or_insert(id);
            let [first, second] = [owner, id].map(|id| sources[tint_ir::EntityRef::index(id)]);
            if owner != id && (first != second || first.is_none()) {
                return Err(collision(module, [owner, id], place));
            }
        }
    }
    Ok(())
}

fn collision(module: &Module, sharers: [GlobalId; 2], place: Binding) -> Diagnostic {
    let [first, second] = sharers.map(|id| &module.globals[id]);
    let [first_name, second_name] = [first, second].map(|global| &module.symbols[global.name]);
    let Binding { group, binding } = place;
    let message = format!("`{first_name}` and `{second_name}` would both be at {group}:{binding}");
    Diagnostic::error(second.span, message).with_note("give one of them another place")
}
