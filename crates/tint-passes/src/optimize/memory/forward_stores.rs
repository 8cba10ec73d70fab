//! Within a run of straight-line code, gives a load the value that was just stored there, and
//! removes a store that is overwritten unread. It serves the variables that stay in memory.

use rustc_hash::FxHashMap;
use tint_ir::{AddressSpace, Contents, Effects, Function, InstId, Module, Op, Value};

use super::{Editor, edit_functions};
use crate::Analyses;

pub(crate) fn run(module: &mut Module, analyses: &mut Analyses) {
    edit_functions(module, analyses, Contents::empty(), |editor| {
        let mut memory = Memory::default();
        let mut cursor = editor.b.function.first(editor.b.function.body());
        while let Some(inst) = cursor {
            cursor = editor.b.function.next_in_walk(inst);
            editor.b.function.refresh(inst);
            memory.visit(editor, inst);
        }
    });
}

#[derive(Default)]
struct Memory {
    /// The last store into each variable.
    stores: FxHashMap<Value, LastStore>,
    /// Counts the instructions across which nothing is known.
    epoch: u32,
}

#[derive(Clone, Copy)]
struct LastStore {
    /// A `Store`, or a `Var` with an initial value.
    inst: InstId,
    pointer: Value,
    value: Value,
    epoch: u32,
    is_read: bool,
}

impl Memory {
    fn visit(&mut self, editor: &mut Editor<'_>, inst: InstId) {
        match (editor.b.function.op(inst), editor.b.function.operands(inst)) {
            (Op::Var, &[value]) => self.store(editor, inst, inst.into(), value),
            (Op::Store, &[pointer, value]) => self.store(editor, inst, pointer, value),
            (Op::Load, &[pointer]) => self.load(editor, inst, pointer),
            (op, _) if op.effects().intersects(Effects::READS | Effects::WRITES) => self.epoch += 1,
            _ => {}
        }
    }

    fn store(&mut self, editor: &mut Editor<'_>, inst: InstId, pointer: Value, value: Value) {
        let Some(root) = self.tracked_root(editor, pointer) else { return };
        let new = LastStore { inst, pointer, value, epoch: self.epoch, is_read: false };
        let function = &mut *editor.b.function;
        if let Some(old) = self.stores.insert(root, new)
            && (old.epoch, old.is_read) == (self.epoch, false)
            && is_same_place(function, old.pointer, pointer)
        {
            match function.op(old.inst) {
                Op::Store => function.remove(old.inst),
                _ if old.value.as_inst().is_none() => function.set_operands(old.inst, &[]),
                _ => {}
            }
        }
    }

    fn load(&mut self, editor: &mut Editor<'_>, inst: InstId, pointer: Value) {
        let Some(root) = self.tracked_root(editor, pointer) else { return };
        let Some(last) = self.stores.get_mut(&root).filter(|last| last.epoch == self.epoch) else {
            return;
        };
        if is_same_place(editor.b.function, last.pointer, pointer) {
            editor.replace(inst, last.value);
        } else {
            last.is_read = true;
        }
    }

    /// The variable behind `pointer`, if no other invocation can reach it.
    fn tracked_root(&mut self, editor: &Editor<'_>, pointer: Value) -> Option<Value> {
        use AddressSpace::{Function, Output, Private};
        if !matches!(editor.b.type_of(pointer).space(), Some(Function | Private | Output)) {
            return None;
        }
        let root = editor.b.function.root(pointer);
        if let Some((Op::Param, _)) = editor.b.function.definition(root) {
            // It may point to any global, or to where another parameter does.
            self.epoch += 1;
            return None;
        }
        Some(root)
    }
}

fn is_same_place(function: &Function, a: Value, b: Value) -> bool {
    let is_same_access = || match (function.definition(a), function.definition(b)) {
        (Some((Op::Access, a)), Some((Op::Access, b))) => a == b,
        _ => false,
    };
    a == b || is_same_access()
}
