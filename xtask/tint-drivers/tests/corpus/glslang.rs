//! Khronos's reference compiler.

use anyhow::Result;
use tint_drivers::validate_glsl;
use tint_rs::cli::stage_suffix;

use crate::Compiled;

pub fn accept(shaders: &[Compiled]) -> Result<()> {
    validate_glsl(shaders.iter().map(|Compiled { label, stage, shader }| {
        (format!("{}.{}", label.replace('/', " "), stage_suffix(*stage)), shader)
    }))
}
