//! Ending an invocation. WGSL's `discard` lets it run on, through code that it was never to reach.
//!
//! That has no effect, unless a loop then fails to end. So where the entry point does not return at
//! once, a flag makes every loop give up.

use std::convert::Infallible;

use tint_ir::{
    AddressSpace, Builder, Builtin, Contents, ControlId, Function, Global, InstId, Module, Op,
    Span, TypeId, Value, Values,
};
use tint_passes::{Rewrite, sweep};

const TERMINATE: Op = Op::Builtin(Builtin::TerminateInvocation);

pub(super) fn lower(module: &mut Module) {
    if !module.contents().contains(Contents::FOREIGN_BUILTIN) {
        return;
    }
    let runs_on = |(id, function): (_, &Function)| {
        let is_entry = || module.entry_points.iter().any(|entry| entry.function == id);
        let ends = |inst| function.next(inst).is_some_and(|next| function.op(next) == Op::Return);
        let mut sites = function.find_insts(|op, _| matches!(op, TERMINATE));
        sites.any(|inst| function.block_of(inst).is_some() && !(ends(inst) && is_entry()))
    };
    let needs_flag =
        module.contents().contains(Contents::LOOP) && module.functions.iter().any(runs_on);
    let flag = needs_flag.then(|| {
        let name = module.symbols.intern("is_discarded");
        let flag = Global::new(name, AddressSpace::Private, TypeId::BOOL, Span::NONE);
        let initializer = Some(module.constants.scalar(false).into());
        Value::from(module.globals.push(Global { initializer, ..flag }))
    });
    let is_affected = |_: &Module, function: &Function, inst| {
        matches!(function.op(inst), TERMINATE)
            || (needs_flag && matches!(function.op(inst), Op::Loop(_)))
    };
    let Ok(()) = sweep::<Infallible>(module, is_affected, |b, inst| {
        match (b.function.op(inst), flag) {
            (Op::Loop(control), Some(flag)) => give_up(b, control, flag),
            _ => {
                let yes = b.constant(true);
                flag.into_iter().for_each(|flag| b.store(flag, yes));
                b.function.set_op(inst, Op::Discard);
            }
        }
        Ok(Rewrite::Keep)
    });
}

/// Leaves the loop if `flag` is set: after its own test, which can then stay in a `for` header.
fn give_up(b: &mut Builder<'_>, control: ControlId, flag: Value) {
    let function = &*b.function;
    let body = function.loop_blocks(control).body;
    let first = function.insts(body).find(|&inst| function.op(inst).control().is_some());
    b.position = match first.filter(|&first| is_exit_test(function, first)) {
        Some(test) => function.after(test),
        None => function.start_of(body),
    };
    let is_discarded = b.load(flag);
    let results = Values::from_slice(b.function.results(control));
    let zeros: Values = results.iter().map(|&result| b.zero(b.type_of(result))).collect();
    b.if_then(is_discarded, |b| b.statement(Op::ExitLoop, &zeros));
}

fn is_exit_test(function: &Function, inst: InstId) -> bool {
    let Op::If(control) = function.op(inst) else { return false };
    function.blocks(control).all(|arm| {
        function
            .first(arm)
            .is_some_and(|only| matches!(function.op(only), Op::ExitIf | Op::ExitLoop))
    })
}
