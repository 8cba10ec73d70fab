//! Shader modules and pipelines.

use std::collections::BTreeMap;

use anyhow::Result;

use crate::Compiler;
use crate::case::{Call, Id};
use crate::names::Named;
use crate::player::{Object, Player};
use crate::resources::dictionaries;

dictionaries! {
    struct ShaderModule {
        code: String,
    }

    #[serde(untagged)]
    enum Layout {
        Explicit(Id),
        Auto(serde::de::IgnoredAny),
    }

    struct ComputePipeline {
        layout: Layout,
        compute: Stage,
    }

    struct RenderPipeline {
        layout: Layout,
        vertex: Stage,
        fragment: Option<Stage>,
        #[serde(default)]
        primitive: Primitive,
        depth_stencil: Option<DepthStencil>,
        #[serde(default)]
        multisample: Multisample,
    }

    /// Only a vertex stage has `buffers`, and only a fragment stage `targets`.
    struct Stage {
        module: Id,
        entry_point: String,
        #[serde(default)]
        constants: BTreeMap<String, f64>,
        #[serde(default)]
        buffers: Vec<Option<VertexBuffer>>,
        #[serde(default)]
        targets: Vec<Option<Target>>,
    }

    struct VertexBuffer {
        array_stride: u64,
        #[serde(default)]
        step_mode: Named<wgpu::VertexStepMode>,
        attributes: Vec<Attribute>,
    }

    struct Attribute {
        format: Named<wgpu::VertexFormat>,
        offset: u64,
        shader_location: u32,
    }

    struct Target {
        format: Named<wgpu::TextureFormat>,
        blend: Option<Blend>,
        write_mask: Option<u32>,
    }

    struct Blend {
        color: BlendComponent,
        alpha: BlendComponent,
    }

    struct BlendComponent {
        #[serde(default)]
        operation: Named<wgpu::BlendOperation>,
        src_factor: Option<Named<wgpu::BlendFactor>>,
        dst_factor: Option<Named<wgpu::BlendFactor>>,
    }

    #[derive(Default)]
    #[serde(default)]
    struct Primitive {
        topology: Named<wgpu::PrimitiveTopology>,
        strip_index_format: Option<Named<wgpu::IndexFormat>>,
        front_face: Named<wgpu::FrontFace>,
        cull_mode: CullMode,
    }

    #[derive(Default)]
    enum CullMode {
        #[default]
        None,
        Front,
        Back,
    }

    struct DepthStencil {
        format: Named<wgpu::TextureFormat>,
        depth_write_enabled: Option<bool>,
        depth_compare: Option<Named<wgpu::CompareFunction>>,
        #[serde(default)]
        stencil_front: StencilFace,
        #[serde(default)]
        stencil_back: StencilFace,
        #[serde(default)]
        depth_bias: i32,
        #[serde(default)]
        depth_bias_slope_scale: f32,
    }

    #[derive(Default)]
    #[serde(default)]
    struct StencilFace {
        compare: Option<Named<wgpu::CompareFunction>>,
        fail_op: Named<wgpu::StencilOperation>,
        depth_fail_op: Named<wgpu::StencilOperation>,
        pass_op: Named<wgpu::StencilOperation>,
    }

    #[derive(Default)]
    struct Multisample {
        count: Option<u32>,
    }
}

