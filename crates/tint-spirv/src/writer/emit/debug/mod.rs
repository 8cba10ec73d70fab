//! Debug information, as `NonSemantic.Shader.DebugInfo.100`. It only adds instructions, which a
//! driver may ignore.

mod scopes;
mod types;
mod variables;

use rustc_hash::FxHashMap;
use spirv::{NonsemanticShaderDebuginfo100Op as DebugOp, Op, SourceLanguage};
use tint_diagnostics::Span;
use tint_ir::{EntryPoint, FuncId, Module, SourcePosition, Symbol, TypeId};

use super::words::{Id, Operands, Section};
use super::{Emitter, as_name};
use crate::writer::{Extension, Version};
use scopes::Scopes;
use variables::Variables;

/// A string of this many bytes fits in an instruction, and within SPIR-V's limit on characters.
const MAX_STRING_BYTES: usize = 65_000;
const FORMAT_VERSION: u32 = 100;
const DWARF_VERSION: u32 = 4;

/// What has been described so far.
pub(super) struct Debug<'a> {
    /// What the module is a copy of. It still has the functions that were inlined.
    source: &'a Module,
    /// The id of the instruction set.
    pub set: Id,
    pub strings: Section,
    string_ids: FxHashMap<String, Id>,
    /// A `DebugSource` for each file.
    files: Vec<Id>,
    unit: Id,
    /// What stands for anything that is not known.
    none: Id,
    types: FxHashMap<TypeId, Id>,
    /// The `DebugFunction` of each function that is written.
    definitions: FxHashMap<FuncId, Id>,
    /// That of each name, for calls that were inlined.
    functions: FxHashMap<Option<Symbol>, Id>,
    /// The function of the source that has each name.
    originals: FxHashMap<Option<Symbol>, FuncId>,
    scopes: Scopes,
    variables: Variables<'a>,
}

impl<'a> Emitter<'a> {
    fn debug(&mut self) -> &mut Debug<'a> {
        self.debug.as_mut().expect("debug information was asked for")
    }

    /// Describes the files and the compilation unit.
    pub(super) fn start_debug_info(&mut self, source: &'a Module) {
        if self.target.version < Version::V1_6 {
            self.extend(Extension::NonSemanticInfo);
        }
        self.debug = Some(Box::new(Debug {
            source,
            set: self.new_id(),
            strings: Section::default(),
            string_ids: FxHashMap::default(),
            files: Vec::new(),
            unit: Id::NONE,
            none: Id::NONE,
            types: FxHashMap::default(),
            definitions: FxHashMap::default(),
            functions: FxHashMap::default(),
            originals: source.functions.iter().map(|(id, function)| (function.name, id)).collect(),
            scopes: Scopes::default(),
            variables: Variables::default(),
        }));
        let (names, input) = (self.module.debug.files(), self.module.debug.source.clone());
        let text = input.as_deref().filter(|_| self.can_embed_text()).and_then(|it| it.as_text());
        for name in &names {
            let file = self.describe_file(name, text.filter(|_| names.len() == 1));
            self.debug().files.push(file);
        }
        let is_wgsl = self.module.conventions == tint_ir::Conventions::WEBGPU;
        let language = if is_wgsl { SourceLanguage::WGSL } else { SourceLanguage::Unknown };
        let versions = self.literals([FORMAT_VERSION, DWARF_VERSION]);
        let operands = (versions, self.debug().files[0], self.literal(language as u32));
        self.debug().unit = self.record(DebugOp::DebugCompilationUnit, operands);
    }

    /// Whether the input's text may go into the output, and positions count its lines as a
    /// debugger will: from 1, and by line feeds alone.
    fn can_embed_text(&self) -> bool {
        let debug = &self.module.debug;
        let input = debug.source.as_deref().filter(|_| debug.lines.is_none());
        input.is_some_and(|input| {
            let text = input.as_text().unwrap_or_default();
            let lines = text.bytes().filter(|&byte| byte == b'\n').count() as u32 + 1;
            let last_line = input.line_and_column(text.len() as u32).map(|(line, _)| line);
            self.target.keeps_names && last_line == Some(lines) && !text.contains('\0')
        })
    }

    fn describe_file(&mut self, name: &str, text: Option<&str>) -> Id {
        let mut rest = text.unwrap_or_default();
        let mut pieces = std::iter::from_fn(|| {
            let fits = |&end: &usize| rest.is_char_boundary(end);
            let end = (1..=rest.len().min(MAX_STRING_BYTES)).rfind(fits)?;
            let piece;
            (piece, rest) = rest.split_at(end);
            Some(piece)
        });
        let operands = (self.string(as_name(name)), pieces.next().map(|it| self.string(it)));
        let file = self.record(DebugOp::DebugSource, operands);
        for piece in pieces {
            let piece = self.string(piece);
            self.record(DebugOp::DebugSourceContinued, piece);
        }
        file
    }

    /// Describes the entry points and the variables that have been declared.
    pub(super) fn finish_debug_info(&mut self, entries: &[EntryPoint]) {
        self.describe_globals();
        for entry in entries {
            let compiler = self.string(concat!("tint-rs ", env!("CARGO_PKG_VERSION")));
            let (function, unit) = (self.debug().definitions[&entry.function], self.debug().unit);
            let arguments = self.string("");
            self.record(DebugOp::DebugEntryPoint, [function, unit, compiler, arguments]);
        }
    }

    /// An instruction at module scope.
    fn record(&mut self, op: DebugOp, operands: impl Operands) -> Id {
        let (void, set) = (self.ty(TypeId::VOID), self.debug().set);
        self.declare(Op::ExtInst, void, (set, op, operands))
    }

    /// An instruction in the current block.
    fn remark(&mut self, op: DebugOp, operands: impl Operands) {
        let set = self.debug().set;
        self.compute(Op::ExtInst, TypeId::VOID, (set, op, operands));
    }

    fn none(&mut self) -> Id {
        if self.debug().none == Id::NONE {
            self.debug().none = self.record(DebugOp::DebugInfoNone, ());
        }
        self.debug().none
    }

    fn string(&mut self, text: &str) -> Id {
        if let Some(&id) = self.debug().string_ids.get(text) {
            return id;
        }
        let id = self.new_id();
        self.debug().strings.put(Op::String, (id, text));
        self.debug().string_ids.insert(text.to_owned(), id);
        id
    }

    fn name_string(&mut self, name: Option<Symbol>) -> Id {
        let name = name.filter(|_| self.target.keeps_names);
        let text = name.map_or("", |name| as_name(&self.module.symbols[name])).to_owned();
        self.string(&text)
    }

    /// The numbers of this instruction set are constants, and not literals.
    fn literals<const N: usize>(&mut self, numbers: [u32; N]) -> [Id; N] {
        numbers.map(|number| self.literal(number))
    }

    fn position(&self, span: Span) -> Option<SourcePosition> {
        self.module.debug.position(span).filter(|position| position.line > 0)
    }

    /// The file, line and column of a declaration. One that has none is at the start of the input.
    fn place(&mut self, span: Span) -> [Id; 3] {
        let start = SourcePosition { file: 0, line: 1, column: 0 };
        let SourcePosition { file, line, column } = self.position(span).unwrap_or(start);
        [self.debug().files[file as usize], self.literal(line), self.literal(column)]
    }
}

/// The bits of `DebugInfoFlags`.
mod flags {
    pub const NONE: u32 = 0;
    pub const PUBLIC: u32 = 3;
    pub const LOCAL: u32 = 4;
    pub const DEFINITION: u32 = 8;
}
