//! Inputs and outputs, while they are still variables: which WGSL has, and what they must say.

use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, BuiltinValue, Contents, EntryPoint, ExecutionModes, Function, Global, GlobalId,
    Interpolation, Io, Location, Module, Number, Sampling, Scalar, Stage, TypeId,
};
use tint_passes::{
    DerivedInputs, HostValues, OutputAdjustments, Rewrite, VaryingRules, builtin_of, find_builtin,
    make_private, require_builtin, sweep,
};

use crate::Extensions;
use crate::writer::{Context, extension_for, lacks, needs_wgpu};

/// Whether a WGSL source has entry points that only wgpu takes.
pub(crate) fn uses_wgpu_interface(module: &Module) -> bool {
    let mut builtins = module.globals.values().filter_map(builtin_of);
    module.entry_points.iter().any(|entry| entry.early_fragment_tests)
        || builtins.any(BuiltinValue::is_spirv_only)
        || module.globals.values().any(|global| global.is_per_vertex)
}

/// Refuses whatever sees the several vertices of a primitive.
pub(super) fn admit_stages(module: &Module, cx: &Context<'_>) -> Result<(), Diagnostic> {
    if let Some(entry) = module.entry_points.iter().find(|it| it.stage.takes_primitives()) {
        return Err(lacks(entry.span, format_args!("{} shaders", entry.stage)));
    }
    match module.globals.values().find(|global| global.is_per_vertex) {
        Some(input) if !cx.may_use(Extensions::WGPU_PER_VERTEX) => {
            Err(needs_wgpu(input.span, "per-vertex inputs"))
        }
        _ => Ok(()),
    }
}

pub(super) fn lower(module: &mut Module, cx: &mut Context<'_>) -> Result<(), Diagnostic> {
    // Nothing that is asked for below reads a value of the host's.
    let host = &mut HostValues::default();
    if cx.is_foreign {
        drop_point_size(module)?;
        let rules = VaryingRules { has_f16: true, ..VaryingRules::default() };
        tint_passes::split_varyings(module, &rules)?;
        for entry in 0..module.entry_points.len() {
            admit(module, entry, cx)?;
        }
    }
    if cx.is_portable() {
        tint_passes::derive_inputs(module, DerivedInputs::LINEAR_INDICES, host);
        if let Some(entry) = module.entry_points.iter().find(|it| it.subgroup_size.is_some()) {
            return Err(Diagnostic::error(entry.span, "portable WGSL has no `@subgroup_size`"));
        }
    }
    if cx.is_foreign || cx.is_portable() {
        // It is only a hint, and needs a language feature.
        for global in module.globals.values_mut() {
            if let Some(Io::Builtin { depth_mode, .. }) = &mut global.io {
                *depth_mode = None;
            }
        }
    }
    if cx.options.flip_y.unwrap_or(!module.conventions.y_points_up) {
        let flip = OutputAdjustments { flip_y: true, ..OutputAdjustments::default() };
        tint_passes::adjust_outputs(module, flip, host);
    }
    Ok(())
}

/// WebGPU's points are one pixel wide, so a shader may say that and nothing else.
fn drop_point_size(module: &mut Module) -> Result<(), Diagnostic> {
    let is_point_size = |module: &Module, id: GlobalId| {
        builtin_of(&module.globals[id]) == Some(BuiltinValue::PointSize)
    };
    if !module.globals.keys().any(|id| is_point_size(module, id)) {
        return Ok(());
    }
    let uses_it = |module: &Module, function: &Function, inst| {
        let first = function.operands(inst).first().and_then(|first| first.as_global());
        first.is_some_and(|id| is_point_size(module, id))
    };
    sweep(module, uses_it, |b, inst| match *b.function.operands(inst) {
        [_] => Ok(b.constant(1.0_f32).into()),
        [_, size] if b.module.number(size) == Some(Number::F32(1.0)) => Ok(Rewrite::Remove),
        _ => Err(lacks(b.span, "point size but 1")),
    })?;
    for entry in &mut module.entry_points {
        let globals = &module.globals;
        entry.interface.retain(|&id| builtin_of(&globals[id]) != Some(BuiltinValue::PointSize));
    }
    Ok(())
}

