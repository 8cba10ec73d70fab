//! Makes indices, in the forms that a range analysis sees through to leave out a bounds check.

use super::Maker;
use crate::ast::Builtin::{Abs, Clamp, Max, Min};
use crate::ast::Operator::{Add, And, Divide, Multiply, Or, Remainder, ShiftRight, Subtract, Xor};
use crate::ast::{Expr, Form, Kind};
use crate::scalar::Scalar;
use crate::types::Type;

impl Maker {
    /// An element of an array, a matrix or a vector.
    pub(super) fn element(&mut self, whole: Expr, depth: u32) -> Expr {
        let (parts, depth) = (whole.ty.parts(), depth.saturating_sub(1));
        // A buffer may have room for more elements than the oracle keeps.
        let may_stray =
            self.features.has_stray_indices && !matches!(whole.ty, Type::RuntimeArray(..));
        let (form, index) = if may_stray && self.one_in(6) {
            let ty = Type::Scalar(self.index_scalar());
            (Form::ClampedIndex, self.small_integer(&ty, depth).at_run_time())
        } else {
            (Form::Index, self.index_below(parts.len(), depth))
        };
        self.node(&parts[0].1, form, vec![whole, index])
    }

    fn index_below(&mut self, count: usize, depth: u32) -> Expr {
        let counter =
            self.visible(|it| matches!(it.name.kind, Kind::Counter { most } if most < count));
        if let Some(counter) = counter.filter(|_| self.one_in(4)) {
            return counter.expr;
        }
        let last = count as i128 - 1;
        if self.rng.u8(..3) < 2 {
            let (ty, index) = (Type::Scalar(self.index_scalar()), self.rng.i128(0..=last));
            return self.splat(&ty, index);
        }
        let (scalar, form, bounds) = self.pick(&[
            (Scalar::U32, Form::Builtin(Min), vec![last]),
            (Scalar::I32, Form::Builtin(Clamp), vec![0, last]),
            (Scalar::I32, Form::Operator(And), vec![last]),
            (Scalar::U32, Form::Operator(Remainder), vec![last + 1]),
        ]);
        let value = self.expression(&Type::Scalar(scalar), depth);
        self.with_literals(form, value, &bounds)
    }

    /// One that is often just in or just out of the range of a small array.
    fn small_integer(&mut self, ty: &Type, depth: u32) -> Expr {
        let counter = self.visible(|it| matches!(it.name.kind, Kind::Counter { .. }));
        let start = match counter.filter(|_| self.rng.bool()) {
            Some(counter) if counter.expr.ty == *ty => counter.expr,
            Some(counter) => self.node(ty, Form::Convert, vec![counter.expr]),
            None => self.expression(ty, depth).at_run_time(),
        };
        (0..self.rng.u8(..4)).fold(start, |value, _| {
            let small = self.rng.i128(1..5);
            let operators =
                [Add, Subtract, Multiply, Divide, Remainder, Remainder, And, And, Or, Xor];
            match self.rng.u8(..14) {
                0 => self.with_literals(Form::Builtin(Min), value, &[small]),
                1 => self.with_literals(Form::Builtin(Max), value, &[small - 1]),
                2 => self.with_literals(Form::Builtin(Clamp), value, &[0, small]),
                3 => self.with_literals(Form::Builtin(Abs), value, &[]),
                4 => {
                    let operands = vec![value, self.splat(&Type::U32, 32 - small)];
                    self.node(ty, Form::Operator(ShiftRight), operands)
                }
                _ => {
                    let operator = self.pick(&operators);
                    self.with_literals(Form::Operator(operator), value, &[small])
                }
            }
        })
    }

    fn with_literals(&mut self, form: Form, first: Expr, literals: &[i128]) -> Expr {
        let (ty, mut operands) = (first.ty.clone(), vec![first]);
        operands.extend(literals.iter().map(|&literal| self.splat(&ty, literal)));
        self.node(&ty, form, operands)
    }
}
