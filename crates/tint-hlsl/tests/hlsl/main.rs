//! Tests of what the back end tells the host, and of what it refuses. The HLSL itself has its
//! snapshots in `test-corpus`.

mod host;
mod refusals;

use tint_diagnostics::Source;
use tint_hlsl::{Options, Shader};
use tint_passes::{PassManager, Settings, instantiate};

/// The first entry point of `wgsl`, or the refusal as a user sees it.
fn generate(wgsl: &str, options: &Options) -> Result<Shader, String> {
    let render = |errors: &[_]| Source::text("test.wgsl", wgsl).render(errors);
    let (source, _) = tint_wgsl::read(wgsl, &Default::default())
        .unwrap_or_else(|errors| panic!("{}", render(&errors)));
    let mut pipeline = instantiate(&source, &source.entry_points[0], []).unwrap();
    let settings = Settings::new(&pipeline);
    let shader = tint_hlsl::generate(&mut pipeline, settings, options, &mut PassManager::default());
    shader.map_err(|error| render(&[error]))
}
