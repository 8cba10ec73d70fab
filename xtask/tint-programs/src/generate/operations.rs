//! Makes operators, conversions and calls of builtins with a given type of result.

use super::Maker;
use crate::ast::Builtin::{self, *};
use crate::ast::Operator::{self, *};
use crate::ast::{Expr, Form};
use crate::scalar::Scalar::{self, F16, F32, I32, U32};
use crate::scalar::{Class, Number};
use crate::types::Type;

impl Maker {
    /// There is none for an array or a struct, and some choices do not fit every other type.
    pub(super) fn operation(&mut self, ty: &Type, depth: u32) -> Option<Expr> {
        if let &Type::Matrix { scalar, columns, rows } = ty {
            return self.matrix(scalar, columns, rows, depth);
        }
        if !ty.is_numeric() {
            return None;
        }
        match (self.rng.u8(..12), ty.scalar().class()) {
            (0, _) => Some(self.conversion(ty, depth)),
            (1, _) => {
                let condition =
                    if self.rng.bool() { Type::BOOL } else { ty.with_scalar(Scalar::Bool) };
                Some(self.builtin(Select, ty, &[ty, ty, &condition], depth))
            }
            (_, Class::Bool) => Some(self.condition(ty, depth)),
            (2..6, _) => Some(self.arithmetic(ty, depth)),
            (6..8, _) => self.any_number_builtin(ty, depth),
            (_, Class::Signed | Class::Unsigned) => self.integer_builtin(ty, depth),
            (_, Class::Float { .. }) => self.float_builtin(ty, depth),
        }
    }

    /// What can follow a left operand of the type `ty`, for a result of that type.
    pub(super) fn operator_and_right_operand(&mut self, ty: &Type, depth: u32) -> (Operator, Expr) {
        let scalar = ty.scalar();
        if let &Type::Matrix { columns, .. } = ty {
            let square = Type::Matrix { scalar, columns, rows: columns };
            let choices =
                [(Add, ty), (Subtract, ty), (Multiply, &square), (Multiply, &Type::Scalar(scalar))];
            let (operator, right) = self.pick(&choices);
            return (operator, self.expression(right, depth));
        }
        let operator = self.pick(match scalar.class() {
            Class::Bool => &[And, Or],
            Class::Float { .. } => &[Add, Add, Subtract, Multiply, Multiply, Divide, Remainder],
            Class::Signed | Class::Unsigned => {
                &[Add, Subtract, Multiply, Divide, Remainder, And, Or, Xor, ShiftLeft, ShiftRight]
            }
        });
        let or_scalar = if self.one_in(4) { Type::Scalar(scalar) } else { ty.clone() };
        let right = match operator {
            Divide | Remainder => self.divisor(&or_scalar, depth),
            ShiftLeft | ShiftRight => self.below(&ty.with_scalar(U32), scalar.bits(), depth),
            Add | Subtract | Multiply => self.expression(&or_scalar, depth),
            _ => self.expression(ty, depth),
        };
        (operator, right)
    }

    fn arithmetic(&mut self, ty: &Type, depth: u32) -> Expr {
        let (operator, right) = self.operator_and_right_operand(ty, depth);
        let may_be_scalar = matches!(operator, Add | Subtract | Multiply | Divide | Remainder);
        let is_scalar = may_be_scalar && right.ty == *ty && self.one_in(5);
        let left = if is_scalar { Type::Scalar(ty.scalar()) } else { ty.clone() };
        let operands = vec![self.expression(&left, depth), right];
        self.combine(ty, Form::Operator(operator), operands)
    }

