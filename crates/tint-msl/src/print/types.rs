//! Types, and the definitions of structs.

use tint_ir::{
    ArraySize, Dimension, Member, Scalar, StructId, Texture, TextureClass, Type, TypeFlags, TypeId,
};
use tint_text::Name;

use super::Printer;
use crate::layout::{Padding, Placement, StructLayout};

/// An array of C++ cannot be copied, but a struct around one can.
pub(super) const ARRAY_DEFINITION: &str =
    "template <typename T, int N>\nstruct tint_array {\n  T elements[N];\n};\n\n";

#[inline]
pub(super) fn ty(p: &mut Printer<'_, '_>, ty: TypeId) {
    let Some(scalar) = ty.scalar() else { return named_type(p, ty) };
    if ty.is_matrix() {
        p.out.push_str("metal::");
    }
    p.out.push_str(scalar_name(scalar));
    if ty.is_matrix() {
        p.out.extend([char::from(b'0' + ty.columns()), 'x']);
    }
    if !ty.is_scalar() {
        p.out.push(char::from(b'0' + ty.rows()));
    }
}

pub(super) fn packed(p: &mut Printer<'_, '_>, vector: TypeId) {
    p.out.push_str("metal::packed_");
    ty(p, vector);
}

const fn scalar_name(scalar: Scalar) -> &'static str {
    match scalar {
        Scalar::Bool => "bool",
        Scalar::I32 => "int",
        Scalar::U32 => "uint",
        Scalar::F32 => "float",
        Scalar::F16 => "half",
        Scalar::I8 => "char",
        Scalar::U8 => "uchar",
        Scalar::I16 => "short",
        Scalar::U16 => "ushort",
        Scalar::I64 => "long",
        Scalar::U64 => "ulong",
        Scalar::F64 | Scalar::AbstractInt | Scalar::AbstractFloat => {
            panic!("no module that is written has this scalar")
        }
    }
}

fn named_type(p: &mut Printer<'_, '_>, id: TypeId) {
    match p.module.types.get(id) {
        Type::Void => p.out.push_str("void"),
        Type::Struct(id) => p.struct_name(id),
        Type::Atomic(scalar) => p.out.extend(["metal::atomic_", scalar_name(scalar)]),
        Type::Array { .. } if p.module.types.flags(id).contains(TypeFlags::HANDLE) => {
            handle(p, id, false);
        }
        Type::Array { element, size: ArraySize::Fixed(count), .. } => {
            array_of(p, count, |p| ty(p, element));
        }
        Type::Texture(_) | Type::Sampler { .. } => handle(p, id, false),
        other => unreachable!("no value has the type {other:?}"),
    }
}

/// Writes the type of an array, whose elements' type `element` writes.
pub(super) fn array_of(
    p: &mut Printer<'_, '_>,
    count: u32,
    element: impl FnOnce(&mut Printer<'_, '_>),
) {
    p.dialect.has_arrays = true;
    p.out.push_str("tint_array<");
    element(p);
    p.out.push_str(", ");
    p.integer(count);
    p.out.push('>');
}

/// Whether the elements of `array` are a member of it.
#[inline]
pub(super) fn is_wrapped(p: &Printer<'_, '_>, array: TypeId) -> bool {
    !p.module.types.flags(array).intersects(TypeFlags::HANDLE | TypeFlags::RUNTIME_SIZED)
}

/// The type of the elements of `ty`, if it is a runtime-sized array.
pub(super) fn runtime_element(p: &Printer<'_, '_>, ty: TypeId) -> Option<TypeId> {
    match p.module.types.get(ty) {
        Type::Array { element, size: ArraySize::Runtime, .. } => Some(element),
        _ => None,
    }
}

/// Writes the type of a texture, a sampler or an array of either.
pub(super) fn handle(p: &mut Printer<'_, '_>, ty: TypeId, is_coherent: bool) {
    match p.module.types.get(ty) {
        Type::Array { element, size: ArraySize::Fixed(count), .. } => {
            p.out.push_str("metal::array<");
            handle(p, element, is_coherent);
            p.out.push_str(", ");
            p.integer(count);
            p.out.push('>');
        }
        Type::Texture(it) => texture(p, it, is_coherent),
        _ => p.out.push_str("metal::sampler"),
    }
}

