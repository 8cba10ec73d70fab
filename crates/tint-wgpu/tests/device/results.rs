//! What pipelines compute and draw.

#[cfg(feature = "glsl")]
mod rewritten;

use std::num::NonZeroU32;

use tint_wgpu::Device;
use wgpu::util::DeviceExt;
use wgpu::{BindingResource, ShaderSource, TextureUsages};

use crate::{COLOR, buffer, compute, entry, finish, layout, on_both_routes, render, storage, wgsl};

/// Dispatches one workgroup with `buffers` bound in `group`, and gives the words of the last.
fn dispatch(
    device: &Device,
    pipeline: &wgpu::ComputePipeline,
    group: u32,
    buffers: &[(u32, &[u32])],
    immediates: &[u8],
) -> Vec<u32> {
    let buffers: Vec<_> =
        buffers.iter().map(|&(binding, words)| (binding, buffer(device, words))).collect();
    let entries = buffers.iter().map(|(binding, buffer)| (*binding, buffer.as_entire_binding()));
    let bound = bind_group(device, &pipeline.get_bind_group_layout(group), entries);
    run(device, pipeline, (group, &bound), immediates, &buffers.last().unwrap().1)
}

/// Dispatches one workgroup with one group bound, and gives the words of `result`.
pub fn run(
    device: &Device,
    pipeline: &wgpu::ComputePipeline,
    (group, bound): (u32, &wgpu::BindGroup),
    immediates: &[u8],
    result: &wgpu::Buffer,
) -> Vec<u32> {
    let mut commands = device.create_command_encoder(&Default::default());
    let mut pass = commands.begin_compute_pass(&Default::default());
    pass.set_pipeline(pipeline);
    pass.set_bind_group(group, bound, &[]);
    if !immediates.is_empty() {
        pass.set_immediates(0, immediates);
    }
    pass.dispatch_workgroups(1, 1, 1);
    drop(pass);
    finish(device, commands, result)
}

pub fn bind_group<'a>(
    device: &Device,
    layout: &wgpu::BindGroupLayout,
    resources: impl IntoIterator<Item = (u32, BindingResource<'a>)>,
) -> wgpu::BindGroup {
    let entries =
        resources.into_iter().map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource });
    device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout,
        entries: &entries.collect::<Vec<_>>(),
    })
}

pub fn texture(
    device: &Device,
    height: u32,
    usage: TextureUsages,
    texels: &[u8],
) -> wgpu::TextureView {
    let mut desc = one_texel(COLOR, usage);
    desc.size.height = height;
    device
        .create_texture_with_data(&device.queue(), &desc, Default::default(), texels)
        .create_view(&Default::default())
}

pub fn one_texel(
    format: wgpu::TextureFormat,
    usage: TextureUsages,
) -> wgpu::TextureDescriptor<'static> {
    wgpu::TextureDescriptor {
        label: None,
        size: Default::default(),
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
        texture_binding_view_dimension: None,
    }
}

/// Draws three vertices, and gives the top and the bottom pixel of an attachment that has two.
fn draw(
    device: &Device,
    pipeline: &wgpu::RenderPipeline,
    group: Option<&wgpu::BindGroup>,
) -> [u32; 2] {
    draw_on(device, &texture(device, 2, TARGET_USAGE, &[0; 8]), None, pipeline, group)
}

pub const TARGET_USAGE: TextureUsages =
    TextureUsages::RENDER_ATTACHMENT.union(TextureUsages::COPY_SRC);

/// The same on `view`, whose two pixels are rows or layers.
pub fn draw_on(
    device: &Device,
    view: &wgpu::TextureView,
    multiview_mask: Option<NonZeroU32>,
    pipeline: &wgpu::RenderPipeline,
    group: Option<&wgpu::BindGroup>,
) -> [u32; 2] {
    let color = wgpu::RenderPassColorAttachment {
        view,
        depth_slice: None,
        resolve_target: None,
        ops: Default::default(),
    };
    let mut commands = device.create_command_encoder(&Default::default());
    let mut pass = commands.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(color)],
        multiview_mask,
        ..Default::default()
    });
    pass.set_pipeline(pipeline);
    pass.set_bind_group(0, group, &[]);
    pass.draw(0..3, 0..1);
    drop(pass);
    let (buffer, from) = (&buffer(device, &[0; 128]), view.texture());
    let layout = wgpu::TexelCopyBufferLayout {
        offset: 0,
        bytes_per_row: Some(256),
        rows_per_image: Some(from.height()),
    };
    commands.copy_texture_to_buffer(
        from.as_image_copy(),
        wgpu::TexelCopyBufferInfo { buffer, layout },
        from.size(),
    );
    let words = finish(device, commands, buffer);
    [words[0], words[64]]
}

/// Covers the upper half of the picture.
const UPPER_HALF: &str =
    "@vertex fn place(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
    return vec4(array(vec2f(-9, 0), vec2f(9, 0), vec2f(0, 9))[i], 0, 1);
}";
const RED: &str = "@fragment fn shade() -> @location(0) vec4f { return vec4(1, 0, 0, 0); }";

