//! The second stage, as far as it is the same for every target: overrides, names and optimisation.
//!
//! Each target's module adds its own `to_<target>` to [`EntryPoint`].

use std::collections::BTreeMap;
use std::fmt;
use std::num::NonZeroU32;

use tint_diagnostics::{Diagnostic, Span};
use tint_ir::SMALL_BUILD;
use tint_passes::{Inline, PassManager, Settings};

use crate::reflection::Tessellation;
use crate::{Binding, Error, ErrorKind, Module, Safety, Stage, Workgroup};

/// An entry point of a [`Module`]. It displays as its name and stage.
#[derive(Clone, Copy)]
pub struct EntryPoint<'a> {
    pub(crate) module: &'a Module,
    pub(crate) ir: &'a tint_ir::EntryPoint,
}

/// What a pipeline decides about one of its stages.
///
/// Releases and Cargo features add fields, to this and to each target's options. So change a
/// default value, or end a struct expression with `..Default::default()`.
#[derive(Clone, Debug, Default)]
pub struct PipelineOptions {
    /// Values for overrides and specialisation constants, each by name or by decimal id.
    pub overrides: Vec<(String, f64)>,
    /// How many resources the host binds to an array of them, in place of what the source says.
    /// Indices are kept below it. GLSL, MSL and shader model 5.1 need it for an array without a size.
    pub binding_counts: BTreeMap<Binding, u32>,
    /// How much to optimise.
    pub optimization: Optimization,
    /// Whether to say where the code comes from: by `#line` directives and a source map in text,
    /// and by debug instructions in SPIR-V. The code is otherwise the same.
    pub debug_info: bool,
    /// The bounds checks, loop guards and zeroing to add. By default, all of them.
    pub safety: Safety,
    /// Whether to replace the source's names with short ones. Entry points keep theirs.
    pub rename_all: bool,
    /// A new name for the entry point. The result says what it is called in the end, since a
    /// language may reserve the name. In GLSL it is always `main`.
    pub rename_entry_point: Option<String>,

    /// The stage that feeds the rasteriser. Give every stage of a pipeline the same: only that one
    /// then converts the position to the target's clip space. With `None` each stage that could be
    /// the last does so, and the next converts it back, which can round its z.
    pub last_stage: Option<Stage>,
    /// What the other tessellation stage says. SPIR-V lets either say it, and GLSL does not.
    pub tessellation: Tessellation,
    /// How many views one draw renders by the target's own multiview. With `None`, GLSL, HLSL and
    /// MSL take the view index from the host, which draws each view. SPIR-V always has its own.
    pub views: Option<NonZeroU32>,
    /// What only [`EntryPoint::to_glsl`] reads.
    pub glsl: crate::glsl::Options,
    /// What only [`EntryPoint::to_hlsl`] reads.
    #[cfg(feature = "hlsl-out")]
    pub hlsl: crate::hlsl::Options,
    /// What only [`EntryPoint::to_msl`] reads.
    #[cfg(feature = "msl-out")]
    pub msl: crate::msl::Options,
    /// What only [`EntryPoint::to_spirv`] and [`Module::to_spirv`] read.
    #[cfg(feature = "spirv-out")]
    pub spirv: crate::spirv::Options,
    /// What only [`EntryPoint::to_wgsl`] and [`Module::to_wgsl`] read.
    #[cfg(feature = "wgsl-out")]
    pub wgsl: crate::wgsl::WriteOptions,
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
        Stage::from_ir(self.ir.stage)
    }

    /// Checks it with the values of `options.overrides`, as WebGPU does when it makes a pipeline.
    /// No limit of a target applies.
    ///
    /// # Errors
    /// [`ErrorKind::InvalidPipeline`] if an override is unknown, lacks a value, or has one that
    /// makes the shader invalid.
    pub fn check(self, options: &PipelineOptions) -> Result<(), Error> {
        self.instantiate(options).map(drop)
    }

    /// The workgroup of a compute shader with the values of `options.overrides`, to be held against
    /// a device's limits. Each target's result has the same.
    ///
    /// # Errors
    /// As for [`check`](Self::check).
    pub fn workgroup(self, options: &PipelineOptions) -> Result<Option<Workgroup>, Error> {
        Ok(Settings::new(&*self.instantiate(options)?).workgroup)
    }

    /// What it reaches, ready for a writer.
    pub(crate) fn prepare(
        self,
        options: &PipelineOptions,
        passes: &'a mut PassManager,
    ) -> Result<Pipeline<'a>, Error> {
        Pipeline::new(self.module, options, passes, || self.instantiate(options))
    }

    fn instantiate(self, options: &PipelineOptions) -> Result<Box<tint_ir::Module>, Error> {
        tint_passes::instantiate(&self.module.ir, self.ir, options.override_values())
            .map_err(|diagnostic| self.module.error(ErrorKind::InvalidPipeline, diagnostic))
    }
}

impl Module {
    /// All of its entry points, ready for a writer. Overrides that get no value stay open.
    #[cfg(any(feature = "spirv-out", feature = "wgsl-out"))]
    pub(crate) fn prepare<'a>(
        &'a self,
        options: &PipelineOptions,
        passes: &'a mut PassManager,
    ) -> Result<Pipeline<'a>, Error> {
        let mut pipeline = Pipeline::new(self, options, passes, || {
            tint_passes::instantiate_module(&self.ir, options.override_values())
                .map_err(|diagnostic| self.error(ErrorKind::InvalidPipeline, diagnostic))
        })?;
        // That belongs to one entry point, and to values for all of its overrides.
        pipeline.settings.workgroup = None;
        pipeline.settings.is_whole_module = true;
        Ok(pipeline)
    }
}

