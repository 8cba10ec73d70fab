//! The ways to run a compute shader.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use tint_drivers::Device;
use tint_rs::glsl::Shader;
use tint_rs::{Binding, Module, Optimization, PipelineOptions};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Route {
    /// Our GLSL, on the system's OpenGL driver
    Plain,
    /// The same with -O
    Optimized,
    /// The same with --inline-all
    Inlined,
    /// Our GLSL through glslang into our SPIR-V reader
    RoundTrip,
    /// Dawn, on the system's Vulkan driver (needs Node.js)
    Dawn,
}

/// Two ways to give a driver the same program.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    AsPrinted,
    /// The qualifier cannot change a result, but it changes how the driver optimises.
    WithoutReadonly,
}

pub struct Routes {
    device: Device,
    dawn: Option<tint_dawn::Runner>,
}

impl Routes {
    pub fn start(routes: &[Route]) -> Result<Routes> {
        let dawn = routes.contains(&Route::Dawn).then(tint_dawn::Runner::start).transpose()?;
        Ok(Routes { device: Device::new(Default::default())?, dawn })
    }

    /// The `words` that `wgsl` leaves at binding 0, given `input` at binding 1.
    pub fn run(
        &mut self,
        route: Route,
        spelling: Spelling,
        wgsl: &str,
        input: &[u32],
        words: usize,
    ) -> Result<Vec<u32>> {
        let module = Module::from_wgsl(wgsl)?;
        let mut shader = match route {
            Route::Plain => compile(&module, Optimization::Off)?,
            Route::Optimized => compile(&module, Optimization::On)?,
            Route::Inlined => compile(&module, Optimization::InlineAll)?,
            Route::RoundTrip => {
                let spirv =
                    tint_drivers::glsl_to_spirv(&compile(&module, Optimization::Off)?.code)?;
                compile(&Module::from_spirv(&spirv)?, Optimization::Off)?
            }
            Route::Dawn => {
                return self.dawn.as_mut().context("Dawn is started")?.run(wgsl, input, words);
            }
        };
        if spelling == Spelling::WithoutReadonly {
            shader.code = shader.code.replace("readonly buffer ", "buffer ");
        }
        let at = |binding| Binding { group: 0, binding };
        let mut buffers = BTreeMap::from([(at(0), vec![0; words]), (at(1), input.to_vec())]);
        self.device.run(shader, &mut buffers, [1, 1, 1])?;
        buffers.remove(&at(0)).context("the buffers come back")
    }
}

fn compile(module: &Module, optimization: Optimization) -> Result<Shader> {
    let mut options = PipelineOptions { optimization, ..Default::default() };
    // glslang turns each slot into that binding of set 0.
    options.glsl.slots = [0, 1].map(|binding| (Binding { group: 0, binding }, binding)).into();
    Ok(module.entry_point("main")?.to_glsl(&options)?)
}
