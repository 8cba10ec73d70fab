//! Lowering that more than one writer needs.

mod bounds_checks;
mod demote;
pub mod formula;
mod large_constants;
mod loop_guards;
mod safety;
mod workgroup;

pub use demote::demote_to_helper;
pub use large_constants::expand_large_constants;
pub use safety::add_safety;
pub use workgroup::zero_workgroup_memory;
