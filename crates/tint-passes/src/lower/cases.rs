//! A choice at run time among things that the target cannot index.

use super::formula::compute;
use tint_ir::{Builder, Op, Scalar, Value};

/// Builds `case` for the one of `count` numbers that `index` is, or for the last if it is none of
/// them. Unless `index` is a constant, that takes a `switch`.
pub fn by_cases(
    b: &mut Builder<'_>,
    index: Value,
    count: u32,
    mut case: impl FnMut(&mut Builder<'_>, u32) -> Option<Value>,
) -> Option<Value> {
    let last = count - 1;
    if let Some(known) = b.module.integer(index).or((count == 1).then_some(0)) {
        return case(b, u32::try_from(known).map_or(last, |known| known.min(last)));
    }
    let selector = compute(b, [index], |[index]| index.to(Scalar::U32));
    let switch = b.switch(selector, count as usize);
    let mut result = None;
    for number in 0..count {
        let block = b.function.blocks(switch).get(number as usize);
        let label = (number != last).then(|| b.constant(number));
        b.function.set_case(block, label.as_slice(), number == last);
        b.within(block, |b| {
            result = case(b, number);
            b.statement(Op::ExitSwitch, result.as_slice());
        });
    }
    result.map(|value| b.function.add_result(switch, b.type_of(value)).into())
}
