//! The inputs and outputs of a render pipeline's stages, by WebGPU's rules for `createRenderPipeline`.

use tint_rs::reflection::{
    BuiltinValue, Connection, EntryPoint, Interpolation, Sampling, Scalar, Type, Variable,
};
use wgpu::{Limits, RenderPipelineDescriptor, TextureSampleType, VertexFormat};

use crate::Error;
use crate::error::require;

/// The built-in inputs of a fragment shader that count against `max_inter_stage_shader_variables`.
const INTER_STAGE_BUILTINS: [BuiltinValue; 6] = [
    BuiltinValue::FrontFacing,
    BuiltinValue::PrimitiveIndex,
    BuiltinValue::SampleIndex,
    BuiltinValue::SampleMask,
    BuiltinValue::SubgroupInvocationId,
    BuiltinValue::SubgroupSize,
];

pub(crate) fn check_render_pipeline(
    desc: &RenderPipelineDescriptor<'_>,
    vertex: &EntryPoint,
    fragment: Option<&EntryPoint>,
    limits: &Limits,
) -> Result<(), Error> {
    check_attributes(desc, vertex)?;
    check_vertex_outputs(desc, vertex, limits.max_inter_stage_shader_variables)?;
    let Some((fragment, state)) = fragment.zip(desc.fragment.as_ref()) else { return Ok(()) };
    check_varyings(vertex, fragment, limits.max_inter_stage_shader_variables)?;
    check_colors(state.targets, fragment, limits.max_color_attachments)?;

    let writes = |builtin| builtins(&fragment.outputs).any(|(it, _)| it == builtin);
    let has_depth = desc.depth_stencil.as_ref().is_some_and(|it| it.format.has_depth_aspect());
    require!(
        has_depth || !writes(BuiltinValue::FragDepth),
        "`{}` writes `frag_depth`, and the pipeline has no depth attachment",
        fragment.name
    );
    require!(
        !(desc.multisample.alpha_to_coverage_enabled && writes(BuiltinValue::SampleMask)),
        "`{}` writes `sample_mask`, and the pipeline turns alpha into coverage",
        fragment.name
    );
    Ok(())
}

fn check_attributes(desc: &RenderPipelineDescriptor<'_>, vertex: &EntryPoint) -> Result<(), Error> {
    for input in located(&vertex.inputs) {
        let mut attributes = desc.vertex.buffers.iter().flatten().flat_map(|it| it.attributes);
        let Some(attribute) = attributes.find(|it| it.shader_location == input.location) else {
            return Err(Error::Mismatch(format!("no vertex buffer has an attribute for {input}")));
        };
        let format = attribute.format;
        require!(
            Numbers::of_attribute(format) == Some(input.numbers()),
            "{input} cannot be read from the format {format:?}"
        );
    }
    Ok(())
}

fn check_vertex_outputs(
    desc: &RenderPipelineDescriptor<'_>,
    vertex: &EntryPoint,
    limit: u32,
) -> Result<(), Error> {
    let clip_distances = builtins(&vertex.outputs).find_map(|output| match output {
        (BuiltinValue::ClipDistances, Type::Array { count, .. }) => *count,
        _ => None,
    });
    let locations = limit.saturating_sub(clip_distances.unwrap_or(0).div_ceil(4));
    for output in located(&vertex.outputs) {
        require!(
            output.location < locations,
            "{output} is past the {locations} that `max_inter_stage_shader_variables` leaves"
        );
    }
    let point_size = desc.primitive.topology == wgpu::PrimitiveTopology::PointList;
    let count = located(&vertex.outputs).count() + usize::from(point_size);
    require!(
        count <= locations as usize,
        "the outputs of `{}` exceed `max_inter_stage_shader_variables`, {limit}",
        vertex.name
    );
    Ok(())
}

fn check_varyings(vertex: &EntryPoint, fragment: &EntryPoint, limit: u32) -> Result<(), Error> {
    for input in located(&fragment.inputs) {
        let Some(output) = located(&vertex.outputs).find(|it| it.location == input.location) else {
            return Err(Error::Mismatch(format!("`{}` has no output for {input}", vertex.name)));
        };
        require!(
            (output.scalar, output.components) == (input.scalar, input.components),
            "the vertex stage's {output} differs in type from the fragment stage's {input}"
        );
        require!(
            input.is_per_vertex || output.interpolation == input.interpolation,
            "the vertex stage's {output} differs in `@interpolate` from the fragment stage's {input}"
        );
    }
    let counted = builtins(&fragment.inputs).filter(|(it, _)| INTER_STAGE_BUILTINS.contains(it));
    let count = located(&fragment.inputs).count() + counted.count();
    require!(
        count <= limit as usize,
        "the inputs of `{}` exceed `max_inter_stage_shader_variables`, {limit}",
        fragment.name
    );
    Ok(())
}

