//! What Vulkan makes optional about `f16`.

use tint_ir::{AddressSpace, Builder, InstId, Module, Op, Scalar, TypeId};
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
