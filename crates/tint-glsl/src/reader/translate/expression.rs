//! The grammar of expressions, and those that choose what is evaluated.

use tint_ir::{BinaryOp, BlockId, Builtin, ControlId, Number, Op, TypeFlags, TypeId, Value};

use super::operand::{Form, Operand};
use super::{At, Translator};
use crate::reader::dialect::{Extension, Gate};
use crate::reader::keywords::{Keyword, scalar_gate};
use crate::reader::lex;
use crate::reader::limits::MAX_EXPRESSION_NESTING;
use crate::reader::report::{Result, bail};
use crate::reader::token::{Kind, Punct};

impl Translator<'_> {
    /// Runs `parse`, which may come back here, one level deeper.
    #[inline]
    pub(super) fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.expression_nesting == MAX_EXPRESSION_NESTING {
            return Err(self.past_limit(
                self.here(),
                "this expression is nested too deeply",
                MAX_EXPRESSION_NESTING,
            ));
        }
        self.expression_nesting += 1;
        let result = parse(self);
        self.expression_nesting -= 1;
        result
    }

    pub(super) fn expression(&mut self) -> Result<Operand> {
        let mut operand = self.assignment()?;
        while self.eat(Punct::Comma) {
            let next = self.assignment()?;
            // Nothing can change what is opaque, and only its place can be indexed.
            let next =
                if self.holds(next.ty, TypeFlags::HANDLE) { next } else { self.loaded(next)? };
            operand = Operand { is_constant: false, at: operand.at.to(next.at), ..next };
        }
        Ok(operand)
    }

    pub(super) fn assignment(&mut self) -> Result<Operand> {
        let target = self.conditional()?;
        let op = match self.peek() {
            Kind::Punct(Punct::Assign) => None,
            Kind::Punct(punct) if punct > Punct::Assign && punct < Punct::Hash => {
                BinaryOp::from_name(punct.name().trim_end_matches('='))
            }
            _ => return Ok(target),
        };
        self.advance();
        let source = self.nested(Self::assignment)?;
        self.assign(&target, op, source)
    }

    pub(super) fn conditional(&mut self) -> Result<Operand> {
        let first = self.unary()?;
        let condition = self.operators(first, 1)?;
        if self.eat(Punct::Question) {
            self.nested(|this| this.choice(&condition))
        } else {
            Ok(condition)
        }
    }

    /// Takes each operator after `left` that binds at least as tightly as `loosest`.
    fn operators(&mut self, mut left: Operand, loosest: u8) -> Result<Operand> {
        while let Kind::Punct(punct) = self.peek()
            && let Some(precedence) = punct.precedence().filter(|&it| it >= loosest)
        {
            self.advance();
            left = self.loaded(left)?;
            let right = |this: &mut Self| {
                let first = this.unary()?;
                this.nested(|this| this.operators(first, precedence + 1))
            };
            left = match punct {
                Punct::And | Punct::Or => self.short_circuit(&left, punct == Punct::Or, right)?,
                _ => {
                    let right = right(self)?;
                    self.operation(punct, left, right)?
                }
            };
        }
        Ok(left)
    }

    fn unary(&mut self) -> Result<Operand> {
        use Punct::*;
        let Kind::Punct(punct @ (Plus | Minus | Bang | Tilde | Increment | Decrement)) =
            self.peek()
        else {
            return self.postfix();
        };
        let start = self.advance();
        let operand = self.nested(Self::unary)?;
        match punct {
            Increment | Decrement => Ok(self.step(&operand, punct, start.to(operand.at))?.1),
            _ => self.unary_operation(punct, &operand, start.to(operand.at)),
        }
    }

    fn postfix(&mut self) -> Result<Operand> {
        let start = self.here();
        let mut operand = self.primary()?;
        loop {
            operand = match self.peek() {
                Kind::Punct(Punct::OpenBracket) => self.subscript(operand)?,
                Kind::Punct(Punct::Dot) => self.selection(operand)?,
                Kind::Punct(punct @ (Punct::Increment | Punct::Decrement)) => {
                    let end = self.advance();
                    self.step(&operand, punct, start.to(end))?.0
                }
                _ => return Ok(operand),
            };
        }
    }

    fn subscript(&mut self, base: Operand) -> Result<Operand> {
        self.advance();
        let index = self.nested(Self::expression)?;
        self.expect(Punct::CloseBracket)?;
        self.index(base, &index, self.since(base.at))
    }

    fn selection(&mut self, base: Operand) -> Result<Operand> {
        self.advance();
        let name = self.expect_name()?;
        if self.sees(Punct::OpenParen) && self.text(name.symbol) == "length" {
            self.advance();
            self.expect(Punct::CloseParen)?;
            return self.length(&base, self.since(base.at));
        }
        self.member(base, name, self.since(base.at))
    }

    fn primary(&mut self) -> Result<Operand> {
        let start = self.here();
        match self.peek() {
            Kind::Word | Kind::Type if self.named_type().is_some() => {
                self.nested(Self::constructor)
            }
            Kind::Word => {
                let name = self.expect_name()?;
                match self.sees(Punct::OpenParen) {
                    true => self.nested(|this| this.call(name)),
                    false => self.variable_operand(name),
                }
            }
            Kind::Number => self.literal(),
            Kind::Keyword(keyword @ (Keyword::True | Keyword::False)) => {
                let value = self.constant(keyword == Keyword::True);
                Ok(Operand::computed(value, TypeId::BOOL, &[], self.advance()))
            }
            Kind::Punct(Punct::OpenParen) | Kind::Keyword(Keyword::NonUniform) => {
                self.eat_keyword(Keyword::NonUniform);
                self.expect(Punct::OpenParen)?;
                let inner = self.nested(Self::expression)?;
                self.expect(Punct::CloseParen)?;
                Ok(Operand { at: self.since(start), ..inner })
            }
            Kind::String => {
                self.require(Gate::with(&[Extension::DebugPrintf]), start, "a string")?;
                Ok(Operand::new(Form::Text, TypeId::VOID, self.advance()))
            }
            _ => Err(self.unexpected("an expression")),
        }
    }

    fn literal(&mut self) -> Result<Operand> {
        let at = self.advance();
        let text = self.spelling(at);
        let number = match lex::number(text) {
            Ok(number) => number,
            Err(reason) => bail!(self, at, "cannot read the number `{text}`: {reason}"),
        };
        let ty = TypeId::of(number.scalar());
        if number.scalar().bits() != u32::BITS {
            self.require(scalar_gate(number.scalar()), at, "a number with this suffix")?;
            self.declare_scalars(ty);
        }
        Ok(Operand::computed(self.constant(number), ty, &[], at))
    }

    pub(super) fn condition_value(&mut self, operand: &Operand) -> Result<Value> {
        self.value_as(operand, TypeId::BOOL)
    }

    /// `left || right` if `stop_on` is true, and otherwise `left && right`.
    fn short_circuit(
        &mut self,
        left: &Operand,
        stop_on: bool,
        right: impl FnOnce(&mut Self) -> Result<Operand>,
    ) -> Result<Operand> {
        let condition = self.condition_value(left)?;
        let fork = self.fork(condition, left.at);
        let (right, value) = self.within(fork.blocks[usize::from(stop_on)], |this| {
            let right = right(this)?;
            Ok((right, this.condition_value(&right)?))
        })?;
        let mut values = [value; 2];
        values[usize::from(!stop_on)] = self.constant(stop_on);
        let result = self.join(&fork, Some(values), left.is_constant && right.is_constant);
        Ok(Operand::computed(
            result.unwrap_or(value),
            TypeId::BOOL,
            &[*left, right],
            left.at.to(right.at),
        ))
    }

    /// What follows `condition ?`.
    fn choice(&mut self, condition: &Operand) -> Result<Operand> {
        let test = self.condition_value(condition)?;
        let fork = self.fork(test, condition.at);
        let arm = |this: &mut Self, block, parse: fn(&mut Self) -> Result<Operand>| {
            this.within(block, |this| parse(this).and_then(|operand| this.loaded(operand)))
        };
        let yes = arm(self, fork.blocks[0], Self::expression)?;
        self.expect(Punct::Colon)?;
        let no = arm(self, fork.blocks[1], Self::assignment)?;
        let at = condition.at.to(no.at);
        let ty = if self.converts(yes.ty, no.ty) { no.ty } else { yes.ty };
        if !self.converts(no.ty, ty) || self.holds(ty, TypeFlags::HANDLE) {
            bail!(
                self,
                at,
                "`?:` cannot choose between {} and {}",
                self.show(yes.ty),
                self.show(no.ty)
            );
        }
        let mut values = None;
        if ty != TypeId::VOID {
            let first = self.within(fork.blocks[0], |this| this.value_as(&yes, ty))?;
            values = Some([first, self.within(fork.blocks[1], |this| this.value_as(&no, ty))?]);
        }
        let is_constant = condition.is_constant && yes.is_constant && no.is_constant;
        Ok(match self.join(&fork, values, is_constant) {
            Some(value) => Operand { is_constant, ..Operand::computed(value, ty, &[yes, no], at) },
            None => Operand::void(at),
        })
    }

    fn fork(&mut self, condition: Value, at: At) -> Fork {
        self.locate(at);
        if let Some(Number::Bool(holds)) = self.module.number(condition) {
            let mut blocks = [self.body.function.detached_block(); 2];
            blocks[usize::from(!holds)] = self.body.block;
            return Fork { condition, control: None, blocks };
        }
        let control = self.builder().if_(condition);
        Fork { condition, control: Some(control), blocks: self.body.function.if_blocks(control) }
    }

    /// The one of `values` whose block has run.
    fn join(
        &mut self,
        fork: &Fork,
        values: Option<[Value; 2]>,
        is_constant: bool,
    ) -> Option<Value> {
        let Some(control) = fork.control else {
            return values.map(|values| values[usize::from(fork.blocks[1] == self.body.block)]);
        };
        // A choice among specialisation constants is one too.
        if let Some([yes, no]) = values
            && let ty = self.type_of(yes)
            && (ty.is_scalar() || ty.is_vector())
            && is_constant
            && [fork.condition, yes, no].iter().all(|value| value.as_inst().is_none())
        {
            self.body.function.remove(self.body.function.control_inst(control));
            return Some(self.emit(Op::Builtin(Builtin::Select), ty, &[no, yes, fork.condition]));
        }
        for (index, block) in fork.blocks.into_iter().enumerate() {
            self.close(block, Op::ExitIf, values.map(|values| values[index]).as_slice());
        }
        let ty = self.type_of(values?[0]);
        Some(self.body.function.add_result(control, ty).into())
    }
}

/// Two blocks, of which a condition lets one run.
struct Fork {
    condition: Value,
    /// The `If`. A constant condition needs none: its block is the current one.
    control: Option<ControlId>,
    /// For true, then for false.
    blocks: [BlockId; 2],
}
