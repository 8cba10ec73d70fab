//! Plays one case: its device, its objects and its read-backs.

use std::any::{Any, type_name};
use std::cell::RefCell;
use std::collections::HashMap;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use pollster::block_on;
use rustix::time::{ClockId, clock_gettime};
use tint_rs::hlsl::Model;
use wgpu::{ErrorFilter, Features};

use crate::case::{Call, Case, Expectation, Id};
use crate::hlsl::{self, BeyondModel};
use crate::{Compiler, Outcome};

/// The devices that cases have asked for so far.
pub struct Devices {
    adapter: wgpu::Adapter,
    compiler: Compiler,
    microsoft: Option<RefCell<hlsl::Compilers>>,
    /// By features and `max_immediate_size`. A device does not keep its queue alive.
    opened: HashMap<(Features, u32), (tint_wgpu::Device, wgpu::Queue)>,
}

pub struct Player<'a> {
    pub device: &'a tint_wgpu::Device,
    pub compiler: Compiler,
    /// What makes the pipelines, if they go by way of HLSL.
    pub hlsl: Option<hlsl::Host<'a>>,
    objects: HashMap<usize, Object>,
    /// The processor time that shader modules and pipelines have taken.
    compile_time: Duration,
}

/// A `wgpu::Buffer`, a `wgpu::RenderPass` or the like.
pub type Object = Box<dyn Any>;

impl Devices {
    pub fn open(compiler: Compiler, model: Model) -> Result<Devices> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
            backends: wgpu::Backends::VULKAN,
            // The same in debug and release builds.
            flags: wgpu::InstanceFlags::VALIDATION_INDIRECT_CALL,
            ..wgpu::InstanceDescriptor::new_without_display_handle()
        });
        let adapter = block_on(instance.request_adapter(&Default::default()))?;
        let microsoft =
            (compiler == Compiler::Hlsl).then(|| RefCell::new(hlsl::Compilers::new(model)));
        Ok(Devices { adapter, compiler, microsoft, opened: HashMap::new() })
    }

    pub fn play(&mut self, case: &Case) -> Result<Outcome> {
        let mut features = Features::empty();
        for name in &case.features {
            match feature(name).filter(|&it| self.adapter.features().contains(it)) {
                Some(feature) => features |= feature,
                None => return Ok(Outcome::Inexpressible(format!("wgpu has no `{name}`"))),
            }
        }
        if let Some(name) = case.limits.keys().find(|name| *name != "maxImmediateSize") {
            bail!("the replayer does not know `{name}`");
        }
        let compiler = self.compiler;
        let device = &self.device(features, case.limits.values().next().copied().unwrap_or(0))?;
        let scopes =
            [ErrorFilter::Internal, ErrorFilter::Validation].map(|it| device.push_error_scope(it));
        let hlsl = self.microsoft.as_ref().map(|compilers| hlsl::Host::new(device, compilers));
        let mut player = Player {
            device,
            compiler,
            hlsl,
            objects: HashMap::new(),
            compile_time: Duration::ZERO,
        };
        let played = case.calls.iter().try_for_each(|call| player.call(call));
        let errors: Vec<_> = scopes.into_iter().rev().filter_map(|it| block_on(it.pop())).collect();
        if let Some(error) = errors.first() {
            bail!("{error}");
        }
        if let Some(BeyondModel(reason)) = played.as_ref().err().and_then(|it| it.downcast_ref()) {
            return Ok(Outcome::Inexpressible(reason.clone()));
        }
        played?;
        for (index, read_back) in case.expect.iter().enumerate() {
            player.check(read_back).with_context(|| format!("read-back {index}"))?;
        }
        Ok(Outcome::Passed(player.compile_time))
    }

    fn device(&mut self, features: Features, max_immediate_size: u32) -> Result<tint_wgpu::Device> {
        if let Some((device, _)) = self.opened.get(&(features, max_immediate_size)) {
            return Ok(device.clone());
        }
        let mut required_features = features;
        required_features.set(Features::IMMEDIATES, max_immediate_size > 0);
        if matches!(self.compiler, Compiler::Spirv | Compiler::Hlsl) {
            required_features |= tint_wgpu::features(&self.adapter);
        }
        let required_limits = wgpu::Limits { max_immediate_size, ..self.adapter.limits() };
        let needs =
            wgpu::DeviceDescriptor { required_features, required_limits, ..Default::default() };
        let (device, queue) = block_on(self.adapter.request_device(&needs))?;
        let device = tint_wgpu::Device::new(device);
        self.opened.insert((features, max_immediate_size), (device.clone(), queue));
        Ok(device)
    }
}

fn processor_time() -> Duration {
    clock_gettime(ClockId::ThreadCPUTime).try_into().expect("it is not negative")
}

fn feature(name: &str) -> Option<Features> {
    match name {
        "subgroups" => Some(Features::SUBGROUP | Features::SUBGROUP_BARRIER),
        _ => Features::from_name(&name.to_uppercase().replace('-', "_")),
    }
}

impl Player<'_> {
    pub fn get<T: Any>(&self, id: Id) -> Result<&T> {
        let object = self.objects.get(&id.number).and_then(|object| object.downcast_ref());
        object.ok_or_else(|| anyhow!("object {} is no {}", id.number, type_name::<T>()))
    }

    /// Removes an object that a call uses up.
    pub fn take<T: Any>(&mut self, id: Id) -> Result<T> {
        let object = self.objects.remove(&id.number).and_then(|object| object.downcast().ok());
        object
            .map(|it| *it)
            .ok_or_else(|| anyhow!("object {} is no {}", id.number, type_name::<T>()))
    }

    fn call(&mut self, call: &Call) -> Result<()> {
        let this = Id { number: call.object };
        let made = match call.method.as_str() {
            "createShaderModule" | "createComputePipeline" | "createRenderPipeline" => {
                let start = processor_time();
                let made = self.compile(call)?;
                self.compile_time += processor_time() - start;
                Some(made)
            }
            method if method.starts_with("create") || method.starts_with("get") => {
                Some(self.create(this, call)?)
            }
            "writeBuffer" | "writeTexture" | "submit" => self.enqueue(call).map(|()| None)?,
            "finish" => Some(Box::new(self.take::<wgpu::CommandEncoder>(this)?.finish()) as Object),
            // A pass ends when it is dropped.
            "end" => self.objects.remove(&call.object).and(None),
            _ => {
                let mut recorder = self.objects.remove(&call.object).context("no such object")?;
                let made = self.record(&mut recorder, call)?;
                self.objects.insert(call.object, recorder);
                made
            }
        };
        self.objects.extend(call.result.zip(made));
        Ok(())
    }

    fn check(&self, read_back: &Expectation) -> Result<()> {
        let buffer: &wgpu::Buffer = self.get(read_back.buffer())?;
        // A failure shows when the range is asked for.
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        self.device.poll(wgpu::PollType::wait_indefinitely())?;
        let verdict = read_back.check(&buffer.get_mapped_range(..)?);
        buffer.unmap();
        verdict
    }
}
