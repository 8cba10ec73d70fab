//! The attributes of a stage's inputs and outputs.

use smallvec::SmallVec;
use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, BuiltinValue, DepthMode, Global, GlobalId, IdSet, Interpolation, Io, Location,
    Module, Sampling, Stage,
};
use tint_passes::is_per_sample;

use super::{Printer, types};
use crate::variables::Variables;
use crate::version::{Feature, Target, missing};

/// The most vertex attributes and colour attachments that Metal has.
const MAX_ATTRIBUTES: u32 = 31;
const MAX_COLORS: u32 = 8;

/// The inputs and outputs that are declared.
#[derive(Default)]
pub(super) struct Interface {
    pub inputs: SmallVec<[GlobalId; 8]>,
    pub outputs: SmallVec<[GlobalId; 8]>,
    pub is_invariant: bool,
    interpolants: IdSet<GlobalId>,
}

impl Interface {
    pub fn of(
        module: &Module,
        variables: &Variables,
        target: &mut Target,
    ) -> Result<Interface, Diagnostic> {
        let entry = &module.entry_points[0];
        let mut interface = Interface::default();
        for &id in &entry.interface {
            let global = &module.globals[id];
            let Some(io) = global.io else { continue };
            if global.space == AddressSpace::Output {
                interface.is_invariant |= matches!(io, Io::Builtin { invariant: true, .. });
                interface.outputs.push(id);
            } else if variables.used.binary_search(&id).is_ok() || is_per_sample(global) {
                interface.inputs.push(id);
            } else {
                continue;
            }
            check(global, io, entry.stage, target)?;
            if variables.interpolated.contains(id) {
                if !matches!(io, Io::Location(at) if is_interpolable(at)) {
                    return Err(missing(
                        global.span,
                        "other positions at which to take this input",
                    ));
                }
                interface.interpolants.insert(id);
            }
        }
        Ok(interface)
    }

    /// Whether the input is interpolated by its methods.
    #[inline]
    pub fn is_interpolant(&self, id: GlobalId) -> bool {
        self.interpolants.contains(id)
    }
}

fn is_interpolable(at: Location) -> bool {
    at.interpolation != Interpolation::Flat && at.sampling != Sampling::Sample
}

fn check(global: &Global, io: Io, stage: Stage, target: &mut Target) -> Result<(), Diagnostic> {
    use BuiltinValue::*;
    let limit = match (io, stage, global.space) {
        (Io::Builtin { value, .. }, ..) => {
            if builtin_attribute(value, stage, global.space).is_none() {
                return Err(missing(global.span, format_args!("`{value}` in a {stage} shader")));
            }
            return match value {
                PrimitiveIndex => target.require(Feature::PrimitiveIndex, global.span),
                ViewIndex => target.require(Feature::Amplification, global.span),
                Barycentric | BarycentricNoPerspective => {
                    target.require(Feature::Barycentrics, global.span)
                }
                SubgroupInvocationId | SubgroupSize | SubgroupId | NumSubgroups => {
                    target.require(Feature::SimdGroups, global.span)
                }
                _ => Ok(()),
            };
        }
        (_, Stage::Vertex, AddressSpace::Input) => MAX_ATTRIBUTES,
        (_, Stage::Fragment, AddressSpace::Output) => MAX_COLORS,
        _ => return Ok(()),
    };
    match io {
        Io::Location(at) if at.location >= limit => {
            let error = missing(global.span, format_args!("location {}", at.location));
            Err(error.with_note(format!("the last is {}", limit - 1)))
        }
        _ => Ok(()),
    }
}

