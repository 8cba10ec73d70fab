//! What the shader shares with the host: stage variables, descriptors and push constants.

use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, ArraySize, Dimension, Global, GlobalId, Module, TextureClass, Type, TypeId,
};
use tint_passes::{
    DerivedInputs, ExternalTexture, HostBlock, HostValue, HostValues, OutputAdjustments,
    VaryingRules,
};

use super::Context;
use crate::writer::{BoundResource, DescriptorType, Options, Resource, Upload};

/// What the host must be told, as far as the passes know it.
#[derive(Default)]
pub(in crate::writer) struct Interface {
    /// What each variable with a descriptor stands for.
    resources: Vec<(GlobalId, Resource)>,
    pub uploads: Vec<Upload>,
}

impl Interface {
    pub(super) fn lower(
        &mut self,
        module: &mut Module,
        cx: &Context<'_>,
    ) -> Result<(), Diagnostic> {
        let (options, conventions) = (cx.options, module.conventions);
        let mut host = HostValues::default();
        tint_passes::derive_inputs(module, DerivedInputs::LINEAR_INDICES, &mut host);
        let adjustments = OutputAdjustments {
            flip_y: options.flip_y.unwrap_or(conventions.y_points_up),
            is_flip_chosen: options.flip_y.is_some(),
            point_size: options.point_size && conventions.implies_point_size,
            clamp_depth: options.clamp_depth && conventions.clamps_depth,
            ..OutputAdjustments::default()
        };
        tint_passes::restore_positions(module, adjustments)?;
        tint_passes::adjust_outputs(module, adjustments, &mut host);
        if !options.features.storage_input_output_16 && !conventions.has_vulkan_layouts {
            // Many devices that compute with `f16` have no inputs or outputs of it.
            let rules = VaryingRules {
                is_whole: |_, _, _| true,
                has_f16: false,
                has_components: true,
                ..VaryingRules::default()
            };
            tint_passes::split_varyings(module, &rules)?;
        }
        settle_depth_range(module, &mut host, options);
        super::binding_counts::bound_indices(module, cx, &mut host);
        self.place_host_values(module, &host, options)?;
        self.bind(module, cx)
    }

    fn place_host_values(
        &mut self,
        module: &mut Module,
        host: &HostValues,
        options: &Options,
    ) -> Result<(), Diagnostic> {
        if host.variables().next().is_none() {
            return Ok(());
        }

        let mut immediates =
            module.globals.values().filter(|it| it.space == AddressSpace::Immediate);
        if let Some(second) = immediates.nth(1) {
            let message = "the host's values can share push constants with only one variable";
            return Err(Diagnostic::error(second.span, message)
                .with_note("choosing one entry point would do"));
        }
        let packed = host.pack(module, HostBlock::Immediates, &options.host_values)?;
        let offsets = packed.into_iter().flat_map(|packed| packed.offsets);
        self.uploads.extend(offsets.map(|(value, offset)| Upload { value, offset }));
        Ok(())
    }

    fn bind(&mut self, module: &mut Module, cx: &Context<'_>) -> Result<(), Diagnostic> {
        let options = cx.options;
        refuse_nested_resource_arrays(module)?;
        let externals = tint_passes::split_external_textures(module);
        let bound = module.globals.iter().filter_map(|(id, it)| Some((id, it.binding?)));
        self.resources.extend(bound.map(|(id, source)| (id, Resource::Binding { source })));

        let mut added = Vec::new();
        if !externals.is_empty() {
            let places = tint_passes::external_bindings(
                cx.source,
                &options.bindings,
                &options.external_textures,
            );
            for ExternalTexture { first_plane, second_plane, parameters } in externals {
                let source = module.globals[first_plane].binding.expect("a texture is bound");
                self.resources.push((second_plane, Resource::ExternalPlane { source }));
                self.resources.push((parameters, Resource::ExternalParameters { source }));
                added.push((second_plane, places[&source].second_plane));
                added.push((parameters, places[&source].parameters));
            }
        }
        if let Some(slot) = options.immediates_slot {
            for id in tint_passes::immediates_to_uniforms(module) {
                self.resources.push((id, Resource::Immediates));
                added.push((id, slot));
            }
        }
        tint_passes::remap_bindings(module, &options.bindings, &added, |_, _| ())
    }

