//! Expressions, with only the parentheses that they need.

use tint_ir::{
    BinaryOp, Builtin, ControlId, EntityRef, InstId, Number, Op, Scalar, TypeId, UnaryOp, Value,
    ValueKind,
};

use super::Printer;
use super::plan::{Form, Source};
use crate::writer::native::{Glsl, Syntax, builtin_spelling};

/// How tightly an expression binds, loosest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Precedence {
    Any,
    LogicalOr,
    LogicalAnd,
    BitOr,
    BitXor,
    BitAnd,
    Equality,
    Relational,
    Shift,
    Additive,
    Multiplicative,
    Prefix,
    Postfix,
}

/// An infix operator: its text, its precedence, and that which its right side needs.
type Infix = (&'static str, Precedence, Precedence);

const LOGICAL_AND: Infix = (" && ", Precedence::LogicalAnd, Precedence::LogicalAnd);
const LOGICAL_OR: Infix = (" || ", Precedence::LogicalOr, Precedence::LogicalOr);

#[inline]
fn infix(op: BinaryOp) -> Infix {
    use Precedence::*;
    match op {
        BinaryOp::Add => (" + ", Additive, Multiplicative),
        BinaryOp::Subtract => (" - ", Additive, Multiplicative),
        BinaryOp::Multiply => (" * ", Multiplicative, Prefix),
        BinaryOp::Divide => (" / ", Multiplicative, Prefix),
        BinaryOp::Remainder => (" % ", Multiplicative, Prefix),
        BinaryOp::And => (" & ", BitAnd, Equality),
        BinaryOp::Or => (" | ", BitOr, BitXor),
        BinaryOp::Xor => (" ^ ", BitXor, BitAnd),
        BinaryOp::ShiftLeft => (" << ", Shift, Additive),
        BinaryOp::ShiftRight => (" >> ", Shift, Additive),
        BinaryOp::Equal => (" == ", Equality, Relational),
        BinaryOp::NotEqual => (" != ", Equality, Relational),
        BinaryOp::Less => (" < ", Relational, Shift),
        BinaryOp::LessEqual => (" <= ", Relational, Shift),
        BinaryOp::Greater => (" > ", Relational, Shift),
        BinaryOp::GreaterEqual => (" >= ", Relational, Shift),
    }
}

fn vector_comparison(op: BinaryOp) -> &'static str {
    match op {
        BinaryOp::Equal => "equal",
        BinaryOp::NotEqual => "notEqual",
        BinaryOp::Less => "lessThan",
        BinaryOp::LessEqual => "lessThanEqual",
        BinaryOp::Greater => "greaterThan",
        _ => "greaterThanEqual",
    }
}

