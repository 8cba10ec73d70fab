use std::ops::Range;

/// A range of bytes in the input: source text, or a SPIR-V binary.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Span {
    /// The offset of the first byte.
    pub start: u32,
    /// The offset after the last byte.
    pub end: u32,
}

impl Span {
    /// No place in the input, as for a fault in the options.
    pub const NONE: Span = Span::new(0, 0);

    /// The bytes from `start` up to `end`.
    #[inline]
    pub const fn new(start: u32, end: u32) -> Span {
        Span { start, end }
    }

    /// From the start of this span to the end of `last`.
    #[inline]
    pub const fn to(self, last: Span) -> Span {
        Span::new(self.start, last.end)
    }

    /// The span as a range for slicing the input.
    #[inline]
    pub const fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}
