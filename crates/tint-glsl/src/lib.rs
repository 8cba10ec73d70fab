//! GLSL for the tint-rs shader compiler.

mod writer;

pub use writer::*;
