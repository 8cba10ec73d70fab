//! Running passes, with the checks and reports that were asked for between them.

use std::time::{Duration, Instant};

use tint_diagnostics::Diagnostic;
use tint_ir::{Module, SMALL_BUILD, Span};

use crate::{Analyses, Pass};

/// Runs passes one after another. By default it verifies in debug builds.
#[derive(Debug)]
pub struct PassManager {
    /// Whether to check the module, and all that a pass claims, after each pass.
    pub verify: bool,
    /// Whether to report the module's text after each pass.
    pub dump: bool,
    /// Whether to report how long each pass takes.
    pub time: bool,
    /// One for each pass so far, if `dump` or `time` is set.
    pub reports: Vec<PassReport>,
}

/// What one run of a pass left behind.
#[derive(Clone, Debug)]
pub struct PassReport {
    /// The name of the pass.
    pub name: &'static str,
    /// The module afterwards.
    pub ir: Option<String>,
    /// How long the pass took, without the checks.
    pub time: Option<Duration>,
}

impl Default for PassManager {
    fn default() -> Self {
        PassManager {
            verify: cfg!(debug_assertions),
            dump: false,
            time: false,
            reports: Vec::new(),
        }
    }
}

impl PassManager {
    /// Runs a pass that keeps no analysis valid and may refuse the shader.
    #[inline]
    pub fn lower(
        &mut self,
        name: &'static str,
        module: &mut Module,
        pass: impl FnOnce(&mut Module) -> Result<(), Diagnostic>,
    ) -> Result<(), Diagnostic> {
        let start = self.start();
        pass(module)
            .map_err(|error| Diagnostic { span: module.debug.resolve(error.span).0, ..error })?;
        self.finish(name, module, start)
    }

    /// [`lower`](Self::lower) for a pass that refuses nothing.
    #[inline]
    pub fn apply(
        &mut self,
        name: &'static str,
        module: &mut Module,
        pass: impl FnOnce(&mut Module),
    ) -> Result<(), Diagnostic> {
        self.lower(name, module, |module| {
            pass(module);
            Ok(())
        })
    }

    /// Runs `passes` in order. They share each analysis for as long as they preserve it.
    pub fn run(&mut self, passes: &[Pass], module: &mut Module) -> Result<(), Diagnostic> {
        let mut analyses = Analyses::default();
        for pass in passes {
            self.lower(pass.name, module, |module| (pass.run)(module, &mut analyses))?;
            analyses.retain(pass.preserves);
            if self.verifies()
                && let Some(stale) = analyses.find_stale(module)
            {
                let fault = format!("it claims to preserve the {stale} analysis, and does not");
                return Err(Diagnostic::internal(Span::NONE, pass.name, &fault));
            }
        }
        Ok(())
    }

    /// When verifying, checks the `claim` of the pass `name` that certain forms are gone.
    #[inline]
    pub fn check(
        &self,
        name: &'static str,
        module: &Module,
        claim: fn(&Module) -> Result<(), &'static str>,
    ) -> Result<(), Diagnostic> {
        let outcome = if self.verifies() { claim(module) } else { Ok(()) };
        outcome.map_err(|fault| Diagnostic::internal(Span::NONE, name, fault))
    }

    /// Starts a step that makes a module. Its result goes to [`finish`](Self::finish).
    #[inline]
    pub fn start(&self) -> Option<Instant> {
        self.time.then(Instant::now)
    }

    /// Reports on and checks what the step `name` made of `module`.
    #[inline]
    pub fn finish(
        &mut self,
        name: &'static str,
        module: &Module,
        start: Option<Instant>,
    ) -> Result<(), Diagnostic> {
        if !SMALL_BUILD && (self.dump || self.time) {
            self.report(name, module, start);
        }
        if self.verifies() { verify(name, module) } else { Ok(()) }
    }

    #[inline]
    fn verifies(&self) -> bool {
        !SMALL_BUILD && self.verify
    }

    #[cold]
    fn report(&mut self, name: &'static str, module: &Module, start: Option<Instant>) {
        let time = start.map(|start| start.elapsed());
        let ir = self.dump.then(|| tint_ir::dump(module));
        self.reports.push(PassReport { name, ir, time });
    }
}

#[cold]
fn verify(pass: &str, module: &Module) -> Result<(), Diagnostic> {
    tint_ir::verify(module).map_err(|error| {
        Diagnostic::internal(module.debug.resolve(error.span).0, pass, &error.message)
    })
}
