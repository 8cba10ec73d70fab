//! The few lines of a source that one message shows.
//!
//! `codespan-reporting` prints whole lines and visits every line that a label covers. Given an
//! excerpt in place of the source, it takes the same short time on a minified or huge shader.

use std::ops::Range;

use codespan_reporting::files::{Error, Files};

use crate::Span;
use crate::files::Stretch;
use crate::lines::{Lines, boundary};

/// A line of up to this many bytes is shown whole.
const WHOLE_LINE: usize = 200;
/// Of a longer line, this many bytes are shown on each side of a label's start and end.
const MARGIN: usize = 50;
const CUT: &str = "…";

pub(crate) struct Excerpt<'a> {
    name: String,
    /// What is added, wrapping, to the true number of a line.
    shift: u32,
    source: &'a str,
    lines: &'a Lines,
    text: String,
    rows: Vec<Row>,
}

/// A line of the source, or a piece of one.
struct Row {
    line: usize,
    in_source: Range<usize>,
    in_excerpt: Range<usize>,
    /// Where the first byte of `in_source` is in the excerpt.
    content: usize,
}

impl<'a> Excerpt<'a> {
    /// The parts of `file` in which `spans` start and end.
    pub fn new(name: String, file: Stretch<'a>, spans: impl Iterator<Item = Span>) -> Excerpt<'a> {
        let (source, lines, shift) = (file.text.as_str(), file.text.lines(), file.numbering.shift);
        let mut excerpt =
            Excerpt { name, shift, source, lines, text: String::new(), rows: Vec::new() };
        let mut offsets: Vec<usize> = spans.flat_map(|span| excerpt.ends(span)).collect();
        offsets.sort_unstable();

        let mut pieces: Vec<(usize, Range<usize>)> = Vec::new();
        for (line, range) in offsets.into_iter().map(|offset| excerpt.around(offset)) {
            match pieces.last_mut() {
                Some((last, piece)) if *last == line && range.start <= piece.end + MARGIN => {
                    piece.end = range.end;
                }
                _ => pieces.push((line, range)),
            }
        }
        for (line, range) in pieces {
            excerpt.bridge_to(line);
            excerpt.push(line, range);
        }
        excerpt
    }

    /// Where one of the excerpt's spans is in it.
    pub fn range(&self, span: Span) -> Range<usize> {
        let [start, end] = self.ends(span).map(|offset| {
            let row = self.rows.partition_point(|row| row.in_source.start <= offset) - 1;
            let Row { in_source, content, .. } = &self.rows[row];
            let before = &self.source[in_source.start..offset.min(in_source.end)];
            content + before.chars().map(|c| printable(c).len_utf8()).sum::<usize>()
        });
        start..end
    }

    fn ends(&self, span: Span) -> [usize; 2] {
        let start = boundary(self.source, span.start as usize);
        let end = boundary(self.source, span.end as usize).max(start);
        [start, start + self.source[start..end].trim_end_matches(['\r', '\n']).len()]
    }

    fn around(&self, offset: usize) -> (usize, Range<usize>) {
        let line = self.lines.line_of(offset);
        let whole = self.lines.range(self.source, line);
        if whole.len() <= WHOLE_LINE {
            return (line, whole);
        }
        let [start, end] = [offset.saturating_sub(MARGIN), offset + MARGIN]
            .map(|offset| boundary(self.source, offset.clamp(whole.start, whole.end)));
        (line, start..end)
    }

    /// Between two labels the renderer shows a single line, and draws a break for two or more.
    fn bridge_to(&mut self, line: usize) {
        let next = self.rows.last().map_or(line, |row| row.line + 1);
        for skipped in (next..line).take(2) {
            let (_, range) = self.around(self.lines.range(self.source, skipped).start);
            self.push(skipped, range);
        }
    }

    fn push(&mut self, line: usize, in_source: Range<usize>) {
        let whole = self.lines.range(self.source, line);
        let start = self.text.len();
        self.text += if in_source.start > whole.start { CUT } else { "" };
        let content = self.text.len();
        self.text.extend(self.source[in_source.clone()].chars().map(printable));
        self.text += if in_source.end < whole.end { CUT } else { "" };
        self.text.push('\n');
        self.rows.push(Row { line, in_source, in_excerpt: start..self.text.len(), content });
    }
}

/// Keeps a shader's text from driving the terminal that shows it.
pub(crate) fn printable(character: char) -> char {
    let is_layout = matches!(character, '\t' | '\n');
    if character.is_control() && !is_layout { char::REPLACEMENT_CHARACTER } else { character }
}

/// The excerpts of one message, one for each file.
pub(crate) struct Excerpts<'a>(pub Vec<Excerpt<'a>>);

impl<'a> Files<'a> for Excerpts<'_> {
    type FileId = usize;
    type Name = &'a str;
    type Source = &'a str;

    fn name(&'a self, file: usize) -> Result<&'a str, Error> {
        Ok(&self.0[file].name)
    }

    fn source(&'a self, file: usize) -> Result<&'a str, Error> {
        Ok(&self.0[file].text)
    }

    fn line_index(&'a self, file: usize, offset: usize) -> Result<usize, Error> {
        Ok(self.0[file].rows.partition_point(|row| row.in_excerpt.end <= offset))
    }

    fn line_number(&'a self, file: usize, row: usize) -> Result<usize, Error> {
        let Excerpt { rows, shift, .. } = &self.0[file];
        // `#line 0` is legal, but the renderer panics on that number.
        Ok((rows[row].line as u32 + 1).wrapping_add(*shift).max(1) as usize)
    }

    /// In UTF-16 units, as editors and browsers count.
    fn column_number(&'a self, file: usize, row: usize, offset: usize) -> Result<usize, Error> {
        let Excerpt { source, lines, text, rows, .. } = &self.0[file];
        let Row { line, in_source, content, .. } = &rows[row];
        let [line_start, row_start] = [lines.range(source, *line).start, in_source.start]
            .map(|offset| lines.utf16_offset(source, offset) as usize);
        Ok(row_start - line_start + text[*content..offset].encode_utf16().count() + 1)
    }

    fn line_range(&'a self, file: usize, row: usize) -> Result<Range<usize>, Error> {
        Ok(self.0[file].rows[row].in_excerpt.clone())
    }
}
