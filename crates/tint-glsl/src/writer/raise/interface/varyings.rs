//! Vertex attributes, the varyings between the stages, and colour outputs.

use std::cmp::Ordering;

use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, Global, GlobalId, IdSet, Interpolation, Location, Module, Op, Sampling, Scalar,
    Stage, Type, TypeId, Types,
};
use tint_passes::{VaryingRules, split_varyings};

use super::Interface;
use crate::writer::declaration::Declaration;
use crate::writer::host::{Options, Varying};
use crate::writer::version::{Feature, Version};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Attribute,
    Varying,
    Color,
}

impl Role {
    fn of(stage: Stage, global: &Global) -> Role {
        match (stage, global.space) {
            (Stage::Vertex, AddressSpace::Input) => Role::Attribute,
            (Stage::Fragment, AddressSpace::Output) => Role::Color,
            _ => Role::Varying,
        }
    }
}

/// Splits what not every version can declare.
pub(super) fn split(module: &mut Module, options: &Options) -> Result<(), Diagnostic> {
    let fixes_indices = options.version.is_es() && module.entry_points[0].stage == Stage::Fragment;
    let copied = if fixes_indices { indexed_outputs(module) } else { Vec::new() };
    let rules = VaryingRules {
        is_whole: |module, stage, id| {
            let global = &module.globals[id];
            let ty = global.vertex_type(&module.types);
            whole_scalar(&module.types, ty, Role::of(stage, global)).is_some()
        },
        copied: &copied,
        has_f16: false,
        has_64_bits: true,
        has_components: true,
        bgra_inputs: &options.bgra_inputs,
    };
    split_varyings(module, &rules)
}

impl Interface<'_, '_> {
    pub fn declare_varying(
        &mut self,
        module: &Module,
        id: GlobalId,
        at: Location,
    ) -> Result<(), Diagnostic> {
        let global = &module.globals[id];
        let role = Role::of(self.stage, global);
        let ty = global.vertex_type(&module.types);
        let scalar = whole_scalar(&module.types, ty, role).expect("the rest is split");
        let declaration = self.declaration(global, at, role, scalar)?;
        let is_named = matches!(declaration, Declaration::Varying { is_matched_by_name: true, .. });
        if is_named && self.stage.takes_primitives() && module.last_stage.is_none() {
            let version = self.cx.target.version.title();
            let message = format!("{version} names a varying for the stages that it lies between");
            return Err(Diagnostic::error(global.span, message)
                .with_note("use `--link`, or `--last-stage` for every stage, or GLSL 4.10"));
        }
        self.cx.declarations.globals[id] = declaration;

        let takes_last_vertex = self.cx.target.version.is_es()
            && matches!(self.stage, Stage::Vertex | Stage::Geometry)
            && global.space == AddressSpace::Output
            && module.last_stage.is_none_or(|last| last == self.stage)
            && self.cx.options.provoking_vertex.is_none();
        let is_flat = matches!(declaration, Declaration::Varying { at, .. }
            if at.interpolation == Interpolation::Flat);
        if takes_last_vertex && is_flat && at.sampling != Sampling::Either {
            self.from_first_vertex.push(id);
        }
        Ok(())
    }

    fn declaration(
        &mut self,
        global: &Global,
        mut at: Location,
        role: Role,
        scalar: Scalar,
    ) -> Result<Declaration, Diagnostic> {
        let is_wide = scalar.bits() > u32::BITS;
        if is_wide && role == Role::Color {
            return Err(Diagnostic::error(global.span, "GLSL has no color outputs of 64 bits"));
        }
        let is_patch = !global.is_per_vertex && self.stage.has_patch_variables(global.space);
        let is_uninterpolated = is_patch || (global.is_per_vertex && self.stage == Stage::Fragment);
        if role != Role::Varying || is_uninterpolated {
            (at.interpolation, at.sampling) = Default::default();
        } else if at.interpolation == Interpolation::Flat || scalar.is_integer() || is_wide {
            (at.interpolation, at.sampling) = (Interpolation::Flat, Sampling::Center);
        }
        if role == Role::Varying && !is_uninterpolated {
            self.link(&mut at, global)?;
        }
        // Later versions take this from the output alone, and ES allows it nowhere else.
        at.invariant &= global.space == AddressSpace::Output
            || role == Role::Varying && self.matches_invariance();
        for (is_needed, feature) in [
            (at.interpolation == Interpolation::Linear, Feature::LinearInterpolation),
            (at.sampling == Sampling::Sample, Feature::SampleInterpolation),
            (is_uninterpolated && !is_patch, Feature::Barycentrics),
            (at.is_second_source(), Feature::DualSourceBlending),
            (at.component != 0, Feature::Components),
            (is_wide && role == Role::Attribute, Feature::WideAttributes),
        ] {
            if is_needed {
                self.cx.target.require(feature, global.span)?;
            }
        }
        let is_matched_by_name =
            role == Role::Varying && !self.cx.target.has(Feature::VaryingLocations);
        Ok(Declaration::Varying { at, is_matched_by_name })
    }