    /// WGSL refuses a constant zero, and only a power of two divides floats exactly.
    fn divisor(&mut self, ty: &Type, depth: u32) -> Expr {
        let scalar = ty.scalar();
        if scalar.is_float() {
            let power = self.numbers(ty, |it| Number::Float(it.pick(&[0.5, 1.0, 2.0, -2.0, 4.0])));
            return if self.rng.bool() { power } else { power.at_run_time() };
        }
        if self.one_in(3) {
            let or_seven = |it: Number| if it.is_zero() { Number::Integer(7) } else { it };
            return self.numbers(ty, |maker| or_seven(maker.number(scalar)));
        }
        self.expression(ty, depth).at_run_time()
    }

    /// An integer that WGSL refuses as a constant unless it is below `limit`.
    fn below(&mut self, ty: &Type, limit: u32, depth: u32) -> Expr {
        match self.rng.u8(..3) {
            0 => self.numbers(ty, |maker| Number::Integer(maker.rng.u32(..limit).into())),
            _ => self.expression(ty, depth).at_run_time(),
        }
    }

    fn condition(&mut self, ty: &Type, depth: u32) -> Expr {
        let is_scalar = *ty == Type::BOOL;
        match self.rng.u8(..12) {
            0 => self.apply(ty, Form::Not, &[ty], depth),
            1 => {
                let operator = self.pick(&[And, Or, Equal, NotEqual]);
                self.apply(ty, Form::Operator(operator), &[ty, ty], depth)
            }
            2..5 if is_scalar => {
                let operator = self.pick(&[LogicalAnd, LogicalOr]);
                self.apply(ty, Form::Operator(operator), &[ty, ty], depth)
            }
            5 if is_scalar => {
                let (builtin, width) = (self.pick(&[All, Any]), self.rng.usize(1..=4));
                self.builtin(builtin, ty, &[&Type::numeric(Scalar::Bool, width)], depth)
            }
            _ => {
                let operator =
                    self.pick(&[Equal, NotEqual, Less, LessEqual, Greater, GreaterEqual]);
                let compared = ty.with_scalar(self.scalar());
                self.apply(ty, Form::Operator(operator), &[&compared, &compared], depth)
            }
        }
    }

    fn conversion(&mut self, ty: &Type, depth: u32) -> Expr {
        let from = ty.with_scalar(if self.one_in(5) { Scalar::Bool } else { self.scalar() });
        let operand = match from.scalar().is_integer() && ty.scalar().is_float() {
            true => self.remainder(&from, 8, depth),
            false => self.expression(&from, depth),
        };
        self.combine(ty, Form::Convert, vec![operand])
    }

    fn bitcast(&mut self, ty: &Type, depth: u32) -> Option<Expr> {
        let (scalar, bytes) = (self.scalar(), ty.size());
        let width = bytes / scalar.size();
        if !bytes.is_multiple_of(scalar.size().max(4)) || width > 4 {
            return None;
        }
        let from = Type::numeric(scalar, width);
        // Few integers have the bits of a small float, unless they come from one.
        let operand = match ty.scalar().is_float() {
            true => self.apply(&from, Form::Bitcast, &[ty], depth),
            false => self.expression(&from, depth),
        };
        Some(self.combine(ty, Form::Bitcast, vec![operand]))
    }

    fn any_number_builtin(&mut self, ty: &Type, depth: u32) -> Option<Expr> {
        let is_signed = ty.scalar().class() != Class::Unsigned;
        Some(match self.rng.u8(..9) {
            0 => self.builtin(Min, ty, &[ty, ty], depth),
            1 => self.builtin(Max, ty, &[ty, ty], depth),
            2 => self.builtin(Clamp, ty, &[ty, ty, ty], depth),
            3 if is_signed => self.builtin(Sign, ty, &[ty], depth),
            4..6 if is_signed => self.apply(ty, Form::Negate, &[ty], depth),
            6 if ty.cell_count() == 1 => {
                let vector = Type::Vector(ty.scalar(), self.rng.usize(2..=4));
                self.builtin(Dot, ty, &[&vector, &vector], depth)
            }
            7 => self.builtin(Abs, ty, &[ty], depth),
            _ => self.bitcast(ty, depth)?,
        })
    }

