//! The stages of one draw, which may come from several modules.

use tint_rs::{EntryPoint, Error, PipelineOptions};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::json::glsl_to_js;
use crate::module::{Module, Outcome};
use crate::options::{self, Request, TargetFields};

/// Each module with its options, from the last stage to the first: a stage is written after the
/// one that says which of its outputs are needed, and how they are interpolated.
#[wasm_bindgen]
#[derive(Default)]
pub struct Program(Vec<(Module, JsValue)>);

#[wasm_bindgen]
impl Program {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Program {
        Program::default()
    }

    /// Adds the stage before those that it has.
    pub fn prepend(&mut self, module: &Module, options: JsValue) {
        self.0.push((module.clone(), options));
    }

    #[wasm_bindgen(js_name = toGlsl)]
    pub fn into_glsl(self) -> Outcome<Vec<JsValue>> {
        let mut stages = self.stages(options::glsl)?;
        let write = |(entry, options): &mut Stage<'_>, linked: &[_]| {
            linked.iter().for_each(|other| options.glsl.link_with(other));
            entry.to_glsl(options)
        };
        let mut shaders = write_each(&mut stages, write)?;
        for earlier in 1..shaders.len() {
            if shaders[earlier - 1].needs_relinking_with(&shaders[earlier]) {
                shaders[earlier - 1] = write(&mut stages[earlier - 1], &shaders[..=earlier])?;
            }
        }
        Ok(shaders.into_iter().map(glsl_to_js).collect())
    }

    #[cfg(feature = "full")]
    #[wasm_bindgen(js_name = toHlsl)]
    pub fn into_hlsl(self) -> Outcome {
        let shaders = write_each(&mut self.stages(options::hlsl)?, |(entry, options), linked| {
            linked.iter().for_each(|other| options.hlsl.link_with(other));
            entry.to_hlsl(options)
        })?;
        Ok(crate::json::to_js(&shaders))
    }

    #[cfg(feature = "full")]
    #[wasm_bindgen(js_name = toLayout)]
    pub fn into_layout(self) -> Outcome {
        let mut reflected = Vec::new();
        for ((module, _), (entry, _)) in self.0.iter().zip(self.stages(options::no_target)?) {
            let all = module.0.reflect().entry_points.into_iter();
            reflected.extend(all.filter(|it| it.name == entry.name() && it.stage == entry.stage()));
        }
        Ok(crate::json::to_js(&tint_rs::reflection::Layout::of(&reflected)?))
    }
}

type Stage<'a> = (EntryPoint<'a>, PipelineOptions);

impl Program {
    fn stages(&self, target: TargetFields) -> Outcome<Vec<Stage<'_>>> {
        let mut stages = Vec::new();
        for (module, options) in &self.0 {
            let request = Request::read(options, target)?;
            stages.push((module.entry_point(&request)?, request.options));
        }
        let entries: Vec<_> = stages.iter().map(|&(entry, _)| entry).collect();
        stages.iter_mut().for_each(|(_, options)| options.link_stages(entries.iter().copied()));
        Ok(stages)
    }
}

/// Writes each stage, given the shaders of those before it in the list.
fn write_each<'a, Shader>(
    stages: &mut [Stage<'a>],
    write: impl Fn(&mut Stage<'a>, &[Shader]) -> Result<Shader, Error>,
) -> Result<Vec<Shader>, Error> {
    let mut shaders = Vec::new();
    for stage in stages {
        shaders.push(write(stage, &shaders)?);
    }
    Ok(shaders)
}