impl<'a> Printer<'a, '_> {
    /// Writes an operand in a place that needs at least the precedence `context`.
    #[inline]
    pub(super) fn value(&mut self, value: Value, context: Precedence) {
        match value.kind() {
            ValueKind::Inst(inst) => match self.locals[inst.index()] {
                Some(name) => self.name(name),
                None => self.expression(inst, context),
            },
            ValueKind::Const(id) => self.constant(id, context),
            ValueKind::Global(id) => self.name(self.globals[id]),
            ValueKind::Override(_) => unreachable!("a pipeline has no overrides"),
        }
    }

    /// Writes what `inst` computes.
    pub(super) fn expression(&mut self, inst: InstId, context: Precedence) {
        let (ty, operands) = (self.function.ty(inst), self.function.operands(inst));
        match self.function.op(inst) {
            Op::Load | Op::Let | Op::Opaque | Op::Var => self.value(operands[0], context),
            Op::Store => self.store(operands[0], operands[1]),
            Op::Access | Op::Extract => {
                self.value(operands[0], Precedence::Postfix);
                self.selectors(self.type_of(operands[0]).pointee(), &operands[1..]);
            }
            Op::Swizzle(swizzle) => {
                self.value(operands[0], Precedence::Postfix);
                self.out.push('.');
                swizzle.letters().for_each(|letter| self.out.push(letter));
            }
            Op::Construct | Op::Convert => self.constructor(ty, operands),
            Op::Bitcast => self.bitcast(ty, operands),
            Op::Unary(UnaryOp::Not) if ty.is_vector() => self.call("not", operands),
            Op::Unary(op) => self.prefix(op, operands[0], context),
            Op::Binary(op) if ty.is_vector() && op.is_comparison() => {
                self.call(vector_comparison(op), operands);
            }
            Op::Binary(op) => self.infix(infix(op), operands[0], operands[1], context),
            Op::Discard | Op::Builtin(Builtin::TerminateInvocation) => self.out.push_str("discard"),
            Op::Builtin(Builtin::ArrayLength) => {
                self.out.push_str("uint(");
                self.value(operands[0], Precedence::Postfix);
                self.out.push_str(".length())");
            }
            Op::Builtin(builtin) => self.call(builtin_spelling(builtin), operands),
            Op::Native(native) => self.native(Glsl::from_code(native.code), operands, context),
            Op::Call(callee) => {
                self.name(self.functions[callee.index()].expect("callees are printed first"));
                self.arguments(operands);
            }
            op => match self.plan.source(inst) {
                Source::Choice(control) => self.choice(control, context),
                _ => unreachable!("{op:?} is no expression"),
            },
        }
    }

    /// Writes the opposite of a boolean.
    pub(super) fn negated(&mut self, condition: Value) {
        if let Some(Number::Bool(holds)) = self.module.number(condition) {
            return self.out.push_str(if holds { "false" } else { "true" });
        }
        let is_integer = |value| self.type_of(value).is_integer();
        let opposite = match self.inlined(condition) {
            Some((Op::Unary(UnaryOp::Not), &[operand])) => {
                return self.value(operand, Precedence::Any);
            }
            Some((Op::Binary(op), &[left, right])) => match op {
                BinaryOp::Equal => Some(BinaryOp::NotEqual),
                BinaryOp::NotEqual => Some(BinaryOp::Equal),
                // With NaN about, the order of floats has no opposite.
                _ if !is_integer(left) => None,
                BinaryOp::Less => Some(BinaryOp::GreaterEqual),
                BinaryOp::LessEqual => Some(BinaryOp::Greater),
                BinaryOp::Greater => Some(BinaryOp::LessEqual),
                BinaryOp::GreaterEqual => Some(BinaryOp::Less),
                _ => None,
            }
            .map(|op| (op, left, right)),
            _ => None,
        };
        match opposite {
            Some((op, left, right)) => self.infix(infix(op), left, right, Precedence::Any),
            None => self.prefix(UnaryOp::Not, condition, Precedence::Any),
        }
    }

    /// The definition of `value`, if it is written where it is used.
    #[inline]
    pub(super) fn inlined(&self, value: Value) -> Option<(Op, &'a [Value])> {
        let function = self.function;
        value.as_inst().filter(|&inst| self.plan[inst].form == Form::Inline)?;
        function.definition(value)
    }

    /// Writes `.member`, `.x` or `[index]` for each index into a `ty`.
    pub(super) fn selectors(&mut self, mut ty: TypeId, indices: &[Value]) {
        let types = &self.module.types;
        for &index in indices {
            let known = self.module.integer(index);
            if let (Some(definition), Some(known)) = (types.as_struct(ty), known) {
                let member = &definition.members[known as usize];
                let name = self.names.member(member.name);
                self.out.push('.');
                self.name(name);
                ty = member.ty;
                continue;
            }
            if let Some(known @ 0..4) = known.filter(|_| ty.is_vector()) {
                self.out.push('.');
                self.out.push(['x', 'y', 'z', 'w'][known as usize]);
            } else {
                self.out.push('[');
                match known {
                    Some(known) => self.integer(known),
                    None => self.value(index, Precedence::Any),
                }
                self.out.push(']');
            }
            ty = types.element(ty, 0).expect("only composites are indexed");
        }
    }

    fn store(&mut self, pointer: Value, value: Value) {
        self.value(pointer, Precedence::Postfix);
        self.assigned(value, |p, old| p.inlined(old) == Some((Op::Load, &[pointer])));
    }

    /// Writes `= value`; or `+= 2` or `++`, if `value` starts with what the target holds.
    pub(super) fn assigned(&mut self, mut value: Value, is_old: impl Fn(&Self, Value) -> bool) {
        self.out.push(' ');
        if let Some((Op::Binary(op), &[left, right])) = self.inlined(value)
            && !op.is_comparison()
            && is_old(self, left)
        {
            if matches!(op, BinaryOp::Add | BinaryOp::Subtract)
                && self.module.integer(right) == Some(1)
            {
                self.out.pop();
                return self.out.push_str(if op == BinaryOp::Add { "++" } else { "--" });
            }
            self.out.push_str(op.name());
            value = right;
        }
        self.out.push_str("= ");
        self.value(value, Precedence::Any);
    }

    fn prefix(&mut self, op: UnaryOp, operand: Value, context: Precedence) {
        self.grouped(Precedence::Prefix, context, |p| {
            p.out.push_str(op.name());
            let start = p.out.len();
            p.value(operand, Precedence::Prefix);
            // `--` is another operator.
            if op == UnaryOp::Negate && p.out[start..].starts_with('-') {
                p.out.insert(start, '(');
                p.out.push(')');
            }
        });
    }

    #[inline]
    fn infix(&mut self, operator: Infix, left: Value, right: Value, context: Precedence) {
        let (text, precedence, right_precedence) = operator;
        self.grouped(precedence, context, |p| {
            p.value(left, precedence);
            p.out.push_str(text);
            p.value(right, right_precedence);
        });
    }

    fn conditional(&mut self, [condition, then, otherwise]: [Value; 3], context: Precedence) {
        self.grouped(Precedence::Any, context, |p| {
            p.value(condition, Precedence::LogicalOr);
            p.out.push_str(" ? ");
            p.value(then, Precedence::LogicalOr);
            p.out.push_str(" : ");
            p.value(otherwise, Precedence::Any);
        });
    }

    /// Writes an `If` whose blocks only compute its result.
    fn choice(&mut self, control: ControlId, context: Precedence) {
        let function = self.function;
        let condition = function.operands(function.control_inst(control))[0];
        let [then, otherwise] =
            function.if_blocks(control).map(|arm| function.operands(function.terminator(arm))[0]);
        let is = |value, truth| {
            value == condition || self.module.number(value) == Some(Number::Bool(truth))
        };
        if is(otherwise, false) {
            self.infix(LOGICAL_AND, condition, then, context);
        } else if is(then, true) {
            self.infix(LOGICAL_OR, condition, otherwise, context);
        } else {
            self.conditional([condition, then, otherwise], context);
        }
    }

    fn native(&mut self, glsl: Glsl, operands: &[Value], context: Precedence) {
        match glsl.syntax() {
            Syntax::Call => self.call(glsl.spelling(), operands),
            Syntax::ShortCircuit => {
                let operator = if glsl == Glsl::And { LOGICAL_AND } else { LOGICAL_OR };
                self.infix(operator, operands[0], operands[1], context);
            }
            Syntax::Conditional => {
                self.conditional([operands[0], operands[1], operands[2]], context)
            }
        }
    }

    fn bitcast(&mut self, to: TypeId, operands: &[Value]) {
        let name = match (self.type_of(operands[0]).scalar(), to.scalar()) {
            (Some(Scalar::F32), Some(Scalar::I32)) => "floatBitsToInt",
            (Some(Scalar::F32), Some(Scalar::U32)) => "floatBitsToUint",
            (Some(Scalar::I32), Some(Scalar::F32)) => "intBitsToFloat",
            (Some(Scalar::U32), Some(Scalar::F32)) => "uintBitsToFloat",
            _ => return self.constructor(to, operands),
        };
        self.call(name, operands);
    }

    fn constructor(&mut self, ty: TypeId, operands: &[Value]) {
        self.ty(ty);
        self.arguments(operands);
    }

    fn call(&mut self, name: &str, operands: &[Value]) {
        self.out.push_str(name);
        self.arguments(operands);
    }

    fn arguments(&mut self, operands: &[Value]) {
        self.parenthesized(|p| p.separated(operands, |p, &value| p.value(value, Precedence::Any)));
    }

    /// Writes an expression of precedence `own`, in parentheses if `context` binds tighter.
    #[inline]
    pub(super) fn grouped(
        &mut self,
        own: Precedence,
        context: Precedence,
        write: impl FnOnce(&mut Self),
    ) {
        if own < context {
            self.out.push('(');
        }
        write(self);
        if own < context {
            self.out.push(')');
        }
    }
}
