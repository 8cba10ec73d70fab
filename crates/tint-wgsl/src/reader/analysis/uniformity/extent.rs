//! How much of each function can matter to a collective operation.

use tint_ir::{AddressSpace, Contents, EntityRef, Function, InstId, Module, Op, TypeId};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extent {
    Nothing,
    /// What comes before this instruction, which stands in the outermost block.
    Before(InstId),
    Whole,
}

/// For each function: up to its last collective operation, or all of it if what it gives back is
/// used on the way to one.
pub(super) fn of_functions(module: &Module) -> Vec<Extent> {
    let mut extents = Vec::with_capacity(module.functions.len());
    for function in module.functions.values() {
        extents.push(up_to_last_collective(function, &extents));
    }
    for (id, function) in module.functions.iter().rev() {
        let count = match extents[id.index()] {
            Extent::Nothing => continue,
            _ if !function.contents().contains(Contents::CALL) => continue,
            // Instructions are numbered in source order.
            Extent::Before(end) => end.index(),
            Extent::Whole => function.inst_count(),
        };
        for (_, callee) in function.calls().take_while(|(call, _)| call.index() < count) {
            if extents[callee.index()] != Extent::Whole
                && has_outputs(module, &module.functions[callee])
            {
                extents[callee.index()] = Extent::Whole;
            }
        }
    }
    extents
}

/// `earlier` has the extent of each callee.
fn up_to_last_collective(function: &Function, earlier: &[Extent]) -> Extent {
    if !function.contents().intersects(Contents::CONVERGENT | Contents::CALL) {
        return Extent::Nothing;
    }
    let is_collective = |&inst: &InstId| match function.op(inst) {
        Op::Call(callee) => earlier[callee.index()] != Extent::Nothing,
        op => Contents::of(op).contains(Contents::CONVERGENT),
    };
    let Some(last) = function.all_insts().rfind(is_collective) else { return Extent::Nothing };
    let outermost = function.ancestors(last).last().unwrap_or(last);
    let is_reachable = function.block_of(outermost) == Some(function.body());
    function.next(outermost).filter(|_| is_reachable).map_or(Extent::Whole, Extent::Before)
}

fn has_outputs(module: &Module, function: &Function) -> bool {
    let is_local_pointer =
        |&param| module.type_of(function, param).space() == Some(AddressSpace::Function);
    function.result != TypeId::VOID || function.params().iter().any(is_local_pointer)
}
