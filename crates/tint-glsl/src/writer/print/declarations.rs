//! The declarations of global variables, other than those that the host binds.

use tint_ir::{
    AddressSpace, DepthMode, Global, GlobalId, Interpolation, Io, Location, Sampling, Stage,
};
use tint_text::{Context, Name};

use super::Printer;
use super::resources::resources;
use crate::writer::declaration::{Declaration, Redeclaration};
use crate::writer::host::{BoundResource, Upload, UploadTarget};

/// Names every global and declares those that GLSL does not. Gives what the host must bind.
pub(super) fn declarations(p: &mut Printer<'_, '_>) -> Vec<BoundResource> {
    let globals = &p.module.globals;
    for id in globals.keys() {
        if let Some(name) = exact_name(p, id) {
            p.globals[id] = name;
        }
    }
    stage_layout(p);
    let resources = resources(p);
    for (id, global) in globals.iter() {
        p.span = global.span;
        match (p.dialect.cx.declarations.globals[id], global.space) {
            (Declaration::Builtin(_, again), _) => redeclare(p, id, again),
            (Declaration::Varying { at, is_matched_by_name }, _) => {
                varying(p, id, at, is_matched_by_name);
            }
            (Declaration::Uniform, _) => {
                p.globals[id] = program_name(p, global);
                variable(p, "uniform ", id);
            }
            (Declaration::Shadow, _) | (_, AddressSpace::Private | AddressSpace::Workgroup) => {
                p.globals[id] = p.names.global(global.name);
                let is_shared = global.space == AddressSpace::Workgroup;
                variable(p, if is_shared { "shared " } else { "" }, id);
            }
            _ => {}
        }
    }
    resources
}

/// The compiler's own values, once they are declared.
pub(super) fn uploads(p: &Printer<'_, '_>) -> Vec<Upload> {
    let uploads = p.dialect.cx.declarations.host_values.iter().map(|(&value, &global)| {
        let uniform = || UploadTarget::Uniform(p.names.text(p.globals[global]));
        let offset = p.dialect.cx.options.block_offset(value);
        Upload { value, target: offset.map_or_else(uniform, UploadTarget::Offset) }
    });
    uploads.collect()
}

/// A name that all the stages of a program can see, so that no other stage may have it.
pub(super) fn program_name(p: &mut Printer<'_, '_>, global: &Global) -> Name {
    match p.module.entry_points[0].stage {
        Stage::Vertex => p.names.suffixed(global.name, "_vs"),
        Stage::Fragment => p.names.suffixed(global.name, "_fs"),
        Stage::Compute => p.names.global(global.name),
    }
}

/// Writes `layout(…) ` with a word and those of `numbers` that are given, if there is any.
pub(super) fn layout(p: &mut Printer<'_, '_>, word: Option<&str>, numbers: &[(&str, Option<u32>)]) {
    let numbers = numbers.iter().copied().filter(|(_, number)| number.is_some());
    let mut items = word.map(|word| (word, None)).into_iter().chain(numbers).peekable();
    if items.peek().is_none() {
        return;
    }
    p.out.push_str("layout(");
    p.separated(items, |p, (key, number)| {
        p.out.push_str(key);
        if let Some(number) = number {
            p.out.push_str(" = ");
            p.integer(number);
        }
    });
    p.out.push_str(") ");
}

fn exact_name(p: &mut Printer<'_, '_>, id: GlobalId) -> Option<Name> {
    match p.dialect.cx.declarations.globals[id] {
        Declaration::Builtin(name, _) => Some(p.names.exact(name)),
        Declaration::Varying { at, is_matched_by_name: true } => {
            Some(p.names.exact(&format!("tint_varying_{}", at.location)))
        }
        _ => None,
    }
}

fn stage_layout(p: &mut Printer<'_, '_>) {
    if let Some(workgroup) = p.dialect.cx.settings.workgroup {
        let [x, y, z] = workgroup.size.map(Some);
        let [y, z] = [y, z].map(|size| size.filter(|&size| size != 1));
        layout(p, None, &[("local_size_x", x), ("local_size_y", y), ("local_size_z", z)]);
        p.out.push_str("in;\n");
    }
    if p.module.entry_points[0].early_fragment_tests {
        p.out.push_str("layout(early_fragment_tests) in;\n");
    }
}

fn variable(p: &mut Printer<'_, '_>, qualifiers: &str, id: GlobalId) {
    let global = &p.module.globals[id];
    p.out.push_str(qualifiers);
    p.declarator(global.ty, p.globals[id]);
    if let Some(initializer) = global.initializer.filter(|_| global.space == AddressSpace::Private)
    {
        p.out.push_str(" = ");
        p.value(initializer, Context::Alone);
    }
    p.out.push_str(";\n");
}

fn in_or_out(p: &mut Printer<'_, '_>, id: GlobalId) {
    let is_input = p.module.globals[id].space == AddressSpace::Input;
    variable(p, if is_input { "in " } else { "out " }, id);
}

fn redeclare(p: &mut Printer<'_, '_>, id: GlobalId, again: Redeclaration) {
    match again {
        Redeclaration::None => {}
        Redeclaration::Size => in_or_out(p, id),
        Redeclaration::Depth(mode) => {
            let mode = if mode == DepthMode::Less { "depth_less" } else { "depth_greater" };
            layout(p, Some(mode), &[]);
            in_or_out(p, id);
        }
    }
    let global = &p.module.globals[id];
    let is_invariant = matches!(global.io, Some(Io::Builtin { invariant: true, .. }));
    if is_invariant && global.space == AddressSpace::Output {
        p.out.push_str("invariant ");
        p.name(p.globals[id]);
        p.out.push_str(";\n");
    }
}

fn varying(p: &mut Printer<'_, '_>, id: GlobalId, at: Location, is_matched_by_name: bool) {
    if !is_matched_by_name {
        p.globals[id] = p.names.global(p.module.globals[id].name);
        let component = Some(u32::from(at.component)).filter(|&component| component != 0);
        let index = at.blend_src.map(u32::from);
        let location = Some(at.location);
        layout(p, None, &[("location", location), ("component", component), ("index", index)]);
    }
    if at.invariant {
        p.out.push_str("invariant ");
    }
    p.out.push_str(match at.interpolation {
        Interpolation::Perspective => "",
        Interpolation::Linear => "noperspective ",
        Interpolation::Flat => "flat ",
    });
    p.out.push_str(match at.sampling {
        Sampling::Centroid => "centroid ",
        Sampling::Sample => "sample ",
        Sampling::Center | Sampling::First | Sampling::Either => "",
    });
    in_or_out(p, id);
}
