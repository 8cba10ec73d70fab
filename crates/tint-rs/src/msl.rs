//! What the MSL writer takes and gives.

pub use tint_msl::{
    BoundResource, Handle, HostValue, Options, Resource, Shader, SlotKind, SourceMap,
    ThreadgroupMemory, Upload, Version, VertexAttribute, VertexBuffer, VertexFormat, VertexStep,
};

use crate::pipeline::Pipeline;
use crate::{EntryPoint, Error, PipelineOptions};

impl EntryPoint<'_> {
    /// Writes it in the Metal Shading Language.
    ///
    /// ```
    /// use tint_rs::{Module, PipelineOptions, msl};
    ///
    /// let module = Module::from_wgsl("override n: u32; @compute @workgroup_size(n) fn run() {}")?;
    /// let options = PipelineOptions { overrides: vec![("n".into(), 64.0)], ..Default::default() };
    /// let shader = module.entry_point("run")?.to_msl(&options)?;
    /// assert!(shader.code.contains("kernel void run()"));
    /// assert_eq!(shader.version, msl::Version::V2_1);
    /// assert_eq!(shader.workgroup.map(|workgroup| workgroup.size), Some([64, 1, 1]));
    /// # Ok::<(), tint_rs::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`check`](Self::check), and [`Unsupported`](crate::ErrorKind::Unsupported) if
    /// Metal, or the version at hand, cannot express the shader.
    pub fn to_msl(self, options: &PipelineOptions) -> Result<Shader, Error> {
        self.prepare(options, &mut Default::default())?.write_msl(&options.msl)
    }
}

impl Pipeline<'_> {
    pub(crate) fn write_msl(&mut self, options: &Options) -> Result<Shader, Error> {
        self.write_text(|ir, settings, passes| tint_msl::generate(ir, settings, options, passes))
    }
}
