//! Pipeline creation: one entry point, what it reaches, and values for its overrides.

mod overrides;
mod reach;

use rustc_hash::FxHashMap;
use tint_diagnostics::Diagnostic;
use tint_ir::{
    ArraySize, Contents, EntityRef, EntryPoint, FuncId, Function, GlobalId, InstId, Language,
    Module, Op, Span, Type, TypeFlags, TypeId, Value, ValueKind, eval,
};

use overrides::Overrides;
pub use reach::Reach;

/// Copies `entry` and what it statically uses out of `module`, as WebGPU's pipeline creation does.
///
/// Each of `values` names an override or specialisation constant, by name or by decimal id. The
/// copy has no overrides left; its globals keep their order, and each function follows those that
/// it calls. If `module` is [frozen](Module::freeze), the time taken depends only on what is copied.
pub fn instantiate<'a>(
    module: &Module,
    entry: &EntryPoint,
    values: impl IntoIterator<Item = (&'a str, f64)>,
) -> Result<Module, Diagnostic> {
    let mut copy = Module {
        language: module.language,
        symbols: module.symbols.clone(),
        types: module.types.clone(),
        constants: module.constants.clone(),
        ..Module::default()
    };
    let reach = Reach::of(module, entry);
    let overrides = Overrides::evaluate(module, &mut copy, &reach.overrides, values)?;
    let mut instance = Instance {
        source: module,
        copy,
        overrides,
        globals: reach.globals.iter().zip((0..).map(GlobalId::new)).map(|(&a, b)| (a, b)).collect(),
        functions: FxHashMap::default(),
        has_resized_globals: false,
    };
    instance.copy.globals.reserve(reach.globals.len());
    reach.globals.iter().try_for_each(|&id| instance.global(id))?;
    reach.functions.iter().try_for_each(|&id| instance.function(id))?;
    instance.entry_point(entry)?;
    Ok(instance.copy)
}

struct Instance<'a> {
    source: &'a Module,
    copy: Module,
    overrides: Overrides,
    globals: FxHashMap<GlobalId, GlobalId>,
    functions: FxHashMap<FuncId, FuncId>,
    has_resized_globals: bool,
}

