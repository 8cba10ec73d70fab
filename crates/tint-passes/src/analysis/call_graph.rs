//! Which functions call which.

use smallvec::SmallVec;
use tint_ir::{FuncId, IdSet, Module, PrimaryMap};

/// Functions, each after those that it calls.
pub type CallOrder = SmallVec<[FuncId; 12]>;

/// The calls that stand in each function's body.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CallGraph {
    callees: PrimaryMap<FuncId, SmallVec<[FuncId; 4]>>,
    order: CallOrder,
}

impl CallGraph {
    /// The call graph of `module`.
    pub fn of(module: &Module) -> CallGraph {
        let callees = module.functions.values().map(|caller| caller.live_callees().collect());
        let callees: PrimaryMap<FuncId, SmallVec<_>> = callees.collect();
        let order = callees_first(callees.keys(), |caller| callees[caller].iter().copied());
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
    pub fn reachable(&self, module: &Module) -> IdSet<FuncId> {
        self.reachable_from(module.entry_points.iter().map(|entry| entry.function))
    }

    /// `roots` and all that they call.
    pub fn reachable_from(&self, roots: impl Iterator<Item = FuncId>) -> IdSet<FuncId> {
        callees_first(roots, |caller| self.callees(caller).iter().copied()).into_iter().collect()
    }
}

/// `roots` and all that they call, if `callees` gives the calls of each function.
#[inline]
pub fn callees_first<I: Iterator<Item = FuncId>>(
    roots: impl IntoIterator<Item = FuncId>,
    callees: impl Fn(FuncId) -> I,
) -> CallOrder {
    let (mut order, mut seen) = (CallOrder::new(), IdSet::new());
    let mut path: SmallVec<[_; 8]> = SmallVec::new();
    for root in roots {
        let mut current = seen.insert(root).then(|| (root, callees(root)));
        while let Some((caller, remaining)) = &mut current {
            match remaining.find(|&callee| seen.insert(callee)) {
                Some(callee) => path.push(current.replace((callee, callees(callee)))),
                None => {
                    order.push(*caller);
                    current = path.pop().flatten();
                }
            }
        }
    }
    order
}
