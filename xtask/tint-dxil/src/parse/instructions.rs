//! The lines of a function.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};

use super::Parser;
use super::operands::Type;
use super::tokens::Tokens;
use crate::program::{BlockId, Instruction, Op, Operand, Phi};
use crate::value::{Scalar, Value};

impl<'l> Parser<'l> {
    pub(super) fn instruction(&mut self, line: &'l str) -> Result<()> {
        let (code, comment) = line.split_once(';').unwrap_or((line, ""));
        let tokens = &mut Tokens::of(code);
        let name = if tokens.peek().starts_with('%') { Some(tokens.next()?) } else { None };
        tokens.eat("=");
        match (name, tokens.next()?) {
            (Some(name), "alloca") => {
                self.declare(name, Type::parse(tokens)?, Value::Undefined, false);
            }
            (Some(name), "phi") => {
                let phi = Phi { result: self.result(name), incoming: self.incoming(tokens)? };
                self.current_block().phis.push(phi);
            }
            (_, "call") if code.contains("@llvm.lifetime.") => {}
            (_, mnemonic) => {
                let (op, operands) = self.operation(mnemonic, tokens, comment)?;
                let result = name.map(|name| self.result(name));
                self.current_block().instructions.push(Instruction { line, result, op, operands });
            }
        }
        Ok(())
    }

    fn operation(
        &mut self,
        mnemonic: &str,
        tokens: &mut Tokens<'l>,
        comment: &str,
    ) -> Result<(Op, Vec<Operand>)> {
        if let Ok(binary) = mnemonic.parse() {
            return Ok((Op::Binary(binary), self.pair(tokens)?));
        }
        if let Ok(cast) = mnemonic.parse() {
            let operands = self.typed_operands(1, tokens)?;
            tokens.expect("to")?;
            let Type::Scalar(to) = Type::parse(tokens)? else { return Ok((Op::Offset, operands)) };
            return Ok((Op::Cast(cast, to), operands));
        }
        Ok(match mnemonic {
            "icmp" => (Op::CompareIntegers(tokens.parse()?), self.pair(tokens)?),
            "fcmp" => (Op::CompareFloats(tokens.parse()?), self.pair(tokens)?),
            "select" => (Op::Select, self.typed_operands(3, tokens)?),
            "extractvalue" => {
                let operands = self.typed_operands(1, tokens)?;
                (Op::Extract(tokens.parse()?), operands)
            }
            "getelementptr" => {
                let count = if let Type::Array(..) = Type::parse(tokens)? { 3 } else { 2 };
                tokens.expect(",")?;
                (Op::Offset, self.typed_operands(count, tokens)?)
            }
            "load" => {
                let scalar = tokens.parse()?;
                tokens.expect(",")?;
                (Op::Load(scalar), self.typed_operands(1, tokens)?)
            }
            "store" => (Op::Store, self.typed_operands(2, tokens)?),
            "atomicrmw" => (Op::Atomic(tokens.parse()?), self.typed_operands(2, tokens)?),
            "cmpxchg" => (Op::CompareExchange, self.typed_operands(3, tokens)?),
            "call" => self.call(tokens, comment)?,
            "br" if tokens.peek() == "label" => {
                (Op::Branch { cases: BTreeMap::new(), default: self.label(tokens)? }, Vec::new())
            }
            "br" => {
                let operands = self.typed_operands(1, tokens)?;
                let cases = [(1, self.label(tokens)?)].into();
                (Op::Branch { cases, default: self.label(tokens)? }, operands)
            }
            "switch" => self.switch(tokens)?,
            "ret" => (Op::Return, Vec::new()),
            _ => bail!("`{mnemonic}` cannot be run"),
        })
    }

    /// `TYPE @dx.op.CLASS.OVERLOAD(i32 OPCODE, OPERANDS)`, with the comment `NAME(PARAMETERS)`.
    fn call(&mut self, tokens: &mut Tokens<'l>, comment: &str) -> Result<(Op, Vec<Operand>)> {
        let (name, _) = comment.trim().split_once('(').context("this is no operation of DXIL")?;
        let _result_type = tokens.next()?;
        let overload = tokens.next()?.rsplit('.').next().and_then(|it| it.parse().ok());
        tokens.expect("(")?;
        let mut operands = tokens.list(")", |it| self.typed_operand(it))?;
        operands.remove(0);
        Ok((Op::Call(name.parse()?, overload.unwrap_or(Scalar::I32)), operands))
    }

    fn switch(&mut self, tokens: &mut Tokens<'l>) -> Result<(Op, Vec<Operand>)> {
        let (operands, default) = (self.typed_operands(1, tokens)?, self.label(tokens)?);
        tokens.expect("[")?;
        let cases = tokens.list("]", |tokens| {
            let selector = self.typed_constant(tokens)?.defined()?;
            tokens.expect(",")?;
            Ok((selector.bits, self.label(tokens)?))
        })?;
        Ok((Op::Branch { cases: cases.into_iter().collect(), default }, operands))
    }

    fn incoming(&mut self, tokens: &mut Tokens<'l>) -> Result<BTreeMap<BlockId, Operand>> {
        let (ty, mut incoming) = (Type::parse(tokens)?, BTreeMap::new());
        while tokens.eat("[") {
            let operand = self.operand(ty, tokens)?;
            tokens.expect(",")?;
            incoming.insert(self.block(tokens.next()?), operand);
            tokens.expect("]")?;
            tokens.eat(",");
        }
        Ok(incoming)
    }

    /// Two operands after one type.
    fn pair(&mut self, tokens: &mut Tokens<'l>) -> Result<Vec<Operand>> {
        let ty = Type::parse(tokens)?;
        let first = self.operand(ty, tokens)?;
        tokens.expect(",")?;
        Ok(vec![first, self.operand(ty, tokens)?])
    }

    fn typed_operands(&mut self, count: usize, tokens: &mut Tokens<'l>) -> Result<Vec<Operand>> {
        let mut operands = Vec::new();
        for _ in 0..count {
            operands.push(self.typed_operand(tokens)?);
            tokens.eat(",");
        }
        Ok(operands)
    }

    fn label(&mut self, tokens: &mut Tokens<'l>) -> Result<BlockId> {
        tokens.expect("label")?;
        let block = self.block(tokens.next()?);
        tokens.eat(",");
        Ok(block)
    }
}
