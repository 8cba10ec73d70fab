//! What the host gets back.

use tint_passes::{HostValue, Workgroup};
use tint_text::SourceMap;

use super::Resource;
use crate::Version;

/// One stage in MSL, and what the host must do to run it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Shader {
    /// The source of one library.
    pub code: String,
    /// The name of its function.
    pub entry_point_name: String,
    /// The oldest version that compiles it. Any later one does too.
    pub version: Version,
    /// Whether it must be compiled with `preserveInvariance`.
    pub preserve_invariance: bool,
    /// What to bind. A resource is listed once for each slot that it must be in.
    pub resources: Vec<BoundResource>,
    /// The compiler's own values, which make up [`Resource::HostValues`].
    pub uploads: Vec<Upload>,
    /// The workgroup of a compute shader, whose size the host gives to each dispatch.
    pub workgroup: Option<Workgroup>,
    /// What to ask for with `setThreadgroupMemoryLength`.
    pub threadgroup_memory: Vec<ThreadgroupMemory>,
    /// Where the code comes from, if debug information was asked for.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub source_map: Option<SourceMap>,
}

/// A buffer, texture or sampler that the function takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct BoundResource {
    /// What the host binds.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub resource: Resource,
    /// Its slot, among those of its [kind](Resource::slot_kind).
    pub slot: u32,
    /// For a buffer, the fewest bytes that must follow the offset at which it is bound. This can
    /// exceed what the source language asks by up to 15.
    pub min_size: Option<u32>,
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

/// The memory of one workgroup variable, or of all of them if they are many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct ThreadgroupMemory {
    /// Its index.
    pub slot: u32,
    /// Its length, a multiple of 16.
    pub bytes: u32,
}
