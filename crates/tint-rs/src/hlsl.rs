//! What the HLSL writer takes and gives.

pub use tint_hlsl::{
    BoundResource, Model, Options, RegisterKind, Resource, Shader, Signature, Upload,
};
pub use tint_passes::{Handle, HostValue};

use crate::pipeline::Pipeline;
use crate::{EntryPoint, Error, PipelineOptions};

impl EntryPoint<'_> {
    /// Writes it as HLSL.
    ///
    /// ```
    /// use tint_rs::{Module, PipelineOptions, hlsl};
    ///
    /// let module = Module::from_wgsl("@compute @workgroup_size(8, 8) fn run() {}")?;
    /// let mut options = PipelineOptions::default();
    /// options.hlsl.model = hlsl::Model::Sm66;
    /// let shader = module.entry_point("run")?.to_hlsl(&options)?;
    /// assert_eq!([shader.entry_point_name, shader.profile], ["run", "cs_6_6"]);
    /// # Ok::<(), tint_rs::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`check`](Self::check), and [`Unsupported`](crate::ErrorKind::Unsupported) if the
    /// shader model cannot express the shader.
    pub fn to_hlsl(self, options: &PipelineOptions) -> Result<Shader, Error> {
        self.prepare(options, &mut Default::default())?.write_hlsl(&options.hlsl)
    }
}

impl Pipeline<'_> {
    pub(crate) fn write_hlsl(&mut self, options: &Options) -> Result<Shader, Error> {
        self.write_text(|ir, settings, passes| tint_hlsl::generate(ir, settings, options, passes))
    }
}
