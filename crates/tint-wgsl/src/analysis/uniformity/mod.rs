//! Uniformity analysis: derivatives, barriers and subgroup operations need every invocation to
//! reach them together.
//!
//! Each function, callees first, is walked once to build a [`Graph`](graph::Graph) of what depends on what.
//! Solving it gives each node the set of [`Source`]s that it depends on. A [`Requirement`] on a
//! node that depends on something non-uniform fails; one that depends on the function's inputs
//! goes into its [`Summary`], to be met at each call.

mod calls;
mod filters;
mod graph;
mod report;
mod variables;
mod walk;

use rustc_hash::FxHashMap;
use tint_diagnostics::{Diagnostic, Severity};
use tint_ir::{Contents, EntityRef, FuncId, InstId, Module};

use filters::Filters;
pub(crate) use filters::{Filter, Rule};
use graph::{Node, Scope, Source};
use walk::Walker;

pub(super) fn check(
    module: &Module,
    filters: &[Filter],
    subgroup_uniformity: bool,
    diagnostics: &mut Vec<Diagnostic>,
) {
    if !module.contents().contains(Contents::CONVERGENT) {
        return;
    }
    let mut context = Context {
        module,
        filters: Filters::new(filters),
        subgroup_scope: if subgroup_uniformity { Scope::Subgroup } else { Scope::Workgroup },
        summaries: Vec::with_capacity(module.functions.len()),
    };
    let mut scratch = walk::Scratch::default();
    for (id, is_needed) in module.functions.keys().zip(needed(module)) {
        let summary = match is_needed {
            true => Walker::new(&context, id, &mut scratch).run(diagnostics),
            false => Summary::default(),
        };
        context.summaries.push(summary);
    }
}

/// Whether each function can reach a collective operation, or is called by one that can.
fn needed(module: &Module) -> Vec<bool> {
    let mut needed: Vec<bool> = Vec::with_capacity(module.functions.len());
    for function in module.functions.values() {
        let is_collective = function.contents().contains(Contents::CONVERGENT);
        needed.push(is_collective || function.callees().any(|callee| needed[callee.index()]));
    }
    for (id, function) in module.functions.iter().rev() {
        if needed[id.index()] {
            function.callees().for_each(|callee| needed[callee.index()] = true);
        }
    }
    needed
}

struct Context<'a> {
    module: &'a Module,
    filters: Filters,
    /// The scope within which subgroup operations need uniformity.
    subgroup_scope: Scope,
    summaries: Vec<Summary>,
}

/// Why something must be uniform: a call of a builtin, perhaps in another function.
#[derive(Clone, Copy)]
struct Demand {
    function: FuncId,
    builtin: InstId,
    scope: Scope,
    severity: Severity,
    /// The rule that filters it, if any can.
    rule: Option<Rule>,
}

/// A node that must be uniform for the sake of a call.
#[derive(Clone, Copy)]
struct Requirement {
    node: Node,
    call: InstId,
    /// The input of the callee that the node stands for.
    input: Source,
    demand: Demand,
}

/// What the callers of a function need to know.
#[derive(Default)]
struct Summary {
    /// The inputs that must be uniform, each with its most severe demand in each scope.
    demands: Vec<(Source, Demand)>,
    /// The sources of the result, and then of what each `function` pointer is left pointing to:
    /// sets of `width` words, end to end.
    outputs: Vec<u64>,
    width: usize,
}

impl Summary {
    /// Reports the first failure of each severity, and leaves the other requirements to callers.
    fn new(walked: &Walker<'_>, outputs: &[Node], diagnostics: &mut Vec<Diagnostic>) -> Summary {
        let graph = &walked.scratch.graph;
        let mut reported = [false; 3];
        let mut strongest = FxHashMap::default();
        for requirement @ &Requirement { node, demand, .. } in &walked.scratch.requirements {
            if graph.depends_on(node, Source::Varies(demand.scope)) {
                if !std::mem::replace(&mut reported[demand.severity as usize], true) {
                    diagnostics.push(report::failure(walked, requirement));
                }
                continue;
            }
            let sources = Source::members(graph.sources(node));
            for input in sources.filter(|source| !matches!(source, Source::Varies(_))) {
                let known = strongest.entry((input, demand.scope)).or_insert(demand);
                if demand.severity > known.severity {
                    *known = demand;
                }
            }
        }
        let mut demands: Vec<_> =
            strongest.into_iter().map(|(key, demand)| (key.0, demand)).collect();
        demands.sort_unstable_by_key(|&(input, demand)| (input, demand.scope));
        let outputs = outputs.iter().flat_map(|&node| graph.sources(node)).copied().collect();
        Summary { demands, outputs, width: graph.width() }
    }
}