impl PipelineOptions {
    /// Sets [`last_stage`](Self::last_stage) and [`tessellation`](Self::tessellation) for the
    /// pipeline that has these `stages`.
    pub fn link_stages<'a>(&mut self, stages: impl IntoIterator<Item = EntryPoint<'a>>) {
        let place = |stage: &Stage| stage.to_ir().place_in_draw();
        for entry in stages {
            self.tessellation = self.tessellation.or(entry.ir.modes.tessellation);
            let candidate = entry.ir.stage.can_feed_rasterizer().then(|| entry.stage());
            self.last_stage = self.last_stage.into_iter().chain(candidate).max_by_key(place);
        }
    }

    fn override_values(&self) -> impl Iterator<Item = (&str, f64)> {
        self.overrides.iter().map(|(key, value)| (key.as_str(), *value))
    }
}

/// A copy of one or all entry points of a module, to which [`PipelineOptions`] have been applied.
pub(crate) struct Pipeline<'a> {
    /// What it is a copy of.
    pub module: &'a Module,
    ir: Box<tint_ir::Module>,
    settings: Settings,
    passes: &'a mut PassManager,
}

impl<'a> Pipeline<'a> {
    fn new(
        module: &'a Module,
        options: &PipelineOptions,
        passes: &'a mut PassManager,
        instantiate: impl FnOnce() -> Result<Box<tint_ir::Module>, Error>,
    ) -> Result<Pipeline<'a>, Error> {
        let start = passes.start();
        let mut ir = instantiate()?;
        if let Some(name) = &options.rename_entry_point {
            rename_entry_point(&mut ir, name, module)?;
        }
        if !SMALL_BUILD {
            place_in_pipeline(&mut ir, options)
                .map_err(|diagnostic| module.error(ErrorKind::InvalidPipeline, diagnostic))?;
        }
        let (safety, rename_all) = (options.safety, options.rename_all);
        let is_optimized = options.optimization != Optimization::Off;
        let settings = Settings {
            safety,
            rename_all,
            is_optimized,
            views: options.views,
            ..Settings::new(&ir)
        };
        let mut pipeline = Pipeline { module, ir, settings, passes };
        pipeline.write(|ir, _, passes| {
            passes.finish("instantiate", ir, start)?;
            if SMALL_BUILD {
                return Ok(());
            }
            if options.debug_info {
                tint_passes::record_debug_info(ir, module.source.clone());
            }
            match options.optimization {
                Optimization::Off => Ok(()),
                Optimization::On => tint_passes::optimize(ir, passes, Inline::ByCost),
                Optimization::InlineAll => tint_passes::optimize(ir, passes, Inline::Exhaustive),
            }
        })?;
        Ok(pipeline)
    }

    /// [`write`](Self::write) for a writer of text.
    pub fn write_text<T>(
        &mut self,
        writer: impl FnOnce(&mut tint_ir::Module, Settings, &mut PassManager) -> Result<T, Diagnostic>,
    ) -> Result<T, Error> {
        self.write(|ir, settings, passes| {
            if !SMALL_BUILD && settings.is_optimized {
                tint_passes::tighten(ir, passes)?;
            }
            writer(ir, settings, passes)
        })
    }

    /// Hands the copy to `writer`, whose refusal is [`ErrorKind::Unsupported`].
    pub fn write<T>(
        &mut self,
        writer: impl FnOnce(&mut tint_ir::Module, Settings, &mut PassManager) -> Result<T, Diagnostic>,
    ) -> Result<T, Error> {
        writer(&mut self.ir, self.settings, self.passes)
            .map_err(|diagnostic| self.module.error(ErrorKind::Unsupported, diagnostic))
    }
}

/// Applies what `options` say of arrays of resources, and of the other stages.
fn place_in_pipeline(
    ir: &mut tint_ir::Module,
    options: &PipelineOptions,
) -> Result<(), Diagnostic> {
    if !options.binding_counts.is_empty() {
        tint_passes::size_resource_arrays(ir, &options.binding_counts)?;
    }
    ir.last_stage = options.last_stage.map(Stage::to_ir);
    if let Some(last) = ir.last_stage.filter(|last| !last.can_feed_rasterizer()) {
        return Err(Diagnostic::error(
            Span::NONE,
            format!("a {last} shader cannot be the last stage"),
        )
        .with_note("that is the vertex, tess-evaluation or geometry stage"));
    }
    for entry in ir.entry_points.iter_mut().filter(|entry| entry.stage.takes_primitives()) {
        let place = entry.stage.place_in_draw();
        if let Some(last) = ir.last_stage.filter(|last| last.place_in_draw() < place) {
            let message = format!("a {} shader comes after the last stage, {last}", entry.stage);
            return Err(Diagnostic::error(entry.span, message));
        }
        if entry.modes.geometry.is_none() {
            entry.modes.tessellation = entry.modes.tessellation.or(options.tessellation);
        }
    }
    Ok(())
}

fn rename_entry_point(ir: &mut tint_ir::Module, name: &str, source: &Module) -> Result<(), Error> {
    if name.is_empty() || name.contains('\0') {
        let error = Diagnostic::error(
            Span::NONE,
            format!("no entry point can be called \"{}\"", name.replace('\0', "\\0")),
        );
        return Err(source.error(ErrorKind::InvalidPipeline, error));
    }
    match ir.entry_points.as_mut_slice() {
        [entry] => entry.name = ir.symbols.intern(name),
        _ => _ = source.find_entry_point(None, None)?,
    }
    Ok(())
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
