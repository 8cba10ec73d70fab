//! Reads large values where they lie in read-only buffers, instead of copying them first.
//!
//! `let all = board.cells`, or the same with a `var` that never changes, would cost each invocation a private copy, which is slow everywhere and
//! past 64 KiB is refused by WebGL.

use std::convert::Infallible;

use rustc_hash::{FxHashMap, FxHashSet};
use tint_ir::{Builder, EntityRef, FuncId, Function, InstId, Module, Op, TypeId, Value, Values};

use super::buffers::is_in_buffer;
use crate::{CallGraph, Rewrite, rewrite_function};

/// A value of at most this many bytes is copied.
const MAX_COPIED_BYTES: u32 = 1024;

/// Leaves a large load from a read-only buffer only where all of it is needed. A function that is
/// always given such a value takes a pointer instead, so this precedes
/// [`legalize_arguments`](crate::legalize_arguments).
pub fn avoid_large_copies(module: &mut Module) {
    let has_load = |function: &Function| {
        let mut loads = function.find_insts(|op, ty| matches!(op, Op::Load) & !ty.is_numeric());
        loads.any(|load| is_large_read(module, function, load))
    };
    if module.types.largest_array() <= MAX_COPIED_BYTES || !module.functions.values().any(has_load)
    {
        return;
    }
    let mut calls: FxHashMap<FuncId, Vec<(FuncId, InstId)>> = FxHashMap::default();
    for &id in CallGraph::of(module).callees_first().iter().rev() {
        if let Some(calls) = calls.remove(&id) {
            for position in 0..module.functions[id].params().len() {
                pass_by_pointer(module, id, position, &calls);
            }
        }
        sink_loads(module, id);
        for (call, callee) in module.functions[id].calls() {
            calls.entry(callee).or_default().push((id, call));
        }
    }
}

fn is_large(module: &Module, ty: TypeId) -> bool {
    !ty.is_numeric() && module.types.layout(ty).size > MAX_COPIED_BYTES
}

#[inline(always)]
fn is_large_read(module: &Module, function: &Function, inst: InstId) -> bool {
    matches!(function.op(inst), Op::Load)
        && is_large(module, function.ty(inst))
        && is_in_buffer(module.type_of(function, function.operands(inst)[0]))
        && module.effects(function, inst).is_empty()
}

/// The large variables that are written once, as a whole, and then only read within that block.
fn unchanging_variables(module: &Module, function: &Function) -> FxHashSet<Value> {
    let mut first_writes: FxHashMap<Value, Option<InstId>> = FxHashMap::default();
    for inst in function.walk() {
        let (op, operands) = (function.op(inst), function.operands(inst));
        if matches!(op, Op::Var) && is_large(module, function.ty(inst).pointee()) {
            let is_computed = operands.first().is_some_and(|it| it.as_inst().is_some());
            first_writes.insert(inst.into(), is_computed.then_some(inst));
        }
        for &operand in operands {
            let variable = function.root(operand);
            let Some(first_write) = first_writes.get_mut(&variable) else { continue };
            let follows = |write| {
                let mut around = std::iter::once(inst).chain(function.ancestors(inst));
                around.any(|it| function.block_of(it) == function.block_of(write))
            };
            match (op, *first_write) {
                (Op::Store, None) if operand == variable => *first_write = Some(inst),
                (Op::Load | Op::Access | Op::Let, Some(write)) if follows(write) => {}
                _ => _ = first_writes.remove(&variable),
            }
        }
    }
    first_writes.into_keys().collect()
}

/// Indexes the pointer in place of each large value that is read, and loads it anew for each other use.
fn sink_loads(module: &mut Module, id: FuncId) {
    let mut pointers: FxHashMap<Value, Value> = FxHashMap::default();
    // Where each pointer into a variable that is only a copy leads instead.
    let mut originals: FxHashMap<Value, Value> = FxHashMap::default();
    let unchanging = unchanging_variables(module, &module.functions[id]);
    let first_new = module.functions[id].inst_count();
    let Ok(()) = rewrite_function(module, id, |_| true, &mut |b, inst| {
        if inst.index() >= first_new {
            return Ok::<_, Infallible>(Rewrite::Keep);
        }
        let mut operands = Values::from_slice(b.function.operands(inst));
        let original = operands.first().and_then(|first| originals.get(first).copied());
        let copied = operands.last().and_then(|last| pointers.get(last).copied());
        match (b.function.op(inst), original, copied) {
            (Op::Var, _, Some(source)) if unchanging.contains(&inst.into()) => {
                originals.insert(inst.into(), source);
                return Ok(Rewrite::Keep);
            }
            (Op::Store, _, Some(source)) if unchanging.contains(&operands[0]) => {
                originals.insert(operands[0], source);
                return Ok(Rewrite::Remove);
            }
            (Op::Access | Op::Let, Some(original), _) => {
                originals.insert(inst.into(), b.index(original, &operands[1..]));
                return Ok(Rewrite::Keep);
            }
            (Op::Load, Some(original), _) => {
                operands[0] = original;
                b.function.operands_mut(inst)[0] = original;
            }
            _ => {}
        }
        let base = operands.first().and_then(|first| pointers.get(first).copied());
        let pointer = match (b.function.op(inst), base) {
            (Op::Let | Op::Extract, Some(base)) => b.index(base, &operands[1..]),
            _ if is_large_read(b.module, b.function, inst) => operands[0],
            _ => {
                for (position, operand) in operands.iter().enumerate() {
                    if let Some(&pointer) = pointers.get(operand) {
                        let value = b.load(pointer);
                        b.function.operands_mut(inst)[position] = value;
                    }
                }
                return Ok(Rewrite::Keep);
            }
        };
        if is_large(b.module, b.function.ty(inst)) {
            pointers.insert(inst.into(), pointer);
            return Ok(Rewrite::Keep);
        }
        Ok(b.load(pointer).into())
    });
    module.edit(id, |_, function| {
        let needless = pointers.keys().chain(originals.keys());
        needless.filter_map(|value| value.as_inst()).for_each(|inst| function.remove(inst));
    });
}

/// Makes the parameter of `callee` at `position` a pointer, if each of its `calls` reads a large
/// argument for it through the same type of pointer.
fn pass_by_pointer(
    module: &mut Module,
    callee: FuncId,
    position: usize,
    calls: &[(FuncId, InstId)],
) {
    let read = |module: &Module, &(caller, call): &(FuncId, InstId)| {
        let function = &module.functions[caller];
        let load = function.operands(call)[position].as_inst()?;
        is_large_read(module, function, load).then(|| (load, function.operands(load)[0]))
    };
    let mut types = calls.iter().map(|call| {
        read(module, call).map(|(_, pointer)| module.type_of(&module.functions[call.0], pointer))
    });
    let Some(ty) = types.next().flatten().filter(|&ty| types.all(|other| other == Some(ty))) else {
        return;
    };
    for call in calls {
        let (load, pointer) = read(module, call).expect("every call has been looked at");
        module.edit(call.0, |_, function| {
            function.operands_mut(call.1)[position] = pointer;
            function.remove(load);
        });
    }
    module.edit(callee, |module, function| {
        let mut params = Values::from_slice(function.params());
        let old = params[position].as_inst().expect("a parameter is an instruction");
        let b = &mut Builder::new(module, function);
        b.position = b.function.start_of(b.function.body());
        params[position] = b.function.create_param(ty, b.span).into();
        let value = b.load(params[position]);
        function.replace(old, value);
        function.set_block_params(function.body(), &params);
    });
}
