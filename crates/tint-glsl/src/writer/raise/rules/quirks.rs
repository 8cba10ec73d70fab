//! The rules that only GLSL, or one of its drivers, needs.

use tint_ir::Scalar::{F16, F32, I32, U32};
use tint_ir::{AddressSpace, Builtin, Op, TypeId};
use tint_passes::Rewrite;
use tint_passes::formula::Expr;
use tint_passes::polyfill::{Site, bits, floats, logic, packing};

use crate::writer::native::Glsl;
use crate::writer::version::{Feature, Target};

/// A texture's size is signed in GLSL, so what makes it signed again takes it as it was.
pub(super) fn convert_to_integer(site: &mut Site<'_, '_>) -> Rewrite {
    let function = &*site.b.function;
    if let Some((Op::Convert, &[size])) = function.definition(site.operand(0))
        && site.b.type_of(size) == site.ty
        && site.operand(0).as_inst().is_some_and(|it| function.name_of(it).is_none())
    {
        let whole = match function.definition(size) {
            Some((Op::Swizzle(_) | Op::Extract, &[whole, ..])) => whole,
            _ => size,
        };
        let queries = [Glsl::TextureSize.op(), Glsl::ImageSize.op()];
        if function.definition(whole).is_some_and(|(op, _)| queries.contains(&op)) {
            return size.into();
        }
    }
    floats::saturate_conversion(site)
}

/// Makes 0 of a run-time index into a variable's array of one element. With the index, Mesa 22
/// stores one component of the element into all of them.
pub(super) fn choose_only_element(site: &mut Site<'_, '_>) {
    if !matches!(site.ty.space(), Some(AddressSpace::Function | AddressSpace::Private)) {
        return;
    }
    let (b, inst) = (&mut *site.b, site.inst);
    for position in 1..b.function.operands(inst).len() {
        let operands = b.function.operands(inst);
        if operands[position].as_const().is_some() {
            continue;
        }
        let indexed = b.module.indexed_type(b.type_of(operands[0]), &operands[1..position]);
        if indexed.and_then(|ty| b.module.types.element_count(ty.pointee())) == Some(1) {
            b.function.operands_mut(inst)[position] = b.constant(0_u32);
        }
    }
}

/// One condition is `?:`. A vector of them is `mix`, which older versions have only for floats.
pub(super) fn select(site: &mut Site<'_, '_>, target: &Target) -> Rewrite {
    if site.operand_type(2).is_scalar() {
        let [otherwise, then, condition] = site.operands();
        site.b.function.set_operands(site.inst, &[condition, then, otherwise]);
        site.respell(Glsl::Conditional)
    } else if site.ty.is_float() || target.has(Feature::IntegerMix) {
        site.respell(Glsl::Mix)
    } else {
        logic::select_by_component(site)
    }
}

/// `min` as a choice. Mesa crashes where two of `min` and `max` meet constant 64-bit integers.
pub(super) fn wide_min(site: &mut Site<'_, '_>) -> Rewrite {
    site.helper(["a", "b"], |[a, b]| a.unless(b.less(a), b))
}

/// The same for `max`.
pub(super) fn wide_max(site: &mut Site<'_, '_>) -> Rewrite {
    site.helper(["a", "b"], |[a, b]| a.unless(a.less(b), b))
}

/// GLSL's counts and positions are signed. On ES they are also `lowp`, which would spread to the
/// arithmetic around them.
pub(super) fn scan(site: &mut Site<'_, '_>, target: &Target, native: Glsl) -> Rewrite {
    site.inline(|[x]| {
        let found = x.apply(native.op(), x.ty().with_scalar(I32), &[]);
        if target.version.is_es() { found.in_variable() } else { found }.to(x.scalar())
    })
}

/// Given such a field, Mesa's `bitfieldExtract` and `bitfieldInsert` cut values that it knows down
/// to 16 bits.
fn has_run_time_field(site: &Site<'_, '_>) -> bool {
    let operands = site.b.function.operands(site.inst);
    operands.iter().rev().take(2).any(|offset_or_count| offset_or_count.as_const().is_none())
}

pub(super) fn extract_bits(site: &mut Site<'_, '_>) -> Rewrite {
    if has_run_time_field(site) {
        return bits::extract_bits(site);
    }
    bits::clamp_field(site);
    site.inline(|[x, offset, count]| {
        x.native(Glsl::BitfieldExtract, &[offset.to(I32), count.to(I32)])
    })
}

pub(super) fn insert_bits(site: &mut Site<'_, '_>) -> Rewrite {
    if has_run_time_field(site) {
        return bits::insert_bits(site);
    }
    bits::clamp_field(site);
    site.inline(|[x, bits, offset, count]| {
        x.native(Glsl::BitfieldInsert, &[bits, offset.to(I32), count.to(I32)])
    })
}

/// On ES the result is `mediump`, which would spread to the arithmetic around it.
pub(super) fn unpack_halves_at_highp(site: &mut Site<'_, '_>) -> Rewrite {
    let result = site.ty;
    site.inline(|[word]| word.apply(Glsl::UnpackHalf2x16.op(), result, &[]).in_variable())
}

/// GLSL casts between 32-bit types by itself, and needs pairs of `f16` packed into words.
pub(super) fn bitcast(site: &mut Site<'_, '_>) -> Rewrite {
    let result = site.ty;
    match (site.operand_type(0).scalar(), result.scalar()) {
        (Some(F16), Some(F16)) => site.operand(0).into(),
        (Some(F16), Some(scalar)) => site.inline(|[halves]| {
            let word =
                |i| halves.part(2 * i..2 * i + 2).apply(Glsl::PackFloat2x16.op(), TypeId::U32, &[]);
            Expr::generate(result.rows(), word).bits_as(scalar)
        }),
        (_, Some(F16)) => site.inline(|[x]| {
            let (words, pair) = (x.bits_as(U32), TypeId::vector(F16, 2));
            Expr::generate(x.rows(), |i| words.at(i).apply(Glsl::UnpackFloat2x16.op(), pair, &[]))
        }),
        _ => Rewrite::Keep,
    }
}

/// Mesa cancels a conversion to `f16` against one back, so the number is rounded beforehand.
pub(super) fn convert_to_half(site: &mut Site<'_, '_>) -> Rewrite {
    match site.operand_type(0).scalar() {
        Some(F32) => site.adjust(0, packing::quantized),
        _ => Rewrite::Keep,
    }
}

/// Where a constructor mixes `f16` constants with other values, Mesa makes the constants zero. It
/// takes a choice on a constant condition for a constant too.
pub(super) fn hide_half_constants(site: &mut Site<'_, '_>) -> Rewrite {
    for index in 0..site.b.function.operands(site.inst).len() {
        let part = site.operand(index);
        let op = match (part.as_const(), site.b.function.definition(part)) {
            (Some(id), _) if !site.b.module.constants.is_zero(id) => Op::Opaque,
            (_, Some((op, _))) if op == Glsl::Conditional.op() => Op::Let,
            _ => continue,
        };
        let hidden = site.b.value(op, site.operand_type(index), &[part]);
        site.b.function.operands_mut(site.inst)[index] = hidden;
    }
    Rewrite::Keep
}

/// GLSL's `barrier` only waits. The `fence` ahead of it makes the stores visible.
pub(super) fn barrier(site: &mut Site<'_, '_>, fence: Builtin) -> Rewrite {
    site.b.statement(Op::Builtin(fence), &[]);
    site.respell(Glsl::Barrier)
}
