//! Makes a failing program small.

use super::ast::{Block, Program};

/// Takes statements away, or replaces them with their blocks, for as long as `fails` holds.
pub fn shrink(mut program: Program, mut fails: impl FnMut(&Program) -> bool) -> Program {
    loop {
        let mut has_shrunk = false;
        let mut edit = 0;
        while let Some(smaller) = edited(&program, edit) {
            if fails(&smaller) {
                (program, has_shrunk) = (smaller, true);
            } else {
                edit += 1;
            }
        }
        if !has_shrunk {
            return program;
        }
    }
}

/// The program after its possible edit number `edit`, if it has that many.
fn edited(program: &Program, mut edit: usize) -> Option<Program> {
    let mut program = program.clone();
    let is_done = program.functions.iter_mut().rev().any(|it| edit_block(&mut it.body, &mut edit));
    is_done.then_some(program)
}

fn edit_block(block: &mut Block, edit: &mut usize) -> bool {
    for index in (0..block.len()).rev() {
        let inner = block[index].blocks_mut();
        if *edit <= inner.len() {
            let kept = edit.checked_sub(1).map(|it| std::mem::take(&mut inner[it]));
            block.splice(index..=index, kept.unwrap_or_default());
            return true;
        }
        *edit -= inner.len() + 1;
        if inner.iter_mut().any(|inner| edit_block(inner, edit)) {
            return true;
        }
    }
    false
}
