//! What SPIR-V and Vulkan GLSL have in common, in the terms of the IR. Both readers build on this.

mod arithmetic;
mod image;
mod interface;
mod semantics;

pub use arithmetic::{Trinary, Widening, geometric_operands, resolve, subgroup_operation};
pub use image::TextureRequest;
pub use interface::{
    MAX_LOCATIONS, Piece, interpolant, location_count, location_pieces, route_to_pieces,
};
pub use semantics::{atomic_synchronization, barrier, fenced_load, scope, synchronization};
