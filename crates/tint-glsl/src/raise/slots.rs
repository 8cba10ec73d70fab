//! Gives each block, sampler and image a slot.

use smallvec::SmallVec;
use tint_ir::{AddressSpace, Global, GlobalId, Module, Stage, Texture, TextureClass, Type};

use crate::Context;
use crate::declaration::Bound;
use crate::host::{Handle, Options, Resource};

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
/// shader, each of them counts every resource of `source`, and they agree.
pub(crate) fn assign(module: &Module, source: &Module, cx: &mut Context<'_>) {
    let bound = cx.declarations.bound.iter().map(|bound| {
        let count = buffer_count(module, &module.globals[bound.global]).unwrap_or(1);
        Claim { resource: bound.resource, global: Some(bound.global), count, slot: None }
    });
    let mut claims: SmallVec<[Claim; 16]> = bound.collect();
    let has = |module: &Module, stage| module.entry_points.iter().any(|entry| entry.stage == stage);
    let is_linked =
        !has(module, Stage::Compute) && has(source, Stage::Vertex) && has(source, Stage::Fragment);
    if is_linked && !claims.is_empty() {
        source.globals.values().for_each(|global| claim_for_others(source, global, &mut claims));
    }

    claims.sort_unstable_by_key(|claim| {
        (claim.owner(), claim.global.is_none(), claim.resource, claim.global)
    });
    claims.dedup_by(|later, earlier| later.global.is_none() && later.owner() == earlier.owner());
    for row in claims.chunk_by_mut(|left, right| left.owner().0 == right.owner().0) {
        assign_row(row, cx.options);
    }
    cx.declarations.bound.clear();
    cx.declarations.bound.extend(claims.into_iter().filter_map(|claim| {
        Some(Bound { global: claim.global?, resource: claim.resource, slot: claim.slot? })
    }));
}

/// How many buffers `global` is, if it is an array of them.
pub(crate) fn buffer_count(module: &Module, global: &Global) -> Option<u32> {
    global.is_buffer_array.then(|| module.types.element_count(global.ty))?
}

fn claim_for_others(source: &Module, global: &Global, claims: &mut SmallVec<[Claim; 16]>) {
    let count = buffer_count(source, global).unwrap_or(1);
    let mut claim = |resource| claims.push(Claim { resource, global: None, count, slot: None });
    match (global.space, global.binding.map(Handle::from), source.types.get(global.ty)) {
        (AddressSpace::Immediate, ..) => claim(Resource::Immediates),
        (AddressSpace::Uniform, Some(buffer), _) => claim(Resource::UniformBuffer { buffer }),
        (AddressSpace::Storage, Some(buffer), _) => claim(Resource::StorageBuffer { buffer }),
        (_, Some(texture), Type::Texture(Texture { class: TextureClass::Storage { .. }, .. })) => {
            claim(Resource::StorageTexture { texture });
        }
        (_, Some(texture), Type::Texture(it) | Type::CombinedSampler(it)) => {
            claim(Resource::Texture { texture, sampler: None });
            if it.class == TextureClass::External {
                claim(Resource::ExternalParameters { texture });
            }
        }
        _ => {}
    }
}

/// Assigns the slots of one kind: those that the host chose, then one for each buffer or texture,
/// and last the further ones that some textures take.
fn assign_row(row: &mut [Claim], options: &Options) {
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
    let mut next = 0_u32;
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
    fn owner(&self) -> (crate::host::SlotKind, Result<Handle, Resource>) {
        (self.resource.slot_kind(), self.resource.handle().ok_or(self.resource))
    }
}
