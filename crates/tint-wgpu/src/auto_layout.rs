//! The compiler's automatic layout in wgpu's terms.

use std::num::{NonZeroU32, NonZeroU64};

use tint_rs::Stage;
use tint_rs::reflection::{self, Access, Dimension, LayoutKind, SampleType, TexelFormat};
use wgpu::{
    BindingType, BufferBindingType, SamplerBindingType, ShaderStages, StorageTextureAccess,
    TextureFormat, TextureSampleType, TextureViewDimension,
};

use crate::error::require;
use crate::{Device, Error};

impl Device {
    pub(crate) fn auto_layout(
        &self,
        stages: &[&reflection::EntryPoint],
        label: wgpu::Label<'_>,
    ) -> Result<wgpu::PipelineLayout, Error> {
        let layout = reflection::Layout::of(stages.iter().copied())
            .map_err(|conflict| Error::Mismatch(conflict.to_string()))?;
        let (mut groups, limit) = (Vec::new(), self.limits().max_bind_groups);
        for entries in layout.entries.chunk_by(|left, right| left.group == right.group) {
            let group = entries[0].group;
            require!(
                group < limit,
                "@group({group}) is past the device's `max_bind_groups` of {limit}"
            );
            for reflection::LayoutEntry { binding, count, .. } in entries {
                require!(
                    count.is_some(),
                    "the `binding_array` at @group({group}) @binding({binding}) has no size, so it \
                     needs an explicit layout"
                );
            }
            let entries: Vec<_> = entries.iter().map(layout_entry).collect();
            let desc = wgpu::BindGroupLayoutDescriptor { label, entries: &entries };
            groups.resize(group as usize, None);
            groups.push(Some(self.create_bind_group_layout(&desc)));
        }
        let bind_group_layouts = &groups.iter().map(Option::as_ref).collect::<Vec<_>>();
        let immediate_size = layout.immediate_size;
        Ok(self.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label,
            bind_group_layouts,
            immediate_size,
        }))
    }
}

pub(crate) fn layout_entry(entry: &reflection::LayoutEntry) -> wgpu::BindGroupLayoutEntry {
    let visibility = entry.visibility.iter().map(|stage| match stage {
        Stage::Vertex => ShaderStages::VERTEX,
        Stage::Fragment => ShaderStages::FRAGMENT,
        Stage::Compute => ShaderStages::COMPUTE,
        other => unreachable!("WGSL has no {other} stage"),
    });
    let visibility = visibility.fold(ShaderStages::NONE, |all, stage| all | stage);
    let (binding, ty) = (entry.binding, binding_type(entry.kind));
    let count = entry.count.filter(|_| entry.is_array).and_then(NonZeroU32::new);
    wgpu::BindGroupLayoutEntry { binding, visibility, ty, count }
}

fn binding_type(kind: LayoutKind) -> BindingType {
    let buffer = |ty, min_size: u32| BindingType::Buffer {
        ty,
        has_dynamic_offset: false,
        min_binding_size: NonZeroU64::new(min_size.into()),
    };
    match kind {
        LayoutKind::UniformBuffer { min_size } => buffer(BufferBindingType::Uniform, min_size),
        LayoutKind::StorageBuffer { access, min_size } => {
            buffer(BufferBindingType::Storage { read_only: access == Access::Read }, min_size)
        }
        LayoutKind::Texture {
            dimension, arrayed, multisampled, sample_type, filterable, ..
        } => {
            let sample_type = match sample_type {
                SampleType::Float => TextureSampleType::Float { filterable },
                SampleType::Sint => TextureSampleType::Sint,
                SampleType::Uint => TextureSampleType::Uint,
                SampleType::Depth => TextureSampleType::Depth,
                other => unreachable!("WGSL has no {other:?} textures"),
            };
            BindingType::Texture {
                sample_type,
                view_dimension: view_dimension(dimension, arrayed),
                multisampled,
            }
        }
        LayoutKind::StorageTexture { dimension, arrayed, format, access } => {
            BindingType::StorageTexture {
                access: match access {
                    Access::Read => StorageTextureAccess::ReadOnly,
                    Access::Write => StorageTextureAccess::WriteOnly,
                    Access::ReadWrite => StorageTextureAccess::ReadWrite,
                    Access::Atomic => StorageTextureAccess::Atomic,
                    other => unreachable!("WGSL has no {other} access"),
                },
                format: texture_format(format),
                view_dimension: view_dimension(dimension, arrayed),
            }
        }
        LayoutKind::ExternalTexture => BindingType::ExternalTexture,
        LayoutKind::Sampler { comparison: true } => {
            BindingType::Sampler(SamplerBindingType::Comparison)
        }
        LayoutKind::Sampler { comparison: false } => {
            BindingType::Sampler(SamplerBindingType::Filtering)
        }
        other => unreachable!("WGSL has no {other:?}"),
    }
}

fn view_dimension(dimension: Dimension, arrayed: bool) -> TextureViewDimension {
    match (dimension, arrayed) {
        (Dimension::D1, false) => TextureViewDimension::D1,
        (Dimension::D2, false) => TextureViewDimension::D2,
        (Dimension::D2, true) => TextureViewDimension::D2Array,
        (Dimension::D3, false) => TextureViewDimension::D3,
        (Dimension::Cube, false) => TextureViewDimension::Cube,
        (Dimension::Cube, true) => TextureViewDimension::CubeArray,
        other => unreachable!("WGSL has no texture that is {other:?}"),
    }
}

fn texture_format(format: TexelFormat) -> TextureFormat {
    macro_rules! of_the_same_name {
        ($($name:ident)*) => {
            match format {
                $(TexelFormat::$name => TextureFormat::$name,)*
                other => unreachable!("WGSL has no format `{other}`"),
            }
        };
    }
    of_the_same_name! {
        R8Unorm R8Snorm R8Uint R8Sint
        Rg8Unorm Rg8Snorm Rg8Uint Rg8Sint
        Rgba8Unorm Rgba8Snorm Rgba8Uint Rgba8Sint Bgra8Unorm
        R16Unorm R16Snorm R16Uint R16Sint R16Float
        Rg16Unorm Rg16Snorm Rg16Uint Rg16Sint Rg16Float
        Rgba16Unorm Rgba16Snorm Rgba16Uint Rgba16Sint Rgba16Float
        R32Uint R32Sint R32Float
        Rg32Uint Rg32Sint Rg32Float
        Rgba32Uint Rgba32Sint Rgba32Float
        Rgb10a2Unorm Rgb10a2Uint Rg11b10Ufloat R64Uint
    }
}
