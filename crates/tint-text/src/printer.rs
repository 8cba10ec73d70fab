//! The printer's state, and the layout of lines.

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};
use tint_ir::{
    ConstId, EntityRef, FuncId, Function, GlobalId, Module, PrimaryMap, Span, StructId, Symbol,
    TypeId, Value,
};
use tint_passes::callees_first;

use crate::debug::Notes;
use crate::plan::Plan;
use crate::{Dialect, LineDirectives, Name, Names, SourceMap};

/// How the text looks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    /// Whether the source's names are replaced with short ones, and lines are not indented.
    pub rename_all: bool,
}

/// What a printer has written.
#[derive(Clone, Debug)]
pub struct Text {
    /// The shader.
    pub code: String,
    /// Where it comes from, if the module records debug information.
    pub source_map: Option<SourceMap>,
}

/// Writes one module in the dialect `D`.
///
/// A writer names and declares the [`globals`](Self::globals), calls [`functions`](Self::functions)
/// and then [`finish`](Self::finish).
pub struct Printer<'a, D> {
    /// The module, whose symbols have moved to [`names`](Self::names).
    pub module: &'a Module,
    /// The writer's own state.
    pub dialect: D,
    /// The text so far.
    pub out: String,
    /// Where what is being written comes from.
    pub span: Span,
    /// The names in use.
    pub names: Names,
    /// The name of each global, which the writer gives it before any function is written.
    pub globals: PrimaryMap<GlobalId, Name>,
    /// The function being written.
    pub function: &'a Function,

    style: Style,
    depth: usize,
    greatest_depth: usize,
    /// Structs and constants, which are declared when first used and go ahead of `out`.
    preamble: String,
    pub(crate) notes: Option<Notes>,
    /// The name of each function that has been written.
    functions: SmallVec<[Option<Name>; 8]>,
    pub(crate) structs: FxHashMap<StructId, Name>,
    pub(crate) constants: FxHashMap<ConstId, Name>,

    pub(crate) plan: Plan,
    /// The variable that holds each instruction's value, once it is declared.
    pub(crate) locals: Vec<Option<Name>>,
    pub(crate) has_returned: bool,
}

impl<'a, D: Dialect> Printer<'a, D> {
    /// A printer for `module`, which gives up its symbols.
    pub fn new(module: &'a mut Module, dialect: D, style: Style) -> Self {
        let symbols = std::mem::take(&mut module.symbols);
        if module.functions.is_empty() {
            // Declarations are written with some function as the current one.
            module.functions.push(Function::default());
        }
        let module = &*module;
        let sizes = module.functions.values().map(Function::inst_count);
        let (size, largest) = sizes.fold((0, 0), |(sum, max), size| (sum + size, size.max(max)));
        Printer {
            module,
            dialect,
            out: String::with_capacity(512 + 96 * module.globals.len() + 16 * size),
            span: module.entry_points.first().map_or(Span::NONE, |entry| entry.span),
            names: Names::new(symbols, D::NAMES, style.rename_all),
            globals: vec![Name::UNNAMED; module.globals.len()].into(),
            function: &module.functions[FuncId::new(0)],
            style,
            depth: 0,
            greatest_depth: 0,
            preamble: String::new(),
            notes: module.debug.is_recording().then(Notes::default),
            functions: smallvec![None; module.functions.len()],
            structs: FxHashMap::default(),
            constants: FxHashMap::default(),
            plan: Plan::new(D::GRAMMAR, module.functions.len(), largest),
            locals: Vec::with_capacity(largest),
            has_returned: false,
        }
    }

    /// Writes `roots`, each after everything that it calls.
    pub fn functions(&mut self, roots: impl IntoIterator<Item = FuncId>) {
        let functions = &self.module.functions;
        for &id in &callees_first(roots, |caller| functions[caller].live_callees()) {
            let name = D::function_name(self, id);
            self.functions[id.index()] = Some(name);
            self.blank_line();
            self.function(id, name);
            self.note_locals(name);
        }
    }

    /// A new name like the one that the source gives the function.
    pub fn default_function_name(&mut self, id: FuncId) -> Name {
        match self.module.functions[id].name {
            Some(name) => self.names.global(name),
            None => self.names.generated("function"),
        }
    }

    /// The name of a function that has been written.
    #[inline]
    pub fn written_function(&self, id: FuncId) -> Name {
        self.functions[id.index()].expect("callees are printed first")
    }

