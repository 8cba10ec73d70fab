//! A shader module: read once, and always WGSL afterwards.
//!
//! SPIR-V and GLSL are written as WGSL and read back. That holds them to WebGPU's rules, on which
//! every later check rests, and splits their combined samplers, which wgpu cannot bind.

use std::sync::Arc;

use tint_rs::wgsl::Extensions;
use tint_rs::{Input, Module, ReadOptions, Stage, reflection};
use wgpu::{Features, ShaderSource};

use crate::Error;

/// WGSL's extensions, and the features of which each needs one.
const EXTENSIONS: &[(Extensions, Features)] = &[
    (Extensions::F16, Features::SHADER_F16),
    (Extensions::CLIP_DISTANCES, Features::CLIP_DISTANCES),
    (Extensions::DUAL_SOURCE_BLENDING, Features::DUAL_SOURCE_BLENDING),
    (Extensions::SUBGROUPS, Features::SUBGROUP),
    (Extensions::PRIMITIVE_INDEX, Features::PRIMITIVE_INDEX),
    (Extensions::WGPU_F64, Features::SHADER_F64),
    (Extensions::WGPU_INT64, Features::SHADER_INT64),
    (Extensions::WGPU_FLOAT32_ATOMIC, Features::SHADER_FLOAT32_ATOMIC),
    (Extensions::WGPU_INT16, Features::SHADER_I16),
    (
        Extensions::WGPU_BINDING_ARRAY,
        Features::TEXTURE_BINDING_ARRAY.union(Features::BUFFER_BINDING_ARRAY),
    ),
    (Extensions::WGPU_TEXTURE_ATOMIC, Features::TEXTURE_ATOMIC),
    (Extensions::WGPU_TEXTURE_INT64_ATOMIC, Features::TEXTURE_INT64_ATOMIC),
    (Extensions::WGPU_MULTIVIEW, Features::MULTIVIEW),
    (Extensions::WGPU_BARYCENTRICS, Features::SHADER_BARYCENTRICS),
    (Extensions::WGPU_PER_VERTEX, Features::SHADER_PER_VERTEX),
    (Extensions::WGPU_EARLY_DEPTH_TEST, Features::SHADER_EARLY_DEPTH_TEST),
];

/// Those that a device with these `features` has.
pub(crate) fn extensions(features: Features) -> Extensions {
    let enabled = EXTENSIONS.iter().filter(|(_, feature)| features.intersects(*feature));
    enabled.map(|(extension, _)| *extension).collect()
}

pub(crate) struct Shader {
    pub module: Arc<Module>,
    entry_points: Vec<reflection::EntryPoint>,
    /// What SPIR-V or GLSL called each entry point.
    original_names: Vec<String>,
}

impl Shader {
    /// There is none if the source is of a kind that is left to wgpu.
    pub fn read(
        desc: &wgpu::ShaderModuleDescriptor<'_>,
        features: Features,
    ) -> Result<Option<Shader>, Error> {
        let mut options = ReadOptions { name: desc.label.map(str::to_owned), ..Default::default() };
        options.wgsl.extensions = extensions(features);
        Ok(Some(match &desc.source {
            ShaderSource::Wgsl(text) => Shader::from_wgsl(text, &options)?,
            #[cfg(feature = "spirv")]
            ShaderSource::SpirV(words) => {
                let bytes: Vec<_> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
                Shader::by_way_of_wgsl(Input::Spirv(&bytes), options)?
            }
            #[cfg(feature = "glsl")]
            ShaderSource::Glsl { shader, stage, defines } => {
                let stage = match stage {
                    wgpu::naga::ShaderStage::Vertex => Stage::Vertex,
                    wgpu::naga::ShaderStage::Fragment => Stage::Fragment,
                    wgpu::naga::ShaderStage::Compute => Stage::Compute,
                    _ => return Ok(None),
                };
                options.glsl.defines =
                    defines.iter().map(|&(name, value)| (name.into(), value.into())).collect();
                Shader::by_way_of_wgsl(Input::VulkanGlsl(shader, stage), options)?
            }
            _ => return Ok(None),
        }))
    }

    /// The entry point that a pipeline asks for, and its reflection.
    pub fn entry_point(
        &self,
        name: Option<&str>,
        stage: Stage,
    ) -> Result<(tint_rs::EntryPoint<'_>, &reflection::EntryPoint), Error> {
        let mut renamed = self.original_names.iter().zip(&self.entry_points);
        let renamed = renamed.find(|(original, it)| name == Some(original) && it.stage == stage);
        let name = renamed.map(|(_, entry)| entry.name.as_str()).or(name);
        let entry = self.module.find_entry_point(name, Some(stage))?;
        let reflection = self.entry_points.iter().find(|it| it.name == entry.name());
        Ok((entry, reflection.expect("every entry point is reflected")))
    }

    fn from_wgsl(text: &str, options: &ReadOptions) -> Result<Shader, Error> {
        // `include_str!` keeps the mark that some editors put at the start of a file.
        let text = text.strip_prefix('\u{FEFF}').unwrap_or(text);
        let module = Module::read(Input::Wgsl(text), options)?;
        let entry_points = module.reflect().entry_points;
        Ok(Shader { module: Arc::new(module), entry_points, original_names: Vec::new() })
    }

    #[cfg(any(feature = "spirv", feature = "glsl"))]
    fn by_way_of_wgsl(input: Input<'_>, mut options: ReadOptions) -> Result<Shader, Error> {
        let original = Module::read(input, &options)?;
        let mut writing = tint_rs::PipelineOptions::default();
        // wgpu takes every language to have WebGPU's clip space.
        writing.wgsl.flip_y = Some(false);
        writing.wgsl.wgpu_extensions = options.wgsl.extensions;
        options.name = Some(format!("{}, as WGSL", options.name.as_deref().unwrap_or("shader")));
        let shader = Shader::from_wgsl(&original.to_wgsl(&writing)?.code, &options)?;
        let original_names = original.entry_points().map(|it| it.name().to_owned()).collect();
        Ok(Shader { original_names, ..shader })
    }
}
