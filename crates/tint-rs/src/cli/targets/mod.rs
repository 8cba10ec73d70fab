//! Each target's own flags, and the way from them to its writer.

mod glsl;
mod hlsl;
mod msl;
mod neutral;
mod spirv;
mod wgsl;

use super::output::Shader;
use super::{Flags, Format, Output};
use crate::Error;
use crate::pipeline::Pipeline;
use neutral::Checked;
pub(super) use neutral::Dump;

/// The flags that only some targets read.
#[derive(Clone, Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub(super) struct TargetFlags {
    /// Add no point size to a vertex shader, for a pipeline that draws no points
    #[arg(long, help_heading = "Pipeline")]
    disable_point_size: bool,

    #[command(flatten)]
    glsl: glsl::GlslFlags,

    #[command(flatten)]
    hlsl: hlsl::HlslFlags,

    #[command(flatten)]
    msl: msl::MslFlags,

    #[command(flatten)]
    spirv: spirv::SpirvFlags,

    #[command(flatten)]
    wgsl: wgsl::WgslFlags,
}

/// Writes `pipeline` so that it agrees with the `linked` stages of its program.
pub(super) fn write(
    flags: &Flags,
    pipeline: &mut Pipeline<'_>,
    linked: &[Output],
) -> Result<Box<dyn Shader>, Error> {
    Ok(match flags.format() {
        Format::Glsl => Box::new(glsl::write(flags, pipeline, linked)?),
        Format::Spirv => Box::new(spirv::write(flags, pipeline)?),
        Format::Spvasm => Box::new(spirv::Assembly::of(spirv::write(flags, pipeline)?)),
        Format::Wgsl => Box::new(wgsl::write(flags, pipeline)?),
        Format::Hlsl => Box::new(hlsl::write(flags, pipeline, linked)?),
        Format::Msl => Box::new(msl::write(flags, pipeline)?),
        Format::Ir => Box::new(pipeline.write(|ir, _, _| Ok(Dump::of(ir)))?),
        Format::None => Box::new(
            pipeline.write(|_, settings, _| Ok(Checked { workgroup: settings.workgroup }))?,
        ),
    })
}
