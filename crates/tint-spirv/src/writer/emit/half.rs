//! When `f16` needs its own capability.

use tint_ir::{AddressSpace, FuncId, Function, InstId, Module, Op, PrimaryMap, TypeFlags, TypeId};

/// Whether the `functions` of `module` do more with an `f16` than 16-bit storage alone allows: to
/// load and store scalars and vectors, and to convert them to and from `f32`.
pub(super) fn is_computed(module: &Module, functions: &PrimaryMap<FuncId, Function>) -> bool {
    let has_f16 = |ty: TypeId| module.types.flags(ty).contains(TypeFlags::F16);
    let computes = |function: &Function, inst: InstId| {
        let (ty, operands) = (function.ty(inst), function.operands(inst));
        let types = || operands.iter().map(|&value| module.type_of(function, value)).chain([ty]);
        let is_plain = |ty: TypeId| ty.is_float() && !ty.is_matrix();
        let is_allowed = match function.op(inst) {
            Op::Var => return has_f16(ty.pointee()),
            Op::Load => is_plain(ty),
            Op::Store => operands[1].as_inst().is_some_and(|it| is_plain(function.ty(it))),
            Op::Convert => operands[0].as_inst().is_some() && types().all(is_plain),
            _ => false,
        };
        !is_allowed && types().any(has_f16)
    };
    // Storage brings the type with it only where a buffer, an input or an output has one.
    let is_own = |space| matches!(space, AddressSpace::Private | AddressSpace::Workgroup);
    !module.globals.values().any(|it| has_f16(it.ty) && !is_own(it.space))
        || module.overrides.values().any(|it| has_f16(it.ty))
        || functions.values().any(|function| {
            function.params().iter().any(|&it| has_f16(module.type_of(function, it).pointee()))
                || function.walk().any(|inst| computes(function, inst))
        })
}