/// Refuses what WGSL cannot say of an entry point, and adds what WGSL insists on.
fn admit(module: &mut Module, index: usize, cx: &Context<'_>) -> Result<(), Diagnostic> {
    if module.entry_points[index].early_fragment_tests {
        ignore_depth(module, index);
    }
    let entry = module.entry_points[index].clone();
    if entry.modes != ExecutionModes::default() {
        return Err(lacks(entry.span, "control over rounding, subnormals or reconvergence"));
    }
    if entry.early_fragment_tests && !cx.may_use(Extensions::WGPU_EARLY_DEPTH_TEST) {
        if can_tell_early_tests(module, &entry) {
            return Err(needs_wgpu(entry.span, "early fragment tests"));
        }
        module.entry_points[index].early_fragment_tests = false;
    }
    let has_second_source = entry.interface.iter().any(
        |&id| matches!(module.globals[id].io, Some(Io::Location(at)) if at.is_second_source()),
    );
    for &id in &entry.interface {
        let global = &mut module.globals[id];
        match global.io {
            Some(Io::Builtin { value, .. }) if value.is_spirv_only() => {
                let what = format_args!("built-in value like `{value}`");
                match extension_for(value) {
                    extension if extension.is_empty() => return Err(lacks(global.span, what)),
                    extension if !cx.may_use(extension) => {
                        return Err(needs_wgpu(global.span, what));
                    }
                    _ => {}
                }
            }
            Some(Io::Builtin { value, invariant: true, .. }) if value != BuiltinValue::Position => {
                return Err(lacks(global.span, "invariant outputs but the position"));
            }
            Some(Io::Location(at)) => {
                global.io =
                    Some(Io::Location(location(global, at, entry.stage, has_second_source)?));
            }
            Some(Io::Builtin { .. }) | None => {}
        }
    }
    if entry.stage == Stage::Vertex {
        let vec4 = TypeId::vector(Scalar::F32, 4);
        require_builtin(module, index, AddressSpace::Output, BuiltinValue::Position, vec4);
    }
    Ok(())
}

/// Vulkan ignores a depth that is written after the test.
fn ignore_depth(module: &mut Module, entry: usize) {
    let depth = find_builtin(module, entry, AddressSpace::Output, BuiltinValue::FragDepth);
    let users = |id| module.entry_points.iter().filter(|it| it.interface.contains(&id)).count();
    if let Some(depth) = depth.filter(|&id| users(id) == 1) {
        module.entry_points[entry].interface.retain(|&id| id != depth);
        make_private(module, [depth]);
    }
}

/// Whether it could show if the depth and stencil tests came after the shader.
fn can_tell_early_tests(module: &Module, entry: &EntryPoint) -> bool {
    let mut outputs = entry.interface.iter().map(|&id| &module.globals[id]);
    module.contents().contains(Contents::DISCARD)
        || module.globals.values().any(|global| module.is_storage(global))
        || outputs.any(|it| it.space == AddressSpace::Output && builtin_of(it).is_some())
}

fn location(
    global: &Global,
    at: Location,
    stage: Stage,
    has_second_source: bool,
) -> Result<Location, Diagnostic> {
    let is_input = global.space == AddressSpace::Input;
    if at.invariant && !is_input {
        return Err(lacks(global.span, "invariant outputs but the position"));
    }
    let is_varying = (stage == Stage::Fragment) == is_input;
    let (interpolation, sampling) = match (at.interpolation, at.sampling) {
        _ if !is_varying || global.is_per_vertex => Default::default(),
        (Interpolation::Flat, Sampling::Either) => (Interpolation::Flat, Sampling::Either),
        (Interpolation::Flat, _) => (Interpolation::Flat, Sampling::First),
        _ if global.ty.is_integer() => (Interpolation::Flat, Sampling::First),
        smooth => smooth,
    };
    let blend_src = (has_second_source && !is_input).then(|| at.blend_src.unwrap_or(0));
    Ok(Location { interpolation, sampling, blend_src, ..at })
}
