//! `--format glsl`

use crate::cli::flags::one_of;
use crate::cli::output::Shader;
use crate::cli::{Checker, Code, Flags, Output, stage_suffix};
use crate::glsl::{self, Extension, Extensions, ProvokingVertex, Resource, Version};
use crate::pipeline::Pipeline;
use crate::{Error, Stage};

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "GLSL")]
pub(super) struct GlslFlags {
    /// The version to write; 300es is WebGL 2
    #[arg(long, value_name = "VERSION", default_value = "310es")]
    #[arg(value_parser = one_of(Version::ALL, Version::name))]
    glsl_version: Version,

    /// The same as --glsl-version 460
    #[arg(long, overrides_with = "glsl_version")]
    glsl_desktop: bool,

    /// The only extensions that the GLSL may require; with no value, none [default: any]
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    #[arg(num_args = 0.., require_equals = true, hide_possible_values = true)]
    #[arg(value_parser = one_of(Extension::ALL, Extension::name))]
    glsl_extensions: Option<Vec<Extension>>,

    /// Leave the position's z in 0..w, for a host that calls glClipControl
    #[arg(long)]
    disable_depth_remap: bool,

    /// For ES: the host makes the first vertex provoke, or flat values do not differ in a primitive
    #[arg(long, value_name = "VERTEX")]
    #[arg(value_parser = one_of(ProvokingVertex::ALL, ProvokingVertex::name))]
    provoking_vertex: Option<ProvokingVertex>,
}

pub(super) fn write(
    flags: &Flags,
    pipeline: &mut Pipeline<'_>,
    linked: &[Output],
) -> Result<glsl::Shader, Error> {
    let own = &flags.targets.glsl;
    let immediates = flags.immediates_slot().map(|place| (Resource::Immediates, place.slot));
    let mut options = glsl::Options {
        version: if own.glsl_desktop { Version::Gl460 } else { own.glsl_version },
        extensions: (own.glsl_extensions.as_ref())
            .map_or(Extensions::ALL, |listed| listed.iter().copied().collect()),
        slots: flags.slots(),
        resource_slots: immediates.into_iter().collect(),
        buffer_sizes_from_host: flags.buffer_sizes_from_host,
        bgra_inputs: flags.bgra_swizzle.clone(),
        provoking_vertex: own.provoking_vertex,
        flip_y: flags.flip_y,
        point_size: !flags.targets.disable_point_size,
        remap_depth: !own.disable_depth_remap,
        ..glsl::Options::default()
    };
    linked.iter().filter_map(Output::shader).for_each(|other| options.link_with(other));
    pipeline.write_glsl(&options)
}

impl Shader for glsl::Shader {
    fn code(&self) -> Code<'_> {
        Code::Text(&self.code)
    }

    fn checker(&self, _: &Flags, stage: Option<Stage>) -> Option<Checker> {
        let arguments = ["--stdin", "-S", stage_suffix(stage?)];
        Some(Checker::OfStandardInput("glslangValidator", arguments.map(String::from).into()))
    }
}
