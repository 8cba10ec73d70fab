//! The entry point, whose inputs and outputs are the members of two parameters.
//!
//! If only its own body names them, it names those members. Otherwise they are static variables,
//! and a new entry point copies them in and out around a call of the source's. A geometry shader's
//! always are, and its outputs are copied as it emits them.

use std::fmt::Write;

use tint_ir::{AddressSpace, FuncId, Geometry, Interpolation, Module, Sampling};
use tint_passes::Workgroup;
use tint_text::Name;

use super::{Printer, geometry};
use crate::raise::signature::{Member, Signatures};

pub(super) struct EntryPoint {
    pub name: Name,
    pub signatures: Signatures,
    pub workgroup: Option<Workgroup>,
}

/// An entry point whose structs have been declared.
#[derive(Clone, Copy)]
pub(super) struct Declared {
    pub name: Name,
    workgroup: Option<Workgroup>,
    input: Option<Parameter>,
    output: Option<Parameter>,
}

#[derive(Clone, Copy)]
struct Parameter {
    ty: Name,
    name: Name,
}

/// Writes the entry point, after everything that it calls.
pub(super) fn write(p: &mut Printer<'_>, EntryPoint { name, signatures, workgroup }: EntryPoint) {
    if let Some(geometry) = p.module.entry_points[0].modes.geometry {
        return write_geometry(p, name, &signatures, geometry);
    }
    let input = declare_struct(p, ["Input", "input"], &signatures.inputs);
    let output = declare_struct(p, ["Output", "output"], &signatures.outputs);
    let (declared, main) =
        (Declared { name, workgroup, input, output }, p.module.entry_points[0].function);
    let has_vertices = signatures.inputs.iter().any(|it| p.module.globals[it.global].is_per_vertex);
    if !has_vertices && !is_interface_shared(p.module) {
        p.dialect.entry_point = Some(declared);
        return p.functions([main]);
    }

    declare_statics(p, &signatures);
    p.functions([main]);
    p.blank_line();
    declared.signature(p);
    p.open();
    copy_inputs(p, input, &signatures.inputs);
    p.line(|p| {
        p.name(p.written_function(main));
        p.out.push_str("()");
    });
    copy_outputs(p, output, &signatures.outputs);
    p.close();
    p.out.push('\n');
}

fn write_geometry(p: &mut Printer<'_>, name: Name, signatures: &Signatures, geometry: Geometry) {
    let (of_vertices, of_primitive): (Vec<Member>, Vec<Member>) =
        signatures.inputs.iter().partition(|it| p.module.globals[it.global].is_per_vertex);
    // The array of vertices says what the primitive is, even if they have nothing in them.
    let vertices = struct_of(p, ["Input", "input"], &of_vertices);
    let output = struct_of(p, ["Output", "output"], &signatures.outputs);
    for &Member { global, .. } in &of_primitive {
        p.globals[global] = p.names.global(p.module.globals[global].name);
    }
    declare_statics(p, signatures);
    geometry::declare_stream(p, geometry, output.ty, |p| {
        p.line(|p| p.out.extend([&p.names.text(output.ty), " ", &p.names.text(output.name)]));
        copy_outputs(p, Some(output), &signatures.outputs);
        output.name
    });
    let main = p.module.entry_points[0].function;
    p.functions([main]);
    p.blank_line();
    geometry::attributes(p, geometry);
    let [name, ty, input] = [name, vertices.ty, vertices.name].map(|name| p.names.text(name));
    let (primitive, count) = (geometry::primitive(geometry.input), geometry.input.vertices());
    write!(p.out, "void {name}({primitive} {ty} {input}[{count}], ").expect("strings grow");
    let mut copies = Vec::new();
    for &Member { global, element, .. } in &of_primitive {
        let parameter = p.names.generated("input");
        p.declarator(element.ty, parameter);
        write!(p.out, " : {}, ", element.semantic).expect("strings grow");
        copies.push([p.globals[global], parameter].map(|name| p.names.text(name)));
    }
    geometry::parameter(p);
    p.out.push(')');
    p.open();
    copy_inputs(p, Some(vertices), &of_vertices);
    copies.iter().for_each(|[to, from]| p.line(|p| p.out.extend([to, " = ", from])));
    p.line(|p| match geometry::takes_stream(p, main) {
        true => geometry::call(p, p.written_function(main), &[]),
        false => p.out.extend([&p.names.text(p.written_function(main)), "()"]),
    });
    p.close();
    p.out.push('\n');
}

fn declare_statics(p: &mut Printer<'_>, signatures: &Signatures) {
    for member in signatures.inputs.iter().chain(&signatures.outputs) {
        p.line(|p| {
            p.out.push_str(if member.is_invariant { "static precise " } else { "static " });
            p.declarator(p.module.globals[member.global].ty, p.globals[member.global]);
        });
    }
}

