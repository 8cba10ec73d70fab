//! Writing WGSL.

use super::{Shader, WriteOptions};
use crate::pipeline::Pipeline;
use crate::{EntryPoint, Error, Module, PipelineOptions};

impl EntryPoint<'_> {
    /// Writes it as WGSL, with its overrides applied.
    ///
    /// ```
    /// use tint_rs::{Module, PipelineOptions};
    ///
    /// let module = Module::from_wgsl("override n: u32; @compute @workgroup_size(n) fn run() {}")?;
    /// let options = PipelineOptions { overrides: vec![("n".into(), 64.0)], ..Default::default() };
    /// let shader = module.entry_point("run")?.to_wgsl(&options)?;
    /// assert_eq!(shader.code, "@compute @workgroup_size(64)\nfn run() {\n}\n");
    /// # Ok::<(), tint_rs::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`check`](Self::check), and [`Unsupported`](crate::ErrorKind::Unsupported) if WGSL
    /// cannot express the shader.
    pub fn to_wgsl(self, options: &PipelineOptions) -> Result<Shader, Error> {
        self.prepare(options, &mut Default::default())?.write_wgsl(&options.wgsl)
    }
}

impl Module {
    /// Writes all of it as one WGSL module. The overrides that `options` gives no value stay open.
    ///
    /// ```
    /// let source = "@id(7) override n = 1u; @compute @workgroup_size(n) fn run() {}";
    /// let shader = tint_rs::Module::from_wgsl(source)?.to_wgsl(&Default::default())?;
    /// assert!(shader.code.starts_with("@id(7) override n: u32 = 1u;"));
    /// # Ok::<(), tint_rs::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`EntryPoint::to_wgsl`].
    pub fn to_wgsl(&self, options: &PipelineOptions) -> Result<Shader, Error> {
        self.prepare(options, &mut Default::default())?.write_wgsl(&options.wgsl)
    }
}

impl Pipeline<'_> {
    pub(crate) fn write_wgsl(&mut self, options: &WriteOptions) -> Result<Shader, Error> {
        let source = &self.module.ir;
        self.write_text(|ir, settings, passes| {
            tint_wgsl::generate(ir, source, settings, options, passes)
        })
    }
}
