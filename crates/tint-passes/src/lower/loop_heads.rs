//! Moves what a loop reads from buffers before its first exit ahead of the loop, where that is the
//! same on every trip.
//!
//! Lavapipe shares the address of a descriptor set between such a read and the code after the loop,
//! and keeps it only for the invocations that run the loop. It also runs code that no invocation
//! reaches, and crashes if that reads a uniform buffer through the address that is missing.

use smallvec::SmallVec;
use tint_ir::{Builtin, Contents, Function, InstId, LoopBlocks, Module, Op, Position, Value};

use super::buffers::is_in_buffer;

/// Hoists those reads, and what they are worked out from.
pub fn hoist_loop_heads(module: &mut Module) {
    for id in module.functions.keys() {
        if !module.functions[id].contents().contains(Contents::LOOP) {
            continue;
        }
        module.edit(id, |module, function| {
            for control in function.all_controls() {
                if matches!(function.op(function.control_inst(control)), Op::Loop(_)) {
                    hoist_from(module, function, function.loop_blocks(control));
                }
            }
        });
    }
}

fn hoist_from(module: &Module, function: &mut Function, blocks: LoopBlocks) {
    let may_leave = |inst| {
        use Op::{Continue, Discard, ExitLoop, Loop, Return, Unreachable};
        matches!(function.op(inst), ExitLoop | Continue | Return | Unreachable | Discard | Loop(_))
    };
    let always_run = function.walk_block(blocks.body).take_while(|&inst| !may_leave(inst));
    let is_movable = |&inst: &InstId| {
        function.block_of(inst) == Some(blocks.body)
            && !matches!(function.op(inst), Op::Var)
            && module.effects(function, inst).is_empty()
    };
    let movable: SmallVec<[InstId; 16]> = always_run.filter(is_movable).collect();
    let reads_buffer = |&inst: &InstId| {
        matches!(function.op(inst), Op::Load | Op::Builtin(Builtin::ArrayLength))
            && is_in_buffer(module.type_of(function, function.operands(inst)[0]))
    };
    let Some(last_read) = movable.iter().rposition(reads_buffer) else { return };

    let ahead = Position::Before(function.terminator(blocks.initializer));
    for &inst in &movable[..=last_read] {
        let is_known_ahead = |&value: &Value| match value.as_inst().map(|it| function.block_of(it))
        {
            Some(Some(block)) => block != blocks.body,
            Some(None) => function.params().contains(&value),
            None => true,
        };
        if function.operands(inst).iter().all(is_known_ahead) {
            function.move_to(inst, ahead);
        }
    }
}
