//! What the host gets back.

use tint_passes::Workgroup;

use super::{HostValue, Resource, SourceMap};
use crate::writer::Extensions;

/// One stage in GLSL, and what the host must do to run it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Shader {
    /// The GLSL, which starts with `#version`.
    pub code: String,
    /// What to bind. A resource is listed once for each declaration that reads it.
    pub resources: Vec<BoundResource>,
    /// Whether the code states each slot. If not, the host assigns them by name after linking.
    pub declares_slots: bool,
    /// The compiler's own values that the code reads.
    pub uploads: Vec<Upload>,
    /// The workgroup of a compute shader.
    pub workgroup: Option<Workgroup>,
    /// The extensions that the code requires.
    pub extensions: Extensions,
    /// Where the code comes from, if debug information was asked for.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub source_map: Option<SourceMap>,
}

/// A block, sampler or image of the GLSL.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct BoundResource {
    /// What the host binds.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub resource: Resource,
    /// Its slot, among those of its [kind](Resource::slot_kind).
    pub slot: u32,
    /// Its name for `glGetUniformBlockIndex`, `glGetProgramResourceIndex` or `glGetUniformLocation`.
    pub name: String,
    /// For a buffer, the fewest bytes that OpenGL lets the host bind. This can exceed what the
    /// source language asks, since `std140` rounds sizes up to 16.
    pub min_size: Option<u32>,
}

/// A value that the host uploads before it draws or dispatches.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Upload {
    /// Which value.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub value: HostValue,
    /// Where it goes.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub target: UploadTarget,
}

/// Where an [`Upload`] goes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum UploadTarget {
    /// The uniform of this name, set with `glUniform1ui` or `glUniform1f`.
    Uniform(String),
    /// This byte offset in the buffer that is bound as [`Resource::HostValues`].
    Offset(u16),
}
