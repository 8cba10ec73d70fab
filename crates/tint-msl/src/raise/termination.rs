//! Makes an invocation that is terminated return, all the way out of its entry point.
//!
//! From MSL 2.3 on, `discard_fragment` lets the invocation run on. After SPIR-V's `OpKill` it
//! would run into code that is never meant to be reached, or stay in a loop for ever.

use smallvec::SmallVec;
use tint_ir::{
    AddressSpace, Builder, Builtin, Contents, FuncId, Global, GlobalId, IdSet, InstId, Module, Op,
    Span, TypeId,
};
use tint_passes::callees_first;

const TERMINATE: Op = Op::Builtin(Builtin::TerminateInvocation);

pub(super) fn return_after_terminating(module: &mut Module) {
    let main = module.entry_points[0].function;
    if !module.contents().contains(Contents::FOREIGN_BUILTIN) {
        return;
    }
    let mut terminating: IdSet<FuncId> = IdSet::new();
    let mut flag = None;
    for id in callees_first([main], |caller| module.functions[caller].live_callees()) {
        let function = &module.functions[id];
        let sites = function.find_insts(|op, _| match op {
            Op::Call(callee) => terminating.contains(callee),
            op => matches!(op, TERMINATE),
        });
        let sites: SmallVec<[InstId; 4]> = sites.filter(|&it| function.is_in_body(it)).collect();
        if sites.is_empty() {
            continue;
        }
        terminating.insert(id);
        if id != main {
            flag.get_or_insert_with(|| declare_flag(module));
        }
        module.edit(id, |module, function| {
            for inst in sites {
                let b = &mut Builder::before(module, function, inst);
                b.position = b.function.after(inst);
                match (b.function.op(inst), flag) {
                    (TERMINATE, flag) => after_termination(b, inst, flag.filter(|_| id != main)),
                    (_, Some(flag)) if b.function.may_return_at(inst) => {
                        let has_terminated = b.load(flag.into());
                        b.if_then(has_terminated, Builder::return_zero);
                    }
                    _ => {}
                }
            }
        });
    }
}

fn declare_flag(module: &mut Module) -> GlobalId {
    let name = module.symbols.intern("tint_terminated");
    let initializer = Some(module.constants.scalar(false).into());
    let flag = Global::new(name, AddressSpace::Private, TypeId::BOOL, Span::NONE);
    module.globals.push(Global { initializer, ..flag })
}

fn after_termination(b: &mut Builder<'_>, inst: InstId, flag: Option<GlobalId>) {
    if let Some(flag) = flag {
        let yes = b.constant(true);
        b.store(flag.into(), yes);
    }
    b.return_past(inst);
}
