//! The constant evaluator.
//!
//! [`evaluate`] follows WGSL's rules for const- and override-expressions, under which overflow and
//! the like are errors. [`fold`] gives what the same instruction yields at run time, and
//! [`compute`] what GLSL makes of it beforehand. All expect operands and a result type that fit
//! the operation.

mod bits;
mod builtin;
mod composite;
mod error;
mod geometry;
mod operands;
mod real;
mod scalar;
#[cfg(test)]
mod tests;

pub use error::Error;
pub use operands::check_operands;
pub use scalar::conversion_limits;

use crate::{BinaryOp, ConstId, Constants, Module, Number, Op, TypeId, Types};
use error::Fault;

/// The value of the const- or override-expression `op(operands)`, whose type is `ty`.
///
/// [`Op::Convert`] also performs WGSL's automatic conversions, of arrays and structures too, and
/// [`Op::Construct`] without operands gives the zero value.
pub fn evaluate(
    module: &mut Module,
    op: Op,
    ty: TypeId,
    operands: &[ConstId],
) -> Result<ConstId, Error> {
    if let Some(&first) = operands.first() {
        let constant = |index: usize| operands.get(index).copied();
        operands::check(module, op, ty, module.constants.ty(first), operands.len(), &constant)?;
    }
    let value = Evaluator::new(module, Mode::Creation).apply(op, ty, operands);
    value.map_err(|fault| fault.describe(module, op, ty, operands))
}

/// What the instruction `op(operands)` of type `ty` yields at run time, if every GPU agrees.
///
/// Integer operations always do. Floating-point ones do when every step is exact, finite and
/// clear of subnormal numbers.
pub fn fold(module: &mut Module, op: Op, ty: TypeId, operands: &[ConstId]) -> Option<ConstId> {
    Evaluator::new(module, Mode::Runtime).apply(op, ty, operands).ok()
}

/// The value of one of GLSL's constant expressions, unless it needs a GPU. Integers wrap, and floats
/// round to nearest and may become infinite or NaN.
pub fn compute(module: &mut Module, op: Op, ty: TypeId, operands: &[ConstId]) -> Option<ConstId> {
    Evaluator::new(module, Mode::Ieee).apply(op, ty, operands).ok()
}

/// Whose rules apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    Creation,
    Runtime,
    Ieee,
}

type Outcome<T = ConstId> = Result<T, Fault>;

/// The most operands that a component-wise operation takes.
const MAX_OPERANDS: usize = 4;

struct Evaluator<'a> {
    types: &'a Types,
    constants: &'a mut Constants,
    mode: Mode,
}

impl<'a> Evaluator<'a> {
    fn new(module: &'a mut Module, mode: Mode) -> Self {
        Evaluator { types: &module.types, constants: &mut module.constants, mode }
    }

    fn apply(&mut self, op: Op, ty: TypeId, operands: &[ConstId]) -> Outcome {
        let mode = self.mode;
        match (op, operands) {
            (Op::Let | Op::Opaque, &[value]) => Ok(value),
            (Op::Construct, _) => Ok(self.construct(ty, operands)),
            (Op::Extract, &[base, ref indices @ ..]) => Ok(self.extract(base, indices)),
            (Op::Insert, &[base, part, ref indices @ ..]) => self.insert(base, part, indices),
            (Op::Swizzle(swizzle), &[vector]) => Ok(self.swizzle(ty, vector, swizzle)),
            (Op::Convert, &[value]) => self.convert(ty, value),
            (Op::Bitcast, &[value]) => self.bitcast(ty, value),
            (Op::Unary(op), _) => self.map(ty, operands, &|n| scalar::unary(mode, op, n[0])),
            (Op::Binary(BinaryOp::Multiply), &[left, right]) if self.is_product(left, right) => {
                self.product(ty, left, right)
            }
            (Op::Binary(op), _) => {
                self.map(ty, operands, &|n| scalar::binary(mode, op, n[0], n[1]))
            }
            (Op::Builtin(builtin), _) => self.builtin(builtin, ty, operands),
            _ => Err(Fault::NotConstant),
        }
    }

    /// Builds a scalar, vector or matrix component by component. A scalar operand serves for all.
    #[inline(always)]
    fn map(
        &mut self,
        ty: TypeId,
        operands: &[ConstId],
        component: &impl Fn(&[Number]) -> Outcome<Number>,
    ) -> Outcome {
        if !ty.is_scalar() {
            return self.map_elements(ty, operands, component);
        }
        let mut numbers = [Number::Bool(false); MAX_OPERANDS];
        for (number, &operand) in numbers.iter_mut().zip(operands) {
            *number = self.number(operand);
        }
        Ok(self.constants.scalar(component(&numbers[..operands.len()])?))
    }

    #[inline(never)]
    fn map_elements(
        &mut self,
        ty: TypeId,
        operands: &[ConstId],
        component: &dyn Fn(&[Number]) -> Outcome<Number>,
    ) -> Outcome {
        let element = self.types.element(ty, 0).ok_or(Fault::NotConstant)?;
        let count = if ty.is_matrix() { ty.columns() } else { ty.rows() };
        self.build(ty, count, |this, index| {
            let mut parts = [operands[0]; MAX_OPERANDS];
            for (part, &operand) in parts.iter_mut().zip(operands) {
                *part = this.constants.element(operand, index);
            }
            this.map(element, &parts[..operands.len()], &component)
        })
    }

    /// Builds a composite of at most four elements.
    fn build(
        &mut self,
        ty: TypeId,
        count: u8,
        mut element: impl FnMut(&mut Self, u32) -> Outcome,
    ) -> Outcome {
        let mut elements = [element(self, 0)?; 4];
        for index in 1..count {
            elements[usize::from(index)] = element(self, index.into())?;
        }
        Ok(self.constants.composite(ty, &elements[..usize::from(count)]))
    }

    /// Builds a scalar or vector.
    fn vector(&mut self, ty: TypeId, component: impl Fn(usize) -> Outcome<Number>) -> Outcome {
        let scalar = |this: &mut Self, index| Ok(this.constants.scalar(component(index as usize)?));
        if ty.is_scalar() { scalar(self, 0) } else { self.build(ty, ty.rows(), scalar) }
    }

    #[inline]
    fn number(&self, scalar: ConstId) -> Number {
        self.constants.number(scalar).expect("the operands fit the operation")
    }

    /// A component of a vector, or a scalar itself.
    fn component(&self, value: ConstId, index: usize) -> Number {
        self.number(self.constants.element(value, index as u32))
    }
}
