//! The flags that decide what an input compiles to, and the library options that they stand for.

use std::path::Path;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use tint_passes::{Pass, PassManager};

use super::bind::Bind;
use super::language::{InputFormat, Reader, stage_of_suffix};
use super::targets::TargetFlags;
use super::{Finder, Format};
use crate::{Optimization, PipelineOptions, ReadOptions, Safety, Stage, glsl, wesl, wgsl};

/// The flags that decide what an input compiles to.
#[derive(Clone, Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub struct Flags {
    /// What to write; none only checks [default: as the suffix of --output says, or glsl]
    #[arg(short, long)]
    format: Option<Format>,

    /// The input's language, whatever its suffix [default for standard input: wgsl]
    #[arg(long, value_name = "FORMAT", help_heading = "Input")]
    pub(super) input_format: Option<InputFormat>,

    /// Whose reader takes WGSL and SPIR-V
    #[arg(long, default_value = "native", help_heading = "Input")]
    pub(super) reader: Reader,

    /// The only extensions and language features that WGSL may use [default: all]
    #[arg(long, value_name = "NAMES", value_delimiter = ',', help_heading = "Input")]
    #[arg(num_args = 0.., require_equals = true, value_parser = wgsl_feature)]
    wgsl_features: Option<Vec<String>>,

    /// Let WGSL, read or written, use wgpu's extensions, such as i64, f64 and binding_array
    #[arg(long, help_heading = "Input")]
    pub(super) wgpu_extensions: bool,

    /// Define a macro for GLSL, or a condition and constant for WESL, as VALUE or else as 1
    #[arg(short = 'D', long = "define", value_name = "NAME[=VALUE]", help_heading = "Input")]
    defines: Vec<String>,

    /// The same as --format none
    #[arg(long, help_heading = "Input")]
    parse_only: bool,

    /// Compile only this entry point [default: all]
    #[arg(long, visible_alias = "ep", value_name = "NAME", help_heading = "Pipeline")]
    pub(super) entry_point: Option<String>,

    /// Compile only entry points of this stage: vertex, tess-control, tess-evaluation, geometry,
    /// fragment or compute
    #[arg(long, value_parser = stage, help_heading = "Pipeline")]
    pub(super) stage: Option<Stage>,

    /// Values for overrides and specialisation constants, by name or id, as in a=1,7=2.5e3
    #[arg(long, value_name = "KEY=VALUE", value_delimiter = ',', help_heading = "Pipeline")]
    #[arg(value_parser = override_value)]
    overrides: Vec<(String, f64)>,

    /// The entry point's name in the output; in GLSL it is always main
    #[arg(long, value_name = "NAME", help_heading = "Pipeline")]
    rename_entry_point: Option<String>,

    /// Place a resource or the immediates, as in 0:2=5, 0:2=1:5 or immediates=5
    #[arg(long, value_name = "GROUP:BINDING=[SET:]SLOT", value_delimiter = ',')]
    #[arg(help_heading = "Pipeline")]
    pub(super) bind: Vec<Bind>,

    /// How many resources the host binds to an array of them, as in 0:2=64
    #[arg(long, value_name = "GROUP:BINDING=COUNT", value_delimiter = ',')]
    #[arg(value_parser = super::bind::count, help_heading = "Pipeline")]
    binding_count: Vec<(crate::Binding, u32)>,
    /// The inputs are the stages of one program: make their slots and varyings agree
    #[arg(long, help_heading = "Pipeline")]
    pub link: bool,

    /// The stage that feeds the rasteriser, for stages that are compiled apart [default: any may]
    #[arg(long, value_name = "STAGE", value_parser = stage, help_heading = "Pipeline")]
    last_stage: Option<Stage>,
    /// Render this many views by the target's own multiview, not by a draw for each
    #[arg(long, value_name = "COUNT", help_heading = "Pipeline")]
    views: Option<std::num::NonZeroU32>,
    /// Locations of vertex inputs whose format is BGRA
    #[arg(long, value_name = "LOCATIONS", value_delimiter = ',', help_heading = "Pipeline")]
    pub(super) bgra_swizzle: Vec<u32>,

    /// Whether to negate the position's y [default: where that keeps the source's picture]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "true", hide_possible_values = true, help_heading = "Pipeline")]
    pub(super) flip_y: Option<bool>,

    /// Take run-time array lengths from values that the host uploads
    #[arg(long, help_heading = "Pipeline")]
    pub(super) buffer_sizes_from_host: bool,

    /// Optimise
    #[arg(short = 'O', long, help_heading = "Code")]
    optimize: bool,

    /// Optimise, and inline every call that the growth budget allows
    #[arg(long, help_heading = "Code")]
    inline_all: bool,

    /// Add source positions to the code, and a source map to the reflection
    #[arg(short = 'g', long, help_heading = "Code")]
    debug_info: bool,

    /// Replace the shader's names with short ones
    #[arg(long, help_heading = "Code")]
    rename_all: bool,

    /// Leave out all bounds checks
    #[arg(long, help_heading = "Safety")]
    disable_robustness: bool,

    /// Leave bounds checks on buffers to a robust device
    #[arg(long, help_heading = "Safety")]
    disable_buffer_robustness: bool,

    /// Leave bounds checks on textures to a robust device
    #[arg(long, help_heading = "Safety")]
    disable_texture_robustness: bool,

    /// Leave out the guards that make every loop end
    #[arg(long, help_heading = "Safety")]
    disable_loop_guards: bool,

    /// Leave workgroup memory unzeroed
    #[arg(long, help_heading = "Safety")]
    disable_workgroup_init: bool,

    #[command(flatten)]
    pub(super) targets: TargetFlags,

    /// Print the IR to standard error after each pass
    #[arg(long, help_heading = "Compiler development")]
    dump_ir: bool,

    /// Verify the IR, and what each pass claims, after each pass
    #[arg(long, help_heading = "Compiler development")]
    verify_ir: bool,

    /// Print the time of each pass to standard error
    #[arg(long, help_heading = "Compiler development")]
    time_passes: bool,

    /// Run these passes on each entry point, after those of -O
    #[arg(long, value_name = "PASS", value_delimiter = ',', help_heading = "Compiler development")]
    #[arg(value_parser = one_of(Pass::ALL, |pass| pass.name))]
    pub(super) passes: Vec<Pass>,
}

