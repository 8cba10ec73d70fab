//! Facts about a module that passes share, each computed when a pass first asks for it.

mod call_graph;
mod def_use;
mod filled;
mod ranges;
mod shared_sets;
mod side_effects;
mod usage;

use tint_ir::{FuncId, Function, Module, SecondaryMap};

pub use call_graph::{CallGraph, CallOrder, callees_first};
pub use def_use::DefUse;
pub(crate) use filled::filled_before_use;
pub(crate) use ranges::{Ending, Evidence, Limit, Ranges};
pub use side_effects::{SideEffects, Summary};
pub use usage::{TextureUse, Usage};

bitflags::bitflags! {
    /// The analyses that still hold after a pass.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Preserved: u8 {
        /// Every function's [`DefUse`].
        const DEF_USE = 1 << 0;
        /// The [`CallGraph`].
        const CALL_GRAPH = 1 << 1;
        /// The [`SideEffects`].
        const SIDE_EFFECTS = 1 << 2;
    }
}

/// The analyses of one module that have been computed and still hold.
#[derive(Debug, Default)]
pub struct Analyses {
    def_use: SecondaryMap<FuncId, Option<DefUse>>,
    call_graph: Option<CallGraph>,
    side_effects: Option<SideEffects>,
}

impl Analyses {
    /// The users of each value of `function`, whose id is `id`.
    pub fn def_use(&mut self, id: FuncId, function: &Function) -> &mut DefUse {
        self.def_use[id].get_or_insert_with(|| DefUse::of(function))
    }

    /// Which functions call which.
    pub fn call_graph(&mut self, module: &Module) -> &CallGraph {
        self.call_graph.get_or_insert_with(|| CallGraph::of(module))
    }

    /// What each function reads and writes.
    pub fn side_effects(&mut self, module: &Module) -> &SideEffects {
        self.side_effects.get_or_insert_with(|| {
            SideEffects::of(module, self.call_graph.get_or_insert_with(|| CallGraph::of(module)))
        })
    }

    /// Forgets every analysis but the `preserved` ones.
    pub(crate) fn retain(&mut self, preserved: Preserved) {
        if !preserved.contains(Preserved::DEF_USE) {
            self.def_use.clear();
        }
        self.call_graph.take_if(|_| !preserved.contains(Preserved::CALL_GRAPH));
        self.side_effects.take_if(|_| !preserved.contains(Preserved::SIDE_EFFECTS));
    }

    /// The name of a cached analysis that differs from one computed afresh.
    pub(crate) fn find_stale(&self, module: &Module) -> Option<&'static str> {
        let calls = CallGraph::of(module);
        let is_current = |(id, cached): (FuncId, &Option<DefUse>)| {
            let describes = |uses: &DefUse| module.functions.get(id).is_some_and(|f| uses.fits(f));
            cached.as_ref().is_none_or(describes)
        };
        if !self.def_use.iter().all(is_current) {
            Some("def-use")
        } else if self.call_graph.as_ref().is_some_and(|cached| *cached != calls) {
            Some("call graph")
        } else {
            let is_stale = |cached: &&SideEffects| **cached != SideEffects::of(module, &calls);
            self.side_effects.as_ref().filter(is_stale).map(|_| "side effects")
        }
    }
}
