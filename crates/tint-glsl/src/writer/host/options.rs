//! What the host chooses.

use std::collections::BTreeMap;

use tint_ir::Binding;

use super::{HostValue, Resource, Shader, Varying};
use crate::writer::{Extensions, Version};

/// How to write a shader as GLSL. The defaults are safe, and keep WebGPU's conventions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    /// The version to write.
    pub version: Version,
    /// The extensions that the driver has. By default, [all](Extensions::ALL) but those for `f16`.
    pub extensions: Extensions,

    /// The slot of a binding. The rest take the lowest free slots of their kind, in the order of
    /// group and binding. A stage of a render pipeline leaves free the slots that are listed for
    /// the other.
    pub slots: BTreeMap<Binding, u32>,
    /// The slot of one resource, which overrides [`slots`](Self::slots) and is given to no other
    /// resource. It places what a binding does not identify: a texture's second sampler, the
    /// parts of an external texture, the immediates and the compiler's own values.
    pub resource_slots: BTreeMap<Resource, u32>,
    /// Where the compiler's own values go. Each that is not listed is a uniform of its own.
    pub host_values: BTreeMap<HostValue, Place>,
    /// Whether array lengths come from [`HostValue::BufferSize`] instead of `.length()`, which
    /// some drivers get wrong.
    pub buffer_sizes_from_host: bool,

    /// The locations of the vertex inputs whose format is BGRA.
    pub bgra_inputs: Vec<u32>,
    /// What the host promises about flat varyings on ES, which takes them from the last vertex of
    /// a primitive. With no promise, one that may need the first vertex is an error.
    pub provoking_vertex: Option<ProvokingVertex>,
    /// The varyings of the program's other stage, which [`link_with`](Self::link_with) sets.
    pub linked_varyings: Vec<Varying>,
    /// Whether to negate the position's y, so that row 0 of an attachment is the top of the
    /// picture. `None` does so unless the source is SPIR-V, whose y points down already.
    pub flip_y: Option<bool>,
    /// Whether to map the position's z from 0..w to OpenGL's -w..w. A host that calls
    /// `glClipControl` with `GL_ZERO_TO_ONE` turns this off.
    pub remap_depth: bool,
    /// Whether a WGSL vertex shader sets the point size to 1, without which points are undefined.
    pub point_size: bool,
    /// Whether a depth that a fragment shader writes is clamped to the viewport's range.
    pub clamp_depth: bool,
}

/// Where the host puts a [`HostValue`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Place {
    /// In a uniform of its own, which OpenGL starts at zero.
    #[default]
    Uniform,
    /// In the buffer that is bound as [`Resource::HostValues`]. That may be the buffer and slot of
    /// [`Resource::Immediates`].
    Block {
        /// Bytes from the start of the buffer: a multiple of 4.
        offset: u16,
    },
}

tint_ir::named_enum! {
    /// A promise that lets GLSL ES take flat varyings as they stand.
    #[non_exhaustive]
    pub enum ProvokingVertex {
        /// (the host makes the first vertex provoke)
        First = "first",
        /// (flat values do not differ within a primitive)
        Any = "any",
    }
}

impl Options {
    /// Makes a shader agree with `other`, another stage of the same program: what both use gets the
    /// same slot, and nothing else gets a slot that `other` takes.
    ///
    /// Compile the fragment shader first. A vertex shader then interpolates its outputs as that
    /// does, which Vulkan's languages need not say twice. With more stages, go from the last to
    /// the first, and link each with all the later ones in that order.
    pub fn link_with(&mut self, other: &Shader) {
        self.resource_slots.extend(other.resources.iter().map(|it| (it.resource, it.slot)));
        // Those that are linked last are found first.
        self.linked_varyings.splice(..0, other.varyings.iter().copied());
    }
}

impl Default for Options {
    fn default() -> Options {
        Options {
            version: Version::default(),
            extensions: Extensions::ALL,
            slots: BTreeMap::new(),
            resource_slots: BTreeMap::new(),
            host_values: BTreeMap::new(),
            buffer_sizes_from_host: false,
            bgra_inputs: Vec::new(),
            provoking_vertex: None,
            linked_varyings: Vec::new(),
            flip_y: None,
            remap_depth: true,
            point_size: true,
            clamp_depth: true,
        }
    }
}
