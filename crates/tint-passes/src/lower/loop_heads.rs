//! Moves what a loop reads from buffers before its first exit ahead of the loop, where that is the
//! same on every trip.
//!
//! Lavapipe shares the address of a descriptor set between such a read and the code after the loop,
//! and keeps it only for the invocations that run the loop. It also runs code that no invocation
//! reaches, and crashes if that reads a uniform buffer through the address that is missing. Where
//! the read must stay in the loop, a later read of a uniform buffer moves ahead of it instead.

use rustc_hash::FxHashSet;
use smallvec::SmallVec;
use tint_ir::{
    AddressSpace, Builtin, Contents, Function, Global, GlobalId, IdSet, InstId, LoopBlocks, Module,
    Op, Position, Value,
};

use super::buffers::is_in_buffer;

/// Hoists those reads, and what they are worked out from.
pub fn hoist_loop_heads(module: &mut Module) {
    for id in module.functions.keys() {
        if !module.functions[id].contents().contains(Contents::LOOP) {
            continue;
        }
        module.edit(id, |module, function| {
            let mut reading_loops = FxHashSet::default();
            for control in function.all_controls() {
                let inst = function.control_inst(control);
                if !matches!(function.op(inst), Op::Loop(_)) {
                    continue;
                }
                let blocks = function.loop_blocks(control);
                hoist_from(module, function, blocks);
                if head(function, blocks).any(|it| reads_buffer(module, function, it)) {
                    reading_loops.insert(inst);
                }
            }
            if !reading_loops.is_empty() {
                read_uniforms_first(module, function, &reading_loops);
            }
        });
    }
}

/// The instructions of a loop's body ahead of its first exit.
fn head(function: &Function, blocks: LoopBlocks) -> impl Iterator<Item = InstId> {
    use Op::{Continue, Discard, ExitLoop, Loop, Return, Unreachable};
    function.walk_block(blocks.body).take_while(|&inst| {
        !matches!(function.op(inst), ExitLoop | Continue | Return | Unreachable | Discard | Loop(_))
    })
}

fn reads_buffer(module: &Module, function: &Function, inst: InstId) -> bool {
    matches!(function.op(inst), Op::Load | Op::Builtin(Builtin::ArrayLength))
        && is_in_buffer(module.type_of(function, function.operands(inst)[0]))
}

fn hoist_from(module: &Module, function: &mut Function, blocks: LoopBlocks) {
    let is_movable = |&inst: &InstId| {
        function.block_of(inst) == Some(blocks.body)
            && !matches!(function.op(inst), Op::Var)
            && module.effects(function, inst).is_empty()
    };
    let movable: SmallVec<[InstId; 16]> = head(function, blocks).filter(is_movable).collect();
    let last_read = movable.iter().rposition(|&inst| reads_buffer(module, function, inst));
    let Some(last_read) = last_read else { return };

    let whole_loop = function.owner(blocks.body).expect("a loop owns its body");
    for &inst in &movable[..=last_read] {
        let is_known_ahead = |&value: &Value| match value.as_inst().map(|it| function.block_of(it))
        {
            Some(Some(block)) => block != blocks.body,
            Some(None) => function.params().contains(&value),
            None => true,
        };
        let operands = function.operands(inst);
        if !operands.iter().all(is_known_ahead) {
            continue;
        }
        // Where it can, it stays out of the initializer, which text writes in a `for` header.
        let mut blocks_of_operands =
            operands.iter().filter_map(|it| function.block_of(it.as_inst()?));
        let next = match blocks_of_operands.any(|block| block == blocks.initializer) {
            true => function.terminator(blocks.initializer),
            false => whole_loop,
        };
        function.move_to(inst, Position::Before(next));
    }
}

/// For each uniform buffer, moves one read that follows one of the `loops` to the function's start.
fn read_uniforms_first(module: &Module, function: &mut Function, loops: &FxHashSet<InstId>) {
    let mut buffers = IdSet::new();
    let later = function.walk().skip_while(|inst| !loops.contains(inst));
    let is_first_read = |&inst: &InstId| {
        fixed_uniform_read(module, function, inst).is_some_and(|buffer| buffers.insert(buffer))
    };
    for load in later.filter(is_first_read).collect::<Vec<_>>() {
        let pointer = function.operands(load)[0].as_inst();
        for inst in std::iter::once(load).chain(pointer) {
            function.move_to(inst, function.start_of(function.body()));
        }
    }
}

/// The uniform buffer from which `inst` loads numbers at a constant place, if it does.
fn fixed_uniform_read(module: &Module, function: &Function, inst: InstId) -> Option<GlobalId> {
    let Some((Op::Load, &[pointer])) = function.definition(inst.into()) else { return None };
    let (root, indices) = match function.definition(pointer) {
        Some((Op::Access, &[root, ref indices @ ..])) => (root, indices),
        _ => (pointer, &[][..]),
    };
    let buffer = root.as_global()?;
    // The host may leave an element of an array unbound if the shader does not come to it.
    let Global { space: AddressSpace::Uniform, is_buffer_array: false, .. } =
        module.globals[buffer]
    else {
        return None;
    };
    let is_fixed = indices.iter().all(|index| index.as_const().is_some());
    (is_fixed && function.ty(inst).is_numeric()).then_some(buffer)
}
