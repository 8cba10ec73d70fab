//! Types. A matrix of C columns and R rows is a `floatCxR`, so its columns are HLSL's rows.

use tint_ir::{Dimension, Scalar, Texture, TextureClass, Type, TypeId};

use super::Printer;
use crate::raise::textures::texel_type;

/// Writes `ty` as a word, which for an array takes a `typedef`.
pub(super) fn ty(p: &mut Printer<'_>, ty: TypeId) {
    match p.module.types.get(ty) {
        Type::Void => p.out.push_str("void"),
        Type::Atomic(scalar) => numeric(p, TypeId::of(scalar)),
        Type::Struct(id) => p.struct_name(id),
        Type::Array { .. } => {
            let name = p.dialect.array_names.get(&ty).copied().unwrap_or_else(|| {
                let name = p.names.generated("Array");
                p.dialect.array_names.insert(ty, name);
                p.in_preamble(|p| {
                    p.out.push_str("typedef ");
                    p.declarator(ty, name);
                    p.out.push(';');
                });
                name
            });
            p.name(name);
        }
        _ => numeric(p, ty),
    }
}

fn numeric(p: &mut Printer<'_>, ty: TypeId) {
    p.dialect.has_f16 |= ty.scalar() == Some(Scalar::F16);
    write_numeric(&mut p.out, ty);
}

fn write_numeric(out: &mut String, ty: TypeId) {
    out.push_str(match ty.scalar().expect("resources have declarations of their own") {
        Scalar::Bool => "bool",
        Scalar::I32 => "int",
        Scalar::U32 => "uint",
        Scalar::F32 => "float",
        // Without `-enable-16bit-types` this is an error, where `half` would take 32 bits.
        Scalar::F16 => "float16_t",
        Scalar::I64 => "int64_t",
        Scalar::U64 => "uint64_t",
        Scalar::F64 => "double",
        other => unreachable!("no {other} is left"),
    });
    if ty.is_matrix() {
        out.extend([char::from(b'0' + ty.columns()), 'x']);
    }
    if !ty.is_scalar() {
        out.push(char::from(b'0' + ty.rows()));
    }
}

/// `ty` and the types of its elements, as far as they are arrays.
fn arrays<'a>(p: &Printer<'a>, ty: TypeId) -> impl Iterator<Item = TypeId> + use<'a> {
    let types = &p.module.types;
    std::iter::successors(Some(ty), |&ty| match types.get(ty) {
        Type::Array { element, .. } => Some(element),
        _ => None,
    })
}

/// Writes `float name[4]`.
pub(super) fn declarator(p: &mut Printer<'_>, whole: TypeId, name: impl FnOnce(&mut Printer<'_>)) {
    let element = arrays(p, whole).last().unwrap_or(whole);
    ty(p, element);
    p.out.push(' ');
    name(p);
    sizes(p, whole, element);
}

/// A [`declarator`] for a member or a global. In a constant buffer, its matrices have a register
/// for each column. FXC needs that order in workgroup memory too, where DXC gets it wrong.
pub(super) fn laid_out(p: &mut Printer<'_>, ty: TypeId, name: impl FnOnce(&mut Printer<'_>)) {
    let is_ordered = p.dialect.is_in_constant_buffer || p.dialect.model.is_for_fxc();
    if is_ordered && p.module.types.innermost(ty).is_matrix() {
        p.out.push_str("row_major ");
    }
    declarator(p, ty, name);
}

/// Writes the size of each array from `whole` down to its `element`s.
pub(super) fn sizes(p: &mut Printer<'_>, whole: TypeId, element: TypeId) {
    for array in arrays(p, whole).take_while(|&ty| ty != element) {
        p.out.push('[');
        p.module.types.element_count(array).into_iter().for_each(|count| p.integer(count));
        p.out.push(']');
    }
}

/// Such as `Texture2DArray<float4>`. A storage cube is an array of its faces.
pub(super) fn texture(texture: Texture) -> String {
    let format = match texture.class {
        TextureClass::Storage { format, .. } => Some(format.name()),
        _ => None,
    };
    let is_storage_cube = format.is_some() && texture.dimension == Dimension::Cube;
    let mut text = String::with_capacity(40);
    text += if format.is_some() { "RW" } else { "" };
    text += match texture.dimension {
        Dimension::D1 => "Texture1D",
        Dimension::D2 if texture.is_multisampled() => "Texture2DMS",
        Dimension::D2 => "Texture2D",
        Dimension::D3 => "Texture3D",
        Dimension::Cube if is_storage_cube => "Texture2D",
        Dimension::Cube => "TextureCube",
        Dimension::Buffer => "Buffer",
    };
    text += if texture.arrayed || is_storage_cube { "Array<" } else { "<" };
    let is_normalized = |kind: &&str| format.is_some_and(|format| format.ends_with(kind));
    if let Some(kind) = ["unorm", "snorm"].into_iter().find(is_normalized) {
        text.extend([kind, " "]);
    }
    write_numeric(&mut text, texel_type(texture));
    text + ">"
}
