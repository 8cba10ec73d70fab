//! Says of each instruction its line, its function or lexical block, and where that was inlined.

use rustc_hash::FxHashMap;
use spirv::NonsemanticShaderDebuginfo100Op as DebugOp;
use tint_diagnostics::Span;
use tint_ir::{CallId, FuncId, Function, Module, SourcePosition, Symbol, TypeId};

use super::flags;
use crate::writer::emit::Emitter;
use crate::writer::emit::words::Id;

/// The scopes of the current function.
#[derive(Default)]
pub(super) struct Scopes {
    /// Its own `DebugFunction`.
    function: Id,
    /// The `DebugInlinedAt` of each call.
    inlined_at: FxHashMap<CallId, Id>,
    /// The `DebugLexicalBlock`s that are open, from the outermost in. Each starts with its first
    /// variable, so a block without one has none.
    blocks: Vec<LexicalBlock>,
    /// How many statements are around the current instruction.
    depth: usize,
    /// What the current basic block has been told so far.
    label: Id,
    scope: Option<(Id, Option<CallId>)>,
    position: Option<SourcePosition>,
}

struct LexicalBlock {
    id: Id,
    depth: usize,
    /// The inlined call that it is part of.
    call: Option<CallId>,
}

impl Emitter<'_> {
    /// Starts the description of the function `which`, whose first block has just begun.
    pub(in crate::writer::emit) fn describe_function(&mut self, which: FuncId) {
        let function = self.function;
        let types = signature(self.module, function);
        let described = self.describe_signature(function.name, function.span, &types);
        let debug = self.debug();
        debug.definitions.insert(which, described);
        debug.functions.entry(function.name).or_insert(described);
        debug.scopes = Scopes { function: described, ..Scopes::default() };

        self.locate(function.span);
        self.remark(DebugOp::DebugFunctionDefinition, [described, self.function_ids[which]]);
        self.start_variables();
    }

    fn describe_signature(&mut self, name: Option<Symbol>, span: Span, types: &[TypeId]) -> Id {
        let identity @ [name, _] = [self.name_string(name), self.describe_function_type(types)];
        let place @ [_, line, _] = self.place(span);
        let rest = [self.debug().unit, name, self.literal(flags::PUBLIC), line];
        self.record(DebugOp::DebugFunction, (identity, place, rest))
    }

    /// Runs `write`, which writes a nested statement or one of its blocks.
    #[inline]
    pub(in crate::writer::emit) fn nested(&mut self, write: impl FnOnce(&mut Self)) {
        if let Some(debug) = &mut self.debug {
            debug.scopes.depth += 1;
        }
        write(self);
        if let Some(scopes) = self.debug.as_mut().map(|debug| &mut debug.scopes) {
            scopes.depth -= 1;
            let open = scopes.blocks.partition_point(|block| block.depth <= scopes.depth);
            scopes.blocks.truncate(open);
        }
    }

    /// Says that the code which follows comes from `span`.
    pub(in crate::writer::emit) fn locate(&mut self, span: Span) {
        let (call, position) = (self.module.debug.resolve(span).1, self.position(span));
        let (scope, label) = (self.scope_in(call, span), self.flow.label());
        let scopes = &mut self.debug().scopes;
        if std::mem::replace(&mut scopes.label, label) != label {
            (scopes.scope, scopes.position) = (None, None);
        }
        let is_new_line = std::mem::replace(&mut scopes.position, position) != position;
        if scopes.scope.replace((scope, call)) != Some((scope, call)) {
            let inlined_at = call.map(|call| self.inlined_at(call));
            self.remark(DebugOp::DebugScope, (scope, inlined_at));
        }
        match position {
            _ if !is_new_line => {}
            Some(SourcePosition { file, line, column }) => {
                let extent = self.literals([line, line, column, column]);
                let file = self.debug().files[file as usize];
                self.remark(DebugOp::DebugLine, (file, extent));
            }
            None => self.remark(DebugOp::DebugNoLine, ()),
        }
    }

    /// The innermost scope of `call`, or with none of the function itself. `span` lies in it.
    fn scope_in(&mut self, call: Option<CallId>, span: Span) -> Id {
        let block = self.debug().scopes.blocks.iter().rfind(|block| block.call == call);
        block.map(|block| block.id).unwrap_or_else(|| self.function_scope(call, span))
    }

    /// The `DebugFunction` of the callee of `call`, or with none of the current function.
    pub(super) fn function_scope(&mut self, call: Option<CallId>, within: Span) -> Id {
        let Some(call) = call else { return self.debug().scopes.function };
        let name = self.module.debug.calls[call].callee;
        if let Some(&known) = self.debug().functions.get(&name) {
            return known;
        }
        // A function that the input's producer inlined is known only by its name.
        let source = self.debug().source;
        let described = match self.debug().originals.get(&name).map(|&id| &source.functions[id]) {
            Some(callee) => self.describe_signature(name, callee.span, &signature(source, callee)),
            None => self.describe_signature(name, within, &[TypeId::VOID]),
        };
        self.debug().functions.insert(name, described);
        described
    }

    /// The scope of a variable that is declared here, at `span`.
    pub(super) fn lexical_scope(&mut self, span: Span) -> Id {
        let call = self.module.debug.resolve(span).1;
        let parent = self.scope_in(call, span);
        let Scopes { depth, ref blocks, .. } = self.debug().scopes;
        let mut here = blocks.iter().rev().take_while(|block| block.depth == depth);
        if depth == 0 || here.any(|block| block.call == call) {
            return parent;
        }
        let place = self.place(span);
        let id = self.record(DebugOp::DebugLexicalBlock, (place, parent));
        self.debug().scopes.blocks.push(LexicalBlock { id, depth, call });
        id
    }

    /// A chain of calls can be as long as the source, so this does not recurse.
    fn inlined_at(&mut self, innermost: CallId) -> Id {
        let mut chain = Vec::new();
        let mut next = Some(innermost);
        while let Some(call) = next.filter(|it| !self.debug().scopes.inlined_at.contains_key(it)) {
            let site = self.module.debug.calls[call].span;
            next = self.module.debug.resolve(site).1;
            chain.push((call, site, next));
        }
        for (call, site, outer) in chain.into_iter().rev() {
            let ([_, line, _], scope) = (self.place(site), self.scope_in(outer, site));
            let outer = outer.map(|outer| self.debug().scopes.inlined_at[&outer]);
            let id = self.record(DebugOp::DebugInlinedAt, ([line, scope], outer));
            self.debug().scopes.inlined_at.insert(call, id);
        }
        self.debug().scopes.inlined_at[&innermost]
    }
}

/// The type of the result, and then those of the parameters.
fn signature(module: &Module, function: &Function) -> Vec<TypeId> {
    let params = function.params().iter().map(|&param| module.type_of(function, param));
    [function.result].into_iter().chain(params).collect()
}
