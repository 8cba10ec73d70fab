//! `--format spirv` and `--format spvasm`

use crate::cli::flags::one_of;
use crate::cli::output::Shader;
use crate::cli::{Checker, Code, Flags};
use crate::pipeline::Pipeline;
use crate::spirv::{self, Capabilities, Capability, HostValue, Version};
use crate::{Binding, Error, Stage};

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "SPIR-V")]
pub(super) struct SpirvFlags {
    /// The version to write [default: 1.3, or the input's if that is later]
    #[arg(long, value_name = "VERSION", value_parser = one_of(Version::ALL, Version::name))]
    spirv_version: Option<Version>,

    /// The only capabilities that the SPIR-V may need besides Shader [default: any]
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    #[arg(num_args = 0.., require_equals = true, hide_possible_values = true)]
    #[arg(value_parser = one_of(Capability::ALL, Capability::name))]
    spirv_capabilities: Option<Vec<Capability>>,

    /// Optional features of the device that the SPIR-V may rely on
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    vulkan_features: Vec<Feature>,

    /// Clamp a written depth between two floats at this byte offset among the push constants
    #[arg(long, value_name = "OFFSET")]
    depth_range_offset: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[value(rename_all = "camelCase")]
enum Feature {
    ShaderDemoteToHelperInvocation,
    ShaderZeroInitializeWorkgroupMemory,
    StorageInputOutput16,
    UniformBufferStandardLayout,
}

pub(super) fn write(flags: &Flags, pipeline: &mut Pipeline<'_>) -> Result<spirv::Shader, Error> {
    let own = &flags.targets.spirv;
    let mut options = spirv::Options {
        version: own.spirv_version,
        capabilities: (own.spirv_capabilities.as_ref())
            .map_or(Capabilities::ALL, |listed| listed.iter().copied().collect()),
        bindings: flags.bindings(),
        immediates_slot: (flags.immediates_slot())
            .map(|place| Binding { group: place.set.unwrap_or(0), binding: place.slot }),
        flip_y: flags.flip_y,
        point_size: !flags.targets.disable_point_size,
        ..spirv::Options::default()
    };
    if let Some(offset) = own.depth_range_offset.map(u32::from) {
        options.host_values =
            [(HostValue::MinDepth, offset), (HostValue::MaxDepth, offset + 4)].into();
    }
    let features = &mut options.features;
    for feature in &own.vulkan_features {
        *match feature {
            Feature::ShaderDemoteToHelperInvocation => &mut features.demote_to_helper_invocation,
            Feature::ShaderZeroInitializeWorkgroupMemory => {
                &mut features.zero_initialize_workgroup_memory
            }
            Feature::StorageInputOutput16 => &mut features.storage_input_output_16,
            Feature::UniformBufferStandardLayout => &mut features.uniform_buffer_standard_layout,
        } = true;
    }
    pipeline.write_spirv(&options)
}

impl Shader for spirv::Shader {
    fn code(&self) -> Code<'_> {
        Code::Binary(self.to_bytes())
    }

    fn checker(&self, _: &Flags, _: Option<Stage>) -> Option<Checker> {
        Some(checker(self))
    }
}

/// A module with its text.
#[derive(Debug, serde::Serialize)]
pub(super) struct Assembly {
    code: String,
    #[serde(flatten)]
    shader: spirv::Shader,
}

impl Assembly {
    pub fn of(shader: spirv::Shader) -> Assembly {
        Assembly { code: shader.to_assembly(), shader }
    }
}

impl Shader for Assembly {
    fn code(&self) -> Code<'_> {
        Code::Text(&self.code)
    }

    fn checker(&self, _: &Flags, _: Option<Stage>) -> Option<Checker> {
        Some(checker(&self.shader))
    }
}

fn checker(shader: &spirv::Shader) -> Checker {
    let mut arguments = vec!["--target-env", shader.version.environment(), "-"];
    if shader.keeps_source_layouts {
        arguments.push("--scalar-block-layout");
    }
    let arguments = arguments.into_iter().map(String::from).collect();
    Checker::OfBytes("spirv-val", arguments, shader.to_bytes())
}