    /// Gives the whole text. What `header` writes, now that it is known what the rest needs, comes
    /// first. The structs and constants follow it.
    pub fn finish(&mut self, directives: LineDirectives, header: impl FnOnce(&mut Self)) -> Text {
        let notes = self.notes.take().filter(|_| self.module.debug.is_recording());
        let ahead = String::with_capacity(128 + self.preamble.len());
        let mut code = std::mem::replace(&mut self.out, ahead);
        header(self);
        self.out.push_str(&self.preamble);
        code.insert_str(0, &self.out);
        let start = self.out.len();
        let source_map = notes.map(|notes| self.source_map(notes, &mut code, start, directives));
        Text { code, source_map }
    }

    /// Has `write` make one declaration that goes ahead of all variables and functions. What it
    /// declares in turn comes first.
    pub fn in_preamble(&mut self, write: impl FnOnce(&mut Self)) {
        let start = self.out.len();
        let (depth, notes) = (std::mem::take(&mut self.depth), self.notes.take());
        write(self);
        self.out.push_str("\n\n");
        if self.preamble.is_empty() {
            self.preamble.reserve(512);
        }
        self.preamble.push_str(&self.out[start..]);
        self.out.truncate(start);
        (self.depth, self.notes) = (depth, notes);
    }

    /// Writes the name of a struct, which is declared on first use.
    pub fn struct_name(&mut self, id: StructId) {
        let name = self.declare_struct(id);
        self.name(name);
    }

    pub(crate) fn declare_struct(&mut self, id: StructId) -> Name {
        self.structs.get(&id).copied().unwrap_or_else(|| {
            let definition = &self.module.types[id];
            let mut name = self.names.global(definition.name);
            if matches!(name, Name::Text(it) if !D::allows_struct_name(self.names.source(it))) {
                name = self.names.global(definition.name);
            }
            self.structs.insert(id, name);
            self.in_preamble(|p| D::struct_definition(p, id, name));
            name
        })
    }

    /// Writes the name of a struct's member.
    #[inline]
    pub fn member_name(&mut self, source: Symbol) {
        let mut name = self.names.member(source);
        if name != Name::Text(source) {
            let text = self.names.source(source);
            let is_kept = match self.style.rename_all {
                true => D::FIXED_MEMBER_NAMES.contains(&text),
                false => D::allows_member_name(text),
            };
            name = if is_kept { Name::Text(source) } else { name };
        }
        self.name(name);
    }

    /// Writes a name.
    #[inline]
    pub fn name(&mut self, name: Name) {
        self.names.write(name, &mut self.out);
    }

    /// Writes a type with a name: `float name[4]`.
    #[inline]
    pub fn declarator(&mut self, ty: TypeId, name: Name) {
        D::declarator(self, ty, |p| p.name(name));
    }

    /// The type of an operand of the current function.
    #[inline]
    pub fn type_of(&self, value: Value) -> TypeId {
        self.module.type_of(self.function, value)
    }

    /// Leaves one empty line after what has been written, if anything has.
    pub fn blank_line(&mut self) {
        if !self.out.is_empty() && !self.out.ends_with("\n\n") {
            self.out.push('\n');
        }
    }

    /// Starts a line.
    #[inline]
    pub fn indent(&mut self) {
        self.note_line();
        // Deeper lines are not indented further, so that output stays linear in its input.
        const SPACES: &str = "                                                                ";
        let width = if self.style.rename_all { 0 } else { 2 * self.depth };
        self.out.push_str(&SPACES[..width.min(SPACES.len())]);
    }

    /// Writes one line that ends in a semicolon.
    #[inline]
    pub fn line(&mut self, write: impl FnOnce(&mut Self)) {
        self.indent();
        write(self);
        self.out.push_str(";\n");
    }

    /// Ends the line with ` {`, and indents those that follow.
    pub fn open(&mut self) {
        self.out.push_str(" {\n");
        self.depth += 1;
        self.greatest_depth = self.greatest_depth.max(self.depth);
    }

    /// The most blocks that have been [open](Self::open) at once.
    pub fn greatest_depth(&self) -> usize {
        self.greatest_depth
    }

    /// Writes the `}` that matches [`open`](Self::open), and stays on its line.
    pub fn close(&mut self) {
        self.depth -= 1;
        self.indent();
        self.out.push('}');
    }

    /// Puts parentheses around what `write` writes.
    #[inline]
    pub fn parenthesized(&mut self, write: impl FnOnce(&mut Self)) {
        self.out.push('(');
        write(self);
        self.out.push(')');
    }

    /// Writes each item, with commas between.
    #[inline]
    pub fn separated<T>(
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
