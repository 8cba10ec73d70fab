//! Uses of workgroup memory that DXC gets wrong.

use std::convert::Infallible;

use tint_ir::{
    AddressSpace, BinaryOp, Builder, Builtin, BuiltinValue, Function, Global, InstId, Module, Op,
    Scalar, TypeFlags, Value, Values,
};
use tint_passes::{Rewrite, sweep};

use crate::raise::system_values;

const BEYOND_ANY_INDEX: u32 = 65535;

/// If the constants that a shader stores ahead of its first branch fill a vector or a struct's
/// array, DXC makes them its initial value, which drivers ignore. So the shader starts with a
/// branch that DXC must keep and that changes nothing.
pub(in crate::raise) fn branch_before_stores(module: &mut Module) {
    let is_at_risk = |global: &Global| {
        global.space == AddressSpace::Workgroup
            && (global.ty.is_vector() || module.types.flags(global.ty).contains(TypeFlags::STRUCT))
    };
    if !module.globals.values().any(is_at_risk) {
        return;
    }
    module.edit(module.entry_points[0].function, |module, function| {
        let b = &mut Builder::new(module, function);
        b.position = b.function.start_of(b.function.body());
        let index = system_values::load(b, BuiltinValue::LocalInvocationIndex);
        let zero = b.constant(0_u32);
        let is_first = b.binary(BinaryOp::Equal, index, zero);
        b.if_then(is_first, |b| b.statement(Op::Builtin(Builtin::MemoryBarrierShared), &[]));
    });
}

/// DXC reuses an address from a loop on the way out of it. Unrolling makes that a choice between
/// pointers, which its validator refuses. A `min` that changes nothing prevents it.
pub(super) fn renew_addresses(module: &mut Module) {
    if !module.globals.values().any(|global| global.space == AddressSpace::Workgroup) {
        return;
    }
    let is_at_risk = |module: &Module, function: &Function, inst| {
        let is_shared =
            |&it: &Value| module.type_of(function, it).space() == Some(AddressSpace::Workgroup);
        function.op(inst) != Op::Access
            && function.operands(inst).first().is_some_and(is_shared)
            && is_on_way_out_of_loop(function, inst)
    };
    let Ok(()) = sweep::<Infallible>(module, is_at_risk, |b, inst| {
        let pointer = b.function.operands(inst)[0];
        b.function.operands_mut(inst)[0] = renewed(b, pointer);
        Ok(Rewrite::Keep)
    });
}

fn renewed(b: &mut Builder<'_>, pointer: Value) -> Value {
    let Some((Op::Access, old)) = b.function.definition(pointer) else { return pointer };
    let mut operands = Values::from_slice(old);
    let old = operands.clone();
    operands[0] = renewed(b, operands[0]);
    for index in operands[1..].iter_mut().filter(|index| index.as_const().is_none()) {
        let (unsigned, limit) = (b.convert(*index, Scalar::U32), b.constant(BEYOND_ANY_INDEX));
        *index = b.builtin(Builtin::Min, &[unsigned, limit]);
    }
    if operands == old { pointer } else { b.value(Op::Access, b.type_of(pointer), &operands) }
}

fn is_on_way_out_of_loop(function: &Function, inst: InstId) -> bool {
    let is_in_leaving_block = |inst| {
        let terminator = function.block_of(inst).map(|block| function.terminator(block));
        terminator.is_some_and(|it| matches!(function.op(it), Op::Return | Op::ExitLoop))
    };
    std::iter::once(inst)
        .chain(function.ancestors(inst))
        .skip_while(|&it| !is_in_leaving_block(it))
        .skip(1)
        .any(|it| matches!(function.op(it), Op::Loop(_)))
}
