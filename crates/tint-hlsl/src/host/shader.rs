//! What the host gets back.

use tint_passes::{HostValue, Workgroup};
use tint_text::SourceMap;

use super::{RegisterKind, Resource};
use crate::raise::signature::Element;

/// One stage in HLSL, and what the host must do to run it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Shader {
    /// The HLSL.
    pub code: String,
    /// The name of the entry point in the code.
    pub entry_point_name: String,
    /// The profile to compile it with, such as `ps_6_0`.
    pub profile: String,
    /// Whether DXC must be given `-enable-16bit-types`.
    pub needs_16bit_types: bool,
    /// What to bind.
    pub resources: Vec<BoundResource>,
    /// The compiler's own values that the code reads.
    pub uploads: Vec<Upload>,
    /// The workgroup of a compute shader.
    pub workgroup: Option<Workgroup>,
    /// The inputs of a fragment or geometry shader.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub fragment_inputs: Option<Signature>,
    /// Where the code comes from, if debug information was asked for.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub source_map: Option<SourceMap>,
}

/// A buffer, texture or sampler of the HLSL.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct BoundResource {
    /// What the host binds.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub resource: Resource,
    /// The kind of its register.
    pub register_kind: RegisterKind,
    /// Its register, or the first of them.
    pub register: u32,
    /// Its register space.
    pub space: u32,
    /// How many registers it takes: more than one for an array, and `u32::MAX` if that has no bound.
    pub count: u32,
    /// For a constant buffer, the fewest bytes to bind: as many as the code may read.
    pub min_size: Option<u32>,
    /// Its name in the code.
    pub name: String,
}

/// A value that the host uploads before it draws or dispatches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Upload {
    /// Which value.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub value: HostValue,
    /// Its byte offset in [`Resource::HostValues`].
    pub offset: u32,
}

/// The inputs of a fragment shader in their order, for [`Options::link_with`](super::Options::link_with).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature(pub(crate) Vec<Element>);
