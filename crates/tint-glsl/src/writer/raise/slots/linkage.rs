//! What the stages of one module must agree on.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use tint_ir::{Binding, Global, IdSet, Module, Stage, TextureClass, Type};
use tint_passes::Usage;

use super::{Claim, Owner, buffer_count};
use crate::writer::host::{Handle, Options, Resource, SlotKind};
use crate::writer::raise::buffers;

/// The buffers and images that the stages of a draw use, where one module has several. Each stage
/// leaves room for those that the others may, so that all agree on their slots.
///
/// It is made once for a module, so that a pipeline costs no more for the resources of others.
#[derive(Debug)]
pub struct Linkage {
    /// Those stages, in the order of their turns at the texture units.
    stages: Vec<Stage>,
    /// One for each owner, in their order.
    claims: Vec<Claim>,
    /// How many slots come before each claim, and then how many there are in all.
    totals: Vec<u64>,
    /// For each row, the last owner that is used ahead of the rasteriser. The rest need no agreeing on.
    last_shared: BTreeMap<SlotKind, Owner>,
    roles: FxHashMap<Binding, Role>,
    /// Each texture of a fragment shader with its first sampler there, in order.
    fragment_pairs: Vec<(Binding, Option<Binding>)>,
}

/// What a binding of the module takes in a render pipeline.
#[derive(Clone, Copy, Debug)]
pub(super) enum Role {
    Row(SlotKind),
    /// It is a sampler, or neither stage uses it.
    NoSlot,
}

impl Linkage {
    /// The linkage of `module`, as it was read, if it has several stages of a draw.
    pub fn of(module: &Module) -> Option<Linkage> {
        let has = |stage: &Stage| module.entry_points.iter().any(|entry| entry.stage == *stage);
        let stages = Stage::DRAW.iter().rev().copied().filter(has);
        stages.clone().nth(1)?;
        let usages = Usage::of_entry_points(module);
        let of_stages = |is_fragment| {
            let entries = module.entry_points.iter().zip(&usages);
            let drawing = entries.filter(|(entry, _)| entry.stage != Stage::Compute);
            let chosen = drawing.filter(move |it| (it.0.stage == Stage::Fragment) == is_fragment);
            chosen.map(|(_, usage)| usage)
        };
        let [by_vertex, by_fragment] = [false, true].map(|is_fragment| {
            IdSet::from_iter(of_stages(is_fragment).flat_map(|usage| &usage.globals).copied())
        });
        let first_pairs = of_stages(true).flat_map(|usage| first_pairs(module, usage));
        let mut fragment_pairs: Vec<_> = first_pairs.collect();
        tint_ir::sort(&mut fragment_pairs);
        fragment_pairs.dedup();

        let (mut claims, mut last_shared) = (Vec::new(), BTreeMap::new());
        let mut roles = FxHashMap::default();
        for (id, global) in module.globals.iter() {
            let is_used = by_vertex.contains(id) || by_fragment.contains(id);
            let claim = claim(module, global).filter(|_| is_used);
            if let Some(binding) = global.binding {
                let role = roles.entry(binding).or_insert(Role::NoSlot);
                if let Some(kind) = row(module, global).filter(|_| is_used) {
                    *role = Role::Row(kind);
                }
            }
            if let Some(owner) = claim.filter(|_| by_vertex.contains(id)).map(|it| it.owner()) {
                let last = last_shared.entry(owner.0).or_insert(owner);
                *last = owner.max(*last);
            }
            claims.extend(claim);
        }
        tint_ir::sort_by_key(&mut claims, |claim| (claim.owner(), claim.resource));
        claims.dedup_by_key(|claim| claim.owner());
        let ends = claims.iter().scan(0, |total, claim| {
            *total += u64::from(claim.count);
            Some(*total)
        });
        Some(Linkage {
            stages: stages.collect(),
            totals: std::iter::once(0).chain(ends).collect(),
            claims,
            last_shared,
            roles,
            fragment_pairs,
        })
    }

