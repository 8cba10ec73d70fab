//! The GLSL reader. What its IR computes is shown by `test-corpus/glsl`, on drivers.

mod limits;
mod meaning;
mod messages;
mod preprocessor;
mod verdicts;

use tint_diagnostics::{Diagnostic, Source};
use tint_glsl::{IncludedFile, Includer, ReadOptions};
use tint_ir::{Module, Stage};

/// The verified module, or its errors.
fn read(stage: Stage, text: &str) -> Result<Module, Vec<Diagnostic>> {
    let (module, _) = tint_glsl::read(&mut Source::text("test", text), stage, &Default::default())?;
    tint_ir::verify(&module).unwrap_or_else(|fault| panic!("{fault}\n{text}"));
    Ok(module)
}

/// The first error of a compute shader.
fn refusal(text: &str) -> String {
    read(Stage::Compute, text).expect_err("it is invalid").remove(0).message
}

/// Options with which each of `files` can be included by its name.
fn including(files: &'static [(&str, &str)]) -> ReadOptions {
    let includer = Includer::new(|request| {
        let &(name, text) = files.iter().find(|it| it.0 == request.path).ok_or("no such file")?;
        Ok(IncludedFile { name: name.into(), text: text.into() })
    });
    ReadOptions { includer: Some(includer), ..ReadOptions::default() }
}

/// What a compute shader stores to its globals, in order.
fn stores(text: &str, options: &ReadOptions) -> Vec<u32> {
    let mut source = Source::text("test", text);
    let read = tint_glsl::read(&mut source, Stage::Compute, options);
    let (module, _) = read.unwrap_or_else(|errors| panic!("{}", source.render(&errors)));
    tint_ir::verify(&module).unwrap();
    tint_interpreter::stores(&module, 1000)
}
