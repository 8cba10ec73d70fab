//! Reading source through naga's front ends.

use naga::front::{spv, wgsl};
use naga::valid::{Capabilities, ValidationFlags, Validator};
use tint_diagnostics::{Diagnostic, Span};
use tint_ir::Module;

use crate::importer::{self, FrontEnd};
use crate::span;
use crate::stack::{check_depth, with_room};

/// Reads WGSL as naga understands it.
pub fn read_wgsl(source: &str) -> Result<Module, Vec<Diagnostic>> {
    check_depth(source)?;
    with_room(source.len(), || {
        let module = wgsl::parse_str(source).map_err(|error| {
            vec![diagnostic(error.message(), error.labels(), error.notes().map(str::to_owned))]
        })?;
        validate_and_import(&module, FrontEnd::Wgsl)
    })
}

/// Reads a SPIR-V binary as naga understands it. Positions are left as the shader writes them.
pub fn read_spirv(binary: &[u8]) -> Result<Module, Vec<Diagnostic>> {
    let options = spv::Options { adjust_coordinate_space: false, ..spv::Options::default() };
    with_room(binary.len(), || {
        let module = spv::parse_u8_slice(binary, &options)
            .map_err(|error| vec![diagnostic(&error.to_string(), [], causes(&error))])?;
        validate_and_import(&module, FrontEnd::Vulkan)
    })
}

/// Every capability is granted, so that the importer is the one to name what is unsupported.
fn validate_and_import(
    module: &naga::Module,
    front_end: FrontEnd,
) -> Result<Module, Vec<Diagnostic>> {
    Validator::new(ValidationFlags::all(), Capabilities::all()).validate(module).map_err(
        |error| {
            // The places run from the enclosing declaration in to the fault.
            let mut labels: Vec<_> =
                error.spans().map(|(span, text)| (*span, text.as_str())).collect();
            labels.reverse();
            let error = error.as_inner();
            vec![diagnostic(&error.to_string(), labels, causes(error))]
        },
    )?;
    importer::import(module, front_end)
}

/// An error at the first of the `labels`.
fn diagnostic<'a>(
    message: &str,
    labels: impl IntoIterator<Item = (naga::Span, &'a str)>,
    notes: impl Iterator<Item = String>,
) -> Diagnostic {
    let mut labels = labels.into_iter().filter(|(place, _)| place.is_defined()).peekable();
    let place = labels.peek().map_or(Span::NONE, |&(place, _)| span(place));
    let labelled = labels.fold(Diagnostic::error(place, message), |diagnostic, (place, text)| {
        diagnostic.with_label(span(place), text)
    });
    notes.fold(labelled, Diagnostic::with_note)
}

fn causes(error: &dyn std::error::Error) -> impl Iterator<Item = String> {
    std::iter::successors(error.source(), |cause| cause.source()).map(ToString::to_string)
}
