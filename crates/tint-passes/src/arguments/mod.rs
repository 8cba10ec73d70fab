//! Call arguments for a target that cannot pass every pointer, texture and sampler.
//!
//! The target's [`ArgumentRules`] say which it can. For every other, the callee is specialised: a
//! copy of it names the variable itself and takes the indices as values.

mod buffers;
mod plan;
mod rules;
mod signature;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tint_diagnostics::Diagnostic;
use tint_ir::{
    Builder, Contents, Effects, FuncId, Function, IdSet, InstId, Module, Op, TypeFlags, Value,
};

use crate::optimize::remove_dead_functions;
use crate::{CallGraph, SideEffects};
use plan::Plan;
pub use rules::{ArgumentRules, Parts};
use signature::Signature;

/// How many instructions the specialised copies of functions may have, beyond one copy of each.
pub const MAX_SPECIALIZED_INSTRUCTIONS: usize = 1 << 20;

/// Leaves no pointer or handle in a `Let`, and none as an argument but those that `rules` allow.
///
/// # Errors
/// If the specialised copies would pass [`MAX_SPECIALIZED_INSTRUCTIONS`].
pub fn legalize_arguments(module: &mut Module, rules: ArgumentRules) -> Result<(), Diagnostic> {
    for id in module.functions.keys() {
        if module.functions[id].contents().contains(Contents::LET) {
            bypass(module, id, |op| matches!(op, Op::Let));
        }
    }
    if !module.functions.values().any(|function| takes_references(module, function)) {
        return Ok(());
    }
    let mut legalizer = Legalizer::new(module, rules);
    while let Some(id) = legalizer.pending.pop() {
        buffers::apply_limits(module, id);
        module.edit(id, |module, function| legalizer.calls(module, function))?;
        if module.types.all_flags().contains(TypeFlags::BUFFER) {
            bypass(module, id, |op| op == buffers::LIMIT);
        }
    }
    remove_dead_functions(module, &CallGraph::of(module));
    Ok(())
}

/// What [`legalize_arguments`] claims, for [`PassManager::check`](crate::PassManager::check).
pub fn check_arguments(module: &Module, rules: ArgumentRules) -> Result<(), &'static str> {
    let is_legal = |function: &Function, &argument: &Value| {
        let ty = module.type_of(function, argument);
        let is_whole = function.root(argument) == argument;
        !module.types.is_reference(ty)
            || (rules.passes(module, ty) && (is_whole || rules.parts == Parts::Passed))
    };
    for function in module.functions.values() {
        for inst in function.walk() {
            let mut operands = function.operands(inst).iter();
            match function.op(inst) {
                Op::Let if module.types.is_reference(function.ty(inst)) => {
                    return Err("a `Let` holds a pointer or handle");
                }
                Op::Call(_) if !operands.all(|argument| is_legal(function, argument)) => {
                    return Err("a call passes a reference that the target cannot");
                }
                _ => {}
            }
        }
    }
    Ok(())
}

fn takes_references(module: &Module, function: &Function) -> bool {
    function
        .params()
        .iter()
        .any(|&param| module.types.is_reference(module.type_of(function, param)))
}

/// Replaces each operation that `is_alias` and gives a reference with its operand.
fn bypass(module: &mut Module, id: FuncId, is_alias: impl Fn(Op) -> bool) {
    let function = &module.functions[id];
    let candidates = function.find_insts(|op, ty| is_alias(op) & !ty.is_numeric());
    let aliases: Vec<_> =
        candidates.filter(|&it| module.types.is_reference(function.ty(it))).collect();
    if !aliases.is_empty() {
        module.edit(id, |_, function| {
            aliases.into_iter().for_each(|it| function.replace(it, function.operands(it)[0]));
        });
    }
}

struct Legalizer {
    rules: ArgumentRules,
    side_effects: SideEffects,
    /// The functions whose calls are yet to be seen.
    pending: Vec<FuncId>,
    /// The original functions that have been queued or copied.
    reached: IdSet<FuncId>,
    copies: FxHashMap<(FuncId, Signature), FuncId>,
    budget: usize,
}

impl Legalizer {
    fn new(module: &Module, rules: ArgumentRules) -> Legalizer {
        // What a callee reads and writes matters only where its arguments must not alias.
        let side_effects = match rules.aliasing {
            true => SideEffects::default(),
            false => SideEffects::of_some(module, &CallGraph::of(module), |function| {
                takes_references(module, function)
            }),
        };
        Legalizer {
            rules,
            side_effects,
            pending: module.entry_points.iter().map(|entry| entry.function).collect(),
            reached: IdSet::new(),
            copies: FxHashMap::default(),
            budget: MAX_SPECIALIZED_INSTRUCTIONS,
        }
    }

    fn calls(&mut self, module: &mut Module, function: &mut Function) -> Result<(), Diagnostic> {
        let calls = function.calls().filter(|&(call, _)| function.is_in_body(call));
        for (call, callee) in calls.collect::<SmallVec<[_; 8]>>() {
            if takes_references(module, &module.functions[callee]) {
                self.call(&mut Builder::before(module, function, call), call, callee)?;
            } else if self.reached.insert(callee) {
                self.pending.push(callee);
            }
        }
        Ok(())
    }

    fn call(
        &mut self,
        b: &mut Builder<'_>,
        call: InstId,
        callee: FuncId,
    ) -> Result<(), Diagnostic> {
        let Plan { signature, mut arguments, parts } =
            Plan::of(b, call, callee, &self.side_effects[callee], self.rules);
        let mut written: SmallVec<[(Value, Value); 2]> = SmallVec::new();
        for (position, effects) in parts {
            let part = arguments[position];
            let contents = b.load(part);
            arguments[position] = b.var(b.type_of(contents), Some(contents));
            if effects.contains(Effects::WRITES) {
                written.push((part, arguments[position]));
            }
        }
        let copy = self.specialize(b, callee, signature)?;
        b.function.set_op(call, Op::Call(copy));
        b.function.set_operands(call, &arguments);
        b.position = b.function.after(call);
        for (part, temporary) in written {
            let contents = b.load(temporary);
            b.store(part, contents);
        }
        Ok(())
    }

    fn specialize(
        &mut self,
        b: &mut Builder<'_>,
        callee: FuncId,
        signature: Signature,
    ) -> Result<FuncId, Diagnostic> {
        let key = (callee, signature);
        if let Some(&copy) = self.copies.get(&key) {
            return Ok(copy);
        }
        if !self.reached.insert(callee) {
            // Even an empty function takes room.
            let cost = b.module.functions[callee].inst_count() + key.1.len() + 16;
            self.budget = self.budget.checked_sub(cost).ok_or_else(|| too_many_copies(b))?;
        }
        let copy = b.module.functions.push(b.module.functions[callee].clone());
        b.module.edit(copy, |module, function| key.1.apply(module, function));
        self.copies.insert(key, copy);
        self.pending.push(copy);
        Ok(copy)
    }
}

#[cold]
fn too_many_copies(b: &Builder<'_>) -> Diagnostic {
    Diagnostic::error(b.span, "the shader passes too many combinations of pointers and textures")
        .with_note(format!(
            "a function is copied for each combination, and the copies may have at most \
             {MAX_SPECIALIZED_INSTRUCTIONS} instructions"
        ))
}
