//! Which of another language's variables WGSL can declare.

use tint_diagnostics::Diagnostic;
use tint_ir::{
    Access, AddressSpace, ArraySize, Function, Global, GlobalId, IdSet, Module, Op, Stage, Type,
    TypeFlags, TypeId,
};

use crate::writer::{Context, lacks};

/// Leaves out the variables that nothing uses, and refuses those of the rest that WGSL lacks.
pub(super) fn admit(module: &mut Module, cx: &mut Context<'_>) -> Result<(), Diagnostic> {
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
    let flags = module.types.flags(global.ty);
    if global.is_buffer_array {
        return Err(lacks(global.span, "arrays of buffers"));
    }
    if flags.contains(TypeFlags::HANDLE | TypeFlags::ARRAY) {
        return Err(lacks(global.span, "arrays of textures or samplers"));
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

fn is_override_sized(module: &Module, ty: TypeId) -> bool {
    module.types.flags(ty.pointee()).contains(TypeFlags::OVERRIDE_SIZED)
}

fn needs_constant_size(span: tint_ir::Span) -> Diagnostic {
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