    fn integer_builtin(&mut self, ty: &Type, depth: u32) -> Option<Expr> {
        let counts = [CountLeadingZeros, CountOneBits, CountTrailingZeros];
        let others = [FirstLeadingBit, FirstTrailingBit, ReverseBits];
        match self.rng.u8(..10) {
            0 => Some(self.apply(ty, Form::Not, &[ty], depth)),
            _ if ty.scalar().bits() != 32 => Some(self.arithmetic(ty, depth)),
            1..5 => {
                let builtin = self.pick(&[counts, others].concat());
                Some(self.builtin(builtin, ty, &[ty], depth))
            }
            5..7 => {
                let (builtin, values) = self.pick(&[(ExtractBits, 1), (InsertBits, 2)]);
                let mut operands: Vec<_> =
                    (0..values).map(|_| self.expression(ty, depth)).collect();
                let half = ty.scalar().bits() / 2;
                operands.extend([(); 2].map(|()| self.below(&Type::U32, half + 1, 0)));
                Some(self.combine(ty, Form::Builtin(builtin), operands))
            }
            _ => self.packing(ty, depth),
        }
    }

    /// An integer builtin whose operands are of another type.
    fn packing(&mut self, ty: &Type, depth: u32) -> Option<Expr> {
        let (int, vector) = (Type::Scalar(I32), Type::Vector);
        let mut signatures = vec![
            (Pack4xI8, Type::U32, vec![vector(I32, 4)]),
            (Pack4xU8, Type::U32, vec![vector(U32, 4)]),
            (Pack4xI8Clamp, Type::U32, vec![vector(I32, 4)]),
            (Pack4xU8Clamp, Type::U32, vec![vector(U32, 4)]),
            (Unpack4xI8, vector(I32, 4), vec![Type::U32]),
            (Unpack4xU8, vector(U32, 4), vec![Type::U32]),
            (Dot4I8Packed, int, vec![Type::U32; 2]),
            (Dot4U8Packed, Type::U32, vec![Type::U32; 2]),
            (Pack4x8snorm, Type::U32, vec![vector(F32, 4)]),
            (Pack4x8unorm, Type::U32, vec![vector(F32, 4)]),
            (Pack2x16snorm, Type::U32, vec![vector(F32, 2)]),
            (Pack2x16unorm, Type::U32, vec![vector(F32, 2)]),
            (Pack2x16float, Type::U32, vec![vector(F32, 2)]),
        ];
        for &float in self.scalars.iter().filter(|it| it.is_float()) {
            signatures.push((FrexpExp, ty.with_scalar(I32), vec![ty.with_scalar(float)]));
        }
        signatures.retain(|(_, result, _)| result == ty);
        let (builtin, _, operands) = self.rng.choice(signatures)?;
        Some(self.builtin(builtin, ty, &operands.iter().collect::<Vec<_>>(), depth))
    }

