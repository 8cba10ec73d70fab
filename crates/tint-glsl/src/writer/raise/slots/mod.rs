//! Gives each block, sampler and image a slot.

mod free;
mod linkage;

use smallvec::SmallVec;
use tint_ir::{Global, GlobalId, Module, Stage};

use crate::writer::Context;
use crate::writer::declaration::Bound;
use crate::writer::host::{Handle, Options, Resource, SlotKind};
use free::{FreeSlots, Run, Runs};
pub use linkage::Linkage;

/// The texture units that are left to the fragment shader: as many as WebGPU lets it use by
/// default, and half of what every OpenGL has.
const FRAGMENT_UNITS: u32 = 16;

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
pub(crate) fn assign(module: &Module, linkage: Option<&Linkage>, cx: &mut Context<'_>) {
    if cx.declarations.bound.is_empty() {
        return;
    }
    let bound = cx.declarations.bound.iter().map(|bound| {
        let count = buffer_count(module, &module.globals[bound.global]).unwrap_or(1);
        Claim { resource: bound.resource, global: Some(bound.global), count, slot: None }
    });
    let mut claims: SmallVec<[Claim; 16]> = SmallVec::new();
    claims.extend(bound);
    let stage = module.entry_points[0].stage;
    let linkage = linkage.filter(|_| stage != Stage::Compute);
    if let Some(linkage) = linkage {
        claims.extend(linkage.listed(cx.options));
    }

    claims.sort_unstable_by_key(|claim| {
        (claim.owner(), claim.global.is_none(), claim.resource, claim.global)
    });
    claims.dedup_by(|later, earlier| later.global.is_none() && later.owner() == earlier.owner());
    for row in claims.chunk_by_mut(|left, right| left.owner().0 == right.owner().0) {
        let is_units = row[0].resource.slot_kind() == SlotKind::TextureUnit;
        let is_apart = is_units && linkage.is_some() && stage == Stage::Vertex;
        assign_row(row, linkage, cx.options, if is_apart { FRAGMENT_UNITS } else { 0 });
    }
    cx.declarations.bound.clear();
    cx.declarations.bound.extend(claims.iter().filter_map(|claim| {
        Some(Bound { global: claim.global?, resource: claim.resource, slot: claim.slot? })
    }));
}

/// How many buffers `global` is, if it is an array of them.
pub(crate) fn buffer_count(module: &Module, global: &Global) -> Option<u32> {
    global.is_buffer_array.then(|| module.types.element_count(global.ty))?
}

/// Assigns the slots of one kind: those that the host chose, then one for each buffer or texture,
/// and last the further ones that some textures take.
fn assign_row(row: &mut [Claim], linkage: Option<&Linkage>, options: &Options, first_free: u32) {
    let mut free = FreeSlots::new(first_free, assign_chosen(row, options));
    let mut previous = None;
    for claims in row.chunk_by_mut(|left, right| left.owner() == right.owner()) {
        let claim = &mut claims[0];
        if let Some(linkage) = linkage {
            free.skip(linkage.between(previous.replace(claim.owner()), claim.owner()));
        }
        claim.slot.get_or_insert_with(|| free.take(claim.count));
    }
    for claims in row.chunk_by_mut(|left, right| left.resource == right.resource) {
        let slot = claims[0].slot.unwrap_or_else(|| free.take(claims[0].count));
        claims.iter_mut().for_each(|claim| claim.slot = Some(slot));
    }
}

/// Assigns the slots of one kind that the host chose, and gives all that it has spoken for.
fn assign_chosen(row: &mut [Claim], options: &Options) -> Runs {
    let kind = row[0].resource.slot_kind();
    let placed = options.resource_slots.iter().filter(|(resource, _)| resource.slot_kind() == kind);
    let mut taken: Runs = placed.map(|(_, &start)| Run { start, count: 1 }).collect();
    taken.sort_unstable();
    let placed = taken.len();
    for claims in row.chunk_by_mut(|left, right| left.owner() == right.owner()) {
        let is_free =
            |slot: &u32| taken[..placed].binary_search_by_key(slot, |it| it.start).is_err();
        let mut listed = listed_slot(options, claims[0].resource).filter(is_free);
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
