//! What the GLSL reader and writer take and give.

pub use tint_glsl::{
    BoundResource, Extension, Extensions, Handle, HostValue, InlinedCall, MappedLine, Options,
    Origin, Place, ProvokingVertex, Resource, Shader, SlotKind, SourceMap, SourcePosition, Upload,
    UploadTarget, Variable, VariablePlace, Varying, Version,
};
#[cfg(feature = "glsl-in")]
pub use tint_glsl::{IncludeRequest, IncludedFile, Includer, ReadOptions, limits};

pub use crate::Workgroup;
use crate::pipeline::Pipeline;
use crate::{EntryPoint, Error, PipelineOptions};

impl EntryPoint<'_> {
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
    /// Those of [`check`](Self::check), and [`Unsupported`](crate::ErrorKind::Unsupported) if the
    /// GLSL version cannot express the shader.
    pub fn to_glsl(self, options: &PipelineOptions) -> Result<Shader, Error> {
        self.prepare(options, &mut Default::default())?.write_glsl(&options.glsl)
    }
}

impl Pipeline<'_> {
    pub(crate) fn write_glsl(&mut self, options: &Options) -> Result<Shader, Error> {
        let module = self.module;
        let find_linkage = || tint_glsl::Linkage::of(&module.ir).map(Box::new);
        let linkage = || module.linkage.get_or_init(find_linkage).as_deref();
        self.write_text(|ir, settings, passes| {
            tint_glsl::generate(ir, &linkage, settings, options, passes)
        })
    }
}
