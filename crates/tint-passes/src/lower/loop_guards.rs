//! Makes a loop end. Drivers assume that loops do, and may drop bounds checks after one that does
//! not. The guard gives up after about 2^64 trips, which no real run reaches.

use tint_ir::{
    Access, AddressSpace, BinaryOp, Builder, ControlId, FuncId, Op, Scalar, TypeId, Value, Values,
};

use crate::analysis::exit_test;

const TRIPS: TypeId = TypeId::vector(Scalar::U32, 2);

/// Adds guards, which all call one helper.
#[derive(Default)]
pub(super) struct Guards {
    helper: Option<FuncId>,
}

impl Guards {
    /// Guards the loop that `b` stands ahead of.
    pub fn add(&mut self, b: &mut Builder<'_>, control: ControlId) {
        let function = &*b.function;
        let body = function.loop_blocks(control).body;
        let goes_round =
            |inst| function.op(inst) == Op::Continue && function.target(inst) == Some(control);
        if !goes_round(function.terminator(body)) && !function.walk_block(body).any(goes_round) {
            return;
        }

        let back_edge = function.terminator(function.loop_blocks(control).continuing);
        let done =
            function.operands(back_edge).first().filter(|_| function.op(back_edge) == Op::BreakIf);
        if done.and_then(|&done| b.module.number(done)) == Some(true.into()) {
            return;
        }

        // Behind a plain test, the guard leaves a `for` or `while` its shape.
        let is_only = |block, op| function.first(block).is_some_and(|inst| function.op(inst) == op);
        let test = exit_test(b.module, function, body)
            .filter(|test| is_only(test.stay, Op::ExitIf) && is_only(test.leave, Op::ExitLoop));
        let position = test.map_or(function.start_of(body), |test| function.after(test.inst));
        let mut results = Values::from_slice(match test {
            Some(test) => function.operands(function.terminator(test.leave)),
            None => function.results(control),
        });
        if test.is_none() {
            results.iter_mut().for_each(|result| *result = b.zero(b.type_of(*result)));
        }

        let helper = *self.helper.get_or_insert_with(|| b.define("tint_give_up", count_trip));
        let zero = b.zero(TRIPS);
        let trips = b.var(TRIPS, Some(zero));
        b.named("trips", trips);
        b.position = position;
        let gives_up = b.call(helper, &[trips]);
        b.if_then(gives_up, |b| b.statement(Op::ExitLoop, &results));
    }
}

/// Adds one to a 64-bit count, and tells whether it is nearly full.
fn count_trip(b: &mut Builder<'_>) -> Option<Value> {
    let trips = b.param("trips", TypeId::pointer(AddressSpace::Function, TRIPS, Access::ReadWrite));
    let mut carry = b.constant(1_u32);
    let mut is_at = |b: &mut Builder<'_>, half, limit: u32| {
        let half = b.element(trips, half);
        let old = b.load(half);
        let addend = b.convert(carry, Scalar::U32);
        let sum = b.binary(BinaryOp::Add, old, addend);
        b.store(half, sum);
        let (new, limit) = (b.load(half), b.constant(limit));
        carry = b.binary(BinaryOp::Equal, new, limit);
        carry
    };
    is_at(b, 0, 0);
    Some(is_at(b, 1, u32::MAX))
}
