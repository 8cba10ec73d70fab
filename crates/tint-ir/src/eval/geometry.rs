//! Linear algebra. Every step is rounded and checked, as in the formula that defines the builtin.

use std::array::from_fn;

use super::real::Real;
use super::{Evaluator, Fault, Outcome, scalar};
use crate::{BinaryOp, Builtin, ConstId, Number, TypeId};

/// A scalar or vector of floats. Components past its size repeat the last.
#[derive(Clone, Copy)]
struct Vector {
    at: [Real; 4],
    size: usize,
}

impl Vector {
    fn map(self, component: impl Fn(usize) -> Real) -> Vector {
        Vector { at: from_fn(component), ..self }
    }

    fn dot(self, other: Vector) -> Real {
        let term = |index: usize| self.at[index] * other.at[index];
        (1..self.size).fold(term(0), |sum, index| sum + term(index))
    }

    fn length(self) -> Real {
        if self.size == 1 { self.at[0].abs() } else { self.dot(self).sqrt() }
    }
}

impl Evaluator<'_> {
    fn read(&self, value: ConstId) -> Vector {
        let size = usize::from(self.constants.ty(value).rows());
        let at = from_fn(|index| Real::new(self.mode, self.component(value, index.min(size - 1))));
        Vector { at, size }
    }

    pub(super) fn geometric(&mut self, builtin: Builtin, ty: TypeId, args: &[ConstId]) -> Outcome {
        let [a, b, c] = from_fn(|index| self.read(args[index.min(args.len() - 1)]));
        let result = match builtin {
            Builtin::Length => a.map(|_| a.length()),
            Builtin::Distance => a.map(|_| a.map(|i| a.at[i] - b.at[i]).length()),
            Builtin::Normalize => a.map(|i| a.at[i] / a.length()),
            Builtin::Cross => a.map(|i| {
                let (j, k) = ((i + 1) % 3, (i + 2) % 3);
                a.at[j] * b.at[k] - a.at[k] * b.at[j]
            }),
            Builtin::FaceForward => {
                let dot = b.dot(c);
                a.map(|i| a.at[i] * dot.with(if dot.value < 0.0 { 1.0 } else { -1.0 }))
            }
            Builtin::Reflect => {
                let dot = b.dot(a);
                a.map(|i| a.at[i] - dot.with(2.0) * dot * b.at[i])
            }
            _ => refract(a, b, c.at[0]),
        };
        self.vector(ty, |index| result.at[index].finish())
    }

    pub(super) fn dot(&mut self, a: ConstId, b: ConstId) -> Outcome {
        let size = self.constants.ty(a).rows();
        let sum = self.sum_of_products(size, |i| (self.component(a, i), self.component(b, i)))?;
        Ok(self.constants.scalar(sum))
    }

    fn sum_of_products(
        &self,
        count: u8,
        pair: impl Fn(usize) -> (Number, Number),
    ) -> Outcome<Number> {
        let term = |index| {
            let (a, b) = pair(index);
            scalar::binary(self.mode, BinaryOp::Multiply, a, b)
        };
        let add = |sum, index| scalar::binary(self.mode, BinaryOp::Add, sum, term(index)?);
        (1..usize::from(count)).try_fold(term(0)?, add)
    }

    /// Whether `left * right` is an algebraic product.
    pub(super) fn is_product(&self, left: ConstId, right: ConstId) -> bool {
        let (left, right) = (self.constants.ty(left), self.constants.ty(right));
        (left.is_matrix() && !right.is_scalar()) || (right.is_matrix() && !left.is_scalar())
    }

    pub(super) fn product(&mut self, ty: TypeId, left: ConstId, right: ConstId) -> Outcome {
        let left_type = self.constants.ty(left);
        if self.constants.ty(right).is_matrix() {
            let element = self.types.element(ty, 0).ok_or(Fault::NotConstant)?;
            return self.build(ty, self.constants.ty(right).columns(), |this, index| {
                let column = this.constants.element(right, index);
                match left_type.is_matrix() {
                    true => this.product(element, left, column),
                    false => this.dot(left, column),
                }
            });
        }
        self.build(ty, ty.rows(), |this, row| {
            let pair =
                |column| (this.entry(left, column, row as usize), this.component(right, column));
            let sum = this.sum_of_products(left_type.columns(), pair)?;
            Ok(this.constants.scalar(sum))
        })
    }

    pub(super) fn transpose(&mut self, ty: TypeId, matrix: ConstId) -> Outcome {
        self.matrix(ty, |this, column, row| Ok(this.entry(matrix, row, column)))
    }

    pub(super) fn determinant(&mut self, matrix: ConstId) -> Outcome {
        let all = (1 << self.constants.ty(matrix).rows()) - 1;
        let value = self.minor(matrix, all, all).finish()?;
        Ok(self.constants.scalar(value))
    }

    pub(super) fn inverse(&mut self, ty: TypeId, matrix: ConstId) -> Outcome {
        let all = (1 << ty.rows()) - 1;
        let determinant = self.minor(matrix, all, all);
        self.matrix(ty, |this, column, row| {
            let entry = this.minor(matrix, all & !(1 << row), all & !(1 << column)) / determinant;
            (if (column + row) % 2 == 0 { entry } else { -entry }).finish()
        })
    }

    pub(super) fn outer_product(&mut self, ty: TypeId, left: ConstId, right: ConstId) -> Outcome {
        self.matrix(ty, |this, column, row| {
            let (a, b) = (this.component(left, row), this.component(right, column));
            scalar::binary(this.mode, BinaryOp::Multiply, a, b)
        })
    }

    /// Builds a matrix from the `entry` at each column and row.
    fn matrix(
        &mut self,
        ty: TypeId,
        entry: impl Fn(&Self, usize, usize) -> Outcome<Number>,
    ) -> Outcome {
        let column_type = self.types.element(ty, 0).ok_or(Fault::NotConstant)?;
        self.build(ty, ty.columns(), |this, column| {
            this.build(column_type, ty.rows(), |this, row| {
                let number = entry(this, column as usize, row as usize)?;
                Ok(this.constants.scalar(number))
            })
        })
    }

    /// The determinant of the sets `columns` and `rows`, by cofactors.
    fn minor(&self, matrix: ConstId, columns: u8, rows: u8) -> Real {
        let column = columns.trailing_zeros() as usize;
        let term = |(position, row): (usize, usize)| {
            let entry = Real::new(self.mode, self.entry(matrix, column, row));
            let signed = if position % 2 == 0 { entry } else { -entry };
            match rows & !(1 << row) {
                0 => signed,
                others => signed * self.minor(matrix, columns & !(1 << column), others),
            }
        };
        let terms = (0..4).filter(|row| rows >> row & 1 != 0).enumerate().map(term);
        terms.reduce(|sum, term| sum + term).expect("a minor has a row")
    }

    fn entry(&self, matrix: ConstId, column: usize, row: usize) -> Number {
        self.component(self.constants.element(matrix, column as u32), row)
    }
}

fn refract(incident: Vector, normal: Vector, ratio: Real) -> Vector {
    let (dot, one) = (normal.dot(incident), ratio.with(1.0));
    let k = one - ratio * ratio * (one - dot * dot);
    if k.value < 0.0 {
        return incident.map(|_| k.with(0.0));
    }
    incident.map(|i| ratio * incident.at[i] - (ratio * dot + k.sqrt()) * normal.at[i])
}
