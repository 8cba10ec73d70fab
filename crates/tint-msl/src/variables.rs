//! Metal has no variables at module scope. The entry point declares them, and passes each down to
//! the functions that use it.

use smallvec::{SmallVec, smallvec};
use tint_ir::{
    AddressSpace, Builtin, EntityRef, FuncId, GlobalId, IdSet, Io, Module, Op, SecondaryMap, Stage,
    Value,
};
use tint_passes::{CallOrder, callees_first};

/// More private or threadgroup variables than this are passed in one struct. That bounds the
/// parameters of a function, and keeps to Metal's slots for threadgroup memory.
const MAX_SEPARATE: usize = 16;

/// What a function takes so as to reach a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Carrier {
    /// The struct that it is a member of.
    Bundle(Bundle),
    /// The variable itself.
    Variable(GlobalId),
}

/// A struct of variables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Bundle {
    /// Vertex attributes or varyings.
    Inputs,
    Outputs,
    Privates,
    Shared,
}

type Globals = SmallVec<[GlobalId; 8]>;
pub(crate) type Carriers = SmallVec<[Carrier; 6]>;

/// Which variables the entry point uses, and where.
pub(crate) struct Variables {
    /// All that it uses, in order.
    pub used: SmallVec<[GlobalId; 16]>,
    /// The inputs that it interpolates at other positions.
    pub interpolated: IdSet<GlobalId>,
    /// Whether it writes to a buffer or texture.
    pub has_side_effects: bool,
    order: CallOrder,
    /// What each function names itself.
    named: SecondaryMap<FuncId, Globals>,
    bundles_privates: bool,
    bundles_shared: bool,
}

impl Variables {
    pub fn of(module: &Module) -> Variables {
        let entry = &module.entry_points[0];
        let order = callees_first([entry.function], |id| module.functions[id].live_callees());
        let (mut used, mut named) = (SmallVec::<[_; 16]>::new(), SecondaryMap::new());
        let (mut interpolated, mut has_side_effects) = (IdSet::new(), false);
        let mut last_users: SmallVec<[Option<FuncId>; 32]> = smallvec![None; module.globals.len()];
        for &id in &order {
            let function = &module.functions[id];
            let mut own = Globals::new();
            for inst in function.walk() {
                let (op, operands) = (function.op(inst), function.operands(inst));
                for global in operands.iter().filter_map(|operand| operand.as_global()) {
                    if last_users[global.index()].replace(id) != Some(id) {
                        own.push(global);
                    }
                }
                match entry.stage {
                    Stage::Fragment if interpolates(op) => {
                        let input = function.root(operands[0]).as_global();
                        interpolated.insert(input.expect("no input is passed to a function"));
                    }
                    Stage::Vertex => {
                        let space = |pointer: Value| module.type_of(function, pointer).space();
                        has_side_effects |= writes_resource(op, || space(operands[0]));
                    }
                    _ => {}
                }
            }
            // An input that a pass has replaced may still be named by a pointer that nothing uses.
            own.retain(|&mut id| {
                module.globals[id].space != AddressSpace::Input || module.globals[id].io.is_some()
            });
            own.sort_unstable();
            used.extend_from_slice(&own);
            if id != entry.function {
                named[id] = own;
            }
        }
        used.sort_unstable();
        used.dedup();
        let are_many = |space| {
            used.iter().filter(|&&id| module.globals[id].space == space).count() > MAX_SEPARATE
        };
        let bundles_privates = are_many(AddressSpace::Private);
        let bundles_shared = are_many(AddressSpace::Workgroup);
        Variables {
            used,
            interpolated,
            has_side_effects,
            order,
            named,
            bundles_privates,
            bundles_shared,
        }
    }

    #[inline]
    pub fn carrier(&self, module: &Module, id: GlobalId) -> Carrier {
        let global = &module.globals[id];
        Carrier::Bundle(match global.space {
            AddressSpace::Input if global.io.is_some_and(is_stage_in) => Bundle::Inputs,
            AddressSpace::Output => Bundle::Outputs,
            AddressSpace::Private if self.bundles_privates => Bundle::Privates,
            AddressSpace::Workgroup if self.bundles_shared => Bundle::Shared,
            _ => return Carrier::Variable(id),
        })
    }

    /// What each function but the entry point takes, for itself and for those that it calls. The
    /// resources must be known to fit their slots, or this could take quadratic time.
    pub fn parameters(&self, module: &Module) -> SecondaryMap<FuncId, Carriers> {
        let mut parameters: SecondaryMap<FuncId, Carriers> = SecondaryMap::new();
        for &id in &self.order[..self.order.len() - 1] {
            let mut all: Carriers =
                self.named[id].iter().map(|&it| self.carrier(module, it)).collect();
            for callee in module.functions[id].live_callees() {
                all.extend_from_slice(&parameters[callee]);
            }
            all.sort_unstable();
            all.dedup();
            parameters[id] = all;
        }
        parameters
    }
}

/// Whether an input is a member of the `stage_in` struct. Only there can it say how it is interpolated.
fn is_stage_in(io: Io) -> bool {
    use tint_ir::BuiltinValue::{Barycentric, BarycentricNoPerspective};
    matches!(
        io,
        Io::Location(_) | Io::Builtin { value: Barycentric | BarycentricNoPerspective, .. }
    )
}

fn interpolates(op: Op) -> bool {
    use Builtin::{InterpolateAtCentroid, InterpolateAtOffset, InterpolateAtSample};
    matches!(op, Op::Builtin(InterpolateAtCentroid | InterpolateAtOffset | InterpolateAtSample))
}

/// `space` gives that of the first operand.
fn writes_resource(op: Op, space: impl FnOnce() -> Option<AddressSpace>) -> bool {
    op.effects().contains(tint_ir::Effects::WRITES)
        && match op {
            Op::Texture(_) => true,
            Op::Builtin(Builtin::AtomicLoad) => false,
            Op::Builtin(builtin) => builtin.is_atomic(),
            Op::Store => space() == Some(AddressSpace::Storage),
            Op::Native(native) => native.effects.contains(tint_ir::Effects::READS),
            _ => false,
        }
}
