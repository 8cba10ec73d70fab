//! Turns raised IR into words, in one walk over each function.
//!
//! Types, constants, variables, functions and capabilities are declared when they are first used,
//! so the output has none that it does not need.

mod atomics;
mod builtins;
mod composites;
mod constants;
mod control;
mod debug;
mod entry_points;
mod function;
mod globals;
mod images;
mod memory;
mod narrow;
mod operators;
mod resource_arrays;
mod specialization;
mod subgroups;
mod types;
mod words;

use rustc_hash::FxHashSet;
use spirv::{AddressingModel, Decoration, MemoryModel, Op};
use tint_diagnostics::{Diagnostic, Span};
use tint_ir::{
    ConstId, FuncId, Function, GlobalId, InstId, Module, OverrideId, PrimaryMap, SecondaryMap,
    Symbol, TypeId, Value, ValueKind,
};

use crate::writer::host::{
    Capabilities, Capability, Extension, Extensions, SpecializationConstant,
};
use crate::writer::{Target, Version};
use control::Flow;
use debug::Debug;
use entry_points::StageRestriction;
use types::TypeIds;
use words::{Id, Ids, MAX_INSTRUCTION_WORDS, Operands, Section};

/// The least bound on ids that every consumer allows.
const MAX_ID_BOUND: u32 = 4_194_303;
const MAX_GLOBALS: usize = 65_535;
/// Names are only hints, so longer ones are cut.
const MAX_NAME_BYTES: usize = 1024;

/// A module in words, and what it declares.
pub(super) struct Emitted {
    pub words: Vec<u32>,
    pub capabilities: Capabilities,
    pub extensions: Extensions,
    /// The variables that are declared.
    pub globals: Vec<GlobalId>,
    pub specialization_constants: Vec<SpecializationConstant>,
}

/// Writes every entry point of `module`, and what those reach. It is a copy of `source`.
pub(super) fn emit(
    module: &mut Module,
    source: &Module,
    target: &Target,
) -> Result<Emitted, Diagnostic> {
    // With the functions set aside, the emitter can add constants to the module as it reads them.
    let functions = std::mem::take(&mut module.functions);
    let no_function = Function::default();
    let emitted = Emitter::new(module, &functions, &no_function, target).module(source);
    module.functions = functions;
    emitted
}

struct Emitter<'a> {
    module: &'a mut Module,
    functions: &'a PrimaryMap<FuncId, Function>,
    target: &'a Target,

    /// The entry points and their execution modes.
    entry_points: Section,
    names: Section,
    decorations: Section,
    /// The types, constants and module-scope variables.
    declarations: Section,
    code: Section,
    /// The variables of the current function, which go to its start.
    locals: Section,

    id_bound: u32,
    types: TypeIds,
    constant_ids: SecondaryMap<ConstId, Id>,
    override_ids: SecondaryMap<OverrideId, Id>,
    global_ids: SecondaryMap<GlobalId, Id>,
    function_ids: SecondaryMap<FuncId, Id>,
    /// The functions that have an id, in the order of their ids.
    called: Vec<FuncId>,
    /// The id of the `GLSL.std.450` instruction set.
    standard_library: Id,
    /// The id of a function that ends the invocation.
    terminating_function: Id,
    /// The constants that are negative integers.
    negative_constants: FxHashSet<Id>,
    /// Whether invocations may pick differently from any array of resources.
    has_non_uniform_arrays: bool,
    /// Whether operations make specialisation constants, and not code.
    is_specializing: bool,

    function: &'a Function,
    /// The id of each value of the current function.
    value_ids: SecondaryMap<InstId, Id>,
    flow: Flow<'a>,
    /// Where the current instruction or declaration comes from.
    span: Span,
    debug: Option<Box<Debug<'a>>>,

    capabilities: Capabilities,
    extensions: Extensions,
    specialization_constants: Vec<SpecializationConstant>,
    restrictions: Vec<StageRestriction>,
    /// Whether a barrier may be for the invocations of a patch.
    has_tess_control: bool,
    /// The first thing that cannot be expressed. Writing goes on, and its result is thrown away.
    error: Option<Box<Diagnostic>>,
}

