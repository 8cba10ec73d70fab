//! Operators and conversions.

use spirv::Op;
use tint_ir::{BinaryOp, Number, Scalar, TypeId, UnaryOp, Value, eval};

use super::Emitter;
use super::composites::column_of;
use super::words::Id;

/// What decides between the instructions for one operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Bool,
    Signed,
    Unsigned,
    Float,
}

impl Kind {
    /// The kind of the components of a numeric type.
    #[inline]
    pub fn of(ty: TypeId) -> Kind {
        match ty.scalar().expect("the type is numeric") {
            Scalar::Bool => Kind::Bool,
            scalar if scalar.is_float() => Kind::Float,
            scalar if scalar.is_unsigned() => Kind::Unsigned,
            _ => Kind::Signed,
        }
    }

    /// The one of three alternatives that is for this kind of number.
    #[inline]
    pub fn pick<T>(self, float: T, signed: T, unsigned: T) -> T {
        match self {
            Kind::Float => float,
            Kind::Signed => signed,
            Kind::Unsigned | Kind::Bool => unsigned,
        }
    }
}

impl Emitter<'_> {
    pub(super) fn unary(&mut self, op: UnaryOp, ty: TypeId, operand: Value) -> Id {
        let op = match op {
            UnaryOp::Negate if ty.is_float() => Op::FNegate,
            UnaryOp::Negate => Op::SNegate,
            UnaryOp::Not => Op::LogicalNot,
            UnaryOp::Complement => Op::Not,
        };
        let operand = self.id(operand);
        self.compute(op, ty, operand)
    }

    pub(super) fn binary(&mut self, op: BinaryOp, ty: TypeId, [left, right]: [Value; 2]) -> Id {
        let types = [self.type_of(left), self.type_of(right)];
        let kind = Kind::of(types[0]);
        if op == BinaryOp::Multiply
            && kind == Kind::Float
            && let Some((product, operands)) = product([left, right], types)
        {
            let operands = [self.id(operands[0]), self.id(operands[1])];
            return self.compute(product, ty, operands);
        }
        let instruction = by_component(op, kind);
        if ty.is_matrix() {
            return self.by_columns(ty, |this, index| {
                let columns = [left, right].map(|matrix| this.column(matrix, index));
                this.compute(instruction, column_of(ty), columns)
            });
        }
        let operands = [self.splat(left, ty.rows()), self.splat(right, ty.rows())];
        if instruction == Op::SRem {
            return self.signed_remainder(ty, operands);
        }
        self.compute(instruction, ty, operands)
    }

    /// Vulkan leaves `OpSRem` undefined for negative operands, and some drivers get them wrong.
    fn signed_remainder(&mut self, ty: TypeId, [left, right]: [Id; 2]) -> Id {
        let quotient = self.compute(Op::SDiv, ty, [left, right]);
        let multiple = self.compute(Op::IMul, ty, [quotient, right]);
        self.compute(Op::ISub, ty, [left, multiple])
    }

    /// `value` with its components converted to those of `to`.
    pub(super) fn convert_value(&mut self, value: Value, to: TypeId) -> Id {
        let from = self.type_of(value);
        if from == to {
            return self.id(value);
        }
        let fold = |constant| eval::fold(self.module, tint_ir::Op::Convert, to, &[constant]);
        if let Some(converted) = value.as_const().and_then(fold) {
            return self.constant(converted);
        }
        if to.is_matrix() {
            return self.by_columns(to, |this, index| {
                let column = this.column(value, index);
                this.compute(Op::FConvert, column_of(to), column)
            });
        }
        let id = self.id(value);
        let op = match (Kind::of(from), Kind::of(to)) {
            (Kind::Bool, _) => {
                let (one, zero) = (self.one(to), self.zero(to));
                return self.compute(Op::Select, to, [id, one, zero]);
            }
            (kind, Kind::Bool) => {
                let zero = self.zero(from);
                return self.compute(by_component(BinaryOp::NotEqual, kind), to, [id, zero]);
            }
            (Kind::Float, kind) => kind.pick(Op::FConvert, Op::ConvertFToS, Op::ConvertFToU),
            (Kind::Signed, Kind::Float) => Op::ConvertSToF,
            (Kind::Unsigned, Kind::Float) => Op::ConvertUToF,
            (Kind::Signed | Kind::Unsigned, Kind::Signed | Kind::Unsigned) => {
                return self.convert_integer(id, from, to);
            }
        };
        self.compute(op, to, id)
    }

    /// An integer is extended by its old sign. `OpSConvert` may give either sign, and `OpUConvert`
    /// only an unsigned result.
    fn convert_integer(&mut self, id: Id, from: TypeId, to: TypeId) -> Id {
        let [old, new] = [from, to].map(|ty| ty.scalar().expect("both are integers"));
        let is_zero_extended = old.is_unsigned() && old.bits() < new.bits();
        if old.bits() == new.bits() {
            self.bitcast(id, from, to)
        } else if self.is_specializing {
            // Specialisation constants have no `OpUConvert` before SPIR-V 1.4.
            let resized = self.compute(Op::SConvert, to, id);
            if !is_zero_extended {
                return resized;
            }
            let low_bits = Number::from_bits(new, old.range().1 as u64);
            let low_bits = self.module.constants.broadcast(low_bits, to.rows());
            let operands = [resized, self.constant(low_bits)];
            self.compute(Op::BitwiseAnd, to, operands)
        } else if is_zero_extended || (old.is_unsigned() && new.is_unsigned()) {
            let unsigned = to.with_scalar(new.with_sign(false));
            let resized = self.compute(Op::UConvert, unsigned, id);
            self.bitcast(resized, unsigned, to)
        } else {
            self.compute(Op::SConvert, to, id)
        }
    }

    pub(super) fn bitcast(&mut self, id: Id, from: TypeId, to: TypeId) -> Id {
        if from == to {
            id
        } else if self.is_specializing {
            // Specialisation constants have no casts, but a sum may have the other sign.
            let zero = self.zero(to);
            self.compute(Op::IAdd, to, [id, zero])
        } else {
            self.compute(Op::Bitcast, to, id)
        }
    }
}

