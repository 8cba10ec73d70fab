//! The text form of SPIR-V, as `spirv-as` reads it and `spirv-dis` writes it.

#[cfg(feature = "reader")]
mod assembler;
#[cfg(feature = "writer")]
mod disassembler;
mod grammar;
#[cfg(feature = "reader")]
mod numbers;
#[cfg(feature = "reader")]
mod tokens;

#[cfg(feature = "reader")]
pub(crate) use assembler::{Listing, assemble, stated_minor_version};
#[cfg(feature = "writer")]
pub use disassembler::disassemble;
