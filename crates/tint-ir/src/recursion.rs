//! Finding functions that call themselves, even through others.

use crate::{EntityRef, FuncId};

/// One of `count` functions that is in a cycle of calls or is reached from one, if any is.
pub fn find_recursion<Callees: Iterator<Item = FuncId>>(
    count: usize,
    callees: impl Fn(FuncId) -> Callees,
) -> Option<FuncId> {
    let all = || (0..count).map(FuncId::new);
    let mut callers = vec![0_usize; count];
    all().flat_map(&callees).for_each(|callee| callers[callee.index()] += 1);
    // Peeling off the functions that nothing calls leaves only cycles and what they reach.
    let mut ready: Vec<_> = all().filter(|id| callers[id.index()] == 0).collect();
    while let Some(id) = ready.pop() {
        for callee in callees(id) {
            callers[callee.index()] -= 1;
            ready.extend((callers[callee.index()] == 0).then_some(callee));
        }
    }
    all().rfind(|id| callers[id.index()] > 0)
}
