//! Which functions call which.

use tint_ir::{Contents, EntitySet, FuncId, Function, Module, Op, PrimaryMap};

/// The calls that stand in each function's body.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CallGraph {
    callees: PrimaryMap<FuncId, Vec<FuncId>>,
    order: Vec<FuncId>,
}

impl CallGraph {
    /// The call graph of `module`.
    pub fn of(module: &Module) -> CallGraph {
        let callees: PrimaryMap<FuncId, _> = module.functions.values().map(calls_in).collect();
        let mut order = Vec::with_capacity(callees.len());
        let mut seen = EntitySet::new();
        let mut path = Vec::new();
        for root in callees.keys() {
            if seen.insert(root) {
                path.push((root, callees[root].iter()));
            }
            while let Some((caller, remaining)) = path.last_mut() {
                match remaining.find(|&&callee| seen.insert(callee)) {
                    Some(&callee) => path.push((callee, callees[callee].iter())),
                    None => {
                        order.push(*caller);
                        path.pop();
                    }
                }
            }
        }
        CallGraph { callees, order }
    }

    /// The function that each call in `caller` names, in reading order.
    pub fn callees(&self, caller: FuncId) -> &[FuncId] {
        &self.callees[caller]
    }

    /// Every function, each after those that it calls.
    pub fn callees_first(&self) -> &[FuncId] {
        &self.order
    }

    /// The entry points' functions and all that they call.
    pub fn reachable(&self, module: &Module) -> EntitySet<FuncId> {
        let mut reached = EntitySet::new();
        reached.extend(module.entry_points.iter().map(|entry| entry.function));
        for &caller in self.order.iter().rev() {
            if reached.contains(caller) {
                reached.extend(self.callees(caller).iter().copied());
            }
        }
        reached
    }
}

fn calls_in(function: &Function) -> Vec<FuncId> {
    if !function.contents().contains(Contents::CALL) {
        return Vec::new();
    }
    let callee = |inst| match function.op(inst) {
        Op::Call(callee) => Some(callee),
        _ => None,
    };
    function.walk().filter_map(callee).collect()
}