impl Player<'_> {
    pub fn compile(&self, call: &Call) -> Result<Object> {
        Ok(match call.method.as_str() {
            "createComputePipeline" => Box::new(self.compute_pipeline(call.arg()?)?),
            "createRenderPipeline" => Box::new(self.render_pipeline(call.arg()?)?),
            _ => Box::new(self.shader_module(call.arg()?)),
        })
    }

    fn shader_module(&self, ShaderModule { code }: ShaderModule) -> wgpu::ShaderModule {
        let desc = wgpu::ShaderModuleDescriptor {
            label: None,
            source: wgpu::ShaderSource::Wgsl(code.into()),
        };
        match self.compiler {
            Compiler::Naga => self.device.wgpu().create_shader_module(desc),
            Compiler::Spirv | Compiler::Wgsl | Compiler::Hlsl => {
                self.device.create_shader_module(desc)
            }
        }
    }

    fn layout(&self, layout: Layout) -> Result<Option<&wgpu::PipelineLayout>> {
        match layout {
            Layout::Explicit(id) => self.get(id).map(Some),
            Layout::Auto(_) => Ok(None),
        }
    }

    fn compute_pipeline(
        &self,
        ComputePipeline { layout, compute }: ComputePipeline,
    ) -> Result<wgpu::ComputePipeline> {
        let constants = compute.constants();
        let desc = wgpu::ComputePipelineDescriptor {
            label: None,
            layout: self.layout(layout)?,
            module: self.get(compute.module)?,
            entry_point: Some(&compute.entry_point),
            compilation_options: options(&constants),
            cache: None,
        };
        match &self.hlsl {
            Some(host) => host.compute_pipeline(&desc),
            None => Ok(self.device.create_compute_pipeline(&desc)),
        }
    }

    fn render_pipeline(&self, pipeline: RenderPipeline) -> Result<wgpu::RenderPipeline> {
        let (vertex, fragment) = (&pipeline.vertex, pipeline.fragment.as_ref());
        let attributes = |buffer: &Option<VertexBuffer>| -> Vec<_> {
            buffer.iter().flat_map(|it| &it.attributes).map(Attribute::descriptor).collect()
        };
        let attributes: Vec<_> = vertex.buffers.iter().map(attributes).collect();
        let buffers = vertex.buffers.iter().zip(&attributes).map(|(buffer, attributes)| {
            let &VertexBuffer { array_stride, step_mode, .. } = buffer.as_ref()?;
            Some(wgpu::VertexBufferLayout { array_stride, step_mode: step_mode.0, attributes })
        });
        let targets = fragment.iter().flat_map(|it| &it.targets);
        let targets: Vec<_> = targets.map(|it| it.as_ref().map(Target::descriptor)).collect();
        let fragment_constants = fragment.map(Stage::constants).unwrap_or_default();
        let fragment = fragment.map(|stage| -> Result<_> {
            Ok(wgpu::FragmentState {
                module: self.get(stage.module)?,
                entry_point: Some(&stage.entry_point),
                compilation_options: options(&fragment_constants),
                targets: &targets,
            })
        });
        let count = pipeline.multisample.count.unwrap_or(1);
        let (vertex_constants, buffers) = (vertex.constants(), buffers.collect::<Vec<_>>());
        let desc = wgpu::RenderPipelineDescriptor {
            label: None,
            layout: self.layout(pipeline.layout)?,
            vertex: wgpu::VertexState {
                module: self.get(vertex.module)?,
                entry_point: Some(&vertex.entry_point),
                compilation_options: options(&vertex_constants),
                buffers: &buffers,
            },
            primitive: pipeline.primitive.descriptor(),
            depth_stencil: pipeline.depth_stencil.map(DepthStencil::descriptor),
            multisample: wgpu::MultisampleState { count, ..Default::default() },
            fragment: fragment.transpose()?,
            multiview_mask: None,
            cache: None,
        };
        match &self.hlsl {
            Some(host) => host.render_pipeline(&desc),
            None => Ok(self.device.create_render_pipeline(&desc)),
        }
    }
}

fn options<'a>(constants: &'a [(&'a str, f64)]) -> wgpu::PipelineCompilationOptions<'a> {
    wgpu::PipelineCompilationOptions { constants, ..Default::default() }
}

impl Stage {
    fn constants(&self) -> Vec<(&str, f64)> {
        self.constants.iter().map(|(key, value)| (key.as_str(), *value)).collect()
    }
}

impl Attribute {
    fn descriptor(&self) -> wgpu::VertexAttribute {
        let &Attribute { format, offset, shader_location } = self;
        wgpu::VertexAttribute { format: format.0, offset, shader_location }
    }
}

impl Target {
    fn descriptor(&self) -> wgpu::ColorTargetState {
        let component = |part: &BlendComponent| wgpu::BlendComponent {
            operation: part.operation.0,
            src_factor: part.src_factor.map_or(wgpu::BlendFactor::One, |it| it.0),
            dst_factor: part.dst_factor.map_or(wgpu::BlendFactor::Zero, |it| it.0),
        };
        wgpu::ColorTargetState {
            format: self.format.0,
            blend: (self.blend.as_ref()).map(|it| wgpu::BlendState {
                color: component(&it.color),
                alpha: component(&it.alpha),
            }),
            write_mask: self
                .write_mask
                .map_or(wgpu::ColorWrites::ALL, wgpu::ColorWrites::from_bits_retain),
        }
    }
}

impl Primitive {
    fn descriptor(self) -> wgpu::PrimitiveState {
        wgpu::PrimitiveState {
            topology: self.topology.0,
            strip_index_format: self.strip_index_format.map(|it| it.0),
            front_face: self.front_face.0,
            cull_mode: match self.cull_mode {
                CullMode::None => None,
                CullMode::Front => Some(wgpu::Face::Front),
                CullMode::Back => Some(wgpu::Face::Back),
            },
            ..Default::default()
        }
    }
}

impl DepthStencil {
    fn descriptor(self) -> wgpu::DepthStencilState {
        let [front, back] =
            [self.stencil_front, self.stencil_back].map(|face| wgpu::StencilFaceState {
                compare: face.compare.map_or(wgpu::CompareFunction::Always, |it| it.0),
                fail_op: face.fail_op.0,
                depth_fail_op: face.depth_fail_op.0,
                pass_op: face.pass_op.0,
            });
        wgpu::DepthStencilState {
            format: self.format.0,
            depth_write_enabled: self.depth_write_enabled,
            depth_compare: self.depth_compare.map(|it| it.0),
            stencil: wgpu::StencilState { front, back, read_mask: u32::MAX, write_mask: u32::MAX },
            bias: wgpu::DepthBiasState {
                constant: self.depth_bias,
                slope_scale: self.depth_bias_slope_scale,
                clamp: 0.0,
            },
        }
    }
}
