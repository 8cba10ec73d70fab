//! Where code comes from, beyond the span that every instruction has.

use std::sync::Arc;

use rustc_hash::FxHashMap;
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
    /// For an inlined call within a callee and an inlined call of that, the copy of the first.
    copied_calls: FxHashMap<(CallId, CallId), CallId>,
}

/// The places in other sources that parts of the input were compiled from.
#[derive(Clone, Debug, Default)]
pub struct LineTable {
    /// The name of each source.
    pub files: Vec<String>,
    /// The parts, in order.
    pub entries: Vec<(Span, SourcePosition)>,
    /// The calls that the input's producer inlined. Each follows the one that it lies within, and
    /// names that.
    pub calls: PrimaryMap<CallId, (InlinedCall, Option<CallId>)>,
    /// The parts that come from those calls, in order.
    pub inlined: Vec<(Span, CallId)>,
}

/// What `parts`, which are in order, say of the place where `span` starts.
fn look_up<T: Copy>(parts: &[(Span, T)], span: Span) -> Option<T> {
    let after = parts.partition_point(|(part, _)| part.start <= span.start);
    let &(part, found) = parts[..after].last()?;
    (span.start < part.end).then_some(found)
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
        !crate::SMALL_BUILD && self.source.is_some()
    }

    /// A span that stands for `span` within the inlined `call`. Passes hand spans on from one
    /// instruction to the next, and so keep the chain of calls without knowing of it.
    pub fn inline(&mut self, span: Span, call: CallId) -> Span {
        let (span, inner) = self.resolve(span);
        let call = inner.map_or(call, |inner| self.copy_call(inner, call));
        Span::new(self.inlined.push((span, call)).index() as u32, INLINED)
    }

    /// This recurses on the length of a chain of calls, which readers limit.
    fn copy_call(&mut self, inner: CallId, outer: CallId) -> CallId {
        if let Some(&copy) = self.copied_calls.get(&(inner, outer)) {
            return copy;
        }
        let span = self.inline(self.calls[inner].span, outer);
        let copy = self.calls.push(InlinedCall { span, ..self.calls[inner] });
        self.copied_calls.insert((inner, outer), copy);
        copy
    }

    /// Starts recording, with the calls that the input says were inlined.
    pub fn start_recording(&mut self, source: Arc<Source>) {
        self.source = Some(source);
        let Some(table) = self.lines.clone() else { return };
        for &(call, outer) in table.calls.values() {
            let span = outer.map_or(call.span, |outer| self.inline(call.span, outer));
            self.calls.push(InlinedCall { span, ..call });
        }
    }

    /// `span`, within the call that the input says it was inlined from, if any.
    pub fn as_inlined_by_producer(&mut self, span: Span) -> Span {
        let call = self.lines.as_ref().and_then(|table| look_up(&table.inlined, span));
        call.map_or(span, |call| self.inline(span, call))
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
            let span = source.origins().of(span);
            let (line, column) = source.line_and_column(span.start)?;
            return Some(SourcePosition { file: source.file_index(span.start), line, column });
        };
        look_up(&table.entries, span)
    }
}
