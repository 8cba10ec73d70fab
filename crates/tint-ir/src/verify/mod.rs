//! The verifier. A module is well formed when:
//!
//! 1. Every block is a doubly linked list that ends in its only terminator.
//! 2. Every operand is in scope: defined earlier in its block or one around it, or earlier in its
//!    loop. A continuing block uses only those values of the body that precede every `Continue`.
//! 3. Each terminator stands where [`Op`](crate::Op) allows, and passes exactly the parameters or
//!    results of its target. Nothing leaves an initializer or continuing block early.
//! 4. Only a function's body and a loop's body and continuing block have parameters. Results and
//!    loop parameters are constructible, so a pointer or handle always has one known root.
//! 5. A `Switch` has one default block, and distinct constant selectors of its operand's type.
//! 6. Operands and results have the types that their operation demands, and none is abstract.
//! 7. A function's [`Contents`](crate::Contents) cover its instructions.
//! 8. No function calls itself, even through others, or calls an entry point.
//! 9. A global has a binding, a stage connection, qualifiers or an initializer only as its space allows.
//! 10. An override's operands are constants and earlier overrides.
//! 11. The place of a declaration is a variable or value that still exists, then integer indices.
//!     It is never an `Access`, which would be gone by the time the variable is looked for.
//! 12. An instruction has only flags that apply to it, and a memory order only if it is atomic.

mod operands;
mod structure;

use crate::{
    AddressSpace, EntityRef, FuncId, Function, Global, InstId, Module, Op, OverrideKind,
    Qualifiers, Span, Stage, TypeId, Value, ValueKind,
};

/// A broken invariant: always a fault of the compiler, never of the shader.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VerifyError {
    /// Which entity breaks which rule.
    pub message: String,
    /// Where the entity comes from in the source.
    pub span: Span,
}

impl std::fmt::Display for VerifyError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for VerifyError {}

/// Checks every invariant of the IR, and names the first entity that breaks one.
pub fn verify(module: &Module) -> Result<(), VerifyError> {
    for global in module.globals.values() {
        check_global(module, global).map_err(|rule| VerifyError {
            message: format!("global `{}`: {rule}", &module.symbols[global.name]),
            span: global.span,
        })?;
    }
    check_overrides(module)?;
    check_calls(module)?;
    module.functions.keys().try_for_each(|id| {
        structure::check(module, &module.functions[id])
            .and_then(|()| {
                check_declarations(module, &module.functions[id]).map_err(|rule| (None, rule))
            })
            .map_err(|(inst, rule)| function_error(module, id, inst, rule))
    })
}

/// The rule that is broken, if any.
type Check = Result<(), &'static str>;

fn require(holds: bool, rule: &'static str) -> Check {
    if holds { Ok(()) } else { Err(rule) }
}

#[cold]
fn function_error(module: &Module, id: FuncId, inst: Option<InstId>, rule: &str) -> VerifyError {
    let function = &module.functions[id];
    let name = function.name.map_or("", |name| &module.symbols[name]);
    let Some(inst) = inst else {
        return VerifyError { message: format!("function `{name}`: {rule}"), span: function.span };
    };
    let show = |ty| module.types.display(ty, &module.symbols).to_string();
    let operands = function.operands(inst).iter();
    let operands: Vec<_> = operands.map(|&value| show(module.type_of(function, value))).collect();
    let (op, operands, result) = (function.op(inst), operands.join(", "), show(function.ty(inst)));
    let message = format!("function `{name}`, {inst:?} `{op:?}({operands}) -> {result}`: {rule}");
    VerifyError { message, span: function.span_of(inst) }
}