fn copy_inputs(p: &mut Printer<'_>, parameter: Option<Parameter>, members: &[Member]) {
    let Some(holder) = parameter.map(|it| p.names.text(it.name)) else { return };
    let is_geometry = p.module.entry_points[0].modes.geometry.is_some();
    for member in members {
        let (global, name) =
            (&p.module.globals[member.global], p.names.text(p.globals[member.global]));
        if !global.is_per_vertex {
            p.line(|p| p.out.extend([&name, " = ", &holder, ".", &name]));
            continue;
        }
        for vertex in 0..p.module.types.element_count(global.ty).unwrap_or(0) {
            let value = match is_geometry {
                true => format!("{holder}[{vertex}].{name}"),
                false => format!("GetAttributeAtVertex({holder}.{name}, {vertex})"),
            };
            p.line(|p| write!(p.out, "{name}[{vertex}] = {value}").expect("strings grow"));
        }
    }
}

fn copy_outputs(p: &mut Printer<'_>, parameter: Option<Parameter>, members: &[Member]) {
    let Some(holder) = parameter.map(|it| p.names.text(it.name)) else { return };
    for member in members {
        let name = p.names.text(p.globals[member.global]);
        p.line(|p| p.out.extend([&holder, ".", &name, " = ", &name]));
    }
}

/// The entry point, if the function `id` is written as it.
pub(super) fn declared_as(p: &Printer<'_>, id: FuncId) -> Option<Declared> {
    p.dialect.entry_point.filter(|_| id == p.module.entry_points[0].function)
}

/// Whether a function other than the entry point names an input or output.
fn is_interface_shared(module: &Module) -> bool {
    let others = module.functions.iter().filter(|&(id, _)| id != module.entry_points[0].function);
    let values = others.flat_map(|(_, function)| function.mentioned());
    let mut spaces = values.filter_map(|value| Some(module.globals[value.as_global()?].space));
    spaces.any(|space| matches!(space, AddressSpace::Input | AddressSpace::Output))
}

fn declare_struct(p: &mut Printer<'_>, names: [&str; 2], members: &[Member]) -> Option<Parameter> {
    (!members.is_empty()).then(|| struct_of(p, names, members))
}

fn struct_of(p: &mut Printer<'_>, names: [&str; 2], members: &[Member]) -> Parameter {
    let [ty, name] = names.map(|name| p.names.generated(name));
    p.blank_line();
    p.out.push_str("struct ");
    p.name(ty);
    p.open();
    for &Member { global: id, element, is_invariant } in members {
        let global = &p.module.globals[id];
        (p.span, p.globals[id]) = (global.span, p.names.global(global.name));
        p.line(|p| {
            p.out.push_str(if is_invariant { "precise " } else { "" });
            p.out.push_str(match element.interpolation {
                Interpolation::Perspective => "",
                Interpolation::Linear => "noperspective ",
                Interpolation::Flat => "nointerpolation ",
            });
            p.out.push_str(match element.sampling {
                Sampling::Centroid => "centroid ",
                Sampling::Sample => "sample ",
                Sampling::Center | Sampling::First | Sampling::Either => "",
            });
            p.declarator(element.ty, p.globals[id]);
            write!(p.out, " : {}", element.semantic).expect("strings grow");
        });
    }
    p.close();
    p.out.push_str(";\n\n");
    Parameter { ty, name }
}

impl Declared {
    /// The parameter that holds the variables in `space`.
    #[inline]
    pub fn parameter(self, space: AddressSpace) -> Option<Name> {
        let parameter = match space {
            AddressSpace::Input => self.input,
            AddressSpace::Output => self.output,
            _ => None,
        };
        parameter.map(|parameter| parameter.name)
    }

    /// Writes all that precedes the body.
    pub fn signature(self, p: &mut Printer<'_>) {
        if p.module.entry_points[0].early_fragment_tests {
            p.out.push_str("[earlydepthstencil] ");
        }
        if let Some(Workgroup { size, subgroup_size, .. }) = self.workgroup {
            if let Some(lanes) = subgroup_size {
                write!(p.out, "[WaveSize({lanes})] ").expect("strings grow");
            }
            p.out.push_str("[numthreads(");
            p.separated(size, |p, size| p.integer(size));
            p.out.push_str(")] ");
        }
        p.out.push_str("void ");
        p.name(self.name);
        let parameters = [("", self.input), ("out ", self.output)];
        let parameters = parameters.into_iter().filter_map(|(mode, it)| Some((mode, it?)));
        p.parenthesized(|p| {
            p.separated(parameters, |p, (mode, Parameter { ty, name })| {
                p.out.push_str(mode);
                p.name(ty);
                p.out.push(' ');
                p.name(name);
            });
        });
    }

    /// The compilers refuse an output that is not written on every path.
    pub fn clear_outputs(self, p: &mut Printer<'_>) {
        let Some(Parameter { ty, name }) = self.output else { return };
        p.line(|p| {
            p.name(name);
            p.out.push_str(" = (");
            p.name(ty);
            p.out.push_str(")0");
        });
    }
}
