//! The structs that `frexp`, `modf` and `atomicCompareExchangeWeak` give, which WGSL cannot name.
//!
//! Most code only takes their members. Where the text might have to name such a type, the printer
//! declares a struct like it, and so each result is copied into that.

use std::convert::Infallible;

use rustc_hash::FxHashSet;
use tint_ir::Builtin::{AtomicCompareExchangeWeak, Frexp, Modf};
use tint_ir::{Function, InstId, Module, Op, TypeFlags, Values};
use tint_passes::sweep;

pub(super) fn copy_if_named(module: &mut Module) {
    if !module.types.all_flags().contains(TypeFlags::STRUCT) {
        return;
    }
    let mut results = FxHashSet::default();
    for function in module.functions.values() {
        let calls = function.find_insts(|op, _| gives_struct(op));
        results.extend(calls.map(|inst| function.ty(inst)));
    }
    if results.is_empty() {
        return;
    }
    let is_named = |function: &Function| {
        function.walk().any(|inst| {
            let mut operands = function.operands(inst).iter();
            operands.any(|&operand| results.contains(&module.type_of(function, operand)))
                && !only_looks_inside(function, inst)
        })
    };
    if !module.functions.values().any(is_named) {
        return;
    }
    let is_call = |_: &Module, function: &Function, inst| gives_struct(function.op(inst));
    let Ok(()) = sweep::<Infallible>(module, is_call, |b, inst| {
        let (ty, operands) = (b.function.ty(inst), Values::from_slice(b.function.operands(inst)));
        let result = b.value(b.function.op(inst), ty, &operands);
        let members = [0, 1].map(|index| b.element(result, index));
        Ok(b.construct(ty, &members).into())
    });
}

fn gives_struct(op: Op) -> bool {
    matches!(op, Op::Builtin(Frexp | Modf | AtomicCompareExchangeWeak))
}

/// What a continuing block uses may have to be declared ahead of its loop.
fn only_looks_inside(function: &Function, inst: InstId) -> bool {
    let is_in_continuing = |inner: InstId| {
        let block = function.block_of(inner);
        let owner = block.and_then(|block| function.owner(block)).map(|owner| function.op(owner));
        matches!(owner, Some(Op::Loop(it)) if block == Some(function.loop_blocks(it).continuing))
    };
    matches!(function.op(inst), Op::Extract | Op::Let)
        && !std::iter::once(inst).chain(function.ancestors(inst)).any(is_in_continuing)
}
