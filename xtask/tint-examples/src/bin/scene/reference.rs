//! The same scene through wgpu on Vulkan, in which tint-rs has no part.

use anyhow::Result;
use tint_examples::Gpu;
use wgpu::util::DeviceExt;
use wgpu::{BindingResource, BufferUsages, TextureFormat, TextureUsages, TextureView};

use crate::{BOXES, BRICKS_SIDE, BoxLayout, CORNERS, FRAME, SHADOW_SIDE, SIZE, SOURCE, TOWERS};

const COLOR: TextureFormat = TextureFormat::Rgba8Unorm;
const DEPTH: TextureFormat = TextureFormat::Depth32Float;

struct Scene<'a> {
    gpu: &'a Gpu,
    module: wgpu::ShaderModule,
    layout: &'a BoxLayout,
    boxes: wgpu::Buffer,
    commands: wgpu::CommandEncoder,
}

/// The picture, as RGBA bytes.
pub fn draw(layout: &BoxLayout) -> Result<Vec<u8>> {
    let gpu = &Gpu::open(|_| wgpu::Features::IMMEDIATES)?;
    let source = wgpu::ShaderSource::Wgsl(SOURCE.into());
    let module =
        gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
    let boxes = gpu.buffer(
        &vec![0_u8; (BOXES * layout.size) as usize],
        BufferUsages::STORAGE | BufferUsages::VERTEX,
    );
    let commands = gpu.device.create_command_encoder(&Default::default());
    let mut scene = Scene { gpu, module, layout, boxes, commands };

    let [color, depth, shadow_map] =
        [(COLOR, SIZE), (DEPTH, SIZE), (DEPTH, [SHADOW_SIDE; 2])].map(|(format, size)| {
            gpu.device.create_texture(&image(format, size)).create_view(&Default::default())
        });
    let bricks = image(COLOR, [BRICKS_SIDE; 2]);
    let bricks = gpu.device.create_texture_with_data(
        &gpu.queue,
        &bricks,
        Default::default(),
        &crate::bricks(),
    );
    let (tiling, nearer) = (
        sampler(gpu, wgpu::AddressMode::Repeat, None),
        sampler(gpu, wgpu::AddressMode::ClampToEdge, Some(wgpu::CompareFunction::Less)),
    );
    let resources = [
        (1, BindingResource::TextureView(&bricks.create_view(&Default::default()))),
        (2, BindingResource::Sampler(&tiling)),
        (3, BindingResource::TextureView(&shadow_map)),
        (4, BindingResource::Sampler(&nearer)),
    ];

    scene.lay_out();
    scene.render(["from_sun", "depth_only"], None, &shadow_map, &[]);
    scene.render(["from_eye", "shade"], Some(&color), &depth, &resources);
    gpu.finish(scene.commands, (4 * SIZE[0] * SIZE[1]) as usize, |commands, buffer| {
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(4 * SIZE[0]), ..Default::default() };
        let (from, to) = (color.texture(), wgpu::TexelCopyBufferInfo { buffer, layout });
        commands.copy_texture_to_buffer(from.as_image_copy(), to, from.size());
    })
}

