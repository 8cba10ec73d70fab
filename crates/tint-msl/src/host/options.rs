//! What the host chooses.

use std::collections::BTreeMap;

use tint_ir::Binding;
use tint_passes::{HostValue, VertexBuffer};

use super::Resource;
use crate::Version;

/// How to write a shader as MSL. The defaults are safe, and draw what the source would.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    /// The newest version whose features may be used. By default, any.
    /// [`Shader::version`](super::Shader::version) says which the code needs.
    pub version: Version,

    /// The slot of a binding, or of the first element of an array. The rest take the lowest free
    /// slots of their kind, in the order of group and binding, and the compiler's own follow.
    pub slots: BTreeMap<Binding, u32>,
    /// The slot of one resource, which overrides [`slots`](Self::slots) and is given to no other
    /// resource. It places what a binding does not identify, such as the immediates.
    pub resource_slots: BTreeMap<Resource, u32>,
    /// The byte offset of a value in [`Resource::HostValues`]. Those that are not listed follow.
    pub host_values: BTreeMap<HostValue, u32>,

    /// The layouts of the vertex buffers. With any, a vertex shader fetches its own attributes and
    /// keeps within the buffers. With none, the pipeline needs a vertex descriptor.
    pub vertex_buffers: Vec<VertexBuffer>,
    /// Whether to negate the position's y. `None` does so if the source's y points down.
    pub flip_y: Option<bool>,
    /// Whether a vertex shader gives a point size, without which points are undefined. Metal
    /// refuses one if the pipeline's `inputPrimitiveTopology` is set to lines or triangles.
    pub point_size: bool,
    /// Whether a depth that a WGSL fragment shader writes is clamped to the viewport's range.
    pub clamp_depth: bool,
    /// The samples that a fragment may cover, since a Metal pipeline has no mask of its own.
    pub sample_mask: Option<u32>,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            version: Version::default(),
            slots: BTreeMap::new(),
            resource_slots: BTreeMap::new(),
            host_values: BTreeMap::new(),
            vertex_buffers: Vec::new(),
            flip_y: None,
            point_size: true,
            clamp_depth: true,
            sample_mask: None,
        }
    }
}
