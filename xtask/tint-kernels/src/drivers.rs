//! OpenGL and Vulkan behind one interface.

use anyhow::Result;
use tint_drivers::{
    Bindings, Buffer, BufferUsage, COVER, Device, Draw, Format, Targets, Texture,
    TextureDescriptor, Vulkan, VulkanDraw, VulkanJob, VulkanShader,
};
use tint_rs::glsl::Shader;
use tint_rs::{Optimization, Stage};

use crate::compilers::Compiler;
use crate::kernels::{BINDINGS, Buffers, Kernel, OUTPUT, Work};

pub trait Driver {
    /// A kernel's stages, of which the last is the kernel itself.
    type Code;
    const SUFFIX: &str;

    fn code(compiler: Compiler, kernel: &Kernel) -> Result<Self::Code>;

    fn bytes(code: &Self::Code) -> Vec<u8>;

    fn load(
        &self,
        code: &Self::Code,
        kernel: &Kernel,
        buffers: &Buffers,
    ) -> Result<Box<dyn Pipeline + '_>>;
}

pub trait Pipeline {
    /// Does the work, and waits for it.
    fn run(&self) -> Result<()>;

    /// The output buffer, or the pixels.
    fn results(&self) -> Vec<u32>;
}

impl Driver for Device {
    type Code = Vec<(Stage, Shader)>;
    const SUFFIX: &str = "glsl";

    fn code(compiler: Compiler, kernel: &Kernel) -> Result<Self::Code> {
        let shader = compiler.glsl(kernel.source)?;
        Ok(match kernel.work {
            Work::Groups(_) => vec![(Stage::Compute, shader)],
            Work::Square(_) => {
                vec![
                    (Stage::Vertex, Compiler::Ours(Optimization::Off).glsl(COVER)?),
                    (Stage::Fragment, shader),
                ]
            }
        })
    }

    fn bytes(code: &Self::Code) -> Vec<u8> {
        code.last().map_or(Vec::new(), |(_, shader)| shader.code.clone().into_bytes())
    }

    fn load(
        &self,
        code: &Self::Code,
        kernel: &Kernel,
        buffers: &Buffers,
    ) -> Result<Box<dyn Pipeline + '_>> {
        let target = |side| self.texture(TextureDescriptor::image(Format::Rgba32Float, side, side));
        let output = match kernel.work {
            Work::Groups(count) => Output::Buffer(count),
            Work::Square(side) => Output::Pixels(target(side)),
        };
        let buffers = BINDINGS.map(|at| self.buffer(&buffers[&at]));
        Ok(Box::new(OpenGl { device: self, program: self.link(code.clone())?, buffers, output }))
    }
}

struct OpenGl<'d> {
    device: &'d Device,
    program: tint_drivers::Pipeline<'d>,
    buffers: [Buffer<'d>; 3],
    output: Output<'d>,
}

enum Output<'d> {
    /// With the number of workgroups that fill it.
    Buffer(u32),
    Pixels(Texture<'d>),
}

impl Pipeline for OpenGl<'_> {
    fn run(&self) -> Result<()> {
        let bound = BINDINGS.iter().zip(&self.buffers);
        let bindings =
            bound.fold(Bindings::new(), |all, (at, it)| all.with(at.group, at.binding, it));
        match &self.output {
            &Output::Buffer(count) => self.program.dispatch(&bindings, [count, 1, 1])?,
            Output::Pixels(target) => {
                let targets = Targets { colors: &[target], depth: None };
                self.program.draw(targets, &bindings, &Draw::triangles(0..3))?;
            }
        }
        self.device.finish();
        Ok(())
    }

    fn results(&self) -> Vec<u32> {
        match &self.output {
            Output::Buffer(_) => self.buffers[OUTPUT.binding as usize].read(),
            Output::Pixels(target) => target.read(),
        }
    }
}

impl Driver for Vulkan {
    type Code = Vec<Vec<u32>>;
    const SUFFIX: &str = "spv";

    fn code(compiler: Compiler, kernel: &Kernel) -> Result<Self::Code> {
        let words = compiler.spirv(kernel.source)?;
        Ok(match kernel.work {
            Work::Groups(_) => vec![words],
            Work::Square(_) => vec![
                Compiler::Ours(Optimization::Off).spirv(&COVER.replace("cover", "main"))?,
                words,
            ],
        })
    }

    fn bytes(code: &Self::Code) -> Vec<u8> {
        code.last().into_iter().flatten().flat_map(|word| word.to_le_bytes()).collect()
    }

    fn load(
        &self,
        code: &Self::Code,
        kernel: &Kernel,
        buffers: &Buffers,
    ) -> Result<Box<dyn Pipeline + '_>> {
        let usages = [BufferUsage::Uniform, BufferUsage::ReadOnlyStorage, BufferUsage::Storage];
        let usages = &BINDINGS.into_iter().zip(usages).collect();
        let (immediates, constants) = (&[], &[]);
        let job = match kernel.work {
            Work::Groups(count) => {
                let (words, entry_point) = (&code[0], "main");
                let shader = VulkanShader { words, entry_point, usages, immediates, constants };
                self.dispatch_job(shader, buffers, [count, 1, 1])?
            }
            Work::Square(side) => {
                let stages = vec![(Stage::Vertex, &code[0][..]), (Stage::Fragment, &code[1])];
                let draw = VulkanDraw {
                    stages,
                    side,
                    attachments: &[],
                    textures: &[],
                    immediates,
                    constants,
                };
                self.draw_job(&draw, usages, buffers)?
            }
        };
        Ok(Box::new((job, kernel.work)))
    }
}

impl Pipeline for (VulkanJob<'_>, Work) {
    fn run(&self) -> Result<()> {
        self.0.run()
    }

    fn results(&self) -> Vec<u32> {
        match self {
            (job, Work::Groups(_)) => job.buffer(OUTPUT),
            (job, Work::Square(_)) => {
                job.picture().into_iter().flatten().map(f32::to_bits).collect()
            }
        }
    }
}
