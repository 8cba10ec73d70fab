//! Which of another language's variables WGSL can declare.

use tint_diagnostics::Diagnostic;
use tint_ir::{
    Access, AddressSpace, ArraySize, Function, Global, GlobalId, IdSet, InstId, Module, Op, Span,
    Stage, Type, TypeFlags, TypeId, Types,
};

use crate::writer::{Context, lacks};

const MAX_ELEMENTS: u32 = 65535;

/// Leaves out the variables that nothing uses, and refuses those of the rest that WGSL lacks.
pub(super) fn admit(module: &mut Module, cx: &mut Context<'_>) -> Result<(), Diagnostic> {
    remove_unused_locals(module);
    let (mut used, mut written) = (IdSet::new(), IdSet::new());
    for function in module.functions.values() {
        for inst in function.walk() {
            let operands = function.operands(inst);
            used.extend(operands.iter().filter_map(|operand| operand.as_global()));
            if function.op(inst) == Op::Store || function.op(inst).is_atomic() {
                written.extend(function.root(operands[0]).as_global());
            }
            if is_override_sized(module, function.ty(inst)) && function.op(inst) != Op::Access {
                return Err(needs_constant_size(function.span_of(inst)));
            }
            if function.op(inst) == Op::Var {
                check_counts(&module.types, function.ty(inst).pointee(), function.span_of(inst))?;
            }
        }
    }
    for (id, global) in module.globals.iter() {
        if used.contains(id) {
            check(module, global)?;
        } else if global.io.is_none() {
            cx.declarations.omitted.insert(id);
        }
    }
    if module.entry_points.iter().any(|entry| entry.stage == Stage::Vertex) {
        protect_unwritten(module, &written);
    }
    Ok(())
}

fn check(module: &Module, global: &Global) -> Result<(), Diagnostic> {
    if global.space != AddressSpace::Storage {
        check_counts(&module.types, global.ty, global.span)?;
    }
    let contents = match module.types.get(global.ty) {
        Type::Array { element, size: ArraySize::Override(_), .. }
            if global.space == AddressSpace::Workgroup =>
        {
            element
        }
        _ => global.ty,
    };
    if is_override_sized(module, contents) { Err(needs_constant_size(global.span)) } else { Ok(()) }
}

/// Refuses an array that no browser takes outside a storage buffer.
fn check_counts(types: &Types, ty: TypeId, span: Span) -> Result<(), Diagnostic> {
    match types.get(ty) {
        _ if types.layout(ty).size <= MAX_ELEMENTS => Ok(()),
        Type::Array { size: ArraySize::Fixed(count), .. } if count > MAX_ELEMENTS => {
            let message = format!("browsers allow only {MAX_ELEMENTS} elements in such an array");
            Err(Diagnostic::error(span, message).with_note("only a storage buffer may have more"))
        }
        Type::Array { element, .. } => check_counts(types, element, span),
        Type::Struct(id) => {
            types[id].members.iter().try_for_each(|member| check_counts(types, member.ty, span))
        }
        _ => Ok(()),
    }
}

/// A browser counts them against its limit on a function's variables.
fn remove_unused_locals(module: &mut Module) {
    for id in module.functions.keys() {
        module.edit(id, |_, function| {
            let operands = function.walk().flat_map(|inst| function.operands(inst));
            let used: IdSet<InstId> = operands.filter_map(|operand| operand.as_inst()).collect();
            for inst in function.all_insts() {
                if function.op(inst) == Op::Var && !used.contains(inst) {
                    function.remove(inst);
                }
            }
        });
    }
}

fn is_override_sized(module: &Module, ty: TypeId) -> bool {
    module.types.flags(ty.pointee()).contains(TypeFlags::OVERRIDE_SIZED)
}

fn needs_constant_size(span: Span) -> Diagnostic {
    lacks(span, "arrays sized by an override, but for whole workgroup variables")
        .with_note("give the override a value, or name an entry point")
}

/// A vertex shader may only use read-only buffers, and SPIR-V need not say that they are.
fn protect_unwritten(module: &mut Module, written: &IdSet<GlobalId>) {
    for (id, global) in module.globals.iter_mut() {
        if global.space == AddressSpace::Storage && !written.contains(id) {
            global.access = Access::Read;
        }
    }
    retype_pointers(module, AddressSpace::Storage);
}

/// Brings the pointers that were into `space` in line with the variables that they lead into.
pub(super) fn retype_pointers(module: &mut Module, space: AddressSpace) {
    let is_stale = |function: &Function, inst| function.ty(inst).space() == Some(space);
    for function in module.functions.values_mut() {
        for inst in function.all_insts() {
            if is_stale(function, inst)
                && let Some(root) = function.root(inst.into()).as_global()
            {
                let pointer = module.globals[root].pointer_type();
                function.set_ty(inst, pointer.with_pointee(function.ty(inst).pointee()));
            }
        }
    }
}
