//! Passes that turn variables into values. Each keeps the def-use analysis up to date.

pub(super) mod access_chains;
pub(super) mod forward_stores;
pub(super) mod promote;
pub(super) mod single_store;
pub(super) mod split;

use smallvec::{SmallVec, smallvec};
use tint_ir::{Builder, Contents, EntityRef, InstId, Module, Op, Position, TypeId, Value, Values};

use crate::{Analyses, DefUse};

type Insts = SmallVec<[InstId; 8]>;

/// A function being changed, together with its def-use analysis.
struct Editor<'a> {
    b: Builder<'a>,
    uses: &'a mut DefUse,
}

/// Runs `edit` on each function that may contain all of `needs`.
fn edit_functions(
    module: &mut Module,
    analyses: &mut Analyses,
    needs: Contents,
    edit: impl Fn(&mut Editor<'_>),
) {
    for id in module.functions.keys() {
        if module.functions[id].contents().contains(needs) {
            module.edit(id, |module, function| {
                let uses = analyses.def_use(id, function);
                edit(&mut Editor { b: Builder::new(module, function), uses });
            });
        }
    }
}

/// A load or store that reaches a variable through any number of `Access`es.
struct Leaf {
    inst: InstId,
    indices: Values,
}

/// Everything that names a variable.
#[derive(Default)]
struct Accesses {
    loads: Vec<Leaf>,
    stores: Vec<Leaf>,
    chains: Insts,
}

impl Editor<'_> {
    fn variables(&self) -> Vec<InstId> {
        let function = &*self.b.function;
        self.uses.variables(function).collect()
    }

    /// The users of `value`, with their operands up to date.
    fn users(&mut self, value: InstId) -> Insts {
        let mut users = Insts::new();
        self.uses.users(self.b.function, value).for_each(|user| users.push(user));
        users.iter().for_each(|&user| self.b.function.refresh(user));
        users
    }

    /// An operand of `inst`, up to date.
    fn operand(&mut self, inst: InstId, position: usize) -> Option<Value> {
        let operand = *self.b.function.operands(inst).get(position)?;
        Some(self.b.function.resolve(operand))
    }

    /// Whether any of the users of `value` does `op`.
    fn has_user(&self, value: InstId, op: Op) -> bool {
        self.uses.users(self.b.function, value).any(|user| self.b.function.op(user) == op)
    }

    /// How `variable` is read and written, unless its address goes elsewhere.
    fn accesses(&mut self, variable: InstId) -> Option<Accesses> {
        let mut all = Accesses::default();
        let mut pending: SmallVec<[_; 4]> = smallvec![(variable, Values::new())];
        while let Some((pointer, indices)) = pending.pop() {
            for inst in self.users(pointer) {
                let mut indices = indices.clone();
                match self.b.function.op(inst) {
                    Op::Load => all.loads.push(Leaf { inst, indices }),
                    Op::Store => all.stores.push(Leaf { inst, indices }),
                    Op::Access => {
                        indices.extend_from_slice(&self.b.function.operands(inst)[1..]);
                        all.chains.push(inst);
                        pending.push((inst, indices));
                    }
                    _ => return None,
                }
            }
        }
        Some(all)
    }

    /// The element of `ty` that `index` selects, if it is a constant in range.
    fn constant_index(&self, ty: TypeId, index: Value) -> Option<u32> {
        let index = u32::try_from(self.b.module.integer(index)?).ok()?;
        (index < self.b.module.types.element_count(ty)?).then_some(index)
    }

    /// Runs `build` ahead of `inst`.
    fn build<R>(&mut self, inst: InstId, build: impl FnOnce(&mut Builder<'_>) -> R) -> R {
        let first_new = self.b.function.inst_count();
        (self.b.position, self.b.span) = (Position::Before(inst), self.b.function.span_of(inst));
        let result = build(&mut self.b);
        for new in (first_new..self.b.function.inst_count()).map(InstId::new) {
            self.b.function.refresh(new);
            self.uses.add_inst(self.b.function, new);
        }
        result
    }

    fn replace(&mut self, inst: InstId, value: Value) {
        let value = self.b.function.resolve(value);
        self.uses.replace(inst, value);
        self.b.function.replace(inst, value);
    }

    fn remove(&mut self, inst: InstId) {
        self.b.function.remove(inst);
    }

    /// Adds `values` to the operands of `inst`, from `position` on.
    fn insert_operands(&mut self, inst: InstId, position: usize, values: &[Value]) {
        let mut operands = Values::from_slice(self.b.function.operands(inst));
        operands.insert_from_slice(position, values);
        self.b.function.set_operands(inst, &operands);
        for &value in values {
            self.uses.add(inst, self.b.function.resolve(value));
        }
    }

    /// Records that `value` is what `variable` holds for a while, in place of its memory.
    fn record_successor(&mut self, variable: InstId, value: Value) {
        let function = &mut *self.b.function;
        function.record_successor(variable, None, value);
        function.inherit_name(value, variable);
    }
}
