//! Which functions call which.

use smallvec::SmallVec;
use tint_ir::{EntitySet, FuncId, Function, Module, PrimaryMap};

/// The calls that stand in each function's body.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CallGraph {
    callees: PrimaryMap<FuncId, SmallVec<[FuncId; 4]>>,
    order: SmallVec<[FuncId; 12]>,
}

impl CallGraph {
    /// The call graph of `module`.
    pub fn of(module: &Module) -> CallGraph {
        let callees: PrimaryMap<FuncId, _> = module.functions.values().map(calls_in).collect();
        let mut order = SmallVec::with_capacity(callees.len());
        let mut seen = EntitySet::new();
        let mut path: SmallVec<[_; 8]> = SmallVec::new();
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
        drop(path);
        CallGraph { callees, order }
    }

    /// The function that each call in `caller` names.
    pub fn callees(&self, caller: FuncId) -> &[FuncId] {
        &self.callees[caller]
    }

    /// Every function, each after those that it calls.
    pub fn callees_first(&self) -> &[FuncId] {
        &self.order
    }

    /// The entry points' functions and all that they call.
    pub fn reachable(&self, module: &Module) -> EntitySet<FuncId> {
        self.reachable_from(module.entry_points.iter().map(|entry| entry.function))
    }

    /// `roots` and all that they call.
    pub fn reachable_from(&self, roots: impl Iterator<Item = FuncId>) -> EntitySet<FuncId> {
        let mut reached = EntitySet::new();
        reached.extend(roots);
        for &caller in self.order.iter().rev() {
            if reached.contains(caller) {
                reached.extend(self.callees(caller).iter().copied());
            }
        }
        reached
    }
}

fn calls_in(function: &Function) -> SmallVec<[FuncId; 4]> {
    let placed = function.calls().filter(|&(call, _)| function.is_in_body(call));
    placed.map(|(_, callee)| callee).collect()
}