    /// Whether a fragment shader may give the slot that is listed for the texture of `resource` to
    /// another sampler.
    pub(super) fn pairs_otherwise(&self, resource: Resource) -> bool {
        let Resource::Texture { texture, sampler } = resource else { return false };
        let start = self.fragment_pairs.partition_point(|pair| pair.0 < texture.binding);
        let mut pairs =
            self.fragment_pairs[start..].iter().take_while(|it| it.0 == texture.binding);
        pairs.any(|pair| pair.1 != sampler.map(|sampler| sampler.binding))
    }

    pub(super) fn stages(&self) -> &[Stage] {
        &self.stages
    }

    /// What `binding` takes, if the module declares it.
    pub(super) fn role(&self, binding: Binding) -> Option<Role> {
        self.roles.get(&binding).copied()
    }

    /// The claims for which `options` may name a slot.
    pub(super) fn listed<'a>(&'a self, options: &'a Options) -> impl Iterator<Item = Claim> + 'a {
        let kinds = [SlotKind::UniformBuffer, SlotKind::StorageBuffer, SlotKind::ImageUnit];
        let bindings = options.slots.keys().map(|&binding| Handle::from(binding));
        let owners = bindings.flat_map(move |handle| kinds.map(|kind| (kind, Ok(handle))));
        let owners = owners.chain(options.resource_slots.keys().copied().map(super::owner));
        let find = |owner| self.claims.binary_search_by_key(&owner, Claim::owner).ok();
        owners.filter_map(find).map(|index| self.claims[index])
    }

    /// The running totals of the claims that lie between `previous` and `next` in the row of `next`,
    /// as far as the stages must agree on them. A block of host values follows all uniform buffers.
    pub(super) fn between(
        &self,
        previous: Option<Owner>,
        next: Owner,
        has_host_block: bool,
    ) -> &[u64] {
        let start = self.claims.partition_point(|claim| match previous {
            Some(previous) => claim.owner() <= previous,
            None => claim.owner().0 < next.0,
        });
        let is_shared = |owner: Owner| {
            owner.0 < next.0
                || has_host_block && owner.0 == SlotKind::UniformBuffer
                || self.last_shared.get(&owner.0).is_some_and(|&last| owner <= last)
        };
        let end = self.claims.partition_point(|it| it.owner() < next && is_shared(it.owner()));
        &self.totals[start..=end.max(start)]
    }
}

/// Each texture in `usage` with the first of its samplers, if it has any.
fn first_pairs(module: &Module, usage: &Usage) -> impl Iterator<Item = (Binding, Option<Binding>)> {
    usage.textures.chunk_by(|left, right| left.texture == right.texture).filter_map(|uses| {
        let samplers = uses.iter().filter_map(|it| module.globals[it.sampler?].binding);
        Some((module.globals[uses[0].texture].binding?, samplers.min()))
    })
}

/// The row of the slot that the binding of `global` stands for.
fn row(module: &Module, global: &Global) -> Option<SlotKind> {
    match texture_class(module, global) {
        Some(TextureClass::Storage { .. }) => Some(SlotKind::ImageUnit),
        Some(_) => Some(SlotKind::TextureUnit),
        None => buffers::resource(global).map(Resource::slot_kind),
    }
}

/// The class of the texture in `global`, or of those in its array.
fn texture_class(module: &Module, global: &Global) -> Option<TextureClass> {
    let mut ty = global.ty;
    while let Type::Array { element, .. } = module.types.get(ty) {
        ty = element;
    }
    match module.types.get(ty) {
        Type::Texture(texture) | Type::CombinedSampler(texture) => Some(texture.class),
        _ => None,
    }
}

fn claim(module: &Module, global: &Global) -> Option<Claim> {
    let class = match module.types.get(global.ty) {
        Type::Texture(texture) => Some(texture.class),
        _ => None,
    };
    let resource = match (class, global.binding.map(Handle::from)) {
        (Some(TextureClass::Storage { .. }), Some(texture)) => Resource::StorageTexture { texture },
        (Some(TextureClass::External), Some(texture)) => Resource::ExternalParameters { texture },
        _ => buffers::resource(global)?,
    };
    let count = buffer_count(module, global).unwrap_or(1);
    Some(Claim { resource, global: None, count, slot: None })
}
