//! The GLSL back end of the tint-rs shader compiler.
//!
//! [`generate`] first raises the IR until each instruction means in GLSL what it meant in the
//! source, and then prints it.

mod host;
mod native;
mod print;
mod raise;
mod version;

pub use host::{
    BoundResource, Handle, HostValue, Options, Place, Resource, Shader, SlotKind, Upload,
    UploadTarget, Workgroup,
};
use tint_diagnostics::Diagnostic;
use tint_ir::Module;
use tint_passes::PassManager;
use version::Target;
pub use version::{Extension, Extensions, Version};

/// Writes a module that [`tint_passes::instantiate`] made as GLSL.
///
/// # Errors
/// When the version and extensions at hand cannot express the shader.
pub fn generate(
    mut module: Module,
    options: &Options,
    passes: &mut PassManager,
) -> Result<Shader, Diagnostic> {
    let mut cx = Context { options, target: Target::new(options.version, options.extensions) };
    raise::raise(&mut module, &mut cx, passes)?;
    let code = print::print(module, &mut cx)?;
    let extensions = cx.target.requested();
    let (resources, uploads) = (Vec::new(), Vec::new());
    Ok(Shader { code, resources, declares_slots: true, uploads, workgroup: None, extensions })
}

/// What the passes and the printer share besides the module.
struct Context<'a> {
    options: &'a Options,
    target: Target,
}
