//! Expressions, in functions and at module scope.

use naga::{BinaryOperator, Expression, Handle, Literal, UnaryOperator};
use tint_ir::signature::{self, Callee};
use tint_ir::{
    AddressSpace, BinaryOp, Builtin, EntityRef, Number, Op, Scalar, Swizzle, Type, TypeId, UnaryOp,
    Value, Values, f16,
};

use crate::importer::{Expressions, Importer, Refusal, Result, unsupported};
use crate::{builtin, span, types};

pub(crate) type Operand = Handle<Expression>;

impl<'a> Importer<'a> {
    /// The value of an expression that is in scope.
    pub fn value(&mut self, handle: Operand) -> Result<Value> {
        let is_on_demand = self.is_module_scope || !self.body.has_begun;
        let Expressions { arena, values } = self.expressions();
        let (expression, known) = (&arena[handle], values[handle.index()]);
        match known {
            Some(value) => Ok(value),
            // Textures are loaded at each use, since the first may be in an inner block.
            None if expression.needs_pre_emit() => self.evaluate(expression),
            None if is_on_demand || is_timeless(expression) => {
                self.nested(|this| this.emit(handle))
            }
            None => Err(Refusal("a value is used where it may not have been computed".into())),
        }
    }

    pub fn values(&mut self, handles: impl IntoIterator<Item = Operand>) -> Result<Values> {
        handles.into_iter().map(|handle| self.value(handle)).collect()
    }

    /// Evaluates an expression here, unless something has needed it already.
    pub fn emit(&mut self, handle: Operand) -> Result<Value> {
        let Expressions { arena, values } = self.expressions();
        let (arena, known) = (*arena, values[handle.index()]);
        if let Some(value) = known {
            return Ok(value);
        }
        let (outer, own) = (self.span, arena.get_span(handle));
        if own.is_defined() {
            self.span = span(own);
        }
        let value = self.evaluate(&arena[handle])?;
        self.span = outer;
        self.define(handle, value);
        Ok(value)
    }

    pub fn define(&mut self, handle: Operand, value: Value) {
        self.expressions().values[handle.index()] = Some(value);
        if let Some(inst) = value.as_inst() {
            self.body.in_scope.push((handle, inst));
            let name = self.body.names.and_then(|source| source.named_expressions.get(&handle));
            self.name(value, name.map(String::as_str));
        }
    }

    /// Takes out of scope what `in_scope` lists from `mark` on, unless it is older than `first`.
    pub fn forget(&mut self, mark: usize, first: usize) {
        let forgotten = self.body.in_scope.extract_if(mark.., |(_, inst)| inst.index() >= first);
        for (handle, _) in forgotten {
            self.body.expressions.values[handle.index()] = None;
        }
    }

