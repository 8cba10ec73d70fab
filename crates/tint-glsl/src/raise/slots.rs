//! Gives each block, sampler and image a slot.

use smallvec::SmallVec;
use tint_ir::{Global, GlobalId, Module, Stage, TextureClass, Type};

use super::buffers;
use crate::Context;
use crate::declaration::Bound;
use crate::host::{Handle, Options, Resource, SlotKind};

/// The texture units that are left to the fragment shader: as many as WebGPU lets it use by
/// default, and half of what every OpenGL has.
const FRAGMENT_UNITS: u32 = 16;

/// A resource that needs slots.
#[derive(Clone, Copy)]
struct Claim {
    resource: Resource,
    /// `None` if only another stage may use the resource.
    global: Option<GlobalId>,
    /// How many slots in a row: more than one for an array of buffers.
    count: u32,
    slot: Option<u32>,
}

/// Assigns the slots of `module`, which is a pipeline made from `source`.
///
/// The stages of a program share the slots. So if `source` has both a vertex and a fragment
/// shader, each of them counts every buffer and image of `source`, and they agree. Neither knows
/// which samplers the other pairs a texture with, so they keep to separate texture units.
pub(crate) fn assign(module: &Module, source: &Module, cx: &mut Context<'_>) {
    if cx.declarations.bound.is_empty() {
        return;
    }
    let bound = cx.declarations.bound.iter().map(|bound| {
        let count = buffer_count(module, &module.globals[bound.global]).unwrap_or(1);
        Claim { resource: bound.resource, global: Some(bound.global), count, slot: None }
    });
    let mut claims: SmallVec<[Claim; 16]> = SmallVec::new();
    claims.extend(bound);
    let has = |module: &Module, stage| module.entry_points.iter().any(|entry| entry.stage == stage);
    let is_linked =
        !has(module, Stage::Compute) && has(source, Stage::Vertex) && has(source, Stage::Fragment);
    if is_linked {
        claims
            .extend(source.globals.values().filter_map(|global| claim_for_others(source, global)));
    }

    claims.sort_unstable_by_key(|claim| {
        (claim.owner(), claim.global.is_none(), claim.resource, claim.global)
    });
    claims.dedup_by(|later, earlier| later.global.is_none() && later.owner() == earlier.owner());
    for row in claims.chunk_by_mut(|left, right| left.owner().0 == right.owner().0) {
        let is_apart = is_linked && has(module, Stage::Vertex);
        let is_units = row[0].resource.slot_kind() == SlotKind::TextureUnit;
        assign_row(row, cx.options, if is_apart && is_units { FRAGMENT_UNITS } else { 0 });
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

fn claim_for_others(source: &Module, global: &Global) -> Option<Claim> {
    let class = match source.types.get(global.ty) {
        Type::Texture(texture) => Some(texture.class),
        _ => None,
    };
    let resource = match (class, global.binding.map(Handle::from)) {
        (Some(TextureClass::Storage { .. }), Some(texture)) => Resource::StorageTexture { texture },
        (Some(TextureClass::External), Some(texture)) => Resource::ExternalParameters { texture },
        _ => buffers::resource(global)?,
    };
    Some(Claim {
        resource,
        global: None,
        count: buffer_count(source, global).unwrap_or(1),
        slot: None,
    })
}

/// Assigns the slots of one kind: those that the host chose, then one for each buffer or texture,
/// and last the further ones that some textures take.
fn assign_row(row: &mut [Claim], options: &Options, first_free: u32) {
    let kind = row[0].resource.slot_kind();
    let placed = options.resource_slots.iter().filter(|(resource, _)| resource.slot_kind() == kind);
    let mut taken: SmallVec<[(u32, u32); 16]> = placed.map(|(_, &slot)| (slot, 1)).collect();
    taken.sort_unstable();
    let placed = taken.len();
    for claims in row.chunk_by_mut(|left, right| left.owner() == right.owner()) {
        let is_free = |slot: &u32| taken[..placed].binary_search(&(*slot, 1)).is_err();
        let mut listed = listed_slot(options, claims[0].resource).filter(is_free);
        for claim in claims {
            claim.slot =
                options.resource_slots.get(&claim.resource).copied().or_else(|| listed.take());
            taken.extend(claim.slot.map(|slot| (slot, claim.count)));
        }
    }

    taken.sort_unstable_by_key(|&range| std::cmp::Reverse(range));
    let mut next = first_free;
    let mut free = |count: u32| {
        while let Some(&(start, length)) =
            taken.last().filter(|it| it.0 < next.saturating_add(count))
        {
            next = next.max(start.saturating_add(length));
            taken.pop();
        }
        let slot = next;
        next = next.saturating_add(count);
        slot
    };
    for claims in row.chunk_by_mut(|left, right| left.owner() == right.owner()) {
        claims[0].slot = claims[0].slot.or_else(|| Some(free(claims[0].count)));
    }
    for claims in row.chunk_by_mut(|left, right| left.resource == right.resource) {
        let slot = claims[0].slot.unwrap_or_else(|| free(claims[0].count));
        claims.iter_mut().for_each(|claim| claim.slot = Some(slot));
    }
}

/// The slot that the host lists for the binding of `resource`.
fn listed_slot(options: &Options, resource: Resource) -> Option<u32> {
    let is_plane_0 = !matches!(resource, Resource::ExternalParameters { .. });
    let handle = resource.handle().filter(|_| is_plane_0)?;
    Some(options.slots.get(&handle.binding)?.saturating_add(handle.element))
}

impl Claim {
    /// The kind of slot and whom it is for, in the order in which slots are handed out.
    fn owner(&self) -> (SlotKind, Result<Handle, Resource>) {
        (self.resource.slot_kind(), self.resource.handle().ok_or(self.resource))
    }
}
