//! What the host gets back.

use tint_passes::Workgroup;

use rustc_hash::FxHashSet;
use tint_ir::{Interpolation, Sampling, Stage};

use super::{HostValue, Resource, SourceMap};
use crate::writer::{Extensions, Version};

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
    /// The inputs and outputs that lie between it and another stage.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub varyings: Vec<Varying>,
    /// The workgroup of a compute shader.
    pub workgroup: Option<Workgroup>,
    /// The extensions that the code requires.
    pub extensions: Extensions,
    /// Where the code comes from, if debug information was asked for.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub source_map: Option<SourceMap>,
}

impl Shader {
    /// Whether this fragment shader must be compiled again, linked with the `vertex` shader that
    /// was linked with it. Below GL 4.20 an `invariant` output needs an `invariant` input.
    pub fn needs_relinking_with(&self, vertex: &Shader) -> bool {
        let outputs = vertex.varyings.iter().filter(|it| it.is_output && it.needs_invariant_twin);
        let places: FxHashSet<_> = outputs.map(|it| (it.location, it.component)).collect();
        let mut plain = self.varyings.iter().filter(|it| !it.is_output && !it.needs_invariant_twin);
        plain.any(|input| places.contains(&(input.location, input.component)))
    }
}

impl Version {
    /// A fragment shader that does nothing. ES links no program without one, so a pipeline that
    /// only writes depth takes this.
    pub fn empty_fragment_shader(self) -> String {
        let profile = if self.is_es() { " es" } else { "" };
        format!("#version {}{profile}\n\nvoid main() {{\n}}\n", self.number())
    }
}

/// How a value between the stages is declared, for [`Options::link_with`](super::Options::link_with).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Varying {
    pub(crate) stage: Stage,
    pub(crate) is_output: bool,
    pub(crate) location: u32,
    pub(crate) component: u8,
    pub(crate) interpolation: Interpolation,
    pub(crate) sampling: Sampling,
    pub(crate) needs_invariant_twin: bool,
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
#[non_exhaustive]
pub enum UploadTarget {
    /// The uniform of this name, set with `glUniform1ui` or `glUniform1f`.
    Uniform(String),
    /// This byte offset in the buffer that is bound as [`Resource::HostValues`].
    Offset(u16),
}
