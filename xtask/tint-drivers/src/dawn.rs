//! Dawn, run by Node.js from the npm package `webgpu`.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Error, Result};
use serde_json::json;
use tint_rs::Binding;

use crate::{BufferUsage, Worker};

/// Dawn, with every feature allowed. Node.js starts when it is first needed.
pub struct Dawn {
    judge: Worker,
    runner: Worker,
}

/// A compute shader for [`Dawn`].
#[derive(Clone, Copy)]
pub struct DawnShader<'a> {
    /// The WGSL.
    pub code: &'a str,
    /// The name of the entry point.
    pub entry_point: &'a str,
    /// The values of overrides, by name or id.
    pub overrides: &'a [(String, f64)],
    /// How each buffer is bound.
    pub usages: &'a BTreeMap<Binding, BufferUsage>,
}

impl Default for Dawn {
    fn default() -> Dawn {
        let script = |name| {
            let mut node = Command::new("node");
            node.arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("dawn").join(name));
            Worker::inner(node)
        };
        Dawn { judge: script("verdicts.mjs"), runner: script("run.mjs") }
    }
}

impl Dawn {
    /// Why `createShaderModule` refuses `source`, if it does.
    pub fn refusal(&mut self, source: &str) -> Result<Option<String>> {
        self.judge.ask(&source)
    }

    /// Runs a shader that needs only `buffers` on the system's Vulkan driver, and leaves its
    /// results in them.
    pub fn run(
        &mut self,
        shader: DawnShader<'_>,
        buffers: &mut BTreeMap<Binding, Vec<u32>>,
        workgroups: [u32; 3],
    ) -> Result<()> {
        let described = buffers.iter().map(|(at, words)| {
            let kind =
                match shader.usages.get(at).with_context(|| format!("{at:?} has no usage"))? {
                    BufferUsage::Uniform => "uniform",
                    BufferUsage::ReadOnlyStorage => "read-only-storage",
                    BufferUsage::Storage => "storage",
                };
            Ok(json!({ "group": at.group, "binding": at.binding, "type": kind, "words": words }))
        });
        let job = json!({
            "code": shader.code,
            "entryPoint": shader.entry_point,
            "constants": BTreeMap::from_iter(shader.overrides.iter().cloned()),
            "buffers": described.collect::<Result<Vec<_>>>()?,
            "workgroups": workgroups,
        });
        let results: Result<Vec<Vec<u32>>, String> = self.runner.ask(&job)?;
        for (words, result) in
            buffers.values_mut().zip(results.map_err(Error::msg).context("Dawn")?)
        {
            *words = result;
        }
        Ok(())
    }
}
