//! Compiles programs and runs them, in a process whose end loses only one of them.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use tint_drivers::{
    Arrival, Bindings, BufferUsage, COVER, Dawn, DawnShader, Device, Draw, Format, Metal,
    Microsoft, Targets, TextureDescriptor, Vulkan, VulkanShader, Worker, validate_spirv,
};
use tint_programs::{Case, HASHES, Stage, Usage};
use tint_rs::glsl::Shader;
use tint_rs::wgsl::ResourceKind;
use tint_rs::{Binding, Module, PipelineOptions};

use super::routes::{Route, Stack, Target};

/// The words of each binding of group 0.
pub type Results = BTreeMap<u32, Vec<u32>>;

#[derive(Serialize, Deserialize)]
pub struct Job {
    route: String,
    wgsl: String,
    /// The bits of each value, since JSON may lose the last digit of a float.
    overrides: Vec<(String, u64)>,
    buffers: BTreeMap<u32, (BufferUsage, Vec<u32>)>,
    /// Where to save what is compiled on the way, before a driver can crash on it.
    pub save_as: Option<PathBuf>,
}

impl Job {
    pub fn new(route: &Route, case: &Case) -> Job {
        let buffers = case.buffers.iter().map(|buffer| {
            let usage = match buffer.usage {
                Usage::Uniform => BufferUsage::Uniform,
                Usage::ReadOnlyStorage => BufferUsage::ReadOnlyStorage,
                Usage::Storage => BufferUsage::Storage,
            };
            (buffer.binding, (usage, buffer.initial.clone()))
        });
        let overrides = case.overrides.iter().map(|(key, value)| (key.clone(), value.to_bits()));
        let (wgsl, overrides) = (case.wgsl.clone(), overrides.collect());
        Job {
            route: route.name.clone(),
            wgsl,
            overrides,
            buffers: buffers.collect(),
            save_as: None,
        }
    }
}

/// A worker that does [`Job`]s on this `stack`.
pub fn start(stack: Stack) -> Result<Worker> {
    let mut command = Command::new(std::env::current_exe()?);
    command.arg("programs-worker");
    // Mesa's own optimiser, which its hardware drivers share, still runs. Only LLVM's, which is
    // the software renderer's back end and would take most of the time, does not.
    command.env("GALLIVM_PERF", "nopt");
    command.env("MESA_SHADER_CACHE_DISABLE", "true").env("LP_NUM_THREADS", "0");
    // Mesa compiles and runs 16-bit floats, but its software drivers do not announce it.
    command.env("MESA_EXTENSION_OVERRIDE", "+GL_AMD_gpu_shader_half_float");
    if stack == Stack::System {
        command.env_remove("__EGL_VENDOR_LIBRARY_FILENAMES");
    }
    Ok(Worker::new(command))
}

pub fn serve() -> Result<()> {
    let (routes, mut drivers) = (Route::all(), Drivers::default());
    Worker::serve(|job: Job| {
        let route = routes.iter().find(|it| it.name == job.route).expect("the parent has the same");
        drivers.run(route, job).map_err(|error| format!("{error:#}"))
    })
}

/// Each starts when it is first needed.
#[derive(Default)]
struct Drivers {
    opengl: Option<Device>,
    dawn: Dawn,
    vulkan: Option<Vulkan>,
    metal: Option<Metal>,
    microsoft: Microsoft,
}

type Buffers = BTreeMap<Binding, Vec<u32>>;

