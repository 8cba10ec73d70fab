//! Types, and the declarations of structs.

use std::fmt::Write;

use tint_ir::{
    Access, AddressSpace, ArraySize, Global, Layout, Scalar, Struct, TexelFormat, TextureClass,
    Type, TypeFlags, TypeId, Types,
};
use tint_text::Name;

use super::{Printer, functions, overrides};
use crate::Extensions;
use crate::writer::has_atomic_access;

pub(super) fn ty(p: &mut Printer<'_, '_>, id: TypeId) {
    if let Some(scalar) = id.scalar() {
        return numeric(p, scalar, id);
    }
    match p.module.types.get(id) {
        Type::Atomic(scalar) => {
            p.out.push_str("atomic<");
            numeric(p, scalar, TypeId::of(scalar));
            p.out.push('>');
        }
        Type::Array { element, size, .. } => array(p, "array<", element, size),
        Type::Struct(id) => p.struct_name(id),
        Type::Buffer(size) => {
            // With this extension a buffer may end on any even byte.
            if p.module.enables_f16 {
                p.dialect.extensions |= Extensions::F16;
            }
            p.out.push_str("buffer");
            count(p, "<", size);
            p.out.push_str(if size == ArraySize::Runtime { "" } else { ">" });
        }
        Type::Pointer { space, pointee, access } => {
            p.out.extend(["ptr<", space.name(), ", "]);
            ty(p, pointee);
            p.out.extend([access_suffix(space, access), ">"]);
        }
        Type::Texture(texture) => {
            if has_atomic_access(texture) {
                p.dialect.extensions |= Extensions::WGPU_TEXTURE_ATOMIC;
            }
            if let TextureClass::Storage { format: TexelFormat::R64Uint, .. } = texture.class {
                p.dialect.extensions |= Extensions::WGPU_TEXTURE_INT64_ATOMIC;
            }
            write!(p.out, "{texture}").expect("strings grow");
        }
        Type::Sampler { comparison: false } => p.out.push_str("sampler"),
        Type::Sampler { comparison: true } => p.out.push_str("sampler_comparison"),
        other => unreachable!("{other:?} is lowered before printing"),
    }
}

/// The type of `global`, which may be an array of resources.
pub(super) fn of_global(p: &mut Printer<'_, '_>, global: &Global) {
    match p.module.types.get(global.ty) {
        Type::Array { element, size, .. } if global.is_resource_array(&p.module.types) => {
            p.dialect.extensions |= Extensions::WGPU_BINDING_ARRAY;
            array(p, "binding_array<", element, size);
        }
        _ => ty(p, global.ty),
    }
}

fn array(p: &mut Printer<'_, '_>, opening: &str, element: TypeId, size: ArraySize) {
    p.out.push_str(opening);
    ty(p, element);
    count(p, ", ", size);
    p.out.push('>');
}

/// What follows the address space or the store type, where the access is not the default.
pub(super) fn access_suffix(space: AddressSpace, access: Access) -> &'static str {
    if space == AddressSpace::Storage && access.can_write() { ", read_write" } else { "" }
}

/// Writes `prefix` and the size, unless the binding decides that.
fn count(p: &mut Printer<'_, '_>, prefix: &str, size: ArraySize) {
    match size {
        ArraySize::Fixed(count) => {
            p.out.push_str(prefix);
            p.integer(count);
        }
        ArraySize::Override(id) => {
            // Two such types are equal only if one name gives both sizes.
            let name = overrides::name(p, id);
            p.out.push_str(prefix);
            p.name(name);
        }
        ArraySize::Runtime => {}
    }
}

/// Notes the extension that `scalar` needs.
#[inline]
pub(super) fn uses(p: &mut Printer<'_, '_>, scalar: Scalar) {
    match scalar {
        Scalar::F16 => p.dialect.extensions |= Extensions::F16,
        Scalar::F64 => p.dialect.extensions |= Extensions::WGPU_F64,
        Scalar::I64 | Scalar::U64 => p.dialect.extensions |= Extensions::WGPU_INT64,
        _ => {}
    }
}

