//! Bounds checks and loop guards, which share one walk and one range analysis.

use smallvec::SmallVec;
use tint_ir::{Builder, Function, InstFlags, InstId, Module, Op, Texture, Type};

use super::{bounds_checks, loop_guards, texture_checks};
use crate::Safety;
use crate::analysis::{Ending, Ranges};

/// What a target makes of accesses that are out of bounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SafetyRules {
    /// Whether a load from outside a storage texture gives zero.
    pub checks_image_loads: bool,
    /// Whether a store or atomic operation outside a storage texture changes nothing.
    pub checks_image_writes: bool,
    /// Whether its compiler refuses an index that it finds out of bounds, even in code that never
    /// runs. DXC does, for `a[i]` under `if i == 9`, unless it can tell that `i` is never 9.
    pub refuses_dead_indices: bool,
}

impl SafetyRules {
    /// Those of a target that checks every access to a storage texture.
    pub const CHECKED_IMAGES: SafetyRules = SafetyRules {
        checks_image_loads: true,
        checks_image_writes: true,
        refuses_dead_indices: false,
    };
}

/// Adds the safety code that the range analysis cannot prove needless.
pub fn add_safety(module: &mut Module, safety: Safety, rules: SafetyRules) {
    let is_due = |module: &Module, function: &Function, inst| match function.op(inst) {
        Op::Access | Op::Extract => {
            bounds_checks::may_need(module, function, inst)
                && checks_indices(safety, module, function, inst)
        }
        Op::Texture(op) => {
            safety.texture_bounds_checks
                && texture_checks::is_needed(op, texture_of(module, function, inst), rules)
                && function.block_of(inst).is_some()
        }
        op => safety.loop_guards && matches!(op, Op::Loop(_)),
    };
    for id in module.functions.keys() {
        let function = &module.functions[id];
        let mut due: SmallVec<[InstId; 16]> = SmallVec::new();
        let candidates = function.find_insts(|op, _| {
            matches!(op, Op::Access | Op::Extract | Op::Texture(_) | Op::Loop(_))
        });
        candidates.filter(|&it| is_due(module, function, it)).for_each(|it| due.push(it));
        if due.is_empty() {
            continue;
        }
        let (mut indices, mut loops) = (SmallVec::<[_; 16]>::new(), SmallVec::<[_; 4]>::new());
        let mut exact_steps = SmallVec::<[_; 4]>::new();
        if due.iter().any(|&inst| !matches!(function.op(inst), Op::Texture(_))) {
            let ranges = Ranges::new(module, function);
            for &inst in &due {
                if matches!(function.op(inst), Op::Access | Op::Extract) {
                    indices.extend(bounds_checks::unproven(module, function, inst, &ranges, rules));
                }
            }
            loops.extend(ranges.loops().filter(|_| safety.loop_guards));
            exact_steps.extend(ranges.exact_steps());
        }
        module.edit(id, |module, function| {
            exact_steps.into_iter().for_each(|step| function.add_flags(step, InstFlags::NO_WRAP));
            let mut clamps = bounds_checks::Clamps::default();
            for index in indices {
                clamps.add(&mut Builder::before(module, function, index.inst), index);
            }
            for (control, ending) in loops {
                let b = &mut Builder::before(module, function, function.control_inst(control));
                match ending {
                    Ending::Certain => {}
                    Ending::WithinLimit(limit) => loop_guards::limit_bound(b, limit),
                    Ending::Unknown => loop_guards::count_trips(b, control),
                }
            }
            for inst in due {
                if let Op::Texture(op) = function.op(inst) {
                    function.refresh(inst);
                    let texture = texture_of(module, function, inst);
                    let b = &mut Builder::before(module, function, inst);
                    texture_checks::add(b, inst, op, texture);
                }
            }
        });
    }
}

/// A robust device checks the indices within a buffer, but not the one that chooses the buffer.
#[inline]
fn checks_indices(safety: Safety, module: &Module, function: &Function, inst: InstId) -> bool {
    let base = || function.operands(inst)[0].as_global();
    safety.checks_indices_in(function.ty(inst).space())
        || (safety.variable_bounds_checks
            && base().is_some_and(|id| module.globals[id].is_buffer_array))
}

/// The type of the texture that the texture operation `inst` works on.
pub fn texture_of(module: &Module, function: &Function, inst: InstId) -> Texture {
    match module.types.get(module.type_of(function, function.operands(inst)[0])) {
        Type::Texture(texture) | Type::CombinedSampler(texture) => texture,
        _ => unreachable!("a texture operation starts with a texture"),
    }
}
