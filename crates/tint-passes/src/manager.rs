//! Running passes, with the checks that were asked for between them.

use tint_diagnostics::Diagnostic;
use tint_ir::Module;

/// Runs passes one after another.
#[derive(Debug, Default)]
pub struct PassManager {
    /// Whether to verify the module after each pass in release builds too.
    pub verify: bool,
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
        pass(module)?;
        if self.verify || cfg!(debug_assertions) {
            tint_ir::verify(module).map_err(|error| {
                Diagnostic::error(error.span, format!("internal error after `{name}`: {error}"))
            })?;
        }
        Ok(())
    }
}
