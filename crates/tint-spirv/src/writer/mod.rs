//! From IR to SPIR-V for Vulkan.
//!
//! [`generate`] first raises the IR until each instruction is one that SPIR-V has, with the meaning
//! that it had in the source, and then emits words.

mod emit;
mod host;
mod raise;

pub use host::{
    BoundResource, Capabilities, Capability, DescriptorType, Extension, Extensions, Features,
    Options, Resource, Shader, SpecializationConstant, Upload, Version,
};
pub use tint_passes::{ExternalBindings, HostValue};

use tint_diagnostics::{Diagnostic, Span};
use tint_ir::Module;
use tint_passes::{PassManager, Settings};

/// Writes as SPIR-V a `module` that is a copy of one or all of the entry points of `source`, and
/// uses it up. Overrides that are still open become specialisation constants.
///
/// # Errors
/// When Vulkan, or the version and capabilities at hand, cannot express the shader.
pub fn generate(
    module: &mut Module,
    source: &Module,
    settings: Settings,
    options: &Options,
    passes: &mut PassManager,
) -> Result<Shader, Diagnostic> {
    if module.entry_points.is_empty() {
        return Err(Diagnostic::error(Span::NONE, "the module has no entry point")
            .with_note("Vulkan takes no SPIR-V without one"));
    }
    let mut target = Target::new(module, settings, options);
    let cx = &mut raise::Context { source, safety: settings.safety, options, target: &mut target };
    let interface = raise::raise(module, cx, passes)?;

    let start = passes.start();
    let emitted = emit::emit(module, source, &target)?;
    passes.finish("emit", module, start)?;

    let names = module.entry_points.iter().map(|entry| module.symbols[entry.name].to_owned());
    Ok(Shader {
        version: target.version,
        entry_point_names: names.collect(),
        resources: interface.resources(module, &emitted.globals),
        push_constant_size: raise::push_constant_size(module, &emitted.globals),
        uploads: interface.uploads,
        workgroup: settings.workgroup,
        words: emitted.words,
        specialization_constants: emitted.specialization_constants,
        capabilities: emitted.capabilities,
        extensions: emitted.extensions,
        keeps_source_layouts: module.conventions.has_vulkan_layouts
            || options.features.uniform_buffer_standard_layout,
    })
}

/// What the output may and does rely on.
struct Target {
    version: Version,
    /// Those that the host allows.
    capabilities: Capabilities,
    keeps_names: bool,
    /// Whether `discard` is SPIR-V's own demotion.
    demotes: bool,
    /// Whether workgroup variables may have initializers.
    initializes_workgroup: bool,
    /// Whether all of them get one.
    zeroes_workgroup: bool,
}

impl Target {
    fn new(module: &Module, settings: Settings, options: &Options) -> Target {
        let of_source = module.spirv_minor_version.and_then(Version::from_minor);
        // The device has whatever a SPIR-V source relies on.
        let is_initialized = |global: &tint_ir::Global| {
            global.space == tint_ir::AddressSpace::Workgroup && global.initializer.is_some()
        };
        let is_spirv = module.spirv_minor_version.is_some();
        let initializes_workgroup = options.features.zero_initialize_workgroup_memory
            || (is_spirv && module.globals.values().any(is_initialized));
        Target {
            version: options.version.or(of_source.max(Some(Version::V1_3))).unwrap_or_default(),
            capabilities: options.capabilities,
            keeps_names: !settings.rename_all,
            demotes: (options.features.demote_to_helper_invocation || is_spirv)
                && options.capabilities.contains(Capability::DemoteToHelperInvocation),
            initializes_workgroup,
            zeroes_workgroup: initializes_workgroup && settings.safety.workgroup_init,
        }
    }
}
