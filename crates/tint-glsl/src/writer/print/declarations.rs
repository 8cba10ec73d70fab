//! The declarations of global variables, other than those that the host binds.

use tint_ir::{
    AddressSpace, DepthMode, Geometry, Global, GlobalId, Interpolation, Io, Location, Sampling,
    Stage, Tessellation, Winding,
};
use tint_text::{Context, Dialect, Name};

use super::resources::resources;
use super::{GlslDialect, Printer};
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
        Stage::Geometry => p.names.suffixed(global.name, "_gs"),
        Stage::TessControl => p.names.suffixed(global.name, "_tcs"),
        Stage::TessEvaluation => p.names.suffixed(global.name, "_tes"),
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
        Declaration::VertexMember(_) => {
            let is_input = p.module.globals[id].space == AddressSpace::Input;
            Some(p.names.exact(if is_input { "gl_in" } else { "gl_out" }))
        }
        Declaration::Varying { at, is_matched_by_name: true } => {
            let stem = varying_stem(p, p.module.globals[id].space);
            Some(p.names.exact(&format!("{stem}_{}", at.location)))
        }
        _ => None,
    }
}

/// How the names of the varyings in `space` start, which tells a stage's inputs from its outputs.
fn varying_stem(p: &Printer<'_, '_>, space: AddressSpace) -> &'static str {
    let stage = p.module.entry_points[0].stage;
    let is_rasterized = match space {
        AddressSpace::Input => stage == Stage::Fragment,
        _ => p.module.last_stage.is_none_or(|last| last == stage),
    };
    match (stage.has_patch_variables(space), is_rasterized) {
        (true, _) => "tint_patch",
        (false, true) => "tint_varying",
        (false, false) => "tint_vertex",
    }
}

/// Whether a member of `gl_out` is invariant. Only all outputs can be called so without
/// redeclaring that block, which the next stage would have to match.
pub(super) fn has_invariant_vertex_member(p: &Printer<'_, '_>) -> bool {
    let entry = &p.module.entry_points[0];
    let mut globals = entry.interface.iter().map(|&id| &p.module.globals[id]);
    entry.stage == Stage::TessControl
        && globals.any(|it| {
            it.space == AddressSpace::Output
                && matches!(it.io, Some(Io::Builtin { invariant: true, .. }))
        })
}

fn geometry_layout(p: &mut Printer<'_, '_>, geometry: Geometry) {
    let invocations = Some(geometry.invocations).filter(|&count| count > 1);
    layout(p, Some(geometry.input.name()), &[("invocations", invocations)]);
    p.out.push_str("in;\n");
    layout(p, Some(geometry.output.name()), &[("max_vertices", Some(geometry.max_vertices))]);
    p.out.push_str("out;\n");
}

fn domain_layout(p: &mut Printer<'_, '_>, tessellation: Tessellation) {
    // OpenGL has the domain's origin at the lower left, so its words mean the opposite of Vulkan's.
    let winding = match tessellation.winding {
        Some(Winding::Clockwise) => Winding::CounterClockwise,
        Some(Winding::CounterClockwise) | None => Winding::Clockwise,
    };
    let words = [
        tessellation.domain.map(|it| it.name()),
        tessellation.spacing.map(|it| it.name()),
        Some(winding.name()),
        tessellation.point_mode.then_some("point_mode"),
    ];
    p.out.push_str("layout(");
    p.separated(words.into_iter().flatten(), |p, word| p.out.push_str(word));
    p.out.push_str(") in;\n");
}

fn stage_layout(p: &mut Printer<'_, '_>) {
    let entry = &p.module.entry_points[0];
    match (entry.stage, entry.modes.geometry, p.dialect.cx.settings.views) {
        (_, Some(geometry), _) => geometry_layout(p, geometry),
        (Stage::TessEvaluation, ..) => domain_layout(p, entry.modes.tessellation),
        (Stage::TessControl, ..) => {
            layout(p, None, &[("vertices", entry.modes.tessellation.vertices)]);
            p.out.push_str("out;\n");
        }
        (Stage::Vertex, _, Some(views)) => {
            layout(p, None, &[("num_views", Some(views.get()))]);
            p.out.push_str("in;\n");
        }
        _ => {}
    }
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
    if global.is_per_vertex && p.module.entry_points[0].stage.takes_primitives() {
        // The stage or the driver decides how many vertices there are.
        let (one, name) = (global.vertex_type(&p.module.types), p.globals[id]);
        GlslDialect::declarator(p, one, |p| {
            p.name(name);
            p.out.push_str("[]");
        });
    } else {
        p.declarator(global.ty, p.globals[id]);
    }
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
        let index = at.is_second_source().then_some(1);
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
    let (global, stage) = (&p.module.globals[id], p.module.entry_points[0].stage);
    p.out.push_str(match global.is_per_vertex {
        true if stage == Stage::Fragment => "pervertexEXT ",
        false if stage.has_patch_variables(global.space) => "patch ",
        _ => "",
    });
    in_or_out(p, id);
}
