//! Connects the stage's inputs and outputs to GLSL's.
//!
//! Most are declared as they stand. Where GLSL's variable differs in type or meaning, each load of
//! an input converts it, and an output is a private variable that is copied as it leaves.

mod builtins;
mod flat;
mod primitives;
mod sample_rate;
mod varyings;

use rustc_hash::FxHashMap;
use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, Builder, BuiltinValue, Global, GlobalId, InstId, Io, Module, Scalar, Stage, Value,
};
use tint_passes::{
    DerivedInputs, Epilogue, OutputAdjustments, before_outputs_leave, derive_inputs,
    name_parameter, replace_input_loads, restore_positions,
};

use crate::writer::Context;
use crate::writer::declaration::Declaration;
use crate::writer::host::{HostValue, Options};
use crate::writer::version::Feature;
pub(crate) use primitives::admit_stage;

/// Declares every input and output.
pub(crate) fn lower(module: &mut Module, cx: &mut Context<'_>) -> Result<(), Diagnostic> {
    let entry = &module.entry_points[0];
    let stage = entry.stage;
    if entry.early_fragment_tests {
        cx.target.require(Feature::EarlyFragmentTests, entry.span)?;
    }
    if cx.settings.views.is_some() && stage == Stage::Vertex {
        cx.target.require(Feature::Multiview, entry.span)?;
    }
    sample_rate::keep(module, &mut cx.target);
    primitives::require_invocation_id(module);
    let mut derived = derived_inputs(cx.options);
    derived.set(DerivedInputs::VIEW_INDEX, cx.settings.views.is_none());
    derive_inputs(module, derived, &mut cx.host);
    varyings::split(module, cx.options)?;
    let adjustments = output_adjustments(module, cx.options);
    if stage.takes_primitives() {
        restore_positions(module, adjustments)?;
    }
    let epilogue = Epilogue::plan(module, 0, adjustments);

    let mut interface = Interface {
        cx,
        stage,
        derived,
        flips_y: adjustments.flip_y,
        inputs: FxHashMap::default(),
        outputs: Vec::new(),
        from_first_vertex: Vec::new(),
    };
    for index in 0..module.entry_points[0].interface.len() {
        let global = module.entry_points[0].interface[index];
        match module.globals[global].io {
            Some(Io::Location(at)) => interface.declare_varying(module, global, at)?,
            Some(io) => interface.declare_builtin(module, global, io)?,
            None => {}
        }
    }
    flat::require_same_for_all_vertices(module, &interface.from_first_vertex)?;
    if super::BEYOND_WEBGPU {
        interface.access_by_vertex(module)?;
    }
    if !interface.inputs.is_empty() {
        replace_input_loads(module, |b, load, input| interface.read(b, load, input));
    }
    if !interface.outputs.is_empty() || !epilogue.is_empty() {
        before_outputs_leave(module, 0, |b| {
            interface.write_outputs(b);
            epilogue.build(b, &mut interface.cx.host);
        });
    }
    Ok(())
}

fn derived_inputs(options: &Options) -> DerivedInputs {
    let mut derived =
        DerivedInputs::INSTANCE_INDEX | DerivedInputs::BASES | DerivedInputs::LINEAR_INDICES;
    // `gl_VertexID` includes the first vertex, unless the host emulates that.
    let emulates_base = options.host_values.contains_key(&HostValue::FirstVertex);
    derived.set(DerivedInputs::VERTEX_INDEX, emulates_base);
    derived
}

fn output_adjustments(module: &Module, options: &Options) -> OutputAdjustments {
    let conventions = module.conventions;
    OutputAdjustments {
        flip_y: options.flip_y.unwrap_or(conventions.y_points_up),
        is_flip_chosen: options.flip_y.is_some(),
        remap_depth: options.remap_depth,
        point_size: options.point_size && conventions.implies_point_size,
        clamp_depth: options.clamp_depth && conventions.clamps_depth,
        sample_mask: None,
    }
}

struct Interface<'a, 'o> {
    cx: &'a mut Context<'o>,
    stage: Stage,
    derived: DerivedInputs,
    flips_y: bool,
    /// The builtin inputs and outputs that are converted, each with GLSL's variable.
    inputs: FxHashMap<GlobalId, (BuiltinValue, GlobalId)>,
    outputs: Vec<(GlobalId, GlobalId)>,
    /// The flat outputs that must be the first vertex's, where GLSL does not make them so.
    from_first_vertex: Vec<GlobalId>,
}

impl Interface<'_, '_> {
    fn read(&self, b: &mut Builder<'_>, load: InstId, input: GlobalId) -> Option<Value> {
        let &(value, native) = self.inputs.get(&input)?;
        // What is derived from it has taken the name already.
        if !self.derived.covers(value) {
            name_parameter(b, load);
        }
        Some(self.read_builtin(b, value, native))
    }

    /// Copies each output that GLSL declares as signed to GLSL's variable.
    fn write_outputs(&self, b: &mut Builder<'_>) {
        for &(shadow, native) in &self.outputs {
            let value = b.load(shadow.into());
            let value = b.convert(value, Scalar::I32);
            b.store(native.into(), value);
        }
    }

    /// Has `global`, which is the builtin `value`, be read or written through GLSL's `native`.
    fn convert(
        &mut self,
        module: &Module,
        global: GlobalId,
        value: BuiltinValue,
        native: GlobalId,
    ) {
        if module.globals[global].space == AddressSpace::Input {
            self.inputs.insert(global, (value, native));
        } else {
            self.cx.declarations.globals[global] = Declaration::Shadow;
            self.outputs.push((global, native));
        }
    }

    fn add(&mut self, module: &mut Module, global: Global, declaration: Declaration) -> GlobalId {
        let id = module.globals.push(Global { io: None, ..global });
        self.cx.declarations.globals[id] = declaration;
        id
    }
}