    fn expressions(&mut self) -> &mut Expressions<'a> {
        if self.is_module_scope { &mut self.module_expressions } else { &mut self.body.expressions }
    }

    fn evaluate(&mut self, expression: &Expression) -> Result<Value> {
        match *expression {
            Expression::Literal(literal) => {
                let number = number(literal)?;
                self.declare_scalars(TypeId::of(number.scalar()));
                Ok(self.builder().constant(number))
            }
            Expression::Constant(handle) => self.module_value(self.source.constants[handle].init),
            Expression::Override(handle) => self.override_value(handle),
            Expression::ZeroValue(ty) => self.ty(ty).map(|ty| self.builder().zero(ty)),
            Expression::FunctionArgument(index) => Ok(self.body.arguments[index as usize]),
            Expression::LocalVariable(local) => Ok(self.body.locals[local.index()]),
            Expression::GlobalVariable(global) => {
                Ok(self.load_if_handle(self.globals[global.index()].into()))
            }
            Expression::Compose { ty, ref components } => self.compose(ty, components),
            Expression::Splat { size, value } => self.splat(value, size.into()),
            Expression::Swizzle { size, vector, pattern } => {
                self.swizzle(vector, &pattern.map(|component| component as u8)[..size as usize])
            }
            Expression::Access { base, index } => {
                self.word(index).and_then(|index| self.element(base, index))
            }
            Expression::AccessIndex { base, index } => {
                let index = self.builder().constant(index);
                self.element(base, index)
            }
            Expression::Load { pointer } => self.load(pointer),
            Expression::Unary { op, expr } => self.unary(op, expr),
            Expression::Binary { op, left, right } => self.binary(op, left, right),
            Expression::As { expr, target } => self.convert(expr, target),
            Expression::Bitcast { expr, ty } => {
                self.ty(ty).and_then(|ty| self.cast(Op::Bitcast, expr, |_| ty))
            }
            Expression::Select { condition, accept, reject } => {
                self.builtin(Builtin::Select, [reject, accept, condition])
            }
            Expression::Derivative { axis, ctrl, expr } => {
                self.builtin(builtin::derivative(axis, ctrl), [expr])
            }
            Expression::Relational { fun, argument } => {
                self.builtin(builtin::relational(fun), [argument])
            }
            Expression::Math { fun, arg, arg1, arg2, arg3 } => self
                .builtin(builtin::math(fun)?, [Some(arg), arg1, arg2, arg3].into_iter().flatten()),
            Expression::ArrayLength(array) => self.builtin(Builtin::ArrayLength, [array]),
            Expression::ImageSample { .. }
            | Expression::ImageLoad { .. }
            | Expression::ImageQuery { .. } => self.texture_expression(expression),
            Expression::CallResult(_)
            | Expression::AtomicResult { .. }
            | Expression::WorkGroupUniformLoadResult { .. }
            | Expression::SubgroupBallotResult
            | Expression::SubgroupOperationResult { .. } => {
                Err(unsupported("a result that is used ahead of its statement"))
            }
            Expression::RayQueryVertexPositions { .. }
            | Expression::RayQueryProceedResult
            | Expression::RayQueryGetIntersection { .. }
            | Expression::HitObjectQuery { .. } => Err(unsupported("ray tracing")),
            Expression::CooperativeLoad { .. } | Expression::CooperativeMultiplyAdd { .. } => {
                Err(unsupported("cooperative matrices"))
            }
        }
    }

    fn compose(&mut self, ty: Handle<naga::Type>, components: &[Operand]) -> Result<Value> {
        let (ty, parts) = (self.ty(ty)?, self.values(components.iter().copied())?);
        self.make(Op::Construct, ty, &parts)
    }

    fn splat(&mut self, component: Operand, size: u8) -> Result<Value> {
        let component = self.value(component)?;
        self.make(Op::Construct, self.vector_like(component, size), &[component])
    }

    fn swizzle(&mut self, vector: Operand, components: &[u8]) -> Result<Value> {
        let vector = self.value(vector)?;
        let ty = self.vector_like(vector, components.len() as u8);
        self.make(Op::Swizzle(Swizzle::new(components)), ty, &[vector])
    }

    fn vector_like(&self, value: Value, size: u8) -> TypeId {
        TypeId::vector(self.type_of(value).scalar().expect("naga checked the type"), size)
    }

    fn element(&mut self, base: Operand, index: Value) -> Result<Value> {
        let base = self.value(base)?;
        let ty = self.module.indexed_type(self.type_of(base), &[index]);
        let ty = ty.ok_or_else(|| unsupported("this kind of indexing"))?;
        let op = if ty.is_pointer() { Op::Access } else { Op::Extract };
        self.make(op, ty, &[base, index]).map(|element| self.load_if_handle(element))
    }

    /// naga names a texture or sampler itself where the IR has its address.
    fn load_if_handle(&mut self, value: Value) -> Value {
        let ty = self.type_of(value);
        let is_array = matches!(self.module.types.get(ty.pointee()), Type::Array { .. });
        match ty.space() {
            Some(AddressSpace::Handle) if !is_array => self.builder().load(value),
            _ => value,
        }
    }

    fn load(&mut self, pointer: Operand) -> Result<Value> {
        let pointer = self.value(pointer)?;
        if self.points_to_atomic(pointer) {
            return self.apply(Op::Builtin(Builtin::AtomicLoad), &[pointer]);
        }
        if !self.module.types.flags(self.type_of(pointer).pointee()).is_constructible() {
            return Err(unsupported("a load of a whole value that holds atomics or has no size"));
        }
        Ok(self.builder().load(pointer))
    }

    pub fn points_to_atomic(&self, pointer: Value) -> bool {
        matches!(self.module.types.get(self.type_of(pointer).pointee()), Type::Atomic(_))
    }

    fn convert(&mut self, operand: Operand, target: naga::Scalar) -> Result<Value> {
        let target = types::scalar(target)?;
        self.declare_scalars(TypeId::of(target));
        self.cast(Op::Convert, operand, |from| from.with_scalar(target))
    }

    /// An index or selector of any width, in 32 bits.
    pub fn word(&mut self, operand: Operand) -> Result<Value> {
        self.cast(Op::Convert, operand, |from| {
            let is_signed = from.scalar().is_some_and(Scalar::is_signed_integer);
            TypeId::of(Scalar::U32.with_sign(is_signed))
        })
    }

    fn cast(&mut self, op: Op, operand: Operand, to: impl Fn(TypeId) -> TypeId) -> Result<Value> {
        let operand = self.value(operand)?;
        let from = self.type_of(operand);
        if to(from) == from { Ok(operand) } else { self.make(op, to(from), &[operand]) }
    }

    fn unary(&mut self, op: UnaryOperator, operand: Operand) -> Result<Value> {
        let operand = self.value(operand)?;
        let ty = self.type_of(operand);
        let op = match op {
            UnaryOperator::Negate if ty.is_matrix() => {
                let factor = match ty.scalar() {
                    Some(Scalar::F16) => Number::F16(f16::NEG_ONE),
                    Some(Scalar::F64) => Number::F64(-1.0),
                    _ => Number::F32(-1.0),
                };
                let factor = self.builder().constant(factor);
                return self.apply(Op::Binary(BinaryOp::Multiply), &[operand, factor]);
            }
            UnaryOperator::Negate => UnaryOp::Negate,
            UnaryOperator::BitwiseNot if ty.is_integer() => UnaryOp::Complement,
            UnaryOperator::BitwiseNot | UnaryOperator::LogicalNot => UnaryOp::Not,
        };
        self.apply(Op::Unary(op), &[operand])
    }

    fn binary(&mut self, op: BinaryOperator, left: Operand, right: Operand) -> Result<Value> {
        let operands = [self.value(left)?, self.value(right)?];
        let op = match op {
            BinaryOperator::Add => BinaryOp::Add,
            BinaryOperator::Subtract => BinaryOp::Subtract,
            BinaryOperator::Multiply => BinaryOp::Multiply,
            BinaryOperator::Divide => BinaryOp::Divide,
            BinaryOperator::Modulo => BinaryOp::Remainder,
            BinaryOperator::Equal => BinaryOp::Equal,
            BinaryOperator::Less => BinaryOp::Less,
            BinaryOperator::LessEqual => BinaryOp::LessEqual,
            BinaryOperator::Greater => BinaryOp::Greater,
            BinaryOperator::GreaterEqual => BinaryOp::GreaterEqual,
            // Both operands have been emitted, so there is nothing for these to skip.
            BinaryOperator::And | BinaryOperator::LogicalAnd => BinaryOp::And,
            BinaryOperator::InclusiveOr | BinaryOperator::LogicalOr => BinaryOp::Or,
            BinaryOperator::ExclusiveOr if self.type_of(operands[0]).is_integer() => BinaryOp::Xor,
            BinaryOperator::ExclusiveOr | BinaryOperator::NotEqual => BinaryOp::NotEqual,
            BinaryOperator::ShiftLeft => BinaryOp::ShiftLeft,
            BinaryOperator::ShiftRight => BinaryOp::ShiftRight,
        };
        self.apply(Op::Binary(op), &operands)
    }

    pub fn builtin(
        &mut self,
        builtin: Builtin,
        arguments: impl IntoIterator<Item = Operand>,
    ) -> Result<Value> {
        let arguments = self.values(arguments)?;
        self.apply(Op::Builtin(builtin), &arguments)
    }

    /// An operator or builtin, whose type follows from those of its operands.
    pub fn apply(&mut self, op: Op, operands: &[Value]) -> Result<Value> {
        let types: Vec<_> = operands.iter().map(|&operand| self.type_of(operand)).collect();
        let ty = self.result_type(op, &types)?;
        self.make(op, ty, operands)
    }

    pub fn result_type(&mut self, op: Op, operands: &[TypeId]) -> Result<TypeId> {
        let callee = match op {
            Op::Unary(op) => Callee::Unary(op),
            Op::Binary(op) => Callee::Binary(op),
            Op::Builtin(builtin) => Callee::Builtin(builtin),
            _ => unreachable!("only operators and builtins have signatures"),
        };
        let resolved = signature::resolve(&mut self.module, callee, operands, false);
        resolved.map(|resolved| resolved.result).ok_or_else(|| {
            let show = |&ty| self.module.types.display(ty, &self.module.symbols).to_string();
            let operands = operands.iter().map(show).collect::<Vec<_>>().join(", ");
            unsupported(format_args!("`{}` on ({operands})", callee.name()))
        })
    }
}

/// Whether it can be evaluated wherever its operands are known. naga's SPIR-V front end leaves some
/// such expressions without an `Emit`, and its validator lets them pass.
fn is_timeless(expression: &Expression) -> bool {
    use Expression::{Access, AccessIndex, Compose, Splat};
    matches!(expression, Access { .. } | AccessIndex { .. } | Compose { .. } | Splat { .. })
}

fn number(literal: Literal) -> Result<Number> {
    Ok(match literal {
        Literal::Bool(value) => Number::Bool(value),
        Literal::I16(value) => Number::I16(value),
        Literal::U16(value) => Number::U16(value),
        Literal::I32(value) => Number::I32(value),
        Literal::U32(value) => Number::U32(value),
        Literal::I64(value) => Number::I64(value),
        Literal::U64(value) => Number::U64(value),
        Literal::F16(value) => Number::F16(f16::from_bits(value.to_bits())),
        Literal::F32(value) => Number::F32(value),
        Literal::F64(value) => Number::F64(value),
        Literal::AbstractInt(_) | Literal::AbstractFloat(_) => {
            return Err(unsupported("abstract numbers"));
        }
    })
}
