//! The compiler that each target's output is held to.

use anyhow::{Context, Result, bail};
use tint_drivers::{Dawn, Metal, Microsoft, validate_glsl, validate_spirv_shader};
use tint_rs::cli::{Output, stage_suffix};
use tint_rs::wgsl::Extensions;
use tint_rs::{glsl, hlsl, msl, spirv, wgsl};

/// Parts of the messages by which a judge refuses a mutant for a fault of its source.
const EXCUSES: &[&str] = &[
    // FXC finds a data race.
    "error X3694",
    // DXC finds a result that the source's language leaves undefined, such as `uint(1.0 / 0.0)`.
    "Assignment of undefined values",
    // DXC finds that a geometry shader emits no vertex.
    "Not all elements of output",
    // glslang assumes a device with few colour attachments.
    "too large for fragment output",
];

/// Each starts when it is first needed.
#[derive(Default)]
pub struct Judges {
    dawn: Dawn,
    microsoft: Microsoft,
    metal: Option<Metal>,
}

impl Judges {
    /// Fails if the compiler of its language refuses the `output` that `flags` gave.
    pub fn judge(&mut self, output: &Output, flags: &str) -> Result<()> {
        self.ask(output, flags).or_else(|refusal| {
            let log = format!("{refusal:#}");
            if EXCUSES.iter().any(|excuse| log.contains(excuse)) { Ok(()) } else { Err(refusal) }
        })
    }

    fn ask(&mut self, output: &Output, flags: &str) -> Result<()> {
        if let Some(shader) = output.shader::<glsl::Shader>() {
            let entry = output.entry_point().context("GLSL is for one entry point")?;
            validate_glsl([(format!("shader.{}", stage_suffix(entry.stage)), shader)])
        } else if let Some(shader) = output.shader::<spirv::Shader>() {
            validate_spirv_shader(shader)
        } else if let Some(shader) = output.shader::<wgsl::Shader>() {
            self.judge_wgsl(shader, flags)
        } else if let Some(shader) = output.shader::<hlsl::Shader>() {
            self.microsoft.compile(shader, &[]).map(drop)
        } else if let Some(shader) = output.shader::<msl::Shader>() {
            let metal = self.metal.take().map_or_else(Metal::new, Ok)?;
            self.metal.insert(metal).check(shader)
        } else {
            bail!("the output is in no target's language")
        }
    }

    fn judge_wgsl(&mut self, shader: &wgsl::Shader, flags: &str) -> Result<()> {
        if shader.extensions.intersects(Extensions::WGPU) {
            return Ok(());
        }
        // The portable dialect leaves out a directive that naga refuses.
        let directive = if flags.contains("portable") { "enable subgroups; " } else { "" };
        match self.dawn.refusal(&format!("{directive}{}", shader.code))? {
            Some(refusal) => bail!("Dawn: {refusal}"),
            None => Ok(()),
        }
    }
}
