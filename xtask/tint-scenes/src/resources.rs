//! Buffers, textures, samplers, and the groups and layouts that bind them.

use std::num::NonZeroU64;

use anyhow::{Result, bail};
use serde::Deserialize;
use wgpu::{BindingResource, BindingType, BufferBindingType, TextureSampleType};

use crate::case::{Call, Id};
use crate::names::Named;
use crate::player::{Object, Player};

/// Declares dictionaries of WebGPU. A member that the replayer would ignore is an error.
macro_rules! dictionaries {
    ($($item:item)*) => {$(
        #[derive(serde::Deserialize)]
        #[serde(rename_all = "camelCase", deny_unknown_fields)]
        $item
    )*};
}
pub(crate) use dictionaries;

dictionaries! {
    struct Buffer {
        size: u64,
        usage: u32,
    }

    struct Texture {
        size: [u32; 3],
        mip_level_count: Option<u32>,
        sample_count: Option<u32>,
        dimension: Option<Named<wgpu::TextureDimension>>,
        format: Named<wgpu::TextureFormat>,
        usage: u32,
    }

    #[derive(Default)]
    #[serde(default)]
    struct View {
        dimension: Option<Named<wgpu::TextureViewDimension>>,
        aspect: Named<wgpu::TextureAspect>,
        base_mip_level: u32,
        mip_level_count: Option<u32>,
        base_array_layer: u32,
        array_layer_count: Option<u32>,
    }

    #[derive(Default)]
    #[serde(default)]
    struct Sampler {
        address_mode_u: Named<wgpu::AddressMode>,
        address_mode_v: Named<wgpu::AddressMode>,
        address_mode_w: Named<wgpu::AddressMode>,
        mag_filter: Named<wgpu::FilterMode>,
        min_filter: Named<wgpu::FilterMode>,
        mipmap_filter: Named<wgpu::MipmapFilterMode>,
        lod_min_clamp: f32,
        lod_max_clamp: Option<f32>,
        compare: Option<Named<wgpu::CompareFunction>>,
        max_anisotropy: Option<u16>,
    }

    struct GroupLayout {
        entries: Vec<LayoutEntry>,
    }

    struct PipelineLayout {
        bind_group_layouts: Vec<Option<Id>>,
        #[serde(default)]
        immediate_size: u32,
    }

    struct Group {
        layout: Id,
        entries: Vec<GroupEntry>,
    }

    struct GroupEntry {
        binding: u32,
        resource: Resource,
    }

    #[serde(untagged)]
    enum Resource {
        Buffer { buffer: Id, offset: Option<u64>, size: Option<NonZeroU64> },
        ViewOrSampler(Id),
    }

    #[serde(rename_all_fields = "camelCase")]
    enum EntryKind {
        Buffer {
            r#type: Option<BufferKind>,
            #[serde(default)]
            has_dynamic_offset: bool,
            #[serde(default)]
            min_binding_size: u64,
        },
        Sampler {
            r#type: Option<Named<wgpu::SamplerBindingType>>,
        },
        Texture {
            sample_type: Option<SampleType>,
            #[serde(default)]
            view_dimension: Named<wgpu::TextureViewDimension>,
            #[serde(default)]
            multisampled: bool,
        },
        StorageTexture {
            access: Option<Named<wgpu::StorageTextureAccess>>,
            format: Named<wgpu::TextureFormat>,
            #[serde(default)]
            view_dimension: Named<wgpu::TextureViewDimension>,
        },
    }
}

