//! The signatures and bodies of functions, and the attributes of entry points.

use smallvec::SmallVec;
use tint_ir::{EntryPoint, FuncId, Interpolation, Io, Location, Op, Sampling, TypeId, Value};
use tint_text::{Context, Name};

use super::{Printer, static_uses, types};
use crate::writer::{Entry, extension_for};
use crate::{Extensions, words};

/// Names the entry points, as in the source where WGSL allows it, and gives those names.
pub(super) fn name_entries<'b>(p: &mut Printer<'_, 'b>, entries: &'b [Entry]) -> Vec<String> {
    let mut exact: SmallVec<[Option<Name>; 4]> = SmallVec::new();
    for entry in entries {
        let text = p.names.source(entry.source.name).to_owned();
        let hides = words::is_predeclared(&text);
        // WGSL that hides one of its own names has done without it. Another source has not.
        let is_kept = words::is_identifier(&text)
            && !p.names.is_taken(entry.source.name)
            && !(hides && p.dialect.cx.is_foreign);
        p.dialect.hides_predeclared |= hides && is_kept;
        exact.push(is_kept.then(|| p.names.exact(&text)));
    }
    let names = entries.iter().zip(exact).map(|(entry, exact)| {
        let name = exact.unwrap_or_else(|| p.names.global(entry.source.name));
        p.dialect.entries.insert(entry.source.function, (entry, name));
        p.names.text(name)
    });
    names.collect()
}

pub(super) fn signature(p: &mut Printer<'_, '_>, id: FuncId, name: Name) {
    let entry = p.dialect.entries.get(&id).map(|&(entry, _)| entry);
    if let Some(entry) = entry {
        stage_attributes(p, &entry.source);
        p.out.push('\n');
        p.note_line();
    }
    p.out.push_str("fn ");
    p.name(name);
    p.parenthesized(|p| {
        p.separated(p.function.params().iter().enumerate(), |p, (index, &param)| {
            connection(p, entry.and_then(|entry| entry.parameters[index]), p.type_of(param));
            p.parameter(param);
        });
    });
    if p.function.result != TypeId::VOID {
        p.out.push_str(" -> ");
        connection(p, entry.and_then(|entry| entry.result), p.function.result);
        types::ty(p, p.function.result);
    }
}

fn stage_attributes(p: &mut Printer<'_, '_>, entry: &EntryPoint) {
    p.out.extend(["@", entry.stage.name()]);
    if let Some(sizes) = entry.workgroup_size {
        let ones = sizes[1..].iter().rev().take_while(|&&size| p.module.integer(size) == Some(1));
        let given = sizes.len() - ones.count();
        sizes_attribute(p, " @workgroup_size", &sizes[..given]);
    }
    if entry.early_fragment_tests {
        p.dialect.extensions |= Extensions::WGPU_EARLY_DEPTH_TEST;
        p.out.push_str(" @early_depth_test(force)");
    }
    if let Some(size) = entry.subgroup_size {
        p.dialect.extensions |= Extensions::SUBGROUPS | Extensions::SUBGROUP_SIZE_CONTROL;
        sizes_attribute(p, " @subgroup_size", &[size]);
    }
}

/// The arguments must have one type, which constants take from the overrides among them.
fn sizes_attribute(p: &mut Printer<'_, '_>, attribute: &str, sizes: &[Value]) {
    let is_unsigned_override =
        |&size: &Value| size.as_override().is_some() && p.type_of(size) == TypeId::U32;
    let is_unsigned = sizes.iter().any(is_unsigned_override);
    p.out.push_str(attribute);
    p.parenthesized(|p| {
        p.separated(sizes, |p, &size| match p.module.integer(size) {
            Some(count) => p.integer(count),
            None if is_unsigned && p.type_of(size) != TypeId::U32 => p.call("u32", &[size]),
            None => p.value(size, Context::Alone),
        });
    });
}

/// Writes the attributes that connect a parameter, result or member of type `ty`, each with a space
/// after it.
pub(super) fn connection(p: &mut Printer<'_, '_>, io: Option<Io>, ty: TypeId) {
    match io {
        None => {}
        Some(Io::Location(location)) => {
            self::location(p, location);
            // No other array is left at a location.
            if !ty.is_numeric() {
                p.dialect.extensions |= Extensions::WGPU_PER_VERTEX;
                p.out.push_str("@interpolate(per_vertex) ");
            }
        }
        Some(Io::Builtin { value, invariant, depth_mode }) => {
            p.dialect.extensions |= extension_for(value);
            p.out.extend(["@builtin(", value.name()]);
            if let Some(mode) = depth_mode {
                p.out.extend([", ", mode.name()]);
            }
            p.out.push_str(if invariant { ") @invariant " } else { ") " });
        }
    }
}

fn location(p: &mut Printer<'_, '_>, at: Location) {
    p.out.push_str("@location(");
    p.integer(at.location);
    p.out.push_str(") ");
    if let Some(index) = at.blend_src {
        p.dialect.extensions |= Extensions::DUAL_SOURCE_BLENDING;
        p.out.push_str("@blend_src(");
        p.integer(index);
        p.out.push_str(") ");
    }
    let interpolation = at.interpolation.name();
    match (at.interpolation, at.sampling) {
        (Interpolation::Perspective, Sampling::Center) => {}
        (_, Sampling::Center | Sampling::First) => {
            p.out.extend(["@interpolate(", interpolation, ") "]);
        }
        (_, sampling) => {
            p.out.extend(["@interpolate(", interpolation, ", ", sampling.name(), ") "])
        }
    }
}

pub(super) fn body(p: &mut Printer<'_, '_>, id: FuncId) {
    let function = p.function;
    if !p.dialect.cx.is_foreign {
        static_uses::keep(p, id);
    }
    p.block(function.body());
    let falls_off = match p.dialect.cx.is_portable() {
        // naga does not follow WGSL's analysis of loops.
        true => function.op(function.terminator(function.body())) == Op::Unreachable,
        false => p.seems_to_fall_off(function.body()),
    };
    if function.result != TypeId::VOID && falls_off {
        p.line(|p| {
            p.out.push_str("return ");
            p.constructor(function.result, &[]);
        });
    }
}
