//! What names mean.

use tint_diagnostics::Span;
use tint_ir::signature::Callee;
use tint_ir::{Access, AddressSpace, EntityRef, FuncId, Symbol, TexelFormat, TypeId, Value};

use super::predeclared::{self, Generator};
use super::{Checked, Reported, Resolver};
use crate::reader::ast::{Ast, GlobalId, LocalId};
use crate::reader::errors::names as errors;

#[derive(Clone, Copy)]
#[repr(u32)] // Fields that start on a word are quick to read.
pub(super) enum Meaning {
    /// Not declared by the module, and not yet looked for among the predeclared names.
    Unknown,
    /// Its declaration is in error.
    Invalid,
    /// A `const`, `override`, `let` or parameter.
    Value(Value, TypeId),
    /// A `var`, as a pointer and its type.
    Variable(Value, TypeId),
    Type(TypeId),
    Generator(Generator),
    Enumerant(Enumerant),
    Function(FuncId),
    Builtin(Callee),
    Bitcast,
    /// wgpu's `binding_array`, which makes no type that a value could have.
    BindingArray,
    /// A local of a loop's body, seen from the continuing block, that a `continue` skips.
    Skipped {
        by: Span,
    },
}

#[derive(Clone, Copy)]
pub(super) enum Enumerant {
    Access(Access),
    AddressSpace(AddressSpace),
    TexelFormat(TexelFormat),
}

#[derive(Clone, Copy)]
struct Entry {
    meaning: Meaning,
    declaration: Option<GlobalId>,
}

pub(super) struct Names {
    /// The module-scope or predeclared meaning of each symbol.
    by_symbol: Vec<Entry>,
    locals: Vec<Meaning>,
}

impl Names {
    pub fn new(ast: &Ast, symbol_count: usize) -> Self {
        Names {
            by_symbol: vec![Entry { meaning: Meaning::Unknown, declaration: None }; symbol_count],
            locals: vec![Meaning::Invalid; ast.locals.len()],
        }
    }

    #[inline]
    pub fn declaration(&self, symbol: Symbol) -> Option<GlobalId> {
        self.by_symbol[symbol.index()].declaration
    }

    #[inline]
    pub fn global(&self, symbol: Symbol) -> Meaning {
        self.by_symbol[symbol.index()].meaning
    }

    /// Gives a declaration's name its meaning, unless an earlier declaration has the name.
    pub fn define(&mut self, symbol: Symbol, declaration: GlobalId, meaning: Meaning) {
        let entry = &mut self.by_symbol[symbol.index()];
        if entry.declaration == Some(declaration) {
            entry.meaning = meaning;
        }
    }

    #[inline]
    pub fn local(&self, local: LocalId) -> Meaning {
        self.locals[local.index()]
    }

    #[inline]
    pub fn define_local(&mut self, local: LocalId, meaning: Meaning) {
        self.locals[local.index()] = meaning;
    }
}

impl Resolver<'_> {
    /// Claims the name of each module-scope declaration.
    pub(super) fn declare_globals(&mut self) {
        for (id, global) in &self.ast.globals {
            let Some(name) = global.name() else { continue };
            if let Some(earlier) = self.declaration_span(name.symbol) {
                self.report(errors::redeclared(name.span, self.text(name.symbol), earlier));
            } else {
                let entry = Entry { meaning: Meaning::Invalid, declaration: Some(id) };
                self.names.by_symbol[name.symbol.index()] = entry;
            }
        }
    }

    /// Where the module declares `symbol` at module scope.
    pub(super) fn declaration_span(&self, symbol: Symbol) -> Option<Span> {
        Some(self.ast.globals[self.names.declaration(symbol)?].name()?.span)
    }

    /// The meaning of a name that is no local, and that starts the expression at `span`.
    #[inline(always)]
    pub(super) fn look_up(&mut self, symbol: Symbol, span: Span) -> Checked<&Meaning> {
        if matches!(self.names.global(symbol), Meaning::Unknown | Meaning::Invalid) {
            self.look_up_predeclared(symbol, span)?;
        }
        Ok(&self.names.by_symbol[symbol.index()].meaning)
    }

    /// The span of `symbol` at the start of `span`.
    pub(super) fn leading_name(&self, symbol: Symbol, span: Span) -> Span {
        Span::new(span.start, span.start + self.text(symbol).len() as u32)
    }

    #[inline(never)]
    fn look_up_predeclared(&mut self, symbol: Symbol, span: Span) -> Checked {
        if matches!(self.names.global(symbol), Meaning::Invalid) {
            return Err(Reported);
        }
        let span = self.leading_name(symbol, span);
        let name = self.text(symbol);
        let found = predeclared::find(name).or_else(|| predeclared::find_int8(name, self.enabled));
        let Some(found) = found else {
            return Err(self.report_unknown(symbol, span));
        };
        // One missing `enable` is one error, however often the name is used.
        self.names.by_symbol[symbol.index()].meaning = Meaning::Invalid;
        let meaning = self.admit_predeclared(found, symbol, span)?;
        self.names.by_symbol[symbol.index()].meaning = meaning;
        Ok(())
    }

    #[cold]
    fn report_unknown(&mut self, symbol: Symbol, span: Span) -> Reported {
        let ast = self.ast;
        let locals = self.body.locals.clone().map(|index| ast.locals[LocalId::new(index)].name);
        let ended = locals.clone().rfind(|name| name.symbol == symbol);
        let declared = locals
            .rev()
            .filter(|name| name.span.start < span.start)
            .chain(ast.globals.values().filter_map(|global| global.name()))
            .map(|name| self.text(name.symbol));
        let predeclared = predeclared::all_names();
        let candidates = declared.chain(predeclared.iter().map(String::as_str));
        let error =
            errors::unknown(span, self.text(symbol), ended.map(|name| name.span), candidates);
        self.report(error)
    }
}
