//! Precise arithmetic where GLSL has no `precise`.

use tint_ir::{AddressSpace, Global, Module, Span, TypeId};

use crate::writer::Context;
use crate::writer::declaration::Declaration;
use crate::writer::version::Feature;

/// The zero that hides the arithmetic is a uniform that nobody sets, and that OpenGL starts at zero.
pub(super) fn lower(module: &mut Module, cx: &mut Context<'_>) {
    if !tint_passes::has_precise(module) || cx.target.enable(Feature::Precise) {
        return;
    }
    let name = module.symbols.intern("tint_zero");
    let zero = Global::new(name, AddressSpace::Uniform, TypeId::U32, Span::NONE);
    let zero = module.globals.push(zero);
    cx.declarations.globals[zero] = Declaration::Uniform;
    tint_passes::isolate_precise(module, zero);
}
