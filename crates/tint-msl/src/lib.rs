//! The Metal Shading Language back end of the tint-rs shader compiler.
//!
//! [`generate`] first raises the IR until each instruction means in MSL what it meant in the
//! source, and then prints it.

mod host;
mod layout;
mod native;
mod print;
mod raise;
mod slots;
mod variables;
mod version;

pub use host::{BoundResource, Options, Resource, Shader, SlotKind, ThreadgroupMemory, Upload};
pub use tint_passes::{Handle, HostValue, VertexAttribute, VertexBuffer, VertexFormat, VertexStep};
pub use tint_text::SourceMap;
pub use version::Version;

use layout::Layouts;
use tint_diagnostics::Diagnostic;
use tint_ir::{GlobalId, Module};
use tint_passes::{HostValues, PassManager, Settings};
use version::Target;

/// Writes as MSL a `module` that [`tint_passes::instantiate`] made, and uses it up.
///
/// # Errors
/// When Metal, or the version at hand, cannot express the shader.
pub fn generate(
    module: &mut Module,
    settings: Settings,
    options: &Options,
    passes: &mut PassManager,
) -> Result<Shader, Diagnostic> {
    let mut cx = Context {
        settings,
        options,
        target: Target::new(options.version),
        layouts: Layouts::default(),
        host: HostValues::default(),
        uploads: Vec::new(),
        added_resources: Vec::new(),
        has_strict_math: false,
    };
    raise::raise(module, &mut cx, passes)?;
    print::print(module, cx)
}

/// What the passes and the printer share besides the module.
struct Context<'a> {
    settings: Settings,
    options: &'a Options,
    target: Target,
    layouts: Layouts,
    host: HostValues,
    /// Where the `host` values lie, once they are packed.
    uploads: Vec<Upload>,
    /// What the host binds for each variable that a pass has added.
    added_resources: Vec<(GlobalId, Resource)>,
    /// Whether Metal's compiler must leave float arithmetic as it is written.
    has_strict_math: bool,
}