    /// Whether an invariant output links only with an invariant input.
    fn matches_invariance(&self) -> bool {
        let version = self.cx.target.version;
        !version.is_es() && version < Version::Gl420
    }

    /// Makes the varying `at` agree with the linked stage. The input's qualifiers count.
    fn link(&mut self, at: &mut Location, global: &Global) -> Result<(), Diagnostic> {
        let is_output = global.space == AddressSpace::Output;
        let place = self.stage.place_in_draw();
        let facing = self.cx.options.linked_varyings.iter().filter(|it| {
            let side = if is_output { Ordering::Greater } else { Ordering::Less };
            it.is_output != is_output && it.stage.place_in_draw().cmp(&place) == side
        });
        let neighbor = facing.clone().next().map(|it| it.stage);
        let mut linked = facing.take_while(|it| Some(it.stage) == neighbor);
        let other = linked.find(|it| (it.location, it.component) == (at.location, at.component));
        if let Some(other) = other {
            let version = self.cx.target.version;
            let is_before =
                |es, desktop| version.number() < if version.is_es() { es } else { desktop };
            at.invariant |= other.needs_invariant_twin;
            if is_output {
                (at.interpolation, at.sampling) = (other.interpolation, other.sampling);
            } else if at.interpolation != other.interpolation && is_before(u16::MAX, 440)
                || at.sampling != other.sampling && is_before(310, 430)
            {
                let message = format!(
                    "{} cannot link this input with an output that is interpolated differently",
                    version.title()
                );
                return Err(Diagnostic::error(global.span, message).with_note(
                    "compile the fragment shader first, and link the vertex shader with it",
                ));
            }
        }
        let Location { location, component, interpolation, sampling, .. } = *at;
        let needs_invariant_twin = at.invariant && self.matches_invariance();
        self.cx.varyings.push(Varying {
            stage: self.stage,
            is_output,
            location,
            component,
            interpolation,
            sampling,
            needs_invariant_twin,
        });
        Ok(())
    }
}

/// The outputs that have a run-time index, which ES allows on no colour.
fn indexed_outputs(module: &Module) -> Vec<GlobalId> {
    let (mut indexed, mut seen) = (Vec::new(), IdSet::new());
    for function in module.functions.values() {
        for access in function.find_insts(|_, ty| ty.space() == Some(AddressSpace::Output)) {
            if matches!(function.op(access), Op::Access)
                && function.operands(access)[1..].iter().any(|index| index.as_const().is_none())
                && let Some(output) = function.root(access.into()).as_global()
                && seen.insert(output)
            {
                indexed.push(output);
            }
        }
    }
    indexed
}

/// The type of the components of `ty`, if every version can declare it whole in `role`.
fn whole_scalar(types: &Types, ty: TypeId, role: Role) -> Option<Scalar> {
    let numeric = match types.get(ty) {
        Type::Array { element, .. } if role == Role::Varying => element,
        Type::Matrix { .. } if role == Role::Color => return None,
        _ => ty,
    };
    numeric.scalar().filter(|scalar| match scalar {
        // OpenGL gives each column of an attribute one location, where Vulkan may give it two.
        Scalar::F64 | Scalar::I64 | Scalar::U64 => !ty.is_matrix(),
        _ => matches!(scalar, Scalar::F32 | Scalar::I32 | Scalar::U32),
    })
}
