//! What the compiler has to say about a shader.

use std::fmt;
use std::sync::Arc;

use tint_diagnostics::{Diagnostic, Message, Source};

/// Why a shader was refused. It displays as rustc's errors do, with the lines at fault.
///
/// ```
/// use tint_rs::{ErrorKind, Module};
///
/// let error = Module::from_wgsl("const a = 1;\nconst b = c;").unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::InvalidShader);
/// let place = error.messages().next().unwrap().location().unwrap();
/// assert_eq!((place.offset, place.text.unwrap().line), (23, 2));
/// ```
#[derive(Clone)]
pub struct Error {
    kind: ErrorKind,
    source: Arc<Source>,
    diagnostics: Vec<Diagnostic>,
}

/// The step at which a shader was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is malformed, breaks a rule of its language, or uses what cannot be read.
    InvalidShader,
    /// The module has no entry point of that name, or has several.
    UnknownEntryPoint,
    /// An override lacks a value, or its value makes the shader invalid.
    InvalidPipeline,
    /// The shader is valid, but cannot be written in this version of the target with these options.
    Unsupported,
    /// The compiler has found a fault of its own. The shader may well be valid.
    Internal,
}

impl Error {
    #[cold]
    pub(crate) fn new(
        kind: ErrorKind,
        source: &Arc<Source>,
        mut diagnostics: Vec<Diagnostic>,
    ) -> Error {
        diagnostics.iter_mut().for_each(|diagnostic| source.origins().trace(diagnostic));
        let is_internal = diagnostics.iter().any(|diagnostic| diagnostic.is_internal);
        let kind = if is_internal { ErrorKind::Internal } else { kind };
        Error { kind, source: Arc::clone(source), diagnostics }
    }

    /// The step at which the shader was refused.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// At least one error, and the warnings that came with it.
    pub fn messages(&self) -> impl ExactSizeIterator<Item = Message<'_>> {
        self.diagnostics.iter().map(|diagnostic| Message::new(&self.source, diagnostic))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.source.render(&self.diagnostics))
    }
}

/// Readable too, since this is what `unwrap` and a failing `main` print.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}\n{self}", self.kind)
    }
}

impl std::error::Error for Error {}

#[cfg(test)]
mod tests {
    use tint_passes::PassManager;

    use super::*;
    use crate::Module;

    #[test]
    fn what_the_verifier_finds_is_internal_at_whichever_step() {
        let module = Module::from_wgsl("fn f() -> i32 { return 1; }").unwrap();
        let mut passes = PassManager { verify: true, ..PassManager::default() };
        let vandal = |ir: &mut tint_ir::Module| {
            ir.functions.values_mut().for_each(|function| function.result = tint_ir::TypeId::F32);
        };
        let fault = passes.apply("vandal", &mut module.ir.clone(), vandal).unwrap_err();
        for step in [ErrorKind::InvalidShader, ErrorKind::InvalidPipeline, ErrorKind::Unsupported] {
            let error = module.error(step, fault.clone());
            assert_eq!(error.kind(), ErrorKind::Internal);
            assert!(error.to_string().starts_with("error: internal error after `vandal`"));
        }
    }
}
