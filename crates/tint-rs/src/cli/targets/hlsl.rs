//! `--format hlsl`

use crate::cli::bind::binding;
use crate::cli::flags::one_of;
use crate::cli::output::Shader;
use crate::cli::{Checker, Code, Flags, Output};
use crate::hlsl::{self, Model, Resource};
use crate::pipeline::Pipeline;
use crate::{Binding, Error, Stage};

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "HLSL")]
pub(super) struct HlslFlags {
    /// The shader model to write; 5.1 is for FXC
    #[arg(long, value_name = "MODEL", default_value = "6.0")]
    #[arg(value_parser = one_of(Model::ALL, Model::name))]
    hlsl_model: Model,

    /// The register of the compiler's own values, which may be that of the immediates
    #[arg(long, value_name = "SPACE:REGISTER", value_parser = binding)]
    host_values_register: Option<Binding>,

    /// Storage buffers whose offset and size the host uploads
    #[arg(long, value_name = "GROUP:BINDING", value_delimiter = ',', value_parser = binding)]
    dynamic_offsets: Vec<Binding>,

    /// Add no first vertex or first instance to Direct3D's ids
    #[arg(long)]
    disable_draw_offsets: bool,
}

pub(super) fn write(
    flags: &Flags,
    pipeline: &mut Pipeline<'_>,
    linked: &[Output],
) -> Result<hlsl::Shader, Error> {
    let own = &flags.targets.hlsl;
    let immediates = (flags.immediates_slot())
        .map(|place| Binding { group: place.set.unwrap_or(0), binding: place.slot });
    let places =
        [(Resource::Immediates, immediates), (Resource::HostValues, own.host_values_register)];
    let mut options = hlsl::Options {
        model: own.hlsl_model,
        bindings: flags.bindings(),
        resource_bindings: places
            .into_iter()
            .filter_map(|(it, place)| Some((it, place?)))
            .collect(),
        dynamic_offsets: own.dynamic_offsets.iter().copied().collect(),
        buffer_sizes_from_host: flags.buffer_sizes_from_host,
        draw_offsets: !own.disable_draw_offsets,
        bgra_inputs: flags.bgra_swizzle.clone(),
        flip_y: flags.flip_y,
        ..hlsl::Options::default()
    };
    linked.iter().filter_map(Output::shader).for_each(|other| options.link_with(other));
    pipeline.write_hlsl(&options)
}

impl Shader for hlsl::Shader {
    fn code(&self) -> Code<'_> {
        Code::Text(&self.code)
    }

    /// DXC takes model 5.1 as 6.0.
    fn checker(&self, _: &Flags, _: Option<Stage>) -> Option<Checker> {
        let profile = self.profile.replace("5_1", "6_0");
        let mut arguments = vec!["-T", &profile, "-E", &self.entry_point_name];
        arguments.extend(self.needs_16bit_types.then_some("-enable-16bit-types"));
        Some(Checker::OfFile("dxc", arguments.into_iter().map(String::from).collect()))
    }
}
