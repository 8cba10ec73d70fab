//! What an entry point statically uses.

use rustc_hash::FxHashSet;
use smallvec::SmallVec;
use tint_ir::{
    ArraySize, EntryPoint, Function, GlobalId, IdSet, Module, OverrideId, OverrideKind, Type,
    TypeId, Value, ValueKind,
};

use super::sizes::{has_override_sized_types, is_override_sized};
use crate::{CallOrder, callees_first};

/// The functions, globals and overrides that an entry point statically uses, even in code that
/// never runs.
#[derive(Debug, Default)]
pub struct Reach {
    /// Each after those that it calls, so the entry point's own is last.
    pub functions: CallOrder,
    /// In the module's order.
    pub globals: SmallVec<[GlobalId; 24]>,
    /// In the module's order, so each follows its operands.
    pub overrides: Vec<OverrideId>,
}

impl Reach {
    /// All of `module`, but for the inputs and outputs that belong to no entry point.
    pub(super) fn everything(module: &Module) -> Reach {
        let interfaces = module.entry_points.iter().flat_map(|entry| &entry.interface).copied();
        let mentioned = module.functions.values().flat_map(Function::mentioned);
        let named: IdSet<_> = interfaces.chain(mentioned.filter_map(|it| it.as_global())).collect();
        let is_kept = |&id: &GlobalId| module.globals[id].io.is_none() || named.contains(id);
        Reach {
            functions: callees_first(module.functions.keys(), |id| module.functions[id].callees()),
            globals: module.globals.keys().filter(is_kept).collect(),
            overrides: module.overrides.keys().collect(),
        }
    }

    /// What `entry` uses, found in time proportional to it.
    pub fn of(module: &Module, entry: &EntryPoint) -> Reach {
        let mut search = Search {
            module,
            reach: Reach::default(),
            seen_globals: IdSet::new(),
            seen_overrides: IdSet::new(),
            seen_types: FxHashSet::default(),
        };
        let functions = callees_first([entry.function], |id| module.functions[id].callees());
        for function in functions.iter().map(|&id| &module.functions[id]) {
            for &value in function.mentioned().iter().filter(|it| it.as_inst().is_none()) {
                search.value(value);
            }
            if has_override_sized_types(module) {
                search.ty(function.result);
                function.all_insts().for_each(|inst| search.ty(function.ty(inst)));
            }
        }
        entry.interface.iter().for_each(|&global| search.value(global.into()));
        let sizes = entry.workgroup_size.iter().flatten().chain(&entry.subgroup_size);
        sizes.for_each(|&size| search.value(size));

        let mut next = 0;
        while let Some(&id) = search.reach.overrides.get(next) {
            next += 1;
            search.ty(module.overrides[id].ty);
            let operands = match &module.overrides[id].kind {
                OverrideKind::Declared { default, .. } => default.as_slice(),
                OverrideKind::Computed { operands, .. } => operands,
                &OverrideKind::ShortCircuit { left, right, .. } => &[left, right],
            };
            operands.iter().for_each(|&operand| search.value(operand));
        }
        search.reach.globals.sort_unstable();
        search.reach.overrides.sort_unstable();
        Reach { functions, ..search.reach }
    }
}

struct Search<'a> {
    module: &'a Module,
    reach: Reach,
    seen_globals: IdSet<GlobalId>,
    seen_overrides: IdSet<OverrideId>,
    seen_types: FxHashSet<TypeId>,
}

impl Search<'_> {
    #[inline(always)]
    fn value(&mut self, value: Value) {
        match value.kind() {
            ValueKind::Global(id) if !self.seen_globals.contains(id) => self.global(id),
            ValueKind::Override(id) if self.seen_overrides.insert(id) => {
                self.reach.overrides.push(id)
            }
            ValueKind::Const(id) if has_override_sized_types(self.module) => {
                self.ty(self.module.constants.ty(id))
            }
            _ => {}
        }
    }

    fn global(&mut self, id: GlobalId) {
        let global = &self.module.globals[id];
        self.seen_globals.insert(id);
        self.reach.globals.push(id);
        self.ty(global.ty);
        global.initializer.into_iter().for_each(|initializer| self.value(initializer));
    }

    fn ty(&mut self, ty: TypeId) {
        if !is_override_sized(self.module, ty) || !self.seen_types.insert(ty) {
            return;
        }
        let (element, size) = match self.module.types.get(ty.pointee()) {
            Type::Array { element, size, .. } => (element, size),
            Type::Buffer(size) => (TypeId::VOID, size),
            Type::Struct(id) => {
                return self.module.types[id].members.iter().for_each(|member| self.ty(member.ty));
            }
            _ => return,
        };
        self.ty(element);
        if let ArraySize::Override(id) = size {
            self.value(id.into());
        }
    }
}
