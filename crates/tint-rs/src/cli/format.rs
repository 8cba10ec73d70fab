//! What can be written, and how its files are named.

use std::path::Path;

use clap::ValueEnum;
use serde::Serialize;

/// `--format`
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "clap would print them as help")]
pub enum Format {
    Glsl,
    #[value(alias = "spv")]
    Spirv,
    Spvasm,
    Wgsl,
    Hlsl,
    #[value(alias = "metal")]
    Msl,
    Ir,
    None,
}

impl Format {
    /// The format that the suffix of `path` stands for, in any case.
    pub fn of_file(path: &Path) -> Option<Format> {
        let suffix = path.extension()?;
        // Only `--format` asks for the IR, which is no language that a build could use.
        let mut formats = Format::value_variants().iter().copied().filter(|&it| it != Format::Ir);
        formats.find(|format| format.suffix().is_some_and(|own| suffix.eq_ignore_ascii_case(own)))
    }

    /// The suffix of its files. Those of GLSL end in their stage instead.
    pub fn suffix(self) -> Option<&'static str> {
        match self {
            Format::Spirv => Some("spv"),
            Format::Spvasm => Some("spvasm"),
            Format::Wgsl => Some("wgsl"),
            Format::Hlsl => Some("hlsl"),
            Format::Msl => Some("metal"),
            Format::Ir => Some("ir"),
            Format::Glsl | Format::None => None,
        }
    }

    /// What makes the rest of a line a comment.
    pub fn comment_mark(self) -> &'static str {
        if self == Format::Spvasm { ";" } else { "//" }
    }

    /// Whether one output can hold several entry points and open overrides.
    pub(super) fn holds_whole_modules(self) -> bool {
        matches!(self, Format::Spirv | Format::Spvasm | Format::Wgsl)
    }

    /// Whether its slots lie in sets, groups or register spaces.
    pub(super) fn has_sets(self) -> bool {
        !matches!(self, Format::Glsl | Format::Msl)
    }
}
