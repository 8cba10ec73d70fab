//! Types.

use tint_ir::{ArraySize, Scalar, Type, TypeId};

use super::Printer;

/// Writes what is left of `ty` when all arrays are taken away.
pub(super) fn element_type(p: &mut Printer<'_, '_>, ty: TypeId) {
    if let Some(scalar) = ty.scalar() {
        return numeric_type(p, scalar, ty);
    }
    match p.module.types.get(ty) {
        Type::Void => p.out.push_str("void"),
        Type::Atomic(scalar) => numeric_type(p, scalar, TypeId::of(scalar)),
        Type::Array { element, .. } => element_type(p, element),
        Type::Struct(id) => p.struct_name(id),
        other => unreachable!("{other:?} is lowered before printing"),
    }
}

#[inline]
pub(super) fn array_sizes(p: &mut Printer<'_, '_>, mut ty: TypeId) {
    while !ty.is_numeric()
        && let Type::Array { element, size, .. } = p.module.types.get(ty)
    {
        p.out.push('[');
        if let ArraySize::Fixed(count) = size {
            p.integer(count);
        }
        p.out.push(']');
        ty = element;
    }
}

#[inline]
fn numeric_type(p: &mut Printer<'_, '_>, scalar: Scalar, ty: TypeId) {
    let (name, prefix) = match scalar {
        Scalar::Bool => ("bool", "b"),
        Scalar::I32 | Scalar::AbstractInt => ("int", "i"),
        Scalar::U32 => ("uint", "u"),
        Scalar::F32 | Scalar::AbstractFloat => ("float", ""),
        Scalar::I8 | Scalar::U8 | Scalar::I16 | Scalar::U16 => unreachable!("it has been widened"),
        Scalar::I64 => ("int64_t", "i64"),
        Scalar::U64 => ("uint64_t", "u64"),
        Scalar::F64 => ("double", "d"),
        Scalar::F16 => {
            p.dialect.first_f16.get_or_insert(p.span);
            ("float16_t", "f16")
        }
    };
    if ty.is_scalar() {
        return p.out.push_str(name);
    }
    let digit = |count: u8| char::from(b'0' + (count & 7));
    p.out.push_str(prefix);
    p.out.push_str(if ty.is_matrix() { "mat" } else { "vec" });
    if ty.is_matrix() && ty.columns() != ty.rows() {
        p.out.push(digit(ty.columns()));
        p.out.push('x');
    }
    p.out.push(digit(ty.rows()));
}
