//! `precise`, which holds for all that a function does to compute a precise variable or result.

use rustc_hash::FxHashMap;
use tint_ir::{IdSet, InstFlags, Op, TypeId, Value, Values};

use super::Translator;

impl Translator<'_> {
    /// A variable with such a member is taken to be precise as a whole.
    pub(super) fn has_precise_member(&self, ty: TypeId) -> bool {
        let fields = self.fields.get(&self.innermost(ty));
        fields.is_some_and(|fields| fields.iter().any(|field| field.qualifiers.is_precise))
    }

    /// Flags the arithmetic of the current function that flows into something precise.
    pub(super) fn propagate_precise(&mut self, is_result_precise: bool) {
        if self.precise.is_empty() && !is_result_precise {
            return;
        }
        let function = &mut self.body.function;
        // What flows into each variable, and into each result of an `If`.
        let mut sources: FxHashMap<Value, Values> = FxHashMap::default();
        let mut pending = Vec::new();
        for inst in function.all_insts() {
            match (function.op(inst), function.operands(inst)) {
                (Op::Store, &[pointer, value]) => {
                    sources.entry(function.root(pointer)).or_default().push(value)
                }
                (Op::ExitIf, &[value]) => {
                    let result = function.target(inst).map(|control| function.results(control)[0]);
                    result.inspect(|&result| sources.entry(result).or_default().push(value));
                }
                (Op::Return, &[value]) if is_result_precise => pending.push(value),
                _ => {}
            }
        }
        let locals = function.all_insts().map(Value::from);
        pending
            .extend(sources.keys().copied().chain(locals).filter(|it| self.precise.contains(it)));
        let mut seen = IdSet::new();
        while let Some(value) = pending.pop() {
            pending.extend(sources.remove(&value).into_iter().flatten());
            if let Some(inst) = value.as_inst().filter(|&inst| seen.insert(inst)) {
                function.add_flags(inst, InstFlags::PRECISE);
                pending.extend_from_slice(function.operands(inst));
            }
        }
    }
}
