//! The declarations of blocks, samplers and images.

use tint_ir::{AddressSpace, GlobalId, Qualifiers, Stage, Type};

use super::names::Name;
use super::{Printer, handles};
use crate::writer::declaration::{Block, Bound, Declaration};
use crate::writer::host::{BoundResource, Resource};
use crate::writer::raise::slots::buffer_count;
use crate::writer::version::Feature;

impl Printer<'_, '_> {
    /// Declares what the host binds, and describes it.
    pub(super) fn resources(&mut self) -> Vec<BoundResource> {
        let bound = std::mem::take(&mut self.cx.declarations.bound);
        let mut resources = Vec::with_capacity(bound.len());
        for Bound { global: id, resource, slot } in bound {
            let global = &self.module.globals[id];
            self.span = global.span;
            let binding = self.cx.target.has(Feature::BindingLayout).then_some(slot);
            let (name, min_size) = match self.cx.declarations.globals[id] {
                Declaration::Block(block) => {
                    (self.interface_block(id, block, binding), Some(block.size))
                }
                _ => (self.handle(id, binding), None),
            };
            let described = BoundResource { resource, slot, name: self.text(name), min_size };
            match buffer_count(self.module, global) {
                None => resources.push(described),
                Some(count) => resources.extend((0..count).map(|index| described.element(index))),
            }
        }
        resources
    }

    fn handle(&mut self, id: GlobalId, binding: Option<u32>) -> Name {
        let global = &self.module.globals[id];
        let (Type::Texture(texture) | Type::CombinedSampler(texture)) =
            self.module.types.get(global.ty)
        else {
            unreachable!("what is bound is a block or a texture")
        };
        let name = self.program_name(global);
        self.globals[id] = name;
        self.layout(handles::format_qualifier(texture), &[("binding", binding)]);
        self.out.push_str("uniform ");
        handles::write_type(&mut self.out, global, texture, self.cx.target.version.is_es());
        self.out.push(' ');
        self.name(name);
        self.out.push_str(";\n");
        name
    }

    fn interface_block(&mut self, id: GlobalId, block: Block, binding: Option<u32>) -> Name {
        let global = &self.module.globals[id];
        let members = self.module.types.as_struct(block.ty).map(|it| &it.members);
        self.globals[id] = match members {
            Some(_) => self.names.global(global.name),
            None => self.program_name(global),
        };
        let name = self.names.suffixed(
            global.name,
            match self.module.entry_points[0].stage {
                Stage::Vertex => "_block_vs",
                Stage::Fragment => "_block_fs",
                Stage::Compute => "_block",
            },
        );

        self.layout(Some(block.packing.name()), &[("binding", binding)]);
        self.out.push_str(match global.space {
            AddressSpace::Storage if !global.access.can_write() => "readonly buffer ",
            AddressSpace::Storage
                if global.qualifiers.intersects(Qualifiers::COHERENT | Qualifiers::VOLATILE) =>
            {
                "coherent buffer "
            }
            AddressSpace::Storage => "buffer ",
            _ => "uniform ",
        });
        self.name(name);
        self.open();
        if let Some(members) = members {
            for member in members.iter() {
                let name = self.names.member(member.name);
                self.line(|p| {
                    let is_row_major = member.matrix.is_some_and(|it| it.row_major);
                    p.layout(is_row_major.then_some("row_major"), &[]);
                    p.declarator(member.ty, name);
                });
            }
            self.close();
            self.out.push(' ');
            self.name(self.globals[id]);
            self.array_sizes(global.ty);
        } else {
            self.line(|p| p.declarator(block.ty, p.globals[id]));
            self.close();
        }
        self.out.push_str(";\n");
        name
    }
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
