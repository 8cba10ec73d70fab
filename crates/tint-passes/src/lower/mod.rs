//! Lowering that more than one writer needs.

mod atomics;
mod attachments;
mod bindings;
mod bounds_checks;
pub mod buffers;
mod cases;
mod continues;
mod demote;
mod external_textures;
pub mod formula;
mod half;
mod handles;
mod host_values;
mod interface;
mod large_constants;
mod large_copies;
mod loop_guards;
mod nesting;

pub mod polyfill;
mod precise;
mod redeclare;
mod resource_arrays;
mod retype;
mod safety;
mod scalars;
mod synchronization;
mod texture_checks;
mod vertex_fetch;
mod vertex_formats;
mod workgroup;

pub use atomics::{infer_atomics, make_wide_atomics_signed};
pub use attachments::attachments_to_textures;
pub use bindings::{ExternalBindings, external_bindings, immediates_to_uniforms, remap_bindings};
pub use cases::by_cases;
pub use continues::relay_continues;
pub use demote::demote_to_helper;
pub use external_textures::{ExternalTexture, split_external_textures};
pub use half::widen_f16;
pub use handles::{SplitSampler, infer_comparisons, retype_handles, split_combined_samplers};
pub use host_values::{Handle, HostBlock, HostValue, HostValues, PackedHostValues, wrap_global};
pub use interface::*;
pub use large_constants::expand_large_constants;
pub use large_copies::avoid_large_copies;
pub use nesting::limit_nesting;
pub use precise::{has_precise, isolate_precise};
pub use redeclare::{OldPlace, redeclare};
pub use resource_arrays::{
    bound_unsized_arrays, picks_non_uniformly, require_resource_counts, size_resource_arrays,
};
pub use retype::{Retyper, Retyping};
pub use safety::{SafetyRules, add_safety, texture_of};
pub use scalars::regroup::{join_wide, split_wide};
pub use scalars::{ScalarNeed, lower_scalars};
pub use synchronization::lower_synchronization;
pub use tint_ir::pointer_path;
pub use vertex_fetch::{VertexAttribute, VertexBuffer, VertexStep, fetch_vertices};
pub use vertex_formats::VertexFormat;
pub use workgroup::{merge_aliased_workgroup_memory, zero_workgroup_memory};
