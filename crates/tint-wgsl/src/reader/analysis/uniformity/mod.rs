//! Uniformity analysis: derivatives, barriers and subgroup operations need every invocation to
//! reach them together.
//!
//! Each function, callees first, is walked once to build a [`Graph`](graph::Graph) of what depends on what.
//! Solving it gives each node the set of [`Source`]s that it depends on. A [`Requirement`] on a
//! node that depends on something non-uniform fails; one that depends on the function's inputs
//! goes into its [`Summary`], to be met at each call.

mod calls;
mod extent;
mod filters;
mod graph;
mod report;
mod summary;
mod variables;
mod walk;

use std::cell::OnceCell;

use rustc_hash::FxHashSet;
use tint_diagnostics::{Diagnostic, Severity};
use tint_ir::{Contents, DiagnosticRule, FuncId, InstId, Module, Stage};

use extent::Extent;
use filters::Filters;
use graph::{Node, Scope, Source};
use summary::Summary;
use walk::Walker;

pub(super) fn check(module: &Module, subgroup_uniformity: bool, diagnostics: &mut Vec<Diagnostic>) {
    if !module.contents().contains(Contents::CONVERGENT) {
        return;
    }
    let mut context = Context {
        module,
        filters: Filters::new(&module.diagnostic_filters),
        subgroup_scope: if subgroup_uniformity { Scope::Subgroup } else { Scope::Workgroup },
        summaries: Vec::with_capacity(module.functions.len()),
        compute_shaders: OnceCell::new(),
    };
    let mut scratch = walk::Scratch::default();
    for (id, extent) in module.functions.keys().zip(extent::of_functions(module)) {
        let summary = match extent {
            Extent::Nothing => Summary::default(),
            _ => Walker::new(&context, id, extent, &mut scratch).run(diagnostics),
        };
        context.summaries.push(summary);
    }
}

struct Context<'a> {
    module: &'a Module,
    filters: Filters,
    /// The scope within which subgroup operations need uniformity.
    subgroup_scope: Scope,
    summaries: Vec<Summary>,
    compute_shaders: OnceCell<FxHashSet<FuncId>>,
}

impl Context<'_> {
    fn is_compute_shader(&self, function: FuncId) -> bool {
        let entries = self.module.entry_points.iter().filter(|entry| entry.stage == Stage::Compute);
        self.compute_shaders
            .get_or_init(|| entries.map(|entry| entry.function).collect())
            .contains(&function)
    }
}

/// Why something must be uniform: a call of a builtin, perhaps in another function.
#[derive(Clone, Copy)]
struct Demand {
    function: FuncId,
    builtin: InstId,
    scope: Scope,
    severity: Severity,
    /// The rule that filters it, if any can.
    rule: Option<DiagnosticRule>,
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
