//! The root identifier of each pointer: the variable or parameter that it is derived from.

use std::cell::RefCell;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tint_ir::{Function, InstId, Op, Value};

/// Where a pointer leads.
#[derive(Clone, Copy)]
pub(super) struct Root {
    pub value: Value,
    /// Whether the pointer is to all of it.
    pub is_whole: bool,
}

/// The roots of one function's pointers.
pub(super) struct Roots<'a> {
    function: &'a Function,
    /// Those of `let`s, which can form chains of any length, are found once.
    lets: RefCell<FxHashMap<InstId, Root>>,
}

impl<'a> Roots<'a> {
    pub fn new(function: &'a Function) -> Self {
        Roots { function, lets: RefCell::default() }
    }

    #[inline(always)]
    pub fn of(&self, pointer: Value) -> Root {
        let name = self.nearest_name(pointer);
        let root = self.as_let(name.value).map_or(name, |inst| self.of_let(inst));
        Root { is_whole: name.is_whole && root.is_whole, ..root }
    }

    /// The variable, parameter or `let` that the expression for `pointer` starts with.
    #[inline]
    fn nearest_name(&self, pointer: Value) -> Root {
        let mut root = Root { value: pointer, is_whole: true };
        while let Some(inst) = root.value.as_inst()
            && matches!(self.function.op(inst), Op::Access | Op::Builtin(_))
        {
            root = Root { value: self.function.operands(inst)[0], is_whole: false };
        }
        root
    }

    #[inline]
    fn as_let(&self, value: Value) -> Option<InstId> {
        value.as_inst().filter(|&inst| self.function.op(inst) == Op::Let)
    }

    #[inline(never)]
    fn of_let(&self, mut inst: InstId) -> Root {
        let mut lets = self.lets.borrow_mut();
        let mut chain = SmallVec::<[(InstId, bool); 4]>::new();
        let mut root = loop {
            if let Some(&known) = lets.get(&inst) {
                break known;
            }
            let next = self.nearest_name(self.function.operands(inst)[0]);
            chain.push((inst, next.is_whole));
            match self.as_let(next.value) {
                Some(next) => inst = next,
                None => break next,
            }
        };
        for (inst, is_whole) in chain.into_iter().rev() {
            root.is_whole &= is_whole;
            lets.insert(inst, root);
        }
        root
    }
}
