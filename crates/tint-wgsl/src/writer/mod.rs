//! From IR to WGSL.
//!
//! The IR means what WGSL means, so a module that was read from WGSL needs little more than
//! printing. [`raise`](raise::raise) rebuilds in WGSL's terms what other sources and the optimiser
//! bring. There is no safety code: whoever compiles the WGSL adds that.

mod check;
mod host;
mod minify;
mod print;
mod raise;

pub use host::{BoundResource, Dialect, ResourceKind, Shader, WriteOptions};

use rustc_hash::{FxHashMap, FxHashSet};
use tint_diagnostics::{Diagnostic, Span};
use tint_ir::{
    Access, Binding, BuiltinValue, Conventions, EntryPoint, Global, GlobalId, IdSet, Io, Module,
    PrimaryMap, Struct, Texture, TextureClass, Type,
};
use tint_passes::{PassManager, Settings, SplitSampler};

use crate::Extensions;

/// Writes as WGSL a `module` that [`tint_passes::instantiate`] or
/// [`tint_passes::instantiate_module`] made of `source`, and uses it up.
///
/// # Errors
/// When WGSL cannot express the module.
pub fn generate(
    module: &mut Module,
    source: &Module,
    settings: Settings,
    options: &WriteOptions,
    passes: &mut PassManager,
) -> Result<Shader, Diagnostic> {
    let is_foreign = module.conventions != Conventions::WEBGPU
        || raise::uses_wgpu_interface(module)
        || !module.extra_scalars.is_empty()
        || module.globals.values().any(|global| is_only_in_wgpu(module, global));
    let (split_samplers, declarations) = Default::default();
    let mut cx = Context { source, settings, options, is_foreign, split_samplers, declarations };
    raise::raise(module, &mut cx, passes)?;
    let mut shader = print::print(module, cx)?;
    if options.minify {
        (shader.code, shader.source_map) = (minify::minify(&shader.code), None);
    }
    Ok(shader)
}

/// The extension that has `value`, if one does.
fn extension_for(value: BuiltinValue) -> Extensions {
    use BuiltinValue::*;
    match value {
        ClipDistances => Extensions::CLIP_DISTANCES,
        PrimitiveIndex => Extensions::PRIMITIVE_INDEX,
        SubgroupInvocationId | SubgroupSize | SubgroupId | NumSubgroups => Extensions::SUBGROUPS,
        ViewIndex => Extensions::WGPU_MULTIVIEW,
        Barycentric | BarycentricNoPerspective => Extensions::WGPU_BARYCENTRICS,
        _ => Extensions::empty(),
    }
}

fn has_atomic_access(texture: Texture) -> bool {
    matches!(texture.class, TextureClass::Storage { access: Access::Atomic, .. })
}

fn is_only_in_wgpu(module: &Module, global: &Global) -> bool {
    global.is_resource_array(&module.types)
        || matches!( module.types.get(global.ty), Type::Texture(texture) if has_atomic_access(texture))
}

/// What the passes and the printer share besides the module.
struct Context<'a> {
    source: &'a Module,
    settings: Settings,
    options: &'a WriteOptions,
    /// Whether the source is not WebGPU's WGSL, and so may do what WGSL does not allow.
    is_foreign: bool,
    split_samplers: Vec<SplitSampler>,
    declarations: Declarations,
}

impl Context<'_> {
    fn is_portable(&self) -> bool {
        self.options.dialect == Dialect::Portable
    }

    fn may_use(&self, extension: Extensions) -> bool {
        self.options.wgpu_extensions.contains(extension)
    }

    /// Whether the functions are no longer those of a valid WGSL module, statement for statement.
    fn is_restructured(&self) -> bool {
        self.is_foreign || self.settings.is_optimized || self.is_portable()
    }
}

/// What the passes decide and the printer spells.
#[derive(Default)]
struct Declarations {
    /// The entry points, which leave the module once they have parameters and results.
    entries: Vec<Entry>,
    /// What each member of a struct in a stage's interface is connected to.
    connections: FxHashMap<Struct, Vec<Io>>,
    /// The structs whose offsets matter. Those of a WGSL source all do, and are not listed.
    laid_out: FxHashSet<Struct>,
    /// The globals that nothing uses any longer.
    omitted: IdSet<GlobalId>,
    /// Where the source binds each resource.
    source_bindings: PrimaryMap<GlobalId, Option<Binding>>,
    /// For each variable that stands for an element of an array of resources, its index.
    elements: FxHashMap<GlobalId, u32>,
}

/// An entry point whose function takes its inputs and returns its outputs.
struct Entry {
    source: EntryPoint,
    /// What each parameter is connected to, unless it is a struct.
    parameters: Vec<Option<Io>>,
    /// What the result is connected to, unless it is a struct or there is none.
    result: Option<Io>,
    /// The resources that it names in a WGSL source.
    resources: Vec<GlobalId>,
}

/// The refusal of something that WGSL lacks.
#[cold]
fn lacks(span: Span, what: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(span, format!("WGSL has no {what}"))
}

/// The refusal of something that only wgpu's WGSL has.
#[cold]
fn needs_wgpu(span: Span, what: impl std::fmt::Display) -> Diagnostic {
    lacks(span, what)
        .with_note("wgpu's extensions do: allow them with `--wgpu-extensions` or `wgpu_extensions`")
}
