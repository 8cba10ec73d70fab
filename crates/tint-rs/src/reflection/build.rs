//! Describes an IR module in the terms of the reflection.

use std::collections::HashMap;

use tint_ir::{
    self as ir, AddressSpace, ArraySize, Io, MatrixLayout, OverrideKind, SecondaryMap, StructId,
    TextureClass, TypeId,
};
use tint_passes::Usage;

use super::{
    Access, BuiltinValue, Connection, DepthMode, Dimension, EntryPoint, Immediates, Interpolation,
    Layout, Member, Override, Reflection, Resource, ResourceKind, SampleType, Sampling, Scalar,
    Struct, TexelFormat, TextureSampler, Type, Variable,
};
use crate::Stage;

pub(crate) fn reflect(module: &ir::Module) -> Reflection {
    let mut reflector = Reflector { module, structs: Vec::new(), indices: SecondaryMap::new() };
    let entries = module.entry_points.iter().zip(Usage::of_entry_points(module));
    Reflection {
        entry_points: entries.map(|(entry, usage)| reflector.entry(entry, &usage)).collect(),
        overrides: reflector.overrides(module.overrides.keys()),
        structs: reflector.structs,
    }
}

struct Reflector<'a> {
    module: &'a ir::Module,
    structs: Vec<Struct>,
    indices: SecondaryMap<StructId, Option<usize>>,
}

impl Reflector<'_> {
    fn entry(&mut self, entry: &ir::EntryPoint, usage: &Usage) -> EntryPoint {
        let module = self.module;
        // The views of a buffer are in ascending order, so the largest stays.
        let views: HashMap<_, _> = usage.views.iter().copied().collect();
        let resource = |id| self.resource(&module.globals[id], views.get(&id).copied());
        let mut resources: Vec<_> = usage.globals.iter().copied().filter_map(resource).collect();
        tint_ir::sort_by_key(&mut resources, |resource| (resource.group, resource.binding));
        let globals = usage.globals.iter().map(|&id| &module.globals[id]);
        let immediates = globals.clone().find(|global| global.space == AddressSpace::Immediate);
        let constant = |size| module.integer(size)?.try_into().ok();
        let mut reflected = EntryPoint {
            name: self.name(entry.name),
            stage: Stage::from_ir(entry.stage),
            workgroup_size: entry.workgroup_size.map(|sizes| sizes.map(constant)),
            workgroup_bytes: entry
                .workgroup_size
                .and(tint_passes::workgroup_bytes(module, globals)),
            geometry: entry.modes.geometry,
            tessellation: matches!(entry.stage, ir::Stage::TessControl | ir::Stage::TessEvaluation)
                .then_some(entry.modes.tessellation),
            inputs: self.variables(entry, AddressSpace::Input),
            outputs: self.variables(entry, AddressSpace::Output),
            overrides: self.overrides(usage.overrides.iter().copied()),
            resources,
            immediates: immediates.map(|global| Immediates {
                name: self.name(global.name),
                size: module.types.layout(global.ty).size,
                ty: self.ty(global.ty, None),
            }),
            texture_samplers: texture_samplers(module, usage),
            layout: Layout::default(),
        };
        reflected.layout = Layout::of_stage(&reflected);
        reflected
    }

    fn variables(&mut self, entry: &ir::EntryPoint, space: AddressSpace) -> Vec<Variable> {
        let globals = entry.interface.iter().map(|&id| &self.module.globals[id]);
        let variables = globals.filter(|global| global.space == space).filter_map(|global| {
            let connection = connection(global.io?);
            let may_be_of_patch = match global.io? {
                Io::Builtin { value, .. } => {
                    matches!(
                        value,
                        ir::BuiltinValue::TessLevelInner | ir::BuiltinValue::TessLevelOuter
                    )
                }
                Io::Location(_) => !global.is_per_vertex,
            };
            Some(Variable {
                name: self.name(global.name),
                ty: self.ty(global.ty, None),
                per_vertex: global.is_per_vertex,
                per_patch: may_be_of_patch && entry.stage.has_patch_variables(space),
                connection,
            })
        });
        variables.collect()
    }

    fn overrides(&self, ids: impl Iterator<Item = ir::OverrideId>) -> Vec<Override> {
        let declared = ids.map(|id| &self.module.overrides[id]).filter_map(|node| {
            let OverrideKind::Declared { name, id, default } = node.kind else { return None };
            let (name, has_default) = (self.name(name), default.is_some());
            Some(Override { name, id, ty: Scalar::from_ir(node.ty.scalar()?), has_default })
        });
        declared.collect()
    }

    fn resource(&mut self, global: &ir::Global, largest_view: Option<u32>) -> Option<Resource> {
        let ir::Binding { group, binding } = global.binding?;
        let types = &self.module.types;
        let (mut ty, mut count) = (global.ty, Some(1_u32));
        if global.space == AddressSpace::Handle || global.is_buffer_array {
            while let ir::Type::Array { element, size, .. } = types.get(ty) {
                ty = element;
                count = count.zip(fixed(size)).and_then(|(outer, inner)| outer.checked_mul(inner));
            }
        }
        let min_size = types.layout(ty).size.max(largest_view.unwrap_or(0));
        let kind = match types.get(ty) {
            ir::Type::Texture(texture) => texture_kind(global, texture, false),
            ir::Type::CombinedSampler(texture) => texture_kind(global, texture, true),
            ir::Type::Sampler { comparison } => ResourceKind::Sampler { comparison },
            _ if global.space == AddressSpace::Uniform => {
                ResourceKind::UniformBuffer { min_size, ty: self.ty(ty, None) }
            }
            _ => ResourceKind::StorageBuffer {
                access: Access::from_ir(global.access),
                min_size,
                ty: self.ty(ty, None),
            },
        };
        Some(Resource {
            name: self.name(global.name),
            group,
            binding,
            count,
            is_array: ty != global.ty,
            non_uniform: global.qualifiers.contains(ir::Qualifiers::NON_UNIFORM),
            kind,
        })
    }

    /// `matrix` is the layout that the enclosing member gives to its matrices.
    fn ty(&mut self, ty: TypeId, matrix: Option<MatrixLayout>) -> Type {
        match self.module.types.get(ty) {
            ir::Type::Scalar(scalar) => Type::Scalar { scalar: Scalar::from_ir(scalar) },
            ir::Type::Vector { scalar, size } => {
                Type::Vector { scalar: Scalar::from_ir(scalar), size }
            }
            ir::Type::Matrix { scalar, columns, rows } => {
                let stride = self.module.types.layout(ty).align;
                let MatrixLayout { stride, row_major } =
                    matrix.unwrap_or(MatrixLayout { stride, row_major: false });
                Type::Matrix { scalar: Scalar::from_ir(scalar), columns, rows, stride, row_major }
            }
            ir::Type::Atomic(scalar) => Type::Atomic { scalar: Scalar::from_ir(scalar) },
            ir::Type::Array { element, size, stride } => {
                Type::Array { element: self.ty(element, matrix).into(), count: fixed(size), stride }
            }
            ir::Type::Struct(id) => Type::Struct { index: self.struct_index(id) },
            ir::Type::Buffer(size) => Type::Bytes { size: fixed(size) },
            other => unreachable!("no buffer or stage variable holds {other:?}"),
        }
    }

    /// Structs are listed once and referred to, since spelling them out could take exponential room.
    fn struct_index(&mut self, id: StructId) -> usize {
        if let Some(index) = self.indices[id] {
            return index;
        }
        let ir::Struct { name, members, layout, .. } = &self.module.types[id];
        let members = members.iter().map(|member| Member {
            name: self.name(member.name),
            offset: member.offset,
            ty: self.ty(member.ty, member.matrix),
        });
        let members = members.collect();
        let name = self.name(*name);
        self.structs.push(Struct { name, size: layout.size, align: layout.align, members });
        *self.indices[id].insert(self.structs.len() - 1)
    }

    fn name(&self, symbol: ir::Symbol) -> String {
        self.module.symbols[symbol].to_owned()
    }
}

