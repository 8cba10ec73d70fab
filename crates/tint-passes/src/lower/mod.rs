//! Lowering that any back end would want.

mod workgroup;

pub use workgroup::zero_workgroup_memory;
