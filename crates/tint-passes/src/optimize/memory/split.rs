//! Splits a struct, array or matrix variable that is written piece by piece into one variable for
//! each element, so that promoting it copies nothing.

use tint_ir::{Contents, InstId, Module, Op, TypeId, Value, Values};

use super::{Editor, edit_functions};
use crate::Analyses;

/// The parts that nothing needs go again, so a variable may have this many beyond those it uses.
const FREE_PARTS: usize = 128;
/// Each load or store of the whole becomes one for every element, and those are likely to stay.
/// This many are always allowed,
const FREE_ELEMENT_USES: usize = 16;
/// and this many more for each use that the variable has.
const ELEMENT_USES_PER_USE: usize = 2;

pub(crate) fn run(module: &mut Module, analyses: &mut Analyses) {
    edit_functions(module, analyses, Contents::VAR, |editor| {
        let mut pending = editor.variables();
        while let Some(variable) = pending.pop() {
            if let Some(count) = count_if_worthwhile(editor, variable) {
                pending.extend(split(editor, variable, count).iter().filter_map(|it| it.as_inst()));
            }
        }
    });
}

fn count_if_worthwhile(editor: &mut Editor<'_>, variable: InstId) -> Option<u32> {
    let ty = editor.b.function.ty(variable).pointee();
    let count = editor.b.module.types.element_count(ty).filter(|_| !ty.is_vector())?;
    let users = editor.users(variable);
    let function = &*editor.b.function;
    let is_computed = |initial: &Value| initial.as_const().is_none();
    let mut whole_uses = usize::from(function.operands(variable).iter().any(is_computed));
    let mut is_written_in_part = false;
    for &user in &users {
        match function.op(user) {
            Op::Load | Op::Store => whole_uses += 1,
            Op::Access => {
                editor.constant_index(ty, function.operands(user)[1])?;
                let mut users = editor.uses.users(function, user);
                is_written_in_part |= users.any(|user| function.op(user) != Op::Load);
            }
            _ => return None,
        }
    }
    let allowed = FREE_ELEMENT_USES + ELEMENT_USES_PER_USE * users.len();
    let is_cheap = whole_uses * count as usize <= allowed && count as usize <= FREE_PARTS + allowed;
    (is_written_in_part && is_cheap).then_some(count)
}

fn split(editor: &mut Editor<'_>, variable: InstId, count: u32) -> Values {
    let ty = editor.b.function.ty(variable).pointee();
    let parts: Values = (0..count).map(|index| declare_part(editor, variable, ty, index)).collect();
    for user in editor.users(variable) {
        let operands = Values::from_slice(editor.b.function.operands(user));
        match editor.b.function.op(user) {
            Op::Load => {
                let whole = editor.build(user, |b| {
                    let elements: Values = parts.iter().map(|&part| b.load(part)).collect();
                    b.construct(ty, &elements)
                });
                editor.replace(user, whole);
            }
            Op::Store => {
                editor.build(user, |b| {
                    for (index, &part) in (0..).zip(&parts) {
                        let element = b.element(operands[1], index);
                        b.store(part, element);
                    }
                });
                editor.remove(user);
            }
            _ => {
                let index = editor.constant_index(ty, operands[1]).expect("it was checked");
                let part = editor.build(user, |b| b.index(parts[index as usize], &operands[2..]));
                editor.replace(user, part);
            }
        }
    }
    editor.remove(variable);
    parts
}

fn declare_part(editor: &mut Editor<'_>, variable: InstId, ty: TypeId, index: u32) -> Value {
    let initial = editor.operand(variable, 0);
    editor.build(variable, |b| {
        let initial = initial.map(|whole| match whole.as_const() {
            Some(constant) => b.module.constants.element(constant, index).into(),
            None => b.element(whole, index),
        });
        let part = b.var(b.module.types.element(ty, index).expect("it is in range"), initial);
        b.flagged(b.function.flags(variable), part);
        b.function.record_successor(variable, Some(index), part);
        let Some(whole) = b.function.name_of(variable) else { return part };
        let symbols = &b.module.symbols;
        let name = match b.module.types.as_struct(ty) {
            Some(it) => {
                format!("{}_{}", &symbols[whole], &symbols[it.members[index as usize].name])
            }
            None => format!("{}_{index}", &symbols[whole]),
        };
        b.named(&name, part)
    })
}
