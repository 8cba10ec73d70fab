//! Lowering that more than one writer needs.

mod bindings;
mod bounds_checks;
pub mod buffers;
mod continues;
mod demote;
mod external_textures;
pub mod formula;
mod half;
mod host_values;
mod interface;
mod large_constants;
mod large_copies;
mod loop_guards;
mod nesting;
mod pointer_path;
pub mod polyfill;
mod retype;
mod safety;
mod synchronization;
mod texture_checks;
mod workgroup;

pub use bindings::{ExternalBindings, external_bindings, immediates_to_uniforms, remap_bindings};
pub use continues::relay_continues;
pub use demote::demote_to_helper;
pub use external_textures::{ExternalTexture, split_external_textures};
pub use half::widen_f16;
pub use host_values::{Handle, HostBlock, HostValue, HostValues, PackedHostValues};
pub use interface::*;
pub use large_constants::expand_large_constants;
pub use large_copies::avoid_large_copies;
pub use nesting::limit_nesting;
pub use pointer_path::pointer_path;
pub use retype::{Retyper, Retyping};
pub use safety::{ImageGuarantees, add_safety, texture_of};
pub use synchronization::lower_synchronization;
pub use workgroup::{merge_aliased_workgroup_memory, zero_workgroup_memory};
