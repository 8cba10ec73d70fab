//! Gives each block, sampler and image a slot.

mod free;
mod linkage;

use rustc_hash::FxHashSet;
use smallvec::SmallVec;
use tint_diagnostics::Diagnostic;
use tint_ir::{Binding, Global, GlobalId, Module, Stage};

use crate::writer::Context;
use crate::writer::declaration::Bound;
use crate::writer::host::{Handle, Options, Place, Resource, SlotKind};
use free::{FreeSlots, Run, Runs};
pub use linkage::Linkage;
use linkage::Role;

/// The stages of a draw that one module has take turns at this many texture units: as many
/// as WebGPU lets each use by default, and half of what every OpenGL has.
const UNITS_PER_TURN: u32 = 16;

/// A resource that needs slots.
#[derive(Clone, Copy, Debug)]
struct Claim {
    resource: Resource,
    /// `None` if only another stage may use the resource.
    global: Option<GlobalId>,
    /// How many slots in a row: more than one for an array of buffers.
    count: u32,
    slot: Option<u32>,
}

/// The kind of slot and whom it is for, in the order in which slots are handed out.
type Owner = (SlotKind, Result<Handle, Resource>);

/// Assigns the slots of the pipeline `module`.
///
/// The stages of a program share the slots, and agree on those of `linkage`. Neither knows which
/// samplers the other pairs a texture with, so they keep to separate texture units.
///
/// # Errors
/// If the host has given two resources one slot.
pub(crate) fn assign<'a>(
    module: &Module,
    linkage: &dyn Fn() -> Option<&'a Linkage>,
    cx: &mut Context<'_>,
) -> Result<(), Diagnostic> {
    if cx.declarations.bound.is_empty() {
        return Ok(());
    }
    let bound = cx.declarations.bound.iter().map(|bound| {
        let count = buffer_count(module, &module.globals[bound.global]).unwrap_or(1);
        Claim { resource: bound.resource, global: Some(bound.global), count, slot: None }
    });
    let mut claims: SmallVec<[Claim; 16]> = SmallVec::new();
    claims.extend(bound);
    let stage = module.entry_points[0].stage;
    let linkage = if stage == Stage::Compute { None } else { linkage() };
    if let Some(linkage) = linkage {
        claims.extend(linkage.listed(cx.options));
    }

    tint_ir::sort_by_key(&mut claims, |claim| {
        (claim.owner(), claim.global.is_none(), claim.resource, claim.global)
    });
    claims.dedup_by(|later, earlier| later.global.is_none() && later.owner() == earlier.owner());
    let foreign = match stage {
        Stage::Compute => Vec::new(),
        _ => foreign_slots(&claims, linkage, cx.options),
    };
    for row in claims.chunk_by_mut(|left, right| left.owner().0 == right.owner().0) {
        let kind = row[0].resource.slot_kind();
        let mut taken =
            assign_chosen(row, cx.options, linkage.filter(|_| stage != Stage::Fragment));
        refuse_shared_slots(module, row)?;
        let in_row = foreign.iter().filter(|(row, _)| row.is_none_or(|row| row == kind));
        taken.extend(in_row.map(|&(_, start)| Run { start, count: 1 }));
        if let Some(linkage) = linkage.filter(|_| kind == SlotKind::TextureUnit) {
            taken.extend(other_stages_units(linkage.stages(), stage, row.len() + taken.len()));
        }
        assign_rest(row, FreeSlots::new(taken), linkage, cx.options);
    }
    cx.declarations.bound.clear();
    cx.declarations.bound.extend(claims.iter().filter_map(|claim| {
        Some(Bound { global: claim.global?, resource: claim.resource, slot: claim.slot? })
    }));
    Ok(())
}

/// The slots that the host lists for bindings that only the other stage can have, each with its
/// row. That is unknown for a binding of another module.
fn foreign_slots(
    claims: &[Claim],
    linkage: Option<&Linkage>,
    options: &Options,
) -> Vec<(Option<SlotKind>, u32)> {
    if options.slots.is_empty() {
        return Vec::new();
    }
    let handles =
        claims.iter().flat_map(|claim| [claim.resource.handle(), claim.resource.sampler()]);
    let own: FxHashSet<Binding> = handles.flatten().map(|handle| handle.binding).collect();
    let others = options.slots.iter().filter(|(binding, _)| !own.contains(binding));
    let rows =
        others.filter_map(|(&binding, &slot)| match linkage.and_then(|it| it.role(binding)) {
            None => Some((None, slot)),
            Some(Role::Row(kind)) => Some((Some(kind), slot)),
            Some(Role::NoSlot) => None,
        });
    rows.collect()
}

