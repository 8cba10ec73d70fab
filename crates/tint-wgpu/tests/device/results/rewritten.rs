//! What GLSL has and WGSL lacks computes the same once it is written in another way.

use tint_wgpu::Device;
use wgpu::util::DeviceExt;
use wgpu::{BindingResource, TextureDimension, TextureUsages, TextureViewDimension};

use super::{bind_group, dispatch};
use crate::{COLOR, buffer, compute, finish, on_both_routes};

fn pipeline(device: &Device, code: &str) -> wgpu::ComputePipeline {
    let (shader, stage) =
        (format!("#version 460\n{code}").into(), wgpu::naga::ShaderStage::Compute);
    let source = wgpu::ShaderSource::Glsl { shader, stage, defines: &[] };
    let module = device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
    device.create_compute_pipeline(&compute(&module, None))
}

/// A texture whose texels' bytes count up from `first`, each texel with four of the same.
fn counting(
    device: &Device,
    dimension: TextureViewDimension,
    [width, height, layers]: [u32; 3],
    first: u8,
) -> wgpu::TextureView {
    let texels: Vec<u8> =
        (0..width * height * layers).flat_map(|at| [first + at as u8; 4]).collect();
    let is_row = dimension == TextureViewDimension::D1;
    let desc = wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width, height, depth_or_array_layers: layers },
        mip_level_count: 1,
        sample_count: 1,
        dimension: if is_row { TextureDimension::D1 } else { TextureDimension::D2 },
        format: COLOR,
        usage: TextureUsages::TEXTURE_BINDING | TextureUsages::STORAGE_BINDING,
        view_formats: &[],
        texture_binding_view_dimension: None,
    };
    let texture =
        device.create_texture_with_data(&device.queue(), &desc, Default::default(), &texels);
    texture.create_view(&wgpu::TextureViewDescriptor {
        dimension: Some(dimension),
        ..Default::default()
    })
}

/// The first texel that each of `reads` gives, where `one` is 1 at run time. Each of the `samplers`
/// takes the nearest texel, and repeats.
fn read(
    device: &Device,
    declarations: &str,
    reads: &[&str],
    textures: &[(u32, wgpu::TextureView)],
    samplers: &[u32],
) -> Vec<u32> {
    let stores = reads.iter().map(|it| format!("words[at++] = packUnorm4x8({it}) & 0xff;"));
    let code = format!(
        "{declarations} layout(binding = 9) buffer Out {{ uint words[]; }};
        void main() {{ int at = 0, one = int(gl_NumWorkGroups.x); {} }}",
        stores.collect::<String>()
    );
    let (pipeline, results) = (pipeline(device, &code), buffer(device, &vec![0; reads.len()]));
    let repeating =
        wgpu::SamplerDescriptor { address_mode_u: wgpu::AddressMode::Repeat, ..Default::default() };
    let sampler = device.create_sampler(&repeating);
    let resources = (textures.iter().map(|(at, view)| (*at, BindingResource::TextureView(view))))
        .chain(samplers.iter().map(|&at| (at, BindingResource::Sampler(&sampler))))
        .chain([(9, results.as_entire_binding())]);
    let group = bind_group(device, &pipeline.get_bind_group_layout(0), resources);

    let mut commands = device.create_command_encoder(&Default::default());
    let mut pass = commands.begin_compute_pass(&Default::default());
    pass.set_pipeline(&pipeline);
    pass.set_bind_group(0, &group, &[]);
    pass.dispatch_workgroups(1, 1, 1);
    drop(pass);
    finish(device, commands, &results)
}

#[test]
fn arrays_of_buffers_and_among_push_constants_are_indexed_at_run_time() {
    let code = "layout(push_constant) uniform Choice { uint picks[2]; };
        layout(binding = 1) buffer Lists { uint items[]; } lists[3];
        void main() {
            for (int i = 0; i < 2; i++) {
                lists[2].items[i] = lists[picks[i]].items[1] + 100 * lists[picks[i]].items.length();
            }
            atomicAdd(lists[picks[0] + 1].items[2], 7);
        }";
    on_both_routes(|device| {
        let buffers: [(u32, &[u32]); 3] = [(1, &[1, 2]), (17, &[3, 4, 5, 6]), (33, &[0, 0, 1])];
        let words =
            dispatch(device, &pipeline(device, code), 0, &buffers, &[1, 0, 0, 0, 0, 0, 0, 0]);
        assert_eq!(words, [404, 202, 8]);
    });
}

#[test]
fn an_array_of_textures_has_a_binding_for_each() {
    on_both_routes(|device| {
        let textures = [(0, 10), (16, 20)]
            .map(|(at, first)| (at, counting(device, TextureViewDimension::D2, [4, 1, 1], first)));
        let reads = [
            "textureLod(maps[one], vec2(0.6), 0)",
            "texelFetchOffset(maps[one - 1], ivec2(1, 0), 0, ivec2(2, 0))",
            "textureGatherOffset(maps[1], vec2(0.25, 0.5), ivec2(-2 * one, 0))",
        ];
        let declaration = "layout(binding = 0) uniform sampler2D maps[2];";
        assert_eq!(read(device, declaration, &reads, &textures, &[500, 516]), [22, 13, 22]);
    });
}

#[test]
fn textures_that_wgsl_lacks_are_bound_in_other_shapes() {
    on_both_routes(|device| {
        let declarations = "layout(binding = 0) uniform sampler1DArray rows;
            layout(binding = 1) uniform sampler1D row;
            layout(binding = 2, rgba8) readonly uniform imageCubeArray cubes;";
        let textures = [
            (0, counting(device, TextureViewDimension::D2Array, [4, 1, 3], 10)),
            (1, counting(device, TextureViewDimension::D1, [4, 1, 1], 30)),
            (2, counting(device, TextureViewDimension::D2Array, [2, 2, 12], 100)),
        ];
        let reads = [
            "textureLodOffset(rows, vec2(0.3, 2), 0, 1)",
            "texelFetch(rows, ivec2(3, 1), 0)",
            "vec4(textureSize(rows, 0).x * 10 + textureSize(rows, 0).y) / 255",
            "textureGradOffset(row, 0.6, 0.01, 0.0, 3)",
            "imageLoad(cubes, ivec3(1, 0, 8))",
            "vec4(imageSize(cubes).z) / 255",
        ];
        let words = read(device, declarations, &reads, &textures, &[500, 501]);
        assert_eq!(words, [20, 17, 43, 31, 133, 2]);
    });
}
