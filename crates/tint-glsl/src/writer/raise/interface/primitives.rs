//! The stages that take primitives, and the variables that have an element for each vertex.

use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, BuiltinValue, GlobalId, IdSet, Module, Route, Stage, TypeFlags, TypeId, reroute,
};
use tint_passes::{builtin_of, confine_invocations, require_builtin};

use super::Interface;
use crate::writer::Context;
use crate::writer::version::Feature;

/// Refuses a geometry or tessellation shader that the target cannot declare.
pub(crate) fn admit_stage(module: &mut Module, cx: &mut Context<'_>) -> Result<(), Diagnostic> {
    let entry = &module.entry_points[0];
    let (stage, span, patch) = (entry.stage, entry.span, entry.modes.tessellation);
    if cx.settings.views.is_some() {
        return Err(Diagnostic::error(
            span,
            format!("OpenGL has no multiview in a {stage} shader"),
        ));
    }
    let feature = match entry.modes.geometry {
        Some(geometry) if geometry.invocations > 1 => Feature::GeometryInvocations,
        Some(_) => Feature::Geometry,
        None => Feature::Tessellation,
    };
    cx.target.require(feature, span)?;
    let missing = match stage {
        Stage::TessControl if patch.vertices.is_none() => "how many vertices a patch has",
        Stage::TessEvaluation if patch.domain.is_none() => "which domain is tessellated",
        Stage::TessControl => return confine_invocations(module),
        _ => return Ok(()),
    };
    Err(Diagnostic::error(span, format!("GLSL needs this stage to say {missing}"))
        .with_note("`--link` takes that from the other tessellation stage"))
}

/// Has the shader declare the id by which it must index the vertices that it writes.
pub(super) fn require_invocation_id(module: &mut Module) {
    if module.entry_points[0].stage == Stage::TessControl {
        require_builtin(module, 0, AddressSpace::Input, BuiltinValue::InvocationId, TypeId::U32);
    }
}

impl Interface<'_, '_> {
    /// Makes each access choose its vertex in a step of its own. GLSL's arrays have no size that we
    /// know, and those of distances get theirs from constant indices.
    pub fn access_by_vertex(&mut self, module: &mut Module) -> Result<(), Diagnostic> {
        let interface = module.entry_points[0].interface.iter().copied();
        let arrays: Vec<_> = interface.filter(|&id| module.globals[id].is_per_vertex).collect();
        if arrays.is_empty() {
            return Ok(());
        }
        for global in arrays.iter().map(|&id| &module.globals[id]) {
            if module.types.flags(global.ty).contains(TypeFlags::ARRAY_OF_ARRAYS) {
                self.cx.target.require(Feature::ArraysOfArrays, global.span)?;
            }
        }
        let own_vertex = self.inputs.values().find(|it| it.0 == BuiltinValue::InvocationId);
        let arrays: IdSet<GlobalId> = arrays.into_iter().collect();
        reroute(
            module,
            |id| arrays.contains(id),
            |b, part| {
                use BuiltinValue::{ClipDistances, CullDistances};
                let Some((&vertex, rest)) = part.path.split_first() else { return Route::Elements };
                let builtin = builtin_of(&b.module.globals[part.global]);
                if rest.is_empty() && matches!(builtin, Some(ClipDistances | CullDistances)) {
                    return Route::Parts;
                }
                // The index of a store is known to be the id, but GLSL wants that very name.
                let own_vertex = own_vertex.filter(|_| part.is_store);
                let vertex = own_vertex.map_or(vertex, |&(_, id)| b.load(id.into()));
                let element = b.index(part.global.into(), &[vertex]);
                Route::To(b.index(element, rest))
            },
        )
    }
}