    fn float_builtin(&mut self, ty: &Type, depth: u32) -> Option<Expr> {
        let (scalar, width) = (ty.scalar(), ty.cell_count());
        let side = self.rng.usize(2..=4);
        Some(match self.rng.u8(..18) {
            0 => self.builtin(Step, ty, &[ty, ty], depth),
            1 => self.builtin(Fma, ty, &[ty, ty, ty], depth),
            2 => {
                let blend = if self.rng.bool() { ty } else { &Type::Scalar(scalar) };
                self.builtin(Mix, ty, &[ty, ty, blend], depth)
            }
            3 => {
                let power = self.remainder(&ty.with_scalar(I32), 3, 0);
                let operands = vec![self.expression(ty, depth), power];
                self.combine(ty, Form::Builtin(Ldexp), operands)
            }
            4 if scalar == F32 => self.builtin(QuantizeToF16, ty, &[ty], depth),
            5 if *ty == Type::Vector(F32, 2) => {
                let packed = self.builtin(Pack2x16float, &Type::U32, &[ty], depth);
                self.combine(ty, Form::Builtin(Unpack2x16float), vec![packed])
            }
            5 if width == 3 => self.builtin(Cross, ty, &[ty, ty], depth),
            6 if width > 1 => self.builtin(Reflect, ty, &[ty, ty], depth),
            7 if width > 1 => self.builtin(FaceForward, ty, &[ty, ty, ty], depth),
            8..10 if width > 1 => {
                let matrix = Type::Matrix { scalar, columns: side, rows: width };
                self.apply(
                    ty,
                    Form::Operator(Multiply),
                    &[&matrix, &Type::Vector(scalar, side)],
                    depth,
                )
            }
            10..12 if width > 1 => {
                let matrix = Type::Matrix { scalar, columns: width, rows: side };
                self.apply(
                    ty,
                    Form::Operator(Multiply),
                    &[&Type::Vector(scalar, side), &matrix],
                    depth,
                )
            }
            8 => {
                let square = Type::Matrix { scalar, columns: side, rows: side };
                self.builtin(Determinant, ty, &[&square], depth)
            }
            _ => {
                let builtin = self.pick(&[
                    Floor, Ceil, Round, Trunc, Fract, Saturate, ModfFract, ModfWhole, FrexpFract,
                ]);
                self.builtin(builtin, ty, &[ty], depth)
            }
        })
    }

    fn matrix(&mut self, scalar: Scalar, columns: usize, rows: usize, depth: u32) -> Option<Expr> {
        let shaped = |columns, rows| Type::Matrix { scalar, columns, rows };
        let (ty, inner, other) = (&shaped(columns, rows), self.rng.usize(2..=4), self.scalar());
        let multiply = Form::Operator(Multiply);
        Some(match self.rng.u8(..8) {
            0 => self.builtin(Transpose, ty, &[&shaped(rows, columns)], depth),
            1 => self.apply(ty, multiply, &[&shaped(inner, rows), &shaped(columns, inner)], depth),
            2 => self.apply(ty, multiply, &[&Type::Scalar(scalar), ty], depth),
            3 if other.is_float() => self.apply(
                ty,
                Form::Convert,
                &[&Type::Matrix { scalar: other, columns, rows }],
                depth,
            ),
            4..6 => {
                let (operator, right) = self.operator_and_right_operand(ty, depth);
                let operands = vec![self.expression(ty, depth), right];
                self.combine(ty, Form::Operator(operator), operands)
            }
            _ => return None,
        })
    }

    fn builtin(&mut self, builtin: Builtin, ty: &Type, operands: &[&Type], depth: u32) -> Expr {
        self.apply(ty, Form::Builtin(builtin), operands, depth)
    }

    fn apply(&mut self, ty: &Type, form: Form, operands: &[&Type], depth: u32) -> Expr {
        let operands = operands.iter().map(|operand| self.expression(operand, depth)).collect();
        self.combine(ty, form, operands)
    }

    /// Applies `form`, keeping an operand from being a constant where WGSL might refuse that.
    fn combine(&mut self, ty: &Type, form: Form, mut operands: Vec<Expr>) -> Expr {
        let is_constant = operands.iter().all(Expr::is_constant);
        let hidden = match form {
            Form::Builtin(Clamp) => Some(1),
            Form::Operator(LogicalAnd | LogicalOr) => Some(0),
            _ if !is_constant => None,
            Form::Operator(Divide | Remainder | ShiftLeft | ShiftRight)
            | Form::Builtin(Pack2x16float | QuantizeToF16 | Ldexp)
            | Form::Bitcast => Some(0),
            _ => (ty.scalar() == F16 || self.rng.bool()).then_some(0),
        };
        if let Some(index) = hidden {
            let operand = operands.remove(index);
            operands.insert(index, operand.at_run_time());
        }
        self.node(ty, form, operands)
    }
}
