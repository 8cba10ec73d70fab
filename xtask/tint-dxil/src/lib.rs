//! Runs the compute shaders that DXC makes for Direct3D, on the processor.
//!
//! The input is DXC's listing of optimised DXIL: one function of LLVM 3.7, on scalars and flat
//! arrays. Buffers, workgroup memory, barriers and atomics work. Textures and wave operations are
//! errors, and so is an undefined value that reaches a buffer, an address or a branch.

mod arithmetic;
mod buffers;
mod intrinsics;
mod machine;
mod parse;
mod program;
mod value;

use std::collections::BTreeMap;

use anyhow::Result;

/// Where a buffer is bound. Registers of different kinds must have different indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Register {
    /// The register space.
    pub space: u32,
    /// The number of the register.
    pub index: u32,
}

/// The contents of each buffer.
pub type Buffers<'a> = BTreeMap<Register, &'a mut [u8]>;

/// Dispatches this many `workgroups` of the shader in `listing`.
pub fn run(listing: &str, buffers: &mut Buffers<'_>, workgroups: [u32; 3]) -> Result<()> {
    let program = parse::parse(listing)?;
    machine::points(workgroups).try_for_each(|id| machine::run_workgroup(&program, id, buffers))
}
