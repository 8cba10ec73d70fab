//! The stages of a pipeline, and what those that see whole primitives declare.

use crate::{AddressSpace, named_enum};

named_enum! {
    /// A programmable stage of a pipeline.
    pub enum Stage {
        Vertex = "vertex",
        Fragment = "fragment",
        Compute = "compute",
        Geometry = "geometry",
        TessControl = "tess-control",
        TessEvaluation = "tess-evaluation",
    }
}

impl Stage {
    /// The stages that WebGPU has, which are the first of [`ALL`](Self::ALL).
    pub const WEBGPU: &[Stage] = &[Stage::Vertex, Stage::Fragment, Stage::Compute];

    /// The stages of a draw, in the order in which they run.
    pub const DRAW: &[Stage] = &[
        Stage::Vertex,
        Stage::TessControl,
        Stage::TessEvaluation,
        Stage::Geometry,
        Stage::Fragment,
    ];

    /// Its place in [`DRAW`](Self::DRAW).
    pub fn place_in_draw(self) -> Option<usize> {
        Stage::DRAW.iter().position(|&stage| stage == self)
    }

    /// Whether it is a geometry or tessellation stage.
    #[inline]
    pub const fn takes_primitives(self) -> bool {
        !crate::SMALL_BUILD
            && matches!(self, Stage::Geometry | Stage::TessControl | Stage::TessEvaluation)
    }

    /// Whether the rasteriser can follow it.
    #[inline]
    pub const fn can_feed_rasterizer(self) -> bool {
        matches!(self, Stage::Vertex | Stage::TessEvaluation | Stage::Geometry)
    }

    /// Whether its variables in `space` have an element for each vertex, unless they belong to a
    /// patch.
    #[inline]
    pub const fn has_vertex_arrays(self, space: AddressSpace) -> bool {
        match space {
            AddressSpace::Input => self.takes_primitives(),
            AddressSpace::Output => matches!(self, Stage::TessControl),
            _ => false,
        }
    }

    /// Whether its variables in `space` belong to a patch, unless they have an element for each
    /// vertex.
    #[inline]
    pub const fn has_patch_variables(self, space: AddressSpace) -> bool {
        matches!(
            (self, space),
            (Stage::TessControl, AddressSpace::Output)
                | (Stage::TessEvaluation, AddressSpace::Input)
        )
    }
}

/// What a geometry shader takes and makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Geometry {
    /// The primitive that each invocation gets.
    pub input: InputPrimitive,
    /// What the vertices that it emits make up.
    pub output: OutputPrimitive,
    /// The most vertices that one invocation emits.
    pub max_vertices: u32,
    /// How many invocations there are for each primitive.
    pub invocations: u32,
}

named_enum! {
    /// What a geometry shader takes.
    pub enum InputPrimitive {
        Points = "points",
        Lines = "lines",
        LinesAdjacency = "lines_adjacency",
        Triangles = "triangles",
        TrianglesAdjacency = "triangles_adjacency",
    }
}

impl InputPrimitive {
    /// How many vertices one has.
    pub const fn vertices(self) -> u32 {
        match self {
            InputPrimitive::Points => 1,
            InputPrimitive::Lines => 2,
            InputPrimitive::Triangles => 3,
            InputPrimitive::LinesAdjacency => 4,
            InputPrimitive::TrianglesAdjacency => 6,
        }
    }
}

named_enum! {
    /// What a geometry shader makes.
    pub enum OutputPrimitive {
        Points = "points",
        LineStrip = "line_strip",
        TriangleStrip = "triangle_strip",
    }
}

/// How patches are tessellated. In Vulkan either tessellation stage may say any part of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Tessellation {
    /// How many vertices the control shader gives a patch.
    pub vertices: Option<u32>,
    /// What is subdivided.
    pub domain: Option<Domain>,
    /// How its edges are divided.
    pub spacing: Option<Spacing>,
    /// Which way its triangles turn, with the domain's origin at the upper left as in Vulkan.
    pub winding: Option<Winding>,
    /// Whether each vertex becomes a point.
    pub point_mode: bool,
}

impl Tessellation {
    /// This, with what only `other` says.
    #[must_use]
    pub fn or(self, other: Tessellation) -> Tessellation {
        Tessellation {
            vertices: self.vertices.or(other.vertices),
            domain: self.domain.or(other.domain),
            spacing: self.spacing.or(other.spacing),
            winding: self.winding.or(other.winding),
            point_mode: self.point_mode || other.point_mode,
        }
    }
}

named_enum! {
    /// What the tessellator subdivides.
    pub enum Domain {
        Triangles = "triangles",
        Quads = "quads",
        Isolines = "isolines",
    }
}

named_enum! {
    /// How the tessellator divides an edge.
    pub enum Spacing {
        Equal = "equal_spacing",
        FractionalEven = "fractional_even_spacing",
        FractionalOdd = "fractional_odd_spacing",
    }
}

named_enum! {
    /// Which way the tessellator's triangles turn.
    pub enum Winding {
        Clockwise = "cw",
        CounterClockwise = "ccw",
    }
}
