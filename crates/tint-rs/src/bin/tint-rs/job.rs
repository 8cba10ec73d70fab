//! All the work on one input that can run beside the work on others.

use std::any::Any;
use std::fs::File;
use std::io::{Read, Seek, Write};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use tint_rs::cli::{Compilation, Output, stage_suffix};
use tint_rs::reflection::Reflection;
use tint_rs::wgsl::limits::MAX_SOURCE_BYTES;

use crate::arguments::{Arguments, is_standard};
use crate::console::{render, render_failure};

/// What became of one input.
pub struct Job<'a> {
    pub input: &'a Path,
    /// What messages call the input.
    pub name: String,
    /// Its messages, ready for standard error.
    pub log: String,
    /// What it compiled to, unless `log` says why it did not.
    pub product: Option<Product>,
}

pub struct Product {
    pub outputs: Vec<Output>,
    pub reflection: Option<Reflection>,
}

impl<'a> Job<'a> {
    pub fn run(input: &'a Path, arguments: &Arguments) -> Job<'a> {
        let name = if is_standard(input) { "<stdin>".into() } else { input.display().to_string() };
        let mut job = Job { input, name, log: String::new(), product: None };
        let outcome = catch_unwind(AssertUnwindSafe(|| job.compile(arguments)));
        if let Err(error) = outcome.unwrap_or_else(internal_error) {
            job.log += &render_failure(arguments, Some(&job.name), &error);
        }
        job
    }

    fn compile(&mut self, arguments: &Arguments) -> Result<()> {
        let bytes = read(self.input).context("cannot read the input")?;
        let language = arguments.flags.language_of(self.input)?;
        let Compilation { module, outputs, trace } =
            arguments.flags.compile(&self.name, language, &bytes);

        self.log += &trace;
        let warnings = module.iter().flat_map(|module| module.messages());
        let errors = outputs.as_ref().err().into_iter().flat_map(|error| error.messages());
        self.log.extend(warnings.chain(errors).map(|message| render(arguments, message)));

        if let (Some(module), Ok(outputs)) = (module, outputs) {
            if arguments.validate {
                outputs.iter().try_for_each(validate)?;
            }
            let reflection = arguments.reflect.is_some().then(|| module.reflect());
            self.product = Some(Product { outputs, reflection });
        }
        Ok(())
    }
}

/// A bug costs a user one input of a batch. In a debug build it must not pass for a refusal.
fn internal_error(panic: Box<dyn Any + Send>) -> Result<()> {
    if cfg!(debug_assertions) {
        resume_unwind(panic);
    }
    bail!("internal error: this is a fault of tint-rs, not of the shader")
}

/// Stops at the readers' limit, so that a wrong file does not fill the memory first.
fn read(input: &Path) -> Result<Vec<u8>> {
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

fn validate(output: &Output) -> Result<()> {
    let Output::Glsl { entry_point, shader } = output else { return Ok(()) };
    let mut code = tempfile::tempfile()?;
    code.write_all(shader.code.as_bytes())?;
    code.rewind()?;
    let verdict = Command::new("glslangValidator")
        .args(["--stdin", "-S", stage_suffix(entry_point.stage)])
        .stdin(code)
        .output()
        .context("cannot run glslangValidator, which --validate needs")?;
    let log = String::from_utf8_lossy(&verdict.stdout);
    ensure!(verdict.status.success(), "glslangValidator refuses {entry_point}\n{}", log.trim());
    Ok(())
}