#[derive(Deserialize)]
struct LayoutEntry {
    binding: u32,
    visibility: u32,
    #[serde(flatten)]
    kind: EntryKind,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum BufferKind {
    Uniform,
    Storage,
    ReadOnlyStorage,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum SampleType {
    Float,
    UnfilterableFloat,
    Depth,
    Sint,
    Uint,
}

impl Player<'_> {
    pub fn create(&self, this: Id, call: &Call) -> Result<Object> {
        let device = self.device;
        Ok(match call.method.as_str() {
            "createBuffer" => Box::new(device.create_buffer(&call.arg::<Buffer>()?.descriptor())),
            "createTexture" => {
                Box::new(device.create_texture(&call.arg::<Texture>()?.descriptor()))
            }
            "createView" => {
                let view = call.arg::<Option<View>>()?.unwrap_or_default();
                Box::new(self.get::<wgpu::Texture>(this)?.create_view(&view.descriptor()))
            }
            "createSampler" => {
                let sampler = call.arg::<Option<Sampler>>()?.unwrap_or_default();
                Box::new(device.create_sampler(&sampler.descriptor()))
            }
            "createBindGroupLayout" => Box::new(self.group_layout(call.arg()?)),
            "getBindGroupLayout" => Box::new(match self.get::<wgpu::RenderPipeline>(this) {
                Ok(pipeline) => pipeline.get_bind_group_layout(call.arg()?),
                Err(_) => {
                    self.get::<wgpu::ComputePipeline>(this)?.get_bind_group_layout(call.arg()?)
                }
            }),
            "createPipelineLayout" => Box::new(self.pipeline_layout(call.arg()?)?),
            "createBindGroup" => Box::new(self.bind_group(call.arg()?)?),
            "createCommandEncoder" => Box::new(device.create_command_encoder(&Default::default())),
            other => bail!("the replayer does not know `{other}`"),
        })
    }

    fn group_layout(&self, layout: GroupLayout) -> wgpu::BindGroupLayout {
        let entries = &layout.entries.into_iter().map(LayoutEntry::descriptor).collect::<Vec<_>>();
        let group = self
            .device
            .create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries });
        if let Some(host) = &self.hlsl {
            host.note_group(&group, entries.iter().map(|entry| entry.binding));
        }
        group
    }

    fn pipeline_layout(&self, layout: PipelineLayout) -> Result<wgpu::PipelineLayout> {
        let groups =
            layout.bind_group_layouts.iter().map(|id| id.map(|id| self.get(id)).transpose());
        let groups = groups.collect::<Result<Vec<_>>>()?;
        let layout = self.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label: None,
            bind_group_layouts: &groups,
            immediate_size: layout.immediate_size,
        });
        if let Some(host) = &self.hlsl {
            host.note_layout(&layout, &groups);
        }
        Ok(layout)
    }

    fn bind_group(&self, group: Group) -> Result<wgpu::BindGroup> {
        let entries = group.entries.iter().map(|&GroupEntry { binding, ref resource }| {
            let resource = match *resource {
                Resource::Buffer { buffer, offset, size } => {
                    let (buffer, offset) = (self.get(buffer)?, offset.unwrap_or(0));
                    BindingResource::Buffer(wgpu::BufferBinding { buffer, offset, size })
                }
                Resource::ViewOrSampler(id) => (self.get(id).map(BindingResource::Sampler))
                    .or_else(|_| self.get(id).map(BindingResource::TextureView))?,
            };
            Ok(wgpu::BindGroupEntry { binding, resource })
        });
        let (layout, entries) = (self.get(group.layout)?, &entries.collect::<Result<Vec<_>>>()?);
        Ok(self.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout,
            entries,
        }))
    }
}

pub fn extent([width, height, depth_or_array_layers]: [u32; 3]) -> wgpu::Extent3d {
    wgpu::Extent3d { width, height, depth_or_array_layers }
}

impl Buffer {
    fn descriptor(self) -> wgpu::BufferDescriptor<'static> {
        let mut usage =
            wgpu::BufferUsages::from(wgpu::wgt::BufferUsagesWebGPU::from_bits_retain(self.usage));
        // HLSL reads the counts of an indirect dispatch from a constant buffer.
        if usage.contains(wgpu::BufferUsages::INDIRECT) {
            usage |= wgpu::BufferUsages::UNIFORM;
        }
        wgpu::BufferDescriptor { label: None, size: self.size, usage, mapped_at_creation: false }
    }
}

