//! Lowering that more than one writer needs.

mod bounds_checks;
pub mod buffers;
mod continues;
mod demote;
mod external_textures;
pub mod formula;
mod host_values;
mod interface;
mod large_constants;
mod loop_guards;
mod pointer_path;
pub mod polyfill;
mod safety;
mod synchronization;
mod texture_checks;
mod workgroup;

pub use continues::relay_continues;
pub use demote::demote_to_helper;
pub use external_textures::{ExternalTexture, split_external_textures};
pub use host_values::{Handle, HostBlock, HostValue, HostValues, PackedHostValues};
pub use interface::*;
pub use large_constants::expand_large_constants;
pub use pointer_path::pointer_path;
pub use safety::{ImageGuarantees, add_safety, texture_of};
pub use synchronization::lower_synchronization;
pub use workgroup::zero_workgroup_memory;
