//! Builtin inputs that a target lacks or counts differently.

use std::convert::Infallible;

use smallvec::SmallVec;
use tint_ir::{
    AddressSpace, BinaryOp, Builder, BuiltinValue, Function, GlobalId, InstId, Module, Op, Scalar,
    TypeId, Value,
};

use super::{builtin_of, name_parameter, require_builtin};
use crate::formula::compute;
use crate::{HostValue, HostValues, Rewrite, pointer_path, sweep};

const UVEC3: TypeId = TypeId::vector(Scalar::U32, 3);

bitflags::bitflags! {
    /// The builtin inputs that [`derive_inputs`] works out from others and from host values.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct DerivedInputs: u8 {
        /// The target's vertex index leaves out the first vertex, so that is added.
        const VERTEX_INDEX = 1 << 0;
        /// The target's instance index leaves out the first instance, so that is added.
        const INSTANCE_INDEX = 1 << 1;
        /// The base vertex and base instance come from the host.
        const BASES = 1 << 2;
        /// The view index comes from the host.
        const VIEW_INDEX = 1 << 3;
        /// The draw index comes from the host.
        const DRAW_INDEX = 1 << 4;
        /// The number of workgroups comes from the host.
        const NUM_WORKGROUPS = 1 << 5;
        /// The global invocation index and the workgroup index are computed from the ids.
        const LINEAR_INDICES = 1 << 6;
    }
}

/// Where the value of an input comes from.
#[derive(Clone, Copy)]
enum Derivation {
    /// The target's own input, plus this.
    Offset(HostValue),
    Host(HostValue),
    WorkgroupCount,
    /// The index of this id in its grid.
    Linear(BuiltinValue),
}

impl DerivedInputs {
    /// Whether `value` is among them.
    pub fn covers(self, value: BuiltinValue) -> bool {
        self.derivation(value).is_some()
    }

    fn derivation(self, value: BuiltinValue) -> Option<Derivation> {
        use BuiltinValue::*;
        use Derivation::{Host, Linear, Offset, WorkgroupCount};
        let (flag, derivation) = match value {
            VertexIndex => (Self::VERTEX_INDEX, Offset(HostValue::FirstVertex)),
            InstanceIndex => (Self::INSTANCE_INDEX, Offset(HostValue::FirstInstance)),
            BaseVertex => (Self::BASES, Host(HostValue::FirstVertex)),
            BaseInstance => (Self::BASES, Host(HostValue::FirstInstance)),
            ViewIndex => (Self::VIEW_INDEX, Host(HostValue::ViewIndex)),
            DrawIndex => (Self::DRAW_INDEX, Host(HostValue::DrawIndex)),
            NumWorkgroups => (Self::NUM_WORKGROUPS, WorkgroupCount),
            GlobalInvocationIndex => (Self::LINEAR_INDICES, Linear(GlobalInvocationId)),
            WorkgroupIndex => (Self::LINEAR_INDICES, Linear(WorkgroupId)),
            _ => return None,
        };
        self.contains(flag).then_some(derivation)
    }
}

/// Replaces the loads of the `derived` inputs. Those that the target need not supply any longer
/// leave the entry point's interface, and those that it now must supply join it.
pub fn derive_inputs(module: &mut Module, derived: DerivedInputs, host: &mut HostValues) {
    let interface = module.entry_points[0].interface.iter();
    let inputs: SmallVec<[(GlobalId, Derivation); 4]> = interface
        .filter_map(|&id| Some((id, derived.derivation(builtin_of(&module.globals[id])?)?)))
        .collect();
    if inputs.is_empty() {
        return;
    }
    let loads_input = |module: &Module, function: &Function, inst: InstId| {
        function.op(inst) == Op::Load
            && module.type_of(function, function.operands(inst)[0]).space()
                == Some(AddressSpace::Input)
    };
    let Ok(()) = sweep(module, loads_input, |b, inst| {
        let pointer = b.function.operands(inst)[0];
        let replacement = pointer_path(b.function, pointer).and_then(|(global, indices)| {
            let &(_, derivation) = inputs.iter().find(|&&(input, _)| input == global)?;
            name_parameter(b, inst);
            let whole = match derivation {
                Derivation::Offset(first) => {
                    let (first, index) = (host.read(b, first), b.load(global.into()));
                    b.binary(BinaryOp::Add, index, first)
                }
                Derivation::Host(value) => host.read(b, value),
                Derivation::WorkgroupCount => workgroup_count(b, derived, host),
                Derivation::Linear(id) => linear_index(b, id, derived, host),
            };
            Some(b.index(whole, &indices))
        });
        Ok::<_, Infallible>(replacement.map_or(Rewrite::Keep, Rewrite::Replace))
    });
    for (input, derivation) in inputs {
        if !matches!(derivation, Derivation::Offset(_)) {
            module.entry_points[0].interface.retain(|&id| id != input);
            module.globals[input].io = None;
        }
    }
}

fn workgroup_count(b: &mut Builder<'_>, derived: DerivedInputs, host: &mut HostValues) -> Value {
    if !derived.contains(DerivedInputs::NUM_WORKGROUPS) {
        return load_ids(b, BuiltinValue::NumWorkgroups);
    }
    let axes = [HostValue::NumWorkgroupsX, HostValue::NumWorkgroupsY, HostValue::NumWorkgroupsZ];
    let counts = axes.map(|axis| host.read(b, axis));
    b.construct(UVEC3, &counts)
}

fn load_ids(b: &mut Builder<'_>, value: BuiltinValue) -> Value {
    let input = require_builtin(b.module, AddressSpace::Input, value, UVEC3);
    b.load(input.into())
}

/// The index of `id` in the grid of all invocations or of all workgroups.
fn linear_index(
    b: &mut Builder<'_>,
    id: BuiltinValue,
    derived: DerivedInputs,
    host: &mut HostValues,
) -> Value {
    let one = b.constant(1_u32);
    let workgroup_size = b.module.entry_points[0].workgroup_size;
    let [width, height, _] =
        workgroup_size.filter(|_| id == BuiltinValue::GlobalInvocationId).unwrap_or([one; 3]);
    let is_one = [width, height].map(|cells| b.module.integer(cells) == Some(1));
    let (id, groups) = (load_ids(b, id), workgroup_count(b, derived, host));
    compute(b, [id, groups, width, height], |[id, groups, cells @ ..]| {
        let extent = |axis: u8| match is_one[usize::from(axis)] {
            true => groups.at(axis),
            false => groups.at(axis) * cells[usize::from(axis)].to(Scalar::U32),
        };
        (id.at(2) * extent(1) + id.at(1)) * extent(0) + id.at(0)
    })
}
