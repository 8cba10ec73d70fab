//! An index that finds any offset's line and UTF-16 offset without scanning up to it.

use std::ops::Range;

/// Bytes between two recorded UTF-16 offsets.
const STRIDE: usize = 256;

#[derive(Clone, Debug)]
pub(crate) struct Lines {
    starts: Vec<u32>,
    utf16_offsets: Vec<u32>,
}

impl Lines {
    pub fn new(text: &str) -> Lines {
        let mut starts = vec![0];
        let mut bytes = text.bytes();
        while bytes.any(|byte| !matches!(byte, b' '..=b'~')) {
            let end = text.len() - bytes.len();
            let is_break = text.get(..end).is_some_and(|before| before.ends_with(is_line_break));
            if is_break && !text.as_bytes()[end - 1..].starts_with(b"\r\n") {
                starts.push(end as u32);
            }
        }
        let utf16_offsets = text.as_bytes().chunks(STRIDE).scan(0, |total, chunk| {
            *total += utf16_length(chunk);
            Some(*total)
        });
        Lines { starts, utf16_offsets: [0].into_iter().chain(utf16_offsets).collect() }
    }

    /// The line that holds `offset`, counted from zero.
    pub fn line_of(&self, offset: usize) -> usize {
        self.starts.partition_point(|&start| start as usize <= offset) - 1
    }

    /// Where a line starts, if there are that many.
    pub fn start(&self, line: usize) -> Option<u32> {
        self.starts.get(line).copied()
    }

    /// The line of `offset` and its column in bytes, both counted from 1.
    pub fn line_and_column(&self, offset: usize) -> (u32, u32) {
        let line = self.line_of(offset);
        (line as u32 + 1, offset as u32 - self.starts[line] + 1)
    }

    /// The bytes of a line, without its line break.
    pub fn range(&self, text: &str, line: usize) -> Range<usize> {
        let start = self.starts[line] as usize;
        let end = self.starts.get(line + 1).map_or(text.len(), |&next| next as usize);
        start..start + text[start..end].trim_end_matches(is_line_break).len()
    }

    pub fn utf16_offset(&self, text: &str, offset: usize) -> u32 {
        let chunk = offset / STRIDE;
        self.utf16_offsets[chunk] + utf16_length(&text.as_bytes()[chunk * STRIDE..offset])
    }
}

/// Whether `character` is one of WGSL's line breaks, which are those of Unicode.
#[inline]
pub fn is_line_break(character: char) -> bool {
    matches!(character, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Counts a character at its first byte, so `utf8` may be cut anywhere.
fn utf16_length(utf8: &[u8]) -> u32 {
    let units = |byte: &u8| match byte {
        0x80..0xC0 => 0,
        0xF0.. => 2,
        _ => 1,
    };
    utf8.iter().map(units).sum()
}

/// The last character boundary of `text` that is not after `offset`.
pub(crate) fn boundary(text: &str, offset: usize) -> usize {
    (0..=offset.min(text.len())).rfind(|&offset| text.is_char_boundary(offset)).unwrap_or(0)
}
