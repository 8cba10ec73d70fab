//! The verifier notices each kind of damage that a pass could do.

use tint_ir::{EntityRef, FuncId, Function, InstId, Op, TypeId};

use crate::read;

const SOURCE: &str = "
    fn f(n: u32) -> u32 {
        var total = n;
        loop {
            if total > 9 { continue; }
            let late = total * 2;
            switch late { default { break; } }
            continuing { total += 1; break if total > 20; }
        }
        return total;
    }";

#[track_caller]
fn check(complaint: &str, damage: impl FnOnce(&mut Function)) {
    let mut module = read(SOURCE);
    damage(&mut module.functions[FuncId::new(0)]);
    let message = tint_ir::verify(&module).unwrap_err().message;
    assert!(message.starts_with("function `f`") && message.ends_with(complaint), "{message}");
}

fn first(function: &Function, op: Op) -> InstId {
    function.walk().find(|&inst| function.op(inst) == op).expect("the source has one")
}

#[test]
fn a_block_needs_its_terminator() {
    check("a terminator ends each block", |f| f.remove(first(f, Op::Return)));
}

#[test]
fn a_definition_precedes_its_uses() {
    check("an operand is not in scope", |f| f.remove(first(f, Op::Var)));
}

#[test]
fn a_continuing_block_sees_nothing_that_a_continue_skips() {
    check("an operand is not in scope", |f| {
        let (late, store) =
            (first(f, Op::Binary(tint_ir::BinaryOp::Multiply)), first(f, Op::Store));
        f.operands_mut(store)[1] = late.into();
    });
}

#[test]
fn a_loop_is_not_left_through_a_switch() {
    check("it has no target from here", |f| f.set_op(first(f, Op::ExitSwitch), Op::ExitLoop));
}

#[test]
fn a_terminator_passes_what_its_target_takes() {
    check("its arguments do not fit its target", |f| f.set_operands(first(f, Op::Return), &[]));
}

#[test]
fn types_must_fit() {
    check("its operands or result are mistyped", |f| f.set_ty(first(f, Op::Load), TypeId::F32));
}

#[test]
fn recursion_is_refused() {
    check("it is reached by recursion", |f| f.set_op(first(f, Op::Load), Op::Call(FuncId::new(0))));
}
