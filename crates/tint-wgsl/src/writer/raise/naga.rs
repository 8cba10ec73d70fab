//! Operations that naga 31 refuses or gets wrong, in forms that it does not.

use tint_ir::signature::{Callee, resolve};
use tint_ir::{Builtin, Op, Scalar, TypeId};
use tint_passes::formula::compute;
use tint_passes::polyfill::{Site, textures};
use tint_passes::{Rewrite, Safety};

pub(super) fn rule(site: &mut Site<'_, '_>, op: Op, safety: Safety) -> Rewrite {
    use Builtin::*;
    match op {
        Op::Builtin(SubgroupBroadcast | SubgroupShuffle | QuadBroadcast)
            if site.operand_type(1) == TypeId::I32 =>
        {
            site.adjust(1, |id| id.to(Scalar::U32))
        }
        Op::Builtin(Frexp) if site.operand_type(0).scalar() == Some(Scalar::F16) => {
            wide_frexp(site)
        }
        Op::Builtin(SubgroupElect) => {
            let one = site.b.constant(1_u32);
            compute(site.b, [one], |[one]| one.call(SubgroupExclusiveAdd, &[]).equals(0)).into()
        }
        Op::Texture(op) => textures::clamp_bias(site, op),

        Op::Access if safety.variable_bounds_checks => clamp_choice_of_resource(site),
        _ => Rewrite::Keep,
    }
}

/// naga checks every index but the one into a `binding_array`.
fn clamp_choice_of_resource(site: &mut Site<'_, '_>) -> Rewrite {
    let module = &*site.b.module;
    let array = site.operand(0).as_global().map(|id| &module.globals[id]);
    let array = array.filter(|it| it.is_resource_array(&module.types));
    match array.and_then(|it| module.types.element_count(it.ty)) {
        Some(count) if site.operand(1).as_const().is_none() => {
            site.adjust(1, |index| index.to(Scalar::U32).min(i64::from(count - 1)))
        }
        _ => Rewrite::Keep,
    }
}

/// naga gives the exponent of an `f16` a 16-bit type.
fn wide_frexp(site: &mut Site<'_, '_>) -> Rewrite {
    let [half] = site.operands();
    let b = &mut *site.b;
    let wide = b.convert(half, Scalar::F32);
    let types = [b.type_of(wide)];
    let call = resolve(b.module, Callee::Builtin(Builtin::Frexp), &types, false);
    let parts = b.value(Op::Builtin(Builtin::Frexp), call.expect("it takes `f32`").result, &[wide]);
    let [fraction, exponent] = [0, 1].map(|index| b.element(parts, index));
    let fraction = b.convert(fraction, Scalar::F16);
    b.construct(site.ty, &[fraction, exponent]).into()
}
