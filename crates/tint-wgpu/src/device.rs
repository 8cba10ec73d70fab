//! The device, and the methods in which it differs from wgpu's.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use tint_rs::Stage;
use wgpu::{Backend, BindGroupLayoutEntry, Features, wgc};

use crate::Error;
use crate::bindings::Layout;
use crate::interface::check_render_pipeline;
use crate::pipeline::Request;
use crate::registry::Registry;
use crate::shader::Shader;

/// The features to request of `adapter`, beside the program's own, for the quickest [`Route`].
pub fn features(adapter: &wgpu::Adapter) -> Features {
    let is_vulkan = adapter.get_info().backend == Backend::Vulkan;
    if is_vulkan { adapter.features() & Features::PASSTHROUGH_SHADERS } else { Features::empty() }
}

/// How shaders reach the driver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Route {
    /// As SPIR-V, with no part for naga. A pipeline that this cannot serve takes the other route.
    Spirv,
    /// As portable WGSL, which wgpu compiles for its back end.
    Wgsl,
}

/// A `wgpu::Device` whose shaders tint-rs compiles.
///
/// Its own methods take the place of wgpu's of the same names. They report errors as those do: to an
/// error scope, or else to the handler of uncaptured errors, which panics by default.
///
/// A shader module that is made here holds no code for wgpu, so its pipelines must be made here too.
/// A function that makes pipelines therefore takes a `&tint_wgpu::Device`.
#[derive(Clone)]
pub struct Device {
    wgpu: wgpu::Device,
    route: Route,
    pub(crate) known: Arc<Known>,
}

/// What has been made through a [`Device`] or its clones.
#[derive(Default)]
pub(crate) struct Known {
    pub shaders: Registry<wgc::pipeline::ShaderModule, Shader>,
    pub groups: Registry<wgc::binding_model::BindGroupLayout, [BindGroupLayoutEntry]>,
    pub layouts: Registry<wgc::binding_model::PipelineLayout, Layout>,
}

impl Device {
    /// Takes over the compiling of shaders for `device`.
    ///
    /// # Panics
    /// If `device` is of a custom back end, and not one of wgpu's own.
    pub fn new(device: wgpu::Device) -> Device {
        assert!(device.as_core().is_some(), "tint-wgpu needs one of wgpu's own back ends");
        let takes_spirv = device.adapter_info().backend == Backend::Vulkan
            && device.features().contains(Features::PASSTHROUGH_SHADERS);
        let route = if takes_spirv { Route::Spirv } else { Route::Wgsl };
        Device { wgpu: device, route, known: Arc::default() }
    }

    /// How its shaders reach the driver.
    pub fn route(&self) -> Route {
        self.route
    }

    /// The device within, whose shader modules naga compiles. Those can be used in any pipeline.
    pub fn wgpu(&self) -> &wgpu::Device {
        &self.wgpu
    }

    /// Reads and checks a shader. The device's features decide which extensions it may enable.
    pub fn create_shader_module(
        &self,
        desc: wgpu::ShaderModuleDescriptor<'_>,
    ) -> wgpu::ShaderModule {
        let label = desc.label;
        self.try_create_shader_module(desc).unwrap_or_else(|error| {
            self.refuse(error, label, "Device::create_shader_module", |invalid| invalid.clone())
        })
    }

    /// [`create_shader_module`](Self::create_shader_module), with the error as a value.
    ///
    /// # Errors
    /// If the shader is invalid, or is SPIR-V or GLSL that WebGPU cannot express.
    pub fn try_create_shader_module(
        &self,
        desc: wgpu::ShaderModuleDescriptor<'_>,
    ) -> Result<wgpu::ShaderModule, Error> {
        let Some(shader) = Shader::read(&desc, self.features())? else {
            return Ok(self.wgpu.create_shader_module(desc));
        };
        // wgpu's message shows this if it is asked to make a pipeline of the module itself.
        let label =
            format!("{}, which only a tint_wgpu::Device can use", desc.label.unwrap_or("a shader"));
        let module = self.wgsl_module(Some(&label), "");
        self.known.shaders.insert(module.as_core(), Arc::new(shader));
        Ok(module)
    }

    /// The compiler's form of a shader module that was made here, for its warnings and reflection.
    pub fn source_of(&self, module: &wgpu::ShaderModule) -> Option<Arc<tint_rs::Module>> {
        self.known.shaders.get(module.as_core()).map(|shader| Arc::clone(&shader.module))
    }

    /// Makes wgpu's layout, and remembers its entries.
    pub fn create_bind_group_layout(
        &self,
        desc: &wgpu::BindGroupLayoutDescriptor<'_>,
    ) -> wgpu::BindGroupLayout {
        let group = self.wgpu.create_bind_group_layout(desc);
        let mut entries = desc.entries.to_vec();
        entries.sort_by_key(|entry| entry.binding);
        self.known.groups.insert(group.as_core(), entries.into());
        group
    }

    /// Makes wgpu's layout, and remembers its groups.
    pub fn create_pipeline_layout(
        &self,
        desc: &wgpu::PipelineLayoutDescriptor<'_>,
    ) -> wgpu::PipelineLayout {
        let layout = self.wgpu.create_pipeline_layout(desc);
        let entries = |group: &Option<&wgpu::BindGroupLayout>| match group {
            Some(group) => self.known.groups.get(group.as_core()),
            None => Some(Arc::default()),
        };
        if let Some(groups) = desc.bind_group_layouts.iter().map(entries).collect() {
            let known = Layout { groups, immediate_size: desc.immediate_size };
            self.known.layouts.insert(layout.as_core(), Arc::new(known));
        }
        layout
    }

