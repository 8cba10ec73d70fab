//! What every fuzz target does with its input. Built with debug assertions, as `cargo fuzz` does,
//! the verifier runs after each pass.

use tint_rs::glsl::Version;
use tint_rs::{Error, ErrorKind, Input, Module, Optimization, PipelineOptions, spirv};

/// Takes `input` as far towards each target as it goes. The options vary with `size`, its length.
///
/// # Panics
/// When the compiler does, or reports a fault of its own.
pub fn compile(input: Input<'_>, size: usize) {
    let Some(module) = refusal_is_clean(Module::read(input, &Default::default())) else { return };
    drop(module.reflect());
    let optimization = [Optimization::Off, Optimization::On, Optimization::InlineAll][size % 3];
    let mut options = PipelineOptions { optimization, ..Default::default() };
    options.glsl.version =
        [Version::Es300, Version::Es310, Version::Gl330, Version::Gl460][size % 4];
    options.rename_all = size.is_multiple_of(5);
    options.debug_info = size % 7 < 2;
    options.spirv.version = spirv::Version::ALL.get(size % 11).copied();
    refusal_is_clean(module.to_spirv(&options));
    for entry_point in module.entry_points() {
        refusal_is_clean(entry_point.to_spirv(&options));
        refusal_is_clean(entry_point.to_glsl(&options));
    }
}

fn refusal_is_clean<T>(outcome: Result<T, Error>) -> Option<T> {
    let refusal = |error: &Error| {
        let text = error.to_string();
        assert_ne!(error.kind(), ErrorKind::Internal, "{text}");
    };
    outcome.inspect_err(refusal).ok()
}
