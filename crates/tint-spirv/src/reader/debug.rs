//! Source positions, inlined calls and variable names, from
//! `OpLine` and `NonSemantic.Shader.DebugInfo.100`.
//!
//! None of this changes what a shader does, so a record that makes no sense is passed over.

use std::borrow::Cow;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use spirv::{NonsemanticShaderDebuginfo100Op as DebugOp, Op};
use tint_ir::{
    CallId, InlinedCall, LineTable, MAX_NESTING, PrimaryMap, SourcePosition, Span, Symbol,
};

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
    /// Each `DebugFunction` and `DebugLexicalBlock`.
    scopes: FxHashMap<Id, DebugScope>,
    /// Each `DebugInlinedAt`.
    sites: FxHashMap<Id, CallSite>,
    calls: PrimaryMap<CallId, (InlinedCall, Option<CallId>)>,
    current: Origin,
    /// The span of each instruction so far, and where it comes from.
    entries: Vec<(Span, Origin)>,
    /// The entry of each variable and parameter, which its declaration may correct.
    variables: FxHashMap<Id, usize>,
}

#[derive(Clone, Copy, Default)]
struct Origin {
    position: Option<SourcePosition>,
    call: Option<CallId>,
}

#[derive(Clone, Copy)]
struct DebugScope {
    function: Symbol,
    /// Its `DebugSource`.
    source: Id,
}

#[derive(Clone, Copy)]
struct CallSite {
    span: Span,
    caller: Symbol,
    /// The site at which the caller was inlined in turn, and how many such there are in all.
    outer: Option<Id>,
    depth: usize,
    /// Made when a scope first says what was called here.
    call: Option<CallId>,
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
            scan.cover(instruction, self.source.span(offset, instruction.end()));
            self.debug_instruction(&mut scan, instruction);
            offset = instruction.end();
        }
        let all = || scan.entries.iter().copied();
        let table = LineTable {
            entries: all().filter_map(|(span, origin)| Some((span, origin.position?))).collect(),
            inlined: all().filter_map(|(span, origin)| Some((span, origin.call?))).collect(),
            files: scan.files,
            calls: scan.calls,
        };
        self.module.debug.lines = (!table.entries.is_empty()).then(|| Arc::new(table));
    }

    fn debug_instruction(&mut self, scan: &mut Scan, instruction: Instruction<'a>) -> Option<()> {
        let mut operands = instruction.operands;
        match instruction.op {
            Op::Label | Op::FunctionEnd => scan.current = Origin::default(),
            Op::NoLine => scan.current.position = None,
            Op::Line => {
                let [file, line, column] = operands.take_words().ok()?;
                scan.current.position =
                    Some(SourcePosition { file: self.file(scan, Id(file))?, line, column });
            }
            _ => match self.debug_record(instruction)? {
                (DebugOp::DebugNoLine, _) => scan.current.position = None,
                (DebugOp::DebugLine, mut operands) => {
                    let [source, line, _, column] = operands.take_ids().ok()?;
                    scan.current.position = self.position(scan, [source, line, column]);
                }
                (DebugOp::DebugGlobalVariable, mut operands) => {
                    let [_, _, source, line, column, _, _, variable] = operands.take_ids().ok()?;
                    let position = self.position(scan, [source, line, column])?;
                    scan.relocate(variable, position);
                }
                (DebugOp::DebugNoScope, _) => scan.current.call = None,
                (DebugOp::DebugScope, mut operands) => {
                    let scope = scan.scopes.get(&operands.id().ok()?).copied();
                    scan.current.call = scope
                        .zip(operands.id().ok())
                        .and_then(|(scope, site)| scan.call_at(site, scope.function));
                }
                (DebugOp::DebugFunction, mut operands) => {
                    let [name, _, source] = operands.take_ids().ok()?;
                    let function = self.debug_name(scan, name)?;
                    scan.scopes.insert(result_id(instruction)?, DebugScope { function, source });
                }
                (DebugOp::DebugLexicalBlock, mut operands) => {
                    let [source, _, _, parent] = operands.take_ids().ok()?;
                    let scope = DebugScope { source, ..*scan.scopes.get(&parent)? };
                    scan.scopes.insert(result_id(instruction)?, scope);
                }
                (DebugOp::DebugInlinedAt, operands) => {
                    self.declare_site(scan, result_id(instruction)?, operands);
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
        let name = self.debug_name(scan, name)?;
        self.table.get_mut(variable).ok()?.name.get_or_insert(name);
        let position = self.position(scan, [source, line, column])?;
        scan.relocate(variable, position);
        Some(())
    }

    fn declare_site(&mut self, scan: &mut Scan, id: Id, mut operands: Operands<'a>) -> Option<()> {
        let [line, scope] = operands.take_ids().ok()?;
        let (scope, outer) = (*scan.scopes.get(&scope)?, operands.id().ok());
        let depth = match outer {
            Some(outer) => scan.sites.get(&outer)?.depth + 1,
            None => 0,
        };
        if depth > MAX_NESTING || scan.sites.contains_key(&id) {
            return None;
        }
        let name = self.debug_operands(scope.source, DebugOp::DebugSource)?.id().ok()?;
        let (file, line) = (self.file(scan, name)?, self.constant_integer(line).ok()?);
        // The record's own span stands for the call, which is gone.
        let (span, origin) = scan.entries.last_mut()?;
        origin.position = Some(SourcePosition { file, line, column: 0 });
        let site = CallSite { span: *span, caller: scope.function, outer, depth, call: None };
        scan.sites.insert(id, site);
        Some(())
    }

    fn debug_name(&mut self, scan: &mut Scan, string: Id) -> Option<Symbol> {
        if let Some(&known) = scan.names.get(&string) {
            return Some(known);
        }
        let name = self.module.symbols.intern(&self.string(string)?);
        scan.names.insert(string, name);
        Some(name)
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

fn result_id(mut instruction: Instruction<'_>) -> Option<Id> {
    instruction.operands.take_ids().ok().map(|[_, id]| id)
}

impl Scan {
    /// The call of `callee` at the site `id`.
    fn call_at(&mut self, id: Id, callee: Symbol) -> Option<CallId> {
        let site = *self.sites.get(&id)?;
        if site.call.is_some() {
            return site.call;
        }
        let outer = site.outer.and_then(|outer| self.call_at(outer, site.caller));
        let call = self.calls.push((InlinedCall { callee: Some(callee), span: site.span }, outer));
        self.sites.insert(id, CallSite { call: Some(call), ..site });
        Some(call)
    }

    /// Gives `instruction` the current position.
    fn cover(&mut self, instruction: Instruction<'_>, span: Span) {
        if matches!(instruction.op, Op::Variable | Op::FunctionParameter)
            && let Some(id) = result_id(instruction)
        {
            self.variables.insert(id, self.entries.len());
        }
        self.entries.push((span, self.current));
    }

    fn relocate(&mut self, variable: Id, position: SourcePosition) {
        if let Some(&index) = self.variables.get(&variable) {
            self.entries[index].1 = Origin { position: Some(position), ..self.current };
        }
    }
}
