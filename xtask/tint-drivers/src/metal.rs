//! Metal, as far as the model in `tint-metal` stands in for it.

use std::collections::BTreeMap;

use anyhow::Result;
use tint_metal::{Data, Dispatch, Reflection, Rig};
use tint_rs::Binding;
use tint_rs::msl::Shader;

/// Checks MSL with clang, and runs its kernels on the processor.
#[derive(Debug)]
pub struct Metal(Rig);

impl Metal {
    /// Compiles the model, if that has not been done.
    pub fn new() -> Result<Metal> {
        Rig::new().map(Metal)
    }

    /// Fails unless `shader` is valid in the version that it names.
    pub fn check(&self, shader: &Shader) -> Result<()> {
        self.0.check(&shader.code, Reflection::of(shader)?.version()?, &shader.entry_point_name)
    }

    /// Runs a compute shader on `buffers`.
    pub fn run(
        &self,
        shader: &Shader,
        buffers: &mut BTreeMap<Binding, Vec<u32>>,
        workgroups: [u32; 3],
    ) -> Result<()> {
        let key = |at: &Binding| Data::Buffer(at.group, at.binding);
        let mut contents = buffers.iter().map(|(at, words)| (key(at), words.clone())).collect();
        let dispatch = Dispatch { groups: workgroups, ..Default::default() };
        Reflection::of(shader)?.run(&self.0, &shader.code, dispatch, &mut contents)?;
        buffers.iter_mut().for_each(|(at, words)| words.clone_from(&contents[&key(at)]));
        Ok(())
    }
}