impl Scene<'_> {
    fn lay_out(&mut self) {
        let constants = &[("towers", TOWERS.into())];
        let pipeline = self.gpu.device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
            label: None,
            layout: None,
            module: &self.module,
            entry_point: Some("lay_out"),
            compilation_options: wgpu::PipelineCompilationOptions {
                constants,
                ..Default::default()
            },
            cache: None,
        });
        let group =
            self.group(&pipeline.get_bind_group_layout(0), &[(0, self.boxes.as_entire_binding())]);
        let mut pass = self.commands.begin_compute_pass(&Default::default());
        pass.set_pipeline(&pipeline);
        pass.set_bind_group(0, &group, &[]);
        pass.set_immediates(0, bytemuck::cast_slice(&FRAME));
        pass.dispatch_workgroups(1, 1, 1);
    }

    fn render(
        &mut self,
        entry_points: [&str; 2],
        color: Option<&TextureView>,
        depth: &TextureView,
        resources: &[(u32, BindingResource<'_>)],
    ) {
        let pipeline = self.render_pipeline(entry_points, color.is_some());
        let group = (!resources.is_empty())
            .then(|| self.group(&pipeline.get_bind_group_layout(0), resources));
        let color = color.map(|view| {
            let ops = Default::default();
            Some(wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target: None,
                ops,
            })
        });
        let depth_ops =
            Some(wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), ..Default::default() });
        let depth =
            wgpu::RenderPassDepthStencilAttachment { view: depth, depth_ops, stencil_ops: None };
        let mut pass = self.commands.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: color.as_slice(),
            depth_stencil_attachment: Some(depth),
            ..Default::default()
        });
        pass.set_pipeline(&pipeline);
        pass.set_bind_group(0, group.as_ref(), &[]);
        pass.set_immediates(0, bytemuck::cast_slice(&FRAME));
        pass.set_vertex_buffer(0, self.boxes.slice(..));
        pass.draw(0..CORNERS, 0..BOXES);
    }

    fn render_pipeline(
        &self,
        [vertex, fragment]: [&str; 2],
        has_color: bool,
    ) -> wgpu::RenderPipeline {
        use wgpu::VertexFormat::{Float32, Float32x2, Float32x3, Float32x4};
        let attributes =
            (0..).zip(&self.layout.members).map(|(shader_location, &(offset, floats))| {
                let format = [Float32, Float32x2, Float32x3, Float32x4][usize::from(floats) - 1];
                wgpu::VertexAttribute { format, offset: offset.into(), shader_location }
            });
        let instances = wgpu::VertexBufferLayout {
            array_stride: self.layout.size.into(),
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &attributes.collect::<Vec<_>>(),
        };
        self.gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: None,
            vertex: wgpu::VertexState {
                module: &self.module,
                entry_point: Some(vertex),
                compilation_options: Default::default(),
                buffers: &[Some(instances)],
            },
            fragment: Some(wgpu::FragmentState {
                module: &self.module,
                entry_point: Some(fragment),
                compilation_options: Default::default(),
                targets: has_color.then(|| Some(COLOR.into())).as_slice(),
            }),
            primitive: wgpu::PrimitiveState {
                cull_mode: Some(wgpu::Face::Back),
                ..Default::default()
            },
            depth_stencil: Some(wgpu::DepthStencilState {
                format: DEPTH,
                depth_write_enabled: Some(true),
                depth_compare: Some(wgpu::CompareFunction::Less),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
    }

    fn group(
        &self,
        layout: &wgpu::BindGroupLayout,
        resources: &[(u32, BindingResource<'_>)],
    ) -> wgpu::BindGroup {
        let entries = resources
            .iter()
            .cloned()
            .map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource });
        let entries = &entries.collect::<Vec<_>>();
        self.gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout,
            entries,
        })
    }
}

fn image(format: TextureFormat, [width, height]: [u32; 2]) -> wgpu::TextureDescriptor<'static> {
    wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: TextureUsages::RENDER_ATTACHMENT
            | TextureUsages::TEXTURE_BINDING
            | TextureUsages::COPY_SRC,
        view_formats: &[],
        texture_binding_view_dimension: None,
    }
}

fn sampler(
    gpu: &Gpu,
    address: wgpu::AddressMode,
    compare: Option<wgpu::CompareFunction>,
) -> wgpu::Sampler {
    gpu.device.create_sampler(&wgpu::SamplerDescriptor {
        address_mode_u: address,
        address_mode_v: address,
        mag_filter: wgpu::FilterMode::Linear,
        min_filter: wgpu::FilterMode::Linear,
        compare,
        ..Default::default()
    })
}
