//! Where code comes from, beyond the span that every instruction has.

use crate::{EntityRef, PrimaryMap, Span, Symbol};

/// The debug information of a module. Its functions hold their own
/// [`Declaration`](crate::Declaration)s.
#[derive(Clone, Debug, Default)]
pub struct DebugInfo {
    /// What the input says of the source that it was compiled from, in the order of the input.
    pub lines: Vec<SourceLine>,
    /// Whether passes record declarations and inlined calls. They make the same code either way.
    pub is_recording: bool,
    /// The calls that have been inlined, each after the one that it was inlined into.
    pub calls: PrimaryMap<CallId, InlinedCall>,
    inlined: PrimaryMap<InlinedSpan, (Span, CallId)>,
}

/// A part of the input, and the place in another source that it was compiled from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SourceLine {
    /// The part of the input.
    pub span: Span,
    /// The name of the source.
    pub file: Symbol,
    /// The line, from 1.
    pub line: u32,
    /// The column, or 0 if it is unknown.
    pub column: u32,
}

crate::id! {
    /// An [`InlinedCall`].
    pub CallId
}

crate::id! {
    InlinedSpan
}

/// A call whose place the callee's body has taken.
#[derive(Clone, Copy, Debug)]
pub struct InlinedCall {
    /// The name of the callee.
    pub callee: Option<Symbol>,
    /// Where the call was, which may be within another inlined call.
    pub span: Span,
}

/// No input is this long, so a span that ends here is free to mean something else.
const INLINED: u32 = u32::MAX;

impl DebugInfo {
    /// A span that stands for `span` within the inlined `call`. Passes hand spans on from one
    /// instruction to the next, and so keep the chain of calls without knowing of it.
    pub fn inline(&mut self, span: Span, call: CallId) -> Span {
        let entry = (self.resolve(span).0, call);
        Span::new(self.inlined.push(entry).index() as u32, INLINED)
    }

    /// The part of the input that `span` stands for, and the innermost inlined call around it.
    pub fn resolve(&self, span: Span) -> (Span, Option<CallId>) {
        let entry = self.inlined.get(InlinedSpan::new(span.start as usize));
        entry
            .filter(|_| span.end == INLINED)
            .map_or((span, None), |&(span, call)| (span, Some(call)))
    }

    /// The line that the start of `span`, a part of the input, was compiled from.
    pub fn line_of(&self, span: Span) -> Option<&SourceLine> {
        let after = self.lines.partition_point(|line| line.span.start <= span.start);
        self.lines[..after].last().filter(|line| span.start < line.span.end)
    }
}
