//! The sizes of buffers and textures. `GetDimensions` has only `out` parameters, so functions wrap it.

use std::fmt::Write;

use rustc_hash::FxHashMap;
use tint_ir::{Dimension, GlobalId, IdSet, Module, Texture, TextureClass, Type, Value};
use tint_text::{Context, Name};

use super::{Printer, expression, resources, types};
use crate::native::Hlsl;

/// The functions that have been declared.
#[derive(Default)]
pub(super) struct Queries {
    /// Those that take a resource, by its type.
    by_type: FxHashMap<String, Name>,
    /// Those that are for one buffer.
    by_buffer: FxHashMap<GlobalId, Name>,
}

/// Gives each buffer whose size is asked a function of its own. One that took the buffer would make
/// DXC run its SPIR-V optimiser, which folds operations on a part of a zero value wrongly.
pub(super) fn declare_buffer_sizes(p: &mut Printer<'_>) {
    let measured = measured_buffers(p.module);
    for (id, global) in p.module.globals.iter().filter(|&(id, _)| measured.contains(id)) {
        let name = p.names.suffixed(global.name, "_size");
        p.dialect.queries.by_buffer.insert(id, name);
        p.span = global.span;
        p.blank_line();
        p.indent();
        p.out.push_str("uint ");
        p.name(name);
        p.out.push_str("()");
        // Nothing but a local is ever numbered, so this hides no buffer.
        body(p, "uint", "_0", |p| {
            p.name(p.globals[id]);
            p.out.push_str(".GetDimensions(_0)");
        });
        p.out.push_str("\n\n");
    }
}

/// The buffers whose size is asked, other than elements of arrays.
fn measured_buffers(module: &Module) -> IdSet<GlobalId> {
    let mut measured = IdSet::new();
    for function in module.functions.values() {
        for inst in function.find_insts(|op, _| op == Hlsl::BufferSize.op()) {
            if let Some(buffer) = function.operands(inst)[0].as_global() {
                measured.insert(buffer);
            }
        }
    }
    measured
}

/// Writes `query` of a resource and perhaps a level.
pub(super) fn call(p: &mut Printer<'_>, query: Hlsl, operands: &[Value]) {
    let own = operands[0].as_global().and_then(|id| p.dialect.queries.by_buffer.get(&id));
    if let Some(&function) = own {
        p.name(function);
        return p.out.push_str("()");
    }
    let function = function_for_type(p, query, operands[0]);
    p.name(function);
    p.parenthesized(|p| {
        expression::resource(p, operands[0]);
        if let Some(&level) = operands.get(1) {
            p.out.push_str(", ");
            p.value(level, Context::Alone);
        }
    });
}

/// The function that does `query` for resources like `resource`, which is declared on first use.
fn function_for_type(p: &mut Printer<'_>, query: Hlsl, resource: Value) -> Name {
    let texture = match p.module.types.get(p.type_of(resource)) {
        Type::Texture(texture) | Type::CombinedSampler(texture) => Some(texture),
        _ => None,
    };
    let parameter = texture.map(types::texture).unwrap_or_else(|| {
        let buffer = p.function.resource_root(resource).as_global().expect("it is a variable");
        resources::buffer_type(p.dialect.resources.writable_buffers.contains(buffer)).to_owned()
    });
    if let Some(&name) = p.dialect.queries.by_type.get(&parameter) {
        return name;
    }
    let name = p.names.generated(query.spelling());
    let (result, level, arguments) = match texture {
        None => ("uint", "", "size".to_owned()),
        Some(texture) if texture.has_levels() => {
            ("uint4", ", uint level", format!("level, {}", dimensions(texture)))
        }
        Some(texture) => ("uint4", "", dimensions(texture)),
    };
    p.in_preamble(|p| {
        let name = p.names.text(name);
        write!(p.out, "{result} {name}({parameter} resource{level})").expect("strings grow");
        body(p, result, "size", |p| p.out.extend(["resource.GetDimensions(", &arguments, ")"]));
    });
    p.dialect.queries.by_type.insert(parameter, name);
    name
}

/// Writes a body that returns a `variable` of the type `result`, once `fill` has set it.
fn body(p: &mut Printer<'_>, result: &str, variable: &str, fill: impl FnOnce(&mut Printer<'_>)) {
    p.open();
    p.line(|p| p.out.extend([result, " ", variable, " = 0u"]));
    p.line(fill);
    p.line(|p| p.out.extend(["return ", variable]));
    p.close();
}

/// The `out` arguments of `GetDimensions`: the extent, any layers, and in w the levels or samples.
fn dimensions(texture: Texture) -> String {
    let is_storage = matches!(texture.class, TextureClass::Storage { .. });
    let count = match texture.dimension {
        Dimension::Cube => 2 + usize::from(texture.arrayed || is_storage),
        other => usize::from(other.coordinates()) + usize::from(texture.arrayed),
    };
    let last = if texture.has_levels() || texture.is_multisampled() { ", size.w" } else { "" };
    ["size.x", "size.y", "size.z"][..count].join(", ") + last
}
