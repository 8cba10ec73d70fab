//! The declarations of buffers, textures and samplers.

use rustc_hash::FxHashMap;
use tint_ir::{Binding, GlobalId, IdSet, Qualifiers, Type};
use tint_text::Name;

use super::{Printer, types};
use crate::raise::registers::{Bound, element};
use crate::{BoundResource, RegisterKind, Resource};

/// What expressions need to know of the declarations.
#[derive(Default)]
pub(super) struct Declared {
    /// The name of each combined sampler's sampler.
    pub samplers: FxHashMap<GlobalId, Name>,
    pub writable_buffers: IdSet<GlobalId>,
}

/// Declares what the host binds, and describes it.
pub(super) fn declare(p: &mut Printer<'_>, all: &[Bound]) -> Vec<BoundResource> {
    let mut resources = Vec::with_capacity(all.len());
    let mut previous = None;
    for sharers in all.chunk_by(|_, next| next.is_alias) {
        let bound = &sharers[0];
        let global = &p.module.globals[bound.global];
        let is_combined =
            matches!(p.module.types.get(element(p.module, global)), Type::CombinedSampler(_));
        let is_companion = is_combined && bound.kind == RegisterKind::Sampler;
        // The host values may be a part of the immediates.
        let name = match previous.filter(|&(id, _)| id == bound.global && !is_companion) {
            Some((_, name)) => name,
            None => {
                let name = match is_companion {
                    true => p.names.suffixed(global.name, "_sampler"),
                    false => p.names.global(global.name),
                };
                p.dialect.is_in_constant_buffer = bound.kind == RegisterKind::ConstantBuffer;
                declaration(p, sharers, name);
                p.dialect.is_in_constant_buffer = false;
                name
            }
        };
        previous = Some((bound.global, name));

        for id in sharers.iter().map(|sharer| sharer.global) {
            if is_companion {
                p.dialect.resources.samplers.insert(id, name);
            } else {
                p.globals[id] = name;
            }
            if bound.kind == RegisterKind::UnorderedAccess {
                p.dialect.resources.writable_buffers.insert(id);
            }
        }
        let Bound { resource, kind, place, count, size, .. } = *bound;
        let (register, space, name) = (place.binding, place.group, p.names.text(name));
        resources.push(BoundResource {
            resource,
            register_kind: kind,
            register,
            space,
            count,
            min_size: size,
            name,
        });
    }
    resources
}

/// Declares the one resource that `sharers` all see.
fn declaration(p: &mut Printer<'_>, sharers: &[Bound], name: Name) {
    let bound = &sharers[0];
    let global = &p.module.globals[bound.global];
    let contents = element(p.module, global);
    p.span = global.span;
    p.indent();
    if bound.kind == RegisterKind::ConstantBuffer && !global.is_buffer_array {
        p.out.push_str("cbuffer ");
        let block = p.names.suffixed(global.name, "_block");
        p.name(block);
        register(p, bound);
        p.open();
        p.line(|p| types::laid_out(p, contents, |p| p.name(name)));
        p.close();
        return p.out.push_str(";\n");
    }

    let is_coherent = |it: &Bound| {
        p.module.globals[it.global]
            .qualifiers
            .intersects(Qualifiers::COHERENT | Qualifiers::VOLATILE)
    };
    if bound.kind == RegisterKind::UnorderedAccess && sharers.iter().any(is_coherent) {
        p.out.push_str("globallycoherent ");
    }
    match (bound.resource, p.module.types.get(contents)) {
        (Resource::Sampler(_), _) if bound.compares => p.out.push_str("SamplerComparisonState"),
        (Resource::Sampler(_), _) => p.out.push_str("SamplerState"),
        (Resource::StorageBuffer(_), _) => {
            p.out.push_str(buffer_type(bound.kind == RegisterKind::UnorderedAccess));
        }
        (_, Type::Texture(texture) | Type::CombinedSampler(texture)) => {
            p.out.push_str(&types::texture(texture));
        }
        _ => {
            p.out.push_str("ConstantBuffer<");
            types::ty(p, contents);
            p.out.push('>');
        }
    }
    p.out.push(' ');
    p.name(name);
    types::sizes(p, global.ty, contents);
    register(p, bound);
    p.out.push_str(";\n");
}

fn register(p: &mut Printer<'_>, bound: &Bound) {
    let Binding { group, binding } = bound.place;
    p.out.extend([" : register(", bound.kind.name()]);
    p.integer(binding);
    p.out.push_str(", space");
    p.integer(group);
    p.out.push(')');
}

pub(super) fn buffer_type(is_writable: bool) -> &'static str {
    if is_writable { "RWByteAddressBuffer" } else { "ByteAddressBuffer" }
}
