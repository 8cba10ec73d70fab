//! Stands in for `tint-rs` on a compute shader in WGSL, but goes through SPIR-V that another
//! compiler writes. The GLSL must compute what the WGSL does, so whatever runs the one tests the
//! SPIR-V reader on real producers' output.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Parser, ValueEnum};
use naga::back::{PipelineConstants, pipeline_constants, spv};
use naga::proc::{BoundsCheckPolicies, BoundsCheckPolicy};
use naga::valid::{Capabilities, ValidationFlags, Validator};
use tint_rs::cli::Flags;
use xshell::{Shell, cmd};

#[derive(Parser)]
struct Arguments {
    /// Who writes the SPIR-V
    #[arg(long)]
    route: Route,
    /// Also write the SPIR-V to this file
    #[arg(long, value_name = "FILE")]
    keep: Option<PathBuf>,
    input: PathBuf,
    #[arg(long, default_value = "main")]
    entry_point: String,
    #[arg(long, value_name = "KEY=VALUE", value_delimiter = ',')]
    overrides: Vec<String>,
    #[arg(long, value_name = "GROUP:BINDING=SLOT")]
    bind: Vec<String>,
    #[arg(long, default_value = "310es")]
    glsl_version: String,
    #[arg(long, default_value = "glsl", value_parser = ["glsl"])]
    format: String,
    /// Optimise on the way from SPIR-V to GLSL
    #[arg(short = 'O')]
    optimize: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Route {
    /// glslang, from our GLSL
    Glslang,
    /// The same, and then `spirv-opt -O`
    SpirvOpt,
    /// naga, from the WGSL
    Naga,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let wgsl = std::fs::read_to_string(&arguments.input)?;
    let (spirv, binds) = match arguments.route {
        Route::Naga => (through_naga(&arguments, &wgsl).context("naga")?, arguments.bind.clone()),
        Route::Glslang | Route::SpirvOpt => {
            // glslang turns each slot into that binding of set 0.
            let slots = arguments.bind.iter().filter_map(|bind| Some(bind.split_once('=')?.1));
            let binds = slots.map(|slot| format!("0:{slot}={slot}")).collect();
            (through_glslang(&arguments, &wgsl)?, binds)
        }
    };
    if let Some(path) = &arguments.keep {
        std::fs::write(path, &spirv)?;
    }
    let mut flags =
        vec![format!("--glsl-version={}", arguments.glsl_version), "--verify-ir".into()];
    flags.extend(arguments.optimize.then(|| "-O".into()));
    flags.extend(repeated("bind", &binds));
    print!("{}", compile("between.spv", &spirv, flags)?);
    Ok(())
}

fn repeated(flag: &str, values: &[String]) -> impl Iterator<Item = String> {
    values.iter().map(move |value| format!("--{flag}={value}"))
}

/// The GLSL that `tint-rs` makes of a file's one entry point.
fn compile(name: &str, contents: &[u8], flags: Vec<String>) -> Result<String> {
    #[derive(Parser)]
    #[command(no_binary_name = true)]
    struct Line {
        #[command(flatten)]
        flags: Flags,
    }

    let flags = Line::try_parse_from(flags)?.flags;
    let outputs = flags.compile(name, flags.language_of(Path::new(name))?, contents).outputs?;
    ensure!(outputs.len() == 1, "{name} has {} entry points", outputs.len());
    Ok(outputs[0].text().to_owned())
}

fn through_glslang(arguments: &Arguments, wgsl: &str) -> Result<Vec<u8>> {
    let mut flags = vec![format!("--entry-point={}", arguments.entry_point)];
    // In GLSL ES, glslang reads every literal from 2^127 up as infinity.
    flags.push("--glsl-version=460".into());
    flags.extend(
        repeated("bind", &arguments.bind).chain(repeated("overrides", &arguments.overrides)),
    );
    let spirv = tint_drivers::glsl_to_spirv(&compile("input.wgsl", wgsl.as_bytes(), flags)?)?;
    if arguments.route != Route::SpirvOpt {
        return Ok(spirv);
    }
    let shell = Shell::new()?;
    Ok(cmd!(shell, "spirv-opt -O - -o -").stdin(spirv).output()?.stdout)
}

fn through_naga(arguments: &Arguments, wgsl: &str) -> Result<Vec<u8>> {
    let module = naga::front::wgsl::parse_str(wgsl)?;
    let info = Validator::new(ValidationFlags::all(), Capabilities::all()).validate(&module)?;
    let constants = arguments.overrides.iter().map(|pair| {
        let (key, value) = pair.split_once('=').context("an override needs a value")?;
        Ok((key.to_owned(), value.parse()?))
    });
    let constants = constants.collect::<Result<PipelineConstants>>()?;
    let (shader_stage, entry_point) = (naga::ShaderStage::Compute, arguments.entry_point.clone());
    let entry = Some((shader_stage, entry_point.as_str()));
    let (module, info) = pipeline_constants::process_overrides(&module, &info, entry, &constants)?;

    // Left to itself, naga packs bytes with 8-bit integers.
    let capabilities = Some([spv::Capability::Shader].into_iter().collect());
    let bounds_check_policies =
        BoundsCheckPolicies { index: BoundsCheckPolicy::Restrict, ..Default::default() };
    let options = spv::Options {
        lang_version: (1, 3),
        capabilities,
        bounds_check_policies,
        ..Default::default()
    };
    let pipeline = spv::PipelineOptions { shader_stage, entry_point };
    let words = spv::write_vec(&module, &info, &options, Some(&pipeline))?;
    Ok(words.into_iter().flat_map(u32::to_le_bytes).collect())
}
