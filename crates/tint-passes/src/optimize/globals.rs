//! Passes over private and workgroup variables, which no host can see.

use tint_ir::{
    AddressSpace, Builder, EntityRef, FuncId, Function, Global, GlobalId, IdSet, InstFlags, InstId,
    Module, Op, PrimaryMap, Qualifiers, SecondaryMap, Value,
};

/// Makes a private variable that only an entry point's own function names a local one, which the
/// memory passes can promote.
pub(crate) fn localize(module: &mut Module) {
    if !module.globals.values().any(|global| global.space == AddressSpace::Private) {
        return;
    }
    let entries: IdSet<_> = module.entry_points.iter().map(|entry| entry.function).collect();
    let mut stays = IdSet::new();
    for (id, function) in module.functions.iter() {
        for_each_global_use(function, |inst, global| {
            let is_plain = matches!(function.op(inst), Op::Load | Op::Store | Op::Access);
            if !is_plain || !entries.contains(id) {
                stays.insert(global);
            }
        });
    }
    for id in module.functions.keys().filter(|&id| entries.contains(id)) {
        localize_in(module, id, &stays);
    }
}

fn localize_in(module: &mut Module, id: FuncId, stays: &IdSet<GlobalId>) {
    module.edit(id, |module, function| {
        let insts: Vec<InstId> = function.walk().collect();
        let mut locals: SecondaryMap<GlobalId, Option<Value>> = SecondaryMap::new();
        let b = &mut Builder::before(module, function, insts[0]);
        for inst in insts {
            let Some(&base) = b.function.operands(inst).first() else { continue };
            if let Some(id) = base.as_global()
                && b.module.globals[id].space == AddressSpace::Private
                && !stays.contains(id)
            {
                b.function.operands_mut(inst)[0] =
                    *locals[id].get_or_insert_with(|| declare(b, id));
            }
            if b.function.op(inst) == Op::Access {
                let base = b.type_of(b.function.operands(inst)[0]);
                b.function.set_ty(inst, base.with_pointee(b.function.ty(inst).pointee()));
            }
        }
    });
}

fn declare(b: &mut Builder<'_>, id: GlobalId) -> Value {
    let global = b.module.globals[id];
    b.span = global.span;
    let local = b.var(global.ty, global.initializer);
    if global.qualifiers.contains(Qualifiers::RELAXED_PRECISION) {
        b.flagged(InstFlags::RELAXED_PRECISION, local);
    }
    b.function.set_name(local.as_inst().expect("it is a `Var`"), Some(global.name));
    if b.module.debug.is_recording() {
        b.function.declare(global.name, global.span, &[], &[local]);
    }
    local
}

/// Removes the private and workgroup variables that are never read, and the stores to them.
pub(crate) fn remove_dead(module: &mut Module) {
    if !module.globals.values().any(is_internal) {
        return;
    }
    let mut is_read = IdSet::new();
    for function in module.functions.values() {
        for_each_global_use(function, |inst, global| {
            if !matches!(function.op(inst), Op::Store | Op::Access) {
                is_read.insert(global);
            }
        });
    }
    let mut kept = PrimaryMap::new();
    let mut renumbered: SecondaryMap<GlobalId, Option<GlobalId>> = SecondaryMap::new();
    for (id, global) in module.globals.iter() {
        renumbered[id] = (!is_internal(global) || is_read.contains(id)).then(|| kept.push(*global));
    }
    if kept.len() == module.globals.len() {
        return;
    }
    module.globals = kept;
    // Removed instructions leave their operands behind, and those must name something.
    let placeholder = module.constants.scalar(false).into();
    for function in module.functions.values_mut() {
        let mut dead = Vec::new();
        for_each_global_use(function, |inst, id| {
            dead.extend(renumbered[id].is_none().then_some(inst))
        });
        dead.into_iter().for_each(|inst| function.remove(inst));
        function.forget_places(|function, value| match value.as_global() {
            Some(id) => renumbered[id].is_none(),
            None => matches!(function.definition(value), Some((Op::Removed, _))),
        });
        for value in function.mentioned_mut() {
            if let Some(id) = value.as_global() {
                *value = renumbered[id].map_or(placeholder, Value::from);
            }
        }
    }
    for id in module.entry_points.iter_mut().flat_map(|entry| &mut entry.interface) {
        *id = renumbered[*id].expect("inputs and outputs stay");
    }
}

fn is_internal(global: &Global) -> bool {
    matches!(global.space, AddressSpace::Private | AddressSpace::Workgroup)
        && !global.qualifiers.intersects(Qualifiers::UNSTABLE)
}

/// Shows `visit` each instruction with an operand that points into a global, and that global.
fn for_each_global_use(function: &Function, mut visit: impl FnMut(InstId, GlobalId)) {
    let mut roots: Vec<Option<GlobalId>> = vec![None; function.inst_count()];
    for inst in function.walk() {
        for operand in function.operands(inst) {
            let root = roots.get(operand.inst_index()).copied();
            if let Some(global) = root.unwrap_or_else(|| operand.as_global()) {
                visit(inst, global);
                if function.op(inst) == Op::Access {
                    roots[inst.index()] = Some(global);
                }
            }
        }
    }
}
