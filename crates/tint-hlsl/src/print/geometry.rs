//! A geometry shader's stream, which only a parameter can hold. Each function that needs it takes
//! it ahead of its own.

use std::fmt::Write;

use tint_ir::{Builtin, FuncId, Geometry, IdSet, InputPrimitive, Op, OutputPrimitive, Value};
use tint_passes::callees_first;
use tint_text::{Context, Name};

use super::Printer;

pub(super) struct Stream {
    /// The parameter with its type.
    declaration: String,
    name: Name,
    /// The function that appends the outputs to it.
    emit: Name,
    takers: IdSet<FuncId>,
}

/// Declares the stream of the struct `vertex`, and the function that emits one. `fill` declares
/// that and gives its name.
pub(super) fn declare_stream(
    p: &mut Printer<'_>,
    geometry: Geometry,
    vertex: Name,
    fill: impl FnOnce(&mut Printer<'_>) -> Name,
) {
    let (functions, main) = (&p.module.functions, p.module.entry_points[0].function);
    let mut takers = IdSet::new();
    for id in callees_first([main], |id| functions[id].live_callees()) {
        let needs_stream = functions[id].walk().any(|inst| match functions[id].op(inst) {
            Op::Call(callee) => takers.contains(callee),
            op => matches!(op, Op::Builtin(Builtin::EmitVertex | Builtin::EndPrimitive)),
        });
        takers.extend(needs_stream.then_some(id));
    }
    let kind = match geometry.output {
        OutputPrimitive::Points => "PointStream",
        OutputPrimitive::LineStrip => "LineStream",
        OutputPrimitive::TriangleStrip => "TriangleStream",
    };
    let [name, emit] = ["stream", "emit"].map(|name| p.names.generated(name));
    let declaration = format!("inout {kind}<{}> {}", p.names.text(vertex), p.names.text(name));
    p.blank_line();
    p.out.extend(["void ", &p.names.text(emit), "(", &declaration, ")"]);
    p.open();
    let filled = fill(p);
    p.line(|p| p.out.extend([&p.names.text(name), ".Append(", &p.names.text(filled), ")"]));
    p.close();
    p.out.push('\n');
    p.dialect.stream = Some(Stream { declaration, name, emit, takers });
}

pub(super) fn attributes(p: &mut Printer<'_>, geometry: Geometry) {
    write!(p.out, "[maxvertexcount({})] ", geometry.max_vertices.max(1)).expect("strings grow");
    if geometry.invocations > 1 {
        write!(p.out, "[instance({})] ", geometry.invocations).expect("strings grow");
    }
}

pub(super) fn primitive(input: InputPrimitive) -> &'static str {
    match input {
        InputPrimitive::Points => "point",
        InputPrimitive::Lines => "line",
        InputPrimitive::LinesAdjacency => "lineadj",
        InputPrimitive::Triangles => "triangle",
        InputPrimitive::TrianglesAdjacency => "triangleadj",
    }
}

#[inline]
pub(super) fn takes_stream(p: &Printer<'_>, id: FuncId) -> bool {
    p.dialect.stream.as_ref().is_some_and(|stream| stream.takers.contains(id))
}

fn stream<'a>(p: &'a Printer<'_>) -> &'a Stream {
    p.dialect.stream.as_ref().expect("only a geometry shader emits")
}

pub(super) fn parameter(p: &mut Printer<'_>) {
    let declaration = stream(p).declaration.clone();
    p.out.push_str(&declaration);
}

/// Calls `function` with the stream, and then with `arguments`.
pub(super) fn call(p: &mut Printer<'_>, function: Name, arguments: &[Value]) {
    p.name(function);
    p.parenthesized(|p| {
        p.name(stream(p).name);
        for &argument in arguments {
            p.out.push_str(", ");
            p.value(argument, Context::BeforeComma);
        }
    });
}

pub(super) fn emit_vertex(p: &mut Printer<'_>) {
    call(p, stream(p).emit, &[]);
}

pub(super) fn end_primitive(p: &mut Printer<'_>) {
    p.name(stream(p).name);
    p.out.push_str(".RestartStrip()");
}
