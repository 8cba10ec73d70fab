//! What the stages of one module must agree on.

use tint_ir::{Global, Module, Stage, TextureClass, Type};

use super::{Claim, Owner, buffer_count};
use crate::writer::host::{Handle, Options, Resource, SlotKind};
use crate::writer::raise::buffers;

/// The buffers and images of a module that has both a vertex and a fragment shader. Each stage
/// leaves room for all of them, so that the two agree on their slots.
///
/// It is made once for a module, so that a pipeline costs no more for the resources of others.
#[derive(Debug)]
pub struct Linkage {
    /// One for each owner, in their order.
    claims: Vec<Claim>,
    /// How many slots come before each claim, and then how many there are in all.
    totals: Vec<u64>,
}

impl Linkage {
    /// The linkage of `module`, as it was read, if it has both stages.
    pub fn of(module: &Module) -> Option<Linkage> {
        let has = |stage| module.entry_points.iter().any(|entry| entry.stage == stage);
        if !has(Stage::Vertex) || !has(Stage::Fragment) {
            return None;
        }
        let mut claims: Vec<_> =
            module.globals.values().filter_map(|it| claim(module, it)).collect();
        claims.sort_unstable_by_key(|claim| (claim.owner(), claim.resource));
        claims.dedup_by_key(|claim| claim.owner());
        let ends = claims.iter().scan(0, |total, claim| {
            *total += u64::from(claim.count);
            Some(*total)
        });
        Some(Linkage { totals: std::iter::once(0).chain(ends).collect(), claims })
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

    /// The running totals of the claims that lie between `previous` and `next` in the row of `next`.
    pub(super) fn between(&self, previous: Option<Owner>, next: Owner) -> &[u64] {
        let start = self.claims.partition_point(|claim| match previous {
            Some(previous) => claim.owner() <= previous,
            None => claim.owner().0 < next.0,
        });
        let end = self.claims.partition_point(|claim| claim.owner() < next);
        &self.totals[start..=end]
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
