//! Ways from WGSL through a writer and back into one of our readers. What comes back must
//! compute the same, so running it tests that reader on a real producer's output.

use std::cell::RefCell;

use anyhow::Result;
use tint_rs::glsl::Version;
use tint_rs::hlsl::Model;
use tint_rs::wgsl::Extensions;
use tint_rs::{Binding, Input, Module, Optimization, PipelineOptions, ReadOptions};

use crate::Microsoft;
use crate::tools::{glslang, optimize_spirv};

thread_local! {
    static MICROSOFT: RefCell<Microsoft> = RefCell::default();
}

/// Who writes what one of our readers then reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Trip {
    /// Our GLSL, as Vulkan GLSL
    Glsl,
    /// Our WGSL of the whole module, whose overrides get their values afterwards
    Wgsl,
    /// Our SPIR-V
    Spirv,
    /// Our SPIR-V of the whole module, whose overrides get their values afterwards
    SpirvModule,
    /// glslang's SPIR-V, from our GLSL
    Glslang,
    /// The same, after `spirv-opt -O`
    SpirvOpt,
    /// DXC's SPIR-V, from our HLSL
    Hlsl,
    /// The same, from our HLSL for FXC
    HlslFxc,
    /// naga's SPIR-V
    #[cfg(feature = "naga")]
    Naga,
}

/// What comes back from a [`Trip`].
pub struct Arrival {
    /// What the reader was given.
    pub between: Vec<u8>,
    /// What it made of that.
    pub module: Module,
    /// The options that carry on from there, with each resource in its first slot.
    pub options: PipelineOptions,
}

/// Reads WGSL that may use wgpu's extensions too.
pub fn read_wgpu_wgsl(wgsl: &str) -> Result<Module> {
    let mut options = ReadOptions::default();
    options.wgsl.extensions |= Extensions::WGPU | Extensions::TINT_INT8;
    Ok(Module::read(Input::Wgsl(wgsl), &options)?)
}

impl Trip {
    /// Takes a shader on the trip, unoptimised unless it goes by HLSL. Only a compute shader can go by
    /// another compiler. `options.glsl.slots` must give each resource a slot that no other has.
    pub fn take(self, wgsl: &str, entry_point: &str, options: &PipelineOptions) -> Result<Arrival> {
        let mut outward = PipelineOptions { optimization: Optimization::Off, ..options.clone() };
        // In GLSL ES, glslang reads every literal from 2^127 up as infinity.
        outward.glsl.version = Version::Gl460;
        outward.wgsl.wgpu_extensions = Extensions::WGPU;
        let mut onward = PipelineOptions { overrides: Vec::new(), ..options.clone() };
        if matches!(self, Trip::Wgsl | Trip::SpirvModule) {
            std::mem::swap(&mut outward.overrides, &mut onward.overrides);
            // The overrides are found again by their names.
            outward.rename_all = false;
        }
        let module = read_wgpu_wgsl(wgsl)?;
        let entry = module.entry_point(entry_point)?;
        let mut glsl = || -> Result<String> {
            // To Vulkan, each slot is that binding of set 0.
            let slots = options.glsl.slots.values();
            onward.glsl.slots = slots.map(|&it| (Binding { group: 0, binding: it }, it)).collect();
            Ok(entry.to_glsl(&outward)?.code)
        };
        let between = match self {
            Trip::Glsl => glsl()?.into_bytes(),
            Trip::Wgsl => module.to_wgsl(&outward)?.code.into_bytes(),
            Trip::Spirv => entry.to_spirv(&outward)?.to_bytes(),
            Trip::SpirvModule => module.to_spirv(&outward)?.to_bytes(),
            Trip::Glslang => glslang(&glsl()?, "comp")?,
            Trip::SpirvOpt => optimize_spirv(&glslang(&glsl()?, "comp")?)?,
            Trip::Hlsl | Trip::HlslFxc => {
                outward.hlsl.model = if self == Trip::Hlsl { Model::Sm66 } else { Model::Sm51 };
                // Here the HLSL is on trial, and not what is made of it.
                std::mem::swap(&mut outward.optimization, &mut onward.optimization);
                // Vulkan's ids include them.
                outward.hlsl.draw_offsets = false;
                let (shader, source) = (entry.to_hlsl(&outward)?, module.reflect());
                // Its SPIR-V comes from another back end, which takes what Direct3D's may not.
                MICROSOFT.with_borrow_mut(|it| it.compile(&shader, &[]))?;
                MICROSOFT.with_borrow_mut(|it| it.to_spirv(&shader, entry.stage(), &source))?
            }
            #[cfg(feature = "naga")]
            Trip::Naga => naga_spirv(wgsl, entry_point, &options.overrides)?,
        };
        let read = |input| Module::read(input, &Default::default());
        let module = match self {
            Trip::Glsl => read(Input::VulkanGlsl(str::from_utf8(&between)?, entry.stage()))?,
            Trip::Wgsl => read_wgpu_wgsl(str::from_utf8(&between)?)?,
            _ => read(Input::Spirv(&between))?,
        };
        if self == Trip::SpirvModule {
            // An unused constant is left out if it would cost a capability, and Vulkan ignores its value.
            let kept = module.reflect().overrides;
            onward.overrides.retain(|(key, _)| {
                kept.iter()
                    .any(|it| it.name == *key || it.id.is_some_and(|id| id.to_string() == *key))
            });
        }
        Ok(Arrival { module, between, options: onward })
    }
}

#[cfg(feature = "naga")]
fn naga_spirv(wgsl: &str, entry_point: &str, overrides: &[(String, f64)]) -> Result<Vec<u8>> {
    use naga::back::{pipeline_constants, spv};
    use naga::proc::{BoundsCheckPolicies, BoundsCheckPolicy};
    use naga::valid::{Capabilities, ValidationFlags, Validator};

    let module = naga::front::wgsl::parse_str(wgsl)?;
    let info = Validator::new(ValidationFlags::all(), Capabilities::all()).validate(&module)?;
    let (shader_stage, constants) =
        (naga::ShaderStage::Compute, overrides.iter().cloned().collect());
    let entry = Some((shader_stage, entry_point));
    let (module, info) = pipeline_constants::process_overrides(&module, &info, entry, &constants)?;

    // Left to itself, naga packs bytes with 8-bit integers.
    let capabilities = Some([spv::Capability::Shader].into_iter().collect());
    let bounds_check_policies =
        BoundsCheckPolicies { index: BoundsCheckPolicy::Restrict, ..Default::default() };
    let options = spv::Options {
        lang_version: (1, 3),
        capabilities,
        bounds_check_policies,
        ..Default::default()
    };
    let pipeline = spv::PipelineOptions { shader_stage, entry_point: entry_point.to_owned() };
    let words = spv::write_vec(&module, &info, &options, Some(&pipeline))?;
    Ok(words.into_iter().flat_map(u32::to_le_bytes).collect())
}