fn check_colors(
    targets: &[Option<wgpu::ColorTargetState>],
    fragment: &EntryPoint,
    limit: u32,
) -> Result<(), Error> {
    for output in located(&fragment.outputs) {
        require!(output.location < limit, "{output} is past `max_color_attachments`, {limit}");
    }
    for (location, target) in (0..).zip(targets) {
        let Some(wgpu::ColorTargetState { format, blend, write_mask }) = target else { continue };
        let outputs = || located(&fragment.outputs).filter(|it| it.location == location);
        require!(
            write_mask.is_empty() || outputs().next().is_some(),
            "`{}` has no output for the colour target {location}",
            fragment.name
        );
        let factors = |part: wgpu::BlendComponent| [part.src_factor, part.dst_factor];
        let reads_alpha =
            blend.iter().flat_map(|it| factors(it.color)).any(|it| it.uses_source_alpha());
        for output in outputs() {
            require!(
                Numbers::of_target(*format) == Some(output.numbers())
                    && output.components >= format.components(),
                "{output} cannot be written to the format {format:?}"
            );
            require!(
                !reads_alpha || output.components == 4,
                "blending reads the alpha of {output}"
            );
        }
        let mut all_factors = blend.iter().flat_map(|it| [it.color, it.alpha]).flat_map(factors);
        require!(
            !all_factors.any(|it| it.uses_second_blend_source())
                || outputs().any(|it| it.is_second_source),
            "blending reads a second source, and `{}` has no `@blend_src(1)`",
            fragment.name
        );
    }
    Ok(())
}

/// An input or output that has a location. In WGSL it is a scalar or a vector, or one for each vertex.
struct Located<'a> {
    name: &'a str,
    location: u32,
    scalar: Scalar,
    components: u8,
    interpolation: (Interpolation, Sampling),
    is_second_source: bool,
    is_per_vertex: bool,
}

fn located(variables: &[Variable]) -> impl Iterator<Item = Located<'_>> {
    variables.iter().filter_map(|Variable { name, ty, connection, .. }| {
        let &Connection::Location { location, blend_src, interpolation, sampling, .. } = connection
        else {
            return None;
        };
        let (ty, is_per_vertex) = match ty {
            Type::Array { element, .. } => (&**element, true),
            one => (one, false),
        };
        let (scalar, components) = match *ty {
            Type::Scalar { scalar } => (scalar, 1),
            Type::Vector { scalar, size } => (scalar, size),
            ref other => unreachable!("WGSL gives no location to {other:?}"),
        };
        let (interpolation, is_second_source) = ((interpolation, sampling), blend_src == Some(1));
        Some(Located {
            name,
            location,
            scalar,
            components,
            interpolation,
            is_second_source,
            is_per_vertex,
        })
    })
}

fn builtins(variables: &[Variable]) -> impl Iterator<Item = (BuiltinValue, &Type)> {
    variables.iter().filter_map(|variable| match variable.connection {
        Connection::Builtin { builtin, .. } => Some((builtin, &variable.ty)),
        _ => None,
    })
}

impl Located<'_> {
    fn numbers(&self) -> Numbers {
        match self.scalar {
            Scalar::I16 | Scalar::I32 => Numbers::Signed,
            Scalar::U16 | Scalar::U32 => Numbers::Unsigned,
            _ => Numbers::Floats,
        }
    }
}

impl std::fmt::Display for Located<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Located { name, location, scalar, .. } = self;
        match self.components {
            1 => write!(f, "`@location({location}) {name}: {scalar}`"),
            size => write!(f, "`@location({location}) {name}: vec{size}<{scalar}>`"),
        }
    }
}

/// What a format and a variable must agree on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Numbers {
    Floats,
    Signed,
    Unsigned,
}

impl Numbers {
    /// No input of WGSL's has 64 bits.
    fn of_attribute(format: VertexFormat) -> Option<Numbers> {
        use VertexFormat::*;
        match format {
            Uint8 | Uint8x2 | Uint8x4 | Uint16 | Uint16x2 | Uint16x4 | Uint32 | Uint32x2
            | Uint32x3 | Uint32x4 => Some(Numbers::Unsigned),
            Sint8 | Sint8x2 | Sint8x4 | Sint16 | Sint16x2 | Sint16x4 | Sint32 | Sint32x2
            | Sint32x3 | Sint32x4 => Some(Numbers::Signed),
            Float64 | Float64x2 | Float64x3 | Float64x4 => None,
            _ => Some(Numbers::Floats),
        }
    }

    fn of_target(format: wgpu::TextureFormat) -> Option<Numbers> {
        match format.sample_type(None, None)? {
            TextureSampleType::Float { .. } => Some(Numbers::Floats),
            TextureSampleType::Sint => Some(Numbers::Signed),
            TextureSampleType::Uint => Some(Numbers::Unsigned),
            TextureSampleType::Depth => None,
        }
    }
}
