//! Makes a loop end. Drivers assume that loops do, and may drop bounds checks after one that does
//! not. A guard changes only a loop that is endless, or that makes about 2^64 trips.

use tint_ir::{
    BinaryOp, BlockId, Builder, ControlId, Function, InstId, Number, Op, Position, Scalar, TypeId,
    Value, Values,
};

use super::formula::compute;
use crate::analysis::Limit;

/// Keeps a loop's bound where its counter cannot wrap. Drivers do that once, ahead of the loop.
pub(super) fn limit_bound(b: &mut Builder<'_>, limit: Limit) {
    b.position = Position::Before(limit.comparison);
    let bound = b.function.operands(limit.comparison)[limit.position];
    let value = b.constant(match b.type_of(bound) {
        TypeId::I32 => Number::I32(limit.value as i32),
        _ => Number::U32(limit.value as u32),
    });
    let limited = b.builtin(limit.clamp, &[bound, value]);
    b.function.operands_mut(limit.comparison)[limit.position] = limited;
}

/// Counts the trips of the loop that `b` stands ahead of, in two words. Another way out of a loop
/// costs much more than the counting, so the count joins a test that the loop has, if it can.
pub(super) fn count_trips(b: &mut Builder<'_>, control: ControlId) {
    let (zero, full) = (b.constant(0_u32), b.constant(u32::MAX));
    let [trips, laps] = ["trips_left", "laps_left"].map(|name| {
        let variable = b.var(TypeId::U32, Some(full));
        b.named(name, variable)
    });
    let exit = existing_exit(b.function, control).unwrap_or_else(|| new_exit(b, control));

    b.position = Position::Before(exit.test);
    let (relation, joint) = match exit.stays_on {
        true => (BinaryOp::NotEqual, BinaryOp::And),
        false => (BinaryOp::Equal, BinaryOp::Or),
    };
    let laps_left = b.load(laps);
    let mut condition = b.binary(relation, laps_left, zero);
    let own = b.function.operands(exit.test)[0];
    if b.module.number(own) != Some(exit.stays_on.into()) {
        condition = b.binary(joint, own, condition);
    }
    b.function.operands_mut(exit.test)[0] = condition;

    b.position = exit.counting;
    // The borrow comes from the old count, so that neither word waits for the other.
    take_from(b, laps, |b| {
        let trips_left = b.load(trips);
        compute(b, [trips_left], |[trips_left]| trips_left.equals(0).to(Scalar::U32))
    });
    take_from(b, trips, |b| b.constant(1_u32));
    // A way out that led to `Unreachable` would let a driver drop the count.
    b.return_past(b.function.control_inst(control));
}

/// A test that every trip makes, and that does nothing but leave the loop.
struct Exit {
    /// An `If` or a `BreakIf`.
    test: InstId,
    /// The value of its condition for which the loop goes on.
    stays_on: bool,
    /// A place that every trip passes, and where code leaves a `for` or `while` its shape.
    counting: Position,
}

fn existing_exit(function: &Function, control: ControlId) -> Option<Exit> {
    let blocks = function.loop_blocks(control);
    let back_edge = function.terminator(blocks.continuing);
    if function.op(back_edge) == Op::BreakIf {
        let counting = function.start_of(blocks.body);
        return Some(Exit { test: back_edge, stays_on: false, counting });
    }
    let is_only = |arm: BlockId, op| function.first(arm).is_some_and(|it| function.op(it) == op);
    let continues =
        |inst| function.op(inst) == Op::Continue && function.target(inst) == Some(control);
    let ahead_of_continues = function.walk_block(blocks.body).take_while(|&it| !continues(it));
    ahead_of_continues.filter(|&it| function.block_of(it) == Some(blocks.body)).find_map(|test| {
        let Op::If(choice) = function.op(test) else { return None };
        let (stay, stays_on) = match function.if_blocks(choice) {
            [stay, leave] if is_only(leave, Op::ExitLoop) => (stay, true),
            [leave, stay] if is_only(leave, Op::ExitLoop) => (stay, false),
            _ => return None,
        };
        let mut earlier =
            std::iter::successors(function.previous(test), |&it| function.previous(it));
        let counting = match earlier.find(|&it| matches!(function.op(it), Op::Store)) {
            Some(store) => function.after(store),
            None if is_only(stay, Op::ExitIf) => function.after(test),
            None => function.start_of(stay),
        };
        Some(Exit { test, stays_on, counting })
    })
}

/// Starts the body with `if false { break; }`.
fn new_exit(b: &mut Builder<'_>, control: ControlId) -> Exit {
    let mut results = Values::from_slice(b.function.results(control));
    results.iter_mut().for_each(|result| *result = b.zero(b.type_of(*result)));
    let body = b.function.loop_blocks(control).body;
    b.position = b.function.start_of(body);
    let never = b.constant(false);
    b.if_then(never, |b| b.statement(Op::ExitLoop, &results));
    let test = b.function.first(body).expect("the test has just been put there");
    Exit { test, stays_on: false, counting: b.position }
}

fn take_from(b: &mut Builder<'_>, variable: Value, amount: impl FnOnce(&mut Builder<'_>) -> Value) {
    let (old, amount) = (b.load(variable), amount(b));
    let new = b.binary(BinaryOp::Subtract, old, amount);
    b.store(variable, new);
}
