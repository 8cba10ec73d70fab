//! What the host passes in, and what it gets back. `docs/hlsl.md` is the manual.

mod options;
mod shader;

pub use options::Options;
pub use shader::{BoundResource, Shader, Signature, Upload};

use tint_ir::Binding;

/// Something that the host binds to a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Resource {
    /// A uniform buffer.
    UniformBuffer(Binding),
    /// A storage buffer, as a raw view.
    StorageBuffer(Binding),
    /// A sampled or depth texture. Of an external texture, this is the first plane.
    Texture(Binding),
    /// A storage texture.
    StorageTexture(Binding),
    /// A sampler, or that of a combined texture and sampler.
    Sampler(Binding),
    /// The second plane of an external texture.
    ExternalPlane(Binding),
    /// The constant buffer that says how to read an external texture.
    ExternalParameters(Binding),
    /// The immediate data, or push constants: root constants or a constant buffer.
    Immediates,
    /// The compiler's own values, likewise.
    HostValues,
}

tint_ir::named_enum! {
    /// One of Direct3D's four kinds of register.
    pub enum RegisterKind {
        ConstantBuffer = "b",
        ShaderResource = "t",
        UnorderedAccess = "u",
        Sampler = "s",
    }
}
