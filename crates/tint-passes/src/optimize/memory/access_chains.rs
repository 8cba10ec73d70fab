//! Turns constant access chains into a local variable into `Extract` and `Insert` on its whole
//! value. The variable is then only loaded and stored, and so can be promoted.

use tint_ir::{Contents, InstId, Module, Op, TypeId, Value, Values};

use super::{Editor, Leaf, edit_functions};
use crate::Analyses;

/// An `Insert` copies the whole value, so a larger variable is better written in place.
const MAX_INSERT_BYTES: u32 = 64;

pub(crate) fn run(module: &mut Module, analyses: &mut Analyses) {
    edit_functions(module, analyses, Contents::VAR, |editor| {
        editor.variables().into_iter().for_each(|variable| convert(editor, variable));
    });
}

fn convert(editor: &mut Editor<'_>, variable: InstId) {
    let ty = editor.b.function.ty(variable).pointee();
    if !editor.has_user(variable, Op::Access) {
        return;
    }
    let Some(all) = editor.accesses(variable) else { return };
    let is_small = editor.b.module.types.layout(ty).size <= MAX_INSERT_BYTES;
    let can_extract = |load: &Leaf| ty.is_numeric() || is_constant(editor, ty, &load.indices);
    let can_insert = |store: &Leaf| {
        store.indices.is_empty() || (is_small && is_constant(editor, ty, &store.indices))
    };
    if !all.loads.iter().all(can_extract) || !all.stores.iter().all(can_insert) {
        return;
    }
    for Leaf { inst, indices } in all.loads.iter().filter(|load| !load.indices.is_empty()) {
        let element = editor.build(*inst, |b| {
            let whole = b.load(variable.into());
            b.index(whole, indices)
        });
        editor.replace(*inst, element);
    }
    for Leaf { inst, indices } in all.stores.iter().filter(|store| !store.indices.is_empty()) {
        editor.build(*inst, |b| {
            let mut operands =
                Values::from_iter([b.load(variable.into()), b.function.operands(*inst)[1]]);
            operands.extend_from_slice(indices);
            let whole = b.value(Op::Insert, ty, &operands);
            b.store(variable.into(), whole);
        });
        editor.remove(*inst);
    }
    all.chains.iter().for_each(|&chain| editor.remove(chain));
}

fn is_constant(editor: &Editor<'_>, ty: TypeId, indices: &[Value]) -> bool {
    let element = |ty, &index| editor.b.module.types.element(ty, editor.constant_index(ty, index)?);
    indices.iter().try_fold(ty, element).is_some()
}
