//! Says where the source's variables are: in memory, or after promotion in a series of values.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;
use spirv::NonsemanticShaderDebuginfo100Op as DebugOp;
use tint_diagnostics::Span;
use tint_ir::{CallId, Declaration, InstId, Op, Symbol, TypeId, Value};

use super::flags;
use crate::writer::emit::Emitter;
use crate::writer::emit::words::{Id, Ids};

/// What tells a variable from all others: its name, its place in the source, and the inlined call
/// that it belongs to.
type Identity = (Symbol, (Span, Option<CallId>));

#[derive(Default)]
pub(super) struct Variables<'a> {
    /// The declarations of the current function, by the value that holds them.
    by_holder: FxHashMap<InstId, SmallVec<[&'a Declaration; 1]>>,
    /// Those whose value has been defined. Nothing may stand among phis or parameters, so they wait
    /// for the next instruction.
    due: Vec<&'a Declaration>,
    /// The `DebugLocalVariable` of each.
    described: FxHashMap<Identity, Id>,
    /// The type that each has in the source, once one that has been split needs it.
    source_types: Option<FxHashMap<(Symbol, Span), TypeId>>,
    /// The `DebugExpression` that leaves a value as it is.
    identity: Id,
}

impl<'a> Emitter<'a> {
    pub(super) fn start_variables(&mut self) {
        let (function, mut counts) = (self.function, FxHashMap::<Identity, u32>::default());
        for declaration in function.declarations() {
            *counts.entry(self.identity(declaration)).or_default() += 1;
        }
        let variables = &mut self.debug().variables;
        variables.by_holder.clear();
        variables.described.clear();
        variables.due.clear();
        let mut seen = FxHashSet::default();
        for declaration in function.declarations() {
            // A place with indices is a pointer that has no instruction of its own.
            let &[holder] = function.place(declaration) else { continue };
            let identity = self.identity(declaration);
            let variables = &mut self.debug().variables;
            match holder.as_inst() {
                Some(inst) if seen.insert((inst, identity, &declaration.part)) => {
                    variables.by_holder.entry(inst).or_default().push(declaration);
                }
                // Nothing says from where on one of several constants holds.
                None if holder.as_const().is_some() && counts[&identity] == 1 => {
                    variables.due.push(declaration);
                }
                _ => {}
            }
        }
        function.params().iter().filter_map(|it| it.as_inst()).for_each(|it| self.note_value(it));
    }

    fn identity(&self, declaration: &Declaration) -> Identity {
        (declaration.name, self.module.debug.resolve(declaration.span))
    }

    /// Notes that `inst` has its id now.
    #[inline(never)]
    pub(in crate::writer::emit) fn note_value(&mut self, inst: InstId) {
        let variables = &mut self.debug().variables;
        variables.due.extend(variables.by_holder.remove(&inst).into_iter().flatten());
    }

    /// Describes the values that were defined last, and says where `inst` comes from.
    #[inline(never)]
    pub(in crate::writer::emit) fn describe_instruction(&mut self, inst: InstId) {
        for declaration in std::mem::take(&mut self.debug().variables.due) {
            self.describe_place(declaration);
        }
        if !matches!(self.function.op(inst), Op::Let | Op::Opaque) {
            self.locate(self.function.span_of(inst));
        }
    }

    fn describe_place(&mut self, declaration: &Declaration) {
        let holder = self.function.place(declaration)[0];
        let (id, ty) = (self.id(holder), self.type_of(holder));
        let is_variable =
            matches!(self.function.definition(holder), Some((Op::Var | Op::Param, _)));
        if id == Id::NONE || (ty.is_pointer() && !is_variable) || !self.may_describe(ty) {
            return;
        }
        let Some(variable) = self.local(declaration, holder) else { return };
        if self.debug().variables.identity == Id::NONE {
            self.debug().variables.identity = self.record(DebugOp::DebugExpression, ());
        }
        let operands = [variable, id, self.debug().variables.identity];
        let part: Ids = declaration.part.iter().map(|&index| self.literal(index)).collect();
        self.locate(declaration.span);
        let op = if ty.is_pointer() { DebugOp::DebugDeclare } else { DebugOp::DebugValue };
        self.remark(op, (operands, &part[..]));
    }

    /// The `DebugLocalVariable` of `declaration`, unless its type is not known.
    fn local(&mut self, declaration: &Declaration, holder: Value) -> Option<Id> {
        let identity @ (name, (span, call)) = self.identity(declaration);
        if let Some(&known) = self.debug().variables.described.get(&identity) {
            return Some(known);
        }
        let is_whole = declaration.part.is_empty();
        let ty = if is_whole { self.type_of(holder) } else { self.source_type(name, span)? };
        // A variable that the optimiser has taken apart may show up in any block first.
        let made_at = holder.as_inst().map(|inst| self.function.span_of(inst));
        let scope = match made_at.is_some_and(|it| self.module.debug.resolve(it) == (span, call)) {
            true if !matches!(self.function.definition(holder), Some((Op::Param, _))) => {
                self.lexical_scope(declaration.span)
            }
            _ => self.function_scope(call, span),
        };
        let is_own = made_at == Some(declaration.span) && call.is_none();
        let position = self.function.params().iter().position(|&param| is_own && param == holder);
        let argument = position.map(|position| self.literal(position as u32 + 1));

        let head = [self.name_string(Some(name)), self.debug_type(ty)];
        let operands = (head, self.place(span), [scope, self.literal(flags::LOCAL)], argument);
        let variable = self.record(DebugOp::DebugLocalVariable, operands);
        self.debug().variables.described.insert(identity, variable);
        Some(variable)
    }

    fn source_type(&mut self, name: Symbol, span: Span) -> Option<TypeId> {
        let debug = self.debug();
        let types = debug.variables.source_types.get_or_insert_with(|| {
            let functions = debug.source.functions.values();
            let insts = functions.flat_map(|it| it.all_insts().map(move |inst| (it, inst)));
            insts
                .filter_map(|(it, inst)| Some(((it.name_of(inst)?, it.span_of(inst)), it.ty(inst))))
                .collect()
        });
        types.get(&(name, span)).copied()
    }

    /// Describes each of the source's module-scope variables that has been declared.
    pub(super) fn describe_globals(&mut self) {
        for which in self.module.globals.keys() {
            let (id, global) = (self.global_ids[which], self.module.globals[which]);
            if id == Id::NONE || global.span == Span::NONE {
                continue;
            }
            let name = self.name_string(Some(global.name));
            let (ty, place) = (self.debug_type(global.ty), self.place(global.span));
            let rest = [self.debug().unit, name, id, self.literal(flags::DEFINITION)];
            self.record(DebugOp::DebugGlobalVariable, ([name, ty], place, rest));
        }
    }
}
