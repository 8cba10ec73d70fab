//! The builtin inputs and outputs that Direct3D lacks or gives another meaning.

use smallvec::SmallVec;
use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, BinaryOp, Builder, Builtin, BuiltinValue, Global, GlobalId, Module, Op, Scalar,
    Span, TypeId, Value,
};
use tint_passes::formula::compute;
use tint_passes::polyfill::subgroups::LaneMask;
use tint_passes::{
    DerivedInputs, HostValues, OutputAdjustments, adjust_outputs, builtin_of, derive_inputs,
    load_builtin, make_private, narrow_inputs_to_sample, replace_input_loads, require_builtin,
    restore_positions,
};

use super::waves;
use crate::model::Feature;
use crate::native::Hlsl;
use crate::{Model, Options};

const VEC2: TypeId = TypeId::vector(Scalar::F32, 2);

/// Leaves only such builtin values in the interface as have a semantic that means the same.
pub(super) fn lower(
    module: &mut Module,
    options: &Options,
    has_multiview: bool,
    host: &mut HostValues,
) -> Result<(), Diagnostic> {
    let mut derived = DerivedInputs::all();
    derived.set(DerivedInputs::VERTEX_INDEX | DerivedInputs::INSTANCE_INDEX, options.draw_offsets);
    derived.set(DerivedInputs::VIEW_INDEX, !has_multiview);
    derive_inputs(module, derived, host);
    narrow_inputs_to_sample(module);
    let flip_y = options.flip_y.unwrap_or(!module.conventions.y_points_up);
    let is_flip_chosen = options.flip_y.is_some();
    let adjustments = OutputAdjustments { flip_y, is_flip_chosen, ..OutputAdjustments::default() };
    restore_positions(module, adjustments)?;
    adjust_outputs(module, adjustments, host);

    let interface = module.entry_points[0].interface.iter().copied();
    let changed: SmallVec<[_; 4]> =
        interface.filter_map(|id| Some((id, Change::of(&module.globals[id])?))).collect();
    if changed.is_empty() {
        return Ok(());
    }

    let mut inputs = Inputs { model: options.model, counted_subgroup: None };
    for &(id, change) in &changed {
        let global = module.globals[id];
        match change {
            Change::Dropped => make_private(module, [id]),
            Change::SubgroupId => inputs.counted_subgroup = count_subgroups(module),
            _ => {}
        }
        if change.needs_waves() {
            options.model.require(Feature::Waves, global.span)?;
        }
        if !matches!(change, Change::ReciprocalW) {
            module.entry_points[0].interface.retain(|&other| other != id);
            module.globals[id].io = None;
        }
        // What asks for one invocation a sample must do so even if it is unused.
        if matches!(change, Change::SamplePosition) {
            input(module, BuiltinValue::SampleIndex);
        }
    }
    replace_input_loads(module, |b, _, id| {
        let &(_, change) = changed.iter().find(|it| it.0 == id)?;
        Some(inputs.read(b, id, change))
    });
    Ok(())
}

/// What becomes of a builtin value.
#[derive(Clone, Copy)]
enum Change {
    /// A point covers one pixel, as on a Vulkan device without large points.
    Dropped,
    PointCoord,
    /// `SV_Position` has w itself, and the source its reciprocal.
    ReciprocalW,
    SamplePosition,
    IsHelper,
    Wave(Hlsl),
    SubgroupId,
    SubgroupCount,
    LaneMask(LaneMask),
}

impl Change {
    fn of(global: &Global) -> Option<Change> {
        use BuiltinValue::*;
        let is_input = global.space == AddressSpace::Input;
        Some(match builtin_of(global).filter(|_| !global.is_per_vertex)? {
            PointSize => Change::Dropped,
            PointCoord => Change::PointCoord,
            Position if is_input => Change::ReciprocalW,
            SamplePosition => Change::SamplePosition,
            HelperInvocation => Change::IsHelper,
            SubgroupInvocationId => Change::Wave(Hlsl::LaneIndex),
            SubgroupSize => Change::Wave(Hlsl::LaneCount),
            SubgroupId => Change::SubgroupId,
            NumSubgroups => Change::SubgroupCount,
            other => Change::LaneMask(LaneMask::of(other)?),
        })
    }

    fn needs_waves(self) -> bool {
        use Change::{LaneMask, SubgroupCount, SubgroupId, Wave};
        matches!(self, Wave(_) | SubgroupId | SubgroupCount | LaneMask(_))
    }
}