impl Texture {
    fn descriptor(self) -> wgpu::TextureDescriptor<'static> {
        wgpu::TextureDescriptor {
            label: None,
            size: extent(self.size),
            mip_level_count: self.mip_level_count.unwrap_or(1),
            sample_count: self.sample_count.unwrap_or(1),
            dimension: self.dimension.map_or(wgpu::TextureDimension::D2, |it| it.0),
            format: self.format.0,
            usage: wgpu::TextureUsages::from_bits_retain(self.usage),
            view_formats: &[],
            texture_binding_view_dimension: None,
        }
    }
}

impl View {
    fn descriptor(self) -> wgpu::TextureViewDescriptor<'static> {
        wgpu::TextureViewDescriptor {
            dimension: self.dimension.map(|it| it.0),
            aspect: self.aspect.0,
            base_mip_level: self.base_mip_level,
            mip_level_count: self.mip_level_count,
            base_array_layer: self.base_array_layer,
            array_layer_count: self.array_layer_count,
            ..Default::default()
        }
    }
}

impl Sampler {
    fn descriptor(self) -> wgpu::SamplerDescriptor<'static> {
        wgpu::SamplerDescriptor {
            address_mode_u: self.address_mode_u.0,
            address_mode_v: self.address_mode_v.0,
            address_mode_w: self.address_mode_w.0,
            mag_filter: self.mag_filter.0,
            min_filter: self.min_filter.0,
            mipmap_filter: self.mipmap_filter.0,
            lod_min_clamp: self.lod_min_clamp,
            lod_max_clamp: self.lod_max_clamp.unwrap_or(32.0),
            compare: self.compare.map(|it| it.0),
            anisotropy_clamp: self.max_anisotropy.unwrap_or(1),
            ..Default::default()
        }
    }
}

impl LayoutEntry {
    fn descriptor(self) -> wgpu::BindGroupLayoutEntry {
        let ty = match self.kind {
            EntryKind::Buffer { r#type, has_dynamic_offset, min_binding_size } => {
                let ty = match r#type.unwrap_or(BufferKind::Uniform) {
                    BufferKind::Uniform => BufferBindingType::Uniform,
                    BufferKind::Storage => BufferBindingType::Storage { read_only: false },
                    BufferKind::ReadOnlyStorage => BufferBindingType::Storage { read_only: true },
                };
                BindingType::Buffer {
                    ty,
                    has_dynamic_offset,
                    min_binding_size: NonZeroU64::new(min_binding_size),
                }
            }
            EntryKind::Sampler { r#type } => {
                BindingType::Sampler(r#type.map_or(wgpu::SamplerBindingType::Filtering, |it| it.0))
            }
            EntryKind::Texture { sample_type, view_dimension, multisampled } => {
                let sample_type = match sample_type.unwrap_or(SampleType::Float) {
                    SampleType::Float => TextureSampleType::Float { filterable: true },
                    SampleType::UnfilterableFloat => TextureSampleType::Float { filterable: false },
                    SampleType::Depth => TextureSampleType::Depth,
                    SampleType::Sint => TextureSampleType::Sint,
                    SampleType::Uint => TextureSampleType::Uint,
                };
                BindingType::Texture { sample_type, view_dimension: view_dimension.0, multisampled }
            }
            EntryKind::StorageTexture { access, format, view_dimension } => {
                BindingType::StorageTexture {
                    access: access.map_or(wgpu::StorageTextureAccess::WriteOnly, |it| it.0),
                    format: format.0,
                    view_dimension: view_dimension.0,
                }
            }
        };
        let visibility = wgpu::wgt::ShaderStagesWebGPU::from_bits_retain(self.visibility).into();
        wgpu::BindGroupLayoutEntry { binding: self.binding, visibility, ty, count: None }
    }
}
