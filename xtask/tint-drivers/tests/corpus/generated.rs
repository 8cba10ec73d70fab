//! Generated programs for the judges of validity, which forgive less than the drivers that run them.

use anyhow::{Context, Result};
use tint_programs::{Features, Program, Stage};
use tint_rs::glsl::Version;
use tint_rs::{Module, Optimization, PipelineOptions};

use crate::Compiled;

/// Some programs in this `version`, every other one optimised. `TINT_SEEDS` asks for more.
pub fn shaders(version: Version) -> Result<Vec<Compiled>> {
    let count = std::env::var("TINT_SEEDS").map_or(Ok(20), |count| count.parse())?;
    let has_compute = !matches!(version, Version::Es300 | Version::Gl330);
    let stage = if has_compute { Stage::Compute } else { Stage::Fragment };
    let compile = |seed: u64| {
        let case = Program::generate(seed, Features { stage, ..Features::ALL }).case();
        let case = case.context("a new program has one result")?;
        let optimization =
            if seed.is_multiple_of(2) { Optimization::Off } else { Optimization::On };
        let mut options =
            PipelineOptions { overrides: case.overrides, optimization, ..Default::default() };
        options.glsl.version = version;
        let module = Module::from_wgsl(&case.wgsl)?;
        let entry = module.entry_point("main")?;
        let label = format!("seed {seed}, optimisation {optimization:?}");
        Ok(Compiled { label, stage: entry.stage(), shader: entry.to_glsl(&options)? })
    };
    (0..count).map(compile).collect()
}
