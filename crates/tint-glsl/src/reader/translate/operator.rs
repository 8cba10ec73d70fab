//! What operators take and give.

use smallvec::SmallVec;
use tint_ir::{BinaryOp, Builtin, ConstId, Op, Scalar, TypeFlags, TypeId, UnaryOp, Value};

use super::operand::{Form, Operand};
use super::{At, Translator};
use crate::reader::report::{Result, bail};
use crate::reader::token::Punct;

impl Translator<'_> {
    pub(super) fn unary_operation(
        &mut self,
        punct: Punct,
        operand: &Operand,
        at: At,
    ) -> Result<Operand> {
        let (ty, mut value) = (operand.ty, self.value(operand)?);
        let fits = match punct {
            Punct::Bang => ty == TypeId::BOOL,
            Punct::Tilde => ty.is_integer(),
            _ => ty.is_integer() || ty.is_float(),
        };
        if !fits {
            bail!(self, at, "`{punct}` does not take {}", self.show(ty));
        }
        self.locate(at);
        value = match punct {
            Punct::Plus => return Ok(Operand::computed(value, ty, &[*operand], at)),
            Punct::Bang => self.emit(Op::Unary(UnaryOp::Not), ty, &[value]),
            Punct::Tilde => self.emit(Op::Unary(UnaryOp::Complement), ty, &[value]),
            _ if ty.scalar().is_some_and(Scalar::is_unsigned) => {
                let zero = self.builder().zero(ty);
                self.binary(BinaryOp::Subtract, zero, value)
            }
            _ => self.by_columns(Op::Unary(UnaryOp::Negate), ty, &[value]),
        };
        self.relax(value, operand.precision);
        Ok(Operand::computed(value, ty, &[*operand], at))
    }

    /// An operator between two operands, other than `&&` and `||`.
    pub(super) fn operation(
        &mut self,
        punct: Punct,
        left: Operand,
        right: Operand,
    ) -> Result<Operand> {
        if punct == Punct::Xor {
            self.condition_value(&left)?;
        }
        let op = BinaryOp::from_name(punct.name()).unwrap_or(BinaryOp::NotEqual);
        self.apply_operator(op, left, right)
    }

    fn apply_operator(&mut self, op: BinaryOp, left: Operand, right: Operand) -> Result<Operand> {
        let (a, b, at) = (self.value(&left)?, self.value(&right)?, left.at.to(right.at));
        self.locate(at);
        let value = match op {
            BinaryOp::Equal | BinaryOp::NotEqual => self.equality(op, a, b, at)?,
            _ => self.arithmetic(op, a, b),
        };
        let Some(value) = value else {
            bail!(
                self,
                at,
                "`{op}` does not take {} and {}",
                self.show(left.ty),
                self.show(right.ty)
            );
        };
        let mut result = Operand::computed(value, self.type_of(value), &[left, right], at);
        if matches!(op, BinaryOp::ShiftLeft | BinaryOp::ShiftRight) {
            result.precision = left.precision;
        }
        self.relax(value, result.precision);
        Ok(result)
    }

    /// `a` and `b` with one type of component, if either converts to the other's.
    #[inline]
    fn unify(&mut self, a: Value, b: Value) -> Option<(Value, Value)> {
        let (left, right) = (self.type_of(a).scalar()?, self.type_of(b).scalar()?);
        if self.scalar_converts(left, right) {
            Some((self.convert(a, right), b))
        } else {
            self.scalar_converts(right, left).then(|| (a, self.convert(b, left)))
        }
    }

    fn arithmetic(&mut self, op: BinaryOp, a: Value, b: Value) -> Option<Value> {
        use BinaryOp::*;
        if matches!(op, ShiftLeft | ShiftRight) {
            let (ty, count) = (self.type_of(a), self.type_of(b));
            if !(ty.is_integer()
                && count.is_integer()
                && (count.is_scalar() || count.rows() == ty.rows()))
            {
                return None;
            }
            let count = self.convert(b, Scalar::U32);
            let count = self.splat(count, ty.rows());
            return Some(self.binary(op, a, count));
        }
        let (a, b) = self.unify(a, b)?;
        let (left, right) = (self.type_of(a), self.type_of(b));
        let is_elementwise = left == right || left.is_scalar() || right.is_scalar();
        let wider = if left.is_scalar() { right } else { left };
        let fits = match op {
            _ if left.scalar() == Some(Scalar::Bool) => false,
            Less | LessEqual | Greater | GreaterEqual => left.is_scalar() && right.is_scalar(),
            Remainder | And | Or | Xor => is_elementwise && left.is_integer(),
            Multiply if left.is_matrix() => right.is_scalar() || left.columns() == right.rows(),
            Multiply if right.is_matrix() => left.is_scalar() || left.rows() == right.rows(),
            _ => is_elementwise,
        };
        fits.then(|| match op {
            And | Or | Xor => {
                let (a, b) = (self.splat(a, wider.rows()), self.splat(b, wider.rows()));
                self.binary(op, a, b)
            }
            Add | Subtract if left == right => self.binary(op, a, b),
            Add | Subtract | Divide => self.by_columns(Op::Binary(op), wider, &[a, b]),
            _ => self.binary(op, a, b),
        })
    }

    /// An operation that the IR has for vectors, applied to each column if `ty` is a matrix.
    pub(super) fn by_columns(&mut self, op: Op, ty: TypeId, operands: &[Value]) -> Value {
        let Some(column_type) = self.module.types.element(ty, 0).filter(|_| ty.is_matrix()) else {
            return self.emit(op, ty, operands);
        };
        let mut columns: SmallVec<[Value; 4]> = SmallVec::new();
        for index in 0..ty.columns().into() {
            let column = |&it: &Value| {
                if self.type_of(it).is_matrix() { self.element(it, index) } else { it }
            };
            let operands: SmallVec<[Value; 2]> = operands.iter().map(column).collect();
            columns.push(self.emit(op, column_type, &operands));
        }
        self.emit(Op::Construct, ty, &columns)
    }

    fn equality(&mut self, op: BinaryOp, a: Value, b: Value, at: At) -> Result<Option<Value>> {
        let (a, b) = self.unify(a, b).unwrap_or((a, b));
        let ty = self.type_of(a);
        let is_comparable = ty == self.type_of(b) && self.module.types.flags(ty).is_data();
        is_comparable.then(|| self.compare(op, a, b, at)).transpose()
    }

    /// Whether all of `a` and `b` is equal, or any of it is not.
    fn compare(&mut self, op: BinaryOp, a: Value, b: Value, at: At) -> Result<Value> {
        let (ty, is_all) = (self.type_of(a), op == BinaryOp::Equal);
        if ty.is_numeric() && !ty.is_matrix() {
            let each = self.binary(op, a, b);
            let whole = Op::Builtin(if is_all { Builtin::All } else { Builtin::Any });
            return Ok(if ty.is_scalar() { each } else { self.emit(whole, TypeId::BOOL, &[each]) });
        }
        if let Some((a, b)) =
            a.as_const().zip(b.as_const()).filter(|_| !self.holds(ty, TypeFlags::OVERRIDE_SIZED))
        {
            let are_equal = self.are_equal(a, b, at)?;
            return Ok(self.constant(are_equal == is_all));
        }
        let (join, start) =
            (if is_all { BinaryOp::And } else { BinaryOp::Or }, self.constant(is_all));
        let total = self.looped_count(ty).map(|_| self.builder().var(TypeId::BOOL, Some(start)));
        let mut so_far = None;
        self.each_part(ty, at, &mut |this, index, _| {
            let (a, b) = (this.part(a, index), this.part(b, index));
            let this_one = this.compare(op, a, b, at)?;
            let earlier = total.map(|total| this.builder().load(total)).or(so_far);
            let both = earlier.map_or(this_one, |earlier| this.binary(join, earlier, this_one));
            total.inspect(|&total| this.builder().store(total, both));
            so_far = Some(both);
            Ok(())
        })?;
        Ok(total.map(|total| self.builder().load(total)).or(so_far).unwrap_or(start))
    }

    fn are_equal(&mut self, a: ConstId, b: ConstId, at: At) -> Result<bool> {
        self.spend(1, at)?;
        let Some(count) = self.module.types.element_count(self.module.constants.ty(a)) else {
            return Ok(self.module.constants.number(a) == self.module.constants.number(b));
        };
        for index in 0..count {
            let [a, b] = [a, b].map(|whole| self.module.constants.element(whole, index));
            if !self.are_equal(a, b, at)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// `target = source`, or `target op= source`, which reads the target after the source.
    pub(super) fn assign(
        &mut self,
        target: &Operand,
        op: Option<BinaryOp>,
        source: Operand,
    ) -> Result<Operand> {
        let (place, at) = (self.writable(target)?, target.at.to(source.at));
        let mut source = self.loaded(source)?;
        if let Some(op) = op {
            source = self.apply_operator(op, *target, source)?;
        }
        let value = self.value_as(&source, target.ty)?;
        self.locate(at);
        self.store(place, value, at)?;
        Ok(Operand {
            precision: target.precision,
            ..Operand::new(Form::Value(value), target.ty, at)
        })
    }

    /// `++` or `--`, which gives the value before and after.
    pub(super) fn step(
        &mut self,
        target: &Operand,
        punct: Punct,
        at: At,
    ) -> Result<(Operand, Operand)> {
        let place = self.writable(target)?;
        let Some(scalar) = target.ty.scalar().filter(|&scalar| scalar != Scalar::Bool) else {
            bail!(self, at, "`{punct}` does not take {}", self.show(target.ty));
        };
        let old = Operand { at, ..self.loaded(*target)? };
        let one = self.constant(1_i32);
        let one = Operand::computed(self.convert(one, scalar), TypeId::of(scalar), &[], at);
        let op = if punct == Punct::Increment { BinaryOp::Add } else { BinaryOp::Subtract };
        let new = self.apply_operator(op, old, one)?;
        let value = self.value(&new)?;
        self.store(place, value, at).map(|()| (old, new))
    }
}
