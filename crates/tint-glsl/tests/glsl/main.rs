//! Tests of what the back end tells the host, and of what it refuses. The GLSL itself has its
//! snapshots in `test-corpus`.

mod buffers;
mod flat;
mod host;
mod slots;
mod textures;
mod versions;

use tint_diagnostics::Source;
use tint_glsl::{Options, Shader};
use tint_passes::{PassManager, Settings, instantiate};

/// The entry point `name` of `wgsl`, or the refusal as a user sees it.
fn generate(wgsl: &str, name: &str, options: &Options) -> Result<Shader, String> {
    generate_with(wgsl, name, |_| {}, options)
}

fn generate_with(
    wgsl: &str,
    name: &str,
    adjust: fn(&mut Settings),
    options: &Options,
) -> Result<Shader, String> {
    let render = |errors: &[_]| Source::text("test.wgsl", wgsl).render(errors);
    let (source, _) = tint_wgsl::read(wgsl, &Default::default())
        .unwrap_or_else(|errors| panic!("{}", render(&errors)));
    let entry = source.entry_points.iter().find(|entry| &source.symbols[entry.name] == name);
    let mut pipeline = instantiate(&source, entry.expect("the entry point exists"), []).unwrap();
    let linkage = tint_glsl::Linkage::of(&source);
    let mut settings = Settings::new(&pipeline);
    adjust(&mut settings);
    let passes = &mut PassManager::default();
    let shader =
        tint_glsl::generate(&mut pipeline, &|| linkage.as_ref(), settings, options, passes);
    shader.map_err(|error| render(&[error]))
}
