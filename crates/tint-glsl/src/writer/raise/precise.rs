//! Precise arithmetic where GLSL has no `precise`.
//!
//! The bits of each result are XORed with a uniform that nobody sets, and that OpenGL starts at
//! zero. A driver cannot see through that, so it can neither fuse nor reassociate across it.

use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, BinaryOp, Builder, Contents, Function, Global, GlobalId, InstFlags, InstId,
    Module, Op, Scalar, Span, TypeId, Value, Values,
};
use tint_passes::{Rewrite, sweep};

use crate::writer::Context;
use crate::writer::declaration::Declaration;
use crate::writer::version::Feature;

pub(super) fn lower(module: &mut Module, cx: &mut Context<'_>) -> Result<(), Diagnostic> {
    let is_precise = |_: &Module, function: &Function, inst| function.is_precise(inst);
    let has_any = |function: &Function| function.walk().any(|inst| function.is_precise(inst));
    if !module.contents().contains(Contents::PRECISE)
        || !module.functions.values().any(has_any)
        || cx.target.enable(Feature::Precise)
    {
        return Ok(());
    }
    let name = module.symbols.intern("tint_zero");
    let zero = Global::new(name, AddressSpace::Uniform, TypeId::U32, Span::NONE);
    let zero = module.globals.push(zero);
    cx.declarations.globals[zero] = Declaration::Uniform;
    sweep(module, is_precise, |b, inst| Ok(isolate(b, inst, zero)))
}

/// Hides from the driver both the result of `inst` and the arithmetic that it takes in.
fn isolate(b: &mut Builder<'_>, inst: InstId, zero: GlobalId) -> Rewrite {
    b.function.remove_flags(inst, InstFlags::PRECISE);
    let mut operands = Values::from_slice(b.function.operands(inst));
    for operand in &mut operands {
        let is_hidden = matches!(b.function.definition(*operand), Some((Op::Bitcast, _)));
        if b.type_of(*operand).is_float() && operand.as_inst().is_some() && !is_hidden {
            *operand = hide(b, *operand, zero);
        }
    }
    let result = b.inst(b.function.op(inst), b.function.ty(inst), &operands);
    b.function.add_flags(result, b.function.flags(inst));
    hide(b, result.into(), zero).into()
}

fn hide(b: &mut Builder<'_>, value: Value, zero: GlobalId) -> Value {
    let ty = b.type_of(value);
    if ty.is_matrix() {
        let columns = (0..u32::from(ty.columns())).map(|index| {
            let column = b.element(value, index);
            hide(b, column, zero)
        });
        let columns: Values = columns.collect();
        return b.construct(ty, &columns);
    }
    let wide = b.convert(value, Scalar::F32);
    let bits = b.bitcast(wide, ty.with_scalar(Scalar::U32));
    let zero = b.load(zero.into());
    let zero = b.splat(zero, ty);
    let bits = b.binary(BinaryOp::Xor, bits, zero);
    let wide = b.bitcast(bits, ty.with_scalar(Scalar::F32));
    b.convert(wide, ty.scalar().expect("it is a float"))
}
