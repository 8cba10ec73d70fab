//! SPIR-V for the tint-rs shader compiler. The features `reader` and `writer` each add one half.
//!
//! `read_binary` and `read_assembly` turn a module for Vulkan into IR. They trust nothing: any
//! input gives either a module that the verifier accepts or a diagnostic. `binary` decodes
//! instructions where they lie, `assembly` turns text into the same words, `flow` recovers each
//! function's structure, and `reader` builds the IR.
//!
//! `generate` turns IR into a module for Vulkan, and `disassemble` that into text.

#[cfg(any(feature = "reader", feature = "writer"))]
mod assembly;
#[cfg(feature = "reader")]
mod binary;
#[cfg(feature = "reader")]
mod error;
#[cfg(feature = "reader")]
mod flow;
#[cfg(any(feature = "reader", feature = "writer"))]
mod formats;
#[cfg(feature = "reader")]
mod read;
#[cfg(feature = "reader")]
mod reader;
#[cfg(feature = "writer")]
mod writer;

#[cfg(feature = "reader")]
pub use read::{MAX_INPUT_SIZE, Reading, assemble, read_assembly, read_binary};
#[cfg(feature = "writer")]
pub use {assembly::disassemble, writer::*};
