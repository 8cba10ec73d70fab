//! What the callers of a function need to know about it.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tint_diagnostics::Diagnostic;

use super::graph::{Graph, Node, Source};
use super::walk::Walker;
use super::{Demand, Requirement, report};

#[derive(Default)]
pub(super) struct Summary {
    /// The inputs that must be uniform, each with its most severe demand in each scope.
    pub demands: Vec<(Source, Demand)>,
    /// How to make a node for each output.
    pub steps: Vec<Step>,
}

/// An output's sources often include another's, and then it is built on that one. Otherwise every
/// call would cost the square of the number of pointer parameters.
#[derive(Clone, Copy)]
pub(super) enum Step {
    /// Start again from no sources.
    Clear,
    Add(Source),
    /// The sources so far are those of the result.
    Result,
    /// The sources so far are those of what this `function` pointer is left pointing to.
    Contents(usize),
}

impl Summary {
    /// `outputs` pairs each `Result` or `Contents` step with its node in the solved graph.
    pub fn new(
        walked: &Walker<'_>,
        outputs: &[(Step, Node)],
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Summary {
        Summary {
            demands: demands(walked, diagnostics),
            steps: steps(&walked.scratch.graph, outputs),
        }
    }
}

/// Reports the first failure of each severity, and leaves the other requirements to callers.
fn demands(walked: &Walker<'_>, diagnostics: &mut Vec<Diagnostic>) -> Vec<(Source, Demand)> {
    let graph = &walked.scratch.graph;
    let mut reported = [false; 3];
    let (mut demands, mut slots) = (Vec::new(), FxHashMap::default());
    for requirement @ &Requirement { node, demand, .. } in &walked.scratch.requirements {
        if graph.depends_on(node, Source::Varies(demand.scope)) {
            if !std::mem::replace(&mut reported[demand.severity as usize], true) {
                diagnostics.push(report::failure(walked, requirement));
            }
            continue;
        }
        let sources = Source::members(graph.sources(node).iter().copied());
        for input in sources.filter(|source| !matches!(source, Source::Varies(_))) {
            let slot = *slots.entry((input, demand.scope)).or_insert(demands.len());
            match demands.get_mut(slot) {
                None => demands.push((input, demand)),
                Some((_, known)) if demand.severity > known.severity => *known = demand,
                Some(_) => {}
            }
        }
    }
    demands
}

fn steps(graph: &Graph, outputs: &[(Step, Node)]) -> Vec<Step> {
    let count = |node| graph.sources(node).iter().map(|word| word.count_ones()).sum::<u32>();
    let mut outputs: SmallVec<[_; 4]> =
        outputs.iter().map(|&(step, node)| (count(node), step, node)).collect();
    tint_ir::sort_by_key(&mut outputs, |&(count, ..)| count);
    let (mut steps, mut base) = (Vec::new(), Node::UNIFORM);
    for (_, output, node) in outputs {
        let pairs = |base| graph.sources(node).iter().zip(graph.sources(base));
        if pairs(base).any(|(wanted, present)| present & !wanted != 0) {
            steps.push(Step::Clear);
            base = Node::UNIFORM;
        }
        steps.extend(
            Source::members(pairs(base).map(|(wanted, present)| wanted & !present)).map(Step::Add),
        );
        steps.push(output);
        base = node;
    }
    steps
}
