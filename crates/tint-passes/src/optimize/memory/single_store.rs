//! Replaces a variable that holds one value whenever it is read with that value. Unlike
//! promotion, this also takes arrays that are indexed at run time, such as constant tables.

use tint_ir::{Contents, Function, InstId, Module, Op, Value};

use super::{Accesses, Editor, Leaf, edit_functions};
use crate::Analyses;
use crate::optimize::{Order, reading_order};

pub(crate) fn run(module: &mut Module, analyses: &mut Analyses) {
    edit_functions(module, analyses, Contents::VAR, |editor| {
        let mut variables = editor.variables();
        variables.retain(|&variable| !is_stored_twice(editor, variable));
        if variables.is_empty() {
            return;
        }
        let order = reading_order(editor.b.function);
        for variable in variables {
            if let Some(all) = editor.accesses(variable)
                && let Some(value) = only_value(editor, variable, &all, &order)
            {
                eliminate(editor, variable, &all, value);
            }
        }
    });
}

fn is_stored_twice(editor: &Editor<'_>, variable: InstId) -> bool {
    let function = &*editor.b.function;
    let users = editor.uses.users(function, variable);
    users.filter(|&user| function.op(user) == Op::Store).nth(1).is_some()
}

fn only_value(
    editor: &mut Editor<'_>,
    variable: InstId,
    all: &Accesses,
    order: &Order,
) -> Option<Value> {
    match &all.stores[..] {
        [] => editor.operand(variable, 0),
        [store] if store.indices.is_empty() => {
            let follows = |load: &Leaf| dominates(editor.b.function, order, store.inst, load.inst);
            all.loads.iter().all(follows).then(|| editor.operand(store.inst, 1))?
        }
        _ => None,
    }
}

/// Whether `later` stands after `first` in its block, at any depth.
fn dominates(function: &Function, order: &Order, first: InstId, later: InstId) -> bool {
    let end = function.block_of(first).map(|block| function.terminator(block));
    end.is_some_and(|end| (order[first]..order[end]).contains(&order[later]))
}

fn eliminate(editor: &mut Editor<'_>, variable: InstId, all: &Accesses, value: Value) {
    editor.record_successor(variable, value);
    for Leaf { inst, indices } in &all.loads {
        let element = editor.build(*inst, |b| b.index(value, indices));
        editor.replace(*inst, element);
    }
    let stores = all.stores.iter().map(|store| store.inst);
    stores.chain(all.chains.iter().copied()).chain([variable]).for_each(|inst| editor.remove(inst));
}
