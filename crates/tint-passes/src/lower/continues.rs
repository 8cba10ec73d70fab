//! Takes a `continue` out of the `switch`es around it: it sets a flag and leaves the switch, and
//! is made again from there.
//!
//! FXC refuses one in any switch, and Mesa takes one within two back to the top of the outer.

use rustc_hash::FxHashMap;
use tint_ir::{Builder, Contents, ControlId, Function, InstId, Module, Op, TypeId, Value, Values};

/// Leaves no `Continue` within more than `max_switches` of the `Switch`es of its loop.
pub fn relay_continues(module: &mut Module, max_switches: usize) {
    for id in module.functions.keys() {
        if module.functions[id].contents().contains(Contents::LOOP | Contents::SWITCH) {
            module.edit(id, |module, function| relay_in(module, function, max_switches));
        }
    }
}

fn relay_in(module: &mut Module, function: &mut Function, max_switches: usize) {
    let mut pending: Vec<_> =
        function.all_insts().filter(|&it| function.op(it) == Op::Continue).collect();
    let mut relays = FxHashMap::default();
    while let Some(inst) = pending.pop() {
        let Some(switch) = switch_to_leave(function, inst, max_switches) else { continue };
        let b = &mut Builder::before(module, function, inst);
        let mut values = Values::from_slice(b.function.operands(inst));
        values.push(b.constant(true));
        let variables =
            relays.entry(switch).or_insert_with(|| add_relay(b, switch, &values, &mut pending));
        for (&variable, value) in variables.iter().zip(values) {
            b.store(variable, value);
        }
        let results = Values::from_slice(b.function.results(switch));
        let unused: Values = results.into_iter().map(|result| b.zero(b.type_of(result))).collect();
        function.set_op(inst, Op::ExitSwitch);
        function.set_operands(inst, &unused);
    }
}

/// The switch around `inst`, if there are more than `max_switches` within its loop.
fn switch_to_leave(function: &Function, inst: InstId, max_switches: usize) -> Option<ControlId> {
    let around = function.ancestors(inst).map(|owner| function.op(owner));
    let mut switches =
        around.take_while(|op| !matches!(op, Op::Loop(_))).filter_map(|op| match op {
            Op::Switch(switch) => Some(switch),
            _ => None,
        });
    switches.next().filter(|_| switches.take(max_switches).count() == max_switches)
}

/// Declares a variable ahead of `switch` for each of `values`, the last of which is the flag, and
/// continues with the others after it if that is set.
fn add_relay(
    b: &mut Builder<'_>,
    switch: ControlId,
    values: &[Value],
    pending: &mut Vec<InstId>,
) -> Values {
    let switch = b.function.control_inst(switch);
    let b = &mut Builder::before(b.module, b.function, switch);
    let carried = &values[..values.len() - 1];
    let mut variables: Values =
        carried.iter().map(|&value| b.var(b.type_of(value), None)).collect();
    let unset = b.constant(false);
    let flag = b.var(TypeId::BOOL, Some(unset));
    b.named("is_continuing", flag);

    b.position = b.function.after(switch);
    let is_set = b.load(flag);
    b.if_then(is_set, |b| {
        let carried: Values = variables.iter().map(|&variable| b.load(variable)).collect();
        pending.push(b.inst(Op::Continue, TypeId::VOID, &carried));
    });
    variables.push(flag);
    variables
}
