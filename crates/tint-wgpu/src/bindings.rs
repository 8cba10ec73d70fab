//! A stage against its pipeline layout: WebGPU's "validating `GPUProgrammableStage`".

use std::collections::BTreeMap;
use std::sync::Arc;

use tint_rs::{Binding, reflection};
use wgpu::{
    BindGroupLayoutEntry, BindingType, SamplerBindingType, StorageTextureAccess, TextureSampleType,
};

use crate::Error;
use crate::auto_layout::layout_entry;
use crate::error::require;

/// What a `wgpu::PipelineLayout` was made from.
pub(crate) struct Layout {
    /// The entries of each group, in the order of their bindings.
    pub groups: Vec<Arc<[BindGroupLayoutEntry]>>,
    pub immediate_size: u32,
}

impl Layout {
    /// The entry for `binding`, and its position in its group.
    pub fn find(&self, binding: Binding) -> Option<(usize, &BindGroupLayoutEntry)> {
        let group = self.groups.get(binding.group as usize)?;
        let position = group.binary_search_by_key(&binding.binding, |entry| entry.binding).ok()?;
        Some((position, &group[position]))
    }

    /// How many elements of each of its arrays a `stage` may reach, once it has been checked.
    pub fn binding_counts(&self, stage: &reflection::EntryPoint) -> BTreeMap<Binding, u32> {
        let counts = stage.resources.iter().filter_map(|resource| {
            let binding = Binding { group: resource.group, binding: resource.binding };
            let bound = self.find(binding)?.1.count?.get();
            Some((binding, resource.count.map_or(bound, |declared| declared.min(bound))))
        });
        counts.collect()
    }

    pub fn check(&self, stage: &reflection::EntryPoint) -> Result<(), Error> {
        // WGSL gives each resource of a stage a binding of its own, so the two lists run in step.
        for (resource, needed) in stage.resources.iter().zip(&stage.layout.entries) {
            let reflection::Resource { name, group, binding, .. } = resource;
            let subject =
                format!("`{name}` of `{}`, at @group({group}) @binding({binding}),", stage.name);
            let Some((_, given)) = self.find(Binding { group: *group, binding: *binding }) else {
                return Err(Error::Mismatch(format!("{subject} is not in the pipeline layout")));
            };
            let needed = layout_entry(needed);
            require!(
                given.visibility.contains(needed.visibility),
                "{subject} is not visible to the {} stage",
                stage.stage
            );
            require!(
                given.count.is_some() == resource.is_array,
                "{subject} is {} array in the pipeline layout",
                if resource.is_array { "no" } else { "an" }
            );
            require!(
                suits(given.ty, needed.ty),
                "{subject} needs {:?}, and the pipeline layout has {:?}",
                needed.ty,
                given.ty
            );
        }
        for pair in &stage.texture_samplers {
            let ty = |binding| self.find(binding).map(|(_, entry)| entry.ty);
            let filters =
                ty(pair.sampler) == Some(BindingType::Sampler(SamplerBindingType::Filtering));
            let [texture, sampler] =
                [pair.texture, pair.sampler].map(|Binding { group, binding }| {
                    move || format!("@group({group}) @binding({binding})")
                });
            require!(
                !filters || ty(pair.texture).is_some_and(is_filterable),
                "`{}` uses the filtering sampler at {} with the unfilterable texture at {}",
                stage.name,
                sampler(),
                texture()
            );
        }
        let (needed, given) = (stage.layout.immediate_size, self.immediate_size);
        require!(
            needed <= given,
            "`{}` has {needed} bytes of immediates, and the pipeline layout has {given}",
            stage.name
        );
        Ok(())
    }
}

/// Whether a layout's entry of type `given` serves a variable whose automatic entry is `needed`.
fn suits(given: BindingType, needed: BindingType) -> bool {
    use BindingType::{Buffer, Sampler, StorageTexture, Texture};
    use StorageTextureAccess::{ReadWrite, WriteOnly};
    use TextureSampleType::{Depth, Float};
    let mut eased = given;
    // Each arm removes a difference that does no harm.
    match (&mut eased, needed) {
        (
            Buffer { has_dynamic_offset, min_binding_size: size, .. },
            Buffer { min_binding_size: least, .. },
        ) => {
            *has_dynamic_offset = false;
            if size.is_none() || *size > least {
                *size = least;
            }
        }
        (Sampler(kind @ SamplerBindingType::NonFiltering), _) => {
            *kind = SamplerBindingType::Filtering
        }
        (
            Texture { sample_type: given @ (Float { .. } | Depth), .. },
            Texture { sample_type: needed @ Float { .. }, .. },
        ) => *given = needed,
        (
            StorageTexture { access: access @ ReadWrite, .. },
            StorageTexture { access: WriteOnly, .. },
        ) => *access = WriteOnly,
        _ => {}
    }
    eased == needed
}

/// wgpu, unlike WebGPU, lets depths be filtered.
fn is_filterable(texture: BindingType) -> bool {
    use TextureSampleType::{Depth, Float};
    matches!(
        texture,
        BindingType::ExternalTexture
            | BindingType::Texture { sample_type: Float { filterable: true } | Depth, .. }
    )
}