/// The instruction for a product of floats that does not work by component, and its operands.
#[inline]
fn product([left, right]: [Value; 2], [first, second]: [TypeId; 2]) -> Option<(Op, [Value; 2])> {
    let scaling = |ty: TypeId| match ty.is_matrix() {
        true => Op::MatrixTimesScalar,
        false => Op::VectorTimesScalar,
    };
    Some(match (first.is_matrix(), second.is_matrix()) {
        (true, true) => (Op::MatrixTimesMatrix, [left, right]),
        _ if first == second => return None,
        _ if second.is_scalar() => (scaling(first), [left, right]),
        _ if first.is_scalar() => (scaling(second), [right, left]),
        (true, false) => (Op::MatrixTimesVector, [left, right]),
        (false, _) => (Op::VectorTimesMatrix, [left, right]),
    })
}

/// The instruction for `op` on scalars or vectors of one `kind` and size.
#[inline]
pub(super) fn by_component(op: BinaryOp, kind: Kind) -> Op {
    use Op::*;
    let is_logical = kind == Kind::Bool;
    match op {
        BinaryOp::Add => kind.pick(FAdd, IAdd, IAdd),
        BinaryOp::Subtract => kind.pick(FSub, ISub, ISub),
        BinaryOp::Multiply => kind.pick(FMul, IMul, IMul),
        BinaryOp::Divide => kind.pick(FDiv, SDiv, UDiv),
        BinaryOp::Remainder => kind.pick(FRem, SRem, UMod),
        BinaryOp::And if is_logical => LogicalAnd,
        BinaryOp::And => BitwiseAnd,
        BinaryOp::Or if is_logical => LogicalOr,
        BinaryOp::Or => BitwiseOr,
        BinaryOp::Xor => BitwiseXor,
        BinaryOp::ShiftLeft => ShiftLeftLogical,
        BinaryOp::ShiftRight if kind == Kind::Signed => ShiftRightArithmetic,
        BinaryOp::ShiftRight => ShiftRightLogical,
        BinaryOp::Equal if is_logical => LogicalEqual,
        BinaryOp::Equal => kind.pick(FOrdEqual, IEqual, IEqual),
        BinaryOp::NotEqual if is_logical => LogicalNotEqual,
        BinaryOp::NotEqual => kind.pick(FUnordNotEqual, INotEqual, INotEqual),
        BinaryOp::Less => kind.pick(FOrdLessThan, SLessThan, ULessThan),
        BinaryOp::LessEqual => kind.pick(FOrdLessThanEqual, SLessThanEqual, ULessThanEqual),
        BinaryOp::Greater => kind.pick(FOrdGreaterThan, SGreaterThan, UGreaterThan),
        BinaryOp::GreaterEqual => {
            kind.pick(FOrdGreaterThanEqual, SGreaterThanEqual, UGreaterThanEqual)
        }
    }
}
