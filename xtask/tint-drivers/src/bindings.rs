//! From WebGPU's groups and bindings to OpenGL's slots and uniforms.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use glow::HasContext;
use tint_rs::Binding;
use tint_rs::glsl::{self, BoundResource, Handle, HostValue, SlotKind, Upload, UploadTarget};

use crate::{Buffer, Draw, Pipeline, Sampler, Texture};

/// What a draw or dispatch can see: all its bind groups, and its immediate data.
#[derive(Clone, Default)]
pub struct Bindings<'a> {
    resources: BTreeMap<Handle, Resource<'a>>,
    immediates: &'a [u8],
}

/// What is at one binding.
#[derive(Clone, Copy)]
pub enum Resource<'a> {
    /// A uniform or storage buffer.
    Buffer(&'a Buffer<'a>),
    /// A texture to sample, load or store.
    Texture(&'a Texture<'a>),
    /// A sampler.
    Sampler(&'a Sampler<'a>),
    /// A video frame.
    External {
        /// Its colours, or its luma and then its chroma.
        planes: [&'a Texture<'a>; 2],
        /// How to read them.
        parameters: &'a Buffer<'a>,
    },
}

/// How a buffer is bound, for the drivers that must be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum BufferUsage {
    /// `var<uniform>`.
    Uniform,
    /// `var<storage>`.
    ReadOnlyStorage,
    /// `var<storage, read_write>`.
    Storage,
}

macro_rules! resource_from {
    ($($kind:ident),*) => {$(
        impl<'a> From<&'a $kind<'a>> for Resource<'a> {
            fn from(object: &'a $kind<'a>) -> Self {
                Resource::$kind(object)
            }
        }
    )*};
}

resource_from!(Buffer, Texture, Sampler);

impl<'a> Bindings<'a> {
    /// Nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// These and one more resource.
    #[must_use]
    pub fn with(mut self, group: u32, binding: u32, resource: impl Into<Resource<'a>>) -> Self {
        self.resources.insert(Binding { group, binding }.into(), resource.into());
        self
    }

    /// These and an array of resources.
    #[must_use]
    pub fn with_array<T>(mut self, binding: Binding, elements: &'a [T]) -> Self
    where
        &'a T: Into<Resource<'a>>,
    {
        let handles = (0..).map(|element| Handle { binding, element });
        self.resources.extend(handles.zip(elements.iter().map(Into::into)));
        self
    }

    /// These with `immediates` as the immediate data.
    #[must_use]
    pub fn with_immediates<T: bytemuck::NoUninit>(self, immediates: &'a [T]) -> Self {
        Self { immediates: bytemuck::cast_slice(immediates), ..self }
    }

    fn get(&self, handle: Handle) -> Result<Resource<'a>> {
        let found = self.resources.get(&handle).copied();
        found.with_context(|| format!("nothing is at {:?}", handle.binding))
    }

    fn buffer(&self, handle: Handle) -> Result<&'a Buffer<'a>> {
        match self.get(handle)? {
            Resource::Buffer(buffer) | Resource::External { parameters: buffer, .. } => Ok(buffer),
            _ => bail!("no buffer is at {:?}", handle.binding),
        }
    }

    fn texture(&self, handle: Handle, plane: usize) -> Result<&'a Texture<'a>> {
        match self.get(handle)? {
            Resource::Texture(texture) => Ok(texture),
            Resource::External { planes, .. } => Ok(planes[plane]),
            _ => bail!("no texture is at {:?}", handle.binding),
        }
    }

    fn sampler(&self, handle: Handle) -> Result<&'a Sampler<'a>> {
        match self.get(handle)? {
            Resource::Sampler(sampler) => Ok(sampler),
            _ => bail!("no sampler is at {:?}", handle.binding),
        }
    }

    fn host_value(&self, value: HostValue, draw: Option<&Draw<'_>>) -> Result<u32> {
        let draw = || draw.context("only a draw has this value");
        Ok(match value {
            HostValue::FirstVertex => draw()?.vertices.start,
            // Only one view is drawn.
            HostValue::ViewIndex => 0,
            HostValue::FirstInstance => draw()?.instances.start,
            HostValue::MinDepth => draw()?.depth_range[0].to_bits(),
            HostValue::MaxDepth => draw()?.depth_range[1].to_bits(),
            HostValue::LevelCount(texture) => self.texture(texture, 0)?.descriptor.levels,
            HostValue::SampleCount(texture) => self.texture(texture, 0)?.descriptor.samples,
            HostValue::BufferSize(buffer) => self.buffer(buffer)?.size as u32,
            other => anyhow::bail!("GLSL has no use for {other:?}"),
        })
    }
}

