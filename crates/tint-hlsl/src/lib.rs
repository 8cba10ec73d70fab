//! The HLSL back end of the tint-rs shader compiler: shader model 5.1 for FXC, and 6.0 to 6.8 for
//! DXC, as HLSL 2018 and 2021 alike.
//!
//! [`generate`] first raises the IR until each instruction means in HLSL what it meant in the
//! source, and then prints it.

mod host;
mod model;
mod native;
mod print;
mod raise;

pub use host::{BoundResource, Options, RegisterKind, Resource, Shader, Signature, Upload};
pub use model::Model;

use tint_diagnostics::Diagnostic;
use tint_ir::Module;
use tint_passes::{PassManager, Settings};

/// Writes as HLSL a `module` that [`tint_passes::instantiate`] made, and uses it up.
///
/// # Errors
/// When the shader model cannot express the shader, or the host gave two resources one register.
pub fn generate(
    module: &mut Module,
    settings: Settings,
    options: &Options,
    passes: &mut PassManager,
) -> Result<Shader, Diagnostic> {
    let declarations = raise::raise(module, settings, options, passes)?;
    Ok(print::print(module, declarations, settings, options))
}
