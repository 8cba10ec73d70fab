//! Source positions and variable names, from `OpLine` and `NonSemantic.Shader.DebugInfo.100`.
//!
//! None of this changes what a shader does, so a record that makes no sense is passed over.

use std::borrow::Cow;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use spirv::{NonsemanticShaderDebuginfo100Op as DebugOp, Op};
use tint_ir::{LineTable, SourcePosition, Span, Symbol};

use super::Reader;
use super::extended::InstructionSet;
use super::table::Def;
use crate::binary::{Id, Instruction, Offset, Operands};

#[derive(Default)]
struct Scan {
    files: Vec<String>,
    /// The index in `files` of each `OpString`.
    file_indices: FxHashMap<Id, u32>,
    /// The name that each `OpString` makes.
    names: FxHashMap<Id, Symbol>,
    current: Option<SourcePosition>,
    entries: Vec<(Span, Option<SourcePosition>)>,
    /// The entry of each variable and parameter, which its declaration may correct.
    variables: FxHashMap<Id, usize>,
}

impl<'a> Reader<'a> {
    /// Reads the whole module's debug information, once its declarations are known.
    pub(super) fn debug_info(&mut self) {
        if !self.has_strings {
            return;
        }
        let (mut scan, mut offset) = (Scan::default(), Offset::FIRST);
        while offset != self.source.binary.end() {
            let Ok(instruction) = self.source.binary.instruction(offset) else { break };
            self.debug_instruction(&mut scan, instruction);
            scan.cover(instruction, self.source.span(offset, instruction.end()));
            offset = instruction.end();
        }
        let known = scan.entries.into_iter().filter_map(|(span, position)| Some((span, position?)));
        let table = LineTable { files: scan.files, entries: known.collect() };
        self.module.debug.lines = (!table.entries.is_empty()).then(|| Arc::new(table));
    }

    fn debug_instruction(&mut self, scan: &mut Scan, instruction: Instruction<'a>) -> Option<()> {
        let mut operands = instruction.operands;
        match instruction.op {
            Op::NoLine | Op::Label | Op::FunctionEnd => scan.current = None,
            Op::Line => {
                let [file, line, column] = operands.take_words().ok()?;
                scan.current =
                    Some(SourcePosition { file: self.file(scan, Id(file))?, line, column });
            }
            _ => match self.debug_record(instruction)? {
                (DebugOp::DebugNoLine, _) => scan.current = None,
                (DebugOp::DebugLine, mut operands) => {
                    let [source, line, _, column] = operands.take_ids().ok()?;
                    scan.current = self.position(scan, [source, line, column]);
                }
                (DebugOp::DebugGlobalVariable, mut operands) => {
                    let [_, _, source, line, column, _, _, variable] = operands.take_ids().ok()?;
                    let position = self.position(scan, [source, line, column])?;
                    scan.relocate(variable, position);
                }
                // With indices, the value is only a part of the variable.
                (DebugOp::DebugDeclare | DebugOp::DebugValue, mut operands)
                    if operands.len() == 3 =>
                {
                    let [local, variable] = operands.take_ids().ok()?;
                    self.declare_local(scan, local, variable);
                }
                _ => {}
            },
        }
        Some(())
    }

    fn declare_local(&mut self, scan: &mut Scan, local: Id, variable: Id) -> Option<()> {
        let mut operands = self.debug_operands(local, DebugOp::DebugLocalVariable)?;
        let [name, _, source, line, column] = operands.take_ids().ok()?;
        let name = match scan.names.get(&name) {
            Some(&known) => known,
            None => {
                let text = self.string(name)?;
                *scan.names.entry(name).or_insert(self.module.symbols.intern(&text))
            }
        };
        self.table.get_mut(variable).ok()?.name.get_or_insert(name);
        let position = self.position(scan, [source, line, column])?;
        scan.relocate(variable, position);
        Some(())
    }

    fn position(
        &mut self,
        scan: &mut Scan,
        [source, line, column]: [Id; 3],
    ) -> Option<SourcePosition> {
        let name = self.debug_operands(source, DebugOp::DebugSource)?.id().ok()?;
        let [line, column] = [line, column].map(|id| self.constant_integer(id).ok());
        Some(SourcePosition { file: self.file(scan, name)?, line: line?, column: column? })
    }

    fn file(&self, scan: &mut Scan, name: Id) -> Option<u32> {
        if !scan.file_indices.contains_key(&name) {
            scan.files.push(self.string(name)?.into_owned());
            scan.file_indices.insert(name, scan.files.len() as u32 - 1);
        }
        scan.file_indices.get(&name).copied()
    }

    fn string(&self, id: Id) -> Option<Cow<'a, str>> {
        let mut operands = self.declaration_of(id).filter(|it| it.op == Op::String)?.operands;
        operands.id().and_then(|_| operands.string()).ok()
    }

    fn debug_operands(&self, id: Id, expected: DebugOp) -> Option<Operands<'a>> {
        let (op, operands) = self.debug_record(self.declaration_of(id)?)?;
        (op == expected).then_some(operands)
    }

    fn declaration_of(&self, id: Id) -> Option<Instruction<'a>> {
        matches!(self.table.get(id).def, Def::Other).then(|| self.definition(id).ok())?
    }

    fn debug_record(&self, instruction: Instruction<'a>) -> Option<(DebugOp, Operands<'a>)> {
        let mut operands = Some(instruction).filter(|it| it.op == Op::ExtInst)?.operands;
        let [_, _, set, op] = operands.take_words().ok()?;
        let is_debug =
            matches!(self.table.get(Id(set)).def, Def::InstructionSet(InstructionSet::Debug));
        Some((DebugOp::from_u32(op).filter(|_| is_debug)?, operands))
    }
}

impl Scan {
    /// Gives `instruction` the current position.
    fn cover(&mut self, mut instruction: Instruction<'_>, span: Span) {
        if matches!(instruction.op, Op::Variable | Op::FunctionParameter)
            && let Ok([_, id]) = instruction.operands.take_ids()
        {
            self.variables.insert(id, self.entries.len());
        }
        self.entries.push((span, self.current));
    }

    fn relocate(&mut self, variable: Id, position: SourcePosition) {
        if let Some(&index) = self.variables.get(&variable) {
            self.entries[index].1 = Some(position);
        }
    }
}