impl Pipeline<'_> {
    /// Makes the program current and gives it all that it asks for. The buffer that comes back
    /// holds the immediates and any of the compiler's values that share them, and must outlive
    /// the work.
    pub(crate) fn bind(
        &self,
        bindings: &Bindings<'_>,
        draw: Option<&Draw<'_>>,
    ) -> Result<Buffer<'_>> {
        const HOST_DATA_SIZE: usize = 256;
        unsafe { self.device.gl.use_program(Some(self.program)) };
        let mut host_data = bindings.immediates.to_vec();
        host_data.resize(HOST_DATA_SIZE, 0);
        for upload in self.shaders.iter().flat_map(|shader| &shader.uploads) {
            self.upload(upload, bindings.host_value(upload.value, draw)?, &mut host_data);
        }
        let host_data = self.device.buffer(&host_data);
        for resource in self.shaders.iter().flat_map(|shader| &shader.resources) {
            let bound = self.bind_one(resource, bindings, &host_data);
            bound.with_context(|| format!("binding `{}`", resource.name))?;
        }
        Ok(host_data)
    }

    fn upload(&self, upload: &Upload, bits: u32, host_data: &mut [u8]) {
        let gl = &self.device.gl;
        match &upload.target {
            &UploadTarget::Offset(offset) => {
                host_data[offset.into()..][..4].copy_from_slice(&bits.to_ne_bytes());
            }
            UploadTarget::Uniform(name) => unsafe {
                let location = gl.get_uniform_location(self.program, name);
                match upload.value {
                    HostValue::MinDepth | HostValue::MaxDepth => {
                        gl.uniform_1_f32(location.as_ref(), f32::from_bits(bits));
                    }
                    _ => gl.uniform_1_u32(location.as_ref(), bits),
                }
            },
            other => panic!("no upload goes to {other:?} here"),
        }
    }

    fn bind_one(
        &self,
        at: &BoundResource,
        from: &Bindings<'_>,
        host_data: &Buffer<'_>,
    ) -> Result<()> {
        use glsl::Resource::*;
        match at.resource {
            UniformBuffer { buffer }
            | StorageBuffer { buffer }
            | ExternalParameters { texture: buffer } => {
                self.bind_buffer(at, from.buffer(buffer)?)?
            }
            Immediates | HostValues => self.bind_buffer(at, host_data)?,
            Texture { texture, sampler } | ExternalPlane { texture, sampler } => {
                let texture =
                    from.texture(texture, matches!(at.resource, ExternalPlane { .. }).into())?;
                // One that is combined with its texture is the texture's own, which does not filter.
                let sampler = sampler.filter(|&sampler| at.resource.handle() != Some(sampler));
                let sampler = sampler.map(|sampler| from.sampler(sampler)).transpose()?;
                let gl = &self.device.gl;
                unsafe {
                    gl.active_texture(glow::TEXTURE0 + at.slot);
                    gl.bind_texture(texture.target, Some(texture.name));
                    gl.bind_sampler(at.slot, sampler.map(|sampler| sampler.name));
                }
            }
            StorageTexture { texture } => {
                let texture = from.texture(texture, 0)?;
                let (name, format) = (Some(texture.name), texture.descriptor.format.internal());
                let gl = &self.device.gl;
                unsafe {
                    gl.bind_image_texture(at.slot, name, 0, true, 0, glow::READ_WRITE, format)
                }
            }
            other => anyhow::bail!("nothing binds {other:?} here"),
        }
        Ok(())
    }

    fn bind_buffer(&self, at: &BoundResource, buffer: &Buffer<'_>) -> Result<()> {
        let least = at.min_size.unwrap_or(0) as usize;
        ensure!(buffer.size >= least, "the buffer has {} bytes of {least}", buffer.size);
        let target = match at.resource.slot_kind() {
            SlotKind::StorageBuffer => glow::SHADER_STORAGE_BUFFER,
            _ => glow::UNIFORM_BUFFER,
        };
        unsafe { self.device.gl.bind_buffer_base(target, at.slot, Some(buffer.name)) };
        Ok(())
    }
}
