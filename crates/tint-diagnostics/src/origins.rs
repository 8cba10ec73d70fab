//! Text that is pieced together from the files of a [`Source`], as a linker makes it.

use crate::{Diagnostic, Source, Span};

/// Where each piece of a generated text comes from.
#[derive(Clone, Debug, Default)]
pub struct Origins {
    /// Each piece's place in the generated text and in the source, in the order of the first.
    pieces: Vec<(Span, Span)>,
}

impl Origins {
    /// Says that `generated`, which follows all earlier pieces, stands for `original`.
    pub fn add(&mut self, generated: Span, original: Span) {
        self.pieces.push((generated, original));
    }

    /// What `span` of the generated text stands for. Without pieces, that is itself.
    pub fn of(&self, span: Span) -> Span {
        if self.pieces.is_empty() || span == Span::NONE {
            return span;
        }
        let piece_at = |offset: u32| {
            let after = self.pieces.partition_point(|piece| piece.0.start <= offset);
            self.pieces[after.saturating_sub(1)].1
        };
        let (first, last) = (piece_at(span.start), piece_at(span.end.saturating_sub(1)));
        Span::new(first.start, last.end.max(first.end))
    }

    /// Turns the places of `diagnostic` into those that they stand for.
    pub fn trace(&self, diagnostic: &mut Diagnostic) {
        diagnostic.span = self.of(diagnostic.span);
        for label in &mut diagnostic.labels {
            label.span = self.of(label.span);
        }
    }
}

impl Source {
    /// What the spans of its reader stand for. They are its own, unless a linker came between.
    pub fn origins(&self) -> &Origins {
        &self.origins
    }

    /// Says that its reader is given a text with these `origins`.
    pub fn set_origins(&mut self, origins: Origins) {
        self.origins = origins;
    }
}
