//! Passes that remove or flatten constructs, and the surgery that they share.

pub(super) mod clean;
pub(super) mod dead_branches;
mod select;

use tint_ir::{BlockId, ControlId, Function, InstId, Op, Position, Value, Values};

use super::edges::{Edges, Group};

/// Moves what `block` holds, but for its terminator, to `position`. Gives the terminator.
pub(super) fn move_contents(function: &mut Function, block: BlockId, position: Position) -> InstId {
    let terminator = function.terminator(block);
    while let Some(inst) = function.first(block).filter(|&inst| inst != terminator) {
        function.move_to(inst, position);
    }
    terminator
}

/// Replaces the values of `group` with `values`, and leaves the group empty.
pub(super) fn bind(function: &mut Function, control: ControlId, group: Group, values: &[Value]) {
    let params = Values::from_slice(group.values(function, control));
    group.set(function, control, &[]);
    for (param, &value) in params.iter().filter_map(|param| param.as_inst()).zip(values) {
        hand_over(function, param, value);
    }
}

/// Replaces the values of `group` with the operands of `terminator`, and takes those from it.
pub(super) fn bind_operands(
    function: &mut Function,
    control: ControlId,
    group: Group,
    terminator: InstId,
) {
    let operands = Values::from_slice(function.operands(terminator));
    function.set_operands(terminator, &[]);
    bind(function, control, group, &operands);
}

/// Replaces `inst` with `value`, which takes its name unless it has one.
pub(super) fn hand_over(function: &mut Function, inst: InstId, value: Value) {
    let value = function.resolve(value);
    function.inherit_name(value, inst);
    function.replace(inst, value);
}

/// Puts `block` in the place of `control`, which has no exit but perhaps the block's terminator.
fn splice(function: &mut Function, edges: &Edges, control: ControlId, block: BlockId) {
    let inst = function.control_inst(control);
    let terminator = move_contents(function, block, Position::Before(inst));
    if edges.target(terminator) == Some(control) {
        bind_operands(function, control, Group::Results, terminator);
    } else {
        function.move_to(terminator, Position::Before(inst));
        remove_after(function, inst);
    }
    function.remove(inst);
}

fn remove_after(function: &mut Function, inst: InstId) {
    while let Some(next) = function.next(inst) {
        function.remove(next);
    }
}

/// Whether `inst` stands in a loop's initializer or continuing block, which must run to its end.
fn is_in_header(function: &Function, inst: InstId) -> bool {
    let end = function.block_of(inst).map(|block| function.op(function.terminator(block)));
    matches!(end, Some(Op::NextIteration | Op::BreakIf))
}

/// Whether [`splice`] applies.
fn can_splice(function: &Function, edges: &Edges, control: ControlId, block: BlockId) -> bool {
    let terminator = function.terminator(block);
    let mut exits = edges.feeding(function, control, Group::Results);
    exits.all(|(exit, _)| exit == terminator)
        && (edges.target(terminator) == Some(control)
            || !is_in_header(function, function.control_inst(control)))
}

/// Empties the continuing block of a loop that never continues: what it uses may be gone.
fn clear_unreached_continuing(function: &mut Function, edges: &Edges, control: ControlId) {
    if edges.feeding(function, control, Group::Continuing).next().is_some() {
        return;
    }
    let end = function.terminator(function.loop_blocks(control).continuing);
    while let Some(inst) = function.previous(end) {
        function.remove(inst);
    }
    Group::Continuing.set(function, control, &[]);
    function.set_op(end, Op::NextIteration);
    function.set_operands(end, &Values::from_slice(Group::Body.values(function, control)));
}
