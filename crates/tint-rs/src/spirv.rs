//! What the SPIR-V writer takes and gives.

pub use tint_spirv::{
    BoundResource, Capabilities, Capability, DescriptorType, Extension, Extensions,
    ExternalBindings, Features, HostValue, Options, Resource, Shader, SpecializationConstant,
    Upload, Version,
};

use crate::pipeline::Pipeline;
use crate::{EntryPoint, Error, Module, PipelineOptions};

impl EntryPoint<'_> {
    /// Writes it as SPIR-V for Vulkan, with its overrides applied.
    ///
    /// ```
    /// use tint_rs::{Module, PipelineOptions};
    ///
    /// let module = Module::from_wgsl("override n: u32; @compute @workgroup_size(n) fn run() {}")?;
    /// let options = PipelineOptions { overrides: vec![("n".into(), 64.0)], ..Default::default() };
    /// let shader = module.entry_point("run")?.to_spirv(&options)?;
    /// assert_eq!(shader.words[0], 0x0723_0203);
    /// assert!(shader.to_assembly().contains("LocalSize 64 1 1"));
    /// # Ok::<(), tint_rs::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`check`](Self::check), and [`Unsupported`](crate::ErrorKind::Unsupported) if
    /// Vulkan, or the version and capabilities at hand, cannot express the shader.
    pub fn to_spirv(self, options: &PipelineOptions) -> Result<Shader, Error> {
        self.prepare(options, &mut Default::default())?.write_spirv(&options.spirv)
    }
}

impl Module {
    /// Writes all of its entry points as one SPIR-V module for Vulkan. The overrides that `options`
    /// gives no value become specialisation constants.
    ///
    /// ```
    /// let source = "@id(7) override n = 1u; @compute @workgroup_size(n) fn run() {}";
    /// let shader = tint_rs::Module::from_wgsl(source)?.to_spirv(&Default::default())?;
    /// assert_eq!(shader.specialization_constants[0].id, 7);
    /// # Ok::<(), tint_rs::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`EntryPoint::to_spirv`].
    pub fn to_spirv(&self, options: &PipelineOptions) -> Result<Shader, Error> {
        self.prepare(options, &mut Default::default())?.write_spirv(&options.spirv)
    }
}

impl Pipeline<'_> {
    pub(crate) fn write_spirv(&mut self, options: &Options) -> Result<Shader, Error> {
        let source = &self.module.ir;
        self.write(|ir, settings, passes| {
            tint_spirv::generate(ir, source, settings, options, passes)
        })
    }
}
