//! Literals and constant composites.
//!
//! An `i32` or `f32` needs no suffix. It meets either a concrete operand of its own type or none,
//! and then takes that type by default, since no expression of the output is all constants.

use std::fmt::Write;

use tint_ir::{ConstId, Constant, Number};
use tint_text::Context;

use super::{Printer, types};

/// The shortest digits of these do not come back by way of an abstract float: the first lies past
/// the greatest `f32`, and the second is rounded twice to the wrong side.
const NEED_MORE_DIGITS: [f32; 2] = [f32::MAX, 7.038531e-26];

pub(super) fn composite(p: &mut Printer<'_, '_>, id: ConstId) {
    let constants = &p.module.constants;
    let ty = constants.ty(id);
    types::ty(p, ty);
    p.parenthesized(|p| match constants.get(id) {
        _ if constants.is_zero(id) => {}
        Constant::Splat(element) if ty.is_vector() => p.constant(element, Context::Alone),
        _ => p.elements(id),
    });
}

pub(super) fn number(p: &mut Printer<'_, '_>, number: Number) {
    types::uses(p, number.scalar());
    // naga does not find the type of every abstract operand.
    let is_explicit = p.dialect.cx.is_portable();
    match number {
        Number::Bool(_) | Number::U32(_) => p.common_number(number, Context::Alone),
        // Its magnitude is no `i32`.
        Number::I32(i32::MIN) if is_explicit => p.out.push_str("i32(-2147483648)"),
        Number::I32(value) => {
            p.integer(value);
            p.out.push_str(if is_explicit { "i" } else { "" });
        }
        Number::F32(value) => {
            match NEED_MORE_DIGITS.contains(&value.abs()) {
                true => p.finite_float(f64::from(value)),
                false => p.finite_float(value),
            }
            p.out.push_str(if is_explicit { "f" } else { "" });
        }
        // A compiler may round a literal either way, so all digits are given.
        Number::F16(value) => {
            p.finite_float(value.to_f64());
            p.out.push('h');
        }
        Number::I64(i64::MIN) => p.out.push_str("i64(-9223372036854775807 - 1)"),
        Number::I64(value) => write!(p.out, "{value}li").expect("strings grow"),
        Number::U64(value) => write!(p.out, "{value}lu").expect("strings grow"),
        Number::F64(value) => {
            p.finite_float(value);
            p.out.push_str("lf");
        }
        other => unreachable!("WGSL has no {}", other.scalar()),
    }
}
