//! The entry point's inputs and outputs, each with its semantic.
//!
//! Direct3D links stages by register, and registers follow from the order, types and interpolation
//! of a signature. So a shader's inputs must be how the outputs of the stage before it begin.

use std::fmt;

use smallvec::SmallVec;
use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, ArraySize, BuiltinValue, Global, GlobalId, Interpolation, Io, Location, Module,
    Route, Sampling, Scalar, Span, Stage, TypeId, reroute,
};
use tint_passes::formula::{Expr, compute};
use tint_passes::{
    VaryingRules, before_outputs_leave, builtin_of, make_private, require_one_blended_target,
    split_varyings,
};

use crate::Options;
use crate::model::{Feature, no_model_has};

/// How many clip and cull distances there may be between them.
const MAX_DISTANCES: u32 = 8;
const MAX_TARGETS: u32 = 8;
const MAX_REGISTERS: usize = 32;
/// The most components that one invocation of a geometry shader emits.
const MAX_EMITTED: u64 = 1024;

/// What an input or output is connected to. A signature lists them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Semantic {
    Location(u32),
    Target(u32),
    Position,
    ClipDistance(u32),
    CullDistance(u32),
    /// One that may come from the stage before.
    Passed(&'static str),
    /// One that only the pipeline gives or takes.
    Generated(&'static str),
}

/// What of an input or output must agree between stages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Element {
    pub semantic: Semantic,
    pub ty: TypeId,
    pub interpolation: Interpolation,
    pub sampling: Sampling,
}

/// An input or output, and its variable, which may have an element for each vertex.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Member {
    pub global: GlobalId,
    pub element: Element,
    pub is_invariant: bool,
}

#[derive(Default)]
pub(crate) struct Signatures {
    pub inputs: Vec<Member>,
    pub outputs: Vec<Member>,
}

impl Signatures {
    /// Gives everything in the interface a semantic, and puts it in order.
    pub(super) fn declare(
        &mut self,
        module: &mut Module,
        options: &Options,
    ) -> Result<(), Diagnostic> {
        let rules = VaryingRules { bgra_inputs: &options.bgra_inputs, ..VaryingRules::default() };
        split_varyings(module, &rules)?;
        require_one_blended_target(module)?;
        let (stage, mut distances) = (module.entry_points[0].stage, [0; 2]);
        for index in 0..module.entry_points[0].interface.len() {
            let id = module.entry_points[0].interface[index];
            let global = module.globals[id];
            let one = Global { ty: global.vertex_type(&module.types), ..global };
            admit(&global, stage, options)?;
            match builtin_of(&global) {
                Some(value @ (BuiltinValue::ClipDistances | BuiltinValue::CullDistances)) => {
                    let distances =
                        &mut distances[usize::from(global.space == AddressSpace::Output)];
                    *distances += module.types.element_count(one.ty).unwrap_or(MAX_DISTANCES + 1);
                    if *distances > MAX_DISTANCES {
                        let what = format!("more than {MAX_DISTANCES} clip and cull distances");
                        return Err(no_model_has(&what, global.span));
                    }
                    self.add_distances(module, id, value)?;
                }
                _ => self.add(module, id, element(&one, stage)?),
            }
        }
        if let Some(inputs) =
            options.fragment_inputs.as_ref().filter(|_| stage.can_feed_rasterizer())
        {
            self.cut_outputs(module, &inputs.0);
        } else {
            self.outputs.sort_by_key(|member| member.element.semantic);
        }
        self.inputs.sort_by_key(|member| member.element.semantic);

        for members in [&self.inputs, &self.outputs] {
            let has_register =
                |it: &&Member| !matches!(it.element.semantic, Semantic::Generated(_));
            if let Some(extra) = members.iter().filter(has_register).nth(MAX_REGISTERS) {
                let what =
                    format!("more than {MAX_REGISTERS} inputs or outputs, with the position");
                return Err(no_model_has(&what, module.globals[extra.global].span));
            }
        }
        self.check_emitted(&module.entry_points[0])
    }

    fn check_emitted(&self, entry: &tint_ir::EntryPoint) -> Result<(), Diagnostic> {
        let Some(geometry) = entry.modes.geometry else { return Ok(()) };
        let components: u64 = self.outputs.iter().map(|it| u64::from(it.element.ty.rows())).sum();
        if components * u64::from(geometry.max_vertices) > MAX_EMITTED {
            let what = format!("geometry shader that may emit more than {MAX_EMITTED} components");
            return Err(no_model_has(&what, entry.span));
        }
        Ok(())
    }

    fn add(&mut self, module: &Module, id: GlobalId, element: Element) {
        let global = &module.globals[id];
        let is_invariant = match global.io {
            Some(Io::Builtin { invariant, .. } | Io::Location(Location { invariant, .. })) => {
                invariant
            }
            None => false,
        };
        match global.space {
            AddressSpace::Input => {
                self.inputs.push(Member { global: id, element, is_invariant: false })
            }
            _ => self.outputs.push(Member { global: id, element, is_invariant }),
        }
    }