/// The turns of the other `stages`, up to where `stage` has had `count` units.
fn other_stages_units(stages: &[Stage], stage: Stage, count: usize) -> impl Iterator<Item = Run> {
    let turns = stages.iter().cycle().take(stages.len() * (count / UNITS_PER_TURN as usize + 1));
    let starts = (0..).step_by(UNITS_PER_TURN as usize).zip(turns);
    starts.filter(move |it| *it.1 != stage).map(|(start, _)| Run { start, count: UNITS_PER_TURN })
}

/// Checks the slots that the host chose in `row`.
fn refuse_shared_slots(module: &Module, row: &[Claim]) -> Result<(), Diagnostic> {
    let chosen = row.iter().filter_map(|claim| Some((claim.slot?, claim.global?, claim)));
    let mut chosen: SmallVec<[_; 16]> = chosen.collect();
    tint_ir::sort_by_key(&mut chosen, |&(slot, global, _)| (slot, global));
    for (&(start, first, claim), &(slot, second, other)) in chosen.iter().zip(chosen.iter().skip(1))
    {
        if slot - start < claim.count && !claim.resource.may_share_slot_with(other.resource) {
            let [first, second] = [first, second].map(|id| &module.globals[id]);
            let [one, two] = [first, second].map(|global| &module.symbols[global.name]);
            let row = claim.resource.slot_kind().name().replace('_', " ");
            let message = format!("`{one}` and `{two}` are both given {row} {slot}");
            return Err(Diagnostic::error(second.span, message));
        }
    }
    Ok(())
}

/// How many buffers `global` is, if it is an array of them.
pub(crate) fn buffer_count(module: &Module, global: &Global) -> Option<u32> {
    global.is_buffer_array.then(|| module.types.element_count(global.ty))?
}

/// Assigns the slots of one kind that the host did not choose: one for each buffer or texture, and
/// then the further ones that some textures take.
fn assign_rest(
    row: &mut [Claim],
    mut free: FreeSlots,
    linkage: Option<&Linkage>,
    options: &Options,
) {
    let has_host_block = options.host_values.values().any(|&place| place != Place::Uniform);
    let mut previous = None;
    for claims in row.chunk_by_mut(|left, right| left.owner() == right.owner()) {
        let claim = &mut claims[0];
        if let Some(linkage) = linkage {
            free.skip(linkage.between(
                previous.replace(claim.owner()),
                claim.owner(),
                has_host_block,
            ));
        }
        claim.slot.get_or_insert_with(|| free.take(claim.count));
    }
    for claims in row.chunk_by_mut(|left, right| left.resource == right.resource) {
        let slot = claims[0].slot.unwrap_or_else(|| free.take(claims[0].count));
        claims.iter_mut().for_each(|claim| claim.slot = Some(slot));
    }
}

/// Assigns the slots of one kind that the host chose, and gives all that it has spoken for. A
/// vertex shader leaves a texture's slot to the `fragment` shaders if they use another sampler.
fn assign_chosen(row: &mut [Claim], options: &Options, fragment: Option<&Linkage>) -> Runs {
    let kind = row[0].resource.slot_kind();
    let placed = options.resource_slots.iter().filter(|(resource, _)| resource.slot_kind() == kind);
    let mut taken: Runs = placed.map(|(_, &start)| Run { start, count: 1 }).collect();
    tint_ir::sort(&mut taken);
    let placed = taken.len();
    for claims in row.chunk_by_mut(|left, right| left.owner() == right.owner()) {
        let is_free =
            |slot: &u32| taken[..placed].binary_search_by_key(slot, |it| it.start).is_err();
        let mut listed = listed_slot(options, claims[0].resource).filter(is_free);
        if fragment.is_some_and(|fragment| fragment.pairs_otherwise(claims[0].resource)) {
            taken.extend(listed.take().map(|start| Run { start, count: 1 }));
        }
        for claim in claims {
            claim.slot =
                options.resource_slots.get(&claim.resource).copied().or_else(|| listed.take());
            taken.extend(claim.slot.map(|start| Run { start, count: claim.count }));
        }
    }
    taken
}

/// The slot that the host lists for the binding of `resource`.
fn listed_slot(options: &Options, resource: Resource) -> Option<u32> {
    let is_plane_0 = !matches!(resource, Resource::ExternalParameters { .. });
    let handle = resource.handle().filter(|_| is_plane_0)?;
    Some(options.slots.get(&handle.binding)?.saturating_add(handle.element))
}

fn owner(resource: Resource) -> Owner {
    (resource.slot_kind(), resource.handle().ok_or(resource))
}

impl Claim {
    fn owner(&self) -> Owner {
        owner(self.resource)
    }
}
