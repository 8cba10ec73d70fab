//! The part of the `tint-rs` program that does no I/O: its compile flags, and what they do to one
//! input. The corpus tests share it with the program. It is no part of the stable API.

mod flags;
mod language;

use std::fmt::{self, Write};

use serde::Serialize;
use tint_passes::PassManager;

pub use flags::{Flags, Format};
pub use language::{Language, LanguageError, stage_suffix};

use crate::{EntryPoint, Error, Module, PipelineOptions, Stage, glsl};

/// What became of one input.
#[derive(Debug)]
pub struct Compilation {
    /// The module, if the input is valid.
    pub module: Option<Module>,
    /// What was asked for.
    pub outputs: Result<Vec<Output>, Error>,
    /// The text of `--dump-ir` and `--time-passes`.
    pub trace: String,
}

/// The text of one entry point or module.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum Output {
    /// `--format glsl`
    Glsl {
        /// What it is made from.
        entry_point: EntryName,
        /// The code, and what the host must bind.
        #[serde(flatten)]
        shader: Box<glsl::Shader>,
    },
    /// `--format ir`
    Ir {
        /// What it is made from, unless that is the whole module.
        entry_point: Option<EntryName>,
        /// The dump.
        code: String,
    },
}

/// Which entry point an [`Output`] is made from.
#[derive(Clone, Debug, Serialize)]
pub struct EntryName {
    /// Its name.
    pub name: String,
    /// Its stage.
    pub stage: Stage,
}

impl Output {
    /// What it is made from, unless that is the whole module.
    pub fn entry_point(&self) -> Option<&EntryName> {
        match self {
            Output::Glsl { entry_point, .. } => Some(entry_point),
            Output::Ir { entry_point, .. } => entry_point.as_ref(),
        }
    }

    /// What is written.
    pub fn text(&self) -> &str {
        match self {
            Output::Glsl { shader, .. } => &shader.code,
            Output::Ir { code, .. } => code,
        }
    }
}

impl fmt::Display for EntryName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.name, self.stage)
    }
}

impl Flags {
    /// Compiles the contents of the file `name`.
    pub fn compile(&self, name: &str, language: Language, bytes: &[u8]) -> Compilation {
        let mut passes = self.pass_manager();
        let options = self.read_options(name);
        let read = language.decode(bytes, |input| Module::read_with(input, &options, &mut passes));
        let (outputs, module) = match read {
            Ok(module) => (self.outputs(&module, &mut passes), Some(module)),
            Err(error) => (Err(error), None),
        };
        Compilation { module, outputs, trace: trace(name, &passes) }
    }

    fn outputs(&self, module: &Module, passes: &mut PassManager) -> Result<Vec<Output>, Error> {
        match self.format() {
            Format::None if !self.wants_pipelines() => return Ok(Vec::new()),
            Format::Ir if !self.wants_pipelines() => {
                return Ok(vec![Output::Ir { entry_point: None, code: module.to_ir() }]);
            }
            _ => {}
        }
        let options = self.pipeline_options();
        let entries = self.entry_points(module)?.into_iter();
        entries.filter_map(|entry| self.output(entry, &options, passes).transpose()).collect()
    }

    fn entry_points<'a>(&self, module: &'a Module) -> Result<Vec<EntryPoint<'a>>, Error> {
        if let Some(name) = &self.entry_point {
            return Ok(vec![module.find_entry_point(Some(name), self.stage)?]);
        }
        let entries: Vec<_> = module.matching(None, self.stage).collect();
        if entries.is_empty() { Err(module.mismatch("no", None, self.stage)) } else { Ok(entries) }
    }

    fn output(
        &self,
        entry: EntryPoint<'_>,
        options: &PipelineOptions,
        passes: &mut PassManager,
    ) -> Result<Option<Output>, Error> {
        let (mut pipeline, settings) = entry.prepare(options, passes)?;
        passes.run(&self.passes, &mut pipeline).map_err(entry.unsupported())?;
        let entry_point = EntryName { name: entry.name().to_owned(), stage: entry.stage() };
        Ok(match self.format() {
            Format::None => None,
            Format::Ir => {
                Some(Output::Ir { entry_point: Some(entry_point), code: tint_ir::dump(&pipeline) })
            }
            Format::Glsl => {
                let shader = entry.generate(&mut pipeline, settings, options, passes)?.into();
                Some(Output::Glsl { entry_point, shader })
            }
        })
    }
}

fn trace(name: &str, passes: &PassManager) -> String {
    let mut trace = String::new();
    for report in &passes.reports {
        if let Some(ir) = &report.ir {
            _ = writeln!(trace, "// {name} after {}\n{ir}", report.name);
        }
    }
    for report in &passes.reports {
        if let Some(time) = report.time {
            _ = writeln!(trace, "{:10.1} µs  {:24} {name}", time.as_secs_f64() * 1e6, report.name);
        }
    }
    trace
}