    /// Declares the array `id` as vectors of up to four distances.
    fn add_distances(
        &mut self,
        module: &mut Module,
        id: GlobalId,
        value: BuiltinValue,
    ) -> Result<(), Diagnostic> {
        let array = module.globals[id];
        let count = module.types.element_count(array.vertex_type(&module.types));
        let count = count.expect("the caller has counted them");
        let vertices = module.types.element_count(array.ty).filter(|_| array.is_per_vertex);
        let vectors = (0..count.div_ceil(4)).map(|index| {
            let ty = TypeId::vector(Scalar::F32, (count - 4 * index).min(4) as u8);
            let whole = vertices.map_or(ty, |it| module.types.array(ty, ArraySize::Fixed(it)));
            let vector = module.globals.push(Global { ty: whole, ..array });
            let semantic = match value {
                BuiltinValue::ClipDistances => Semantic::ClipDistance(index),
                _ => Semantic::CullDistance(index),
            };
            self.add(module, vector, Element::plain(semantic, ty));
            vector
        });
        let vectors: SmallVec<[GlobalId; 2]> = vectors.collect();

        if array.space == AddressSpace::Input {
            return route_distances(module, id, &vectors);
        }
        make_private(module, [id]);
        before_outputs_leave(module, 0, |b| {
            for (first, vector) in (0..).step_by(4).zip(vectors) {
                let rows = b.module.globals[vector].ty.rows();
                let value = compute(b, [id.into()], |[array]| {
                    Expr::generate(rows, |row| {
                        array.build(|b| {
                            let distance = b.element(array.value, first + u32::from(row));
                            b.load(distance)
                        })
                    })
                });
                b.store(vector.into(), value);
            }
        });
        Ok(())
    }

    /// Makes the outputs begin with the next stage's `inputs`, and drops the other varyings.
    fn cut_outputs(&mut self, module: &mut Module, inputs: &[Element]) {
        let mut rest = std::mem::take(&mut self.outputs);
        let mut copies = Vec::new();
        for &input in inputs {
            let own = rest.iter().position(|it| it.element.semantic == input.semantic);
            // A geometry shader may give the primitive's id in the pipeline's place.
            if own.is_none() && matches!(input.semantic, Semantic::Generated(_)) {
                continue;
            }
            let own = own.map(|index| rest.remove(index));
            let global = match own {
                Some(own) if own.element.ty == input.ty => own.global,
                _ => {
                    let name = module.symbols.intern("varying");
                    let output = Global::new(name, AddressSpace::Output, input.ty, Span::NONE);
                    let output = module.globals.push(output);
                    copies.extend(own.map(|own| (own.global, output)));
                    output
                }
            };
            let is_invariant = own.is_some_and(|own| own.is_invariant);
            self.outputs.push(Member { global, element: input, is_invariant });
        }
        rest.sort_by_key(|member| member.element.semantic);
        let unread =
            rest.partition_point(|it| matches!(it.element.semantic, Semantic::Location(_)));
        self.outputs.extend(&rest[unread..]);
        let hidden = rest[..unread].iter().map(|it| it.global).chain(copies.iter().map(|it| it.0));
        make_private(module, hidden);

        if copies.is_empty() {
            return;
        }
        // In Vulkan an output may have more components than its input.
        before_outputs_leave(module, 0, |b| {
            for (from, to) in copies {
                let (value, ty) = (b.load(from.into()), b.module.globals[to].ty);
                let scalar = ty.scalar().expect("a varying is numeric");
                let value = compute(b, [value], |[value]| {
                    Expr::generate(ty.rows(), |row| value.at(row.min(value.rows() - 1)))
                        .bits_as(scalar)
                });
                b.store(to.into(), value);
            }
        });
    }
}

/// Has the array of distances `id` be read from `vectors`.
fn route_distances(
    module: &mut Module,
    id: GlobalId,
    vectors: &[GlobalId],
) -> Result<(), Diagnostic> {
    let vertex_indices = usize::from(module.globals[id].is_per_vertex);
    reroute(
        module,
        |other| other == id,
        |b, part| {
            let Some((vertex, path)) = part.path.split_at_checked(vertex_indices) else {
                return Route::Elements;
            };
            let Some(index) = path.first().and_then(|&index| b.module.integer(index)) else {
                return Route::Parts;
            };
            let vector = b.index(vectors[index as usize / 4].into(), vertex);
            let is_alone = b.type_of(vector).pointee().is_scalar();
            Route::To(if is_alone { vector } else { b.element(vector, index as u32 % 4) })
        },
    )
}

