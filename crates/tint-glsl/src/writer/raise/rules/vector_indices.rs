//! Reads the component at a run-time index by choices, since Mesa gets `vector[index]` wrong.
//!
//! Mesa 22 drops a swizzle beneath the index, also one that reaches it through variables and calls.
//! Mesa 26 takes a loop over the components of a uniform for a copy of an array, and writes to
//! stray memory.

use tint_diagnostics::Diagnostic;
use tint_ir::AddressSpace::{Input, Storage, Workgroup};
use tint_ir::{Builder, Module, Op, Value, Values};
use tint_passes::Rewrite;
use tint_passes::polyfill::{self, Formulas, Site};

use crate::writer::native::Glsl;

/// A component that is picked at run time, by an `Access` or an `Extract`.
pub(super) struct Component {
    base: Value,
    /// The indices that lead from the base to the vector.
    steps: Values,
    index: Value,
}

impl Component {
    /// What `value` is or points to, if Mesa may get it wrong.
    #[inline]
    pub fn of(b: &Builder<'_>, value: Value) -> Option<Component> {
        let (Op::Access | Op::Extract, &[base, ref steps @ .., index]) =
            b.function.definition(value)?
        else {
            return None;
        };
        if index.as_const().is_some() {
            return None;
        }
        let ty = b.module.indexed_type(b.type_of(base), steps)?;
        // Mesa never takes these for a copy of something else.
        let is_safe = matches!(ty.space(), Some(Storage | Workgroup | Input));
        let is_vector = ty.pointee().is_vector();
        (is_vector && !is_safe).then(|| Component { base, steps: steps.into(), index })
    }
}

/// Rewrites each read of a [`Component`].
pub(super) fn choose_components(module: &mut Module) -> Result<(), Diagnostic> {
    let is_read = |op| matches!(op, Op::Load | Op::Extract);
    polyfill::apply_to(module, is_read, Formulas::InFunctions, |site, op| {
        Ok(if op == Op::Load { load_whole_vector(site) } else { choose(site) })
    })
}

fn load_whole_vector(site: &mut Site<'_, '_>) -> Rewrite {
    let Some(component) = Component::of(site.b, site.operand(0)) else { return Rewrite::Keep };
    let pointer = site.b.index(component.base, &component.steps);
    let vector = site.b.load(pointer);
    site.b.index(vector, &[component.index]).into()
}

fn choose(site: &mut Site<'_, '_>) -> Rewrite {
    let Some(component) = Component::of(site.b, site.inst.into()) else { return Rewrite::Keep };
    let vector = site.b.index(component.base, &component.steps);
    site.b.function.set_operands(site.inst, &[vector, component.index]);
    site.helper(["v", "i"], |[vector, index]| {
        let last = vector.rows() - 1;
        (0..last).rev().fold(vector.at(last), |later, position| {
            let is_here = index.equals(i64::from(position));
            is_here.apply(Glsl::Conditional.op(), later.ty(), &[vector.at(position), later])
        })
    })
}
