//! Builtin inputs that a target lacks or counts differently.

use rustc_hash::FxHashMap;
use tint_ir::{BinaryOp, Builder, BuiltinValue, GlobalId, Module, Scalar, TypeId, Value};

use super::{builtin_of, load_builtin, name_parameter, position, replace_input_loads};
use crate::formula::compute;
use crate::{HostValue, HostValues};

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
/// leave their entry point's interface, and those that it now must supply join it. A fragment's
/// position is moved to its pixel's centre if the source has it there.
pub fn derive_inputs(module: &mut Module, derived: DerivedInputs, host: &mut HostValues) {
    if module.conventions.centers_position {
        (0..module.entry_points.len()).for_each(|entry| position::center(module, entry));
    }
    let mut inputs = FxHashMap::default();
    for (index, entry) in module.entry_points.iter_mut().enumerate() {
        entry.interface.retain(|&id| {
            let derivation = builtin_of(&module.globals[id]).and_then(|it| derived.derivation(it));
            inputs.extend(derivation.map(|derivation| (id, (index, derivation))));
            matches!(derivation, None | Some(Derivation::Offset(_)))
        });
    }
    if inputs.is_empty() {
        return;
    }
    replace_input_loads(module, |b, load, input| {
        // Only WGSL has inputs that need others, and there each belongs to one entry point.
        let &(entry, derivation) = inputs.get(&input)?;
        name_parameter(b, load);
        Some(Sources { entry, derived, host }.derive(b, input, derivation))
    });
    for (input, (_, derivation)) in inputs {
        if !matches!(derivation, Derivation::Offset(_)) {
            module.globals[input].io = None;
        }
    }
}

/// What the inputs of one entry point are derived from.
struct Sources<'a> {
    entry: usize,
    derived: DerivedInputs,
    host: &'a mut HostValues,
}

impl Sources<'_> {
    fn derive(&mut self, b: &mut Builder<'_>, input: GlobalId, derivation: Derivation) -> Value {
        match derivation {
            Derivation::Offset(first) => {
                let (first, index) = (self.host.read(b, first), b.load(input.into()));
                b.binary(BinaryOp::Add, index, first)
            }
            Derivation::Host(value) => self.host.read(b, value),
            Derivation::WorkgroupCount => self.workgroup_count(b),
            Derivation::Linear(id) => self.linear_index(b, id),
        }
    }

    fn workgroup_count(&mut self, b: &mut Builder<'_>) -> Value {
        use HostValue::{NumWorkgroupsX, NumWorkgroupsY, NumWorkgroupsZ};
        if !self.derived.contains(DerivedInputs::NUM_WORKGROUPS) {
            return self.load(b, BuiltinValue::NumWorkgroups);
        }
        let counts = [NumWorkgroupsX, NumWorkgroupsY, NumWorkgroupsZ];
        let counts = counts.map(|count| self.host.read(b, count));
        b.construct(UVEC3, &counts)
    }

    fn load(&self, b: &mut Builder<'_>, value: BuiltinValue) -> Value {
        load_builtin(b, self.entry, value, UVEC3)
    }

    /// The index of `id` in the grid of all invocations or of all workgroups.
    fn linear_index(&mut self, b: &mut Builder<'_>, id: BuiltinValue) -> Value {
        let one = b.constant(1_u32);
        let workgroup_size = b.module.entry_points[self.entry].workgroup_size;
        let [width, height, _] =
            workgroup_size.filter(|_| id == BuiltinValue::GlobalInvocationId).unwrap_or([one; 3]);
        let is_one = [width, height].map(|cells| b.module.integer(cells) == Some(1));
        let (id, groups) = (self.load(b, id), self.workgroup_count(b));
        compute(b, [id, groups, width, height], |[id, groups, cells @ ..]| {
            let extent = |axis: u8| match is_one[usize::from(axis)] {
                true => groups.at(axis),
                false => groups.at(axis) * cells[usize::from(axis)].to(Scalar::U32),
            };
            (id.at(2) * extent(1) + id.at(1)) * extent(0) + id.at(0)
        })
    }
}
