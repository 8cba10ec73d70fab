//! Turns an `If` that only chooses between cheap values into selections.

use tint_ir::{
    AddressSpace, BinaryOp, BlockId, Builder, Builtin, ControlId, InstFlags, InstId, Op, Position,
    Values,
};

use super::{bind, move_contents};
use crate::optimize::edges::Group;

/// Both branches may then run, so each may have only this many instructions.
const MAX_BRANCH_INSTRUCTIONS: usize = 8;
const MAX_RESULTS: usize = 4;

/// `inst` is an `If` whose blocks both end in `ExitIf`.
pub(super) fn convert(b: &mut Builder<'_>, inst: InstId, control: ControlId) {
    let (blocks, results) = (b.function.if_blocks(control), b.function.results(control));
    let is_selectable = |&result| b.type_of(result).is_scalar() || b.type_of(result).is_vector();
    if results.len() > MAX_RESULTS
        || !results.iter().all(is_selectable)
        || !blocks.iter().all(|&block| is_cheap(b, block))
    {
        return;
    }
    (b.position, b.span) = (Position::Before(inst), b.function.span_of(inst));
    let condition = b.function.operands(inst)[0];
    let [on_true, on_false] = blocks.map(|block| {
        let end = move_contents(b.function, block, b.position);
        Values::from_slice(b.function.operands(end))
    });
    let select = |(no, yes)| b.builtin(Builtin::Select, &[no, yes, condition]);
    let selections: Values = on_false.into_iter().zip(on_true).map(select).collect();
    bind(b.function, control, Group::Results, &selections);
    b.function.remove(inst);
}

fn is_cheap(b: &Builder<'_>, block: BlockId) -> bool {
    let mut insts = b.function.insts(block).filter(|&inst| b.function.op(inst) != Op::ExitIf);
    insts.by_ref().take(MAX_BRANCH_INSTRUCTIONS).all(|inst| is_harmless(b, inst))
        && insts.next().is_none()
}

/// Whether `inst` may run when the source says that it does not. Its condition may be all that
/// keeps an index in range.
fn is_harmless(b: &Builder<'_>, inst: InstId) -> bool {
    let operands = b.function.operands(inst);
    match b.function.op(inst) {
        Op::Access | Op::Extract => operands[1..].iter().all(|index| index.as_const().is_some()),
        Op::Load => {
            let is_local = |pointer| b.function.block_of(pointer) == b.function.block_of(inst);
            let is_fixed = operands[0].as_inst().is_none_or(|pointer| {
                is_local(pointer)
                    && b.function
                        .operands(pointer)
                        .first()
                        .is_some_and(|it| it.as_global().is_some())
            });
            let is_sized = b.type_of(operands[0]).space() != Some(AddressSpace::Storage);
            is_fixed && is_sized && b.module.effects(b.function, inst).is_empty()
        }
        // The condition may also be all that keeps a divisor from being zero.
        Op::Binary(BinaryOp::Divide | BinaryOp::Remainder) => {
            operands[1].as_const().is_some()
                || !b.function.flags(inst).contains(InstFlags::UNGUARDED)
        }
        Op::Var | Op::Texture(_) => false,
        op => op.effects().is_empty(),
    }
}
