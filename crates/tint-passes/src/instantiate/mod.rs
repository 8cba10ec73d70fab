//! Copying what a writer is to write, with values for overrides: one entry point and what it
//! reaches, or the whole module.

mod overrides;
mod reach;
mod sizes;

use std::rc::Rc;

use smallvec::SmallVec;
use tint_diagnostics::Diagnostic;
use tint_ir::{
    EntityRef, EntryPoint, FuncId, Function, GlobalId, IdSet, InstId, Module, PrimaryMap,
    SMALL_BUILD, Value, ValueKind, eval,
};

use overrides::{Outcome, Overrides, Unset};
pub use reach::Reach;
use sizes::fail;
pub(crate) use sizes::has_override_sized_types;
pub use sizes::is_override_sized;

/// Copies `entry` and what it statically uses out of `module`, as WebGPU's pipeline creation does.
///
/// Each of `values` names an override or specialisation constant, by name or by decimal id. The
/// copy has no overrides left; its globals keep their order, and each function follows those that
/// it calls. If `module` is [frozen](Module::freeze), the time taken depends only on what is copied.
pub fn instantiate<'a>(
    module: &Module,
    entry: &EntryPoint,
    values: impl IntoIterator<Item = (&'a str, f64)>,
) -> Result<Box<Module>, Diagnostic> {
    let (reach, entries) = (Reach::of(module, entry), std::slice::from_ref(entry));
    copy(module, entries, &reach, &mut values.into_iter(), Unset::TakesDefault)
}

/// Copies all of `module`, also what no entry point uses. The overrides that `values` names become
/// constants, as does all that follows from them alone. The others stay open.
pub fn instantiate_module<'a>(
    module: &Module,
    values: impl IntoIterator<Item = (&'a str, f64)>,
) -> Result<Box<Module>, Diagnostic> {
    let reach = Reach::everything(module);
    copy(module, &module.entry_points, &reach, &mut values.into_iter(), Unset::StaysOpen)
}

fn copy(
    module: &Module,
    entries: &[EntryPoint],
    reach: &Reach,
    values: &mut dyn Iterator<Item = (&str, f64)>,
    unset: Unset,
) -> Result<Box<Module>, Diagnostic> {
    check_interfaces(module, entries, reach)?;
    let mut copy = Box::new(Module {
        conventions: module.conventions,
        spirv_minor_version: module.spirv_minor_version,
        diagnostic_filters: module.diagnostic_filters.clone(),
        parameter_qualifiers: module.parameter_qualifiers,
        enables_f16: module.enables_f16,
        extra_scalars: module.extra_scalars,
        symbols: module.symbols.clone(),
        types: module.types.clone(),
        constants: module.constants.clone(),
        ..Module::default()
    });
    copy.debug.lines = module.debug.lines.clone();
    let overrides = Overrides::evaluate(module, &mut copy, &reach.overrides, values, unset)?;
    let functions = reach.functions.iter().copied().zip((0..).map(FuncId::new));
    let mut functions: SmallVec<_> = functions.collect();
    tint_ir::sort(&mut functions);
    let mut instance =
        Instance { source: module, copy: &mut copy, overrides, globals: &reach.globals, functions };
    instance.fill(reach, entries).map_err(Rc::unwrap_or_clone)?;
    Ok(copy)
}

/// Refuses an entry point that uses an input or output which it does not list. Only SPIR-V can say so.
fn check_interfaces(
    module: &Module,
    entries: &[EntryPoint],
    all: &Reach,
) -> Result<(), Diagnostic> {
    if SMALL_BUILD || module.spirv_minor_version.is_none() {
        return Ok(());
    }
    for entry in entries {
        let own = (entries.len() > 1).then(|| Reach::of(module, entry));
        let listed: IdSet<GlobalId> = entry.interface.iter().copied().collect();
        let mut unlisted =
            own.as_ref().unwrap_or(all).globals.iter().filter(|&&id| !listed.contains(id));
        if let Some(&id) = unlisted.find(|&&id| module.globals[id].io.is_some()) {
            let [user, name] = [entry.name, module.globals[id].name].map(|it| &module.symbols[it]);
            let message = format!("`{user}` uses `{name}`, which its `OpEntryPoint` does not list");
            return Err(Diagnostic::error(entry.span, message));
        }
    }
    Ok(())
}

struct Instance<'a> {
    source: &'a Module,
    copy: &'a mut Module,
    overrides: Overrides<'a>,
    /// The original of each global of the copy, in ascending order.
    globals: &'a [GlobalId],
    /// Each original function with its copy, in ascending order.
    functions: SmallVec<[(FuncId, FuncId); 12]>,
}