impl<'a> Emitter<'a> {
    fn new(
        module: &'a mut Module,
        functions: &'a PrimaryMap<FuncId, Function>,
        no_function: &'a Function,
        target: &'a Target,
    ) -> Self {
        let insts: usize = functions.values().map(Function::inst_count).sum();
        Emitter {
            entry_points: Section::with_capacity(32),
            names: Section::with_capacity(64 + insts),
            decorations: Section::with_capacity(128),
            declarations: Section::with_capacity(192 + insts / 2),
            code: Section::with_capacity(64 + 5 * insts),
            locals: Section::with_capacity(64),
            id_bound: 1,
            types: TypeIds::default(),
            constant_ids: SecondaryMap::with_capacity(192),
            override_ids: SecondaryMap::new(),
            global_ids: SecondaryMap::with_capacity(module.globals.len()),
            function_ids: SecondaryMap::with_capacity(functions.len()),
            called: Vec::with_capacity(functions.len()),
            standard_library: Id::NONE,
            terminating_function: Id::NONE,
            negative_constants: FxHashSet::default(),
            has_non_uniform_arrays: module
                .parameter_qualifiers
                .contains(tint_ir::Qualifiers::NON_UNIFORM),
            is_specializing: false,
            function: no_function,
            value_ids: SecondaryMap::new(),
            flow: Flow::default(),
            span: Span::NONE,
            debug: None,
            capabilities: Capabilities::NONE.with(Capability::Shader),
            extensions: Extensions::NONE,
            specialization_constants: Vec::new(),
            restrictions: Vec::new(),
            has_tess_control: module
                .entry_points
                .iter()
                .any(|it| it.stage == tint_ir::Stage::TessControl),
            error: None,
            module,
            functions,
            target,
        }
    }

    fn module(mut self, source: &'a Module) -> Result<Emitted, Diagnostic> {
        let entry_points = std::mem::take(&mut self.module.entry_points);
        if self.module.debug.is_recording() {
            self.start_debug_info(source);
        }
        self.specialization_constants();
        for entry in &entry_points {
            self.span = entry.span;
            self.function_id(entry.function);
            self.stage_variables(entry);
        }
        let mut written = 0;
        while let Some(&function) = self.called.get(written) {
            self.function(function);
            written += 1;
        }
        self.terminating_function();
        self.entry_points(&entry_points);
        if self.debug.is_some() {
            self.finish_debug_info(&entry_points);
        }
        self.module.entry_points = entry_points;
        self.finish()
    }

    /// Joins the sections in the order that SPIR-V prescribes.
    fn finish(mut self) -> Result<Emitted, Diagnostic> {
        self.span = Span::NONE;
        self.check_limit("ids in a module", self.id_bound as usize, MAX_ID_BOUND as usize);
        let declared = self.global_ids.iter().filter(|(_, id)| id.known().is_some());
        let globals: Vec<_> = declared.map(|(global, _)| global).collect();
        self.check_limit("module-scope variables", globals.len(), MAX_GLOBALS);
        let (debug_set, strings) = self.debug.take().map(|it| (it.set, it.strings)).unzip();
        let strings = strings.unwrap_or_default();
        let sections = [
            &self.entry_points,
            &strings,
            &self.names,
            &self.decorations,
            &self.declarations,
            &self.code,
        ];
        let length: usize = sections.iter().map(|section| section.words.len()).sum();
        let longest = sections.iter().map(|section| section.longest).max().unwrap_or(0);

        let mut out = Section::with_capacity(64 + length);
        let version = self.target.version.word();
        out.words.extend([spirv::MAGIC_NUMBER, version, 0, self.id_bound, 0]);
        self.capabilities.iter().for_each(|it| out.put(Op::Capability, it.enumerant()));
        self.extensions.iter().for_each(|it| out.put(Op::Extension, it.name()));
        if let Some(id) = self.standard_library.known() {
            out.put(Op::ExtInstImport, (id, "GLSL.std.450"));
        }
        if let Some(id) = debug_set {
            out.put(Op::ExtInstImport, (id, "NonSemantic.Shader.DebugInfo.100"));
        }
        out.put(Op::MemoryModel, (AddressingModel::Logical, MemoryModel::GLSL450));
        sections.iter().for_each(|section| out.words.extend_from_slice(&section.words));

        self.check_limit("words in an instruction", longest, MAX_INSTRUCTION_WORDS);
        if let Some(error) = self.error {
            return Err(*error);
        }
        Ok(Emitted {
            words: out.words,
            capabilities: self.capabilities,
            extensions: self.extensions,
            globals,
            specialization_constants: self.specialization_constants,
        })
    }

