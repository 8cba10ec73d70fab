//! What every fuzz target does with its input. Built with debug assertions, as `cargo fuzz` does,
//! the verifier runs after each pass.

use fastrand::Rng;
use tint_rs::{
    Error, ErrorKind, Input, Module, Optimization, PipelineOptions, ReadOptions, glsl, hlsl, msl,
    spirv, wgsl,
};

/// Takes `input` as far towards each target as it goes. The options vary with `size`, its length.
///
/// # Panics
/// When the compiler does, reports a fault of its own, or writes WGSL that it cannot read.
pub fn compile(input: Input<'_>, reading: ReadOptions, size: usize) {
    let Some(module) = refusal_is_clean(read(input, reading)) else { return };
    drop(module.reflect());
    let options = options(&mut Rng::with_seed(size as u64));
    refusal_is_clean(module.to_spirv(&options));
    read_back(module.to_wgsl(&options), &options);
    for entry_point in module.entry_points() {
        refusal_is_clean(entry_point.to_glsl(&options));
        refusal_is_clean(entry_point.to_hlsl(&options));
        refusal_is_clean(entry_point.to_msl(&options));
        refusal_is_clean(entry_point.to_spirv(&options));
        read_back(entry_point.to_wgsl(&options), &options);
    }
}

fn read(input: Input<'_>, mut options: ReadOptions) -> Result<Module, Error> {
    options.wgsl.extensions |= wgsl::Extensions::WGPU | wgsl::Extensions::TINT_INT8;
    Module::read(input, &options)
}

fn options(rng: &mut Rng) -> PipelineOptions {
    fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
        choices[rng.usize(..choices.len())]
    }
    let mut options = PipelineOptions {
        optimization: pick(rng, &[Optimization::Off, Optimization::On, Optimization::InlineAll]),
        rename_all: rng.u8(..5) == 0,
        debug_info: rng.u8(..4) == 0,
        ..Default::default()
    };
    options.glsl.version = pick(rng, glsl::Version::ALL);
    options.hlsl.model = pick(rng, hlsl::Model::ALL);
    options.msl.version = pick(rng, msl::Version::ALL);
    options.spirv.version = Some(pick(rng, spirv::Version::ALL)).filter(|_| rng.bool());
    options.wgsl.dialect = pick(rng, &[wgsl::Dialect::Browser, wgsl::Dialect::Portable]);
    options.wgsl.minify = rng.u8(..4) == 0;
    if rng.bool() {
        options.wgsl.wgpu_extensions = wgsl::Extensions::WGPU;
    }
    options
}

fn read_back(outcome: Result<wgsl::Shader, Error>, options: &PipelineOptions) {
    let Some(wgsl::Shader { code, .. }) = refusal_is_clean(outcome) else { return };
    // The portable dialect leaves out a directive that naga refuses.
    let is_portable = options.wgsl.dialect == wgsl::Dialect::Portable;
    let directive = if is_portable { "enable subgroups;" } else { "" };
    if let Err(error) = read(Input::Wgsl(&format!("{directive}{code}")), Default::default()) {
        panic!("our own WGSL is refused: {error}");
    }
}

fn refusal_is_clean<T>(outcome: Result<T, Error>) -> Option<T> {
    let refusal = |error: &Error| {
        let text = error.to_string();
        assert_ne!(error.kind(), ErrorKind::Internal, "{text}");
    };
    outcome.inspect_err(refusal).ok()
}
