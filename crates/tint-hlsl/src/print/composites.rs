//! Vectors, matrices, arrays and structs made of their parts.
//!
//! HLSL has no expression for an array or struct. Where one initialises a variable it is a list in
//! braces, and elsewhere a function makes it.

use tint_ir::{ConstId, Constant, TypeId, Value};
use tint_text::{Context, Name, Precedence};

use super::{Printer, types};

/// Notes that what follows the next ` = ` initialises a variable.
#[inline]
pub(super) fn expect_initializer(p: &mut Printer<'_>) {
    p.dialect.list_position = Some(p.out.len() + " = ".len());
}

pub(super) fn constant(p: &mut Printer<'_>, id: ConstId, context: Context) {
    let constants = &p.module.constants;
    let ty = constants.ty(id);
    // DXC takes an index into a scalar that is cast for one into the scalar itself.
    let may_cast = context != Context::BeforeSelector;
    match constants.get(id) {
        _ if may_cast && constants.is_zero(id) => zero(p, ty, context),
        Constant::Splat(element) if may_cast && ty.is_vector() => {
            cast(p, ty, element.into(), context)
        }
        _ => {
            let count = p.module.types.element_count(ty).unwrap_or_default();
            from_parts(p, ty, (0..count).map(|index| constants.element(id, index).into()), context);
        }
    }
}

pub(super) fn construct(p: &mut Printer<'_>, ty: TypeId, parts: &[Value], context: Context) {
    let is_splat = ty.is_vector() && p.type_of(parts[0]).is_scalar();
    match *parts {
        [only] if is_splat && context == Context::BeforeSelector => {
            p.parenthesized(|p| p.value(only, Context::Alone));
            p.out.push_str(&".xxxx"[..=usize::from(ty.rows())]);
        }
        [only] if is_splat => cast(p, ty, only, context),
        _ => from_parts(p, ty, parts.iter().copied(), context),
    }
}

pub(super) fn zero(p: &mut Printer<'_>, ty: TypeId, context: Context) {
    p.grouped(Precedence::Prefix, context, |p| {
        p.parenthesized(|p| types::ty(p, ty));
        p.out.push('0');
    });
}

/// Writes `(ty)value`.
pub(super) fn cast(p: &mut Printer<'_>, ty: TypeId, value: Value, context: Context) {
    p.grouped(Precedence::Prefix, context, |p| {
        p.parenthesized(|p| types::ty(p, ty));
        p.value(value, Context::AfterPrefix);
    });
}

fn from_parts(
    p: &mut Printer<'_>,
    ty: TypeId,
    parts: impl Iterator<Item = Value>,
    context: Context,
) {
    let is_list = p.dialect.list_position.take() == Some(p.out.len());
    if is_list && context == Context::Alone && !ty.is_numeric() {
        p.out.push('{');
        let has_one_part = p.module.types.element_count(ty) == Some(1);
        p.separated(parts, |p, part| {
            p.dialect.list_position = Some(p.out.len());
            match part.as_const().filter(|_| has_one_part && !p.type_of(part).is_numeric()) {
                // DXC loses the values of a named constant that is all of another.
                Some(only) => constant(p, only, Context::Alone),
                None => p.value(part, Context::Alone),
            }
        });
        p.dialect.list_position = None;
        return p.out.push('}');
    }
    if ty.is_numeric() {
        types::ty(p, ty);
    } else {
        let function = constructor(p, ty);
        p.name(function);
    }
    p.parenthesized(|p| p.separated(parts, |p, part| p.value(part, Context::Alone)));
}

/// The function that makes a `ty` of its parts, which is declared on first use.
fn constructor(p: &mut Printer<'_>, ty: TypeId) -> Name {
    if let Some(&name) = p.dialect.constructors.get(&ty) {
        return name;
    }
    let types = &p.module.types;
    let made = types.as_struct(ty).map_or("array", |definition| p.names.source(definition.name));
    let name = p.names.generated(&["make_", made].concat());
    p.dialect.constructors.insert(ty, name);
    let parts = 0..types.element_count(ty).unwrap_or_default();
    p.in_preamble(|p| {
        types::ty(p, ty);
        p.out.push(' ');
        p.name(name);
        // Nothing but a local is ever numbered, so these hide no type.
        p.parenthesized(|p| {
            p.separated(parts.clone(), |p, index| {
                let part = types.element(ty, index).expect("the index is in range");
                p.declarator(part, Name::Numbered(index + 1));
            });
        });
        p.open();
        p.line(|p| {
            p.declarator(ty, Name::Numbered(0));
            p.out.push_str(" = {");
            match types.element(ty, 0).and_then(|only| types.as_struct(only)) {
                // DXC crashes if a struct with a matrix is copied whole into something of its size.
                Some(only) if parts.len() == 1 => p.separated(only.members.iter(), |p, member| {
                    p.out.push_str("_1.");
                    p.member_name(member.name);
                }),
                _ => p.separated(parts, |p, index| p.name(Name::Numbered(index + 1))),
            }
            p.out.push('}');
        });
        p.line(|p| p.out.push_str("return _0"));
        p.close();
    });
    name
}
