//! Stands in for `tint-rs` on a shader in WGSL, but reaches GLSL or WGSL by a round trip. So
//! whatever runs the one tests our other readers too.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Parser;
use tint_drivers::{Arrival, Trip, read_wgpu_wgsl};
use tint_rs::glsl::Version;
use tint_rs::reflection::{self, ResourceKind};
use tint_rs::wgsl::TexelFormat;
use tint_rs::{Binding, Optimization, PipelineOptions};

#[derive(Parser)]
struct Arguments {
    /// Who writes what is read back
    #[arg(long)]
    route: Trip,
    /// Also write that to this file
    #[arg(long, value_name = "FILE")]
    keep: Option<PathBuf>,
    input: PathBuf,
    #[arg(long, default_value = "main")]
    entry_point: String,
    #[arg(long, value_name = "KEY=VALUE", value_delimiter = ',', value_parser = override_value)]
    overrides: Vec<(String, f64)>,
    #[arg(long, value_name = "GROUP:BINDING=SLOT", value_parser = slot)]
    bind: Vec<(Binding, u32)>,
    #[arg(long, default_value = "310es", value_parser = version)]
    glsl_version: Version,
    #[arg(long, default_value = "glsl", value_parser = ["glsl", "wgsl"])]
    format: String,
    /// Optimise what is read back
    #[arg(short = 'O')]
    optimize: bool,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let optimization = if arguments.optimize { Optimization::On } else { Optimization::Off };
    let overrides = arguments.overrides;
    let mut options = PipelineOptions { overrides, optimization, ..Default::default() };
    options.glsl.version = arguments.glsl_version;
    options.glsl.slots = arguments.bind.into_iter().collect();

    let wgsl = std::fs::read_to_string(&arguments.input)?;
    options.rename_entry_point = Some(arguments.entry_point.clone());
    options.wgsl.storage_formats = storage_formats(&wgsl, &arguments.entry_point)?;
    let Arrival { between, module, options } =
        arguments.route.take(&wgsl, &arguments.entry_point, &options)?;
    if let Some(path) = &arguments.keep {
        std::fs::write(path, between)?;
    }
    let entry_point = module.entry_points().next().context("no entry point came back")?;
    match arguments.format.as_str() {
        "wgsl" => print!("{}", entry_point.to_wgsl(&options)?.code),
        _ => print!("{}", entry_point.to_glsl(&options)?.code),
    }
    Ok(())
}

/// The format of each storage texture. SPIR-V has no name for `bgra8unorm`, and leaves it to the host.
fn storage_formats(wgsl: &str, entry_point: &str) -> Result<BTreeMap<Binding, TexelFormat>> {
    let entries = read_wgpu_wgsl(wgsl)?.reflect().entry_points;
    let resources = entries.iter().filter(|it| it.name == entry_point).flat_map(|it| &it.resources);
    let formats =
        resources.filter_map(|&reflection::Resource { group, binding, ref kind, .. }| {
            let ResourceKind::StorageTexture { format, .. } = kind else { return None };
            Some((Binding { group, binding }, TexelFormat::from_name(format.name())?))
        });
    Ok(formats.collect())
}

fn override_value(text: &str) -> Result<(String, f64)> {
    let (key, value) = text.split_once('=').context("there is no `=`")?;
    Ok((key.to_owned(), value.parse()?))
}

fn slot(text: &str) -> Result<(Binding, u32)> {
    let (group, rest) = text.split_once(':').context("there is no `:`")?;
    let (binding, slot) = rest.split_once('=').context("there is no `=`")?;
    Ok((Binding { group: group.parse()?, binding: binding.parse()? }, slot.parse()?))
}

fn version(text: &str) -> Result<Version> {
    Version::ALL.iter().copied().find(|it| it.to_string() == text).context("no such version")
}