    /// Compiles the stage with its overrides, and makes the pipeline.
    pub fn create_compute_pipeline(
        &self,
        desc: &wgpu::ComputePipelineDescriptor<'_>,
    ) -> wgpu::ComputePipeline {
        self.try_create_compute_pipeline(desc).unwrap_or_else(|error| {
            self.refuse(error, desc.label, "Device::create_compute_pipeline", |module| {
                self.wgpu.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
                    module,
                    ..desc.clone()
                })
            })
        })
    }

    /// [`create_compute_pipeline`](Self::create_compute_pipeline), with errors about the shader as
    /// values. wgpu reports the others as usual.
    ///
    /// # Errors
    /// If the shader does not fit the overrides, the layout or the device's limits.
    pub fn try_create_compute_pipeline(
        &self,
        desc: &wgpu::ComputePipelineDescriptor<'_>,
    ) -> Result<wgpu::ComputePipeline, Error> {
        let request =
            Request::new(Stage::Compute, desc.module, desc.entry_point, &desc.compilation_options);
        let compiled = self.compile(&[request], desc.layout, desc.label, |_| Ok(()))?;
        let stage = &compiled.stages[0];
        Ok(self.wgpu.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
            layout: compiled.layout.as_ref(),
            module: &stage.module,
            entry_point: stage.entry_point.as_deref(),
            compilation_options: stage.options.clone(),
            ..*desc
        }))
    }

    /// Compiles the stages with their overrides, and makes the pipeline.
    pub fn create_render_pipeline(
        &self,
        desc: &wgpu::RenderPipelineDescriptor<'_>,
    ) -> wgpu::RenderPipeline {
        self.try_create_render_pipeline(desc).unwrap_or_else(|error| {
            self.refuse(error, desc.label, "Device::create_render_pipeline", |module| {
                let vertex = wgpu::VertexState { module, ..desc.vertex.clone() };
                self.wgpu.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                    vertex,
                    ..desc.clone()
                })
            })
        })
    }

    /// [`create_render_pipeline`](Self::create_render_pipeline), with errors about the shaders as
    /// values. wgpu reports the others as usual.
    ///
    /// # Errors
    /// If a shader does not fit the overrides, the layout, the vertex buffers, the other stage, the
    /// attachments or the device's limits.
    pub fn try_create_render_pipeline(
        &self,
        desc: &wgpu::RenderPipelineDescriptor<'_>,
    ) -> Result<wgpu::RenderPipeline, Error> {
        let (vertex, fragment) = (&desc.vertex, desc.fragment.as_ref());
        let mut first = Request::new(
            Stage::Vertex,
            vertex.module,
            vertex.entry_point,
            &vertex.compilation_options,
        );
        first.draws_points = desc.primitive.topology == wgpu::PrimitiveTopology::PointList;
        let second = fragment.map(|it| {
            Request::new(Stage::Fragment, it.module, it.entry_point, &it.compilation_options)
        });
        let requests: Vec<_> = [first].into_iter().chain(second).collect();
        let compiled = self.compile(&requests, desc.layout, desc.label, |stages| {
            check_render_pipeline(desc, stages[0], stages.get(1).copied(), &self.limits())
        })?;

        let stage = &compiled.stages[0];
        let vertex = wgpu::VertexState {
            module: &stage.module,
            entry_point: stage.entry_point.as_deref(),
            compilation_options: stage.options.clone(),
            buffers: vertex.buffers,
        };
        let fragment =
            fragment.zip(compiled.stages.get(1)).map(|(fragment, stage)| wgpu::FragmentState {
                module: &stage.module,
                entry_point: stage.entry_point.as_deref(),
                compilation_options: stage.options.clone(),
                targets: fragment.targets,
            });
        let layout = compiled.layout.as_ref();
        Ok(self.wgpu.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            layout,
            vertex,
            fragment,
            ..desc.clone()
        }))
    }

    pub(crate) fn wgsl_module(&self, label: wgpu::Label<'_>, code: &str) -> wgpu::ShaderModule {
        let source = wgpu::ShaderSource::Wgsl(code.into());
        self.wgpu.create_shader_module(wgpu::ShaderModuleDescriptor { label, source })
    }

    pub(crate) fn core(&self) -> Arc<wgc::device::Device> {
        self.wgpu.as_core().expect("`Device::new` has seen to it")
    }

    /// Reports `error` as wgpu would, and gives the invalid object that `make` makes of an invalid
    /// shader module.
    fn refuse<T>(
        &self,
        error: Error,
        label: wgpu::Label<'_>,
        method: &'static str,
        make: impl FnOnce(&wgpu::ShaderModule) -> T,
    ) -> T {
        self.core().handle_error(error, label, method);
        let _unheard = self.push_error_scope(wgpu::ErrorFilter::Validation);
        make(&self.wgsl_module(label, "refused by tint-rs"))
    }
}

impl Deref for Device {
    type Target = wgpu::Device;

    fn deref(&self) -> &wgpu::Device {
        &self.wgpu
    }
}

impl fmt::Debug for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Device");
        fields.field("wgpu", &self.wgpu).field("route", &self.route).finish_non_exhaustive()
    }
}
