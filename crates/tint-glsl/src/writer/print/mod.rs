//! The printer. It only spells: by now every instruction means in GLSL what it meant in the source.

mod constants;
mod debug;
mod declarations;
mod expression;
mod handles;
mod loops;
mod names;
mod plan;
mod reserved;
mod resources;
mod statement;
mod types;

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};
use tint_diagnostics::{Diagnostic, Span};
use tint_ir::{
    ConstId, EntityRef, FuncId, Function, GlobalId, Module, PrimaryMap, Stage, StructId, TypeId,
    Value,
};
use tint_passes::callees_first;

use crate::writer::version::Feature;
use crate::writer::{Context, Shader};
use debug::Notes;
use names::{Name, Names};
use plan::Plan;

/// The text of a module that has been raised to GLSL, and what the host must do to run it.
pub(crate) fn print(module: &mut Module, cx: &mut Context<'_>) -> Result<Shader, Diagnostic> {
    let names = Names::new(std::mem::take(&mut module.symbols), cx.settings.rename_all);
    let module = &*module;
    let entry = &module.entry_points[0];
    let sizes = module.functions.values().map(Function::inst_count);
    let (size, largest) = sizes.fold((0, 0), |(sum, max), size| (sum + size, size.max(max)));
    let mut printer = Printer {
        module,
        cx,
        out: String::with_capacity(512 + 16 * size),
        preamble: String::new(),
        depth: 0,
        span: entry.span,
        first_f16: None,
        notes: module.debug.is_recording().then(Notes::default),
        names,
        globals: PrimaryMap::with_capacity(module.globals.len()),
        functions: smallvec![None; module.functions.len()],
        structs: FxHashMap::default(),
        constants: FxHashMap::default(),
        function: &module.functions[entry.function],
        plan: Plan::new(module.functions.len(), largest),
        locals: Vec::with_capacity(largest),
        has_returned: false,
    };
    let resources = printer.declarations();
    let uploads = printer.uploads();
    printer.functions(entry.function);
    let written = printer.out.len();
    let mut code = printer.finish(entry.stage)?;
    let start = code.len() - written;
    let source_map = printer.notes.take().map(|notes| printer.source_map(notes, &mut code, start));
    let (workgroup, extensions) = (cx.settings.workgroup, cx.target.requested());
    let declares_slots = cx.target.has(Feature::BindingLayout);
    Ok(Shader { code, resources, declares_slots, uploads, workgroup, extensions, source_map })
}

struct Printer<'a, 'b> {
    module: &'a Module,
    cx: &'a mut Context<'b>,
    out: String,
    /// Structs and constants, which are declared when first used and go ahead of `out`.
    preamble: String,
    depth: usize,
    /// Where what is being written comes from.
    span: Span,
    first_f16: Option<Span>,
    notes: Option<Notes>,

    names: Names,
    globals: PrimaryMap<GlobalId, Name>,
    /// The name of each function that has been written.
    functions: SmallVec<[Option<Name>; 8]>,
    structs: FxHashMap<StructId, Name>,
    constants: FxHashMap<ConstId, Name>,

    /// The function being written.
    function: &'a Function,
    plan: Plan,
    /// The variable that holds each instruction's value, once it is declared.
    locals: Vec<Option<Name>>,
    has_returned: bool,
}

impl Printer<'_, '_> {
    /// Writes `main` after everything that it calls.
    fn functions(&mut self, main: FuncId) {
        let functions = &self.module.functions;
        for &id in &callees_first([main], |caller| functions[caller].live_callees()) {
            let name = match functions[id].name {
                _ if id == main => self.names.exact("main"),
                Some(name) => self.names.global(name),
                None => self.names.generated("function"),
            };
            self.functions[id.index()] = Some(name);
            if !self.out.is_empty() && !self.out.ends_with("\n\n") {
                self.out.push('\n');
            }
            self.function(id, name);
            self.note_locals(name);
        }
    }

    /// Puts the directives and the preamble ahead of the rest.
    fn finish(&mut self, stage: Stage) -> Result<String, Diagnostic> {
        if let Some(span) = self.first_f16 {
            self.cx.target.require(Feature::Float16, self.module.debug.resolve(span).0)?;
        }
        let version = self.cx.target.version;
        let mut code =
            std::mem::replace(&mut self.out, String::with_capacity(128 + self.preamble.len()));
        self.out.push_str("#version ");
        self.integer(version.number());
        self.out.push_str(if version.is_es() { " es\n" } else { "\n" });
        for extension in self.cx.target.requested().iter() {
            self.out.extend(["#extension ", extension.name(), " : require\n"]);
        }
        // In the other stages `highp` is the default.
        if version.is_es() && stage == Stage::Fragment {
            self.out.push_str("precision highp float;\nprecision highp int;\n");
        }
        self.out.push('\n');
        self.out.push_str(&self.preamble);
        code.insert_str(0, &self.out);
        Ok(code)
    }

    /// Runs `write` with the preamble as its output. What it declares in turn comes first.
    fn in_preamble(&mut self, write: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.out, String::with_capacity(256));
        let (depth, notes) = (std::mem::take(&mut self.depth), self.notes.take());
        write(self);
        self.preamble.push_str(&std::mem::replace(&mut self.out, outer));
        (self.depth, self.notes) = (depth, notes);
    }

    fn note_f16(&mut self) {
        self.first_f16.get_or_insert(self.span);
    }

    #[inline]
    fn type_of(&self, value: Value) -> TypeId {
        self.module.type_of(self.function, value)
    }

    #[inline]
    fn name(&mut self, name: Name) {
        self.names.write(name, &mut self.out);
    }

    #[inline]
    fn indent(&mut self) {
        self.note_line();
        // Deeper lines are not indented further, so that output stays linear in its input.
        const SPACES: &str = "                                                                ";
        let width = if self.cx.settings.rename_all { 0 } else { 2 * self.depth };
        self.out.push_str(&SPACES[..width.min(SPACES.len())]);
    }

    /// Writes one statement that ends in a semicolon.
    #[inline]
    fn line(&mut self, write: impl FnOnce(&mut Self)) {
        self.indent();
        write(self);
        self.out.push_str(";\n");
    }

    fn open(&mut self) {
        self.out.push_str(" {\n");
        self.depth += 1;
    }

    fn close(&mut self) {
        self.depth -= 1;
        self.indent();
        self.out.push('}');
    }

    #[inline]
    fn parenthesized(&mut self, write: impl FnOnce(&mut Self)) {
        self.out.push('(');
        write(self);
        self.out.push(')');
    }

    /// Writes each item, with commas between.
    #[inline]
    fn separated<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T),
    ) {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.out.push_str(", ");
            }
            write(self, item);
        }
    }
}
