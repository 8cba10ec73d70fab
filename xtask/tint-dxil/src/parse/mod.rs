//! From DXC's listing to a [`Program`].

mod instructions;
mod operands;
mod tokens;

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};
use operands::{Type, is_in_workgroup};
use tokens::Tokens;

use crate::program::{Block, BlockId, Program, ResultId, Variable, VariableId};
use crate::value::Value;

pub fn parse(listing: &str) -> Result<Program<'_>> {
    let (header, function) = listing.split_once("\ndefine ").context("there is no function")?;
    let (function, _) = function.split_once("\n}").context("the function does not end")?;
    let mut parser = Parser {
        program: Program::default(),
        variables: HashMap::new(),
        results: HashMap::new(),
        blocks: HashMap::from([("0", BlockId::ENTRY)]),
        current: BlockId::ENTRY,
    };
    for line in header.lines() {
        parser.header_line(line).with_context(|| format!("reading `{line}`"))?;
    }
    for line in logical_lines(function).skip(1) {
        parser.function_line(line).with_context(|| format!("reading `{line}`"))?;
    }
    ensure!(parser.program.workgroup_size != [0; 3], "this is no compute shader");
    Ok(Program { result_count: parser.results.len(), ..parser.program })
}

/// The lines of `text`, where a `switch` with all its cases is one.
fn logical_lines(text: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    text.split(move |character| {
        depth += i32::from(character == '[') - i32::from(character == ']');
        character == '\n' && depth == 0
    })
}

struct Parser<'l> {
    program: Program<'l>,
    variables: HashMap<&'l str, VariableId>,
    results: HashMap<&'l str, ResultId>,
    blocks: HashMap<&'l str, BlockId>,
    current: BlockId,
}

impl<'l> Parser<'l> {
    fn header_line(&mut self, line: &'l str) -> Result<()> {
        if line.starts_with('@') {
            return self.global(&mut Tokens::of(line));
        }
        if let Some(sizes) = line.strip_prefix("; NumThreads=(") {
            let sizes = Tokens::of(sizes).list(")", Tokens::parse)?;
            self.program.workgroup_size = sizes.as_slice().try_into()?;
        }
        // A row of the table of bindings ends like `U0 u3,space1 1`.
        if let [";", _, "cbuffer" | "texture" | "UAV", _, _, range, register, _] =
            line.split_whitespace().collect::<Vec<_>>()[..]
        {
            let (class, number) = range.split_at(range.trim_end_matches(char::is_numeric).len());
            let space = register.split_once(",space").map_or(Ok(0), |(_, space)| space.parse())?;
            self.program.spaces.insert((class.parse()?, number.parse()?), space);
        }
        Ok(())
    }

    fn global(&mut self, tokens: &mut Tokens<'l>) -> Result<()> {
        let name = tokens.next()?;
        tokens.expect("=")?;
        let is_shared = is_in_workgroup(tokens)?;
        ensure!(tokens.eat("global") || tokens.eat("constant"), "this is no variable");
        let ty = Type::parse(tokens)?;
        // Whatever the listing says, a driver gives workgroup memory no values.
        let initial = if is_shared { Value::Undefined } else { self.constant(ty, tokens)? };
        self.declare(name, ty, initial, is_shared);
        Ok(())
    }

    fn function_line(&mut self, line: &'l str) -> Result<()> {
        if let Some(instruction) = line.strip_prefix("  ") {
            return self.instruction(instruction);
        }
        // A label is `NAME:`, or a comment if the name is a number.
        if let Some(label) = line.trim_start_matches("; <label>:").split_whitespace().next() {
            self.current = self.block(label.trim_end_matches(':'));
        }
        Ok(())
    }

    fn declare(&mut self, name: &'l str, ty: Type, initial: Value, is_shared: bool) {
        let initial = match (initial, ty) {
            (Value::Tuple(elements), _) => elements,
            (each, Type::Array(length, _)) => vec![each; length],
            (only, _) => vec![only],
        };
        self.variables.insert(name, VariableId(self.program.variables.len()));
        self.program.variables.push(Variable { is_shared, initial });
    }

    fn result(&mut self, name: &'l str) -> ResultId {
        let next = ResultId(self.results.len());
        *self.results.entry(name).or_insert(next)
    }

    fn block(&mut self, name: &'l str) -> BlockId {
        let next = BlockId(self.blocks.len());
        *self.blocks.entry(name.trim_start_matches('%')).or_insert(next)
    }

    fn current_block(&mut self) -> &mut Block<'l> {
        self.program.blocks.entry(self.current).or_default()
    }
}