impl Drivers {
    fn run(&mut self, route: &Route, job: Job) -> Result<Results> {
        let mut usages: BTreeMap<_, _> =
            job.buffers.iter().map(|(&it, (usage, _))| (at(it), *usage)).collect();
        let mut buffers: Buffers =
            job.buffers.into_iter().map(|(it, (_, words))| (at(it), words)).collect();
        let overrides = job.overrides.into_iter().map(|(key, bits)| (key, f64::from_bits(bits)));
        let mut options = PipelineOptions { overrides: overrides.collect(), ..Default::default() };
        (route.settings)(&mut options);
        options.glsl.slots = buffers.keys().map(|&at| (at, at.binding)).collect();
        let save = |suffix: &str, contents: &[u8]| {
            job.save_as
                .iter()
                .try_for_each(|it| std::fs::write(it.with_extension(suffix), contents))
        };
        let (module, mut options) = match route.trip {
            Some(trip) => {
                let Arrival { between, module, options } =
                    trip.take(&job.wgsl, "main", &options)?;
                save("between", &between)?;
                (module, options)
            }
            None => (tint_drivers::read_wgpu_wgsl(&job.wgsl)?, options),
        };
        let entry = module.entry_points().next().context("there is no entry point")?;
        match route.target {
            Target::Glsl(version) | Target::GlslEs(version) => {
                options.glsl.version = version;
                let shader = entry.to_glsl(&options)?;
                save("glsl", shader.code.as_bytes())?;
                let open =
                    if route.stack() == Stack::System { Device::new_es } else { Device::new };
                let device = started(&mut self.opengl, || open(Default::default()))?;
                device.options.glsl.version = version;
                match route.features().stage {
                    Stage::Compute => device.run(shader, &mut buffers, [1; 3])?,
                    Stage::Fragment => draw(device, shader, &mut buffers)?,
                }
            }
            Target::Spirv(version, environment) => {
                options.spirv.version = Some(version);
                let shader = entry.to_spirv(&options)?;
                save("spv", &shader.to_bytes())?;
                validate_spirv(&shader.to_bytes(), environment)?;
                let (words, entry_point) = (&shader.words, &shader.entry_point_names[0]);
                let shader = VulkanShader {
                    words,
                    entry_point,
                    usages: &usages,
                    immediates: &[],
                    constants: &[],
                };
                started(&mut self.vulkan, Vulkan::new)?.run(shader, &mut buffers, [1; 3])?;
            }
            Target::Wgsl(dialect) => {
                options.wgsl.dialect = dialect;
                let shader = entry.to_wgsl(&options)?;
                save("out.wgsl", shader.code.as_bytes())?;
                // GLSL does not keep which buffers are read-only.
                usages.extend(shader.resources.iter().map(|it| (it.binding, usage_of(it.kind))));
                let (code, entry_point) = (&shader.code, &shader.entry_point_names[0]);
                let shader = DawnShader { code, entry_point, overrides: &[], usages: &usages };
                self.dawn.run(shader, &mut buffers, [1; 3])?;
            }
            Target::Msl => {
                let shader = entry.to_msl(&options)?;
                save("metal", shader.code.as_bytes())?;
                started(&mut self.metal, Metal::new)?.run(&shader, &mut buffers, [1; 3])?;
            }
            Target::Dxil(model) => {
                options.hlsl.model = model;
                let shader = entry.to_hlsl(&options)?;
                save("hlsl", shader.code.as_bytes())?;
                self.microsoft.run(&shader, &mut buffers, [1; 3])?;
            }
            Target::Source => {
                let (code, overrides) = (&job.wgsl, &options.overrides);
                let shader = DawnShader { code, entry_point: "main", overrides, usages: &usages };
                self.dawn.run(shader, &mut buffers, [1; 3])?;
            }
        }
        Ok(buffers.into_iter().map(|(at, words)| (at.binding, words)).collect())
    }
}

/// Draws a pixel for each hash.
fn draw(device: &Device, fragment: Shader, buffers: &mut Buffers) -> Result<()> {
    let vertex = Module::from_wgsl(COVER)?.entry_point("cover")?.to_glsl(&device.options)?;
    let stages = vec![(tint_rs::Stage::Vertex, vertex), (tint_rs::Stage::Fragment, fragment)];
    let uploaded: Vec<_> = buffers.iter().map(|(at, it)| (at.binding, device.buffer(it))).collect();
    let bindings = uploaded.iter().fold(Bindings::new(), |all, (at, it)| all.with(0, *at, it));
    let width = buffers[&at(HASHES)].len() as u32;
    let pixels = device.texture(TextureDescriptor::image(Format::R32Uint, width, 1));
    let targets = Targets { colors: &[&pixels], depth: None };
    device.link(stages)?.draw(targets, &bindings, &Draw::triangles(0..3))?;
    buffers.insert(at(HASHES), pixels.read().into_iter().step_by(4).collect());
    Ok(())
}

fn usage_of(buffer: ResourceKind) -> BufferUsage {
    match buffer {
        ResourceKind::UniformBuffer => BufferUsage::Uniform,
        ResourceKind::ReadOnlyStorageBuffer => BufferUsage::ReadOnlyStorage,
        _ => BufferUsage::Storage,
    }
}

fn started<T>(driver: &mut Option<T>, start: impl FnOnce() -> Result<T>) -> Result<&mut T> {
    let running = driver.take().map_or_else(start, Ok)?;
    Ok(driver.insert(running))
}

fn at(binding: u32) -> Binding {
    Binding { group: 0, binding }
}
