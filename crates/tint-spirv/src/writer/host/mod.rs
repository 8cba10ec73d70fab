//! What the host passes in, and what it gets back. `docs/spirv.md` is the manual.

mod capabilities;
mod options;
mod shader;

pub use capabilities::{Capabilities, Capability, Extension, Extensions, Version};
pub use options::{Features, Options};
pub use shader::{BoundResource, DescriptorType, Resource, Shader, SpecializationConstant, Upload};