struct Inputs {
    model: Model,
    /// The variable that holds the subgroup's id, if that cannot be computed.
    counted_subgroup: Option<GlobalId>,
}

impl Inputs {
    fn read(&self, b: &mut Builder<'_>, id: GlobalId, change: Change) -> Value {
        let wave = |b: &mut Builder<'_>, query: Hlsl| b.value(query.op(), TypeId::U32, &[]);
        match change {
            Change::Dropped => unreachable!("only an output is dropped"),
            Change::PointCoord => b.broadcast(0.5_f32, VEC2),
            Change::ReciprocalW => {
                let position = b.load(id.into());
                compute(b, [position], |[at]| at.part(0..3).append(at.literal(1.0) / at.at(3)))
            }
            Change::SamplePosition => {
                let index = load(b, BuiltinValue::SampleIndex);
                compute(b, [index], |[index]| {
                    index.apply(Hlsl::SamplePosition.op(), VEC2, &[]) + 0.5
                })
            }
            Change::IsHelper if self.model.has(Feature::HelperLanes) => {
                b.value(Hlsl::IsHelperLane.op(), TypeId::BOOL, &[])
            }
            Change::IsHelper => {
                let coverage = load(b, BuiltinValue::SampleMask);
                compute(b, [coverage], |[coverage]| coverage.equals(0))
            }
            Change::Wave(query) => wave(b, query),
            Change::SubgroupId => match self.counted_subgroup {
                Some(variable) => b.load(variable.into()),
                None => {
                    let values =
                        [load(b, BuiltinValue::LocalInvocationIndex), wave(b, Hlsl::LaneCount)];
                    compute(b, values, |[index, lanes]| index.unguarded(DIVIDE, &[lanes]))
                }
            },
            Change::SubgroupCount => {
                let last = i64::from(workgroup_size(b.module).into_iter().product::<u32>()) - 1;
                let lanes = wave(b, Hlsl::LaneCount);
                compute(b, [lanes], |[lanes]| (lanes + last).unguarded(DIVIDE, &[lanes]))
            }
            Change::LaneMask(mask) => mask.compute(b, &waves::Wave),
        }
    }
}

const DIVIDE: Op = Op::Binary(BinaryOp::Divide);

/// The `u32` input `value`.
fn input(module: &mut Module, value: BuiltinValue) -> GlobalId {
    require_builtin(module, 0, AddressSpace::Input, value, TypeId::U32)
}

pub(super) fn load(b: &mut Builder<'_>, value: BuiltinValue) -> Value {
    load_builtin(b, 0, value, TypeId::U32)
}

fn workgroup_size(module: &Module) -> [u32; 3] {
    let size = module.entry_points[0].workgroup_size.expect("only compute shaders count subgroups");
    size.map(|side| module.integer(side).expect("a pipeline's sizes are constants") as u32)
}

/// Only in a workgroup of one row do waves take the invocations in order. In any other, this has
/// each wave draw a number as the shader starts, and gives the variable that holds it.
fn count_subgroups(module: &mut Module) -> Option<GlobalId> {
    if workgroup_size(module)[1..] == [1, 1] {
        return None;
    }
    let mut declare = |name, space, ty| {
        let name = module.symbols.intern(name);
        module.globals.push(Global::new(name, space, ty, Span::NONE))
    };
    let counter = declare("tint_subgroup_counter", AddressSpace::Workgroup, TypeId::U32).into();
    let id = declare("tint_subgroup_id", AddressSpace::Private, TypeId::U32);
    module.edit(module.entry_points[0].function, |module, function| {
        let b = &mut Builder::new(module, function);
        b.position = b.function.start_of(b.function.body());
        let [zero, one] = [0_u32, 1].map(|number| b.constant(number));
        let index = load(b, BuiltinValue::LocalInvocationIndex);
        let is_first = b.binary(BinaryOp::Equal, index, zero);
        b.if_then(is_first, |b| b.store(counter, zero));
        b.statement(Op::Builtin(Builtin::WorkgroupBarrier), &[]);
        let is_elected = b.value(Op::Builtin(Builtin::SubgroupElect), TypeId::BOOL, &[]);
        let draw = |b: &mut Builder<'_>| {
            super::atomics::interlocked(b, Hlsl::InterlockedAdd, &[counter], &[one])
        };
        let drawn = b.choose(is_elected, draw, |_| zero);
        let shared = b.builtin(Builtin::SubgroupBroadcastFirst, &[drawn]);
        b.store(id.into(), shared);
    });
    Some(id)
}
