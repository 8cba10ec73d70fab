//! What the host passes in, and what it gets back. `docs/msl.md` is the manual.

mod options;
mod shader;

pub use options::Options;
pub use shader::{BoundResource, Shader, ThreadgroupMemory, Upload};

use tint_passes::Handle;

/// Something that the host binds to a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "snake_case"))]
#[expect(missing_docs, reason = "the fields of a variant are described with it")]
#[non_exhaustive]
pub enum Resource {
    /// A uniform buffer.
    UniformBuffer { buffer: Handle },
    /// A storage buffer.
    StorageBuffer { buffer: Handle },
    /// A texture. Of an external texture, this is the first plane.
    Texture { texture: Handle },
    /// A storage texture.
    StorageTexture { texture: Handle },
    /// A sampler. That of a combined texture and sampler has the texture's binding.
    Sampler { sampler: Handle },
    /// The second plane of an external texture.
    ExternalPlane { texture: Handle },
    /// The buffer that says how to read an external texture.
    ExternalParameters { texture: Handle },
    /// A buffer with the immediate data, or push constants.
    Immediates,
    /// A buffer with the shader's [`uploads`](Shader::uploads).
    HostValues,
    /// The one of [`Options::vertex_buffers`] at `index`.
    VertexBuffer { index: u32 },
}

impl Resource {
    /// The kind of slot that it takes.
    pub const fn slot_kind(self) -> SlotKind {
        match self {
            Resource::Sampler { .. } => SlotKind::Sampler,
            Resource::Texture { .. }
            | Resource::StorageTexture { .. }
            | Resource::ExternalPlane { .. } => SlotKind::Texture,
            Resource::UniformBuffer { .. }
            | Resource::StorageBuffer { .. }
            | Resource::ExternalParameters { .. }
            | Resource::Immediates
            | Resource::HostValues
            | Resource::VertexBuffer { .. } => SlotKind::Buffer,
        }
    }

    /// The buffer, texture or sampler of the source that it is, if it is all of one.
    pub const fn handle(mut self) -> Option<Handle> {
        self.handle_mut().copied()
    }

    pub(crate) const fn handle_mut(&mut self) -> Option<&mut Handle> {
        match self {
            Resource::UniformBuffer { buffer } | Resource::StorageBuffer { buffer } => Some(buffer),
            Resource::Texture { texture } | Resource::StorageTexture { texture } => Some(texture),
            Resource::Sampler { sampler } => Some(sampler),
            Resource::ExternalPlane { .. }
            | Resource::ExternalParameters { .. }
            | Resource::Immediates
            | Resource::HostValues
            | Resource::VertexBuffer { .. } => None,
        }
    }
}

tint_ir::named_enum! {
    /// One of Metal's three argument tables. Each stage has its own.
    pub enum SlotKind {
        Buffer = "buffer",
        Texture = "texture",
        Sampler = "sampler",
    }
}

impl SlotKind {
    /// How many slots the table has on the largest device.
    pub const fn capacity(self) -> u32 {
        match self {
            SlotKind::Buffer => 31,
            SlotKind::Texture => 128,
            SlotKind::Sampler => 16,
        }
    }
}
