//! The subgroup operations and masks that WGSL lacks.

use std::cell::OnceCell;

use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, Builder, Builtin, BuiltinValue, Function, Global, GlobalId, Module, Op, Scalar,
    Span, TypeId, Value,
};
use tint_passes::polyfill::subgroups::{self, LaneMask, Subgroup};
use tint_passes::polyfill::{self, Formulas, Site};
use tint_passes::{Reach, Rewrite, builtin_of, replace_input_loads, require_builtin};

pub(super) fn lower(module: &mut Module) -> Result<(), Diagnostic> {
    let position = Position::default();
    compute_masks(module, &position);
    let is_subgroup = |op| matches!(op, Op::Builtin(builtin) if builtin.is_subgroup());
    let has_any = |function: &Function| function.all_insts().any(|it| is_subgroup(function.op(it)));
    if module.functions.values().any(has_any) {
        polyfill::apply(module, Formulas::InFunctions, |site, op| {
            Ok(match op {
                Op::Builtin(builtin) if is_subgroup(op) => operation(site, builtin, &position),
                _ => Rewrite::Keep,
            })
        })?;
    }
    position.fill_in(module);
    Ok(())
}

fn operation(site: &mut Site<'_, '_>, builtin: Builtin, position: &Position) -> Rewrite {
    use Builtin::*;
    if let Some(polyfill) = subgroups::beyond_wgsl(site, builtin, position) {
        return polyfill;
    }
    match builtin {
        SubgroupAll | SubgroupAny | SubgroupElect => Rewrite::Keep,
        SubgroupAllEqual => subgroups::all_equal(site),
        _ if site.ty.scalar() == Some(Scalar::Bool) => subgroups::on_unsigned(site, builtin),
        // WGSL wants the operand to be the same in all lanes.
        SubgroupShuffleDown | SubgroupShuffleUp | SubgroupShuffleXor
            if site.operand(1).as_inst().is_some() =>
        {
            subgroups::relative_shuffle(site, builtin, position)
        }
        _ => Rewrite::Keep,
    }
}

fn compute_masks(module: &mut Module, position: &Position) {
    let mask = |global: &Global| builtin_of(global).and_then(LaneMask::of);
    if !module.globals.values().any(|global| mask(global).is_some()) {
        return;
    }
    replace_input_loads(module, |b, _, input| {
        Some(mask(&b.module.globals[input])?.compute(b, position))
    });
    for entry in &mut module.entry_points {
        entry.interface.retain(|&id| mask(&module.globals[id]).is_none());
    }
    for global in module.globals.values_mut().filter(|global| mask(global).is_some()) {
        global.io = None;
    }
}

/// Private copies of two inputs, made on first use. A function may serve entry points that each
/// have an input of their own.
#[derive(Default)]
struct Position {
    own_lane: OnceCell<GlobalId>,
    lane_count: OnceCell<GlobalId>,
}

impl Subgroup for Position {
    fn own_lane(&self, b: &mut Builder<'_>) -> Value {
        load_copy(b, &self.own_lane, "own_lane")
    }

    fn lane_count(&self, b: &mut Builder<'_>) -> Value {
        load_copy(b, &self.lane_count, "lane_count")
    }
}

fn load_copy(b: &mut Builder<'_>, copy: &OnceCell<GlobalId>, name: &str) -> Value {
    let copy = *copy.get_or_init(|| {
        let name = b.module.symbols.intern(name);
        b.module.globals.push(Global::new(name, AddressSpace::Private, TypeId::U32, Span::NONE))
    });
    b.load(copy.into())
}

impl Position {
    /// Has each entry point start by setting the copies that it reaches.
    fn fill_in(self, module: &mut Module) {
        let copies = [
            (self.lane_count, BuiltinValue::SubgroupSize),
            (self.own_lane, BuiltinValue::SubgroupInvocationId),
        ];
        for (copy, value) in copies {
            let Some(copy) = copy.into_inner() else { continue };
            for entry in 0..module.entry_points.len() {
                if !Reach::of(module, &module.entry_points[entry]).globals.contains(&copy) {
                    continue;
                }
                let input = require_builtin(module, entry, AddressSpace::Input, value, TypeId::U32);
                module.edit(module.entry_points[entry].function, |module, function| {
                    let position = function.start_of(function.body());
                    let b = &mut Builder { position, ..Builder::new(module, function) };
                    let value = b.load(input.into());
                    b.store(copy.into(), value);
                });
            }
        }
    }
}