#[test]
fn an_automatic_layout_has_sparse_bindings_overrides_and_immediates() {
    let code = "@id(3) override step: u32;
        var<immediate> start: u32;
        @group(2) @binding(40) var<uniform> scale: u32;
        @group(2) @binding(9) var<storage> only_named: u32;
        @group(2) @binding(77) var<storage, read_write> words: array<u32>;
        fn set_to(word: ptr<storage, u32, read_write>, value: u32) { *word = value; }
        @compute @workgroup_size(step) fn main(@builtin(local_invocation_index) i: u32) {
            _ = only_named;
            set_to(&words[i], start + i * scale);
        }";
    on_both_routes(|device| {
        let module = device.create_shader_module(wgsl(code));
        let mut desc = compute(&module, None);
        desc.compilation_options.constants = &[("3", 3.0)];
        let pipeline = device.create_compute_pipeline(&desc);
        let words =
            dispatch(device, &pipeline, 2, &[(40, &[10]), (9, &[0]), (77, &[0; 4])], &[5, 0, 0, 0]);
        assert_eq!(words, [5, 15, 25, 0]);
    });
}

const COPY: &str = "@group(0) @binding(8) var<storage> input: u32;
    @group(0) @binding(3) var<storage, read_write> output: u32;
    @compute @workgroup_size(1) fn main() { output = input; }";

#[test]
fn a_layout_may_be_unordered_have_more_than_is_used_and_be_made_elsewhere() {
    let entries =
        [entry(8, storage(true, 0)), entry(5, storage(true, 0)), entry(3, storage(false, 0))];
    on_both_routes(|device| {
        let module = device.create_shader_module(wgsl(COPY));
        for maker in [device, &Device::new(device.wgpu().clone())] {
            let layout = layout(maker, &entries);
            let pipeline = device.create_compute_pipeline(&compute(&module, Some(&layout)));
            assert_eq!(
                dispatch(device, &pipeline, 0, &[(8, &[88]), (5, &[55]), (3, &[0])], &[]),
                [88]
            );
        }
    });
}

#[test]
fn y_points_up_and_either_stage_may_be_wgpus_own() {
    on_both_routes(|device| {
        let ours = [UPPER_HALF, RED].map(|code| device.create_shader_module(wgsl(code)));
        let wgpus = [UPPER_HALF, RED].map(|code| device.wgpu().create_shader_module(wgsl(code)));
        for (vertex, fragment) in [(&ours, &ours), (&ours, &wgpus), (&wgpus, &ours)] {
            let pipeline = device.create_render_pipeline(&render(&vertex[0], &fragment[1]));
            assert_eq!(draw(device, &pipeline, None), [0xff, 0]);
        }
    });
}

#[cfg(feature = "glsl")]
#[test]
fn glsl_has_defines_and_its_combined_samplers_are_split() {
    let vertex = "#version 450
        void main() { gl_Position = vec4(vec2[](vec2(-9, 0), vec2(9, 0), vec2(0, 9))[gl_VertexIndex], 0, 1); }";
    let fragment = "#version 450
        layout(set = 0, binding = 2) uniform sampler2D picture;
        layout(location = 0) out vec4 color;
        void main() { color = texture(picture, vec2(0.5)).ORDER; }";
    on_both_routes(|device| {
        let stages = [
            (vertex, wgpu::naga::ShaderStage::Vertex),
            (fragment, wgpu::naga::ShaderStage::Fragment),
        ];
        let [vertex, fragment] = stages.map(|(code, stage)| {
            let source =
                ShaderSource::Glsl { shader: code.into(), stage, defines: &[("ORDER", "abgr")] };
            device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source })
        });
        let pipeline = device.create_render_pipeline(&render(&vertex, &fragment));
        let picture = texture(device, 1, TextureUsages::TEXTURE_BINDING, &[1, 2, 3, 4]);
        let sampler = device.create_sampler(&Default::default());
        let resources = [
            (2, BindingResource::TextureView(&picture)),
            (502, BindingResource::Sampler(&sampler)),
        ];
        let group = bind_group(device, &pipeline.get_bind_group_layout(0), resources);
        assert_eq!(draw(device, &pipeline, Some(&group)), [0x0102_0304, 0]);
    });
}

#[cfg(feature = "spirv")]
#[test]
fn spirv_keeps_its_specialisation_ids_and_names_that_wgsl_reserves() {
    let text = r#"OpCapability Shader OpMemoryModel Logical GLSL450
        OpEntryPoint GLCompute %main "loop" OpExecutionMode %main LocalSize 1 1 1
        OpDecorate %k SpecId 6 OpDecorate %Block BufferBlock OpMemberDecorate %Block 0 Offset 0
        OpDecorate %out DescriptorSet 1 OpDecorate %out Binding 4
        %void = OpTypeVoid %type = OpTypeFunction %void %uint = OpTypeInt 32 0
        %zero = OpConstant %uint 0 %k = OpSpecConstant %uint 1 %Block = OpTypeStruct %uint
        %to_block = OpTypePointer Uniform %Block %to_uint = OpTypePointer Uniform %uint
        %out = OpVariable %to_block Uniform
        %main = OpFunction %void None %type %start = OpLabel
        %word = OpAccessChain %to_uint %out %zero OpStore %word %k OpReturn OpFunctionEnd"#;
    let bytes = tint_spirv::assemble(text).unwrap();
    on_both_routes(|device| {
        let source = wgpu::util::make_spirv(&bytes);
        let module =
            device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
        let mut desc = compute(&module, None);
        (desc.entry_point, desc.compilation_options.constants) = (Some("loop"), &[("6", 42.0)]);
        let pipeline = device.create_compute_pipeline(&desc);
        assert_eq!(dispatch(device, &pipeline, 1, &[(4, &[0])], &[]), [42]);
    });
}