fn check_global(module: &Module, global: &Global) -> Check {
    use AddressSpace::{Handle, Input, Output, Private, Storage, Uniform, Workgroup};
    require(global.space != AddressSpace::Function, "it is in the function space")?;
    let is_resource = matches!(global.space, Uniform | Storage | Handle);
    require(is_resource || global.binding.is_none(), "only resources have bindings")?;
    let is_io = matches!(global.space, Input | Output);
    require(is_io || global.io.is_none(), "only inputs and outputs have a stage connection")?;
    let is_array = matches!(module.types.get(global.ty), crate::Type::Array { .. });
    require(!global.is_per_vertex || (is_io && is_array), "it cannot be one for each vertex")?;
    let is_shared = is_resource || global.space == Workgroup;
    let is_unstable = global.qualifiers.intersects(Qualifiers::UNSTABLE);
    require(is_shared || !is_unstable, "only shared memory is coherent, volatile or aliased")?;
    let Some(initializer) = global.initializer else { return Ok(()) };
    let is_zero = module.is_zero(initializer);
    let is_allowed = global.space == Private || (global.space == Workgroup && is_zero);
    require(is_allowed, "only private variables have initializers, and workgroup ones zero")?;
    require(pipeline_type(module, initializer) == Some(global.ty), "its initializer does not fit")
}

fn check_declarations(module: &Module, function: &Function) -> Check {
    let op = |&value: &Value| function.definition(value).map(|(op, _)| op);
    let is_gone = |value| matches!(op(value), Some(Op::Replaced(_) | Op::Removed));
    let is_index = |&value| matches!(module.type_of(function, value), TypeId::I32 | TypeId::U32);
    for declaration in function.declarations() {
        let place @ [base, indices @ ..] = function.place(declaration) else { continue };
        require(!place.iter().any(is_gone), "a declaration names a value that is gone")?;
        require(op(base) != Some(Op::Access), "a declaration names an access chain")?;
        require(indices.iter().all(is_index), "a declaration has a mistyped index")?;
    }
    Ok(())
}

/// The type of a constant or override.
fn pipeline_type(module: &Module, value: Value) -> Option<TypeId> {
    match value.kind() {
        ValueKind::Const(id) => Some(module.constants.ty(id)),
        ValueKind::Override(id) => module.overrides.get(id).map(|node| node.ty),
        ValueKind::Inst(_) | ValueKind::Global(_) => None,
    }
}

fn check_overrides(module: &Module) -> Result<(), VerifyError> {
    for (id, node) in module.overrides.iter() {
        let is_earlier = |value: &Value| {
            value.as_const().is_some() || value.as_override().is_some_and(|operand| operand < id)
        };
        let is_ordered = match &node.kind {
            OverrideKind::Declared { default, .. } => default.iter().all(is_earlier),
            OverrideKind::Computed { operands, .. } => operands.iter().all(is_earlier),
            OverrideKind::ShortCircuit { left, right, .. } => is_earlier(left) && is_earlier(right),
        };
        if !is_ordered {
            let message = format!("{id:?}: an operand is no constant or earlier override");
            return Err(VerifyError { message, span: node.span });
        }
    }
    Ok(())
}

fn check_calls(module: &Module) -> Result<(), VerifyError> {
    let mut callers = vec![0_usize; module.functions.len()];
    for (id, function) in module.functions.iter() {
        for callee in function.callees() {
            let missing = || function_error(module, id, None, "it calls a missing function");
            *callers.get_mut(callee.index()).ok_or_else(missing)? += 1;
        }
    }
    for entry in &module.entry_points {
        let function = &module.functions[entry.function];
        let takes_nothing = function.params().is_empty() && function.result == TypeId::VOID;
        let is_sized = entry.workgroup_size.is_some() == (entry.stage == Stage::Compute);
        let has_primitives = entry.modes.geometry.is_some() == (entry.stage == Stage::Geometry);
        require(takes_nothing, "an entry point has parameters or a result")
            .and(require(callers[entry.function.index()] == 0, "an entry point is called"))
            .and(require(is_sized, "exactly the compute shaders have a workgroup size"))
            .and(require(has_primitives, "exactly the geometry shaders declare primitives"))
            .map_err(|rule| function_error(module, entry.function, None, rule))?;
    }

    match crate::find_recursion(module.functions.len(), |id| module.functions[id].callees()) {
        Some(id) => Err(function_error(module, id, None, "it is reached by recursion")),
        None => Ok(()),
    }
}
