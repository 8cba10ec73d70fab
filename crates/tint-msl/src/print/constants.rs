//! Literals and constant composites.

use std::fmt::Write;

use tint_ir::{ConstId, Number, TypeFlags, TypeId};
use tint_text::Context;

use super::{Printer, types};

/// A larger array or struct is declared once, so that output stays linear however often it is used.
const MAX_INLINE_BYTES: u32 = 64;

fn is_large(p: &Printer<'_, '_>, ty: TypeId) -> bool {
    !ty.is_numeric() && p.module.types.layout(ty).size > MAX_INLINE_BYTES
}

/// Whether constants of type `ty` are variables at program scope. Those must need no constructor,
/// which a matrix or a packed vector may.
#[inline]
pub(super) fn is_table(p: &Printer<'_, '_>, ty: TypeId) -> bool {
    is_large(p, ty) && !p.module.types.flags(ty).intersects(TypeFlags::MATRIX | TypeFlags::STRUCT)
}

pub(super) fn composite(p: &mut Printer<'_, '_>, id: ConstId) {
    let constants = &p.module.constants;
    let ty = constants.ty(id);
    if ty.is_numeric() {
        types::ty(p, ty);
        p.constructor_arguments(id);
    } else if constants.is_zero(id) {
        types::ty(p, ty);
        p.out.push_str("{}");
    } else if is_large(p, ty) && !is_table(p, ty) {
        call_constructor(p, id);
    } else {
        aggregate(p, id);
    }
}

fn aggregate(p: &mut Printer<'_, '_>, id: ConstId) {
    let constants = &p.module.constants;
    let count = p.module.types.element_count(constants.ty(id)).unwrap_or(0);
    types::aggregate(p, constants.ty(id), count as usize, |p, index| {
        p.constant(constants.element(id, index as u32), Context::Alone);
    });
}

/// Calls a function that returns the constant, which is declared on first use.
fn call_constructor(p: &mut Printer<'_, '_>, id: ConstId) {
    let name = p.dialect.tables.get(&id).copied().unwrap_or_else(|| {
        let name = p.names.generated("tint_constant");
        p.dialect.tables.insert(id, name);
        p.in_preamble(|p| {
            p.declarator(p.module.constants.ty(id), name);
            p.out.push_str("()");
            p.open();
            p.line(|p| {
                p.out.push_str("return ");
                aggregate(p, id);
            });
            p.close();
        });
        name
    });
    p.name(name);
    p.out.push_str("()");
}

pub(super) fn number(p: &mut Printer<'_, '_>, number: Number, context: Context) {
    match number {
        Number::Bool(_) | Number::I32(_) | Number::U32(_) => p.common_number(number, context),
        Number::I64(i64::MIN) => p.out.push_str("long(0x8000000000000000ul)"),
        Number::I64(value) => {
            p.integer(value);
            p.out.push('l');
        }
        Number::U64(value) => {
            p.integer(value);
            p.out.push_str("ul");
        }
        Number::F32(value) if value.is_finite() => {
            p.finite_float(value);
            p.out.push('f');
        }
        Number::F16(value) if value.is_finite() => {
            p.finite_float(value.to_f32());
            p.out.push('h');
        }
        Number::F32(value) => {
            write!(p.out, "as_type<float>({:#x}u)", value.to_bits()).expect("strings grow");
        }
        Number::F16(value) => {
            write!(p.out, "as_type<half>(ushort({:#x}))", value.to_bits()).expect("strings grow");
        }
        Number::I8(_)
        | Number::U8(_)
        | Number::I16(_)
        | Number::U16(_)
        | Number::F64(_)
        | Number::AbstractInt(_)
        | Number::AbstractFloat(_) => unreachable!("no module that is written has such a number"),
    }
}
