//! From the stages that a pipeline asks for to shader modules that wgpu can use.

use std::pin::pin;
use std::task::{Context, Poll, Waker};

use tint_rs::{PipelineOptions, Stage, Workgroup, reflection, wgsl};

use crate::error::require;
use crate::{Device, Error, Route};

/// A programmable stage of a descriptor.
pub(crate) struct Request<'a> {
    stage: Stage,
    module: &'a wgpu::ShaderModule,
    entry_point: Option<&'a str>,
    options: &'a wgpu::PipelineCompilationOptions<'a>,
    pub draws_points: bool,
}

/// What takes the place of a descriptor's layout and stages.
pub(crate) struct Compiled<'a> {
    pub layout: Option<wgpu::PipelineLayout>,
    pub stages: Vec<CompiledStage<'a>>,
}

pub(crate) struct CompiledStage<'a> {
    pub module: wgpu::ShaderModule,
    pub entry_point: Option<String>,
    pub options: wgpu::PipelineCompilationOptions<'a>,
}

/// A [`Request`] for a shader that tint-rs has read.
pub(crate) struct Found<'a, 'request> {
    pub request: &'a Request<'request>,
    pub entry: tint_rs::EntryPoint<'a>,
    pub reflection: &'a reflection::EntryPoint,
}

impl Device {
    /// `check` judges the stages against the rest of the descriptor. It is not called if one of them
    /// is wgpu's own, since wgpu then compiles and judges them all.
    pub(crate) fn compile<'a>(
        &self,
        requests: &[Request<'a>],
        layout: Option<&wgpu::PipelineLayout>,
        label: wgpu::Label<'_>,
        check: impl FnOnce(&[&reflection::EntryPoint]) -> Result<(), Error>,
    ) -> Result<Compiled<'a>, Error> {
        let shaders: Vec<_> =
            requests.iter().map(|it| self.known.shaders.get(it.module.as_core())).collect();
        let mut found = Vec::new();
        for (request, shader) in requests.iter().zip(&shaders) {
            let entry =
                shader.as_ref().map(|it| it.entry_point(request.entry_point, request.stage));
            found.push(entry.transpose()?.map(|(entry, reflection)| Found {
                request,
                entry,
                reflection,
            }));
        }

        let (mut layout, mut known) = (layout.cloned(), None);
        if let Some(stages) = found.iter().map(Option::as_ref).collect::<Option<Vec<_>>>() {
            let reflections: Vec<_> = stages.iter().map(|stage| stage.reflection).collect();
            check(&reflections)?;
            let chosen = layout.map_or_else(|| self.auto_layout(&reflections, label), Ok)?;
            known = self.known.layouts.get(chosen.as_core());
            layout = Some(chosen);
            if let Some(known) = &known {
                reflections.iter().try_for_each(|stage| known.check(stage))?;
                if self.route() == Route::Spirv
                    && let Some(stages) = self.compile_to_spirv(&stages, known, label)?
                {
                    return Ok(Compiled { layout, stages });
                }
            }
        }
        let stages = requests.iter().zip(&found).map(|(request, found)| match found {
            Some(stage) => self.compile_to_wgsl(stage, known.as_deref(), label),
            None => Ok(request.unchanged()),
        });
        Ok(Compiled { layout, stages: stages.collect::<Result<_, _>>()? })
    }

    fn compile_to_wgsl<'a>(
        &self,
        stage: &Found<'_, 'a>,
        layout: Option<&crate::bindings::Layout>,
        label: wgpu::Label<'_>,
    ) -> Result<CompiledStage<'a>, Error> {
        let mut options = stage.request.pipeline_options();
        options.wgsl.dialect = wgsl::Dialect::Portable;
        options.wgsl.wgpu_extensions = crate::shader::extensions(self.features());
        options.binding_counts =
            layout.map(|it| it.binding_counts(stage.reflection)).unwrap_or_default();
        let shader = stage.entry.to_wgsl(&options)?;
        self.check_workgroup(shader.workgroup)?;
        // wgpu's own error only points to the messages of a module that the program never sees.
        let _unheard = self.push_error_scope(wgpu::ErrorFilter::Validation);
        let module = self.wgsl_module(label, &shader.code);
        match objection_to(&module) {
            Some(message) => Err(Error::Backend(message)),
            None => Ok(stage.request.compiled(module)),
        }
    }

    pub(crate) fn check_workgroup(&self, workgroup: Option<Workgroup>) -> Result<(), Error> {
        let Some(Workgroup { size: [x, y, z], bytes, .. }) = workgroup else { return Ok(()) };
        let (limits, invocations) = (self.limits(), x.saturating_mul(y).saturating_mul(z));
        let needs = [
            (x, limits.max_compute_workgroup_size_x, "max_compute_workgroup_size_x"),
            (y, limits.max_compute_workgroup_size_y, "max_compute_workgroup_size_y"),
            (z, limits.max_compute_workgroup_size_z, "max_compute_workgroup_size_z"),
            (
                invocations,
                limits.max_compute_invocations_per_workgroup,
                "max_compute_invocations_per_workgroup",
            ),
            (
                bytes,
                limits.max_compute_workgroup_storage_size,
                "max_compute_workgroup_storage_size",
            ),
        ];
        for (need, limit, name) in needs {
            require!(
                need <= limit,
                "the workgroup needs a `{name}` of {need}, and the device has {limit}"
            );
        }
        Ok(())
    }
}

/// Why naga refuses `module`, if it does. A native back end knows at once.
fn objection_to(module: &wgpu::ShaderModule) -> Option<String> {
    let info = pin!(module.get_compilation_info()).poll(&mut Context::from_waker(Waker::noop()));
    let Poll::Ready(info) = info else { return None };
    let mut messages = info.messages.into_iter();
    Some(messages.find(|it| it.message_type == wgpu::CompilationMessageType::Error)?.message)
}

impl<'a> Request<'a> {
    pub fn new(
        stage: Stage,
        module: &'a wgpu::ShaderModule,
        entry_point: Option<&'a str>,
        options: &'a wgpu::PipelineCompilationOptions<'a>,
    ) -> Request<'a> {
        Request { stage, module, entry_point, options, draws_points: false }
    }

    pub fn pipeline_options(&self) -> PipelineOptions {
        let overrides = self.options.constants.iter().map(|&(key, value)| (key.to_owned(), value));
        let mut options = PipelineOptions { overrides: overrides.collect(), ..Default::default() };
        options.safety.workgroup_init = self.options.zero_initialize_workgroup_memory;
        options
    }

    /// The stage as a `module` that has only this entry point, and its overrides applied.
    pub fn compiled(&self, module: wgpu::ShaderModule) -> CompiledStage<'a> {
        let options = wgpu::PipelineCompilationOptions { constants: &[], ..*self.options };
        CompiledStage { module, entry_point: None, options }
    }

    fn unchanged(&self) -> CompiledStage<'a> {
        let entry_point = self.entry_point.map(str::to_owned);
        CompiledStage { module: self.module.clone(), entry_point, options: self.options.clone() }
    }
}
