//! Types, and the operands that have them.

use anyhow::{Context, Result, bail};

use super::Parser;
use super::tokens::Tokens;
use crate::program::Operand;
use crate::value::{Number, Scalar, Value};

/// The most members of a struct that is ever `zeroinitializer`.
const MEMBERS: usize = 4;

#[derive(Clone, Copy)]
pub enum Type {
    Scalar(Scalar),
    Array(usize, Scalar),
    Pointer,
    Struct,
}

impl Type {
    pub fn parse(tokens: &mut Tokens<'_>) -> Result<Type> {
        let pointee = match tokens.next()? {
            "[" => {
                let length = tokens.parse()?;
                tokens.expect("x")?;
                let element = tokens.parse()?;
                tokens.expect("]")?;
                Type::Array(length, element)
            }
            "{" => tokens.list("}", Type::parse).map(|_| Type::Struct)?,
            name if name.starts_with('%') => Type::Struct,
            name => Type::Scalar(name.parse()?),
        };
        is_in_workgroup(tokens)?;
        Ok(if tokens.eat("*") { Type::Pointer } else { pointee })
    }
}

/// Reads the address space, if there is one. That of workgroup memory is the only one in use.
pub fn is_in_workgroup(tokens: &mut Tokens<'_>) -> Result<bool> {
    if !tokens.eat("addrspace") {
        return Ok(false);
    }
    ["(", "3", ")"].iter().try_for_each(|it| tokens.expect(it))?;
    Ok(true)
}

impl<'l> Parser<'l> {
    pub(super) fn typed_operand(&mut self, tokens: &mut Tokens<'l>) -> Result<Operand> {
        let ty = Type::parse(tokens)?;
        self.operand(ty, tokens)
    }

    pub(super) fn operand(&mut self, ty: Type, tokens: &mut Tokens<'l>) -> Result<Operand> {
        if tokens.peek().starts_with('%') && !self.variables.contains_key(tokens.peek()) {
            return Ok(Operand::Result(self.result(tokens.next()?)));
        }
        self.constant(ty, tokens).map(Operand::Constant)
    }

    pub(super) fn typed_constant(&self, tokens: &mut Tokens<'l>) -> Result<Value> {
        let ty = Type::parse(tokens)?;
        self.constant(ty, tokens)
    }

    pub(super) fn constant(&self, ty: Type, tokens: &mut Tokens<'l>) -> Result<Value> {
        let zero = |scalar: Scalar| Value::Number(scalar.with_bits(0));
        Ok(match (tokens.next()?, ty) {
            ("undef", _) => Value::Undefined,
            ("zeroinitializer", Type::Array(length, of)) => Value::Tuple(vec![zero(of); length]),
            ("zeroinitializer", Type::Struct) => Value::Tuple(vec![zero(Scalar::I32); MEMBERS]),
            ("[", _) => Value::Tuple(tokens.list("]", |it| self.typed_constant(it))?),
            ("{", _) => Value::Tuple(tokens.list("}", |it| self.typed_constant(it))?),
            ("getelementptr", _) => {
                tokens.expect("(")?;
                Type::parse(tokens)?;
                tokens.expect(",")?;
                let operands = tokens.list(")", |it| self.typed_constant(it))?;
                operands[0].offset_by(&operands[1..])
            }
            ("bitcast", Type::Pointer) => {
                tokens.expect("(")?;
                let pointer = self.typed_constant(tokens)?;
                tokens.expect("to")?;
                tokens.list(")", Type::parse)?;
                pointer
            }
            (name, Type::Pointer) => {
                Value::Pointer(*self.variables.get(name).context("there is no such variable")?, 0)
            }
            (literal, Type::Scalar(scalar)) => Value::Number(number(scalar, literal)?),
            (other, _) => bail!("`{other}` is no constant"),
        })
    }
}

fn number(scalar: Scalar, literal: &str) -> Result<Number> {
    let hexadecimal = |digits| u64::from_str_radix(digits, 16);
    Ok(if let Some(digits) = literal.strip_prefix("0xH") {
        scalar.with_bits(hexadecimal(digits)?)
    } else if let Some(digits) = literal.strip_prefix("0x") {
        // These are the bits of a double, also for a float.
        scalar.nearest(f64::from_bits(hexadecimal(digits)?))
    } else if scalar.is_float() {
        scalar.nearest(literal.parse()?)
    } else if scalar == Scalar::I1 {
        literal.parse::<bool>()?.into()
    } else {
        scalar.with_bits(literal.parse::<i64>()?.cast_unsigned())
    })
}