#[inline]
fn numeric(p: &mut Printer<'_, '_>, scalar: Scalar, id: TypeId) {
    uses(p, scalar);
    if id.is_scalar() {
        return p.out.push_str(scalar.name());
    }
    let digit = |count: u8| char::from(b'0' + (count & 7));
    if id.is_matrix() {
        p.out.push_str("mat");
        p.out.extend([digit(id.columns()), 'x']);
    } else {
        p.out.push_str("vec");
    }
    p.out.push(digit(id.rows()));
    match scalar {
        Scalar::I32 => p.out.push('i'),
        Scalar::U32 => p.out.push('u'),
        Scalar::F32 => p.out.push('f'),
        Scalar::F16 => p.out.push('h'),
        _ => p.out.extend(["<", scalar.name(), ">"]),
    }
}

pub(super) fn struct_definition(p: &mut Printer<'_, '_>, definition: &Struct, name: Name) {
    let cx = p.dialect.cx;
    let connections = cx.declarations.connections.get(definition);
    let is_laid_out = !cx.is_foreign || cx.declarations.laid_out.contains(definition);
    let placements = match is_laid_out {
        true => placements(&p.module.types, definition, !cx.is_portable()),
        false => vec![Placement::default(); definition.members.len()],
    };
    p.out.push_str("struct ");
    p.name(name);
    p.open();
    for (index, (member, placement)) in definition.members.iter().zip(placements).enumerate() {
        p.indent();
        for (attribute, bytes) in [("@align(", placement.align), ("@size(", placement.size)] {
            if let Some(bytes) = bytes {
                p.out.push_str(attribute);
                p.integer(bytes);
                p.out.push_str(") ");
            }
        }
        functions::connection(p, connections.map(|connections| connections[index]), member.ty);
        p.member_name(member.name);
        p.out.push_str(": ");
        ty(p, member.ty);
        p.out.push_str(",\n");
    }
    p.close();
}

/// The attributes that a member needs.
#[derive(Clone, Copy, Default)]
struct Placement {
    align: Option<u32>,
    size: Option<u32>,
}

/// The fewest attributes that give a struct its offsets and size; and with `has_align`, its
/// alignment. Without, every struct may be less aligned than the IR says, so none is relied on.
fn placements(types: &Types, definition: &Struct, has_align: bool) -> Vec<Placement> {
    let sure_align = |ty: TypeId| match has_align || ty.is_numeric() {
        true => types.layout(ty).align,
        false => 1,
    };
    let members = &definition.members;
    let mut placements = vec![Placement::default(); members.len()];
    let mut whole = Layout { size: 0, align: 1 };
    for (index, member) in members.iter().enumerate() {
        let lands = |align| Layout { size: whole.size, align }.stride() == member.offset;
        let mut align = sure_align(member.ty);
        if !lands(align) {
            let larger = std::iter::successors(Some(align), |align| align.checked_mul(2));
            let mut allowed = larger.take_while(|&it| has_align && it <= definition.layout.align);
            placements[index].align = allowed.find(|&align| lands(align));
            match placements[index].align {
                Some(chosen) => align = chosen,
                None => {
                    placements[index - 1].size = Some(member.offset - members[index - 1].offset)
                }
            }
        }
        let end = member.offset + types.layout(member.ty).size;
        whole = Layout { size: end, align: whole.align.max(align) };
    }
    if has_align && whole.align < definition.layout.align {
        whole.align = definition.layout.align;
        placements[0].align = Some(whole.align);
    }
    let last = members.len() - 1;
    let is_sized = !types.flags(members[last].ty).contains(TypeFlags::RUNTIME_SIZED);
    if is_sized && whole.stride() < definition.layout.size {
        placements[last].size = Some(definition.layout.size - members[last].offset);
    }
    placements
}
