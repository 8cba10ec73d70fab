//! From IR to GLSL.
//!
//! [`generate`] first raises the IR until each instruction means in GLSL what it meant in the
//! source, and then prints it.

mod declaration;
mod host;
mod native;
mod print;
mod raise;
mod version;

pub use host::{
    BoundResource, Handle, HostValue, InlinedCall, MappedLine, Options, Origin, Place,
    ProvokingVertex, Resource, Shader, SlotKind, SourceMap, SourcePosition, Upload, UploadTarget,
    Variable, VariablePlace, Varying,
};
pub use raise::slots::Linkage;
pub use version::{Extension, Extensions, Version};

use declaration::Declarations;
use tint_diagnostics::Diagnostic;
use tint_ir::Module;
use tint_passes::{HostValues, PassManager, Settings};
use version::Target;

/// Writes as GLSL a `module` that [`tint_passes::instantiate`] made, and uses it up. `linkage` gives
/// that of the module that it was made from, and is only called if that matters.
///
/// # Errors
/// When the version and extensions at hand cannot express the shader.
pub fn generate<'a>(
    module: &mut Module,
    linkage: &dyn Fn() -> Option<&'a Linkage>,
    settings: Settings,
    options: &Options,
    passes: &mut PassManager,
) -> Result<Shader, Diagnostic> {
    let target = Target::new(options.version, options.extensions);
    let (host, varyings, declarations) = Default::default();
    let mut cx = Context { settings, options, target, host, varyings, declarations };
    raise::raise(module, &mut cx, passes)?;
    raise::slots::assign(module, linkage, &mut cx)?;
    print::print(module, cx)
}

/// What the passes and the printer share besides the module.
struct Context<'a> {
    settings: Settings,
    options: &'a Options,
    target: Target,
    host: HostValues,
    varyings: Vec<Varying>,
    declarations: Declarations,
}
