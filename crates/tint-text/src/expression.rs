//! Expressions, with only the parentheses that they need.

use tint_ir::{
    BinaryOp, ControlId, EntityRef, InstId, Number, Op, Swizzle, TypeId, UnaryOp, Value, ValueKind,
};

use crate::plan::{Choice, Form, Source};
use crate::{Context, Dialect, Precedence, Printer};

impl<'a, D: Dialect> Printer<'a, D> {
    /// Writes an operand. For a pointer, it writes the memory that is pointed to.
    #[inline]
    pub fn value(&mut self, value: Value, context: Context) {
        match value.kind() {
            ValueKind::Inst(inst) => match self.locals[inst.index()] {
                Some(name) => D::use_local(self, inst, name, context),
                None => D::expression(self, inst, context),
            },
            ValueKind::Const(id) => D::constant(self, id, context),
            ValueKind::Global(id) => D::global(self, id),
            ValueKind::Override(id) => D::override_(self, id, context),
        }
    }

    /// Writes what every dialect spells alike: memory accesses, selectors, operators, calls of
    /// functions, `discard`, and constructors and conversions in the form `type(operands)`.
    #[inline(always)]
    pub fn common_expression(&mut self, inst: InstId, context: Context) {
        let (op, operands) = (self.function.op(inst), self.function.operands(inst));
        match self.choice_of(op, inst) {
            Some(control) => self.choice(control, context),
            None => self.operation(op, self.function.ty(inst), operands, context),
        }
    }

    /// Writes such an operation, of type `ty`, whether or not an instruction does it.
    #[inline(always)]
    pub fn operation(&mut self, op: Op, ty: TypeId, operands: &[Value], context: Context) {
        match op {
            Op::Load | Op::Let | Op::Opaque | Op::Var => self.value(operands[0], context),
            Op::Store => self.store(operands[0], operands[1]),
            Op::Access | Op::Extract => {
                self.value(operands[0], Context::BeforeSelector);
                self.selectors(self.type_of(operands[0]).pointee(), &operands[1..]);
            }
            Op::Swizzle(swizzle) => {
                self.value(operands[0], Context::BeforeSelector);
                self.out.push('.');
                swizzle.letters().for_each(|letter| self.out.push(letter));
            }
            Op::Construct | Op::Convert => self.constructor(ty, operands),
            Op::Unary(op) => self.prefix(op, operands[0], context),
            Op::Binary(op) => self.binary(op, [operands[0], operands[1]], context),
            Op::Discard => self.out.push_str("discard"),
            Op::Call(callee) => {
                self.name(self.written_function(callee));
                self.arguments(operands);
            }
            op => unreachable!("the dialect spells {op:?}"),
        }
    }

    /// The `If` that is written in place of its result `inst`.
    #[inline]
    fn choice_of(&self, op: Op, inst: InstId) -> Option<ControlId> {
        match matches!(op, Op::Param).then(|| self.plan.source(inst))? {
            Source::Choice(control) => Some(control),
            Source::Unknown | Source::Always(_) | Source::Several => None,
        }
    }

