//! Checks the syntax tree and builds its IR, in one walk that also folds const-expressions.
//!
//! An error abandons the statement or declaration that it is in. A name whose declaration failed
//! means [`Meaning::Invalid`], and whatever uses it is abandoned without a message.

mod access;
mod address_space;
mod assignment;
mod attribute;
mod binding_array;
mod branch;
mod call;
mod construct;
mod directive;
mod emit;
mod entry_point;
mod expression;
mod function;
mod interface;
mod loops;
mod names;
mod operator;
mod order;
mod overload;
pub(super) mod predeclared;
mod resources;
mod statement;
mod structure;
mod types;
mod variable;

use rustc_hash::{FxBuildHasher, FxHashMap};
use tint_diagnostics::{Diagnostic, Span};
use tint_ir::signature::Resolved;
use tint_ir::{FuncId, Module, PrimaryMap, Symbol, TypeId, Value};

use crate::limits::MAX_ERRORS;
use crate::reader::ast::{Ast, Global, GlobalId, GlobalKind};
use crate::reader::errors::{TypeName, declarations};
use crate::reader::memo::Memo;
use crate::{Extensions, LanguageFeatures, Options};
use access::Selection;
use expression::Stacks;
use function::{Body, FunctionFacts};
use interface::IoDeclaration;
use names::{Meaning, Names};
use overload::OverloadKey;

/// Fills `module` from `ast`, whose symbols it already holds.
pub(crate) fn resolve(
    ast: &Ast,
    options: &Options,
    module: &mut Module,
    diagnostics: &mut Vec<Diagnostic>,
) {
    let is_function = |global: &&Global| matches!(global.kind, GlobalKind::Function(_));
    let function_count = ast.globals.values().filter(is_function).count();
    module.functions.reserve(function_count);
    module.globals.reserve(ast.globals.len() - function_count);
    let mut resolver = Resolver {
        ast,
        features: options.features,
        enabled: Extensions::empty(),
        names: Names::new(ast, module.symbols.count()),
        module: std::mem::take(module),
        body: Body::default(),
        stacks: Stacks::new(),
        functions: PrimaryMap::with_capacity(function_count),
        conversions: Memo::new(),
        overloads: Memo::new(),
        selections: Memo::new(),
        member_indices: FxHashMap::with_capacity_and_hasher(ast.members.0.len(), FxBuildHasher),
        struct_interfaces: FxHashMap::default(),
        diagnostics: Vec::new(),
        error_count: diagnostics.len(),
    };
    resolver.directives(options.extensions);
    resolver.declare_globals();
    resolver.in_dependency_order(Resolver::global);
    resolver.check_override_ids();
    resolver.check_resources();
    resolver.check_binding_array_uses();
    diagnostics.append(&mut resolver.diagnostics);
    *module = resolver.module;
}

/// An error has been reported, here or for a declaration that this depends on.
struct Reported;

type Checked<T = ()> = Result<T, Reported>;

struct Resolver<'a> {
    ast: &'a Ast,
    features: LanguageFeatures,
    /// The extensions that the module's directives enable.
    enabled: Extensions,
    names: Names,
    module: Module,
    body: Body,
    stacks: Stacks,
    functions: PrimaryMap<FuncId, FunctionFacts>,
    // The answers to recent questions.
    conversions: Memo<(Value, TypeId), Value, 32>,
    overloads: Memo<OverloadKey, Resolved, 64>,
    selections: Memo<(TypeId, Symbol), Selection, 64>,
    member_indices: FxHashMap<(TypeId, Symbol), u32>,
    /// The members of each structure that has any stage attributes.
    struct_interfaces: FxHashMap<TypeId, Vec<IoDeclaration>>,
    diagnostics: Vec<Diagnostic>,
    error_count: usize,
}

impl Resolver<'_> {
    fn global(&mut self, id: GlobalId) {
        let global = &self.ast.globals[id];
        let meaning = match &global.kind {
            GlobalKind::Variable(variable) => self.global_variable(variable),
            GlobalKind::Alias { ty, .. } => self.type_specifier(*ty).map(Meaning::Type),
            GlobalKind::Struct { name, members } => {
                self.structure(*name, *members).map(Meaning::Type)
            }
            GlobalKind::Function(function) => self.function(id, function).map(Meaning::Function),
            GlobalKind::ConstAssert(condition) => {
                let _ = self.const_assert(*condition);
                return;
            }
        };
        if let (Some(name), Ok(meaning)) = (global.name(), meaning) {
            self.names.define(name.symbol, id, meaning);
        }
    }

    #[cold]
    #[inline(never)]
    fn report(&mut self, error: Diagnostic) -> Reported {
        if !self.has_too_many_errors() {
            self.diagnostics.push(error);
        }
        self.error_count += 1;
        Reported
    }

    #[inline]
    fn fail<T>(&mut self, error: Diagnostic) -> Checked<T> {
        Err(self.report(error))
    }

    #[inline]
    fn has_too_many_errors(&self) -> bool {
        self.error_count >= MAX_ERRORS
    }

    fn text(&self, symbol: Symbol) -> &str {
        &self.module.symbols[symbol]
    }

    fn show(&self, ty: TypeId) -> TypeName<'_> {
        TypeName { module: &self.module, ty }
    }

    /// Fails unless `extension` is enabled. `what` is the thing that needs it.
    #[inline]
    fn require_extension(&mut self, extension: Extensions, what: &str, span: Span) -> Checked {
        match self.enabled.contains(extension) {
            true => Ok(()),
            false => self.fail(declarations::extension_not_enabled(span, what, extension)),
        }
    }

    /// Fails unless the embedder allows `feature`. `what` is the thing that needs it.
    #[inline]
    fn require_feature(&mut self, feature: LanguageFeatures, what: &str, span: Span) -> Checked {
        match self.features.contains(feature) {
            true => Ok(()),
            false => self.fail(declarations::feature_not_allowed(span, what, feature)),
        }
    }
}

/// A key that occurs twice.
struct Duplicate<K> {
    key: K,
    first: Span,
    second: Span,
}

fn find_duplicate<K: Ord + Copy>(uses: &mut [(K, Span)]) -> Option<Duplicate<K>> {
    tint_ir::sort(uses);
    let pair = uses.windows(2).find(|pair| pair[0].0 == pair[1].0)?;
    Some(Duplicate { key: pair[0].0, first: pair[0].1, second: pair[1].1 })
}
