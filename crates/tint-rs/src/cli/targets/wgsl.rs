//! `--format wgsl`

use crate::cli::bind::binding;
use crate::cli::flags::one_of;
use crate::cli::output::Shader;
use crate::cli::{Checker, Code, Flags};
use crate::pipeline::Pipeline;
use crate::wgsl::{self, Dialect, TexelFormat, WriteOptions};
use crate::{Binding, Error, Stage};

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "WGSL output")]
pub(super) struct WgslFlags {
    /// Who is to compile it: any browser's compiler, or also naga, as in wgpu and Firefox
    #[arg(long, value_name = "DIALECT", default_value = "browser")]
    #[arg(value_parser = one_of(Dialect::ALL, Dialect::name))]
    wgsl_output: Dialect,

    /// Leave out blankspace; with -O --rename-all this gives the smallest text
    #[arg(long)]
    minify: bool,

    /// Bind the sampler of a combined image and sampler this far after its texture
    #[arg(long, value_name = "N", default_value_t = WriteOptions::default().sampler_binding_offset)]
    sampler_binding_offset: u32,

    /// Give a format to a storage image that has none, as in 0:2=rgba8unorm
    #[arg(long, value_name = "GROUP:BINDING=FORMAT", value_parser = storage_format)]
    storage_format: Vec<(Binding, TexelFormat)>,
}

fn storage_format(text: &str) -> Result<(Binding, TexelFormat), &'static str> {
    let (place, format) = text.split_once('=').ok_or("expected a form like 0:2=rgba8unorm")?;
    Ok((binding(place)?, TexelFormat::from_name(format).ok_or("WGSL has no such format")?))
}

pub(super) fn write(flags: &Flags, pipeline: &mut Pipeline<'_>) -> Result<wgsl::Shader, Error> {
    let own = &flags.targets.wgsl;
    pipeline.write_wgsl(&WriteOptions {
        dialect: own.wgsl_output,
        wgpu_extensions: match flags.wgpu_extensions {
            true => wgsl::Extensions::WGPU,
            false => wgsl::Extensions::empty(),
        },
        minify: own.minify,
        bindings: flags.bindings(),
        immediates_slot: (flags.immediates_slot())
            .map(|place| Binding { group: place.set.unwrap_or(0), binding: place.slot }),
        sampler_binding_offset: own.sampler_binding_offset,
        storage_formats: own.storage_format.iter().copied().collect(),
        flip_y: flags.flip_y,
    })
}

impl Shader for wgsl::Shader {
    fn code(&self) -> Code<'_> {
        Code::Text(&self.code)
    }

    fn checker(&self, _: &Flags, _: Option<Stage>) -> Option<Checker> {
        Some(Checker::WgslReader(self.extensions))
    }
}
