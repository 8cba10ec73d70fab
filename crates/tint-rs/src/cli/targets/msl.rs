//! `--format msl`

use crate::cli::flags::one_of;
use crate::cli::output::Shader;
use crate::cli::{Checker, Code, Flags};
use crate::msl::{
    self, Resource, Version, VertexAttribute, VertexBuffer, VertexFormat, VertexStep,
};
use crate::pipeline::Pipeline;
use crate::{Error, Stage};

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "MSL")]
pub(super) struct MslFlags {
    /// The newest version to use; the reflection says which the code needs [default: any]
    #[arg(long, value_name = "VERSION", value_parser = one_of(Version::ALL, Version::name))]
    msl_version: Option<Version>,

    /// Fetch attributes from the next vertex buffer, as in 16:instance,0=float32x3@0,1=unorm8x4@12
    #[arg(long, value_name = "STRIDE[:STEP],LOCATION=FORMAT@OFFSET,...")]
    #[arg(value_parser = vertex_buffer)]
    vertex_buffer: Vec<VertexBuffer>,

    /// Cover no sample outside this mask
    #[arg(long, value_name = "MASK", value_parser = mask)]
    sample_mask: Option<u32>,
}

pub(super) fn write(flags: &Flags, pipeline: &mut Pipeline<'_>) -> Result<msl::Shader, Error> {
    let own = &flags.targets.msl;
    let immediates = flags.immediates_slot().map(|place| (Resource::Immediates, place.slot));
    pipeline.write_msl(&msl::Options {
        version: own.msl_version.unwrap_or_default(),
        slots: flags.slots(),
        resource_slots: immediates.into_iter().collect(),
        vertex_buffers: own.vertex_buffer.clone(),
        flip_y: flags.flip_y,
        point_size: !flags.targets.disable_point_size,
        sample_mask: own.sample_mask,
        ..msl::Options::default()
    })
}

fn vertex_buffer(text: &str) -> Result<VertexBuffer, String> {
    let mut parts = text.split(',').map(str::trim);
    let first = parts.next().unwrap_or_default();
    let (stride, step) = first.split_once(':').unwrap_or((first, "vertex"));
    Ok(VertexBuffer {
        stride: number(stride)?,
        step: VertexStep::from_name(step).ok_or("the step is `vertex` or `instance`")?,
        attributes: parts.map(vertex_attribute).collect::<Result<_, _>>()?,
    })
}

fn vertex_attribute(text: &str) -> Result<VertexAttribute, String> {
    let parts =
        text.split_once('=').and_then(|(location, rest)| Some((location, rest.split_once('@')?)));
    let (location, (format, offset)) = parts.ok_or("an attribute is like 0=float32x3@12")?;
    let format = VertexFormat::from_name(format)
        .ok_or_else(|| format!("`{format}` is none of WebGPU's vertex formats"))?;
    Ok(VertexAttribute { location: number(location)?, format, offset: number(offset)? })
}

fn number(text: &str) -> Result<u32, String> {
    text.parse().map_err(|_| format!("`{text}` is not a whole number"))
}

fn mask(text: &str) -> Result<u32, std::num::ParseIntError> {
    text.strip_prefix("0x").map_or_else(|| text.parse(), |digits| u32::from_str_radix(digits, 16))
}

impl Shader for msl::Shader {
    fn code(&self) -> Code<'_> {
        Code::Text(&self.code)
    }

    fn checker(&self, _: &Flags, _: Option<Stage>) -> Option<Checker> {
        let platform = if self.version < Version::V3_0 { "macos-" } else { "" };
        let standard = format!("-std={platform}metal{}", self.version);
        let arguments = ["metal", &standard, "-x", "metal", "-c", "-o", "/dev/null", "-"];
        Some(Checker::OfStandardInput("xcrun", arguments.map(String::from).into()))
    }
}
