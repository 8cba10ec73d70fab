//! The way back from the output to the source.

use tint_ir::SourcePosition;

/// Where the lines and variables of a shader's text come from.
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

/// Where something comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Origin {
    /// Its place in the source, unless the input does not say.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub position: Option<SourcePosition>,
    /// The innermost inlined call around it, as an index into [`SourceMap::calls`].
    pub inlined_at: Option<usize>,
}

/// A line of the output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct MappedLine {
    /// Its number in the code, counted from 1 and with no regard to `#line`.
    pub output_line: u32,
    /// Where its statement or declaration comes from.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub origin: Origin,
}

/// A call whose place the callee's body has taken.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct InlinedCall {
    /// The name of the callee.
    pub function: Option<String>,
    /// Where the call is.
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
    /// The function of the output that it is local to.
    pub output_function: Option<String>,
    /// What holds it in the output, at one time or another. There is nothing if it was optimised away.
    pub places: Vec<VariablePlace>,
}

/// A variable of the output, or an element of one, that holds a [`Variable`] or a part of it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct VariablePlace {
    /// The indices of the member or element of the source's variable; none for the whole.
    pub part: Vec<u32>,
    /// The name of the variable.
    pub base: String,
    /// The indices that lead into it, each a number or the name of a variable.
    pub indices: Vec<String>,
}

impl SourceMap {
    /// The inlined calls that lead to `origin`, from the innermost out.
    pub fn inlined_calls(&self, origin: Origin) -> impl Iterator<Item = &InlinedCall> {
        let around = |origin: Origin| self.calls.get(origin.inlined_at?);
        std::iter::successors(around(origin), move |call| around(call.origin))
    }
}
