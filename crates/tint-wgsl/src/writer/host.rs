//! What the host chooses, and what it gets back.

use std::collections::BTreeMap;

use tint_ir::{Binding, TexelFormat};
use tint_passes::Workgroup;
use tint_text::SourceMap;

use crate::Extensions;

/// How to write a shader as WGSL.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WriteOptions {
    /// Who is to compile the WGSL.
    pub dialect: Dialect,
    /// Those of [wgpu's extensions](Extensions::WGPU) that the code may use. By default, none.
    pub wgpu_extensions: Extensions,
    /// Whether to leave out all blankspace that can be. There is then no source map.
    pub minify: bool,
    /// What each binding becomes. One that is not listed stays.
    pub bindings: BTreeMap<Binding, Binding>,
    /// Where to bind the immediates, or push constants, as a uniform buffer. With `None` they are a
    /// `var<immediate>`.
    pub immediates_slot: Option<Binding>,
    /// How far the sampler of a combined image and sampler is bound after its texture, in the same
    /// group.
    pub sampler_binding_offset: u32,
    /// The format of each storage texture whose source names none, by the source's binding.
    pub storage_formats: BTreeMap<Binding, TexelFormat>,
    /// Whether to negate the position's y. `None` does so if y points down in the source, as in
    /// SPIR-V and Vulkan GLSL.
    pub flip_y: Option<bool>,
}

impl Default for WriteOptions {
    fn default() -> WriteOptions {
        WriteOptions {
            dialect: Dialect::default(),
            wgpu_extensions: Extensions::empty(),
            minify: false,
            bindings: BTreeMap::new(),
            immediates_slot: None,
            // Half of the 1,000 binding numbers that WebGPU guarantees.
            sampler_binding_offset: 500,
            storage_formats: BTreeMap::new(),
            flip_y: None,
        }
    }
}

tint_ir::named_enum! {
    /// The part of WGSL that the output keeps to.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Dialect {
        /// (all that the specification has)
        #[default]
        Browser = "browser",
        /// (what naga 31 compiles correctly, and so wgpu and Firefox)
        Portable = "portable",
    }
}

/// A module in WGSL, and what the host must do to run it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Shader {
    /// The WGSL.
    pub code: String,
    /// The name of each entry point in the code, in the order of the source.
    pub entry_point_names: Vec<String>,
    /// What the code declares for the host to bind.
    pub resources: Vec<BoundResource>,
    /// The extensions that the code uses, each of which needs a feature of the device.
    #[cfg_attr(feature = "serde", serde(serialize_with = "serialize_extensions"))]
    pub extensions: Extensions,
    /// The workgroup, if the code is one compute stage with overrides applied.
    pub workgroup: Option<Workgroup>,
    /// Where the code comes from, if debug information was asked for.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub source_map: Option<SourceMap>,
}

#[cfg(feature = "serde")]
fn serialize_extensions<S: serde::Serializer>(set: &Extensions, to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(set.wgsl_names())
}

/// A variable of the WGSL that has a binding.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct BoundResource {
    /// What the host binds.
    pub kind: ResourceKind,
    /// Where the code binds it.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub binding: Binding,
    /// Where the source binds it; nowhere for the immediates. The texture and the sampler that come
    /// from one combined image and sampler have the same.
    pub source: Option<Binding>,
    /// Which element it is, if the source binds an array there.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub element: Option<u32>,
    /// How many the host binds: 1 but for a `binding_array`, and `None` if that has no size.
    pub count: Option<u32>,
    /// Its name in the code.
    pub name: String,
}

tint_ir::named_enum! {
    /// What a [`BoundResource`] is declared as.
    #[non_exhaustive]
    pub enum ResourceKind {
        UniformBuffer = "uniform_buffer",
        StorageBuffer = "storage_buffer",
        ReadOnlyStorageBuffer = "read_only_storage_buffer",
        Texture = "texture",
        DepthTexture = "depth_texture",
        ExternalTexture = "external_texture",
        StorageTexture = "storage_texture",
        ReadOnlyStorageTexture = "read_only_storage_texture",
        WriteOnlyStorageTexture = "write_only_storage_texture",
        AtomicStorageTexture = "atomic_storage_texture",
Sampler = "sampler",
        ComparisonSampler = "comparison_sampler",
    }
}
