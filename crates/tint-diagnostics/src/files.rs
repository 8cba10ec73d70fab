//! Inputs of several files, and lines that go by other numbers.
//!
//! Each included file has a range of offsets of its own, after those of the input. So a [`Span`]
//! stays two numbers, whichever file it is in.

use std::collections::BTreeMap;

use crate::source::Text;
use crate::{Source, Span};

/// What a [`Source`] has beyond its first file.
#[derive(Clone, Default)]
pub(crate) struct Files {
    /// The names of the included files, and those that lines have been given.
    names: Vec<String>,
    indices: BTreeMap<String, u32>,
    included: Vec<Included>,
    /// How lines are known from each of these offsets on, until the next or the end of the file.
    numberings: BTreeMap<u32, Numbering>,
}

#[derive(Clone)]
struct Included {
    start: u32,
    text: Text,
    file: u32,
    directive: Span,
}

/// What people call the lines of a stretch of text.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Numbering {
    /// An index into [`Source::file_names`].
    pub file: u32,
    /// What is added, wrapping, to the true number of a line.
    pub shift: u32,
}

/// The file around an offset.
#[derive(Clone, Copy)]
pub(crate) struct Stretch<'a> {
    pub text: &'a Text,
    /// The offset of the file's first byte.
    pub start: u32,
    pub numbering: Numbering,
    /// Where the file was first included.
    pub directive: Option<Span>,
}

impl Stretch<'_> {
    /// `span`, which starts here, counted from the start of the file.
    pub fn local(&self, span: Span) -> Span {
        Span::new(span.start - self.start, span.end.saturating_sub(self.start))
    }
}

impl Source {
    /// Adds a file that `directive` includes, and gives the offset of its first byte.
    pub fn include(&mut self, name: String, text: String, directive: Span) -> u32 {
        let start = match self.files.included.last() {
            Some(last) => last.start + last.text.as_str().len() as u32 + 1,
            None => self.as_text().map_or(0, str::len) as u32 + 1,
        };
        let file = self.add_name(name);
        self.files.included.push(Included { start, text: Text::new(text), file, directive });
        start
    }

    /// Gives the number `line`, and perhaps another file's name, to the line after the one that
    /// holds `offset`. Later lines count on from there.
    pub fn renumber(&mut self, offset: u32, line: u32, name: Option<String>) {
        let Some(stretch) = self.stretch(offset) else { return };
        let lines = stretch.text.lines();
        let next = lines.line_of((offset - stretch.start) as usize) + 1;
        let Some(next_start) = lines.start(next) else { return };
        let (from, shift) = (stretch.start + next_start, line.wrapping_sub(next as u32 + 1));
        let current = stretch.numbering.file;
        let file = name.map_or(current, |name| self.add_name(name));
        self.files.numberings.insert(from, Numbering { file, shift });
    }

    /// Its own name, then those of the other files that its lines are in.
    pub fn file_names(&self) -> impl Iterator<Item = &str> {
        [self.name()].into_iter().chain(self.files.names.iter().map(String::as_str))
    }

    /// Which of the [`file_names`](Self::file_names) the line at `offset` is in.
    pub fn file_index(&self, offset: u32) -> u32 {
        self.stretch(offset).map_or(0, |stretch| stretch.numbering.file)
    }

    /// The name of the file that the line at `offset` is in.
    pub fn file_name(&self, offset: u32) -> &str {
        match self.file_index(offset).checked_sub(1) {
            Some(index) => &self.files.names[index as usize],
            None => self.name(),
        }
    }

    /// The text at `span`, unless it is in no one file.
    pub fn slice(&self, span: Span) -> Option<&str> {
        let stretch = self.stretch(span.start)?;
        stretch.text.as_str().get(stretch.local(span).range())
    }

    /// The file around `offset`, unless the input is binary.
    pub(crate) fn stretch(&self, offset: u32) -> Option<Stretch<'_>> {
        let Files { included, numberings, .. } = &self.files;
        let (text, start, file, directive) =
            match included[..included.partition_point(|file| file.start <= offset)].last() {
                Some(it) => (&it.text, it.start, it.file, Some(it.directive)),
                None => (self.text.as_ref()?, 0, 0, None),
            };
        let renumbered = numberings.range(start..=offset).next_back();
        let numbering = renumbered.map_or(Numbering { file, shift: 0 }, |(_, &found)| found);
        Some(Stretch { text, start, numbering, directive })
    }

    fn add_name(&mut self, name: String) -> u32 {
        if name == self.name() {
            return 0;
        }
        let Files { names, indices, .. } = &mut self.files;
        *indices.entry(name).or_insert_with_key(|name| {
            names.push(name.clone());
            names.len() as u32
        })
    }
}
