//! Precise arithmetic for a target that cannot ask for it.

use std::convert::Infallible;

use tint_ir::{
    BinaryOp, Builder, Contents, Function, GlobalId, InstFlags, InstId, Module, Op, Scalar, Value,
    Values,
};

use crate::{Rewrite, sweep};

/// Whether any arithmetic must be neither fused nor reassociated.
pub fn has_precise(module: &Module) -> bool {
    module.functions.values().any(|function| {
        function.contents().contains(Contents::PRECISE)
            && function.walk().any(|inst| function.is_precise(inst))
    })
}

/// ORs the bits that go in and out of precise arithmetic with `zero`, a `u32` variable whose value
/// no driver can know. It can then neither fuse nor reassociate across them.
pub fn isolate_precise(module: &mut Module, zero: GlobalId) {
    let is_precise = |_: &Module, function: &Function, inst| function.is_precise(inst);
    let Ok(()) = sweep::<Infallible>(module, is_precise, |b, inst| Ok(isolate(b, inst, zero)));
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
    // Two XORs, on either side of a variable, would cancel.
    let bits = b.binary(BinaryOp::Or, bits, zero);
    let wide = b.bitcast(bits, ty.with_scalar(Scalar::F32));
    b.convert(wide, ty.scalar().expect("it is a float"))
}
