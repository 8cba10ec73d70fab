//! What only the geometry and tessellation stages have.

use spirv::{Capability, ExecutionMode};
use tint_ir::{
    Builtin, Domain, Geometry, InputPrimitive, Op, OutputPrimitive, Spacing, Stage, Tessellation,
    Winding,
};

use super::Reader;
use super::interface::BuiltinUses;
use crate::binary::{Id, Operands};
use crate::error::{Error, Result, bail};

/// The execution modes about primitives that an entry point has so far.
#[derive(Default)]
pub(super) struct PrimitiveModes {
    input: Option<InputPrimitive>,
    output: Option<OutputPrimitive>,
    invocations: Option<u32>,
    /// Its count of vertices serves a geometry shader too.
    tessellation: Tessellation,
}

impl PrimitiveModes {
    /// Takes in `mode`, or refuses one that is not about primitives.
    pub fn add(&mut self, mode: ExecutionMode, mut operands: Operands<'_>) -> Result<()> {
        use ExecutionMode::*;
        let patch = &mut self.tessellation;
        match mode {
            InputPoints => self.input = Some(InputPrimitive::Points),
            InputLines => self.input = Some(InputPrimitive::Lines),
            InputLinesAdjacency => self.input = Some(InputPrimitive::LinesAdjacency),
            InputTrianglesAdjacency => self.input = Some(InputPrimitive::TrianglesAdjacency),
            Triangles => {
                self.input = Some(InputPrimitive::Triangles);
                patch.domain = Some(Domain::Triangles);
            }
            OutputPoints => self.output = Some(OutputPrimitive::Points),
            OutputLineStrip => self.output = Some(OutputPrimitive::LineStrip),
            OutputTriangleStrip => self.output = Some(OutputPrimitive::TriangleStrip),
            OutputVertices => patch.vertices = Some(operands.word()?),
            Invocations => self.invocations = Some(operands.word()?),
            Quads => patch.domain = Some(Domain::Quads),
            Isolines => patch.domain = Some(Domain::Isolines),
            SpacingEqual => patch.spacing = Some(Spacing::Equal),
            SpacingFractionalEven => patch.spacing = Some(Spacing::FractionalEven),
            SpacingFractionalOdd => patch.spacing = Some(Spacing::FractionalOdd),
            VertexOrderCw => patch.winding = Some(Winding::Clockwise),
            VertexOrderCcw => patch.winding = Some(Winding::CounterClockwise),
            PointMode => patch.point_mode = true,
            _ => return Err(Error::enumerant("execution mode", mode)),
        }
        Ok(())
    }

    /// Gives `entry` those that its stage has.
    pub fn apply(&self, entry: &mut tint_ir::EntryPoint) -> Result<()> {
        match (entry.stage, self.input, self.output, self.tessellation.vertices) {
            (Stage::Geometry, Some(input), Some(output), Some(max_vertices)) => {
                let invocations = self.invocations.unwrap_or(1).max(1);
                entry.modes.geometry = Some(Geometry { input, output, max_vertices, invocations });
            }
            (Stage::Geometry, ..) => {
                bail!("a geometry shader must declare its two primitives and `OutputVertices`")
            }
            (Stage::TessControl | Stage::TessEvaluation, .., Some(0)) => {
                bail!("a patch must have a vertex")
            }
            (Stage::TessControl | Stage::TessEvaluation, ..) => {
                entry.modes.tessellation = self.tessellation;
            }
            (Stage::Vertex | Stage::Fragment | Stage::Compute, ..) => {}
        }
        Ok(())
    }
}

impl Reader<'_> {
    /// Emits a vertex or ends a primitive. Only transform feedback can see any stream but the first.
    pub(super) fn emission(&mut self, builtin: Builtin, mut operands: Operands<'_>) -> Result<()> {
        if let Some(stream) = operands.next()
            && self.constant_integer(Id(stream))? != 0
        {
            return Err(Error::needs("a stream other than 0", &[Capability::GeometryStreams]));
        }
        self.calls.note_use(BuiltinUses::EMISSION);
        self.builder().statement(Op::Builtin(builtin), &[]);
        Ok(())
    }
}
