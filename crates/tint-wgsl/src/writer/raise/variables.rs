//! Which of another language's variables WGSL can declare.

use tint_diagnostics::Diagnostic;
use tint_ir::{
    Access, AddressSpace, ArraySize, EntityRef, Function, Global, GlobalId, IdSet, InstId, Module,
    Op, Span, Stage, Type, TypeFlags, TypeId, Types,
};
use tint_passes::is_override_sized;

use crate::writer::{Context, lacks};

const MAX_ELEMENTS: u32 = 65535;

/// Leaves out the variables that nothing uses, and refuses those of the rest that WGSL lacks.
pub(super) fn admit(module: &mut Module, cx: &mut Context<'_>) -> Result<(), Diagnostic> {
    let mut used = IdSet::new();
    for id in module.functions.keys() {
        module.edit(id, |module, function| admit_locals(module, function, &mut used))?;
    }
    for (id, global) in module.globals.iter() {
        if used.contains(id) {
            check(module, global)?;
        } else if global.io.is_none() {
            cx.declarations.omitted.insert(id);
        }
    }
    if module.entry_points.iter().any(|entry| entry.stage == Stage::Vertex) {
        protect_unwritten(module);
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

/// Does so for the variables of `function`, and adds the globals that it names to `used`.
fn admit_locals(
    module: &Module,
    function: &mut Function,
    used: &mut IdSet<GlobalId>,
) -> Result<(), Diagnostic> {
    let mut is_used = vec![false; function.inst_count()];
    for inst in function.all_insts().filter(|&inst| function.block_of(inst).is_some()) {
        for operand in function.operands(inst) {
            match is_used.get_mut(operand.inst_index()) {
                Some(is_used) => *is_used = true,
                None => used.extend(operand.as_global()),
            }
        }
    }
    for variable in function.find_insts(|op, _| matches!(op, Op::Var)).collect::<Vec<_>>() {
        if is_used[variable.index()] {
            let (ty, span) = (function.ty(variable).pointee(), function.span_of(variable));
            check_counts(&module.types, ty, span)?;
        } else {
            // A browser counts it against its limit on a function's variables.
            function.remove(variable);
        }
    }
    if module.types.all_flags().contains(TypeFlags::OVERRIDE_SIZED) {
        let mut values = function.walk().filter(|&inst| function.op(inst) != Op::Access);
        if let Some(inst) = values.find(|&inst| is_override_sized(module, function.ty(inst))) {
            return Err(needs_constant_size(function.span_of(inst)));
        }
    }
    Ok(())
}

fn needs_constant_size(span: Span) -> Diagnostic {
    lacks(span, "arrays sized by an override, but for whole workgroup variables")
        .with_note("give the override a value, or name an entry point")
}

/// A vertex shader may only use read-only buffers, and SPIR-V need not say that they are.
fn protect_unwritten(module: &mut Module) {
    let is_writable = |it: &Global| it.space == AddressSpace::Storage && it.access.can_write();
    if !module.globals.values().any(is_writable) {
        return;
    }
    let mut written = IdSet::new();
    for function in module.functions.values() {
        let writes =
            |&inst: &InstId| function.op(inst) == Op::Store || function.op(inst).is_atomic();
        let roots =
            function.walk().filter(writes).map(|it| function.root(function.operands(it)[0]));
        written.extend(roots.filter_map(|root| root.as_global()));
    }
    for (id, global) in module.globals.iter_mut() {
        if global.space == AddressSpace::Storage && !written.contains(id) {
            global.access = Access::Read;
        }
    }
    retype_pointers(module, AddressSpace::Storage);
}

/// Brings the pointers that were into `space` in line with the variables that they lead into.
pub(super) fn retype_pointers(module: &mut Module, space: AddressSpace) {
    for function in module.functions.values_mut() {
        for inst in function.find_insts(|_, ty| ty.space() == Some(space)).collect::<Vec<_>>() {
            if let Some(root) = function.root(inst.into()).as_global() {
                let pointer = module.globals[root].pointer_type();
                function.set_ty(inst, pointer.with_pointee(function.ty(inst).pointee()));
            }
        }
    }
}