/// The attribute for a builtin input or output of `stage`, if Metal has one.
fn builtin_attribute(
    value: BuiltinValue,
    stage: Stage,
    space: AddressSpace,
) -> Option<&'static str> {
    use BuiltinValue::*;
    let is_input = space == AddressSpace::Input;
    Some(match value {
        Position => "position",
        ClipDistances if !is_input => "clip_distance",
        PointSize => "point_size",
        Layer => "render_target_array_index",
        ViewportIndex => "viewport_array_index",
        VertexIndex => "vertex_id",
        InstanceIndex => "instance_id",
        BaseVertex => "base_vertex",
        BaseInstance => "base_instance",

        FragDepth => "depth",
        FrontFacing => "front_facing",
        PointCoord => "point_coord",
        PrimitiveIndex => "primitive_id",
        ViewIndex => "amplification_id",
        Barycentric => "barycentric_coord",
        BarycentricNoPerspective => "barycentric_coord, center_no_perspective",
        InvocationId | PatchVertices | TessCoord | TessLevelInner | TessLevelOuter => return None,
        SampleIndex => "sample_id",
        SampleMask => "sample_mask",

        GlobalInvocationId => "thread_position_in_grid",
        LocalInvocationId => "thread_position_in_threadgroup",
        LocalInvocationIndex => "thread_index_in_threadgroup",
        NumWorkgroups => "threadgroups_per_grid",
        WorkgroupId => "threadgroup_position_in_grid",
        SubgroupInvocationId if stage != Stage::Vertex => "thread_index_in_simdgroup",
        SubgroupSize if stage != Stage::Vertex => "threads_per_simdgroup",
        SubgroupId => "simdgroup_index_in_threadgroup",
        NumSubgroups => "simdgroups_per_threadgroup",

        ClipDistances | CullDistances | SubgroupInvocationId | SubgroupSize => return None,
        // The passes compute these.
        GlobalInvocationIndex
        | WorkgroupIndex
        | SamplePosition
        | HelperInvocation
        | DrawIndex
        | SubgroupEqMask
        | SubgroupGeMask
        | SubgroupGtMask
        | SubgroupLeMask
        | SubgroupLtMask => return None,
    })
}

/// Declares an input or output with its attributes.
pub(super) fn declaration(p: &mut Printer<'_, '_>, id: GlobalId) {
    let (global, stage) = (&p.module.globals[id], p.module.entry_points[0].stage);
    let io = global.io.expect("only what is connected is declared");
    let array = p.module.types.element_count(global.ty).filter(|_| !global.ty.is_numeric());
    let is_interpolant = p.dialect.interface.is_interpolant(id);
    match io {
        Io::Location(at) if is_interpolant => {
            p.out.push_str("metal::interpolant<");
            types::ty(p, global.ty);
            p.out.extend([", metal::interpolation::", perspective(at), ">"]);
        }
        _ if array.is_some() => p.out.push_str("float"),
        _ => types::ty(p, global.ty),
    }
    p.out.push(' ');
    p.name(p.globals[id]);
    p.out.push_str(" [[");
    match io {
        Io::Builtin { value, invariant, depth_mode } => {
            p.out.push_str(builtin_attribute(value, stage, global.space).expect("it is checked"));
            if value == BuiltinValue::FragDepth {
                p.out.extend(["(", depth_mode.map_or("any", DepthMode::name), ")"]);
            } else if invariant && (value, stage) == (BuiltinValue::Position, Stage::Vertex) {
                p.out.push_str(", invariant");
            }
        }
        Io::Location(at) => {
            location(p, at, stage, global.space);
            if (stage, global.space) == (Stage::Fragment, AddressSpace::Input) && !is_interpolant {
                interpolation(p, at, global.ty.is_integer());
            }
        }
    }
    p.out.push_str("]]");
    if let Some(count) = array {
        p.out.push_str(" [");
        p.integer(count);
        p.out.push(']');
    }
}

fn location(p: &mut Printer<'_, '_>, at: Location, stage: Stage, space: AddressSpace) {
    p.out.push_str(match (stage, space) {
        (Stage::Vertex, AddressSpace::Input) => "attribute(",
        (Stage::Fragment, AddressSpace::Output) => "color(",
        _ => "user(locn",
    });
    p.integer(at.location);
    p.out.push(')');
    if at.is_second_source() {
        p.out.push_str(", index(1)");
    }
}

fn interpolation(p: &mut Printer<'_, '_>, at: Location, is_integer: bool) {
    let place = match at.sampling {
        _ if is_integer || at.interpolation == Interpolation::Flat => {
            return p.out.push_str(", flat");
        }
        Sampling::Centroid => "centroid",
        Sampling::Sample => "sample",
        _ if at.interpolation == Interpolation::Perspective => return,
        Sampling::Center | Sampling::First | Sampling::Either => "center",
    };
    p.out.extend([", ", place, "_", perspective(at)]);
}

fn perspective(at: Location) -> &'static str {
    if at.interpolation == Interpolation::Linear { "no_perspective" } else { "perspective" }
}
