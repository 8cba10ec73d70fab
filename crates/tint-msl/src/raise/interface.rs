//! The entry point's inputs and outputs, which stay variables until they are printed.

use smallvec::SmallVec;
use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, Builder, BuiltinValue, Function, Global, GlobalId, InstId, Module, Op, Scalar,
    Stage, TypeId, Value,
};
use tint_passes::polyfill::subgroups::LaneMask;
use tint_passes::{
    DerivedInputs, OutputAdjustments, VaryingRules, adjust_outputs, before_returns, builtin_of,
    derive_inputs, fetch_vertices, find_builtin, load_builtin, make_private,
    narrow_inputs_to_sample, replace_input_loads, require_builtin, require_one_blended_target,
    split_varyings,
};

use super::subgroups::SimdGroup;
use crate::native::Msl;
use crate::version::{Feature, Target};
use crate::{Context, Resource};

pub(super) fn lower(module: &mut Module, cx: &mut Context<'_>) -> Result<(), Diagnostic> {
    let mut derived = DerivedInputs::DRAW_INDEX | DerivedInputs::LINEAR_INDICES;
    derived.set(DerivedInputs::VIEW_INDEX, cx.settings.views.is_none());
    derive_inputs(module, derived, &mut cx.host);
    narrow_inputs_to_sample(module);
    compute_inputs(module, &mut cx.target)?;
    let (stage, options) = (module.entry_points[0].stage, cx.options);
    if stage == Stage::Compute {
        return Ok(());
    }

    return_only_at_end(module);
    split_varyings(module, &VaryingRules { has_f16: true, ..Default::default() })?;
    require_one_blended_target(module)?;
    if stage == Stage::Vertex && !options.vertex_buffers.is_empty() {
        let safety = cx.settings.safety;
        let buffers = fetch_vertices(module, &options.vertex_buffers, safety, &mut cx.host)?;
        let resources = buffers.iter().map(|&(id, index)| (id, Resource::VertexBuffer { index }));
        cx.added_resources.extend(resources);
    }
    fit_outputs(module, options.point_size);
    let conventions = module.conventions;
    let adjustments = OutputAdjustments {
        flip_y: options.flip_y.unwrap_or(!conventions.y_points_up),
        is_flip_chosen: options.flip_y.is_some(),
        remap_depth: false,
        point_size: options.point_size && conventions.implies_point_size,
        clamp_depth: options.clamp_depth && conventions.clamps_depth,
        sample_mask: options.sample_mask,
    };
    adjust_outputs(module, adjustments, &mut cx.host);
    Ok(())
}

/// Loads a builtin input that is a `u32`, whether or not the source has it.
pub(super) fn load_input(b: &mut Builder<'_>, value: BuiltinValue) -> Value {
    load_builtin(b, 0, value, TypeId::U32)
}

/// Replaces the inputs for which Metal has no attribute, but a function or a formula.
fn compute_inputs(module: &mut Module, target: &mut Target) -> Result<(), Diagnostic> {
    let is_computed = |global: &Global| {
        use BuiltinValue::{HelperInvocation, SamplePosition};
        builtin_of(global).is_some_and(|value| {
            matches!(value, HelperInvocation | SamplePosition) || LaneMask::of(value).is_some()
        })
    };
    if !module.entry_points[0].interface.iter().any(|&id| is_computed(&module.globals[id])) {
        return Ok(());
    }
    // Even if it is not read, a sample's position makes the shader run for each sample.
    if find_builtin(module, 0, AddressSpace::Input, BuiltinValue::SamplePosition).is_some() {
        require_builtin(module, 0, AddressSpace::Input, BuiltinValue::SampleIndex, TypeId::U32);
    }
    let mut outcome = Ok(());
    replace_input_loads(module, |b, _, input| {
        let global = Some(&b.module.globals[input]).filter(|global| is_computed(global))?;
        Some(match builtin_of(global)? {
            BuiltinValue::HelperInvocation => {
                outcome = target.require(Feature::HelperQuery, b.span);
                b.value(Msl::IsHelper.op(), TypeId::BOOL, &[])
            }
            BuiltinValue::SamplePosition => {
                let sample = load_input(b, BuiltinValue::SampleIndex);
                b.value(Msl::SamplePosition.op(), TypeId::vector(Scalar::F32, 2), &[sample])
            }
            mask => LaneMask::of(mask)?.compute(b, &SimdGroup),
        })
    });
    module.entry_points[0].interface.retain(|&id| {
        let global = &mut module.globals[id];
        global.io = global.io.filter(|_| !is_computed(global));
        global.io.is_some()
    });
    outcome
}

/// The printer returns the outputs at the end of the entry point. So one that returns earlier
/// becomes a function that a new one calls.
fn return_only_at_end(module: &mut Module) {
    let inner = module.entry_points[0].function;
    let function = &module.functions[inner];
    let end = function.terminator(function.body());
    let is_early = |inst: InstId| function.op(inst) == Op::Return && inst != end;
    if function.op(end) == Op::Return && !function.all_insts().any(is_early) {
        return;
    }
    let mut outer = Function::new(function.name, TypeId::VOID, function.span, 8);
    let b = &mut Builder::new(module, &mut outer);
    b.call(inner, &[]);
    b.statement(Op::Return, &[]);
    let name = [&module.symbols[module.entry_points[0].name], "_body"].concat();
    module.functions[inner].name = Some(module.symbols.intern(&name));
    module.entry_points[0].function = module.functions.push(outer);
}

/// Adds the outputs that Metal demands, and drops those that it forbids.
fn fit_outputs(module: &mut Module, has_point_size: bool) {
    let entry = &module.entry_points[0];
    let (stage, tests_early) = (entry.stage, entry.early_fragment_tests);
    let find = |module: &Module, value| find_builtin(module, 0, AddressSpace::Output, value);
    let point_size = find(module, BuiltinValue::PointSize).filter(|_| !has_point_size);
    // Vulkan ignores a depth that is written after the test.
    let depth = find(module, BuiltinValue::FragDepth).filter(|_| tests_early);
    let distances = find(module, BuiltinValue::ClipDistances);
    if let Some(distances) = distances {
        copy_out_by_element(module, distances);
    }
    let dropped: SmallVec<[GlobalId; 3]> =
        [point_size, depth, distances].into_iter().flatten().collect();
    if !dropped.is_empty() {
        module.entry_points[0].interface.retain(|id| !dropped.contains(id));
        make_private(module, dropped);
    }

    let is_output = |&id: &GlobalId| module.globals[id].space == AddressSpace::Output;
    if stage == Stage::Vertex && module.entry_points[0].interface.iter().any(is_output) {
        let ty = TypeId::vector(Scalar::F32, 4);
        require_builtin(module, 0, AddressSpace::Output, BuiltinValue::Position, ty);
    }
}

/// Gives an output array a twin, which as a plain array of C++ can only be assigned in parts.
fn copy_out_by_element(module: &mut Module, array: GlobalId) {
    let twin = module.globals.push(module.globals[array]);
    module.entry_points[0].interface.push(twin);
    let count = module.types.element_count(module.globals[array].ty).unwrap_or(0);
    before_returns(module, 0, |b| {
        for index in 0..count {
            let [from, to] = [array, twin].map(|whole| b.element(whole.into(), index));
            let element = b.load(from);
            b.store(to, element);
        }
    });
}
