//! The corpus as WGSL, on Dawn.

use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex};

use anyhow::{Context, Result, bail};
use tint_corpus::Case;
use tint_drivers::{BufferUsage, Dawn, DawnShader};
use tint_rs::wgsl::{Extensions, ResourceKind, Shader};

use crate::compute::{BEYOND_LAVAPIPE, Expectations};

/// The flags of each way in which every case is written, after its own.
const WAYS: [&str; 4] = ["", "-O", "--inline-all --rename-all --minify", "--wgsl-output=portable"];

/// It expects our choice of what a view out of bounds reaches, and Dawn makes another.
const STRAYING_VIEWS: &str = "buffers/view-bounds.wgsl";

/// Node.js takes longer to start than a case to run.
static DAWN: LazyLock<Mutex<Dawn>> = LazyLock::new(Mutex::default);

/// The whole module and each entry point, in each way, under the flags that make them. A source that
/// a browser takes is never refused. What only wgpu takes is left out.
fn shaders(case: &Case) -> Result<BTreeMap<String, (String, Shader)>> {
    let mut shaders = BTreeMap::new();
    for own in [case.flag_lines(), case.flag_lines_for("wgsl")].concat() {
        let stages = case.compile(&format!("{own} --format ir -O"))?;
        let entries = stages.iter().filter_map(|stage| stage.entry_point());
        let entries = entries.map(|it| format!("--entry-point {} --stage {}", it.name, it.stage));
        for choice in entries.chain([String::new()]) {
            for way in WAYS {
                let flags = format!("{own} {choice} {way} --format wgsl");
                let is_webgpu = case.name.ends_with(".wgsl") && !own.contains("--wgpu-extensions");
                let may_lack = !is_webgpu && !own.contains("--format wgsl");
                let outputs = match case.compile(&flags) {
                    Err(error) if may_lack && tint_corpus::is_unsupported(&error) => continue,
                    outputs => outputs.context(flags.clone())?,
                };
                let shader: &Shader = outputs[0].shader().context("the output is no WGSL")?;
                if shader.extensions.intersects(Extensions::WGPU) {
                    continue;
                }
                let mut shader = shader.clone();
                // naga refuses the directive that Dawn needs.
                if flags.contains("portable") && shader.extensions.contains(Extensions::SUBGROUPS) {
                    shader.code.insert_str(0, "enable subgroups;\n");
                }
                shaders.entry(shader.code.clone()).or_insert((flags, shader));
            }
        }
    }
    Ok(shaders)
}

/// Dawn takes the WGSL, and if the case has expectations, computes them.
pub fn check(case: &Case) -> Result<()> {
    let expectations = crate::compute::has_expectations(case).then(|| Expectations::of(case));
    let (shaders, expectations) = (shaders(case)?, expectations.transpose()?);
    let mut dawn = DAWN.lock().expect("a failure is an error, and no panic");
    for (flags, shader) in shaders.into_values() {
        if let Some(refusal) = dawn.refusal(&shader.code)? {
            bail!("{flags}: {refusal}");
        }
        let is_predictable = case.name != STRAYING_VIEWS || flags.contains("portable");
        // Optimised WGSL avoids the fault in loops, as our SPIR-V does.
        let is_avoided = case.name.starts_with("loops/") && flags.contains("-O");
        let can_run = is_predictable && (is_avoided || !BEYOND_LAVAPIPE.contains(&&*case.name));
        if let Some(expectations) = expectations.as_ref().filter(|_| can_run) {
            run(&mut dawn, &shader, expectations).context(flags)?;
        }
    }
    Ok(())
}

fn run(dawn: &mut Dawn, shader: &Shader, expectations: &Expectations) -> Result<()> {
    let usage = |kind| match kind {
        ResourceKind::UniformBuffer => BufferUsage::Uniform,
        ResourceKind::ReadOnlyStorageBuffer => BufferUsage::ReadOnlyStorage,
        _ => BufferUsage::Storage,
    };
    let mut usages: BTreeMap<_, _> =
        shader.resources.iter().map(|it| (it.binding, usage(it.kind))).collect();
    expectations.check(shader.resources.iter().map(|it| it.binding), |buffers| {
        buffers.keys().for_each(|&at| _ = usages.entry(at).or_insert(BufferUsage::Storage));
        let (code, entry_point) = (&shader.code, &shader.entry_point_names[0]);
        let shader = DawnShader { code, entry_point, overrides: &[], usages: &usages };
        dawn.run(shader, buffers, expectations.workgroups)
    })
}
