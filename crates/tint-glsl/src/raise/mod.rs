//! The passes that raise the IR to GLSL, and their order.

use tint_diagnostics::Diagnostic;
use tint_ir::Module;
use tint_passes::PassManager;

use crate::Context;

pub(crate) fn raise(
    module: &mut Module,
    _cx: &mut Context<'_>,
    passes: &mut PassManager,
) -> Result<(), Diagnostic> {
    module.native_name = Some(|code| crate::native::Glsl::from_code(code).spelling());
    passes.lower("legalize-arguments", module, tint_passes::legalize_arguments)
}
