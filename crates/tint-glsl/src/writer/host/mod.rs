//! What the host passes in, and what it gets back. `docs/glsl.md` is the manual.

mod options;
mod shader;
mod source_map;

pub use options::{Options, Place, ProvokingVertex};
pub use shader::{BoundResource, Shader, Upload, UploadTarget, Varying};
pub use source_map::{
    InlinedCall, MappedLine, Origin, SourceMap, SourcePosition, Variable, VariablePlace,
};
pub use tint_passes::{Handle, HostValue};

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
    /// A texture and the sampler that it is used with. Without one, texels are only fetched. Of
    /// an external texture, this is the first plane.
    Texture { texture: Handle, sampler: Option<Handle> },
    /// A storage texture.
    StorageTexture { texture: Handle },
    /// The second plane of an external texture.
    ExternalPlane { texture: Handle, sampler: Option<Handle> },
    /// The uniform buffer that says how to read an external texture.
    ExternalParameters { texture: Handle },
    /// A uniform buffer with the immediate data, or push constants.
    Immediates,
    /// A uniform buffer with each [`HostValue`] that is placed in a [block](Place::Block).
    HostValues,
}

impl Resource {
    /// The kind of slot that it takes.
    pub const fn slot_kind(self) -> SlotKind {
        match self {
            Resource::StorageBuffer { .. } => SlotKind::StorageBuffer,
            Resource::Texture { .. } | Resource::ExternalPlane { .. } => SlotKind::TextureUnit,
            Resource::StorageTexture { .. } => SlotKind::ImageUnit,
            Resource::UniformBuffer { .. }
            | Resource::ExternalParameters { .. }
            | Resource::Immediates
            | Resource::HostValues => SlotKind::UniformBuffer,
        }
    }

    /// The buffer or texture of the source that it belongs to.
    pub const fn handle(self) -> Option<Handle> {
        match self {
            Resource::UniformBuffer { buffer } | Resource::StorageBuffer { buffer } => Some(buffer),
            Resource::Texture { texture, .. }
            | Resource::StorageTexture { texture }
            | Resource::ExternalPlane { texture, .. }
            | Resource::ExternalParameters { texture } => Some(texture),
            Resource::Immediates | Resource::HostValues => None,
        }
    }

    /// The sampler that it is used with.
    pub const fn sampler(self) -> Option<Handle> {
        match self {
            Resource::Texture { sampler, .. } | Resource::ExternalPlane { sampler, .. } => sampler,
            _ => None,
        }
    }

    /// Whether one thing that the host binds can serve as both.
    pub(crate) fn may_share_slot_with(self, other: Resource) -> bool {
        use Resource::{HostValues, Immediates, Texture};
        match (self, other) {
            (Immediates, HostValues) | (HostValues, Immediates) => true,
            (Texture { texture, sampler: None }, Texture { texture: same, .. })
            | (Texture { texture, .. }, Texture { texture: same, sampler: None }) => {
                texture == same
            }
            _ => self == other,
        }
    }
}

tint_ir::named_enum! {
    /// One of OpenGL's four rows of slots, each numbered from zero.
    #[non_exhaustive]
    pub enum SlotKind {
        UniformBuffer = "uniform_buffer",
        StorageBuffer = "storage_buffer",
        TextureUnit = "texture_unit",
        ImageUnit = "image_unit",
    }
}
