//! Shaders that grow along one axis each, and bombs: small ones that stand for something vast.

mod glsl;
mod naga;
mod spirv;
mod wesl;
mod wgsl;

use tint_rs::wesl::Importer;
use tint_rs::wgsl::Extensions;
use tint_rs::{Error, Input, Module, ReadOptions, Stage};

use super::Writer;

/// A way in which a shader can be large.
pub struct Axis {
    pub name: &'static str,
    /// The smaller of the two sizes that are compared.
    pub size: usize,
    pub source: fn(usize) -> Source,
    /// A writer whose language has a limit below these sizes.
    pub too_large_for: Option<Writer>,
}

pub enum Source {
    Wgsl(String),
    /// Its imports are generated as they are asked for.
    Wesl(String),
    SpirvAssembly(String),
    /// A compute shader.
    Glsl(String),
    Naga(Box<naga::Validated>),
}

pub fn axes() -> impl Iterator<Item = &'static Axis> {
    [wgsl::AXES, wesl::AXES, spirv::AXES, glsl::AXES, naga::AXES].into_iter().flatten()
}

pub fn bombs() -> impl Iterator<Item = &'static Axis> {
    [wgsl::BOMBS, wesl::BOMBS, spirv::BOMBS, glsl::BOMBS].into_iter().flatten()
}

impl Axis {
    const fn too_large_for(self, writer: Writer) -> Axis {
        Axis { too_large_for: Some(writer), ..self }
    }
}

impl Source {
    pub fn read(&self) -> Result<Module, Error> {
        let mut options = ReadOptions::default();
        options.wgsl.extensions |= Extensions::WGPU;
        options.wesl.importer = Some(Importer::new(wesl::module));
        let input = match self {
            Source::Wgsl(text) => Input::Wgsl(text),
            Source::Wesl(text) => Input::Wesl(text),
            Source::SpirvAssembly(text) => Input::SpirvAssembly(text),
            Source::Glsl(text) => Input::VulkanGlsl(text, Stage::Compute),
            Source::Naga(validated) => Input::Naga(&validated.module, &validated.info),
        };
        Module::read(input, &options)
    }
}

const fn axis(name: &'static str, size: usize, source: fn(usize) -> Source) -> Axis {
    Axis { name, size, source, too_large_for: None }
}

fn each(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}
