//! Where code comes from, beyond the span that every instruction has.

use std::sync::Arc;

use tint_diagnostics::Source;

use crate::{EntityRef, PrimaryMap, Span, Symbol};

/// The debug information of a module. Its functions hold their own
/// [`Declaration`](crate::Declaration)s.
#[derive(Clone, Debug, Default)]
pub struct DebugInfo {
    /// What the input says of the source that it was compiled from, if anything.
    pub lines: Option<Arc<LineTable>>,
    /// The input, while passes record declarations and inlined calls. They make the same code
    /// either way.
    pub source: Option<Arc<Source>>,
    /// The calls that have been inlined, each after the one that it was inlined into.
    pub calls: PrimaryMap<CallId, InlinedCall>,
    inlined: PrimaryMap<InlinedSpan, (Span, CallId)>,
}

/// The places in other sources that parts of the input were compiled from.
#[derive(Clone, Debug, Default)]
pub struct LineTable {
    /// The name of each source.
    pub files: Vec<String>,
    /// The parts, in order.
    pub entries: Vec<(Span, SourcePosition)>,
}

/// A place in one of several source files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct SourcePosition {
    /// An index into the list of files.
    pub file: u32,
    /// The line, counted from 1.
    pub line: u32,
    /// The column, counted from 1, or 0 if it is unknown.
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
    /// Whether passes record declarations and inlined calls.
    #[inline]
    pub fn is_recording(&self) -> bool {
        self.source.is_some()
    }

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

    /// The names of the files that positions refer to.
    pub fn files(&self) -> Vec<String> {
        match &self.lines {
            Some(table) => table.files.clone(),
            None => {
                self.source.iter().flat_map(|source| source.file_names()).map(Into::into).collect()
            }
        }
    }

    /// Where `span` starts, in the source that people wrote.
    pub fn position(&self, span: Span) -> Option<SourcePosition> {
        let span = Some(self.resolve(span).0).filter(|&span| span != Span::NONE)?;
        let Some(table) = &self.lines else {
            let source = self.source.as_ref()?;
            let (line, column) = source.line_and_column(span.start)?;
            return Some(SourcePosition { file: source.file_index(span.start), line, column });
        };
        let after = table.entries.partition_point(|(part, _)| part.start <= span.start);
        let &(part, position) = table.entries[..after].last()?;
        (span.start < part.end).then_some(position)
    }
}