    /// What to bind for those variables that are `declared`, which are in ascending order.
    pub fn resources(&self, module: &Module, declared: &[GlobalId]) -> Vec<BoundResource> {
        let used = self.resources.iter().filter(|(id, _)| declared.binary_search(id).is_ok());
        let described = used.map(|&(id, resource)| describe(module, &module.globals[id], resource));
        let mut resources: Vec<_> = described.collect();
        // Of the variables that share a descriptor, the largest says what to bind.
        resources.sort_by_key(|it| {
            (it.slot, it.resource, it.descriptor_type, !it.min_size.unwrap_or(0))
        });
        resources.dedup_by_key(|it| (it.slot, it.resource, it.descriptor_type));
        resources
    }
}

fn refuse_nested_resource_arrays(module: &Module) -> Result<(), Diagnostic> {
    match module.globals.values().find(|it| it.is_nested_resource_array(&module.types)) {
        Some(array) => {
            Err(Diagnostic::error(array.span, "Vulkan has no nested arrays of resources"))
        }
        None => Ok(()),
    }
}

/// The depth range, which is all that `host` holds so far, is 0 to 1 unless the host says more.
fn settle_depth_range(module: &mut Module, host: &mut HostValues, options: &Options) {
    let is_listed = |(value, _)| options.host_values.contains_key(&value);
    if host.variables().next().is_some() && !host.variables().any(is_listed) {
        std::mem::take(host).redirect(module, |b, value, _| {
            Some(b.constant(if value == HostValue::MaxDepth { 1.0_f32 } else { 0.0 }))
        });
    }
}

fn describe(module: &Module, global: &Global, resource: Resource) -> BoundResource {
    let (ty, count) = match module.types.get(global.ty) {
        Type::Array { element, size, .. } if global.is_resource_array(&module.types) => {
            match size {
                ArraySize::Fixed(length) => (element, length),
                ArraySize::Override(_) => (element, 1),
                ArraySize::Runtime => (element, u32::MAX),
            }
        }
        _ => (global.ty, 1),
    };
    let descriptor_type = descriptor_type(module, global.space, ty);
    BoundResource {
        resource,
        slot: global.binding.expect("a resource is bound"),
        descriptor_type,
        count,
        min_size: (global.space != AddressSpace::Handle).then(|| module.types.layout(ty).size),
    }
}

fn descriptor_type(module: &Module, space: AddressSpace, ty: TypeId) -> DescriptorType {
    match module.types.get(ty) {
        Type::Sampler { .. } => DescriptorType::Sampler,
        Type::Texture(texture) | Type::CombinedSampler(texture)
            if texture.dimension == Dimension::Buffer =>
        {
            match texture.class {
                TextureClass::Storage { .. } => DescriptorType::StorageTexelBuffer,
                _ => DescriptorType::UniformTexelBuffer,
            }
        }
        Type::CombinedSampler(_) => DescriptorType::CombinedImageSampler,
        Type::Texture(texture) => match texture.class {
            TextureClass::Storage { .. } => DescriptorType::StorageImage,
            TextureClass::Attachment { .. } => DescriptorType::InputAttachment,
            _ => DescriptorType::SampledImage,
        },
        _ if space == AddressSpace::Storage => DescriptorType::StorageBuffer,
        _ => DescriptorType::UniformBuffer,
    }
}

/// The bytes of push constants that the `declared` variables cover.
pub(in crate::writer) fn push_constant_size(module: &Module, declared: &[GlobalId]) -> u32 {
    let globals = declared.iter().map(|&id| &module.globals[id]);
    let immediates = globals.filter(|global| global.space == AddressSpace::Immediate);
    let sizes = immediates.map(|global| module.types.layout(global.ty).size);
    sizes.max().unwrap_or(0).next_multiple_of(4)
}