    /// Writes the opposite of a boolean.
    pub(crate) fn negated(&mut self, condition: Value) {
        if let Some(Number::Bool(holds)) = self.module.number(condition) {
            return self.out.push_str(if holds { "false" } else { "true" });
        }
        let is_integer = |value| self.type_of(value).is_integer();
        let opposite = match self.inlined(condition) {
            Some((Op::Unary(UnaryOp::Not), &[operand])) => {
                return self.value(operand, Context::Alone);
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
            .map(|op| (op, [left, right])),
            _ => None,
        };
        match opposite {
            Some((op, operands)) => self.binary(op, operands, Context::Alone),
            None => self.prefix(UnaryOp::Not, condition, Context::Alone),
        }
    }

    /// The definition of `value`, if it is written where it is used.
    #[inline]
    pub fn inlined(&self, value: Value) -> Option<(Op, &'a [Value])> {
        let function = self.function;
        value.as_inst().filter(|&inst| self.plan[inst].form == Form::Inline)?;
        function.definition(value)
    }

    /// Writes `.member`, `.x` or `[index]` for each index into a `ty`.
    pub fn selectors(&mut self, mut ty: TypeId, indices: &[Value]) {
        let types = &self.module.types;
        for &index in indices {
            let known = self.module.integer(index);
            if let (Some(definition), Some(known)) = (types.as_struct(ty), known) {
                let member = &definition.members[known as usize];
                self.out.push('.');
                self.member_name(member.name);
                ty = member.ty;
                continue;
            }
            if let Some(known @ 0..4) = known.filter(|_| ty.is_vector()) {
                self.out.push('.');
                self.out.push(Swizzle::letter(known as u8));
            } else {
                if !ty.is_numeric() {
                    D::array_elements(self, ty);
                }
                self.out.push('[');
                match known {
                    Some(known) => self.integer(known),
                    None => self.value(index, Context::Alone),
                }
                self.out.push(']');
            }
            ty = types.element(ty, 0).expect("only composites are indexed");
        }
    }

    fn store(&mut self, pointer: Value, value: Value) {
        self.value(pointer, Context::Alone);
        self.assigned(value, |p, old| match p.inlined(old) {
            Some((Op::Load, &[loaded])) => p.is_same_place(loaded, pointer),
            _ => false,
        });
    }

    /// SPIR-V and GLSL's swizzles give each use of a place a pointer of its own.
    fn is_same_place(&self, one: Value, other: Value) -> bool {
        let access = |pointer| self.function.definition(pointer).filter(|it| it.0 == Op::Access);
        one == other || access(one).is_some_and(|it| Some(it) == access(other))
    }

    /// Writes `= value`; or `+= 2` or `++`, if `value` starts with what the target holds.
    pub(crate) fn assigned(&mut self, mut value: Value, is_old: impl Fn(&Self, Value) -> bool) {
        self.out.push(' ');
        if let Some((Op::Binary(op), &[left, right])) = self.inlined(value)
            && !op.is_comparison()
            && is_old(self, left)
            && D::has_compound_assignment(self, op, [left, right])
        {
            if matches!(op, BinaryOp::Add | BinaryOp::Subtract)
                && self.module.integer(right) == Some(1)
                && self.type_of(left).is_scalar()
            {
                self.out.pop();
                return self.out.push_str(if op == BinaryOp::Add { "++" } else { "--" });
            }
            self.out.push_str(op.name());
            value = right;
        }
        self.out.push_str("= ");
        self.value(value, Context::Alone);
    }

    /// Writes an operator with one operand.
    pub fn prefix(&mut self, op: UnaryOp, operand: Value, context: Context) {
        self.grouped(Precedence::Prefix, context, |p| {
            p.out.push_str(op.name());
            let start = p.out.len();
            p.value(operand, Context::AfterPrefix);
            // `--` is another operator.
            if op == UnaryOp::Negate && p.out[start..].starts_with('-') {
                p.out.insert(start, '(');
                p.out.push(')');
            }
        });
    }

    /// Writes an operator with two operands.
    #[inline]
    pub fn binary(&mut self, op: BinaryOp, operands: [Value; 2], context: Context) {
        self.infix(op.name(), Precedence::of(op), operands, context);
    }

    /// Writes `left && right`.
    pub fn logical_and(&mut self, operands: [Value; 2], context: Context) {
        self.infix("&&", Precedence::LogicalAnd, operands, context);
    }

    /// Writes `left || right`.
    pub fn logical_or(&mut self, operands: [Value; 2], context: Context) {
        self.infix("||", Precedence::LogicalOr, operands, context);
    }

    #[inline]
    fn infix(&mut self, text: &str, own: Precedence, [left, right]: [Value; 2], context: Context) {
        self.grouped(own, context, |p| {
            p.value(left, Context::LeftOf(own));
            p.out.push(' ');
            p.out.push_str(text);
            p.out.push(' ');
            p.value(right, Context::RightOf(own));
        });
    }

    /// Writes `condition ? then : otherwise`.
    pub fn conditional(&mut self, [condition, then, otherwise]: [Value; 3], context: Context) {
        self.grouped(Precedence::Conditional, context, |p| {
            p.value(condition, Context::RightOf(Precedence::Conditional));
            p.out.push_str(" ? ");
            p.value(then, Context::RightOf(Precedence::Conditional));
            p.out.push_str(" : ");
            p.value(otherwise, Context::Alone);
        });
    }

    /// Writes an `If` whose blocks only compute its result.
    fn choice(&mut self, control: ControlId, context: Context) {
        match Choice::of(self.module, self.function, control) {
            Choice::And(operands) => self.logical_and(operands, context),
            Choice::Or(operands) => self.logical_or(operands, context),
            Choice::Conditional(operands) => self.conditional(operands, context),
        }
    }

    /// Writes `type(operands)`.
    pub fn constructor(&mut self, ty: TypeId, operands: &[Value]) {
        D::ty(self, ty);
        self.arguments(operands);
    }

    /// Writes `name(operands)`.
    pub fn call(&mut self, name: &str, operands: &[Value]) {
        self.out.push_str(name);
        self.arguments(operands);
    }

    /// Writes `(operands)`.
    pub fn arguments(&mut self, operands: &[Value]) {
        self.out.push('(');
        if let Some((&last, others)) = operands.split_last() {
            for &value in others {
                D::argument(self, value, Context::BeforeComma);
                self.out.push_str(", ");
            }
            D::argument(self, last, Context::Alone);
        }
        self.out.push(')');
    }

    /// Writes an expression of precedence `own`, in parentheses if `context` calls for them.
    #[inline]
    pub fn grouped(&mut self, own: Precedence, context: Context, write: impl FnOnce(&mut Self)) {
        let is_grouped = D::needs_parentheses(own, context);
        if is_grouped {
            self.out.push('(');
        }
        write(self);
        if is_grouped {
            self.out.push(')');
        }
    }
}