impl Flags {
    /// What to write.
    pub fn format(&self) -> Format {
        if self.parse_only { Format::None } else { self.format.unwrap_or(Format::Glsl) }
    }

    /// Lets the suffix of the `output` file choose the format, unless a flag has.
    pub fn infer_format(&mut self, output: &Path) {
        self.format = self.format.or(Format::of_file(output));
    }

    /// Why the flags do not go together, if they do not.
    pub fn conflict(&self) -> Option<&'static str> {
        let names_a_set = self.bind.iter().any(|bind| bind.place.set.is_some());
        (names_a_set && !self.format().has_sets())
            .then_some("--bind names a set, and this format has only slots")
    }

    /// Whether a flag is given that means nothing for a whole module.
    pub(super) fn wants_pipelines(&self) -> bool {
        self.entry_point.is_some()
            || self.stage.is_some()
            || !self.overrides.is_empty()
            || !self.passes.is_empty()
            || self.optimization() != Optimization::Off
    }

    pub(super) fn read_options(&self, name: &str, finder: Finder) -> ReadOptions {
        let defines = self.defines.iter().map(|it| it.split_once('=').unwrap_or((it, "1")));
        let defines = defines.map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
        let allowing = |names: &Vec<String>| wgsl::Options::allowing(names.iter().map(|it| &**it));
        let mut wgsl = self.wgsl_features.as_ref().map(allowing).unwrap_or_default();
        if self.wgpu_extensions {
            wgsl.extensions |= wgsl::Extensions::WGPU | wgsl::Extensions::TINT_INT8;
        }
        let mut options = ReadOptions { name: Some(name.to_owned()), wgsl, ..Default::default() };
        match finder {
            Finder::Glsl(includer) => options.glsl = glsl::ReadOptions { defines, includer },
            Finder::Wesl { module, importer } => {
                options.wesl = wesl::ReadOptions { defines, module, importer };
            }
        }
        options
    }

    pub(super) fn pipeline_options(&self) -> PipelineOptions {
        PipelineOptions {
            overrides: self.overrides.clone(),
            binding_counts: self.binding_count.iter().copied().collect(),
            optimization: self.optimization(),
            debug_info: self.debug_info,
            safety: self.safety(),
            rename_all: self.rename_all,
            rename_entry_point: self.rename_entry_point.clone(),
            last_stage: self.last_stage,
            views: self.views,
            ..PipelineOptions::default()
        }
    }

    pub(super) fn pass_manager(&self) -> PassManager {
        let default = PassManager::default();
        let verify = self.verify_ir || default.verify;
        PassManager { verify, dump: self.dump_ir, time: self.time_passes, ..default }
    }

    fn safety(&self) -> Safety {
        let mut safety = Safety::ALL;
        safety.buffer_bounds_checks = !self.disable_buffer_robustness;
        safety.texture_bounds_checks = !self.disable_texture_robustness;
        safety.loop_guards = !self.disable_loop_guards;
        safety.workgroup_init = !self.disable_workgroup_init;
        if self.disable_robustness {
            safety.disable_bounds_checks();
        }
        safety
    }

    fn optimization(&self) -> Optimization {
        match (self.inline_all, self.optimize) {
            (true, _) => Optimization::InlineAll,
            (false, true) => Optimization::On,
            (false, false) => Optimization::Off,
        }
    }
}

/// Parses the `name` of one of `all`, and lists them in help and completions.
pub(super) fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&value| name(value))).map(move |text| {
        *all.iter().find(|&&value| name(value) == text).expect("clap took one of these names")
    })
}

fn stage(text: &str) -> Result<Stage, &'static str> {
    Stage::from_name(text)
        .or(stage_of_suffix(text))
        .ok_or("expected vertex, tess-control, tess-evaluation, geometry, fragment or compute")
}

fn wgsl_feature(text: &str) -> Result<String, String> {
    let extensions = wgsl::Extensions::all() | wgsl::Extensions::WGPU;
    let known = [extensions.wgsl_names(), wgsl::LanguageFeatures::all().wgsl_names()];
    let known = known.concat();
    known.iter().find(|name| *name == text).cloned().ok_or(format!("expected {}", known.join(", ")))
}

fn override_value(text: &str) -> Result<(String, f64), &'static str> {
    let (key, value) = text.split_once('=').ok_or("expected NAME=VALUE or ID=VALUE")?;
    let number = value.trim().parse().or(value.trim().parse::<bool>().map(f64::from));
    Ok((key.trim().to_owned(), number.or(Err("the value must be a number, true or false"))?))
}
