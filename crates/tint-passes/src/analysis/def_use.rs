//! The instructions that use each value.

use tint_ir::{Function, InstId, Op, PrimaryMap, SecondaryMap, Value};

tint_ir::id! {
    UseId
}

/// The users of each value that an instruction or parameter of one function defines.
///
/// Lists are linked, so that a replacement joins two in constant time. Removing an instruction
/// needs no bookkeeping, since readers skip the users that stand in no block.
#[derive(Clone, Debug, Default)]
pub struct DefUse {
    /// The first and last use of each value.
    ends: SecondaryMap<InstId, Option<(UseId, UseId)>>,
    uses: PrimaryMap<UseId, Use>,
    variables: Vec<InstId>,
}

#[derive(Clone, Copy, Debug)]
struct Use {
    user: InstId,
    next: Option<UseId>,
}

impl DefUse {
    /// The uses within `function`.
    pub fn of(function: &Function) -> DefUse {
        let mut all = DefUse::default();
        all.ends.resize(function.inst_count());
        all.uses.reserve(function.inst_count() * 2);
        function.walk().for_each(|inst| all.add_inst(function, inst));
        all.variables.sort_unstable();
        all
    }

    /// Each `Var` of the function, in the order of making.
    pub fn variables<'a>(&'a self, function: &'a Function) -> impl Iterator<Item = InstId> + 'a {
        self.variables.iter().copied().filter(|&variable| function.block_of(variable).is_some())
    }

    /// Records a new instruction.
    #[inline(always)]
    pub fn add_inst(&mut self, function: &Function, inst: InstId) {
        function.operands(inst).iter().for_each(|&operand| self.add(inst, operand));
        if matches!(function.op(inst), Op::Var) {
            self.variables.push(inst);
        }
    }

    /// Each instruction that uses `value`, once for each such operand and in no particular order.
    pub fn users<'a>(
        &'a self,
        function: &'a Function,
        value: InstId,
    ) -> impl Iterator<Item = InstId> + 'a {
        let first = self.ends[value].map(|(first, _)| first);
        std::iter::successors(first, |&id| self.uses[id].next)
            .map(|id| self.uses[id].user)
            .filter(|&user| function.block_of(user).is_some())
    }

    /// Records that `user` has gained `operand`.
    #[inline]
    pub fn add(&mut self, user: InstId, operand: Value) {
        if let Some(value) = operand.as_inst() {
            let id = self.uses.push(Use { user, next: None });
            self.append(value, (id, id));
        }
    }

    /// Records that the users of `old` now use `new`.
    pub fn replace(&mut self, old: InstId, new: Value) {
        if let (Some(list), Some(new)) = (self.ends[old].take(), new.as_inst()) {
            self.append(new, list);
        }
    }

    /// Whether these are exactly the uses within `function`.
    pub(super) fn fits(&self, function: &Function) -> bool {
        let sorted = |uses: &DefUse, value| {
            let mut users: Vec<_> = uses.users(function, value).collect();
            users.sort_unstable();
            users
        };
        let fresh = DefUse::of(function);
        self.variables(function).eq(fresh.variables(function))
            && function.all_insts().all(|value| sorted(self, value) == sorted(&fresh, value))
    }

    #[inline]
    fn append(&mut self, value: InstId, (first, last): (UseId, UseId)) {
        match &mut self.ends[value] {
            Some((_, old_last)) => self.uses[std::mem::replace(old_last, last)].next = Some(first),
            empty => *empty = Some((first, last)),
        }
    }
}
