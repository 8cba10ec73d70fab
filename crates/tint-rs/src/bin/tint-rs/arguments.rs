//! The command line's grammar.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::error::ErrorKind;
use clap::{ColorChoice, CommandFactory, Parser, ValueEnum, ValueHint};
use tint_rs::cli::{Flags, Format};

const EXAMPLES: &str = "\
Examples:
  tint-rs shader.wgsl                                 Print GLSL ES 3.10 for every entry point
  tint-rs shader.wgsl --entry-point fs -o sky.frag    Write one entry point to a file
  tint-rs shader.wgsl -o shader.spv                   The whole module as SPIR-V for Vulkan
  tint-rs sky.frag -o sky.wgsl                        Vulkan GLSL as WGSL
  tint-rs shader.wgsl --link -f hlsl --out-dir hlsl   HLSL for the stages of one program
  tint-rs shader.spv --glsl-version 330 -O            Optimised desktop GLSL from SPIR-V
  tint-rs shaders/*.wgsl --out-dir glsl               One file for each entry point, in parallel
  tint-rs shaders/*.wgsl --format none                Only check
  tint-rs shader.wgsl --format none --reflect -       Print bindings and layouts as JSON

Exit status: 0 on success, 1 if an input or output is at fault, 2 on wrong usage.";

/// Compiles WGSL, SPIR-V and Vulkan GLSL shaders to GLSL, SPIR-V, WGSL, HLSL and MSL.
#[derive(Debug, Parser)]
#[command(name = "tint-rs", version, after_help = EXAMPLES, args_override_self = true)]
#[command(arg_required_else_help = true)]
pub struct Arguments {
    /// .wgsl, .wesl, .spv, .spvasm, or Vulkan GLSL as .vert, .frag, .comp; - for standard input
    #[arg(value_name = "INPUT", required = true, value_hint = ValueHint::FilePath)]
    pub inputs: Vec<PathBuf>,

    /// Write the one output to FILE, whole or not at all
    #[arg(short, long, visible_alias = "output-name", value_name = "FILE")]
    pub output: Option<PathBuf>,

    /// Write each entry point to DIR/INPUT.ENTRY.STAGE, plus the format's suffix
    #[arg(long, value_name = "DIR", conflicts_with = "output", value_hint = ValueHint::DirPath)]
    pub out_dir: Option<PathBuf>,

    /// Write reflection as JSON to FILE; - for standard output, in place of the code
    #[arg(long, value_name = "FILE")]
    pub reflect: Option<PathBuf>,

    /// Write a Make rule to FILE, which says what files the outputs are made from
    #[arg(long, value_name = "FILE")]
    pub depfile: Option<PathBuf>,

    /// Look for GLSL includes and WESL packages in DIR; NAME=DIR names one package
    #[arg(short = 'I', long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub include_dir: Vec<PathBuf>,

    /// Run the target's own checker on the code before writing it
    #[arg(long)]
    pub validate: bool,

    /// Keep running, and compile again when an input or a file that it uses changes
    #[arg(short, long)]
    pub watch: bool,

    /// Compile this many inputs at once [default: one for each core]
    #[arg(short, long, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,

    /// How to write messages to standard error
    #[arg(long, value_name = "FORMAT", default_value = "plain")]
    pub diagnostics_format: DiagnosticsFormat,

    /// When to colour messages
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    pub color: ColorChoice,

    /// Print a completion script for SHELL
    #[arg(long, value_name = "SHELL", exclusive = true)]
    pub completions: Option<clap_complete::Shell>,

    #[command(flatten)]
    pub flags: Flags,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum DiagnosticsFormat {
    Plain,
    Json,
}

impl Arguments {
    /// The process's arguments. Wrong usage ends it with status 2.
    pub fn from_environment() -> Arguments {
        // Tint has one long flag with a single dash, which clap would take for two short ones.
        let respell = |word: OsString| if word == "-ep" { "--ep".into() } else { word };
        let mut arguments = Arguments::parse_from(wild::args_os().map(respell));
        if let Some(output) = &arguments.output {
            arguments.flags.infer_format(output);
        }
        if let Some(conflict) = arguments.conflict() {
            Arguments::command().error(ErrorKind::ArgumentConflict, conflict).exit();
        }
        arguments
    }

    /// The file that `--output` names, unless that is standard output.
    pub fn output_file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| !is_standard(path))
    }

    fn conflict(&self) -> Option<&'static str> {
        if self.output.is_some() && self.inputs.len() > 1 {
            Some("--output takes one input; use --out-dir for several")
        } else if self.inputs.iter().filter(|input| is_standard(input)).count() > 1 {
            Some("standard input can be read only once")
        } else if self.watch && self.inputs.iter().any(|input| is_standard(input)) {
            Some("--watch needs files, and standard input is none")
        } else if self.output.is_some() && self.output == self.reflect {
            Some("--output and --reflect name the same file")
        } else if self.validate && self.flags.format() == Format::Ir {
            Some("--validate has no checker for --format ir")
        } else if self.depfile.is_some() && self.output_file().is_none() && self.out_dir.is_none() {
            Some("--depfile needs files to make rules for; give --output or --out-dir")
        } else {
            self.flags.conflict()
        }
    }
}

/// Whether `path` stands for standard input or output.
pub fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}
