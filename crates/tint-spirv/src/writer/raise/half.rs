//! What Vulkan makes optional about `f16`.

use tint_ir::{AddressSpace, Builder, Function, InstId, Module, Op, Scalar, TypeFlags, TypeId};
use tint_passes::{Rewrite, rewrite};

/// Makes each `f16` input and output an `f32`, since many devices have no other.
pub(super) fn widen_stage_variables(module: &mut Module) {
    let mut has_any = false;
    for global in module.globals.values_mut().filter(|it| is_narrow(it.pointer_type())) {
        global.ty = global.ty.with_scalar(Scalar::F32);
        has_any = true;
    }
    if has_any {
        let wanted = |op| matches!(op, Op::Access | Op::Load | Op::Store);
        let widened = rewrite(module, wanted, |b, inst| Ok(widen_use(b, inst)));
        widened.expect("the rule refuses nothing");
    }
}

fn is_stage_variable(pointer: TypeId) -> bool {
    matches!(pointer.space(), Some(AddressSpace::Input | AddressSpace::Output))
}

fn is_narrow(pointer: TypeId) -> bool {
    is_stage_variable(pointer) && pointer.pointee().scalar() == Some(Scalar::F16)
}

fn widen_use(b: &mut Builder<'_>, inst: InstId) -> Rewrite {
    let (pointer, ty) = (b.function.operands(inst)[0], b.function.ty(inst));
    let pointer_type = b.type_of(pointer);
    if !is_stage_variable(pointer_type) || pointer_type.pointee().scalar() != Some(Scalar::F32) {
        return Rewrite::Keep;
    }
    match b.function.op(inst) {
        Op::Store => {
            let wide = b.convert(b.function.operands(inst)[1], Scalar::F32);
            b.function.operands_mut(inst)[1] = wide;
        }
        Op::Load if ty.scalar() == Some(Scalar::F16) => {
            let wide = b.load(pointer);
            return b.convert(wide, Scalar::F16).into();
        }
        _ => b.function.set_ty(inst, ty.with_pointee(ty.pointee().with_scalar(Scalar::F32))),
    }
    Rewrite::Keep
}

/// Whether `module` does more with an `f16` than 16-bit storage alone allows: to load and store
/// scalars and vectors, and to convert them to and from `f32`.
pub(super) fn is_computed(module: &Module) -> bool {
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
    module.enables_f16
        && (module.overrides.values().any(|it| has_f16(it.ty))
            || module.functions.values().any(|function| {
                function.params().iter().any(|&it| has_f16(module.type_of(function, it).pointee()))
                    || function.walk().any(|inst| computes(function, inst))
            }))
}
