//! What the host gets back.

use tint_ir::Binding;
use tint_passes::{HostValue, Workgroup};

use super::{Capabilities, Extensions, Version};

/// A module in SPIR-V, and what the host must do to run it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Shader {
    /// The SPIR-V, as `VkShaderModuleCreateInfo` takes it.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub words: Vec<u32>,
    /// Its version.
    pub version: Version,
    /// The name of each entry point, in the source's order.
    pub entry_point_names: Vec<String>,
    /// What to bind, in the order of sets and bindings.
    pub resources: Vec<BoundResource>,
    /// How many bytes of push constants the code may read, from offset 0.
    pub push_constant_size: u32,
    /// The compiler's own values that the code reads.
    pub uploads: Vec<Upload>,
    /// What the host can set with `VkSpecializationInfo`.
    pub specialization_constants: Vec<SpecializationConstant>,
    /// The workgroup of a compute shader, unless this is a whole module.
    pub workgroup: Option<Workgroup>,
    /// The capabilities that the code declares.
    pub capabilities: Capabilities,
    /// The extensions that the code declares.
    pub extensions: Extensions,
    /// Whether buffers may need `uniformBufferStandardLayout` or `scalarBlockLayout`, since they are
    /// laid out as the source or the host's [`Features`](super::Features) chose.
    pub keeps_source_layouts: bool,
}

impl Shader {
    /// The contents of a `.spv` file.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.words.iter().flat_map(|word| word.to_le_bytes()).collect()
    }

    /// The text form, which `spirv-as` takes.
    pub fn to_assembly(&self) -> String {
        crate::disassemble(&self.words)
    }
}

/// One `VkDescriptorSetLayoutBinding`, and what goes there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct BoundResource {
    /// What the host binds.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub resource: Resource,
    /// Its descriptor set, as the group, and its binding in that.
    pub slot: Binding,
    /// The type of its descriptors.
    pub descriptor_type: DescriptorType,
    /// How many descriptors it has; `u32::MAX` if the host decides.
    pub count: u32,
    /// For a buffer, the fewest bytes to bind. This can exceed what the source language asks, since
    /// a uniform buffer may be read 16 bytes at a time.
    pub min_size: Option<u32>,
}

/// Something that the host binds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "snake_case"))]
#[expect(missing_docs, reason = "the fields of a variant are described with it")]
#[non_exhaustive]
pub enum Resource {
    /// What the source has at a binding. Of an external texture, this is the first plane.
    Binding { source: Binding },
    /// The second plane of an external texture.
    ExternalPlane { source: Binding },
    /// The uniform buffer that says how to read an external texture.
    ExternalParameters { source: Binding },
    /// A uniform buffer with what would otherwise be the push constants.
    Immediates,
}

tint_ir::named_enum! {
    /// A `VkDescriptorType`. A buffer may also be bound with a dynamic offset.
    #[non_exhaustive]
    pub enum DescriptorType {
        Sampler = "sampler",
        CombinedImageSampler = "combined_image_sampler",
        SampledImage = "sampled_image",
        StorageImage = "storage_image",
        UniformTexelBuffer = "uniform_texel_buffer",
        StorageTexelBuffer = "storage_texel_buffer",
        UniformBuffer = "uniform_buffer",
        StorageBuffer = "storage_buffer", InputAttachment = "input_attachment",
    }
}

/// A value that the host uploads before it draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Upload {
    /// Which value.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub value: HostValue,
    /// Its byte offset among the push constants.
    pub offset: u32,
}

/// One `VkSpecializationMapEntry`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct SpecializationConstant {
    /// The name of the override.
    pub name: String,
    /// Its `constantID`: the source's id if it has one.
    pub id: u32,
    /// Its size in bytes. A `bool` is a `VkBool32`.
    pub size: u32,
    /// Whether the host must set it, since the source gives it no default.
    pub is_required: bool,
}
