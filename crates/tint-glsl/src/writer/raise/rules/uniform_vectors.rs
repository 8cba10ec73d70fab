//! Keeps run-time indices off the vectors in uniform blocks.
//!
//! Where a loop copies such a vector into an array, component by component, Mesa takes it for a
//! copy of one array to another, and then writes to stray memory. It indexes a local copy rightly.

use tint_ir::{AddressSpace, Builder, Op, Value};
use tint_passes::Rewrite;
use tint_passes::polyfill::Site;

/// The rule for `Access` and `Extract`.
pub(super) fn index_a_copy(site: &mut Site<'_, '_>) -> Rewrite {
    let b = &mut *site.b;
    let &[base, ref steps @ .., component] = b.function.operands(site.inst) else {
        return Rewrite::Keep;
    };
    if component.as_const().is_some() || !is_in_uniform_block(b, base) {
        return Rewrite::Keep;
    }
    let indexed = b.module.indexed_type(b.type_of(base), steps);
    if !indexed.is_some_and(|ty| if ty.is_pointer() { ty.pointee() } else { ty }.is_vector()) {
        return Rewrite::Keep;
    }
    let steps = steps.to_vec();
    let vector = b.index(base, &steps);
    let copy = if site.ty.is_pointer() {
        let loaded = b.load(vector);
        b.var(b.type_of(loaded), Some(loaded))
    } else {
        b.value(Op::Let, b.type_of(vector), &[vector])
    };
    b.index(copy, &[component]).into()
}

/// Whether `value` points into one, or may be printed as a part of one.
fn is_in_uniform_block(b: &Builder<'_>, mut value: Value) -> bool {
    while let Some((Op::Extract | Op::Load, &[whole, ..])) = b.function.definition(value) {
        value = whole;
    }
    b.type_of(value).space() == Some(AddressSpace::Uniform)
}
