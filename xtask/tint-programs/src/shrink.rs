//! Makes a failing program small.

use crate::Case;
use crate::ast::{Expr, Form, Program, Statement};

/// Makes the possible edit with this number, and tells whether there are that many.
type Edit = fn(&mut Program, usize) -> bool;

impl Program {
    /// Takes away statements and parts of expressions for as long as `fails` holds. It is also
    /// asked about programs that are not valid WGSL, and must say no to those.
    #[must_use]
    pub fn shrink(mut self, mut fails: impl FnMut(&Case) -> bool) -> Program {
        let mut text = self.case().map(|case| case.wgsl).unwrap_or_default();
        loop {
            let length = text.len();
            for edit in [edit_statement as Edit, edit_expr] {
                let mut number = 0;
                loop {
                    let mut smaller = self.clone();
                    if !edit(&mut smaller, number) {
                        break;
                    }
                    let is_progress = |it: &Case| it.wgsl.len() < text.len() && fails(it);
                    let case = smaller.is_well_formed().then(|| smaller.case()).flatten();
                    match case.filter(is_progress) {
                        Some(case) => (self, text) = (smaller, case.wgsl),
                        None => number += 1,
                    }
                }
            }
            if text.len() == length {
                return self;
            }
        }
    }

    /// Whether the oracle can run it: names are declared, and jumps have somewhere to go.
    fn is_well_formed(&mut self) -> bool {
        let params = self.functions.iter().flat_map(|function| &function.params);
        let globals = self.globals.iter().map(|global| &global.name);
        let mut declared: Vec<_> = params.chain(globals).map(|name| name.id).collect();
        self.any_block(&mut |block| {
            declared.extend(block.iter().filter_map(|statement| match statement {
                Statement::Declare(name, _) | Statement::For { counter: name, .. } => Some(name.id),
                _ => None,
            }));
            false
        });
        let mut is_unknown =
            |it: &mut Expr| matches!(&it.form, Form::Name(name) if !declared.contains(&name.id));
        !self.any_expr(&mut is_unknown)
            && !self.functions.iter_mut().any(|function| jumps_out(&mut function.body, false))
    }
}

fn jumps_out(block: &mut [Statement], is_in_switch: bool) -> bool {
    block.iter_mut().any(|statement| match statement {
        Statement::Break => !is_in_switch,
        Statement::Continue => true,
        Statement::If(_, blocks) => blocks.iter_mut().any(|it| jumps_out(it, is_in_switch)),
        Statement::Switch(_, clauses) => clauses.iter_mut().any(|it| jumps_out(&mut it.body, true)),
        _ => false,
    })
}

/// Removes a statement, or replaces it with one of its blocks.
fn edit_statement(program: &mut Program, mut number: usize) -> bool {
    program.any_block(&mut |block| {
        for index in (0..block.len()).rev() {
            let mut inner = block[index].blocks();
            if number <= inner.len() {
                let kept = number.checked_sub(1).map(|it| std::mem::take(inner[it]));
                block.splice(index..=index, kept.unwrap_or_default());
                return true;
            }
            number -= inner.len() + 1;
        }
        false
    })
}

/// Replaces a value with zero or one of its operands.
fn edit_expr(program: &mut Program, mut number: usize) -> bool {
    // What is written or pointed to must stay a place.
    let mut places = Vec::new();
    let mut protect = |mut place: &Expr| {
        places.push(place.site);
        while let Some(whole) = place.operands.first() {
            places.push(whole.site);
            place = whole;
        }
    };
    program.any_block(&mut |block| {
        for statement in block {
            if let Statement::Assign(place, ..) | Statement::Broadcast(place) = statement {
                protect(place);
            }
        }
        false
    });
    program.any_expr(&mut |expr| {
        if expr.form == Form::AddressOf {
            protect(expr);
        }
        false
    });
    program.any_expr(&mut |expr| {
        if places.contains(&expr.site) || !expr.ty.is_constructible() {
            return false;
        }
        let operands =
            expr.operands.iter().filter(|it| it.ty == expr.ty && it.form != Form::AddressOf);
        let mut choices: Vec<Expr> = [expr.zeroed()].into_iter().chain(operands.cloned()).collect();
        if number >= choices.len() {
            number -= choices.len();
            return false;
        }
        *expr = choices.swap_remove(number);
        true
    })
}
