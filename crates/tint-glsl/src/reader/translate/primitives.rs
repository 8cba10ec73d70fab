//! What geometry and tessellation shaders say of their primitives.

use tint_ir::{
    Builtin, Domain, ExecutionModes, Geometry, InputPrimitive, Op, OutputPrimitive, Spacing, Stage,
    Tessellation, Winding,
};

use super::layout::{Ids, LayoutIds};
use super::operand::Operand;
use super::qualifiers::{Qualifiers, Storage};
use super::{At, Translator};
use crate::reader::dialect::Gate;
use crate::reader::keywords::{GEOMETRY, TESSELLATION};
use crate::reader::report::{Result, bail};

/// The layout qualifiers about primitives.
#[derive(Clone, Copy, Default)]
pub struct PrimitiveLayout {
    pub input: Option<InputPrimitive>,
    output: Option<OutputPrimitive>,
    invocations: Option<u16>,
    /// Those of a patch, or the most that a geometry shader emits.
    pub vertices: Option<u16>,
    domain: Option<Domain>,
    spacing: Option<Spacing>,
    winding: Option<Winding>,
    point_mode: bool,
}

/// Gives `slot` any `new` value, and says whether it had no other.
fn agree<T: PartialEq + Copy>(slot: &mut Option<T>, new: Option<T>) -> bool {
    new.is_none_or(|new| slot.replace(new).is_none_or(|old| old == new))
}

impl Translator<'_> {
    /// Takes in the qualifier `name` if it is about this stage's primitives, and says if it is.
    pub(super) fn primitive_word(&self, layout: &mut LayoutIds, name: &str) -> bool {
        let mut word = PrimitiveLayout::default();
        match self.dialect.stage {
            Stage::Geometry => {
                word.input = InputPrimitive::from_name(name);
                word.output = OutputPrimitive::from_name(name);
            }
            Stage::TessEvaluation => {
                word.domain = Domain::from_name(name);
                word.spacing = Spacing::from_name(name);
                word.winding = Winding::from_name(name);
                word.point_mode = name == "point_mode";
            }
            _ => return false,
        }
        let is_of_domain = word.domain.is_some()
            || word.spacing.is_some()
            || word.winding.is_some()
            || word.point_mode;
        layout.given |= match (word.input.is_some() || is_of_domain, word.output.is_some()) {
            (true, true) => Ids::PRIMITIVE,
            (true, false) => Ids::INPUT_MODE,
            (false, true) => Ids::OUTPUT_MODE,
            (false, false) => return false,
        };
        // Within one `layout`, the last counts.
        layout.primitives.merge(word);
        true
    }

    /// The same for a qualifier whose number comes next.
    pub(super) fn primitive_number(&mut self, layout: &mut LayoutIds, name: &str) -> Result<bool> {
        let primitives = &mut layout.primitives;
        let (slot, least, id) = match (self.dialect.stage, name) {
            (Stage::Geometry, "invocations") => (&mut primitives.invocations, 1, Ids::INPUT_MODE),
            (Stage::Geometry, "max_vertices") => (&mut primitives.vertices, 0, Ids::OUTPUT_MODE),
            (Stage::TessControl, "vertices") => (&mut primitives.vertices, 1, Ids::OUTPUT_MODE),
            (Stage::Geometry, "stream") => {
                let stream = self.conditional()?;
                return self.check_stream(&stream).map(|()| true);
            }
            _ => return Ok(false),
        };
        *slot = Some(self.layout_number(name, least..=MAX_VERTICES.into())? as u16);
        layout.given |= id;
        Ok(true)
    }

    /// Takes in what a default declaration says of primitives.
    pub(super) fn declare_primitives(&mut self, qualifiers: &Qualifiers) -> Result<()> {
        let mut new = qualifiers.layout.primitives;
        // `points` is both.
        match qualifiers.storage {
            Storage::In => new.output = None,
            _ => new.input = None,
        }
        if !self.modes.primitives.merge(new) {
            bail!(self, qualifiers.at, "this contradicts an earlier layout");
        }
        self.size_vertex_arrays()
    }

    /// The modes of the entry point `main`, once the whole shader has been read.
    pub(super) fn primitive_modes(&mut self, main: At) -> Result<ExecutionModes> {
        let (stage, layout) = (self.dialect.stage, self.modes.primitives);
        let gate = match stage {
            Stage::Geometry => GEOMETRY,
            Stage::TessControl | Stage::TessEvaluation => TESSELLATION,
            Stage::Vertex | Stage::Fragment | Stage::Compute => Gate::OPEN,
        };
        self.require(gate, main, format_args!("a {stage} shader"))?;
        let mut modes = ExecutionModes::default();
        let (vertices, PrimitiveLayout { domain, point_mode, .. }) =
            (layout.vertices.map(u32::from), layout);
        let lacking = match (stage, layout.input, layout.output, vertices) {
            (Stage::Geometry, None, ..) => "`layout(triangles) in;`",
            (Stage::Geometry, _, None, _) => "`layout(triangle_strip) out;`",
            (Stage::Geometry, .., None) => "`layout(max_vertices = 3) out;`",
            (Stage::TessControl, .., None) => "`layout(vertices = 3) out;`",
            (Stage::TessEvaluation, ..) if domain.is_none() => "`layout(triangles) in;`",
            (Stage::Geometry, Some(input), Some(output), Some(max_vertices)) => {
                let invocations = layout.invocations.map_or(1, u32::from);
                modes.geometry = Some(Geometry { input, output, max_vertices, invocations });
                return Ok(modes);
            }
            _ => {
                let spacing = domain.and(layout.spacing.or(Some(Spacing::Equal)));
                let winding = domain.and(layout.winding.or(Some(Winding::CounterClockwise)));
                modes.tessellation =
                    Tessellation { vertices, domain, spacing, winding, point_mode };
                return Ok(modes);
            }
        };
        bail!(self, main, "a {stage} shader needs a declaration such as {lacking}")
    }

    /// Emits a vertex or ends a primitive, in the stream that any argument names.
    pub(super) fn emission(&mut self, builtin: Builtin, arguments: &[Operand]) -> Result<()> {
        arguments.iter().try_for_each(|stream| self.check_stream(stream))?;
        self.builder().statement(Op::Builtin(builtin), &[]);
        Ok(())
    }

    /// Only transform feedback can see any stream but the first.
    fn check_stream(&mut self, stream: &Operand) -> Result<()> {
        if self.constant_integer(stream)? != 0 {
            bail!(self, stream.at, "a stream other than 0 is not supported");
        }
        Ok(())
    }
}

/// Far more vertices or invocations than any GPU gives a primitive.
const MAX_VERTICES: u16 = 1024;

impl PrimitiveLayout {
    /// Takes in all that `new` says, and tells whether that contradicts nothing.
    fn merge(&mut self, new: PrimitiveLayout) -> bool {
        self.point_mode |= new.point_mode;
        agree(&mut self.input, new.input)
            & agree(&mut self.output, new.output)
            & agree(&mut self.invocations, new.invocations)
            & agree(&mut self.vertices, new.vertices)
            & agree(&mut self.domain, new.domain)
            & agree(&mut self.spacing, new.spacing)
            & agree(&mut self.winding, new.winding)
    }
}
