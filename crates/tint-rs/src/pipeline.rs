//! The second stage: one entry point of a module to GLSL, as `createRenderPipeline` needs.

use std::fmt;

use tint_glsl::Linkage;
use tint_passes::{Inline, PassManager, Settings};

use crate::{Error, ErrorKind, Module, Safety, Stage, glsl};

/// An entry point of a [`Module`]. It displays as its name and stage.
#[derive(Clone, Copy)]
pub struct EntryPoint<'a> {
    pub(crate) module: &'a Module,
    pub(crate) ir: &'a tint_ir::EntryPoint,
}

/// What a pipeline decides about one of its stages.
#[derive(Clone, Debug, Default)]
pub struct PipelineOptions {
    /// Values for overrides and specialisation constants, each by name or by decimal id.
    pub overrides: Vec<(String, f64)>,
    /// How much to optimise.
    pub optimization: Optimization,
    /// Whether to add `#line` directives and a [`SourceMap`](glsl::SourceMap). The code is
    /// otherwise the same.
    pub debug_info: bool,
    /// The bounds checks, loop guards and zeroing to add. By default, all of them.
    pub safety: Safety,
    /// Whether to replace the source's names with short ones.
    pub rename_all: bool,
    /// What only [`EntryPoint::to_glsl`] reads.
    pub glsl: glsl::Options,
}

/// How much to optimise. Results never change, not even those of floating-point arithmetic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Optimization {
    /// The quickest compile, and output that reads like the source.
    #[default]
    Off,
    /// Every optimisation, with calls inlined where that is cheap.
    On,
    /// Every optimisation, with as many calls inlined as the growth budget allows.
    InlineAll,
}

impl<'a> EntryPoint<'a> {
    /// Its name.
    pub fn name(self) -> &'a str {
        &self.module.ir.symbols[self.ir.name]
    }

    /// Its stage.
    pub fn stage(self) -> Stage {
        self.ir.stage
    }

    /// Writes it as GLSL.
    ///
    /// ```
    /// use tint_rs::{Module, PipelineOptions, glsl};
    ///
    /// let module = Module::from_wgsl("override n: u32; @compute @workgroup_size(n) fn run() {}")?;
    /// let options = PipelineOptions {
    ///     overrides: vec![("n".into(), 64.0)],
    ///     glsl: glsl::Options { version: glsl::Version::Gl460, ..Default::default() },
    ///     ..Default::default()
    /// };
    /// let shader = module.entry_point("run")?.to_glsl(&options)?;
    /// assert!(shader.code.contains("local_size_x = 64"));
    /// # Ok::<(), tint_rs::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`check`](Self::check), and [`ErrorKind::Unsupported`] if the GLSL version cannot
    /// express the shader.
    pub fn to_glsl(self, options: &PipelineOptions) -> Result<glsl::Shader, Error> {
        let mut passes = PassManager::default();
        let (mut pipeline, settings) = self.prepare(options, &mut passes)?;
        self.generate(&mut pipeline, settings, options, &mut passes)
    }

    /// Checks it with the values of `options.overrides`, as WebGPU does when it makes a pipeline.
    /// No limit of GLSL applies.
    ///
    /// # Errors
    /// [`ErrorKind::InvalidPipeline`] if an override is unknown, lacks a value, or has one that
    /// makes the shader invalid.
    pub fn check(self, options: &PipelineOptions) -> Result<(), Error> {
        self.instantiate(options).map(drop)
    }

    /// A copy of what it reaches, with its overrides applied, and optimised if asked.
    pub(crate) fn prepare(
        self,
        options: &PipelineOptions,
        passes: &mut PassManager,
    ) -> Result<(tint_ir::Module, Settings), Error> {
        let start = passes.start();
        let mut pipeline = self.instantiate(options)?;
        passes.finish("instantiate", &pipeline, start).map_err(self.unsupported())?;
        let (safety, rename_all) = (options.safety, options.rename_all);
        let settings = Settings { safety, rename_all, ..Settings::new(&pipeline) };
        if options.debug_info {
            tint_passes::record_debug_info(&mut pipeline, self.module.source.clone());
        }
        let inline = match options.optimization {
            Optimization::Off => return Ok((pipeline, settings)),
            Optimization::On => Inline::ByCost,
            Optimization::InlineAll => Inline::Exhaustive,
        };
        tint_passes::optimize(&mut pipeline, passes, inline).map_err(self.unsupported())?;
        Ok((pipeline, settings))
    }

    pub(crate) fn generate(
        self,
        pipeline: &mut tint_ir::Module,
        settings: Settings,
        options: &PipelineOptions,
        passes: &mut PassManager,
    ) -> Result<glsl::Shader, Error> {
        let linkage = self.module.linkage.get_or_init(|| Linkage::of(&self.module.ir));
        tint_glsl::generate(pipeline, linkage.as_ref(), settings, &options.glsl, passes)
            .map_err(self.unsupported())
    }

    pub(crate) fn unsupported(self) -> impl Fn(tint_diagnostics::Diagnostic) -> Error {
        move |diagnostic| self.module.error(ErrorKind::Unsupported, diagnostic)
    }

    fn instantiate(self, options: &PipelineOptions) -> Result<tint_ir::Module, Error> {
        let values = options.overrides.iter().map(|(key, value)| (key.as_str(), *value));
        tint_passes::instantiate(&self.module.ir, self.ir, values)
            .map_err(|diagnostic| self.module.error(ErrorKind::InvalidPipeline, diagnostic))
    }
}

impl fmt::Display for EntryPoint<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.name(), self.stage())
    }
}

impl fmt::Debug for EntryPoint<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("EntryPoint");
        fields.field("name", &self.name()).field("stage", &self.stage()).finish()
    }
}