fn texture(p: &mut Printer<'_, '_>, texture: Texture, is_coherent: bool) {
    let is_depth = matches!(texture.class, TextureClass::Depth { .. });
    let dimension = match texture.dimension {
        Dimension::Buffer => "_buffer",
        other => other.name(),
    };
    let access = match texture.class {
        TextureClass::Storage { access: tint_ir::Access::Atomic, .. } => Some("read_write"),
        TextureClass::Storage { access, .. } => Some(access.name()),
        _ => None,
    };
    p.out.extend([
        if is_depth { "metal::depth" } else { "metal::texture" },
        dimension,
        if texture.is_multisampled() { "_ms" } else { "" },
        if texture.arrayed { "_array<" } else { "<" },
        scalar_name(texture.scalar()),
    ]);
    if let Some(access) = access {
        p.out.extend([", metal::access::", access]);
        p.out.push_str(if is_coherent { ", metal::memory_coherence_device" } else { "" });
    }
    p.out.push('>');
}

/// Writes a struct. If the host sees it, assertions follow that pin its layout.
pub(super) fn struct_definition(p: &mut Printer<'_, '_>, id: StructId, name: Name) {
    let members = &*p.module.types[id].members;
    let layout = p.dialect.cx.layouts.of(id).cloned();

    p.out.push_str("struct ");
    p.name(name);
    p.open();
    p.members(id, |p, index, member| {
        let placement = layout.as_ref().map(|it| it.members[index]).unwrap_or_default();
        padding(p, placement.padding);
        p.line(|p| self::member(p, member, placement));
    });
    padding(p, layout.as_ref().and_then(|layout| layout.tail));
    p.close();
    p.out.push(';');
    if let Some(layout) = layout {
        assertions(p, name, members, &layout);
    }
}

fn member(p: &mut Printer<'_, '_>, member: &Member, placement: Placement) {
    let element = runtime_element(p, member.ty);
    match placement.is_packed {
        true => packed(p, member.ty),
        false => ty(p, element.unwrap_or(member.ty)),
    }
    let name = p.names.member(member.name);
    p.out.push(' ');
    p.name(name);
    p.out.push_str(if element.is_some() { "[1]" } else { "" });
}

fn padding(p: &mut Printer<'_, '_>, padding: Option<Padding>) {
    let Some(Padding { name, bytes }) = padding else { return };
    p.line(|p| {
        p.out.push_str("char ");
        p.member_name(name);
        p.out.push('[');
        p.integer(bytes);
        p.out.push(']');
    });
}

fn assertions(p: &mut Printer<'_, '_>, name: Name, members: &[Member], layout: &StructLayout) {
    let equals = |p: &mut Printer<'_, '_>, bytes: u32| {
        p.out.push_str(") == ");
        p.integer(bytes);
        p.out.push_str(", \"layout\");");
    };
    p.out.push_str("\nstatic_assert(sizeof(");
    p.name(name);
    equals(p, layout.whole.size);
    for member in members.iter().filter(|member| member.offset > 0) {
        p.out.push_str("\nstatic_assert(__builtin_offsetof(");
        p.name(name);
        p.out.push_str(", ");
        p.member_name(member.name);
        equals(p, member.offset);
    }
}

/// Writes an array or struct of `count` parts, each of which `part` writes.
pub(super) fn aggregate(
    p: &mut Printer<'_, '_>,
    id: TypeId,
    count: usize,
    mut part: impl FnMut(&mut Printer<'_, '_>, usize),
) {
    ty(p, id);
    let Type::Struct(id) = p.module.types.get(id) else {
        p.out.push_str("{{");
        p.separated(0..count, part);
        return p.out.push_str("}}");
    };
    p.out.push('{');
    p.separated(0..count, |p, index| {
        let layout = p.dialect.cx.layouts.of(id);
        let placement = layout.map(|layout| layout.members[index]).unwrap_or_default();
        p.out.push_str(if placement.padding.is_some() { "{}, " } else { "" });
        if !placement.is_packed {
            return part(p, index);
        }
        packed(p, p.module.types[id].members[index].ty);
        p.parenthesized(|p| part(p, index));
    });
    p.out.push('}');
}
