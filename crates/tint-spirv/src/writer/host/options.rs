//! What the host chooses.

use std::collections::BTreeMap;

use tint_ir::Binding;
use tint_passes::{ExternalBindings, HostValue};

use super::{Capabilities, Version};

/// How to write a shader as SPIR-V. The defaults suit any Vulkan 1.1 device, and keep the picture
/// that the source would draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    /// The version to write. `None` is 1.3, or that of a SPIR-V source if it is later.
    pub version: Option<Version>,
    /// The capabilities that the shader may need. By default, all of them.
    pub capabilities: Capabilities,
    /// The optional features that the host has enabled, which make the code shorter or quicker.
    pub features: Features,

    /// The descriptor set and binding of a resource. One that is not listed keeps its own.
    pub bindings: BTreeMap<Binding, Binding>,
    /// Where the second plane and the parameters of an external texture go. By default they follow
    /// the highest binding that the module has in the texture's set.
    pub external_textures: BTreeMap<Binding, ExternalBindings>,
    /// Makes the immediates and the host's values a uniform buffer here, and not push constants.
    pub immediates_slot: Option<Binding>,
    /// The byte offsets among the push constants of the values that the host uploads. A
    /// [`HostValue::BindingCount`] that is not listed is a specialisation constant.
    pub host_values: BTreeMap<HostValue, u32>,

    /// Whether to negate the position's y. `None` does so if the source's y points up, as WGSL's
    /// does. A host whose viewport has a negative height says `Some(false)`.
    pub flip_y: Option<bool>,
    /// Whether a WGSL vertex shader sets the point size to 1, without which points are undefined.
    pub point_size: bool,
    /// Whether a depth that a WGSL fragment shader writes is clamped: to the viewport's range if
    /// [`host_values`](Self::host_values) lists [`HostValue::MinDepth`] and
    /// [`HostValue::MaxDepth`], and otherwise between 0 and 1.
    pub clamp_depth: bool,
}

/// Optional features of a Vulkan device, each under its name there. Without one, other code does
/// the same work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Features {
    /// `shaderDemoteToHelperInvocation`: `discard` is one instruction.
    pub demote_to_helper_invocation: bool,
    /// `shaderZeroInitializeWorkgroupMemory`: the driver zeroes workgroup memory.
    pub zero_initialize_workgroup_memory: bool,
    /// `storageInputOutput16`: `f16` inputs and outputs are not widened. All the stages of a
    /// pipeline must agree on this.
    pub storage_input_output_16: bool,
    /// `uniformBufferStandardLayout`: every uniform buffer keeps its types.
    pub uniform_buffer_standard_layout: bool,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            version: None,
            capabilities: Capabilities::ALL,
            features: Features::default(),
            bindings: BTreeMap::new(),

            external_textures: BTreeMap::new(),
            immediates_slot: None,
            host_values: BTreeMap::new(),
            flip_y: None,
            point_size: true,
            clamp_depth: true,
        }
    }
}