impl Instance<'_> {
    fn fill(&mut self, reach: &Reach, entries: &[EntryPoint]) -> Outcome<()> {
        // Lowering adds a few of each.
        self.copy.globals = PrimaryMap::with_capacity(reach.globals.len() + 4);
        self.copy.functions = PrimaryMap::with_capacity(reach.functions.len() + 1);
        self.copy.entry_points = Vec::with_capacity(entries.len());
        reach.globals.iter().try_for_each(|&id| self.global(id))?;
        reach.functions.iter().try_for_each(|&id| self.function(id))?;
        entries.iter().try_for_each(|entry| self.entry_point(entry))
    }

    #[inline]
    fn new_global(&self, original: GlobalId) -> GlobalId {
        match self.globals.get(original.index()) {
            // None before it is left out.
            Some(&same) if same == original => original,
            _ => GlobalId::new(self.globals.partition_point(|&id| id < original)),
        }
    }

    fn new_function(&self, original: FuncId) -> FuncId {
        self.functions[self.functions.partition_point(|&(id, _)| id < original)].1
    }

    #[inline]
    fn value(&mut self, value: Value) -> Outcome<Value> {
        match value.kind() {
            ValueKind::Global(id) => Ok(self.new_global(id).into()),
            ValueKind::Inst(_) => Ok(value),
            _ if self.overrides.is_empty() => Ok(value),
            _ => self.overrides.get(self.copy, value),
        }
    }

    fn global(&mut self, id: GlobalId) -> Outcome<()> {
        let mut global = self.source.globals[id];
        global.ty = self.overrides.ty(self.copy, global.ty, global.span)?;
        global.initializer = global.initializer.map(|value| self.value(value)).transpose()?;
        self.copy.globals.push(global);
        Ok(())
    }

    fn function(&mut self, id: FuncId) -> Outcome<()> {
        let original = &self.source.functions[id];
        let mut function = original.roomy_copy();
        for value in function.mentioned_mut().iter_mut().filter(|it| it.as_inst().is_none()) {
            *value = self.value(*value)?;
        }
        function.map_callees(|callee| self.new_function(callee));
        if !self.overrides.is_empty() {
            function.result = self.overrides.ty(self.copy, function.result, function.span)?;
            for inst in function.all_insts() {
                let (ty, span) = (function.ty(inst), function.span_of(inst));
                function.set_ty(inst, self.overrides.ty(self.copy, ty, span)?);
                self.check_operands(original, &function, inst)?;
            }
        }
        // It has counted as a static use and been checked. No pass need meet it.
        function.remove_detached_code();
        self.copy.functions.push(function);
        Ok(())
    }

    /// Applies WGSL's rules for constant operands where overrides have made new ones.
    fn check_operands(
        &self,
        original: &Function,
        function: &Function,
        inst: InstId,
    ) -> Outcome<()> {
        let (before, operands) = (original.operands(inst), function.operands(inst));
        let Some(&first) = operands.first() else { return Ok(()) };
        let first = self.copy.type_of(function, first);
        let is_changed = before.iter().any(|value| value.as_override().is_some())
            || first != self.source.type_of(original, before[0]);
        if !is_changed || !self.source.conventions.checks_overrides {
            return Ok(());
        }
        eval::check_operands(self.copy, function.op(inst), function.ty(inst), first, operands)
            .or_else(|error| fail(function.span_of(inst), error.message))
    }

    fn entry_point(&mut self, original: &EntryPoint) -> Outcome<()> {
        self.check_sizes(original)?;
        let mut entry = original.clone();
        entry.function = self.new_function(entry.function);
        for global in &mut entry.interface {
            *global = self.new_global(*global);
        }
        for size in entry.workgroup_size.iter_mut().flatten().chain(&mut entry.subgroup_size) {
            *size = self.value(*size)?;
        }
        self.copy.entry_points.push(entry);
        Ok(())
    }

    fn check_sizes(&mut self, entry: &EntryPoint) -> Outcome<()> {
        let Some(sizes) = entry.workgroup_size else { return Ok(()) };
        let mut positive = |size, what| self.overrides.positive(self.copy, size, what, entry.span);
        let [x, y, z] = sizes.map(|size| positive(size, "the workgroup size"));
        let (width, ..) = (x?, y?, z?);
        let Some(size) = entry.subgroup_size else { return Ok(()) };
        let message = match (positive(size, "the subgroup size")?, width) {
            (Some(size), _) if !size.is_power_of_two() => {
                format!("the subgroup size must be a power of two, not {size}")
            }
            (Some(size), Some(width)) if width % size != 0 => {
                format!(
                    "the workgroup's width, {width}, is no multiple of the subgroup size, {size}"
                )
            }
            _ => return Ok(()),
        };
        fail(entry.span, message)
    }
}
