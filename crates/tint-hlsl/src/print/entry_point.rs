//! The entry point, whose inputs and outputs are the members of two parameters.
//!
//! If only its own body names them, it names those members. Otherwise they are static variables,
//! and a new entry point copies them in and out around a call of the source's.

use std::fmt::Write;

use tint_ir::{AddressSpace, FuncId, Interpolation, Module, Sampling};
use tint_passes::Workgroup;
use tint_text::Name;

use super::Printer;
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
    let input = declare_struct(p, ["Input", "input"], &signatures.inputs);
    let output = declare_struct(p, ["Output", "output"], &signatures.outputs);
    let (declared, main) =
        (Declared { name, workgroup, input, output }, p.module.entry_points[0].function);
    if !is_interface_shared(p.module) {
        p.dialect.entry_point = Some(declared);
        return p.functions([main]);
    }

    for member in signatures.inputs.iter().chain(&signatures.outputs) {
        p.line(|p| {
            p.out.push_str(if member.is_invariant { "static precise " } else { "static " });
            p.declarator(member.element.ty, p.globals[member.global]);
        });
    }
    p.functions([main]);
    p.blank_line();
    declared.signature(p);
    p.open();
    let names = |p: &Printer<'_>, parameter: Option<Parameter>, member: &Member| {
        let variable = p.names.text(p.globals[member.global]);
        let holder = p.names.text(parameter.expect("it has members").name);
        (format!("{holder}.{variable}"), variable)
    };
    for member in &signatures.inputs {
        let (field, variable) = names(p, input, member);
        p.line(|p| p.out.extend([&variable, " = ", &field]));
    }
    p.line(|p| {
        p.name(p.written_function(main));
        p.out.push_str("()");
    });
    for member in &signatures.outputs {
        let (field, variable) = names(p, output, member);
        p.line(|p| p.out.extend([&field, " = ", &variable]));
    }
    p.close();
    p.out.push('\n');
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
    if members.is_empty() {
        return None;
    }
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
    Some(Parameter { ty, name })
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
        if let Some(Workgroup { size: [x, y, z], subgroup_size, .. }) = self.workgroup {
            if let Some(lanes) = subgroup_size {
                write!(p.out, "[WaveSize({lanes})] ").expect("strings grow");
            }
            write!(p.out, "[numthreads({x}, {y}, {z})] ").expect("strings grow");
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
