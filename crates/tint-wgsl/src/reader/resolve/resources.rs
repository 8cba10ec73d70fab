//! The rule that no entry point uses two variables with one binding, or two immediate variables.

use smallvec::SmallVec;
use tint_diagnostics::Span;
use tint_ir::{AddressSpace, Binding, EntityRef, Global, GlobalId, SecondaryMap};

use super::names::Meaning;
use super::{Duplicate, Resolver, find_duplicate};
use crate::reader::errors::interface as errors;

/// What only one variable of a shader may take: a binding, or with none, the immediate data.
type Slot = Option<Binding>;

fn slot_of((id, global): (GlobalId, &Global)) -> Option<(Slot, GlobalId)> {
    let takes_one = global.binding.is_some() || global.space == AddressSpace::Immediate;
    takes_one.then_some((global.binding, id))
}

impl Resolver<'_> {
    pub(super) fn check_resources(&mut self) {
        let mut all: SmallVec<[_; 16]> = self.module.globals.iter().filter_map(slot_of).collect();
        tint_ir::sort(&mut all);
        let shared = all.chunk_by(|a, b| a.0 == b.0).filter(|takers| takers.len() > 1);
        let rivals: Vec<(Slot, GlobalId)> = shared.flatten().copied().collect();
        if rivals.is_empty() {
            return;
        }
        // The rivals of one slot may straddle batches, so each entry point's last use carries over.
        let mut last_uses: Vec<Option<(Slot, Span)>> = vec![None; self.module.entry_points.len()];
        for batch in rivals.chunks(u64::BITS as usize) {
            let used_by = self.uses_by_function(batch);
            for (index, last_use) in last_uses.iter_mut().enumerate() {
                let entry_point = &self.module.entry_points[index];
                let set = used_by[entry_point.function.index()];
                if set == 0 {
                    continue;
                }
                let used = (0..).zip(batch).filter(|(bit, _)| set >> bit & 1 != 0);
                let used = used.map(|(_, &(slot, id))| (slot, self.module.globals[id].span));
                let mut uses: Vec<_> = last_use.take().into_iter().chain(used).collect();
                match find_duplicate(&mut uses) {
                    Some(Duplicate { key, first, second }) => {
                        let entry_point = (self.text(entry_point.name), entry_point.span);
                        self.report(errors::shared_slot(second, key, first, entry_point));
                    }
                    None => *last_use = uses.last().copied(),
                }
            }
        }
    }

    /// For each function, which of up to 64 variables it or its callees mention, as bits.
    fn uses_by_function(&self, variables: &[(Slot, GlobalId)]) -> Vec<u64> {
        let mut bits = SecondaryMap::<GlobalId, u64>::new();
        for (bit, &(_, id)) in variables.iter().enumerate() {
            bits[id] = 1 << bit;
        }
        let mut sets = Vec::with_capacity(self.functions.len());
        for function in self.functions.values() {
            let mentions = &self.ast.mentions[self.ast.globals[function.declaration].mentions];
            let set = mentions.iter().fold(0, |set, mention| {
                set | match self.names.global(mention.symbol) {
                    // A function in a cycle may mention a later one.
                    Meaning::Function(callee) => sets.get(callee.index()).copied().unwrap_or(0),
                    Meaning::Variable(pointer, _) => pointer.as_global().map_or(0, |id| bits[id]),
                    _ => 0,
                }
            });
            sets.push(set);
        }
        sets
    }
}
