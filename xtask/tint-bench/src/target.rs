//! The languages that both sides write.

use std::fmt;
use std::hint::black_box;

use tint_rs::{EntryPoint, PipelineOptions, glsl};

/// A language to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Target {
    /// ES 3.10, or 4.60 where one side cannot write that
    Glsl,
    /// Shader model 6.0
    Hlsl,
    /// MSL 3.2
    Msl,
    /// SPIR-V 1.3
    Spirv,
    /// WGSL
    Wgsl,
}

/// A language, and for GLSL its version.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Output {
    /// The language.
    pub target: Target,
    /// The version, if the language is GLSL.
    pub glsl: glsl::Version,
}

impl Target {
    /// What tint-rs makes of `entry`, thrown away.
    pub(crate) fn write(self, entry: EntryPoint<'_>, options: &PipelineOptions) -> Option<()> {
        match self {
            Target::Glsl => drop(black_box(entry.to_glsl(options).ok()?)),
            Target::Hlsl => drop(black_box(entry.to_hlsl(options).ok()?)),
            Target::Msl => drop(black_box(entry.to_msl(options).ok()?)),
            Target::Spirv => drop(black_box(entry.to_spirv(options).ok()?)),
            Target::Wgsl => drop(black_box(entry.to_wgsl(options).ok()?)),
        }
        Some(())
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Target::Glsl => "GLSL",
            Target::Hlsl => "HLSL",
            Target::Msl => "MSL",
            Target::Spirv => "SPIR-V",
            Target::Wgsl => "WGSL",
        })
    }
}
