//! The declarations of module-scope variables.

use tint_ir::{Access, AddressSpace, Global, Module, TextureClass, Type};
use tint_text::Context;

use super::{Printer, types};
use crate::writer::{BoundResource, ResourceKind};

/// Names and declares the variables. Gives what the host must bind.
pub(super) fn declare(p: &mut Printer<'_, '_>) -> Vec<BoundResource> {
    let declarations = &p.dialect.cx.declarations;
    let mut resources = Vec::new();
    for (id, global) in p.module.globals.iter() {
        if declarations.omitted.contains(id) {
            continue;
        }
        p.span = global.span;
        let name = p.names.global(global.name);
        p.globals[id] = name;
        p.line(|p| {
            qualifiers(p, global);
            p.name(name);
            p.out.push_str(": ");
            types::of_global(p, global);
            let is_zero = |id| p.module.constants.is_zero(id);
            if let Some(value) = global.initializer.filter(|it| !it.as_const().is_some_and(is_zero))
            {
                p.out.push_str(" = ");
                p.value(value, Context::Alone);
            }
        });
        resources.extend(global.binding.map(|binding| BoundResource {
            kind: kind_of(p.module, global),
            binding,
            source: declarations.source_bindings[id],
            element: declarations.elements.get(&id).copied(),
            count: match global.is_resource_array(&p.module.types) {
                true => p.module.types.element_count(global.ty),
                false => Some(1),
            },
            name: p.names.text(name),
        }));
    }
    resources
}

fn qualifiers(p: &mut Printer<'_, '_>, global: &Global) {
    if let Some(binding) = global.binding {
        p.out.push_str("@group(");
        p.integer(binding.group);
        p.out.push_str(") @binding(");
        p.integer(binding.binding);
        p.out.push_str(") ");
    }
    match global.space {
        AddressSpace::Handle => p.out.push_str("var "),
        space => {
            p.out.extend(["var<", space.name(), types::access_suffix(space, global.access), "> "]);
        }
    }
}

fn kind_of(module: &Module, global: &Global) -> ResourceKind {
    match module.types.get(module.types.innermost(global.ty)) {
        Type::Sampler { comparison: false } => ResourceKind::Sampler,
        Type::Sampler { comparison: true } => ResourceKind::ComparisonSampler,
        Type::Texture(texture) => match texture.class {
            TextureClass::Sampled { .. } | TextureClass::Attachment { .. } => ResourceKind::Texture,
            TextureClass::Depth { .. } => ResourceKind::DepthTexture,
            TextureClass::External => ResourceKind::ExternalTexture,
            TextureClass::Storage { access, .. } => match access {
                Access::Read => ResourceKind::ReadOnlyStorageTexture,
                Access::Write => ResourceKind::WriteOnlyStorageTexture,
                Access::ReadWrite => ResourceKind::StorageTexture,
                Access::Atomic => ResourceKind::AtomicStorageTexture,
            },
        },
        _ if global.space == AddressSpace::Uniform => ResourceKind::UniformBuffer,
        _ if global.access.can_write() => ResourceKind::StorageBuffer,
        _ => ResourceKind::ReadOnlyStorageBuffer,
    }
}
