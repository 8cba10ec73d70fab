//! Vectors, matrices, arrays and structs made of their parts.
//!
//! HLSL has no expression for an array or struct. Where one initialises a variable it is a list in
//! braces, and elsewhere a function makes it.

use tint_ir::{ConstId, Constant, TypeId, Value};
use tint_text::{Context, Name, Precedence};

use super::{Printer, types};

/// The largest constant whose parts are all written out in its list: as much as Direct3D holds in a
/// table. The parts of a larger one keep their names, so that the output stays linear.
const MAX_LISTED_BYTES: u32 = 1 << 16;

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
            let types = &p.module.types;
            let parts = (0..types.element_count(ty).unwrap_or_default())
                .map(|at| constants.element(id, at));
            let is_composite = |part| !constants.ty(part).is_numeric();
            let is_vast =
                types.layout(ty).size > MAX_LISTED_BYTES && parts.clone().any(is_composite);
            // DXC loses the values of named constants in the list of another.
            if !is_vast && may_list(ty, context) {
                list(p, parts, |p, part| match is_composite(part) {
                    true => constant(p, part, Context::Initializer),
                    false => p.constant(part, Context::Alone),
                });
            } else {
                call_constructor(p, ty, parts.map(Value::from));
            }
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
        // DXC's SPIR-V can be invalid for a list that has a struct beside a load from a buffer.
        _ if may_list(ty, context) && parts.iter().all(|&it| p.type_of(it).is_numeric()) => {
            list(p, parts.iter().copied(), |p, part| p.value(part, Context::Alone));
        }
        _ => call_constructor(p, ty, parts.iter().copied()),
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

/// Whether a `ty` in `context` can be written as a list in braces.
fn may_list(ty: TypeId, context: Context) -> bool {
    context == Context::Initializer && !ty.is_numeric()
}

fn list<T>(
    p: &mut Printer<'_>,
    parts: impl Iterator<Item = T>,
    write: impl Fn(&mut Printer<'_>, T),
) {
    p.out.push('{');
    p.separated(parts, write);
    p.out.push('}');
}

fn call_constructor(p: &mut Printer<'_>, ty: TypeId, parts: impl Iterator<Item = Value>) {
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
            p.separated(parts, |p, index| p.name(Name::Numbered(index + 1)));
            p.out.push('}');
        });
        p.line(|p| p.out.push_str("return _0"));
        p.close();
    });
    name
}
