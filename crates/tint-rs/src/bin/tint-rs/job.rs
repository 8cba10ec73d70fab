//! All the work on one input that can run beside the work on others.

use std::fs::File;
use std::io::Read;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use tint_rs::cli::{Compilation, Output, Reading};
use tint_rs::reflection::Reflection;
use tint_rs::wgsl::limits::MAX_SOURCE_BYTES;

use crate::arguments::{Arguments, is_standard};
use crate::console::{render, render_failure};
use crate::includes::Includes;
use crate::packages::Packages;
use crate::validate::validate;

/// What became of one input.
pub struct Job<'a> {
    arguments: &'a Arguments,
    pub input: &'a Path,
    /// What messages call the input.
    pub name: String,
    pub includes: Includes,
    /// Its messages, ready for standard error.
    pub log: String,
    /// What it compiled to, unless a log says why it did not.
    pub product: Option<Product>,
}

pub struct Product {
    pub outputs: Vec<Output>,
    pub reflection: Option<Reflection>,
}

impl<'a> Job<'a> {
    pub fn run(input: &'a Path, arguments: &'a Arguments) -> Job<'a> {
        let mut job = Job::new(input, arguments);
        job.attempt(|job| job.finish(arguments.flags.write(job.read()?)));
        job
    }

    /// Compiles all inputs as one program, so either each job has a product or none has.
    pub fn run_linked(arguments: &'a Arguments) -> Vec<Job<'a>> {
        let mut jobs: Vec<_> = arguments.inputs.iter().map(|it| Job::new(it, arguments)).collect();
        let readings: Vec<_> = jobs.iter_mut().map(|job| job.attempt(|job| job.read())).collect();
        let readings: Option<Vec<_>> = readings.into_iter().collect();
        let link = |readings| jobs[0].attempt(|_| Ok(arguments.flags.link(readings)));
        let compilations = readings.and_then(link).unwrap_or_default();
        for (job, compilation) in jobs.iter_mut().zip(compilations) {
            job.attempt(|job| job.finish(compilation));
        }
        if jobs.iter().any(|job| job.product.is_none()) {
            jobs.iter_mut().for_each(|job| job.product = None);
        }
        jobs
    }

    fn new(input: &'a Path, arguments: &'a Arguments) -> Job<'a> {
        let name = if is_standard(input) { "<stdin>".into() } else { input.display().to_string() };
        let includes = Includes::new(&name, input, &arguments.include_dir);
        Job { arguments, input, name, includes, log: String::new(), product: None }
    }

    /// Logs why `step` fails. So a bug costs a user one input of a batch, but in a debug build it
    /// must not pass for a refusal.
    fn attempt<T>(&mut self, step: impl FnOnce(&mut Self) -> Result<T>) -> Option<T> {
        let outcome = catch_unwind(AssertUnwindSafe(|| step(self))).unwrap_or_else(|panic| {
            if cfg!(debug_assertions) {
                resume_unwind(panic);
            }
            bail!("internal error: this is a fault of tint-rs, not of the shader")
        });
        let log = |error: &_| self.log += &render_failure(self.arguments, Some(&self.name), error);
        outcome.inspect_err(log).ok()
    }

    fn read(&self) -> Result<Reading> {
        let bytes = read(self.input).context("cannot read the input")?;
        let flags = &self.arguments.flags;
        let language = flags.language_of(self.input)?;
        let finder = match language.is_wesl() {
            true => self.includes.for_wesl(Packages::new(self.input, &self.arguments.include_dir)),
            false => self.includes.for_glsl(),
        };
        Ok(flags.read(&self.name, language, &bytes, finder))
    }

    fn finish(&mut self, Compilation { module, outputs, trace }: Compilation) -> Result<()> {
        let arguments = self.arguments;
        self.log += &trace;
        let warnings = module.iter().flat_map(|module| module.messages());
        let errors = outputs.as_ref().err().into_iter().flat_map(|error| error.messages());
        self.log.extend(warnings.chain(errors).map(|message| render(arguments, message)));

        if let (Some(module), Ok(outputs)) = (module, outputs) {
            if arguments.validate {
                outputs.iter().try_for_each(|output| validate(output, &arguments.flags))?;
            }
            let reflection = arguments.reflect.is_some().then(|| module.reflect());
            self.product = Some(Product { outputs, reflection });
        }
        Ok(())
    }
}

/// Stops at the readers' limit, so that a wrong file does not fill the memory first.
pub fn read(input: &Path) -> Result<Vec<u8>> {
    let file: Box<dyn Read> =
        if is_standard(input) { Box::new(std::io::stdin()) } else { Box::new(File::open(input)?) };
    let mut bytes = Vec::with_capacity(64 << 10);
    file.take(MAX_SOURCE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() <= MAX_SOURCE_BYTES,
        "it is over the limit of {} MiB",
        MAX_SOURCE_BYTES >> 20
    );
    Ok(bytes)
}
