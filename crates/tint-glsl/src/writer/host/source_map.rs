//! The way back from GLSL to the source.

pub use tint_ir::SourcePosition;
pub use tint_text::{InlinedCall, Origin, VariablePlace};

/// Where the lines and variables of a [`Shader`](super::Shader) come from.
///
/// The code's `#line` directives number the [`files`](Self::files) from 1. Source string 0 is the
/// GLSL itself, for the lines that the compiler made up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct SourceMap {
    /// The name of the input; or, for SPIR-V with line information, those of its own sources.
    pub files: Vec<String>,
    /// The lines of the code that have a source, in order.
    pub lines: Vec<MappedLine>,
    /// The calls that were inlined.
    pub calls: Vec<InlinedCall>,
    /// The variables, `let`s and parameters of the source; again for each copy of their function.
    pub variables: Vec<Variable>,
}

/// A line of GLSL.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct MappedLine {
    /// Its number in the code, counted from 1 and with no regard to `#line`.
    pub glsl_line: u32,
    /// Where its statement or declaration comes from.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub origin: Origin,
}

/// A variable, `let` or parameter of the source.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Variable {
    /// Its name in the source.
    pub name: String,
    /// Where it is declared.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub origin: Origin,
    /// The GLSL function that it is local to.
    pub glsl_function: Option<String>,
    /// What holds it in the GLSL, at one time or another. There is nothing if it was optimised away.
    pub places: Vec<VariablePlace>,
}

/// The same map, in the words that GLSL's reflection has.
impl From<tint_text::SourceMap> for SourceMap {
    fn from(map: tint_text::SourceMap) -> SourceMap {
        let lines =
            map.lines.iter().map(|it| MappedLine { glsl_line: it.output_line, origin: it.origin });
        let variables = map.variables.into_iter().map(|it| Variable {
            name: it.name,
            origin: it.origin,
            glsl_function: it.output_function,
            places: it.places,
        });
        let (lines, variables) = (lines.collect(), variables.collect());
        SourceMap { files: map.files, lines, calls: map.calls, variables }
    }
}

impl SourceMap {
    /// The line that one line of a driver's compile log is about, if that has a source.
    ///
    /// It knows the forms `1:12(5): error` (Mesa), `1(12) : error` (NVIDIA) and `ERROR: 1:12:`
    /// (ANGLE, glslang and most others). Of several GLSL lines for one source line, this is the first.
    pub fn locate_log_line(&self, text: &str) -> Option<&MappedLine> {
        let (string, line) = log_position(text)?;
        let file = string.checked_sub(1)?;
        let is_named = |position: SourcePosition| (position.file, position.line) == (file, line);
        self.lines.iter().find(|mapped| mapped.origin.position.is_some_and(is_named))
    }

    /// The inlined calls that lead to `origin`, from the innermost out.
    pub fn inlined_calls(&self, origin: Origin) -> impl Iterator<Item = &InlinedCall> {
        let around = |origin: Origin| self.calls.get(origin.inlined_at?);
        std::iter::successors(around(origin), move |call| around(call.origin))
    }
}

/// The source string and line that a message starts with, after any word such as `ERROR:`.
fn log_position(text: &str) -> Option<(u32, u32)> {
    let text = text.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == ':' || c == ' ');
    let mut fields = text.split([':', '(', ')']).map(|field| field.parse().ok());
    fields.next()?.zip(fields.next()?)
}
