//! The integer expressions of `#if` and `#line`.

use super::Preprocessor;
use crate::reader::lex;
use crate::reader::report::{Result, bail};
use crate::reader::token::{Kind, Punct, Token};

impl Preprocessor<'_> {
    pub(super) fn condition(&mut self, directive: &Token, operands: &[Token]) -> Result<bool> {
        let tokens = self.expand_directive(directive, operands)?;
        let mut rest = &tokens[..];
        let value = self.evaluate(&mut rest)?;
        self.expect_no_more(directive, &rest[..rest.len() - 1])?;
        Ok(value != 0)
    }

    /// Takes an expression from the start of `rest`, which ends in a [`Kind::End`].
    pub(super) fn evaluate(&mut self, rest: &mut &[Token]) -> Result<i32> {
        self.operators(rest, 1, true)
    }

    /// An operand that `&&` or `||` passes over does not `matter`, and so has no errors of value.
    fn operators(&mut self, rest: &mut &[Token], loosest: u8, matters: bool) -> Result<i32> {
        let mut left = self.operand(rest, matters)?;
        while let operator @ Token { kind: Kind::Punct(punct), .. } = rest[0]
            && let Some(precedence) = punct.precedence()
            && precedence >= loosest
            && punct != Punct::Xor
        {
            *rest = &rest[1..];
            let is_decided =
                (punct == Punct::And && left == 0) || (punct == Punct::Or && left != 0);
            let right = self.operators(rest, precedence + 1, matters && !is_decided)?;
            left = match apply(punct, left, right) {
                None if matters => bail!(self, &operator, "this divides by zero"),
                value => value.unwrap_or(0),
            };
        }
        Ok(left)
    }

    fn operand(&mut self, rest: &mut &[Token], matters: bool) -> Result<i32> {
        let token = &rest[0];
        if token.kind == Kind::End {
            bail!(self, token, "expected an integer after this");
        }
        *rest = &rest[1..];
        let mut operand = |this: &mut Self| this.nested(token, |this| this.operand(rest, matters));
        match token.kind {
            Kind::Punct(Punct::Plus) => operand(self),
            Kind::Punct(Punct::Minus) => Ok(operand(self)?.wrapping_neg()),
            Kind::Punct(Punct::Tilde) => Ok(!operand(self)?),
            Kind::Punct(Punct::Bang) => Ok((operand(self)? == 0).into()),
            Kind::Punct(Punct::OpenParen) => {
                let value = self.nested(token, |this| this.operators(rest, 1, matters))?;
                if !rest[0].is(Punct::CloseParen) {
                    bail!(self, token, "this `(` has no `)`");
                }
                *rest = &rest[1..];
                Ok(value)
            }
            Kind::Word if matters && self.dialect.is_es => {
                bail!(
                    self,
                    token,
                    "`{}` is no macro, which GLSL ES forbids here",
                    self.spelling(token)
                )
            }
            Kind::Word => Ok(0),
            _ => {
                let text = self.spelling(token);
                let number = (token.kind == Kind::Number).then(|| lex::number(text).ok()).flatten();
                match number.and_then(|number| number.as_integer()) {
                    Some(integer) => Ok(integer as i32),
                    None => bail!(self, token, "expected an integer, found `{text}`"),
                }
            }
        }
    }
}

/// Nothing for a division by zero.
fn apply(operator: Punct, left: i32, right: i32) -> Option<i32> {
    use Punct::*;
    Some(match operator {
        Slash | Percent if right == 0 => return None,
        Slash => left.wrapping_div(right),
        Percent => left.wrapping_rem(right),
        Star => left.wrapping_mul(right),
        Plus => left.wrapping_add(right),
        Minus => left.wrapping_sub(right),
        ShiftLeft => left.wrapping_shl(right as u32),
        ShiftRight => left.wrapping_shr(right as u32),
        Less => (left < right).into(),
        Greater => (left > right).into(),
        LessEqual => (left <= right).into(),
        GreaterEqual => (left >= right).into(),
        Equal => (left == right).into(),
        NotEqual => (left != right).into(),
        Ampersand => left & right,
        Caret => left ^ right,
        Bar => left | right,
        And => (left != 0 && right != 0).into(),
        Or => (left != 0 || right != 0).into(),
        _ => unreachable!("`{operator}` is no operator of the preprocessor"),
    })
}