fn texture_samplers(module: &ir::Module, usage: &Usage) -> Vec<TextureSampler> {
    let pairs = usage.textures.iter().filter_map(|it| {
        let (texture, sampler) = (&module.globals[it.texture], &module.globals[it.sampler?]);
        Some(TextureSampler {
            texture: texture.binding?,
            sampler: sampler.binding?,
            comparison: it.compares,
        })
    });
    let mut pairs: Vec<_> = pairs.collect();
    tint_ir::sort(&mut pairs);
    pairs.dedup();
    pairs
}

fn connection(io: Io) -> Connection {
    match io {
        Io::Builtin { value, invariant, depth_mode } => Connection::Builtin {
            builtin: BuiltinValue::from_ir(value),
            invariant,
            depth_mode: depth_mode.map(DepthMode::from_ir),
        },
        Io::Location(place) => Connection::Location {
            location: place.location,
            component: place.component,
            blend_src: place.blend_src,
            interpolation: Interpolation::from_ir(place.interpolation),
            sampling: Sampling::from_ir(place.sampling),
        },
    }
}

fn texture_kind(global: &ir::Global, texture: ir::Texture, has_sampler: bool) -> ResourceKind {
    let ir::Texture { dimension, arrayed, class } = texture;
    let dimension = Dimension::from_ir(dimension);
    let multisampled = texture.is_multisampled();
    let sample_type = match (class, texture.scalar()) {
        (TextureClass::Depth { .. }, _) => SampleType::Depth,
        (_, ir::Scalar::I32) => SampleType::Sint,
        (_, ir::Scalar::U32) => SampleType::Uint,
        _ => SampleType::Float,
    };
    match class {
        TextureClass::Sampled { .. } | TextureClass::Depth { .. } => {
            ResourceKind::Texture { dimension, arrayed, multisampled, sample_type, has_sampler }
        }
        TextureClass::Storage { format, access, .. } => {
            let (format, access) = (TexelFormat::from_ir(format), Access::from_ir(access));
            match multisampled {
                true => ResourceKind::MultisampledStorageTexture { arrayed, format, access },
                false => ResourceKind::StorageTexture { dimension, arrayed, format, access },
            }
        }
        TextureClass::Attachment { .. } => {
            let index = global.attachment_index.expect("readers give each attachment one");
            ResourceKind::InputAttachment { index, multisampled, sample_type }
        }
        TextureClass::External => ResourceKind::ExternalTexture,
    }
}

fn fixed(size: ArraySize) -> Option<u32> {
    match size {
        ArraySize::Fixed(count) => Some(count),
        ArraySize::Override(_) | ArraySize::Runtime => None,
    }
}
