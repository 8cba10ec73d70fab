//! The declarations of blocks, samplers and images.

use tint_ir::{AddressSpace, GlobalId, Stage, Type};
use tint_text::Name;

use super::declarations::{layout, program_name};
use super::types::array_sizes;
use super::{Printer, handles};
use crate::writer::declaration::{Block, Bound, Declaration};
use crate::writer::host::{BoundResource, Resource};
use crate::writer::raise::slots::buffer_count;
use crate::writer::version::Feature;

/// Declares what the host binds, and describes it.
pub(super) fn resources(p: &mut Printer<'_, '_>) -> Vec<BoundResource> {
    let bound = std::mem::take(&mut p.dialect.cx.declarations.bound);
    let mut resources = Vec::with_capacity(bound.len());
    for Bound { global: id, resource, slot } in bound {
        let global = &p.module.globals[id];
        p.span = global.span;
        let binding = p.dialect.cx.target.has(Feature::BindingLayout).then_some(slot);
        let (name, min_size) = match p.dialect.cx.declarations.globals[id] {
            Declaration::Block(block) => (interface_block(p, id, block, binding), Some(block.size)),
            _ => (handle(p, id, binding), None),
        };
        let described = BoundResource { resource, slot, name: p.names.text(name), min_size };
        match buffer_count(p.module, global) {
            None => resources.push(described),
            Some(count) => resources.extend((0..count).map(|index| described.element(index))),
        }
    }
    resources
}

fn handle(p: &mut Printer<'_, '_>, id: GlobalId, binding: Option<u32>) -> Name {
    let global = &p.module.globals[id];
    let (Type::Texture(texture) | Type::CombinedSampler(texture)) = p.module.types.get(global.ty)
    else {
        unreachable!("what is bound is a block or a texture")
    };
    let name = program_name(p, global);
    p.globals[id] = name;
    layout(p, handles::format_qualifier(texture), &[("binding", binding)]);
    p.out.push_str("uniform ");
    handles::write_type(&mut p.out, global, texture, p.dialect.cx.target.version.is_es());
    p.out.push(' ');
    p.name(name);
    p.out.push_str(";\n");
    name
}

fn interface_block(
    p: &mut Printer<'_, '_>,
    id: GlobalId,
    block: Block,
    binding: Option<u32>,
) -> Name {
    let global = &p.module.globals[id];
    let members = p.module.types.as_struct(block.ty).map(|it| &it.members);
    p.globals[id] = match members {
        Some(_) => p.names.global(global.name),
        None => program_name(p, global),
    };
    let name = p.names.suffixed(
        global.name,
        match p.module.entry_points[0].stage {
            Stage::Vertex => "_block_vs",
            Stage::Fragment => "_block_fs",
            Stage::Compute => "_block",
            Stage::Geometry => "_block_gs",
            Stage::TessControl => "_block_tcs",
            Stage::TessEvaluation => "_block_tes",
        },
    );

    layout(p, Some(block.packing.name()), &[("binding", binding)]);
    if global.space == AddressSpace::Storage {
        p.out.push_str(handles::memory_qualifiers(global.qualifiers));
        // Mesa loses the second store of a value from a `readonly` buffer, after one of another.
        let is_read_only = !p.dialect.cx.declarations.writes_buffers;
        p.out.push_str(if is_read_only { "readonly buffer " } else { "buffer " });
    } else {
        p.out.push_str("uniform ");
    }
    p.name(name);
    p.open();
    if let Some(members) = members {
        for member in members.iter() {
            let name = p.names.member(member.name);
            p.line(|p| {
                let is_row_major = member.matrix.is_some_and(|it| it.row_major);
                layout(p, is_row_major.then_some("row_major"), &[]);
                p.declarator(member.ty, name);
            });
        }
        p.close();
        p.out.push(' ');
        p.name(p.globals[id]);
        array_sizes(p, global.ty);
    } else {
        p.line(|p| p.declarator(block.ty, p.globals[id]));
        p.close();
    }
    p.out.push_str(";\n");
    name
}

impl BoundResource {
    /// The buffer at `index` of the array that this starts.
    fn element(&self, index: u32) -> BoundResource {
        let mut resource = self.resource;
        if let Resource::UniformBuffer { buffer } | Resource::StorageBuffer { buffer } =
            &mut resource
        {
            buffer.element = index;
        }
        let (slot, name) = (self.slot.saturating_add(index), format!("{}[{index}]", self.name));
        BoundResource { resource, slot, name, ..*self }
    }
}