/// Refuses an input or output that the shader model lacks.
fn admit(global: &Global, stage: Stage, options: &Options) -> Result<(), Diagnostic> {
    let feature = match builtin_of(global) {
        Some(BuiltinValue::PointSize) => {
            return Err(no_model_has("point size to read", global.span));
        }
        Some(BuiltinValue::ViewIndex) => Feature::Multiview,
        Some(BuiltinValue::Barycentric | BuiltinValue::BarycentricNoPerspective) => {
            Feature::Barycentrics
        }
        None if global.is_per_vertex && stage == Stage::Fragment => Feature::Barycentrics,
        _ => return Ok(()),
    };
    options.model.require(feature, global.span)
}

impl Element {
    fn plain(semantic: Semantic, ty: TypeId) -> Element {
        Element {
            semantic,
            ty,
            interpolation: Interpolation::Perspective,
            sampling: Sampling::Center,
        }
    }
}

/// How `global`, which is a scalar or vector, is declared in `stage`.
fn element(global: &Global, stage: Stage) -> Result<Element, Diagnostic> {
    let is_input = global.space == AddressSpace::Input;
    let at = match global.io.expect("the interface is connected") {
        Io::Location(at) => at,
        Io::Builtin { value, .. } => {
            let mut element = Element::plain(system_value(value), global.ty);
            if value == BuiltinValue::BarycentricNoPerspective {
                element.interpolation = Interpolation::Linear;
            }
            return Ok(element);
        }
    };
    let plain = Element::plain(Semantic::Location(at.location), global.ty);
    Ok(match (stage, is_input) {
        (Stage::Fragment, false) => {
            match at.location.saturating_add(at.is_second_source().into()) {
                target @ ..MAX_TARGETS => Element::plain(Semantic::Target(target), global.ty),
                target => {
                    return Err(no_model_has(&format!("render target {target}"), global.span));
                }
            }
        }
        (Stage::Vertex, true) => plain,
        (Stage::Fragment, true) if global.is_per_vertex => {
            Element { interpolation: Interpolation::Flat, ..plain }
        }
        _ if at.interpolation == Interpolation::Flat || global.ty.is_integer() => {
            Element { interpolation: Interpolation::Flat, ..plain }
        }
        _ => Element { interpolation: at.interpolation, sampling: at.sampling, ..plain },
    })
}

fn system_value(value: BuiltinValue) -> Semantic {
    use BuiltinValue::*;
    match value {
        Position => Semantic::Position,
        Layer => Semantic::Passed("SV_RenderTargetArrayIndex"),
        ViewportIndex => Semantic::Passed("SV_ViewportArrayIndex"),
        VertexIndex => Semantic::Generated("SV_VertexID"),
        InstanceIndex => Semantic::Generated("SV_InstanceID"),
        // The forms that promise a direction would change how the position is interpolated.
        FragDepth => Semantic::Generated("SV_Depth"),
        FrontFacing => Semantic::Generated("SV_IsFrontFace"),
        PrimitiveIndex => Semantic::Generated("SV_PrimitiveID"),
        SampleIndex => Semantic::Generated("SV_SampleIndex"),
        SampleMask => Semantic::Generated("SV_Coverage"),
        GlobalInvocationId => Semantic::Generated("SV_DispatchThreadID"),
        LocalInvocationId => Semantic::Generated("SV_GroupThreadID"),
        LocalInvocationIndex => Semantic::Generated("SV_GroupIndex"),
        WorkgroupId => Semantic::Generated("SV_GroupID"),
        InvocationId => Semantic::Generated("SV_GSInstanceID"),
        ViewIndex => Semantic::Generated("SV_ViewID"),
        Barycentric => Semantic::Generated("SV_Barycentrics"),
        BarycentricNoPerspective => Semantic::Generated("SV_Barycentrics1"),
        PatchVertices | TessCoord | TessLevelInner | TessLevelOuter => {
            unreachable!("tessellation has been refused")
        }
        ClipDistances
        | CullDistances
        | GlobalInvocationIndex
        | NumWorkgroups
        | WorkgroupIndex
        | SubgroupInvocationId
        | SubgroupSize
        | SubgroupId
        | NumSubgroups
        | PointSize
        | PointCoord
        | SamplePosition
        | HelperInvocation
        | BaseVertex
        | BaseInstance
        | DrawIndex
        | SubgroupEqMask
        | SubgroupGeMask
        | SubgroupGtMask
        | SubgroupLeMask
        | SubgroupLtMask => unreachable!("`{value}` is made of other values"),
    }
}

impl fmt::Display for Semantic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Semantic::Location(location) => write!(f, "TEXCOORD{location}"),
            Semantic::Target(target) => write!(f, "SV_Target{target}"),
            Semantic::Position => f.write_str("SV_Position"),
            Semantic::ClipDistance(index) => write!(f, "SV_ClipDistance{index}"),
            Semantic::CullDistance(index) => write!(f, "SV_CullDistance{index}"),
            Semantic::Passed(name) | Semantic::Generated(name) => f.write_str(name),
        }
    }
}
