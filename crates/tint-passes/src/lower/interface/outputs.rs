//! What happens to the outputs as they leave the shader.

use smallvec::SmallVec;
use tint_ir::{
    AddressSpace, BinaryOp, Builder, Builtin, BuiltinValue, FuncId, GlobalId, IdSet, InstId,
    Module, Op, Stage, TypeId, UnaryOp, Value,
};

use super::{find_builtin, require_builtin};
use crate::formula::compute;
use crate::{HostValue, HostValues, callees_first};

/// How to change the builtin outputs. Each applies only to the stage that has its output.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OutputAdjustments {
    /// Negates the position's y.
    pub flip_y: bool,
    /// Whether the host has chosen `flip_y`, and it does not follow from the source's language.
    pub is_flip_chosen: bool,
    /// Maps the position's z from 0..w to -w..w.
    pub remap_depth: bool,
    /// Sets the point size to 1, unless the shader has that output.
    pub point_size: bool,
    /// Clamps a written depth between [`HostValue::MinDepth`] and [`HostValue::MaxDepth`].
    pub clamp_depth: bool,
    /// Covers no sample outside this mask.
    pub sample_mask: Option<u32>,
}

/// Makes each entry point apply `adjustments` before its outputs leave. A writer with stages that
/// read positions calls [`restore_positions`](super::restore_positions) too.
pub fn adjust_outputs(module: &mut Module, adjustments: OutputAdjustments, host: &mut HostValues) {
    let mut adjusted = IdSet::new();
    for entry in 0..module.entry_points.len() {
        let epilogue = Epilogue::plan(module, entry, adjustments);
        if !epilogue.is_empty() {
            before_leaving(module, entry, &mut adjusted, |b| epilogue.build(b, host));
        }
    }
}

/// [`adjust_outputs`] in two steps, for a writer that has more to do on return.
#[derive(Debug)]
pub struct Epilogue(SmallVec<[(Step, GlobalId); 4]>);

#[derive(Clone, Copy, Debug)]
enum Step {
    FlipY,
    RemapDepth,
    SetPointSize,
    ClampDepth,
    SetSampleMask(u32),
    NarrowSampleMask(u32),
}

impl Epilogue {
    /// Finds the outputs to adjust, and adds those that are missing to the entry point.
    pub fn plan(module: &mut Module, entry: usize, adjustments: OutputAdjustments) -> Epilogue {
        use BuiltinValue::{FragDepth, PointSize, Position, SampleMask};
        let find =
            |module: &Module, value| find_builtin(module, entry, AddressSpace::Output, value);
        let add =
            |module, value, ty| require_builtin(module, entry, AddressSpace::Output, value, ty);
        let stage = module.entry_points[entry].stage;

        let may_be_last =
            stage.can_feed_rasterizer() && module.last_stage.is_none_or(|last| last == stage);
        // The stages that can follow are all Vulkan's, whose y points down.
        let hands_on_flipped = module.conventions.y_points_up && !adjustments.is_flip_chosen;
        let flips = if may_be_last { adjustments.flip_y } else { hands_on_flipped };
        let mut steps = SmallVec::new();
        for (is_wanted, step, output) in [
            (flips, Step::FlipY, Position),
            (adjustments.remap_depth && may_be_last, Step::RemapDepth, Position),
            (adjustments.clamp_depth, Step::ClampDepth, FragDepth),
        ] {
            if is_wanted && let Some(output) = find(module, output) {
                steps.push((step, output));
            }
        }
        if stage == Stage::Vertex && adjustments.point_size && find(module, PointSize).is_none() {
            steps.push((Step::SetPointSize, add(module, PointSize, TypeId::F32)));
        } else if let (Stage::Fragment, Some(mask)) = (stage, adjustments.sample_mask) {
            steps.push(match find(module, SampleMask) {
                Some(output) => (Step::NarrowSampleMask(mask), output),
                None => (Step::SetSampleMask(mask), add(module, SampleMask, TypeId::U32)),
            });
        }
        Epilogue(steps)
    }

    /// Whether there is nothing to do.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adjusts the outputs where `b` stands.
    pub fn build(&self, b: &mut Builder<'_>, host: &mut HostValues) {
        for &(step, output) in &self.0 {
            let (target, value) = step.build(b, output.into(), host);
            b.store(target, value);
        }
    }
}

impl Step {
    /// The part of `output` that changes, and its new value.
    fn build(self, b: &mut Builder<'_>, output: Value, host: &mut HostValues) -> (Value, Value) {
        match self {
            Step::FlipY => {
                let y = b.element(output, 1);
                let value = b.load(y);
                (y, b.unary(UnaryOp::Negate, value))
            }
            Step::RemapDepth => {
                let components = [2, 3].map(|index| b.element(output, index));
                let values = components.map(|component| b.load(component));
                (components[0], compute(b, values, |[z, w]| z * 2.0 - w))
            }
            Step::SetPointSize => (output, b.constant(1.0_f32)),
            Step::ClampDepth => {
                let depth = b.load(output);
                let least = host.read(b, HostValue::MinDepth);
                let greatest = host.read(b, HostValue::MaxDepth);
                (output, b.builtin(Builtin::Clamp, &[depth, least, greatest]))
            }
            Step::SetSampleMask(mask) => (output, b.constant(mask)),
            Step::NarrowSampleMask(mask) => {
                let (written, mask) = (b.load(output), b.constant(mask));
                (output, b.binary(BinaryOp::And, written, mask))
            }
        }
    }
}

/// Has the entry point run what `build` makes just before its outputs leave: as it returns, or in a
/// geometry shader as it emits a vertex.
pub fn before_outputs_leave(
    module: &mut Module,
    entry: usize,
    build: impl FnOnce(&mut Builder<'_>),
) {
    before_leaving(module, entry, &mut IdSet::new(), build);
}

/// The functions that are `done` already run it, for another entry point with the same outputs.
fn before_leaving(
    module: &mut Module,
    entry: usize,
    done: &mut IdSet<FuncId>,
    build: impl FnOnce(&mut Builder<'_>),
) {
    if module.entry_points[entry].stage != Stage::Geometry {
        return before_returns(module, entry, build);
    }
    let main = module.entry_points[entry].function;
    let reached = callees_first([main], |id| module.functions[id].live_callees());
    let epilogue = module.edit(main, |module, main| define_epilogue(module, main, build));
    for id in reached.into_iter().filter(|&id| done.insert(id)) {
        module.edit(id, |module, function| {
            let emits = |&inst: &InstId| function.op(inst) == Op::Builtin(Builtin::EmitVertex);
            for inst in function.walk().filter(emits).collect::<Vec<_>>() {
                Builder::before(module, function, inst).call(epilogue, &[]);
            }
        });
    }
}

fn define_epilogue(
    module: &mut Module,
    main: &mut tint_ir::Function,
    build: impl FnOnce(&mut Builder<'_>),
) -> FuncId {
    Builder::new(module, main).define("tint_finish_outputs", |b| {
        build(b);
        None
    })
}

/// Has the entry point run what `build` makes just before it returns. If it does so in several
/// places, that becomes a function.
pub fn before_returns(module: &mut Module, entry: usize, build: impl FnOnce(&mut Builder<'_>)) {
    module.edit(module.entry_points[entry].function, |module, function| {
        let returns: SmallVec<[InstId; 4]> = function.returns().collect();
        if let [only] = returns[..] {
            return build(&mut Builder::before(module, function, only));
        }
        let epilogue = define_epilogue(module, function, build);
        for inst in returns {
            Builder::before(module, function, inst).call(epilogue, &[]);
        }
    });
}
