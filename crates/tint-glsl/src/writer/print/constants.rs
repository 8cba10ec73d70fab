//! Literals and constant composites.

use std::fmt::Write;

use tint_ir::{ConstId, Number, TypeId};
use tint_text::{Context, Dialect, Precedence};

use super::{GlslDialect, Printer};

pub(super) fn composite(p: &mut Printer<'_, '_>, id: ConstId) {
    GlslDialect::ty(p, p.module.constants.ty(id));
    p.constructor_arguments(id);
}

pub(super) fn number(p: &mut Printer<'_, '_>, number: Number, context: Context) {
    match number {
        Number::Bool(_) | Number::I32(_) | Number::U32(_) => p.common_number(number, context),
        Number::F32(value) => float(p, value),
        // Mesa reads every literal with the suffix `hf` as zero.
        Number::F16(value) => {
            GlslDialect::ty(p, TypeId::F16);
            p.parenthesized(|p| float(p, value.to_f32()));
        }
        Number::I8(_) | Number::U8(_) | Number::I16(_) | Number::U16(_) => {
            unreachable!("it has been widened")
        }
        Number::I64(i64::MIN) => {
            p.grouped(Precedence::Additive, context, |p| {
                p.out.push_str("-9223372036854775807l - 1l")
            });
        }
        Number::I64(value) => {
            p.integer(value);
            p.out.push('l');
        }
        Number::U64(value) => {
            p.integer(value);
            p.out.push_str("ul");
        }
        Number::F64(value) => double(p, value),
        Number::AbstractInt(_) | Number::AbstractFloat(_) => {
            unreachable!("the IR has no abstract values")
        }
    }
}

fn float(p: &mut Printer<'_, '_>, value: f32) {
    if value.is_finite() {
        p.finite_float(value);
    } else {
        write!(p.out, "uintBitsToFloat({:#x}u)", value.to_bits()).expect("strings grow");
    }
}

fn double(p: &mut Printer<'_, '_>, value: f64) {
    if value.is_finite() {
        p.finite_float(value);
        return p.out.push_str("lf");
    }
    let (low, high) = (value.to_bits() as u32, value.to_bits() >> u32::BITS);
    write!(p.out, "packDouble2x32(uvec2({low:#x}u, {high:#x}u))").expect("strings grow");
}