impl Instance<'_> {
    #[inline]
    fn value(&self, value: Value) -> Result<Value, Diagnostic> {
        Ok(match value.kind() {
            ValueKind::Global(id) => self.globals[&id].into(),
            ValueKind::Override(id) => self.overrides.get(id)?.into(),
            ValueKind::Inst(_) | ValueKind::Const(_) => value,
        })
    }

    fn global(&mut self, id: GlobalId) -> Result<(), Diagnostic> {
        let mut global = self.source.globals[id];
        self.has_resized_globals |= is_override_sized(self.source, global.ty);
        global.ty = self.ty(global.ty, global.span)?;
        global.initializer = global.initializer.map(|value| self.value(value)).transpose()?;
        self.copy.globals.push(global);
        Ok(())
    }

    fn function(&mut self, id: FuncId) -> Result<(), Diagnostic> {
        let original = &self.source.functions[id];
        let mut function = original.clone();
        for value in function.mentioned_mut() {
            *value = self.value(*value)?;
        }
        if function.contents().contains(Contents::CALL) {
            for inst in function.all_insts() {
                if let Op::Call(callee) = function.op(inst) {
                    function.set_op(inst, Op::Call(self.functions[&callee]));
                }
            }
        }
        if !self.overrides.is_empty() {
            function.result = self.ty(function.result, function.span)?;
            for inst in function.all_insts() {
                function.set_ty(inst, self.ty(function.ty(inst), function.span_of(inst))?);
                self.check_operands(original, &function, inst)?;
            }
        }
        self.functions.insert(id, self.copy.functions.push(function));
        Ok(())
    }

    /// Applies the rules for constant operands where overrides have made new ones.
    fn check_operands(
        &self,
        original: &Function,
        function: &Function,
        inst: InstId,
    ) -> Result<(), Diagnostic> {
        let (before, operands) = (original.operands(inst), function.operands(inst));
        let Some(&first) = before.first() else { return Ok(()) };
        let is_changed = before.iter().any(|value| value.as_override().is_some())
            || (self.has_resized_globals
                && is_override_sized(self.source, self.source.type_of(original, first)));
        if !is_changed || self.source.language != Language::Wgsl {
            return Ok(());
        }
        let first = self.copy.type_of(function, operands[0]);
        eval::check_operands(&self.copy, function.op(inst), function.ty(inst), first, operands)
            .map_err(|error| Diagnostic::error(function.span_of(inst), error.message))
    }

    /// `ty`, with every size that an override gives fixed.
    fn ty(&mut self, ty: TypeId, span: Span) -> Result<TypeId, Diagnostic> {
        if !is_override_sized(self.source, ty) {
            return Ok(ty);
        }
        let fixed = match self.source.types.get(ty.pointee()) {
            Type::Array { element, size, stride } => {
                let element = self.ty(element, span)?;
                Type::Array { element, size: self.size(size, "the array's element count")?, stride }
            }
            Type::Buffer(size) => match self.size(size, "the buffer's size")? {
                ArraySize::Fixed(bytes) if bytes % 2 != 0 => {
                    return Err(Diagnostic::error(
                        span,
                        format!("the buffer's size, {bytes}, is odd"),
                    ));
                }
                size => Type::Buffer(size),
            },
            other => other,
        };
        let fixed = self.copy.types.intern(fixed);
        if self.copy.types.layout(fixed).size == u32::MAX {
            let name = self.copy.types.display(fixed, &self.copy.symbols);
            return Err(Diagnostic::error(span, format!("`{name}` takes 4 GiB or more")));
        }
        Ok(ty.with_pointee(fixed))
    }

    fn size(&self, size: ArraySize, what: &str) -> Result<ArraySize, Diagnostic> {
        let ArraySize::Override(id) = size else { return Ok(size) };
        self.positive(id.into(), what, Span::NONE).map(ArraySize::Fixed)
    }

    /// The value of an integer constant or override that must be above zero.
    fn positive(&self, value: Value, what: &str, fallback: Span) -> Result<u32, Diagnostic> {
        let integer = self.copy.integer(self.value(value)?).unwrap_or(0);
        u32::try_from(integer).ok().filter(|&integer| integer > 0).ok_or_else(|| {
            let span = value.as_override().map_or(fallback, |id| self.source.overrides[id].span);
            Diagnostic::error(span, format!("{what} must be at least 1, not {integer}"))
        })
    }

    fn entry_point(&mut self, original: &EntryPoint) -> Result<(), Diagnostic> {
        let mut entry = original.clone();
        entry.function = self.functions[&entry.function];
        for global in &mut entry.interface {
            *global = self.globals[global];
        }
        if let Some(size) = original.subgroup_size {
            self.check_subgroup_size(original, size)?;
        }
        for size in entry.workgroup_size.iter_mut().flatten() {
            self.positive(*size, "the workgroup size", entry.span)?;
            *size = self.value(*size)?;
        }
        entry.subgroup_size = entry.subgroup_size.map(|size| self.value(size)).transpose()?;
        self.copy.entry_points.push(entry);
        Ok(())
    }

    fn check_subgroup_size(&self, entry: &EntryPoint, size: Value) -> Result<(), Diagnostic> {
        let size = self.positive(size, "the subgroup size", entry.span)?;
        let width =
            entry.workgroup_size.map(|[x, ..]| self.positive(x, "the workgroup size", entry.span));
        let width = width.transpose()?.unwrap_or(size);
        let message = if !size.is_power_of_two() {
            format!("the subgroup size must be a power of two, not {size}")
        } else if width % size != 0 {
            format!("the workgroup's width, {width}, is no multiple of the subgroup size, {size}")
        } else {
            return Ok(());
        };
        Err(Diagnostic::error(entry.span, message))
    }
}

#[inline]
fn is_override_sized(module: &Module, ty: TypeId) -> bool {
    module.types.flags(ty.pointee()).contains(TypeFlags::OVERRIDE_SIZED)
}