    #[inline]
    fn new_id(&mut self) -> Id {
        self.id_bound += 1;
        Id(self.id_bound - 1)
    }

    /// The id of an operand.
    #[inline(always)]
    fn id(&mut self, value: Value) -> Id {
        match value.as_inst() {
            Some(inst) => self.value_ids[inst],
            None => self.module_scope_id(value),
        }
    }

    fn module_scope_id(&mut self, value: Value) -> Id {
        match value.kind() {
            ValueKind::Const(constant) => self.constant(constant),
            ValueKind::Global(global) => self.global(global),
            ValueKind::Override(id) => self.override_(id),
            ValueKind::Inst(_) => unreachable!("an instruction belongs to a function"),
        }
    }

    #[inline]
    fn ids(&mut self, values: &[Value]) -> Ids {
        let mut ids = Ids::new();
        values.iter().for_each(|&value| ids.push(self.id(value)));
        ids
    }

    #[inline(always)]
    fn type_of(&self, value: Value) -> TypeId {
        self.module.type_of(self.function, value)
    }

    /// An instruction whose result is a `ty`.
    #[inline]
    fn compute(&mut self, op: Op, ty: TypeId, operands: impl Operands) -> Id {
        let ty = self.ty(ty);
        self.compute_as(op, ty, operands)
    }

    /// [`compute`](Self::compute) for a type that the IR does not tell apart from others.
    #[inline]
    fn compute_as(&mut self, op: Op, ty: Id, operands: impl Operands) -> Id {
        let id = self.new_id();
        if self.is_specializing {
            let mut words = Vec::new();
            operands.encode(&mut words);
            self.specialized_operation(op, [ty, id], &words);
        } else {
            self.code.put(op, ([ty, id], operands));
        }
        id
    }

    fn decorate(&mut self, id: Id, decoration: Decoration, operands: impl Operands) {
        self.decorations.put(Op::Decorate, (id, decoration, operands));
    }

    fn name(&mut self, id: Id, name: Symbol) {
        if self.target.keeps_names {
            self.names.put(Op::Name, (id, as_name(&self.module.symbols[name])));
        }
    }

    /// Declares `capability`, with the extension that brings it to this version.
    #[inline]
    fn require(&mut self, capability: Capability) {
        if !self.capabilities.contains(capability) {
            self.add_capability(capability);
        }
    }

    fn add_capability(&mut self, capability: Capability) {
        self.capabilities = self.capabilities.with(capability);
        if !self.target.capabilities.contains(capability) {
            let message = format!("this needs the SPIR-V capability `{capability}`");
            self.refuse(message, "the host does not allow it");
        }
        match capability.availability() {
            (Some(core), _) if core <= self.target.version => {}
            (_, Some(extension)) => self.extend(extension),
            (Some(core), None) => self.require_version(core, format_args!("`{capability}`")),
            (None, None) => unreachable!("a capability is in the core or in an extension"),
        }
    }

    fn extend(&mut self, extension: Extension) {
        self.extensions = self.extensions.with(extension);
        self.require_version(extension.least_version(), format_args!("`{extension}`"));
    }

    fn require_version(&mut self, least: Version, what: std::fmt::Arguments<'_>) {
        let version = self.target.version;
        if version < least {
            let message = format!("this needs {what}, which SPIR-V {version} does not have");
            self.refuse(message, &format!("SPIR-V {least} would do"));
        }
    }

    /// Checks one of the limits that the specification sets for every consumer.
    #[inline]
    fn check_limit(&mut self, what: &str, count: usize, limit: usize) {
        if count > limit {
            let note = format!("there are {count}, and SPIR-V's limit is {limit}");
            self.refuse(format!("too many {what}"), &note);
        }
    }

    #[cold]
    fn refuse(&mut self, message: impl Into<String>, note: &str) {
        let span = self.module.debug.resolve(self.span).0;
        self.error.get_or_insert_with(|| Diagnostic::error(span, message).with_note(note).into());
    }
}

/// As much of `text` as a name holds. A zero byte would end the string early.
fn as_name(text: &str) -> &str {
    let kept = &text.as_bytes()[..text.len().min(MAX_NAME_BYTES)];
    let end = kept.iter().position(|&byte| byte == 0).unwrap_or(kept.len());
    (0..=end).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}
