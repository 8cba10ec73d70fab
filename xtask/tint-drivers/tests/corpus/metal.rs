//! The corpus as MSL, against the model of Metal.

use anyhow::{Context, Result, ensure};
use tint_corpus::{Case, is_unsupported};
use tint_drivers::Metal;
use tint_rs::msl::Shader;

use crate::compute::{Expectations, has_expectations};

/// The cases that use what Metal lacks.
const REFUSED: &[&str] = &[
    "resources/multisampled-storage.comp",
    "stages/barycentrics.wgsl",
    "stages/distances.geom",
    "stages/hull.spvasm",
    "stages/isolines.tese",
    "stages/lines.geom",
    "stages/shared-outputs.tesc",
    "stages/sprites.geom",
    "stages/surface.tese",
    "wide/atomics.comp",
    "wide/atomics.wgsl",
    "wide/doubles.comp",
    "wide/functions.comp",
    "wide/interface.vert",
    "wide/layouts.comp",
    "wide/wgpu.wgsl",
];

/// Checks each entry point, plain and optimised, or runs it if the case has expectations.
pub fn test(case: &Case) -> Result<()> {
    if REFUSED.contains(&case.name.as_str()) {
        let refusal = case.compile(&format!("{} --format msl", case.flag_lines()[0])).err();
        ensure!(refusal.is_some_and(|error| is_unsupported(&error)), "it is not refused");
        return Ok(());
    }
    let mut shaders: Vec<(String, Shader)> = Vec::new();
    for own in [case.flag_lines(), case.flag_lines_for("msl")].concat() {
        for flags in ["", "-O"].map(|more| format!("{own} {more} --format msl")) {
            for output in case.compile(&flags).context(flags.clone())? {
                let shader: &Shader = output.shader().context("the output is no MSL")?;
                if shaders.iter().all(|(_, known)| known.code != shader.code) {
                    shaders.push((flags.clone(), shader.clone()));
                }
            }
        }
    }

    let metal = Metal::new()?;
    shaders.into_iter().try_for_each(|(flags, shader)| {
        if !has_expectations(case) {
            return metal.check(&shader).context(flags);
        }
        let expectations = Expectations::of(case)?;
        let used = shader.resources.iter().filter_map(|it| Some(it.resource.handle()?.binding));
        let run = |buffers: &mut _| metal.run(&shader, buffers, expectations.workgroups);
        expectations.check(used, run).context(flags)
    })
}
