//! Keeps only the branch that a constant condition takes. It folds constants as it goes, so that
//! one decided branch can decide the next.

use tint_ir::{
    BlockId, Builder, Contents, ControlId, Function, InstId, Module, Number, Op, Value, Values,
};

use super::{can_splice, clear_unreached_continuing, splice};
use crate::fold::constant_value;
use crate::optimize::edges::{Edges, Group};

pub(crate) fn run(module: &mut Module) {
    for id in module.functions.keys() {
        if !module.functions[id].contents().intersects(Contents::CONTROL) {
            continue;
        }
        module.edit(id, |module, function| {
            let (edges, body) = (Edges::of(function), function.body());
            visit(&mut Builder::new(module, function), &edges, body);
        });
    }
}

fn visit(b: &mut Builder<'_>, edges: &Edges, block: BlockId) {
    let mut cursor = b.function.first(block);
    while let Some(inst) = cursor {
        let next = b.function.next(inst);
        b.function.refresh(inst);
        match b.function.op(inst) {
            Op::If(control) | Op::Switch(control) => branches(b, edges, control),
            Op::Loop(control) => loop_(b, edges, control),
            _ => {
                if let Some(constant) = constant_value(b, inst) {
                    b.function.replace(inst, constant);
                }
            }
        }
        // A branch that leaves the block takes the rest of the block with it.
        cursor = next.filter(|&next| b.function.block_of(next).is_some());
    }
}

fn branches(b: &mut Builder<'_>, edges: &Edges, control: ControlId) {
    let inst = b.function.control_inst(control);
    let Some(taken) = taken_block(b, inst, control) else {
        return b.function.blocks(control).for_each(|block| visit(b, edges, block));
    };
    visit(b, edges, taken);
    let others = b.function.blocks(control).filter(move |&block| block != taken);
    others.clone().for_each(|block| b.function.clear(block));
    if can_splice(b.function, edges, control, taken) {
        return splice(b.function, edges, control, taken);
    }
    let exit = if b.function.op(inst) == Op::If(control) { Op::ExitIf } else { Op::ExitSwitch };
    let results = Values::from_slice(b.function.results(control));
    let zeros: Values = results.iter().map(|&result| b.zero(b.type_of(result))).collect();
    b.span = b.function.span_of(inst);
    others.for_each(|block| b.within(block, |b| b.statement(exit, &zeros)));
}

fn taken_block(b: &Builder<'_>, inst: InstId, control: ControlId) -> Option<BlockId> {
    let (selector, blocks) = (b.function.operands(inst)[0], b.function.blocks(control));
    match b.module.number(selector)? {
        Number::Bool(holds) => Some(blocks.get(usize::from(!holds))),
        _ => case_for(b.function, control, selector),
    }
}

fn case_for(function: &Function, control: ControlId, selector: Value) -> Option<BlockId> {
    let listed =
        function.blocks(control).find(|&case| function.selectors(case).contains(&selector));
    listed.or_else(|| function.blocks(control).find(|&case| function.is_default(case)))
}

fn loop_(b: &mut Builder<'_>, edges: &Edges, control: ControlId) {
    let blocks = b.function.loop_blocks(control);
    visit(b, edges, blocks.initializer);
    visit(b, edges, blocks.body);
    clear_unreached_continuing(b.function, edges, control);
    visit(b, edges, blocks.continuing);

    let end = b.function.terminator(blocks.continuing);
    if let (Op::BreakIf, [condition, rest @ ..]) = (b.function.op(end), b.function.operands(end))
        && b.module.number(*condition) == Some(Number::Bool(false))
    {
        let carried = Values::from_slice(&rest[..Group::Body.values(b.function, control).len()]);
        b.function.set_op(end, Op::NextIteration);
        b.function.set_operands(end, &carried);
    }
}
