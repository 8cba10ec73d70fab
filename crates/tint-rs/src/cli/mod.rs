//! The part of the `tint-rs` program that does no I/O: its compile flags, and what they do to one
//! input. The corpus tests share it with the program. It is no part of the stable API.

mod bind;
mod flags;
mod format;
mod language;
mod link;
mod output;
mod targets;

use std::fmt::Write;

use tint_passes::PassManager;

pub use bind::Place;
pub use flags::Flags;
pub use format::Format;
pub use language::{Language, LanguageError, stage_of_suffix, stage_suffix};
pub use output::{Checker, Code, EntryName, Output};

use crate::glsl::Includer;
use crate::pipeline::Pipeline;
use crate::wesl::Importer;
use crate::{EntryPoint, Error, Module, PipelineOptions};

/// How an input finds the other files that it needs, if it can.
#[derive(Debug)]
pub enum Finder {
    /// For `#include`.
    Glsl(Option<Includer>),
    /// For `import`.
    Wesl {
        /// The input's own path.
        module: Option<String>,
        /// Finds the other modules.
        importer: Option<Importer>,
    },
}

/// An input that has been read.
#[derive(Debug)]
pub struct Reading {
    name: String,
    module: Result<Module, Error>,
    passes: PassManager,
}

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

impl Flags {
    /// Compiles the contents of the file `name`.
    pub fn compile(&self, name: &str, language: Language, bytes: &[u8]) -> Compilation {
        let finder = match language.is_wesl() {
            true => Finder::Wesl { module: None, importer: None },
            false => Finder::Glsl(None),
        };
        self.write(self.read(name, language, bytes, finder))
    }

    /// Reads the contents of the file `name`, and the files that `finder` finds for it.
    pub fn read(&self, name: &str, language: Language, bytes: &[u8], finder: Finder) -> Reading {
        let mut passes = self.pass_manager();
        let options = self.read_options(name, finder);
        let module =
            language.decode(bytes, |input| Module::read_with(input, &options, &mut passes));
        Reading { name: name.to_owned(), module, passes }
    }

    /// Writes an input with no regard to any other.
    pub fn write(&self, reading: Reading) -> Compilation {
        reading.finish(|module, passes| self.write_module(module, passes))
    }

    fn write_module(
        &self,
        module: &Module,
        passes: &mut PassManager,
    ) -> Result<Vec<Output>, Error> {
        let options = self.pipeline_options();
        match self.format() {
            Format::None if !self.wants_pipelines() => Ok(Vec::new()),
            format @ Format::Ir if !self.wants_pipelines() => {
                let shader = Box::new(targets::Dump::of(&module.ir));
                Ok(vec![Output { entry_point: None, format, shader }])
            }
            format if format.holds_whole_modules() && self.selects_all_of(module) => {
                let pipeline = &mut module.prepare(&options, passes)?;
                Ok(vec![self.write_pipeline(pipeline, None, &[])?])
            }
            _ => (self.entry_points(module)?.into_iter())
                .map(|entry| self.write_entry_point(entry, &options, passes, &[]))
                .collect(),
        }
    }

    /// `--stage` may be there only to say what a GLSL input is.
    fn selects_all_of(&self, module: &Module) -> bool {
        self.entry_point.is_none()
            && module.matching(None, self.stage).count() == module.entry_points().len()
    }

    fn entry_points<'a>(&self, module: &'a Module) -> Result<Vec<EntryPoint<'a>>, Error> {
        if let Some(name) = &self.entry_point {
            return Ok(vec![module.find_entry_point(Some(name), self.stage)?]);
        }
        let entries: Vec<_> = module.matching(None, self.stage).collect();
        if entries.is_empty() { Err(module.mismatch("no", None, self.stage)) } else { Ok(entries) }
    }

    fn write_entry_point(
        &self,
        entry: EntryPoint<'_>,
        options: &PipelineOptions,
        passes: &mut PassManager,
        linked: &[Output],
    ) -> Result<Output, Error> {
        self.write_pipeline(&mut entry.prepare(options, passes)?, Some(entry.into()), linked)
    }

    fn write_pipeline(
        &self,
        pipeline: &mut Pipeline<'_>,
        entry_point: Option<EntryName>,
        linked: &[Output],
    ) -> Result<Output, Error> {
        pipeline.write(|ir, _, passes| passes.run(&self.passes, ir))?;
        let shader = targets::write(self, pipeline, linked)?;
        Ok(Output { entry_point, format: self.format(), shader })
    }
}

impl Reading {
    fn finish(
        mut self,
        write: impl FnOnce(&Module, &mut PassManager) -> Result<Vec<Output>, Error>,
    ) -> Compilation {
        let (outputs, module) = match self.module {
            Ok(module) => (write(&module, &mut self.passes), Some(module)),
            Err(error) => (Err(error), None),
        };
        Compilation { module, outputs, trace: trace(&self.name, &self.passes) }
    }
}

fn trace(name: &str, passes: &PassManager) -> String {
    let mut trace = String::new();
    if passes.reports.is_empty() {
        return trace;
    }
    let name = name.replace(char::is_control, " ");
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
