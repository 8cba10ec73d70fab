//! The ways into the reader.

use tint_diagnostics::{Diagnostic, Severity, Span};
use tint_ir::Module;

use crate::assembly::{self, Listing};
use crate::binary::Binary;
use crate::error::{Error, Source};
use crate::reader;

/// A module and its warnings, or why there is none.
pub type Reading = Result<(Module, Vec<Diagnostic>), Diagnostic>;

/// The largest input in bytes, binary or text.
pub const MAX_INPUT_SIZE: usize = 64 << 20;

/// Reads a binary module in either byte order. Spans are ranges of `bytes`.
pub fn read_binary(bytes: &[u8]) -> Reading {
    check_size(bytes)?;
    read(&Binary::decode(bytes).map_err(Error::into_diagnostic)?, None)
}

/// Reads a module in the syntax of `spirv-as`. Spans are ranges of `text`.
pub fn read_assembly(text: &str) -> Reading {
    check_size(text.as_bytes())?;
    let (words, listing) = assembly::assemble(text).map_err(|error| *error)?;
    let binary = Binary::new(words.into()).map_err(Error::into_diagnostic)?;
    let (mut module, warnings) = read(&binary, Some(&listing))?;
    // A text that states no version demands none of the output.
    module.spirv_minor_version = assembly::stated_minor_version(text).or(Some(0));
    Ok((module, warnings))
}

/// The little-endian binary for `text`, which is checked only for syntax.
///
/// ```
/// let binary = tint_spirv::assemble("OpCapability Shader").unwrap();
/// assert_eq!(binary[20..], [17, 0, 2, 0, 1, 0, 0, 0]);
/// ```
pub fn assemble(text: &str) -> Result<Vec<u8>, Diagnostic> {
    check_size(text.as_bytes())?;
    Ok(assembly::assemble(text).map_err(|error| *error)?.0.into_flattened())
}

fn read(binary: &Binary<'_>, listing: Option<&Listing<'_>>) -> Reading {
    let source = Source { binary, listing };
    let (module, skipped) = reader::read(source).map_err(|error| source.explain(error))?;
    let warning = skipped.map(|error| {
        let warning = Diagnostic { severity: Severity::Warning, ..source.explain(error) };
        warning.with_note("only the vertex, fragment and compute entry points are read")
    });
    Ok((module, warning.into_iter().collect()))
}

fn check_size(input: &[u8]) -> Result<(), Diagnostic> {
    if input.len() <= MAX_INPUT_SIZE {
        return Ok(());
    }
    let message = format!("the input is larger than the limit of {} MiB", MAX_INPUT_SIZE >> 20);
    Err(Diagnostic::error(Span::NONE, message))
}
