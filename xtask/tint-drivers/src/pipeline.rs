//! Pipelines: stages compiled one by one, then linked.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use glow::HasContext;
use tint_rs::glsl::{BoundResource, Shader, SlotKind};
use tint_rs::{Binding, EntryPoint, Stage};

use crate::{Bindings, Device};

/// A linked program, and what its stages need bound.
pub struct Pipeline<'d> {
    pub(crate) device: &'d Device,
    pub(crate) program: glow::Program,
    pub(crate) shaders: Vec<Shader>,
}

impl Device {
    /// A pipeline to [dispatch](Pipeline::dispatch).
    pub fn compute_pipeline(&self, entry: EntryPoint<'_>) -> Result<Pipeline<'_>> {
        self.link(vec![(Stage::Compute, entry.to_glsl(&self.options)?)])
    }

    /// A pipeline to [draw](Pipeline::draw) with. The stages may come from different modules.
    pub fn render_pipeline(
        &self,
        vertex: EntryPoint<'_>,
        fragment: EntryPoint<'_>,
    ) -> Result<Pipeline<'_>> {
        let linked = |entry: EntryPoint<'_>, other: &Shader| {
            let mut options = self.options.clone();
            options.glsl.link_with(other);
            entry.to_glsl(&options)
        };
        let mut last = fragment.to_glsl(&self.options)?;
        let first = linked(vertex, &last)?;
        if last.needs_relinking_with(&first) {
            last = linked(fragment, &first)?;
        }
        self.link(vec![(Stage::Vertex, first), (Stage::Fragment, last)])
    }

    /// Runs a compute shader that needs only `buffers`, and leaves its results in them.
    pub fn run(
        &self,
        shader: Shader,
        buffers: &mut BTreeMap<Binding, Vec<u32>>,
        workgroups: [u32; 3],
    ) -> Result<()> {
        let uploaded: Vec<_> =
            buffers.iter().map(|(&at, words)| (at, self.buffer(words))).collect();
        let bindings = uploaded.iter().fold(Bindings::new(), |bindings, (at, buffer)| {
            bindings.with(at.group, at.binding, buffer)
        });
        self.link(vec![(Stage::Compute, shader)])?.dispatch(&bindings, workgroups)?;
        buffers.extend(uploaded.iter().map(|(at, buffer)| (*at, buffer.read())));
        Ok(())
    }

    /// Hands GLSL to the driver. A failure shows the driver's log and the code.
    pub fn link(&self, stages: Vec<(Stage, Shader)>) -> Result<Pipeline<'_>> {
        let gl = &self.gl;
        let program = unsafe { gl.create_program().expect("names do not run out") };
        let mut pipeline = Pipeline { device: self, program, shaders: Vec::new() };
        for (stage, shader) in stages {
            pipeline.attach(stage, &shader.code)?;
            pipeline.shaders.push(shader);
        }
        unsafe {
            gl.link_program(program);
            let (is_linked, log) =
                (gl.get_program_link_status(program), gl.get_program_info_log(program));
            ensure!(is_linked, "{log}\n{}", pipeline.code());
            gl.use_program(Some(program));
        }
        for shader in pipeline.shaders.iter().filter(|shader| !shader.declares_slots) {
            shader.resources.iter().for_each(|resource| pipeline.assign_slot(resource));
        }
        self.check().map(|()| pipeline)
    }
}

impl Pipeline<'_> {
    /// Runs this many workgroups in x, y and z.
    pub fn dispatch(&self, bindings: &Bindings<'_>, [x, y, z]: [u32; 3]) -> Result<()> {
        let _host_data = self.bind(bindings, None)?;
        unsafe {
            self.device.gl.dispatch_compute(x, y, z);
            self.device.gl.memory_barrier(glow::ALL_BARRIER_BITS);
        }
        self.device.check()
    }

    /// The GLSL of its stages.
    pub fn code(&self) -> String {
        self.shaders.iter().map(|shader| shader.code.as_str()).collect()
    }

    fn attach(&self, stage: Stage, code: &str) -> Result<()> {
        let gl = &self.device.gl;
        let kind = match stage {
            Stage::Vertex => glow::VERTEX_SHADER,
            Stage::Fragment => glow::FRAGMENT_SHADER,
            Stage::Compute => glow::COMPUTE_SHADER,
            Stage::Geometry => glow::GEOMETRY_SHADER,
            Stage::TessControl => glow::TESS_CONTROL_SHADER,
            Stage::TessEvaluation => glow::TESS_EVALUATION_SHADER,
            other => anyhow::bail!("no test links a {other} shader"),
        };
        unsafe {
            let shader = gl.create_shader(kind).expect("names do not run out");
            gl.shader_source(shader, code);
            gl.compile_shader(shader);
            gl.attach_shader(self.program, shader);
            // It lives on for as long as it is attached.
            gl.delete_shader(shader);
            let log = gl.get_shader_info_log(shader);
            ensure!(gl.get_shader_compile_status(shader), "{log}\n{code}");
        }
        Ok(())
    }

    /// Does by name what `layout(binding)` does in later versions. The driver may have dropped a
    /// resource that has no effect.
    fn assign_slot(&self, BoundResource { resource, slot, name, .. }: &BoundResource) {
        let (gl, program) = (&self.device.gl, self.program);
        unsafe {
            match resource.slot_kind() {
                SlotKind::UniformBuffer => {
                    if let Some(block) = gl.get_uniform_block_index(program, name) {
                        gl.uniform_block_binding(program, block, *slot);
                    }
                }
                SlotKind::StorageBuffer => {
                    if let Some(block) = gl.get_shader_storage_block_index(program, name) {
                        gl.shader_storage_block_binding(program, block, *slot);
                    }
                }
                SlotKind::TextureUnit | SlotKind::ImageUnit => {
                    gl.uniform_1_i32(gl.get_uniform_location(program, name).as_ref(), *slot as i32);
                }
                other => panic!("no {other} slot is assigned here"),
            }
        }
    }
}

impl Drop for Pipeline<'_> {
    fn drop(&mut self) {
        unsafe { self.device.gl.delete_program(self.program) }
    }
}
