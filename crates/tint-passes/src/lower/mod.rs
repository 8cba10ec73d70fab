//! Lowering that more than one writer needs.

mod bounds_checks;
mod demote;
pub mod formula;
mod host_values;
mod interface;
mod large_constants;
mod loop_guards;
mod pointer_path;
mod safety;
mod synchronization;
mod workgroup;

pub use demote::demote_to_helper;
pub use host_values::{Handle, HostBlock, HostValue, HostValues, PackedHostValues};
pub use interface::*;
pub use large_constants::expand_large_constants;
pub use pointer_path::pointer_path;
pub use safety::add_safety;
pub use synchronization::lower_synchronization;
pub use workgroup::zero_workgroup_memory;
