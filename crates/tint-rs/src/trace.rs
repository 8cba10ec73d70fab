//! The IR on its way to a target, for people to read.

use tint_passes::PassManager;

use crate::{EntryPoint, Error, PipelineOptions};

/// A language that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant is the name of its language")]
pub enum Target {
    Glsl,
    #[cfg(feature = "hlsl-out")]
    Hlsl,
    #[cfg(feature = "msl-out")]
    Msl,
    #[cfg(feature = "spirv-out")]
    Spirv,
    #[cfg(feature = "wgsl-out")]
    Wgsl,
}

/// The IR as one pass left it. Names and form may change in any release.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct PassDump {
    /// The name of the pass.
    pub pass: &'static str,
    /// The module afterwards, as text.
    pub ir: String,
}

impl EntryPoint<'_> {
    /// The IR after each pass that writing it for `target` runs, as `--dump-ir` prints.
    ///
    /// ```
    /// use tint_rs::{Module, Optimization, PipelineOptions, Target};
    ///
    /// let module = Module::from_wgsl("fn idle() {} @compute @workgroup_size(1) fn run() { idle(); }")?;
    /// let options = PipelineOptions { optimization: Optimization::On, ..Default::default() };
    /// let passes = module.entry_point("run")?.trace(Target::Glsl, &options)?;
    /// assert_eq!(passes[0].pass, "instantiate");
    /// assert!(passes[0].ir.contains("idle") && !passes.last().unwrap().ir.contains("idle"));
    /// # Ok::<(), tint_rs::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of writing it for `target`.
    pub fn trace(self, target: Target, options: &PipelineOptions) -> Result<Vec<PassDump>, Error> {
        let mut passes = PassManager { dump: true, ..PassManager::default() };
        let mut pipeline = self.prepare(options, &mut passes)?;
        match target {
            Target::Glsl => _ = pipeline.write_glsl(&options.glsl)?,
            #[cfg(feature = "hlsl-out")]
            Target::Hlsl => _ = pipeline.write_hlsl(&options.hlsl)?,
            #[cfg(feature = "msl-out")]
            Target::Msl => _ = pipeline.write_msl(&options.msl)?,
            #[cfg(feature = "spirv-out")]
            Target::Spirv => _ = pipeline.write_spirv(&options.spirv)?,
            #[cfg(feature = "wgsl-out")]
            Target::Wgsl => _ = pipeline.write_wgsl(&options.wgsl)?,
        }
        let reports = passes.reports.into_iter();
        Ok(reports.filter_map(|it| Some(PassDump { pass: it.name, ir: it.ir? })).collect())
    }
}
