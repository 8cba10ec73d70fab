//! What a file holds, and how its bytes become an [`Input`].

use std::path::Path;

use clap::ValueEnum;

use super::Flags;
use crate::{Input, Stage};

/// `--input-format`
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(super) enum InputFormat {
    Wgsl,
    Wesl,
    #[value(alias = "spv")]
    Spirv,
    Spvasm,
    Glsl,
}

/// `--reader`
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(super) enum Reader {
    Native,
    Naga,
}

/// The language of a file and the reader for it.
#[derive(Clone, Copy, Debug)]
pub struct Language(Decoder);

#[derive(Clone, Copy, Debug)]
enum Decoder {
    Text(fn(&str) -> Input<'_>),
    #[cfg(any(feature = "naga", feature = "spirv"))]
    Binary(fn(&[u8]) -> Input<'_>),
    Glsl(Stage),
    Wesl,
}

/// Why a file cannot be read.
#[derive(Clone, Copy, Debug)]
pub struct LanguageError(&'static str);

impl std::fmt::Display for LanguageError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.0)
    }
}

impl std::error::Error for LanguageError {}

/// The suffix by which glslang and other tools know a stage.
pub fn stage_suffix(stage: Stage) -> &'static str {
    match stage {
        Stage::Vertex => "vert",
        Stage::Fragment => "frag",
        Stage::Compute => "comp",
        Stage::Geometry => "geom",
        Stage::TessControl => "tesc",
        Stage::TessEvaluation => "tese",
    }
}

/// The stage that `suffix` stands for, in any case.
pub fn stage_of_suffix(suffix: &str) -> Option<Stage> {
    Stage::ALL.iter().copied().find(|&stage| suffix.eq_ignore_ascii_case(stage_suffix(stage)))
}

impl Flags {
    /// The language of the file at `path`, where `-` is standard input.
    pub fn language_of(&self, path: &Path) -> Result<Language, LanguageError> {
        let suffix = path.extension().and_then(|suffix| suffix.to_str()).unwrap_or_default();
        let stage = stage_of_suffix(suffix);
        let format = (self.input_format)
            .or(InputFormat::from_str(suffix, true).ok())
            .or(stage.and(Some(InputFormat::Glsl)))
            .or((path.as_os_str() == "-").then_some(InputFormat::Wgsl))
            .ok_or(LanguageError(
                "the file's suffix does not say what it holds\n\
                 use .wgsl, .wesl, .spv, .spvasm, .vert, .tesc, .tese, .geom, .frag or .comp, \
                 or give --input-format",
            ))?;
        Ok(Language(match (format, self.reader) {
            (InputFormat::Wgsl, Reader::Native) => Decoder::Text(|text| Input::Wgsl(text)),
            (InputFormat::Wesl, Reader::Native) => Decoder::Wesl,
            (InputFormat::Wesl, Reader::Naga) => {
                return Err(LanguageError("naga does not read WESL"));
            }
            #[cfg(feature = "spirv")]
            (InputFormat::Spirv, Reader::Native) => Decoder::Binary(|bytes| Input::Spirv(bytes)),
            #[cfg(feature = "spirv")]
            (InputFormat::Spvasm, Reader::Native) => {
                Decoder::Text(|text| Input::SpirvAssembly(text))
            }
            (InputFormat::Spvasm, Reader::Naga) => {
                return Err(LanguageError("naga does not read SPIR-V assembly"));
            }
            #[cfg(feature = "naga")]
            (InputFormat::Wgsl, Reader::Naga) => Decoder::Text(|text| Input::WgslThroughNaga(text)),
            #[cfg(feature = "naga")]
            (InputFormat::Spirv, Reader::Naga) => {
                Decoder::Binary(|bytes| Input::SpirvThroughNaga(bytes))
            }
            (InputFormat::Glsl, _) => Decoder::Glsl(self.stage.or(stage).ok_or(LanguageError(
                "GLSL does not say what its stage is\n\
                 use .vert, .tesc, .tese, .geom, .frag or .comp, or give --stage",
            ))?),
            #[cfg(not(feature = "spirv"))]
            (InputFormat::Spirv | InputFormat::Spvasm, Reader::Native) => {
                return Err(LanguageError("this tint-rs was built without the `spirv` feature"));
            }
            #[cfg(not(feature = "naga"))]
            (_, Reader::Naga) => {
                return Err(LanguageError("this tint-rs was built without the `naga` feature"));
            }
        }))
    }
}

impl Language {
    /// Whether it is WESL.
    pub fn is_wesl(self) -> bool {
        matches!(self.0, Decoder::Wesl)
    }

    /// Text is decoded as a browser decodes a file: it is UTF-8 unless a byte-order mark says
    /// otherwise, the mark is dropped, and malformed bytes become U+FFFD.
    pub(super) fn decode<R>(self, bytes: &[u8], read: impl FnOnce(Input<'_>) -> R) -> R {
        let text = || encoding_rs::UTF_8.decode(bytes).0;
        match self.0 {
            Decoder::Text(input) => read(input(&text())),
            #[cfg(any(feature = "naga", feature = "spirv"))]
            Decoder::Binary(input) => read(input(bytes)),
            Decoder::Wesl => read(Input::Wesl(&text())),
            Decoder::Glsl(stage) => read(Input::VulkanGlsl(&text(), stage)),
        }
    }
}
