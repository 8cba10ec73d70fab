//! Diagnostic filters: the severity of each rule at each place in the source.

use std::cmp::Reverse;

use tint_diagnostics::Severity;
use tint_ir::{DiagnosticFilter, DiagnosticRule};

const DEFAULT: Option<Severity> = Some(Severity::Error);

/// For each rule, the offsets at which its severity changes, in order.
pub(super) struct Filters([Vec<(u32, Option<Severity>)>; DiagnosticRule::ALL.len()]);

impl Filters {
    pub fn new(filters: &[DiagnosticFilter]) -> Filters {
        Filters(std::array::from_fn(|index| {
            changes(
                filters.iter().filter(|filter| filter.rule == DiagnosticRule::ALL[index]).collect(),
            )
        }))
    }

    pub fn severity(&self, rule: DiagnosticRule, offset: u32) -> Option<Severity> {
        let changes = &self.0[rule as usize];
        let earlier = &changes[..changes.partition_point(|&(start, _)| start <= offset)];
        earlier.last().map_or(DEFAULT, |&(_, severity)| severity)
    }
}

fn changes(mut filters: Vec<&DiagnosticFilter>) -> Vec<(u32, Option<Severity>)> {
    tint_ir::sort_by_key(&mut filters, |filter| (filter.span.start, Reverse(filter.span.end)));
    let mut changes = Vec::new();
    let mut open: Vec<&DiagnosticFilter> = Vec::new();
    for next in filters.into_iter().map(Some).chain([None]) {
        let start = next.map_or(u32::MAX, |filter| filter.span.start);
        while let Some(closed) = open.pop_if(|filter| filter.span.end <= start) {
            changes.push((closed.span.end, open.last().map_or(DEFAULT, |outer| outer.severity)));
        }
        changes.extend(next.map(|filter| (start, filter.severity)));
        open.extend(next);
    }
    changes
}
