//! naga's MSL writer behind the flags of `tint-rs`, so that the suites' `score` shows how much of
//! another compiler's output the model accepts.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Parser;
use naga::back::msl;
use naga::back::pipeline_constants::process_overrides;
use naga::proc::{BoundsCheckPolicies, BoundsCheckPolicy};
use naga::valid::{Capabilities, ValidationFlags, Validator};

#[derive(Parser)]
struct Arguments {
    input: PathBuf,
    #[arg(long)]
    entry_point: String,
    #[arg(long)]
    reflect: PathBuf,
    #[arg(long, value_delimiter = ',')]
    overrides: Vec<String>,
    /// Always `msl`.
    #[arg(long)]
    format: String,
    #[arg(long)]
    rename_entry_point: String,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let mut module = naga::front::wgsl::parse_str(&std::fs::read_to_string(&arguments.input)?)?;
    let name = arguments.rename_entry_point;
    let entry = module.entry_points.iter_mut().find(|entry| entry.name == arguments.entry_point);
    let entry = entry.context("no such entry point")?;
    entry.name.clone_from(&name);
    let stage = entry.stage;
    let info = Validator::new(ValidationFlags::all(), Capabilities::all()).validate(&module)?;

    let overrides = arguments.overrides.iter().filter_map(|pair| pair.split_once('='));
    let overrides = overrides.map(|(name, value)| Ok((name.to_owned(), value.parse()?)));
    let overrides = overrides.collect::<Result<_>>()?;
    let chosen = Some((stage, name.as_str()));
    let (module, info) = process_overrides(&module, &info, chosen, &overrides)?;

    let checked = BoundsCheckPolicy::Restrict;
    let options = msl::Options {
        lang_version: tint_metal::LATEST,
        per_entry_point_map: [(name.clone(), slots(&module))].into(),
        fake_missing_bindings: false,
        bounds_check_policies: BoundsCheckPolicies {
            index: checked,
            buffer: checked,
            image_load: checked,
            binding_array: checked,
        },
        ..Default::default()
    };
    let entry_point = Some((stage, name));
    let pipeline = msl::PipelineOptions { entry_point, ..Default::default() };
    let (code, written) = msl::write_string(&module, &info, &options, &pipeline)?;
    let name = written.entry_point_names.into_iter().next().context("nothing is written")??;
    let reflection =
        serde_json::json!({ "modules": [{ "outputs": [{ "entry_point_name": name }] }] });
    std::fs::write(arguments.reflect, reflection.to_string())?;
    print!("{code}");
    Ok(())
}

/// Counts the resources of each kind.
fn slots(module: &naga::Module) -> msl::EntryPointResources {
    let mut slots = msl::EntryPointResources {
        immediates_buffer: Some(29),
        sizes_buffer: Some(30),
        ..Default::default()
    };
    let (mut buffers, mut textures, mut samplers) = (0..=u8::MAX, 0..=u8::MAX, 0..=u8::MAX);
    for (_, global) in module.global_variables.iter() {
        let Some(binding) = global.binding else { continue };
        let mut target = msl::BindTarget { mutable: true, ..Default::default() };
        match module.types[global.ty].inner {
            naga::TypeInner::Image { .. } => target.texture = textures.next(),
            naga::TypeInner::Sampler { .. } => {
                target.sampler = samplers.next().map(msl::BindSamplerTarget::Resource);
            }
            _ => target.buffer = buffers.next(),
        }
        slots.resources.insert(binding, target);
    }
    slots
}
