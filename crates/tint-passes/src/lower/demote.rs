//! Makes `discard` demote an invocation instead of ending it.
//!
//! Neighbouring fragments need a discarded one for their derivatives. So where a derivative can
//! follow a `discard`, that only sets a flag, which stops writes and ends the invocation on return.
//! Everywhere else ending it at once is the same, and quicker.

use std::convert::Infallible;

use tint_ir::{
    AddressSpace, BinaryOp, BlockId, Builder, Builtin, BuiltinValue, Contents, Effects, FuncId,
    Function, Global, InstId, Io, Module, Op, SecondaryMap, Span, TypeId, UnaryOp, Value, Values,
};

use crate::{CallGraph, Rewrite, sweep};

/// Afterwards a `Discard` may end the invocation.
pub fn demote_to_helper(module: &mut Module) {
    if !module.contents().contains(Contents::DISCARD | Contents::CONVERGENT) {
        return;
    }
    let discarding = discarding_entry_points(module);
    if discarding.is_empty() {
        return;
    }
    let name = module.symbols.intern("tint_discarded");
    let mut flag = Global::new(name, AddressSpace::Private, TypeId::BOOL, Span::NONE);
    flag.initializer = Some(module.constants.scalar(false).into());
    let flag = module.globals.push(flag).into();

    let may_change = |_: &Module, function: &Function, inst| match function.op(inst) {
        Op::Load | Op::Store => {
            function.operands(inst)[0].as_inst().is_none_or(|it| function.op(it) != Op::Var)
        }
        op => matches!(op, Op::Discard | Op::Builtin(_) | Op::Texture(_)),
    };
    let Ok(()) = sweep(module, may_change, |b, inst| Ok::<_, Infallible>(demote(b, inst, flag)));
    for main in discarding {
        module.edit(main, |module, function| {
            for inst in function.all_insts() {
                if function.op(inst) == Op::Return && function.is_in_body(inst) {
                    let b = &mut Builder::before(module, function, inst);
                    let is_discarded = b.load(flag);
                    let terminate = Op::Builtin(Builtin::TerminateInvocation);
                    b.if_then(is_discarded, |b| b.statement(terminate, &[]));
                }
            }
        });
    }
}

fn demote(b: &mut Builder<'_>, inst: InstId, flag: Value) -> Rewrite {
    let (op, ty) = (b.function.op(inst), b.function.ty(inst));
    let operands = Values::from_slice(b.function.operands(inst));
    let is_shared = || b.type_of(operands[0]).space() == Some(AddressSpace::Storage);
    let is_visible = match op {
        Op::Store => is_shared(),
        Op::Builtin(builtin) => builtin.is_atomic() && builtin != Builtin::AtomicLoad,
        Op::Texture(texture) => texture.effects().contains(Effects::WRITES),
        _ => false,
    };
    let asks_if_helper = |value: Value| {
        let io = value.as_global().and_then(|id| b.module.globals[id].io);
        io == Some(Io::builtin(BuiltinValue::HelperInvocation))
    };
    match op {
        Op::Discard => {
            let yes = b.constant(true);
            b.store(flag, yes);
            Rewrite::Remove
        }
        Op::Load if asks_if_helper(operands[0]) => {
            let (was_helper, is_discarded) = (b.load(operands[0]), b.load(flag));
            b.binary(BinaryOp::Or, was_helper, is_discarded).into()
        }
        _ if is_visible => {
            let is_discarded = b.load(flag);
            let is_live = b.unary(UnaryOp::Not, is_discarded);
            if ty == TypeId::VOID {
                b.if_then(is_live, |b| b.statement(op, &operands));
                return Rewrite::Remove;
            }
            b.choose(is_live, |b| b.value(op, ty, &operands), |b| skipped_result(b, op, ty)).into()
        }
        _ => Rewrite::Keep,
    }
}

/// What a helper gets from an atomic. An exchange claims success, so that retry loops end.
fn skipped_result(b: &mut Builder<'_>, op: Op, ty: TypeId) -> Value {
    match b.module.types.element(ty, 0) {
        Some(old) if op == Op::Builtin(Builtin::AtomicCompareExchangeWeak) => {
            let parts = [b.zero(old), b.constant(true)];
            b.construct(ty, &parts)
        }
        _ => b.zero(ty),
    }
}

/// What running some code can involve.
#[derive(Clone, Copy, Default)]
struct Run {
    discards: bool,
    converges: bool,
    converges_after_discard: bool,
}

impl Run {
    fn then(self, next: Run) -> Run {
        Run {
            discards: self.discards || next.discards,
            converges: self.converges || next.converges,
            converges_after_discard: self.converges_after_discard
                || next.converges_after_discard
                || (self.discards && next.converges),
        }
    }
}

/// The functions of the entry points that can discard, unless none needs its helpers afterwards.
fn discarding_entry_points(module: &Module) -> Vec<FuncId> {
    let mut runs = SecondaryMap::new();
    for &id in CallGraph::of(module).callees_first() {
        let function = &module.functions[id];
        runs[id] = run_of(function, function.body(), &runs);
    }
    let mains = module.entry_points.iter().map(|entry| entry.function);
    if !mains.clone().any(|main| runs[main].converges_after_discard) {
        return Vec::new();
    }
    mains.filter(|&main| runs[main].discards).collect()
}

fn run_of(function: &Function, block: BlockId, callees: &SecondaryMap<FuncId, Run>) -> Run {
    let runs = function.insts(block).map(|inst| match function.op(inst) {
        Op::Call(callee) => callees[callee],
        Op::Discard => Run { discards: true, ..Run::default() },
        op @ (Op::If(control) | Op::Switch(control) | Op::Loop(control)) => {
            let blocks = function.blocks(control).map(|inner| run_of(function, inner, callees));
            let once = blocks.fold(Run::default(), Run::then);
            if matches!(op, Op::Loop(_)) { once.then(once) } else { once }
        }
        op => Run { converges: Contents::of(op).contains(Contents::CONVERGENT), ..Run::default() },
    });
    runs.fold(Run::default(), Run::then)
}
