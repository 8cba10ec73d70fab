//! Common subexpressions: an instruction that repeats one in scope takes its value.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};
use tint_ir::{
    AddressSpace, BlockId, BuiltinValue, Effects, Function, InstId, Io, Module, Op, Value,
};

use super::control::hand_over;

pub(crate) fn run(module: &mut Module) {
    for id in module.functions.keys() {
        module.edit(id, |module, function| {
            let mut numbering = Numbering::default();
            numbering.known.reserve(function.inst_count() / 4);
            numbering.block(module, function, function.body());
        });
    }
}

#[derive(Default)]
struct Numbering {
    /// The instructions in scope by hash, each with the version of the memory that it read.
    known: FxHashMap<u64, (InstId, u32)>,
    /// The keys of `known`, in the order of their coming into scope.
    scope: Vec<u64>,
    /// Counts the writes to each address space.
    versions: [u32; AddressSpace::ALL.len()],
}

impl Numbering {
    /// Visits `block` and leaves its values in scope.
    fn block(&mut self, module: &Module, function: &mut Function, block: BlockId) {
        let mut cursor = function.first(block);
        while let Some(inst) = cursor {
            cursor = function.next(inst);
            function.refresh(inst);
            let op = function.op(inst);
            if let Some(control) = op.control() {
                for block in function.blocks(control) {
                    if op == Op::Loop(control) {
                        // The writes of the previous trip are yet to be seen.
                        self.write_everything();
                    }
                    let mark = self.scope.len();
                    self.block(module, function, block);
                    self.leave(mark);
                }
            } else if let Some(version) = self.version_read(module, function, inst) {
                self.number(function, inst, version);
            } else if op == Op::Store {
                self.versions[space_index(module, function, function.operands(inst)[0])] += 1;
            } else if !op.is_terminator()
                && module.effects(function, inst).contains(Effects::WRITES)
            {
                self.write_everything();
            }
        }
    }

    /// Which memory the value of `inst` depends on; `None` if it depends on more than that.
    fn version_read(&self, module: &Module, function: &Function, inst: InstId) -> Option<u32> {
        match function.op(inst) {
            Op::Var | Op::Let | Op::Opaque => None,
            _ if is_invariant(module, function, inst) => Some(0),
            Op::Load if module.effects(function, inst) == Effects::READS => {
                Some(self.versions[space_index(module, function, function.operands(inst)[0])])
            }
            _ => None,
        }
    }

    fn number(&mut self, function: &mut Function, inst: InstId, version: u32) {
        let key = |inst| {
            (function.op(inst), function.flags(inst), function.ty(inst), function.operands(inst))
        };
        let hash = FxBuildHasher.hash_one((key(inst), version));
        let (first, first_version) = *self.known.entry(hash).or_insert((inst, version));
        if first == inst {
            self.scope.push(hash);
        } else if first_version == version && key(first) == key(inst) {
            hand_over(function, inst, first.into());
        }
    }

    fn write_everything(&mut self) {
        self.versions.iter_mut().for_each(|version| *version += 1);
    }

    fn leave(&mut self, mark: usize) {
        for hash in self.scope.drain(mark..) {
            self.known.remove(&hash);
        }
    }
}

fn space_index(module: &Module, function: &Function, pointer: Value) -> usize {
    module.type_of(function, pointer).space().map_or(0, |space| space as usize)
}

/// Whether `inst` gives the same value for the same operands, wherever it stands.
pub(super) fn is_invariant(module: &Module, function: &Function, inst: InstId) -> bool {
    // A `discard` changes this one input.
    let is_helper_flag = |pointer: Value| {
        let io = pointer.as_global().and_then(|id| module.globals[id].io);
        io == Some(Io::builtin(BuiltinValue::HelperInvocation))
    };
    module.effects(function, inst).is_empty()
        && !(function.op(inst) == Op::Load && is_helper_flag(function.operands(inst)[0]))
}
