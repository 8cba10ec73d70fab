//! GLSL for the tint-rs shader compiler.

#[cfg(feature = "reader")]
mod reader;
mod writer;

#[cfg(feature = "reader")]
pub use reader::*;
pub use writer::*;
